//! Real NVIDIA GPUs. The driver and NVRTC are loaded at run time, so no toolkit is needed to build.
#![allow(unsafe_code, reason = "the driver and NVRTC are C libraries")]

mod array;
mod backend;
mod driver;
mod gpu;
mod kernels;
mod library;
mod nvrtc;
mod operations;
mod source;

pub use array::GpuArray;
pub use backend::{CountAfresh, CudaBackend};
pub use driver::Cuda;
pub use gpu::CudaGpu;
pub use kernels::{Kernels, Launch};
pub use nvrtc::{Nvrtc, Target};
pub use source::{Kernel, source};
