//! Runs suites on backends: trials, snapshots, processes, known failures and reports.

pub mod process;
