//! A shrunk failure as a spec file.

use std::time::Duration;

use itertools::Itertools;

use super::cause::Cause;
use super::data::MAX_LISTED;
use super::shrink::Failure;
use crate::backend::Ending;
use crate::engine::program::Direct;
use crate::engine::reference::Prepared;
use crate::runner::examine::Verdict;
use crate::runner::report::terminal::printable;
use crate::spec::Case;
use crate::value::{budget, choice};

/// One distinct failure, as a minimal program.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The name of its case, from its operations and its kind of failure.
    pub name: String,
    /// A spec file with that one case.
    pub spec: String,
    /// The verdict on it.
    pub verdict: Verdict,
    /// How many generated programs failed for this cause.
    pub programs: usize,
    pub(super) cause: Cause,
}

impl Finding {
    /// `origin` says what found it, for the comment at the top.
    pub(super) fn new(failure: Failure, origin: &str, timeout: Duration) -> Finding {
        let cause = Cause::of(&failure);
        let Failure { sketch, verdict } = failure;
        let name = cause.slug();
        let comment = [origin].into_iter().chain(verdict.message.lines().take(3));
        // YAML has more line breaks than Rust has, and none may end the comment.
        let escaped = |line: &str| printable(line).replace(|c: char| !c.is_ascii() && c != '±', "?");
        let mut lines = comment.map(|line| format!("# {}", escaped(line))).collect_vec();
        lines.extend(["kind: fallback".into(), "cases:".into(), format!("  - name: {name}")]);
        for (key, statements) in [("given", sketch.given()), ("program", sketch.text().program)] {
            lines.extend((!statements.is_empty()).then(|| format!("    {key}: |")));
            lines.extend(statements.iter().map(|statement| format!("      {statement}")));
        }
        let expectation = crate::backend::catch_panic(|| expectation(&sketch.case(), timeout)).ok().flatten();
        let unstated = "# The result is long or partly free: `tenspec bless` records what is fixed.";
        lines.push(format!("    {}\n", expectation.as_deref().unwrap_or(unstated)));
        Finding { name, spec: lines.join("\n"), verdict, programs: 1, cause }
    }
}

/// The `expect` or `raises` that the reference meets, where a person could read it.
fn expectation(case: &Case, timeout: Duration) -> Option<String> {
    let run = || Prepared::from_case(case, &[]).map(|prepared| prepared.observe(&prepared.task, &mut Direct));
    let (observation, made_choices) = budget::within(timeout, || choice::track(None, run));
    match observation.ok().filter(|_| !made_choices)?.ending {
        Ending::Returned(value) => {
            let mut size = 0;
            value.for_each_array(&mut |array| size += array.size());
            (size <= MAX_LISTED).then(|| format!("expect: {value}"))
        }
        Ending::Raised(raised) => Some(format!("raises: {}", raised.classes.first()?)),
        _ => None,
    }
}
