//! How far a sum of products may lie from ours, and when its special values are free.

use itertools::izip;

use crate::engine::ops::linear::{apply, freedom};
use crate::engine::ops::overflow::{self, Shrunk};
use crate::engine::ops::reduction::{grain, sum_error};
use crate::engine::ops::{Accuracy, Call, Op, Takes, argument};
use crate::value::{Array, C128, DType, Result, Value};

impl Op {
    /// It is linear in each operand, and adds in float32 or wider.
    pub(super) const fn sums_products(self) -> Op {
        self.accuracy(Accuracy::Bound(bound)).shrinks(shrunk_operands)
    }
}

/// The size of each element in float64, or 0 where it is not finite. For a complex number it is
/// the sum over both parts, which bounds what either part adds to a product.
pub fn magnitudes(array: &Array) -> Result<Array> {
    let size = |item: &C128| if item.is_finite() { item.l1_norm().min(f64::MAX) } else { 0.0 };
    Ok(Array::from_vec(array.shape(), array.values::<C128>()?.iter().map(size).collect()))
}

/// The largest power of two that divides every finite part.
fn common_grain(array: &Array) -> Result<f64> {
    let items = array.values::<C128>()?;
    let parts = items.iter().flat_map(|item| [item.re, item.im]).filter(|part| *part != 0.0 && part.is_finite());
    Ok(parts.map(grain).reduce(f64::min).unwrap_or(1.0))
}

/// `call` with each operand replaced.
fn with_operands(call: &Call, replace: &mut dyn FnMut(&Array) -> Result<Array>) -> Result<Call> {
    let mut repeated = call.clone();
    for (param, value) in repeated.arguments_mut() {
        match (param.takes, &mut *value) {
            (_, Value::Tuple(items)) if param.name == "operands" => {
                for position in super::subscripts::operand_positions(items) {
                    items[position] = replace(&argument::array(&items[position])?)?.into();
                }
            }
            (Takes::Array | Takes::Matrix | Takes::Vector, _) => *value = replace(&argument::array(value)?)?.into(),
            _ => {}
        }
    }
    Ok(repeated)
}

/// Repeats `call` in float64 with each operand replaced.
fn repeat_with(call: &Call, replace: &mut dyn FnMut(&Array) -> Result<Array>) -> Result<Vec<f64>> {
    let mut repeated = with_operands(call, replace)?;
    for (param, value) in repeated.arguments_mut() {
        if matches!(param.takes, Takes::Out | Takes::DType) || param.name == "casting" {
            *value = Value::None;
        }
    }
    Ok(argument::array(&repeated.run()?)?.values::<f64>()?.into_vec())
}

/// Brings each operand of a call that is linear in all of them below 1.
pub fn shrunk_operands(call: &Call, dtype: DType) -> Result<Shrunk> {
    let mut total = 0.0;
    let call = with_operands(call, &mut |operand| {
        // In a narrower dtype than the result's, small elements would lose their digits.
        let operand = overflow::inexact(&operand.clone().into(), dtype)?;
        let operand = operand.cast(operand.dtype().promote(dtype.real_part()))?;
        let exponent = overflow::exponent_of(&operand, dtype)?;
        total += exponent;
        overflow::divided(&operand, |_| exponent)
    })?;
    Ok(Shrunk::new(call, Array::scalar(total)))
}

fn bound(call: &Call, result: &Value) -> Result<Value> {
    let result = argument::array(result)?;
    bound_adding_in(call, &result, super::working_dtype(result.dtype()))
}

/// The bound of a sum of products whose partial sums are kept in `accumulator`. It is zero where all are exact.
pub fn bound_adding_in(call: &Call, result: &Array, accumulator: DType) -> Result<Value> {
    let dtype = result.dtype();
    if !dtype.is_inexact() {
        return Ok(Value::Float(0.0));
    }
    let (mut step, mut finest_step, mut factors) = (1.0, 1.0, 0.0);
    let mut bounds = repeat_with(call, &mut |operand| {
        let operand = operand.cast(dtype)?;
        let grain = common_grain(&operand)?;
        (step, finest_step, factors) = (step * grain, finest_step * grain.min(1.0), factors + 1.0);
        magnitudes(&operand)
    })?;
    let counts = repeat_with(call, &mut |operand| Array::scalar(1.0).broadcast_to(operand.shape()))?;
    // Of three operands or more, any may be multiplied first. That can overflow, or underflow and then be magnified.
    let is_chain = factors > 2.0;
    let mut at_least_one =
        |operand: &Array| apply("maximum", [&magnitudes(&operand.cast(dtype)?)?, &Array::scalar(1.0)]);
    let reaches = if is_chain { repeat_with(call, &mut at_least_one)? } else { vec![0.0; bounds.len()] };
    let is_normal = if is_chain { finest_step } else { step } >= dtype.smallest_normal();
    let parts = if dtype.is_complex() { 2.0 } else { 1.0 };
    for (bound, count, reach, item) in izip!(&mut bounds, counts, reaches, result.values::<C128>()?.iter()) {
        let (size, roundings) = (*bound, parts * (count + factors - 1.0));
        let error = sum_error(accumulator, roundings as usize, size, 0.0) + size * dtype.epsilon();
        // A wide sum can still overflow as it is narrowed.
        let largest = if item.is_finite() { accumulator } else { dtype }.largest();
        *bound = match (size + error).max(reach) > largest {
            true => Accuracy::ANYTHING,
            false if is_normal && size * dtype.epsilon() <= step => 0.0,
            false => error + (roundings + reach) * dtype.ulp(0.0),
        };
    }
    Ok(Array::from_vec(result.shape(), bounds).into())
}

/// Leaves free which infinities and NaNs `result` has where the order of the work decides that: after
/// an overflow, or where an infinite operand is complex or `is_order_free` says so.
pub fn settled(result: Array, operands: &[&Array], is_order_free: bool) -> Result<Value> {
    if freedom::is_finite(&result)? {
        return Ok(result.into());
    }
    let (mut reach, mut has_infinity) = (1.0, false);
    for operand in operands {
        reach *= magnitudes(operand)?.values::<f64>()?.iter().sum::<f64>().max(1.0);
        has_infinity |= operand.values::<C128>()?.iter().any(|item| item.re.is_infinite() || item.im.is_infinite());
    }
    let may_overflow = reach > result.dtype().largest();
    let is_free = may_overflow || (has_infinity && (is_order_free || result.dtype().is_complex()));
    Ok(if is_free { freedom::leave_kind_of_overflow_free(result)? } else { result }.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot_bound(items: [f32; 2]) -> Result<f64> {
        let vector = Value::Array(Array::from_vec(&[2], items.to_vec()));
        let call = Call::named("dot", [vector.clone(), vector], [])?;
        Ok(argument::array(&bound(&call, &call.run()?)?)?.values::<f64>()?[0])
    }

    #[test]
    fn only_sums_that_can_round_get_an_allowance() -> Result<()> {
        assert_eq!(dot_bound([1.5, -100.0])?, 0.0);
        assert!((1e-8..1e-6).contains(&dot_bound([0.1, 0.7])?));
        assert!(dot_bound([4097.0, 1.0])? >= 1.0);
        Ok(())
    }
}
