//! Loops over contiguous blocks, made from functions of single elements.
//!
//! Only the loops are generic. A [`Kernel`] takes bytes, so one driver serves every dtype.
#![allow(unsafe_code, reason = "results go into uninitialised memory, because zeroing it first costs a whole pass")]

use std::mem::MaybeUninit;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bytemuck::cast_slice;
use multiversion::multiversion;

use super::answer::{Answer, Either, Pick, Tentative};
use crate::dispatch_bits;
use crate::engine::ops::parallel;
use crate::value::{Array, DType, Element, Result, Scratch, budget, cast_bytes};

/// The most operands that a kernel takes.
pub const MAX_OPERANDS: usize = 3;

/// The bytes of as many elements of each operand as the kernel is to compute.
pub type Blocks<'a> = [&'a [u8]; MAX_OPERANDS];

/// The elements that one thread computes at a time.
const PIECE_ELEMENTS: usize = 1 << 15;

type Space = [MaybeUninit<u8>];
type Loop = dyn Fn(&Blocks, &mut Space, Pick) -> bool + Sync;

/// Where the operands of a kernel come from.
pub trait Source: Sync {
    /// Supplies the operands of the elements from `start` on, until the piece is full.
    fn feed(&self, kernel: &Kernel, start: usize, piece: &mut Piece);
}

/// The loop of one function for one combination of dtypes.
pub struct Kernel {
    /// The dtype of each operand. The last is repeated to fill the array.
    pub inputs: [DType; MAX_OPERANDS],
    /// The dtype of the result.
    pub output: DType,
    /// Whether the loop gives float32, which is then rounded to the result's dtype.
    pub is_rounded: bool,
    /// The time for an element, in additions.
    cost: usize,
    /// Fills all of the space and says whether any answer was free.
    run: Box<Loop>,
}

impl Kernel {
    fn new(
        inputs: [DType; MAX_OPERANDS],
        output: DType,
        run: impl Fn(&Blocks, &mut Space, Pick) -> bool + Sync + 'static,
    ) -> Kernel {
        Kernel { inputs, output, is_rounded: false, cost: 1, run: Box::new(run) }
    }

    /// Makes a kernel of float32 stand in for one of a 16-bit float.
    #[inline]
    pub fn round_to(&mut self, dtype: DType) {
        if self.output == DType::Float32 {
            (self.output, self.is_rounded) = (dtype, true);
        }
    }

    /// A cheap function of one operand.
    pub fn unary<A: Element, R: Answer>(f: impl Fn(A) -> R + Copy + Sync + 'static) -> Kernel {
        Self::new([A::DTYPE; 3], R::Item::DTYPE, move |[a, ..], space, pick| {
            fill::<A, _, _>(
                space,
                cast_slice(a).iter(),
                pick,
                #[inline(always)]
                move |&a| f(a),
            )
            .1
        })
    }

    /// A cheap function of two operands.
    pub fn binary<A: Element, B: Element, R: Answer>(f: impl Fn(A, B) -> R + Copy + Sync + 'static) -> Kernel {
        Self::new([A::DTYPE, B::DTYPE, B::DTYPE], R::Item::DTYPE, move |[a, b, _], space, pick| {
            let pairs = cast_slice(a).iter().zip(cast_slice(b));
            fill::<A, _, _>(
                space,
                pairs,
                pick,
                #[inline(always)]
                move |(&a, &b)| f(a, b),
            )
            .1
        })
    }

    /// A cheap function of three operands.
    pub fn ternary<A: Element, B: Element, R: Answer>(f: impl Fn(A, B, B) -> R + Copy + Sync + 'static) -> Kernel {
        Self::new([A::DTYPE, B::DTYPE, B::DTYPE], R::Item::DTYPE, move |[a, b, c], space, pick| {
            let triples = cast_slice(a).iter().zip(cast_slice(b)).zip(cast_slice(c));
            fill::<B, _, _>(
                space,
                triples,
                pick,
                #[inline(always)]
                move |((&a, &b), &c)| f(a, b, c),
            )
            .1
        })
    }

    /// `quick` serves a block in which every element `is_easy`, and `any` the others.
    pub fn binary_if<T: Element>(
        is_easy: impl Fn(T) -> bool + Copy + Sync + 'static,
        quick: impl Fn(T, T) -> T + Copy + Sync + 'static,
        any: impl Fn(T, T) -> T + Copy + Sync + 'static,
    ) -> Kernel {
        let kernel = Self::new([T::DTYPE; 3], T::DTYPE, move |[a, b, _], space, pick| {
            let pairs = cast_slice(a).iter().zip(cast_slice(b));
            let (_, is_wrong) = fill::<T, _, _>(
                space,
                pairs.clone(),
                pick,
                #[inline(always)]
                move |(&a, &b)| Either { usual: quick(a, b), other: quick(a, b), is_free: !(is_easy(a) & is_easy(b)) },
            );
            is_wrong && fill::<u8, _, _>(space, pairs, pick, move |(&a, &b)| any(a, b)).1
        });
        Kernel { cost: 4, ..kernel }
    }

