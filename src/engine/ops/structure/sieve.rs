//! Keeping the items whose flags are true.

use bytemuck::Pod;

use crate::engine::ops::parallel;
use crate::value::{Array, Bool, DType, Reader, Result, Scratch, budget};

/// The flags that one thread takes at a time.
const BLOCK: usize = 1 << 14;

/// A vector of `item(position)` for the row-major position of each true element of the boolean `mask`.
/// `T` must be as wide as `dtype`.
pub fn sifted<T: Pod + Send + Sync>(
    mask: &Array,
    dtype: DType,
    item: impl Fn(usize) -> T + Copy + Sync,
) -> Result<Array> {
    let (memory, size) = (mask.memory_bytes(), mask.size());
    let reader = Reader::new(mask, &memory);
    if (1..=BLOCK).contains(&size) {
        let mut scratch = Scratch::default();
        let flags = reader.items(0, size, &mut scratch);
        return Array::collect(dtype, &[count(flags)], BLOCK, &|_, kept: &mut [T]| pour(flags, 0, item, kept));
    }
    let length = |block: usize| BLOCK.min(size - block * BLOCK);
    let count_in = |block: usize| count(reader.items(block * BLOCK, length(block), &mut Scratch::default()));
    let counts = parallel::map(size.div_ceil(BLOCK), size / 8, &count_in);
    let mut kept = budget::zeroed_vec::<T>(counts.iter().sum())?;
    let mut rest = &mut kept[..];
    let mut shares: Vec<_> = counts.iter().filter_map(|&count| rest.split_off_mut(..count)).collect();
    parallel::for_each_piece(&mut shares, 1, size, &|block, share| {
        pour(reader.items(block * BLOCK, length(block), &mut Scratch::default()), block * BLOCK, item, share[0]);
    });
    Ok(Array::from_bits(dtype, &[kept.len()], kept))
}

#[inline]
fn count(flags: &[Bool]) -> usize {
    let short_sum = |flags: &[Bool]| usize::from(flags.iter().map(|flag| u8::from(flag.get())).sum::<u8>());
    flags.chunks(128).map(short_sum).sum()
}

/// The flags become bits, so that only the true ones take a step and a branch is mispredicted once in 64.
#[inline]
fn pour<T>(flags: &[Bool], start: usize, item: impl Fn(usize) -> T, mut kept: &mut [T]) {
    for (start, flags) in (start..).step_by(64).zip(flags.chunks(64)) {
        let mut bits = as_bits(flags);
        for place in kept.split_off_mut(..bits.count_ones() as usize).unwrap_or_default() {
            *place = item(start + bits.trailing_zeros() as usize);
            bits &= bits - 1;
        }
    }
}

#[inline(always)]
fn as_bits(flags: &[Bool]) -> u64 {
    const LOW_BITS: u64 = 0x7f7f_7f7f_7f7f_7f7f;
    let (words, rest) = bytemuck::cast_slice::<_, u8>(flags).as_chunks::<8>();
    let last = rest.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag != 0));
    words.iter().rfold(last, |bits, &word| {
        // The top bit of each byte that is not zero; the product moves all eight into the top byte.
        let word = u64::from_le_bytes(word);
        let tops = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
        bits << 8 | tops.wrapping_mul(0x0002_0408_1020_4081) >> 56
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_byte_but_zero_is_kept_across_words_and_blocks() -> Result<()> {
        let mut rng = fastrand::Rng::with_seed(1);
        for length in [0, 1, 8, 63, 64, 77, BLOCK, 3 * BLOCK + 5] {
            let bytes: Vec<u8> = (0..length).map(|_| u8::from(rng.bool()) << rng.u8(..8)).collect();
            let expected: Vec<i64> =
                (0..).zip(bytes.iter().rev()).filter(|(_, byte)| **byte != 0).map(|(at, _)| at).collect();
            let mask = Array::from_bits(DType::Bool, &[length], bytes).flipped(0);
            assert!(*sifted(&mask, DType::Int64, |position| position as i64)?.values::<i64>()? == expected);
        }
        Ok(())
    }
}
