//! The distinct elements of an array, with where they are and how many there are of each.

use super::order::{self, full_key};
use super::over::AXIS;
use super::{apply, zeros};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Bool, C128, DType, Dims, Element, Error, Result, Value, budget, choice};

const UNIQUE: &[Param] = &[
    Param::required("ar", Takes::Array),
    Param::optional("return_index", Takes::Flag),
    Param::optional("return_inverse", Takes::Flag),
    Param::optional("return_counts", Takes::Flag),
    AXIS,
    Param::keyword("equal_nan", Takes::Flag),
    Param::keyword("sorted", Takes::Flag),
];
const ONE_ARRAY: &[Param] = &[Param::required("x", Takes::Array)];

pub(super) const OPS: &[Op] = &[
    Op::new("unique", UNIQUE, unique).shape_depends_on_data().gives_no_scalar(),
    Op::new("unique_values", ONE_ARRAY, unique_values).shape_depends_on_data().gives_no_scalar(),
    Op::new("unique_counts", ONE_ARRAY, with_fields)
        .fields(&["values", "counts"])
        .shape_depends_on_data()
        .gives_no_scalar(),
    Op::new("unique_inverse", ONE_ARRAY, with_fields)
        .fields(&["values", "inverse_indices"])
        .shape_depends_on_data()
        .gives_no_scalar(),
    Op::new("unique_all", ONE_ARRAY, with_fields)
        .fields(&["values", "indices", "inverse_indices", "counts"])
        .shape_depends_on_data()
        .gives_no_scalar(),
];

/// What is returned beside the values.
#[derive(Clone, Copy, Default, PartialEq)]
struct Extras {
    indices: bool,
    inverse: bool,
    counts: bool,
}

/// Items in order, cut into groups of equals.
struct Groups {
    /// The original position of each item; empty if nothing needs it.
    order: Vec<usize>,
    /// Where each group starts in that order, and then the number of items.
    bounds: Vec<usize>,
}

impl Groups {
    fn new(order: Vec<usize>, count: usize, starts_group: impl Fn(usize) -> bool) -> Result<Groups> {
        let (mut bounds, mut kept) = (budget::zeroed_vec::<usize>(count + 1)?, count.min(1));
        for at in 1..count {
            bounds[kept] = at;
            kept += usize::from(starts_group(at));
        }
        bounds[kept] = count;
        bounds.truncate(kept + 1);
        Ok(Groups { order, bounds })
    }

    fn starts(&self) -> &[usize] {
        &self.bounds[..self.bounds.len() - 1]
    }

    fn firsts(&self) -> Vec<usize> {
        self.starts().iter().map(|&start| self.order[start]).collect()
    }

    fn outputs(&self, values: Array, extras: Extras, inverse_shape: &[usize]) -> Result<Vec<Value>> {
        let vector = |items: Vec<i64>| Array::from_vec(&[items.len()], items);
        let mut outputs = vec![values];
        if extras.indices {
            outputs.push(vector(self.firsts().into_iter().map(|first| first as i64).collect()));
        }
        if extras.inverse {
            let mut inverse = budget::zeroed_vec::<i64>(self.order.len())?;
            for (group, span) in (0..).zip(self.bounds.windows(2)) {
                self.order[span[0]..span[1]].iter().for_each(|&position| inverse[position] = group);
            }
            outputs.push(Array::from_vec(inverse_shape, inverse));
        }
        if extras.counts {
            outputs.push(vector(self.bounds.windows(2).map(|span| (span[1] - span[0]) as i64).collect()));
        }
        Ok(outputs.into_iter().map(Value::from).collect())
    }
}

fn positions_in_order(keys: &[u64]) -> Result<Vec<usize>> {
    Ok(order::stable_order(keys, keys.len())?.into_iter().map(|position| position as usize).collect())
}

/// NumPy sorts stably only if it returns indices. Otherwise any one of equals that can be told
/// apart may come first: either zero, or any of the NaNs.
fn vary_equals(array: &Array, order: &mut [usize], merges_nans: bool) -> Result<()> {
    let (items, mut choice) = (array.values::<C128>()?, None);
    let bits = |position: usize| bytemuck::cast::<C128, [u64; 2]>(items[position]);
    let are_alike = |a: C128, b: C128| full_key(a) == full_key(b) || (merges_nans && a.is_nan() && b.is_nan());
    for equals in order.chunk_by_mut(|&a, &b| are_alike(items[a], items[b])) {
        let stands_apart = |&other: &usize| bits(other) != bits(equals[0]) || (!merges_nans && items[other].is_nan());
        let others: Vec<usize> = (1..equals.len()).filter(|&at| stands_apart(&equals[at])).collect();
        if !others.is_empty() {
            let Some(rng) = choice.get_or_insert_with(choice::free) else { break };
            equals.rotate_left(others[rng.usize(..others.len())]);
        }
    }
    Ok(())
}

