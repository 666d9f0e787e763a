//! The memory and time that the case running on this thread may use.
//!
//! Outside [`within`], time is unlimited and only the size of each single allocation is checked.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Error, Result};

/// The most bytes of values that one case may hold at a time.
pub const MAX_BYTES: usize = 1 << 30;

/// The time that a case gets unless `--timeout` says otherwise.
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(10);

thread_local! {
    static HELD: RefCell<Option<Arc<AtomicUsize>>> = const { RefCell::new(None) };
    static CLOCK: Cell<Option<(Instant, Duration)>> = const { Cell::new(None) };
}

#[inline]
fn with_account<T>(read: impl FnOnce(Option<&Arc<AtomicUsize>>) -> T) -> T {
    HELD.with_borrow(|account| read(account.as_ref()))
}

/// Runs `work` with a fresh memory account and `timeout` to finish in.
pub fn within<T>(timeout: Duration, work: impl FnOnce() -> T) -> T {
    Shared(Some(Arc::default()), Some((Instant::now(), timeout))).within(work)
}

/// A case's memory account and deadline, to be carried to a thread that it starts.
#[derive(Debug)]
pub struct Shared(Option<Arc<AtomicUsize>>, Option<(Instant, Duration)>);

impl Shared {
    /// Those of the case on this thread.
    pub fn current() -> Self {
        Self(with_account(|account| account.cloned()), CLOCK.get())
    }

    /// Runs `work` as part of that case.
    pub fn within<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Shared);
        impl Drop for Restore {
            fn drop(&mut self) {
                HELD.set(self.0.0.take());
                CLOCK.set(self.0.1);
            }
        }
        let _outer = Restore(Shared(HELD.replace(self.0), CLOCK.replace(self.1)));
        work()
    }
}

/// Call before allocating `count` items of `item_bytes` each.
///
/// # Errors
/// A limit error if that would take the case past [`MAX_BYTES`].
#[inline]
pub fn admit(count: usize, item_bytes: usize) -> Result<()> {
    let held = with_account(|account| account.map_or(0, |held| held.load(Relaxed)));
    match count.saturating_mul(item_bytes).saturating_add(held) {
        ..=MAX_BYTES => Ok(()),
        _ => Err(over_memory()),
    }
}

/// The refusal for values that pass [`MAX_BYTES`].
#[cold]
pub fn over_memory() -> Error {
    Error::limit("a case may hold at most 1 GiB of values")
}

/// An empty vector with room for `count` items, if the case can afford it.
///
/// # Errors
/// As [`admit`].
#[inline]
pub fn vec_with_capacity<T>(count: usize) -> Result<Vec<T>> {
    admit(count, size_of::<T>())?;
    Ok(Vec::with_capacity(count))
}

/// A vector of `count` zeros, if the case can afford it.
///
/// # Errors
/// As [`admit`].
pub fn zeroed_vec<T: bytemuck::Zeroable>(count: usize) -> Result<Vec<T>> {
    admit(count, size_of::<T>())?;
    bytemuck::allocation::try_zeroed_vec(count).map_err(|()| over_memory())
}

/// When the running case must stop. It can be handed to worker threads.
#[derive(Clone, Copy, Debug)]
pub struct Deadline(Option<(Instant, Duration)>);

impl Deadline {
    /// The deadline of the case on this thread.
    #[inline]
    pub fn current() -> Self {
        Self(CLOCK.get())
    }

    /// Call from the outer loop of work that grows faster than its data. It reads the clock.
    ///
    /// # Errors
    /// A limit error once the time is up.
    pub fn check(self) -> Result<()> {
        match self.0 {
            Some((start, timeout)) if start.elapsed() > timeout => {
                Err(Error::limit(format!("a case may run for at most {} s (--timeout)", timeout.as_secs_f64())))
            }
            _ => Ok(()),
        }
    }

    /// Whether the time is up.
    pub fn has_passed(self) -> bool {
        self.check().is_err()
    }
}

/// Counts bytes against the running case for as long as it lives.
#[derive(Debug, Default)]
pub struct Charge {
    account: Option<Arc<AtomicUsize>>,
    bytes: usize,
}

impl Charge {
    /// Records `bytes` that [`admit`] has already allowed.
    pub fn new(bytes: usize) -> Self {
        let mut charge = Self { account: with_account(|account| account.cloned()), bytes: 0 };
        charge.resize(bytes);
        charge
    }

    /// Changes the amount, for a value that grew or shrank.
    #[inline]
    pub fn resize(&mut self, bytes: usize) {
        if let Some(held) = &self.account {
            held.fetch_add(bytes.wrapping_sub(self.bytes), Relaxed);
        }
        self.bytes = bytes;
    }
}

impl Drop for Charge {
    #[inline]
    fn drop(&mut self) {
        self.resize(0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn held_bytes_count_until_they_are_dropped() {
        within(DEFAULT_TIMEOUT, || {
            let held = Charge::new(MAX_BYTES - 10);
            assert_eq!(admit(11, 1), Err(over_memory()));
            drop(held);
            assert_eq!(admit(11, 1), Ok(()));
        });
    }
}
