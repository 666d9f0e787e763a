//! Functions that cut off small singular values: `matrix_rank` and `pinv`.

use std::ops::RangeInclusive;

use ndarray::s;

use super::decompose::singular_stack;
use super::in_double;
use super::stack::{Stack, into_items};
use crate::engine::ops::linear::dense::svd::{Svd, Vectors};
use crate::engine::ops::linear::dense::{Matrix, Scalar, largest, product};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, C128, DType, Dims, Error, Result, Value, broadcast_shapes, choice};

const SHARE: Takes = Takes::Like(&["1e-3", "0.25", "1e-6"]);

pub const OPS: &[Op] = &[
    Op::new(
        "linalg.matrix_rank",
        &[
            Param::required("A", Takes::Matrix),
            Param::optional("tol", SHARE),
            Param::optional("hermitian", Takes::Flag),
            Param::keyword("rtol", SHARE),
        ],
        matrix_rank,
    ),
    Op::new(
        "linalg.pinv",
        &[
            Param::required("a", Takes::Matrix),
            Param::optional("rcond", SHARE),
            Param::optional("hermitian", Takes::Flag),
            Param::keyword("rtol", SHARE),
        ],
        pinv,
    )
    .accuracy(Accuracy::Bound(pinv_bound)),
];

/// For each matrix, the size up to which a singular value counts as zero.
struct Cutoffs {
    limits: Vec<f64>,
    is_relative: bool,
    /// The share of the norm that rounding can add to a singular value.
    noise: f64,
}

impl Cutoffs {
    fn new(stack: &Stack, limits: &Array, is_relative: bool) -> Result<Self> {
        let limits = limits.broadcast_to(stack.batch())?.values::<f64>()?.into_vec();
        Ok(Self { limits, is_relative, noise: stack.dtype.epsilon().max(stack.drift()) })
    }

    /// The number of `values` above the cutoff, and the numbers that other roundings could give.
    fn ranks(&self, values: &[f64], position: usize) -> (usize, RangeInclusive<usize>) {
        let (norm, limit) = (largest(values), self.limits[position]);
        let (cutoff, noise) = (if self.is_relative { limit * norm } else { limit }, self.noise * norm);
        let above = |cutoff: f64| values.iter().filter(|&&value| value > cutoff).count();
        (above(cutoff), above(cutoff + 4.0 * noise)..=above(cutoff - noise))
    }

    fn rank(&self, values: &[f64], position: usize) -> usize {
        let (usual, possible) = self.ranks(values, position);
        (possible.start() < possible.end()).then(choice::free).flatten().map_or(usual, |mut rng| rng.usize(possible))
    }
}

fn standard_share(stack: &Stack) -> Array {
    Array::scalar(stack.rows.max(stack.columns) as f64 * stack.dtype.epsilon())
}

fn matrix_rank(call: &Call) -> Result<Value> {
    fn each<T: Scalar>(stack: &Stack, cutoffs: &Cutoffs) -> Result<Value> {
        let [ranks] = stack.map::<T, 1>([(DType::Float64, &[])], &|matrix, position| {
            Ok([vec![T::from(cutoffs.rank(&Svd::new(&matrix, Vectors::None)?.values, position) as f64)]])
        })?;
        // NaN, for a matrix that is not finite, becomes 0; and any other choice for it, 0 or 1.
        let counts = ranks.values::<f64>()?.iter().map(|rank| rank.abs().round() as i64).collect();
        Ok(Array::from_vec(ranks.shape(), counts).into())
    }
    let (absolute, relative) = (call.read("tol", argument::array)?, call.read("rtol", argument::array)?);
    if absolute.is_some() && relative.is_some() {
        return Err(Error::value("`tol` and `rtol` can't be both set."));
    }
    let array = call.first_array()?;
    if array.ndim() < 2 {
        return Ok(usize::from(array.values::<C128>()?.iter().any(|item| *item != C128::ZERO)).into());
    }
    let (stack, is_relative) = (singular_stack(call)?, absolute.is_none());
    let ceiling = stack.dtype.largest() / (stack.rows + stack.columns) as f64;
    if is_relative && array.values::<C128>()?.iter().any(|item| item.is_finite() && item.norm() > ceiling) {
        return Err(Error::unsupported("matrix_rank of elements so large that a singular value may overflow"));
    }
    let limits = absolute.or(relative).unwrap_or_else(|| standard_share(&stack));
    let batch = broadcast_shapes(&[stack.batch(), limits.shape()])?;
    let stack = stack.broadcast_to(&batch)?;
    in_double!(each(&stack, &Cutoffs::new(&stack, &limits, is_relative)?))
}

