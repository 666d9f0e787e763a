//! The Fourier transforms of `numpy.fft`: their arguments, dtypes and error bound.

use rustfft::FftDirection::{self, Forward, Inverse};
use smallvec::SmallVec;

use super::lanes::Pass;
use super::plan::Form::{self, Complex, FromReal, ToReal};
use crate::engine::ops::linear::freedom::is_finite;
use crate::engine::ops::linear::products::magnitudes;
use crate::engine::ops::linear::{reduce, shape_index};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, WrappedOut, argument, overflow};
use crate::value::{Array, Casting, DType, Dims, Error, Result, Value};

const NORM: Param = Param::optional("norm", Takes::Choice(&["backward", "ortho", "forward"]));
const OUT: Param = Param::optional("out", Takes::Out);
const A: Param = Param::required("a", Takes::Array);
const ONE_AXIS: &[Param] =
    &[A, Param::optional("n", Takes::Count), Param::optional("axis", Takes::Axis).or_axis(-1), NORM, OUT];
const MANY_AXES: &[Param] = &[
    A,
    Param::optional("s", Takes::Like(&["(3,)", "(4, 2)", "(-1, 5)"])),
    Param::optional("axes", Takes::Like(&["(0,)", "(-1,)", "(0, 1)", "(-1, 0)", "(0, 0)", "(2, 0, 1)"])),
    NORM,
    OUT,
];

/// An entry of the table, whose kernel and bound read the call as the same passes.
macro_rules! transform {
    ($name:literal, $params:ident, $passes:ident, $form:ident, $direction:ident) => {
        Op::new($name, $params, |call| transform(call, &$passes(call, $form, $direction)?))
            .accuracy(Accuracy::Bound(|call, result| bound(call, result, &$passes(call, $form, $direction)?)))
            .shrinks(overflow::in_proportion)
            .gives_no_scalar()
            .wrapped_out(WrappedOut::HandedOn)
    };
}

pub const OPS: &[Op] = &[
    transform!("fft.fft", ONE_AXIS, along_one_axis, Complex, Forward),
    transform!("fft.ifft", ONE_AXIS, along_one_axis, Complex, Inverse),
    transform!("fft.rfft", ONE_AXIS, along_one_axis, FromReal, Forward),
    transform!("fft.irfft", ONE_AXIS, along_one_axis, ToReal, Inverse),
    transform!("fft.hfft", ONE_AXIS, along_one_axis, ToReal, Forward),
    transform!("fft.ihfft", ONE_AXIS, along_one_axis, FromReal, Inverse),
    transform!("fft.fftn", MANY_AXES, along_many_axes, Complex, Forward),
    transform!("fft.ifftn", MANY_AXES, along_many_axes, Complex, Inverse),
    transform!("fft.rfftn", MANY_AXES, along_many_axes, FromReal, Forward),
    transform!("fft.irfftn", MANY_AXES, along_many_axes, ToReal, Inverse),
];

type Passes = SmallVec<Pass, 2>;

/// Which direction is divided by the number of points.
#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Norm {
    Backward,
    Ortho,
    Forward,
}

