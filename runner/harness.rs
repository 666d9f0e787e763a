//! A suite as the trials of `cargo test`.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use itertools::Itertools;
use libtest_mimic::{Arguments, Completion, Failed, Trial};
use parking_lot::Mutex;
use rustc_hash::FxHashMap;

use super::examine::{Examiner, Outcome};
use super::known::KnownFailures;
use super::report::{CaseReport, terminal};
use super::snapshot::{self, Updates};
use super::suite::{self, Entry, FileError, Selection, Suite};
use crate::backend::Backend;
use crate::backend::operations::Operations;
use crate::value::budget::DEFAULT_TIMEOUT;

/// The `main` of a test with `harness = false`: one libtest-mimic trial for each case.
///
/// ```no_run
/// # use tenspec::engine::reference::Reference as MyBackend;
/// fn main() -> std::process::ExitCode {
///     tenspec::runner::Harness::backend(MyBackend::default()).known("known.yaml").run()
/// }
/// ```
#[must_use]
pub struct Harness {
    backend: Option<&'static dyn Backend>,
    paths: Vec<PathBuf>,
    known: Option<PathBuf>,
    requires_snapshots: bool,
}

/// What the trials share. It is leaked, because libtest-mimic wants trials that borrow nothing.
struct Session {
    suite: Suite,
    examiner: Examiner<'static>,
    known: Option<KnownFailures>,
    results: Mutex<Vec<CaseReport>>,
    /// New sections, by the id of their file.
    updates: Mutex<FxHashMap<String, Updates>>,
}

impl Harness {
    /// Holds the reference against the cases' expectations and snapshots.
    pub fn reference() -> Self {
        Self { backend: None, paths: Vec::new(), known: None, requires_snapshots: false }
    }

    /// Holds `backend` against the reference.
    pub fn backend(backend: impl Backend + 'static) -> Self {
        Self { backend: Some(Box::leak(Box::new(backend))), ..Self::reference() }
    }

    /// Holds a library of single operations against the reference, in lockstep.
    pub fn operations(library: impl Operations + 'static) -> Self {
        Self::backend(super::Lockstep::new(library))
    }

    /// Runs the specs in this file or folder. Without any, the built-in suite runs.
    pub fn specs(mut self, path: impl Into<PathBuf>) -> Self {
        self.paths.push(path.into());
        self
    }

    /// Expects the failures in this file. `TENSPEC_WRITE_KNOWN=1` brings it up to date.
    pub fn known(self, path: impl Into<PathBuf>) -> Self {
        Self { known: Some(path.into()), ..self }
    }

    /// Fails a case without a snapshot even if it has `expect` or `raises`.
    pub fn require_snapshots(self) -> Self {
        Self { requires_snapshots: true, ..self }
    }

    /// Reads the test binary's arguments and runs the trials that they select.
    pub fn run(self) -> ExitCode {
        let mut arguments = Arguments::from_args();
        arguments.test_threads = arguments.test_threads.map(|threads| threads.max(1));
        self.run_trials(&arguments).unwrap_or_else(|errors| {
            errors.iter().for_each(|error| eprintln!("error: {}", terminal::printable(&error.to_string())));
            ExitCode::from(2)
        })
    }

