//! A test double of NVIDIA's driver library, with two devices in host memory, and of NVRTC.
//!
//! It is stricter than the real one. Work stays queued until something waits for it, fresh memory
//! holds junk, and every call that breaks a rule of the driver API is counted as a misuse.
//!
//! | Variable | Effect |
//! |---|---|
//! | `CUDA_DOUBLE_MODE` | `stub`, `no-device`, `busy`, `old-driver`, `old-gpu`, `corrupt-copies` or `faulty-kernels` |
//! | `CUDA_DOUBLE_MEMORY` | The bytes that each device has |
//! | `CUDA_DOUBLE_LOG` | A file to which each process adds a line of counts as it exits |
//! | `CUDA_DOUBLE_CACHE` | A folder for compiled kernels |
//! | `CUDA_VISIBLE_DEVICES` | A list of indices, read once |
#![allow(non_snake_case, unsafe_op_in_unsafe_fn, clippy::missing_safety_doc, reason = "it is a C library")]

mod compiler;
mod devices;
mod memory;
mod modules;
mod state;
