//! Process backends: the protocol against a mock in `sh`, and the worker against real Python.
#![cfg(all(unix, feature = "runner"))]

mod corners;
mod manifests;
mod operations;
mod protocol;
mod python;

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;
use tenspec::backend::{Argument, Ending, Layout, Observation, ProgramTask, Task, Work};
use tenspec::runner::process::{self, ProcessBackend, ProcessOptions, StartError};
use tenspec::spec::Machine;
use tenspec::value::Value;

/// Long enough for a busy machine, wherever no timeout is expected.
const PATIENT: Duration = Duration::from_secs(60);

fn options() -> ProcessOptions {
    ProcessOptions { timeout: PATIENT, ..ProcessOptions::default() }
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}

fn start_in(folder: &Path, options: &ProcessOptions) -> Result<ProcessBackend, StartError> {
    process::start(folder.join("backend.yaml").to_str().unwrap(), options)
}

fn program(source: &str) -> Task {
    program_with(source, &[], Vec::new())
}

fn program_with(source: &str, names: &[&str], arguments: Vec<Argument>) -> Task {
    let names = names.iter().map(|name| name.to_string()).collect();
    Task { machine: Machine::default(), work: Work::Fallback(ProgramTask { source: source.into(), arguments, names }) }
}

fn x(value: impl Into<Value>, layout: Layout) -> Vec<Argument> {
    vec![Argument { name: "x".into(), value: value.into(), layout }]
}

/// The ending in one line, or several if it has a long message.
fn told(observation: &Observation) -> String {
    match &observation.ending {
        Ending::Returned(value) => value.to_string(),
        Ending::Raised(error) => format!("raised: {error}"),
        Ending::Unsupported(what) => format!("unsupported: {what}"),
        Ending::Failed(message) => format!("failed: {message}"),
        Ending::Crashed(message) => format!("crashed: {message}"),
        Ending::TimedOut(message) => format!("timed out: {message}"),
    }
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert!(text.contains(part), "{part:?} is not in:\n{text}"));
}

/// The first block of `language` on a page of the manual.
fn example<'a>(page: &'a str, language: &str) -> &'a str {
    page.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}