    fn run_trials(&self, arguments: &Arguments) -> Result<ExitCode, Vec<FileError>> {
        let writes_known =
            self.known.as_ref().filter(|_| env::var_os("TENSPEC_WRITE_KNOWN").is_some_and(|value| value == "1"));
        // cargo-insta deletes the snapshots that a run did not look at, and rewriting a pattern needs the
        // ids of the cases that are not run. So both read every file.
        let filter = arguments.filter.clone().filter(|_| !is_under_cargo_insta() && writes_known.is_none());
        let mut suite = Suite::load(&self.paths, &Selection { filter, shard: None })?;
        suite.requires_snapshots |= self.requires_snapshots;
        let known = self
            .known
            .as_ref()
            .map(|path| KnownFailures::load_or_start(path, writes_known.is_some()))
            .transpose()
            .map_err(|error| vec![error])?;
        let examiner = Examiner::new(self.backend, DEFAULT_TIMEOUT);
        let session: &Session = Box::leak(Box::new(Session {
            suite,
            examiner,
            known,
            results: Mutex::default(),
            updates: Mutex::default(),
        }));
        let is_whole = arguments.filter.is_none() && arguments.skip.is_empty() && !arguments.ignored;

        let mut trials = session.suite.entries().map(|entry| session.trial(entry, arguments.list)).collect_vec();
        if session.examiner.is_reference()
            && (is_whole || arguments.list || arguments.filter.as_deref() == Some(NO_ORPHANS))
        {
            trials.push(Trial::test(NO_ORPHANS, || no_orphans(&session.suite)));
        }
        let conclusion = libtest_mimic::run(arguments, trials);
        if arguments.list {
            return Ok(conclusion.exit_code());
        }
        // Under nextest each trial is a process of its own, and they would race for the files.
        if session.examiner.is_reference() && !is_under_nextest() {
            session.offer_snapshots(is_whole);
        }
        let mut results = session.results.lock();
        results.sort_by(|a, b| (&a.file, a.line, &a.id).cmp(&(&b.file, b.line, &b.id)));
        let stale = session
            .known
            .as_ref()
            .map(|known| known.stale(&results, &|prefix| is_whole && session.suite.covers(prefix)))
            .unwrap_or_default();
        if let Some((path, known)) = writes_known.zip(session.known.as_ref()) {
            known.update_file(path, &session.suite, &results, &stale).map_err(|error| vec![error])?;
        }
        stale
            .iter()
            .for_each(|pattern| eprintln!("stale known failure, which no case has: {}", terminal::printable(pattern)));
        // A filter is shared by all of a package's test binaries, so it may well select nothing here.
        let none_passed = is_whole && !results.iter().any(|case| case.outcome == Outcome::Passed);
        if none_passed {
            eprintln!("no case passed");
        }
        Ok(if stale.is_empty() && !none_passed { conclusion.exit_code() } else { ExitCode::FAILURE })
    }
}

const NO_ORPHANS: &str = "no_snapshot_is_orphaned";

fn no_orphans(suite: &Suite) -> Result<(), Failed> {
    match suite::orphaned_snapshots(suite).iter().join("\n") {
        orphans if orphans.is_empty() || is_under_cargo_insta() => Ok(()),
        orphans => Err(terminal::printable(&orphans).into()),
    }
}

fn is_under_nextest() -> bool {
    env::var_os("NEXTEST").is_some()
}

/// `cargo insta test` wants a changed snapshot to pass, and then reports it by itself.
fn is_under_cargo_insta() -> bool {
    env::var_os("INSTA_FORCE_PASS").is_some_and(|value| value == "1") && env::var_os("INSTA_CARGO_INSTA").is_some()
}

impl Session {
    fn trial(&'static self, entry: Entry<'static>, is_listing: bool) -> Trial {
        // nextest shows a skip at run time as a pass, so it has to learn of skips when it lists.
        let will_be_skipped = || {
            let case = self.examine(&entry);
            case.outcome != Outcome::Passed && !case.is_unexpected()
        };
        let is_ignored = is_listing && is_under_nextest() && !self.examiner.is_reference() && will_be_skipped();
        Trial::ignorable_test(entry.id(), move || self.complete(&entry)).with_ignored_flag(is_ignored)
    }

    fn examine(&self, entry: &Entry) -> CaseReport {
        let mut verdict = self.examiner.examine(&[entry.subject()]).remove(0);
        if let Some(section) = verdict.new_section.take().filter(|_| self.examiner.is_reference()) {
            self.updates.lock().entry(entry.file.id.clone()).or_default().insert(entry.case.name.clone(), section);
            if is_under_cargo_insta() {
                verdict.outcome = Outcome::Passed;
            }
        }
        let rerun = |entry: &Entry| super::shell_words(["cargo", "test", "--", "--exact", &entry.id()]);
        let mut case = CaseReport::new(entry, verdict, self.examiner.profile(), &rerun);
        self.known.as_ref().inspect(|known| known.apply(&mut case));
        case
    }

    fn complete(&self, entry: &Entry) -> Result<Completion, Failed> {
        let case = self.examine(entry);
        let why = || terminal::printable(&case.reason_for_skip());
        let completion = match case.outcome {
            _ if case.is_unexpected() => {
                Err(format!("{}:{}\n{}", terminal::printable(&case.file), case.line, terminal::explanation(&case))
                    .into())
            }
            Outcome::Passed => Ok(Completion::Completed),
            _ if is_under_nextest() => Err(why().into()),
            _ => Ok(Completion::ignored_with(why())),
        };
        self.results.lock().push(case);
        completion
    }

    fn offer_snapshots(&self, drops_orphans: bool) {
        let mut updates = self.updates.lock();
        for file in &self.suite.files {
            let updates = updates.remove(&file.id).unwrap_or_default();
            if !updates.is_empty() || drops_orphans || is_under_cargo_insta() {
                snapshot::offer_for_review(file, &updates, drops_orphans);
            }
        }
    }
}
