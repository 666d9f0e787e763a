//! The reference engine: NumPy's operations, a Python interpreter, devices, containers and a timer.

pub mod containers;
pub mod cuda;
pub mod device;
pub mod needs;
pub mod ops;
pub mod program;
pub mod reference;
pub mod simulate;
pub mod timer;
mod warnings;
