//! A scratch project whose library path holds the doubles.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use crate::common::{Project, Ran};

/// The names under which each library is looked for. All are taken, so that no real one is found.
const DRIVER: [&str; 2] = ["libcuda.so", "libcuda.so.1"];
const NVRTC: [&str; 3] = ["libnvrtc.so.12", "libnvrtc.so.13", "libnvrtc.so"];

/// The folder of `double.so`, which is built once for each version of its source.
static BUILT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cuda/double");
    let mut hasher = DefaultHasher::new();
    let files = itertools::sorted(fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path()));
    files.for_each(|file| fs::read(file).ok().hash(&mut hasher));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cuda-double-{:x}", hasher.finish()));
    if !folder.join("double.so").exists() {
        fs::create_dir_all(&folder).unwrap();
        let scratch = tempfile::tempdir_in(&folder).unwrap();
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.args(["--edition=2024", "--crate-type=cdylib", "-Cstrip=debuginfo", "-Dwarnings", "-o"]);
        assert!(rustc.arg(scratch.path().join("double.so")).arg(source.join("lib.rs")).status().unwrap().success());
        fs::rename(scratch.path().join("double.so"), folder.join("double.so")).unwrap();
    }
    folder
});

pub struct Machine {
    pub project: Project,
    variables: Vec<(&'static str, &'static str)>,
}

impl Machine {
    /// No library there can be loaded.
    pub fn without_driver() -> Self {
        let project = Project::with(&[("log", "")]);
        DRIVER.iter().chain(&NVRTC).for_each(|name| project.write(&format!("lib/{name}"), ""));
        Self { project, variables: Vec::new() }
    }

    /// Two GPUs and no NVRTC.
    pub fn with_driver() -> Self {
        Self::without_driver().installing(DRIVER[0])
    }

    /// Two GPUs and the stand-in for NVRTC, which needs g++ once it compiles.
    pub fn with_compiler() -> Self {
        Self::with_driver().installing(NVRTC[0])
    }

    fn installing(self, name: &str) -> Self {
        fs::copy(BUILT.join("double.so"), self.project.path("lib").join(name)).unwrap();
        self
    }

    /// Misspells `symbol` in the driver library.
    pub fn lacking(self, symbol: &str) -> Self {
        let (path, name) = (self.project.path("lib").join(DRIVER[0]), format!("{symbol}\0"));
        let mut bytes = fs::read(&path).unwrap();
        let first = bytes.windows(name.len()).position(|window| window == name.as_bytes()).unwrap();
        bytes[first] = b'_';
        fs::write(path, bytes).unwrap();
        self
    }

    pub fn set(mut self, variable: &'static str, value: &'static str) -> Self {
        self.variables.push((variable, value));
        self
    }

    pub fn in_mode(self, mode: &'static str) -> Self {
        self.set("CUDA_DOUBLE_MODE", mode)
    }

    /// The command for a line of words, with a Python that has no packages because it is not there.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tenspec"));
        command.args(shlex::split(line).unwrap()).args(["--python", "./no-python"]).env_remove("CUDA_VISIBLE_DEVICES");
        command.env("LD_LIBRARY_PATH", self.project.path("lib")).env("CUDA_DOUBLE_LOG", self.project.path("log"));
        command.env("CUDA_DOUBLE_CACHE", &*BUILT).envs(self.variables.iter().copied());
        command
    }

    /// Runs a command, which must not panic or misuse the driver.
    #[track_caller]
    pub fn tenspec(&self, line: &str) -> Ran {
        let ran = self.project.run(&mut self.command(line));
        ran.never_says("panic");
        assert_eq!(self.count("misuses"), 0, "{}", ran.text);
        ran
    }

    /// The total of one of the driver's counts, over all processes so far.
    pub fn count(&self, name: &str) -> usize {
        let log = self.project.read("log");
        log.split_whitespace()
            .filter_map(|entry| entry.strip_prefix(name)?.strip_prefix('=')?.parse::<usize>().ok())
            .sum()
    }

    /// The cases of `report.json`, by id.
    pub fn cases(&self) -> BTreeMap<String, serde_json::Value> {
        let report = self.project.json("report.json");
        report["cases"]
            .as_array()
            .unwrap()
            .iter()
            .map(|case| (case["id"].as_str().unwrap().into(), case.clone()))
            .collect()
    }
}
