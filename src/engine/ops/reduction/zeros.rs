//! +0 and -0 compare equal, so which of them an ordering picks is a free choice.

use multiversion::multiversion;

use super::over::Over;
use crate::dispatch;
use crate::value::{Array, C128, DType, Result, choice};

/// Whether any element, or either part of one, is -0.
pub(super) fn has_negative_zero(array: &Array) -> Result<bool> {
    fn contains<T: bytemuck::Pod + Send + Sync + PartialEq>(array: &Array, bits: T) -> Result<bool> {
        Ok(array.bits::<T>()?.chunks(4096).any(|block| block_contains(block, bits)))
    }
    #[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
    fn block_contains<T: Copy + PartialEq>(block: &[T], bits: T) -> bool {
        block.iter().fold(false, |any, &item| any | (item == bits))
    }
    match (array.dtype(), array.complex_parts()) {
        (_, Some([real, imaginary])) => Ok(has_negative_zero(&real)? || has_negative_zero(&imaginary)?),
        (DType::Float16 | DType::BFloat16, _) => contains(array, 1_u16 << 15),
        (DType::Float32, _) => contains(array, 1_u32 << 31),
        (DType::Float64, _) => contains(array, 1_u64 << 63),
        _ => Ok(false),
    }
}

fn has_zero(array: &Array) -> Result<bool> {
    dispatch!(array.dtype(), T: [float] => Ok(array.values::<T>()?.contains(&0.0)), else Ok(array.dtype().is_inexact()))
}

/// `item` with the sign of each zero part turned where one of its equals in `others` has the other sign.
fn other_equal(item: C128, others: &[C128]) -> C128 {
    let part = |of: fn(&C128) -> f64| {
        let equals = others.iter().filter(|other| **other == item);
        equals.map(of).find(|other| other.to_bits() != of(&item).to_bits()).unwrap_or(of(&item))
    };
    C128::new(part(|z| z.re), part(|z| z.im))
}

/// `usual`, unless `others` differ from it and the free choice falls on them.
fn choose(usual: Array, others: Vec<C128>) -> Result<Array> {
    let other = Array::from_vec(usual.shape(), others).cast(usual.dtype())?;
    let unchanged = usual.cast(DType::Complex128)?.cast(usual.dtype())?;
    Ok(if !other.has_same_bits(&unchanged) && choice::takes_other() { other } else { usual })
}

/// The maxima or minima `ends` of `array`, or others that are as right.
pub(super) fn vary_extremes(ends: Array, array: &Array, over: &Over, initial: Option<&Array>) -> Result<Array> {
    if array.size() == 0 || !has_zero(&ends)? {
        return Ok(ends);
    }
    if !has_negative_zero(array)? && !initial.map_or(Ok(false), has_negative_zero)? {
        return Ok(ends);
    }
    let lanes = over.lanes(array).values::<C128>()?.into_vec();
    let initial = initial.and_then(|initial| initial.number_at(0)).map(crate::value::Element::from_number);
    let other = |(&end, lane): (&C128, &[C128])| other_equal(end, &[lane, initial.as_slice()].concat());
    let others = ends.values::<C128>()?.iter().zip(lanes.chunks(over.lane_length())).map(other).collect();
    choose(ends, others)
}

/// `sorted`, whose lanes of `length` are in order, or another order that is as right.
pub(super) fn vary_sorted(sorted: Array, length: usize) -> Result<Array> {
    if !has_negative_zero(&sorted)? {
        return Ok(sorted);
    }
    let mut items = sorted.values::<C128>()?.into_vec();
    for equals in items.chunks_mut(length).flat_map(|lane| lane.chunk_by_mut(|a, b| a == b)) {
        let kinds = [equals[0], other_equal(equals[0], equals)];
        equals.iter_mut().for_each(|item| *item = other_equal(*item, &kinds));
    }
    choose(sorted, items)
}

/// The running maxima or minima `ends` of `lanes`, which are not empty, or others that are as right.
pub(super) fn vary_running(ends: Array, lanes: &Array, length: usize) -> Result<Array> {
    let mut others = ends.values::<C128>()?.into_vec();
    for (running, lane) in others.chunks_mut(length).zip(lanes.values::<C128>()?.chunks(length)) {
        let mut kinds = [running[0]; 2];
        for (end, &item) in running.iter_mut().zip(lane) {
            let first = if kinds[0] == *end { kinds[0] } else { *end };
            kinds = [first, other_equal(first, &[kinds[1], item])];
            *end = other_equal(*end, &kinds);
        }
    }
    choose(ends, others)
}
