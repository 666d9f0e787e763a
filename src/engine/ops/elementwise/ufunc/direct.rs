//! A short way for the commonest small call: contiguous arrays of one dtype and shape, perhaps with
//! a Python number. At this size, choosing a loop and planning a walk would take most of the time.

use bytemuck::{cast_slice, cast_slice_mut};

use super::answer::Pick;
use super::kernel::{Blocks, Kernel, MAX_OPERANDS};
use crate::dispatch;
use crate::engine::ops::Call;
use crate::value::{Array, DType, Element, Number, Value};

const MAX_BYTES: usize = 512;

/// The result of a call that has nothing but operands, or `None` if it must go the long way.
#[inline]
pub fn compute(call: &Call, kernel_for: impl FnOnce(DType) -> Option<Kernel>) -> Option<Array> {
    let (first, second) = (call.value_at(0), call.value_at(1));
    let (model, partner, place) = match (first, second) {
        (Value::Array(model), partner) => (model, partner, 0),
        (partner, Value::Array(model)) => (model, partner, 1),
        _ => return None,
    };
    let (dtype, size) = (model.dtype(), model.size());
    let length = size * dtype.itemsize();
    if !(1..=MAX_BYTES).contains(&length) || !model.is_contiguous() {
        return None;
    }
    let kernel = kernel_for(dtype)?;
    let (partner_memory, mut repeated);
    let mut blocks: Blocks = [&[]; MAX_OPERANDS];
    let model_memory = model.memory_bytes();
    blocks[place] = &model_memory[model.offset() * dtype.itemsize()..][..length];
    match partner {
        Value::None if call.arguments().count() == 1 => {}
        Value::Array(other) if other.dtype() == dtype && has_same_layout(other, model) => {
            partner_memory = other.memory_bytes();
            blocks[1] = &partner_memory[other.offset() * dtype.itemsize()..][..length];
        }
        _ => {
            let number = adapting_number(partner, dtype)?;
            repeated = [0_u64; MAX_BYTES / 8];
            dispatch!(dtype, T: numeric => cast_slice_mut(&mut repeated)[..size].fill(T::from_number(number)), else ());
            blocks[1 - place] = &cast_slice(&repeated)[..length];
        }
    }
    let (result, is_free) = kernel.compute(model.shape(), Pick::Usual, &|_, piece| piece.push(size, &blocks)).ok()?;
    (!is_free).then_some(result)
}

fn has_same_layout(a: &Array, b: &Array) -> bool {
    a.shape().iter().eq(b.shape()) && a.strides().iter().eq(b.strides())
}

/// A Python number that takes on `dtype` without further ado.
fn adapting_number(value: &Value, dtype: DType) -> Option<Number> {
    match (value, dtype.integer_range()) {
        (Value::Float(x), _) if dtype.is_inexact() => Some(Number::Float(*x)),
        (Value::Int(x), _) if dtype.is_inexact() => i64::try_from(*x).ok().map(|x| Number::Float(x as f64)),
        (Value::Int(x), Some((least, greatest))) if (least..=greatest).contains(x) => Some(Number::Int(*x as i64)),
        _ => None,
    }
}
