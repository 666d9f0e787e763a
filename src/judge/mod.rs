//! Holds observations against expectations, snapshots and the reference, and explains mismatches.
//!
//! Comparison is exact first. Only where that fails is the reference rerun, with its operations
//! using their allowances or making other free choices, to learn how far each element may move.

mod difference;
mod elements;
mod free;
mod latitude;
mod observation;
mod record;

pub use crate::backend::Fault;
pub use difference::Matching;
pub use latitude::{Rerun, Variation};
pub use observation::{Standard, against_expectation, against_reference};
pub use record::{against_snapshot, snapshot_record};

use crate::spec::Tolerance;
use crate::value::Value;

/// Why a case failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Mismatch {
    /// The sort of failure.
    pub fault: Fault,
    /// The explanation, for people.
    pub message: String,
}

impl Mismatch {
    /// A mismatch with its explanation.
    pub fn new(fault: Fault, message: impl Into<String>) -> Self {
        Self { fault, message: message.into() }
    }
}

/// Holds `other` against the reference's value.
///
/// `rerun` gives the reference's value under a [`Variation`], and is called only on a difference.
///
/// # Errors
/// The first difference that no allowance explains.
pub fn compare(
    reference: &Value,
    other: &Value,
    matching: Matching,
    tolerance: Option<&Tolerance>,
    rerun: &dyn Fn(Variation) -> Rerun<Value>,
) -> Result<(), Mismatch> {
    let mut differences = difference::between(reference, other, matching, tolerance);
    latitude::excuse(&mut differences, matching, rerun);
    differences.first().map_or(Ok(()), |difference| Err(difference.explain(matching)))
}
