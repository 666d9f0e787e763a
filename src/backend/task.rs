//! A case without its expectations.

use std::sync::Arc;

use super::Layout;
use crate::spec::{Machine, containers, placement, timing};
use crate::value::Value;

/// What a backend is asked to do.
#[derive(Clone, Debug)]
pub struct Task {
    /// The devices to do it with.
    pub machine: Machine,
    /// The work.
    pub work: Work,
}

/// The work of a task.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "one variant for each kind")]
pub enum Work {
    Fallback(ProgramTask),
    Placement(Arc<placement::Placement>),
    Containers(Arc<containers::Conversion>),
    Timing(Arc<timing::Timing>),
}

/// A function to call.
#[derive(Clone, Debug)]
pub struct ProgramTask {
    /// Its body, which the reference's parser has accepted.
    pub source: Arc<str>,
    /// The variables of `each` and `given` that it reads.
    pub arguments: Vec<Argument>,
    /// The names after `np.` that it mentions. A library that lacks one cannot run it.
    pub names: Vec<String>,
}

/// One argument of a program.
#[derive(Clone, Debug)]
pub struct Argument {
    /// The variable's name.
    pub name: String,
    /// Its value. A backend works on its own copy, never on these arrays.
    pub value: Value,
    /// How the arrays in that copy must lie in memory.
    pub layout: Layout,
}
