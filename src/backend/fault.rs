//! The ways in which a case can fail.

use serde::{Deserialize, Serialize};

/// The way in which a case failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Fault {
    /// A wrong value.
    Value,
    /// A wrong dtype.
    Dtype,
    /// A wrong shape.
    Shape,
    /// A wrong type, length, key or device.
    Structure,
    /// An input was changed, or should have been.
    Mutation,
    /// An error where there should be a result.
    Raised,
    /// A result where there should be an error.
    NotRefused,
    /// An error of the wrong class or wording.
    WrongError,
    /// A warning is missing.
    Warning,
    /// The backend panicked, died or broke the protocol.
    Crashed,
    /// The backend ran out of time.
    TimedOut,
    /// The backend lacks a name or an ability.
    Unsupported,
    /// The case itself fails on the reference, whatever the backend does.
    Reference,
}
