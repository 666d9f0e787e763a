//! Products, linear algebra and Fourier transforms.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod dense;
mod fft;
mod freedom;
mod kernels;
mod linalg;
mod products;

use super::table::apply;
use super::{Call, Op, argument};
use crate::value::{Array, Error, ErrorClass, Result, Value};

pub(super) const FAMILIES: &[&[Op]] = &[
    products::gufunc::OPS,
    products::dot::OPS,
    products::outer::OPS,
    products::einsum::OPS,
    products::correlate::OPS,
    linalg::solve::OPS,
    linalg::decompose::OPS,
    linalg::rank::OPS,
    linalg::norm::OPS,
    fft::transforms::OPS,
    fft::frequencies::OPS,
    fft::windows::OPS,
];

/// Runs the named reduction of the table over `axes`, which stay as axes of length 1.
fn reduce<const N: usize>(name: &str, array: &Array, axes: &[usize], options: [(&str, Value); N]) -> Result<Array> {
    let axes = Value::Tuple(axes.iter().map(|&axis| axis.into()).collect());
    let keywords = [("axis", axes), ("keepdims", Value::Bool(true))].into_iter().chain(options);
    argument::array(&Call::named(name, [array.clone().into()], keywords)?.run()?)
}

/// An axis that NumPy first uses as an index into the shape, so that a bad one is an `IndexError`.
fn shape_index(axis: i64, ndim: usize) -> Result<usize> {
    argument::wrap_axis(axis, ndim).map_err(|error| Error::raised(ErrorClass::IndexError, error.into_message()))
}
