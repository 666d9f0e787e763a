//! `tenspec report`.

use std::path::PathBuf;

use super::outputs::Outputs;
use super::{Refusal, Status, print};
use crate::runner::report::{self, Report, comparison, terminal};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec report shard-*.json --junit junit.xml --html report.html     merge the shards of a run
  tenspec report torch.json jax.json --html both.html                  two backends side by side

Exit status: 0 if every run was as expected; 1 if not; 2 for a missing or repeated shard, or for
reports of different suites or versions.")]
pub(super) struct Arguments {
    /// Reports written by `tenspec run --json`
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    #[command(flatten)]
    outputs: Outputs,
}

pub(super) fn main(Arguments { files, outputs }: &Arguments) -> Result<Status, Refusal> {
    let runs = report::merged(files)?;
    outputs.check()?;
    let written = outputs.write(&runs);
    print(|out| match runs.as_slice() {
        [run] => terminal::write(run, outputs.verbose, out),
        _ => comparison::write(&runs, outputs.verbose, out),
    })?;
    written.map(|()| Status::of(runs.iter().all(Report::is_success)))
}
