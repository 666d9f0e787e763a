//! A conformance harness for tensor libraries.
//!
//! | To | See |
//! |---|---|
//! | validate a Rust library | [`backend::operations`] and `runner::Harness` |
//! | compute as NumPy does | [`engine::ops`], [`engine::program`] and [`value::Array`] |
//! | use device scopes, container moves or the timer | [`engine::device`], [`engine::containers`] and [`engine::timer`] |
//! | read spec files | [`spec::load`] |
//!
//! Imports point one way: `runner` → [`judge`], [`engine`] → [`backend`] → [`spec`] → [`value`].

pub mod backend;
pub mod engine;
pub mod judge;
#[cfg(feature = "runner")]
#[path = "../runner/mod.rs"]
pub mod runner;
pub mod spec;
pub mod value;

#[cfg(all(doctest, feature = "runner"))]
#[doc = include_str!("../docs/single-operations.md")]
struct TheManualsExampleCompiles;
