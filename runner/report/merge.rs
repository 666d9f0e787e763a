//! Reading JSON reports back, and putting shards together.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::{FORMAT_VERSION, Report};
use crate::runner::suite::{FileError, Shard};

/// A report with the file that it came from.
struct Part<'p> {
    path: &'p Path,
    report: Report,
}

impl Part<'_> {
    fn shard(&self) -> Shard {
        self.report.selection.shard.unwrap_or(Shard::WHOLE)
    }

    fn error(&self, message: impl std::fmt::Display) -> FileError {
        FileError::new(self.path, None, message)
    }
}

/// One whole run for each backend in the JSON reports at `paths`, in order of appearance.
///
/// # Errors
/// A file that is no report or has another format version, reports of different suites or filters,
/// and a missing or repeated shard.
pub fn merged(paths: &[PathBuf]) -> Result<Vec<Report>, Vec<FileError>> {
    let parts: Vec<Part> = all(paths.iter().map(|path| read(path)))?.into_iter().flatten().collect();
    all(parts.iter().map(|part| check_same_cases(&parts[0], part)))?;
    let mut backends = IndexMap::<_, Vec<Part>>::new();
    parts.into_iter().for_each(|part| backends.entry(part.report.backend.clone()).or_default().push(part));
    all(backends.into_values().map(whole))
}

fn all<T>(results: impl Iterator<Item = Result<T, FileError>>) -> Result<Vec<T>, Vec<FileError>> {
    let (values, errors): (Vec<_>, Vec<_>) = results.partition_result();
    if errors.is_empty() { Ok(values) } else { Err(errors) }
}

fn read(path: &Path) -> Result<Vec<Part<'_>>, FileError> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let error = |message: String| FileError::new(path, None, message);
    let bytes = std::fs::read(path).map_err(|cause| error(cause.to_string()))?;
    let no_report = |cause| error(format!("this is not a JSON report of tenspec: {cause}"));
    // The version comes first, because another one may spell the rest differently.
    let versions: Vec<Versioned> = one_or_many(&bytes).map_err(no_report)?;
    if let Some(Versioned { version }) = versions.iter().find(|report| report.version != FORMAT_VERSION) {
        return Err(error(format!("this tenspec reads reports of version {FORMAT_VERSION}, not {version}")));
    }
    if versions.is_empty() {
        return Err(error("there is no report in it".into()));
    }
    Ok(one_or_many(&bytes).map_err(no_report)?.into_iter().map(|report| Part { path, report }).collect())
}

fn one_or_many<T: DeserializeOwned>(bytes: &[u8]) -> serde_json::Result<Vec<T>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    if bytes.trim_ascii_start().starts_with(b"[") {
        serde_json::from_slice(bytes)
    } else {
        serde_json::from_slice(bytes).map(|one| vec![one])
    }
}

fn check_same_cases(first: &Part, part: &Part) -> Result<(), FileError> {
    let (ours, theirs, path) = (&part.report, &first.report, first.path.display());
    if ours.tenspec != theirs.tenspec {
        Err(part.error(format!("it is from tenspec {}, and {path} from {}", ours.tenspec, theirs.tenspec)))
    } else if ours.selection.filter != theirs.selection.filter {
        Err(part.error(format!("it was run with another --filter than {path}")))
    } else if ours.suite != theirs.suite {
        Err(part.error(format!("it is of another suite than {path}: their spec files differ")))
    } else {
        Ok(())
    }
}

/// Requires that the sorted `parts` are shards 1 to N of N.
fn check_complete(parts: &[Part]) -> Result<(), FileError> {
    let (first, count) = (&parts[0], parts[0].shard().count);
    let backend = &first.report.backend;
    for part in parts {
        let Shard { index, count: own } = part.shard();
        if own != count {
            let other = first.path.display();
            return Err(part.error(format!("it splits the run of {backend} in {own}, and {other} in {count}")));
        }
        if !(1..=count).contains(&index) || part.report.cases.len() > part.report.selected {
            return Err(part.error("its shard or its number of cases is impossible"));
        }
    }
    if let Some((one, other)) = parts.iter().tuple_windows().find(|(one, other)| one.shard() == other.shard()) {
        let what = if count == 1 { "the run".into() } else { format!("shard {}/{count}", one.shard().index) };
        return Err(other.error(format!("{what} of {backend} is repeated: {} has it too", one.path.display())));
    }
    let is_missing = |index: &usize| parts.binary_search_by_key(index, |part| part.shard().index).is_err();
    const MAX_LISTED: usize = 20;
    match (1..=count).filter(is_missing).take(MAX_LISTED).map(|index| format!("{index}/{count}")).join(", ") {
        missing if missing.is_empty() => Ok(()),
        missing => Err(first.error(format!("the run of {backend} is missing shard {missing}"))),
    }
}

fn whole(mut parts: Vec<Part>) -> Result<Report, FileError> {
    parts.sort_by_key(|part| part.shard().index);
    check_complete(&parts)?;
    let turns = parts.iter_mut().map(|part| std::mem::take(&mut part.report.cases).into_iter().enumerate());
    // Cases were dealt out in turn, and the sort is stable, so this is the order of the suite.
    let cases = turns.flatten().sorted_by_key(|(turn, _)| *turn).map(|(_, case)| case).collect_vec();
    if let Some(id) = cases.iter().map(|case| &case.id).duplicates().next() {
        return Err(parts[0].error(format!("the case {id} is repeated in the run of {}", parts[0].report.backend)));
    }
    let reports = || parts.iter().map(|part| &part.report);
    let unmatched = reports().flat_map(|report| report.unmatched.iter().unique()).counts();
    let unmatched_everywhere = parts[0].report.unmatched.iter().filter(|pattern| unmatched[pattern] == parts.len());
    let mut report = Report {
        selected: reports().fold(0, |sum, report| report.selected.saturating_add(sum)),
        seconds: reports().map(|report| report.seconds).sum(),
        stale: reports().flat_map(|report| &report.stale).chain(unmatched_everywhere).unique().cloned().collect(),
        unmatched: Vec::new(),
        cases,
        ..parts[0].report.clone()
    };
    report.selection.shard = None;
    Ok(report)
}
