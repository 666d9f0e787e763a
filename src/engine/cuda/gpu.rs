//! One GPU, and the memory, events and modules that belong to it.
//!
//! Everything is queued on the GPU's default stream, so it runs in the order in which it was asked
//! for, from whichever thread. The current context belongs to a thread, so every use sets it first.

use std::any::Any;
use std::ffi::CString;
use std::sync::{Arc, OnceLock};

use cudarc::driver::result::{self, stream};
use cudarc::driver::sys::{self, CUdevice_attribute as Attribute};
use itertools::Itertools;
use strum::VariantArray;

use super::library::{self, failed_to, fault};
use super::source::{Arguments, Kernel};
use crate::engine::device::{Event, Gpu, unrelated_events};
use crate::value::Result;

const THREADS_PER_BLOCK: u32 = 256;
const BLOCKS_PER_MULTIPROCESSOR: u32 = 8;

/// One of the driver's opaque pointers.
struct Handle<T>(*mut T);
// SAFETY: only the driver looks behind a handle, and its functions may be called from any thread.
unsafe impl<T> Send for Handle<T> {}
// SAFETY: as for `Send`.
unsafe impl<T> Sync for Handle<T> {}

/// A real GPU. Its context, which takes much memory, is made on first use.
pub struct CudaGpu {
    device: sys::CUdevice,
    identity: Gpu,
    capability: u32,
    multiprocessors: u32,
    context: OnceLock<Result<Handle<sys::CUctx_st>>>,
}

impl CudaGpu {
    /// The driver must have been [started](library::start).
    pub(super) fn new(id: usize) -> Result<Self> {
        let unknown = || failed_to(format!("ask about gpu:{id}"));
        let device = result::device::get(id as i32).map_err(unknown())?;
        // SAFETY: the driver has just given this device.
        let read =
            |name| unsafe { result::device::get_attribute(device, name) }.map(i32::unsigned_abs).map_err(unknown());
        let uuid = library::has("cuDeviceGetUuid").then(|| result::device::get_uuid(device).ok()).flatten();
        Ok(Self {
            device,
            identity: Gpu {
                name: result::device::get_name(device).map_err(unknown())?,
                uuid: uuid.map(|uuid| uuid_text(bytemuck::cast(uuid.bytes))).unwrap_or_default(),
                installed_position: None,
            },
            capability: 10 * read(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR)?
                + read(Attribute::CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR)?,
            multiprocessors: read(Attribute::CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT)?.max(1),
            context: OnceLock::new(),
        })
    }

    /// Its name and UUID.
    pub fn identity(&self) -> &Gpu {
        &self.identity
    }

    /// Its compute capability without the dot: 90 for 9.0.
    pub fn capability(&self) -> u32 {
        self.capability
    }

    /// The bytes of its memory that are free, and all of them.
    ///
    /// # Errors
    /// The driver's.
    pub fn memory(&self) -> Result<(usize, usize)> {
        self.enter()?;
        result::mem_get_info().map_err(failed_to("ask about memory"))
    }

    /// Makes it the current GPU of this thread.
    pub(super) fn enter(&self) -> Result<()> {
        let unusable = || failed_to(format!("use {}", self.identity.name));
        // SAFETY: the device came from the driver.
        let retain =
            || unsafe { result::primary_ctx::retain(self.device) }.map(Handle).map_err(|error| unusable()(error));
        let context = self.context.get_or_init(retain).as_ref().map_err(Clone::clone)?;
        // SAFETY: the context is retained until `self` is dropped.
        unsafe { result::ctx::set_current(context.0) }.map_err(|error| unusable()(error))
    }

    /// Waits for all that is queued. A kernel's fault first shows here.
    fn finish(&self) -> Result<()> {
        self.enter()?;
        // SAFETY: the default stream always exists.
        unsafe { stream::synchronize(stream::null()) }.map_err(failed_to("finish the queued work"))
    }
}

impl Drop for CudaGpu {
    fn drop(&mut self) {
        if let Some(Ok(_)) = self.context.get() {
            // SAFETY: it was retained once, and whatever lives in it holds this GPU and so is gone.
            _ = unsafe { result::primary_ctx::release(self.device) };
        }
    }
}

fn uuid_text(bytes: [u8; 16]) -> String {
    let hex = |group: std::ops::Range<usize>| bytes[group].iter().map(|byte| format!("{byte:02x}")).join("");
    format!("GPU-{}", [0..4, 4..6, 6..8, 8..10, 10..16].map(hex).join("-"))
}

/// Bytes in a GPU's memory. The driver refuses to allocate none, so an empty buffer has no address.
pub(super) struct Buffer {
    gpu: Arc<CudaGpu>,
    address: sys::CUdeviceptr,
    length: usize,
}

impl Buffer {
    pub fn uninitialised(gpu: &Arc<CudaGpu>, length: usize) -> Result<Self> {
        gpu.enter()?;
        let address = match length {
            0 => 0,
            // SAFETY: the host never reads the memory except through a copy into bytes.
            _ => unsafe { result::malloc_sync(length) }.map_err(failed_to(format_args!("allocate {length} bytes")))?,
        };
        Ok(Self { gpu: gpu.clone(), address, length })
    }

    pub fn holding(gpu: &Arc<CudaGpu>, bytes: &[u8]) -> Result<Self> {
        let buffer = Self::uninitialised(gpu, bytes.len())?;
        if !bytes.is_empty() {
            // SAFETY: the buffer is as long as `bytes`, which stay borrowed until the copy has finished.
            unsafe { result::memcpy_htod_async(buffer.address, bytes, stream::null()) }
                .map_err(failed_to("copy to the GPU"))?;
            gpu.finish()?;
        }
        Ok(buffer)
    }

