//! Running the reference under its limits, as usual or varied.

use std::sync::Arc;
use std::time::Duration;

use crate::backend::{Loosening, catch_panic};
use crate::engine::ops::Rounding;
use crate::judge::{Rerun, Variation};
use crate::value::{DType, budget, choice};

/// Runs `work` within a case's limits, and says whether it made a free choice.
pub(in crate::runner) fn as_usual<T>(timeout: Duration, work: impl FnOnce() -> T) -> Result<(T, bool), String> {
    catch_panic(|| budget::within(timeout, || choice::track(None, work)))
}

/// What a varied run is allowed.
#[derive(Clone)]
pub(in crate::runner) struct Latitude {
    pub timeout: Duration,
    pub loosenings: Arc<[Loosening]>,
    /// The precision that the backend computes in, where that may be less than the reference's.
    pub narrowest: Option<DType>,
}

impl Latitude {
    pub fn rerun<T>(&self, variation: Variation, work: impl FnOnce() -> T) -> Rerun<T> {
        let rounding = |round| Rounding::new(round, self.loosenings.clone()).at_precision(self.narrowest);
        let varied = || match variation {
            Variation::Choices(seed) => choice::track(Some(seed), work),
            Variation::Rounding(round) => rounding(round).apply(|| choice::track(None, work).0),
            Variation::Overflow(round) => rounding(round).overflowing().apply(|| choice::track(None, work).0),
        };
        match catch_panic(|| budget::within(self.timeout, varied)) {
            Ok((observation, true)) => Rerun::Gave(observation),
            Ok((_, false)) => Rerun::Unchanged,
            Err(_) => Rerun::Failed,
        }
    }
}
