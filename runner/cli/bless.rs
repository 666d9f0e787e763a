//! `tenspec bless`.

use std::path::PathBuf;
use std::time::Instant;

use itertools::Itertools;

use super::backend::Limits;
use super::run::rerun_command;
use super::{Refusal, Status, print, progress};
use crate::runner::examine::{Examiner, Outcome};
use crate::runner::report::{CaseReport, Report, terminal};
use crate::runner::snapshot::{self, Blessed, Updates};
use crate::runner::suite::{Selection, Suite};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec bless                                     every case in specs/
  tenspec bless specs/division.yaml --filter int8   some cases; the other sections stay as they are")]
pub(super) struct Arguments {
    /// Spec files or folders
    #[arg(value_name = "PATH", default_value = "specs")]
    paths: Vec<PathBuf>,
    /// Bless only the cases whose id contains this
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    filter: Option<String>,
    #[command(flatten)]
    limits: Limits,
}

/// A run on the reference, and how many sections and files it stored.
pub(super) struct Blessing {
    pub report: Report,
    sections: usize,
    files: usize,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let Blessing { report, sections, files } = bless(&arguments.paths, arguments.filter.clone(), &arguments.limits)?;
    print(|out| {
        terminal::write(&report, false, out)?;
        writeln!(out, "sections blessed: {sections}; snapshot files written: {files}")
    })?;
    Ok(Status::of_run(&report))
}

pub(super) fn bless(paths: &[PathBuf], filter: Option<String>, limits: &Limits) -> Result<Blessing, Refusal> {
    let start = Instant::now();
    let selection = Selection { filter, shard: None };
    let mut suite = Suite::load(paths, &selection)?;
    suite.requires_snapshots = true;
    let entries = selection.of(&suite);
    let examiner = Examiner::new(None, limits.timeout());
    let mut results = progress::scheduled(limits.jobs(), entries.len(), |schedule| {
        schedule.run(&examiner, &entries, |entry, mut verdict| {
            // A case that misses its own `expect` or `raises` has no new section, and stays failed.
            let section = verdict.new_section.take();
            if section.is_some() {
                (verdict.outcome, verdict.fault) = (Outcome::Passed, None);
            }
            (
                *entry,
                section,
                CaseReport::new(entry, verdict, examiner.profile(), &|entry| rerun_command(entry, Vec::new())),
            )
        })
    });

    let drops_orphans = selection.is_everything() && results.len() == entries.len();
    let (mut sections, mut files) = (0, 0);
    for of_file in results.chunk_by_mut(|(a, ..), (b, ..)| std::ptr::eq(a.file, b.file)) {
        let updates: Updates = of_file
            .iter_mut()
            .filter_map(|(entry, section, _)| Some((entry.case.name.clone(), section.take()?)))
            .collect();
        sections += updates.len();
        files += usize::from(snapshot::bless(of_file[0].0.file, &updates, drops_orphans)? == Blessed::Written);
    }
    let cases = results.into_iter().map(|(.., case)| case).collect_vec();
    let report = Report::new(examiner.profile(), &suite, selection, entries.len(), cases, start.elapsed());
    Ok(Blessing { report, sections, files })
}