/// The matrices and cutoffs of a call of `pinv`; `None` if the matrices have no elements.
fn pinv_arguments(call: &Call) -> Result<Option<(Stack, Cutoffs)>> {
    let array = call.first_array()?;
    if call.get("rcond").is_some() && call.given("rtol").is_some() {
        return Err(Error::value("`rtol` and `rcond` can't be both set."));
    }
    let is_standard = matches!(call.given("rtol"), Some(Value::None));
    if is_standard && !array.dtype().is_inexact() {
        return Err(Error::value(format!("data type {} is not inexact", array.dtype())));
    }
    if array.shape() == [0] {
        return Err(Error::value("not enough values to unpack (expected 2, got 1)"));
    }
    if array.shape().last_chunk::<2>().is_some_and(|matrix| matrix.contains(&0)) {
        return Ok(None);
    }
    let stack = singular_stack(call)?;
    stack.refuse_infinity()?;
    let default = || Ok(if is_standard { standard_share(&stack) } else { Array::scalar(1e-15) });
    let cutoffs =
        Cutoffs::new(&stack, &call.get("rcond").or(call.get("rtol")).map_or_else(default, argument::array)?, true)?;
    Ok(Some((stack, cutoffs)))
}

fn pinv(call: &Call) -> Result<Value> {
    fn each<T: Scalar>(stack: &Stack, cutoffs: &Cutoffs) -> Result<Value> {
        let [inverses] = stack.map::<T, 1>([(stack.dtype, &[stack.columns, stack.rows])], &|matrix, position| {
            let Svd { left, values, right } = Svd::new(&matrix, Vectors::Paired)?;
            let rank = cutoffs.rank(&values, position);
            let scaled =
                Matrix::from_shape_fn((rank, stack.rows), |(i, j)| left[(i, j)].conjugate() * values[i].recip());
            Ok([into_items(product(right.slice(s![..rank, ..]).t(), scaled.view())?)])
        })?;
        Ok(inverses.into())
    }
    if let Some((stack, cutoffs)) = pinv_arguments(call)? {
        return in_double!(each(&stack, &cutoffs));
    }
    let empty = call.first_array()?;
    let mut shape = Dims::from(empty.shape());
    shape.swap(empty.ndim() - 2, empty.ndim() - 1);
    Ok(Array::zeros(&shape, empty.dtype())?.into())
}

/// The norm of the inverse, times the backward error over the gap at the cutoff.
fn pinv_bound(call: &Call, _: &Value) -> Result<Value> {
    fn each<T: Scalar>(stack: &Stack, cutoffs: &Cutoffs) -> Result<Value> {
        let [bounds] = stack.bounds::<T, 1>([&[1, 1]], &|matrix, position| {
            let values = Svd::new(&matrix, Vectors::None)?.values;
            let (kept, dropped) = values.split_at(cutoffs.ranks(&values, position).0);
            let bound = |least: &f64| match least.recip() > stack.dtype.largest() / 2.0 {
                true => Accuracy::ANYTHING,
                false => stack.singular_error() * (values[0] / (least - largest(dropped))) / least,
            };
            Ok([vec![kept.last().map_or(0.0, bound)]])
        })?;
        Ok(bounds.into())
    }
    pinv_arguments(call)?.map_or(Ok(Value::Float(0.0)), |(stack, cutoffs)| in_double!(each(&stack, &cutoffs)))
}
