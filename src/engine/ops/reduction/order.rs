//! NumPy's sort order as unsigned integer keys, and sorting by them.
//!
//! NaN comes last, +0 equals -0, and complex numbers go by real part, then imaginary part.

use multiversion::multiversion;
use num_traits::{WrappingAdd, WrappingSub};

use super::quicksort::{self, Key};
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::parallel;
use crate::value::{Array, C128, DType, Element, Kind, Number, Result, budget};
use crate::{dispatch, dispatch_bits};

const MIDDLE: u64 = 1 << 63;
/// Roughly the cheap steps that sorting takes for each element.
const SORT_WORK: usize = 8;

#[inline(always)]
fn float_key(x: f64) -> u64 {
    match x.abs().to_bits() {
        _ if x.is_nan() => MIDDLE + (0xfff << 51),
        magnitude if x < 0.0 => MIDDLE - magnitude,
        magnitude => MIDDLE + magnitude,
    }
}

/// Orders the elements of one dtype. Only complex numbers need more than the middle part.
#[inline(always)]
pub(super) fn full_key<T: Element>(item: T) -> ([bool; 2], u64, u64) {
    match item.to_number() {
        Number::Bool(x) => ([false; 2], x.into(), 0),
        Number::Int(x) => ([false; 2], x.cast_unsigned() ^ MIDDLE, 0),
        Number::UInt(x) => ([false; 2], x, 0),
        Number::Float(x) => ([false; 2], float_key(x), 0),
        Number::Complex(z) => ([z.re.is_nan(), z.im.is_nan()], float_key(z.re), float_key(z.im)),
    }
}

/// A key for each element in row-major order. Those of complex numbers are ranks in this array.
pub(super) fn keys(array: &Array) -> Result<Vec<u64>> {
    let mut keys = budget::vec_with_capacity(array.size())?;
    dispatch!(array.dtype(), T: [bool, signed, unsigned, half, float] => {
        keys.extend(array.values::<T>()?.iter().map(|&item| full_key(item).1));
    }, else {
        let mut ranked = budget::vec_with_capacity(array.size())?;
        ranked.extend(array.values::<C128>()?.iter().map(|&item| full_key(item)).zip(0_usize..));
        ranked.sort_unstable_by_key(|(key, _)| *key);
        keys.resize(array.size(), 0);
        for (rank, equals) in (0..).zip(ranked.chunk_by(|a, b| a.0 == b.0)) {
            equals.iter().for_each(|(_, position)| keys[*position] = rank);
        }
    });
    Ok(keys)
}

fn for_each_lane<T: Send>(items: &mut [T], length: usize, work: &(dyn Fn(usize, &mut [T]) + Sync)) {
    let (length, size) = (length.max(1), items.len());
    parallel::for_each_piece(items, 4096_usize.next_multiple_of(length), size * SORT_WORK, &|start, piece| {
        piece.chunks_mut(length).enumerate().for_each(|(lane, items)| work(start + lane * length, items));
    });
}

/// For each lane of `length` keys, the positions that sort it, with ties in their own order.
pub(super) fn stable_order(keys: &[u64], length: usize) -> Result<Vec<i64>> {
    let mut order = budget::zeroed_vec::<u64>(keys.len())?;
    for_each_lane(&mut order, length, &|start, order| order_lane(&keys[start..][..length], order));
    Ok(bytemuck::cast_vec(order))
}

/// Sorts each position packed under the leading bits of its key, then settles what those left open.
fn order_lane(keys: &[u64], order: &mut [u64]) {
    let position_mask = (keys.len() as u64).next_power_of_two() - 1;
    let (lowest, highest) = keys.iter().fold((u64::MAX, 0), |(low, high), &key| (low.min(key), high.max(key)));
    let shift = ((highest - lowest) | 1).leading_zeros();
    let mut dropped = 0;
    for ((packed, key), position) in order.iter_mut().zip(keys).zip(0..) {
        let spread = (key - lowest) << shift;
        dropped |= spread & position_mask;
        *packed = spread & !position_mask | position;
    }
    quicksort::sort(order);
    if dropped != 0 {
        for close in order.chunk_by_mut(|a, b| a ^ b <= position_mask).filter(|close| close.len() > 1) {
            close.sort_by_key(|packed| keys[(packed & position_mask) as usize]);
        }
    }
    order.iter_mut().for_each(|packed| *packed &= position_mask);
}

