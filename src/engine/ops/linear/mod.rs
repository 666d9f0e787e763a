//! Products, linear algebra and Fourier transforms.

use super::Op;

pub(super) const FAMILIES: &[&[Op]] = &[];