    pub fn gpu(&self) -> &Arc<CudaGpu> {
        &self.gpu
    }

    /// The address of `length` bytes from `start`, if they lie inside.
    pub fn address_of(&self, start: usize, length: usize) -> Result<u64> {
        let is_inside = start.checked_add(length).is_some_and(|end| end <= self.length);
        is_inside.then(|| self.address + start as u64).ok_or_else(|| fault("a view reaches outside its memory"))
    }

    /// Fills `bytes` from `start`, after all that is queued.
    pub fn read(&self, start: usize, bytes: &mut [u8]) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        let source = self.address_of(start, bytes.len())?;
        self.gpu.enter()?;
        // SAFETY: the source was checked, and `bytes` stay borrowed until the copy has finished.
        unsafe { result::memcpy_dtoh_async(bytes, source, stream::null()) }.map_err(failed_to("copy from the GPU"))?;
        self.gpu.finish()
    }
}

impl Drop for Buffer {
    fn drop(&mut self) {
        if self.length > 0 && self.gpu.finish().or_else(|_| self.gpu.enter()).is_ok() {
            // SAFETY: it is freed once, and no queued work is left that could use it.
            _ = unsafe { result::free_sync(self.address) };
        }
    }
}

pub(super) struct CudaEvent {
    gpu: Arc<CudaGpu>,
    event: sys::CUevent,
    is_recorded: bool,
}

impl CudaEvent {
    pub fn new(gpu: &Arc<CudaGpu>) -> Result<Self> {
        gpu.enter()?;
        let event =
            result::event::create(sys::CUevent_flags::CU_EVENT_DEFAULT).map_err(failed_to("create an event"))?;
        Ok(Self { gpu: gpu.clone(), event, is_recorded: false })
    }
}

impl Event for CudaEvent {
    fn record(&mut self) -> Result<()> {
        self.gpu.enter()?;
        // SAFETY: the event lives, and its context is the current one.
        unsafe { result::event::record(self.event, stream::null()) }.map_err(failed_to("record an event"))?;
        self.is_recorded = true;
        Ok(())
    }

    fn wait(&self) -> Result<()> {
        self.gpu.enter()?;
        // SAFETY: the event lives.
        unsafe { result::event::synchronize(self.event) }.map_err(failed_to("wait for an event"))
    }

    fn ms_since(&self, start: &dyn Event) -> Result<f64> {
        let start = (start as &dyn Any)
            .downcast_ref::<Self>()
            .filter(|start| Arc::ptr_eq(&start.gpu, &self.gpu) && start.is_recorded && self.is_recorded)
            .ok_or_else(unrelated_events)?;
        self.gpu.enter()?;
        // SAFETY: both events live.
        unsafe { result::event::elapsed(start.event, self.event) }.map(f64::from).map_err(failed_to("time two events"))
    }
}

impl Drop for CudaEvent {
    fn drop(&mut self) {
        if self.gpu.enter().is_ok() {
            // SAFETY: it is destroyed once; the driver keeps it for as long as it is queued.
            _ = unsafe { result::event::destroy(self.event) };
        }
    }
}

/// The kernels of one dtype, loaded on a GPU.
pub(super) struct Module {
    gpu: Arc<CudaGpu>,
    module: Handle<sys::CUmod_st>,
    functions: Vec<Handle<sys::CUfunc_st>>,
}

impl Module {
    /// # Safety
    /// `image` must be NVRTC's output, and the driver must have [`library::FOR_KERNELS`].
    pub unsafe fn load(gpu: &Arc<CudaGpu>, image: &[u8]) -> Result<Self> {
        gpu.enter()?;
        // SAFETY: the caller vouches for the image.
        let module =
            unsafe { result::module::load_data(image.as_ptr().cast()) }.map_err(failed_to("load the kernels"))?;
        let mut loaded = Self { gpu: gpu.clone(), module: Handle(module), functions: Vec::new() };
        for kernel in Kernel::VARIANTS {
            let name = CString::new(kernel.to_string()).unwrap_or_default();
            // SAFETY: the module has just been loaded.
            let function = unsafe { result::module::get_function(module, name) };
            loaded.functions.push(Handle(function.map_err(failed_to(format_args!("find {kernel}")))?));
        }
        Ok(loaded)
    }

    /// Queues a kernel. The driver refuses an empty grid, so for no elements nothing is queued.
    ///
    /// # Safety
    /// All that `arguments` let `kernel` reach must lie in live buffers of this GPU.
    pub unsafe fn launch(&self, kernel: Kernel, mut arguments: Arguments) -> Result<()> {
        let enough = arguments.count.unsigned_abs().div_ceil(THREADS_PER_BLOCK.into());
        let blocks = enough.min((self.gpu.multiprocessors * BLOCKS_PER_MULTIPROCESSOR).into()) as u32;
        if blocks == 0 {
            return Ok(());
        }
        self.gpu.enter()?;
        let (function, mut parameters) = (self.functions[kernel as usize].0, [(&raw mut arguments).cast()]);
        // SAFETY: every kernel takes one `Arguments`, which the driver copies before it returns.
        unsafe {
            result::launch_kernel(
                function,
                (blocks, 1, 1),
                (THREADS_PER_BLOCK, 1, 1),
                0,
                stream::null(),
                &mut parameters,
            )
        }
        .map_err(failed_to(format_args!("launch {kernel}")))
    }
}

impl Drop for Module {
    fn drop(&mut self) {
        if self.gpu.finish().is_ok() {
            // SAFETY: it is unloaded once, and none of its kernels is still queued.
            _ = unsafe { result::module::unload(self.module.0) };
        }
    }
}
