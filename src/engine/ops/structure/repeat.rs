//! Copies that repeat or rotate elements.

use super::join::joined;
use super::selection::gather;
use super::take::whole_numbers;
use super::{A, AXIS, array_and_axis, with_leading_axes};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Casting, Dims, Error, Result, Strides, Value, broadcast_shapes, budget, per_axis};

const REPEATS: Param = Param::required("repeats", Takes::Like(&["0", "1", "2", "3", "[2]", "[1, 2]", "[2, 0, 1]"]));
const SHIFT: Param = Param::required("shift", Takes::Like(&["0", "1", "-1", "2", "-7", "100", "(1, -2)"]));

pub(super) const OPS: &[Op] = &[
    Op::new("repeat", &[A, REPEATS, AXIS], repeat).aliases(&[".repeat"]).moves_data(),
    Op::new("tile", &[Param::required("A", Takes::Array), Param::required("reps", Takes::Shape)], tile).moves_data(),
    Op::new("roll", &[A, SHIFT, Param::optional("axis", Takes::Axes)], roll).moves_data(),
];

fn repeat(call: &Call) -> Result<Value> {
    let counts = whole_numbers(call.value("repeats"), Casting::Safe)?;
    let (array, axis) = array_and_axis(call)?;
    let length = array.shape()[axis];
    let each = counts.broadcast_to(&[length])?;
    let counts = if counts.size() == 1 && length > 0 { counts } else { each };
    let counts = counts.values::<i64>()?;
    if counts.iter().any(|&count| count < 0) {
        return Err(Error::value("repeats may not contain negative values."));
    }
    if let [count] = *counts {
        let (mut shape, mut expanded) = (Dims::from(array.shape()), Dims::from(array.shape()));
        let mut strides = Strides::from(array.strides());
        shape[axis] = length.saturating_mul(count as usize);
        expanded.insert(axis + 1, count as usize);
        strides.insert(axis + 1, 0);
        return copied_as(&array, expanded, strides, &shape);
    }
    let total = counts.iter().fold(0_usize, |total, &count| total.saturating_add(count as usize));
    let mut offsets = budget::vec_with_capacity::<i64>(total)?;
    for (position, &count) in (0..).zip(counts.iter()) {
        offsets.extend(std::iter::repeat_n(position * array.strides()[axis] as i64, count as usize));
    }
    Ok(gather(&array.index_axis(axis, 0), axis, &Array::from_vec(&[total], offsets))?.into())
}

/// A copy in `shape` of the view that has extra axes of stride 0.
fn copied_as(array: &Array, expanded: Dims, strides: Strides, shape: &[usize]) -> Result<Value> {
    if Array::checked_size(shape)? == 0 {
        return Ok(Array::zeros(shape, array.dtype())?.into());
    }
    Ok(array.view(array.offset(), expanded, strides).copy()?.reshape(shape)?.into())
}

fn tile(call: &Call) -> Result<Value> {
    let mut counts = call.need("reps", argument::integers)?;
    Array::checked_size(&per_axis(counts.len(), |_| 1))?;
    let array = with_leading_axes(call.first_array()?, counts.len());
    if counts.iter().all(|&count| count == 1) {
        return Ok(array.astype(array.dtype())?.into());
    }
    counts.splice(..0, std::iter::repeat_n(1, array.ndim() - counts.len()));
    if counts.iter().zip(array.shape()).any(|(&count, &length)| count < 0 && length > 0) {
        return Err(Error::value("negative dimensions are not allowed"));
    }
    let counts: Dims = counts.iter().map(|&count| count.max(0) as usize).collect();
    let shape: Dims = counts.iter().zip(array.shape()).map(|(count, &length)| count.saturating_mul(length)).collect();
    // NumPy copies nothing then, so a read-only operand gives a read-only result.
    if array.size() == 0 {
        Array::checked_size(&shape)?;
        return Ok(array.reshape(&shape)?.into());
    }
    let expanded = counts.iter().zip(array.shape()).flat_map(|(&count, &length)| [count, length]).collect();
    copied_as(&array, expanded, array.strides().iter().flat_map(|&stride| [0, stride]).collect(), &shape)
}

fn roll(call: &Call) -> Result<Value> {
    let original = call.first_array()?;
    let (array, axes) = match call.get("axis") {
        Some(axes) => (original.clone(), argument::integers(axes)?),
        None => (original.flat()?, [0].into()),
    };
    let axes = axes.iter().map(|&axis| argument::wrap_axis(axis, array.ndim())).collect::<Result<Dims>>()?;
    let shifts = whole_numbers(call.value("shift"), Casting::Unsafe)?;
    let &[pairs] = &broadcast_shapes(&[shifts.shape(), &[axes.len()]])?[..] else {
        return Err(Error::value("'shift' and 'axis' should be scalars or 1D sequences"));
    };
    if array.ndim() == 0 {
        return Err(Error::value("a 0-d array has no axes to roll"));
    }
    let mut totals = per_axis(array.ndim(), |_| 0);
    for (shift, &axis) in shifts.values::<i64>()?.iter().cycle().zip(axes.iter().cycle()).take(pairs) {
        let length = array.shape()[axis].max(1);
        totals[axis] = (totals[axis] + shift.rem_euclid(length as i64) as usize) % length;
    }
    let order = array.memory_order();
    let unmoved = array.permuted(&order);
    let mut rolled = unmoved.clone();
    for (axis, shift) in order.iter().map(|&axis| totals[axis]).enumerate().filter(|(_, shift)| *shift != 0) {
        let staying = unmoved.shape()[axis] - shift;
        let parts = [rolled.slice_axis(axis, staying, shift, 1), rolled.slice_axis(axis, 0, staying, 1)];
        rolled = joined(&parts, axis, unmoved.shape(), array.dtype())?;
    }
    let rolled = if rolled.is(&unmoved) { unmoved.copy()? } else { rolled }.unpermuted(&order);
    Ok(rolled.reshape(original.shape())?.into())
}
