//! `tenspec check`.

use std::path::PathBuf;

use super::{Refusal, Status, complain, print};
use crate::runner::examine::Pinned;
use crate::runner::suite::{self, FileError, Selection, Suite};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec check                        every file in specs/, and snapshots that have lost their spec
  tenspec check specs/division.yaml    one file")]
pub(super) struct Arguments {
    /// Spec files or folders
    #[arg(value_name = "PATH", default_value = "specs")]
    paths: Vec<PathBuf>,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let suite = Suite::load(&arguments.paths, &Selection::default())?;
    let unknown_names = suite::unknown_names(&suite);
    if !unknown_names.is_empty() {
        return Err(unknown_names.into());
    }
    for file in &suite.files {
        let subjects = suite.entries_of(file).map(|entry| entry.subject());
        let mut unpinned = subjects.filter(|subject| subject.pinned == Pinned::No && !subject.states_ending());
        if let Some(first) = unpinned.next() {
            let message = format!(
                "{} case(s) have no `expect`, `raises` or snapshot, and will fail until `tenspec bless`",
                1 + unpinned.count()
            );
            complain("warning", FileError::new(&file.path, Some(first.case.line), message));
        }
    }
    let orphans = suite::orphaned_snapshots(&suite);
    orphans.iter().for_each(|orphan| complain("orphaned snapshot", orphan));
    let cases = suite.entries().count();
    print(|out| writeln!(out, "{cases} cases in {} files", suite.files.len()))?;
    Ok(Status::of(orphans.is_empty() && cases > 0))
}
