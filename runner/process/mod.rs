//! Backends in child processes, which speak JSON lines on their stdin and stdout.
//!
//! ```no_run
//! use tenspec::backend::Backend;
//! use tenspec::runner::process::{ProcessOptions, start};
//! let numpy = start("numpy", &ProcessOptions::default())?;
//! println!("NumPy {}", numpy.describe().version);
//! # Ok::<(), tenspec::runner::process::StartError>(())
//! ```

mod connection;
mod edits;
mod group;
mod handle;
mod manifest;
mod message;
mod operations;
mod pool;
mod python;
mod streams;
mod transcript;

use std::path::{Path, PathBuf};
use std::time::Duration;

use itertools::Itertools;

use super::lockstep::Rules;
use crate::backend::operations::Operands;
use crate::backend::{Backend, Ending, Observation, Profile, Task, Work};
use crate::spec::Machine;
use crate::value::budget;
use connection::Fault;
pub use group::stop_all;
use manifest::{Plan, bad_manifest};
pub use message::PROTOCOL;
use message::{Encoded, Request};
use operations::Session;
use pool::Pool;
pub use python::shipped_names;
pub use transcript::{read_download, read_reply, read_welcome};

/// How workers are run.
#[derive(Clone, Debug)]
pub struct ProcessOptions {
    /// The interpreter for Python adapters.
    pub python: PathBuf,
    /// The most workers at a time.
    pub jobs: usize,
    /// How long one task may take.
    pub timeout: Duration,
}

impl Default for ProcessOptions {
    fn default() -> Self {
        Self { python: "python3".into(), jobs: 1, timeout: budget::DEFAULT_TIMEOUT }
    }
}

/// Why there is no backend.
#[derive(Clone, Debug, thiserror::Error)]
#[allow(missing_docs, reason = "each field appears in its message")]
pub enum StartError {
    /// The name means nothing.
    #[error(
        "unknown backend `{backend}`: expected reference, cuda, python:MODULE, the path of a manifest, or one of {}",
        shipped_names().join(", ")
    )]
    Unknown { backend: String },
    /// The manifest cannot be read, or is wrong.
    #[error("{manifest}: {problem}")]
    Manifest { manifest: String, problem: String },
    /// The first worker gave no welcome.
    #[error("backend `{backend}` cannot start: {cause}{}", advice.iter().map(|line| format!("\n{line}")).join(""))]
    Worker { backend: String, cause: String, advice: Vec<String> },
}

/// A pool of workers, as one backend. Dropping it ends them.
#[derive(Debug)]
pub struct ProcessBackend {
    pool: Pool,
    profile: Profile,
    timeout: Duration,
    worker_per_machine: bool,
    keeps_arguments: bool,
    takes_attachments: bool,
    /// For a worker of single operations.
    lockstep: Option<(Operands, Rules)>,
}

/// Starts `backend`, which is a shipped adapter's name, `python:MODULE` or the path of a manifest.
///
/// # Errors
/// An unknown name, a bad manifest, or a first worker that cannot start.
pub fn start(backend: &str, options: &ProcessOptions) -> Result<ProcessBackend, StartError> {
    let Plan { launch, install, worker_per_machine, edits } = Plan::of(backend, &options.python)?;
    let python = options.python.to_string_lossy();
    let mut advice = Vec::from_iter(install.map(|text| format!("to install: {}", text.replace("{python}", &python))));
    advice.extend((launch.program == options.python).then(|| "to use another Python: --python EXE".into()));
    let cannot_start = |cause, advice| StartError::Worker { backend: backend.into(), cause, advice };
    let (pool, welcome) = Pool::open(launch, options.jobs).map_err(|fault| cannot_start(fault.to_string(), advice))?;

    let name = Path::new(backend).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut profile = Profile { name, ..Profile::default() };
    welcome.profile.apply(&mut profile).map_err(|problem| cannot_start(problem, Vec::new()))?;
    for (manifest, edits) in edits {
        edits.apply(&mut profile).map_err(|problem| bad_manifest(&manifest, problem))?;
    }
    let (keeps_arguments, takes_attachments) = (welcome.keeps_arguments, welcome.takes_attachments);
    let lockstep = welcome.operands.map(|operands| (operands, Rules::new(&profile, options.timeout)));
    Ok(ProcessBackend {
        pool,
        profile,
        timeout: options.timeout,
        worker_per_machine,
        keeps_arguments,
        takes_attachments,
        lockstep,
    })
}

