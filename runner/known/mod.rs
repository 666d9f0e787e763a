//! The known-failures file: which cases are expected to fail on a backend, how and why.

mod update;

use std::fs;
use std::path::Path;

use rustc_hash::FxHashMap;
use serde::Deserialize;
use wildmatch::WildMatch;

use super::examine::Outcome;
use super::report::CaseReport;
use super::suite::FileError;
use crate::judge::Fault;
use crate::spec;

const FORMAT_VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(deserialize_with = "known_version")]
    #[serde(rename = "version")]
    _version: (),
    #[serde(default)]
    failures: Vec<Group>,
}

fn known_version<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    match u32::deserialize(deserializer)? {
        FORMAT_VERSION => Ok(()),
        other => Err(serde::de::Error::custom(format!("this tenspec reads version {FORMAT_VERSION}, not {other}"))),
    }
}

/// Cases that fail in one way for one reason.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Group {
    reason: String,
    kind: Fault,
    /// Ids, in which `*` stands for any text and `?` for one character, unless a backslash comes first.
    cases: Vec<String>,
}

/// The position of a group, and of a pattern in it.
type PatternId = (usize, usize);

/// The contents of a known-failures file.
#[derive(Clone, Debug, Default)]
pub struct KnownFailures {
    groups: Vec<Group>,
    comments: Vec<String>,
    /// Each pattern under its whole text or, if it has a wildcard, under the longest of its [`beginnings`].
    patterns: FxHashMap<String, Vec<(PatternId, WildMatch)>>,
}

fn literal_prefix(pattern: &str) -> &str {
    pattern.split(['*', '?']).next().unwrap_or_default()
}

/// Each wildcard, its escape, and what stands in for it as plain text: a control character, which no id has.
const WILDCARDS: [[&str; 3]; 2] = [["*", "\\*", "\u{1}"], ["?", "\\?", "\u{2}"]];

fn escaped(text: &str) -> String {
    WILDCARDS.iter().fold(text.into(), |text, [wildcard, escape, _]| text.replace(wildcard, escape))
}

fn with_stand_ins(pattern: &str) -> String {
    WILDCARDS.iter().fold(pattern.into(), |pattern, [_, escape, stand_in]| pattern.replace(escape, stand_in))
}

/// Whether the profile let the case run.
fn was_run(case: &CaseReport) -> bool {
    case.outcome == Outcome::Passed || case.fault.is_some()
}

/// The beginnings of `id` that end at a folder, at the file, at the name or after a value of `each`.
fn beginnings(id: &str) -> impl DoubleEndedIterator<Item = &str> {
    id.match_indices(['/', ':', '[', ','])
        .map(|(at, _)| &id[..=at])
        .filter(|beginning| !beginning.ends_with(':') || beginning.ends_with("::"))
}

impl KnownFailures {
    /// Reads the file at `path`.
    ///
    /// # Errors
    /// It cannot be read or is not valid.
    pub fn load(path: &Path) -> Result<Self, FileError> {
        let bytes = fs::read(path).map_err(|error| FileError::new(path, None, error))?;
        let file: File =
            spec::from_yaml(&bytes).map_err(|error| FileError::new(path, Some(error.line), error.message))?;
        let text = String::from_utf8_lossy(&bytes);
        let comments = text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| line.starts_with('#'));
        Ok(Self::new(file.failures, comments.map(str::to_owned).collect()))
    }

    fn new(groups: Vec<Group>, comments: Vec<String>) -> Self {
        let mut patterns = FxHashMap::<_, Vec<_>>::default();
        for (group_index, group) in groups.iter().enumerate() {
            for (index, pattern) in group.cases.iter().enumerate() {
                let literal = literal_prefix(pattern);
                let key =
                    if literal == pattern { literal } else { beginnings(literal).next_back().unwrap_or_default() };
                patterns
                    .entry(key.to_owned())
                    .or_default()
                    .push(((group_index, index), WildMatch::new(&with_stand_ins(pattern))));
            }
        }
        Self { groups, comments, patterns }
    }

    /// The patterns that match `id`, from the most particular.
    fn matches<'k>(&'k self, id: &'k str) -> impl Iterator<Item = PatternId> + 'k {
        let keys = std::iter::once(id).chain(beginnings(id).rev()).chain([""]);
        let candidates = keys.filter_map(|key| self.patterns.get(key)).flatten();
        let plain = id.contains(['*', '?']).then(|| with_stand_ins(&escaped(id)));
        candidates.filter(move |(_, wild)| wild.matches(plain.as_deref().unwrap_or(id))).map(|(pattern, _)| *pattern)
    }

    /// The kinds of failure that are listed for the case `id`.
    pub fn faults_of(&self, id: &str) -> Vec<Fault> {
        self.matches(id).map(|(group, _)| self.groups[group].kind).collect()
    }

    /// Marks `case` as known, or notes how it departs from the file.
    pub fn apply(&self, case: &mut CaseReport) {
        let groups: Vec<&Group> = self.matches(&case.id).map(|(group, _)| &self.groups[group]).collect();
        match (case.fault, groups.iter().find(|group| Some(group.kind) == case.fault), groups.first()) {
            // Listed or not, a case that is wrong in itself must be mended.
            (Some(Fault::Reference), ..) => {}
            (Some(Fault::Unsupported), Some(_), _) => {}
            (Some(_), Some(group), _) => {
                (case.outcome, case.cause) = (Outcome::Known, Some(group.reason.trim().into()))
            }
            (Some(fault), None, Some(group)) => {
                case.surprise = Some(format!("its kind of failure changed from {} to {fault}", group.kind))
            }
            (Some(Fault::Unsupported), None, None) => {
                case.surprise = Some("newly unsupported: the known failures do not list it".into())
            }
            (None, _, Some(group)) if case.outcome == Outcome::Passed => {
                case.surprise = Some(format!("it passed, but is listed as a known failure: {}", group.reason.trim()));
            }
            _ => {}
        }
    }

    /// The patterns that match no case which ran, among those for which `all_cases_ran` is true
    /// of the text before their first wildcard.
    pub fn stale(&self, cases: &[CaseReport], all_cases_ran: &dyn Fn(&str) -> bool) -> Vec<String> {
        let ran = cases.iter().filter(|case| was_run(case));
        let used: rustc_hash::FxHashSet<PatternId> = ran.flat_map(|case| self.matches(&case.id)).collect();
        let patterns =
            self.groups.iter().enumerate().flat_map(|(at, group)| {
                group.cases.iter().enumerate().map(move |(index, pattern)| ((at, index), pattern))
            });
        patterns
            .filter(|(id, pattern)| !used.contains(id) && all_cases_ran(literal_prefix(pattern)))
            .map(|(_, pattern)| pattern.clone())
            .collect()
    }
}
