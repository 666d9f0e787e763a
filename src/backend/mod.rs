//! What a tensor library implements to be validated.

pub mod containers;
pub mod placement;
pub mod timing;

mod fault;
mod layout;
mod needs;
mod observation;
pub mod operations;
mod profile;
mod rule;
mod task;

pub use fault::Fault;
pub use layout::Layout;
pub use needs::{Need, NeedSet, Needs, Usage};
pub use observation::{Ending, Observation, OperationUse, Raised, Remarks, catch_panic};
pub use profile::{Devices, Loosening, Profile, Recipe, Ruling};
pub use rule::{Condition, Effect, Rule};
pub use task::{Argument, ProgramTask, Task, Work};

/// A library that runs whole cases. It sees no expectations, and never judges.
pub trait Backend: Sync {
    /// What it is, what it can do and where it differs on purpose.
    fn describe(&self) -> Profile;

    /// Runs one task and says what happened.
    fn run(&self, task: &Task) -> Observation;

    /// Runs several tasks and gives one observation for each. Override it to pipeline them.
    ///
    /// Here, a panic costs only the task that caused it.
    fn run_all(&self, tasks: &[Task]) -> Vec<Observation> {
        tasks.iter().map(|task| Observation::unless_panicking(|| self.run(task))).collect()
    }
}
