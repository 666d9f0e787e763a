//! What an element may be when its computation overflows in some orders and not in others.
//!
//! An overflow on the way leaves an infinity or NaN. Without one the result is near the true value. That is found
//! by repeating the call on operands shrunk by a power of two, which changes no digit. What an infinite or NaN
//! operand spoils stays spoilt however they shrink, and is never finite.

use itertools::izip;

use super::linear::freedom::is_finite;
use super::{Accuracy, Call, Param, Takes, argument};
use crate::value::{Array, C128, DType, Result, Value};

/// A call on smaller operands.
pub(super) struct Shrunk {
    pub call: Call,
    /// The powers of two that turn its result into that of the original; NaN where none does.
    pub exponents: Array,
    /// Where the original can underflow on the way, the power of two by which that may raise it; else 0.
    pub losses: Array,
}

impl Shrunk {
    pub fn new(call: Call, exponents: Array) -> Shrunk {
        Shrunk { call, exponents, losses: Array::scalar(0.0) }
    }

    /// With each part of the argument `name` that is not finite replaced.
    pub fn replacing_non_finite(mut self, name: &str, replace: fn(f64) -> f64) -> Result<Shrunk> {
        let part = |part: f64| if part.is_finite() { part } else { replace(part) };
        for (_, value) in self.call.arguments_mut().filter(|(param, _)| param.name == name) {
            value.replace_arrays(&mut |operand| mapped(operand, |item| C128::new(part(item.re), part(item.im))))?;
        }
        Ok(self)
    }
}

fn mapped(operand: &Array, change: impl Fn(&C128) -> C128) -> Result<Array> {
    Array::from_vec(operand.shape(), operand.values::<C128>()?.iter().map(change).collect()).cast(operand.dtype())
}

/// Shrinks a call whose result has this dtype.
pub(super) type Shrink = fn(&Call, DType) -> Result<Shrunk>;

fn times_power_of_two(item: C128, exponent: f64) -> C128 {
    C128::new(libm::scalbn(item.re, exponent as i32), libm::scalbn(item.im, exponent as i32))
}

/// The least power of two above every finite part of `operand` that `dtype` can hold.
pub(super) fn exponent_of(operand: &Array, dtype: DType) -> Result<f64> {
    let items = operand.values::<C128>()?;
    let sizes = items.iter().flat_map(|item| [item.re.abs(), item.im.abs()]).filter(|size| size.is_finite());
    Ok(libm::frexp(sizes.fold(0.0, f64::max).min(dtype.largest())).1.into())
}

/// `operand` with each element divided by two to the power that `exponent` gives for it.
pub(super) fn divided(operand: &Array, exponent: impl Fn(C128) -> f64) -> Result<Array> {
    // A part that became zero would make a sum look exact.
    let least = operand.dtype().ulp(0.0);
    let kept = |part: f64, shrunk: f64| if part != 0.0 && shrunk.abs() < least { least.copysign(part) } else { shrunk };
    mapped(operand, |&item| {
        let shrunk = times_power_of_two(item, -exponent(item));
        C128::new(kept(item.re, shrunk.re), kept(item.im, shrunk.im))
    })
}

/// Shrinks a call whose result grows with the power `degree` of the argument `name`.
pub(super) fn by_argument(call: &Call, dtype: DType, name: &str, degree: f64) -> Result<Shrunk> {
    let is_scaled =
        |param: &Param, value: &Value| [name, "initial", "mean"].contains(&param.name) && !matches!(value, Value::None);
    let (mut call, mut exponent) = (call.clone(), 0.0);
    for (_, value) in call.arguments().filter(|(param, value)| is_scaled(param, value)) {
        exponent = exponent_of(&inexact(value, dtype)?, dtype)?.max(exponent);
    }
    for (_, value) in call.arguments_mut().filter(|(param, value)| is_scaled(param, value)) {
        *value = divided(&inexact(value, dtype)?, |_| exponent)?.into();
    }
    Ok(Shrunk::new(call, Array::scalar(exponent * degree)))
}

/// `value` as an array that can hold fractions. Integers get the precision of `dtype`, as in the operation itself.
pub(super) fn inexact(value: &Value, dtype: DType) -> Result<Array> {
    let array = argument::array(value)?;
    if array.dtype().is_inexact() { Ok(array) } else { array.cast(dtype.real_part()) }
}

/// The [`Shrink`] of an operation that doubles with its first argument.
pub(super) fn in_proportion(call: &Call, dtype: DType) -> Result<Shrunk> {
    by_argument(call, dtype, call.op.params[0].name, 1.0)
}

/// The elements of one result that may overflow on the way.
pub(super) struct Overflows {
    pub shrunk: Call,
    dtype: DType,
    elements: Vec<Element>,
}

