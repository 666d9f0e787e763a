//! The body of a containers case.

/// What a containers case does.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Conversion {}
