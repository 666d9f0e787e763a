//! Sorting unsigned integers, with AVX-512 where the processor has it.

use bytemuck::Pod;

use crate::engine::ops::parallel;

/// From this length on, the two sides of a partition are sorted by different threads.
const MIN_SHARED_LENGTH: usize = 1 << 15;

/// `u32` or `u64`.
pub(super) trait Key: Pod + Ord + Send + Into<u64> {}

impl Key for u32 {}
impl Key for u64 {}

pub(super) fn sort<K: Key>(keys: &mut [K]) {
    #[cfg(target_arch = "x86_64")]
    if super::avx512::sort(keys) {
        return;
    }
    portable_sort(keys);
}

fn portable_sort<K: Key>(keys: &mut [K]) {
    if keys.len() < 8 * MIN_SHARED_LENGTH {
        return keys.sort_unstable();
    }
    let (left, _, right) = keys.select_nth_unstable(keys.len() / 2);
    sort_both(left, right, &portable_sort);
}

pub(super) fn sort_both<K: Key>(left: &mut [K], right: &mut [K], sort: &(impl Fn(&mut [K]) + Sync)) {
    if left.len().min(right.len()) >= MIN_SHARED_LENGTH {
        parallel::join(&mut || sort(left), &mut || sort(right));
    } else {
        sort(left);
        sort(right);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check<K: Key + std::fmt::Debug>(mut keys: Vec<K>, sort: fn(&mut [K])) {
        let mut expected = keys.clone();
        expected.sort();
        sort(&mut keys);
        assert!(keys == expected, "{} keys were sorted wrongly", keys.len());
    }

    #[test]
    fn sorts_every_short_length_with_and_without_ties() {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in (0..300).chain([1000, 5000]) {
            let lowest = if length % 2 == 0 { 0 } else { u64::MAX - 3 };
            let keys: Vec<u64> = (0..length).map(|_| rng.u64(lowest..)).collect();
            check(keys.iter().map(|&key| key as u32).collect(), sort);
            check(keys, sort);
        }
    }

    #[test]
    fn threads_share_a_long_sort() {
        let keys = || (0..9 * MIN_SHARED_LENGTH as u32).rev();
        check(keys().collect(), portable_sort);
        check(keys().take(3 * MIN_SHARED_LENGTH).collect(), sort);
    }
}
