//! Timing a function on the host and on GPUs, with the loop and the text of CuPy's `benchmark`.
//!
//! ```
//! use tenspec::engine::{device::Devices, timer::Benchmark};
//!
//! let devices = Devices::simulated(&Default::default())?;
//! let mut ticks = (0..).map(|tick| f64::from(tick) * 1e-6);
//! let benchmark = Benchmark { n_repeat: 1, ..Benchmark::new("noop") };
//! let timings = benchmark.run_with_clock(&devices, &mut || ticks.next().unwrap(), &mut || Ok(()))?;
//! assert_eq!(timings.to_string(), "noop                :    CPU:     1.000 us");
//! # Ok::<(), tenspec::value::Error>(())
//! ```

mod arguments;
mod timings;

use std::time::Instant;

use super::device::{Devices, Event};
use crate::value::{Device, Result, Value, budget};
pub use timings::Timings;

/// How to time a function.
#[derive(Clone, Debug, PartialEq)]
pub struct Benchmark {
    /// The name to report.
    pub name: String,
    /// The most samples to take.
    pub n_repeat: usize,
    /// The number of untimed calls before the first sample.
    pub n_warmup: usize,
    /// Sampling stops once the samples, with their waits for the GPUs, total more seconds than this.
    pub max_duration: f64,
    /// The ids of the GPUs to time. `None` is the current device, if that is a GPU.
    pub gpus: Option<Vec<usize>>,
}

/// The two events of one GPU, and the times found between them.
struct GpuWatch {
    start: Box<dyn Event>,
    end: Box<dyn Event>,
    times: Vec<f64>,
}

impl Benchmark {
    /// 10,000 samples of the current device, after 10 warm-up calls and with no time limit.
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), n_repeat: 10_000, n_warmup: 10, max_duration: f64::INFINITY, gpus: None }
    }

    /// Times `function` on the real clock.
    ///
    /// # Errors
    /// As [`Benchmark::run_with_clock`].
    pub fn run(&self, devices: &Devices, function: &mut dyn FnMut() -> Result<()>) -> Result<Timings> {
        let origin = Instant::now();
        self.run_with_clock(devices, &mut || origin.elapsed().as_secs_f64(), function)
    }

    /// Times `function` on a `clock` of seconds. Each sample reads it three times: before the call,
    /// after the call, and after waiting for the GPUs.
    ///
    /// # Errors
    /// The function's or the driver's error, `ValueError` for a missing GPU, `AssertionError` if
    /// `n_repeat` is zero, or a limit error.
    pub fn run_with_clock(
        &self,
        devices: &Devices,
        clock: &mut dyn FnMut() -> f64,
        function: &mut dyn FnMut() -> Result<()>,
    ) -> Result<Timings> {
        let gpus = self.gpus.clone().unwrap_or_else(|| Vec::from_iter(current_gpu(devices)));
        let mut watches = gpus.iter().map(|&gpu| GpuWatch::new(devices, gpu)).collect::<Result<Vec<_>>>()?;
        let deadline = budget::Deadline::current();
        for _ in 0..self.n_warmup {
            deadline.check()?;
            function()?;
        }
        for watch in &mut watches {
            watch.start.record()?;
            watch.start.wait()?;
        }

        let (mut cpu_times, mut duration) = (Vec::new(), 0.0);
        for taken in 1..=self.n_repeat {
            deadline.check()?;
            // A case turns each sample into a value, and may copy it.
            budget::admit(taken.saturating_mul(gpus.len() + 1), 4 * size_of::<Value>())?;
            watches.iter_mut().try_for_each(|watch| watch.start.record())?;
            let before = clock();
            function()?;
            cpu_times.push(clock() - before);
            watches.iter_mut().try_for_each(|watch| watch.end.record())?;
            watches.iter().try_for_each(|watch| watch.end.wait())?;
            for watch in &mut watches {
                // Dividing by 1000 would round some times differently.
                watch.times.push(watch.end.ms_since(&*watch.start)? * 1e-3);
            }
            duration += clock() - before;
            if duration > self.max_duration {
                break;
            }
        }
        let rows = std::iter::once(cpu_times).chain(watches.into_iter().map(|watch| watch.times)).collect();
        Timings::new(self.name.clone(), rows, gpus)
    }
}

/// The id of the current device, if it is a GPU.
pub fn current_gpu(devices: &Devices) -> Option<usize> {
    match devices.current() {
        Device::Gpu(id) => Some(id),
        _ => None,
    }
}

impl GpuWatch {
    fn new(devices: &Devices, gpu: usize) -> Result<Self> {
        devices.check(Device::Gpu(gpu))?;
        Ok(Self { start: devices.driver().event(gpu)?, end: devices.driver().event(gpu)?, times: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::spec::Machine;
    use crate::value::ErrorKind;

    #[test]
    fn the_real_clock_sees_the_time_that_a_function_takes() {
        let devices = Devices::simulated(&Machine { gpus: 1, ..Machine::default() }).unwrap();
        let benchmark = Benchmark { n_repeat: 2, n_warmup: 0, ..Benchmark::new("nap") };
        let mut nap = || {
            std::thread::sleep(Duration::from_millis(1));
            Ok(())
        };
        let timings = benchmark.run(&devices, &mut nap).unwrap();
        let samples = [timings.cpu_times(), &timings.gpu_times()[0]].concat();
        assert!(samples.len() == 4 && samples.iter().all(|&seconds| seconds >= 1e-3), "{samples:?}");
    }

    #[test]
    fn endless_loops_meet_the_deadline() {
        let devices = Devices::simulated(&Machine::default()).unwrap();
        for (n_warmup, n_repeat) in [(usize::MAX, 1), (0, usize::MAX)] {
            let benchmark = Benchmark { n_repeat, n_warmup, ..Benchmark::new("noop") };
            let ending = budget::within(Duration::from_millis(1), || benchmark.run(&devices, &mut || Ok(())));
            assert_eq!(ending.unwrap_err().kind, ErrorKind::Limit);
        }
    }
}
