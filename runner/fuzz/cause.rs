//! Telling whether two failures are one, and whether a failure is known.

use std::time::Duration;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::shrink::Failure;
use crate::judge::Fault;
use crate::runner::examine::{Examiner, Pinned, Subject};
use crate::runner::known::KnownFailures;
use crate::runner::suite::Suite;

/// How a program fails and with what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cause {
    pub fault: Fault,
    /// The operations of its steps, in order.
    pub operations: Vec<&'static str>,
    /// Its last step is a write, which may only bring to light that an earlier one shares memory or fails to.
    ends_in_write: bool,
}

impl Cause {
    pub fn of(failure: &Failure) -> Cause {
        let last = failure.sketch.steps().next_back();
        Cause {
            fault: failure.verdict.fault.unwrap_or(Fault::Value),
            operations: failure.sketch.steps().map(|(_, step)| step.operation).collect(),
            ends_in_write: last.is_some_and(|(_, step)| step.writes()),
        }
    }

    /// Whether the failure of a shrunk program, which this is, accounts for `other`.
    pub fn explains(&self, other: &Cause) -> bool {
        let has_all = |operations: &[&str]| operations.iter().all(|operation| other.operations.contains(operation));
        match self.operations.split_last() {
            Some((_, earlier @ [_, ..])) if self.ends_in_write => {
                matches!(other.fault, Fault::Value | Fault::Mutation) && other.ends_in_write && has_all(earlier)
            }
            Some((last, earlier)) => {
                same_kind(self.fault, other.fault) && other.operations.last() == Some(last) && has_all(earlier)
            }
            None => false,
        }
    }

    /// A name for a case.
    pub fn slug(&self) -> String {
        let word = |operation: &&str| match *operation {
            "[]" => "indexing".into(),
            "[]=" => "assignment".into(),
            method if method.starts_with('.') => method.replace('.', "ndarray_"),
            name => name.replace('.', "_"),
        };
        format!("{}_{}", self.operations.iter().map(word).join("_then_"), self.fault)
    }
}

/// A wrong value that is written into an input shows as a wrong effect on that input.
fn same_kind(a: Fault, b: Fault) -> bool {
    a == b || matches!([a, b], [Fault::Value, Fault::Mutation] | [Fault::Mutation, Fault::Value])
}

/// The kinds of failure that a known-failures file lists, by operation.
#[derive(Clone, Debug, Default)]
pub struct KnownCauses(FxHashSet<(Fault, &'static str)>);

impl KnownCauses {
    /// Adds the operations of each case of `suite` that `known` lists.
    pub fn add(&mut self, known: &KnownFailures, suite: &Suite, timeout: Duration) {
        let examiner = Examiner::new(None, timeout);
        for entry in suite.entries() {
            let faults = known.faults_of(&entry.id());
            if !faults.is_empty() {
                let verdict = examiner.examine(&[Subject { case: entry.case, pinned: Pinned::No }]).remove(0);
                self.0.extend(faults.into_iter().cartesian_product(verdict.operations.iter().map(|(name, _)| *name)));
            }
        }
    }

    /// Whether `fault` is listed for one of `operations`.
    pub(super) fn lists(&self, fault: Fault, operations: &[&'static str]) -> bool {
        self.0.iter().any(|(listed, operation)| same_kind(*listed, fault) && operations.contains(operation))
    }
}
