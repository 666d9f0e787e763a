//! Finding the step at which a program fails, and the simplest program that fails in the same way.

use std::time::Duration;

use itertools::Itertools;

use super::simpler::{self, Pass};
use super::sketch::Sketch;
use crate::runner::examine::{Examiner, Outcome, Pinned, Subject, Verdict};

/// Candidates go to the backend this many at a time, so that it can pipeline them.
const BATCH: usize = 4;
const MAX_CANDIDATES: usize = 600;
/// Each of these costs a new worker or a whole timeout.
const MAX_COSTLY_CANDIDATES: usize = 24;

/// A program with its verdict.
pub(super) struct Failure {
    pub sketch: Sketch,
    pub verdict: Verdict,
}

/// One verdict for each sketch.
pub(super) fn examine<'s>(examiner: &Examiner, sketches: impl IntoIterator<Item = &'s Sketch>) -> Vec<Verdict> {
    let cases = sketches.into_iter().map(Sketch::case).collect_vec();
    examiner.examine(&cases.iter().map(|case| Subject { case, pinned: Pinned::No }).collect_vec())
}

impl Failure {
    /// The program up to its first step that fails.
    pub fn located(self, examiner: &Examiner) -> Failure {
        let prefixes = self.sketch.steps().map(|(step, _)| self.sketch.up_to(step)).dropping_back(1).collect_vec();
        let first = prefixes.into_iter().find_map(|sketch| {
            let verdict = examine(examiner, [&sketch]).pop().filter(super::is_finding)?;
            Some(Failure { sketch, verdict })
        });
        first.unwrap_or(self)
    }

    /// Simplifies it until nothing simpler fails alike, or until it `must_stop`.
    pub fn shrunk(mut self, examiner: &Examiner, timeout: Duration, must_stop: &dyn Fn() -> bool) -> Failure {
        let is_costly = self.verdict.outcome == Outcome::TimedOut;
        let mut left = if is_costly { MAX_COSTLY_CANDIDATES } else { MAX_CANDIDATES };
        let mut improve = |failure: &mut Failure, pass: Pass, is_counted: bool| {
            let candidates = pass(&failure.sketch, timeout);
            for batch in candidates.chunks(if is_costly { 1 } else { BATCH }) {
                if (is_counted && left == 0) || must_stop() {
                    break;
                }
                left = left.saturating_sub(batch.len());
                let alike = batch.iter().zip(examine(examiner, batch)).find(|(_, verdict)| failure.is_like(verdict));
                // After Ctrl-C every task comes back as a crash.
                if let Some((sketch, verdict)) = alike.filter(|_| !must_stop()) {
                    *failure = Failure { sketch: sketch.clone(), verdict };
                    return true;
                }
            }
            false
        };
        let mut has_improved = true;
        while std::mem::take(&mut has_improved) {
            for pass in simpler::PASSES {
                while improve(&mut self, pass, true) {
                    has_improved = true;
                }
            }
        }
        while improve(&mut self, simpler::fewer_statements, false) {}
        self
    }

    fn is_like(&self, other: &Verdict) -> bool {
        let error =
            |verdict: &'_ Verdict| verdict.message.strip_prefix("raised ")?.split(':').next().map(str::to_owned);
        super::is_finding(other) && other.fault == self.verdict.fault && error(other) == error(&self.verdict)
    }
}
