//! `np.arange`, which works out its length and first two elements before it knows of a dtype.

use multiversion::multiversion;

use super::{DEVICE, DTYPE, LIKE, check_device};
use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::{self, Accuracy, Call, Op, Param, Takes, argument, parallel};
use crate::value::{Array, C128, DType, Element, Error, ErrorClass, ErrorKind, Result, Value, range_length};

const PARAMS: &[Param] = &[
    Param::optional("start", Takes::Like(&["0", "1", "5", "-3", "17", "0.5", "-2.25", "0.1"])),
    Param::optional("stop", Takes::Like(&["0", "4", "10", "-6", "3.5", "1.0"])),
    Param::optional("step", Takes::Like(&["1", "2", "3", "-1", "-2", "0.25", "0.3", "-0.5"])),
    DTYPE,
    DEVICE,
    LIKE,
];

pub(super) const OPS: &[Op] = &[Op::new("arange", PARAMS, arange).accuracy(Accuracy::Bound(error_bound))];

fn start_stop_step(call: &Call) -> Result<[&Value; 3]> {
    let step = call.get("step").unwrap_or(&Value::Int(1));
    let bounds = match (call.get("start"), call.get("stop")) {
        (Some(start), Some(stop)) => [start, stop, step],
        (Some(stop), None) | (None, Some(stop)) => [&Value::Int(0), stop, step],
        (None, None) => return Err(Error::type_("arange() requires stop to be specified.")),
    };
    bounds.iter().try_for_each(|bound| argument::complex(bound).map(drop))?;
    Ok(bounds)
}

fn arange(call: &Call) -> Result<Value> {
    check_device(call)?;
    let bounds @ [start, stop, step] = start_stop_step(call)?;
    if let ([Some(start), Some(stop), Some(step)], None) = (bounds.map(small_integer), call.get("dtype"))
        && step != 0
    {
        return counted([start, start + step], range_length([start, stop, step])).map(Value::Array);
    }
    let dtype = match call.read("dtype", argument::dtype)? {
        Some(dtype) => dtype,
        None => bounds.iter().try_fold(DType::Int64, |dtype, bound| Ok(dtype.promote(own_dtype(bound)?)))?,
    };
    let length = length(&Sum::Subtract.of(stop, start)?, step, dtype)?;
    if length == 0 {
        return Ok(Array::zeros(&[0], dtype)?.into());
    }
    let second = Sum::Add.of(start, step)?;
    let first = stored(start, dtype)?;
    let second = if length == 1 { first.clone() } else { stored(&second, dtype)? };
    if dtype == DType::Bool && length > 2 {
        return Err(Error::type_("arange() is only supported for booleans when the result has at most length 2."));
    }
    let range = dispatch!(dtype, T: [signed, unsigned, float, complex] => extended::<T>(&first, &second, length)?,
        else extended::<f32>(&first, &second, length)?.astype(dtype)?);
    Ok(range.into())
}

/// A Python integer small enough that neither NumPy's doubles nor int64 lose anything on the way.
fn small_integer(bound: &Value) -> Option<i64> {
    let Value::Int(x) = bound else { return None };
    i32::try_from(*x).ok().map(i64::from)
}

/// Here a NumPy scalar must fit any integer dtype, as a Python number must.
fn stored(number: &Value, dtype: DType) -> Result<Array> {
    match number.as_array() {
        Some(scalar) if dtype.is_integer() && !scalar.dtype().is_complex() => {
            Array::from_element(&scalar.item_at(0), dtype)
        }
        _ => Array::from_element(number, dtype),
    }
}

