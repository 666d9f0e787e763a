//! Runs suites on backends: trials, snapshots, processes, known failures and reports.

pub mod cli;
pub mod cuda;
pub mod examine;
mod files;
pub mod fuzz;
mod harness;
pub mod known;
pub mod lockstep;
pub mod process;
pub mod report;
pub mod schedule;
mod snapshot;
pub mod suite;

pub use harness::Harness;
pub use lockstep::Lockstep;

/// A command line that a POSIX shell splits into exactly `words`.
fn shell_words<'w>(words: impl IntoIterator<Item = &'w str>) -> String {
    shlex::Quoter::new().allow_nul(true).join(words).unwrap_or_default()
}
