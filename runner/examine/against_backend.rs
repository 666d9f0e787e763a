//! Holding a backend against the reference, in each layout that it takes.

use super::on_reference::Rehearsed;
use super::rehearsal::{self, Latitude};
use super::{Examiner, Outcome, Subject, Verdict};
use crate::backend::{Backend, Ending, Need, Observation, Ruling, Task, catch_panic};
use crate::engine::program::{Direct, Executor};
use crate::engine::{needs, ops};
use crate::judge::{self, Fault, Mismatch, Rerun, Standard};
use crate::spec::Case;
use crate::value::{DType, Value};

/// Cases wait for the backend together until their arrays add up to this.
const MAX_WAITING_BYTES: usize = 16 << 20;

/// A case that the backend is to run.
struct Candidate<'s> {
    position: usize,
    case: &'s Case,
    rehearsed: Rehearsed,
    ignores_dtype: bool,
    accepts_standard: bool,
    /// The reference lacks one of its names, so only `expect` or `raises` can judge it.
    is_beyond_reference: bool,
}

impl Examiner<'_> {
    pub(super) fn against_backend(&self, backend: &dyn Backend, subjects: &[Subject]) -> Vec<Verdict> {
        let mut verdicts = Vec::with_capacity(subjects.len());
        let (mut waiting, mut waiting_bytes) = (Vec::new(), 0);
        for (position, subject) in subjects.iter().enumerate() {
            let (mut verdict, rehearsed) = self.rehearse(subject.case);
            if let Some(candidate) =
                rehearsed.and_then(|rehearsed| self.admit(position, subject, rehearsed, &mut verdict))
            {
                waiting_bytes += candidate.bytes();
                waiting.push(candidate);
            }
            verdicts.push(verdict);
            if waiting_bytes > MAX_WAITING_BYTES || position + 1 == subjects.len() {
                self.run_candidates(backend, &std::mem::take(&mut waiting), &mut verdicts);
                waiting_bytes = 0;
            }
        }
        verdicts
    }

    /// Settles `verdict` if the case is not to be sent.
    fn admit<'s>(
        &self,
        position: usize,
        subject: &Subject<'s>,
        rehearsed: Rehearsed,
        verdict: &mut Verdict,
    ) -> Option<Candidate<'s>> {
        let case = subject.case;
        let is_beyond_reference =
            rehearsed.prepared.uses_extra_names() && matches!(rehearsed.observation.ending, Ending::Unsupported(_));
        if !is_beyond_reference {
            self.hold_reference(subject, &rehearsed, verdict);
        } else if !subject.states_ending() {
            verdict.fail(Mismatch::new(
                Fault::Reference,
                "it uses a name that the reference lacks, so it needs `expect` or `raises`",
            ));
        }
        if verdict.fault.is_some() {
            verdict.fail(Mismatch::new(
                Fault::Reference,
                format!("not sent, because it fails on the reference: {}", verdict.message),
            ));
            return None;
        }
        let mut needs =
            match rehearsal::as_usual(self.timeout, || rehearsed.prepared.needs(case.body.kind(), &self.profile)) {
                Ok((needs, _)) => needs,
                Err(panic) => {
                    verdict.fail(Mismatch::new(Fault::Reference, format!("the reference {panic}")));
                    return None;
                }
            };
        needs.whole.needs.add_if(Need::Warning, case.expectation.warns.is_some());
        match self.profile.ruling(&needs) {
            // What the profile declares is no fault, and needs no entry among the known failures.
            Ruling::Unsupported { reason } => (verdict.outcome, verdict.message) = (Outcome::Unsupported, reason),
            Ruling::Skip { rule, reason } => {
                (verdict.outcome, verdict.message) = (Outcome::Skipped, format!("{rule}: {reason}"));
                verdict.rule = Some(rule.into());
            }
            Ruling::Judge { ignore_dtype, accept_standard } => {
                let rules =
                    ignore_dtype.iter().chain(&accept_standard).map(|rule| format!("{}: {}", rule.name, rule.reason));
                let loosenings = self.profile.loosenings.iter().filter(|loosening| {
                    verdict
                        .operations
                        .iter()
                        .any(|&(name, dtype)| dtype.is_some_and(|dtype| loosening.covers(name, dtype)))
                });
                verdict.allowances.extend(rules.chain(loosenings.map(|loosening| loosening.reason.clone())));
                let (ignores_dtype, accepts_standard) = (ignore_dtype.is_some(), accept_standard.is_some());
                return Some(Candidate {
                    position,
                    case,
                    rehearsed,
                    ignores_dtype,
                    accepts_standard,
                    is_beyond_reference,
                });
            }
        }
        None
    }

    /// Other layouts follow only for the cases that pass contiguous, so one fault costs one run.
    fn run_candidates(&self, backend: &dyn Backend, candidates: &[Candidate], verdicts: &mut [Verdict]) {
        let tasks: Vec<Task> = candidates.iter().map(|candidate| candidate.rehearsed.prepared.task.clone()).collect();
        let firsts = observations(backend, &tasks);
        for ((candidate, task), got) in candidates.iter().zip(&tasks).zip(&firsts) {
            self.settle(
                candidate,
                task,
                &candidate.rehearsed.observation,
                got.clone(),
                &mut verdicts[candidate.position],
            );
        }
        let (mut owners, mut tasks) = (Vec::new(), Vec::new());
        let has_passed = |(candidate, _): &(&Candidate, _)| verdicts[candidate.position].outcome == Outcome::Passed;
        for (candidate, first) in candidates.iter().zip(&firsts).filter(has_passed) {
            let Rehearsed { prepared, observation, .. } = &candidate.rehearsed;
            // An error says nothing about layouts, and some layouts are read-only.
            let returns = |observation: &Observation| matches!(observation.ending, Ending::Returned(_));
            for task in prepared.task.in_other_layouts(if returns(observation) { &self.profile.layouts } else { &[] }) {
                let ours = rehearsal::as_usual(self.timeout, || prepared.observe(&task, &mut Direct)).ok();
                if let Some((ours, _)) = ours.filter(|(ours, _)| returns(ours)) {
                    owners.push((candidate, first, (!repeats(&ours, observation)).then_some(ours)));
                    tasks.push(task);
                }
            }
        }
        for (((candidate, first, ours), task), got) in owners.into_iter().zip(&tasks).zip(observations(backend, &tasks))
        {
            // Judging an inexact result takes many reruns, and most layouts change nothing on either side.
            let is_judged = ours.is_none() && repeats(&got, first);
            if verdicts[candidate.position].outcome == Outcome::Passed && !is_judged {
                let ours = ours.as_ref().unwrap_or(&candidate.rehearsed.observation);
                self.settle(candidate, task, ours, got, &mut verdicts[candidate.position]);
            }
        }
    }

    fn settle(
        &self,
        candidate: &Candidate,
        task: &Task,
        ours: &Observation,
        mut got: Observation,
        verdict: &mut Verdict,
    ) {
        let argument = |name: &str| task.arguments().iter().find(|argument| argument.name == name);
        got.changed_inputs.retain(|(name, now)| argument(name).is_none_or(|argument| argument.was_written_to(now)));
        let mut judged = self.judge(candidate, task, ours, &got, || Direct);
        if judged.is_err() && candidate.accepts_standard {
            judged = self.judge_with_standard(candidate, task, ours, &got);
        }
        verdict.remarks.simulated |= got.remarks.simulated;
        verdict.remarks.compiled = verdict.remarks.compiled.max(got.remarks.compiled);
        if verdict.remarks.operations.is_empty() || judged.is_err() {
            verdict.remarks.operations = got.remarks.operations;
        }
        if let Err(mut mismatch) = judged {
            // In lockstep the backend knows better what went wrong, and where.
            let diverged = verdict
                .remarks
                .operations
                .iter()
                .find(|used| used.fault.is_some_and(|fault| fault != Fault::Unsupported));
            if let Some(used) = diverged {
                mismatch.fault = used.fault.unwrap_or(mismatch.fault);
                if let Some(name) = ops::lookup(&used.name) {
                    verdict.operations = vec![(name.op.name, Some(used.dtype))];
                }
            }
            verdict.fail(mismatch);
            verdict.task = Some(Box::new(task.clone()));
            verdict.expected = Some(Box::new(ours.ending.clone()));
        }
    }

    /// Passes what follows the Array API standard throughout, or element by element either it or NumPy.
    fn judge_with_standard(
        &self,
        candidate: &Candidate,
        task: &Task,
        ours: &Observation,
        got: &Observation,
    ) -> Result<(), Mismatch> {
        let mut got = got.clone();
        let by_standard = || candidate.rehearsed.prepared.observe(task, &mut needs::Standard);
        if let Ok((standards, _)) = rehearsal::as_usual(self.timeout, by_standard) {
            if self.judge(candidate, task, &standards, &got, || needs::Standard).is_ok() {
                return Ok(());
            }
            if let (Ending::Returned(got), Ending::Returned(standards), Ending::Returned(numpys)) =
                (&mut got.ending, &standards.ending, &ours.ending)
            {
                needs::Standard::undo(got, standards, numpys);
            }
        }
        self.judge(candidate, task, ours, &got, || Direct)
    }

    fn judge<E: Executor>(
        &self,
        candidate: &Candidate,
        task: &Task,
        ours: &Observation,
        got: &Observation,
        executor: fn() -> E,
    ) -> Result<(), Mismatch> {
        let rerun = |variation| {
            let narrowest = candidate.ignores_dtype.then(|| narrowest_float(ours, got));
            let latitude = Latitude { timeout: self.timeout, loosenings: self.loosenings.clone(), narrowest };
            latitude.rerun(variation, || candidate.rehearsed.prepared.observe(task, &mut executor()))
        };
        let standard = Standard {
            kind: candidate.case.body.kind(),
            expectation: &candidate.case.expectation,
            arguments: task.arguments(),
            observation: ours,
            made_free_choices: candidate.rehearsed.made_free_choices,
            rerun: &rerun,
        };
        if candidate.is_beyond_reference {
            return judge::against_expectation(&Standard {
                observation: got,
                rerun: &|_| Rerun::Unchanged,
                ..standard
            });
        }
        judge::against_reference(&standard, got, &self.profile, candidate.ignores_dtype)
    }
}

