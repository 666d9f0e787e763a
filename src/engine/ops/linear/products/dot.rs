//! `dot`, `tensordot` and their kin, which sum over matching axes and broadcast nothing.

use itertools::Itertools;

use super::allowance::settled;
use super::{Operands, X1, X2, common_dtype, conjugated, forward, matmul, operands};
use crate::engine::ops::linear::{apply, freedom, shape_index};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, DType, Dims, Error, Result, Value, shape_text};

const PAIRED_AXES: Takes = Takes::Like(&["0", "1", "2", "(0, 0)", "(-1, 0)", "([0, 1], [1, 0])", "([], [])"]);
const A_AND_B: &[Param] = &[Param::positional("a", Takes::Array), Param::positional("b", Takes::Array)];

pub const OPS: &[Op] = &[
    Op::new(
        "dot",
        &[Param::required("a", Takes::Array), Param::required("b", Takes::Array), Param::optional("out", Takes::Out)],
        dot,
    )
    .aliases(&[".dot"])
    .sums_products()
    .computes_in(dot_dtype),
    Op::new("vdot", A_AND_B, vdot).sums_products().computes_in(dot_dtype),
    Op::new("inner", A_AND_B, |call| over_one_axis(call, 1)).sums_products().computes_in(dot_dtype),
    Op::new(
        "tensordot",
        &[Param::required("a", Takes::Array), Param::required("b", Takes::Array), Param::optional("axes", PAIRED_AXES)],
        tensordot,
    )
    .sums_products()
    .computes_in(common_dtype)
    .gives_no_scalar(),
    Op::forwarding("linalg.tensordot", &[X1, X2, Param::keyword("axes", PAIRED_AXES)], |call| {
        forward(call, "tensordot", Some("axes"))
    }),
];

fn dot(call: &Call) -> Result<Value> {
    let out = call.out_array()?;
    let result = over_one_axis(call, 2)?;
    if let (Some(out), Some(result)) = (out, result.as_array())
        && (out.dtype() != result.dtype() || out.shape() != result.shape() || !out.is_contiguous())
    {
        if call.array("a")?.ndim() == 0 || call.array("b")?.ndim() == 0 {
            return Err(Error::unsupported(
                "an unfitting 'out' for dot with a scalar, which NumPy may hand to multiply",
            ));
        }
        return Err(Error::value(
            "output array is not acceptable (must have the right datatype and shape, and be a C-Array)",
        ));
    }
    match out {
        Some(out) if out.ndim() == 0 => Err(Error::unsupported("a 0-d 'out' of dot, of which NumPy returns a copy")),
        _ => Ok(result),
    }
}

/// As [`operands`] for `dot`, `inner` and `vdot`, where an empty second list has no dtype of its own.
#[inline(always)]
fn dot_operands(call: &Call) -> Result<Operands<'_>> {
    let (a, b, common) = operands(call)?;
    let is_untyped = b.size() == 0 && call.value_at(1).as_sequence().is_some();
    let dtype = if is_untyped { a.dtype() } else { common };
    Ok((a, b, dtype))
}

fn dot_dtype(call: &Call) -> Result<DType> {
    Ok(dot_operands(call)?.2)
}

/// Sums over the last axis of the first operand and the axis `from_end` of the second.
fn over_one_axis(call: &Call, from_end: usize) -> Result<Value> {
    let (a, b, dtype) = dot_operands(call)?;
    let result = if a.ndim() == 0 || b.ndim() == 0 {
        apply("multiply", [&a.cast(dtype)?, &b.cast(dtype)?])?
    } else {
        let (a_axis, b_axis) = (a.ndim() - 1, b.ndim().saturating_sub(from_end));
        if a.shape()[a_axis] != b.shape()[b_axis] {
            return Err(Error::value(format!(
                "shapes {} and {} not aligned",
                shape_text(a.shape()),
                shape_text(b.shape())
            )));
        }
        if a.ndim() <= 2 && b.ndim() <= 2 && b_axis == 0 {
            matmul(&a, &b, dtype)?
        } else {
            contract(&a, &[a_axis], &b, &[b_axis], dtype)?
        }
    };
    settled_as_in_blas(result, [&a, &b])
}

