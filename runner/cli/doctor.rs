//! `tenspec doctor`.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Arc;

use clap::Parser;

use super::{Refusal, Status, complain, print, run};
use crate::engine::cuda::{Cuda, CudaGpu, GpuArray, Kernels};
use crate::engine::device::Devices;
use crate::engine::timer::Benchmark;
use crate::runner::cuda::{self, COUNT_OPTION};
use crate::runner::report::terminal::printable;
use crate::value::{Array, DType, Device, Result};

/// The check adds up the doubles of the numbers below this, which takes several blocks of threads.
const LENGTH: i32 = 1000;
const TOTAL: i32 = LENGTH * (LENGTH - 1);

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// Insist on a GPU and NVRTC, then run the built-in suite with --backend cuda
    #[arg(long)]
    full: bool,
    /// The interpreter to report on, and among whose packages NVRTC is looked for
    #[arg(long, value_name = "EXE", default_value = "python3")]
    python: PathBuf,
    #[arg(long = COUNT_OPTION, hide = true)]
    count_gpus: bool,
}

#[derive(Parser)]
struct RunCommand {
    #[command(flatten)]
    run: run::Arguments,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    if arguments.count_gpus {
        return print(|out| writeln!(out, "{}", cuda::count_here())).map(|()| Status::AsExpected);
    }
    let cuda = Cuda::open();
    let devices = Devices::new(Arc::new(cuda.clone()), 1);
    say("tenspec", env!("CARGO_PKG_VERSION"))?;
    say("python", &python_line(&arguments.python))?;
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    say("cpu:0", &format!("{}, {threads} threads", std::env::consts::ARCH))?;
    let mut is_healthy = verdict("arithmetic", check_arithmetic(&devices, Device::Cpu(0)))?;

    let mut lack = cuda.gpus().err().map(str::to_owned);
    if let Some((major, minor)) = cuda.version() {
        say("driver", &format!("CUDA {major}.{minor}"))?;
    }
    let folders = if lack.is_none() { cuda::package_folders(&arguments.python) } else { Vec::new() };
    for (id, gpu) in cuda.gpus().unwrap_or_default().iter().enumerate() {
        say(&Device::Gpu(id).to_string(), &gpu_line(gpu))?;
        is_healthy &= verdict("copies", check_arithmetic(&devices, Device::Gpu(id)))?;
        is_healthy &= verdict("events", check_events(&devices, id))?;
        match cuda.kernels(id, &folders) {
            Ok(kernels) => {
                is_healthy &= verdict(&format!("kernels ({})", kernels.compiler()), check_kernels(gpu, &kernels))?
            }
            Err(why) => {
                say("", "kernels: not available")?;
                lack = Some(why);
            }
        }
    }
    say("default", &devices.default_device().to_string())?;

    match lack {
        Some(why) if arguments.full => return Err(Refusal::new(format_args!("cannot check everything: {why}"))),
        Some(why) => complain("warning", devices.warning().unwrap_or(&why)),
        None => {}
    }
    if arguments.full && is_healthy {
        let words = ["run", "--backend", "cuda", "--python"].map(Path::new).into_iter().chain([&*arguments.python]);
        return run::main(&RunCommand::try_parse_from(words).map_err(Refusal::new)?.run);
    }
    Ok(Status::of(is_healthy))
}

fn say(label: &str, text: &str) -> Result<(), Refusal> {
    print(|out| writeln!(out, "{label:<9}{}", printable(text)))
}

/// Prints how a check went, and says whether it passed.
fn verdict(name: &str, is_right: Result<bool>) -> Result<bool, Refusal> {
    let ending = match &is_right {
        Ok(true) => "ok".into(),
        Ok(false) => "FAILED: wrong answer".into(),
        Err(error) => format!("FAILED: {}", error.message),
    };
    say("", &format!("{name}: {ending}")).map(|()| is_right == Ok(true))
}

fn python_line(python: &Path) -> String {
    // The current folder is taken off the path, so that no file in it is run.
    let ask = |code: &str| {
        cuda::output_of(
            Command::new(python).arg("-c").arg(format!("import sys; sys.path = [p for p in sys.path if p]; {code}")),
        )
    };
    let name = python.display();
    match (ask("print(sys.version.split()[0])"), ask("import numpy; print(numpy.__version__)")) {
        (Ok(version), Ok(numpy)) => format!("{name} {version} with NumPy {numpy}"),
        (Ok(version), Err(_)) => format!("{name} {version} without NumPy, which Python backends need"),
        (Err(_), _) => format!("{name} does not run; only Python backends need it"),
    }
}

fn gpu_line(gpu: &CudaGpu) -> String {
    let in_gib = |bytes: usize| bytes as f64 / f64::from(1 << 30);
    let memory = gpu.memory().map(|(free, total)| format!("{:.1} of {:.1} GiB free", in_gib(free), in_gib(total)));
    let capability = format!("compute capability {}.{}", gpu.capability() / 10, gpu.capability() % 10);
    let parts = [gpu.identity().name.clone(), capability, memory.unwrap_or_default(), gpu.identity().uuid.clone()];
    itertools::join(parts.iter().filter(|part| !part.is_empty()), ", ")
}

fn numbers() -> Array {
    Array::from_vec(&[LENGTH as usize], (0..LENGTH).collect())
}

/// The numbers go to `device` and come back doubled.
fn check_arithmetic(devices: &Devices, device: Device) -> Result<bool> {
    let placed = devices.place(&numbers(), device)?;
    let doubled = devices.add(&placed, &placed)?.to_array()?;
    Ok(doubled.values::<i32>()?.iter().copied().eq((0..LENGTH).map(|number| 2 * number)))
}

fn check_events(devices: &Devices, gpu: usize) -> Result<bool> {
    let benchmark = Benchmark { n_repeat: 3, n_warmup: 0, gpus: Some(vec![gpu]), ..Benchmark::new("copy") };
    let timings = benchmark.run(devices, &mut || devices.place(&numbers(), Device::Gpu(gpu)).map(drop))?;
    Ok(timings.gpu_times()[0].iter().all(|seconds| seconds.is_finite() && *seconds >= 0.0))
}

fn check_kernels(gpu: &Arc<CudaGpu>, kernels: &Kernels) -> Result<bool> {
    let uploaded = GpuArray::upload(gpu, &numbers())?;
    let doubled = kernels.map("add", &uploaded, &uploaded, DType::Int32)?;
    let total = kernels.sum(&doubled, &[0], false, DType::Int32)?.download()?;
    Ok(*total.values::<i32>()? == [TOTAL])
}
