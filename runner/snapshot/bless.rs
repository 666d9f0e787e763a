//! Writing snapshots without insta, so that no `INSTA_*` variable has a say in the command line.

use super::{Updates, review, updated_body};
use crate::runner::files;
use crate::runner::suite::{FileError, SuiteFile};

/// What became of one snapshot file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blessed {
    /// It was right already, and was not touched.
    Unchanged,
    /// It was replaced in one step.
    Written,
}

/// Stores `updates` in the snapshot of `file` and keeps its other sections. Those of deleted
/// cases go if `drops_orphans`.
///
/// # Errors
/// The file cannot be written, or is built in.
pub fn bless(file: &SuiteFile, updates: &Updates, drops_orphans: bool) -> Result<Blessed, FileError> {
    let Some(body) = updated_body(file, updates, drops_orphans) else { return Ok(Blessed::Unchanged) };
    let path = file
        .snapshot_path
        .as_ref()
        .ok_or_else(|| FileError::new(&file.path, None, "built-in snapshots cannot be changed"))?;
    files::replace(path, format!("{}{body}", review::HEADER).as_bytes())?;
    Ok(Blessed::Written)
}
