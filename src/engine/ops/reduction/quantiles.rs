//! Medians, quantiles and percentiles.

use strum::VariantNames;

use super::error::{UNBOUNDED, allowance};
use super::over::{self, ARRAY, AXES, KEEPDIMS, OUT, Over};
use super::quantile_methods::{Method, Place};
use super::{apply, moments, order, out};
use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::{self, Accuracy, Call, Op, Param, Takes, WrappedOut, argument, overflow};
use crate::value::{Array, C128, DType, Dims, Element, Error, Result, Value, budget, rounded};

/// It allows the input to be changed, and leaves its contents undefined; we never change it.
const OVERWRITE: Param = Param::optional("overwrite_input", Takes::Like(&["False"]));
const MEDIAN: &[Param] = &[ARRAY, AXES, OUT, OVERWRITE, KEEPDIMS];

const fn params(levels: &'static [&'static str]) -> [Param; 8] {
    let method = Param::optional("method", Takes::Choice(Method::VARIANTS));
    let weights = Param::keyword("weights", Takes::Operand);
    [ARRAY, Param::required("q", Takes::Like(levels)), AXES, OUT, OVERWRITE, method, KEEPDIMS, weights]
}

const QUANTILE: &[Param] = &params(&["0.5", "0.3", "0.875", "0", "1", "1.0", "[0.0, 0.25, 0.9]", "[[0.1], [0.6]]"]);
const PERCENTILE: &[Param] = &params(&["50", "30.0", "87.5", "0", "100", "[0, 25, 90]", "[[10.0], [60.0]]"]);

const fn entry(name: &'static str, params: &'static [Param]) -> Op {
    Op::new(name, params, |call| {
        delivered(call, if call.given("q").is_some() { quantile(call) } else { median(call) }?)
    })
    .accuracy(Accuracy::Bound(bound))
    .shrinks(shrunk)
    .gives_no_scalar_if(keeps_zero_d)
}

pub(super) const OPS: &[Op] = &[
    entry("median", MEDIAN),
    entry("nanmedian", MEDIAN),
    entry("quantile", QUANTILE).wrapped_out(WrappedOut::Unsupported),
    entry("nanquantile", QUANTILE),
    entry("percentile", PERCENTILE).wrapped_out(WrappedOut::Unsupported),
    entry("nanpercentile", PERCENTILE),
];

/// NumPy's interpolation makes NaN of a number beside an infinity. With a finite neighbour it shows that number.
fn shrunk(call: &Call, dtype: DType) -> Result<overflow::Shrunk> {
    let shrunk = overflow::in_proportion(call, dtype)?;
    if dtype.is_complex() { Ok(shrunk) } else { shrunk.replacing_non_finite(ARRAY.name, f64::signum) }
}

/// With weights NumPy fills an array, unless it hands back a NaN that it found.
fn keeps_zero_d(call: &Call) -> bool {
    let has_nan = || call.first_array().and_then(|data| Ok(data.values::<f64>()?.iter().any(|x| x.is_nan())));
    call.flag("keepdims", false).unwrap_or(false)
        || (call.get("weights").is_some() && (over::is_nan_function(call) || !has_nan().unwrap_or(false)))
}

fn delivered(call: &Call, result: Array) -> Result<Value> {
    // Where NumPy picks an element, it does so with `take`, and where there is none it calls `mean`.
    // Their `out` has other rules.
    if (call.given("q").is_some() || call.first_array()?.size() == 0)
        && out::dtype(call).is_some_and(|out| out != result.dtype())
    {
        return Err(Error::unsupported(format!("an 'out' of another dtype for {}", call.spelling)));
    }
    if call.out().and_then(Value::as_array).is_some_and(|out| out.shape() != result.shape()) {
        return Err(Error::unsupported(format!("an 'out' of another shape for {}", call.spelling)));
    }
    out::checked(call, result)
}

/// The quantiles that a call asks for, between 0 and 1. A median asks for one.
struct Levels {
    array: Array,
    /// They were one Python number, which leaves a floating-point result its dtype.
    is_weak: bool,
    method: Method,
}

