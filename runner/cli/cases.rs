//! The options that choose cases.

use std::path::PathBuf;

use crate::runner::suite::{Selection, Shard};

#[derive(clap::Args)]
pub(super) struct Cases {
    /// Spec files or folders [default: the built-in suite]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Take only the cases whose id contains this
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    filter: Option<String>,
    /// Take one share of the cases, such as 2/4
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

impl Cases {
    pub fn selection(&self) -> Selection {
        Selection { filter: self.filter.clone(), shard: self.shard }
    }
}
