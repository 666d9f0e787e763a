//! Reading a spec file.

use super::SpecFile;

/// What is wrong with a YAML file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct SpecError {
    /// The line, from 1.
    pub line: usize,
    /// The cause, with a suggestion for a misspelling.
    pub message: String,
}

/// Reads the bytes of a spec file.
///
/// # Errors
/// Anything that is not a valid spec within the limits.
pub fn load(_bytes: &[u8]) -> Result<SpecFile, SpecError> {
    todo!()
}

/// Reads any other YAML file with the same care for encodings, limits and positions.
///
/// # Errors
/// As [`load`].
pub fn from_yaml<T: serde::de::DeserializeOwned>(_bytes: &[u8]) -> Result<T, SpecError> {
    todo!()
}
