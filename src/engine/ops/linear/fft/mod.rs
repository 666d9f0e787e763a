//! `numpy.fft` and the window functions.

pub mod frequencies;
mod lanes;
mod plan;
pub mod transforms;
pub mod windows;
