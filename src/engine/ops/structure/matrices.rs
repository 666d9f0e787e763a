//! Diagonals, triangles and other matrices with a pattern.

use super::fill::ones;
use super::order::{C_OR_F, c_or_f, laid_out};
use super::{A, DEVICE, DTYPE, LIKE, check_device, compute_with, dtype_or, integer_or};
use crate::engine::ops::{Accuracy, Call, Op, Param, Passing, Takes, argument};
use crate::value::{Array, DType, Dims, Error, Order, Result, Strides, Value};

const ROWS: Param = Param::required("N", Takes::Count);
const COLUMNS: Param = Param::optional("M", Takes::Count);
const K: Param = Param::optional("k", Takes::Integer);
const OFFSET: Param = Param::optional("offset", Takes::Integer);
const TRIANGLE: &[Param] = &[Param::required("m", Takes::Matrix), K];
const DIAG: &[Param] = &[Param::required("v", Takes::Array), K];
const DIAGONAL: &[Param] = &[A, OFFSET, Param::optional("axis1", Takes::Axis), Param::optional("axis2", Takes::Axis)];
const VANDER: &[Param] = &[
    Param::required("x", Takes::Vector),
    Param::optional("N", Takes::Count),
    Param::optional("increasing", Takes::Flag),
];

pub(super) const OPS: &[Op] = &[
    Op::new("eye", &[ROWS, COLUMNS, K, DTYPE, C_OR_F, DEVICE, LIKE], eye).moves_data(),
    Op::forwarding("identity", &[Param::required("n", Takes::Count), DTYPE, LIKE], |call| {
        Call::named("eye", [call.value("n").clone()], call.get("dtype").map(|dtype| ("dtype", dtype.clone())))
    }),
    Op::new("tri", &[ROWS, COLUMNS, K, DTYPE, LIKE], tri).moves_data(),
    Op::new("tril", TRIANGLE, |call| triangle(call, Side::Lower)).moves_data(),
    Op::new("triu", TRIANGLE, |call| triangle(call, Side::Upper)).moves_data(),
    Op::new("diag", DIAG, diag).moves_data(),
    Op::new("diagflat", DIAG, |call| on_diagonal(&call.first_array()?.flat()?, integer_or(call, "k", 0)?)).moves_data(),
    Op::new("diagonal", DIAGONAL, diagonal).aliases(&[".diagonal"]).moves_data(),
    Op::forwarding(
        "linalg.diagonal",
        &[Param::positional("x", Takes::Matrix), OFFSET.passed(Passing::Keyword)],
        |call| {
            let offset = call.given("offset").cloned().unwrap_or(Value::Int(0));
            Call::named("diagonal", [call.value("x").clone(), offset, Value::Int(-2), Value::Int(-1)], [])
        },
    )
    .moves_data(),
    // The ULPs are for libraries that use `power`; the products also carry the allowance of `cumprod`.
    Op::new("vander", VANDER, vander).accuracy(Accuracy::Ulps { real: 2.0, complex: 16.0 }),
];

/// The view whose last axis is the diagonal `offset` places above the main one.
fn diagonal_view(array: &Array, offset: i64, [rows, columns]: [usize; 2]) -> Array {
    let (shifted, other) = if offset < 0 { (rows, columns) } else { (columns, rows) };
    let skipped = offset.unsigned_abs() as usize;
    let length = array.shape()[shifted].saturating_sub(skipped).min(array.shape()[other]);
    let kept = (0..array.ndim()).filter(|axis| ![rows, columns].contains(axis));
    let (mut shape, mut strides): (Dims, Strides) =
        kept.map(|axis| (array.shape()[axis], array.strides()[axis])).unzip();
    shape.push(length);
    strides.push(array.strides()[rows] + array.strides()[columns]);
    let start = if length == 0 { 0 } else { skipped as isize * array.strides()[shifted] };
    array.view(array.offset().wrapping_add_signed(start), shape, strides)
}

fn diagonal(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    if array.ndim() < 2 {
        return Err(Error::value("diag requires an array of at least two dimensions"));
    }
    let axis = |name, default| argument::wrap_axis(integer_or(call, name, default)?, array.ndim());
    let axes = [axis("axis1", 0)?, axis("axis2", 1)?];
    if axes[0] == axes[1] {
        return Err(Error::value("axis1 and axis2 cannot be the same"));
    }
    Ok(diagonal_view(&array, integer_or(call, "offset", 0)?, axes).read_only().into())
}

