//! Picking elements by arrays of positions, and turning flat positions into indices.

use super::convert::check_cast;
use super::order::{C_OR_F, c_or_f};
use super::selection::{Picks, Selection, gather};
use super::{A, AXIS, array_and_axis, axis_among, existing_array, tuple_of};
use crate::engine::ops::{Call, Op, Param, Takes, argument, parallel};
use crate::value::{Array, Casting, DType, Dims, Error, Result, Strides, Value, budget, per_axis};

const ARR: Param = Param::required("arr", Takes::Array);
const INDICES: Param = Param::required("indices", Takes::Indices);
const MODE: Param = Param::optional("mode", Takes::Choice(&["raise", "wrap", "clip"]));
const PUT: &[Param] = &[ARR, INDICES, Param::required("values", Takes::Scalar), Param::required("axis", Takes::Axis)];
const UNRAVEL: &[Param] = &[
    Param::required("indices", Takes::Like(&["0", "5", "[1, 0, 3]", "np.arange(6).reshape(2, 3)"])),
    Param::required("shape", Takes::Shape),
    C_OR_F,
];

pub(super) const OPS: &[Op] = &[
    Op::new("take", &[A, INDICES, AXIS, Param::optional("out", Takes::Out), MODE], take)
        .aliases(&[".take"])
        .moves_data(),
    Op::new("take_along_axis", &[ARR, INDICES, AXIS.or_axis(-1)], |call| Ok(along_axis(call)?.1.read()?.into()))
        .moves_data(),
    Op::new("put_along_axis", PUT, put_along_axis).moves_data().mutates(),
    Op::new("unravel_index", UNRAVEL, unravel_index),
];

/// What `take` does with a position that is out of bounds.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Mode {
    Raise,
    Wrap,
    Clip,
}

/// Integers for positions or counts. An array must cast by `casting`; Python floats are truncated.
pub(super) fn whole_numbers(value: &Value, casting: Casting) -> Result<Array> {
    if let Some(array) = value.as_array().filter(|array| !array.is_scalar()) {
        check_cast(array.dtype(), DType::Int64, casting)?;
    }
    Array::from_value(value, Some(DType::Int64))
}

fn take(call: &Call) -> Result<Value> {
    let mode = call.read("mode", argument::choice)?.unwrap_or(Mode::Raise);
    let (array, axis) = array_and_axis(call)?;
    let mut indices = whole_numbers(call.value("indices"), Casting::SameKind)?;
    if let Some(out) = call.out().and_then(Value::as_array) {
        check_cast(out.dtype(), array.dtype(), Casting::Safe)?;
    }
    // A copy transposes by tiles, which suits the cache better than picking most of its slices one by one.
    let is_copied = array.size() > parallel::PIECE && 2 * indices.size() >= array.shape()[axis];
    let array = if is_copied && !array.memory_order().is_sorted() { array.copy()? } else { array };
    let length = array.shape()[axis] as i64;
    if mode == Mode::Wrap
        && length == 0
        && indices.size() > 0
        && array.shape().iter().filter(|&&other| other == 0).count() > 1
    {
        return Err(Error::unsupported(
            "wrapping around an empty axis for an empty result, where NumPy may never return",
        ));
    }
    if mode != Mode::Raise && length > 0 {
        let inside =
            |&index: &i64| if mode == Mode::Wrap { index.rem_euclid(length) } else { index.clamp(0, length - 1) };
        let positions = indices.values::<i64>()?.iter().map(inside).collect();
        indices = Array::from_vec::<i64>(indices.shape(), positions);
    }
    // NumPy meets the indices only inside its loop over the earlier axes.
    let is_unchecked =
        array.shape()[..axis].contains(&0) || (mode != Mode::Raise && array.shape()[axis + 1..].contains(&0));
    let offsets = if is_unchecked { indices } else { Picks::along(&array, axis, indices).offsets()? };
    Ok(gather(&array.index_axis(axis, 0), axis, &offsets)?.into_scalar().into())
}

/// The array, flattened if there is no axis, and what `indices` picks in each line along the axis.
fn along_axis(call: &Call) -> Result<(Array, Selection)> {
    let (is_flat, indices) = (matches!(call.given("axis"), Some(Value::None)), call.need("indices", existing_array)?);
    if is_flat && indices.ndim() != 1 {
        return Err(Error::value("when axis=None, `indices` must have a single dimension."));
    }
    let mut array = call.need("arr", existing_array)?.clone();
    let axis = if is_flat {
        // NumPy flattens into a read-only copy unless the array is contiguous.
        array = if array.is_contiguous() { array.flat()? } else { array.copy()?.flat()?.read_only() };
        0
    } else {
        axis_among(call, array.ndim())?
    };
    if !indices.dtype().is_integer() {
        return Err(Error::index("`indices` must be an integer array"));
    }
    if indices.ndim() != array.ndim() {
        return Err(Error::value("`indices` and `arr` must have the same number of dimensions"));
    }
    let picks = (0..array.ndim()).map(|other| {
        if other == axis {
            return Ok(Picks::along(&array, axis, indices.clone()));
        }
        let (length, stride) = (array.shape()[other], array.strides()[other] as i64);
        let mut shape = per_axis(array.ndim(), |_| 1);
        shape[other] = length;
        budget::admit(length, size_of::<i64>())?;
        Ok(Picks::Offsets(Array::from_vec(&shape, (0..length as i64).map(|position| position * stride).collect())))
    });
    let selection =
        Selection::new(array.view(array.offset(), Dims::new(), Strides::new()), picks.collect::<Result<_>>()?, 0)?;
    Ok((array, selection))
}

fn put_along_axis(call: &Call) -> Result<Value> {
    let (array, selection) = along_axis(call)?;
    array.check_writable()?;
    selection.write(&Array::from_value(call.value("values"), Some(array.dtype()))?)?;
    Ok(Value::None)
}

fn unravel_index(call: &Call) -> Result<Value> {
    let lengths = call.need("shape", argument::integers)?;
    let size = lengths.iter().try_fold(1_i64, |size, &length| size.checked_mul(length));
    let size = size.filter(|&size| size >= 0).ok_or_else(|| Error::value("dimensions are negative or too large"))?;
    if lengths.iter().any(|&length| length < 0) {
        return Err(Error::unsupported("negative lengths whose product is not negative"));
    }
    let (indices, order) = (call.array("indices")?, c_or_f(call)?);
    if !indices.dtype().can_cast(DType::Int64, Casting::SameKind) {
        return Err(Error::type_("only int indices permitted"));
    }
    if lengths.is_empty() && indices.ndim() > 0 {
        return Err(Error::value("multiple indices are not supported for 0d arrays"));
    }
    let mut rest = indices.values::<i64>()?.into_vec();
    if let Some(index) = rest.iter().find(|index| !(0..size).contains(index)) {
        return Err(Error::value(format!("index {index} is out of bounds for array with size {size}")));
    }
    budget::admit(rest.len().saturating_mul(lengths.len()), size_of::<i64>())?;
    let mut coordinates = vec![Value::None; lengths.len()];
    for &axis in order.plain_axes(lengths.len()).iter().rev() {
        let digits = rest.iter_mut().map(|rest| std::mem::replace(rest, *rest / lengths[axis]) % lengths[axis]);
        coordinates[axis] = Array::from_vec(indices.shape(), digits.collect()).into();
    }
    Ok(tuple_of(coordinates))
}