/// BLAS skips a lone factor of zero, so that an infinity or NaN beside it may give zero.
fn settled_as_in_blas(result: Array, factors: [&Array; 2]) -> Result<Value> {
    let is_lone_zero = |factor: &&Array| matches!(argument::truth(&(*factor).clone().into()), Ok(false));
    if freedom::is_finite(&result)? {
        return Ok(result.into());
    }
    if factors.iter().any(is_lone_zero) {
        return freedom::leave_non_finite_free(result).map(Value::Array);
    }
    settled(result, &factors, false)
}

fn vdot(call: &Call) -> Result<Value> {
    let (a, b, dtype) = dot_operands(call)?;
    if a.size() != b.size() {
        return Err(Error::value(format!("cannot reshape array of size {} into shape ({},)", b.size(), a.size())));
    }
    settled(matmul(&conjugated(a.flat()?)?, &b.flat()?, dtype)?, &[&a, &b], false)
}

fn tensordot(call: &Call) -> Result<Value> {
    let (a, b, dtype) = operands(call)?;
    let [a_axes, b_axes] = match call.given("axes") {
        None => [[-2, -1].into_iter().collect(), [0, 1].into_iter().collect()],
        Some(axes) => paired_axes(axes)?,
    };
    let mismatch = || Error::value("shape-mismatch for sum");
    let duplicate = || Error::value("duplicate axes are not allowed in tensordot");
    if !a_axes.iter().all_unique() || !b_axes.iter().all_unique() {
        return Err(duplicate());
    }
    if a_axes.len() != b_axes.len() {
        return Err(mismatch());
    }
    let (mut a_summed, mut b_summed) = (Dims::new(), Dims::new());
    for (&a_axis, &b_axis) in a_axes.iter().zip(&b_axes) {
        let (a_axis, b_axis) = (shape_index(a_axis, a.ndim())?, shape_index(b_axis, b.ndim())?);
        if a.shape()[a_axis] != b.shape()[b_axis] {
            return Err(mismatch());
        }
        if a_summed.contains(&a_axis) || b_summed.contains(&b_axis) {
            return Err(duplicate());
        }
        a_summed.push(a_axis);
        b_summed.push(b_axis);
    }
    settled_as_in_blas(contract(&a, &a_summed, &b, &b_summed, dtype)?, [&a, &b])
}

fn paired_axes(axes: &Value) -> Result<[smallvec::SmallVec<i64, 4>; 2]> {
    match axes {
        Value::Array(pair) if pair.ndim() > 0 => paired_axes(&pair.to_list()?),
        Value::List(pair) | Value::Tuple(pair) => match &pair[..] {
            [a_axes, b_axes] => Ok([argument::integers(a_axes)?, argument::integers(b_axes)?]),
            _ => Err(Error::value(format!("axes must be a pair, not {} values", pair.len()))),
        },
        // No array has more than 64 axes, so a larger count fails in the same way.
        _ => argument::integer(axes)
            .map(|count| count.clamp(0, 65))
            .map(|count| [(-count..0).collect(), (0..count).collect()]),
    }
}

/// Sums over pairs of axes of equal length. The result has the other axes of `a`, then those of `b`.
fn contract(a: &Array, a_summed: &[usize], b: &Array, b_summed: &[usize], dtype: DType) -> Result<Array> {
    let mut shape = Dims::new();
    let mut as_rows = |array: &Array, summed: &[usize]| {
        let mut axes: Dims = (0..array.ndim()).filter(|axis| !summed.contains(axis)).collect();
        let size = |axes: &[usize]| axes.iter().map(|&axis| array.shape()[axis]).product::<usize>();
        let matrix = [size(&axes), size(summed)];
        shape.extend(axes.iter().map(|&axis| array.shape()[axis]));
        axes.extend(summed);
        array.permuted(&axes).reshape(&matrix)
    };
    let (rows, columns) = (as_rows(a, a_summed)?, as_rows(b, b_summed)?);
    matmul(&rows, &columns.transposed(), dtype)?.reshape(&shape)
}
