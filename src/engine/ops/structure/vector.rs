//! The commonest advanced subscripts, which need no plan: a vector of positions into a vector, or a whole mask.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bytemuck::Pod;

use super::sieve::sifted;
use crate::dispatch_bits;
use crate::engine::ops::{Plain, parallel};
use crate::value::{Array, DType, Line};

/// The shortcut of `array[index]`.
pub(super) fn pick(arguments: &[Plain]) -> Option<Array> {
    let [Plain::Array(array), Plain::Array(index)] = *arguments else { return None };
    dispatch_bits!(array.dtype(), T => match index.dtype() {
        DType::Int64 if array.ndim() == 1 && index.ndim() == 1 => at_positions::<T>(array, index),
        DType::Bool if array.ndim() > 0 && array.shape().iter().eq(index.shape()) => flagged::<T>(array, index),
        _ => None,
    })
}

/// `None` if a position is out of bounds.
#[inline]
fn at_positions<T: Pod + Send + Sync>(vector: &Array, positions: &Array) -> Option<Array> {
    let (memory, position_memory, is_outside) =
        (vector.memory::<T>(), positions.memory::<i64>(), AtomicBool::new(false));
    let picked = Array::collect(vector.dtype(), positions.shape(), parallel::PIECE, &|start, piece: &mut [T]| {
        let (items, indices) =
            (Line::of_vector(vector, &memory), Line::of_vector(positions, &position_memory).after(start));
        let length = vector.size();
        let is_done = match (items.step, indices.step) {
            // With constant steps, the bounds of the memory need no checks of their own.
            (1, 1) => {
                pick_each(Line::of(items.slice(length)), length, indices.slice(piece.len()).iter().copied(), piece)
            }
            _ => pick_each(items, length, (0..).map(|index| indices.at(index)), piece),
        };
        if !is_done {
            is_outside.store(true, Relaxed);
        }
    });
    picked.ok().filter(|_| !is_outside.into_inner())
}

/// False if a position is not one of `length`.
#[inline(always)]
fn pick_each<T: Copy>(items: Line<T>, length: usize, positions: impl Iterator<Item = i64>, picked: &mut [T]) -> bool {
    for (item, position) in picked.iter_mut().zip(positions) {
        let mut position = position as usize;
        if position >= length {
            std::hint::cold_path();
            position = position.wrapping_add(length);
            if position >= length {
                return false;
            }
        }
        *item = items.at(position);
    }
    true
}

/// `None` unless the elements are evenly spaced.
fn flagged<T: Pod + Send + Sync>(array: &Array, mask: &Array) -> Option<Array> {
    let memory = array.memory::<T>();
    let items = Line { memory: &memory, start: array.offset(), step: array.even_step()? };
    sifted(mask, array.dtype(), move |position| items.at(position)).ok()
}
