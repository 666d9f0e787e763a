//! The allowances of the reductions that round.

use super::error::{Factors, Terms, UNBOUNDED, allowance, inflation};
use super::over::{self, Selection};
use super::{moments, out};
use crate::engine::ops::overflow::{self, Shrunk};
use crate::engine::ops::{Accuracy, Call, argument, table};
use crate::value::{Array, Bool, C128, DType, Result, Value};

/// For an operation that runs others through the table: each of those takes its own allowance.
pub(super) const OF_ITS_STEPS: Accuracy = Accuracy::Bound(|_, _| Ok(Value::Float(0.0)));

/// What went into one element of a result.
struct Lane<'a> {
    /// The elements that took part, and `initial`.
    items: &'a [C128],
    result: C128,
    dtype: DType,
}

/// The array of `bound` for each lane of the call.
fn for_each_lane(call: &Call, result: &Value, bound: &dyn Fn(Lane) -> f64) -> Result<Value> {
    let result = argument::array(result)?;
    let dtype = result.dtype();
    if !dtype.is_inexact() {
        return Ok(Value::Float(0.0));
    }
    let Selection { array, over, mask } = Selection::of(call)?;
    // Only a spread is real without dropping the imaginary parts.
    let is_spread = call.op.params.iter().any(|param| param.name == "ddof");
    let operand = if is_spread && array.dtype().is_complex() { array } else { array.cast(dtype)? };
    let items = over.lanes(&operand).values::<C128>()?.into_vec();
    let mask = mask.map(|mask| over.lanes(&mask).values::<Bool>().map(|mask| mask.into_vec())).transpose()?;
    let initial = over::initial(call, dtype)?.map(|initial| argument::complex(&initial.into())).transpose()?;
    let (results, length, mut taken) = (result.values::<C128>()?, over.lane_length(), Vec::new());
    let bounds = over.collect(|lane| {
        let positions =
            (lane * length..(lane + 1) * length).filter(|&at| mask.as_ref().is_none_or(|mask| mask[at].get()));
        taken.clear();
        taken.extend(positions.map(|at| items[at]).chain(initial));
        allowance(bound(Lane { items: &taken, result: results[lane], dtype: out::coarsest(call, dtype) }))
    });
    bounds.map(Value::from)
}

/// NumPy adds one whole float16 vector in float32, this many elements at a time; in any other layout, in float16.
const BUFFER: usize = 8192;

/// The error of a sum of `terms`.
fn total_error(terms: &Terms, dtype: DType, vector_length: Option<usize>) -> f64 {
    let narrow = terms.error(dtype);
    match vector_length {
        Some(length) if dtype == DType::Float16 && terms.magnitude() <= dtype.largest() => {
            narrow.min(terms.error(DType::Float32) + (length / BUFFER + 1) as f64 * dtype.ulp(terms.magnitude()))
        }
        _ => narrow,
    }
}

/// The length of the operand, if the call reduces one whole vector.
fn vector_length(call: &Call) -> Result<Option<usize>> {
    let operand = call.first_array()?;
    Ok((operand.ndim() == 1 && call.given("where").is_none() && call.out().is_none()).then(|| operand.size()))
}

pub(super) fn of_sum(call: &Call, result: &Value) -> Result<Value> {
    let length = vector_length(call)?;
    for_each_lane(call, result, &|lane| total_error(&Terms::of(lane.items), lane.dtype, length))
}

pub(super) fn of_product(call: &Call, result: &Value) -> Result<Value> {
    for_each_lane(call, result, &|lane| {
        lane.items.iter().fold(Factors::default(), Factors::with).error(lane.dtype, lane.result)
    })
}

/// Brings each factor of a product near 1.
pub(super) fn shrunk_factors(call: &Call, dtype: DType) -> Result<Shrunk> {
    let logarithm = |item: C128| {
        Some(item.norm().min(f64::MAX).log2()).filter(|x| item.is_finite() && x.is_finite()).unwrap_or(0.0)
    };
    let with_factors = |replace: &dyn Fn(&Array) -> Result<Array>| {
        let mut replaced = call.clone();
        for (param, value) in replaced.arguments_mut() {
            if [call.op.params[0].name, "initial"].contains(&param.name) && !matches!(value, Value::None) {
                *value = replace(&argument::array(value)?.cast(dtype)?)?.into();
            }
        }
        Result::Ok(replaced)
    };
    // Each product has a sum that takes the same arguments.
    let sum_of = |term: &dyn Fn(C128) -> f64| {
        let mut sum = with_factors(&|factors| {
            let terms = factors.values::<C128>()?.iter().map(|&factor| term(factor)).collect();
            Ok(Array::from_vec(factors.shape(), terms))
        })?;
        sum.op = table::find(&call.op.name.replace("prod", "sum"))?.op;
        _ = (sum.remove("dtype"), sum.remove("out"));
        argument::array(&sum.compute()?)
    };
    let exponents = sum_of(&|factor| logarithm(factor).round())?;
    let (decays, inflations) = (sum_of(&|factor| logarithm(factor).min(0.0))?, sum_of(&inflation)?);
    let least = out::coarsest(call, dtype).smallest_normal().log2();
    let held = |(&decay, &inflation): (&f64, &f64)| if decay < least { inflation + 1.0 } else { 0.0 };
    let inflations = decays.values::<f64>()?.iter().zip(inflations.values::<f64>()?.iter()).map(held).collect();
    let call = with_factors(&|factors| overflow::divided(factors, |factor| logarithm(factor).round()))?;
    Ok(Shrunk { call, inflations: Array::from_vec(exponents.shape(), inflations), exponents })
}

