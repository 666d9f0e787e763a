//! A given number of evenly spaced values, on a linear or a logarithmic scale.

use super::{DEVICE, DTYPE, axis_among, check_device, compute, compute_with, dtype_or, integer_or, with_leading_axes};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, parallel};
use crate::value::{Array, C128, DType, Error, Result, Value, broadcast_shapes, common_operands, per_axis};

const ENDS: Takes = Takes::Like(&["1", "2", "10", "-3", "0.5", "-1.75", "6.1", "[1, 4]", "np.float32(2.5)"]);
const START: Param = Param::required("start", ENDS);
const STOP: Param = Param::required("stop", ENDS);
const NUM: Param = Param::optional("num", Takes::Count);
const ENDPOINT: Param = Param::optional("endpoint", Takes::Flag);
const AXIS: Param = Param::optional("axis", Takes::Like(&["0", "-1"])).or_axis(0);
const RETSTEP: Param = Param::optional("retstep", Takes::Flag);
const BASE: Param = Param::optional("base", Takes::Like(&["2", "10.0", "0.5", "3"]));

pub(super) const OPS: &[Op] = &[
    Op::new("linspace", &[START, STOP, NUM, ENDPOINT, RETSTEP, DTYPE, AXIS, DEVICE], linspace)
        .accuracy(Accuracy::Bound(linear_bound)),
    Op::new("logspace", &[START, STOP, NUM, ENDPOINT, BASE, DTYPE, AXIS], logspace)
        .accuracy(Accuracy::Bound(exponential_bound)),
    Op::new("geomspace", &[START, STOP, NUM, ENDPOINT, DTYPE, AXIS], geomspace)
        .accuracy(Accuracy::Bound(exponential_bound)),
];

#[derive(Clone, Copy)]
struct Samples {
    count: usize,
    has_endpoint: bool,
}

impl Samples {
    fn of(call: &Call) -> Result<Samples> {
        let count = integer_or(call, "num", 50)?;
        let count = usize::try_from(count)
            .map_err(|_| Error::value(format!("Number of samples, {count}, must be non-negative.")))?;
        Ok(Samples { count, has_endpoint: call.flag("endpoint", true)? })
    }

    /// The position of the sample that equals `stop`.
    fn last(self) -> Option<usize> {
        (self.has_endpoint && self.count > 1).then(|| self.count - 1)
    }

    /// The samples along a new first axis, and the step between them.
    fn between(self, start: &Value, stop: &Value) -> Result<(Array, Value)> {
        if let Some(samples) = self.between_numbers(start, stop) {
            return samples;
        }
        let dtype = computed_in(start, stop)?;
        let (start, stop) = (Array::from_value(start, Some(dtype))?, Array::from_value(stop, Some(dtype))?);
        let distance = compute("subtract", [stop.clone().into(), start.clone().into()])?;
        let mut column = per_axis(distance.ndim() + 1, |_| 1);
        column[0] = self.count;
        let positions = compute_with("arange", [self.count.into()], [("dtype", Value::DType(dtype))])?;
        let positions = Value::from(positions.reshape(&column)?);
        let (scaled, step) = match self.count.saturating_sub(self.has_endpoint.into()) {
            0 => ([positions, distance.into()], Value::Float(f64::NAN)),
            gaps => {
                let step = compute("divide", [distance.clone().into(), gaps.into()])?;
                if step.values::<C128>()?.contains(&C128::ZERO) {
                    // The step may have underflowed where the distance has not.
                    ([compute("divide", [positions, gaps.into()])?.into(), distance.into()], step.into())
                } else {
                    ([positions, step.clone().into()], step.into())
                }
            }
        };
        let samples = compute("add", [compute("multiply", scaled)?.into(), start.into()])?;
        if let Some(last) = self.last() {
            samples.index_axis(0, last).assign(&stop)?;
        }
        Ok((samples, step))
    }

    /// The same steps in one pass, for real Python numbers and a step that is not zero.
    fn between_numbers(self, start: &Value, stop: &Value) -> Option<Result<(Array, Value)>> {
        let real = |end: &Value| end.weak_dtype().and_then(|_| argument::float(end).ok());
        let (start, stop, gaps) = (real(start)?, real(stop)?, self.count.saturating_sub(self.has_endpoint.into()));
        let step = Some((stop - start) / gaps as f64).filter(|step| gaps > 0 && *step != 0.0)?;
        let samples = parallel::collect(self.count, parallel::PIECE, &|first, piece: &mut [f64]| {
            // No array is longer than 32 bits can count, and that width converts with vector instructions.
            (first as i32..).zip(piece).for_each(|(position, sample)| *sample = f64::from(position) * step + start);
        });
        Some(samples.map(|mut samples| {
            self.last().into_iter().for_each(|last| samples[last] = stop);
            (Array::from_vec(&[self.count], samples), Array::scalar(step).into())
        }))
    }
}

fn computed_in(start: &Value, stop: &Value) -> Result<DType> {
    refuse_bfloat16([start, stop])?;
    Ok(common_operands(&[start, stop, &Value::Float(0.0)])?.1)
}

/// ml_dtypes widens some of NumPy's steps to float32 and not others.
fn refuse_bfloat16(ends: [&Value; 2]) -> Result<()> {
    match ends.iter().filter_map(|end| end.as_array()).any(|end| end.dtype() == DType::BFloat16) {
        true => Err(Error::unsupported("spacing values between bfloat16 ends")),
        false => Ok(()),
    }
}

