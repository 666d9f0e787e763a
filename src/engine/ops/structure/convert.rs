//! Arrays from existing data: conversion, copies, casts and reinterpreted bytes.

use super::order::{ORDER, order_or};
use super::{A, DEVICE, DTYPE, LIKE, SELF, SUBOK, check_device, dtype_or, existing_array, forward, integer_or};
use super::{method_result, with_leading_axes};
use crate::engine::ops::{Call, Op, Param, Passing, Plain, Takes, argument};
use crate::value::{Array, C128, Casting, DType, Dims, Element, Error, Number, Order, Result, Strides, Value};

const COPY: Param = Param::keyword("copy", Takes::Flag);
const COUNT: Param = Param::optional("count", Takes::Integer);
pub(super) const CASTING: Param =
    Param::keyword("casting", Takes::Choice(&["no", "equiv", "safe", "same_kind", "unsafe"]));

const ARRAY: &[Param] = &[
    Param::required("object", Takes::Array),
    DTYPE,
    COPY,
    ORDER.passed(Passing::Keyword),
    SUBOK.passed(Passing::Keyword),
    Param::keyword("ndmin", Takes::Count),
    Param::keyword("ndmax", Takes::Refused),
    LIKE,
];
const ASTYPE: &[Param] =
    &[Param::positional("x", Takes::Array), Param::positional("dtype", Takes::DType), COPY, DEVICE];
const ASTYPE_METHOD: &[Param] = &[
    SELF,
    Param::required("dtype", Takes::DType),
    ORDER,
    Param::optional("casting", Takes::Choice(&["no", "equiv", "safe", "same_kind", "unsafe", "same_value"])),
    SUBOK,
    COPY.passed(Passing::Either),
];
const FROMBUFFER: &[Param] = &[
    Param::required("buffer", Takes::Like(&["b''", "b'Hello World'", r"b'\x01\x00\x00\x00\x00\x00\x01\x00'"])),
    DTYPE,
    COUNT,
    Param::optional("offset", Takes::Count),
    LIKE,
];
const FROMITER: &[Param] = &[
    Param::required("iter", Takes::Like(&["range(5)", "[1.5, -2, True]", "[]", "(3, 200)"])),
    Param::required("dtype", Takes::DType),
    COUNT,
    LIKE,
];

pub(super) const OPS: &[Op] = &[
    Op::new("array", ARRAY, array).moves_data().converts(),
    Op::new("asarray", &[A, DTYPE, ORDER, DEVICE, COPY, LIKE], asarray)
        .shortcut(quick_contiguous_alias)
        .moves_data()
        .converts(),
    Op::new("ascontiguousarray", &[A, DTYPE, LIKE], ascontiguousarray)
        .shortcut(quick_contiguous_alias)
        .moves_data()
        .converts(),
    Op::new("copy", &[A, ORDER, SUBOK], |call| Ok(converted(call, Order::K, Some(true))?.into()))
        .moves_data()
        .converts(),
    Op::forwarding(".copy", &[SELF, ORDER], copy_method).shortcut(quick_copy).moves_data(),
    Op::new("astype", ASTYPE, astype).shortcut(quick_cast).moves_data(),
    Op::forwarding(".astype", ASTYPE_METHOD, astype_method).shortcut(quick_cast).moves_data(),
    Op::new(
        "scalar_type",
        &[Param::positional("x", Takes::Operand), Param::positional("dtype", Takes::DType)],
        |call| Ok(Array::from_value(call.value("x"), Some(call.need("dtype", argument::dtype)?))?.into()),
    )
    .converts(),
    Op::new("frombuffer", FROMBUFFER, frombuffer).moves_data().converts(),
    Op::new("fromiter", FROMITER, fromiter).moves_data().converts(),
    Op::new(".view", &[SELF, DTYPE, Param::optional("type", Takes::Refused)], view).moves_data(),
];

