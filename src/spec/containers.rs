//! The body of a containers case: nested data and what to do with it.

use serde::{Deserialize, Serialize};

use crate::value::Value;

/// What a containers case does.
#[derive(Clone, Debug, Serialize)]
pub struct Conversion {
    /// The data, which must be left unchanged.
    pub input: Value,
    /// What is done with it.
    pub apply: Apply,
}

/// A function over nested data. Device names stay as they were written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Apply {
    /// Replaces each tensor with its one element.
    ToScalars,
    /// Moves each tensor to a device.
    ToDevice(String),
    /// Moves as [`Apply::ToDevice`] does, and gives an account of the move in place of the data.
    TraceToDevice(String),
}