impl Backend for ProcessBackend {
    fn describe(&self) -> Profile {
        self.profile.clone()
    }

    fn run(&self, task: &Task) -> Observation {
        self.run_all(std::slice::from_ref(task)).remove(0)
    }

    fn run_all(&self, tasks: &[Task]) -> Vec<Observation> {
        let ordinary = Machine::default();
        let mut observations = Vec::with_capacity(tasks.len());
        let mut batches: Vec<(&Machine, Vec<usize>)> = Vec::new();
        for (position, task) in tasks.iter().enumerate() {
            let machine = if self.worker_per_machine { &task.machine } else { &ordinary };
            if let (Some(lockstep), Work::Fallback(_)) = (&self.lockstep, &task.work) {
                observations.push((position, self.in_lockstep(lockstep, task)));
            } else if !task.machine.env.is_empty() {
                let run = |request| self.run_alone(&task.machine, &request).unwrap_or_else(lost);
                observations.push((position, self.encode(task, None).map_or_else(unsent, run)));
            } else if let Some((_, batch)) = batches.iter_mut().find(|(own, _)| *own == machine) {
                batch.push(position);
            } else {
                batches.push((machine, vec![position]));
            }
        }
        for (machine, positions) in batches {
            let batch = positions.iter().map(|&position| &tasks[position]).collect_vec();
            observations.extend(positions.into_iter().zip(self.pipeline(machine, &batch)));
        }
        observations.sort_by_key(|(position, _)| *position);
        observations.into_iter().map(|(_, observation)| observation).collect()
    }
}

impl ProcessBackend {
    fn encode(&self, task: &Task, previous: Option<&Task>) -> serde_json::Result<Encoded> {
        let request = Request::run(task, previous);
        if self.takes_attachments { request.encode_attaching() } else { request.encode() }
    }

    /// Sends all requests at once. A fault costs the oldest unanswered one; a new worker gets the rest.
    fn pipeline(&self, machine: &Machine, tasks: &[&Task]) -> Vec<Observation> {
        let mut previous = None;
        let encode = |&task| {
            let request = self.encode(task, previous);
            previous = (self.keeps_arguments && request.is_ok()).then_some(task);
            request
        };
        let mut requests = tasks.iter().map(encode).collect_vec();
        let mut lease = self.pool.lease(machine);
        let mut observations = Vec::with_capacity(tasks.len());
        while observations.len() < tasks.len() {
            let unanswered = &requests[observations.len()..];
            let outcome = lease.connection().and_then(|connection| {
                connection.send(unanswered.iter().flatten());
                unanswered.iter().try_for_each(|request| {
                    let seen =
                        request.as_ref().map_or_else(|error| Ok(unsent(error)), |_| connection.observe(self.timeout));
                    seen.map(|seen| observations.push(seen))
                })
            });
            if let Err(fault) = outcome {
                lease.discard();
                observations.push(lost(fault));
                // The new worker has kept nothing.
                if let Some(task) = tasks.get(observations.len()) {
                    requests[observations.len()] = self.encode(task, None);
                }
            }
        }
        observations
    }

    /// Runs one request in a process of its own, whose start-up warnings belong to it.
    fn run_alone(&self, machine: &Machine, request: &Encoded) -> Result<Observation, Fault> {
        let lease = self.pool.lease(&Machine::default());
        let (mut connection, welcome) = lease.start(machine)?;
        connection.send([request]);
        let mut observation = connection.observe(self.timeout)?;
        observation.warnings.splice(..0, welcome.warnings);
        Ok(observation)
    }

    /// Interprets a program here, and has one worker carry out its operations.
    fn in_lockstep(&self, (operands, rules): &(Operands, Rules), task: &Task) -> Observation {
        rules.run(&Session::new(self.pool.lease(&Machine::default()), *operands, self.timeout), task)
    }
}

fn lost(fault: Fault) -> Observation {
    Ending::from(fault).into()
}

fn unsent(error: impl std::fmt::Display) -> Observation {
    Ending::Failed(format!("cannot be sent: {error}")).into()
}
