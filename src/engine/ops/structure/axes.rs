//! Views that reorder or reverse axes.

use super::attributes::attribute_for;
use super::reshape::packed;
use super::{A, SELF, forward, integer_or, method_result};
use crate::engine::ops::{Call, Op, Param, Plain, Takes, argument};
use crate::value::{Array, Dims, Error, ErrorClass, Result, Value};

const PERMUTATION: Takes =
    Takes::Like(&["(0,)", "(1, 0)", "(0, -1)", "(2, 0, 1)", "(0, 2, 1)", "(-2, -1, 0)", "(1, 3, 0, 2)"]);
const M: Param = Param::required("m", Takes::Matrix);
const MOVEAXIS: &[Param] = &[A, Param::required("source", Takes::Axes), Param::required("destination", Takes::Axes)];
const SWAPAXES: &[Param] = &[A, Param::required("axis1", Takes::Axis), Param::required("axis2", Takes::Axis)];
const ROT90: &[Param] = &[
    M,
    Param::optional("k", Takes::Integer),
    Param::optional("axes", Takes::Like(&["(0, 1)", "(1, 0)", "(-1, -2)", "(0, 2)"])),
];

pub(super) const OPS: &[Op] = &[
    Op::new("transpose", &[A, Param::optional("axes", PERMUTATION)], transpose)
        .aliases(&["permute_dims"])
        .shortcut(quick_transpose)
        .transposes(),
    Op::forwarding(".transpose", &[SELF, Param::rest("axes", PERMUTATION)], |call| {
        Call::named("transpose", [call.value_at(0).clone()].into_iter().chain(packed(call.value("axes"))), [])
    })
    .moves_data(),
    attribute_for(".T", |call| forward(call, "transpose")).shortcut(quick_transpose),
    Op::new("matrix_transpose", &[Param::positional("x", Takes::Matrix)], matrix_transpose)
        .aliases(&["linalg.matrix_transpose"])
        .transposes(),
    attribute_for(".mT", |call| match call.first_array()?.is_scalar() {
        true => Err(Error::raised(ErrorClass::AttributeError, "a NumPy scalar has no attribute 'mT'")),
        false => forward(call, "matrix_transpose"),
    }),
    Op::new("moveaxis", MOVEAXIS, moveaxis).transposes(),
    Op::new("swapaxes", SWAPAXES, swapaxes).aliases(&[".swapaxes"]).transposes(),
    Op::new("flip", &[Param::required("m", Takes::Array), Param::optional("axis", Takes::Axes)], flip).moves_data(),
    Op::forwarding("flipud", &[M], |call| flip_of_axis(call, 0)).moves_data(),
    Op::forwarding("fliplr", &[M], |call| flip_of_axis(call, 1)).moves_data(),
    Op::new("rot90", ROT90, rot90).moves_data(),
];

fn swapped(array: &Array, first: usize, second: usize) -> Array {
    let mut axes: Dims = (0..array.ndim()).collect();
    axes.swap(first, second);
    array.permuted(&axes)
}

fn quick_transpose(arguments: &[Plain]) -> Option<Array> {
    match arguments {
        [Plain::Array(array)] if array.ndim() > 0 => Some(array.transposed()),
        _ => None,
    }
}

fn transpose(call: &Call) -> Result<Value> {
    let array = call.operand(0)?;
    let view = match call.get("axes") {
        None => array.transposed(),
        Some(axes) if argument::integers(axes)?.len() != array.ndim() => {
            return Err(Error::value("axes don't match array"));
        }
        Some(axes) => array.permuted(&argument::axes(axes, array.ndim())?),
    };
    Ok(method_result(call, view))
}

fn matrix_transpose(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    match array.ndim() {
        ndim @ ..2 => Err(Error::value(format!("Input array must be at least 2-dimensional, but it is {ndim}"))),
        ndim => Ok(swapped(&array, ndim - 2, ndim - 1).into()),
    }
}

fn moveaxis(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let axes = |name| argument::axes(call.value(name), array.ndim());
    let (sources, destinations) = (axes("source")?, axes("destination")?);
    if sources.len() != destinations.len() {
        return Err(Error::value("`source` and `destination` arguments must have the same number of elements"));
    }
    let mut staying = (0..array.ndim()).filter(|axis| !sources.contains(axis));
    let moved_to = |place| destinations.iter().position(|&destination| destination == place).map(|pair| sources[pair]);
    let order: Dims = (0..array.ndim()).filter_map(|place| moved_to(place).or_else(|| staying.next())).collect();
    Ok(method_result(call, array.permuted(&order)))
}

fn swapaxes(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let axis = |name| argument::axis(call.value(name), array.ndim());
    Ok(swapped(&array, axis("axis1")?, axis("axis2")?).into())
}

fn flip(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let axes =
        call.read("axis", |axes| argument::axes(axes, array.ndim()))?.unwrap_or_else(|| (0..array.ndim()).collect());
    Ok(axes.into_iter().fold(array, |array, axis| array.flipped(axis)).into_scalar().into())
}

fn flip_of_axis(call: &Call, axis: usize) -> Result<Call> {
    if call.first_array()?.ndim() <= axis {
        return Err(Error::value(format!("Input must be >= {}-d.", axis + 1)));
    }
    Call::named("flip", [call.value_at(0).clone(), axis.into()], [])
}

fn rot90(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let default = Value::Tuple(vec![Value::Int(0), Value::Int(1)]);
    let plane = call.given("axes").unwrap_or(&default);
    if plane.weak_dtype().is_some() {
        return Err(Error::type_(format!("'{}' object is not iterable", plane.type_name())));
    }
    let wrapped: Option<Dims> =
        argument::integers(plane)?.iter().map(|&axis| argument::wrap_axis(axis, array.ndim()).ok()).collect();
    let (from, to) = match wrapped.as_deref() {
        Some(&[from, to]) if from != to => (from, to),
        _ => return Err(Error::value(format!("axes must be two different axes of an array of ndim={}", array.ndim()))),
    };
    Ok(match integer_or(call, "k", 1)?.rem_euclid(4) {
        0 => swapped(&array, from, from),
        1 => swapped(&array.flipped(to), from, to),
        2 => array.flipped(from).flipped(to),
        _ => swapped(&array, from, to).flipped(to),
    }
    .into())
}
