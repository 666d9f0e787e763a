//! Arithmetic on shapes and strides.

use itertools::Itertools;
use smallvec::SmallVec;

use super::Array;
use crate::value::{Error, Result};

/// A shape, or a list of axes.
pub type Dims = SmallVec<usize, 4>;
/// The step along each axis, in elements.
pub type Strides = SmallVec<isize, 4>;

pub(super) const MAX_DIMS: usize = 64;

#[inline]
pub(super) fn size(shape: &[usize]) -> usize {
    shape.iter().product()
}

/// `item(axis)` for each of `ndim` axes. Unlike `collect`, it builds a short list in registers.
#[inline(always)]
pub fn per_axis<T: Default>(ndim: usize, item: impl Fn(usize) -> T) -> SmallVec<T, 4> {
    let padded = |axis| if axis < ndim { item(axis) } else { T::default() };
    match ndim {
        ..=4 => SmallVec::inline_with_length([padded(0), padded(1), padded(2), padded(3)], ndim),
        _ => SmallVec::from_vec((0..ndim).map(item).collect()),
    }
}

/// A quick copy of a shape or of strides.
#[inline(always)]
pub fn dims<T: Copy + Default>(items: &[T]) -> SmallVec<T, 4> {
    per_axis(items.len(), |axis| items[axis])
}

/// The strides of a row-major array of `shape` with no gaps.
#[inline(always)]
pub fn row_major_strides(shape: &[usize]) -> Strides {
    per_axis(shape.len(), |axis| row_major_stride(shape, axis))
}

#[inline(always)]
pub(super) fn row_major_stride(shape: &[usize], axis: usize) -> isize {
    shape[axis + 1..].iter().fold(1, |step, &length| step * length.max(1) as isize)
}

/// A shape as NumPy's messages write it: `(2,3)`, `(2,)` or `()`.
pub fn shape_text<T: std::fmt::Display>(shape: &[T]) -> String {
    format!("({}{})", shape.iter().join(","), if shape.len() == 1 { "," } else { "" })
}

/// The shape that all of `shapes` broadcast to.
///
/// # Errors
/// `ValueError` if there is none; a limit error if it is too large.
#[inline]
pub fn broadcast_shapes(shapes: &[&[usize]]) -> Result<Dims> {
    let ndim = shapes.iter().map(|shape| shape.len()).max().unwrap_or(0);
    let mut common = per_axis(ndim, |_| 1);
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
    #[inline]
    pub fn is_contiguous(&self) -> bool {
        self.header().is_contiguous
    }

    /// The distance from each element to the next in row-major order, where that is plain to see.
    #[inline(always)]
    pub fn even_step(&self) -> Option<isize> {
        if self.is_contiguous() { Some(1) } else { (self.ndim() == 1).then(|| self.strides()[0]) }
    }

    /// The stride along `axis` once this array is broadcast to `ndim` axes.
    #[inline(always)]
    pub(super) fn broadcast_stride(&self, axis: usize, ndim: usize) -> isize {
        match (axis + self.ndim()).checked_sub(ndim) {
            Some(own) if self.shape()[own] != 1 => self.strides()[own],
            _ => 0,
        }
    }

    /// The axes from the longest stride to the shortest: NumPy's order `K`.
    pub fn memory_order(&self) -> Dims {
        let mut axes = per_axis(self.ndim(), |axis| axis);
        if self.even_step().is_none() {
            axes.sort_by_key(|&axis| std::cmp::Reverse(self.strides()[axis].unsigned_abs()));
        }
        axes
    }

    /// The strides that show the elements of this array, which has gaps, in `shape`; if any do.
    pub(super) fn strides_for(&self, shape: &[usize]) -> Option<Strides> {
        let mut strides: Strides = per_axis(shape.len(), |_| 1);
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