impl Candidate<'_> {
    fn bytes(&self) -> usize {
        let mut bytes = 0;
        let mut count =
            |value: &Value| value.for_each_array(&mut |array| bytes += array.size() * array.dtype().itemsize());
        self.rehearsed.prepared.task.arguments().iter().for_each(|argument| count(&argument.value));
        if let Ending::Returned(value) = &self.rehearsed.observation.ending {
            count(value);
        }
        bytes
    }
}

/// Whether both return the same in the same way, and leave their inputs alone.
fn repeats(later: &Observation, first: &Observation) -> bool {
    let Observation { ending, warnings, changed_inputs, same_object, remarks } = later;
    changed_inputs.is_empty()
        && first.changed_inputs.is_empty()
        && (warnings, same_object, remarks) == (&first.warnings, &first.same_object, &first.remarks)
        && matches!((ending, &first.ending), (Ending::Returned(later), Ending::Returned(first)) if later.is_identical(first))
}

/// Exactly one observation for each task, whatever the backend does.
fn observations(backend: &dyn Backend, tasks: &[Task]) -> Vec<Observation> {
    if tasks.is_empty() {
        return Vec::new();
    }
    let counted = |all: Vec<Observation>| match all.len() {
        count if count == tasks.len() => Ok(all),
        count => Err(format!("gave {count} observations for {} tasks", tasks.len())),
    };
    catch_panic(|| backend.run_all(tasks))
        .and_then(counted)
        .unwrap_or_else(|why| vec![Ending::Crashed(why).into(); tasks.len()])
}

/// The least precise float that the backend gave in place of another dtype, and at best float32,
/// which libraries default to. An output that is float16 on both sides loosens no other.
fn narrowest_float(ours: &Observation, got: &Observation) -> DType {
    let [ours, got] = [ours, got].map(|observation| {
        let mut dtypes = Vec::new();
        if let Ending::Returned(value) = &observation.ending {
            value.for_each_array(&mut |array| dtypes.push(array.dtype()));
        }
        dtypes
    });
    let replacements = got.iter().enumerate().filter(|(position, dtype)| ours.get(*position) != Some(dtype));
    replacements.fold(
        DType::Float32,
        |narrowest, (_, &dtype)| if dtype.epsilon() > narrowest.epsilon() { dtype } else { narrowest },
    )
}
