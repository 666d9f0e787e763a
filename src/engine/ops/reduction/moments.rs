//! Means, weighted averages, variances and standard deviations.

use itertools::izip;

use super::error::Terms;
use super::over::{self, ARRAY, AXES, DTYPE, KEEPDIMS, KEYWORD_KEEPDIMS, KEYWORD_WHERE, OUT, Over, Selection};
use super::{apply, bounds, out, totals};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, overflow};
use crate::value::{Array, C128, DType, Dims, Error, ErrorClass, Result, Value, choice};

const MEAN: &[Param] = &[ARRAY, AXES, DTYPE, OUT, KEEPDIMS, KEYWORD_WHERE];
const CORRECTIONS: Takes = Takes::Like(&["0", "1", "2", "0.5"]);
const SPREAD: &[Param] = &[
    ARRAY,
    AXES,
    DTYPE,
    OUT,
    Param::optional("ddof", CORRECTIONS),
    KEEPDIMS,
    KEYWORD_WHERE,
    Param::keyword("mean", Takes::Like(&["0.0", "1.5"])),
    Param::keyword("correction", CORRECTIONS),
];
/// The methods lack `correction`.
const SPREAD_METHOD: &[Param] = SPREAD.split_at(SPREAD.len() - 1).0;
const AVERAGE: &[Param] = &[
    ARRAY,
    AXES,
    Param::optional("weights", Takes::Operand),
    Param::optional("returned", Takes::Flag),
    KEYWORD_KEEPDIMS,
];

const fn mean_entry(name: &'static str) -> Op {
    Op::new(name, MEAN, mean).accuracy(Accuracy::Bound(bounds::of_mean)).shrinks(overflow::in_proportion)
}

const fn variance_entry(name: &'static str) -> Op {
    Op::new(name, SPREAD, var)
        .accuracy(Accuracy::Bound(|call, result| bounds::of_spread(call, result, false)))
        .shrinks(|call, dtype| overflow::by_argument(call, dtype, ARRAY.name, 2.0))
}

const fn deviation_entry(name: &'static str) -> Op {
    Op::new(name, SPREAD, std)
        .accuracy(Accuracy::Bound(|call, result| bounds::of_spread(call, result, true)))
        .shrinks(overflow::in_proportion)
}

pub(super) const OPS: &[Op] = &[
    mean_entry("mean").aliases(&[".mean"]),
    mean_entry("nanmean"),
    variance_entry("var"),
    variance_entry("nanvar"),
    deviation_entry("std"),
    deviation_entry("nanstd"),
    Op::forwarding(".var", SPREAD_METHOD, |call| as_function("var", call)),
    Op::forwarding(".std", SPREAD_METHOD, |call| as_function("std", call)),
    Op::new("average", AVERAGE, average).accuracy(Accuracy::Bound(average_bound)),
];

/// Whether NumPy takes the path that counts numbers; it does not know bfloat16 as floating point.
fn counts_numbers(call: &Call, array: &Array) -> bool {
    over::skips_nans(call, array) && array.dtype() != DType::BFloat16
}

/// The dtype that a mean of `array` is summed in, and that of the result.
pub(super) fn mean_dtypes(call: &Call, array: &Array) -> Result<(DType, DType)> {
    let (operand, chosen) = (array.dtype(), call.read("dtype", argument::dtype)?);
    let is_unfit = |dtype: DType| !dtype.is_inexact() || dtype == DType::BFloat16;
    if counts_numbers(call, array) && chosen.into_iter().chain(out::dtype(call)).any(is_unfit) {
        return Err(Error::type_("If a is inexact, then dtype and out must be inexact"));
    }
    let dtype = match chosen {
        Some(chosen) => chosen,
        None if !operand.is_inexact() => DType::Float64,
        None => out::chosen_dtype(call, operand)?.unwrap_or(operand),
    };
    let widens = operand == DType::Float16 && chosen.is_none() && call.op.name == "mean";
    Ok((if widens { DType::Float32 } else { dtype }, dtype))
}

/// The operand of a mean or a variance, which unlike a sum's cannot name an axis that it lacks.
fn selection(call: &Call) -> Result<Selection> {
    // An array of another dtype is an error before it is counted.
    let is_counted_as_numbers = |mask: &Value| match mask {
        Value::None => true,
        Value::Array(array) if !array.is_scalar() => false,
        _ => Array::from_value(mask, None).is_ok_and(|mask| mask.dtype() != DType::Bool && mask.size() > 0),
    };
    if call.given("where").is_some_and(is_counted_as_numbers) {
        return Err(Error::unsupported("a 'where' that is not boolean, which NumPy adds up for the count"));
    }
    if call.given("where").is_some() && !over::is_nan_function(call) {
        // NumPy counts what the mask lets through before it looks at the axes.
        over::where_mask(call, &call.first_array()?)?;
    }
    let selection = Selection::of(call)?;
    let is_unmasked = matches!(call.given("where"), None | Some(Value::Bool(true)));
    if selection.array.ndim() == 0 && is_unmasked && !counts_numbers(call, &selection.array) {
        Over::listed(call, &selection.array)?;
    }
    Ok(selection)
}

