//! The body of a timing case.

/// What a timing case does.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Timing {}
