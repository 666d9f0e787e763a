//! `histogram`.

use super::bin_width::Estimator;
use super::error::{Terms, UNBOUNDED, allowance};
use super::extremes::End;
use super::over::{ARRAY, Over};
use super::{apply, bounds, order, searching, totals};
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, overflow, parallel};
use crate::value::{Array, C128, DType, Error, Result, Value, budget, rounded};

const PARAMS: &[Param] = &[
    ARRAY,
    Param::optional("bins", Takes::Like(&["1", "3", "4", "[-2, 0, 1, 5]", "[-0.5, 0.5, 2.5]", "'sturges'", "'sqrt'"])),
    Param::optional("range", Takes::Like(&["(0, 4)", "(-2.5, 2.5)", "(1, 1)"])),
    Param::optional("density", Takes::Flag),
    Param::optional("weights", Takes::Operand),
];

pub(super) const OPS: &[Op] =
    &[Op::new("histogram", PARAMS, histogram).accuracy(Accuracy::Bound(bound)).shrinks(shrunk_weights)];

/// A density whose total overflows is zero, so nothing holds it.
fn shrunk_weights(call: &Call, dtype: DType) -> Result<overflow::Shrunk> {
    match call.flag("density", false)? {
        true => Ok(overflow::Shrunk::new(call.clone(), Array::scalar(f64::NAN))),
        false => overflow::by_argument(call, dtype, "weights", 1.0)?.replacing_non_finite("weights", |_| 0.0),
    }
}

/// The outer edges of equal bins.
struct Span {
    low: f64,
    high: f64,
    /// The dtype that NumPy divides it in, and that of the edges.
    working_dtype: DType,
    dtype: DType,
}

impl Span {
    fn of(call: &Call, data: &Array) -> Result<Span> {
        let whole = Over::new(data.shape(), None, false);
        let ends: Vec<Value> = match call.get("range") {
            Some(Value::Array(ends)) => argument::arrays(&ends.clone().into())?.into_iter().map(Value::from).collect(),
            Some(ends) => ends.as_sequence().ok_or_else(|| Error::type_("range must be a pair of numbers"))?.into(),
            None if data.size() == 0 => vec![Value::Int(0), Value::Int(1)],
            None => vec![End::Smallest.of_lanes(data, &whole)?.into(), End::Largest.of_lanes(data, &whole)?.into()],
        };
        let [first, last] = &ends[..] else { return Err(Error::value("range must be a pair of numbers")) };
        let (low, high) = (argument::float(first)?, argument::float(last)?);
        if !(low <= high && low.is_finite() && high.is_finite()) {
            return Err(Error::value(format!("the range [{low}, {high}] is not finite and ascending")));
        }
        let float = |dtype: DType| if dtype.is_float() { dtype } else { DType::Float64 };
        let strong = ends.iter().filter_map(Value::as_array).map(Array::dtype).reduce(DType::promote);
        let working_dtype = float(strong.unwrap_or(DType::Float64));
        let dtype = float(strong.map_or(data.dtype(), |strong| strong.promote(data.dtype())));
        let margin = if low == high { 0.5 } else { 0.0 };
        Ok(Span {
            low: rounded(low - margin, working_dtype),
            high: rounded(high + margin, working_dtype),
            working_dtype,
            dtype,
        })
    }

    /// As `linspace` finds them.
    fn edges(&self, bins: usize) -> Result<Array> {
        let round = |x| rounded(x, self.working_dtype);
        let step = round(round(self.high - self.low) / round(bins as f64));
        let mut edges = budget::vec_with_capacity(bins.saturating_add(1))?;
        let inner = (0..bins).map(|index| round(round(round(index as f64) * step) + self.low));
        edges.extend(inner.chain([self.high]).map(|edge| rounded(edge, self.dtype)));
        if !edges.is_sorted_by(|a, b| a < b) {
            return Err(Error::value(format!("Too many bins for data range. Cannot create {bins} finite-sized bins.")));
        }
        Array::from_vec(&[bins + 1], edges).cast(self.dtype)
    }

    fn estimate_bins(&self, estimator: Estimator, data: &Array) -> Result<usize> {
        let is_inside = |x: &f64| (rounded(self.low, self.dtype)..=rounded(self.high, self.dtype)).contains(x);
        let inside: Vec<f64> = data.values::<f64>()?.iter().copied().filter(is_inside).collect();
        let inside = Array::from_vec(&[inside.len()], inside).cast(data.dtype())?;
        let count_in = |bins| tally(&slots(&inside, &self.edges(bins)?)?, None, bins);
        let width = if inside.size() == 0 { 0.0 } else { estimator.width(&inside, count_in)? };
        let least = if data.dtype().is_integer() { 1.0 } else { 0.0 };
        let whole = rounded(self.high - self.low, self.working_dtype);
        if !(whole.is_finite() && width.is_finite()) {
            return Err(Error::unsupported("estimating bins for data whose spread overflows"));
        }
        Ok(if width == 0.0 { 1 } else { (whole / width.max(least)).ceil() as usize })
    }
}

