//! The needs that take a pass over the elements of operands and results.

use super::usage::operands;
use crate::backend::{Need, NeedSet, Usage};
use crate::engine::ops::{self, Call, Pole};
use crate::value::{Array, C128, DType, Result, Value, common_operands};

const TRIANGLE_READERS: &[&str] = &["linalg.cholesky", "linalg.eigh", "linalg.eigvalsh"];

/// Whether an array has a need.
type Test = fn(&Array) -> bool;

const OF_OPERANDS_AND_RESULTS: &[(Need, Test)] = &[(Need::Subnormal, has_subnormal), (Need::WideValue, has_wide_value)];
const OF_OPERANDS: &[(Need, Test)] = &[
    (Need::NonFinite, |array| any_float(array, &|x| !x.is_finite())),
    (Need::LongInteger, |array| array.dtype().is_integer() && any_part(array, &|x| x.abs() > 16_777_216.0)),
    (Need::NegativeZero, |array| any_float(array, &|x| x == 0.0 && x.is_sign_negative())),
];

/// Adds those of the `wanted` needs that the operands of `call` have.
pub(super) fn inspect_operands(call: &Call, wanted: NeedSet, usage: &mut Usage) {
    for &(need, test) in OF_OPERANDS.iter().chain(OF_OPERANDS_AND_RESULTS).filter(|(need, _)| wanted.contains(*need)) {
        let has_need = |operand| Array::from_value(operand, None).is_ok_and(|array| test(&array));
        usage.needs.add_if(need, operands(call).any(has_need));
    }
    if wanted.contains(Need::IntegerDivisionByZero) && divides_integers(call) {
        usage.needs.add_if(Need::IntegerDivisionByZero, any_of_last_integers(call, &|divisor, _| divisor == 0.0));
    }
    if wanted.contains(Need::CrossedBounds) && call.op.name == "clip" {
        let crossings = ops::call("greater", operands(call).skip(1).cloned()).unwrap_or_default();
        usage.needs.add_if(Need::CrossedBounds, crossings.as_array().is_some_and(|all| any_part(all, &|x| x != 0.0)));
    }
    if wanted.contains(Need::OverlappingAssignment) && call.op.name == "[]=" {
        usage.needs.add_if(Need::OverlappingAssignment, assigns_over_its_source(call).unwrap_or(false));
    }
    if wanted.contains(Need::UnsortedEdges) {
        let edges = call.get("indices_or_sections").or(call.get("bins"));
        let edges = edges.and_then(|edges| Array::from_value(edges, None).ok());
        let is_unsorted = |edges: Array| edges.values::<f64>().is_ok_and(|edges| !edges.is_sorted());
        usage.needs.add_if(Need::UnsortedEdges, edges.is_some_and(is_unsorted));
    }
    let reads_one_triangle =
        || TRIANGLE_READERS.contains(&call.op.name) || matches!(call.get("hermitian"), Some(Value::Bool(true)));
    if wanted.contains(Need::OneTriangle) && reads_one_triangle() {
        usage.needs.add_if(Need::OneTriangle, is_lopsided(call.value_at(0)).unwrap_or(false));
    }
    if wanted.contains(Need::OversizedShift) && call.op.name.ends_with("t_shift") && !call.op.name.contains('.') {
        let is_oversized = |count: f64, dtype: DType| !(0.0..8.0 * dtype.itemsize() as f64).contains(&count);
        usage.needs.add_if(Need::OversizedShift, any_of_last_integers(call, &is_oversized));
    }
}

/// Adds those of the `wanted` needs that `result` has.
pub(super) fn inspect_result(result: &Value, wanted: NeedSet, usage: &mut Usage) {
    for &(need, test) in OF_OPERANDS_AND_RESULTS.iter().filter(|(need, _)| wanted.contains(*need)) {
        result.for_each_array(&mut |array| usage.needs.add_if(need, test(array)));
    }
}

/// True division does not, because it turns to floats first.
fn divides_integers(call: &Call) -> bool {
    let computes_in_integers = |rule: fn(&Call) -> Result<DType>| rule(call).is_ok_and(DType::is_integer);
    call.op.pole == Some(Pole::ZeroDivisor) && call.op.computes_in.is_some_and(computes_in_integers)
}

/// Whether the operands have no floating point among them, and an element of the last one fits.
fn any_of_last_integers(call: &Call, fits: &dyn Fn(f64, DType) -> bool) -> bool {
    let Ok((arrays, dtype)) = common_operands(&operands(call).collect::<Vec<_>>()) else { return false };
    !dtype.is_inexact() && arrays.last().is_some_and(|last| any_part(last, &|x| fits(x, dtype)))
}

/// Whether the source of an assignment lies among the elements that it writes, and is not just those.
fn assigns_over_its_source(call: &Call) -> Option<bool> {
    let whole = call.value_at(0).as_array()?;
    let source = call.value_at(2).as_array().filter(|source| source.shares_memory(whole) && source.size() > 0)?;
    let target = ops::call("[]", [call.value_at(0).clone(), call.value_at(1).clone()]).ok()?;
    // An index array gives a copy, and may write anywhere.
    let target = target.as_array().filter(|target| target.shares_memory(whole)).unwrap_or(whole);
    let (read, written) = (source.span(), target.span());
    let is_itself = read == written && source.strides() == target.strides() && !target.is(whole);
    Some(read.start < written.end && written.start < read.end && !is_itself)
}

/// Whether square matrices differ from their conjugate transposes by more than rounding.
fn is_lopsided(matrices: &Value) -> Option<bool> {
    let matrices = Array::from_value(matrices, None).ok()?;
    let side = matrices.shape().last_chunk::<2>().filter(|[rows, columns]| rows == columns && *rows > 0)?[0];
    let rounding = if matrices.dtype().is_inexact() { side as f64 * matrices.dtype().epsilon() } else { 0.0 };
    let items = matrices.values::<C128>().ok()?;
    Some(items.chunks(side * side).any(|matrix| {
        let allowed = rounding * matrix.iter().map(|z| z.norm()).fold(0.0, f64::max);
        (0..matrix.len()).any(|at| (matrix[at] - matrix[at % side * side + at / side].conj()).norm() > allowed)
    }))
}

fn has_subnormal(array: &Array) -> bool {
    let smallest = array.dtype().smallest_normal();
    any_float(array, &|x| x != 0.0 && x.abs() < smallest)
}

/// Rounding alone does not count for a float, unless it is a whole number.
fn has_wide_value(array: &Array) -> bool {
    let is_lost = |x: f64| (x as f32) as f64 != x && (x.fract() == 0.0 || x.abs() < f32::MIN_POSITIVE.into());
    match array.dtype().real_part() {
        DType::Int64 => any_part(array, &|x| x < i32::MIN.into() || x > i32::MAX.into()),
        DType::UInt64 => any_part(array, &|x| x > u32::MAX.into()),
        DType::Float64 => any_part(array, &is_lost),
        _ => false,
    }
}

fn any_float(array: &Array, fits: &dyn Fn(f64) -> bool) -> bool {
    array.dtype().is_inexact() && any_part(array, fits)
}

/// Whether an element fits, or either part of a complex one.
pub(super) fn any_part(array: &Array, fits: &dyn Fn(f64) -> bool) -> bool {
    if array.dtype().is_complex() {
        array.values::<C128>().is_ok_and(|items| items.iter().any(|z| fits(z.re) || fits(z.im)))
    } else {
        array.values::<f64>().is_ok_and(|items| items.iter().any(|&x| fits(x)))
    }
}
