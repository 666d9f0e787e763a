//! Combining the elements of each lane into one, for any layout.
//!
//! Lanes are cut in halves at places that depend only on their length, so sums are pairwise along
//! every axis and no result depends on the number of threads.

use super::over::Over;
use super::pairwise::middle;
use crate::engine::ops::parallel;
use crate::value::{Array, DType, Dims, Element, Result, Runs, budget};

/// The most elements of one lane that a kernel sees at once.
const BLOCK: usize = 4096;
/// Lanes that lie side by side are combined in tiles of this many rows and columns.
const TILE_ROWS: usize = 64;
const TILE_COLUMNS: usize = 1024;
const MIN_SHARED_LENGTH: usize = 1 << 18;

/// How to combine items of type `T` into a total of type `A`.
pub(super) struct Fold<T, A> {
    /// The total of one or more items.
    pub block: fn(&[T]) -> A,
    /// Takes each item into the total beside it.
    pub row: fn(&mut [A], &[T]),
    pub merge: fn(A, A) -> A,
    /// A total that no further item changes.
    pub settled: Option<A>,
}

/// The [`Fold`] for an associative `$merge`, which may take the items in any order.
macro_rules! any_order {
    ($T:ty => $A:ty, $merge:expr) => {
        $crate::engine::ops::reduction::fold::Fold::<$T, $A> {
            block: |items| $crate::engine::ops::reduction::fold::interleaved(items, $merge),
            row: |totals, items| $crate::engine::ops::reduction::fold::merge_row(totals, items, $merge),
            merge: $merge,
            settled: None,
        }
    };
}
pub(super) use any_order;

#[multiversion::multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn with_widest_vectors<R>(kernel: impl FnOnce() -> R) -> R {
    kernel()
}

/// Runs `kernel`, compiled for wide vectors too if `T` is one of the dtypes in everyday use.
#[inline(always)]
pub(super) fn vectorised<T: Element, R>(kernel: impl FnOnce() -> R) -> R {
    if const { matches!(T::DTYPE, DType::Bool | DType::Int32 | DType::Int64 | DType::Float32 | DType::Float64) } {
        with_widest_vectors(kernel)
    } else {
        kernel()
    }
}

/// Combines one or more items from left to right.
#[inline(always)]
pub(super) fn in_order<T: Element, A: Element>(items: &[T], merge: impl Fn(A, A) -> A) -> A {
    items[1..].iter().fold(items[0].cast(), |total, item| merge(total, item.cast()))
}

/// Combines one or more items in independent chains, which become vector lanes.
#[inline(always)]
pub(super) fn interleaved<T: Element, A: Element>(items: &[T], merge: impl Fn(A, A) -> A + Copy) -> A {
    const CHAINS: usize = 32;
    // The compiler splits integer chains by itself. Of complex NaNs, the first one must win.
    if const { !A::DTYPE.is_float() } {
        return vectorised::<T, A>(
            #[inline(always)]
            || in_order(items, merge),
        );
    }
    let ([first, blocks @ ..], leftovers) = items.as_chunks::<CHAINS>() else { return in_order(items, merge) };
    let totals = vectorised::<T, _>(
        #[inline(always)]
        || {
            let mut totals = first.map(T::cast::<A>);
            for block in blocks {
                for chain in 0..CHAINS {
                    totals[chain] = merge(totals[chain], block[chain].cast());
                }
            }
            totals
        },
    );
    leftovers.iter().fold(in_order(&totals, merge), |total, item| merge(total, item.cast()))
}

#[inline(always)]
pub(super) fn merge_row<T: Element, A: Element>(totals: &mut [A], items: &[T], merge: impl Fn(A, A) -> A) {
    vectorised::<T, ()>(
        #[inline(always)]
        || {
            for (total, item) in totals.iter_mut().zip(items) {
                *total = merge(*total, item.cast());
            }
        },
    );
}

/// An array seen as groups of `length` rows of `width` elements, where each column is a lane.
struct Arrangement {
    /// The order of the axes that makes it so. It follows memory wherever it can.
    axes: Dims,
    runs: Runs<1>,
    first: usize,
    length: usize,
    width: usize,
}

impl Arrangement {
    fn new(array: &Array, over: &Over) -> Self {
        let mut axes = array.memory_order();
        let is_folded = |axis: &usize| over.reduces(*axis) && array.shape()[*axis] != 1;
        if let (Some(first), Some(last)) = (axes.iter().position(is_folded), axes.iter().rposition(is_folded))
            && axes[first..last].iter().any(|&axis| !over.reduces(axis) && array.shape()[axis] != 1)
        {
            axes[..=last].sort_by_key(|&axis| over.reduces(axis));
        }
        let width = axes.iter().rev().take_while(|axis| !is_folded(axis)).map(|&axis| array.shape()[axis]).product();
        let runs = if axes.is_sorted() { Runs::new([array]) } else { Runs::new([&array.permuted(&axes)]) };
        Self { axes, runs, first: array.offset(), length: over.lane_length(), width }
    }

