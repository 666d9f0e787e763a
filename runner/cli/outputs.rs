//! The options that ask for reports in files.

use std::path::{Path, PathBuf};

use itertools::Itertools;

use super::Refusal;
use crate::runner::files;
use crate::runner::report::{Format, Report};
use crate::runner::suite::FileError;

#[derive(clap::Args)]
pub(super) struct Outputs {
    /// Write the report as JSON
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write the report as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the report as one self-contained HTML page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Show every failure and every cause
    #[arg(long, short)]
    pub verbose: bool,
}

impl Outputs {
    fn wanted(&self) -> impl Iterator<Item = (Format, &Path)> {
        let all = [(Format::Json, &self.json), (Format::Junit, &self.junit), (Format::Html, &self.html)];
        all.into_iter().filter_map(|(format, path)| Some((format, path.as_deref()?)))
    }

    /// Refuses now what [`Outputs::write`] would refuse after a long run.
    pub fn check(&self) -> Result<(), Refusal> {
        if self.wanted().any(|(_, path)| path == "-") {
            return Err(Refusal::new("a report needs a file, because the summary goes to standard output"));
        }
        let paths = self.wanted().map(|(_, path)| path);
        if let Some(path) = paths.duplicates_by(|path| std::path::absolute(path).ok()).next() {
            return Err(FileError::new(path, None, "two reports cannot share one file").into());
        }
        self.for_each(|_, path| files::check_replaceable(path))
    }

    pub fn write(&self, runs: &[Report]) -> Result<(), Refusal> {
        self.for_each(|format, path| {
            files::replace(path, &format.document(runs).map_err(|error| FileError::new(path, None, error))?)
        })
    }

    /// A fault in one file does not keep the others from their turn.
    fn for_each(&self, act: impl Fn(Format, &Path) -> Result<(), FileError>) -> Result<(), Refusal> {
        let errors = self.wanted().filter_map(|(format, path)| act(format, path).err()).collect_vec();
        errors.is_empty().ok_or_else(|| errors.into())
    }
}
