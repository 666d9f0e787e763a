//! Showing progress, and stopping cleanly on Ctrl-C.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use indicatif::{ProgressBar, ProgressStyle};

use super::Status;
use crate::runner::process;
use crate::runner::schedule::Schedule;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C stops every worker and sets the flag. A second one ends the process.
pub(super) fn watch_for_interrupt() -> &'static AtomicBool {
    // Without a handler, Ctrl-C still ends the process.
    _ = ctrlc::set_handler(|| {
        let is_second = INTERRUPTED.swap(true, Relaxed);
        process::stop_all();
        if is_second {
            std::process::exit(Status::Interrupted as i32);
        }
    });
    &INTERRUPTED
}

/// A bar of `length` steps, which shows only at a terminal.
pub(super) fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length).with_style(style)
}

/// Runs `work` with a schedule that stops on Ctrl-C and, at a terminal, shows a bar for `total` cases.
pub(super) fn scheduled<T>(jobs: usize, total: usize, work: impl FnOnce(Schedule) -> T) -> T {
    let bar = bar(total as u64, "{wide_bar} {pos}/{len} cases, {eta} left");
    let result = work(Schedule { jobs, interrupted: watch_for_interrupt(), progress: &|done| bar.inc(done as u64) });
    bar.finish_and_clear();
    result
}
