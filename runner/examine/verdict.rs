//! The judgement on one case.

use serde::{Deserialize, Serialize};

use crate::backend::{Ending, Remarks, Task};
use crate::judge::{Fault, Mismatch};
use crate::value::DType;

/// How a case came out. Only `Passed` is a pass.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    strum::VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    /// It ran and was right.
    Passed,
    /// It ran and was wrong.
    Failed,
    /// The backend panicked, died or broke the protocol.
    Crashed,
    /// The backend ran out of time.
    TimedOut,
    /// The backend lacks something that it needs.
    Unsupported,
    /// It depends on a deliberate difference or on devices that are not there.
    Skipped,
    /// It failed as the known-failures file says.
    Known,
}

impl Outcome {
    /// Failed, crashed or timed out.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Failed | Self::Crashed | Self::TimedOut)
    }
}

/// The judgement on one case.
#[derive(Clone, Debug)]
pub struct Verdict {
    /// How it came out.
    pub outcome: Outcome,
    /// What went wrong, unless it passed or the profile kept it from running.
    pub fault: Option<Fault>,
    /// The explanation; empty for a pass.
    pub message: String,
    /// The profile's rule that skipped it.
    pub rule: Option<String>,
    /// The reasons for each allowance beyond the usual that applied to it.
    pub allowances: Vec<String>,
    /// How the backend ran it.
    pub remarks: Remarks,
    /// What its program computes with, in order: the operations that do more than move data or,
    /// without any, the last one. Each comes with the dtype of its first array operand.
    pub operations: Vec<(&'static str, Option<DType>)>,
    /// The task that failed, with its arguments and their layouts.
    pub task: Option<Box<Task>>,
    /// How the reference ended that task, if a backend failed it.
    pub expected: Option<Box<Ending>>,
    /// The section that blessing would store, if the stored one is missing or wrong.
    pub new_section: Option<String>,
}

impl Verdict {
    pub(super) fn new(outcome: Outcome, message: String) -> Self {
        Self {
            outcome,
            fault: None,
            message,
            rule: None,
            allowances: Vec::new(),
            remarks: Remarks::default(),
            operations: Vec::new(),
            task: None,
            expected: None,
            new_section: None,
        }
    }

    pub(super) fn passed() -> Self {
        Self::new(Outcome::Passed, String::new())
    }

    /// Turns it into the failure `mismatch`.
    pub(super) fn fail(&mut self, mismatch: Mismatch) {
        self.outcome = match mismatch.fault {
            Fault::Crashed => Outcome::Crashed,
            Fault::TimedOut => Outcome::TimedOut,
            Fault::Unsupported => Outcome::Unsupported,
            _ => Outcome::Failed,
        };
        (self.fault, self.message) = (Some(mismatch.fault), mismatch.message);
    }
}

impl From<Mismatch> for Verdict {
    fn from(mismatch: Mismatch) -> Self {
        let mut verdict = Self::passed();
        verdict.fail(mismatch);
        verdict
    }
}
