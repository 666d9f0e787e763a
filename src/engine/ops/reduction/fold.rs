//! Combining the elements of each lane into one, for any layout.
//!
//! Lanes are cut in halves at places that depend only on their length, so sums are pairwise along
//! every axis and no result depends on the number of threads.

use super::over::Over;
use super::pairwise::middle;
use crate::engine::ops::parallel;
use crate::value::{Array, DType, Dims, Element, Reader, Result, Scratch, budget};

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
    let total = vectorised::<T, _>(
        #[inline(always)]
        || {
            let mut totals = first.map(T::cast::<A>);
            for block in blocks {
                for chain in 0..CHAINS {
                    totals[chain] = merge(totals[chain], block[chain].cast());
                }
            }
            // Hidden from the optimiser, which otherwise narrows the loop above to fit the one below.
            let mut totals = std::hint::black_box(totals);
            for half in [16, 8, 4, 2, 1] {
                for chain in 0..half {
                    totals[chain] = merge(totals[chain], totals[chain + half]);
                }
            }
            totals[0]
        },
    );
    leftovers.iter().fold(total, |total, item| merge(total, item.cast()))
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
        Self { axes, length: over.lane_length(), width }
    }

    fn reader<'a>(&self, array: &Array, memory: &'a [u8]) -> Reader<'a> {
        if self.axes.is_sorted() {
            Reader::new(array, memory)
        } else {
            Reader::new(&array.permuted(&self.axes), memory)
        }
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
    reader: Reader<'a>,
}

impl<T: Element, A: Element> Folding<'_, T, A> {
    fn lane(&self, start: usize, length: usize, gathered: &mut Scratch) -> A {
        if length <= BLOCK {
            return (self.fold.block)(self.reader.items(start, length, gathered));
        }
        let (half, mut left, mut right) = (middle(length), A::default(), A::default());
        if length >= MIN_SHARED_LENGTH && self.fold.settled.is_none() {
            parallel::join(&mut || left = self.lane(start, half, gathered), &mut || {
                right = self.lane(start + half, length - half, &mut Scratch::default());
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

    fn columns(&self, start: usize, rows: usize, totals: &mut [A], gathered: &mut Scratch) {
        let width = self.arrangement.width;
        if rows > TILE_ROWS {
            let (half, mut lower) = (rows / 2, vec![A::default(); totals.len()]);
            let mut rest =
                |gathered: &mut Scratch| self.columns(start + half * width, rows - half, &mut lower, gathered);
            if rows * totals.len() >= MIN_SHARED_LENGTH {
                parallel::join(&mut || self.columns(start, half, totals, gathered), &mut || {
                    rest(&mut Scratch::default())
                });
            } else {
                self.columns(start, half, totals, gathered);
                rest(gathered);
            }
            return totals.iter_mut().zip(lower).for_each(|(total, lower)| *total = (self.fold.merge)(*total, lower));
        }
        for row in 0..rows {
            let items: &[T] = self.reader.items(start + row * width, totals.len(), gathered);
            if row == 0 {
                totals.iter_mut().zip(items).for_each(|(total, item)| *total = item.cast());
            } else {
                (self.fold.row)(totals, items);
            }
        }
    }

    /// Finds the totals from position `first` on.
    fn fill(&self, mut first: usize, mut totals: &mut [A]) {
        let (Arrangement { length, width, .. }, gathered) = (self.arrangement, &mut Scratch::default());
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
        let (arrangement, memory) = (Arrangement::new(array, over), array.memory_bytes());
        let folding = Folding { fold: self, arrangement: &arrangement, reader: arrangement.reader(array, &memory) };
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
