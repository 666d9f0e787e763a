//! The loops under every product and factorisation: dot, scaled addition and the matrix product.

use multiversion::multiversion;
use ndarray::{ArrayView2, ArrayViewMut2, Axis, LinalgScalar};

use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::parallel;
use crate::value::budget::Deadline;
use crate::value::{Element, Line, Result};

/// Longer sums are added by halves, which keeps their error low.
const SUM_BLOCK: usize = 4096;
/// Multiplications that are worth a thread of their own, in a dot and in a matrix product.
const SHARED_DOT: usize = 1 << 17;
const SHARED_PRODUCT: usize = 1 << 22;
/// The most multiplications between two looks at the clock.
const UNCHECKED_PRODUCT: usize = 1 << 32;

/// The sum of the first `length` products of two lines. Its order depends only on the layout.
pub fn line_dot<T: Arithmetic>(a: Line<T>, b: Line<T>, length: usize) -> T {
    if length > SUM_BLOCK {
        let half = (length / 2).next_multiple_of(64);
        let (mut first, mut second) = (T::zero(), T::zero());
        let mut left = || first = line_dot(a, b, half);
        let mut right = || second = line_dot(a.after(half), b.after(half), length - half);
        if length > 2 * SHARED_DOT {
            parallel::join(&mut left, &mut right);
        } else {
            left();
            right();
        }
        return first.plus(second);
    }
    if length >= 16 && a.step == 1 && b.step == 1 {
        return dot(a.slice(length), b.slice(length));
    }
    let mut sums = [T::zero(); 4];
    for block in (0..length / 4).map(|block| 4 * block) {
        for (lane, sum) in sums.iter_mut().enumerate() {
            *sum = sum.plus(a.at(block + lane).times(b.at(block + lane)));
        }
    }
    let blocks = sums[0].plus(sums[1]).plus(sums[2].plus(sums[3]));
    (length / 4 * 4..length).fold(blocks, |sum, index| sum.plus(a.at(index).times(b.at(index))))
}

/// The sum of the products of two slices of one length.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn dot<T: Arithmetic>(a: &[T], b: &[T]) -> T {
    let mut sums = [T::zero(); 8];
    let (a, b) = if a.len() >= 256 { add_wide_blocks(&mut sums, a, b) } else { (a, b) };
    let (a, b) = add_blocks(&mut sums, a, b);
    let [p, q, r, s] = std::array::from_fn(|lane| sums[lane].plus(sums[lane + 4]));
    a.iter().zip(b).fold(p.plus(r).plus(q.plus(s)), |sum, (x, y)| sum.plus(x.times(*y)))
}

/// As [`add_blocks`], with enough sums under way to keep the vector units busy.
#[inline(always)]
fn add_wide_blocks<'a, T: Arithmetic>(sums: &mut [T; 8], a: &'a [T], b: &'a [T]) -> (&'a [T], &'a [T]) {
    let mut wide = [T::zero(); 64];
    let rest = add_blocks(&mut wide, a, b);
    // Hidden from the optimiser, which otherwise narrows the loop above to fit the one below.
    for block in std::hint::black_box(wide).as_chunks::<8>().0 {
        *sums = std::array::from_fn(|lane| sums[lane].plus(block[lane]));
    }
    rest
}

/// Adds the products of whole blocks to `sums`, and returns what is left of both slices.
#[inline(always)]
fn add_blocks<'a, T: Arithmetic, const LANES: usize>(
    sums: &mut [T; LANES],
    a: &'a [T],
    b: &'a [T],
) -> (&'a [T], &'a [T]) {
    let ((a_blocks, a_rest), (b_blocks, b_rest)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    for (x, y) in a_blocks.iter().zip(b_blocks) {
        for lane in 0..LANES {
            sums[lane] = sums[lane].plus(x[lane].times(y[lane]));
        }
    }
    (a_rest, b_rest)
}

/// `target += factor * source`.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn add_scaled<T: Arithmetic>(target: &mut [T], factor: T, source: &[T]) {
    for (sum, item) in target.iter_mut().zip(source) {
        *sum = sum.plus(factor.times(*item));
    }
}

/// `target += a * b`, element by element.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn add_products<T: Arithmetic>(target: &mut [T], a: &[T], b: &[T]) {
    for ((sum, a), b) in target.iter_mut().zip(a).zip(b) {
        *sum = sum.plus(a.times(*b));
    }
}

/// `c = alpha * a @ b + beta * c`, shared among threads when it is large.
pub fn general_product<T: LinalgScalar + Element>(
    [alpha, beta]: [T; 2],
    a: ArrayView2<T>,
    b: ArrayView2<T>,
    c: ArrayViewMut2<T>,
    deadline: Deadline,
) -> Result<()> {
    let work = c.len() * a.ncols();
    let threads = if work > SHARED_PRODUCT { rayon::current_num_threads() } else { 1 };
    product_in_shares([alpha, beta], a, b, c, threads, deadline)
}

fn product_on_this_thread<T: LinalgScalar + Element>(
    scales: [T; 2],
    a: ArrayView2<T>,
    b: ArrayView2<T>,
    c: &mut ArrayViewMut2<T>,
) {
    #[cfg(target_arch = "x86_64")]
    if super::avx512::product(scales, a, b, c) {
        return;
    }
    ndarray::linalg::general_mat_mul(scales[0], &a, &b, scales[1], c);
}

fn product_in_shares<T: LinalgScalar + Element>(
    scales: [T; 2],
    a: ArrayView2<T>,
    b: ArrayView2<T>,
    mut c: ArrayViewMut2<T>,
    threads: usize,
    deadline: Deadline,
) -> Result<()> {
    let work = c.len() * a.ncols();
    if work <= SHARED_PRODUCT || c.len() == 1 || (threads <= 1 && work <= UNCHECKED_PRODUCT) {
        product_on_this_thread(scales, a, b, &mut c);
        return if work > SHARED_PRODUCT / 64 { deadline.check() } else { Ok(()) };
    }
    let axis = Axis(usize::from(c.ncols() > c.nrows()));
    let half = c.len_of(axis) / 2;
    let (a_halves, b_halves) =
        if axis == Axis(0) { (a.split_at(axis, half), (b, b)) } else { ((a, a), b.split_at(axis, half)) };
    let (mut first, mut second) = c.split_at(axis, half);
    let (mut first_end, mut second_end, threads) = (Ok(()), Ok(()), threads.div_ceil(2));
    deadline.check()?;
    parallel::join(
        &mut || first_end = product_in_shares(scales, a_halves.0, b_halves.0, first.view_mut(), threads, deadline),
        &mut || second_end = product_in_shares(scales, a_halves.1, b_halves.1, second.view_mut(), threads, deadline),
    );
    first_end.and(second_end)
}