struct Element {
    position: usize,
    usual: C128,
    exponent: f64,
    loss: f64,
    /// The result of the shrunk call.
    shrunk: C128,
}

/// The only output, or the first of several. No other can overflow.
pub(super) fn first_output(result: &Value) -> Result<Array> {
    argument::array(result.as_sequence().and_then(<[Value]>::first).unwrap_or(result))
}

fn replace_first_output(result: &mut Value, new: Array) {
    let target = if result.as_sequence().is_some() { result.children_mut().next() } else { Some(result) };
    target.into_iter().for_each(|target| *target = new.clone().into());
}

/// Whether an operand of `call` is not finite in `dtype`.
fn has_non_finite_operand(call: &Call, dtype: DType) -> bool {
    let mut is_found = false;
    for (_, value) in call.arguments().filter(|(param, _)| param.takes != Takes::Out) {
        value.for_each_array(&mut |operand| {
            let narrowed = if operand.dtype().is_complex() { Ok(operand.clone()) } else { operand.cast(dtype) };
            is_found |= narrowed.and_then(|operand| is_finite(&operand)).is_ok_and(|is_finite| !is_finite);
        });
    }
    is_found
}

impl Overflows {
    /// Those that `bound` leaves free, and that it no longer does once the call is shrunk. Narrows `bound` for
    /// the elements that an operand spoils.
    pub fn of(call: &Call, result: &Value, bound: &mut Value) -> Result<Option<Overflows>> {
        let (Some(shrink), Accuracy::Bound(bound_of)) = (call.op.shrink, call.op.accuracy) else { return Ok(None) };
        let result = first_output(result)?;
        let spread = |array: Array| Ok(array.broadcast_to(result.shape())?.values::<f64>()?.into_vec());
        let (mut bounds, dtype) = (first_output(bound).and_then(spread)?, result.dtype());
        if !dtype.is_inexact() || !bounds.contains(&Accuracy::ANYTHING) {
            return Ok(None);
        }
        let Shrunk { call: shrunk, exponents, losses } = shrink(call, dtype)?;
        let small = shrunk.compute()?;
        let small_bounds = first_output(&bound_of(&shrunk, &small)?).and_then(spread)?;
        let (usual, small) = (result.values::<C128>()?.into_vec(), first_output(&small)?.values::<C128>()?.into_vec());
        // A long sum of halves, or a long product, can overflow although it is shrunk.
        let may_be_spoilt = has_non_finite_operand(&shrunk, dtype);
        let mut elements = Vec::new();
        for (position, usual, exponent, loss, shrunk) in izip!(0.., usual, spread(exponents)?, spread(losses)?, small) {
            if bounds[position] != Accuracy::ANYTHING || exponent.is_nan() {
                continue;
            } else if shrunk.is_finite() && small_bounds[position] < Accuracy::ANYTHING {
                elements.push(Element { position, usual, exponent, loss, shrunk });
            } else if may_be_spoilt && !shrunk.is_finite() && !usual.is_finite() {
                bounds[position] = Accuracy::SPOILT;
            }
        }
        replace_first_output(bound, Array::from_vec(result.shape(), bounds));
        Ok((!elements.is_empty()).then_some(Overflows { shrunk, dtype, elements }))
    }

    /// Writes into `result` what `pick` makes of each part's usual value and its value without an overflow.
    /// `moved` is the result of the shrunk call, moved within its allowance. `is_up` is for what has lost its digits.
    pub fn settle(
        &self,
        result: &mut Value,
        moved: &Value,
        is_up: bool,
        mut pick: impl FnMut(f64, f64) -> f64,
    ) -> Result<()> {
        let (output, moved) = (first_output(result)?, first_output(moved)?);
        let (mut items, moved) = (output.values::<C128>()?.into_vec(), moved.values::<C128>()?);
        let largest = self.dtype.largest();
        for &Element { position, usual, exponent, loss, shrunk } in &self.elements {
            let reach = C128::new(1.0, 1.0) * shrunk.norm() * if is_up { 1.0 } else { -1.0 };
            let edges = if loss > 0.0 { [reach, -reach] } else { [moved[position], 2.0 * shrunk - moved[position]] };
            let [near, far] = edges.map(|edge| times_power_of_two(edge, exponent + loss));
            // An allowance that reaches into the range of the dtype ends at the largest number.
            let held = |near: f64, far: f64| {
                let reaches_in = far.abs() <= largest || near * far < 0.0;
                if reaches_in { near.clamp(-largest, largest) } else { near }
            };
            items[position] = C128::new(pick(usual.re, held(near.re, far.re)), pick(usual.im, held(near.im, far.im)));
        }
        super::accuracy::with_items(&output, items).map(|new| replace_first_output(result, new))
    }
}
