//! Grouping cases by why they did not pass, so that one bug reads as one finding.

use indexmap::IndexMap;
use itertools::Itertools;

use super::CaseReport;
use crate::backend::Layout;
use crate::judge::Fault;
use crate::runner::examine::{Outcome, Verdict};
use crate::runner::suite::Entry;

/// Cases with one outcome and one cause.
#[derive(Clone, Debug)]
pub struct Finding<'r> {
    /// Their outcome.
    pub outcome: Outcome,
    /// Their cause.
    pub cause: &'r str,
    /// The cases, in order.
    pub cases: Vec<&'r CaseReport>,
}

/// The cases that did not pass, by outcome and then from the commonest cause.
pub fn findings<'r>(cases: impl IntoIterator<Item = &'r CaseReport>) -> Vec<Finding<'r>> {
    let mut groups = IndexMap::<_, Vec<_>>::new();
    for case in cases {
        if let Some(cause) = &case.cause {
            groups.entry((case.outcome, cause.as_str())).or_default().push(case);
        }
    }
    let findings = groups.into_iter().map(|((outcome, cause), cases)| Finding { outcome, cause, cases });
    findings.sorted_by_key(|finding| (finding.outcome, std::cmp::Reverse(finding.cases.len()))).collect()
}

pub(super) fn of(verdict: &Verdict, entry: &Entry) -> Option<String> {
    let first_line = || verdict.message.lines().next().unwrap_or_default().to_owned();
    let what = match verdict.fault {
        None if verdict.outcome == Outcome::Passed => return None,
        None | Some(Fault::Unsupported) => return Some(first_line()),
        Some(Fault::Reference) => return Some(format!("fails on the reference, in {}", entry.file.id)),
        Some(Fault::Value) => "wrong value".into(),
        Some(Fault::Dtype) => "wrong dtype".into(),
        Some(Fault::Shape) => "wrong shape".into(),
        Some(Fault::Structure) => "wrong structure".into(),
        Some(Fault::Mutation) => "wrong effect on an input".into(),
        Some(Fault::Raised) => verdict
            .message
            .lines()
            .find(|line| line.starts_with("raised"))
            .and_then(|line| line.split(':').next())
            .unwrap_or("raised")
            .into(),
        Some(Fault::NotRefused) => "bad input accepted".into(),
        Some(Fault::WrongError) => "wrong error".into(),
        Some(Fault::Warning) => "missing warning".into(),
        Some(Fault::Crashed) => "crash".into(),
        Some(Fault::TimedOut) => String::from("timeout"),
    };
    let operations = verdict.operations.iter().map(|(name, _)| name).unique().collect_vec();
    let place = if (1..=3).contains(&operations.len()) { operations.iter().join(", ") } else { entry.file.id.clone() };
    let arguments = verdict.task.iter().flat_map(|task| task.arguments());
    let needs_view = arguments.into_iter().any(|argument| argument.layout != Layout::Contiguous);
    Some(format!("{what} in {place}{}", if needs_view { ", on views only" } else { "" }))
}
