//! From a case to its verdict, on the reference or on another backend.

mod against_backend;
mod on_reference;
mod rehearsal;
mod trace;
mod verdict;

use std::sync::Arc;
use std::time::Duration;

pub(super) use rehearsal::{Latitude, as_usual};
pub use verdict::{Outcome, Verdict};

use crate::backend::{Backend, Loosening, Profile};
use crate::engine::reference::Reference;
use crate::spec::Case;

/// A case with what its snapshot says of it.
#[derive(Clone, Copy, Debug)]
pub struct Subject<'s> {
    /// The case.
    pub case: &'s Case,
    /// Its section.
    pub pinned: Pinned<'s>,
}

impl Subject<'_> {
    /// Whether the case has `expect` or `raises`.
    pub(super) fn states_ending(&self) -> bool {
        self.case.expectation.value.is_some() || self.case.expectation.raises.is_some()
    }
}

/// Whether a snapshot pins a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pinned<'s> {
    /// To the text of this section.
    To(&'s str),
    /// It has no section, and needs none if there is something else to compare with.
    No,
    /// It has no section and must have one.
    Missing,
}

/// Runs and judges cases. It can be shared among threads.
pub struct Examiner<'b> {
    backend: Option<&'b dyn Backend>,
    profile: Profile,
    loosenings: Arc<[Loosening]>,
    timeout: Duration,
}

impl<'b> Examiner<'b> {
    /// Holds `backend` against the reference; without one, the reference against the cases'
    /// expectations and snapshots. Each run of the reference may take `timeout`.
    pub fn new(backend: Option<&'b dyn Backend>, timeout: Duration) -> Self {
        let profile = backend.map_or_else(|| Reference::default().describe(), Backend::describe);
        Self { backend, loosenings: profile.loosenings.as_slice().into(), profile, timeout }
    }

    /// What the backend under test says of itself.
    pub fn profile(&self) -> &Profile {
        &self.profile
    }

    /// Whether the reference itself is under test.
    pub fn is_reference(&self) -> bool {
        self.backend.is_none()
    }

    /// One verdict for each subject. A backend gets their tasks together, to pipeline them.
    pub fn examine(&self, subjects: &[Subject]) -> Vec<Verdict> {
        match self.backend {
            None => subjects.iter().map(|subject| self.on_reference(subject)).collect(),
            Some(backend) => self.against_backend(backend, subjects),
        }
    }
}
