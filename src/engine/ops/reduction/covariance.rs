//! `cov` and `corrcoef`.

use super::{apply, bounds};
use crate::engine::ops::{self, Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, DType, Dims, Error, ErrorClass, Result, Value};

const OTHER: Param = Param::optional("y", Takes::Operand);
const ROWVAR: Param = Param::optional("rowvar", Takes::Flag);
const DTYPE: Param = Param::keyword("dtype", Takes::Like(&["np.float32", "np.float64", "np.complex128"]));
const COV: &[Param] = &[
    Param::required("m", Takes::Array),
    OTHER,
    ROWVAR,
    Param::optional("bias", Takes::Flag),
    Param::optional("ddof", Takes::Count),
    Param::optional("fweights", Takes::Like(&["[1, 2]", "[2, 0, 3]", "[1, 4, 2, 1]"])),
    Param::optional("aweights", Takes::Like(&["[0.5, 2.0]", "[1.5, 0.25, 3.0]", "[1.0, 0.0, 2.0, 0.1]"])),
    DTYPE,
];

// The mean and the matrix product inside take their own allowances.
pub(super) const OPS: &[Op] = &[
    Op::new("cov", COV, |call| squeezed(&covariance(call)?).map(Value::from))
        .accuracy(Accuracy::Bound(covariance_bound))
        .gives_no_scalar(),
    Op::new("corrcoef", &[Param::required("x", Takes::Array), OTHER, ROWVAR, DTYPE], correlation)
        .accuracy(Accuracy::Bound(correlation_bound)),
];

/// A matrix with one variable in each row.
fn variables(call: &Call) -> Result<Array> {
    let (first, second) = (call.first_array()?, call.read("y", argument::array)?);
    if first.ndim() > 2 || second.as_ref().is_some_and(|second| second.ndim() > 2) {
        return Err(Error::value("the observations have more than 2 dimensions"));
    }
    let promoted = second.iter().fold(first.dtype().promote(DType::Float64), |dtype, y| dtype.promote(y.dtype()));
    let dtype = call.read("dtype", argument::dtype)?.unwrap_or(promoted);

    let in_rows = call.flag("rowvar", true)?;
    let matrix = |array: &Array, is_row: bool| {
        let matrix =
            if array.ndim() == 2 { array.cast(dtype)? } else { array.cast(dtype)?.reshape(&[1, array.size()])? };
        Ok::<_, Error>(if in_rows || is_row { matrix } else { matrix.transposed() })
    };
    let first = matrix(&first, first.ndim() == 1)?;
    match second.filter(|_| first.shape()[0] > 0) {
        None => Ok(first),
        Some(second) => {
            super::concatenate(vec![first, matrix(&second, second.ndim() < 2 || second.shape()[0] == 1)?], 0)
        }
    }
}

fn sample_weights(call: &Call, name: &str, count: usize) -> Result<Option<Vec<f64>>> {
    let Some(given) = call.read(name, |weights| Array::from_value(weights, Some(DType::Float64)))? else {
        return Ok(None);
    };
    let weights = given.values::<f64>()?.into_vec();
    let unfit = |why: &str| Err(Error::raised(ErrorClass::RuntimeError, format!("{why} {name}")));
    match given.shape() {
        _ if name == "fweights" && weights.iter().any(|weight| *weight != weight.round()) => {
            Err(Error::type_("fweights must be integer"))
        }
        [] => Err(Error::index("tuple index out of range")),
        [_, _, ..] => unfit("cannot handle multidimensional"),
        [length] if *length != count => unfit("incompatible numbers of samples and"),
        _ if weights.iter().any(|weight| *weight < 0.0) => Err(Error::value(format!("{name} cannot be negative"))),
        _ => Ok(Some(weights)),
    }
}

/// The weight of each observation, if any, and the degrees of freedom.
fn weighting(call: &Call, count: usize, ddof: f64) -> Result<(Option<Array>, f64)> {
    let (frequencies, reliabilities) =
        (sample_weights(call, "fweights", count)?, sample_weights(call, "aweights", count)?);
    if frequencies.is_none() && reliabilities.is_none() {
        return Ok((None, count as f64 - ddof));
    }
    let times_reliability = |weights: Vec<f64>| match &reliabilities {
        Some(reliabilities) => weights.iter().zip(reliabilities).map(|(weight, other)| weight * other).collect(),
        None => weights,
    };
    let weights = times_reliability(frequencies.unwrap_or_else(|| vec![1.0; count]));
    let total = super::pairwise_sum(&weights);
    let lost = if reliabilities.is_some() && ddof != 0.0 {
        ddof * super::pairwise_sum(&times_reliability(weights.clone())) / total
    } else {
        ddof
    };
    Ok((Some(Array::from_vec(&[count], weights)), total - lost))
}