fn own_dtype(bound: &Value) -> Result<DType> {
    match bound {
        Value::Int(x) if i64::try_from(*x).is_ok() => Ok(DType::Int64),
        _ => Ok(argument::array(bound)?.dtype()),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Sum {
    Add,
    Subtract,
}

impl Sum {
    /// Python's arithmetic on Python numbers, and NumPy's once a NumPy scalar takes part.
    fn of(self, left: &Value, right: &Value) -> Result<Value> {
        let kind = left.weak_dtype().zip(right.weak_dtype()).map(|(left, right)| left.max(right));
        let Some(kind) = kind else {
            let sum = ops::call(if self == Sum::Add { "add" } else { "subtract" }, [left.clone(), right.clone()]);
            let overflows = |error: &Error| error.kind == ErrorKind::Raised(ErrorClass::OverflowError);
            return sum.map_err(|error| if overflows(&error) { too_long() } else { error });
        };
        if kind.is_inexact() {
            let (left, right) = (argument::complex(left)?, argument::complex(right)?);
            let sum = if self == Sum::Add { left + right } else { left - right };
            return Ok(if kind.is_complex() { Value::Complex(sum) } else { Value::Float(sum.re) });
        }
        let whole = |value: &Value| match value {
            Value::Int(x) => *x,
            other => matches!(other, Value::Bool(true)).into(),
        };
        let sum = if self == Sum::Add { i128::checked_add } else { i128::checked_sub }(whole(left), whole(right));
        sum.map(Value::Int).ok_or_else(too_long)
    }
}

fn too_long() -> Error {
    Error::value("Maximum allowed size exceeded")
}

fn length(distance: &Value, step: &Value, dtype: DType) -> Result<usize> {
    let (span, stride) = (argument::complex(distance)?, argument::complex(step)?);
    let (steps, is_complex) = match distance.weak_dtype().zip(step.weak_dtype()) {
        Some(_) if stride == C128::ZERO => {
            return Err(Error::raised(ErrorClass::ZeroDivisionError, "division by zero"));
        }
        Some((a, b)) if a.is_complex() || b.is_complex() => (span / stride, true),
        Some(_) => ((span.re / stride.re).into(), false),
        None => {
            let steps = super::compute("divide", [distance.clone(), step.clone()])?;
            (steps.values::<C128>()?[0], steps.dtype() == DType::Complex128 && dtype.is_complex())
        }
    };
    let count = |steps: f64| match steps.ceil() {
        count if count.is_nan() => Err(Error::value("arange: cannot compute length")),
        count if count.abs() > i64::MAX as f64 => Err(too_long()),
        count => Ok(count as usize),
    };
    let length = match is_complex {
        true if dtype.is_complex() => count(steps.re)?.min(count(steps.im)?),
        true => return Err(Error::type_("must be real number, not complex")),
        // A step so long that the quotient underflows still leaves the start.
        false if steps.re == 0.0 && span != C128::ZERO => steps.re.is_sign_positive().into(),
        false => count(steps.re)?,
    };
    Array::checked_size(&[length])
}

/// Continues from two elements by their difference, as NumPy does, rather than by the step.
fn extended<T: Arithmetic>(first: &Array, second: &Array, length: usize) -> Result<Array> {
    let ends = [first.values::<T>()?[0], second.values::<T>()?[0]];
    counted(ends, length)
}

fn counted<T: Arithmetic>([first, second]: [T; 2], length: usize) -> Result<Array> {
    let difference = second.minus(first);
    let mut items =
        parallel::collect(length, parallel::PIECE, &|start, piece| count_up(piece, start, first, difference))?;
    items.iter_mut().zip([first, second]).for_each(|(item, given)| *item = given);
    Ok(Array::from_vec(&[length], items))
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn count_up<T: Arithmetic>(piece: &mut [T], start: usize, first: T, difference: T) {
    // No array is longer than 32 bits can count, and that width converts with vector instructions.
    for (index, item) in (start as i32..).zip(piece) {
        *item = first.plus(index.cast::<T>().times(difference));
    }
}

/// Libraries differ in whether they round the step to the dtype, an error that grows with the index.
fn error_bound(call: &Call, result: &Value) -> Result<Value> {
    let result = argument::array(result)?;
    let [start, _, step] = start_stop_step(call)?;
    let (start, step, epsilon) = (argument::complex(start)?, argument::complex(step)?, result.dtype().epsilon());
    let reach = start.norm() + result.size() as f64 * step.norm();
    let grain = result.dtype().ulp(reach);
    let is_exact = epsilon == 0.0 || [start.re, start.im, step.re, step.im].iter().all(|part| part % grain == 0.0);
    if is_exact {
        return Ok(Value::Float(0.0));
    }
    let each_step = 2.0 * epsilon * (start.norm() + step.norm());
    Ok(Array::from_vec(result.shape(), (0..result.size()).map(|index| index as f64 * each_step).collect()).into())
}
