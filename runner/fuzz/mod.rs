//! Random programs, held against the reference and shrunk where they fail.
//!
//! ```
//! use tenspec::engine::reference::Reference;
//! use tenspec::runner::fuzz::{Bound, Fuzzer};
//! let backend = Reference::default();
//! let summary = Fuzzer::new(&backend).only(&["add", "sum"])?.run(Bound::Programs(20));
//! assert_eq!((summary.judged, summary.findings.len()), (20, 0));
//! # Ok::<(), String>(())
//! ```

mod cause;
mod data;
mod draw;
mod finding;
mod generate;
mod shrink;
mod simpler;
mod sketch;
mod trial;

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use fastrand::Rng;
use itertools::Itertools;

pub use cause::KnownCauses;
pub use finding::Finding;

use super::examine::{Examiner, Outcome, Verdict};
use super::report::BackendInfo;
use super::schedule::Schedule;
use crate::backend::Backend;
use crate::engine::ops::{self, Name};
use crate::judge::Fault;
use crate::value::{budget, unknown_name};
use cause::Cause;
use generate::{Generated, Generator};
use shrink::Failure;

/// Programs go to the backend this many at a time.
const BATCH: usize = 16;
/// With no program judged among this many in a row, the backend has nothing to offer.
const MAX_FRUITLESS: usize = 2000;
/// How many programs a name gets to show that the backend has it.
const PROBES: u64 = 12;

/// When to stop.
#[derive(Clone, Copy, Debug)]
pub enum Bound {
    /// Once this many programs have been judged.
    Programs(usize),
    /// After this long. Shrinking what has failed by then may take a little longer.
    Time(Duration),
}

/// The settings of a fuzzing run.
pub struct Fuzzer<'a> {
    /// The same seed gives the same programs.
    pub seed: u64,
    /// How long one program may take on the reference.
    pub timeout: Duration,
    /// How many programs run at once.
    pub jobs: usize,
    /// Failures that are counted and not shrunk.
    pub known: KnownCauses,
    /// Ends the run once it is set.
    pub interrupted: &'a AtomicBool,
    /// Hears of the results so far, now and then.
    pub progress: &'a (dyn Fn(&Summary) + Sync),
    backend: &'a dyn Backend,
    names: Vec<Name>,
}

/// What a run came to.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The programs that the backend ran and that were judged.
    pub judged: usize,
    /// The operations in them.
    pub steps: usize,
    /// Those of them that both sides refused with an error.
    pub raised: usize,
    /// Those of them that failed in a known way.
    pub known: usize,
    /// The programs that the backend did not support after all.
    pub left_out: usize,
    /// The distinct new failures, in order of discovery.
    pub findings: Vec<Finding>,
    /// The names that were left out because the backend lacks them or its profile excuses them.
    pub unsupported: Vec<&'static str>,
    /// The other names of which no valid call was judged.
    pub unexercised: BTreeSet<&'static str>,
}

/// Whether a verdict is a failure to report. The reference's refusals and limits are not.
fn is_finding(verdict: &Verdict) -> bool {
    verdict.outcome.is_failure() && (verdict.fault != Some(Fault::Reference) || verdict.message.contains("panicked"))
}

impl<'a> Fuzzer<'a> {
    /// Fuzzes every name on `backend`, with seed 0 and one job.
    pub fn new(backend: &'a dyn Backend) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self {
            seed: 0,
            timeout: budget::DEFAULT_TIMEOUT,
            jobs: 1,
            known: KnownCauses::default(),
            interrupted: &NEVER,
            progress: &|_| {},
            backend,
            names: ops::names().collect(),
        }
    }

    /// Keeps to these names. An operation's own name stands for its aliases and its method too.
    ///
    /// # Errors
    /// A name that the reference lacks, with a suggestion.
    pub fn only(mut self, names: &[impl AsRef<str>]) -> Result<Self, String> {
        let wanted = names.iter().map(|name| name.as_ref().trim().trim_start_matches("np.")).collect_vec();
        if let Some(unknown) = wanted.iter().find(|name| ops::lookup(name).is_none()) {
            return Err(unknown_name("name", unknown, ops::names().map(|name| name.spelling)));
        }
        self.names.retain(|name| wanted.contains(&name.spelling) || wanted.contains(&name.op.name));
        Ok(self)
    }

    /// Generates, judges and shrinks until `bound` is reached.
    pub fn run(&self, bound: Bound) -> Summary {
        let examiner = Examiner::new(Some(self.backend), self.timeout);
        let generator = Generator { profile: examiner.profile(), timeout: self.timeout, names: Vec::new() };
        let mut run = Run {
            fuzzer: self,
            examiner: &examiner,
            generator,
            bound,
            start: Instant::now(),
            summary: Summary::default(),
        };
        run.survey();
        let (mut next, mut fruitless) = (0, 0);
        while !run.is_over() && fruitless < MAX_FRUITLESS && !run.generator.names.is_empty() {
            let left = if let Bound::Programs(count) = bound { count - run.summary.judged } else { usize::MAX };
            let numbers = (next..next + left.min(16 * BATCH * self.jobs) as u64).collect_vec();
            let before = run.summary.judged;
            run.round(&numbers);
            next += numbers.len() as u64;
            fruitless = if run.summary.judged == before { fruitless + numbers.len() } else { 0 };
        }
        run.summary
    }
}

struct Run<'r> {
    fuzzer: &'r Fuzzer<'r>,
    examiner: &'r Examiner<'r>,
    generator: Generator<'r>,
    bound: Bound,
    start: Instant,
    summary: Summary,
}

