//! NumPy's pairwise summation, in its exact order.

/// Adds `items` as `np.sum` adds a contiguous float64 array, bit for bit.
pub fn pairwise_sum(items: &[f64]) -> f64 {
    0.0 + halves(items)
}

fn halves(items: &[f64]) -> f64 {
    if items.len() > 128 {
        let (left, right) = items.split_at(items.len() / 16 * 8);
        return halves(left) + halves(right);
    }
    let (blocks, leftovers) = items.as_chunks::<8>();
    let lanes = blocks.iter().copied().reduce(|sums, block| std::array::from_fn(|lane| sums[lane] + block[lane]));
    let [a, b, c, d, e, f, g, h] = lanes.unwrap_or_default();
    leftovers.iter().fold(((a + b) + (c + d)) + ((e + f) + (g + h)), |sum, item| sum + item)
}
