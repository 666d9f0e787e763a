//! Reading an array of any layout in row-major order, a contiguous block at a time.
#![allow(unsafe_code, reason = "a bounds check for each element would double the time")]

use bytemuck::{cast_slice, cast_slice_mut};
use multiversion::multiversion;

use super::{Array, Runs};
use crate::value::DType;

/// Hands out the bytes of any stretch of an array's elements.
pub struct Reader<'a> {
    memory: &'a [u8],
    dtype: DType,
    /// The bytes of one element.
    width: usize,
    walk: Walk,
}

enum Walk {
    Spaced { first: usize, step: isize },
    Strided(Box<Runs<1>>),
}

/// Room for the blocks that one [`Reader`] gathers, aligned for every dtype.
#[derive(Default)]
pub struct Scratch {
    short: [u64; 16],
    long: Vec<u64>,
    /// How many bytes hold a repeated element already.
    repeated: usize,
}

impl Scratch {
    /// Room for this many bytes.
    #[inline(always)]
    pub fn room(&mut self, bytes: usize) -> &mut [u8] {
        let words = bytes.div_ceil(size_of::<u64>());
        if words <= self.short.len() && self.long.is_empty() {
            return &mut cast_slice_mut(&mut self.short)[..bytes];
        }
        if words > self.long.len() {
            self.long = vec![0; words];
        }
        &mut cast_slice_mut(&mut self.long)[..bytes]
    }
}

impl<'a> Reader<'a> {
    /// Reads `array` from `memory`, which is its [`Array::memory_bytes`].
    #[inline(always)]
    pub fn new(array: &Array, memory: &'a [u8]) -> Self {
        Self::broadcasting(array, memory, array.shape())
    }

    /// As [`Reader::new`], for `array` repeated to fill `shape`, to which it must broadcast.
    #[inline(always)]
    pub fn broadcasting(array: &Array, memory: &'a [u8], shape: &[usize]) -> Self {
        let (first, size) = (array.offset(), super::shape::size(shape));
        let walk = match array.even_step() {
            Some(step) if array.size() == size => Walk::Spaced { first, step },
            _ if array.size() == 1 => Walk::Spaced { first, step: 0 },
            _ => Walk::Strided(Runs::broadcasting(array, shape, 0..shape.len())),
        };
        Reader { memory, dtype: array.dtype(), width: array.dtype().itemsize(), walk }
    }

    /// As [`Reader::broadcasting`], going along `axes` from the slowest to the fastest.
    #[inline]
    pub fn along(array: &Array, memory: &'a [u8], shape: &[usize], axes: &[usize]) -> Self {
        let runs = Runs::broadcasting(array, shape, axes.iter().copied());
        let walk = if runs.count() == 1 {
            Walk::Spaced { first: array.offset(), step: runs.steps[0] }
        } else {
            Walk::Strided(runs)
        };
        Reader { memory, dtype: array.dtype(), width: array.dtype().itemsize(), walk }
    }

    /// The dtype of the elements.
    #[inline(always)]
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// Reads the first element in `memory` over and over.
    #[inline(always)]
    pub fn repeating(memory: &'a [u8], dtype: DType) -> Self {
        Reader { memory, dtype, width: dtype.itemsize(), walk: Walk::Spaced { first: 0, step: 0 } }
    }

