//! `numpy.linalg`: arguments, stacks of matrices, free choices and error bounds.
//!
//! Like NumPy it computes in double precision, but its bounds admit a library that stays in single.

pub mod decompose;
pub mod norm;
pub mod rank;
pub mod solve;
mod stack;
mod vectors;

use crate::value::{Error, ErrorClass};

fn linalg_error(message: impl Into<Box<str>>) -> Error {
    Error::raised(ErrorClass::LinAlgError, message)
}

/// Calls a function that is generic over [`Scalar`](super::dense::Scalar) with the one for its stack.
macro_rules! in_double {
    ($function:ident($stack:expr $(, $argument:expr)*)) => {{
        let stack = $stack;
        if stack.dtype.is_complex() {
            $function::<crate::value::C128>(stack $(, $argument)*)
        } else {
            $function::<f64>(stack $(, $argument)*)
        }
    }};
}
use in_double;
