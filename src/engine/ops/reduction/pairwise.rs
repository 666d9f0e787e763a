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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ops::{argument, call};
    use crate::value::{Array, Result, Value};

    fn reciprocals(count: u32) -> Vec<f64> {
        (1..=count).map(|k| 1.0 / f64::from(k)).collect()
    }

    #[test]
    fn sums_match_numpy_bit_for_bit() -> Result<()> {
        // np.sum(1 / np.arange(1, count + 1))
        for (count, expected) in
            [(7, 2.5928571428571425), (100, 5.187377517639621), (1001, 7.486469861549347), (300007, 13.188778418227837)]
        {
            let array = Array::from_vec(&[count as usize], reciprocals(count));
            assert_eq!(pairwise_sum(&reciprocals(count)), expected);
            assert_eq!(argument::float(&call("sum", [array.into()])?)?, expected);
        }
        Ok(())
    }

    #[test]
    fn sums_down_columns_are_pairwise_too() -> Result<()> {
        let tenths = Array::scalar(0.1).broadcast_to(&[150_000, 2])?.copy()?;
        let totals = argument::array(&call("sum", [tenths.into(), Value::Int(0)])?)?;
        assert!(totals.values::<f64>()?.iter().all(|total| (total - 15_000.0).abs() < 1e-10), "{totals:?}");
        Ok(())
    }
}