fn ddof(call: &Call) -> Result<f64> {
    let ddof = call.read("ddof", argument::float)?.unwrap_or(f64::from(!call.flag("bias", false)?));
    if ddof.is_infinite() {
        return Err(Error::overflow("cannot convert float infinity to integer"));
    }
    if ddof.fract() == 0.0 { Ok(ddof) } else { Err(Error::value("ddof must be integer")) }
}

fn covariance(call: &Call) -> Result<Array> {
    let (ddof, variables) = (ddof(call)?, variables(call)?);
    if variables.shape()[0] == 0 {
        return Array::zeros(&[0, 0], DType::Float64);
    }
    let (weights, freedom) = weighting(call, variables.shape()[1], ddof)?;
    let arguments = [variables.clone().into(), Value::Int(1), weights.clone().map_or(Value::None, Value::from)];
    let means = argument::array(&ops::call("average", arguments)?)?;
    if !variables.dtype().is_inexact() {
        return Err(Error::type_(format!("Cannot cast ufunc 'subtract' output to dtype('{}')", variables.dtype())));
    }
    let deviations = apply("subtract", [&variables, &means.with_new_axis(1)])?.cast(variables.dtype())?;
    let mut weighted = weights.map_or(Ok(deviations.clone()), |weights| apply("multiply", [&deviations, &weights]))?;
    if weighted.dtype().is_complex() {
        weighted = apply("conjugate", [&weighted])?;
    }
    let products = apply("matmul", [&deviations, &weighted.transposed()])?;
    let scale = Array::scalar(1.0 / if freedom <= 0.0 { 0.0 } else { freedom });
    apply("multiply", [&products, &scale])?.cast(products.dtype())
}

/// Allows for the scaling, whose divisor cancels where one observation outweighs the others.
fn covariance_bound(call: &Call, result: &Value) -> Result<Value> {
    let result = argument::array(result)?;
    // With no degree of freedom left, an imaginary part is NaN or infinite as it rounds to zero or not.
    if result.dtype().is_complex()
        && result.size() > 0
        && weighting(call, variables(call)?.shape()[1], ddof(call)?)?.1 <= 0.0
    {
        return Ok(Value::Float(Accuracy::NOT_FINITE));
    }
    if call.get("aweights").is_none() || result.size() == 0 {
        return bounds::relative(&result, 4.0);
    }
    let count = variables(call)?.shape()[1];
    let ((_, total), (_, freedom)) = (weighting(call, count, 0.0)?, weighting(call, count, ddof(call)?)?);
    match (count as f64 + 4.0) * total / freedom.abs() {
        roundings if roundings * result.dtype().epsilon() < 0.5 => bounds::relative(&result, 2.0 * roundings),
        _ => Ok(Value::Float(Accuracy::ANYTHING)),
    }
}

fn squeezed(matrix: &Array) -> Result<Array> {
    matrix.reshape(&matrix.shape().iter().copied().filter(|&length| length != 1).collect::<Dims>())
}

fn correlation(call: &Call) -> Result<Value> {
    let covariance = covariance(call)?;
    if covariance.size() == 1 {
        return squeezed(&apply("divide", [&covariance, &covariance])?).map(Value::from);
    }
    let variances = apply("diagonal", [&covariance])?;
    let deviations = apply("sqrt", [&variances.complex_parts().map_or(variances, |[real, _]| real)])?;
    let by_rows = apply("divide", [&covariance, &deviations.with_new_axis(1)])?;
    let correlation = apply("divide", [&by_rows, &deviations])?;
    for part in correlation.complex_parts().map_or(vec![correlation.clone()], Vec::from) {
        let clipped = ops::call("clip", [part.clone().into(), Value::Float(-1.0), Value::Float(1.0)])?;
        part.assign(&argument::array(&clipped)?)?;
    }
    Ok(correlation.into())
}

/// The errors of the covariances cancel in the quotient when they all move alike.
fn correlation_bound(call: &Call, result: &Value) -> Result<Value> {
    let roundings = variables(call)?.shape()[1] as f64 + 8.0;
    Ok(Value::Float(roundings * argument::array(result)?.dtype().epsilon()))
}
