//! A quicksort on 512-bit vectors: compressing partitions, and a bitonic network for short pieces.

#![allow(unsafe_code, reason = "a tuned kernel")]

use std::arch::x86_64::*;

use super::quicksort::{Key, sort_both};

type Vector = __m512i;

/// The vectors that a partition reads at a time.
const BATCH: usize = 4;

/// Sorts `keys` if the processor has AVX-512, and says whether it did.
pub(super) fn sort<K: Key>(keys: &mut [K]) -> bool {
    let is_available = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("popcnt");
    if is_available {
        // SAFETY: both features were just detected.
        unsafe { quicksort(keys, 2 * (keys.len() | 1).ilog2()) };
    }
    is_available
}

const fn lanes<K>() -> usize {
    64 / size_of::<K>()
}

/// Calls the intrinsic for the width of `K`. A mask has 16 bits, of which `u64` keys use 8.
macro_rules! by_width {
    ($narrow:ident, $wide:ident($($argument:expr),*)) => {
        if size_of::<K>() == 4 { $narrow($($argument as _),*) as _ } else { $wide($($argument as _),*) as _ }
    };
}

const fn first_lanes(count: usize) -> u16 {
    ((1_u32 << count) - 1) as u16
}

#[inline]
#[target_feature(enable = "avx512f")]
fn splat<K: Key>(key: u64) -> Vector {
    by_width!(_mm512_set1_epi32, _mm512_set1_epi64(key))
}

/// The first vector of `keys`, padded with the largest key.
#[inline]
#[target_feature(enable = "avx512f")]
fn load<K: Key>(keys: &[K]) -> Vector {
    let mask = first_lanes(keys.len().min(lanes::<K>()));
    // SAFETY: the mask selects only lanes that lie inside `keys`.
    unsafe { by_width!(_mm512_mask_loadu_epi32, _mm512_mask_loadu_epi64(splat::<K>(u64::MAX), mask, keys.as_ptr())) }
}

/// Writes as many lanes as fit in `keys`.
#[inline]
#[target_feature(enable = "avx512f")]
fn store<K: Key>(keys: &mut [K], vector: Vector) {
    let mask = first_lanes(keys.len().min(lanes::<K>()));
    // SAFETY: the mask selects only lanes that lie inside `keys`.
    unsafe { by_width!(_mm512_mask_storeu_epi32, _mm512_mask_storeu_epi64(keys.as_mut_ptr(), mask, vector)) }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn lane_numbers<K: Key>() -> Vector {
    if size_of::<K>() == 4 {
        _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)
    } else {
        _mm512_setr_epi64(0, 1, 2, 3, 4, 5, 6, 7)
    }
}

/// Moves lane `i ^ pattern` to lane `i`.
#[inline]
#[target_feature(enable = "avx512f")]
fn swap_lanes<K: Key>(vector: Vector, pattern: usize) -> Vector {
    let sources = _mm512_xor_si512(lane_numbers::<K>(), splat::<K>(pattern as u64));
    by_width!(_mm512_permutexvar_epi32, _mm512_permutexvar_epi64(sources, vector))
}

/// One stage of the network: orders each key `i` with key `i ^ pattern`, counting across the vectors.
#[inline]
#[target_feature(enable = "avx512f")]
fn exchange<K: Key, const N: usize, const PATTERN: usize>(vectors: &mut [Vector; N]) {
    let (across, within) = (PATTERN / lanes::<K>(), PATTERN % lanes::<K>());
    if across == 0 {
        let top_bit = splat::<K>(1 << PATTERN.ilog2());
        let upper: u16 = by_width!(_mm512_test_epi32_mask, _mm512_test_epi64_mask(lane_numbers::<K>(), top_bit));
        for vector in vectors {
            let partner = swap_lanes::<K>(*vector, within);
            let smaller: Vector = by_width!(_mm512_min_epu32, _mm512_min_epu64(*vector, partner));
            *vector = by_width!(_mm512_mask_max_epu32, _mm512_mask_max_epu64(smaller, upper, *vector, partner));
        }
        return;
    }
    for low in 0..N {
        let high = low ^ across;
        if low < high && high < N {
            let partner = swap_lanes::<K>(vectors[high], within);
            vectors[high] =
                swap_lanes::<K>(by_width!(_mm512_max_epu32, _mm512_max_epu64(vectors[low], partner)), within);
            vectors[low] = by_width!(_mm512_min_epu32, _mm512_min_epu64(vectors[low], partner));
        }
    }
}

/// Sorts up to `N` vectors of keys in registers.
#[target_feature(enable = "avx512f")]
fn network<K: Key, const N: usize>(keys: &mut [K]) {
    let length = keys.len();
    let start = |index: usize| (index * lanes::<K>()).min(length);
    let mut vectors = [_mm512_setzero_si512(); N];
    for (index, vector) in vectors.iter_mut().enumerate() {
        *vector = load(&keys[start(index)..]);
    }
    // Each row merges sorted runs in pairs: it mirrors one onto the other, then halves the distance.
    macro_rules! merges {
        ($([$mirror:literal $($distance:literal)*])*) => {$(
            if const { $mirror < N * lanes::<K>() } {
                exchange::<K, N, $mirror>(&mut vectors);
                $(exchange::<K, N, $distance>(&mut vectors);)*
            }
        )*};
    }
    merges!([1] [3 1] [7 2 1] [15 4 2 1] [31 8 4 2 1] [63 16 8 4 2 1] [127 32 16 8 4 2 1] [255 64 32 16 8 4 2 1]);
    for (index, vector) in vectors.into_iter().enumerate() {
        store(&mut keys[start(index)..], vector);
    }
}

/// Writes keys below the pivot from the front of a slice on, and the others from its back.
struct Sides {
    pivot: Vector,
    front: usize,
    back: usize,
}

