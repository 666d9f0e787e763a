//! The needs that show in a call's names, types and shapes, without reading any element.

use itertools::Itertools;
use smallvec::SmallVec;

use super::{form, subscript};
use crate::backend::{Need, Usage};
use crate::engine::ops::{self, Call, Param, Passing, Takes, argument};
use crate::value::{Array, DType, ErrorClass, Kind, Result, Value};

const ACCUMULATIONS: &[&str] = &[
    "sum",
    "prod",
    "nansum",
    "nanprod",
    "cumsum",
    "cumprod",
    "nancumsum",
    "nancumprod",
    "cumulative_sum",
    "cumulative_prod",
    "trace",
    "linalg.trace",
];

/// Adds the dtype of each array in `value`, and each dtype that it names.
pub(super) fn add_dtypes(dtypes: &mut SmallVec<DType, 4>, value: &Value) {
    match (value, value.as_array()) {
        (Value::DType(dtype), _) => add_dtype(dtypes, *dtype),
        (_, Some(array)) => add_dtype(dtypes, array.dtype()),
        _ => value.children().for_each(|child| add_dtypes(dtypes, child)),
    }
}

pub(super) fn add_dtype(dtypes: &mut SmallVec<DType, 4>, dtype: DType) {
    if !dtypes.contains(&dtype) {
        dtypes.push(dtype);
    }
}

/// The arguments that are computed with, as opposed to masks, indices and settings.
pub(super) fn operands(call: &Call) -> impl Iterator<Item = &Value> {
    use Takes::*;
    call.arguments().flat_map(|(param, value)| match (param.takes, value) {
        (_, Value::None) => &[],
        (Arrays, Value::List(items) | Value::Tuple(items)) => items.as_slice(),
        (Array | Operand | Vector, Value::Tuple(items)) if param.passing == Passing::Rest => items,
        (Array | Operand | Vector | SortedVector | Matrix | Square | PositiveDefinite | Arrays, _) => {
            std::slice::from_ref(value)
        }
        (Like(_) | Scalar, Value::Array(_) | Value::Tensor(_)) => std::slice::from_ref(value),
        _ => &[],
    })
}

/// The array that `call` writes into.
pub(super) fn written(call: &Call) -> Option<&Value> {
    call.out().or(call.op.mutates.then(|| call.value_at(0)))
}

/// Whether it has a negative stride.
pub(super) fn runs_backwards(array: &Array) -> bool {
    array.strides().iter().any(|&stride| stride < 0)
}

/// What the arguments of `call` show.
pub(super) fn of_arguments(call: &Call) -> Usage {
    let mut usage = Usage { operation: call.op.name, spelling: call.spelling, ..Usage::default() };
    for (param, value) in call.arguments() {
        usage.arguments.push((param.name, form::of(param, value)));
        usage.needs.add_if(Need::WideScalar, has_wide_scalar(value));
        if matches!(param.name, "axis" | "axes") {
            usage.needs.add_if(Need::NoAxes, value.as_sequence().is_some_and(<[Value]>::is_empty));
            let is_negative = |axis: &Value| matches!(axis, Value::Int(..0));
            usage.needs.add_if(Need::NegativeAxis, is_negative(value) || value.children().any(is_negative));
        }
        match param.takes {
            Takes::Subscript => subscript::inspect(value, call, &mut usage.needs),
            Takes::Mask => {
                value.for_each_array(&mut |mask| usage.needs.add_if(Need::NumericMask, mask.dtype() != DType::Bool));
            }
            Takes::DType => {
                usage.needs.add_if(Need::DtypeAsText, matches!(value, Value::Str(_)));
                if let Ok(dtype) = argument::dtype(value)
                    && !matches!(value, Value::None)
                {
                    add_dtype(&mut usage.results, dtype);
                }
            }
            Takes::Axis | Takes::Axes | Takes::Shape | Takes::Count => {
                value.for_each_array(&mut |_| usage.needs.add_if(Need::DataDependentShape, true));
            }
            _ => {}
        }
    }
    usage.needs.add_if(Need::Operator, call.spelling != "Tensor" && ops::lookup(call.spelling).is_none());
    usage.needs.add_if(Need::Mutation, written(call).is_some());
    written(call).unwrap_or(&Value::None).for_each_array(&mut |target| {
        usage.needs.add_if(Need::ReversedTarget, runs_backwards(target));
        usage.needs.add_if(Need::ScalarNotArray, target.is_scalar());
        usage.needs.add_if(Need::ReadOnlyTarget, !target.is_writable() && !target.is_scalar());
    });
    usage.needs.add_if(Need::DataDependentShape, call.op.shape_depends_on_data);
    usage.needs.add_if(Need::ArrayToPython, matches!(call.op.name, ".item" | ".tolist"));
    note_operands(call, &mut usage);
    note_promotion(call, &mut usage);
    usage
}

