//! A short way for the commonest call: one or two arrays, or an array and a number, with no keywords.
//! For small arrays, choosing a loop by NumPy's whole rule would take most of the time.

use super::drive::{self, ends_with};
use super::kernel::Kernel;
use super::plan::{Kernels, borrowed_kernel};
use crate::engine::ops::Plain;
use crate::value::{Array, DType, Order, Reader};

/// The kernel for operands that promote to this dtype, if the function's rule need not be asked.
pub type Direct = fn(DType, &[Plain], Kernels) -> Option<Kernel>;

/// The result for one or two operands, or `None` if they must go the long way.
#[inline]
pub fn compute(operands: &[Plain], kernels: Kernels, direct: Option<Direct>) -> Option<Array> {
    let (model, other, dtype) = match *operands {
        [Plain::Array(a), Plain::Array(b)] => {
            let dtype = if a.dtype() == b.dtype() { a.dtype() } else { plain_promotion(a.dtype(), b.dtype())? };
            if b.ndim() > a.ndim() { (b, a, dtype) } else { (a, b, dtype) }
        }
        [Plain::Array(a), Plain::Float(_)] | [Plain::Float(_), Plain::Array(a)] if !a.dtype().is_inexact() => {
            (a, a, plain_promotion(a.dtype(), DType::Float64)?)
        }
        [Plain::Array(a), ..] | [_, Plain::Array(a)] => (a, a, a.dtype()),
        _ => return None,
    };
    let wider;
    let own = match direct {
        Some(direct) => direct(dtype, operands, kernels),
        None => kernels(dtype),
    };
    let kernel = match (&own, direct) {
        (Some(kernel), _) => kernel,
        (None, Some(_)) => return None,
        (None, None) => {
            wider = wider_kernel(kernels, dtype);
            wider.as_ref()?
        }
    };
    let shape = model.shape();
    let result = if model.even_step().is_some() && other.even_step().is_some() && ends_with(shape, other.shape()) {
        with_reader(
            &operands[0],
            dtype,
            shape,
            #[inline(always)]
            |a| match operands.get(1) {
                None => drive::run(kernel, shape, [a]).ok(),
                Some(second) => with_reader(
                    second,
                    dtype,
                    shape,
                    #[inline(always)]
                    |b| drive::run(kernel, shape, [a, b]).ok(),
                ),
            },
        )
    } else {
        in_any_layout(kernel, operands, dtype)
    };
    result.map(Array::into_scalar)
}

/// The common dtype of two different ones, unless some function has a rule of its own for them.
fn plain_promotion(a: DType, b: DType) -> Option<DType> {
    let (common, has_bfloat16) = (a.promote(b), a == DType::BFloat16 || b == DType::BFloat16);
    (!has_bfloat16 && common.is_inexact() == (a.is_inexact() || b.is_inexact())).then_some(common)
}

/// What serves a dtype that has no kernel of its own, where the standard rule has only one choice.
fn wider_kernel(kernels: Kernels, dtype: DType) -> Option<Kernel> {
    match dtype {
        DType::Float16 => borrowed_kernel(kernels, dtype),
        DType::Int64 => kernels(DType::Float64),
        _ => None,
    }
}

/// Lends `then` a reader of `operand`. A number takes on `dtype`.
#[inline(always)]
fn with_reader(
    operand: &Plain,
    dtype: DType,
    shape: &[usize],
    then: impl FnOnce(&Reader) -> Option<Array>,
) -> Option<Array> {
    let (memory, bits);
    let reader = match *operand {
        Plain::Array(array) => {
            memory = array.memory_bytes();
            Reader::broadcasting(array, &memory, shape)
        }
        _ => {
            bits = operand.adapted(dtype)?;
            Reader::repeating(bits.bytes(), dtype)
        }
    };
    then(&reader)
}

fn in_any_layout(kernel: &Kernel, operands: &[Plain], dtype: DType) -> Option<Array> {
    let number = |operand: &Plain| {
        let bits = operand.adapted(dtype)?;
        Array::short(dtype, &[], |bytes| bytes.copy_from_slice(&bits.bytes()[..bytes.len()]))
    };
    match operands {
        [Plain::Array(a)] => drive::apply(kernel, &[*a], Order::K),
        [Plain::Array(a), Plain::Array(b)] => drive::apply(kernel, &[*a, *b], Order::K),
        [Plain::Array(a), b] => drive::apply(kernel, &[*a, &number(b)?], Order::K),
        [a, Plain::Array(b)] => drive::apply(kernel, &[&number(a)?, *b], Order::K),
        _ => return None,
    }
    .ok()
}
