//! Visiting the elements of several arrays together, a straight run at a time.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Array, Dims, per_axis};

/// The elements of `N` arrays of one shape, in row-major order, as evenly spaced runs.
///
/// Neighbouring axes are merged wherever every array allows it, so contiguous arrays are one run.
#[derive(Clone, Debug)]
pub struct Runs<const N: usize> {
    /// The number of elements in each run.
    pub length: usize,
    /// For each array, the distance between the elements of a run.
    pub steps: [isize; N],
    origin: [usize; N],
    /// The length and strides of the remaining axes, fastest first.
    outer: SmallVec<(usize, [isize; N]), 4>,
}

impl Runs<1> {
    /// The walk over `array` repeated to fill `shape`, whose `axes` go from the slowest to the fastest.
    #[inline]
    pub(super) fn broadcasting(
        array: &Array,
        shape: &[usize],
        axes: impl DoubleEndedIterator<Item = usize>,
    ) -> Box<Self> {
        let mut runs = Box::new(Self::single([array.offset()]));
        runs.add_axes(axes.map(|axis| (shape[axis], [array.broadcast_stride(axis, shape.len())])));
        runs
    }
}

impl<const N: usize> Runs<N> {
    /// Plans the walk. The arrays must have the same shape.
    pub fn new(arrays: [&Array; N]) -> Self {
        let (mut runs, shape) = (Self::single(arrays.map(Array::offset)), arrays[0].shape());
        runs.add_axes((0..shape.len()).map(|axis| (shape[axis], arrays.map(|array| array.strides()[axis]))));
        runs
    }

    #[inline(always)]
    fn single(origin: [usize; N]) -> Self {
        Self { length: 1, steps: [1; N], origin, outer: SmallVec::new() }
    }

    #[inline(always)]
    fn add_axes(&mut self, axes: impl DoubleEndedIterator<Item = (usize, [isize; N])>) {
        for (length, strides) in axes.rev().filter(|(length, _)| *length != 1) {
            let (inner, steps) = self.outer.last_mut().map_or((&mut self.length, self.steps), |(n, steps)| (n, *steps));
            if *inner == 1 {
                (self.length, self.steps) = (length, strides);
            } else if steps.map(|step| step * *inner as isize) == strides {
                *inner *= length;
            } else {
                self.outer.push((length, strides));
            }
        }
    }

    /// The length and the strides of each merged axis, fastest first.
    pub fn axes(&self) -> impl Iterator<Item = (usize, [isize; N])> {
        std::iter::once((self.length, self.steps)).chain(self.outer.iter().copied())
    }

    /// The number of runs; 0 for empty arrays.
    pub fn count(&self) -> usize {
        self.outer.iter().fold(self.length.min(1), |count, (length, _)| count * length)
    }

    /// Where each run starts in each array's [`Array::memory`].
    pub fn starts(&self) -> impl Iterator<Item = [usize; N]> {
        self.starts_of(0..self.count())
    }

    /// As [`Runs::starts`] for some of the runs, so that threads can share them out.
    #[inline(always)]
    pub fn starts_of(&self, runs: Range<usize>) -> impl Iterator<Item = [usize; N]> {
        let advance = |at: &mut [usize; N], strides: &[isize; N], by: isize| {
            at.iter_mut().zip(strides).for_each(|(at, stride)| *at = at.wrapping_add_signed(stride * by));
        };
        let (mut at, mut rest) = (self.origin, runs.start);
        let mut index: Dims = per_axis(self.outer.len(), |_| 0);
        for (index, (length, strides)) in index.iter_mut().zip(&self.outer) {
            if rest == 0 {
                break;
            }
            (*index, rest) = (rest % length.max(&1), rest / length.max(&1));
            advance(&mut at, strides, *index as isize);
        }
        runs.map(move |_| {
            let current = at;
            for (index, (length, strides)) in index.iter_mut().zip(&self.outer) {
                *index += 1;
                if *index < *length {
                    advance(&mut at, strides, 1);
                    break;
                }
                *index = 0;
                advance(&mut at, strides, 1 - *length as isize);
            }
            current
        })
    }
}
