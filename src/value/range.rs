//! The arithmetic of Python's ranges and slices.

use super::{Error, Result};

/// The number of items in `range(start, stop, step)`, whose step is not zero.
#[inline]
pub fn range_length([start, stop, step]: [i64; 3]) -> usize {
    let is_ahead = if step > 0 { start < stop } else { start > stop };
    if is_ahead && step == 1 {
        return start.abs_diff(stop) as usize;
    }
    if is_ahead { start.abs_diff(stop).div_ceil(step.unsigned_abs()) as usize } else { 0 }
}

/// The range of positions that a slice selects among `length`: Python's `slice.indices`.
///
/// # Errors
/// `ValueError` for a zero step.
#[inline(always)]
pub fn slice_indices([start, stop, step]: [Option<i128>; 3], length: usize) -> Result<[i64; 3]> {
    let (step, length) = (step.unwrap_or(1).clamp(i64::MIN.into(), i64::MAX.into()), length as i128);
    if step == 0 {
        return Err(Error::value("slice step cannot be zero"));
    }
    let (first, last) = if step > 0 { (0, length) } else { (length - 1, -1) };
    let place = |bound: i128| (if bound < 0 { bound + length } else { bound }).clamp(first.min(last), first.max(last));
    let bounds = [start.map_or(first, place), stop.map_or(last, place), step].map(i64::try_from);
    let [Ok(start), Ok(stop), Ok(step)] = bounds else {
        return Err(Error::limit("the bounds of a range have at most 64 bits"));
    };
    Ok([start, stop, step])
}
