//! Arrays that share the memory of another.

use std::ops::Range;

use ndarray::{ArrayViewD, IxDyn, ShapeBuilder};
use triomphe::{Arc, UniqueArc};

use super::shape::{per_axis, row_major_stride};
use super::{Access, Array, Dims, Header, Strides, shape_text};
use crate::value::{DType, Element, Error, Result};

/// A view that is being put together, one axis after another.
pub struct ViewBuilder {
    header: UniqueArc<Header>,
    offset: usize,
    size: usize,
    /// The stride of the last axis longer than 1, which the later axes span exactly unless there are gaps.
    last_stride: isize,
    has_gaps: bool,
}

impl ViewBuilder {
    /// Adds an axis after the others.
    #[inline(always)]
    pub fn push(&mut self, length: usize, stride: isize) {
        self.header.axes.push(length, stride);
        if length != 1 {
            let span = stride.wrapping_mul(length.cast_signed());
            self.has_gaps |= (self.size != 1) & (std::mem::replace(&mut self.last_stride, stride) != span);
            self.size = self.size.wrapping_mul(length);
        }
    }

    /// Moves the first element by `distance` elements.
    #[inline(always)]
    pub fn skip(&mut self, distance: isize) {
        self.offset = self.offset.wrapping_add_signed(distance);
    }

    /// The number of axes so far.
    #[inline]
    pub fn ndim(&self) -> usize {
        self.header.axes.count()
    }

    /// The view. The caller has kept every element inside the memory.
    #[inline(always)]
    pub fn finish(self) -> Array {
        let ViewBuilder { mut header, offset, size, last_stride, has_gaps } = self;
        header.is_contiguous = size == 0 || (!has_gaps && last_stride == 1);
        // A slice of nothing could otherwise start past the end of the memory.
        (header.size, header.offset) = (size, if size == 0 { 0 } else { offset });
        Array::of(header)
    }
}

impl Array {
    /// Starts a view of the same memory, with no axes yet and its first element at `offset`.
    #[inline(always)]
    pub fn start_view(&self, offset: usize) -> ViewBuilder {
        let mut header = Header::blank(self.dtype());
        let (owner, access) = match self.header().access {
            Access::Scalar => (self.copied_memory(), Access::Writable),
            access => (self.owner().clone(), access),
        };
        // A blank header has no owner to drop.
        std::mem::forget(header.owner.replace(owner));
        header.access = access;
        ViewBuilder { header, offset, size: 1, last_stride: 1, has_gaps: false }
    }

    #[inline(never)]
    fn copied_memory(&self) -> Arc<Header> {
        self.first_element().owner().clone()
    }

    /// The length and the stride of each axis.
    #[inline(always)]
    pub fn axes(&self) -> impl DoubleEndedIterator<Item = (usize, isize)> {
        self.shape().iter().copied().zip(self.strides().iter().copied())
    }

    /// The positions in memory from its lowest element to its highest. One before the start wraps round.
    pub(crate) fn span(&self) -> Range<usize> {
        if self.size() == 0 {
            return 0..0;
        }
        let reaches = || self.axes().map(|(length, stride)| (length as isize - 1) * stride);
        let lowest = self.offset().wrapping_add_signed(reaches().map(|reach| reach.min(0)).sum());
        lowest..lowest.saturating_add(reaches().map(isize::unsigned_abs).sum::<usize>() + 1)
    }

    /// As [`Array::view`], from the length and the stride of each axis.
    #[inline(always)]
    pub fn with_axes(&self, offset: usize, axes: impl Iterator<Item = (usize, isize)>) -> Array {
        let mut view = self.start_view(offset);
        for (length, stride) in axes {
            view.push(length, stride);
        }
        view.finish()
    }

    /// Any view of the same memory. The caller keeps every element inside it.
    #[inline]
    pub fn view(&self, offset: usize, shape: Dims, strides: Strides) -> Array {
        self.view_as(self.dtype(), offset, shape, strides)
    }

    /// As [`Array::view`], reading the bytes as `dtype`. Offset and strides count its elements.
    pub fn view_as(&self, dtype: DType, offset: usize, shape: Dims, strides: Strides) -> Array {
        debug_assert_eq!(shape.len(), strides.len());
        let mut view = self.start_view(offset);
        view.header.dtype = dtype;
        shape.iter().zip(&strides).for_each(|(&length, &stride)| view.push(length, stride));
        view.finish()
    }