/// The edges that the caller gave, if any.
fn given_edges(call: &Call) -> Result<Option<Array>> {
    let given = call.get("bins").filter(|bins| !matches!(bins, Value::Str(_))).map(argument::array).transpose()?;
    let Some(edges) = given.filter(|edges| edges.ndim() > 0) else { return Ok(None) };
    if edges.dtype().is_complex() || edges.size() == 0 || edges.values::<f64>()?.iter().any(|edge| edge.is_nan()) {
        return Err(Error::unsupported("a histogram with complex or NaN edges, or with none"));
    }
    // As doubles, large integers that are out of order can look equal.
    if edges.ndim() > 1 || !order::keys(&edges)?.is_sorted() {
        return Err(Error::value("`bins` must be 1d and increase monotonically, when an array"));
    }
    Ok(Some(edges))
}

fn equal_edges(call: &Call, data: &Array) -> Result<Array> {
    if let Some(name @ Value::Str(_)) = call.get("bins") {
        let estimator = argument::choice(name)?;
        if call.get("weights").is_some() {
            return Err(Error::type_("Automated estimation of the number of bins is not supported for weighted data"));
        }
        let span = Span::of(call, data)?;
        return span.edges(span.estimate_bins(estimator, data)?);
    }
    match call.given("bins").map_or(Ok(10), argument::integer)? {
        ..1 => Err(Error::value("`bins` must be positive, when an integer")),
        bins => Span::of(call, data)?.edges(bins as usize),
    }
}

/// For each element, one more than its bin; 0 or the number of edges if it lies outside them all.
fn slots(data: &Array, edges: &Array) -> Result<Vec<i64>> {
    if data.dtype().promote(edges.dtype()).is_integer() {
        let mut slots = searching::insertion_points(edges, data, searching::Side::Right)?;
        let is_on_last_edge = apply("equal", [data, &edges.index_axis(0, edges.size() - 1)])?;
        slots.iter_mut().zip(is_on_last_edge.values::<i64>()?.iter()).for_each(|(slot, is_on)| *slot -= is_on);
        return Ok(slots);
    }
    let (data, edges) = (&*data.values::<f64>()?, &*edges.values::<f64>()?);
    let (first, bins) = (edges[0], edges.len() - 1);
    let scale = bins as f64 / (edges[bins] - first);
    let mut slots = budget::zeroed_vec::<i64>(data.len())?;
    parallel::for_each_piece(&mut slots, 4096, 4 * data.len(), &|start, slots| {
        for (slot, &x) in slots.iter_mut().zip(&data[start..]) {
            // The guess is nearly always right where the bins are equal.
            let guess = ((x - first) * scale) as usize;
            *slot = match edges.get(guess..guess.saturating_add(2)) {
                Some(&[low, high]) if low <= x && x < high => guess + 1,
                _ if x == edges[bins] => bins,
                _ => edges.partition_point(|&edge| edge <= x),
            } as i64;
        }
    });
    Ok(slots)
}

/// The count or the weight in each bin.
fn tally(slots: &[i64], weights: Option<&Array>, bins: usize) -> Result<Array> {
    fn add_up<T: Arithmetic>(slots: &[i64], bins: usize, weight: impl Fn(usize) -> T) -> Result<Array> {
        let mut totals = budget::zeroed_vec::<T>(bins + 2)?;
        for (position, &slot) in slots.iter().enumerate() {
            totals[slot as usize] = totals[slot as usize].plus(weight(position));
        }
        Ok(Array::from_vec(&[bins], totals[1..=bins].to_vec()))
    }
    let Some(weights) = weights else { return add_up(slots, bins, |_| 1_i64) };
    let totals = if weights.dtype().is_inexact() {
        weights.values::<C128>().and_then(|weights| add_up(slots, bins, |position| weights[position]))
    } else {
        weights.values::<i64>().and_then(|weights| add_up(slots, bins, |position| weights[position]))
    };
    totals?.cast(weights.dtype())
}

