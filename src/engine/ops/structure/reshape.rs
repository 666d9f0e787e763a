//! The same elements in another shape.

use super::order::{ORDER, order_or};
use super::{A, SELF, method_result, tuple_of, with_leading_axes};
use crate::engine::ops::{Call, Op, Param, Passing, Plain, Takes, argument};
use crate::value::{Array, Dims, Error, Order, Result, Value, per_axis, shape_text};

const COPY: Param = Param::keyword("copy", Takes::Flag);
const READ_ORDER: Param = Param::optional("order", Takes::Choice(&["C", "F", "A"]));
const RESHAPE: &[Param] = &[A.passed(Passing::Positional), Param::required("shape", Takes::Shape), READ_ORDER, COPY];
const RESHAPE_METHOD: &[Param] = &[SELF, Param::rest("shape", Takes::Shape), READ_ORDER.passed(Passing::Keyword), COPY];
const ARYS: &[Param] = &[Param::rest("arys", Takes::Array)];

pub(super) const OPS: &[Op] = &[
    Op::new("reshape", RESHAPE, reshape).shortcut(quick_reshape).moves_data(),
    Op::forwarding(".reshape", RESHAPE_METHOD, reshape_method).shortcut(quick_reshape).moves_data(),
    Op::new("ravel", &[A, ORDER], ravel).aliases(&[".ravel"]).shortcut(quick_ravel).reshapes(),
    Op::new(".flatten", &[SELF, ORDER], |call| Ok(in_reading_order(call)?.copy()?.flat()?.into())).reshapes(),
    Op::new("expand_dims", &[A, Param::required("axis", Takes::Axes)], expand_dims).reshapes(),
    Op::new("squeeze", &[A, Param::optional("axis", Takes::Axes)], squeeze).aliases(&[".squeeze"]).reshapes(),
    Op::new("atleast_1d", ARYS, |call| each_with(call, |array| with_leading_axes(array, 1))).reshapes(),
    Op::new("atleast_2d", ARYS, |call| each_with(call, |array| with_leading_axes(array, 2))).reshapes(),
    Op::new("atleast_3d", ARYS, |call| each_with(call, at_least_3d)).reshapes(),
];

/// The shape asked for, with its one negative length worked out from `size`.
#[inline(always)]
fn completed_shape(lengths: &[i64], size: usize) -> Result<Dims> {
    let mut shape = per_axis(lengths.len(), |axis| usize::try_from(lengths[axis]).unwrap_or(1));
    let mut unknown = (0..lengths.len()).filter(|&axis| lengths[axis] < 0);
    match (unknown.next(), unknown.next()) {
        (Some(_), Some(_)) => return Err(Error::value("can only specify one unknown dimension")),
        (Some(axis), None) => {
            let known = shape.iter().fold(1_usize, |known, &length| known.saturating_mul(length));
            if known == 0 || !size.is_multiple_of(known) {
                return Err(Error::value(format!(
                    "cannot reshape array of size {size} into shape {}",
                    shape_text(lengths)
                )));
            }
            shape[axis] = size / known;
        }
        _ => {}
    }
    Ok(shape)
}

fn quick_reshape(arguments: &[Plain]) -> Option<Array> {
    #[inline(always)]
    fn reshaped(array: &Array, lengths: &[i64]) -> Option<Array> {
        let shape = completed_shape(lengths, array.size()).ok()?;
        // With a known count, the loops unroll.
        let shape = &shape[..lengths.len()];
        let size = shape.iter().try_fold(1_usize, |size, &length| size.checked_mul(length))?;
        match array.even_step() {
            Some(step) if size == array.size() && size > 0 => Some(array.evenly_reshaped(shape, step)),
            _ => array.reshape(shape).ok(),
        }
    }
    match *arguments {
        [Plain::Array(array), Plain::Int(length)] => reshaped(array, &[length]),
        [Plain::Array(array), Plain::Int(rows), Plain::Int(columns)] => reshaped(array, &[rows, columns]),
        [Plain::Array(array), Plain::Ints(lengths @ [_, ..])] => reshaped(array, lengths),
        _ => None,
    }
}

