//! Reductions, scans, statistics, sorting and searching.

use super::Op;

pub(super) const FAMILIES: &[&[Op]] = &[];
