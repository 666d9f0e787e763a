//! Array programs: a subset of Python, interpreted over the operation table.

use super::ops::Call;
use crate::value::{Result, Value};

/// Why a program was not accepted.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {message}")]
pub struct ProgramError {
    /// The line within the program, from 1.
    pub line: usize,
    /// The cause, with a suggestion for a misspelt name.
    pub message: String,
    /// The text is good Python, but uses a name that the reference lacks.
    pub is_unknown_name: bool,
}

/// Something a program did, apart from array operations, that not every backend can follow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// An array's truth value steered `if`, `while`, `and`, `or`, `not` or `assert`.
    BranchedOnArray,
    /// An array became a Python value, as by `int(a)` or `range(a)`.
    ReadArray,
    /// An augmented assignment rebound a NumPy scalar, where an array would have been changed.
    ReboundScalar,
    /// `.shape` was assigned.
    AssignedShape,
}

/// Carries out the array operations of a running program.
pub trait Executor {
    /// Runs one operation. Operators, methods and indexing all arrive here.
    ///
    /// # Errors
    /// Whatever stops the program.
    fn execute(&mut self, call: &Call) -> Result<Value> {
        call.run()
    }

    /// Hears of an [`Event`].
    fn note(&mut self, _event: Event) {}
}

/// Runs each operation on the reference and records nothing.
#[derive(Clone, Copy, Debug)]
pub struct Direct;

impl Executor for Direct {}

/// A program whose every construct and name the reference accepts.
#[derive(Debug)]
pub struct Program {}

impl Program {
    /// Parses the body of a function whose parameters are `parameters`.
    ///
    /// # Errors
    /// A syntax error, a construct or name outside the subset, or a passed limit.
    pub fn parse(_source: &str, _parameters: &[&str]) -> Result<Program, ProgramError> {
        todo!()
    }

    /// The top-level variables that it assigns, without its parameters, in order of appearance.
    pub fn variables(&self) -> Vec<&str> {
        todo!()
    }

    /// Whether it reads the parameter `name` anywhere.
    pub fn reads(&self, _name: &str) -> bool {
        todo!()
    }

    /// The names after `np.` that it mentions, such as `sum`, `linalg.det` and `float32`.
    pub fn numpy_names(&self) -> Vec<&'static str> {
        todo!()
    }

    /// Runs it, with one argument for each parameter, and gives what it returns.
    ///
    /// # Errors
    /// What Python would raise, a refusal, or a limit error.
    pub fn run(&self, _arguments: &[Value], _executor: &mut dyn Executor) -> Result<Value> {
        todo!()
    }

    /// Runs it and gives the final value of each of its [`Program::variables`], or `None` for one
    /// that is unbound or is not data, such as a function.
    ///
    /// # Errors
    /// As [`Program::run`].
    pub fn run_for_variables(&self, _arguments: &[Value]) -> Result<Vec<Option<Value>>> {
        todo!()
    }
}
