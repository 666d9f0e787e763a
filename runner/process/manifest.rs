//! A backend's description in YAML: how to start it, and its profile.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::Deserialize;

use super::connection::Launch;
use super::edits::ProfileEdits;
use super::{StartError, python};
use crate::spec;

/// One manifest file. It needs `extends`, an `adapter` or a `command`.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Manifest {
    /// A shipped adapter or `python:MODULE`.
    extends: Option<String>,
    /// A Python adapter, as `MODULE:CLASS`.
    adapter: Option<String>,
    /// A program that speaks the protocol, and its arguments.
    command: Option<Vec<String>>,
    env: BTreeMap<String, String>,
    /// What to tell someone for whom it cannot start.
    install: Option<String>,
    /// In seconds.
    start_timeout: Option<f64>,
    /// Its devices are fixed when it starts, so each `machine` needs its own workers.
    worker_per_machine: Option<bool>,
    profile: ProfileEdits,
}

/// A manifest together with the one that it extends.
#[derive(Debug)]
pub(super) struct Plan {
    pub launch: Launch,
    pub install: Option<String>,
    pub worker_per_machine: bool,
    /// To be applied in order, each with the name of its manifest.
    pub edits: Vec<(String, ProfileEdits)>,
}

impl Plan {
    /// Reads a shipped adapter's name, `python:MODULE` or the path of a manifest.
    pub fn of(backend: &str, interpreter: &Path) -> Result<Self, StartError> {
        let file = Path::new(backend.trim_start_matches("python:"));
        if file.extension().is_some_and(|extension| extension == "py") && file.is_file() {
            let module = file.file_stem().unwrap_or_default().display();
            let advice = format!("write `python:{module}`, and run in its folder or put that on PYTHONPATH");
            return Err(bad_manifest(backend, advice));
        }
        if let Some(plan) = Self::built_in(backend, interpreter, None)? {
            return Ok(plan);
        }
        let path = Path::new(backend);
        // A bare word never loads a file by chance: a manifest is code.
        if path.extension().is_none() && path.components().count() < 2 {
            return Err(StartError::Unknown { backend: backend.into() });
        }
        let unreadable = |error| bad_manifest(backend, format!("cannot be read: {error}"));
        let bytes = std::fs::read(path).map_err(unreadable)?;
        let folder = std::path::absolute(path).map_err(unreadable)?.parent().map(PathBuf::from);
        Self::read(backend, &bytes, interpreter, folder.as_deref())
    }

    fn built_in(backend: &str, interpreter: &Path, folder: Option<&Path>) -> Result<Option<Self>, StartError> {
        if let Some(module) = backend.strip_prefix("python:") {
            let mut plan = Self::new(python::launch(interpreter, "module", module, folder));
            plan.install = Some(format!(
                "{{python}} must be able to import numpy, and {module} from the current folder or PYTHONPATH"
            ));
            return Ok(Some(plan));
        }
        python::manifest(backend).map(|bytes| Self::read(backend, &bytes, interpreter, folder)).transpose()
    }

    fn new(launch: Launch) -> Self {
        Self { launch, install: None, worker_per_machine: false, edits: Vec::new() }
    }

    fn read(name: &str, bytes: &[u8], interpreter: &Path, folder: Option<&Path>) -> Result<Self, StartError> {
        let manifest: Manifest =
            spec::from_yaml(bytes).map_err(|error| bad_manifest(&format!("{name}:{}", error.line), error.message))?;
        let launch = match (&manifest.adapter, manifest.command.as_deref()) {
            (None, None) => None,
            (Some(adapter), None) => Some(python::launch(interpreter, "adapter", adapter, folder)),
            (None, Some([program, arguments @ ..])) => Some(command(program, arguments, interpreter, folder)),
            (None, Some([])) => return Err(bad_manifest(name, "`command` is empty".into())),
            (Some(_), Some(_)) => return Err(bad_manifest(name, "has both an `adapter` and a `command`".into())),
        };
        let parent = |parent: &String| {
            let shipped = || python::shipped_names().join(", ");
            let problem = || format!("cannot extend `{parent}`: expected python:MODULE or one of {}", shipped());
            Self::built_in(parent, interpreter, folder)?.ok_or_else(|| bad_manifest(name, problem()))
        };
        let mut plan = match (manifest.extends.as_ref().map(parent).transpose()?, launch) {
            (Some(plan), None) => plan,
            (None, Some(launch)) => Self::new(launch),
            (Some(plan), Some(launch)) => {
                let Launch { environment, timeout, .. } = plan.launch;
                Self { launch: Launch { environment, timeout, ..launch }, ..plan }
            }
            (None, None) => return Err(bad_manifest(name, "needs `extends`, an `adapter` or a `command`".into())),
        };
        if let Some(seconds) = manifest.start_timeout {
            plan.launch.timeout = Duration::try_from_secs_f64(seconds)
                .map_err(|error| bad_manifest(name, format!("start_timeout: {error}")))?;
        }
        plan.launch.environment.extend(manifest.env);
        plan.install = manifest.install.or(plan.install);
        plan.worker_per_machine = manifest.worker_per_machine.unwrap_or(plan.worker_per_machine);
        plan.edits.push((name.into(), manifest.profile));
        Ok(plan)
    }
}

/// A command runs in its manifest's folder, and `{python}` in it is the chosen interpreter.
fn command(program: &str, arguments: &[String], interpreter: &Path, folder: Option<&Path>) -> Launch {
    let is_path = |path: &Path| path.components().count() > 1;
    let interpreter =
        std::path::absolute(interpreter).ok().filter(|_| is_path(interpreter)).unwrap_or(interpreter.into());
    let expand = |word: &str| if word == "{python}" { interpreter.clone() } else { PathBuf::from(word) };
    let program = expand(program);
    let program = folder.filter(|_| is_path(&program)).map_or(program.clone(), |folder| folder.join(&program));
    let arguments = arguments.iter().map(|word| expand(word).into()).collect();
    Launch { folder: folder.map(PathBuf::from), ..Launch::new(program, arguments) }
}

pub(super) fn bad_manifest(manifest: &str, problem: String) -> StartError {
    StartError::Manifest { manifest: manifest.into(), problem }
}
