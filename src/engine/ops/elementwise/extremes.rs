//! The larger or smaller of two elements, and clipping.
//!
//! Which of +0 and -0 NumPy picks depends on the dtype, the layout and the processor, so it is free.

use super::Arithmetic;
use super::arithmetic::POSITIVE;
use super::ufunc::{BINARY, Either, Kernel, OUT, PerOperand, Plan, Ufunc, deliver, kernels, ufunc, with_keywords};
use crate::engine::ops::{Call, Op, Param, Takes, WrappedOut};
use crate::value::{Error, Result, Value};

macro_rules! extreme {
    ($pick:expr) => {
        Ufunc::new(kernels!(T:
            [bool, signed, unsigned] => Kernel::binary(|a: T, b: T| $pick(a, b)),
            [float, complex] => Kernel::binary(|a: T, b: T| Either::zero($pick(a, b), $pick(b, a))),
        ))
    };
}

const MAXIMUM: Ufunc = extreme!(Arithmetic::larger);
const MINIMUM: Ufunc = extreme!(Arithmetic::smaller);

const CLIP: Ufunc = Ufunc::new(kernels!(T:
    [bool, signed, unsigned] => Kernel::ternary(|x: T, low: T, high: T| x.larger(low).smaller(high)),
    [float] => Kernel::ternary(#[inline(always)] |x: T, low: T, high: T| {
        Either::zero(high.smaller(low.larger(x)), x.larger(low).smaller(high))
    }),
    // Here, unlike in `maximum`, the real parts decide even if a bound's imaginary part is NaN.
    [complex] => Kernel::ternary(|x: T, low: T, high: T| {
        let raised = if x.has_nan() || (x.re, x.im) > (low.re, low.im) { x } else { low };
        let clipped = if raised.has_nan() || (raised.re, raised.im) < (high.re, high.im) { raised } else { high };
        Either::zero(clipped, high.smaller(low.larger(x)))
    }),
))
.rule(Plan::not_for_bfloat16);

pub(super) const OPS: &[Op] = &[
    ufunc!("maximum", BINARY, MAXIMUM),
    ufunc!("minimum", BINARY, MINIMUM),
    ufunc!("fmax", BINARY, extreme!(larger_number)),
    ufunc!("fmin", BINARY, extreme!(smaller_number)),
    Op::new("clip", CLIP_FUNCTION, |call| {
        with_bounds(call, |ufunc, operands| ufunc.output(call, operands, 0, 1).map(Value::Array))
    })
    .computes_in(|call| with_bounds(call, |ufunc, operands| Ok(ufunc.plan(call, operands)?.dtype)))
    .wrapped_out(WrappedOut::HandedOn)
    .delivered_by(deliver),
    Op::forwarding(".clip", CLIP_METHOD, clip_method).wrapped_out(WrappedOut::HandedOn),
];

const CLIP_FUNCTION: &[Param] = with_keywords![
    Param::required("a", Takes::Operand),
    Param::optional("a_min", Takes::Operand),
    Param::optional("a_max", Takes::Operand),
    OUT,
    Param::keyword("min", Takes::Operand),
    Param::keyword("max", Takes::Operand),
];

const CLIP_METHOD: &[Param] = with_keywords![
    Param::positional("self", Takes::Array),
    Param::optional("min", Takes::Operand),
    Param::optional("max", Takes::Operand),
    OUT,
];

#[inline(always)]
fn larger_number<T: Arithmetic>(a: T, b: T) -> T {
    if b.has_nan() | b.is_less(a) { a } else { b }
}

#[inline(always)]
fn smaller_number<T: Arithmetic>(a: T, b: T) -> T {
    if b.has_nan() | a.is_less(b) { a } else { b }
}

fn clip_method(call: &Call) -> Result<Call> {
    let keywords = call.arguments().filter(|(param, _)| !["self", "min", "max"].contains(&param.name));
    let keywords = keywords.map(|(param, value)| (param.name, value.clone()));
    Call::named("clip", [0, 1, 2].map(|position| call.value_at(position).clone()), keywords)
}

/// Hands `then` the function that applies the bounds which can bind, and its operands.
fn with_bounds<T>(call: &Call, then: impl FnOnce(Ufunc, &[&Value]) -> Result<T>) -> Result<T> {
    let (low, high) = match (call.given("a_min"), call.given("a_max")) {
        (None, None) => (call.get("min"), call.get("max")),
        (None, _) => return Err(Error::type_("clip() missing 1 required positional argument: 'a_min'")),
        (_, None) => return Err(Error::type_("clip() missing 1 required positional argument: 'a_max'")),
        _ if call.given("min").or(call.given("max")).is_some() => {
            return Err(Error::value("'min' and 'max' cannot be passed together with 'a_min' and 'a_max'"));
        }
        _ => (call.get("a_min"), call.get("a_max")),
    };
    let array = call.array("a")?;
    let range = array.dtype().integer_range();
    let low = low.filter(|low| !matches!((low, range), (Value::Int(low), Some((least, _))) if *low <= least));
    let high = high.filter(|high| !matches!((high, range), (Value::Int(high), Some((_, most))) if *high >= most));
    let array = Value::Array(array);
    let (ufunc, operands): (_, PerOperand<_>) = match (low, high) {
        (None, None) => (POSITIVE, [&array].into()),
        (Some(low), None) => (MAXIMUM, [&array, low].into()),
        (None, Some(high)) => (MINIMUM, [&array, high].into()),
        (Some(low), Some(high)) => (CLIP, [&array, low, high].into()),
    };
    then(ufunc, &operands)
}
