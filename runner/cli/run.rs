//! `tenspec run`.

use std::path::PathBuf;
use std::time::Instant;

use super::backend::BackendArguments;
use super::{Refusal, Status, print, progress};
use crate::runner::examine::Examiner;
use crate::runner::known::KnownFailures;
use crate::runner::report::{CaseReport, Report, terminal};
use crate::runner::suite::{Entry, Selection, Shard, Suite};
use crate::runner::{files, shell_words};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Spec files or folders [default: the built-in suite]
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    backend: BackendArguments,
    /// Run only the cases whose id contains this
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    filter: Option<String>,
    /// Run one share of the cases, such as 2/4
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Expect the failures listed in this file
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
    /// Bring the --known file up to date, keeping its reasons
    #[arg(long, requires = "known")]
    write_known: bool,
    /// Write the report as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Show every failure and every cause
    #[arg(long, short)]
    verbose: bool,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let start = Instant::now();
    let selection = Selection { filter: arguments.filter.clone(), shard: arguments.shard };
    // Rewriting a pattern needs the ids of the cases that are not run, too.
    let suite =
        Suite::load(&arguments.paths, &if arguments.write_known { Selection::default() } else { selection.clone() })?;
    let known =
        arguments.known.as_ref().map(|path| KnownFailures::load_or_start(path, arguments.write_known)).transpose()?;
    let entries = selection.of(&suite);

    progress::watch_for_interrupt();
    let backend = arguments.backend.start()?;
    let examiner = Examiner::new(backend.as_deref(), arguments.backend.limits.timeout());
    let rerun = |entry: &Entry| rerun_command(entry, arguments.backend.words());
    let cases = progress::scheduled(arguments.backend.limits.jobs(), entries.len(), |schedule| {
        schedule.run(&examiner, &entries, |entry, verdict| CaseReport::new(entry, verdict, &rerun))
    });
    let mut report = Report::new(examiner.profile(), selection, entries.len(), cases, start.elapsed());

    if let Some((mut known, path)) = known.zip(arguments.known.as_ref()) {
        let is_whole = report.selection.is_everything() && !report.is_interrupted();
        report.stale = known.stale(&report.cases, &|prefix| is_whole && suite.covers(prefix));
        if arguments.write_known {
            known = known.update_file(path, &suite, &report.cases, &std::mem::take(&mut report.stale))?;
        }
        report.cases.iter_mut().for_each(|case| known.apply(case));
    }
    print(|out| terminal::write(&report, arguments.verbose, out))?;
    if let Some(path) = &arguments.json {
        files::replace(path, &serde_json::to_vec(&report).map_err(Refusal::new)?)?;
    }
    let status = if report.is_interrupted() { Status::Interrupted } else { Status::of(report.is_success()) };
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
