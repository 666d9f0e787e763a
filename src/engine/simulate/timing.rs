//! The reference's primitives for timing cases.

use std::any::Any;
use std::sync::Arc;

use crate::backend::timing::{Measured, Probe, Timer};
use crate::engine::device::{Devices, Driver, Event, Gpu, Memory};
use crate::engine::timer::{Benchmark, Timings, current_gpu};
use crate::spec::timing::{Format, Repeat};
use crate::value::{Array, Device, Result, Value};

impl Timer for Devices {
    fn repeat(&self, arguments: &Repeat, probe: &Arc<Probe>) -> Result<Measured> {
        let watched = WatchedDriver { driver: self.driver().clone(), probe: probe.clone() };
        let devices = Devices::new(Arc::new(watched), 1);
        let args = arguments.args.clone().unwrap_or(Value::Tuple(Vec::new()));
        let kwargs = arguments.kwargs.clone().unwrap_or(Value::Dict(Box::default()));
        devices.scope(arguments.current_gpu.map_or(self.current(), Device::Gpu), || {
            let benchmark = Benchmark::try_from(arguments)?;
            let timings =
                benchmark.run_with_clock(&devices, &mut || probe.now(), &mut || probe.call(&args, &kwargs))?;
            Ok(Measured {
                name: timings.name().to_owned(),
                cpu_times: timings.cpu_times().to_vec(),
                gpu_times: timings.gpu_times().to_vec(),
                text: timings.to_string(),
                current_gpu: current_gpu(&devices),
            })
        })?
    }

    fn format(&self, result: &Format) -> Result<String> {
        let timings = Timings::new(result.name.clone(), result.times.clone(), result.devices.clone())?;
        Ok(timings.to_text(result.show_gpu.unwrap_or(false)))
    }
}

/// A driver whose events report to a probe, and take their times from it where it has any.
struct WatchedDriver {
    driver: Arc<dyn Driver>,
    probe: Arc<Probe>,
}

impl Driver for WatchedDriver {
    fn discover(&self) -> Result<Vec<Gpu>, String> {
        self.driver.discover()
    }

    fn upload(&self, gpu: usize, array: &Array) -> Result<Box<dyn Memory>> {
        self.driver.upload(gpu, array)
    }

    fn event(&self, gpu: usize) -> Result<Box<dyn Event>> {
        Ok(Box::new(WatchedEvent { event: self.driver.event(gpu)?, gpu, probe: self.probe.clone() }))
    }
}

struct WatchedEvent {
    event: Box<dyn Event>,
    gpu: usize,
    probe: Arc<Probe>,
}

impl Event for WatchedEvent {
    fn record(&mut self) -> Result<()> {
        self.probe.recorded(self.gpu);
        self.event.record()
    }

    fn wait(&self) -> Result<()> {
        self.probe.waited(self.gpu);
        self.event.wait()
    }

    fn ms_since(&self, start: &dyn Event) -> Result<f64> {
        let start = (start as &dyn Any).downcast_ref::<Self>().map_or(start, |watched| &*watched.event);
        let measured = self.event.ms_since(start)?;
        Ok(self.probe.elapsed_ms(self.gpu).unwrap_or(measured))
    }
}
