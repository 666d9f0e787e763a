//! Python's `range`, which is also the positions that a slice selects.

use crate::value::{Error, Result};

#[derive(Clone, Copy)]
pub(super) struct Range {
    start: i64,
    stop: i64,
    step: i64,
}

impl Range {
    pub fn new(bounds: [i128; 3]) -> Result<Range> {
        match bounds.map(i64::try_from) {
            [_, _, Ok(0)] => Err(Error::value("range() arg 3 must not be zero")),
            [Ok(start), Ok(stop), Ok(step)] => Ok(Range { start, stop, step }),
            _ => Err(Error::limit("the bounds of a range have at most 64 bits")),
        }
    }

    /// The positions that a slice selects among `length`: Python's `slice.indices`.
    pub fn of_slice([start, stop, step]: [Option<i128>; 3], length: usize) -> Result<Range> {
        let (step, length) = (step.unwrap_or(1).clamp(i64::MIN.into(), i64::MAX.into()), length as i128);
        if step == 0 {
            return Err(Error::value("slice step cannot be zero"));
        }
        let (first, last) = if step > 0 { (0, length) } else { (length - 1, -1) };
        let place =
            |bound: i128| (if bound < 0 { bound + length } else { bound }).clamp(first.min(last), first.max(last));
        Range::new([start.map_or(first, place), stop.map_or(last, place), step])
    }

    /// Start, stop and step.
    pub fn bounds(self) -> [i64; 3] {
        [self.start, self.stop, self.step]
    }

    pub fn len(self) -> usize {
        let is_ahead = if self.step > 0 { self.start < self.stop } else { self.start > self.stop };
        if is_ahead { self.start.abs_diff(self.stop).div_ceil(self.step.unsigned_abs()) as usize } else { 0 }
    }

    /// The item at `position`, which may lie outside the range.
    pub fn at(self, position: i128) -> i128 {
        i128::from(self.start) + position * i128::from(self.step)
    }

    /// The items of a range that came from [`Range::of_slice`].
    pub fn positions(self) -> impl Iterator<Item = usize> {
        (0..self.len()).map(move |position| self.at(position as i128) as usize)
    }

    /// The items at `positions`, as a range.
    pub fn select(self, positions: Range) -> Result<Range> {
        let step = i128::from(self.step) * i128::from(positions.step);
        Range::new([self.at(positions.start.into()), self.at(positions.stop.into()), step])
    }

    pub fn contains(self, item: i128) -> bool {
        let (distance, step) = (item.saturating_sub(self.start.into()), i128::from(self.step));
        distance.checked_rem(step) == Some(0) && (0..self.len() as i128).contains(&(distance / step))
    }
}

impl PartialEq for Range {
    fn eq(&self, other: &Range) -> bool {
        self.len() == other.len()
            && (0..self.len().min(2) as i128).all(|position| self.at(position) == other.at(position))
    }
}
