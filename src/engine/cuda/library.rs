//! Finding the driver library, and putting its errors into words.
//!
//! cudarc panics on a missing library or symbol, so each is looked for here before its first use.

use cudarc::driver::result::{self, DriverError};
use cudarc::driver::sys::{self, CUresult};

use crate::value::{Error, ErrorKind, Result};

/// All that devices, copies and events call.
const ESSENTIAL: &[&str] = &[
    "cuInit",
    "cuDeviceGetCount",
    "cuDeviceGet",
    "cuDeviceGetName",
    "cuDeviceGetAttribute",
    "cuDevicePrimaryCtxRetain",
    "cuDevicePrimaryCtxRelease_v2",
    "cuCtxSetCurrent",
    "cuMemGetInfo_v2",
    "cuMemAlloc_v2",
    "cuMemFree_v2",
    "cuMemcpyHtoDAsync_v2",
    "cuMemcpyDtoHAsync_v2",
    "cuStreamSynchronize",
    "cuEventCreate",
    "cuEventRecord",
    "cuEventSynchronize",
    "cuEventElapsedTime",
    "cuEventDestroy_v2",
];

/// All that kernels call besides.
pub(super) const FOR_KERNELS: &[&str] =
    &["cuModuleLoadData", "cuModuleGetFunction", "cuModuleUnload", "cuLaunchKernel"];

/// Loads and starts the driver, and counts its GPUs, of which there is at least one.
pub(super) fn start() -> Result<usize, String> {
    // SAFETY: this loads NVIDIA's driver, whose initialisers ask nothing of the caller.
    if !unsafe { sys::is_culib_present() } {
        return Err("the NVIDIA driver library (libcuda) was not found".into());
    }
    require(ESSENTIAL)?;
    match result::init().and_then(|()| result::device::get_count()) {
        Ok(count @ 1..) => Ok(count as usize),
        Ok(_) | Err(DriverError(CUresult::CUDA_ERROR_NO_DEVICE)) => Err(match std::env::var("CUDA_VISIBLE_DEVICES") {
            Ok(list) => format!("no GPU is left visible by CUDA_VISIBLE_DEVICES={list:?}"),
            Err(_) => "the NVIDIA driver finds no GPU".into(),
        }),
        Err(DriverError(CUresult::CUDA_ERROR_STUB_LIBRARY)) => {
            Err("libcuda is the CUDA toolkit's stub library, not a driver; take its folder off the library path".into())
        }
        Err(error) => Err(format!("the NVIDIA driver does not start: {}", describe(error))),
    }
}

/// Whether the library, which [`start`] has found, exports `symbol`.
pub(super) fn has(symbol: &str) -> bool {
    // SAFETY: the symbol is only looked up, never called as this type.
    unsafe { sys::culib().get::<unsafe extern "C" fn()>(symbol.as_bytes()) }.is_ok()
}

pub(super) fn require(symbols: &[&str]) -> Result<(), String> {
    let missing = symbols.iter().find(|symbol| !has(symbol));
    missing.map_or(Ok(()), |symbol| Err(format!("the NVIDIA driver library lacks {symbol}")))
}

/// The newest CUDA that the driver supports, as major and minor number.
pub(super) fn version() -> Option<(u32, u32)> {
    let mut version = 0;
    // SAFETY: the pointer is to a live integer.
    has("cuDriverGetVersion").then(|| unsafe { sys::cuDriverGetVersion(&mut version) })?.result().ok()?;
    u32::try_from(version).ok().map(|version| (version / 1000, version % 1000 / 10))
}

/// A newer driver has codes that cudarc has no name for, so this goes by the number.
fn describe(error: DriverError) -> String {
    let words = has("cuGetErrorString").then(|| error.error_string().ok()).flatten();
    format!("{} (CUDA error {})", words.map_or("failure".into(), |words| words.to_string_lossy()), error.0 as u32)
}

/// A fault of the GPU or its driver, which no case can expect.
pub(super) fn fault(message: impl Into<Box<str>>) -> Error {
    Error::new(ErrorKind::Driver, message.into())
}

/// Says what the driver was asked to do when it failed.
pub(super) fn failed_to(action: impl std::fmt::Display) -> impl FnOnce(DriverError) -> Error {
    move |error| fault(format!("cannot {action}: {}", describe(error)))
}
