//! The seam between the engine and GPUs, whether simulated or real.

use std::any::Any;

use crate::value::{Array, Error, ErrorClass, Result};

/// Finds GPUs and gives memory and events on them. A GPU's id is its position in [`Driver::discover`].
pub trait Driver: Send + Sync {
    /// The visible GPUs. An empty list is a machine that is meant to have none.
    ///
    /// # Errors
    /// The reason why GPUs were expected and none is usable.
    fn discover(&self) -> Result<Vec<Gpu>, String>;

    /// Copies an array into the memory of a GPU.
    ///
    /// # Errors
    /// The driver's, such as running out of memory.
    fn upload(&self, gpu: usize, array: &Array) -> Result<Box<dyn Memory>>;

    /// A new event on a GPU.
    ///
    /// # Errors
    /// The driver's.
    fn event(&self, gpu: usize) -> Result<Box<dyn Event>>;
}

/// A visible GPU.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gpu {
    /// The name of its model.
    pub name: String,
    /// Its UUID, as `CUDA_VISIBLE_DEVICES` takes it.
    pub uuid: String,
    /// Its position among the installed GPUs, hidden ones included, if the driver can tell.
    pub installed_position: Option<usize>,
}

/// The elements of one array on a GPU. Dropping it frees them.
pub trait Memory: Any + Send + Sync {
    /// Copies them to the host, and waits until they have arrived.
    ///
    /// # Errors
    /// The driver's.
    fn download(&self) -> Result<Array>;

    /// Copies them to another GPU.
    ///
    /// # Errors
    /// The driver's.
    fn copy_to(&self, gpu: usize) -> Result<Box<dyn Memory>>;
}

/// A mark in a GPU's queue of work. A driver finds its own type again through [`Any`].
pub trait Event: Any {
    /// Places the mark after all the work queued so far.
    ///
    /// # Errors
    /// The driver's.
    fn record(&mut self) -> Result<()>;

    /// Waits until the GPU has reached the mark.
    ///
    /// # Errors
    /// The driver's.
    fn wait(&self) -> Result<()>;

    /// The milliseconds from `start` to this mark.
    ///
    /// # Errors
    /// `RuntimeError` unless both are recorded events of one GPU.
    fn ms_since(&self, start: &dyn Event) -> Result<f64>;
}

/// The error of [`Event::ms_since`].
pub(crate) fn unrelated_events() -> Error {
    Error::raised(ErrorClass::RuntimeError, "both events must have been recorded on one GPU")
}
