//! What can be found wrong with a suite without running it.

use std::collections::HashSet;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;

use super::{FileError, Suite, SuiteFile, discover};
use crate::engine::program::ProgramError;
use crate::engine::reference::Programs;
use crate::spec::Body;

fn program_errors(file: &SuiteFile, is_wanted: fn(&ProgramError) -> bool) -> Vec<FileError> {
    let programs = file.cases.iter().filter_map(|case| match &case.body {
        Body::Fallback(fallback) => Some(fallback),
        _ => None,
    });
    let distinct = programs.dedup_by(|a, b| Arc::ptr_eq(&a.program.text, &b.program.text)).collect_vec();
    let errors: Vec<_> =
        distinct.par_iter().with_min_len(256).filter_map(|fallback| Programs::parse(fallback, &[]).err()).collect();
    errors
        .into_iter()
        .filter(is_wanted)
        .dedup()
        .map(|error| FileError::new(&file.path, Some(error.line), error.message))
        .collect()
}

/// Programs that no backend could be given. An unknown name only fails its own case.
pub(super) fn syntax_errors(file: &SuiteFile) -> Vec<FileError> {
    program_errors(file, |error| !error.is_unknown_name)
}

/// Programs that use a name which the reference lacks.
pub fn unknown_names(suite: &Suite) -> Vec<FileError> {
    suite.files.iter().flat_map(|file| program_errors(file, |error| error.is_unknown_name)).collect()
}

/// Snapshot files without a spec file, and sections without a case.
pub fn orphaned_snapshots(suite: &Suite) -> Vec<FileError> {
    let mut orphans = Vec::new();
    let owned: HashSet<_> = suite.files.iter().filter_map(|file| file.snapshot_path.as_ref()).collect();
    for (specs, snapshots) in &suite.snapshot_folders {
        let unowned = discover::files_under(snapshots, &["snap"]).flatten().filter(|path| !owned.contains(path));
        let message = format!("no spec file in {} has this snapshot; delete or rename it", specs.display());
        orphans.extend(unowned.map(|path| FileError::new(&path, None, &message)));
    }
    for file in &suite.files {
        let names: HashSet<&str> = file.cases.iter().map(|case| case.name.as_str()).collect();
        for name in file.snapshot.names().filter(|name| !names.contains(name)) {
            let message =
                format!("no case is called `{name}`; `tenspec bless {}` drops its section", file.path.display());
            orphans.push(FileError::new(file.snapshot_path.as_ref().unwrap_or(&file.path), None, message));
        }
    }
    orphans
}