fn reshape(call: &Call) -> Result<Value> {
    let array = call.operand(0)?;
    let mut shape = call
        .read("shape", |shape| completed_shape(&argument::integers(shape)?, array.size()))?
        .unwrap_or_else(|| array.shape().into());
    let copy = call.read("copy", argument::truth)?;
    let row_major = |array: &Array, shape: &[usize]| match (array.reshaped_view(shape)?, copy) {
        (Some(view), None | Some(false)) => Ok(view),
        (None, Some(false)) => Err(Error::value("Unable to avoid creating a copy while reshaping.")),
        _ => array.copy()?.reshape(shape),
    };
    let reshaped = match order_or(call, Order::C)?.resolved(&array) {
        Order::K => return Err(Error::value("order 'K' is not permitted for reshaping")),
        Order::F => {
            shape.reverse();
            row_major(&array.transposed(), &shape)?.transposed()
        }
        _ => row_major(&array, &shape)?,
    };
    Ok(method_result(call, reshaped))
}

/// The one argument for `a.f((1, 2))` and for `a.f(1, 2)`.
pub(super) fn packed(rest: &Value) -> Option<Value> {
    match rest.as_sequence()? {
        [] => None,
        [only] => Some(only.clone()),
        _ => Some(rest.clone()),
    }
}

fn reshape_method(call: &Call) -> Result<Call> {
    let shape =
        packed(call.value("shape")).ok_or_else(|| Error::type_("reshape() takes exactly 1 argument (0 given)"))?;
    let keywords = call.arguments().skip(2).map(|(param, argument)| (param.name, argument.clone()));
    Call::named("reshape", [call.value_at(0).clone(), shape], keywords)
}

/// The view whose row-major order is the `order` asked for.
fn in_reading_order(call: &Call) -> Result<Array> {
    let array = call.first_array()?;
    Ok(match order_or(call, Order::C)?.resolved(&array) {
        Order::F => array.transposed(),
        Order::K => array.permuted(&Order::of_walk(std::slice::from_ref(&array), array.shape())),
        _ => array,
    })
}

fn quick_ravel(arguments: &[Plain]) -> Option<Array> {
    let [Plain::Array(array)] = arguments else { return None };
    raveled(array).ok()
}

fn ravel(call: &Call) -> Result<Value> {
    Ok(raveled(&in_reading_order(call)?)?.into())
}

/// Unlike `reshape(-1)`, it copies evenly spaced elements that have gaps.
fn raveled(array: &Array) -> Result<Array> {
    if array.is_contiguous() { array.flat() } else { array.copy()?.flat() }
}

fn expand_dims(call: &Call) -> Result<Value> {
    let (array, axis) = (call.first_array()?, call.value("axis"));
    let added = axis.as_sequence().map_or_else(|| argument::integer(axis).map(|_| 1), |axes| Ok(axes.len()))?;
    let ndim = array.ndim() + added;
    Array::checked_size(&per_axis(ndim, |_| 1))?;
    let mut axes = argument::axes(axis, ndim)?;
    axes.sort_unstable();
    Ok(axes.into_iter().fold(array.into_array(), |array, axis| array.with_new_axis(axis)).into())
}

fn squeeze(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let mut axes = match call.get("axis") {
        None => (0..array.ndim()).filter(|&axis| array.shape()[axis] == 1).collect(),
        Some(axes @ Value::Tuple(_)) => argument::axes(axes, array.ndim())?,
        Some(axis) => match argument::integer(axis)? {
            0 | -1 if array.ndim() == 0 => Dims::new(),
            axis => Dims::from([argument::wrap_axis(axis, array.ndim())?]),
        },
    };
    if axes.iter().any(|&axis| array.shape()[axis] != 1) {
        return Err(Error::value("cannot select an axis to squeeze out which has size not equal to one"));
    }
    axes.sort_unstable();
    Ok(axes.iter().rfold(array, |array, &axis| array.index_axis(axis, 0)).into())
}

pub(super) fn at_least_3d(array: Array) -> Array {
    if array.ndim() < 3 { with_leading_axes(array, 2).with_new_axis(2) } else { array }
}

fn each_with(call: &Call, change: fn(Array) -> Array) -> Result<Value> {
    let arrays = argument::arrays(call.value_at(0))?;
    Ok(match <[Array; 1]>::try_from(arrays) {
        Ok([only]) => change(only).into(),
        Err(arrays) => tuple_of(arrays.into_iter().map(change)),
    })
}