/// Divides in double precision and casts back, as NumPy divides a sum by its count.
pub(super) fn divided(totals: &Array, counts: &Array) -> Result<Array> {
    apply("divide", [totals, counts])?.cast(totals.dtype())
}

fn mean(call: &Call) -> Result<Value> {
    let selection = selection(call)?;
    let (sum_dtype, dtype) = mean_dtypes(call, &selection.array)?;
    let totals = totals::sum(&selection.filled(0)?, &selection.over, sum_dtype)?;
    // With a wider `out`, only the division is done in it.
    let totals = if sum_dtype == dtype { totals } else { totals.cast(sum_dtype.promote(dtype))? };
    out::checked(call, divided(&totals, &selection.counts()?)?.cast(dtype)?)
}

/// What `ddof` or `correction` takes off the count.
pub(super) fn correction(call: &Call) -> Result<f64> {
    match (call.given("ddof").map_or(Ok(0.0), argument::float)?, call.read("correction", argument::float)?) {
        (ddof, None) => Ok(ddof),
        (0.0, Some(correction)) => Ok(correction),
        _ => Err(Error::value("ddof and correction can't be provided simultaneously.")),
    }
}

fn squared_magnitudes(array: &Array) -> Result<Array> {
    match array.complex_parts() {
        Some([real, imaginary]) => apply("add", [&squared_magnitudes(&real)?, &squared_magnitudes(&imaginary)?]),
        None => apply("multiply", [array, array]),
    }
}

fn variance(call: &Call) -> Result<Array> {
    // NumPy's two forms find a bad correction at different points.
    let correction = match correction(call) {
        Err(error) if !counts_numbers(call, &call.first_array()?) => return Err(error),
        correction => correction,
    };
    let selection = selection(call)?;
    let Selection { array, over, mask } = &selection;
    let (skips_nans, (_, dtype)) = (counts_numbers(call, array), mean_dtypes(call, array)?);
    let (correction, counts) = (correction?, selection.counts()?);
    let centre = match call.get("mean") {
        Some(mean) => mean.clone(),
        None => {
            let mut kept = over.clone();
            kept.keepdims = true;
            divided(&totals::sum(&selection.filled(0)?, over, dtype)?, &counts)?.reshape(&kept.result_shape())?.into()
        }
    };
    let deviations = argument::array(&crate::engine::ops::call("subtract", [array.clone().into(), centre])?)?;
    if deviations.shape() != array.shape() {
        return Err(Error::unsupported("a mean that does not broadcast to the array"));
    }
    let deviations = if skips_nans { deviations.cast(array.dtype())? } else { deviations };
    let squares = over::replace_unless(mask.as_ref(), &squared_magnitudes(&deviations)?, 0)?;
    let dtype = match call.get("dtype") {
        None if array.dtype().is_inexact() => out::chosen_dtype(call, squares.dtype())?.unwrap_or(squares.dtype()),
        _ => dtype,
    };
    let none_left = if skips_nans { f64::NAN } else { 0.0 };
    let freedom = |&count: &f64| if count - correction <= 0.0 { none_left } else { count - correction };
    let freedoms = Array::from_vec(counts.shape(), counts.values::<f64>()?.iter().map(freedom).collect());
    divided(&totals::sum(&squares, over, dtype)?, &freedoms)
}

fn var(call: &Call) -> Result<Value> {
    out::checked(call, variance(call)?)
}

fn std(call: &Call) -> Result<Value> {
    let variance = variance(call)?;
    if !variance.dtype().is_inexact() && out::dtype(call).is_some_and(DType::is_inexact) {
        return out::checked(call, variance);
    }
    if !variance.dtype().is_inexact() && (variance.ndim() > 0 || call.out().is_some()) {
        return Err(Error::type_(format!("Cannot cast ufunc 'sqrt' output to dtype('{}')", variance.dtype())));
    }
    out::checked(call, apply("sqrt", [&variance])?.cast(variance.dtype())?)
}

/// The call of a method as one of the function `name`.
fn as_function(name: &str, call: &Call) -> Result<Call> {
    Call::named(name, [], call.arguments().map(|(param, argument)| (param.name, argument.clone())))
}

