//! Running the reference under its limits, as usual or varied.

use std::sync::Arc;
use std::time::Duration;

use crate::backend::{Loosening, catch_panic};
use crate::engine::ops::{Call, Rounding};
use crate::engine::program::Executor;
use crate::judge::{Rerun, Variation};
use crate::value::{DType, Result, Value, budget, choice};

/// Runs `work` within a case's limits, and says whether it made a free choice.
pub(super) fn as_usual<T>(timeout: Duration, work: impl FnOnce() -> T) -> Result<(T, bool), String> {
    catch_panic(|| budget::within(timeout, || choice::track(None, work)))
}

/// What a varied run is allowed.
#[derive(Clone)]
pub(in crate::runner) struct Latitude {
    pub timeout: Duration,
    pub loosenings: Arc<[Loosening]>,
    /// The precision that the backend computes in, where that may be less than the reference's.
    pub narrowest: Option<DType>,
}

impl Latitude {
    pub fn rerun<T>(&self, variation: Variation, work: impl FnOnce() -> T) -> Rerun<T> {
        let varied = || match variation {
            Variation::Choices(seed) => choice::track(Some(seed), work),
            Variation::Rounding(round) => Rounding::new(round, self.loosenings.clone())
                .at_precision(self.narrowest)
                .apply(|| choice::track(None, work).0),
        };
        match catch_panic(|| budget::within(self.timeout, varied)) {
            Ok((observation, true)) => Rerun::Gave(observation),
            Ok((_, false)) => Rerun::Unchanged,
            Err(_) => Rerun::Failed,
        }
    }
}

/// Runs each operation on the reference, and remembers the ones that a case is about.
#[derive(Default)]
pub(super) struct Trace {
    computing: Vec<(&'static str, Option<DType>)>,
    last_moving: Option<(&'static str, Option<DType>)>,
}

impl Trace {
    const MAX_OPERATIONS: usize = 16;

    pub fn into_operations(self) -> Vec<(&'static str, Option<DType>)> {
        if self.computing.is_empty() { Vec::from_iter(self.last_moving) } else { self.computing }
    }
}

impl Executor for Trace {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        let result = call.run();
        let operand = call.arguments().find_map(|(_, argument)| argument.as_array());
        let used = (call.op.name, operand.or_else(|| result.as_ref().ok()?.as_array()).map(|array| array.dtype()));
        if call.op.moves_data || call.op.is_attribute {
            // Reading `.shape` or an item of a result is seldom what a case is about.
            if self.last_moving.is_none() || !(call.op.is_attribute || call.op.name == "[]") {
                self.last_moving = Some(used);
            }
        } else if self.computing.len() < Self::MAX_OPERATIONS && !self.computing.contains(&used) {
            self.computing.push(used);
        }
        result
    }
}