fn quick_copy(arguments: &[Plain]) -> Option<Array> {
    match arguments {
        [Plain::Array(array)] if array.ndim() > 0 => array.copy().ok(),
        _ => None,
    }
}

fn quick_cast(arguments: &[Plain]) -> Option<Array> {
    match *arguments {
        [Plain::Array(array), Plain::DType(dtype)] if array.ndim() > 0 => array.astype(dtype).ok(),
        _ => None,
    }
}

fn quick_contiguous_alias(arguments: &[Plain]) -> Option<Array> {
    match *arguments {
        [Plain::Array(array)] if array.ndim() > 0 && array.is_contiguous() => Some(array.clone()),
        _ => None,
    }
}

/// The first argument as an array of `dtype` and `order`. `copy` is always, never, or if needed.
fn converted(call: &Call, default_order: Order, copy: Option<bool>) -> Result<Array> {
    let (dtype, order) = (call.read("dtype", argument::dtype)?, order_or(call, default_order)?);
    let (array, is_fresh) = match call.value_at(0).as_array() {
        Some(array) if !array.is_scalar() => (array.clone(), false),
        _ => (Array::from_value(call.value_at(0), dtype)?.into_array(), true),
    };
    let dtype = dtype.unwrap_or(array.dtype());
    let will_do = dtype == array.dtype()
        && match order {
            Order::C => array.is_contiguous(),
            Order::F => array.is_column_major(),
            Order::A | Order::K => true,
        };
    if copy == Some(false) && (is_fresh || !will_do) {
        return Err(Error::value("Unable to avoid copy while creating an array as requested."));
    }
    if will_do && (is_fresh || copy != Some(true)) {
        Ok(array)
    } else {
        array.astype_in_order(dtype, &order.axes(&array))
    }
}

fn array(call: &Call) -> Result<Value> {
    let copy = if call.given("copy").is_some() { call.read("copy", argument::truth)? } else { Some(true) };
    let ndim = integer_or(call, "ndmin", 0)?;
    if ndim > 64 {
        return Err(Error::value("ndmin must be <= ndmax (64)"));
    }
    Ok(with_leading_axes(converted(call, Order::K, copy)?, ndim.max(0) as usize).into())
}

fn asarray(call: &Call) -> Result<Value> {
    check_device(call)?;
    Ok(converted(call, Order::K, call.read("copy", argument::truth)?)?.into())
}

fn ascontiguousarray(call: &Call) -> Result<Value> {
    Ok(with_leading_axes(converted(call, Order::C, None)?, 1).into())
}

fn copy_method(call: &Call) -> Result<Call> {
    let (receiver, array) = (call.value_at(0).clone(), call.first_array()?);
    match call.get("order") {
        Some(order) if argument::choice::<Order>(order).is_err() => forward(call, "copy"),
        // `np.copy` would make a 0-d array of a scalar.
        _ if array.is_scalar() => Call::named("astype", [receiver, Value::DType(array.dtype())], []),
        None if array.is_contiguous() => Call::named("copy", [receiver], []),
        None => Call::named("copy", [receiver, Value::Str("C".into())], []),
        Some(_) => forward(call, "copy"),
    }
}

fn astype(call: &Call) -> Result<Value> {
    let operand = call.value("x");
    if operand.as_array().is_none() && operand.weak_dtype().is_none() {
        return Err(Error::type_(format!("Input should be a NumPy array or scalar, not '{}'", operand.type_name())));
    }
    check_device(call)?;
    let (array, dtype) = (existing_array(operand)?, call.need("dtype", argument::dtype)?);
    Ok(method_result(call, if call.flag("copy", true)? { array.astype(dtype)? } else { array.cast(dtype)? }))
}

/// `TypeError` unless `casting` allows the cast.
pub fn check_cast(from: DType, to: DType, casting: Casting) -> Result<()> {
    if from.can_cast(to, casting) {
        return Ok(());
    }
    Err(Error::type_(format!(
        "Cannot cast array data from dtype('{from}') to dtype('{to}') according to the rule '{casting}'"
    )))
}

