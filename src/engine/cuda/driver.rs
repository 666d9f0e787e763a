//! Real GPUs behind the engine's [`Driver`].

use std::path::PathBuf;
use std::sync::Arc;

use super::array::GpuArray;
use super::gpu::{CudaEvent, CudaGpu};
use super::kernels::Kernels;
use super::library;
use super::nvrtc::Nvrtc;
use crate::engine::device::{Driver, Event, Gpu, Memory};
use crate::value::{Array, Error, Result};

/// The GPUs that NVIDIA's driver shows to this process, or the reason why there are none.
///
/// ```
/// use std::sync::Arc;
/// use tenspec::engine::{cuda::Cuda, device::Devices};
///
/// let devices = Devices::new(Arc::new(Cuda::open()), 1);
/// assert_eq!(devices.gpus().is_empty(), devices.warning().is_some());
/// ```
#[derive(Clone)]
pub struct Cuda(Result<Arc<[Arc<CudaGpu>]>, String>);

impl Cuda {
    /// Loads the driver, which reads `CUDA_VISIBLE_DEVICES` once for the life of the process.
    pub fn open() -> Self {
        let open = |count: usize| {
            let gpus: Arc<[_]> = (0..count).map(|id| CudaGpu::new(id).map(Arc::new)).collect::<Result<_>>()?;
            // A GPU that is listed may still be full, or reserved for another process.
            gpus[0].enter().map(|()| gpus)
        };
        Self(library::start().and_then(|count| open(count).map_err(|error| error.into_message())))
    }

    /// A driver that has no GPU, for this reason.
    pub fn unusable(reason: String) -> Self {
        Self(Err(reason))
    }

    /// The same with all but the first `count` GPUs hidden.
    pub fn first(&self, count: usize) -> Self {
        Self(self.0.clone().map(|gpus| gpus.iter().take(count).cloned().collect()))
    }

    /// The GPUs, in the order of their ids.
    ///
    /// # Errors
    /// Why none is usable.
    pub fn gpus(&self) -> Result<&[Arc<CudaGpu>], &str> {
        self.0.as_deref().map_err(String::as_str)
    }

    /// The newest CUDA that the driver supports, as major and minor number.
    pub fn version(&self) -> Option<(u32, u32)> {
        self.0.as_ref().ok().and_then(|_| library::version())
    }

    /// The kernels for a GPU, compiled by an NVRTC that [`Nvrtc::find`] finds.
    ///
    /// # Errors
    /// Why there can be none, and what to install.
    pub fn kernels(&self, gpu: usize, package_folders: &[PathBuf]) -> Result<Kernels, String> {
        let gpu = self.gpu(gpu).map_err(|error| error.into_message())?;
        library::require(library::FOR_KERNELS)?;
        let driver_major = self.version().map_or(u32::MAX, |(major, _)| major);
        Ok(Kernels::new(gpu.clone(), Nvrtc::find(package_folders, driver_major, gpu.capability())?))
    }

    fn gpu(&self, id: usize) -> Result<&Arc<CudaGpu>> {
        self.gpus()
            .ok()
            .and_then(|gpus| gpus.get(id))
            .ok_or_else(|| Error::value(format!("Device not found: gpu:{id}")))
    }
}

impl Driver for Cuda {
    fn discover(&self) -> Result<Vec<Gpu>, String> {
        Ok(self.gpus()?.iter().map(|gpu| gpu.identity().clone()).collect())
    }

    fn upload(&self, gpu: usize, array: &Array) -> Result<Box<dyn Memory>> {
        Ok(Box::new(Resident { array: GpuArray::upload(self.gpu(gpu)?, array)?, driver: self.clone() }))
    }

    fn event(&self, gpu: usize) -> Result<Box<dyn Event>> {
        Ok(Box::new(CudaEvent::new(self.gpu(gpu)?)?))
    }
}

struct Resident {
    array: GpuArray,
    driver: Cuda,
}

impl Memory for Resident {
    fn download(&self) -> Result<Array> {
        self.array.download()
    }

    /// By way of the host, which works between any two GPUs.
    fn copy_to(&self, gpu: usize) -> Result<Box<dyn Memory>> {
        self.driver.upload(gpu, &self.download()?)
    }
}