fn along_axis(call: &Call, samples: &Array) -> Result<Array> {
    Ok(samples.moved_axis(0, axis_among(call, samples.ndim())?))
}

fn linspace(call: &Call) -> Result<Value> {
    check_device(call)?;
    let (samples, step) = Samples::of(call)?.between(call.value("start"), call.value("stop"))?;
    let (samples, dtype) = (along_axis(call, &samples)?, dtype_or(call, samples.dtype())?);
    let samples = if dtype.is_integer() { compute("floor", [samples.into()])? } else { samples }.cast(dtype)?;
    Ok(if call.flag("retstep", false)? { Value::Tuple(vec![samples.into(), step]) } else { samples.into() })
}

fn logspace(call: &Call) -> Result<Value> {
    let [mut start, mut stop] = ["start", "stop"].map(|name| call.value(name).clone());
    let mut base = call.given("base").cloned().unwrap_or(Value::Float(10.0));
    let bases = argument::array(&base)?;
    if bases.ndim() > 0 {
        let (starts, stops) = (argument::array(&start)?, argument::array(&stop)?);
        let ndim = broadcast_shapes(&[starts.shape(), stops.shape(), bases.shape()])?.len();
        [start, stop] = [starts, stops].map(|ends| with_leading_axes(ends, ndim).into());
        base = with_leading_axes(bases, ndim).with_new_axis(axis_among(call, ndim + 1)?).into();
    }
    let (exponents, _) = Samples::of(call)?.between(&start, &stop)?;
    let powers = compute("power", [base, along_axis(call, &exponents)?.into()])?;
    Ok(powers.cast(dtype_or(call, powers.dtype())?)?.into())
}

fn geomspace(call: &Call) -> Result<Value> {
    let (start, stop) = (call.array("start")?, call.array("stop")?);
    if start.values::<C128>()?.contains(&C128::ZERO) || stop.values::<C128>()?.contains(&C128::ZERO) {
        return Err(Error::value("Geometric sequence cannot include zero"));
    }
    refuse_bfloat16([call.value("start"), call.value("stop")])?;
    let samples = Samples::of(call)?;
    let common = DType::promote_all([start.dtype(), stop.dtype(), dtype_or(call, DType::Float64)?]);
    let common = common.unwrap_or(DType::Float64).promote_weak(DType::Float64);
    // Turned so that the start is positive, which keeps the logarithms of negative ends real.
    let sign = Value::from(compute("sign", [start.cast(common)?.into()])?);
    let turned = |end: &Array| compute("divide", [end.cast(common)?.into(), sign.clone()]);
    let (start, stop) = (turned(&start)?, turned(&stop)?);
    let logarithm = |end: &Array| compute("log10", [end.clone().into()]).map(Value::from);
    let (exponents, _) = samples.between(&logarithm(&start)?, &logarithm(&stop)?)?;
    let powers = compute("power", [Value::Float(10.0), exponents.into()])?;
    for (position, end) in [((samples.count > 0).then_some(0), start), (samples.last(), stop)] {
        position.map_or(Ok(()), |position| powers.index_axis(0, position).assign(&end))?;
    }
    let result = along_axis(call, &compute("multiply", [powers.into(), sign])?)?;
    Ok(result.cast(dtype_or(call, common)?)?.into())
}

/// The coarser precision of the ends and the result.
fn epsilon(call: &Call, result: &Array) -> Result<f64> {
    Ok(computed_in(call.value("start"), call.value("stop"))?.epsilon().max(result.dtype().epsilon()))
}

fn largest_finite(array: &Array, measure: fn(C128) -> f64) -> Result<f64> {
    Ok(array.values::<C128>()?.iter().map(|&item| measure(item)).filter(|size| size.is_finite()).fold(0.0, f64::max))
}

/// A few roundings at the size of the ends, for any way of interpolating. The ends are exact.
fn linear_bound(call: &Call, result: &Value) -> Result<Value> {
    let samples = argument::array(result.children().next().unwrap_or(result))?;
    let size =
        largest_finite(&call.array("start")?, C128::norm)?.max(largest_finite(&call.array("stop")?, C128::norm)?);
    let inner = 3.0 * epsilon(call, &samples)? * size;
    let bounds = Array::scalar(inner).broadcast_to(samples.shape())?.copy()?;
    let (axis, asked) = (axis_among(call, samples.ndim())?, Samples::of(call)?);
    for end in (asked.count > 0).then_some(0).into_iter().chain(asked.last()) {
        bounds.index_axis(axis, end).assign(&Array::scalar(0.0))?;
    }
    Ok(match result {
        Value::Tuple(_) => Value::Tuple(vec![bounds.into(), Value::Float(inner / asked.count.max(1) as f64)]),
        _ => bounds.into(),
    })
}

/// A rounding of the exponent is a relative error as large as the result's logarithm.
fn exponential_bound(call: &Call, result: &Value) -> Result<Value> {
    let result = argument::array(result)?;
    let relative = epsilon(call, &result)? * (4.0 + 3.0 * largest_finite(&result, |item| item.norm().ln().abs())?);
    let bounds = result.values::<C128>()?.iter().map(|item| relative * item.norm()).collect();
    Ok(Array::from_vec::<f64>(result.shape(), bounds).into())
}
