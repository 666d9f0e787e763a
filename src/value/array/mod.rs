//! The n-dimensional array: shared memory seen through an offset, a shape and strides.

mod axes;
mod buffer;
mod cast;
mod convert;
mod copy;
mod header;
mod line;
mod order;
mod reader;
mod scalar;
mod shape;
mod transfer;
mod view;
mod walk;

use std::fmt;

use bytemuck::Pod;
use triomphe::Arc;

use super::{DType, Element, Error, Number, Result, budget, parallel};
use crate::{dispatch, dispatch_bits};
pub use buffer::Reading;
use buffer::{Buffer, SHORT_BYTES, Writing};
pub(crate) use cast::cast_bytes;
pub use convert::common_operands;
pub use copy::Values;
use header::{Access, Header};
pub(crate) use line::Line;
pub use order::Order;
pub use reader::{Reader, Scratch};
pub(crate) use scalar::Bits;
pub use shape::{Dims, Strides, broadcast_shapes, dims, per_axis, row_major_strides, shape_text};
pub use transfer::Transfer;
pub use view::ViewBuilder;
pub use walk::Runs;

/// An array with NumPy's aliasing: views share memory, and a clone is the very same array.
///
/// ```
/// use tenspec::value::Array;
/// let matrix = Array::from_vec(&[2, 2], vec![1_i64, 2, 3, 4]);
/// matrix.transposed().index_axis(0, 0).assign(&Array::scalar(0_i64))?;
/// assert_eq!(*matrix.values::<i64>()?, [0, 2, 0, 4]);
/// # Ok::<(), tenspec::value::Error>(())
/// ```
#[derive(Clone)]
pub struct Array(Option<Arc<Header>>);

impl Array {
    /// Takes `items` in row-major order.
    ///
    /// # Panics
    /// If their number is not the product of `shape`.
    pub fn from_vec<T: Element>(shape: &[usize], items: Vec<T>) -> Array {
        Self::from_bits(T::DTYPE, shape, items)
    }

    /// As [`Array::from_vec`], for items of any type that hold the bytes of `dtype`'s elements.
    ///
    /// # Panics
    /// If the number of bytes does not fit `shape`.
    pub fn from_bits<T: Pod + Send + Sync>(dtype: DType, shape: &[usize], items: Vec<T>) -> Array {
        let size = shape::size(shape);
        assert!(size_of_val(&items[..]) == size * dtype.itemsize(), "items must fill {shape:?}");
        let mut header = Header::row_major(dtype, shape);
        header.buffer.fill(items);
        Array::of(header)
    }

    /// A row-major array whose bytes start as zeros and are written by `fill`; `None` unless it has only a few.
    #[inline(always)]
    pub(crate) fn short(dtype: DType, shape: &[usize], fill: impl FnOnce(&mut [u8])) -> Option<Array> {
        let length = shape::size(shape).checked_mul(dtype.itemsize()).filter(|&length| length <= SHORT_BYTES)?;
        let mut header = Header::row_major(dtype, shape);
        fill(header.buffer.start_short(length));
        Some(Array::of(header))
    }

    /// A row-major array that `fill` writes as in [`parallel::collect`]. `T` must be as wide as the dtype.
    ///
    /// # Errors
    /// A limit error if the case cannot afford it.
    #[inline]
    pub fn collect<T: Pod + Send + Sync>(
        dtype: DType,
        shape: &[usize],
        piece_length: usize,
        fill: &(impl Fn(usize, &mut [T]) + Sync),
    ) -> Result<Array> {
        let whole = |bytes: &mut [u8]| {
            if !bytes.is_empty() {
                fill(0, bytemuck::cast_slice_mut(bytes));
            }
        };
        match Self::short(dtype, shape, whole) {
            Some(array) => Ok(array),
            None => Ok(Self::from_bits(dtype, shape, parallel::collect(shape::size(shape), piece_length, fill)?)),
        }
    }

    #[inline(always)]
    fn owner(&self) -> &Arc<Header> {
        self.header().owner.as_ref().unwrap_or(self.header())
    }

    #[inline(always)]
    fn buffer(&self) -> &Buffer {
        &self.owner().buffer
    }

    /// A row-major array of zeros.
    ///
    /// # Errors
    /// As [`Array::checked_size`].
    pub fn zeros(shape: &[usize], dtype: DType) -> Result<Array> {
        let size = Self::checked_size(shape)?;
        if let Some(array) = Self::short(dtype, shape, |_| ()) {
            return Ok(array);
        }
        dispatch_bits!(dtype, T => Ok(Self::from_bits(dtype, shape, budget::zeroed_vec::<T>(size)?)))
    }

    /// The number of elements in `shape`. Call it on any shape that a program chose.
    ///
    /// # Errors
    /// `ValueError` past NumPy's 64 dimensions; a limit error if no case could hold that many.
    #[inline]
    pub fn checked_size(shape: &[usize]) -> Result<usize> {
        if shape.len() > shape::MAX_DIMS {
            let found = shape.len();
            return Err(Error::value(format!("maximum supported dimension for an ndarray is 64, found {found}")));
        }
        // Zero lengths are skipped so that no loop over the other axes of an empty array is endless.
        match shape.iter().fold(1_usize, |size, &length| size.saturating_mul(length.max(1))) {
            ..=budget::MAX_BYTES => Ok(shape::size(shape)),
            _ => Err(budget::over_memory()),
        }
    }

