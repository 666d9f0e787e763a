//! The operations of lockstep as views and kernels.

use super::array::GpuArray;
use super::kernels::Kernels;
use super::source::FUNCTIONS;
use crate::backend::operations::{Applied, Index, Operation, Refusal};
use crate::value::{Array, DType, ErrorKind, Result, Value};

/// A failure of the GPU must not count as the refusal that a case expects.
pub(super) fn applied<T>(result: Result<T>) -> Applied<T> {
    result.map_err(|error| match error.kind {
        ErrorKind::Raised(_) => Refusal::Raised(error.into_message()),
        ErrorKind::Unsupported => Refusal::lacks(error.into_message()),
        ErrorKind::Limit => Refusal::Unsupported(error.into_message()),
        ErrorKind::Driver => Refusal::Crashed(error.into_message()),
    })
}

pub(super) fn apply(kernels: &Kernels, operation: &Operation<GpuArray>) -> Applied<GpuArray> {
    let dtype = operation.dtype;
    applied(match (operation.name, operation.operands.as_slice()) {
        ("[]", [array]) => Ok(array.viewed(indexed(array.layout(), operation.index()?)?)),
        ("transpose", [array]) => {
            operation.shape()?;
            Ok(array.viewed(array.layout().permuted(operation.axes()?)))
        }
        ("flip", [array]) => {
            operation.shape()?;
            Ok(array.viewed(operation.axes()?.iter().fold(array.layout().clone(), |view, &axis| view.flipped(axis))))
        }
        ("broadcast_to", [array]) => array.layout().broadcast_to(operation.shape()?).map(|view| array.viewed(view)),
        ("reshape", [array]) => reshaped(kernels, array, operation.shape()?),
        ("astype", [array]) => kernels.astype(array, dtype),
        ("zeros" | "zeros_like" | "empty" | "empty_like", _) => return full(kernels, operation, Some(&Value::Int(0))),
        ("ones" | "ones_like", _) => return full(kernels, operation, Some(&Value::Int(1))),
        ("full" | "full_like", _) => return full(kernels, operation, operation.value("fill_value")?),
        ("arange", []) => return arange(kernels, operation),
        ("where", [mask, yes, no]) => kernels.select(mask, [yes, no], dtype),
        ("sum", [array]) => {
            // The result's dtype says all that this parameter does.
            operation.parameter("dtype");
            operation.shape()?;
            kernels.sum(array, operation.axes()?, operation.flag("keepdims")?.unwrap_or(false), dtype)
        }
        (name, [only]) => kernels.map(name, only, only, computing_dtype(operation, [only, only])?),
        (name, [left, right]) => kernels.map(name, left, right, computing_dtype(operation, [left, right])?),
        (name, _) => return Err(Refusal::lacks(name)),
    })
}

fn computing_dtype(operation: &Operation<GpuArray>, operands: [&GpuArray; 2]) -> Applied<DType> {
    let name = operation.name;
    let function = FUNCTIONS.iter().find(|function| function.name == name).ok_or_else(|| Refusal::lacks(name))?;
    let [left, right] = operands.map(GpuArray::dtype);
    let common = left.promote(right);
    let is_rounded = left.is_integer() && right.is_integer() && common.is_float();
    // The magnitude of a complex number is real, and is not that of its real part.
    let loses_a_part = common.is_complex() && !operation.dtype.is_complex() && operation.shape().is_ok();
    match function.is_predicate {
        true if !is_rounded => Ok(common),
        false if !loses_a_part => Ok(operation.dtype),
        _ => Err(Refusal::lacks(format_args!("{name} of {}", operands.map(|x| x.dtype().name()).join(" and ")))),
    }
}

fn indexed(array: &Array, parts: &[Index<GpuArray>]) -> Applied<Array> {
    let (mut view, mut axis) = (array.clone(), 0);
    for part in parts {
        (view, axis) = match *part {
            Index::At(position) => (view.index_axis(axis, position), axis),
            Index::Slice { start, count, step } => (view.slice_axis(axis, start, count, step), axis + 1),
            Index::NewAxis => (view.with_new_axis(axis), axis + 1),
            Index::Tensor(_) => return Err(Refusal::lacks("indexing by arrays")),
        };
    }
    Ok(view)
}

fn reshaped(kernels: &Kernels, array: &GpuArray, shape: &[usize]) -> Result<GpuArray> {
    match array.layout().reshaped_view(shape)? {
        Some(view) => Ok(array.viewed(view)),
        None => reshaped(kernels, &kernels.astype(array, array.dtype())?, shape),
    }
}

fn full(kernels: &Kernels, operation: &Operation<GpuArray>, value: Option<&Value>) -> Applied<GpuArray> {
    let (shape, dtype) = (operation.shape()?, operation.dtype);
    // A Python integer may be too wide for any dtype but the one that it is meant for.
    let filler = value.and_then(|value| Array::from_value(value, matches!(value, Value::Int(_)).then_some(dtype)).ok());
    let filler =
        filler.filter(|filler| filler.size() == 1).ok_or_else(|| Refusal::lacks("this form of 'fill_value'"))?;
    applied(filler.cast(dtype).and_then(|filler| kernels.full(shape, &filler)))
}

fn arange(kernels: &Kernels, operation: &Operation<GpuArray>) -> Applied<GpuArray> {
    let (length, dtype) = (operation.shape()?.iter().product(), operation.dtype);
    // A lone bound is where it stops, which the length has told already.
    let start = operation.number("start")?.zip(operation.number("stop")?).map_or(0.0, |(start, _)| start);
    let second = if length > 1 { start + operation.number("step")?.unwrap_or(1.0) } else { start };
    operation.parameter("step");
    let is_exact = |bound: f64| bound.abs() < (1_u64 << f64::MANTISSA_DIGITS) as f64;
    match [start, second].map(|bound| Array::from_element(&Value::Float(bound), dtype).ok().filter(|_| is_exact(bound)))
    {
        [Some(first), Some(second)] => applied(kernels.ramp(length, &first, &second)),
        _ => Err(Refusal::lacks("these bounds in arange")),
    }
}
