//! The product of two real matrices on 512-bit vectors, a tile of the result at a time.
//!
//! It packs less than the general product does, which matters most for the thin blocks of a factorisation.

#![allow(unsafe_code, reason = "a tuned kernel")]

use std::arch::x86_64::*;
use std::cell::Cell;

use ndarray::{ArrayView2, ArrayViewMut2, s};

use crate::value::Element;

/// Holds either kind of float.
type Vector = __m512d;

/// The sums of a tile of this many rows and vectors fill the registers.
const ROWS: usize = 8;
const VECTORS: usize = 3;
/// The terms that are added in one go: so many of each of a tile's rows fit the first cache.
const DEPTH: usize = 256;
/// The tiles in a row whose packed columns fit the second cache.
const TILES: usize = 10;

thread_local! {
    /// Room for the packed columns, of less than half a megabyte, which is kept because zeroing it takes time.
    static PACKED: Cell<Vec<Vector>> = const { Cell::new(Vec::new()) };
}

/// `c = alpha * a @ b + beta * c`, if this kernel serves the processor and the operands. Says whether it did.
pub fn product<T: Element>(scales: [T; 2], a: ArrayView2<T>, b: ArrayView2<T>, c: &mut ArrayViewMut2<T>) -> bool {
    let is_served = T::DTYPE.is_float() && size_of::<T>() >= 4 && c.strides()[1] == 1 && !a.is_empty();
    if !is_served || !is_x86_feature_detected!("avx512f") {
        return false;
    }
    assert!(c.dim() == (a.nrows(), b.ncols()) && a.ncols() == b.nrows(), "the shapes must agree");
    // SAFETY: the feature was just detected, and the rest was checked above.
    unsafe { by_blocks(scales, a, b, c) };
    true
}

const fn lanes<T>() -> usize {
    size_of::<Vector>() / size_of::<T>()
}

