//! From a call in plain form to the typed operation that a backend gets.

use super::rewrite::{takes_arrays, takes_axes, takes_several};
use crate::backend::operations::{Index, Operation, Parameter};
use crate::engine::ops::structure::Span;
use crate::engine::ops::{self, Call, Param, Takes, argument};
use crate::value::{Array, DType, Value};

/// The operation that asks for output number `output` of several, or for the only one. `result` is
/// that output, unless NumPy raises. `None` if the arguments cannot be normalised.
pub(super) fn operation(call: &Call, result: Option<&Array>, output: Option<usize>) -> Option<Operation<Array>> {
    let (mut operands, mut parameters) = (Vec::new(), Vec::new());
    let is_operand =
        |param: &Param| takes_arrays(param) && (param.is_required || takes_several(param) || call.op.name == "where");
    for param in call.op.params.iter().filter(|param| is_operand(param)) {
        call.value(param.name).for_each_array(&mut |array| operands.push(array.clone()));
        if let Some(text) = call.value(param.name).children().find(|child| matches!(child, Value::Str(_))) {
            parameters.push(("subscripts", Parameter::Value(text.clone())));
        }
    }
    let first = operands.first();
    for param in call.op.params.iter().filter(|param| !is_operand(param)) {
        let (name, parameter) = match (param.name, param.takes, call.get(param.name)) {
            (_, Takes::Subscript, _) => ("index", Parameter::Index(index(call.value(param.name), first?.shape())?)),
            (.., None) => continue,
            ("shape", Takes::Shape, _) if call.op.moves_data => continue,
            ("dtype", _, Some(dtype)) if result.is_some() && is_told_by_result(call, &operands, dtype) => continue,
            (name, _, Some(axes)) if takes_axes(call, param) => {
                let axes = argument::integers(axes).ok()?.into_iter().map(|axis| axis as usize).collect();
                (if call.op.name == "transpose" { "axis" } else { name }, Parameter::Axes(axes))
            }
            (name, _, Some(Value::Array(array))) if takes_arrays(param) => (name, Parameter::Tensor(array.clone())),
            (name, _, Some(value)) => (name, Parameter::Value(value.clone())),
        };
        parameters.push((name, parameter));
    }
    parameters.extend(output.map(|output| ("output", Parameter::Value(output.into()))));
    let function = call.op.name.strip_prefix('.').and_then(ops::lookup).map(|function| function.op.name);
    let dtype = result.or(first)?.dtype();
    Some(Operation::new(
        function.unwrap_or(call.op.name),
        operands,
        parameters,
        dtype,
        result.map(|result| result.shape().to_vec()),
    ))
}

/// Whether a `dtype` argument says no more than the result's dtype does.
fn is_told_by_result(call: &Call, operands: &[Array], dtype: &Value) -> bool {
    call.op.moves_data
        || argument::dtype(dtype).is_ok_and(|dtype| operands.iter().all(|operand| operand.dtype() == dtype))
}

fn index(subscript: &Value, shape: &[usize]) -> Option<Vec<Index<Array>>> {
    let parts = if let Value::Tuple(parts) = subscript { parts.as_slice() } else { std::slice::from_ref(subscript) };
    let as_tensor = |part: &Value| match part {
        Value::Array(array) if array.is_scalar() && array.dtype().is_integer() => None,
        Value::Array(_) | Value::List(_) | Value::Tuple(_) | Value::Range(_) | Value::Bool(_) => {
            argument::array(part).ok()
        }
        _ => None,
    };
    let axes_taken = |part: &Value| match (part, as_tensor(part)) {
        (Value::None | Value::Ellipsis, _) => 0,
        (_, Some(mask)) if mask.dtype() == DType::Bool => mask.ndim(),
        _ => 1,
    };
    let mut skipped = shape.len().checked_sub(parts.iter().map(axes_taken).sum())?;
    let (mut index, mut axis) = (Vec::new(), 0);
    for part in parts.iter().chain([&Value::Ellipsis]) {
        match (part, as_tensor(part)) {
            (Value::Ellipsis, _) => {
                index.extend(shape[axis..axis + skipped].iter().map(|&count| Index::Slice {
                    start: 0,
                    count,
                    step: 1,
                }));
                axis += std::mem::take(&mut skipped);
            }
            (Value::None, _) => index.push(Index::NewAxis),
            (Value::Slice(slice), _) => {
                let Span { start, count, step } = Span::new(slice.each_ref(), shape[axis]).ok()?;
                index.push(Index::Slice { start, count, step });
            }
            (_, Some(array)) if array.dtype().is_inexact() => return None,
            (_, Some(array)) => index.push(Index::Tensor(array)),
            (position, None) => {
                index.push(Index::At(argument::wrap_axis(argument::integer(position).ok()?, shape[axis]).ok()?))
            }
        }
        axis += axes_taken(part);
    }
    // An ellipsis of no axes still separates index arrays, which no list of parts can say.
    let ellipses = parts.iter().filter(|part| matches!(part, Value::Ellipsis)).count();
    (ellipses + usize::from(index.iter().any(|part| matches!(part, Index::Tensor(_)))) < 2).then_some(index)
}
