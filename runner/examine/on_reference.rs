//! Holding the reference against a case's expectation and snapshot.

use std::fmt::Write;

use super::rehearsal::{self, Latitude};
use super::trace::Trace;
use super::{Examiner, Pinned, Subject, Verdict};
use crate::backend::{Ending, Observation};
use crate::engine::program::Direct;
use crate::engine::reference::Prepared;
use crate::judge::{self, Fault, Mismatch, Standard};
use crate::spec::{self, Case};
use crate::value::Value;

/// The reference's usual run of a case.
pub(super) struct Rehearsed {
    pub prepared: Prepared,
    pub observation: Observation,
    pub made_free_choices: bool,
}

impl Examiner<'_> {
    pub(super) fn on_reference(&self, subject: &Subject) -> Verdict {
        let (mut verdict, rehearsed) = self.rehearse(subject.case);
        if let Some(rehearsed) = rehearsed {
            self.hold_reference(subject, &rehearsed, &mut verdict);
            verdict.remarks = rehearsed.observation.remarks;
            verdict.task = verdict.fault.map(|_| Box::new(rehearsed.prepared.task));
        }
        verdict
    }

    /// Runs the reference. The verdict is a failure if it could not even make the task.
    pub(super) fn rehearse(&self, case: &Case) -> (Verdict, Option<Rehearsed>) {
        let mut trace = Trace::default();
        let run = rehearsal::as_usual(self.timeout, || {
            Prepared::from_case(case, &self.profile.extra_names)
                .map(|prepared| (prepared.observe(&prepared.task, &mut trace), prepared))
        });
        match run {
            Ok((Ok((observation, prepared)), made_free_choices)) => {
                let allowances =
                    Vec::from_iter(case.expectation.tolerance.as_ref().map(|tolerance| tolerance.reason.clone()));
                let verdict = Verdict { operations: trace.into_operations(), allowances, ..Verdict::passed() };
                (verdict, Some(Rehearsed { prepared, observation, made_free_choices }))
            }
            Ok((Err(error), _)) => (Mismatch::new(Fault::Reference, error.to_string()).into(), None),
            Err(panic) => (Mismatch::new(Fault::Crashed, format!("the reference {panic}")).into(), None),
        }
    }

    /// Fails `verdict` unless the reference meets both the expectation and the snapshot.
    pub(super) fn hold_reference(&self, subject: &Subject, rehearsed: &Rehearsed, verdict: &mut Verdict) {
        let Subject { case, pinned } = *subject;
        // `given` is varied too: what a case states must hold however its inputs were rounded.
        let rerun = |variation| {
            Latitude { timeout: self.timeout, loosenings: [].into(), narrowest: None }.rerun(variation, || {
                match Prepared::from_case(case, &[]) {
                    Ok(prepared) => prepared.observe(&prepared.task, &mut Direct),
                    Err(error) => Err(error).into(),
                }
            })
        };
        let standard = Standard {
            kind: case.body.kind(),
            expectation: &case.expectation,
            arguments: rehearsed.prepared.task.arguments(),
            observation: &rehearsed.observation,
            made_free_choices: rehearsed.made_free_choices,
            rerun: &rerun,
        };
        if let Ending::Unsupported(why) | Ending::Failed(why) = &rehearsed.observation.ending {
            return verdict.fail(Mismatch::new(Fault::Reference, why));
        }
        let states_ending = subject.states_ending();
        // A backend has the reference to be compared with, even where both raise.
        if !self.is_reference() && !states_ending && pinned == Pinned::No {
            return;
        }
        if let Err(mismatch) = judge::against_expectation(&standard) {
            return verdict.fail(mismatch);
        }
        if states_ending && pinned == Pinned::No {
            return;
        }
        let record = judge::snapshot_record(&standard);
        let text = section_text(&record);
        let mismatch = match pinned {
            Pinned::To(stored) if stored == text => return,
            Pinned::To(stored) => match spec::from_yaml::<Value>(stored.as_bytes()) {
                Ok(stored) => match judge::against_snapshot(&standard, &record, &stored) {
                    Ok(()) => return,
                    Err(mismatch) => mismatch,
                },
                Err(error) => {
                    Mismatch::new(Fault::Reference, format!("its snapshot cannot be read: {}", error.message))
                }
            },
            Pinned::No => Mismatch::new(Fault::Reference, "nothing to compare with: no `expect`, `raises` or snapshot"),
            Pinned::Missing => Mismatch::new(Fault::Reference, "it has no snapshot"),
        };
        let shown: String = text.trim_end().chars().take(400).collect();
        let message =
            format!("{mismatch}\nif this is right, record it with `tenspec bless` or `cargo insta review`:\n  {shown}");
        verdict.fail(Mismatch { message, ..mismatch });
        verdict.new_section = Some(text);
    }
}

/// The text of the section for a [snapshot record](crate::judge::snapshot_record): a line for each key.
fn section_text(record: &Value) -> String {
    let mut text = String::new();
    if let Value::Dict(record) = record {
        for (key, value) in &record.entries {
            let Value::Str(key) = key else { continue };
            _ = writeln!(text, "{key}: {value}");
        }
    }
    text
}