/// The rule `same_value`, under which NumPy takes any number for a boolean.
fn check_values_survive(array: &Array, to: DType) -> Result<()> {
    let from = array.dtype();
    if from == DType::BFloat16 || to == DType::BFloat16 {
        return Err(Error::unsupported("casting='same_value' with bfloat16, of which ml_dtypes knows nothing"));
    }
    if from == DType::Float16 && to.is_integer() && array.bits::<u16>()?.contains(&half::f16::NEG_ZERO.to_bits()) {
        return Err(Error::unsupported("casting='same_value' of -0 in float16, which NumPy takes for no integer"));
    }
    // An integer is held as the nearest double and the rest, so that all numbers compare exactly.
    let exact = |number: Number| {
        let near = C128::from_number(number);
        let rest = match number {
            Number::Int(x) => i128::from(x) - near.re as i128,
            Number::UInt(x) => i128::from(x) - near.re as i128,
            _ => 0,
        };
        ([near.re, near.im].map(|part| (!part.is_nan()).then_some(part)), rest)
    };
    let cast = array.cast(to)?;
    if to != DType::Bool && (0..array.size()).any(|at| array.number_at(at).map(exact) != cast.number_at(at).map(exact))
    {
        return Err(Error::value(format!("could not cast 'same_value' {from} to {to}")));
    }
    Ok(())
}

fn astype_method(call: &Call) -> Result<Call> {
    let (array, dtype) = (call.first_array()?, call.need("dtype", argument::dtype)?);
    let order = order_or(call, Order::K)?;
    if matches!(call.value("casting"), Value::Str(rule) if rule == "same_value") {
        check_values_survive(&array, dtype)?;
    } else {
        check_cast(array.dtype(), dtype, call.read("casting", argument::choice)?.unwrap_or(Casting::Unsafe))?;
    }
    let arguments = [call.value_at(0).clone(), Value::DType(dtype)];
    if order == Order::K || array.ndim() == 0 {
        return Call::named("astype", arguments, call.given("copy").map(|copy| ("copy", copy.clone())));
    }
    // Here, unlike in `np.array`, order A copies an array that has gaps.
    let order = if order == Order::A && !array.is_contiguous() && !array.is_column_major() {
        Value::Str("C".into())
    } else {
        call.value("order").clone()
    };
    Call::named(if call.flag("copy", true)? { "array" } else { "asarray" }, arguments, [("order", order)])
}

fn frombuffer(call: &Call) -> Result<Value> {
    let bytes = match call.value("buffer") {
        Value::Bytes(bytes) => Array::from_vec(&[bytes.len()], bytes.clone()).read_only(),
        Value::Array(array) if array.is_contiguous() => reinterpreted(&array.flat()?, DType::UInt8)?,
        Value::Array(_) => return Err(Error::value("ndarray is not C-contiguous")),
        other => return Err(Error::type_(format!("a bytes-like object is required, not '{}'", other.type_name()))),
    };
    let dtype = dtype_or(call, DType::Float64)?;
    let offset = usize::try_from(integer_or(call, "offset", 0)?).ok().filter(|&offset| offset <= bytes.size());
    let offset = offset.ok_or_else(|| Error::value("offset must be non-negative and no greater than buffer length"))?;
    let available = bytes.size() - offset;
    let length = match usize::try_from(integer_or(call, "count", -1)?) {
        Ok(count) if count <= available / dtype.itemsize() => count * dtype.itemsize(),
        Ok(_) => return Err(Error::value("buffer is smaller than requested size")),
        Err(_) if available.is_multiple_of(dtype.itemsize()) => available,
        Err(_) => return Err(Error::value("buffer size must be a multiple of element size")),
    };
    let chosen = bytes.slice_axis(0, offset, length, 1);
    // Bytes never change, so a copy, which is aligned, cannot be told from a view.
    let is_bytes = matches!(call.value("buffer"), Value::Bytes(_));
    Ok(reinterpreted(&if is_bytes { chosen.copy()?.read_only() } else { chosen }, dtype)?.into())
}

