//! The record behind an array. Most arrays are small and brief, so each thread reuses its latest records.

use triomphe::{Arc, UniqueArc};

use super::Array;
use super::axes::Axes;
use super::buffer::Buffer;
use crate::value::{DType, Spares};

thread_local! {
    /// Headers with no axes and no memory.
    static SPARE: Spares<UniqueArc<Header>> = const { Spares::new() };
}

pub(super) struct Header {
    /// For a view, the header whose buffer it looks into.
    pub owner: Option<Arc<Header>>,
    pub buffer: Buffer,
    pub dtype: DType,
    pub access: Access,
    pub is_contiguous: bool,
    pub size: usize,
    /// Offset and strides count elements, not bytes.
    pub offset: usize,
    pub axes: Axes,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Access {
    Writable,
    ReadOnly,
    /// A NumPy scalar: immutable, and no view shares its memory.
    Scalar,
}

impl Header {
    /// The header of a writable 0-d array that has no memory yet.
    #[inline(always)]
    pub fn blank(dtype: DType) -> UniqueArc<Header> {
        let mut header = SPARE.try_with(Spares::take).ok().flatten().unwrap_or_else(Self::allocate);
        (header.dtype, header.access, header.is_contiguous) = (dtype, Access::Writable, true);
        (header.size, header.offset) = (1, 0);
        header
    }

    #[inline(never)]
    fn allocate() -> UniqueArc<Header> {
        UniqueArc::new(Header {
            owner: None,
            buffer: Buffer::default(),
            dtype: DType::Bool,
            access: Access::Writable,
            is_contiguous: true,
            size: 1,
            offset: 0,
            axes: Axes::default(),
        })
    }

    /// As [`Header::blank`], for a row-major array of `shape`.
    #[inline(always)]
    pub fn row_major(dtype: DType, shape: &[usize]) -> UniqueArc<Header> {
        let mut header = Self::blank(dtype);
        for (axis, &length) in shape.iter().enumerate() {
            header.size *= length;
            header.axes.push(length, super::shape::row_major_stride(shape, axis));
        }
        header
    }

    #[inline(never)]
    fn recycle(mut header: UniqueArc<Header>) {
        match header.owner.take() {
            Some(owner) => Self::release(owner),
            None if header.buffer.is_short() => {}
            None => header.buffer.clear(),
        }
        header.axes.clear();
        // This fails only while the thread is ending.
        _ = SPARE.try_with(|spare| spare.keep(header));
    }

    #[inline(always)]
    fn release(header: Arc<Header>) {
        if let Ok(header) = Arc::try_unique(header) {
            Self::recycle(header);
        }
    }
}

impl Array {
    /// What a place holds between two arrays. It can only be overwritten or dropped.
    pub(crate) const VACANT: Array = Array(None);

    #[inline(always)]
    pub(super) fn vacate(&mut self) {
        if let Some(header) = self.0.take() {
            Header::release(header);
        }
    }

    /// An assignment that makes no call if the place is vacant.
    #[inline(always)]
    pub(crate) fn overwrite(&mut self, array: Array) {
        self.vacate();
        std::mem::forget(std::mem::replace(self, array));
    }

    #[inline(always)]
    pub(super) fn of(header: UniqueArc<Header>) -> Array {
        Array(Some(header.shareable()))
    }

    #[inline(always)]
    pub(super) fn header(&self) -> &Arc<Header> {
        self.0.as_ref().expect("an array keeps its header until it is dropped")
    }
}

impl Drop for Array {
    #[inline]
    fn drop(&mut self) {
        self.vacate();
    }
}