/// The pass along `axis` of an array of `shape`. `points` defaults to what fits.
fn pass(
    call: &Call,
    shape: &[usize],
    axis: i64,
    points: Option<i64>,
    form: Form,
    direction: FftDirection,
) -> Result<Pass> {
    if call.first_array()?.dtype() == DType::BFloat16 {
        return Err(Error::unsupported(format!("{} of bfloat16", call.op.name)));
    }
    let points = match points {
        Some(points) => points,
        None => natural_points(shape[shape_index(axis, shape.len())?], form),
    };
    let points = usize::try_from(points)
        .ok()
        .filter(|&points| points > 0)
        .ok_or_else(|| Error::value(format!("Invalid number of FFT data points ({points}) specified.")))?;
    let invalid = |_| Error::value("Invalid norm value; should be \"backward\", \"ortho\" or \"forward\".");
    let scale = match (call.read("norm", argument::choice).map_err(invalid)?.unwrap_or(Norm::Backward), direction) {
        (Norm::Ortho, _) => (points as f64).sqrt().recip(),
        (Norm::Backward, Inverse) | (Norm::Forward, Forward) => (points as f64).recip(),
        _ => 1.0,
    };
    let axis = argument::wrap_axis(axis, shape.len())?;
    if form == FromReal && call.first_array()?.dtype().is_complex() {
        return Err(Error::type_(format!("{} needs real input", call.op.name)));
    }
    let is_conjugated = matches!((form, direction), (ToReal, Forward) | (FromReal, Inverse));
    let direction = if is_conjugated { direction.opposite_direction() } else { direction };
    Ok(Pass { axis, points, form, direction, is_conjugated, scale })
}

fn natural_points(length: usize, form: Form) -> i64 {
    if form == ToReal { 2 * (length as i64 - 1) } else { length as i64 }
}

fn along_one_axis(call: &Call, form: Form, direction: FftDirection) -> Result<Passes> {
    let (axis, points) = (call.axis_or_default()?, call.read("n", argument::integer)?);
    Ok([pass(call, call.first_array()?.shape(), axis, points, form, direction)?].into())
}

fn sequence(value: &Value) -> Result<SmallVec<i64, 4>> {
    match value {
        Value::Int(_) => Err(Error::type_("'int' object is not iterable")),
        _ if value.children().any(|item| matches!(item, Value::None)) => {
            Err(Error::unsupported("None as a length or an axis"))
        }
        _ => argument::integers(value),
    }
}

/// The real side of a real transform lies along the last of the axes.
fn along_many_axes(call: &Call, form: Form, direction: FftDirection) -> Result<Passes> {
    let array = call.first_array()?;
    let (lengths, axes) = (call.read("s", sequence)?, call.read("axes", sequence)?);
    let axes = axes.unwrap_or_else(|| (-(lengths.as_ref().map_or(array.ndim(), SmallVec::len) as i64)..0).collect());
    if lengths.as_ref().is_some_and(|lengths| lengths.len() != axes.len()) {
        return Err(Error::value("Shape and axes have different lengths."));
    }
    if axes.is_empty() && form != Complex {
        return Err(Error::index("list index out of range"));
    }
    if array.is_scalar() && axes.is_empty() {
        return Err(Error::unsupported("a transform over no axes of a NumPy scalar, which NumPy makes a 0-d array"));
    }
    let step = |(index, &axis): (usize, &i64)| {
        let own_form = if index + 1 == axes.len() { form } else { Complex };
        let length = || Ok::<_, Error>(array.shape()[shape_index(axis, array.ndim())?]);
        let points = match lengths.as_ref().map(|lengths| lengths[index]) {
            None => natural_points(length()?, own_form),
            Some(-1) => length()? as i64,
            Some(points) => points,
        };
        Ok((axis, points, own_form))
    };
    let mut steps = axes.iter().enumerate().map(step).collect::<Result<SmallVec<_, 4>>>()?;
    if form != ToReal {
        steps.reverse();
    }
    steps
        .into_iter()
        .map(|(axis, points, form)| pass(call, array.shape(), axis, Some(points), form, direction))
        .collect()
}

