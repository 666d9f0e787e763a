//! Running programs on a backend of single operations, and checking each against the reference.

mod describe;
mod handles;
mod recipe;
mod rewrite;
mod step;

use std::sync::Arc;
use std::time::Duration;

use itertools::Itertools;

use crate::backend::operations::Operations;
use crate::backend::{Backend, Effect, Ending, Loosening, Observation, Profile, Task, Work};
use crate::engine::ops;
use crate::engine::reference::Reference;
use crate::value::budget::DEFAULT_TIMEOUT;
use step::Stepper;

/// Makes a [`Backend`] of a library that implements [`Operations`].
///
/// A case passes only if the library itself ran every array operation of its program, and at least
/// one. Otherwise it is unsupported, and the operations that the library did run are still judged.
pub struct Lockstep<L> {
    library: L,
    rules: Rules,
}

/// What lockstep needs to know of a profile.
#[derive(Clone, Debug)]
pub struct Rules {
    loosenings: Arc<[Loosening]>,
    accepts_standard: bool,
    timeout: Duration,
}

impl Rules {
    /// The rules for a library with `profile`, which may spend `timeout` on a program.
    pub fn new(profile: &Profile, timeout: Duration) -> Self {
        let accepts_standard = profile.rules.iter().any(|rule| rule.effect == Effect::AcceptStandard);
        Self { loosenings: profile.loosenings.as_slice().into(), accepts_standard, timeout }
    }

    /// Runs `task` on `library`: a program in lockstep, any other kind as the library sees fit.
    pub fn run<L: Operations>(&self, library: &L, task: &Task) -> Observation {
        if !matches!(task.work, Work::Fallback(_)) {
            return library.run_other(task);
        }
        let mut stepper = Stepper::new(library, self);
        let observation = Reference { timeout: self.timeout }.run_with(task, &mut stepper);
        stepper.conclude(observation)
    }
}

impl<L: Operations> Lockstep<L> {
    /// Wraps `library`, with the default timeout.
    pub fn new(library: L) -> Self {
        Self::with_timeout(library, DEFAULT_TIMEOUT)
    }

    /// Wraps `library`. A program is stopped between operations once `timeout` has passed.
    pub fn with_timeout(library: L, timeout: Duration) -> Self {
        Self { rules: Rules::new(&library.describe(), timeout), library }
    }
}

impl<L: Operations> Backend for Lockstep<L> {
    fn describe(&self) -> Profile {
        self.library.describe()
    }

    fn run(&self, task: &Task) -> Observation {
        self.rules.run(&self.library, task)
    }
}

/// The operations that fell back in lockstep, if some did and the backend ran the others correctly.
pub(super) fn fallbacks(observation: &Observation) -> Option<String> {
    let operations = &observation.remarks.operations;
    let names = operations.iter().filter(|used| used.fault.is_some()).map(|used| &used.name).unique().join(", ");
    let ran_any = operations.iter().any(|used| used.fault.is_none() && ops::lookup(&used.name).is_some());
    (matches!(observation.ending, Ending::Unsupported(_)) && ran_any && !names.is_empty()).then_some(names)
}
