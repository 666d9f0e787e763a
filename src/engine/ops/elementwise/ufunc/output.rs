//! The arguments `out`, `where` and `casting`: where a result goes, and which of its elements.

use super::drive;
use super::kernel::Kernel;
use super::plan::cast_error;
use crate::engine::ops::{Call, Takes, argument};
use crate::value::{
    Array, Bool, C128, Casting, DType, Element, Error, Order, Result, Value, broadcast_shapes, choice, shape_text,
};

/// Whether the call leaves out all of the keywords.
fn has_only_operands(call: &Call) -> bool {
    call.arguments().all(|(param, _)| matches!(param.takes, Takes::Operand))
}

/// The argument `casting`.
pub fn casting(call: &Call) -> Result<Casting> {
    Ok(call.given("casting").map(argument::choice).transpose()?.unwrap_or(Casting::SameKind))
}

/// The argument `where`, unless it selects everything.
pub fn mask(call: &Call) -> Result<Option<Array>> {
    match call.given("where") {
        None | Some(Value::Bool(true)) => Ok(None),
        Some(Value::None) => Ok(Some(Array::scalar(Bool::from(false)))),
        Some(Value::Array(mask)) if mask.dtype() != DType::Bool && !mask.is_scalar() => Err(Error::type_(format!(
            "Cannot cast array data from dtype('{}') to dtype('bool') according to the rule 'safe'",
            mask.dtype()
        ))),
        Some(mask) => Array::from_value(mask, Some(DType::Bool)).map(Some),
    }
}

/// `chosen` where `mask` is true and `other` elsewhere, in the dtype of `other`.
///
/// # Errors
/// As [`drive::apply`].
pub fn merge(mask: Array, chosen: Array, other: Array) -> Result<Array> {
    fn by_bits<T: Element>() -> Kernel {
        Kernel::ternary(|mask: Bool, chosen: T, other: T| if mask.get() { chosen } else { other })
    }
    let dtype = other.dtype();
    let mut kernel = match dtype.itemsize() {
        1 => by_bits::<i8>(),
        2 => by_bits::<i16>(),
        4 => by_bits::<i32>(),
        8 => by_bits::<i64>(),
        _ => by_bits::<C128>(),
    };
    (kernel.inputs, kernel.output) = ([DType::Bool, dtype, dtype], dtype);
    drive::apply(&kernel, &[mask, chosen, other], Order::K)
}

/// The array that is to receive output `index` of `count`, once it is known to accept `dtype`.
pub fn target(call: &Call, index: usize, count: usize, dtype: DType) -> Result<Option<&Array>> {
    let out = match call.value("out") {
        Value::Tuple(outs) if outs.len() == count => &outs[index],
        Value::Tuple(_) => return Err(Error::value("The 'out' tuple must have exactly one entry per ufunc output")),
        Value::Ellipsis => &Value::None,
        out if count == 1 => out,
        Value::None => call.value(["out1", "out2"][index]),
        _ => return Err(Error::type_("'out' must be a tuple of arrays")),
    };
    let target = match out {
        Value::None => return Ok(None),
        Value::Array(target) if !target.is_scalar() => target,
        _ => return Err(Error::type_("return arrays must be of ArrayType")),
    };
    // NumPy 2.4's vector loops for these ignore the strides of `out`, and leave elements unwritten.
    if !target.is_contiguous() && matches!(call.op.name, "isnan" | "isinf" | "isfinite" | "signbit") {
        return Err(Error::unsupported(format!("{} into an `out` that is not contiguous", call.spelling)));
    }
    match casting(call)? {
        _ if !target.is_writable() => Err(Error::value("output array is read-only")),
        casting if dtype.can_cast(target.dtype(), casting) => Ok(Some(target)),
        casting => Err(cast_error(call.op.name, format_args!("output"), dtype, target.dtype(), casting)),
    }
}

/// Stores or returns the result of `call`, which is an array or a tuple of arrays.
pub fn deliver(call: &Call, result: Value) -> Result<Value> {
    match result {
        Value::Array(result) if has_only_operands(call) => Ok(result.into_scalar().into()),
        Value::Array(result) => deliver_one(call, result, 0, 1),
        results => {
            let count = results.children().count();
            let each = results.children().enumerate();
            let delivered = each.map(|(index, result)| deliver_one(call, argument::array(result)?, index, count));
            delivered.collect::<Result<_>>().map(Value::Tuple)
        }
    }
}

fn deliver_one(call: &Call, result: Array, index: usize, count: usize) -> Result<Value> {
    let mask = mask(call)?;
    let Some(target) = target(call, index, count, result.dtype())? else {
        let result = match mask {
            Some(mask) => leave_uninitialised(mask, result)?,
            None => result,
        };
        let keeps_array = matches!(call.value("out"), Value::Ellipsis);
        return Ok(if keeps_array { result.into_array() } else { result.into_scalar() }.into());
    };
    let overlaps = |operand: &&Value| operand.as_array().is_some_and(|operand| operand.shares_memory(target));
    // NumPy 2.4 then passes the elements that are left out through the result's dtype, which changes them.
    if mask.is_some() && result.dtype() != target.dtype() && super::operands(call).iter().any(overlaps) {
        return Err(Error::unsupported("'where' with an 'out' of another dtype that overlaps an operand"));
    }
    let result = match mask {
        Some(mask) => merge(mask, result, target.clone())?,
        None => result,
    };
    if result.shape() != target.shape() && *broadcast_shapes(&[result.shape(), target.shape()])? != *target.shape() {
        let (given, needed) = (shape_text(target.shape()), shape_text(result.shape()));
        return Err(Error::value(format!(
            "non-broadcastable output operand with shape {given} doesn't match the broadcast shape {needed}"
        )));
    }
    target.assign(&result)?;
    Ok(target.clone().into())
}

/// Without `out`, the elements that the mask leaves out hold whatever was in memory.
fn leave_uninitialised(mask: Array, result: Array) -> Result<Array> {
    let has_gaps = mask.values::<Bool>()?.iter().any(|selected| !selected.get());
    let filler = if has_gaps { choice::free().map_or(0, |mut rng| rng.u8(1..100)) } else { 0 };
    let filler = Array::scalar(filler).cast(result.dtype())?;
    merge(mask, result, filler)
}