impl Run<'_> {
    fn is_over(&self) -> bool {
        matches!(self.bound, Bound::Programs(count) if self.summary.judged >= count) || self.must_stop(Duration::ZERO)
    }

    fn must_stop(&self, grace: Duration) -> bool {
        self.fuzzer.interrupted.load(Relaxed)
            || matches!(self.bound, Bound::Time(time) if self.start.elapsed() > time + grace)
    }

    /// Makes a program of each item and examines it, on several threads. The results are in order.
    fn examine<T: Sync + Copy + Send>(
        &self,
        items: &[T],
        make: impl Fn(T) -> Option<Generated> + Sync,
    ) -> Vec<(T, Generated, Verdict)> {
        let schedule = Schedule { jobs: self.fuzzer.jobs, interrupted: self.fuzzer.interrupted, progress: &|_| {} };
        schedule.share(self.examiner, items, BATCH, |batch| {
            let batch = if self.is_over() { &[] } else { batch };
            let programs = batch.iter().filter_map(|&item| Some((item, make(item)?))).collect_vec();
            let verdicts = shrink::examine(self.examiner, programs.iter().map(|(_, program)| &program.sketch));
            programs.into_iter().zip(verdicts).map(|((item, program), verdict)| (item, program, verdict)).collect()
        })
    }

    /// Finds the names that the backend has. A profile need not list what its library lacks.
    fn survey(&mut self) {
        let mut doubtful = self.fuzzer.names.clone();
        let time = if let Bound::Time(time) = self.bound { time / 4 } else { Duration::MAX };
        for probe in 0..PROBES {
            let is_late = || self.start.elapsed() > time;
            let call = |name| {
                let (empty, rng) = (Generated::default(), &mut Rng::with_seed(probe));
                (!is_late()).then(|| self.generator.extended(&empty, name, false, rng))?
            };
            let results = self.examine(&doubtful, call);
            let has_run =
                results.iter().filter(|(.., verdict)| verdict.outcome == Outcome::Passed || is_finding(verdict));
            let present: BTreeSet<_> = has_run.map(|(name, ..)| name.spelling).collect();
            // Without the time to ask, a name gets the benefit of the doubt.
            let is_settled = is_late() || self.is_over();
            doubtful.retain(|name| !present.contains(name.spelling) && !is_settled);
        }
        self.summary.unsupported = doubtful.iter().map(|name| name.spelling).sorted().collect();
        let present = self.fuzzer.names.iter().filter(|name| !self.summary.unsupported.contains(&name.spelling));
        self.summary.unexercised = present.clone().map(|name| name.spelling).collect();
        self.generator.names = present.flat_map(|&name| std::iter::repeat_n(name, weight(name))).collect();
    }

    fn round(&mut self, numbers: &[u64]) {
        // Forked, because the generator's streams for nearby seeds are alike.
        let base = Rng::with_seed(self.fuzzer.seed).u64(..);
        let program = |number: u64| self.generator.program(&mut Rng::with_seed(base.wrapping_add(number)).fork());
        for (_, program, verdict) in self.examine(numbers, program) {
            if verdict.outcome != Outcome::Passed && !is_finding(&verdict) {
                self.summary.left_out += 1;
                continue;
            }
            self.summary.judged += 1;
            self.summary.steps += program.sketch.steps().count();
            program.valid_names().for_each(|name| _ = self.summary.unexercised.remove(name));
            if verdict.outcome == Outcome::Passed {
                self.summary.raised += usize::from(program.raises);
            } else {
                self.record(Failure { sketch: program.sketch, verdict });
                (self.fuzzer.progress)(&self.summary);
            }
        }
        (self.fuzzer.progress)(&self.summary);
    }

    fn record(&mut self, failure: Failure) {
        const GRACE: Duration = Duration::from_secs(10);
        let is_interrupted = || self.fuzzer.interrupted.load(Relaxed);
        let located = (!is_interrupted()).then(|| failure.located(self.examiner));
        // After Ctrl-C every task comes back as a crash, so nothing can be learnt.
        let Some(failure) = located.filter(|_| !is_interrupted()) else { return self.summary.judged -= 1 };
        let cause = Cause::of(&failure);
        if self.count_if_old(&cause, cause.operations.last().map(std::slice::from_ref).unwrap_or_default()) {
            return;
        }
        let failure = failure.shrunk(self.examiner, self.fuzzer.timeout, &|| self.must_stop(GRACE));
        let cause = Cause::of(&failure);
        if !self.count_if_old(&cause, &cause.operations) {
            let backend = BackendInfo::of(self.examiner.profile());
            let origin = format!("Found by `tenspec fuzz --seed {}` on {backend}", self.fuzzer.seed);
            let mut finding = Finding::new(failure, &origin, self.fuzzer.timeout);
            let longer = self.summary.findings.extract_if(.., |earlier| cause.explains(&earlier.cause));
            finding.programs += longer.map(|earlier| earlier.programs).sum::<usize>();
            self.summary.findings.push(finding);
        }
    }

    /// Counts a failure that was found before, or whose kind is known for one of `suspects`.
    fn count_if_old(&mut self, cause: &Cause, suspects: &[&'static str]) -> bool {
        let count = match self.summary.findings.iter_mut().find(|finding| finding.cause.explains(cause)) {
            Some(finding) => &mut finding.programs,
            None if self.fuzzer.known.lists(cause.fault, suspects) => &mut self.summary.known,
            None => return false,
        };
        *count += 1;
        true
    }
}

/// How often a name is drawn. Real programs are mostly indexing and arithmetic, and so are compilers' bugs.
fn weight(name: Name) -> usize {
    match name.spelling {
        "[]" | "[]=" => 16,
        "add" | "subtract" | "multiply" | "divide" | ".astype" | ".reshape" | ".T" => 5,
        _ => 1,
    }
}
