//! Creating, indexing and rearranging arrays.

mod arange;
mod attributes;
mod axes;
mod basic;
mod broadcast;
mod convert;
mod dtypes;
mod fill;
mod indexing;
mod join;
mod matrices;
mod order;
mod pad;
mod random;
mod repeat;
mod reshape;
mod selection;
mod sieve;
mod spaced;
mod split;
mod subscript;
mod take;
mod vector;

use super::{Call, Op, Param, Takes, argument};
use crate::value::{Array, DType, Error, ErrorClass, Result, Value};
pub(crate) use basic::{Part, element_position, view as basic_view};
pub(super) use convert::check_cast;
pub(crate) use indexing::write_basic;
pub(super) use sieve::sifted;
pub use subscript::Span;

pub(super) const FAMILIES: &[&[Op]] = &[
    convert::OPS,
    fill::OPS,
    arange::OPS,
    spaced::OPS,
    matrices::OPS,
    random::OPS,
    attributes::OPS,
    dtypes::OPS,
    indexing::OPS,
    take::OPS,
    reshape::OPS,
    axes::OPS,
    broadcast::OPS,
    join::OPS,
    split::OPS,
    repeat::OPS,
    pad::OPS,
];

const A: Param = Param::required("a", Takes::Array);
/// The array whose method or attribute is meant.
const SELF: Param = Param::positional("self", Takes::Array);
const AXIS: Param = Param::optional("axis", Takes::Axis);
const FIRST_AXIS: Param = AXIS.or_axis(0);
const DTYPE: Param = Param::optional("dtype", Takes::DType);
const DEVICE: Param = Param::keyword("device", Takes::Choice(&["cpu"]));
const LIKE: Param = Param::keyword("like", Takes::Refused);
/// Programs cannot make a subclass of `ndarray`, so both of its values mean the same.
const SUBOK: Param = Param::optional("subok", Takes::Flag);

fn check_device(call: &Call) -> Result<()> {
    match call.get("device") {
        None => Ok(()),
        Some(Value::Str(name)) if name == "cpu" => Ok(()),
        Some(_) => Err(Error::value("Device not understood. Only \"cpu\" is allowed")),
    }
}

fn dtype_or(call: &Call, default: DType) -> Result<DType> {
    Ok(call.read("dtype", argument::dtype)?.unwrap_or(default))
}

/// An integer argument that may be left out but may not be `None`.
fn integer_or(call: &Call, name: &str, default: i64) -> Result<i64> {
    call.given(name).map_or(Ok(default), argument::integer)
}

/// The `axis` argument, for an array with `ndim` axes.
fn axis_among(call: &Call, ndim: usize) -> Result<usize> {
    argument::wrap_axis(call.axis_or_default()?, ndim)
}

/// The first argument and its `axis`. Without an axis, or if it is 0-d, the array is flattened.
fn array_and_axis(call: &Call) -> Result<(Array, usize)> {
    let array = call.first_array()?;
    let array =
        if (call.get("axis").is_none() && array.ndim() > 1) || array.ndim() == 0 { array.flat()? } else { array };
    let axis = call.read("axis", |axis| argument::axis(axis, array.ndim()))?.unwrap_or(0);
    Ok((array, axis))
}

/// An argument that NumPy does not convert, because it reads the array's attributes.
fn existing_array(value: &Value) -> Result<&Array> {
    value
        .as_array()
        .ok_or_else(|| Error::raised(ErrorClass::AttributeError, format!("'{}' is not an array", value.type_name())))
}

/// The result of one of the first argument's methods. Those of a NumPy scalar give scalars.
fn method_result(call: &Call, result: Array) -> Value {
    let is_of_scalar = call.value_at(0).as_array().is_some_and(Array::is_scalar);
    if is_of_scalar { result.into_scalar() } else { result }.into()
}

/// The same arguments, for the operation `name`: the first by position and the others by keyword.
fn forward(call: &Call, name: &str) -> Result<Call> {
    let keywords = call.arguments().skip(1).map(|(param, argument)| (param.name, argument.clone()));
    Call::named(name, [call.value_at(0).clone()], keywords)
}

/// Runs another operation that gives one array.
fn compute<const N: usize>(name: &str, arguments: [Value; N]) -> Result<Array> {
    compute_with(name, arguments, [])
}

fn compute_with<const N: usize, const K: usize>(
    name: &str,
    arguments: [Value; N],
    keywords: [(&str, Value); K],
) -> Result<Array> {
    argument::array(&Call::named(name, arguments, keywords)?.run()?)
}

fn tuple_of<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
    Value::Tuple(items.into_iter().map(Into::into).collect())
}

/// The view with axes of length 1 put in front until it has `ndim`.
fn with_leading_axes(array: Array, ndim: usize) -> Array {
    (array.ndim()..ndim).fold(array, |array, _| array.with_new_axis(0))
}
