//! Elementary functions with the same bits on every processor.
//!
//! The real functions are written once for float32 and float64. They have no branches or tables, so
//! loops over them vectorise, and they carry the leading terms in two words, which keeps them
//! within one ULP. Each returns NaN for the arguments that it does not cover: zeros, infinities and
//! the ends of the range, depending on the function. The caller hands those to a scalar function.
//!
//! The polynomials are Chebyshev interpolants on the stated interval, lowest power first.

mod circular;
pub mod complex;
pub mod complex_inverse;
mod exponential;
mod fraction;
mod hyperbolic;
mod inverse;
mod log_of_sum;
mod logarithm;
mod real;
mod roots;
mod special;
mod wide;

pub use circular::{cos, sin, tan};
pub use exponential::{exp, exp2, expm1};
pub use hyperbolic::{acosh, asinh, atanh, cosh, rare_acosh, sinh, tanh};
pub use inverse::{acos, asin, atan, atan2, rare_atan2};
pub use log_of_sum::Base;
pub use logarithm::{log, log1p, log2, log10, pow, rare_pow};
pub use real::{Real, Whole};
pub use roots::{cbrt, hypot};
pub use special::{i0, sinc};
