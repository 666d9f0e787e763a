//! Faults in files, and writing files so that an interruption loses nothing.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use tempfile::NamedTempFile;

/// Something wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    /// The file, as the user named it.
    pub path: PathBuf,
    /// The line, where one is to blame.
    pub line: Option<usize>,
    /// The cause.
    pub message: String,
}

impl FileError {
    pub(super) fn new(path: &Path, line: Option<usize>, message: impl fmt::Display) -> Self {
        Self { path: path.into(), line, message: message.to_string() }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        write!(f, "{}{line}: {}", self.path.display(), self.message)
    }
}

impl std::error::Error for FileError {}

/// Gives `path` these contents in one step, and creates its folder if need be.
pub(super) fn replace(path: &Path, contents: &[u8]) -> Result<(), FileError> {
    let write = || {
        let Some((mut draft, target)) = draft_for(path)? else { return fs::write(path, contents) };
        draft.write_all(contents)?;
        draft.persist(target)?;
        Ok(())
    };
    write().map_err(|error| unwritable(path, &error))
}

/// Finds out whether [`replace`] would work. It leaves the file alone, but creates its folder.
pub(super) fn check_replaceable(path: &Path) -> Result<(), FileError> {
    draft_for(path).map(drop).map_err(|error| unwritable(path, &error))
}

/// An empty file and the name that it is to take; none for a device or a pipe, such as /dev/stdout.
fn draft_for(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let existing = match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        other => Some(other?),
    };
    if path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Ok(None);
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft))?;
    existing.map_or(Ok(()), |existing| draft.as_file().set_permissions(existing.permissions()))?;
    Ok(Some((draft, target)))
}

fn unwritable(path: &Path, error: &io::Error) -> FileError {
    FileError::new(path, None, format_args!("cannot write: {error}"))
}
