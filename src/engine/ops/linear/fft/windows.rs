//! Window functions.

use std::f64::consts::PI;

use crate::engine::ops::linear::apply;
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, parallel};
use crate::value::{Array, Error, Result, Value, budget};

const M: Param = Param::required("M", Takes::Count);
/// Absolute, because the terms, which are at most 1, cancel towards the ends.
const NEAR_ONE: Accuracy = Accuracy::Bound(|_, _| Ok(Value::Float(4.0 * f64::EPSILON)));

pub const OPS: &[Op] = &[
    Op::new("bartlett", &[M], |call| window(call, |x| 1.0 - x.abs())).accuracy(NEAR_ONE),
    Op::new("blackman", &[M], |call| window(call, |x| 0.42 + 0.5 * libm::cos(PI * x) + 0.08 * libm::cos(2.0 * PI * x)))
        .accuracy(NEAR_ONE),
    Op::new("hamming", &[M], |call| window(call, |x| 0.54 + 0.46 * libm::cos(PI * x))).accuracy(NEAR_ONE),
    Op::new("hanning", &[M], |call| window(call, |x| 0.5 + 0.5 * libm::cos(PI * x))).accuracy(NEAR_ONE),
    Op::new("kaiser", &[M, Param::required("beta", Takes::Scalar)], kaiser).accuracy(Accuracy::Bound(kaiser_bound)),
];

/// `shape`, an even function, at `length` positions from -1 to 1. NumPy lets `length` be any float.
fn sample(length: f64, count: f64, shape: &(dyn Fn(f64) -> f64 + Sync)) -> Result<Array> {
    if length.is_nan() {
        return Err(Error::value("arange: cannot compute length"));
    }
    let count = count.ceil() as usize;
    let mut samples = budget::zeroed_vec::<f64>(count)?;
    let computed = if length == count as f64 { count.div_ceil(2) } else { count };
    let (first, mirrored) = samples.split_at_mut(computed);
    parallel::for_each_piece(first, 1 << 12, 16 * computed, &|start, piece| {
        let position =
            |index: usize| if length == 1.0 { 0.0 } else { (1.0 - length + 2.0 * index as f64) / (length - 1.0) };
        piece.iter_mut().zip(start..).for_each(|(sample, index)| *sample = shape(position(index)));
    });
    mirrored.iter_mut().rev().zip(first).for_each(|(sample, twin)| *sample = *twin);
    Ok(Array::from_vec(&[count], samples))
}

fn window(call: &Call, shape: fn(f64) -> f64) -> Result<Value> {
    let length = call.need("M", argument::float)?;
    let count = if length < 1.0 { 0.0 } else { length - 0.5 };
    Ok(sample(length, count, &|x| if length == 1.0 { 1.0 } else { shape(x) })?.into())
}

fn kaiser(call: &Call) -> Result<Value> {
    if Array::from_value(call.value("beta"), None).is_ok_and(|beta| beta.dtype().is_complex()) {
        return Err(match call.need("M", argument::float)? {
            ..=1.0 => Error::unsupported("kaiser with a complex beta"),
            _ => Error::type_("i0 not supported for complex values"),
        });
    }
    let (length, beta) = (call.need("M", argument::float)?, call.need("beta", argument::float)?);
    if length == 1.0 {
        return Ok(Array::from_vec(&[1], vec![1.0]).into());
    }
    let heights = apply("i0", [&sample(length, length, &|x| beta * (1.0 - x * x).sqrt())?])?;
    Ok(apply("divide", [&heights, &apply("i0", [&Array::scalar(beta)])?])?.into())
}

/// `i0` grows exponentially, so the roundings in its argument count `beta` times.
fn kaiser_bound(call: &Call, _: &Value) -> Result<Value> {
    Ok(Value::Float((4.0 + 2.0 * call.need("beta", argument::float)?.abs()) * f64::EPSILON))
}
