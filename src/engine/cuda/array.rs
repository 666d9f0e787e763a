//! Arrays in a GPU's memory, and views of them.

use std::sync::Arc;

use super::gpu::{Buffer, CudaGpu};
use crate::dispatch_bits;
use crate::value::{Array, DType, Result, row_major_strides};

/// An array on a GPU. Its elements never change, and clones and views share them.
#[derive(Clone)]
pub struct GpuArray {
    buffer: Arc<Buffer>,
    /// A host array with the same dtype, offset, shape and strides. Its own elements are never read.
    layout: Array,
}

fn row_major(shape: &[usize], dtype: DType) -> Result<Array> {
    Array::checked_size(shape)?;
    Ok(Array::zeros(&[], dtype)?.view(0, shape.into(), row_major_strides(shape)))
}

impl GpuArray {
    /// A contiguous copy of `array`.
    ///
    /// # Errors
    /// A limit error, or the driver's.
    pub fn upload(gpu: &Arc<CudaGpu>, array: &Array) -> Result<Self> {
        let buffer =
            dispatch_bits!(array.dtype(), T => Buffer::holding(gpu, bytemuck::cast_slice(&array.bits::<T>()?)))?;
        Ok(Self { buffer: Arc::new(buffer), layout: row_major(array.shape(), array.dtype())? })
    }

    /// Contiguous room for a kernel's result.
    pub(super) fn uninitialised(gpu: &Arc<CudaGpu>, shape: &[usize], dtype: DType) -> Result<Self> {
        let layout = row_major(shape, dtype)?;
        Ok(Self { buffer: Arc::new(Buffer::uninitialised(gpu, layout.size() * dtype.itemsize())?), layout })
    }

    /// A contiguous copy on the host, once the kernels queued so far have run.
    ///
    /// # Errors
    /// A limit error, or the driver's.
    pub fn download(&self) -> Result<Array> {
        let (layout, span) = (&self.layout, self.layout.span());
        let host = Array::zeros(&[span.len()], self.dtype())?;
        self.buffer.read(span.start * self.dtype().itemsize(), &mut host.memory_bytes_mut()?)?;
        if layout.is_contiguous() {
            return host.reshape(layout.shape());
        }
        host.view(layout.offset() - span.start, layout.shape().into(), layout.strides().into()).copy()
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        self.layout.dtype()
    }

    /// The length of each axis.
    pub fn shape(&self) -> &[usize] {
        self.layout.shape()
    }

    pub(super) fn layout(&self) -> &Array {
        &self.layout
    }

    pub(super) fn is_on(&self, gpu: &Arc<CudaGpu>) -> bool {
        Arc::ptr_eq(self.buffer.gpu(), gpu)
    }

    /// The same memory seen through `layout`, a view of [`GpuArray::layout`].
    pub(super) fn viewed(&self, layout: Array) -> Self {
        Self { buffer: self.buffer.clone(), layout }
    }

    /// The address of its first element, if all of them lie inside its memory.
    pub(super) fn address(&self) -> Result<u64> {
        let (span, width) = (self.layout.span(), self.dtype().itemsize());
        let lowest = self.buffer.address_of(span.start.saturating_mul(width), span.len().saturating_mul(width))?;
        Ok(if span.is_empty() { lowest } else { lowest + ((self.layout.offset() - span.start) * width) as u64 })
    }
}
