//! Arithmetic on single real elements, which needs neither a `Call` nor a kernel.
//!
//! Each function gives `None`, and changes nothing, unless every operand and the result have one dtype.

use super::array::STEPS_PER_OPERATION;
use super::handle::Handle;
use super::leaf::Leaf;
use super::limits;
use crate::dispatch;
use crate::engine::ops::elementwise::{Arithmetic, Inexact};
use crate::engine::program::tree::Operator;
use crate::value::{Array, Bits};

/// Evaluates `$body` with `$T` as the real element type of `$dtype`, and `$apply` as `$operator` on two of them.
macro_rules! with_arithmetic {
    ($dtype:expr, $operator:expr, |$T:ident, $apply:ident| $body:expr) => {
        dispatch!($dtype, $T: [float] => {
            let $apply = |a: $T, b| if $operator == Operator::Div { Some(a.over(b)) } else { apply($operator, a, b) };
            $body
        }, else dispatch!($dtype, $T: [signed, unsigned] => {
            let $apply = |a: $T, b| apply($operator, a, b);
            $body
        }, else return None))
    };
}

#[inline(always)]
fn apply<T: Arithmetic>(operator: Operator, a: T, b: T) -> Option<T> {
    match operator {
        Operator::Add => Some(a.plus(b)),
        Operator::Sub => Some(a.minus(b)),
        Operator::Mult => Some(a.times(b)),
        _ => None,
    }
}

/// `+ - * /` of two [elements](Leaf::element).
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn combine(operator: Operator, left: Leaf, right: Leaf) -> Option<Handle> {
    let ((Leaf::Array(array), _) | (_, Leaf::Array(array))) = (left, right) else { return None };
    let dtype = Some(array.peek()).filter(|array| array.ndim() == 0)?.dtype();
    let bits = with_arithmetic!(dtype, operator, |T, apply| Bits::of(apply(left.element()?, right.element()?)?));
    limits::count(STEPS_PER_OPERATION);
    Some(Handle::scalar(dtype, bits))
}

/// Writes `value` at `position` in the memory of `array`.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn store(array: &Array, position: usize, value: Leaf) -> Option<()> {
    dispatch!(array.dtype(), T: [signed, unsigned, float] => {
        let element: T = value.element()?;
        array.memory_mut().ok()?[position] = element;
    }, else return None);
    limits::count(STEPS_PER_OPERATION);
    Some(())
}

/// Combines the element at `position` in the memory of `array` with `operand`, in place.
#[cfg_attr(not(debug_assertions), inline(always))]
pub(super) fn update(array: &Array, position: usize, operator: Operator, operand: Leaf) -> Option<()> {
    with_arithmetic!(array.dtype(), operator, |T, apply| {
        // Read first, because it may be a view of the memory that is then locked.
        let operand: T = operand.element()?;
        let element = &mut array.memory_mut().ok()?[position];
        *element = apply(*element, operand)?;
    });
    limits::count(3 * STEPS_PER_OPERATION);
    Some(())
}
