//! `tenspec init` and `tenspec export`, which fill a folder and never overwrite a file.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::{Refusal, Status, bless, print};
use crate::runner::report::terminal::printable;
use crate::runner::suite::{self, FileError};
use crate::runner::{files, shell_words};
use crate::spec;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec init                in the current folder
  tenspec init conformance    in a folder of its own")]
pub(super) struct InitArguments {
    /// Where to put specs/, snapshots/ and backend.yaml [default: the current folder]
    folder: Option<PathBuf>,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec export suite                       write suite/specs and suite/snapshots
  tenspec run suite/specs --backend torch    run the copy, under the same ids")]
pub(super) struct ExportArguments {
    /// Where to put specs/ and snapshots/
    folder: PathBuf,
}

pub(super) fn init(arguments: &InitArguments) -> Result<Status, Refusal> {
    const SPEC: &str = "specs/example.yaml";
    const MANIFEST: &str = "backend.yaml";
    const SNAPSHOT: &str = "snapshots/example.snap";
    let folder = arguments.folder.clone().unwrap_or_default();
    let schema = format!("{:#}\n", spec::schema());
    let starter = [
        (SPEC, include_str!("starter/example.yaml")),
        (MANIFEST, include_str!("starter/backend.yaml")),
        ("spec.schema.json", &schema),
    ];
    let names = || starter.iter().map(|(name, _)| *name).chain([SNAPSHOT]);
    refuse_existing(&folder, names().map(Path::new))?;
    starter.iter().try_for_each(|(name, text)| files::replace(&folder.join(name), text.as_bytes()))?;
    let blessing = bless::bless(&[folder.join(SPEC)], None, &Default::default())?;

    let shown = |name| printable(&shell_words([&*folder.join(name).to_string_lossy()]));
    let (specs, manifest) = (shown("specs"), shown(MANIFEST));
    print(|out| {
        names().try_for_each(|name| writeln!(out, "created {}", shown(name)))?;
        writeln!(out, "\nRun your cases on the reference:\n  tenspec run {specs}")?;
        writeln!(out, "Name your library in {manifest}, then run your cases and the built-in suite on it:")?;
        writeln!(out, "  tenspec run {specs} --backend {manifest}")?;
        writeln!(out, "  tenspec run --backend {manifest} --html report.html")?;
        writeln!(out, "After adding a case, record its result:\n  tenspec bless {specs}")
    })?;
    Ok(Status::of(blessing.report.is_success()))
}

pub(super) fn export(ExportArguments { folder }: &ExportArguments) -> Result<Status, Refusal> {
    let built_in = suite::built_in_files();
    refuse_existing(folder, built_in.iter().map(|(path, _)| path.as_path()))?;
    built_in.iter().try_for_each(|(path, contents)| files::replace(&folder.join(path), contents))?;
    print(|out| writeln!(out, "wrote {} files in {}", built_in.len(), printable(&folder.to_string_lossy())))?;
    Ok(Status::AsExpected)
}

fn refuse_existing<'n>(folder: &Path, names: impl Iterator<Item = &'n Path>) -> Result<(), Refusal> {
    const MAX_LISTED: usize = 5;
    let existing = names.map(|name| folder.join(name)).filter(|path| path.symlink_metadata().is_ok()).take(MAX_LISTED);
    let errors =
        existing.map(|path| FileError::new(&path, None, "exists already, so nothing was written")).collect_vec();
    errors.is_empty().ok_or_else(|| errors.into())
}
