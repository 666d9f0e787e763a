//! Calls that NumPy takes or refuses only by accident, so that no other library need do the same.

use itertools::Itertools;

use crate::engine::ops::{Call, Takes};
use crate::value::{Array, ErrorClass, ErrorKind, Result, Value};

/// Their `axis` is one of the result, or they give a 0-d operand an axis on purpose.
const ADD_AN_AXIS: &[&str] = &["expand_dims", "stack", "linspace", "logspace", "geomspace"];
const WINDOWS: &[&str] = &["bartlett", "blackman", "hamming", "hanning", "kaiser", "tri"];

/// Whether NumPy's manual has no word for how `call` came to `result`.
pub(super) fn is_quirk(call: &Call, result: &Result<Value>) -> bool {
    if let Err(error) = result {
        // Such as a function that forgets to convert a list.
        return error.kind == ErrorKind::Raised(ErrorClass::AttributeError);
    }
    let name = call.op.name;
    let as_array = |value: &Value| Array::from_value(value, None).ok();
    let is_of_no_axes = || as_array(call.value_at(0)).is_some_and(|first| first.ndim() == 0);
    let is_negative = |value: &Value| matches!(value, Value::Int(..0)) || matches!(value, Value::Float(x) if *x < 0.0);
    let axes = call.get("axes").and_then(Value::as_sequence);
    match name {
        _ if call.get("axis").is_some() && !ADD_AN_AXIS.contains(&name) && is_of_no_axes() => true,
        _ if WINDOWS.contains(&name) => {
            call.arguments().any(|(param, value)| param.takes != Takes::Integer && is_negative(value))
        }
        _ if name.starts_with("fft.") && call.op.params.iter().any(|param| param.name == "axes") => {
            let repeats = |axes: &[Value]| axes.iter().array_combinations().any(|[a, b]| a.is_identical(b));
            is_of_no_axes() || axes.is_some_and(|axes| axes.is_empty() || repeats(axes))
        }
        _ if name.ends_with(".accumulate") => matches!(call.given("axis"), Some(Value::None)),
        "roll" => {
            let count = |name| call.value(name).as_sequence().map_or(1, <[Value]>::len);
            count("shift") > count("axis")
        }
        "pad" => as_array(call.value("pad_width")).is_some_and(|widths| matches!(widths.shape(), [(2..), 1])),
        _ => false,
    }
}