    /// A function of one operand that gains nothing from vector instructions.
    pub fn slow_unary<A: Element, R: Answer>(f: impl Fn(A) -> R + Copy + Sync + 'static) -> Kernel {
        let kernel = Self::new([A::DTYPE; 3], R::Item::DTYPE, move |[a, ..], space, pick| {
            fill::<u8, _, _>(space, cast_slice(a).iter(), pick, move |&a| f(a)).1
        });
        Kernel { cost: 32, ..kernel }
    }

    /// A function of two operands that gains nothing from vector instructions.
    pub fn slow_binary<A: Element, B: Element, R: Answer + 'static>(f: fn(A, B) -> R) -> Kernel {
        let kernel = Self::new([A::DTYPE, B::DTYPE, B::DTYPE], R::Item::DTYPE, move |[a, b, _], space, pick| {
            fill::<u8, _, _>(space, cast_slice(a).iter().zip(cast_slice(b)), pick, move |(&a, &b)| f(a, b)).1
        });
        Kernel { cost: 16, ..kernel }
    }

    /// `common` has no branches and gives NaN for the arguments that it leaves to `rare`.
    pub fn guarded_unary<A: Element, F: Element, R: Answer<Item = F>>(
        common: impl Fn(A) -> F + Copy + Sync + 'static,
        rare: impl Fn(A) -> R + Sync + 'static,
    ) -> Kernel {
        let kernel = Self::new([A::DTYPE; 3], F::DTYPE, move |[a, ..], space, pick| {
            let a = cast_slice(a).iter();
            let (results, is_unfinished) = fill::<A, _, _>(
                space,
                a.clone(),
                pick,
                #[inline(always)]
                move |&a| Tentative(common(a)),
            );
            is_unfinished && finish(results, a, pick, |&a| rare(a))
        });
        Kernel { cost: 8, ..kernel }
    }

    /// As [`Kernel::guarded_unary`] for two operands.
    pub fn guarded_binary<F: Element, R: Answer<Item = F>>(
        common: impl Fn(F, F) -> F + Copy + Sync + 'static,
        rare: impl Fn(F, F) -> R + Sync + 'static,
    ) -> Kernel {
        let kernel = Self::new([F::DTYPE; 3], F::DTYPE, move |[a, b, _], space, pick| {
            let pairs = cast_slice(a).iter().zip(cast_slice(b));
            let (results, is_unfinished) = fill::<F, _, _>(
                space,
                pairs.clone(),
                pick,
                #[inline(always)]
                move |(&a, &b)| Tentative(common(a, b)),
            );
            is_unfinished && finish(results, pairs, pick, |(&a, &b)| rare(a, b))
        });
        Kernel { cost: 16, ..kernel }
    }

    /// A row-major array of `shape`, and whether any of its elements was free.
    ///
    /// Large arrays are fed from several threads.
    ///
    /// # Errors
    /// A limit error if the array is too large or the time runs out.
    #[inline(always)]
    pub fn compute(&self, shape: &[usize], pick: Pick, source: &impl Source) -> Result<(Array, bool)> {
        let mut is_free = false;
        let short = Array::short(
            self.output,
            shape,
            #[inline(always)]
            |bytes| {
                is_free = !bytes.is_empty() && self.fill_piece(0, as_space(bytes), pick, source);
            },
        );
        short.map_or_else(|| self.compute_long(shape, pick, source), |array| Ok((array, is_free)))
    }

    /// As [`Kernel::compute`], for any size.
    pub fn compute_long(&self, shape: &[usize], pick: Pick, source: &dyn Source) -> Result<(Array, bool)> {
        let size = shape.iter().product();
        dispatch_bits!(self.output, T => {
            let mut items = budget::vec_with_capacity::<T>(size)?;
            // SAFETY: any memory is a valid slice of possibly uninitialised bytes.
            let (_, space, _) = unsafe { items.spare_capacity_mut()[..size].align_to_mut() };
            let is_free = self.fill_pieces(space, pick, source)?;
            // SAFETY: `fill_pieces` succeeded, so all `size` items are written, and any bytes are a `T`.
            unsafe { items.set_len(size) };
            Ok((Array::from_bits(self.output, shape, items), is_free))
        })
    }

    /// Fills `space`, which begins at byte `start` of the result.
    #[inline(always)]
    fn fill_piece(&self, start: usize, space: &mut Space, pick: Pick, source: &(impl Source + ?Sized)) -> bool {
        let shift = self.output.itemsize().ilog2();
        let mut piece = Piece { kernel: self, space, shift, pick, is_free: false };
        source.feed(self, start >> shift, &mut piece);
        assert!(piece.space.is_empty(), "every element must be computed");
        piece.is_free
    }

    fn fill_pieces(&self, space: &mut Space, pick: Pick, source: &dyn Source) -> Result<bool> {
        let shift = self.output.itemsize().ilog2();
        let fill_piece = |start: usize, space: &mut Space| self.fill_piece(start, space, pick, source);
        if space.len() <= PIECE_ELEMENTS << shift {
            return Ok(fill_piece(0, space));
        }
        let (deadline, is_abandoned) = (budget::Deadline::current(), AtomicBool::new(false));
        let (work, is_free) = ((space.len() >> shift) * self.cost, AtomicBool::new(false));
        parallel::for_each_piece(space, PIECE_ELEMENTS << shift, work, &|start, space| {
            if start > 0 && deadline.has_passed() {
                is_abandoned.store(true, Relaxed);
            } else if fill_piece(start, space) {
                is_free.store(true, Relaxed);
            }
        });
        if is_abandoned.into_inner() {
            return Err(deadline.check().expect_err("a deadline that has passed stays passed"));
        }
        Ok(is_free.into_inner())
    }
}