fn fromiter(call: &Call) -> Result<Value> {
    let (dtype, count) = (call.need("dtype", argument::dtype)?, integer_or(call, "count", -1)?);
    // Only -1 means all; NumPy reads nothing for another negative count.
    let count = (count != -1).then_some(count.max(0) as usize);
    let wanted = count.unwrap_or(usize::MAX);
    let array = match call.value("iter") {
        &Value::Range([start, stop, step]) => {
            let end = i128::from(start) + wanted.min(1 << 40) as i128 * i128::from(step);
            let stop = if step > 0 { end.min(stop.into()) } else { end.max(stop.into()) };
            Array::from_value(&Value::Range([start, stop as i64, step]), Some(dtype))?
        }
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => {
            from_elements(items.iter().take(wanted).cloned().collect(), dtype)?
        }
        Value::Bytes(bytes) => {
            from_elements(bytes.iter().take(wanted).map(|&byte| Value::Int(byte.into())).collect(), dtype)?
        }
        rows @ Value::Array(_) => {
            let rows = argument::arrays(rows)?.into_iter().take(wanted);
            from_elements(rows.map(|row| row.into_scalar().into()).collect(), dtype)?
        }
        other @ (Value::Dict(_) | Value::Str(_) | Value::Record(_)) => {
            return Err(Error::unsupported(format!("fromiter of a {}", other.type_name())));
        }
        other => return Err(Error::type_(format!("'{}' object is not iterable", other.type_name()))),
    };
    match count {
        Some(count) if count > array.size() => {
            Err(Error::value(format!("iterator too short: Expected {count} but iterator had only {}", array.size())))
        }
        _ => Ok(array.into()),
    }
}

fn from_elements(mut items: Vec<Value>, dtype: DType) -> Result<Array> {
    for item in items.iter_mut().filter(|item| item.weak_dtype().is_none()) {
        *item = Array::from_element(item, dtype)?.into();
    }
    Array::from_value(&Value::List(items), Some(dtype))
}

fn view(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let dtype = call.given("dtype").map_or(Ok(array.dtype()), argument::dtype)?;
    Ok(method_result(call, reinterpreted(&array, dtype)?))
}

/// The same bytes as `dtype`. The last axis takes up any change of width.
fn reinterpreted(array: &Array, dtype: DType) -> Result<Array> {
    let (old, new) = (array.dtype().itemsize(), dtype.itemsize());
    let (mut shape, mut strides) = (Dims::from(array.shape()), Strides::from(array.strides()));
    if old == new {
        return Ok(array.view_as(dtype, array.offset(), shape, strides));
    }
    let Some(last) = array.ndim().checked_sub(1) else {
        return Err(Error::value("Changing the dtype of a 0d array is only supported if the itemsize is unchanged"));
    };
    if shape[last] != 1 && array.size() != 0 && strides[last] != 1 {
        return Err(Error::value("To change to a dtype of a different size, the last axis must be contiguous"));
    }
    if !(shape[last] * old).is_multiple_of(new) {
        return Err(Error::value(
            "When changing to a larger dtype, its size must be a divisor of the total size in bytes of the last axis",
        ));
    }
    (shape[last], strides[last]) = (shape[last] * old / new, 1);
    if Array::checked_size(&shape)? == 0 {
        return Ok(array.view_as(dtype, 0, shape, strides));
    }
    let mut is_aligned = (array.offset() * old).is_multiple_of(new);
    for (stride, &length) in strides[..last].iter_mut().zip(&shape) {
        is_aligned &= length == 1 || (stride.unsigned_abs() * old).is_multiple_of(new);
        *stride = *stride * old as isize / new as isize;
    }
    if !is_aligned {
        return Err(Error::unsupported(format!("a view as {dtype} that is not aligned to its width")));
    }
    Ok(array.view_as(dtype, array.offset() * old / new, shape, strides))
}