/// The `weights` argument, shaped to broadcast along the call's axes of `array`.
pub(super) fn weights(call: &Call, array: &Array) -> Result<Option<Array>> {
    let Some(weights) = call.read("weights", argument::array)? else { return Ok(None) };
    let axes = call.read("axis", |axis| argument::axes(axis, array.ndim()))?;
    if weights.shape() == array.shape() {
        return Ok(Some(weights));
    }
    let axes = axes.ok_or_else(|| Error::type_("Axis must be specified when shapes of a and weights differ."))?;
    if !weights.shape().iter().copied().eq(axes.iter().map(|&axis| array.shape()[axis])) {
        return Err(Error::value("Shape of weights must be consistent with shape of a along specified axis."));
    }
    let mut order: Dims = (0..axes.len()).collect();
    order.sort_by_key(|&position| axes[position]);
    let shape: Dims =
        (0..array.ndim()).map(|axis| if axes.contains(&axis) { array.shape()[axis] } else { 1 }).collect();
    weights.permuted(&order).reshape(&shape).map(Some)
}

fn average(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let over = Over::listed(call, &array)?;
    let axes = (0..array.ndim()).filter(|&axis| over.reduces(axis)).map(Value::from);
    let keywords = [("axis", Value::Tuple(axes.collect())), ("keepdims", Value::Bool(over.keepdims))];
    let reduce = |name, array: Array| argument::array(&Call::named(name, [array.into()], keywords.clone())?.run()?);
    let zero_division = |message| Err(Error::raised(ErrorClass::ZeroDivisionError, message));
    let (average, scale) = match weights(call, &array)? {
        None if over.lane_count() == 0 => return zero_division("division by zero"),
        None => {
            let mean = reduce("mean", array)?;
            let count = Array::scalar(over.lane_length() as f64).cast(mean.dtype())?;
            (mean, count)
        }
        Some(weights) => {
            let at_least = if array.dtype().is_inexact() { array.dtype() } else { DType::Float64 };
            let dtype = at_least.promote(weights.dtype());
            let weights = weights.cast(dtype)?;
            let scale = reduce("sum", weights.clone())?;
            let totals = totals_of(&over, &array, &weights, dtype)?;
            let is_doubtful = totals.contains(&Total::MayBeZero) && !totals.contains(&Total::Zero);
            if is_doubtful.then(choice::free).flatten().map_or(!totals::all_true(&scale)?, |mut rng| rng.bool()) {
                return zero_division("Weights sum to zero, can't be normalized");
            }
            let total = reduce("sum", apply("multiply", [&array.cast(dtype)?, &weights])?)?;
            (apply("divide", [&total, &scale])?, scale)
        }
    };
    if !call.flag("returned", false)? {
        return Ok(average.into());
    }
    let scale = scale.broadcast_to(average.shape())?.copy()?;
    Ok(Value::Tuple(vec![average.into(), scale.into()]))
}

/// What the weights of a lane add up to.
#[derive(PartialEq)]
enum Total {
    Clear,
    /// Lost in the rounding of other sums of such numbers, or in an overflow.
    Unsteady,
    /// Zero in some orders only.
    MayBeZero,
    Zero,
}

/// The total of each lane in `dtype`; none if no weights can cancel.
fn totals_of(over: &Over, array: &Array, weights: &Array, dtype: DType) -> Result<Vec<Total>> {
    if !dtype.is_complex() && weights.values::<f64>()?.iter().all(|weight| weight.is_sign_positive()) {
        return Ok(Vec::new());
    }
    let total = |lane: &[C128]| {
        let (size, error) = (lane.iter().sum::<C128>().norm(), Terms::of(lane).error(dtype));
        let has_orders = lane.iter().filter(|&&weight| weight != C128::ZERO).count() > 2;
        match size < error {
            true if has_orders && error.is_finite() => Total::MayBeZero,
            _ if size == 0.0 && error.is_finite() => Total::Zero,
            true => Total::Unsteady,
            false => Total::Clear,
        }
    };
    let weights = over.lanes(&weights.broadcast_to(array.shape())?);
    Ok(weights.values::<C128>()?.chunks(over.lane_length().max(1)).map(total).collect())
}

/// The two sums take their own allowances, but these cancel in the quotient when both move alike.
/// Weights that cancel to within their rounding leave the quotient free.
fn average_bound(call: &Call, result: &Value) -> Result<Value> {
    let array = call.first_array()?;
    let Some(weights) = weights(call, &array)? else { return Ok(Value::Float(0.0)) };
    let average = overflow::first_output(result)?;
    let over = Over::listed(call, &array)?;
    let bounds = argument::array(&bounds::relative(&average, over.lane_length() as f64 + 2.0)?)?;
    let mut bounds = bounds.values::<f64>()?.into_vec();
    let (totals, items) = (totals_of(&over, &array, &weights, average.dtype())?, over.lanes(&array));
    for (bound, total, lane) in izip!(&mut bounds, totals, items.values::<C128>()?.chunks(over.lane_length().max(1))) {
        if total != Total::Clear {
            *bound = if lane.iter().all(|item| item.is_finite()) { Accuracy::ANYTHING } else { Accuracy::SPOILT };
        }
    }
    let bounds = Value::from(Array::from_vec(average.shape(), bounds));
    Ok(if result.as_sequence().is_some() { Value::Tuple(vec![bounds, Value::Float(0.0)]) } else { bounds })
}
