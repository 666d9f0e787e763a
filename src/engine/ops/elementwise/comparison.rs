//! The six comparisons.

use std::cmp::Ordering;

use super::Arithmetic;
use super::ufunc::{BINARY, Kernel, Kernels, Operand, Plan, Request, Ufunc, apply, kernels, ufunc};
use crate::engine::ops::Op;
use crate::value::{Array, Casting, DType, Error, Order, Result, Value};

macro_rules! comparison {
    (|$a:ident, $b:ident| $holds:expr) => {
        Ufunc::new(kernels!(T: [bool, signed, unsigned, float, complex] => Kernel::binary(|$a: T, $b: T| $holds)))
            .rule(exactly_for_integers)
    };
}

pub(super) const OPS: &[Op] = &[
    ufunc!("equal", BINARY, EQUAL),
    ufunc!("not_equal", BINARY, comparison!(|a, b| a != b)),
    ufunc!("less", BINARY, comparison!(|a, b| a.is_less(b))),
    ufunc!("less_equal", BINARY, LESS_EQUAL),
    ufunc!("greater", BINARY, comparison!(|a, b| b.is_less(a))),
    ufunc!("greater_equal", BINARY, comparison!(|a, b| b.is_less(a) | (a == b))),
];

pub(super) const EQUAL: Ufunc = comparison!(|a, b| a == b);
pub(super) const LESS_EQUAL: Ufunc = comparison!(|a, b| a.is_less(b) | (a == b));

/// Integers compare by value even where no dtype holds both. Their order is found first, as -1, 0
/// or 1, and then compared with zero.
fn exactly_for_integers(mut request: Request, kernels: Kernels) -> Result<Plan> {
    // NumPy has loops of their own for an integer array and a Python integer, which cast nothing.
    if request.casting == Casting::Equiv
        && request.operands.iter().all(|operand| operand.dtype().is_integer())
        && request.operands.iter().any(|operand| matches!(operand, Operand::Weak(_)))
    {
        request.casting = Casting::No;
    }
    let Some(order) = order_without_common_dtype(&request.operands)? else { return Plan::standard(request, kernels) };
    if request.mask.is_some() && request.operands.iter().any(|operand| matches!(operand, Operand::Weak(_))) {
        return Err(Error::unsupported(
            "'where' in a comparison with an integer out of range, on which NumPy 2.4 crashes",
        ));
    }
    // Beside uint64, NumPy widens a signed integer to int64.
    if let [Operand::Strong(first), Operand::Strong(_)] = &request.operands[..] {
        let signed = usize::from(first.dtype() == DType::UInt64);
        request.operands[signed].check_cast(request.name, signed, DType::Int64, request.casting)?;
    }
    request.operands = [Operand::Strong(order), Operand::Strong(Array::scalar(0_i8))].into();
    Ok(Plan { is_plain_cast: false, ..Plan::standard(request, kernels)? })
}

fn order_without_common_dtype(operands: &[Operand]) -> Result<Option<Array>> {
    use Operand::{Strong, Weak};
    let everywhere = |order: Ordering, shape| Array::from_vec(&[], vec![order as i8]).broadcast_to(shape).map(Some);
    let is_outside = |array: &Array, x| array.dtype().integer_range().is_some_and(|(min, max)| x < min || x > max);
    match operands {
        [Weak(Value::Int(a)), Weak(Value::Int(b))] if i64::try_from(*a).and(i64::try_from(*b)).is_err() => {
            everywhere(a.cmp(b), &[])
        }
        [Strong(a), Weak(Value::Int(b))] if is_outside(a, *b) => everywhere(0.cmp(b), a.shape()),
        [Weak(Value::Int(a)), Strong(b)] if is_outside(b, *a) => everywhere(a.cmp(&0), b.shape()),
        [Strong(a), Strong(b)]
            if a.dtype().is_integer() && b.dtype().is_integer() && a.dtype().promote(b.dtype()).is_float() =>
        {
            let kernel = match a.dtype() {
                DType::UInt64 => Kernel::binary(|a: u64, b: i64| i128::from(a).cmp(&b.into()) as i8),
                _ => Kernel::binary(|a: i64, b: u64| i128::from(a).cmp(&b.into()) as i8),
            };
            apply(&kernel, &[a, b], Order::K).map(Some)
        }
        _ => Ok(None),
    }
}