impl Levels {
    fn of(call: &Call) -> Result<Levels> {
        let Some(given) = call.given("q") else {
            return Ok(Levels { array: Array::scalar(0.5), is_weak: true, method: Method::Midpoint });
        };
        let (scale, array) = match call.op.name.ends_with("percentile") {
            true => (100, argument::array(&ops::call("divide", [given.clone(), Value::Int(100)])?)?),
            false => (1, argument::array(given)?),
        };
        if array.dtype().is_complex() {
            return Err(Error::type_("quantiles must be real numbers"));
        }
        if array.ndim() > 2 || !array.values::<f64>()?.iter().all(|q| (0.0..=1.0).contains(q)) {
            return Err(Error::value(format!("q must be in the range [0, {scale}] and have at most 2 dimensions")));
        }
        // With nothing to rank, the `nan` functions never look at the method.
        let is_unused = || {
            let data = call.first_array().and_then(|data| Ok(data.values::<f64>()?.iter().all(|x| x.is_nan())));
            over::is_nan_function(call) && call.get("weights").is_none() && data.unwrap_or(false)
        };
        let method = call.given("method").map_or(Ok(Method::Linear), argument::choice);
        let method = method.or_else(|error| if is_unused() { Ok(Method::Linear) } else { Err(error) })?;
        if call.get("weights").is_some() && method != Method::InvertedCdf {
            return Err(Error::value("Only method 'inverted_cdf' supports weights."));
        }
        Ok(Levels { array, is_weak: matches!(given, Value::Int(_) | Value::Float(_)), method })
    }

    /// The dtype of the fractions between neighbours. Some methods keep an array of whole `q` whole.
    fn fraction_dtype(&self) -> DType {
        let stays_whole =
            matches!(self.method, Method::AveragedInvertedCdf | Method::InterpolatedInvertedCdf | Method::Weibull);
        match self.array.dtype() {
            dtype if dtype.is_float() => dtype,
            dtype if stays_whole && !self.is_weak => dtype.promote_weak(DType::Int64),
            _ => DType::Float64,
        }
    }

    /// Whether each result is one of the values, as it is for whole `q` with the usual method.
    fn pick(&self) -> bool {
        self.method.picks() || (self.method == Method::Linear && !self.array.dtype().is_inexact())
    }
}

/// The lanes of a call's array in order, and the place in each of them of every level.
struct Ranked {
    sorted: Array,
    /// For each level in turn, a place in each lane, counted from the start of `sorted`.
    places: Vec<Place>,
    /// The shape of the result.
    shape: Dims,
    length: usize,
}

impl Ranked {
    /// The lanes must not be empty.
    fn new(call: &Call, array: &Array, over: &Over, levels: &Levels) -> Result<Ranked> {
        let (lanes, length) = (over.lanes(array), over.lane_length());
        let sorted = order::sorted(&lanes, length)?;
        let shape: Dims = [levels.array.shape(), &over.result_shape()].concat().into();
        let mut places = budget::vec_with_capacity(Array::checked_size(&shape)?)?;
        let (skips_nans, numbers) = (over::skips_nans(call, array), order::numbers_in_lanes(&sorted, length)?);
        if array.dtype() == DType::BFloat16
            && (call.op.name == "nanmedian" || numbers.iter().any(|&count| count < length))
        {
            return Err(Error::unsupported(format!("{} of bfloat16, in which NumPy does not know NaN", call.op.name)));
        }
        let weights = moments::weights(call, array)?;
        if over::is_nan_function(call) && weights.as_ref().is_some_and(|weights| weights.shape() != array.shape()) {
            return Err(Error::unsupported("skipping NaN with weights of another shape, on which NumPy fails"));
        }
        let weights = weights.map(|weights| weights.broadcast_to(array.shape())).transpose()?;
        let counted = |lane: usize| if skips_nans { numbers[lane] } else { length };
        let level_dtype = levels.array.dtype();
        let shares = weights.map(|weights| shares(&lanes, &over.lanes(&weights), length, &counted)).transpose()?;
        for &q in levels.array.values::<f64>()?.iter() {
            places.extend(numbers.iter().enumerate().map(|(lane, &count)| {
                let (start, only) = (lane * length, |at| Place { below: at, above: at, fraction: 0.0 });
                let place = match &shares {
                    // The last element is a NaN, and so is the result.
                    _ if count == 0 || count < counted(lane) => only(length - 1),
                    Some(shares) => {
                        let is_short = |&share: &f64| share == 0.0 || rounded(share, level_dtype) < q;
                        only(shares[start..][..count].partition_point(is_short).min(count - 1))
                    }
                    None => levels.method.place(count, q, level_dtype),
                };
                Place { below: start + place.below, above: start + place.above, ..place }
            }));
        }
        Ok(Ranked { sorted, places, shape, length })
    }

