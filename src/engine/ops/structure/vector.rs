//! The commonest subscripts, which need no plan: one integer, or a vector of positions or flags into a vector.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bytemuck::Pod;

use super::basic::{self, Part};
use super::sieve::sifted;
use crate::dispatch_bits;
use crate::engine::ops::{Plain, parallel};
use crate::value::{Array, DType, Line};

/// The shortcut of `array[index]`.
pub(super) fn pick(arguments: &[Plain]) -> Option<Array> {
    match *arguments {
        [Plain::Array(array), Plain::Int(index)] => basic::read(array, &[Part::Position(index)]).ok(),
        [Plain::Array(vector), Plain::Array(index)] if vector.ndim() == 1 && index.ndim() == 1 => {
            dispatch_bits!(vector.dtype(), T => match index.dtype() {
                DType::Int64 => at_positions::<T>(vector, index),
                DType::Bool if index.size() == vector.size() => flagged::<T>(vector, index),
                _ => None,
            })
        }
        _ => None,
    }
}

/// `None` if a position is out of bounds.
fn at_positions<T: Pod + Send + Sync>(vector: &Array, positions: &Array) -> Option<Array> {
    let (memory, position_memory) = (vector.memory::<T>(), positions.memory::<i64>());
    let (items, indices, is_outside) =
        (Line::of_vector(vector, &memory), Line::of_vector(positions, &position_memory), AtomicBool::new(false));
    let picked = Array::collect(vector.dtype(), positions.shape(), parallel::PIECE, &|start, piece: &mut [T]| {
        let (items, indices, length) = (items, indices.after(start), vector.size() as i64);
        for (index, item) in piece.iter_mut().enumerate() {
            let position = indices.at(index);
            let position = position + (length & position >> 63);
            if position as u64 >= length as u64 {
                return is_outside.store(true, Relaxed);
            }
            *item = items.at(position as usize);
        }
    });
    picked.ok().filter(|_| !is_outside.into_inner())
}

fn flagged<T: Pod + Send + Sync>(vector: &Array, mask: &Array) -> Option<Array> {
    let memory = vector.memory::<T>();
    let items = Line::of_vector(vector, &memory);
    sifted(mask, vector.dtype(), move |position| items.at(position)).ok()
}
