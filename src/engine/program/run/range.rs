//! Python's `range`, which is also the positions that a slice selects.

use crate::value::{Error, Result, range_length, slice_indices};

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
    pub fn of_slice(bounds: [Option<i128>; 3], length: usize) -> Result<Range> {
        slice_indices(bounds, length).map(|[start, stop, step]| Range { start, stop, step })
    }

    /// Start, stop and step.
    pub fn bounds(self) -> [i64; 3] {
        [self.start, self.stop, self.step]
    }

    pub fn len(self) -> usize {
        range_length(self.bounds())
    }

    /// The item at `position`, which may lie outside the range.
    pub fn at(self, position: i128) -> i128 {
        i128::from(self.start) + position * i128::from(self.step)
    }

    /// Each item fits 64 bits, so wrapping on the way to it does no harm.
    pub fn items(self) -> impl Iterator<Item = i64> {
        (0..self.len()).map(move |position| self.start.wrapping_add(self.step.wrapping_mul(position as i64)))
    }

    /// The items of a range that came from [`Range::of_slice`].
    pub fn positions(self) -> impl Iterator<Item = usize> {
        self.items().map(|item| item as usize)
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
