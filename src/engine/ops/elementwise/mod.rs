//! Functions applied to each element.
//!
//! `ufunc` is the machinery that they share, and `maths` holds the numerical methods.
#![allow(clippy::redundant_closure, reason = "only a closure marked `inline(always)` is inlined into a vector loop")]

mod allowance;
mod arithmetic;
mod bitwise;
mod closeness;
mod comparison;
mod division;
mod exponential;
mod extremes;
mod floating;
mod from_maths;
mod maths;
mod power;
mod rounding;
mod scalar;
mod selection;
mod special;
#[cfg(test)]
mod tests;
mod trigonometric;
mod ufunc;

use super::Op;
pub(crate) use division::float_divmod;
pub use scalar::{Arithmetic, Inexact};

pub(super) const FAMILIES: &[&[Op]] = &[
    arithmetic::OPS,
    bitwise::OPS,
    closeness::OPS,
    comparison::OPS,
    division::OPS,
    exponential::OPS,
    extremes::OPS,
    floating::OPS,
    power::OPS,
    rounding::OPS,
    selection::OPS,
    special::OPS,
    trigonometric::OPS,
];
