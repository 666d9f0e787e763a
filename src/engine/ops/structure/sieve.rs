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

/// Every item is written and only the true ones are kept, so that nothing is mispredicted.
#[inline]
fn pour<T>(flags: &[Bool], start: usize, item: impl Fn(usize) -> T, kept: &mut [T]) {
    let mut next = 0;
    for (position, flag) in (start..).zip(flags) {
        let Some(place) = kept.get_mut(next) else { return };
        *place = item(position);
        next += usize::from(flag.get());
    }
}
