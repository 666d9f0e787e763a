//! The engine on real GPUs, as a backend of single operations.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::operations::{self, applied};
use super::{Cuda, CudaGpu, GpuArray, Kernels};
use crate::backend::operations::{Applied, Operands, Operation, Operations, Refusal};
use crate::backend::{self, Backend, Condition, Effect, Ending, Need, Observation, Profile, Rule, Task, Work};
use crate::engine::device::Devices;
use crate::engine::reference::Reference;
use crate::spec::timing::Timing;
use crate::spec::{Kind, Machine};
use crate::value::{Array, Result, budget};

/// Asks the driver in a fresh process, with these variables set, how many GPUs it shows or why none.
/// It fails if that process gives no answer.
pub type CountAfresh = fn(&BTreeMap<String, String>) -> Result<Result<usize, String>, String>;

/// Programs run on the first GPU. The other kinds of case get as many GPUs as their machine has.
pub struct CudaBackend {
    cuda: Cuda,
    first: Arc<CudaGpu>,
    kernels: Result<Kernels, String>,
    count_afresh: CountAfresh,
    timeout: std::time::Duration,
}

impl CudaBackend {
    /// The backend on the GPUs of `cuda`, where a case may take `timeout`. Without an NVRTC, which is
    /// also looked for in `package_folders`, it runs no programs.
    ///
    /// # Errors
    /// Why no GPU is usable.
    pub fn new(
        cuda: Cuda,
        package_folders: &[PathBuf],
        count_afresh: CountAfresh,
        timeout: std::time::Duration,
    ) -> Result<Self, String> {
        let first = cuda.gpus()?.first().ok_or("every GPU is hidden")?.clone();
        Ok(Self { first, kernels: cuda.kernels(0, package_folders), cuda, count_afresh, timeout })
    }

    /// Its driver.
    pub fn driver(&self) -> &Cuda {
        &self.cuda
    }

    /// The kernels of the first GPU.
    ///
    /// # Errors
    /// Why there are none, and what to install.
    pub fn kernels(&self) -> Result<&Kernels, &str> {
        self.kernels.as_ref().map_err(String::as_str)
    }

    /// The driver reads the visibility variables only once, so another process has to try a case's.
    fn devices_of(&self, machine: &Machine) -> Result<Devices, String> {
        let visible = if machine.env.is_empty() { Ok(machine.gpus) } else { (self.count_afresh)(&machine.env)? };
        let driver = visible.map_or_else(Cuda::unusable, |count| self.cuda.first(count));
        Ok(Devices::new(Arc::new(driver), machine.cpus))
    }
}

fn skipping(name: &str, reason: &str, when: Condition) -> Rule {
    Rule { name: name.into(), reason: reason.into(), when: vec![when], effect: Effect::Skip }
}

impl Operations for CudaBackend {
    type Tensor = GpuArray;

    fn describe(&self) -> Profile {
        let needing = |need| Condition { needs: vec![need], ..Condition::default() };
        let mut rules = vec![
            skipping("nvidia-only", "NVIDIA's driver ignores AMD's variables", needing(Need::AmdEnvironment)),
            skipping(
                "real-gpus",
                "what is visible depends on the GPUs that are really installed",
                needing(Need::InstalledGpus),
            ),
            skipping(
                "programs-use-a-gpu",
                "programs run on the first GPU and never fall back to the CPU",
                Condition { kinds: vec![Kind::Fallback], ..needing(Need::Environment) },
            ),
        ];
        if let Err(reason) = self.kernels() {
            let programs = Condition { kinds: vec![Kind::Fallback], ..Condition::default() };
            rules.push(Rule { effect: Effect::Unsupported, ..skipping("no-kernels", reason, programs) });
        }
        let driver = self.cuda.version().map(|(major, minor)| format!("{major}.{minor} ")).unwrap_or_default();
        Profile {
            name: "cuda".into(),
            version: format!("{driver}on {}", self.first.identity().name),
            devices: backend::Devices { gpus: self.cuda.gpus().map_or(0, <[_]>::len), ..backend::Devices::UNLIMITED },
            rules,
            ..Reference::default().describe()
        }
    }

    /// Promotion and broadcasting happen on the GPU too.
    fn operands(&self) -> Operands {
        Operands::AsGiven
    }

    fn upload(&self, array: &Array) -> Applied<GpuArray> {
        applied(GpuArray::upload(&self.first, array))
    }

    fn apply(&self, operation: &Operation<GpuArray>) -> Applied<GpuArray> {
        operations::apply(self.kernels().map_err(|why| Refusal::Unsupported(why.into()))?, operation)
    }

    fn download(&self, tensor: &GpuArray) -> Applied<Array> {
        applied(tensor.download())
    }

    fn run_other(&self, task: &Task) -> Observation {
        let devices = match self.devices_of(&task.machine) {
            Ok(devices) => devices,
            Err(why) => return Ending::Crashed(why).into(),
        };
        let mut observation = budget::within(self.timeout, || match &task.work {
            Work::Placement(placement) => backend::placement::run(&devices, placement).into(),
            Work::Containers(conversion) => backend::containers::run(&devices, conversion),
            Work::Timing(timing) => backend::timing::run(&devices, timing).into(),
            Work::Fallback(_) => Ending::Unsupported("runs programs only in lockstep".into()).into(),
        });
        observation.warnings.extend(devices.warning().map(str::to_owned));
        let is_scripted = matches!(&task.work, Work::Timing(timing) if matches!(
            &**timing,
            Timing::Repeat { clock: Some(_), .. } | Timing::Repeat { gpu_elapsed_ms: Some(_), .. }
        ));
        observation.remarks.simulated = is_scripted || task.machine.cpus > 1;
        observation
    }
}
