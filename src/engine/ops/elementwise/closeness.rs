//! Whether arrays are equal, or nearly so.

use super::arithmetic::{ABSOLUTE, ADD, MULTIPLY, SUBTRACT};
use super::bitwise::{LOGICAL_AND, LOGICAL_OR};
use super::comparison::{EQUAL, LESS_EQUAL};
use super::floating::{ISFINITE, ISNAN};
use super::ufunc::{Kernel, apply};
use crate::dispatch;
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Bool, C128, DType, Element, Error, ErrorKind, Order, Result, Value, choice};

const EQUAL_NAN: Param = Param::optional("equal_nan", Takes::Flag);

const CLOSE: &[Param] = &[
    Param::required("a", Takes::Operand),
    Param::required("b", Takes::Operand),
    Param::optional("rtol", Takes::Like(&["0", "1e-3", "0.25", "2"])),
    Param::optional("atol", Takes::Like(&["0", "1e-3", "0.5", "3"])),
    EQUAL_NAN,
];

pub(super) const OPS: &[Op] = &[
    Op::new("isclose", CLOSE, isclose),
    Op::new("allclose", CLOSE, |call| all(&isclose(call)?)),
    Op::new(
        "array_equal",
        &[Param::required("a1", Takes::Operand), Param::required("a2", Takes::Operand), EQUAL_NAN],
        array_equal,
    ),
];

/// NumPy's own steps, so that each rounds in the same dtype.
fn isclose(call: &Call) -> Result<Value> {
    let name = call.op.name;
    let (x, y) = (call.value("a"), &inexact(call.value("b"))?);
    let rtol = call.given("rtol").unwrap_or(&Value::Float(1e-5));
    let atol = call.given("atol").unwrap_or(&Value::Float(1e-8));
    if let (Value::Array(x), Value::Array(y), Value::Float(rtol), Value::Float(atol)) = (x, y, rtol, atol)
        && x.dtype() == y.dtype()
        && call.given("equal_nan").is_none()
        && let Some(kernel) = all_steps_at_once(x.dtype(), *rtol, *atol)
    {
        return apply(&kernel, &[x, y], Order::K).map(Value::Array);
    }
    // Arithmetic on Python scalars alone gives a Python scalar, which stays weak.
    let weakened = |result: Value, operands: &[&Value]| match &result {
        Value::Array(array) if operands.iter().all(|operand| operand.weak_dtype().is_some()) => array.to_list(),
        _ => Ok(result),
    };
    // For a NaN, CPython's `abs` reports whatever overflow an earlier call left in `errno`.
    let overflows = |y: &C128| if y.is_nan() { choice::takes_other() } else { y.is_finite() && y.norm().is_infinite() };
    if matches!(y, Value::Complex(number) if overflows(number)) {
        return Err(Error::overflow("absolute value too large"));
    }
    let size = weakened(ABSOLUTE.of(name, &[y])?, &[y])?;
    let relative = weakened(MULTIPLY.of(name, &[rtol, &size])?, &[rtol, &size])?;
    let tolerance = weakened(ADD.of(name, &[atol, &relative])?, &[atol, &relative])?;
    let distance = weakened(ABSOLUTE.of(name, &[&SUBTRACT.of(name, &[x, y])?])?, &[x, y])?;
    let is_within =
        LOGICAL_AND.of(name, &[&LESS_EQUAL.of(name, &[&distance, &tolerance])?, &ISFINITE.of(name, &[y])?])?;
    LOGICAL_OR.of(name, &[&is_within, &are_equal(call, x, y)?])
}

/// For two arrays of one real dtype, which then need no array for each step.
fn all_steps_at_once(dtype: DType, rtol: f64, atol: f64) -> Option<Kernel> {
    dispatch!(dtype, T: [float] => {
        let (rtol, atol): (T, T) = (Element::cast(rtol), Element::cast(atol));
        Some(Kernel::binary(move |x: T, y: T| (((x - y).abs() <= atol + rtol * y.abs()) & y.is_finite()) | (x == y)))
    }, else None)
}

fn inexact(value: &Value) -> Result<Value> {
    match value {
        Value::Bool(_) | Value::Int(_) => argument::float(value).map(Value::Float),
        Value::Float(_) | Value::Complex(_) => Ok(value.clone()),
        _ => argument::array(value)
            .and_then(|array| array.cast(array.dtype().promote_weak(DType::Float64)))
            .map(Value::Array),
    }
}

fn array_equal(call: &Call) -> Result<Value> {
    match (call.array("a1"), call.array("a2")) {
        (Ok(a), Ok(b)) if a.shape() == b.shape() => all(&are_equal(call, &a.into(), &b.into())?),
        (Err(error), _) | (_, Err(error)) if !matches!(error.kind, ErrorKind::Raised(_)) => Err(error),
        _ => Ok(Value::Bool(false)),
    }
}

fn are_equal(call: &Call, x: &Value, y: &Value) -> Result<Value> {
    let name = call.op.name;
    let are_equal = EQUAL.of(name, &[x, y])?;
    if !call.flag("equal_nan", false)? {
        return Ok(are_equal);
    }
    let are_nan = LOGICAL_AND.of(name, &[&ISNAN.of(name, &[x])?, &ISNAN.of(name, &[y])?])?;
    LOGICAL_OR.of(name, &[&are_equal, &are_nan])
}

fn all(truths: &Value) -> Result<Value> {
    let truths = Array::from_value(truths, None)?;
    let truths = truths.permuted(&truths.memory_order());
    Ok(Value::Bool(truths.values::<Bool>()?.iter().fold(true, |all, truth| all & truth.get())))
}
