//! The one result model, from which every report is written.

mod cause;
pub mod comparison;
mod html;
mod junit;
mod merge;
mod reproducer;
pub mod terminal;

use std::collections::BTreeMap;
use std::time::Duration;
use std::{fmt, io};

use serde::{Deserialize, Serialize};

pub use cause::{Finding, findings};
pub use merge::merged;

use super::examine::{Outcome, Verdict};
use super::suite::{Entry, Selection, Suite};
use crate::backend::{Layout, Profile, Remarks};
use crate::judge::Fault;
use crate::spec::{Body, Kind};
use crate::value::DType;

/// The version of the JSON report's format.
pub const FORMAT_VERSION: u32 = 1;

/// One run of a suite on a backend. Serialised, it is the JSON report.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Report {
    /// [`FORMAT_VERSION`].
    pub version: u32,
    /// The version of tenspec that ran.
    pub tenspec: String,
    /// What was tested.
    pub backend: BackendInfo,
    /// A fingerprint of the spec files, by which shards are known to belong together.
    pub suite: String,
    /// Which cases were chosen.
    pub selection: Selection,
    /// How many that is. There are fewer results if the run was interrupted.
    pub selected: usize,
    /// How long it took.
    pub seconds: f64,
    /// The patterns of the known-failures file that matched no case that ran.
    pub stale: Vec<String>,
    /// The patterns that matched no case in this shard. They are stale if they do so in every shard.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub unmatched: Vec<String>,
    /// The results, in the order of the suite.
    pub cases: Vec<CaseReport>,
}

/// Which backend a report is about.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BackendInfo {
    /// The library's name.
    pub name: String,
    /// The library's version.
    pub version: String,
}

impl BackendInfo {
    pub(super) fn of(profile: &Profile) -> Self {
        Self { name: profile.name.clone(), version: profile.version.clone() }
    }
}

impl fmt::Display for BackendInfo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.name, self.version).trim_end())
    }
}

/// A kind of report file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The [`Report`] itself, or a list of them for several backends.
    Json,
    /// JUnit XML.
    Junit,
    /// One self-contained page.
    Html,
}

impl Format {
    /// The file for `runs`, which are of one suite on different backends.
    ///
    /// # Errors
    /// Those of the serialiser, of which none is known.
    pub fn document(self, runs: &[Report]) -> io::Result<Vec<u8>> {
        match (self, runs) {
            (Self::Json, [run]) => Ok(serde_json::to_vec(run)?),
            (Self::Json, _) => Ok(serde_json::to_vec(runs)?),
            (Self::Junit, _) => junit::document(runs),
            (Self::Html, _) => html::document(runs),
        }
    }
}

/// The result of one case.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseReport {
    /// The case's id.
    pub id: String,
    /// How it came out.
    pub outcome: Outcome,
    /// The explanation; empty for a pass.
    pub message: String,
    /// Its kind.
    pub kind: Kind,
    /// Its spec file.
    pub file: String,
    /// Its line there.
    pub line: usize,
    /// The operations that it is about, each with the dtype of its first array operand.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub functions: Vec<(std::borrow::Cow<'static, str>, Option<DType>)>,
    /// The reasons for each allowance beyond the usual that applied.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub allowances: Vec<String>,
    /// How the backend ran it.
    #[serde(flatten)]
    pub remarks: Remarks,
    /// What went wrong, unless it passed or the profile kept it from running.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<Fault>,
    /// What it has in common with the cases that did not pass for the same reason.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cause: Option<String>,
    /// How the result departs from the known-failures file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub surprise: Option<String>,
    /// What it takes to see a failure again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Box<Evidence>>,
}

/// The program and inputs of a failure.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The program of a fallback case; for the other kinds, the case as a backend gets it.
    pub program: String,
    /// Its arguments, abbreviated, and their layouts.
    pub inputs: String,
    /// The command that runs this case alone.
    pub rerun: String,
    /// A Python script that shows a program's failure without tenspec.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reproducer: Option<String>,
}

