//! A set of spec files with their snapshots, from disk or from the binary.

mod discover;
mod lint;
mod sections;
mod selection;

use std::hash::BuildHasher;
use std::path::PathBuf;

use itertools::Itertools;
use rayon::prelude::*;

pub use discover::built_in_files;
pub use lint::{orphaned_snapshots, unknown_names};
pub(super) use sections::SECTION;
pub use sections::Snapshot;
pub use selection::{Selection, Shard};

use super::examine::{Pinned, Subject};
pub use super::files::FileError;
use crate::spec::{self, Case, Kind};
use discover::Source;

/// Spec files, in the order of their ids.
#[derive(Debug)]
pub struct Suite {
    /// The files.
    pub files: Vec<SuiteFile>,
    /// What was asked for: `""` for a whole spec root, else `folder/` or `file::`.
    id_prefixes: Vec<String>,
    /// The snapshot folders that mirror the folders asked for.
    snapshot_folders: Vec<(PathBuf, PathBuf)>,
    /// Whether a case without a snapshot fails even if it has `expect` or `raises`.
    pub requires_snapshots: bool,
}

/// One spec file with its snapshot.
#[derive(Debug)]
pub struct SuiteFile {
    /// Its path under the spec root, without the extension.
    pub id: String,
    /// Its path as the user would type it.
    pub path: PathBuf,
    /// Where its snapshot is stored; `None` in the built-in suite.
    pub snapshot_path: Option<PathBuf>,
    /// The kind of its cases.
    pub kind: Kind,
    /// Its cases.
    pub cases: Vec<Case>,
    /// Its snapshot, which is empty if there is none.
    pub snapshot: Snapshot,
    /// A hash of its text.
    digest: u64,
}

/// One case of a suite.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'s> {
    /// The file that it is in.
    pub file: &'s SuiteFile,
    /// The case.
    pub case: &'s Case,
    requires_snapshot: bool,
}

impl<'s> Entry<'s> {
    /// The id by which reports, filters and known failures know it.
    pub fn id(&self) -> String {
        [self.file.id.as_str(), "::", &self.case.name].concat()
    }

    /// The case with what its snapshot says of it.
    pub fn subject(&self) -> Subject<'s> {
        let absent = if self.requires_snapshot { Pinned::Missing } else { Pinned::No };
        Subject { case: self.case, pinned: self.file.snapshot.section(&self.case.name).map_or(absent, Pinned::To) }
    }
}

impl Suite {
    /// Loads the files and folders in `paths`, or the built-in suite if there are none.
    ///
    /// Files that can hold no case of `selection` are not read.
    ///
    /// # Errors
    /// Every file that cannot be read or is not a valid spec.
    pub fn load(paths: &[PathBuf], selection: &Selection) -> Result<Suite, Vec<FileError>> {
        Self::load_and_lint(paths, selection, lint::syntax_errors)
    }

    /// As [`Suite::load`] of every case, for a caller that parses each program anyway. If one is not
    /// accepted, it must call [`Suite::check_syntax`].
    pub(super) fn load_unparsed(paths: &[PathBuf]) -> Result<Suite, Vec<FileError>> {
        let everything = Selection::default();
        // A full load also reports the bad programs of the files that are good YAML.
        Self::load_and_lint(paths, &everything, |_| Vec::new()).or_else(|_| Self::load(paths, &everything))
    }

    /// Refuses the programs that [`Suite::load`] would.
    pub(super) fn check_syntax(&self) -> Result<(), Vec<FileError>> {
        let errors = self.files.iter().flat_map(lint::syntax_errors).collect_vec();
        errors.is_empty().ok_or(errors)
    }

    fn load_and_lint(paths: &[PathBuf], selection: &Selection, lint: Lint) -> Result<Suite, Vec<FileError>> {
        let found = if paths.is_empty() { discover::built_in() } else { discover::on_disk(paths) };
        let wanted = selection.among(&found.sources).into_par_iter();
        let (files, faults): (Vec<_>, Vec<_>) =
            wanted.map(|source| load_file(source, lint)).collect::<Vec<_>>().into_iter().partition_result();
        let errors = found.errors.into_iter().chain(faults.into_iter().flatten()).collect_vec();
        if !errors.is_empty() {
            return Err(errors);
        }
        Ok(Suite {
            files,
            id_prefixes: found.id_prefixes,
            snapshot_folders: found.snapshot_folders,
            requires_snapshots: paths.is_empty(),
        })
    }

    /// Every case, in order.
    pub fn entries(&self) -> impl Iterator<Item = Entry<'_>> {
        self.files.iter().flat_map(|file| self.entries_of(file))
    }

    /// The cases of one of its files.
    pub fn entries_of<'s>(&'s self, file: &'s SuiteFile) -> impl Iterator<Item = Entry<'s>> {
        file.cases.iter().map(move |case| Entry { file, case, requires_snapshot: self.requires_snapshots })
    }

    /// Whether every case whose id could start with `prefix` was asked for.
    pub fn covers(&self, prefix: &str) -> bool {
        self.id_prefixes.iter().any(|asked| prefix.starts_with(asked))
    }
}

type Lint = fn(&SuiteFile) -> Vec<FileError>;

fn load_file(source: &Source, lint: Lint) -> Result<SuiteFile, Vec<FileError>> {
    let bytes = source.read_spec().map_err(|error| vec![error])?;
    let spec =
        spec::load(&bytes).map_err(|error| vec![FileError::new(&source.path, Some(error.line), error.message)])?;
    let file = SuiteFile {
        id: source.id.clone(),
        path: source.path.clone(),
        snapshot_path: source.snapshot_path.clone(),
        digest: rustc_hash::FxBuildHasher.hash_one(&*bytes),
        kind: spec.kind,
        cases: spec.cases,
        snapshot: source.read_snapshot().map_err(|error| vec![error])?,
    };
    // The built-in programs were checked when they were blessed.
    let errors = if source.snapshot_path.is_some() { lint(&file) } else { Vec::new() };
    if errors.is_empty() { Ok(file) } else { Err(errors) }
}
