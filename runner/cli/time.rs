//! `tenspec eval --time`.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use super::backend::seconds;
use super::complain;
use crate::backend::Ending;
use crate::backend::operations::Operations;
use crate::engine::cuda::CudaBackend;
use crate::engine::device::Devices;
use crate::engine::program::Direct;
use crate::engine::reference::Prepared;
use crate::engine::timer::{Benchmark, Timings};
use crate::runner::lockstep::{Rules, fallbacks};
use crate::spec::Machine;
use crate::value::{Error, Result, budget};

#[derive(clap::Args)]
pub(super) struct Timing {
    /// Print how long the program takes on the CPU, or its kernels with --backend cuda
    #[arg(long)]
    pub time: bool,
    /// The most samples to take
    #[arg(long, value_name = "N", default_value = "10000", requires = "time")]
    repeat: NonZeroUsize,
    /// Stop once the samples total more than this
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds, requires = "time")]
    max_duration: Duration,
}

impl Timing {
    /// The run that checked the program was its warm-up.
    fn sample(&self, devices: &Devices, function: &mut dyn FnMut() -> Result<()>) -> Result<Timings> {
        let (n_repeat, max_duration) = (self.repeat.get(), self.max_duration.as_secs_f64());
        Benchmark { n_repeat, n_warmup: 0, max_duration, ..Benchmark::new("eval") }.run(devices, function)
    }

    /// Times a program that has been seen to return.
    pub fn on_cpu(&self, program: &Prepared, timeout: Duration) -> Result<Timings, Ending> {
        let mut run = || match budget::within(timeout, || program.observe(&program.task, &mut Direct)).ending {
            Ending::Returned(_) => Ok(()),
            _ => Err(Error::limit("the program returned once, but not every time")),
        };
        Ok(self.sample(&Devices::simulated(&Machine::default())?, &mut run)?)
    }

    /// Checks the program in lockstep, then times the kernels that it launched. Lockstep itself
    /// cannot be timed: it copies every result back and runs the reference too.
    pub fn on_gpu(&self, program: &Prepared, cuda: &CudaBackend, timeout: Duration) -> Result<Timings, Ending> {
        let kernels = cuda.kernels().map_err(|why| Ending::Unsupported(why.into()))?;
        let (observation, launches) = kernels.record(|| Rules::new(&cuda.describe(), timeout).run(cuda, &program.task));
        if !matches!(observation.ending, Ending::Returned(_) | Ending::Unsupported(_)) {
            return Err(observation.ending);
        }
        if let Some(names) = fallbacks(&observation) {
            complain("warning", format_args!("the reference stood in for {names}, which the time leaves out"));
        }
        if launches.is_empty() {
            return Err(Ending::Unsupported("the program launches no kernel, so there is nothing to time".into()));
        }
        let devices = Devices::new(Arc::new(cuda.driver().clone()), 1);
        Ok(self.sample(&devices, &mut || launches.iter().try_for_each(|launch| kernels.queue(launch)))?)
    }
}
