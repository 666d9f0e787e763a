//! The error that elementwise maths may have in another library.

use super::ufunc::operands;
use crate::engine::ops::{Accuracy, Call, argument};
use crate::value::{Array, C128, DType, Result, Value};

/// Vector maths libraries promise 3.5 or 4 ULPs.
pub const LIBRARY_ULPS: f64 = 4.0;

/// The class of `exp`, `sin` and their kin.
pub const TRANSCENDENTAL: Accuracy = Accuracy::Ulps { real: LIBRARY_ULPS, complex: 8.0 };

/// The errors, for [`in_epsilons`], of a result that is not finite and may show that in any way.
pub const OVERFLOWED: (f64, f64) = (0.0, f64::INFINITY);

/// For each element of `result`, `epsilons(operands, element)` gives a relative and an absolute error, in epsilons
/// of its dtype. The smallest subnormal numbers are added, for results that underflow.
pub fn in_epsilons(call: &Call, result: &Value, epsilons: fn([C128; 2], C128) -> (f64, f64)) -> Result<Value> {
    let result = argument::array(result)?;
    let spread = |operand: &&Value| {
        let operand = Array::from_value(operand, Some(DType::Complex128))?;
        Ok(operand.broadcast_to(result.shape())?.values::<C128>()?.into_vec())
    };
    let operands = operands(call).iter().map(spread).collect::<Result<Vec<_>>>()?;
    let (first, last) = (&operands[0], &operands[operands.len() - 1]);
    let (epsilon, underflow) = (result.dtype().epsilon(), LIBRARY_ULPS * result.dtype().ulp(0.0));
    let bound = |(at, &element): (usize, &C128)| {
        let (relative, absolute) = epsilons([first[at], last[at]], element);
        match relative * epsilon * size(element) + absolute * epsilon + underflow {
            bound if bound.is_finite() => bound,
            _ if element.is_finite() => Accuracy::ANYTHING,
            _ => Accuracy::SPOILT,
        }
    };
    let bounds = result.values::<C128>()?.iter().enumerate().map(bound).collect();
    Ok(Array::from_vec(result.shape(), bounds).into())
}

/// The larger of the finite parts of `z`.
pub fn size(z: C128) -> f64 {
    [z.re, z.im].into_iter().filter(|part| part.is_finite()).fold(0.0, |size, part| part.abs().max(size))
}