fn counts_and_edges(call: &Call) -> Result<(Array, Array)> {
    let (data, weights) = (call.first_array()?, call.read("weights", argument::array)?);
    if weights.as_ref().is_some_and(|weights| weights.shape() != data.shape()) {
        return Err(Error::value("weights should have the same shape as a."));
    }
    let data = match data.dtype() {
        DType::Bool => data.cast(DType::UInt8)?,
        dtype if dtype.is_complex() || dtype == DType::BFloat16 => {
            return Err(Error::unsupported(format!("a histogram of {dtype} data")));
        }
        _ => data,
    };
    let edges = match (given_edges(call)?, &weights) {
        (Some(_), Some(weights)) if weights.dtype() == DType::Bool && data.size() > 0 => {
            return Err(Error::type_("Cannot cast ufunc 'add' output from dtype('int64') to dtype('bool')"));
        }
        (Some(edges), _) => edges,
        (None, Some(weights)) => {
            // Into equal bins, NumPy adds even integers as doubles.
            let (edges, wide) = (equal_edges(call, &data)?, weights.cast(weights.dtype().promote(DType::Float64))?);
            return Ok((tally(&slots(&data, &edges)?, Some(&wide), edges.size() - 1)?.cast(weights.dtype())?, edges));
        }
        (None, _) => equal_edges(call, &data)?,
    };
    Ok((tally(&slots(&data, &edges)?, weights.as_ref(), edges.size() - 1)?, edges))
}

fn histogram(call: &Call) -> Result<Value> {
    let (mut counts, edges) = counts_and_edges(call)?;
    if call.flag("density", false)? {
        let widths = apply("diff", [&edges])?.cast(DType::Float64)?;
        let dtype = totals::total_dtype(call, counts.dtype())?;
        let total = totals::sum(&counts, &Over::new(counts.shape(), None, false), dtype)?;
        counts = apply("divide", [&apply("divide", [&counts, &widths])?, &total])?;
    }
    Ok(Value::Tuple(vec![counts.into(), edges.into()]))
}

fn bound(call: &Call, result: &Value) -> Result<Value> {
    let (counts, edges) = counts_and_edges(call)?;
    let values = overflow::first_output(result)?;
    let points = edges.values::<f64>()?.into_vec();
    let edge_error = match given_edges(call)? {
        Some(_) => 0.0,
        None => 2.0 * edges.dtype().ulp(points[0].abs() + points[points.len() - 1].abs()),
    };
    // NumPy takes differences of a running sum of all the weights, so any of them can spoil a bin.
    let weights = call.read("weights", |weights| Ok(argument::array(weights)?.values::<C128>()?.into_vec()))?;
    let is_spoilt = weights.iter().flatten().any(|weight| !weight.is_finite());
    let count_error = match weights {
        _ if is_spoilt => UNBOUNDED,
        Some(weights) if counts.dtype().is_inexact() => match Terms::of(&weights) {
            terms if terms.magnitude() > counts.dtype().largest() => UNBOUNDED,
            terms => 2.0 * terms.error(counts.dtype()),
        },
        _ => 0.0,
    };
    if !call.flag("density", false)? {
        // Without an overflow, only a bin's own weights spoil it.
        let sums = if is_spoilt {
            counts_and_edges(&overflow::by_argument(call, counts.dtype(), "weights", 1.0)?.call)?.0
        } else {
            counts
        };
        let error = |sum: &C128| if is_spoilt && !sum.is_finite() { Accuracy::SPOILT } else { allowance(count_error) };
        let errors = Array::from_vec(sums.shape(), sums.values::<C128>()?.iter().map(error).collect());
        return Ok(Value::Tuple(vec![errors.into(), Value::Float(edge_error)]));
    }
    let total = counts.values::<C128>()?.iter().sum::<C128>().norm();
    let rounding = argument::array(&bounds::relative(&values, 4.0)?)?.values::<f64>()?.into_vec();
    let densities = values.values::<C128>()?;
    let errors = points.windows(2).zip(densities.iter()).zip(rounding).map(|((pair, density), rounding)| {
        let (width, size) = (pair[1] - pair[0], density.norm());
        let error = rounding
            + size * (2.0 * edge_error / width + edges.dtype().epsilon())
            + count_error / total * (size + 1.0 / width);
        match count_error {
            0.0 if error.is_nan() => 0.0,
            // The total may round to zero.
            _ if count_error > total / 2.0 => Accuracy::ANYTHING,
            _ => allowance(error),
        }
    });
    Ok(Value::Tuple(vec![Array::from_vec(values.shape(), errors.collect()).into(), Value::Float(edge_error)]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ops;
    use crate::value::{ErrorClass, ErrorKind};

    #[test]
    fn edges_must_ascend_beyond_the_precision_of_doubles() {
        let large = |steps: [i64; 2]| Value::from(Array::from_vec(&[2], steps.map(|step| (1 << 62) + step).into()));
        assert!(ops::call("histogram", [large([1, 3]), large([1, 2])]).is_ok());
        let error = ops::call("histogram", [large([1, 3]), large([2, 1])]).unwrap_err();
        assert_eq!(error.kind, ErrorKind::Raised(ErrorClass::ValueError));
    }
}
