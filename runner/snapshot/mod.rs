//! Snapshot files: one for each spec file, with a section for each case.

mod bless;
mod review;

use std::fmt::Write;
use std::path::Path;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub use bless::{Blessed, bless};
pub(super) use review::offer_for_review;

use super::suite::{FileError, SuiteFile};
use crate::value::Value;

const SECTION: &str = "=== ";

/// The sections of one snapshot file, by the name of their case.
#[derive(Clone, Debug, Default)]
pub struct Snapshot {
    sections: IndexMap<String, String, FxBuildHasher>,
}

impl Snapshot {
    /// Reads insta's text format. The header means nothing to us.
    pub(super) fn parse(path: &Path, text: &str) -> Result<Snapshot, FileError> {
        let damaged = |line, what: &str| {
            FileError::new(path, Some(line), format!("{what}; restore the file, or delete it and bless again"))
        };
        let mut lines = (1..).zip(text.trim_start_matches('\u{feff}').lines());
        if lines.next() != Some((1, "---")) || !lines.any(|(_, line)| line == "---") {
            return Err(damaged(1, "this is not an insta snapshot"));
        }
        let mut sections = IndexMap::<String, String, _>::default();
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            if let Some(name) = line.strip_prefix(SECTION) {
                if sections.insert(name.into(), String::new()).is_some() {
                    return Err(damaged(number, "this section stands twice"));
                }
            } else {
                let (_, body) = sections.last_mut().ok_or_else(|| damaged(number, "this line is in no section"))?;
                body.extend([line, "\n"]);
            }
        }
        Ok(Snapshot { sections })
    }

    /// The text stored for the case `name`.
    pub fn section(&self, name: &str) -> Option<&str> {
        self.sections.get(name).map(String::as_str)
    }

    /// The names of all sections.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sections.keys().map(String::as_str)
    }
}

/// The text of the section for a [snapshot record](crate::judge::snapshot_record): a line for each key.
pub(super) fn section_text(record: &Value) -> String {
    let mut text = String::new();
    if let Value::Dict(record) = record {
        for (key, value) in &record.entries {
            let Value::Str(key) = key else { continue };
            _ = writeln!(text, "{key}: {value}");
        }
    }
    text
}

/// New section texts for one file, by the name of their case.
pub(super) type Updates = rustc_hash::FxHashMap<String, String>;

/// The body of `file`'s snapshot with `updates` in it, or `None` if that changes nothing.
///
/// Sections follow the order of the cases. Those of deleted cases go only if `drops_orphans`.
fn updated_body(file: &SuiteFile, updates: &Updates, drops_orphans: bool) -> Option<String> {
    let mut merged = IndexMap::<&str, &str, FxBuildHasher>::default();
    for name in file.cases.iter().map(|case| case.name.as_str()) {
        merged.extend(updates.get(name).map(String::as_str).or(file.snapshot.section(name)).map(|text| (name, text)));
    }
    for (name, text) in file.snapshot.sections.iter().filter(|_| !drops_orphans) {
        merged.entry(name).or_insert(text);
    }
    let is_changed = !updates.is_empty() || merged.len() != file.snapshot.sections.len();
    is_changed.then(|| merged.into_iter().flat_map(|(name, text)| [SECTION, name, "\n", text]).collect())
}
