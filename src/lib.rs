//! A conformance harness for tensor libraries.

pub mod backend;
pub mod engine;
pub mod spec;
pub mod value;
