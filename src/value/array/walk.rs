//! Visiting the elements of several arrays together, a straight run at a time.

use std::ops::Range;

use smallvec::{SmallVec, smallvec};

use super::{Array, Dims};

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
    outer: SmallVec<[(usize, [isize; N]); 4]>,
}

impl<const N: usize> Runs<N> {
    /// Plans the walk. The arrays must have the same shape.
    pub fn new(arrays: [&Array; N]) -> Self {
        let mut axes: SmallVec<[(usize, [isize; N]); 4]> = SmallVec::new();
        for (axis, &length) in arrays[0].shape().iter().enumerate().rev().filter(|(_, length)| **length != 1) {
            let strides = arrays.map(|array| array.strides()[axis]);
            match axes.last_mut() {
                Some((inner, steps)) if steps.map(|step| step * *inner as isize) == strides => *inner *= length,
                _ => axes.push((length, strides)),
            }
        }
        let (length, steps) = if axes.is_empty() { (1, [1; N]) } else { axes.remove(0) };
        Self { length, steps, origin: arrays.map(Array::offset), outer: axes }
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
    pub fn starts_of(&self, runs: Range<usize>) -> impl Iterator<Item = [usize; N]> {
        let advance = |at: &mut [usize; N], strides: &[isize; N], by: isize| {
            at.iter_mut().zip(strides).for_each(|(at, stride)| *at = at.wrapping_add_signed(stride * by));
        };
        let (mut at, mut rest) = (self.origin, runs.start);
        let mut index: Dims = smallvec![0; self.outer.len()];
        for (index, (length, strides)) in index.iter_mut().zip(&self.outer) {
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
