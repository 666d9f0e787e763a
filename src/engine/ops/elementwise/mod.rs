//! Functions applied to each element.

mod scalar;

use super::Op;
pub use scalar::{Arithmetic, Inexact};

pub(super) const FAMILIES: &[&[Op]] = &[];
