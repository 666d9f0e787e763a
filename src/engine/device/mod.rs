//! Devices, the scopes that choose among them, and tensors on them.
//!
//! ```
//! use tenspec::engine::device::Devices;
//! use tenspec::spec::Machine;
//! use tenspec::value::Device;
//!
//! let devices = Devices::simulated(&Machine { gpus: 1, ..Machine::default() })?;
//! let inside = devices.scope(devices.find("CPU:0")?, || devices.current())?;
//! assert_eq!((inside, devices.current()), (Device::Cpu(0), Device::Gpu(0)));
//! # Ok::<(), tenspec::value::Error>(())
//! ```

mod driver;
mod simulated;
mod tensor;
mod visibility;

use std::collections::HashMap;
use std::sync::Arc;
use std::thread::{self, ThreadId};

use parking_lot::Mutex;

use crate::spec::Machine;
use crate::value::{Device, Error, Result};
pub(crate) use driver::unrelated_events;
pub use driver::{Driver, Event, Gpu, Memory};
pub use simulated::{MAX_DEVICES, Simulated};
pub use tensor::{DeviceTensor, common_device};
pub use visibility::visible_gpus;

/// The devices of one machine, with each thread's current one.
pub struct Devices {
    driver: Arc<dyn Driver>,
    cpus: usize,
    gpus: Vec<Gpu>,
    warning: Option<String>,
    /// The innermost scope of each thread that is in one.
    scopes: Mutex<HashMap<ThreadId, Device>>,
}

impl Devices {
    /// The GPUs of `driver` and `cpus` host devices, of which there is always at least one.
    ///
    /// Where no GPU is usable the CPU takes over, and [`Devices::warning`] says why.
    pub fn new(driver: Arc<dyn Driver>, cpus: usize) -> Self {
        let (gpus, warning) = match driver.discover() {
            Ok(gpus) => (gpus, None),
            Err(reason) => (Vec::new(), Some(format!("{reason}. CPU device will be used by default."))),
        };
        Self { driver, cpus: cpus.max(1), gpus, warning, scopes: Mutex::default() }
    }

    /// The devices of a simulated machine.
    ///
    /// # Errors
    /// As [`Simulated::new`].
    pub fn simulated(machine: &Machine) -> Result<Self> {
        Ok(Self::new(Arc::new(Simulated::new(machine)?), machine.cpus))
    }

    /// The driver behind the GPUs.
    pub fn driver(&self) -> &Arc<dyn Driver> {
        &self.driver
    }

    /// The visible GPUs, in the order of their ids.
    pub fn gpus(&self) -> &[Gpu] {
        &self.gpus
    }

    /// The one warning to give if GPUs were expected and the CPU took over.
    pub fn warning(&self) -> Option<&str> {
        self.warning.as_deref()
    }

    /// The device outside all scopes: the first GPU, or else the first CPU.
    pub fn default_device(&self) -> Device {
        if self.gpus.is_empty() { Device::Cpu(0) } else { Device::Gpu(0) }
    }

    /// The device of this thread's innermost scope, if it is in one.
    pub fn scoped_device(&self) -> Option<Device> {
        self.scopes.lock().get(&thread::current().id()).copied()
    }

    /// The device on which this thread makes tensors.
    pub fn current(&self) -> Device {
        self.scoped_device().unwrap_or(self.default_device())
    }

    /// The device called `name`.
    ///
    /// # Errors
    /// `ValueError` for a malformed name, or as [`Devices::check`].
    pub fn find(&self, name: &str) -> Result<Device> {
        self.check(name.parse()?)
    }

    /// Gives `device` back if the machine has it.
    ///
    /// # Errors
    /// `ValueError` if it does not.
    pub fn check(&self, device: Device) -> Result<Device> {
        let (index, count, kind) = match device {
            Device::Cpu(index) => (index, self.cpus, "CPU"),
            Device::Gpu(index) => (index, self.gpus.len(), "GPU"),
            Device::Meta => return Ok(device),
        };
        if index >= count {
            return Err(Error::value(format!("Device not found: {device} (visible {kind}s: {count})")));
        }
        Ok(device)
    }

    /// Runs `body` with `device` current on this thread. The device before it comes back however
    /// `body` ends, even in a panic.
    ///
    /// # Errors
    /// As [`Devices::check`], without running `body`.
    pub fn scope<T>(&self, device: Device, body: impl FnOnce() -> T) -> Result<T> {
        struct Restore<'a>(&'a Devices, Option<Device>);
        impl Drop for Restore<'_> {
            fn drop(&mut self) {
                self.0.set_scope(self.1);
            }
        }
        let _outer = Restore(self, self.set_scope(Some(self.check(device)?)));
        Ok(body())
    }

    fn set_scope(&self, device: Option<Device>) -> Option<Device> {
        let (mut scopes, thread) = (self.scopes.lock(), thread::current().id());
        match device {
            Some(device) => scopes.insert(thread, device),
            None => scopes.remove(&thread),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

    use super::*;
    use crate::value::{Array, DType, ErrorKind};

    fn with_gpus(gpus: usize) -> Devices {
        Devices::simulated(&Machine { gpus, ..Machine::default() }).unwrap()
    }

    #[test]
    fn a_panic_leaves_the_scope() {
        let devices = with_gpus(1);
        let inner = AssertUnwindSafe(|| devices.scope(Device::Meta, || resume_unwind(Box::new(()))));
        let after = devices.scope(Device::Cpu(0), || (catch_unwind(inner).is_err(), devices.current()));
        assert_eq!(after, Ok((true, Device::Cpu(0))));
        assert_eq!(devices.scoped_device(), None);
    }

    #[test]
    fn each_machine_has_its_own_scopes() {
        let (first, second) = (with_gpus(1), with_gpus(1));
        assert_eq!(first.scope(Device::Meta, || second.current()), Ok(Device::Gpu(0)));
    }

    #[test]
    fn values_survive_a_round_trip_and_share_no_memory() {
        let devices = with_gpus(2);
        let source = Array::from_vec(&[2, 2], vec![1_i64, 2, 3, 4]).transposed();
        let first = devices.place(&source, Device::Gpu(0)).unwrap();
        source.assign(&Array::scalar(0_i64)).unwrap();
        let back = devices.move_to(&devices.move_to(&first, Device::Gpu(1)).unwrap(), Device::Cpu(0)).unwrap();
        assert_eq!(*back.to_array().unwrap().values::<i64>().unwrap(), [1, 3, 2, 4]);
    }

    #[test]
    fn a_huge_meta_tensor_is_free_until_it_is_converted() {
        let devices = with_gpus(0);
        let huge = devices.zeros(&[1 << 40], DType::Float32, Device::Meta).unwrap();
        assert_eq!(devices.convert(&huge).unwrap_err().kind, ErrorKind::Limit);
    }

    #[test]
    fn elapsed_time_needs_recorded_events_of_one_gpu() {
        let devices = with_gpus(2);
        let [mut start, mut end, mut other] = [0, 0, 1].map(|gpu| devices.driver().event(gpu).unwrap());
        assert!(end.ms_since(&*start).is_err());
        [&mut start, &mut end, &mut other].into_iter().try_for_each(|event| event.record()).unwrap();
        assert!(end.ms_since(&*start).unwrap() >= 0.0);
        assert!(other.ms_since(&*start).is_err());
    }
}