    fn values_at(&self, position: fn(&Place) -> usize) -> Result<Array> {
        order::gather(&self.sorted, &self.places.iter().map(position).collect::<Vec<_>>(), &self.shape)
    }
}

/// For each lane in sorted order, the share of its weight that lies up to each element.
fn shares(lanes: &Array, weights: &Array, length: usize, counted: &dyn Fn(usize) -> usize) -> Result<Vec<f64>> {
    let (order, weights) = (order::stable_order(&order::keys(lanes)?, length)?, weights.values::<f64>()?);
    if weights.iter().any(|&weight| weight < 0.0) {
        return Err(Error::value("Weights must be non-negative."));
    }
    let mut shares = budget::zeroed_vec::<f64>(weights.len())?;
    for (lane, (shares, order)) in shares.chunks_mut(length).zip(order.chunks(length)).enumerate() {
        let (shares, mut total) = (&mut shares[..counted(lane)], 0.0);
        for (share, &position) in shares.iter_mut().zip(order) {
            total += weights[lane * length + position as usize];
            *share = total;
        }
        let is_usable = total > 0.0 && total.is_finite();
        if !shares.is_empty() && !is_usable {
            return Err(Error::value("Weights included NaN, inf or were all zero."));
        }
        shares.iter_mut().for_each(|share| *share /= total);
    }
    Ok(shares)
}

/// NumPy's answer for an empty array: the mean of nothing, in the shape of a mean.
fn mean_of_nothing(array: &Array, over: &Over) -> Result<Array> {
    let dtype = if array.dtype().is_inexact() { array.dtype() } else { DType::Float64 };
    over.collect(|_| C128::new(f64::NAN, f64::NAN))?.cast(dtype)
}

/// The call's axes. NumPy merges several by a reshape, which fails if no lane is left.
fn merged_axes(call: &Call, array: &Array) -> Result<Over> {
    let over = Over::listed(call, array)?;
    if call.read("axis", argument::integers)?.is_none_or(|axes| axes.len() == 1) {
        return Ok(over);
    }
    match over::is_nan_function(call) {
        false if over.lane_count() == 0 => Err(Error::value("cannot reshape array of size 0 to merge its axes")),
        true if call.read("q", argument::array)?.is_some_and(|q| q.ndim() == 2) => {
            Err(Error::unsupported("skipping NaN over several axes with a matrix q, whose axes NumPy mixes up"))
        }
        _ => Ok(over),
    }
}

fn median(call: &Call) -> Result<Array> {
    let array = call.first_array()?;
    let over = merged_axes(call, &array)?;
    if array.size() == 0 {
        return mean_of_nothing(&array, &over);
    }
    let ranked = Ranked::new(call, &array, &over, &Levels::of(call)?)?;
    let dtype = if array.dtype().is_inexact() { array.dtype() } else { DType::Float64 };
    let sum_dtype = if dtype == DType::Float16 { DType::Float32 } else { dtype };
    let medians = dispatch!(sum_dtype, T: [half, float, complex] => {
        let (below, above) = (ranked.values_at(|place| place.below)?, ranked.values_at(|place| place.above)?);
        let (mut medians, above) = (below.values::<T>()?.into_vec(), above.values::<T>()?);
        for ((median, &above), place) in medians.iter_mut().zip(above.iter()).zip(&ranked.places) {
            if place.fraction != 0.0 {
                *median = median.plus(above).times(Element::cast(0.5_f32));
            }
        }
        Array::from_vec(&ranked.shape, medians)
    }, else return Err(super::not_numeric()));
    medians.cast(dtype)
}