impl CaseReport {
    /// The report of `verdict` on the backend of `profile`. `rerun` gives the command for a failure.
    pub fn new(entry: &Entry, verdict: Verdict, profile: &Profile, rerun: &dyn Fn(&Entry) -> String) -> Self {
        let evidence = verdict.outcome.is_failure().then(|| {
            Box::new(Evidence {
                program: program_text(&entry.case.body),
                inputs: inputs_text(&verdict),
                rerun: rerun(entry),
                reproducer: reproducer::script(entry.case, &verdict, profile.reproducer.as_ref()),
            })
        });
        Self {
            id: entry.id(),
            outcome: verdict.outcome,
            kind: entry.file.kind,
            file: entry.file.path.to_string_lossy().into(),
            line: entry.case.line,
            cause: cause::of(&verdict, entry),
            functions: verdict.operations.into_iter().map(|(name, dtype)| (name.into(), dtype)).collect(),
            message: verdict.message,
            allowances: verdict.allowances,
            remarks: verdict.remarks,
            fault: verdict.fault,
            surprise: None,
            evidence,
        }
    }

    /// Whether it makes the run fail.
    pub fn is_unexpected(&self) -> bool {
        self.outcome.is_failure() || self.surprise.is_some()
    }

    /// Its outcome and cause, for a test tool that can only call it skipped.
    pub(super) fn reason_for_skip(&self) -> String {
        format!("{}: {}", self.outcome, self.cause.as_deref().unwrap_or_default())
    }
}

fn program_text(body: &Body) -> String {
    const MAX_CHARACTERS: usize = 1000;
    let json = match body {
        Body::Fallback(fallback) => return fallback.program.text.trim_end().into(),
        Body::Placement(work) => serde_json::to_string(&**work),
        Body::Containers(work) => serde_json::to_string(&**work),
        Body::Timing(work) => serde_json::to_string(&**work),
    };
    json.ok().filter(|json| json.len() <= MAX_CHARACTERS).unwrap_or_default()
}

fn inputs_text(verdict: &Verdict) -> String {
    let arguments = verdict.task.as_ref().map(|task| task.arguments()).unwrap_or_default();
    let mut parts: Vec<String> =
        arguments.iter().map(|argument| format!("{} = {}", argument.name, argument.value.brief())).collect();
    let arrays = arguments
        .iter()
        .filter(|argument| argument.value.as_array().is_some() || argument.layout != Layout::Contiguous);
    let layouts: Vec<String> = arrays.map(|argument| argument.layout.to_string()).collect();
    match layouts.as_slice() {
        [] => {}
        [first, rest @ ..] if rest.iter().all(|layout| layout == first) => parts.push(format!("layout: {first}")),
        _ => parts.push(format!("layout: {}", layouts.join(", "))),
    }
    parts.join("   ")
}

impl Report {
    /// The report of a run that took `time` for `cases`, of the `selected` that `selection` chose.
    pub fn new(
        profile: &Profile,
        suite: &Suite,
        selection: Selection,
        selected: usize,
        cases: Vec<CaseReport>,
        time: Duration,
    ) -> Self {
        Self {
            version: FORMAT_VERSION,
            tenspec: env!("CARGO_PKG_VERSION").into(),
            backend: BackendInfo::of(profile),
            suite: selection.fingerprint(suite),
            selection,
            selected,
            seconds: time.as_secs_f64(),
            stale: Vec::new(),
            unmatched: Vec::new(),
            cases,
        }
    }

    /// How many cases had each outcome.
    pub fn counts(&self) -> BTreeMap<Outcome, usize> {
        let mut counts = BTreeMap::new();
        self.cases.iter().for_each(|case| *counts.entry(case.outcome).or_default() += 1);
        counts
    }

    /// Whether it was stopped before every selected case had run.
    pub fn is_interrupted(&self) -> bool {
        self.cases.len() < self.selected
    }

    /// What makes the run fail, apart from single cases.
    pub fn problems(&self) -> Vec<String> {
        let shortfall = if self.is_interrupted() {
            Some(format!("interrupted after {} of {} cases", self.cases.len(), self.selected))
        } else if self.selected == 0 {
            Some("no case was selected".into())
        } else {
            self.cases.iter().all(|case| case.outcome != Outcome::Passed).then(|| "no case passed".into())
        };
        let stale = self.stale.iter().map(|pattern| format!("STALE known failure, which no case has: {pattern}"));
        stale.chain(shortfall).collect()
    }

    /// Whether all was as expected and at least one case passed.
    pub fn is_success(&self) -> bool {
        self.problems().is_empty() && !self.cases.iter().any(CaseReport::is_unexpected)
    }
}