/// The elements of `array` at these row-major positions, in `shape`.
pub(super) fn gather(array: &Array, positions: &[usize], shape: &[usize]) -> Result<Array> {
    budget::admit(positions.len(), array.dtype().itemsize())?;
    dispatch_bits!(array.dtype(), T => {
        let items = array.bits::<T>()?;
        Ok(Array::from_bits(array.dtype(), shape, positions.iter().map(|&position| items[position]).collect()))
    })
}

/// A row-major copy with each lane of `length` sorted, and equal elements in their own order.
pub(super) fn stably_sorted(array: &Array, length: usize) -> Result<Array> {
    let order = stable_order(&keys(array)?, length)?;
    let positions: Vec<usize> = (0..).zip(order).map(|(at, position)| at - at % length + position as usize).collect();
    gather(array, &positions, array.shape())
}

/// A row-major copy with each lane of `length` sorted.
pub(super) fn sorted(array: &Array, length: usize) -> Result<Array> {
    match array.dtype() {
        DType::Int32 | DType::UInt32 | DType::Float32 => {
            sorted_bits::<u32>(array, length, f32::NEG_INFINITY.to_bits(), |bits| ((bits as i32) >> 31) as u32)
        }
        DType::Int64 | DType::UInt64 | DType::Float64 => {
            sorted_bits::<u64>(array, length, f64::NEG_INFINITY.to_bits(), |bits| ((bits as i64) >> 63) as u64)
        }
        dtype if dtype.is_complex() => stably_sorted(array, length),
        dtype => {
            sorted(&array.cast(if dtype.is_float() { DType::Float32 } else { DType::Int32 })?, length)?.cast(dtype)
        }
    }
}

/// Turns the elements into keys where they lie, sorts them and turns them back.
fn sorted_bits<K>(array: &Array, length: usize, lowest_float: K, spread_sign: impl Fn(K) -> K + Sync) -> Result<Array>
where
    K: Key + Sync + num_traits::PrimInt + WrappingAdd + WrappingSub,
{
    budget::admit(array.size(), size_of::<K>())?;
    let mut items = array.bits::<K>()?.into_vec();
    let (kind, sign) = (array.dtype().kind(), !(K::max_value() >> 1));
    let flip = if kind == Kind::Unsigned { K::zero() } else { sign };
    // Counting from minus infinity wraps the negative NaNs round to the end.
    let (if_negative, origin) = if kind == Kind::Float { (!K::zero(), !lowest_float) } else { (K::zero(), K::zero()) };
    for_each_lane(&mut items, length, &|_, lane| {
        let spread_sign = &spread_sign;
        change_each(lane, move |bits| (bits ^ (spread_sign(bits) & if_negative | flip)).wrapping_sub(&origin));
        quicksort::sort(lane);
        change_each(lane, move |key| {
            let ordered = key.wrapping_add(&origin);
            ordered ^ (spread_sign(!ordered) & if_negative | flip)
        });
    });
    Ok(Array::from_bits(array.dtype(), array.shape(), items))
}

#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn change_each<K: Copy, F: Fn(K) -> K>(keys: &mut [K], change: F) {
    for key in keys {
        *key = change(*key);
    }
}

/// How many elements of each sorted lane come before its NaNs.
pub(super) fn numbers_in_lanes(sorted: &Array, length: usize) -> Result<Vec<usize>> {
    budget::admit(sorted.size() / length, size_of::<usize>())?;
    Ok(dispatch!(sorted.dtype(), T: [half, float, complex] => {
        sorted.values::<T>()?.chunks(length).map(|lane| lane.partition_point(|item| !item.has_nan())).collect()
    }, else vec![length; sorted.size() / length]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nans_of_both_signs_sort_last() -> Result<()> {
        let items = Array::from_vec(&[5], vec![-f32::NAN, f32::INFINITY, f32::NAN, f32::NEG_INFINITY, -1.0]);
        let sorted = sorted(&items, 5)?.values::<f32>()?.into_vec();
        assert_eq!(sorted[..3], [f32::NEG_INFINITY, -1.0, f32::INFINITY]);
        assert_eq!(stable_order(&keys(&items)?, 5)?, [3, 4, 1, 0, 2]);
        Ok(())
    }

    #[test]
    fn keys_that_differ_only_in_their_last_bits_are_ordered() -> Result<()> {
        assert_eq!(stable_order(&[u64::MAX, 3, 2, 3, 0], 5)?, [4, 2, 1, 3, 0]);
        Ok(())
    }
}
