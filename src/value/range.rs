//! The arithmetic of Python's ranges and slices.

use num_traits::{PrimInt, Signed};

use super::{Error, Result};

/// The number of items in `range(start, stop, step)`, whose step is not zero.
#[inline(always)]
pub fn range_length([start, stop, step]: [i64; 3]) -> usize {
    let is_ahead = if step > 0 { start < stop } else { start > stop };
    if is_ahead && step.unsigned_abs() == 1 {
        return start.abs_diff(stop) as usize;
    }
    if is_ahead { start.abs_diff(stop).div_ceil(step.unsigned_abs()) as usize } else { 0 }
}

/// The range of positions that a slice selects among `length`: Python's `slice.indices`.
///
/// # Errors
/// `ValueError` for a zero step.
pub fn slice_indices([start, stop, step]: [Option<i128>; 3], length: usize) -> Result<[i64; 3]> {
    let step = step.map(|step| step.clamp(i64::MIN.into(), i64::MAX.into()));
    let bounds = clamped_slice([start, stop, step], length as i128)?.map(i64::try_from);
    let [Ok(start), Ok(stop), Ok(step)] = bounds else {
        return Err(Error::limit("the bounds of a range have at most 64 bits"));
    };
    Ok([start, stop, step])
}

/// As [`slice_indices`], in any integers that can hold the length.
#[inline(always)]
pub(crate) fn clamped_slice<T: PrimInt + Signed>([start, stop, step]: [Option<T>; 3], length: T) -> Result<[T; 3]> {
    let step = step.unwrap_or(T::one());
    if step.is_zero() {
        return Err(Error::value("slice step cannot be zero"));
    }
    let (low, high) = if step.is_positive() { (T::zero(), length) } else { (-T::one(), length - T::one()) };
    let (first, last) = if step.is_positive() { (low, high) } else { (high, low) };
    let place = |bound: T| if bound.is_negative() { low.max(bound + length) } else { high.min(bound) };
    Ok([start.map_or(first, place), stop.map_or(last, place), step])
}
