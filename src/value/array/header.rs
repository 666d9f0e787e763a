//! The record behind an array. Most arrays are small and brief, so each thread reuses its latest records.

use std::cell::RefCell;

use triomphe::{Arc, UniqueArc};

use super::buffer::Buffer;
use super::{Array, Dims, Strides};
use crate::value::DType;

const MAX_SPARE: usize = 32;

thread_local! {
    /// Headers with no axes and no memory.
    static SPARE: RefCell<Vec<UniqueArc<Header>>> = const { RefCell::new(Vec::new()) };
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
    pub shape: Dims,
    pub strides: Strides,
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
        let mut header = SPARE.try_with(|spare| spare.borrow_mut().pop()).ok().flatten().unwrap_or_else(Self::allocate);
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
            shape: Dims::new(),
            strides: Strides::new(),
        })
    }

    /// As [`Header::blank`], for a row-major array of `shape`.
    #[inline(always)]
    pub fn row_major(dtype: DType, shape: &[usize]) -> UniqueArc<Header> {
        let mut header = Self::blank(dtype);
        for (axis, &length) in shape.iter().enumerate() {
            header.size *= length;
            header.shape.push(length);
            header.strides.push(super::shape::row_major_stride(shape, axis));
        }
        header
    }

    fn release(header: Arc<Header>) {
        let Ok(mut header) = Arc::try_unique(header) else { return };
        match header.owner.take() {
            Some(owner) => Self::release(owner),
            None => header.buffer.clear(),
        }
        (header.shape, header.strides) = (Dims::new(), Strides::new());
        // This fails only while the thread is ending.
        _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < MAX_SPARE {
                spare.push(header);
            }
        });
    }
}

impl Array {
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
        if let Some(header) = self.0.take() {
            Header::release(header);
        }
    }
}