    /// The view whose axis `i` is this array's `axes[i]`. `axes` must be a permutation.
    pub fn permuted(&self, axes: &[usize]) -> Array {
        let (shape, strides) = (self.shape(), self.strides());
        self.with_axes(self.offset(), axes.iter().map(|&axis| (shape[axis], strides[axis])))
    }

    /// Undoes [`Array::permuted`].
    pub fn unpermuted(&self, axes: &[usize]) -> Array {
        let mut inverse = per_axis(axes.len(), |_| 0);
        axes.iter().enumerate().for_each(|(position, &axis)| inverse[axis] = position);
        self.permuted(&inverse)
    }

    /// The view with its axes reversed: `.T`.
    pub fn transposed(&self) -> Array {
        self.with_axes(self.offset(), self.axes().rev())
    }

    /// The view with axis `from` moved to position `to`.
    pub fn moved_axis(&self, from: usize, to: usize) -> Array {
        let mut axes: Dims = (0..self.ndim()).filter(|&axis| axis != from).collect();
        axes.insert(to, from);
        self.permuted(&axes)
    }

    /// `count` positions along `axis`, from `start` and `step` apart. All must be in range.
    pub fn slice_axis(&self, axis: usize, start: usize, count: usize, step: isize) -> Array {
        let stride = self.strides()[axis];
        let skipped = if count == 0 { 0 } else { start as isize * stride };
        let sliced = (count, if count > 1 { stride * step } else { stride });
        let axes = self.axes().enumerate().map(|(position, own)| if position == axis { sliced } else { own });
        self.with_axes(self.offset().wrapping_add_signed(skipped), axes)
    }

    /// The view with `axis` in reverse.
    pub fn flipped(&self, axis: usize) -> Array {
        let length = self.shape()[axis];
        self.slice_axis(axis, length.saturating_sub(1), length, -1)
    }

    /// The view at position `index` of `axis`, without that axis. `index` must be in range.
    pub fn index_axis(&self, axis: usize, index: usize) -> Array {
        let kept = self.axes().enumerate().filter(|(position, _)| *position != axis).map(|(_, kept)| kept);
        self.with_axes(self.offset().wrapping_add_signed(index as isize * self.strides()[axis]), kept)
    }

    /// The view with a new axis of length 1 at position `axis`.
    pub fn with_new_axis(&self, axis: usize) -> Array {
        self.with_axes(self.offset(), self.axes().take(axis).chain([(1, 0)]).chain(self.axes().skip(axis)))
    }

    /// The view that repeats this array to fill `shape`. It stays writable.
    ///
    /// # Errors
    /// `ValueError` if the shapes do not broadcast; a limit error if `shape` is too large.
    pub fn broadcast_to(&self, shape: &[usize]) -> Result<Array> {
        if self.shape().iter().eq(shape) {
            return Ok(self.clone());
        }
        let mismatch = || {
            let (from, to) = (shape_text(self.shape()), shape_text(shape));
            Error::value(format!("could not broadcast input array from shape {from} into shape {to}"))
        };
        let added = shape.len().checked_sub(self.ndim()).ok_or_else(mismatch)?;
        let mut strides = per_axis(shape.len(), |_| 0);
        for (axis, &length) in self.shape().iter().enumerate() {
            match length {
                1 => {}
                _ if length == shape[added + axis] => strides[added + axis] = self.strides()[axis],
                _ => return Err(mismatch()),
            }
        }
        Self::checked_size(shape)?;
        Ok(self.with_axes(self.offset(), shape.iter().copied().zip(strides.iter().copied())))
    }

    /// As [`Array::broadcast_to`] for a value being assigned, which may have surplus leading axes of length 1.
    ///
    /// # Errors
    /// As [`Array::broadcast_to`].
    pub fn fitted_to(&self, shape: &[usize]) -> Result<Array> {
        if self.ndim() > shape.len() && self.shape()[0] == 1 {
            return self.index_axis(0, 0).fitted_to(shape);
        }
        self.broadcast_to(shape)
    }

