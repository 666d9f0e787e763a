//! Copying a stretch of a strided operand into a contiguous block.
#![allow(unsafe_code, reason = "a bounds check for each element would double the time")]

use multiversion::multiversion;

use crate::value::Runs;

/// Fills `block` with the elements from position `start` of the row-major order on.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn gather<T: Copy>(runs: &Runs<1>, start: usize, memory: &[T], block: &mut [T]) {
    let ([step], mut skipped, mut block) = (runs.steps, start % runs.length, block);
    for [origin] in runs.starts_of(start / runs.length..(start + block.len()).div_ceil(runs.length)) {
        let first = origin.wrapping_add_signed(skipped as isize * step);
        let (run, rest) = block.split_at_mut(block.len().min(runs.length - skipped));
        // With a constant step, the loop becomes vector shuffles.
        match step {
            _ if run.len() < 16 => gather_run(memory, first, step, run),
            0 => run.fill(memory[first]),
            1 => gather_run(memory, first, 1, run),
            -1 => gather_run(memory, first, -1, run),
            2 => gather_run(memory, first, 2, run),
            3 => gather_run(memory, first, 3, run),
            _ => gather_run(memory, first, step, run),
        }
        (block, skipped) = (rest, 0);
    }
}

#[inline(always)]
fn gather_run<T: Copy>(memory: &[T], first: usize, step: isize, run: &mut [T]) {
    let last = (run.len() as isize - 1).checked_mul(step).and_then(|distance| first.checked_add_signed(distance));
    assert!(last.is_some_and(|last| first.max(last) < memory.len()), "an array's elements lie inside its memory");
    for (index, slot) in run.iter_mut().enumerate() {
        // SAFETY: the position lies between `first` and `last`, which are both inside `memory`.
        *slot = unsafe { *memory.get_unchecked(first.wrapping_add_signed(index as isize * step)) };
    }
}
