//! The body of a placement case.

/// What a placement case does.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Placement {}
