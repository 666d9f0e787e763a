//! The frequencies of a spectrum's bins, and moving the zero frequency to the middle.

use crate::engine::ops::linear::shape_index;
use crate::engine::ops::{self, Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, C128, Error, ErrorClass, Result, Value, budget};

const SPACING: &[Param] = &[
    Param::required("n", Takes::Count),
    Param::optional("d", Takes::Like(&["0.1", "2", "-0.5", "1e-3"])),
    Param::optional("device", Takes::Choice(&["cpu"])),
];
const SHIFT: &[Param] = &[Param::required("x", Takes::Array), Param::optional("axes", Takes::Axes)];
/// NumPy multiplies by a reciprocal where others divide.
const QUOTIENT: Accuracy = Accuracy::Ulps { real: 3.0, complex: 4.0 };

pub const OPS: &[Op] = &[
    Op::new("fft.fftfreq", SPACING, |call| frequencies(call, false)).accuracy(QUOTIENT),
    Op::new("fft.rfftfreq", SPACING, |call| frequencies(call, true)).accuracy(QUOTIENT),
    Op::new("fft.fftshift", SHIFT, |call| shift(call, 1)).moves_data(),
    Op::new("fft.ifftshift", SHIFT, |call| shift(call, -1)).moves_data(),
];

fn frequencies(call: &Call, is_real: bool) -> Result<Value> {
    let points = call.need("n", argument::integer).map_err(|_| Error::value("n should be an integer"))?;
    let spacing = call.given("d").unwrap_or(&Value::Float(1.0));
    let step = match (spacing, call.value("n")) {
        (Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Complex(_), Value::Int(_) | Value::Bool(_)) => {
            match argument::complex(spacing)? * points as f64 {
                C128::ZERO => return Err(Error::raised(ErrorClass::ZeroDivisionError, "float division by zero")),
                span if matches!(spacing, Value::Complex(_)) => Value::Complex(span.finv()),
                span => Value::Float(span.re.recip()),
            }
        }
        (_, count) => {
            ops::call("divide", [Value::Float(1.0), ops::call("multiply", [count.clone(), spacing.clone()])?])?
        }
    };
    if call.read("device", argument::text)?.is_some_and(|device| device != "cpu") {
        return Err(Error::value("Device not understood. Only \"cpu\" is allowed"));
    }
    if !is_real && matches!(call.value("n"), Value::Bool(_)) {
        return Err(Error::type_("a length cannot be a bool"));
    }
    let count = if is_real { (points.div_euclid(2) + 1).max(0) as usize } else { call.need("n", argument::length)? };
    let mut bins = budget::vec_with_capacity::<f64>(count)?;
    bins.extend((0..count as i64).map(|bin| if is_real || 2 * bin < points { bin } else { bin - points } as f64));
    ops::call("multiply", [Array::from_vec(&[count], bins).into(), step])
}

fn shift(call: &Call, sign: i128) -> Result<Value> {
    let array = call.first_array()?;
    let axes = call.read("axes", argument::integers)?.unwrap_or_else(|| (0..array.ndim() as i64).collect());
    let amount = |&axis: &i64| Ok(Value::Int(sign * (array.shape()[shape_index(axis, array.ndim())?] / 2) as i128));
    let amounts = Value::Tuple(axes.iter().map(amount).collect::<Result<_>>()?);
    match array.ndim() {
        0 => Err(Error::value("a 0-d array has no axis to shift")),
        _ if axes.is_empty() => Ok(array.copy()?.into()),
        _ => ops::call(
            "roll",
            [array.into(), amounts, Value::Tuple(axes.iter().map(|&axis| Value::Int(axis.into())).collect())],
        ),
    }
}