impl Sides {
    #[inline]
    #[target_feature(enable = "avx512f,popcnt")]
    fn place<K: Key>(&mut self, keys: &mut [K], vector: Vector, count: usize) {
        // Padding is the largest key, so it is never below the pivot and is compressed last.
        let below: u16 = by_width!(_mm512_cmplt_epu32_mask, _mm512_cmplt_epu64_mask(vector, self.pivot));
        let low = below.count_ones() as usize;
        store(
            &mut keys[self.front..][..low],
            by_width!(_mm512_maskz_compress_epi32, _mm512_maskz_compress_epi64(below, vector)),
        );
        self.front += low;
        self.back -= count - low;
        store(
            &mut keys[self.back..][..count - low],
            by_width!(_mm512_maskz_compress_epi32, _mm512_maskz_compress_epi64(!below, vector)),
        );
    }

    /// As [`Sides::place`] for a whole vector, where both sides have room for one: what is written past
    /// the keys of a side is overwritten later.
    ///
    /// # Safety
    /// `front` and `back` lie inside `keys`, at least a vector apart.
    #[inline]
    #[target_feature(enable = "avx512f,popcnt")]
    unsafe fn place_whole<K: Key>(&mut self, keys: &mut [K], vector: Vector) {
        let below: u16 = by_width!(_mm512_cmplt_epu32_mask, _mm512_cmplt_epu64_mask(vector, self.pivot));
        let (low, high) = (below.count_ones() as usize, lanes::<K>() - below.count_ones() as usize);
        let lower: Vector = by_width!(_mm512_maskz_compress_epi32, _mm512_maskz_compress_epi64(below, vector));
        let upper: Vector = by_width!(_mm512_maskz_compress_epi32, _mm512_maskz_compress_epi64(!below, vector));
        // Reversed, the keys of the back lie at the end of their vector.
        let upper = swap_lanes::<K>(upper, lanes::<K>() - 1);
        // SAFETY: by the caller's promise, a vector fits after `front` and before `back`.
        unsafe {
            _mm512_storeu_si512(keys.as_mut_ptr().add(self.front).cast(), lower);
            _mm512_storeu_si512(keys.as_mut_ptr().add(self.back - lanes::<K>()).cast(), upper);
        }
        (self.front, self.back) = (self.front + low, self.back - high);
    }
}

#[inline]
#[target_feature(enable = "avx512f")]
fn load_batch<K: Key>(keys: &[K], start: usize) -> [Vector; BATCH] {
    let batch = &keys[start..][..BATCH * lanes::<K>()];
    // SAFETY: the slice is as long as the vectors, and any bits make a vector.
    unsafe { batch.as_ptr().cast::<[Vector; BATCH]>().read_unaligned() }
}

/// Moves the keys below `pivot` to the front and returns their number. It needs two batches of keys.
#[target_feature(enable = "avx512f,popcnt")]
fn partition<K: Key>(keys: &mut [K], pivot: u64) -> usize {
    let (lanes, batch) = (lanes::<K>(), BATCH * lanes::<K>());
    let mut sides = Sides { pivot: splat::<K>(pivot), front: 0, back: keys.len() };
    // Holding both ends in registers makes the room to write into.
    let mut unread = batch..keys.len() - batch;
    let ends = [load_batch(keys, 0), load_batch(keys, unread.end)];
    while unread.len() % batch != 0 {
        let count = (unread.len() % batch).min(lanes);
        let vector = load(&keys[unread.start..][..count]);
        sides.place(keys, vector, count);
        unread.start += count;
    }
    while !unread.is_empty() {
        // Reading on the side with less room leaves a batch of room on both.
        let from_front = unread.start - sides.front <= sides.back - unread.end;
        let start = if from_front { unread.start } else { unread.end - batch };
        unread = if from_front { start + batch..unread.end } else { unread.start..start };
        for vector in load_batch(keys, start) {
            // SAFETY: the keys still to be placed, among them this vector, exactly fill the gap between the sides.
            unsafe { sides.place_whole(keys, vector) };
        }
    }
    for &vector in ends.as_flattened() {
        sides.place(keys, vector, lanes);
    }
    sides.front
}

#[target_feature(enable = "avx512f")]
fn median_of_sample<K: Key>(keys: &[K]) -> u64 {
    let (lanes, mut sample) = (lanes::<K>(), [keys[0]; 16]);
    let step = keys.len() / lanes;
    sample[..lanes].iter_mut().enumerate().for_each(|(index, key)| *key = keys[index * step + step / 2]);
    network::<K, 1>(&mut sample[..lanes]);
    sample[lanes / 2].into()
}

#[target_feature(enable = "avx512f,popcnt")]
fn quicksort<K: Key>(keys: &mut [K], depth_left: u32) {
    match keys.len().div_ceil(lanes::<K>()) {
        0 | 1 => return network::<K, 1>(keys),
        2 => return network::<K, 2>(keys),
        3 | 4 => return network::<K, 4>(keys),
        5..=8 => return network::<K, 8>(keys),
        9..=16 => return network::<K, 16>(keys),
        // Keys that defeat the sample must not make it quadratic.
        _ if depth_left == 0 => return keys.sort_unstable(),
        _ => {}
    }
    let pivot = median_of_sample(keys);
    let below = partition(keys, pivot);
    if below > 0 {
        let (left, right) = keys.split_at_mut(below);
        sort_both(left, right, &|side| quicksort(side, depth_left - 1));
    } else if pivot < u64::MAX >> (64 - 8 * size_of::<K>()) {
        // The pivot is the smallest key, and its equals need no sorting.
        let equal = partition(keys, pivot + 1);
        quicksort(&mut keys[equal..], depth_left - 1);
    }
}
