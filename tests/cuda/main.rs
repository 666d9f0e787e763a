//! The real CUDA code, driven without a GPU through a test double of the driver library.
#![cfg(all(feature = "runner", target_os = "linux"))]

#[path = "../common/mod.rs"]
mod common;

mod devices;
mod kernels;
mod machine;
mod unusable;