#[inline]
#[target_feature(enable = "avx512f")]
fn splat<T: Element>(item: T) -> Vector {
    if size_of::<T>() == 4 { _mm512_castps_pd(_mm512_set1_ps(item.cast())) } else { _mm512_set1_pd(item.cast()) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn multiply_add<T>(a: Vector, b: Vector, c: Vector) -> Vector {
    match size_of::<T>() {
        4 => _mm512_castps_pd(_mm512_fmadd_ps(_mm512_castpd_ps(a), _mm512_castpd_ps(b), _mm512_castpd_ps(c))),
        _ => _mm512_fmadd_pd(a, b, c),
    }
}

/// Selects the 32-bit words of the first `count` elements, or of all.
fn first_words<T>(count: usize) -> u16 {
    ((1_u32 << (count.min(lanes::<T>()) * size_of::<T>() / 4)) - 1) as u16
}

/// The first `count` elements, padded with zeros.
///
/// # Safety
/// That many elements, or a whole vector, can be read at `items`.
#[inline]
#[target_feature(enable = "avx512f")]
unsafe fn load<T>(items: *const T, count: usize) -> Vector {
    // SAFETY: the mask selects only what the caller vouches for.
    _mm512_castps_pd(unsafe { _mm512_maskz_loadu_ps(first_words::<T>(count), items.cast()) })
}

/// Lays out `b` as strips of one tile's width, each with [`VECTORS`] for every row.
#[target_feature(enable = "avx512f")]
fn pack<T: Element>(b: ArrayView2<T>, packed: &mut Vec<Vector>) {
    let ((depth, columns), width) = (b.dim(), VECTORS * lanes::<T>());
    let (count, [row_step, step]) = (columns.div_ceil(width) * depth * VECTORS, [b.strides()[0], b.strides()[1]]);
    packed.resize(packed.len().max(count), _mm512_setzero_pd());
    for (start, strip) in (0..columns).step_by(width).zip(packed.chunks_exact_mut(depth * VECTORS)) {
        let (mut first, count) = (b.as_ptr().wrapping_offset(start as isize * step), width.min(columns - start));
        for vectors in strip.as_chunks_mut::<VECTORS>().0 {
            // SAFETY: `first` starts `count` elements of a row of `b`, and the vectors have room for `width`.
            unsafe {
                if step == 1 {
                    for (index, vector) in vectors.iter_mut().enumerate() {
                        *vector =
                            load(first.wrapping_add(index * lanes::<T>()), count.saturating_sub(index * lanes::<T>()));
                    }
                } else {
                    let items = vectors.as_mut_ptr().cast::<T>();
                    if count < width {
                        items.write_bytes(0, width);
                    }
                    (0..count).for_each(|column| *items.add(column) = *first.offset(column as isize * step));
                }
            }
            first = first.wrapping_offset(row_step);
        }
    }
}

/// # Safety
/// The shapes agree, `T` is a float of 32 or 64 bits, and the rows of `c` are contiguous.
#[target_feature(enable = "avx512f")]
unsafe fn by_blocks<T: Element>([alpha, beta]: [T; 2], a: ArrayView2<T>, b: ArrayView2<T>, c: &mut ArrayViewMut2<T>) {
    let ((rows, inner), columns, width) = (a.dim(), b.ncols(), VECTORS * lanes::<T>());
    let (mut packed, mut copied, c_step, c) = (PACKED.take(), Vec::new(), c.strides()[0], c.as_mut_ptr());
    for (term, column) in itertools::iproduct!((0..inner).step_by(DEPTH), (0..columns).step_by(TILES * width)) {
        let (depth, end) = (DEPTH.min(inner - term), columns.min(column + TILES * width));
        let kept = if term == 0 { beta } else { 1_u8.cast() };
        pack(b.slice(s![term..term + depth, column..end]), &mut packed);
        for row in (0..rows).step_by(ROWS) {
            let (height, mut steps) = (ROWS.min(rows - row), [a.strides()[0], a.strides()[1]]);
            let mut first = a.as_ptr().wrapping_offset(row as isize * steps[0] + term as isize * steps[1]);
            // Terms that lie far apart would push each other out of the cache.
            let distance = steps[1].unsigned_abs() * size_of::<T>();
            if (distance > 2048 || distance.is_multiple_of(256)) && end - column > width {
                copied.resize(depth, [alpha; ROWS]);
                for (index, items) in copied.iter_mut().enumerate() {
                    let from = first.wrapping_offset(index as isize * steps[1]);
                    // SAFETY: these are elements of `a`, whose last row stands in for those past it.
                    *items =
                        std::array::from_fn(|row| unsafe { *from.offset(row.min(height - 1) as isize * steps[0]) });
                }
                (first, steps) = (copied.as_ptr().cast(), [1, ROWS as isize]);
            }
            for (start, strip) in (column..end).step_by(width).zip(packed.chunks_exact(depth * VECTORS)) {
                let c = c.wrapping_offset(row as isize * c_step).wrapping_add(start);
                let tile = Tile { a: first, a_steps: steps, c, c_step, height, width: end - start, alpha, kept };
                // SAFETY: the tile lies inside `c`, and its rows of `a` have a term for each row of the strip.
                unsafe {
                    match tile.width.div_ceil(lanes::<T>()) {
                        1 => tile.compute::<1>(strip),
                        2 => tile.compute::<2>(strip),
                        _ => tile.compute::<VECTORS>(strip),
                    }
                }
            }
        }
    }
    PACKED.set(packed);
}

/// `c = alpha * a @ strip + kept * c`, for `height` rows and at most `width` columns.
struct Tile<T> {
    a: *const T,
    a_steps: [isize; 2],
    c: *mut T,
    c_step: isize,
    height: usize,
    width: usize,
    alpha: T,
    kept: T,
}

impl<T: Element> Tile<T> {
    /// # Safety
    /// The pointers and steps reach `height` rows: of `a`, with a term for each row of `strip`, and of `c`, with
    /// `width` elements or `N` vectors, of which the last is not empty.
    #[inline(never)]
    #[target_feature(enable = "avx512f")]
    unsafe fn compute<const N: usize>(&self, strip: &[Vector]) {
        let place = |row: usize, index: usize| {
            self.c.wrapping_offset(row as isize * self.c_step).wrapping_add(index * lanes::<T>())
        };
        let mut rows = [self.a; ROWS];
        for (row, first) in rows.iter_mut().enumerate() {
            *first = self.a.wrapping_offset(row.min(self.height - 1) as isize * self.a_steps[0]);
            (0..N).for_each(|index| _mm_prefetch::<_MM_HINT_T1>(place(row, index).cast()));
        }
        let (mut sums, mut term) = ([[_mm512_setzero_pd(); N]; ROWS], 0);
        for vectors in strip.as_chunks::<VECTORS>().0 {
            for row in 0..ROWS {
                // SAFETY: by the caller's promise; the last row stands in for those past it.
                let factor = splat(unsafe { *rows[row].offset(term) });
                for index in 0..N {
                    sums[row][index] = multiply_add::<T>(factor, vectors[index], sums[row][index]);
                }
            }
            term += self.a_steps[1];
        }
        let (alpha, kept, zero) = (splat(self.alpha), splat(self.kept), _mm512_setzero_pd());
        let is_kept = self.kept != T::default();
        for (row, sums) in sums.iter().enumerate().take(self.height) {
            for (index, &sum) in sums.iter().enumerate() {
                let (place, count) = (place(row, index), self.width - index * lanes::<T>());
                // SAFETY: by the caller's promise, these elements lie inside `c`.
                unsafe {
                    let old = if is_kept { multiply_add::<T>(kept, load(place, count), zero) } else { zero };
                    let new = _mm512_castpd_ps(multiply_add::<T>(alpha, sum, old));
                    _mm512_mask_storeu_ps(place.cast(), first_words::<T>(count), new);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use ndarray::{Array2, LinalgScalar};

    use super::*;

    /// Small whole numbers, whose sums are exact in any order.
    fn check<T: Element + LinalgScalar + std::fmt::Debug>() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (rows, inner, columns) in [(1, 1, 1), (9, 5, 17), (8, DEPTH + 3, 49), (13, 20, 500)] {
            let mut matrix = |shape: [usize; 2]| Array2::from_shape_simple_fn(shape, || rng.i8(-9..9).cast::<T>());
            let (a, b) =
                ([matrix([rows, inner]), matrix([inner, rows])], [matrix([inner, columns]), matrix([columns, inner])]);
            for (a, b) in
                itertools::iproduct!([a[0].view(), a[1].t(), a[0].slice(s![..;-1, ..;-1])], [b[0].view(), b[1].t()])
            {
                let (mut whole, scales) = (matrix([rows, columns + 2]), [(-1_i8).cast(), (rows as u8 % 2).cast()]);
                let mut expected = whole.clone();
                ndarray::linalg::general_mat_mul(
                    scales[0],
                    &a,
                    &b,
                    scales[1],
                    &mut expected.slice_mut(s![.., 1..=columns]),
                );
                if product(scales, a, b, &mut whole.slice_mut(s![.., 1..=columns])) {
                    assert_eq!(whole, expected);
                }
            }
        }
    }

    #[test]
    fn edges_and_layouts_agree_with_the_general_product() {
        check::<f32>();
        check::<f64>();
    }
}
