//! Sharing work among threads so that the result never depends on how many there are.
//!
//! The caller fixes the pieces; threads only decide who takes which. `work` estimates the whole job
//! in cheap steps, such as one addition each. Budgets, free choices and roundings belong to the
//! calling thread and are not visible inside a piece.

use std::mem::MaybeUninit;

use super::{Result, budget};

/// A length of piece whose items stay in the nearest caches.
pub const PIECE: usize = 4096;

/// Below this many steps, waking another thread costs more than it saves.
pub const MIN_SHARED_WORK: usize = 1 << 18;

/// Calls `fill(start, piece)` on each `piece_length` items, where `start` is the piece's position.
#[inline]
pub fn for_each_piece<T: Send>(
    items: &mut [T],
    piece_length: usize,
    work: usize,
    fill: &(dyn Fn(usize, &mut [T]) + Sync),
) {
    match items.len() {
        0 => {}
        length if length <= piece_length => fill(0, items),
        _ => split(0, items, piece_length.max(1), work, fill),
    }
}

fn split<T: Send>(start: usize, items: &mut [T], length: usize, work: usize, fill: &(dyn Fn(usize, &mut [T]) + Sync)) {
    if work < MIN_SHARED_WORK || items.len() <= length {
        return items.chunks_mut(length).enumerate().for_each(|(index, piece)| fill(start + index * length, piece));
    }
    let middle = items.len().div_ceil(length) / 2 * length;
    let (left, right) = items.split_at_mut(middle);
    join(&mut || split(start, left, length, work / 2, fill), &mut || {
        split(start + middle, right, length, work / 2, fill);
    });
}

/// A new vector of `count` items, which `fill(start, piece)` writes `piece_length` at a time.
///
/// Each piece is zeroed just before it is filled, which costs far less than zeroing the whole first.
///
/// # Errors
/// A limit error if the case cannot afford it.
#[allow(unsafe_code, reason = "a tuned kernel")]
pub fn collect<T: bytemuck::Pod + Send>(
    count: usize,
    piece_length: usize,
    fill: &(dyn Fn(usize, &mut [T]) + Sync),
) -> Result<Vec<T>> {
    let mut items = budget::vec_with_capacity(count)?;
    for_each_piece(&mut items.spare_capacity_mut()[..count], piece_length, count, &|start, piece| {
        piece.fill(MaybeUninit::zeroed());
        // SAFETY: the piece has just been zeroed, and zero bytes are a valid `Pod`.
        fill(start, unsafe { piece.assume_init_mut() });
    });
    // SAFETY: the pieces cover the first `count` items, and each was initialised above.
    unsafe { items.set_len(count) };
    Ok(items)
}

/// The results of `compute(0)` up to `compute(count - 1)`, in order.
pub fn map<T: Send>(count: usize, work: usize, compute: &(dyn Fn(usize) -> T + Sync)) -> Vec<T> {
    if work < MIN_SHARED_WORK {
        return (0..count).map(compute).collect();
    }
    let mut results: Vec<Option<T>> = (0..count).map(|_| None).collect();
    for_each_piece(&mut results, 1, work, &|index, slot| slot[0] = Some(compute(index)));
    results.into_iter().flatten().collect()
}

/// Runs both, perhaps at once. It is not generic, so rayon's code is compiled only here.
pub fn join(left: &mut (dyn FnMut() + Send), right: &mut (dyn FnMut() + Send)) {
    rayon::join(left, right);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_are_the_same_with_and_without_threads() {
        let starts = |work| {
            let mut items = vec![0; 103];
            for_each_piece(&mut items, 10, work, &|start, piece| piece.fill(start));
            items
        };
        let expected: Vec<usize> = (0..103).map(|position| position / 10 * 10).collect();
        assert_eq!((starts(0), starts(usize::MAX)), (expected.clone(), expected));
        assert_eq!(map(4, usize::MAX, &|index| index * index), [0, 1, 4, 9]);
    }
}
