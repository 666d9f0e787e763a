//! The second way to be a backend: single operations on the library's own tensors.

mod operation;

pub use operation::{Index, Operation, Parameter};

use super::{Ending, Observation, Profile, Task};
use crate::value::Array;

/// A library that runs no Python. tenspec interprets each program, hands it one [`Operation`] at a
/// time and checks every result, so a failure names the first operation that diverged.
///
/// What it lacks falls back to the reference, so a few operations are enough to start with.
pub trait Operations: Sync {
    /// A handle on one of the library's tensors. tenspec never writes through it.
    type Tensor: Clone;

    /// What the library is and where it differs on purpose.
    fn describe(&self) -> Profile;

    /// How operands are to arrive.
    fn operands(&self) -> Operands {
        Operands::Cast
    }

    /// A tensor with the dtype, shape and values of `array`, which is contiguous.
    ///
    /// # Errors
    /// [`Refusal::Unsupported`] for a dtype that the library lacks.
    fn upload(&self, array: &Array) -> Applied<Self::Tensor>;

    /// The library's answer to `operation`.
    ///
    /// # Errors
    /// [`Refusal::Unsupported`] if the library lacks it; else the library's own error.
    fn apply(&self, operation: &Operation<Self::Tensor>) -> Applied<Self::Tensor>;

    /// The dtype, shape and values of `tensor`.
    ///
    /// # Errors
    /// The library's own error.
    fn download(&self, tensor: &Self::Tensor) -> Applied<Array>;

    /// Runs a case of one of the other kinds that the profile lists. Implement the primitives of
    /// [`placement`](super::placement), [`containers`](super::containers) or
    /// [`timing`](super::timing), and call that module's `run`.
    fn run_other(&self, _task: &Task) -> Observation {
        Ending::Unsupported("runs only programs".into()).into()
    }
}

/// How much tenspec does to operands before a backend sees them. Python numbers and lists always
/// arrive as tensors.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operands {
    /// Nothing more: the library's own promotion and broadcasting are tested.
    AsGiven,
    /// They have the dtype that NumPy computes in.
    #[default]
    Cast,
    /// Those of an elementwise operation also have the result's shape.
    CastAndBroadcast,
}

/// The result of asking a library for something.
pub type Applied<T> = Result<T, Refusal>;

/// Why a library gave no result. `?` turns any error into [`Refusal::Raised`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It lacks this, and the reference stands in. Never use it for an arbitrary error.
    Unsupported(String),
    /// It refused in its ordinary way, which is right only where NumPy raises too.
    Raised(String),
    /// It died or broke its protocol.
    Crashed(String),
    /// It ran out of time.
    TimedOut(String),
}

impl Refusal {
    /// The library lacks `what`, such as an operation's name or a dtype.
    pub fn lacks(what: impl std::fmt::Display) -> Self {
        Self::Unsupported(format!("lacks {what}"))
    }
}

impl<E: std::error::Error> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self::Raised(error.to_string())
    }
}