    /// The same elements in `shape`, or `None` where NumPy would have to copy.
    ///
    /// # Errors
    /// `ValueError` if the sizes differ.
    pub fn reshaped_view(&self, shape: &[usize]) -> Result<Option<Array>> {
        if shape.iter().try_fold(1_usize, |size, &length| size.checked_mul(length)) != Some(self.size()) {
            let (size, shape) = (self.size(), shape_text(shape));
            return Err(Error::value(format!("cannot reshape array of size {size} into shape {shape}")));
        }
        Self::checked_size(shape)?;
        if let Some(step) = self.even_step() {
            return Ok(Some(self.evenly_reshaped(shape, step)));
        }
        let strides = self.strides_for(shape);
        Ok(strides
            .as_ref()
            .map(|strides| self.with_axes(self.offset(), shape.iter().copied().zip(strides.iter().copied()))))
    }

    /// The view in `shape` of elements that lie `step` apart. It must have as many.
    #[inline(always)]
    pub(crate) fn evenly_reshaped(&self, shape: &[usize], step: isize) -> Array {
        self.with_axes(self.offset(), (0..shape.len()).map(|axis| (shape[axis], step * row_major_stride(shape, axis))))
    }

    /// The same elements in `shape`: a view where NumPy gives one, else a copy.
    ///
    /// # Errors
    /// `ValueError` if the sizes differ; a limit error if the copy is too large.
    pub fn reshape(&self, shape: &[usize]) -> Result<Array> {
        match self.reshaped_view(shape)? {
            Some(view) => Ok(view),
            None => self.copy()?.reshape(shape),
        }
    }

    /// As [`Array::reshape`], for an array that is not needed any more.
    ///
    /// # Errors
    /// As [`Array::reshape`].
    #[inline]
    pub fn into_shape(self, shape: &[usize]) -> Result<Array> {
        if self.shape().iter().eq(shape) { Ok(self) } else { self.reshape(shape) }
    }

    /// The elements along one axis, in row-major order; a view where possible.
    ///
    /// # Errors
    /// A limit error if the copy is too large.
    pub fn flat(&self) -> Result<Array> {
        self.reshape(&[self.size()])
    }

    /// Views of the real and imaginary parts of a complex array.
    pub fn complex_parts(&self) -> Option<[Array; 2]> {
        let part = |index: usize| {
            let strides = self.strides().iter().map(|stride| 2 * stride).collect();
            self.view_as(self.dtype().real_part(), 2 * self.offset() + index, super::dims(self.shape()), strides)
        };
        self.dtype().is_complex().then(|| [part(0), part(1)])
    }

    /// Shows `memory`, which is this array's [`Array::memory`], as an ndarray view.
    pub fn ndarray_view<'a, T: Element>(&self, memory: &'a [T]) -> ArrayViewD<'a, T> {
        let view = if self.size() == 0 {
            ArrayViewD::from_shape(IxDyn(self.shape()), &[])
        } else {
            // ndarray wants the slice to start at the lowest address used.
            let below =
                self.shape().iter().zip(self.strides()).map(|(&length, &stride)| (length as isize - 1) * stride.min(0));
            let lowest = self.offset().wrapping_add_signed(below.sum());
            let strides: Dims = self.strides().iter().map(|stride| stride.cast_unsigned()).collect();
            ArrayViewD::from_shape(IxDyn(self.shape()).strides(IxDyn(&strides)), &memory[lowest..])
        };
        view.expect("an array's elements lie inside its memory")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting(shape: &[usize]) -> Array {
        Array::from_vec(shape, (0..shape.iter().product::<usize>() as i64).collect())
    }

    #[test]
    fn reshape_copies_only_where_strides_cannot_express_it() -> Result<()> {
        let every_other_row = counting(&[4, 6]).slice_axis(0, 0, 2, 2);
        assert_eq!(
            every_other_row.reshaped_view(&[2, 2, 3])?.map(|view| view.strides().to_vec()),
            Some(vec![12, 3, 1])
        );
        assert!(every_other_row.reshaped_view(&[3, 4])?.is_none());
        assert_eq!(*counting(&[2, 2]).transposed().flat()?.values::<i64>()?, [0, 2, 1, 3]);
        Ok(())
    }

    #[test]
    fn ndarray_sees_reversed_axes() {
        let reversed = counting(&[2, 3]).flipped(1);
        let seen: Vec<i64> = reversed.ndarray_view(&reversed.memory::<i64>()).iter().copied().collect();
        assert_eq!(seen, [2, 1, 0, 5, 4, 3]);
    }
}
