//! `bincount`, and finding the elements that are not zero.

use super::error::{Terms, allowance};
use super::over::ARRAY;
use crate::engine::ops::structure::{check_cast, sifted};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, overflow};
use crate::value::{Array, Casting, DType, Error, Result, Value, budget};

const BINCOUNT: &[Param] = &[
    Param::positional("x", Takes::Like(&["np.array([1, 3, 1, 0], dtype=np.int32)", "[2, 2, 5]", "[4, 0]", "[0, -1]"])),
    Param::optional("weights", Takes::Vector),
    Param::optional("minlength", Takes::Count),
];

pub(super) const OPS: &[Op] = &[
    Op::new("bincount", BINCOUNT, bincount)
        .accuracy(Accuracy::Bound(bincount_bound))
        .shrinks(|call, dtype| overflow::by_argument(call, dtype, "weights", 1.0))
        .shape_depends_on_data(),
    Op::new("nonzero", &[ARRAY], nonzero).aliases(&[".nonzero"]).shape_depends_on_data(),
    Op::new("flatnonzero", &[ARRAY], flatnonzero).shape_depends_on_data(),
    Op::new("argwhere", &[ARRAY], |call| Ok(coordinates(&call.first_array()?)?.transposed().into()))
        .shape_depends_on_data(),
];

fn bincount(call: &Call) -> Result<Value> {
    let mut bins = super::vector(call.value_at(0))?;
    if bins.dtype().is_float() && call.value_at(0).as_array().is_none() {
        // NumPy still truncates floats that come in a list, as Python's `int` does.
        bins = Array::from_value(call.value_at(0), Some(DType::Int64))?;
    } else if bins.dtype().is_inexact() {
        check_cast(bins.dtype(), DType::Int64, Casting::Safe)?;
    }
    let (bins, at_least) = (bins.values::<i64>()?, call.given("minlength").map_or(Ok(0), argument::length)?);
    if bins.is_empty() {
        return Array::zeros(&[at_least], DType::Int64).map(Value::from);
    }
    // A negative bin becomes larger than any other.
    let last = bins.iter().fold(0, |last, &bin| last.max(bin.cast_unsigned()));
    if last > i64::MAX.cast_unsigned() {
        return Err(Error::value("'list' argument must have no negative elements"));
    }
    let length = at_least.max(last as usize + 1);
    let Some(weights) = call.read("weights", super::vector)? else {
        let mut counts = budget::zeroed_vec::<i64>(length)?;
        bins.iter().for_each(|&bin| counts[bin as usize] += 1);
        return Ok(Array::from_vec(&[length], counts).into());
    };
    check_cast(weights.dtype(), DType::Float64, Casting::Safe)?;
    if weights.size() != bins.len() {
        return Err(Error::value("The weights and list don't have the same length."));
    }
    let mut totals = budget::zeroed_vec::<f64>(length)?;
    bins.iter().zip(weights.values::<f64>()?.iter()).for_each(|(&bin, weight)| totals[bin as usize] += weight);
    Ok(Array::from_vec(&[length], totals).into())
}

fn bincount_bound(call: &Call, result: &Value) -> Result<Value> {
    let result = argument::array(result)?;
    if !result.dtype().is_inexact() {
        return Ok(Value::Float(0.0));
    }
    let mut terms = budget::vec_with_capacity(result.size())?;
    terms.resize(result.size(), Terms::default());
    for (&bin, weight) in call.first_array()?.values::<i64>()?.iter().zip(call.array("weights")?.values()?.iter()) {
        terms[bin as usize] = terms[bin as usize].with(weight);
    }
    Ok(Array::from_vec(result.shape(), terms.iter().map(|terms| allowance(terms.error(DType::Float64))).collect())
        .into())
}

/// The row-major positions of the elements that are not zero.
fn positions(array: &Array) -> Result<Array> {
    match array.dtype() {
        DType::Bool => sifted(array, DType::Int64, |position| position as i64),
        _ => positions(&array.astype(DType::Bool)?),
    }
}

/// The indices of the elements that are not zero, with a row for each axis.
fn coordinates(array: &Array) -> Result<Array> {
    let positions = positions(array)?;
    let shape = [array.ndim(), positions.size()];
    if array.ndim() == 1 {
        return positions.reshape(&shape);
    }
    let positions = positions.values::<i64>()?.into_vec();
    let mut indices = budget::zeroed_vec::<i64>(array.ndim() * positions.len())?;
    let (mut rest, mut stride) = (positions, array.size() as i64);
    for (row, &length) in indices.chunks_mut(rest.len().max(1)).zip(array.shape()) {
        stride /= length as i64;
        // Neighbours mostly share an index, which saves the division.
        let (mut index, mut span) = (0, 0..stride);
        for (slot, rest) in row.iter_mut().zip(&mut rest) {
            if stride == 1 || !span.contains(rest) {
                index = if stride == 1 { *rest } else { *rest / stride };
                span = index * stride..(index + 1) * stride;
            }
            (*slot, *rest) = (index, *rest - span.start);
        }
    }
    Ok(Array::from_vec(&shape, indices))
}

fn nonzero(call: &Call) -> Result<Value> {
    let array = call.operand(0)?;
    if array.ndim() == 0 {
        return Err(Error::value(
            "Calling nonzero on 0d arrays is not allowed. Use np.atleast_1d(scalar).nonzero() instead.",
        ));
    }
    if array.ndim() == 1 {
        return Ok(Value::Tuple(vec![positions(&array)?.into()]));
    }
    let rows = coordinates(&array)?;
    Ok(Value::Tuple((0..array.ndim()).map(|axis| rows.index_axis(0, axis).into()).collect()))
}

fn flatnonzero(call: &Call) -> Result<Value> {
    Ok(positions(&*call.operand(0)?)?.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ops;
    use crate::value::{ErrorClass, ErrorKind};

    #[test]
    fn a_float_in_a_list_has_a_bin_only_if_it_is_finite() -> Result<()> {
        let count = |x| ops::call("bincount", [Value::List(vec![Value::Float(x)])]);
        assert_eq!(*argument::array(&count(1.5)?)?.values::<i64>()?, [0, 1]);
        assert_eq!(count(f64::NAN).unwrap_err().kind, ErrorKind::Raised(ErrorClass::ValueError));
        assert_eq!(count(f64::INFINITY).unwrap_err().kind, ErrorKind::Raised(ErrorClass::OverflowError));
        Ok(())
    }
}
