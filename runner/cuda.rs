//! Starting the CUDA backend, with the child processes that it needs.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use crate::engine::cuda::{Cuda, CudaBackend};

/// The hidden option of `tenspec doctor` that prints [`count_here`].
pub(super) const COUNT_OPTION: &str = "count-gpus";

/// The backend on this machine's GPUs. NVRTC may be among the packages of `python`.
pub(super) fn start(python: &Path, timeout: Duration) -> Result<CudaBackend, String> {
    let cuda = Cuda::open();
    let folders = if cuda.gpus().is_ok() { package_folders(python) } else { Vec::new() };
    CudaBackend::new(cuda, &folders, count_afresh, timeout)
}

/// The folders in which `python` looks for packages, without the current one. None if it does not run.
pub fn package_folders(python: &Path) -> Vec<PathBuf> {
    let listing = output_of(Command::new(python).args(["-c", "import sys; print(*sys.path, sep='\\n')"]));
    listing.unwrap_or_default().lines().map(PathBuf::from).filter(|folder| folder.is_absolute()).collect()
}

/// What `command` prints, if it succeeds.
pub(super) fn output_of(command: &mut Command) -> Result<String, String> {
    let output = command.stdin(Stdio::null()).output().map_err(|error| error.to_string())?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).trim().to_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(format!("{} {}", output.status, text(&output.stderr)))
    }
}

/// One line of JSON with the number of GPUs, or the reason why there are none.
pub(super) fn count_here() -> String {
    serde_json::json!(Cuda::open().gpus().map(<[_]>::len)).to_string()
}

fn count_afresh(env: &BTreeMap<String, String>) -> Result<Result<usize, String>, String> {
    let ask = || {
        let own = std::env::current_exe().map_err(|error| error.to_string())?;
        let output = output_of(Command::new(own).args(["doctor", &format!("--{COUNT_OPTION}")]).envs(env))?;
        serde_json::from_str(output.lines().last().unwrap_or_default()).map_err(|error| error.to_string())
    };
    ask().map_err(|why| format!("a fresh process could not count the GPUs: {why}"))
}
