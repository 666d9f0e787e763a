//! `tenspec list`.

use itertools::Itertools;

use super::cases::Cases;
use super::{Refusal, Status, complain, print};
use crate::runner::report::terminal::printable;
use crate::runner::suite::Suite;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec list --files                  the built-in spec files, with their numbers of cases
  tenspec list --filter floor_divide    the ids that `tenspec run` would run
  tenspec list specs --shard 2/4        one share of your own cases")]
pub(super) struct Arguments {
    #[command(flatten)]
    cases: Cases,
    /// List spec files with their numbers of cases
    #[arg(long)]
    files: bool,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let selection = arguments.cases.selection();
    let suite = Suite::load(&arguments.cases.paths, &selection)?;
    let entries = selection.of(&suite);
    print(|out| {
        if !arguments.files {
            return entries.iter().try_for_each(|entry| writeln!(out, "{}", printable(&entry.id())));
        }
        let mut files = entries.iter().map(|entry| &entry.file.id).dedup_with_count();
        files.try_for_each(|(count, id)| writeln!(out, "{count:>7}  {}", printable(id)))
    })?;
    if entries.is_empty() {
        complain("error", "no case was selected");
    }
    Ok(Status::of(!entries.is_empty()))
}