    /// `count` elements from position `start`: borrowed if they lie together, else gathered.
    #[inline]
    fn read<'a, T: Copy>(&self, memory: &'a [T], start: usize, count: usize, gathered: &'a mut Vec<T>) -> &'a [T] {
        let ([step], run_length) = (self.runs.steps, self.runs.length);
        if step == 1 && start + count <= run_length {
            return &memory[self.first + start..][..count];
        }
        gathered.clear();
        let mut skipped = start % run_length;
        for [run] in self.runs.starts_of(start / run_length..(start + count).div_ceil(run_length)) {
            let first = run.wrapping_add_signed(skipped as isize * step);
            let taken = (run_length - skipped).min(count - gathered.len());
            match step {
                1 if taken == count => return &memory[first..][..count],
                1 => gathered.extend_from_slice(&memory[first..][..taken]),
                -1 => gathered.extend(memory[first + 1 - taken..=first].iter().rev()),
                _ => gathered.extend((0..taken as isize).map(|i| memory[first.wrapping_add_signed(i * step)])),
            }
            skipped = 0;
        }
        gathered
    }

    /// Gives totals that were found in this arrangement the shape of the result.
    fn shaped(&self, totals: Array, array: &Array, over: &Over) -> Result<Array> {
        if self.axes.is_sorted() {
            return Ok(totals);
        }
        let kept = |&axis: &usize| if over.reduces(axis) { 1 } else { array.shape()[axis] };
        let arranged: Dims = self.axes.iter().map(kept).collect();
        totals.reshape(&arranged)?.unpermuted(&self.axes).reshape(&over.result_shape())
    }
}

struct Folding<'a, T, A> {
    fold: &'a Fold<T, A>,
    arrangement: &'a Arrangement,
    memory: &'a [T],
}

impl<T: Element, A: Element> Folding<'_, T, A> {
    fn lane(&self, start: usize, length: usize, gathered: &mut Vec<T>) -> A {
        if length <= BLOCK {
            return (self.fold.block)(self.arrangement.read(self.memory, start, length, gathered));
        }
        let (half, mut left, mut right) = (middle(length), A::default(), A::default());
        if length >= MIN_SHARED_LENGTH && self.fold.settled.is_none() {
            parallel::join(&mut || left = self.lane(start, half, gathered), &mut || {
                right = self.lane(start + half, length - half, &mut Vec::new());
            });
        } else {
            left = self.lane(start, half, gathered);
            if Some(left) == self.fold.settled {
                return left;
            }
            right = self.lane(start + half, length - half, gathered);
        }
        (self.fold.merge)(left, right)
    }

    fn columns(&self, start: usize, rows: usize, totals: &mut [A], gathered: &mut Vec<T>) {
        let width = self.arrangement.width;
        if rows > TILE_ROWS {
            let (half, mut lower) = (rows / 2, vec![A::default(); totals.len()]);
            let mut rest =
                |gathered: &mut Vec<T>| self.columns(start + half * width, rows - half, &mut lower, gathered);
            if rows * totals.len() >= MIN_SHARED_LENGTH {
                parallel::join(&mut || self.columns(start, half, totals, gathered), &mut || rest(&mut Vec::new()));
            } else {
                self.columns(start, half, totals, gathered);
                rest(gathered);
            }
            return totals.iter_mut().zip(lower).for_each(|(total, lower)| *total = (self.fold.merge)(*total, lower));
        }
        for row in 0..rows {
            let items = self.arrangement.read(self.memory, start + row * width, totals.len(), gathered);
            if row == 0 {
                totals.iter_mut().zip(items).for_each(|(total, item)| *total = item.cast());
            } else {
                (self.fold.row)(totals, items);
            }
        }
    }

    /// Finds the totals from position `first` on.
    fn fill(&self, mut first: usize, mut totals: &mut [A]) {
        let (Arrangement { length, width, .. }, gathered) = (self.arrangement, &mut Vec::new());
        if *width == 1 {
            return (first..)
                .zip(totals)
                .for_each(|(lane, total)| *total = self.lane(lane * length, *length, gathered));
        }
        while !totals.is_empty() {
            let (group, column) = (first / width, first % width);
            let (tile, rest) = totals.split_at_mut((width - column).min(totals.len()));
            self.columns(group * length * width + column, *length, tile, gathered);
            (first, totals) = (first + tile.len(), rest);
        }
    }
}

impl<T: Element, A: Element> Fold<T, A> {
    /// The total of `start` and each lane of `array`, which holds `T`. An empty lane needs a `start`.
    pub fn run(&self, array: &Array, over: &Over, start: Option<A>) -> Result<Array> {
        if array.size() == 0 {
            return over.collect(|_| start.unwrap_or_default());
        }
        let mut totals = budget::zeroed_vec::<A>(over.lane_count())?;
        let (arrangement, memory) = (Arrangement::new(array, over), array.memory::<T>());
        let folding = Folding { fold: self, arrangement: &arrangement, memory: &memory };
        let piece = if arrangement.width == 1 { BLOCK.div_ceil(arrangement.length) } else { TILE_COLUMNS };
        parallel::for_each_piece(&mut totals, piece, array.size(), &|first, totals| {
            folding.fill(first, totals);
            if let Some(start) = start {
                totals.iter_mut().for_each(|total| *total = (self.merge)(start, *total));
            }
        });
        arrangement.shaped(Array::from_vec(&over.result_shape(), totals), array, over)
    }
}
