//! A conformance harness for tensor libraries.

pub mod backend;
pub mod engine;
pub mod judge;
#[cfg(feature = "runner")]
#[path = "../runner/mod.rs"]
pub mod runner;
pub mod spec;
pub mod value;
