//! NumPy's pairwise summation, in its exact order.

use crate::engine::ops::elementwise::Arithmetic;

/// Adds `items` as `np.sum` adds a contiguous float64 array, bit for bit.
pub fn pairwise_sum(items: &[f64]) -> f64 {
    0.0 + sum_of_halves(items)
}

/// Where NumPy cuts `length` items in two.
pub(super) const fn middle(length: usize) -> usize {
    length / 16 * 8
}

pub(super) fn sum_of_halves<T: Arithmetic>(items: &[T]) -> T {
    if items.len() > 128 {
        let (left, right) = items.split_at(middle(items.len()));
        return sum_of_halves(left).plus(sum_of_halves(right));
    }
    let (blocks, leftovers) = items.as_chunks::<8>();
    let mut sums = [T::zero(); 8];
    for block in blocks {
        for lane in 0..8 {
            sums[lane] = sums[lane].plus(block[lane]);
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    let tree = a.plus(b).plus(c.plus(d)).plus(e.plus(f).plus(g.plus(h)));
    leftovers.iter().fold(tree, |sum, &item| sum.plus(item))
}
