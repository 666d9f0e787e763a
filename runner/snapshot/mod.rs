//! Writing snapshot files, by `tenspec bless` or by way of insta.

mod bless;
mod review;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

pub use bless::{Blessed, bless};
pub(super) use review::offer_for_review;

use super::suite::{SECTION, SuiteFile};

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
    if !drops_orphans {
        file.snapshot.sections().for_each(|(name, text)| _ = merged.entry(name).or_insert(text));
    }
    let is_changed = !updates.is_empty() || merged.len() != file.snapshot.sections().count();
    is_changed.then(|| merged.into_iter().flat_map(|(name, text)| [SECTION, name, "\n", text]).collect())
}
