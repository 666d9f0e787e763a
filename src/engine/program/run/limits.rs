//! The steps, depth and memory that the program running on this thread has used.

use std::cell::Cell;

use crate::engine::program::MAX_NESTING;
use crate::value::budget::{self, Deadline};
use crate::value::{Error, Result};

/// A step is about the work of evaluating one expression. Unlike time, it is the same everywhere.
const MAX_STEPS: usize = 50_000_000;
const STEPS_BETWEEN_CHECKS: isize = 1 << 10;
/// Copying or scanning this many bytes counts as a step, which also bounds unfinished values.
const BYTES_PER_STEP: usize = 32;
/// Well within CPython's own limit, so that what runs here runs there.
const MAX_CALL_DEPTH: usize = 500;
/// Room for the deepest expression and the operation below it, in a debug build.
const STACK_PER_CALL: usize = if cfg!(debug_assertions) { 1 << 20 } else { 384 << 10 };

thread_local! {
    /// The steps up to the last check.
    static STEPS: Cell<usize> = const { Cell::new(0) };
    static UNTIL_CHECK: Cell<isize> = const { Cell::new(STEPS_BETWEEN_CHECKS) };
    static CALL_DEPTH: Cell<usize> = const { Cell::new(0) };
    /// The bytes of Python objects. The case's own account has the elements of arrays.
    static HELD: Cell<usize> = const { Cell::new(0) };
}

/// Gives a program a fresh count of steps, and puts back the old count when dropped.
pub(super) struct Allowance {
    steps: usize,
    until_check: isize,
    call_depth: usize,
}

impl Allowance {
    pub fn fresh() -> Self {
        Self {
            steps: STEPS.replace(0),
            until_check: UNTIL_CHECK.replace(STEPS_BETWEEN_CHECKS),
            call_depth: CALL_DEPTH.replace(0),
        }
    }
}

impl Drop for Allowance {
    fn drop(&mut self) {
        STEPS.set(self.steps);
        UNTIL_CHECK.set(self.until_check);
        CALL_DEPTH.set(self.call_depth);
    }
}

/// Counts `steps`, and now and then looks at the clock and the memory.
#[inline(always)]
pub(super) fn spend(steps: usize) -> Result<()> {
    if count(steps) < 0 { check() } else { Ok(()) }
}

/// Counts `steps` for the next [`spend`] to check, and gives how many remain until it must.
#[inline(always)]
pub(super) fn count(steps: usize) -> isize {
    UNTIL_CHECK.with(
        #[inline(always)]
        |left| {
            left.update(|left| left - steps.min(MAX_STEPS + 1).cast_signed());
            left.get()
        },
    )
}

#[cold]
#[inline(never)]
fn check() -> Result<()> {
    let steps = STEPS.get() + UNTIL_CHECK.replace(STEPS_BETWEEN_CHECKS).abs_diff(STEPS_BETWEEN_CHECKS);
    STEPS.set(steps);
    if steps > MAX_STEPS {
        return Err(Error::limit("a program may take at most 50 million steps"));
    }
    admit::<u8>(0)?;
    Deadline::current().check()
}

/// Counts the work of reading or moving `count` items of type `T`.
pub(super) fn scan<T>(count: usize) -> Result<()> {
    spend(count.saturating_mul(size_of::<T>()) / BYTES_PER_STEP)
}

/// Copies of text outside the heap are not counted as memory, so they cost enough steps to stay small.
pub(super) fn pay_for_copy(bytes: usize) -> Result<()> {
    spend(bytes / 8)
}

/// Whether there is room for `count` more items of type `T`.
pub(super) fn admit<T>(count: usize) -> Result<()> {
    budget::admit(count.saturating_mul(size_of::<T>()).saturating_add(HELD.get()), 1)
}

/// Call before allocating and filling `count` items of type `T`.
pub(super) fn afford<T>(count: usize) -> Result<()> {
    admit::<T>(count)?;
    scan::<T>(count)
}

/// Records that an object went from `old` bytes to `new`.
#[inline(always)]
pub(super) fn resize(old: usize, new: usize) {
    HELD.with(|held| held.set(held.get() - old + new));
}

/// Runs `work` as one more level of calls, on a stack with room for it.
pub(super) fn deeper<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let depth = CALL_DEPTH.get();
    if depth > MAX_CALL_DEPTH {
        return Err(Error::limit(format!("calls and iterators may nest at most {MAX_CALL_DEPTH} deep")));
    }
    CALL_DEPTH.set(depth + 1);
    let result = stacker::maybe_grow(STACK_PER_CALL, 8 * STACK_PER_CALL, work);
    CALL_DEPTH.set(depth);
    result
}

/// How far a walk over nested data has descended.
#[derive(Clone, Copy, Default)]
pub(super) struct Depth(usize);

impl Depth {
    /// The depth of an item, which is paid for here: shared items make a walk far longer than its data.
    pub fn inside(self) -> Result<Depth> {
        spend(4)?;
        if self.0 >= MAX_NESTING {
            return Err(Error::limit(format!("data may nest at most {MAX_NESTING} deep")));
        }
        Ok(Depth(self.0 + 1))
    }
}

pub(super) fn integer_too_large() -> Error {
    Error::limit("integers have at most 128 bits")
}

#[cfg(test)]
pub(super) fn held() -> usize {
    HELD.get()
}
