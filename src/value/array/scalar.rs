//! Single elements: NumPy scalars, 0-d arrays, and the bits that they hold.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use triomphe::Arc;

use super::Array;
use super::header::{Access, Header};
use crate::dispatch_bits;
use crate::value::{DType, Element, Result};

/// One element of any dtype, followed by zeros. Unlike an [`Array`], it can stay in registers.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Bits(u64, u64);

impl Bits {
    #[inline(always)]
    pub fn of<T: Pod>(item: T) -> Bits {
        let mut words = [0; 2];
        cast_slice_mut(&mut words)[0] = item;
        Bits(words[0], words[1])
    }

    #[inline(always)]
    pub fn item<T: Pod>(self) -> T {
        cast_slice(&[self.0, self.1])[0]
    }

    #[inline(always)]
    pub fn bytes(&self) -> &[u8] {
        bytemuck::bytes_of(self)
    }
}

impl Header {
    #[inline(always)]
    fn hold(&mut self, dtype: DType, bits: Bits) {
        self.dtype = dtype;
        self.buffer.hold([bits.0, bits.1], dtype.itemsize());
    }
}

impl Array {
    /// A NumPy scalar.
    pub fn scalar<T: Element>(item: T) -> Array {
        Self::single(T::DTYPE, Bits::of(item), Access::Scalar)
    }

    #[inline(never)]
    fn scalar_of(dtype: DType, bits: Bits) -> Array {
        Self::single(dtype, bits, Access::Scalar)
    }

    #[inline(always)]
    pub(super) fn single(dtype: DType, bits: Bits, access: Access) -> Array {
        let mut header = Header::blank(dtype);
        header.access = access;
        header.hold(dtype, bits);
        Array::of(header)
    }

    /// Leaves the array [vacant](Array::VACANT), unless it is a NumPy scalar that nothing else can see.
    #[inline(always)]
    pub(crate) fn vacate_unless_lone_scalar(&mut self) {
        let header = self.header();
        if !self.is_scalar() || self.has_clones() || header.owner.is_some() || !header.buffer.is_short() {
            self.vacate();
        }
    }

    /// Turns what [`Array::vacate_unless_lone_scalar`] left into a scalar, which is quicker than making one.
    #[inline(always)]
    pub(crate) fn become_scalar(&mut self, dtype: DType, bits: Bits) {
        match self.0.as_mut().and_then(Arc::get_mut) {
            Some(header) => header.hold(dtype, bits),
            None => self.overwrite(Self::scalar_of(dtype, bits)),
        }
    }

    /// Turns a 0-d array into a NumPy scalar, as most functions do to their result.
    #[inline]
    pub fn into_scalar(self) -> Array {
        if self.ndim() > 0 || self.is_scalar() { self } else { self.zero_d_into_scalar() }
    }

    fn zero_d_into_scalar(self) -> Array {
        let is_shared = self.has_clones() || Arc::strong_count(self.owner()) > 1;
        // Views of a scalar look into a copy of it, so it must lie at the start of its memory.
        if is_shared || self.offset() > 0 { self.first_element() } else { self }.with_access(Access::Scalar)
    }

    /// Turns a NumPy scalar into a fresh 0-d array and leaves any other array as it is.
    pub fn into_array(self) -> Array {
        if self.is_scalar() { self.first_element() } else { self }
    }

    #[inline(never)]
    pub(super) fn first_element(&self) -> Array {
        self.element_at(self.offset())
    }

    /// A fresh 0-d array of the element at `position` in [`Array::memory`].
    pub fn element_at(&self, position: usize) -> Array {
        Self::single(self.dtype(), self.bits_at(position), Access::Writable)
    }

    /// The element at `position` in [`Array::memory`].
    #[inline(always)]
    pub(crate) fn item<T: Pod>(&self, position: usize) -> T {
        self.buffer().item(position)
    }

    /// As [`Array::item`], for any dtype.
    #[inline(always)]
    pub(crate) fn bits_at(&self, position: usize) -> Bits {
        dispatch_bits!(self.dtype(), T => Bits::of(self.item::<T>(position)))
    }

    /// Writes the element at `position` in [`Array::memory`].
    pub(super) fn set_bits(&self, position: usize, bits: Bits) -> Result<()> {
        dispatch_bits!(self.dtype(), T => self.memory_mut::<T>()?[position] = bits.item());
        Ok(())
    }
}
