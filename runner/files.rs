//! Writing files so that an interruption loses nothing.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use super::suite::FileError;

/// Gives `path` these contents in one step, and creates its folder if need be.
pub(super) fn replace(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    let write = || {
        let existing = fs::metadata(path).ok();
        // A device or a pipe, such as /dev/stdout, must not be renamed over.
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return fs::write(path, contents);
        }
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
        draft.write_all(contents)?;
        existing.map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
        draft.persist(target)?;
        Ok(())
    };
    write().map_err(|error: io::Error| FileError::new(path, None, format_args!("cannot write: {error}")))
}
