//! Finding the operations that a case is about.

use crate::engine::ops::Call;
use crate::engine::program::Executor;
use crate::value::{DType, Result, Value};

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
