//! Functions applied to each element.

use super::Op;

pub(super) const FAMILIES: &[&[Op]] = &[];
