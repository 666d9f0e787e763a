//! Reading an array's elements out, casting them, and writing them into another array.

use std::borrow::Cow;
use std::ops::Deref;

use bytemuck::Pod;

use super::cast::Fill;
use super::{Array, Reader, Reading, Runs, Transfer};
use crate::dispatch_bits;
use crate::value::{DType, Element, Result, budget, parallel};

/// An array's elements in row-major order: borrowed if they lie that way already, else a copy.
pub enum Values<'a, T> {
    /// The array's own memory, which cannot be written while this lives.
    Borrowed(Reading<'a, [T]>),
    /// A copy.
    Owned(Vec<T>),
}

impl<T> Deref for Values<'_, T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        match self {
            Self::Borrowed(items) => items,
            Self::Owned(items) => items,
        }
    }
}

impl<T: Clone> Values<'_, T> {
    /// The elements as a vector of the caller's own.
    pub fn into_vec(self) -> Vec<T> {
        match self {
            Self::Borrowed(items) => items.to_vec(),
            Self::Owned(items) => items,
        }
    }
}

impl Array {
    /// The elements in row-major order, cast to `T` as `astype` would.
    ///
    /// # Errors
    /// A limit error if a copy is needed and too large. `S1` is refused.
    #[inline]
    pub fn values<T: Element>(&self) -> Result<Values<'_, T>> {
        if self.dtype() == T::DTYPE {
            return self.bits();
        }
        let collect = |fill: &Fill<T>| parallel::collect(self.size(), parallel::PIECE, fill);
        let (mut items, all_fit) = self.cast_by(T::DTYPE, collect)?;
        if !all_fit {
            self.vary_out_of_range(T::DTYPE, bytemuck::cast_slice_mut(&mut items))?;
        }
        Ok(Values::Owned(items))
    }

    /// The elements in row-major order, as any type of the dtype's width.
    ///
    /// # Errors
    /// A limit error if a copy is needed and too large.
    #[inline]
    pub fn bits<T: Pod + Send + Sync>(&self) -> Result<Values<'_, T>> {
        let size = self.size();
        if size > 0 && self.is_contiguous() {
            return Ok(Values::Borrowed(Reading::map(self.memory::<T>(), |all| &all[self.offset()..][..size])));
        }
        self.packed().map(Values::Owned)
    }

    fn packed<T: Pod + Send + Sync>(&self) -> Result<Vec<T>> {
        let size = self.size();
        if size == 0 {
            return Ok(Vec::new());
        }
        if size < parallel::MIN_SHARED_WORK && self.is_contiguous() {
            budget::admit(size, size_of::<T>())?;
            return Ok(self.memory()[self.offset()..][..size].to_vec());
        }
        if self.even_step().is_some() {
            let memory = self.memory_bytes();
            let reader = Reader::new(self, &memory);
            return parallel::collect(size, parallel::PIECE, &|start, piece| {
                reader.copy(start, bytemuck::cast_slice_mut(piece));
            });
        }
        Transfer::packing(self.shape(), self.strides()).collect(&self.memory(), self.offset())
    }

    /// The bytes of the elements in row-major order.
    ///
    /// # Errors
    /// A limit error if the copy is too large.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        dispatch_bits!(self.dtype(), T => Ok(bytemuck::cast_slice::<T, u8>(&self.bits::<T>()?).to_vec()))
    }

    /// Whether both have the same dtype, shape and elements, bit for bit.
    pub fn has_same_bits(&self, other: &Array) -> bool {
        if self.dtype() != other.dtype() || self.shape() != other.shape() {
            return false;
        }
        if self.is(other) {
            return true;
        }
        let runs = Runs::new([self, other]);
        dispatch_bits!(self.dtype(), T => runs_are_equal::<T>(&runs, &self.memory(), &other.memory()))
    }

    /// A fresh row-major copy.
    ///
    /// # Errors
    /// A limit error if it is too large.
    pub fn copy(&self) -> Result<Array> {
        if let Some(copy) = Array::short(self.dtype(), self.shape(), |bytes| self.copy_bytes(bytes)) {
            return Ok(copy);
        }
        dispatch_bits!(self.dtype(), T => Ok(Array::from_bits(self.dtype(), self.shape(), self.packed::<T>()?)))
    }

    fn copy_bytes(&self, bytes: &mut [u8]) {
        if !bytes.is_empty() {
            Reader::new(self, &self.memory_bytes()).copy(0, bytes);
        }
    }

    /// This very array if it has `dtype` already, else a cast as by [`Array::astype`].
    ///
    /// # Errors
    /// As [`Array::astype`].
    #[inline]
    pub fn cast(&self, dtype: DType) -> Result<Array> {
        if self.dtype() == dtype { Ok(self.clone()) } else { self.astype(dtype) }
    }

    /// As [`Array::cast`], borrowing this array if it will do.
    ///
    /// # Errors
    /// As [`Array::astype`].
    #[inline(always)]
    pub fn in_dtype(&self, dtype: DType) -> Result<Cow<'_, Array>> {
        Ok(if self.dtype() == dtype { Cow::Borrowed(self) } else { Cow::Owned(self.astype(dtype)?) })
    }

    /// As [`Array::cast`], for an array that is not needed any more.
    ///
    /// # Errors
    /// As [`Array::astype`].
    #[inline(always)]
    pub fn into_dtype(self, dtype: DType) -> Result<Array> {
        if self.dtype() == dtype { Ok(self) } else { self.astype(dtype) }
    }

    /// A fresh array of `dtype` whose axes lie in memory in the same order as this one's.
    ///
    /// # Errors
    /// A limit error if it is too large. A cast to or from `S1` is refused.
    pub fn astype(&self, dtype: DType) -> Result<Array> {
        match self.even_step() {
            Some(_) => self.astype_in_order(dtype, &[]),
            None => self.astype_in_order(dtype, &self.memory_order()),
        }
    }

    /// As [`Array::astype`], with `axes` lying in memory from the slowest to the fastest.
    ///
    /// # Errors
    /// As [`Array::astype`].
    pub fn astype_in_order(&self, dtype: DType, axes: &[usize]) -> Result<Array> {
        if !axes.is_sorted() {
            return Ok(self.permuted(axes).astype_in_order(dtype, &[])?.unpermuted(axes));
        }
        if dtype == self.dtype() {
            return self.copy();
        }
        let (cast, all_fit) = dispatch_bits!(dtype, T => {
            self.cast_by(dtype, |fill: &Fill<T>| Array::collect(dtype, self.shape(), parallel::PIECE, &fill))?
        });
        if !all_fit {
            self.vary_out_of_range(dtype, &mut cast.memory_bytes_mut()?[..self.size() * dtype.itemsize()])?;
        }
        Ok(cast)
    }

    /// `self[...] = source`: broadcasts and casts it, and reads all of it before writing.
    ///
    /// # Errors
    /// `ValueError` if this array is read-only or the shapes do not broadcast.
    pub fn assign(&self, source: &Array) -> Result<()> {
        self.check_writable()?;
        if source.shares_memory(self) || source.dtype() != self.dtype() {
            return self.assign(&source.astype(self.dtype())?);
        }
        if source.ndim() > 0 && !source.shape().iter().eq(self.shape()) {
            return self.assign(&source.fitted_to(self.shape())?);
        }
        if self.is_contiguous() && source.even_step().is_some() && (1..=parallel::PIECE).contains(&self.size()) {
            let (memory, width) = (source.memory_bytes(), self.dtype().itemsize());
            let target = &mut self.memory_bytes_mut()?[self.offset() * width..][..self.size() * width];
            Reader::broadcasting(source, &memory, self.shape()).copy(0, target);
        } else if self.size() > 0 {
            let from = if source.ndim() == 0 { &[0; super::shape::MAX_DIMS] } else { source.strides() };
            let transfer = Transfer::new(self.shape(), [self.strides(), from]);
            dispatch_bits!(self.dtype(), T => {
                transfer.run_shared::<T>(&mut self.memory_mut()?, self.offset(), &source.memory(), source.offset());
            });
        }
        Ok(())
    }
}

fn runs_are_equal<T: PartialEq>(runs: &Runs<2>, left: &[T], right: &[T]) -> bool {
    runs.starts().all(|[a, b]| match runs.steps {
        [1, 1] => left[a..][..runs.length] == right[b..][..runs.length],
        [a_step, b_step] => (0..runs.length as isize)
            .all(|i| left[a.wrapping_add_signed(i * a_step)] == right[b.wrapping_add_signed(i * b_step)]),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_scalar_cut_from_a_temporary_array_can_be_viewed() -> Result<()> {
        let element = Array::from_vec(&[3], vec![4_i32, 5, 6]).index_axis(0, 2);
        assert_eq!(*element.into_scalar().with_new_axis(0).values::<i32>()?, [6]);
        Ok(())
    }

    #[test]
    fn overlapping_assignment_reads_before_it_writes() -> Result<()> {
        let items = Array::from_vec(&[4], vec![0_i32, 1, 2, 3]);
        items.slice_axis(0, 1, 3, 1).assign(&items.slice_axis(0, 0, 3, 1))?;
        assert_eq!(*items.values::<i32>()?, [0, 0, 1, 2]);
        Ok(())
    }
}
