//! Sums of products. They all come down to one stacked matrix product and share one error bound.

mod allowance;
pub mod correlate;
pub mod dot;
pub mod einsum;
pub mod gufunc;
pub mod outer;
mod stacked;
mod subscripts;

pub use allowance::magnitudes;
use stacked::matmul;

use std::borrow::Cow;

use crate::engine::ops::{Call, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Error, Order, Result, Value};

/// With `K`, the default, NumPy promises no particular order.
const ORDER: Param = Param::keyword("order", Takes::Choice(&["C", "F", "A"]));

const X1: Param = Param::positional("x1", Takes::Array);
const X2: Param = Param::positional("x2", Takes::Array);

type Operands<'a> = (Cow<'a, Array>, Cow<'a, Array>, DType);

/// The first two arguments and their common dtype. Python scalars are not weak in a product.
#[inline(always)]
fn operands(call: &Call) -> Result<Operands<'_>> {
    let (a, b) = (call.operand(0)?, call.operand(1)?);
    let dtype = a.dtype().promote(b.dtype());
    Ok((a, b, dtype))
}

fn common_dtype(call: &Call) -> Result<DType> {
    Ok(operands(call)?.2)
}

/// The call of `name` with the same two operands and, if it was given, the same `keyword`.
fn forward(call: &Call, name: &str, keyword: Option<&str>) -> Result<Call> {
    let keyword = keyword.and_then(|keyword| Some((keyword, call.given(keyword)?.clone())));
    Call::named(name, [call.value_at(0).clone(), call.value_at(1).clone()], keyword)
}

/// The `dtype` argument or else `natural`, once the `casting` argument allows the operands and `out`.
fn requested_dtype(call: &Call, operands: &[&Array], natural: DType, default: Casting) -> Result<DType> {
    let dtype = call.read("dtype", argument::dtype)?.unwrap_or(natural);
    let casting = call.read("casting", argument::choice)?.unwrap_or(default);
    let out = call.sole_out().and_then(Value::as_array).map(|out| (dtype, out.dtype()));
    let mut casts = operands.iter().map(|operand| (operand.dtype(), dtype)).chain(out);
    match casts.find(|(from, to)| !from.can_cast(*to, casting)) {
        Some((from, to)) => Err(Error::type_(format!(
            "Cannot cast '{}' operand from dtype('{from}') to dtype('{to}') with casting rule '{casting}'",
            call.op.name
        ))),
        None => Ok(dtype),
    }
}

/// `result`, lying in memory as the argument `order` asks.
fn in_requested_order(call: &Call, result: Array, operands: &[&Array]) -> Result<Array> {
    let order = match call.read("order", argument::choice)? {
        None | Some(Order::K) => return Ok(result),
        Some(Order::A) if operands.iter().all(|operand| operand.is_column_major()) => Order::F,
        Some(order) => order,
    };
    result.astype_in_order(result.dtype(), &order.plain_axes(result.ndim()))
}

/// The dtype whose kernels compute products of `dtype`. Casting back wraps, rounds or tests for
/// zero, which gives what NumPy's own loop for `dtype` does.
fn working_dtype(dtype: DType) -> DType {
    match dtype {
        DType::Bool | DType::Float16 | DType::BFloat16 => DType::Float32,
        DType::UInt64 | DType::Int64 => DType::Int64,
        _ if dtype.is_integer() => DType::Int32,
        _ => dtype,
    }
}

/// `array` as a value of `dtype`, held in the [`working_dtype`].
#[inline(always)]
fn widened(array: &Array, dtype: DType) -> Result<Cow<'_, Array>> {
    match working_dtype(dtype) {
        working if working == dtype => array.in_dtype(dtype),
        working => array.in_dtype(dtype)?.astype(working).map(Cow::Owned),
    }
}

fn conjugated(array: Array) -> Result<Array> {
    if array.dtype().is_complex() { super::apply("conj", [&array]) } else { Ok(array) }
}

/// Runs `$body` with `$T` bound to the element type of a [`working_dtype`].
macro_rules! dispatch_working {
    ($dtype:expr, $T:ident => $body:expr) => {
        match $dtype {
            DType::Int32 => {
                type $T = i32;
                $body
            }
            DType::Int64 => {
                type $T = i64;
                $body
            }
            other => crate::dispatch!(other, $T: [float, complex] => $body,
                else Err(crate::value::Error::unsupported(format!("products of {other}")))),
        }
    };
}
use dispatch_working;
