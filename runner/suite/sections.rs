//! Reading a snapshot file, which has a section for each case of its spec file.

use std::path::Path;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::FileError;

/// What starts the line that names a section.
pub(in crate::runner) const SECTION: &str = "=== ";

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

    /// Each section's name and text, in order.
    pub fn sections(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sections.iter().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// The names of all sections.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.sections.keys().map(String::as_str)
    }
}
