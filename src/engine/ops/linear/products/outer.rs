//! Products that sum over nothing: `outer`, `kron` and `cross`.

use itertools::Itertools;

use super::allowance::{magnitudes, settled, shrunk_operands};
use super::{X1, X2, common_dtype, forward, operands};
use crate::engine::ops::linear::{apply, shape_index};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, DType, Dims, Error, Result, Value, broadcast_shapes};

const A: Param = Param::required("a", Takes::Array);
const B: Param = Param::required("b", Takes::Array);
const ONE_PRODUCT: Accuracy = Accuracy::Rounded { complex: 2.0 };

pub const OPS: &[Op] = &[
    Op::new("outer", &[A, B, Param::optional("out", Takes::Out)], outer)
        .accuracy(ONE_PRODUCT)
        .computes_in(common_dtype),
    Op::forwarding(
        "linalg.outer",
        &[Param::positional("x1", Takes::Vector), Param::positional("x2", Takes::Vector)],
        outer_of_vectors,
    ),
    Op::new("kron", &[A, B], kron).accuracy(ONE_PRODUCT).computes_in(common_dtype),
    Op::new(
        "cross",
        &[
            A,
            B,
            Param::optional("axisa", Takes::Axis),
            Param::optional("axisb", Takes::Axis),
            Param::optional("axisc", Takes::Axis),
            Param::optional("axis", Takes::Axis).or_axis(-1),
        ],
        cross,
    )
    .accuracy(Accuracy::Bound(cross_bound))
    .shrinks(shrunk_operands)
    .gives_no_scalar()
    .computes_in(common_dtype),
    Op::forwarding("linalg.cross", &[X1, X2, Param::keyword("axis", Takes::Axis).or_axis(-1)], cross_in_space),
];

fn outer(call: &Call) -> Result<Value> {
    let (a, b, _) = operands(call)?;
    let length = b.size();
    Ok(apply("multiply", [&a.reshape(&[a.size(), 1])?, &b.into_owned().into_shape(&[length])?])?.into())
}

fn outer_of_vectors(call: &Call) -> Result<Call> {
    match operands(call)? {
        (a, b, _) if a.ndim() == 1 && b.ndim() == 1 => forward(call, "outer", None),
        _ => Err(Error::value("Input arrays must be one-dimensional")),
    }
}

fn kron(call: &Call) -> Result<Value> {
    let (a, b, _) = operands(call)?;
    let ndim = a.ndim().max(b.ndim());
    let padded = |array: &Array| -> Dims {
        std::iter::repeat_n(1, ndim - array.ndim()).chain(array.shape().iter().copied()).collect()
    };
    let (a_shape, b_shape) = (padded(&a), padded(&b));
    let blocks = a.reshape(&a_shape.iter().flat_map(|&length| [length, 1]).collect::<Dims>())?;
    let within = b.reshape(&b_shape.iter().flat_map(|&length| [1, length]).collect::<Dims>())?;
    let shape: Dims = a_shape.iter().zip(&b_shape).map(|(blocks, within)| blocks * within).collect();
    Ok(apply("multiply", [&blocks, &within])?.reshape(&shape)?.into())
}

fn cross_in_space(call: &Call) -> Result<Call> {
    let ((a, b, _), axis) = (operands(call)?, call.axis_or_default()?);
    let length = |vectors: &Array| shape_index(axis, vectors.ndim()).map(|axis| vectors.shape()[axis]);
    if [length(&a)?, length(&b)?] != [3, 3] {
        return Err(Error::value("Both input arrays must be (arrays of) 3-dimensional vectors"));
    }
    forward(call, "cross", Some("axis"))
}

fn cross(call: &Call) -> Result<Value> {
    let (a, b, dtype) = operands(call)?;
    settled(crossed(call, &a.cast(dtype)?, &b.cast(dtype)?, "subtract")?, &[&a, &b], false)
}

/// Either product may be fused with the subtraction, or half precision be widened.
fn cross_bound(call: &Call, _: &Value) -> Result<Value> {
    let (a, b, dtype) = operands(call)?;
    let sizes = crossed(call, &magnitudes(&a)?, &magnitudes(&b)?, "add")?;
    let bound = |size: &f64| match 2.0 * (size.abs() * dtype.epsilon() + dtype.ulp(0.0)) {
        error if size.abs() + error <= dtype.largest() => error,
        _ => Accuracy::ANYTHING,
    };
    Ok(Array::from_vec(sizes.shape(), sizes.values::<f64>()?.iter().map(bound).collect()).into())
}

/// The cross product, with the two terms of each component joined by the operation `join`.
fn crossed(call: &Call, a: &Array, b: &Array, join: &str) -> Result<Array> {
    if a.ndim() == 0 || b.ndim() == 0 {
        return Err(Error::value("At least one array has zero dimension"));
    }
    let axis_for =
        |name, ndim| call.get("axis").or(call.given(name)).map_or(Ok(ndim - 1), |axis| argument::axis(axis, ndim));
    let (a_axis, b_axis) = (axis_for("axisa", a.ndim())?, axis_for("axisb", b.ndim())?);
    let components = |vectors: &Array, axis: usize| match vectors.shape()[axis] {
        length @ (2 | 3) => Ok((0..length).map(|index| vectors.index_axis(axis, index)).collect_vec()),
        _ => Err(Error::value("incompatible dimensions for cross product (dimension must be 2 or 3)")),
    };
    let (dtype, a, b) = (a.dtype(), components(a, a_axis)?, components(b, b_axis)?);
    let mut shape = broadcast_shapes(&[a[0].shape(), b[0].shape()])?;
    let term = |i: usize, j: usize| a.get(i).zip(b.get(j)).map(|(a, b)| apply("multiply", [a, b])).transpose();
    let component = |i: usize, j: usize| match (term(i, j)?, term(j, i)?) {
        (Some(first), Some(second)) => apply(join, [&first, &second]),
        (None, Some(second)) => apply("negative", [&second]),
        (first, None) => first.map_or_else(|| Array::zeros(&[], DType::Bool), Ok),
    };
    if a.len() == 2 && b.len() == 2 {
        return component(0, 1);
    }
    let last = shape.len();
    shape.push(3);
    let (result, result_axis) = (Array::zeros(&shape, dtype)?, axis_for("axisc", shape.len())?);
    for index in 0..3 {
        result.index_axis(last, index).assign(&component((index + 1) % 3, (index + 2) % 3)?)?;
    }
    Ok(result.moved_axis(last, result_axis))
}
