//! Array programs: a subset of Python, interpreted over the operation table.
//!
//! ```
//! use tenspec::engine::program::{Direct, Program};
//! use tenspec::value::Value;
//! let program = Program::parse("return sum(i * i for i in range(n))", &["n"])?;
//! std::assert_matches!(program.run(&[Value::Int(4)], &mut Direct)?, Value::Int(14));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod names;
mod parse;
mod run;
mod tree;

use super::ops::Call;
use crate::value::{Error, Result, Value};

/// The longest program, in bytes.
pub const MAX_SOURCE_BYTES: usize = 64 << 10;

/// How deep a program's text, and the data that it compares or hands on, may nest.
pub const MAX_NESTING: usize = 100;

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
    /// A NumPy scalar was used where a 0-d array acts otherwise: in `isinstance`, `round` or `[0] * n`.
    ScalarNotArray,
    /// `.shape` was assigned.
    AssignedShape,
    /// `len` was taken of an array.
    TookLength,
    /// A Python type stood for a dtype, as in `dtype=float`.
    PassedPythonType,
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

    /// Whether [`Executor::execute`] only runs the call, so that the interpreter may answer one without it.
    fn is_direct(&self) -> bool {
        false
    }

    /// Hears of an [`Event`].
    fn note(&mut self, _event: Event) {}

    /// Hears of a call, as written, that stands for another, as `append` does for `concatenate`. Unless it
    /// ends in `error` first, that other one is executed next.
    fn note_forwarding(&mut self, _written: &Call, _error: Option<&Error>) {}
}

/// Runs each operation on the reference and records nothing.
#[derive(Clone, Copy, Debug)]
pub struct Direct;

impl Executor for Direct {
    fn is_direct(&self) -> bool {
        true
    }
}

/// A program whose every construct and name the reference accepts.
#[derive(Debug)]
pub struct Program {
    body: Vec<tree::Statement>,
    /// The variables of every scope. The parameters come first, then the other top-level ones.
    variable_names: Vec<Box<str>>,
    top_level_count: usize,
    parameters: Vec<Usage>,
    numpy_names: Vec<&'static str>,
}

/// What a program does with one of its parameters.
#[derive(Clone, Copy, Debug, Default)]
struct Usage {
    is_read: bool,
    is_assigned: bool,
}

impl Program {
    /// Parses the body of a function whose parameters are `parameters`.
    ///
    /// # Errors
    /// A syntax error, a construct or name outside the subset, or a passed limit.
    pub fn parse(source: &str, parameters: &[&str]) -> Result<Program, ProgramError> {
        Self::parse_allowing(source, parameters, &[])
    }

    /// As [`Program::parse`], also accepting `extra_numpy_names` after `np.`. The reference refuses
    /// to run them, and [`Program::numpy_names`] leaves them out.
    ///
    /// # Errors
    /// As [`Program::parse`].
    pub fn parse_allowing(
        source: &str,
        parameters: &[&str],
        extra_numpy_names: &[&str],
    ) -> Result<Program, ProgramError> {
        parse::program(source, parameters, extra_numpy_names)
    }

    /// The top-level variables that it assigns, reassigned parameters included, in order of appearance.
    pub fn variables(&self) -> Vec<&str> {
        self.assigned_slots().map(|slot| &*self.variable_names[slot]).collect()
    }

    fn assigned_slots(&self) -> impl Iterator<Item = usize> {
        (0..self.top_level_count).filter(|&slot| self.parameters.get(slot).is_none_or(|usage| usage.is_assigned))
    }

    /// Whether it reads the parameter `name` anywhere.
    pub fn reads(&self, name: &str) -> bool {
        self.variable_names.iter().zip(&self.parameters).any(|(parameter, usage)| usage.is_read && **parameter == *name)
    }

    /// The names after `np.` that it mentions, such as `sum`, `linalg.det` and `float32`.
    pub fn numpy_names(&self) -> Vec<&'static str> {
        self.numpy_names.clone()
    }

    /// Runs it, with one argument for each parameter, and gives what it returns.
    ///
    /// # Errors
    /// What Python would raise, a refusal, or a limit error.
    pub fn run(&self, arguments: &[Value], executor: &mut dyn Executor) -> Result<Value> {
        run::for_result(self, arguments, executor)
    }

    /// Runs it and gives the final value of each of its [`Program::variables`], or `None` for one
    /// that is unbound or is not data, such as a function.
    ///
    /// # Errors
    /// As [`Program::run`].
    pub fn run_for_variables(&self, arguments: &[Value]) -> Result<Vec<Option<Value>>> {
        run::for_variables(self, arguments)
    }
}
