//! Finding spec files, their ids and their snapshots.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rust_embed::{Embed, EmbeddedFile};
use walkdir::WalkDir;

use super::{FileError, Snapshot};
use crate::spec;

// Release builds embed these. Debug builds read them from disk, so an edit recompiles nothing.
#[derive(Embed)]
#[folder = "specs"]
struct BuiltInSpecs;

#[derive(Embed)]
#[folder = "snapshots"]
struct BuiltInSnapshots;

/// A spec file that has not been read yet.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    pub id: String,
    pub snapshot_path: Option<PathBuf>,
    pub path: PathBuf,
}

#[derive(Default)]
pub(super) struct Found {
    pub sources: Vec<Source>,
    pub id_prefixes: Vec<String>,
    /// Each spec folder asked for, with the snapshot folder that mirrors it.
    pub snapshot_folders: Vec<(PathBuf, PathBuf)>,
    pub errors: Vec<FileError>,
}

impl Source {
    pub fn read_spec(&self) -> Result<Cow<'static, [u8]>, FileError> {
        let read = || {
            if self.snapshot_path.is_none() {
                return Ok(BuiltInSpecs::get(&format!("{}.yaml", self.id)).ok_or(io::ErrorKind::NotFound)?.data);
            }
            // One byte too many is enough for the loader to refuse the file.
            let mut bytes = Vec::new();
            fs::File::open(&self.path)?.take(spec::MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
            Ok(bytes.into())
        };
        read().map_err(|error: io::Error| FileError::new(&self.path, None, error))
    }

    /// A built-in case's name stands in its snapshot, so a search spares most files the parsing.
    pub fn may_have_in_an_id(&self, text: &str) -> bool {
        let holds = |file: EmbeddedFile| String::from_utf8_lossy(&file.data).contains(text);
        self.snapshot_path.is_some()
            || text.contains(':')
            || self.id.contains(text)
            || BuiltInSnapshots::get(&format!("{}.snap", self.id)).is_none_or(holds)
            || BuiltInSpecs::get(&format!("{}.yaml", self.id)).is_none_or(holds)
    }

    pub fn read_snapshot(&self) -> Result<Snapshot, FileError> {
        let Some(path) = &self.snapshot_path else {
            let name = format!("{}.snap", self.id);
            let stored = BuiltInSnapshots::get(&name)
                .map(|file| Snapshot::parse(Path::new(&name), &String::from_utf8_lossy(&file.data)));
            return stored.unwrap_or_else(|| Ok(Snapshot::default()));
        };
        match fs::read_to_string(path) {
            Ok(text) => Snapshot::parse(path, &text),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                Ok(Snapshot::default())
            }
            Err(error) => Err(FileError::new(path, None, error)),
        }
    }
}

pub(super) fn built_in() -> Found {
    let source = |name: Cow<str>| {
        Some(Source {
            id: name.strip_suffix(".yaml")?.into(),
            path: Path::new("specs").join(&*name),
            snapshot_path: None,
        })
    };
    Found {
        sources: BuiltInSpecs::iter().filter_map(source).sorted().collect(),
        id_prefixes: vec![String::new()],
        ..Found::default()
    }
}

/// The built-in specs and snapshots, each with its path from the folder that holds `specs`.
pub fn built_in_files() -> Vec<(PathBuf, Cow<'static, [u8]>)> {
    let specs = BuiltInSpecs::iter().filter(|name| name.ends_with(".yaml"));
    let specs = specs.filter_map(|name| Some((Path::new("specs").join(&*name), BuiltInSpecs::get(&name)?.data)));
    let snapshots = BuiltInSnapshots::iter().filter(|name| name.ends_with(".snap"));
    let snapshots =
        snapshots.filter_map(|name| Some((Path::new("snapshots").join(&*name), BuiltInSnapshots::get(&name)?.data)));
    specs.chain(snapshots).collect()
}

pub(super) fn on_disk(paths: &[PathBuf]) -> Found {
    let mut found = Found::default();
    for path in paths {
        if let Err(error) = found.add(path) {
            found.errors.push(FileError::new(path, None, error));
        }
    }
    found.sources.sort();
    found.sources.dedup_by(|a, b| {
        a.snapshot_path == b.snapshot_path && fs::canonicalize(&a.path).ok() == fs::canonicalize(&b.path).ok()
    });
    for (first, second) in found.sources.iter().tuple_windows().filter(|(first, second)| first.id == second.id) {
        let message = format!("its cases would have the same ids as those of {}", first.path.display());
        found.errors.push(FileError::new(&second.path, None, message));
    }
    found
}

impl Found {
    fn add(&mut self, path: &Path) -> io::Result<()> {
        if !fs::metadata(path)?.is_dir() {
            let parent = path.parent().filter(|parent| !parent.as_os_str().is_empty());
            let folder = fs::canonicalize(parent.unwrap_or(Path::new(".")))?;
            let source = source(path, &folder.join(path.file_name().unwrap_or_default()), &folder);
            self.id_prefixes.push(format!("{}::", source.id));
            self.sources.push(source);
            return Ok(());
        }
        let folder = fs::canonicalize(path)?;
        let root = spec_root(&folder, &folder);
        let inside = folder.strip_prefix(root).unwrap_or(&folder);
        self.id_prefixes.push(inside.iter().map(|part| format!("{}/", part.display())).collect());
        // Under any other name, the snapshot folder beside it may serve its sibling folders too.
        if root.ends_with("specs") {
            self.snapshot_folders.push((folder.clone(), snapshot_root(root).join(inside)));
        }
        for file in files_under(path, &["yaml", "yml"]) {
            let file = file?;
            self.sources.push(source(&file, &folder.join(file.strip_prefix(path).unwrap_or(&file)), &folder));
        }
        Ok(())
    }
}

/// The files below `folder` with one of `extensions`, leaving out hidden ones such as editors' locks.
pub(super) fn files_under(folder: &Path, extensions: &[&str]) -> impl Iterator<Item = io::Result<PathBuf>> {
    let is_shown =
        |entry: &walkdir::DirEntry| entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_wanted = |path: &Path| {
        path.extension().is_some_and(|own| extensions.iter().any(|wanted| own.eq_ignore_ascii_case(wanted)))
    };
    let entries = WalkDir::new(folder).follow_links(true).into_iter().filter_entry(is_shown);
    entries
        .filter_map_ok(move |entry| (entry.file_type().is_file() && is_wanted(entry.path())).then(|| entry.into_path()))
        .map(|entry| Ok(entry?))
}

fn spec_root<'p>(inner: &'p Path, asked_folder: &'p Path) -> &'p Path {
    inner.ancestors().find(|folder| folder.file_name() == Some(OsStr::new("specs"))).unwrap_or(asked_folder)
}

fn snapshot_root(spec_root: &Path) -> PathBuf {
    spec_root.parent().unwrap_or(spec_root).join("snapshots")
}

fn source(shown: &Path, absolute: &Path, asked_folder: &Path) -> Source {
    let root = spec_root(absolute.parent().unwrap_or(absolute), asked_folder);
    let inside = absolute.strip_prefix(root).unwrap_or(absolute);
    Source {
        id: inside.with_extension("").iter().map(OsStr::display).join("/"),
        snapshot_path: Some(snapshot_root(root).join(inside.with_extension("snap"))),
        path: shown.into(),
    }
}