    /// The element type.
    #[inline]
    pub fn dtype(&self) -> DType {
        self.header().dtype
    }

    /// The length of each axis.
    #[inline(always)]
    pub fn shape(&self) -> &[usize] {
        self.header().axes.lengths()
    }

    /// The number of axes.
    #[inline]
    pub fn ndim(&self) -> usize {
        self.header().axes.count()
    }

    /// The number of elements.
    #[inline]
    pub fn size(&self) -> usize {
        self.header().size
    }

    /// The distance between neighbours along each axis, in elements.
    #[inline(always)]
    pub fn strides(&self) -> &[isize] {
        self.header().axes.strides()
    }

    /// The position of the first element in [`Array::memory`].
    #[inline]
    pub fn offset(&self) -> usize {
        self.header().offset
    }

    /// Whether this is a NumPy scalar, which unlike a 0-d array cannot be changed.
    #[inline]
    pub fn is_scalar(&self) -> bool {
        self.header().access == Access::Scalar
    }

    /// Whether it can be assigned to.
    #[inline]
    pub fn is_writable(&self) -> bool {
        self.header().access == Access::Writable
    }

    /// Refuses an array that is not [writable](Array::is_writable).
    ///
    /// # Errors
    /// `ValueError` if the array is read-only.
    #[inline]
    pub fn check_writable(&self) -> Result<()> {
        self.is_writable().ok_or_else(|| Error::value("assignment destination is read-only"))
    }

    /// Python's `is`.
    #[inline]
    pub fn is(&self, other: &Array) -> bool {
        Arc::ptr_eq(self.header(), other.header())
    }

    /// Python's `id`: equal for clones of one array, for as long as one of them lives.
    pub fn id(&self) -> usize {
        Arc::as_ptr(self.header()).addr()
    }

    /// Whether anything else holds this very array, or a view of memory that it made.
    #[inline]
    pub fn has_clones(&self) -> bool {
        Arc::strong_count(self.header()) > 1
    }

    /// Equal for arrays that look into the same memory, for as long as one of them lives.
    pub fn memory_id(&self) -> usize {
        Arc::as_ptr(self.owner()).addr()
    }

    /// Whether both look into the same memory, though perhaps at different parts.
    pub fn shares_memory(&self, other: &Array) -> bool {
        self.memory_id() == other.memory_id()
    }

    /// The same view, refusing assignment.
    pub fn read_only(self) -> Array {
        self.into_array().with_access(Access::ReadOnly)
    }

    fn with_access(mut self, access: Access) -> Array {
        match self.0.as_mut().and_then(Arc::get_mut) {
            Some(header) => header.access = access,
            None => return self.with_axes(self.offset(), self.axes()).with_access(access),
        }
        self
    }

    /// All the memory behind this array, to be addressed by offset and strides.
    ///
    /// `T` must be as wide as the dtype. [`Array::values`] is simpler where a copy will do.
    #[inline(always)]
    pub fn memory<T: Pod>(&self) -> Reading<'_, [T]> {
        debug_assert_eq!(size_of::<T>(), self.dtype().itemsize());
        self.buffer().read()
    }

    /// As [`Array::memory`], as bytes.
    #[inline(always)]
    pub fn memory_bytes(&self) -> Reading<'_, [u8]> {
        self.buffer().read()
    }

    /// As [`Array::memory`], for writing. It waits for readers, so first copy any operand that
    /// [shares this memory](Array::shares_memory).
    ///
    /// # Errors
    /// `ValueError` if the array is read-only.
    #[inline(always)]
    pub fn memory_mut<T: Pod>(&self) -> Result<Writing<'_, [T]>> {
        debug_assert_eq!(size_of::<T>(), self.dtype().itemsize());
        self.check_writable()?;
        Ok(self.buffer().write())
    }

    /// As [`Array::memory_mut`], as bytes.
    ///
    /// # Errors
    /// `ValueError` if the array is read-only.
    pub fn memory_bytes_mut(&self) -> Result<Writing<'_, [u8]>> {
        self.check_writable()?;
        Ok(self.buffer().write())
    }

    /// The element at `position` in row-major order, if there is one. `S1` gives its byte.
    pub fn number_at(&self, position: usize) -> Option<Number> {
        if position >= self.size() {
            return None;
        }
        let (mut rest, mut at) = (position, self.offset());
        if self.is_contiguous() {
            at += position;
        } else {
            for (&length, &stride) in self.shape().iter().zip(self.strides()).rev() {
                at = at.wrapping_add_signed((rest % length) as isize * stride);
                rest /= length;
            }
        }
        Some(
            dispatch!(self.dtype(), T: numeric => self.memory::<T>()[at].to_number(), else self.memory::<u8>()[at].to_number()),
        )
    }
}

impl fmt::Debug for Array {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{:?}", self.dtype(), self.shape())?;
        f.debug_list().entries((0..16).map_while(|position| self.number_at(position))).finish()
    }
}
