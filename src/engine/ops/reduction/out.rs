//! What an `out` argument does to the dtypes of a reduction.

use crate::engine::ops::{Call, argument};
use crate::value::{Array, DType, Error, Result, Value};

pub(super) fn dtype(call: &Call) -> Option<DType> {
    call.out().and_then(Value::as_array).map(Array::dtype)
}

/// The dtype that `dtype` or `out` asks a reduction of `operand` to work in, if either is given.
pub(super) fn chosen_dtype(call: &Call, operand: DType) -> Result<Option<DType>> {
    Ok(call.read("dtype", argument::dtype)?.or_else(|| dtype(call).map(|out| out.promote(operand))))
}

/// `result`, or the dtype of `out` if that rounds more. NumPy keeps its partial results in `out`.
pub(super) fn coarsest(call: &Call, result: DType) -> DType {
    dtype(call).filter(|out| out.epsilon() > result.epsilon()).unwrap_or(result)
}

/// Refuses an `out` that would do more to the partial results than round them.
pub(super) fn checked(call: &Call, result: Array) -> Result<Value> {
    let from = result.dtype();
    // Of the two 16-bit floats, one is coarser and the other underflows first.
    let operand = call.value_at(0).as_array().map(Array::dtype);
    let mixes_halves =
        |to| matches!((operand, to), (Some(DType::Float16), DType::BFloat16) | (Some(DType::BFloat16), DType::Float16));
    match dtype(call) {
        Some(to) if (to != from && !(from.is_inexact() && from.kind() == to.kind())) || mixes_halves(to) => {
            Err(Error::unsupported(format!("an 'out' of dtype {to} for the {from} result of {}", call.spelling)))
        }
        _ => Ok(result.into()),
    }
}

/// As [`checked`] for sums and products, whose integers wrap alike whenever they are narrowed.
pub(super) fn checked_total(call: &Call, result: Array) -> Result<Value> {
    let wraps = result.dtype().is_integer() && dtype(call).is_some_and(DType::is_integer);
    if wraps { Ok(result.into()) } else { checked(call, result) }
}

/// Refuses an `out` that is larger than the result, which some of NumPy's functions fill in ways of its own.
/// On a 0-d one, NumPy 2.4's running totals crash, and past the end of an empty one they write.
pub(super) fn refuse_stretching(call: &Call, result: &Array) -> Result<()> {
    match call.out().and_then(Value::as_array) {
        Some(out)
            if out.ndim() > result.ndim()
                || (out.shape() != result.shape()
                    && (out.ndim() == 0 || out.size() == 0 || result.broadcast_to(out.shape()).is_ok())) =>
        {
            Err(Error::unsupported(format!(
                "an 'out' that is 0-d, empty or larger than the result of {}",
                call.spelling
            )))
        }
        _ => Ok(()),
    }
}