fn note_operands(call: &Call, usage: &mut Usage) {
    for operand in operands(call) {
        add_dtypes(&mut usage.operands, operand);
        operand.for_each_array(&mut |array| {
            usage.needs.add_if(Need::Empty, array.size() == 0);
            usage.needs.add_if(Need::ZeroDimensional, array.ndim() == 0);
        });
        usage.needs.add_if(Need::Empty, operand.as_sequence().is_some_and(<[Value]>::is_empty));
        usage.needs.add_if(Need::ListOperand, matches!(operand, Value::List(_) | Value::Tuple(_) | Value::Range(_)));
        usage.needs.add_if(Need::ScalarOperand, operand.weak_dtype().is_some());
        usage.needs.add_if(Need::HugeInteger, has_huge_integer(operand));
    }
    let shapes = || operands(call).filter_map(Value::as_array).map(Array::shape);
    usage.needs.add_if(Need::HighRankBroadcast, shapes().any(|shape| shape.len() > 5) && !shapes().all_equal());
    usage.needs.add_if(Need::MixedRanks, !shapes().map(<[usize]>::len).all_equal());
    let has_array = operands(call).any(|operand| operand.as_array().is_some());
    usage.needs.add_if(Need::NoArrayOperand, !has_array && operands(call).next().is_some());
    // A computation takes a list for an array, and so it does a number that has no array to adapt to.
    let is_converted = |operand: &&Value| operand.as_sequence().is_some() || !has_array;
    for operand in operands(call).filter(|_| !call.op.moves_data).filter(is_converted) {
        Array::from_value(operand, None).iter().for_each(|array| add_dtype(&mut usage.operands, array.dtype()));
    }
}

fn has_wide_scalar(value: &Value) -> bool {
    let is_rounded = |x: f64| f64::from(x as f32) != x && !x.is_nan();
    match value {
        Value::Int(x) => i32::try_from(*x).is_err(),
        Value::Float(x) => is_rounded(*x),
        Value::Complex(z) => is_rounded(z.re) || is_rounded(z.im),
        _ => value.children().any(has_wide_scalar),
    }
}

fn has_huge_integer(value: &Value) -> bool {
    matches!(value, Value::Int(x) if i64::try_from(*x).is_err()) || value.children().any(has_huge_integer)
}

fn note_promotion(call: &Call, usage: &mut Usage) {
    let Some(common) = DType::promote_all(usage.operands.iter().copied()) else { return };
    let has = |kind| usage.operands.iter().any(|dtype| dtype.kind() == kind);
    let mut families = usage.operands.iter().map(|dtype| (dtype.is_integer(), dtype.is_inexact()));
    usage.needs.add_if(Need::MixedKinds, !families.all_equal());
    usage.needs.add_if(Need::MixedSigns, has(Kind::Signed) && has(Kind::Unsigned));
    usage.needs.add_if(Need::MixedDtypes, usage.operands.len() > 1);
    for operand in operands(call) {
        let promotes = operand.weak_dtype().is_some_and(|weak| common.promote_weak(weak) != common);
        usage.needs.add_if(Need::PromotingScalar, promotes);
        if let (Value::Int(scalar), Some((least, greatest))) = (operand, common.integer_range()) {
            usage.needs.add_if(Need::OversizedScalar, !(least..=greatest).contains(scalar));
        }
    }
}

/// Adds what shows only in how the result, whose dtypes are in `usage`, follows from the operands.
pub(super) fn relate_result(call: &Call, result: &Result<Value>, usage: &mut Usage) {
    if let Err(error) = result {
        let takes_indices = call.arguments().any(|(param, _)| matches!(param.takes, Takes::Subscript | Takes::Indices));
        let is_out_of_range = usage.error == Some(ErrorClass::IndexError) && error.message.contains("out of bounds");
        usage.needs.add_if(Need::IndexOutOfRange, takes_indices && is_out_of_range);
        return;
    }
    let names_dtype = |(param, value): (&Param, &Value)| {
        matches!(value, Value::DType(_)) || (param.takes == Takes::DType && !matches!(value, Value::None))
    };
    if call.arguments().any(names_dtype) {
        return;
    }
    // Lists and numbers ask for no width.
    let mut stated = SmallVec::new();
    operands(call).for_each(|operand| add_dtypes(&mut stated, operand));
    let (operands, results) = (&usage.operands, &usage.results);
    let appears = |fits: fn(&DType) -> bool| results.iter().any(fits) && !stated.iter().any(fits);
    let is_wide_integer = |dtype: &DType| matches!(dtype, DType::Int64 | DType::UInt64);
    usage.needs.add_if(Need::DefaultFloat, appears(|dtype| dtype.real_part() == DType::Float64));
    usage.needs.add_if(Need::DefaultInteger, appears(is_wide_integer));
    let are_integers = !operands.is_empty() && !operands.iter().any(|dtype| dtype.is_inexact());
    usage.needs.add_if(Need::IntegerToFloat, are_integers && appears(|dtype| dtype.is_inexact()));
    let is_widened = !stated.is_empty() && appears(is_wide_integer) && ACCUMULATIONS.contains(&call.op.name);
    usage.needs.add_if(Need::WidenedAccumulator, is_widened);
}
