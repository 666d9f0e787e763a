//! Sharing a run's cases out among threads.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::examine::{Examiner, Verdict};
use super::suite::Entry;

const MAX_BATCH: usize = 64;
const STACK_BYTES: usize = 16 << 20;

/// How to run many cases.
#[derive(Clone, Copy)]
pub struct Schedule<'a> {
    /// How many cases may run at once.
    pub jobs: usize,
    /// Once this is set no more cases start, and those under way are left out of the results.
    pub interrupted: &'a AtomicBool,
    /// Hears how many more cases are done.
    pub progress: &'a (dyn Fn(usize) + Sync),
}

impl Schedule<'_> {
    /// Examines `entries` and gives what `keep` makes of each verdict, in order.
    pub fn run<'s, T: Send>(
        &self,
        examiner: &Examiner,
        entries: &[Entry<'s>],
        keep: impl Fn(&Entry<'s>, Verdict) -> T + Sync,
    ) -> Vec<T> {
        self.share(examiner, entries, MAX_BATCH, |batch| {
            let verdicts = examiner.examine(&batch.iter().map(Entry::subject).collect::<Vec<_>>());
            batch.iter().zip(verdicts).map(|(entry, verdict)| keep(entry, verdict)).collect()
        })
    }

    /// Gives what `examine` makes of each batch of `entries`, in order.
    pub(super) fn share<E: Sync, T: Send>(
        &self,
        examiner: &Examiner,
        entries: &[E],
        max_batch: usize,
        examine: impl Fn(&[E]) -> Vec<T> + Sync,
    ) -> Vec<T> {
        // While one thread waits for a backend, another prepares and judges.
        let threads = if examiner.is_reference() { 1 } else { 2 } * self.jobs.max(1);
        let batches: Vec<_> = entries.chunks((entries.len() / (4 * threads)).clamp(1, max_batch)).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let mut done = Vec::new();
            while let Some((index, batch)) =
                Some(next.fetch_add(1, Relaxed)).and_then(|index| Some((index, batches.get(index)?)))
            {
                let results = examine(batch);
                if self.interrupted.load(Relaxed) {
                    break;
                }
                done.push((index, results));
                (self.progress)(batch.len());
            }
            done
        };
        let mut done = thread::scope(|scope| {
            // A thread that cannot be started only makes the run slower.
            let helpers: Vec<_> = (1..threads.min(batches.len()))
                .flat_map(|_| thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work))
                .collect();
            let mut done = work();
            for helper in helpers {
                done.extend(helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
            }
            done
        });
        done.sort_by_key(|(index, _)| *index);
        let mut results = Vec::with_capacity(entries.len());
        done.into_iter().for_each(|(_, batch)| results.extend(batch));
        results
    }
}
