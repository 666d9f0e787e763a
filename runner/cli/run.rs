//! `tenspec run`.

use std::path::PathBuf;
use std::time::Instant;

use super::backend::{BackendArguments, REFERENCE};
use super::cases::Cases;
use super::outputs::Outputs;
use super::{Refusal, Status, print, progress};
use crate::judge::Fault;
use crate::runner::examine::Examiner;
use crate::runner::known::KnownFailures;
use crate::runner::report::{CaseReport, Report, terminal};
use crate::runner::shell_words;
use crate::runner::suite::{Entry, Selection, Suite};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec run                                          the built-in suite on the reference
  tenspec run --backend torch --html report.html       on PyTorch, with a page to read
  tenspec run --backend python:mylib --filter linalg   some of it on any NumPy-like module
  tenspec run specs --backend backend.yaml             your own cases on your own manifest
  tenspec run --backend jax --known jax.yaml --shard 2/4 --json shard-2.json      one job of four in CI")]
pub(super) struct Arguments {
    #[command(flatten)]
    cases: Cases,
    #[command(flatten)]
    backend: BackendArguments,
    /// Expect the failures listed in this file
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    /// Bring the --known file up to date, keeping its reasons
    #[arg(long, requires = "known")]
    write_known: bool,
    #[command(flatten)]
    outputs: Outputs,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let start = Instant::now();
    let selection = arguments.cases.selection();
    // The reference parses each program as it comes to it, and leaves no trace. Parsing all of them
    // beforehand as well would take a quarter longer.
    let defers_parsing = arguments.backend.backend == REFERENCE && selection.is_everything();
    let suite = match (defers_parsing, arguments.write_known) {
        (true, _) => Suite::load_unparsed(&arguments.cases.paths)?,
        // Rewriting a pattern needs the ids of the cases that are not run, too.
        (false, true) => Suite::load(&arguments.cases.paths, &Selection::default())?,
        (false, false) => Suite::load(&arguments.cases.paths, &selection)?,
    };
    let known =
        arguments.known.as_ref().map(|path| KnownFailures::load_or_start(path, arguments.write_known)).transpose()?;
    let entries = selection.of(&suite);
    arguments.outputs.check()?;

    progress::watch_for_interrupt();
    let backend = arguments.backend.start()?;
    let examiner = Examiner::new(backend.as_deref(), arguments.backend.limits.timeout());
    let rerun = |entry: &Entry| rerun_command(entry, arguments.backend.words());
    let cases = progress::scheduled(arguments.backend.limits.jobs(), entries.len(), |schedule| {
        schedule.run(&examiner, &entries, |entry, verdict| CaseReport::new(entry, verdict, examiner.profile(), &rerun))
    });
    if defers_parsing && cases.iter().any(|case| case.fault == Some(Fault::Reference)) {
        suite.check_syntax()?;
    }
    let mut report = Report::new(examiner.profile(), &suite, selection, entries.len(), cases, start.elapsed());

    if let Some((mut known, path)) = known.zip(arguments.known.as_ref()) {
        let is_unfiltered = report.selection.filter.is_none() && !report.is_interrupted();
        let unmatched = known.stale(&report.cases, &|prefix| is_unfiltered && suite.covers(prefix));
        *(if report.selection.shard.is_some() { &mut report.unmatched } else { &mut report.stale }) = unmatched;
        if arguments.write_known {
            known = known.update_file(path, &suite, &report.cases, &std::mem::take(&mut report.stale))?;
        }
        report.cases.iter_mut().for_each(|case| known.apply(case));
    }
    // Files come first, so that whatever becomes of standard output does not cost them.
    let written = arguments.outputs.write(std::slice::from_ref(&report));
    print(|out| terminal::write(&report, arguments.outputs.verbose, out))?;
    written?;
    let status = Status::of_run(&report);
    // Freeing a large suite piece by piece takes a noticeable share of a short run.
    std::mem::forget(report);
    std::mem::forget(suite);
    Ok(status)
}

/// The command that runs `entry` alone.
pub(super) fn rerun_command(entry: &Entry, backend_words: Vec<String>) -> String {
    // Without a `specs` folder above it, a file's id depends on the folder that was named.
    let depth = entry.file.id.matches('/').count();
    let is_under_specs =
        std::path::absolute(&entry.file.path).is_ok_and(|path| path.iter().any(|part| part == "specs"));
    let path = entry.file.path.ancestors().nth(if is_under_specs || depth == 0 { 0 } else { depth + 1 });
    let path = path.filter(|_| entry.file.snapshot_path.is_some()).map(|path| path.display().to_string());
    let words = ["tenspec".into(), "run".into()]
        .into_iter()
        .chain(path)
        .chain(backend_words)
        .chain(["--filter".into(), entry.id()]);
    shell_words(words.collect::<Vec<String>>().iter().map(String::as_str))
}
