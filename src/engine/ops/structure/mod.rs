//! Creating, indexing and rearranging arrays.

use super::Op;

pub(super) const FAMILIES: &[&[Op]] = &[];