fn transform(call: &Call, passes: &[Pass]) -> Result<Value> {
    let signal = call.first_array()?;
    let mut array = signal.clone();
    let (mut dtype, order, out) = (array.dtype(), array.memory_order(), call.sole_out().and_then(Value::as_array));
    if out.is_some() && passes.last().is_none_or(|last| last.form == ToReal && last.is_conjugated) {
        return Err(Error::unsupported(format!("the argument 'out' of {}, which NumPy ignores here", call.op.name)));
    }
    // NumPy stores every pass in `out`, unless the last one gives a real signal.
    let shared_out = out.filter(|_| passes.iter().all(|pass| pass.form != ToReal));
    for pass in passes {
        dtype = match pass.form {
            ToReal => dtype.real_part().promote_weak(DType::Float64),
            Complex | FromReal => dtype.promote_weak(DType::Complex128),
        };
        array = pass.run(&array, &signal)?;
        if shared_out.is_some_and(|out| out.shape() != array.shape()) {
            return Err(Error::value("output array has wrong shape."));
        }
    }
    if let Some(out) = out.filter(|out| out.shape() == array.shape() && !dtype.can_cast(out.dtype(), Casting::SameKind))
    {
        return Err(Error::type_(format!("Cannot cast {} output from {dtype} to {}", call.op.name, out.dtype())));
    }
    if passes.len() > 1 && shared_out.is_some_and(|out| out.dtype() != dtype) {
        return Err(Error::unsupported(format!("an 'out' of another dtype for {}", call.op.name)));
    }
    // A wider `out` makes NumPy choose the wider loop.
    if out.is_some_and(|out| out.dtype().real_part() == DType::Float64) {
        dtype = dtype.promote(DType::Float64);
    }
    Ok(if array.memory_order() == order { array.cast(dtype)? } else { array.astype_in_order(dtype, &order)? }.into())
}

/// Errors spread over all outputs, so each gets a share of the largest that grows with the depth.
fn bound(call: &Call, result: &Value, passes: &[Pass]) -> Result<Value> {
    let (input, result) = (call.first_array()?, argument::array(result)?);
    let mut axes: Dims = passes.iter().map(|pass| pass.axis).collect();
    axes.sort_unstable();
    axes.dedup();
    let peaks = |array: &Array| reduce("max", &magnitudes(array)?, &axes, [("initial", Value::Int(0))]);
    let (input_peaks, output_peaks) = (peaks(&input)?, peaks(&result)?);
    // A later pass may drop what an earlier one computed, but not that pass's errors.
    let gain: f64 = if passes.len() > 1 {
        passes.iter().map(|pass| pass.scale * (pass.points as f64).sqrt()).product()
    } else {
        0.0
    };
    // Along one axis twice, the errors of the first pass can add up in step.
    let gain = if axes.len() < passes.len() { gain * (input.size() as f64).sqrt() } else { gain };
    let depth: f64 = passes.iter().map(|pass| 2.0 + 1.5 * (pass.points as f64).log2()).sum();
    // NumPy rounds the normalising factor to the input's precision, which may be half.
    let is_rounded_coarsely = result.dtype() == DType::Float16 || passes.iter().any(|pass| pass.scale != 1.0);
    let factor_error = if is_rounded_coarsely { input.dtype().epsilon() } else { 0.0 };
    // Another library may still compute in single precision, however wide `out` is.
    let dtype =
        if input.dtype().is_inexact() && input.dtype().epsilon() > result.dtype().epsilon() && call.out().is_some() {
            DType::Float32
        } else {
            result.dtype()
        };
    let share = depth * dtype.epsilon().min(DType::Float32.epsilon()) + 2.0 * factor_error;
    let terms: f64 = passes.iter().map(|pass| pass.points as f64).product();
    // A length with a large prime factor is transformed as a convolution, whose sums grow further.
    let terms = if is_finite(&result)? { terms } else { 4.0 * terms * terms };
    let bound = |(input, output): (&f64, &f64)| match output.max(gain * input) {
        0.0 if *input == 0.0 => 0.0,
        // Sums are scaled last, so they can overflow although the result does not.
        _ if input * terms > dtype.promote(DType::Float32).largest() => Accuracy::ANYTHING,
        peak => (share * peak + depth * dtype.ulp(0.0)).min(Accuracy::ANYTHING),
    };
    let bounds = input_peaks.values::<f64>()?.iter().zip(output_peaks.values::<f64>()?.iter()).map(bound).collect();
    Ok(Array::from_vec(output_peaks.shape(), bounds).into())
}