fn diag(call: &Call) -> Result<Value> {
    let (array, offset) = (call.first_array()?, integer_or(call, "k", 0)?);
    match array.ndim() {
        1 => on_diagonal(&array, offset),
        2 => Ok(diagonal_view(&array, offset, [0, 1]).read_only().into()),
        _ => Err(Error::value("Input must be 1- or 2-d.")),
    }
}

fn on_diagonal(vector: &Array, offset: i64) -> Result<Value> {
    let matrix = Array::zeros(&[vector.size() + offset.unsigned_abs() as usize; 2], vector.dtype())?;
    diagonal_view(&matrix, offset, [0, 1]).assign(vector)?;
    Ok(matrix.into())
}

fn eye(call: &Call) -> Result<Value> {
    check_device(call)?;
    let (rows, dtype) = (call.need("N", argument::length)?, dtype_or(call, DType::Float64)?);
    let shape = [rows, call.read("M", argument::length)?.unwrap_or(rows)];
    let matrix = laid_out(&shape, &c_or_f(call)?.plain_axes(2), |shape| Array::zeros(shape, dtype))?;
    diagonal_view(&matrix, integer_or(call, "k", 0)?, [0, 1]).assign(&Array::scalar(1_u8))?;
    Ok(matrix.into())
}

#[derive(Clone, Copy)]
enum Side {
    Lower,
    Upper,
}

fn tri(call: &Call) -> Result<Value> {
    let rows = call.need("N", argument::integer)?;
    let shape = [rows, call.read("M", argument::integer)?.unwrap_or(rows)].map(|length| length.max(0) as usize);
    Ok(keep_only(call, ones(&shape, dtype_or(call, DType::Float64)?)?, Side::Lower)?.into())
}

fn triangle(call: &Call, side: Side) -> Result<Value> {
    let array = call.first_array()?;
    let matrices = match *array.shape() {
        [] => return Err(Error::type_(format!("{}() needs an array with at least one dimension", call.spelling))),
        [length] => array.broadcast_to(&[length, length])?,
        _ => array,
    };
    let kept = keep_only(call, matrices.copy()?, side)?;
    if matrices.ndim() == 2 || matrices.is_contiguous() {
        return Ok(kept.into());
    }
    // NumPy walks the stack together with one row-major mask, and lays out the result that way.
    let (shape, stacked) = (kept.shape(), kept.ndim() - 2);
    let mask = kept.view(0, shape[stacked..].into(), kept.strides()[stacked..].into());
    Ok(kept.astype_in_order(kept.dtype(), &Order::of_walk(&[mask, matrices], shape))?.into())
}

/// Zeroes all but one side of diagonal `k`, in a fresh row-major stack of matrices.
fn keep_only(call: &Call, matrices: Array, side: Side) -> Result<Array> {
    let offset = integer_or(call, "k", 0)?;
    if let (&[.., rows, columns], 1..) = (matrices.shape(), matrices.size()) {
        let width = matrices.dtype().itemsize();
        for (line, row) in matrices.memory_bytes_mut()?.chunks_exact_mut(columns * width).zip((0..rows as i64).cycle())
        {
            let byte_of = |column: i64| offset.saturating_add(column).clamp(0, columns as i64) as usize * width;
            match side {
                Side::Lower => line[byte_of(row + 1)..].fill(0),
                Side::Upper => line[..byte_of(row)].fill(0),
            }
        }
    }
    Ok(matrices)
}

fn vander(call: &Call) -> Result<Value> {
    let bases = call.first_array()?;
    let &[rows] = bases.shape() else { return Err(Error::value("x must be a one-dimensional array or sequence.")) };
    let columns = call.read("N", argument::length)?.unwrap_or(rows);
    let matrix = ones(&[rows, columns], bases.dtype().promote(DType::Int64))?;
    if columns > 1 {
        let factors = bases.cast(matrix.dtype())?.with_new_axis(1).broadcast_to(&[rows, columns - 1])?;
        let increasing = if call.flag("increasing", false)? { matrix.clone() } else { matrix.flipped(1) };
        let powers = compute_with("cumprod", [factors.into()], [("axis", Value::Int(1))])?;
        increasing.slice_axis(1, 1, columns - 1, 1).assign(&powers)?;
    }
    Ok(matrix.into())
}
