//! What an element may be when its computation overflows in some orders and not in others.
//!
//! An overflow on the way leaves an infinity or NaN. Without one the result is near the true value. That is found
//! by repeating the call on operands shrunk by a power of two, which changes no digit. What an infinite or NaN
//! operand spoils stays spoilt however they shrink, and is never finite.

use std::cell::LazyCell;

use itertools::izip;

use super::{Accuracy, Call, Param, Takes, argument};
use crate::value::{Array, C128, DType, Result, Value};

/// A call on smaller operands.
pub(super) struct Shrunk {
    pub call: Call,
    /// The powers of two that turn its result into that of the original; NaN where none does.
    pub exponents: Array,
    /// Where the original can underflow on the way, the power of two by which that may raise it; else 0.
    pub inflations: Array,
}

impl Shrunk {
    pub fn new(call: Call, exponents: Array) -> Shrunk {
        Shrunk { call, exponents, inflations: Array::scalar(0.0) }
    }

    /// With each part of the argument `name` that is not finite replaced.
    pub fn replacing_non_finite(mut self, name: &str, replace: fn(f64) -> f64) -> Result<Shrunk> {
        let part = |part: f64| if part.is_finite() { part } else { replace(part) };
        for (_, value) in self.call.arguments_mut().filter(|(param, _)| param.name == name) {
            value.replace_arrays(&mut |operand| with_parts(operand, part))?;
        }
        Ok(self)
    }
}

fn with_parts(operand: &Array, change: impl Fn(f64) -> f64) -> Result<Array> {
    match operand.dtype().is_inexact() {
        true => mapped(operand, |item| C128::new(change(item.re), change(item.im))),
        false => Ok(operand.clone()),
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

/// What an underflow on the way makes of a product.
#[derive(Clone, Copy)]
pub(super) enum Underflow {
    Avoided,
    ToZero,
    /// As far as it can. The parts of a complex product get this sign.
    Inflating(f64),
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
    inflation: f64,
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

/// The result of `call` with 1 for each part of an operand that is not finite in `dtype`, if it has one.
fn unspoilt_result(call: &Call, dtype: DType) -> Result<Vec<C128>> {
    let (mut call, part) = (call.clone(), |part: f64| if part.abs() <= dtype.largest() { part } else { 1.0 });
    for (_, value) in call.arguments_mut().filter(|(param, _)| param.takes != Takes::Out) {
        value.replace_arrays(&mut |operand| with_parts(operand, part))?;
    }
    Ok(first_output(&call.compute()?)?.values::<C128>()?.into_vec())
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
        let Shrunk { call: shrunk, exponents, inflations } = shrink(call, dtype)?;
        let small = shrunk.compute()?;
        let small_bounds = first_output(&bound_of(&shrunk, &small)?).and_then(spread)?;
        let (usual, small) = (result.values::<C128>()?.into_vec(), first_output(&small)?.values::<C128>()?.into_vec());
        // A long sum of halves, or a long product, can overflow although it is shrunk.
        let unspoilt = LazyCell::new(|| unspoilt_result(&shrunk, dtype).unwrap_or_default());
        let mut elements = Vec::new();
        for (position, usual, exponent, inflation, shrunk) in
            izip!(0.., usual, spread(exponents)?, spread(inflations)?, small)
        {
            if bounds[position] != Accuracy::ANYTHING || exponent.is_nan() {
                continue;
            } else if shrunk.is_finite() && small_bounds[position] < Accuracy::ANYTHING {
                elements.push(Element { position, usual, exponent, inflation, shrunk });
            } else if !shrunk.is_finite() && !usual.is_finite() && unspoilt.get(position).is_some_and(|x| x.is_finite())
            {
                bounds[position] = Accuracy::SPOILT;
            }
        }
        drop(unspoilt);
        replace_first_output(bound, Array::from_vec(result.shape(), bounds));
        Ok((!elements.is_empty()).then_some(Overflows { shrunk, dtype, elements }))
    }

    /// Writes into `result` what `pick` makes of each part's usual value and its value without an overflow.
    /// `moved` is the result of the shrunk call, moved within its allowance.
    /// What can underflow on the way fares as `underflow` says.
    pub fn settle(
        &self,
        result: &mut Value,
        moved: &Value,
        underflow: Underflow,
        mut pick: impl FnMut(f64, f64) -> f64,
    ) -> Result<()> {
        let (output, moved) = (first_output(result)?, first_output(moved)?);
        let (mut items, moved) = (output.values::<C128>()?.into_vec(), moved.values::<C128>()?);
        let largest = self.dtype.largest();
        for &Element { position, usual, exponent, inflation, shrunk } in &self.elements {
            let inflated = |sign: f64| match self.dtype.is_complex() {
                true => [sign, -sign].map(|sign| C128::new(sign, sign) * shrunk.norm()),
                false => [shrunk, C128::ZERO],
            };
            let (edges, exponent) = match underflow {
                Underflow::ToZero if inflation > 0.0 => ([shrunk * 0.0; 2], exponent),
                Underflow::Inflating(sign) if inflation > 0.0 => (inflated(sign), exponent + inflation),
                _ => ([moved[position], 2.0 * shrunk - moved[position]], exponent),
            };
            let [near, far] = edges.map(|edge| times_power_of_two(edge, exponent));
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