/// The error that the sum of `items` in `dtype` leaves in their mean. A library may avoid an
/// overflow of the sum, and may divide a complex infinity part by part.
fn mean_error(items: &[C128], dtype: DType, vector_length: Option<usize>) -> f64 {
    let terms = Terms::of(items);
    let is_special = dtype.is_complex() && items.iter().any(|item| !item.is_finite());
    if is_special || terms.magnitude() > dtype.largest() {
        return UNBOUNDED;
    }
    total_error(&terms, dtype, vector_length) / items.len().max(1) as f64
}

pub(super) fn of_mean(call: &Call, result: &Value) -> Result<Value> {
    let operand = call.first_array()?;
    let ((sum_dtype, _), length) = (moments::mean_dtypes(call, &operand)?, vector_length(call)?);
    for_each_lane(call, result, &|Lane { items, result, dtype }| {
        // Integers are rounded on the way in, and the division may be a product with the reciprocal.
        let division = if result.is_finite() && result.norm() > 0.0 { 2.0 * dtype.ulp(result.norm()) } else { 0.0 };
        mean_error(items, out::coarsest(call, sum_dtype), length) + division
    })
}

/// What all lanes of a variance share.
#[derive(Clone, Copy)]
struct Spread {
    /// That of the deviations.
    dtype: DType,
    correction: f64,
    /// The squares around a given mean are not known here, and may be too small for `out`.
    may_vanish: bool,
    vector_length: Option<usize>,
}

/// Admits two passes in any order and Welford's updates, but not the difference of two large sums.
fn variance_error(items: &[C128], variance: f64, spread: Spread) -> f64 {
    let Spread { dtype, correction, may_vanish, vector_length } = spread;
    let (count, epsilon) = (items.len() as f64, dtype.epsilon());
    if count == 0.0 || items.iter().any(|item| !item.is_finite()) {
        return if dtype.is_complex() && count > 0.0 { Accuracy::NOT_FINITE } else { 0.0 };
    }
    let rounding = epsilon * Terms::of(items).magnitude() / count + dtype.ulp(0.0);
    let additions = match vector_length {
        Some(length) if dtype == DType::Float16 => {
            count.min((length / BUFFER + 2) as f64 + count * DType::Float32.epsilon() / epsilon)
        }
        _ => count,
    };
    let (shift, drift) = (mean_error(items, dtype, vector_length) + rounding, rounding * additions.sqrt());
    let freedom = count - correction;
    if freedom <= 0.0 {
        // The result is infinite or NaN as the squares sum to something or nothing.
        let spread = items.iter().map(|item| (item - items[0]).norm()).fold(0.0, f64::max);
        let is_clear = spread * spread > 4.0 * dtype.smallest_normal() || items.len() == 1;
        return if is_clear && !may_vanish && shift.is_finite() { 0.0 } else { Accuracy::NOT_FINITE };
    }
    let mean_square = variance * freedom / count;
    let error = (additions + 4.0) * epsilon * mean_square
        + 2.0 * drift * mean_square.sqrt()
        + (shift * shift + drift * drift)
        + 2.0 * dtype.ulp(0.0);
    if (mean_square + error) * count < dtype.largest() {
        error * count / freedom + dtype.ulp(variance)
    } else {
        UNBOUNDED
    }
}

/// The coarser of the dtypes that the deviations and their sum are held in.
fn deviation_dtype(call: &Call, result: DType) -> Result<DType> {
    let (operand, result) = (call.first_array()?.dtype(), out::coarsest(call, result));
    Ok(if operand.epsilon() >= result.epsilon() && (call.get("dtype").is_none() || over::is_nan_function(call)) {
        operand
    } else {
        result
    })
}

/// The bounds for variances, or with `is_root` for standard deviations.
pub(super) fn of_spread(call: &Call, result: &Value, is_root: bool) -> Result<Value> {
    let shared = Spread {
        dtype: deviation_dtype(call, argument::array(result)?.dtype())?,
        correction: moments::correction(call)?,
        may_vanish: call.get("mean").is_some() && call.out().is_some(),
        vector_length: vector_length(call)?,
    };
    for_each_lane(call, result, &|lane| {
        let spread = lane.result.re;
        let variance = if is_root { spread * spread } else { spread };
        match variance_error(lane.items, variance, shared) {
            error if lane.dtype.is_complex() && !lane.result.is_finite() && error <= 0.0 => Accuracy::SPOILT,
            _ if lane.dtype.is_complex() && !lane.result.is_finite() => UNBOUNDED,
            error if !is_root || error <= 0.0 || error == UNBOUNDED => error,
            error => error.sqrt().min(error / spread) + lane.dtype.ulp(spread),
        }
    })
}

/// `roundings` relative errors of each element of `result`.
pub(super) fn relative(result: &Array, roundings: f64) -> Result<Value> {
    let dtype = result.dtype();
    let bound = |item: &C128| if item.is_finite() { roundings * dtype.ulp(item.norm()) } else { 0.0 };
    Ok(Array::from_vec(result.shape(), result.values::<C128>()?.iter().map(bound).collect()).into())
}
