//! The commonest subscripts, which need no plan: one integer, or a vector of positions or flags into a vector.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use bytemuck::Pod;

use super::selection::Sieve;
use super::subscript::wrap_position;
use crate::dispatch_bits;
use crate::engine::ops::{Plain, parallel};
use crate::value::{Array, Bool, DType};

/// The shortcut of `array[index]`.
pub(super) fn pick(arguments: &[Plain]) -> Option<Array> {
    match *arguments {
        [Plain::Array(array), Plain::Int(index)] => {
            let (index, stride) = (wrap_position(index, *array.shape().first()?, 0).ok()?, array.strides()[0]);
            Some(match array.ndim() {
                1 => array.element_at(array.offset().wrapping_add_signed(index as isize * stride)).into_scalar(),
                _ => array.index_axis(0, index),
            })
        }
        [Plain::Array(vector), Plain::Array(index)] if vector.ndim() == 1 && index.ndim() == 1 => {
            dispatch_bits!(vector.dtype(), T => {
                let items = match index.dtype() {
                    DType::Int64 => at_positions::<T>(vector, &index.values().ok()?),
                    DType::Bool if index.size() == vector.size() => flagged(vector, &index.values().ok()?),
                    _ => None,
                }?;
                Some(Array::from_bits(vector.dtype(), &[items.len()], items))
            })
        }
        _ => None,
    }
}

/// `None` if a position is out of bounds.
fn at_positions<T: Pod + Send + Sync>(vector: &Array, positions: &[i64]) -> Option<Vec<T>> {
    let (memory, is_outside) = (&*vector.memory::<T>(), &AtomicBool::new(false));
    let items = parallel::collect(positions.len(), parallel::PIECE, &|start, piece: &mut [T]| {
        let (memory, first, step, length) = (memory, vector.offset(), vector.strides()[0], vector.size() as i64);
        for (item, &position) in piece.iter_mut().zip(&positions[start..]) {
            let position = position + (length & position >> 63);
            if position as u64 >= length as u64 {
                return is_outside.store(true, Relaxed);
            }
            *item = memory[first.wrapping_add_signed(position as isize * step)];
        }
    });
    items.ok().filter(|_| !is_outside.load(Relaxed))
}

fn flagged<T: Pod>(vector: &Array, flags: &[Bool]) -> Option<Vec<T>> {
    let (memory, first, step) = (&*vector.memory::<T>(), vector.offset(), vector.strides()[0]);
    let mut sieve = Sieve::new(flags).ok()?;
    sieve.pour(flags, |position| memory[first.wrapping_add_signed(position as isize * step)]);
    Some(sieve.into_kept())
}
