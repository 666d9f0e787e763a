//! Bringing a known-failures file up to date with a run.

use std::collections::HashMap;
use std::fmt::Write;
use std::path::Path;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::{FORMAT_VERSION, Group, KnownFailures, PatternId, beginnings, escaped, was_run};
use crate::judge::Fault;
use crate::runner::files;
use crate::runner::report::CaseReport;
use crate::runner::suite::{FileError, Suite};
use crate::value::Value;

/// One reason for all, so that patterns can be short. Reports say what is lacking in each case.
const LACKING: &str = "The backend lacks a name or an ability that these cases use.";

impl KnownFailures {
    /// As [`KnownFailures::load`], but a file that `may_be_new` and is not there lists nothing.
    ///
    /// # Errors
    /// As [`KnownFailures::load`].
    pub fn load_or_start(path: &Path, may_be_new: bool) -> Result<Self, FileError> {
        match (path.exists(), may_be_new) {
            (true, _) => Self::load(path),
            (false, true) => Ok(Self::default()),
            (false, false) => {
                let message = "there is no such file; `--write-known`, or TENSPEC_WRITE_KNOWN=1 in a test, creates it";
                Err(FileError::new(path, None, message))
            }
        }
    }

    /// Makes the file at `path`, which this was read from, expect `cases`; gives what it now says.
    ///
    /// # Errors
    /// It cannot be written.
    pub fn update_file(
        &self,
        path: &Path,
        suite: &Suite,
        cases: &[CaseReport],
        stale: &[String],
    ) -> Result<KnownFailures, FileError> {
        let ran: FxHashSet<&str> = cases.iter().map(|case| case.id.as_str()).collect();
        let not_run = suite.entries().map(|entry| entry.id()).filter(|id| !ran.contains(id.as_str())).collect_vec();
        let updated = self.updated(cases, &not_run, stale);
        if updated.groups != self.groups || !path.exists() {
            updated.save(path)?;
        }
        Ok(updated)
    }

    /// The file that expects exactly the results in `cases`, and says what this one does of the
    /// cases in `not_run`. Reasons and patterns that still hold are kept; `stale` ones go.
    fn updated(&self, cases: &[CaseReport], not_run: &[String], stale: &[String]) -> KnownFailures {
        let judged = || cases.iter().filter(|case| was_run(case) && case.fault != Some(Fault::Reference));
        let is_right =
            |case: &CaseReport| self.matches(&case.id).any(|(group, _)| Some(self.groups[group].kind) == case.fault);
        let wrong: FxHashSet<PatternId> =
            judged().filter(|case| !is_right(case)).flat_map(|case| self.matches(&case.id)).collect();
        let stale: FxHashSet<&String> = stale.iter().collect();

        let mut groups = IndexMap::<(&str, Fault), Vec<String>>::new();
        for (at, group) in self.groups.iter().enumerate() {
            let holding = group
                .cases
                .iter()
                .enumerate()
                .filter(|(index, pattern)| !wrong.contains(&(at, *index)) && !stale.contains(pattern));
            groups.entry((&group.reason, group.kind)).or_default().extend(holding.map(|(_, pattern)| pattern.clone()));
        }
        let still_covers = |id: &str, kind| {
            self.matches(id).any(|pattern| !wrong.contains(&pattern) && self.groups[pattern.0].kind == kind)
        };
        let old_group = |id: &str, kind: Option<Fault>| {
            self.matches(id).map(|(at, _)| &self.groups[at]).min_by_key(|group| Some(group.kind) != kind)
        };

        // Each case that lost its pattern or never had one, with the reason that it had, if any.
        let mut uncovered = IndexMap::<(&str, Fault), Vec<&str>>::new();
        for case in judged() {
            if let Some(kind) = case.fault.filter(|&kind| !still_covers(&case.id, kind)) {
                let cause =
                    if kind == Fault::Unsupported { LACKING } else { case.cause.as_deref().unwrap_or_default() };
                let reason = old_group(&case.id, case.fault).map_or(cause, |group| &group.reason);
                uncovered.entry((reason, kind)).or_default().push(&case.id);
            }
        }
        for id in not_run {
            if let Some(group) = old_group(id, None).filter(|group| !still_covers(id, group.kind)) {
                uncovered.entry((&group.reason, group.kind)).or_default().push(id);
            }
        }
        let all_ids = judged().map(|case| case.id.as_str()).chain(not_run.iter().map(String::as_str));
        let ids_under = all_ids.flat_map(beginnings).counts();
        for (key @ (_, kind), ids) in uncovered {
            groups.entry(key).or_default().extend(patterns_for(&ids, kind, &ids_under));
        }
        let groups = groups.into_iter().filter(|(_, cases)| !cases.is_empty());
        Self::new(
            groups.map(|((reason, kind), cases)| Group { reason: reason.into(), kind, cases }).collect(),
            self.comments.clone(),
        )
    }

    /// Writes the file, with its comment lines at the top.
    fn save(&self, path: &Path) -> Result<(), FileError> {
        let quoted = |text: &str| Value::Str(text.into()).to_string();
        let mut text: String = self.comments.iter().flat_map(|comment| [comment, "\n"]).collect();
        _ = writeln!(text, "version: {FORMAT_VERSION}\nfailures:{}", if self.groups.is_empty() { " []" } else { "" });
        for group in &self.groups {
            _ = writeln!(text, "  - reason: {}\n    kind: {}\n    cases:", quoted(&group.reason), group.kind);
            group.cases.iter().for_each(|pattern| _ = writeln!(text, "      - {}", quoted(pattern)));
        }
        files::replace(path, text.as_bytes())
    }
}

/// `ids`, with one pattern in place of all the ids that begin alike. A fault is pinned to a case,
/// whereas a library may well lack a whole topic.
fn patterns_for(ids: &[&str], kind: Fault, ids_under: &HashMap<&str, usize>) -> Vec<String> {
    let listed = ids.iter().copied().flat_map(beginnings).counts();
    let is_whole = |prefix: &&str| listed[prefix] > 1 && ids_under.get(prefix) == Some(&listed[prefix]);
    let pattern = |id: &&str| match beginnings(id)
        .filter(|prefix| kind == Fault::Unsupported || prefix.contains('['))
        .find(is_whole)
    {
        Some(prefix) => format!("{}*{}", escaped(prefix), if prefix.contains('[') { "]" } else { "" }),
        None => escaped(id),
    };
    ids.iter().map(pattern).unique().collect()
}