    /// The bytes of `count` elements from position `start` on, if they lie side by side.
    #[inline(always)]
    pub fn adjacent(&self, start: usize, count: usize) -> Option<&'a [u8]> {
        let first = match &self.walk {
            Walk::Spaced { first, step: 1 } => first + start,
            Walk::Strided(runs) if runs.steps == [1] => within_one_run(runs, start, count)?,
            Walk::Spaced { first, step: 0 } if count == 1 => *first,
            _ => return None,
        };
        Some(&self.memory[first * self.width..][..count * self.width])
    }

    /// The bytes of `count` elements from `start` on, gathered into `scratch` if they are not adjacent.
    #[inline(always)]
    pub fn block<'s>(&'s self, start: usize, count: usize, scratch: &'s mut Scratch) -> &'s [u8] {
        if let Some(bytes) = self.adjacent(start, count) {
            return bytes;
        }
        let bytes = count * self.width;
        let is_filled = bytes <= scratch.repeated;
        if !is_filled && matches!(self.walk, Walk::Spaced { step: 0, .. }) {
            scratch.repeated = bytes;
        }
        let room = scratch.room(bytes);
        if !is_filled {
            self.copy(start, room);
        }
        room
    }

    /// As [`Reader::block`], as elements.
    #[inline]
    pub fn items<'s, T: bytemuck::Pod>(&'s self, start: usize, count: usize, scratch: &'s mut Scratch) -> &'s [T] {
        cast_slice(self.block(start, count, scratch))
    }

    /// Fills `block`, which is not empty, with the elements from position `start` on.
    #[inline]
    pub fn copy(&self, start: usize, block: &mut [u8]) {
        match self.width {
            4 => self.gather::<4>(start, block),
            8 => self.gather::<8>(start, block),
            _ => self.copy_rare_width(start, block),
        }
    }

    fn copy_rare_width(&self, start: usize, block: &mut [u8]) {
        match self.width {
            1 => self.gather::<1>(start, block),
            2 => self.gather::<2>(start, block),
            _ => self.gather::<16>(start, block),
        }
    }

    #[inline(always)]
    fn gather<const WIDTH: usize>(&self, start: usize, block: &mut [u8]) {
        let (memory, block) = (self.memory.as_chunks::<WIDTH>().0, block.as_chunks_mut::<WIDTH>().0);
        match self.walk {
            Walk::Spaced { first, step } => gather_run(memory, stepped(first, start, step), step, block),
            Walk::Strided(ref runs) => gather_runs(runs, start, memory, block),
        }
    }
}

#[inline(always)]
fn stepped(first: usize, count: usize, step: isize) -> usize {
    first.wrapping_add_signed(count as isize * step)
}

/// Where the stretch starts in memory, unless it passes the end of a run.
fn within_one_run(runs: &Runs<1>, start: usize, count: usize) -> Option<usize> {
    let (run, skipped) = (start / runs.length, start % runs.length);
    if skipped + count > runs.length {
        return None;
    }
    runs.starts_of(run..run + 1).next().map(|[first]| first + skipped)
}

#[inline(never)]
fn gather_runs<T: Copy>(runs: &Runs<1>, start: usize, memory: &[T], mut block: &mut [T]) {
    let ([step], mut skipped) = (runs.steps, start % runs.length);
    for [origin] in runs.starts_of(start / runs.length..(start + block.len()).div_ceil(runs.length)) {
        let (run, rest) = block.split_at_mut(block.len().min(runs.length - skipped));
        gather_run(memory, stepped(origin, skipped, step), step, run);
        (block, skipped) = (rest, 0);
    }
}

#[inline(always)]
fn gather_run<T: Copy>(memory: &[T], first: usize, step: isize, run: &mut [T]) {
    if run.len() < 16 { copy_spaced(memory, first, step, run) } else { gather_long_run(memory, first, step, run) }
}

/// With a constant step, the loop becomes vector shuffles.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn gather_long_run<T: Copy>(memory: &[T], first: usize, step: isize, run: &mut [T]) {
    match step {
        0 => run.fill(memory[first]),
        1 => run.copy_from_slice(&memory[first..][..run.len()]),
        -1 => copy_spaced(memory, first, -1, run),
        2 => copy_spaced(memory, first, 2, run),
        3 => copy_spaced(memory, first, 3, run),
        _ => copy_spaced(memory, first, step, run),
    }
}

#[inline(always)]
fn copy_spaced<T: Copy>(memory: &[T], first: usize, step: isize, run: &mut [T]) {
    let last = (run.len() as isize - 1).checked_mul(step).and_then(|distance| first.checked_add_signed(distance));
    assert!(last.is_some_and(|last| first.max(last) < memory.len()), "an array's elements lie inside its memory");
    for (index, slot) in run.iter_mut().enumerate() {
        // SAFETY: the position lies between `first` and `last`, which are both inside `memory`.
        *slot = unsafe { *memory.get_unchecked(stepped(first, index, step)) };
    }
}
