//! Finding an element that is read, overwritten and then used, which shows whether reading it made a copy.

use std::collections::VecDeque;

use crate::engine::ops::{self, Call};
use crate::value::{Array, Value};

/// Only the latest reads are followed, so that a loop over a long array stays linear.
const MAX_FOLLOWED: usize = 32;

/// The NumPy scalars that subscripts gave, each with a view of the element that it is a copy of.
#[derive(Debug, Default)]
pub(super) struct Elements(VecDeque<(Array, Array)>);

impl Elements {
    /// Takes note of a call that gave `result`.
    pub fn follow(&mut self, call: &Call, result: &Value) {
        let Some(scalar) = result.as_array().filter(|array| call.op.name == "[]" && array.is_scalar()) else { return };
        let subscript = call.value_at(1);
        let parts = if let Value::Tuple(parts) = subscript { parts } else { std::slice::from_ref(subscript) };
        let subscript = Value::Tuple(parts.iter().cloned().chain([Value::Ellipsis]).collect());
        if let Ok(Value::Array(view)) = ops::call("[]", [call.value_at(0).clone(), subscript]) {
            self.0.push_front((scalar.clone(), view));
            self.0.truncate(MAX_FOLLOWED);
        }
    }

    /// Whether `value` holds a scalar whose element has changed since it was read.
    pub fn is_stale(&self, value: &Value) -> bool {
        let differs = |scalar: &Array, view: &Array| !Value::from(scalar.clone()).is_identical(&view.clone().into());
        let mut is_stale = false;
        value.for_each_array(&mut |array| {
            is_stale |= self.0.iter().any(|(scalar, view)| scalar.is(array) && differs(scalar, view));
        });
        is_stale
    }
}
