//! `sort` and `argsort`.

use super::over::ARRAY;
use super::{order, zeros};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Error, Result, Value, choice};

const SORT: &[Param] = &[
    ARRAY,
    Param::optional("axis", Takes::Axis).or_axis(-1),
    Param::optional("kind", Takes::Choice(&["quicksort", "heapsort", "mergesort", "stable"])),
    Param::optional("order", Takes::Refused),
    Param::keyword("stable", Takes::Flag),
];

pub(super) const OPS: &[Op] = &[
    Op::new("sort", SORT, |call| sort(call).map(Value::from)),
    Op::new(".sort", SORT, sort_in_place).mutates(),
    Op::new("argsort", SORT, argsort).aliases(&[".argsort"]),
];

fn is_stable(call: &Call) -> Result<bool> {
    match (call.read("kind", argument::text)?, call.read("stable", argument::truth)?) {
        (None, stable) => Ok(stable.unwrap_or(false)),
        (Some(_), Some(_)) => Err(Error::value("`kind` and `stable` can't be provided at the same time")),
        // NumPy reads only the first letter.
        (Some(kind), None) => match kind.bytes().next().map(|letter| letter.to_ascii_lowercase()) {
            Some(b'q' | b'h') => Ok(false),
            Some(b'm' | b's') => Ok(true),
            _ => Err(Error::value(format!("sort kind must be one of 'quick', 'heap', or 'stable' (got '{kind}')"))),
        },
    }
}

/// The array to sort, flattened for `axis=None`, and the axis to sort it along.
fn along(call: &Call, array: Array) -> Result<(Array, usize)> {
    let (array, axis) = match call.given("axis") {
        Some(Value::None) => (array.flat()?, 0),
        _ => (array, call.axis_or_default()?),
    };
    let axis = argument::wrap_axis(axis, array.ndim())?;
    Ok((array, axis))
}

fn sort(call: &Call) -> Result<Array> {
    let (array, axis) = along(call, call.first_array()?)?;
    let (is_stable, length) = (is_stable(call)?, array.shape()[axis]);
    super::with_axis_last(&array, axis, &array.memory_order(), &|lanes| {
        if !zeros::has_negative_zero(lanes)? {
            return order::sorted(lanes, length);
        }
        let sorted = order::stably_sorted(lanes, length)?;
        if is_stable { Ok(sorted) } else { zeros::vary_sorted(sorted, length) }
    })
}

fn sort_in_place(call: &Call) -> Result<Value> {
    call.given("axis").map(argument::integer).transpose()?;
    call.first_array()?.assign(&sort(call)?)?;
    Ok(Value::None)
}

fn argsort(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let (array, axis) = along(call, if array.ndim() == 0 { array.flat()? } else { array })?;
    let (is_stable, length) = (is_stable(call)?, array.shape()[axis].max(1));
    let row_major: crate::value::Dims = (0..array.ndim()).collect();
    let order = super::with_axis_last(&array, axis, &row_major, &|lanes| {
        let keys = order::keys(lanes)?;
        let mut order = order::stable_order(&keys, length)?;
        if !is_stable {
            vary_ties(&mut order, &keys, length);
        }
        Ok(Array::from_vec(lanes.shape(), order))
    });
    order.map(Value::from)
}

/// An unstable sort may leave equal elements in any order. Another choice moves every one of them.
fn vary_ties(order: &mut [i64], keys: &[u64], length: usize) {
    let mut choice = None;
    for (order, keys) in order.chunks_mut(length).zip(keys.chunks(length)) {
        for ties in order.chunk_by_mut(|&a, &b| keys[a as usize] == keys[b as usize]).filter(|ties| ties.len() > 1) {
            let Some(rng) = choice.get_or_insert_with(choice::free) else { return };
            ties.rotate_left(rng.usize(1..ties.len()));
        }
    }
}