fn quantile(call: &Call) -> Result<Array> {
    let array = call.first_array()?;
    if array.dtype().is_complex() {
        return Err(Error::type_("a must be an array of real numbers"));
    }
    let (levels, over) = (Levels::of(call)?, merged_axes(call, &array)?);
    if array.size() == 0 && over::is_nan_function(call) {
        moments::weights(call, &array)?;
        return mean_of_nothing(&array, &over);
    }
    if over.lane_length() == 0 {
        moments::weights(call, &array)?;
        return Err(Error::index("index -1 is out of bounds for axis 0 with size 0"));
    }
    let ranked = Ranked::new(call, &array, &over, &levels)?;
    let below = ranked.values_at(|place| place.below)?;
    if levels.pick() {
        return Ok(below);
    }
    let above = ranked.values_at(|place| place.above)?;
    let gaps = apply("subtract", [&above, &below])?;
    let fractions = levels.fraction_dtype();
    let dtype = if levels.is_weak { array.dtype().promote_weak(fractions) } else { array.dtype().promote(fractions) };
    if fractions.is_integer() {
        return below.cast(dtype);
    }
    let (below, above, gaps) = (below.values::<f64>()?, above.values::<f64>()?, gaps.values::<f64>()?);
    // From the nearer end, so that both ends are met exactly.
    let interpolate = |(at, place): (usize, &Place)| match place.fraction {
        ..0.5 => below[at] + rounded(gaps[at] * place.fraction, dtype),
        _ => above[at] - rounded(gaps[at] * (1.0 - place.fraction), dtype),
    };
    let results = Array::from_vec(&ranked.shape, ranked.places.iter().enumerate().map(interpolate).collect());
    // NumPy hands back the very NaN that it found, and where it skips NaN the first lane sets the dtype.
    let starts_with_nan =
        over::is_nan_function(call) && ranked.sorted.number_at(0).is_some_and(|first| f64::from_number(first).is_nan());
    let is_lone_nan = levels.array.ndim() == 0 && (0..array.ndim()).all(|axis| over.reduces(axis)) && below[0].is_nan();
    results.cast(if is_lone_nan || starts_with_nan { array.dtype() } else { dtype })
}

/// Allows for any formula between two neighbours, and for a position found in the result's dtype.
fn bound(call: &Call, result: &Value) -> Result<Value> {
    let (array, levels, dtype) = (call.first_array()?, Levels::of(call)?, argument::array(result)?.dtype());
    if array.size() == 0 || levels.pick() {
        return Ok(Value::Float(0.0));
    }
    let ranked = Ranked::new(call, &array, &Over::listed(call, &array)?, &levels)?;
    let (sorted, length, is_median) = (ranked.sorted.values::<C128>()?, ranked.length, call.given("q").is_none());
    let coarsest = out::coarsest(call, if array.dtype().epsilon() > dtype.epsilon() { array.dtype() } else { dtype });
    let position_error = length as f64 * dtype.epsilon().max(levels.array.dtype().epsilon());
    let bound = |place: &Place| {
        let (below, above) = (sorted[place.below], sorted[place.above]);
        let is_middle = is_median && place.fraction == 0.0;
        let above = if is_middle { below } else { above };
        let (size, are_finite) = (below.norm() + above.norm(), below.is_finite() && above.is_finite());
        if dtype.is_float() && (below.is_nan() || (is_median && !are_finite)) {
            return 0.0;
        }
        let (nearest, distance) =
            if place.fraction < 0.5 { (below, place.fraction) } else { (above, 1.0 - place.fraction) };
        if dtype.is_float() && !are_finite && (distance > position_error || !nearest.is_finite()) {
            return Accuracy::NOT_FINITE;
        }
        // A sum or difference of huge numbers overflows where the point between them need not.
        if size.is_nan() || size > coarsest.largest() {
            return UNBOUNDED;
        }
        if is_middle {
            return 0.0;
        }
        let start = place.below - place.below % length;
        let around = &sorted[place.below.saturating_sub(1).max(start)..(place.above + 2).min(start + length)];
        let gaps = around.windows(2).map(|pair| (pair[1] - pair[0]).norm()).filter(|gap| gap.is_finite());
        let slope = if is_median { 0.0 } else { gaps.fold(0.0, f64::max) };
        let rounding = if size == 0.0 { 0.0 } else { coarsest.ulp(size) * if is_median { 1.0 } else { 2.0 } };
        rounding + position_error * slope
    };
    Ok(Array::from_vec(&ranked.shape, ranked.places.iter().map(|place| allowance(bound(place))).collect()).into())
}
