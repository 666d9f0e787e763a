//! Reductions, scans, statistics, sorting and searching.

mod pairwise;

use super::Op;
pub use pairwise::pairwise_sum;

pub(super) const FAMILIES: &[&[Op]] = &[];
