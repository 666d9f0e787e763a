//! Handing changed snapshots to insta, for `cargo insta review`.

use super::{Updates, updated_body};
use crate::backend::catch_panic;
use crate::runner::suite::SuiteFile;

/// The header that insta writes for the assertion below.
pub(super) const HEADER: &str = "---\nsource: runner/snapshot/review.rs\n---\n";

/// Asserts the snapshot of `file` with `updates` in it, so that insta stores or offers them as its
/// settings say. An unchanged one is asserted too, or insta would count it as unreferenced.
pub(in crate::runner) fn offer_for_review(file: &SuiteFile, updates: &Updates, drops_orphans: bool) {
    let Some((path, folder)) = file.snapshot_path.as_ref().and_then(|path| Some((path, path.parent()?))) else {
        return;
    };
    let stored = || Some(insta::Snapshot::from_file(path).ok()?.as_text()?.to_string());
    let Some(body) = updated_body(file, updates, drops_orphans).or_else(stored) else { return };
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let mut settings = insta::Settings::new();
    settings.set_snapshot_path(folder);
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    // insta panics on a change, which the trials have reported already.
    _ = catch_panic(|| settings.bind(|| insta::assert_snapshot!(name, body)));
}
