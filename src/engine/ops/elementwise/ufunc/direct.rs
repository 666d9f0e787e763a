//! A short way for the commonest call: evenly spaced arrays of one dtype, or such an array and a number.
//! For small arrays, choosing a loop and planning a walk would take most of the time.

use super::drive;
use super::kernel::Kernel;
use crate::dispatch;
use crate::engine::ops::Plain;
use crate::value::{Array, DType, Element, Number, Reader, broadcast_shapes};

/// The result for one or two operands, or `None` if they must go the long way.
#[inline]
pub fn compute(operands: &[Plain], kernel_for: impl FnOnce(DType) -> Option<Kernel>) -> Option<Array> {
    let (model, other) = match *operands {
        [Plain::Array(first), Plain::Array(second)] if second.ndim() > first.ndim() => (second, first.shape()),
        [Plain::Array(first), Plain::Array(second)] => (first, second.shape()),
        [Plain::Array(model), ..] | [_, Plain::Array(model)] => (model, &[][..]),
        _ => return None,
    };
    let common;
    let dtype = model.dtype();
    let kernel = kernel_for(dtype);
    let shape = match model.shape().iter().rev().zip(other.iter().rev()).all(|(own, other)| own == other) {
        true => model.shape(),
        false => {
            common = broadcast_shapes(&[model.shape(), other]);
            common.as_ref().ok()?
        }
    };
    let kernel = kernel.as_ref()?;
    let run = |readers: &[&Reader]| drive::run(kernel, shape, readers).ok();
    let result = with_reader(&operands[0], dtype, shape, |first| match operands.get(1) {
        None => run(&[first]),
        Some(second) => with_reader(second, dtype, shape, |second| run(&[first, second])),
    });
    result.map(Array::into_scalar)
}

/// Lends `then` a reader of `operand`, if it can have `dtype` and leaves the result row-major.
#[inline(always)]
fn with_reader(
    operand: &Plain,
    dtype: DType,
    shape: &[usize],
    then: impl FnOnce(&Reader) -> Option<Array>,
) -> Option<Array> {
    let (memory, bits);
    let reader = match *operand {
        Plain::Array(array) if array.dtype() == dtype && array.even_step().is_some() => {
            memory = array.memory_bytes();
            Reader::broadcasting(array, &memory, shape)
        }
        _ => {
            bits = adapted(operand, dtype)?;
            Reader::repeating(bytemuck::bytes_of(&bits), 0, dtype.itemsize())
        }
    };
    then(&reader)
}

/// The bytes of a Python number that takes on `dtype` without further ado.
#[inline]
fn adapted(operand: &Plain, dtype: DType) -> Option<[u64; 2]> {
    let number = match *operand {
        Plain::Float(x) if dtype.is_inexact() => Number::Float(x),
        Plain::Int(x) if dtype.is_inexact() => Number::Float(x as f64),
        Plain::Int(x) if dtype.integer_range().is_some_and(|(min, max)| (min..=max).contains(&x.into())) => {
            Number::Int(x)
        }
        _ => return None,
    };
    let mut bits = [0; 2];
    dispatch!(dtype, T: numeric => bytemuck::cast_slice_mut(&mut bits)[0] = T::from_number(number), else ());
    Some(bits)
}
