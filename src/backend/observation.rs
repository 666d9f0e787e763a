//! What happened when a backend ran a task.

use serde::{Deserialize, Serialize};

use crate::value::{DType, Error, ErrorClass, ErrorKind, Result, Value};

/// A backend's account of one task.
#[derive(Clone, Debug)]
pub struct Observation {
    /// How it ended.
    pub ending: Ending,
    /// The text of each warning given.
    pub warnings: Vec<String>,
    /// The inputs that no longer have the value they came with, by name, with the value they have
    /// now. A containers case has one input, called `input`.
    pub changed_inputs: Vec<(String, Value)>,
    /// Whether a containers case gave back its very input.
    pub same_object: bool,
    /// How it was run.
    pub remarks: Remarks,
}

/// How a task ended.
#[derive(Clone, Debug)]
pub enum Ending {
    /// With a result.
    Returned(Value),
    /// The library refused, in its ordinary way.
    Raised(Raised),
    /// The library lacks this name or ability.
    Unsupported(String),
    /// The backend itself saw something wrong, such as an operation that diverged in lockstep.
    Failed(String),
    /// A panic, a dead process or a malformed reply. Never a refusal.
    Crashed(String),
    /// It ran out of time.
    TimedOut(String),
}

/// An error raised by a library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Raised {
    /// The name of its class, then those of the base classes.
    pub classes: Vec<String>,
    /// Its text.
    pub message: String,
}

/// How a task was run. Reports show it; verdicts do not depend on it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Remarks {
    /// A stand-in took the place of a real device or clock.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub simulated: bool,
    /// For a compiling backend, whether anything was really compiled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub compiled: Option<bool>,
    /// For a backend of single operations, which of them it ran.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub operations: Vec<OperationUse>,
}

/// One operation on one dtype, and who ran it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OperationUse {
    /// The operation's name in the table.
    pub name: String,
    /// The dtype of its operands.
    pub dtype: DType,
    /// What went wrong. `Unsupported` means that the reference stood in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<super::Fault>,
}

impl Observation {
    /// What `run` observes, or a crash if it panics.
    pub fn unless_panicking(run: impl FnOnce() -> Observation) -> Observation {
        catch_panic(run).unwrap_or_else(|why| Ending::Crashed(why).into())
    }
}

/// Runs `work`, turning a panic into its description.
///
/// # Errors
/// `panicked: ` and the panic's message.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(work)).map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        format!("panicked: {}", message.unwrap_or("no message"))
    })
}

impl Raised {
    /// Whether the error is of `class` or a subclass.
    pub fn is_a(&self, class: ErrorClass) -> bool {
        self.classes.iter().any(|name| name == <&str>::from(class))
    }
}

impl std::fmt::Display for Raised {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}: {}", self.classes.first().map_or("Exception", String::as_str), self.message)
    }
}

impl From<Error> for Ending {
    fn from(error: Error) -> Self {
        match error.kind {
            ErrorKind::Raised(class) => Ending::Raised(Raised {
                classes: class.lineage().map(|class| class.to_string()).collect(),
                message: error.into_message(),
            }),
            ErrorKind::Unsupported => Ending::Unsupported(error.to_string()),
            ErrorKind::Limit => Ending::Failed(error.to_string()),
            ErrorKind::Driver => Ending::Crashed(error.to_string()),
        }
    }
}

impl From<Ending> for Observation {
    fn from(ending: Ending) -> Self {
        Self {
            ending,
            warnings: Vec::new(),
            changed_inputs: Vec::new(),
            same_object: false,
            remarks: Remarks::default(),
        }
    }
}

impl From<Result<Value>> for Observation {
    fn from(result: Result<Value>) -> Self {
        result.map_or_else(Ending::from, Ending::Returned).into()
    }
}
