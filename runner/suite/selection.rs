//! Choosing some of a suite's cases.

use std::hash::BuildHasher;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::discover::Source;
use super::{Entry, Suite};

/// Which cases to run. The default is all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// Text that a case's id must contain.
    pub filter: Option<String>,
    /// One share of the cases that pass the filter.
    pub shard: Option<Shard>,
}

/// Share `index` of `count`, from 1. Cases are dealt out in turn, so slow files are spread evenly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    /// Which share.
    pub index: usize,
    /// How many there are.
    pub count: usize,
}

impl Shard {
    /// What a run that is not split amounts to.
    pub(in crate::runner) const WHOLE: Shard = Shard { index: 1, count: 1 };
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let shard = text
            .split_once('/')
            .and_then(|(index, count)| Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? }));
        shard
            .filter(|shard| (1..=shard.count).contains(&shard.index))
            .ok_or("expected I/N with I from 1 to N, such as 2/4")
    }
}

impl Selection {
    /// Whether no case is left out.
    pub fn is_everything(&self) -> bool {
        *self == Self::default()
    }

    /// The files that may hold a chosen case. A `::` in the filter ends a file's id, if any ends so.
    pub(super) fn among<'s>(&self, sources: &'s [Source]) -> Vec<&'s Source> {
        let Some(filter) = &self.filter else { return sources.iter().collect() };
        let is_named = |source: &&Source| filter.split_once("::").is_some_and(|(end, _)| source.id.ends_with(end));
        match sources.iter().filter(is_named).collect::<Vec<_>>() {
            named if named.is_empty() => sources.iter().filter(|source| source.may_have_in_an_id(filter)).collect(),
            named => named,
        }
    }

    fn passes_filter(&self, entry: &Entry) -> bool {
        self.filter.as_ref().is_none_or(|filter| entry.id().contains(filter))
    }

    /// The same text for every shard of the same spec files, wherever they lie.
    pub fn fingerprint(&self, suite: &Suite) -> String {
        let files = suite.files.iter().filter(|file| suite.entries_of(file).any(|entry| self.passes_filter(&entry)));
        let digests: Vec<_> = files.map(|file| (&file.id, file.digest)).collect();
        format!("{:016x}", rustc_hash::FxBuildHasher.hash_one(digests))
    }

    /// The chosen cases of `suite`, in order.
    pub fn of<'s>(&self, suite: &'s Suite) -> Vec<Entry<'s>> {
        let Shard { index, count } = self.shard.unwrap_or(Shard::WHOLE);
        suite.entries().filter(|entry| self.passes_filter(entry)).skip(index - 1).step_by(count).collect()
    }
}