#[inline(always)]
fn as_space(bytes: &mut [u8]) -> &mut Space {
    // SAFETY: nothing in this file writes an uninitialised byte.
    unsafe { &mut *(std::ptr::from_mut(bytes) as *mut Space) }
}

/// A stretch of a result that is filled from the front.
pub struct Piece<'a> {
    kernel: &'a Kernel,
    space: &'a mut Space,
    /// An element has two to this power of bytes.
    shift: u32,
    pick: Pick,
    is_free: bool,
}

impl Piece<'_> {
    /// The number of elements still to compute.
    #[inline(always)]
    pub fn remaining(&self) -> usize {
        self.space.len() >> self.shift
    }

    /// Computes the next `count` elements, with a kernel whose results are not rounded.
    #[inline]
    pub fn push(&mut self, count: usize, operands: &Blocks) {
        let (next, rest) = std::mem::take(&mut self.space).split_at_mut(count << self.shift);
        self.is_free |= (self.kernel.run)(operands, next, self.pick);
        self.space = rest;
    }

    /// As [`Piece::push`] for any kernel, even one whose results are rounded from `scratch`.
    #[inline]
    pub fn push_through(&mut self, count: usize, operands: &Blocks, scratch: &mut Scratch) {
        if !self.kernel.is_rounded {
            return self.push(count, operands);
        }
        let singles = scratch.room(count * size_of::<f32>());
        self.is_free |= (self.kernel.run)(operands, as_space(singles), self.pick);
        let (next, rest) = std::mem::take(&mut self.space).split_at_mut(count << self.shift);
        next.fill(MaybeUninit::new(0));
        // SAFETY: the bytes have just been zeroed.
        cast_bytes(singles, DType::Float32, unsafe { next.assume_init_mut() }, self.kernel.output);
        self.space = rest;
    }
}

/// Writes the answer for each of `arguments`, and says whether any is flagged.
/// Only the dtypes `Hot` that most programs use get a loop for each instruction set.
#[inline(always)]
fn fill<Hot: Element, I: ExactSizeIterator, R: Answer>(
    space: &mut Space,
    arguments: I,
    pick: Pick,
    f: impl Fn(I::Item) -> R,
) -> (&mut [R::Item], bool) {
    // SAFETY: uninitialised bytes are valid as uninitialised elements.
    let (before, slots, after) = unsafe { space.align_to_mut::<MaybeUninit<R::Item>>() };
    assert!(before.is_empty() && after.is_empty() && slots.len() == arguments.len(), "blocks must match their space");
    let is_flagged = if const { size_of::<Hot>() >= 4 && !matches!(Hot::DTYPE, DType::UInt32 | DType::UInt64) } {
        write_with_vectors(slots, arguments, pick, f)
    } else {
        write(slots, arguments, pick, f)
    };
    // SAFETY: there was an argument for every slot, so all have been written.
    (unsafe { slots.assume_init_mut() }, is_flagged)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl+fma", "x86_64+avx2+fma"))]
fn write_with_vectors<I: Iterator, R: Answer, F: Fn(I::Item) -> R>(
    slots: &mut [MaybeUninit<R::Item>],
    arguments: I,
    pick: Pick,
    f: F,
) -> bool {
    write(slots, arguments, pick, f)
}

#[inline(always)]
fn write<I: Iterator, R: Answer>(
    slots: &mut [MaybeUninit<R::Item>],
    arguments: I,
    pick: Pick,
    f: impl Fn(I::Item) -> R,
) -> bool {
    let mut is_flagged = false;
    for (slot, argument) in slots.iter_mut().zip(arguments) {
        let answer = f(argument);
        is_flagged |= answer.is_flagged();
        slot.write(answer.item(pick));
    }
    is_flagged
}

/// Replaces each NaN among `results` with the answer of `rare`.
fn finish<I: Iterator, R: Answer>(
    results: &mut [R::Item],
    arguments: I,
    pick: Pick,
    rare: impl Fn(I::Item) -> R,
) -> bool {
    let mut is_free = false;
    for (result, argument) in results.iter_mut().zip(arguments) {
        if Tentative(*result).is_flagged() {
            let answer = rare(argument);
            is_free |= answer.is_flagged();
            *result = answer.item(pick);
        }
    }
    is_free
}
