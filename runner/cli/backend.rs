//! The options that choose and start a backend.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use super::{Refusal, complain};
use crate::backend::Backend;
use crate::engine::cuda::CudaBackend;
use crate::runner::process::{self, ProcessOptions};
use crate::runner::{Lockstep, cuda};
use crate::value::budget::DEFAULT_TIMEOUT;

pub(super) const REFERENCE: &str = "reference";
pub(super) const CUDA: &str = "cuda";

#[derive(clap::Args)]
pub(super) struct BackendArguments {
    /// reference, cuda, a shipped adapter such as numpy or torch, python:MODULE, or a manifest file
    #[arg(long, value_name = "B", default_value = REFERENCE)]
    pub backend: String,
    /// The interpreter for a Python backend [default: python3]
    #[arg(long, value_name = "EXE")]
    python: Option<PathBuf>,
    #[command(flatten)]
    pub limits: Limits,
}

#[derive(clap::Args, Default)]
pub(super) struct Limits {
    /// How many cases run at once [default: the number of cores]
    #[arg(long, short, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// How long one case may take [default: 10]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

pub(super) fn seconds(text: &str) -> Result<Duration, &'static str> {
    const A_YEAR: f64 = 365.0 * 86_400.0;
    let seconds = text.parse().ok().filter(|seconds| *seconds > 0.0 && *seconds <= A_YEAR);
    seconds.map(Duration::from_secs_f64).ok_or("expected a positive number of seconds, up to a year")
}

impl Limits {
    pub fn jobs(&self) -> usize {
        const MAX_JOBS: usize = 1024;
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get).min(MAX_JOBS)
    }

    pub fn timeout(&self) -> Duration {
        self.timeout.unwrap_or(DEFAULT_TIMEOUT)
    }
}

impl BackendArguments {
    /// The backend under test, or `None` if that is the reference.
    pub fn start(&self) -> Result<Option<Box<dyn Backend>>, Refusal> {
        if self.backend == REFERENCE {
            return Ok(None);
        }
        if self.backend == CUDA {
            let cuda = self.start_cuda()?;
            if let Err(why) = cuda.kernels() {
                complain("warning", format_args!("programs cannot run on the GPU: {why}"));
            }
            return Ok(Some(Box::new(Lockstep::with_timeout(cuda, self.limits.timeout()))));
        }
        let options =
            ProcessOptions { python: self.python(), jobs: self.limits.jobs(), timeout: self.limits.timeout() };
        Ok(Some(Box::new(process::start(&self.backend, &options).map_err(Refusal::new)?)))
    }

    /// The backend on this machine's GPUs. It never stands in the CPU for them.
    pub fn start_cuda(&self) -> Result<CudaBackend, Refusal> {
        cuda::start(&self.python(), self.limits.timeout())
            .map_err(|why| Refusal::new(format_args!("cannot start the cuda backend: {why}")))
    }

    fn python(&self) -> PathBuf {
        self.python.clone().unwrap_or_else(|| "python3".into())
    }

    /// The options that choose the same backend again.
    pub fn words(&self) -> Vec<String> {
        let options = [
            (self.backend != REFERENCE).then(|| ("--backend", self.backend.clone())),
            self.python.as_ref().map(|python| ("--python", python.display().to_string())),
            self.limits.timeout.map(|timeout| ("--timeout", timeout.as_secs_f64().to_string())),
        ];
        options.into_iter().flatten().flat_map(|(option, value)| [option.into(), value]).collect()
    }
}
