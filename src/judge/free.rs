//! Putting bounds in the place of the values that are free.

use crate::value::{Array, FreeValue, Value};

/// `value` with each part that `expected` calls free replaced by its bounds.
pub(super) fn with_free_parts(value: &Value, expected: Option<&Value>) -> Value {
    fn replace(value: &mut Value, expected: &Value) {
        match (&mut *value, expected) {
            (_, Value::Any(bounds)) => *value = stand_in(value, (**bounds).clone()),
            (Value::Dict(ours), Value::Dict(theirs)) => {
                for (key, expected) in theirs.entries.iter().filter(|(_, expected)| expected.has_free_part()) {
                    ours.entries
                        .iter_mut()
                        .filter(|(ours, _)| ours.is_identical(key))
                        .for_each(|(_, value)| replace(value, expected));
                }
            }
            _ => value.children_mut().zip(expected.children()).for_each(|(value, expected)| replace(value, expected)),
        }
    }
    let mut value = value.clone();
    expected.inspect(|expected| replace(&mut value, expected));
    value
}

/// `bounds`, completed with the dtype and shape of the value that it stands for.
pub(super) fn stand_in(value: &Value, bounds: FreeValue) -> Value {
    let array = value.as_array();
    match value {
        Value::Any(_) => value.clone(),
        _ => Value::Any(Box::new(FreeValue {
            dtype: bounds.dtype.or(array.map(Array::dtype)),
            shape: bounds.shape.or(array.map(|array| array.shape().to_vec())),
            ..bounds
        })),
    }
}
