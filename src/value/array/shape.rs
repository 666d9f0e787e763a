//! Arithmetic on shapes and strides.

use itertools::Itertools;
use smallvec::{SmallVec, smallvec};

use super::Array;
use crate::value::{Error, Result};

/// A shape, or a list of axes.
pub type Dims = SmallVec<[usize; 4]>;
/// The step along each axis, in elements.
pub type Strides = SmallVec<[isize; 4]>;

pub(super) const MAX_DIMS: usize = 64;

pub(super) fn size(shape: &[usize]) -> usize {
    shape.iter().product()
}

/// The strides of a row-major array of `shape` with no gaps.
pub fn row_major_strides(shape: &[usize]) -> Strides {
    let mut strides: Strides = smallvec![0; shape.len()];
    let mut step = 1;
    for (stride, &length) in strides.iter_mut().zip(shape).rev() {
        *stride = step;
        step *= length.max(1) as isize;
    }
    strides
}

/// A shape as NumPy's messages write it: `(2,3)`, `(2,)` or `()`.
pub fn shape_text<T: std::fmt::Display>(shape: &[T]) -> String {
    format!("({}{})", shape.iter().join(","), if shape.len() == 1 { "," } else { "" })
}

/// The shape that all of `shapes` broadcast to.
///
/// # Errors
/// `ValueError` if there is none; a limit error if it is too large.
pub fn broadcast_shapes(shapes: &[&[usize]]) -> Result<Dims> {
    let ndim = shapes.iter().map(|shape| shape.len()).max().unwrap_or(0);
    let mut common: Dims = smallvec![1; ndim];
    for shape in shapes {
        for (common, &length) in common.iter_mut().rev().zip(shape.iter().rev()) {
            if *common == 1 {
                *common = length;
            } else if length != 1 && length != *common {
                let shapes = shapes.iter().map(|shape| shape_text(shape)).join(" ");
                return Err(Error::value(format!("operands could not be broadcast together with shapes {shapes}")));
            }
        }
    }
    Array::checked_size(&common)?;
    Ok(common)
}

impl Array {
    /// Whether the elements lie in row-major order with no gaps.
    pub fn is_contiguous(&self) -> bool {
        let mut step = 1;
        for (&length, &stride) in self.shape().iter().zip(self.strides()).rev() {
            if length != 1 && stride != step {
                return self.size() == 0;
            }
            step *= length as isize;
        }
        true
    }

    /// The axes from the longest stride to the shortest: NumPy's order `K`.
    pub fn memory_order(&self) -> Dims {
        let mut axes: Dims = (0..self.ndim()).collect();
        if !self.is_contiguous() {
            axes.sort_by_key(|&axis| std::cmp::Reverse(self.strides()[axis].unsigned_abs()));
        }
        axes
    }

    /// The strides that show this array's elements, in row-major order, in `shape`; if any do.
    pub(super) fn strides_for(&self, shape: &[usize]) -> Option<Strides> {
        if self.is_contiguous() {
            return Some(row_major_strides(shape));
        }
        let mut strides: Strides = smallvec![1; shape.len()];
        let mut old = self.shape().iter().zip(self.strides()).rev().filter(|(length, _)| **length != 1);
        // The evenly spaced block of elements that the new axes have not yet used up.
        let (mut left, mut step) = (1, 1);
        for (stride, &length) in strides.iter_mut().zip(shape).rev() {
            while left % length != 0 {
                let (&old_length, &old_stride) = old.next()?;
                if left == 1 {
                    step = old_stride;
                } else if old_stride != step * left as isize {
                    return None;
                }
                left *= old_length;
            }
            *stride = step;
            step *= length as isize;
            left /= length;
        }
        Some(strides)
    }
}
