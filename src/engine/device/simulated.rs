//! GPUs that exist only in host memory.

use std::any::Any;
use std::time::Instant;

use super::{Driver, Event, Gpu, Memory, visible_gpus};
use crate::spec::Machine;
use crate::value::{Array, Error, Result};

/// The most devices of each kind that a simulated machine can have.
pub const MAX_DEVICES: usize = 256;

/// The driver of a simulated machine.
#[derive(Clone, Debug)]
pub struct Simulated {
    machine: Machine,
}

impl Simulated {
    /// The driver for the GPUs and the visibility variables of `machine`.
    ///
    /// # Errors
    /// A limit error past [`MAX_DEVICES`].
    pub fn new(machine: &Machine) -> Result<Self> {
        if machine.gpus.max(machine.cpus) > MAX_DEVICES {
            return Err(Error::limit(format!("a machine may have at most {MAX_DEVICES} devices of each kind")));
        }
        Ok(Self { machine: machine.clone() })
    }

    /// The UUID of the GPU installed at `position`. It starts with that number, in two hex digits.
    pub fn uuid(position: usize) -> String {
        format!("GPU-{position:02x}5a1e7c-0000-4000-8000-000000000000")
    }
}

impl Driver for Simulated {
    fn discover(&self) -> Result<Vec<Gpu>, String> {
        let Machine { gpus, env, .. } = &self.machine;
        let uuids: Vec<String> = (0..*gpus).map(Self::uuid).collect();
        let visible = visible_gpus(&uuids, env);
        if visible.is_empty() && !env.is_empty() {
            return Err(format!("no GPU is left visible by {}", itertools::join(env.keys(), " and ")));
        }
        let gpu = |position| Gpu {
            name: "simulated GPU".into(),
            uuid: Self::uuid(position),
            installed_position: Some(position),
        };
        Ok(visible.into_iter().map(gpu).collect())
    }

    fn upload(&self, _gpu: usize, array: &Array) -> Result<Box<dyn Memory>> {
        Ok(Box::new(HostMemory(array.copy()?)))
    }

    fn event(&self, gpu: usize) -> Result<Box<dyn Event>> {
        Ok(Box::new(HostEvent { gpu, recorded: None }))
    }
}

struct HostMemory(Array);

impl Memory for HostMemory {
    fn download(&self) -> Result<Array> {
        self.0.copy()
    }

    fn copy_to(&self, _gpu: usize) -> Result<Box<dyn Memory>> {
        Ok(Box::new(Self(self.0.copy()?)))
    }
}

/// A simulated GPU has no queue, so it reaches a mark at once.
struct HostEvent {
    gpu: usize,
    recorded: Option<Instant>,
}

impl Event for HostEvent {
    fn record(&mut self) -> Result<()> {
        self.recorded = Some(Instant::now());
        Ok(())
    }

    fn wait(&self) -> Result<()> {
        Ok(())
    }

    fn ms_since(&self, start: &dyn Event) -> Result<f64> {
        let start = (start as &dyn Any).downcast_ref::<Self>().filter(|start| start.gpu == self.gpu);
        match start.and_then(|start| start.recorded).zip(self.recorded) {
            Some((start, end)) => Ok(end.duration_since(start).as_secs_f64() * 1e3),
            None => Err(super::unrelated_events()),
        }
    }
}
