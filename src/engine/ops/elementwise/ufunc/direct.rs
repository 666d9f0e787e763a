//! A short way for the commonest call: evenly spaced arrays of one dtype and shape, or such an array and
//! a number. For small arrays, choosing a loop and planning a walk would take most of the time.

use super::drive;
use super::kernel::Kernel;
use crate::dispatch;
use crate::engine::ops::Plain;
use crate::value::{Array, DType, Element, Number, Reader, Reading};

/// The result for one or two operands, or `None` if they must go the long way.
#[inline]
pub fn compute(operands: &[Plain], kernel_for: impl FnOnce(DType) -> Option<Kernel>) -> Option<Array> {
    let model = match *operands {
        [Plain::Array(first), Plain::Array(second)] if second.ndim() > first.ndim() => second,
        [Plain::Array(model), ..] | [_, Plain::Array(model)] => model,
        _ => return None,
    };
    let kernel = kernel_for(model.dtype());
    let (kernel, first) = (kernel.as_ref()?, Held::of(&operands[0], model)?);
    let result = match operands.get(1) {
        None => drive::run(kernel, model.shape(), &[first.reader()]),
        Some(second) => {
            let second = Held::of(second, model)?;
            drive::run(kernel, model.shape(), &[first.reader(), second.reader()])
        }
    };
    result.ok().map(Array::into_scalar)
}

/// An operand that is ready to be read.
enum Held<'a> {
    Array(&'a Array, Reading<'a, [u8]>),
    /// The bytes of one element, and their number.
    Number([u64; 2], usize),
}

impl<'a> Held<'a> {
    #[inline(always)]
    fn of(operand: &Plain<'a>, model: &Array) -> Option<Self> {
        let Plain::Array(array) = *operand else {
            return Some(Held::Number(adapted(operand, model.dtype())?, model.dtype().itemsize()));
        };
        let is_alike = array.ndim() == 0 || (array.shape().iter().eq(model.shape()) && array.even_step().is_some());
        if is_alike && array.dtype() == model.dtype() { Some(Held::Array(array, array.memory_bytes())) } else { None }
    }

    #[inline(always)]
    fn reader(&self) -> Reader<'_> {
        match self {
            Held::Array(array, memory) if array.ndim() > 0 => Reader::new(array, memory),
            Held::Array(array, memory) => Reader::repeating(memory, array.offset(), array.dtype().itemsize()),
            Held::Number(bits, width) => Reader::repeating(bytemuck::bytes_of(bits), 0, *width),
        }
    }
}

/// The bytes of a Python number that takes on `dtype` without further ado.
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