fn distinct_elements(array: &Array, extras: Extras, merges_nans: bool) -> Result<Vec<Value>> {
    let (count, dtype) = (array.size(), array.dtype());
    let (order, sorted) = if extras.indices || extras.inverse || dtype.is_complex() {
        let mut order = positions_in_order(&order::keys(array)?)?;
        let ends_in_nan = || {
            order.last().and_then(|&last| array.number_at(last)).is_some_and(|last| C128::from_number(last).is_nan())
        };
        if !extras.indices && (ends_in_nan() || zeros::has_negative_zero(array)?) {
            vary_equals(array, &mut order, merges_nans)?;
        }
        let sorted = order::gather(array, &order, &[count])?;
        (order, sorted)
    } else {
        (Vec::new(), zeros::vary_sorted(order::sorted(array, count)?, count)?.flat()?)
    };
    let differences = apply("not_equal", super::differences::neighbours(&sorted, 0).each_ref())?;
    let differs = differences.values::<Bool>()?;
    let last_start =
        if merges_nans { order::numbers_in_lanes(&sorted, count.max(1))?.pop().unwrap_or(0) } else { count };
    let groups = Groups::new(order, count, |at| differs[at - 1].get() & (at <= last_start))?;
    groups.outputs(order::gather(&sorted, groups.starts(), &[groups.starts().len()])?, extras, array.shape())
}

/// The distinct slices along `axis`. One that holds a NaN equals no other.
fn distinct_slices(array: &Array, axis: usize, extras: Extras) -> Result<Vec<Value>> {
    let slices = array.moved_axis(axis, 0);
    let (count, width) = (slices.shape()[0], slices.shape()[1..].iter().product::<usize>());
    let (keys, is_number) = (order::keys(&slices)?, apply("equal", [&slices, &slices])?.values::<Bool>()?.into_vec());
    if array.dtype() == DType::Float16 && is_number.iter().any(|is_number| !is_number.get()) {
        return Err(Error::unsupported("unique along an axis of float16 with NaN, which NumPy puts first"));
    }
    let row = |index: usize| &keys[index * width..][..width];
    let mut order = budget::vec_with_capacity(count)?;
    order.extend(0..count);
    order.sort_by_key(|&index| row(index));

    let has_nan = |index: usize| is_number[index * width..][..width].iter().any(|is_number| !is_number.get());
    let groups = Groups::new(order.clone(), count, |at| row(order[at]) != row(order[at - 1]) || has_nan(order[at]))?;
    let mut shape = Dims::from(slices.shape());
    shape[0] = groups.starts().len();
    let mut kept = groups.firsts();
    // Slices that differ only in the sign of a zero are equal, and an unstable sort keeps any of them.
    if !extras.indices
        && kept.len() < count
        && zeros::has_negative_zero(array)?
        && let Some(mut rng) = choice::free()
    {
        kept = groups.bounds.windows(2).map(|span| order[rng.usize(span[0]..span[1])]).collect();
    }
    let positions: Vec<usize> = kept.iter().flat_map(|slice| slice * width..(slice + 1) * width).collect();
    groups.outputs(order::gather(&slices, &positions, &shape)?.moved_axis(0, axis), extras, &[count])
}

/// The vector `values`, whose order is free.
fn in_any_order(values: Value) -> Result<Value> {
    let count = argument::array(&values)?.size();
    match (count > 1).then(choice::free).flatten() {
        Some(mut rng) => crate::engine::ops::call("roll", [values, rng.usize(1..count).into()]),
        None => Ok(values),
    }
}

fn unique(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    if array.dtype() == DType::BFloat16 {
        // Refuses NaN, which NumPy does not merge in a dtype that it does not know as floating point.
        super::over::not_nan(&array)?;
    }
    let extras = Extras {
        indices: call.flag("return_index", false)?,
        inverse: call.flag("return_inverse", false)?,
        counts: call.flag("return_counts", false)?,
    };
    let axis = call.read("axis", |axis| argument::axis(axis, array.ndim()))?.filter(|_| array.ndim() > 1);
    let mut outputs = match axis {
        Some(axis) => distinct_slices(&array, axis, extras)?,
        None => distinct_elements(&array, extras, call.flag("equal_nan", true)?)?,
    };
    match outputs.len() {
        1 if axis.is_none() && !call.flag("sorted", true)? => in_any_order(outputs.remove(0)),
        1 => Ok(outputs.remove(0)),
        _ => Ok(Value::Tuple(outputs)),
    }
}

fn unique_values(call: &Call) -> Result<Value> {
    in_any_order(distinct_elements(&call.first_array()?, Extras::default(), false)?.remove(0))
}

fn with_fields(call: &Call) -> Result<Value> {
    let has = |field| call.op.fields.contains(&field);
    let extras = Extras { indices: has("indices"), inverse: has("inverse_indices"), counts: has("counts") };
    Ok(Value::named_tuple(call.op.fields.iter().copied().zip(distinct_elements(&call.first_array()?, extras, false)?)))
}
