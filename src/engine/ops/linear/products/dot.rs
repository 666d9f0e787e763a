//! `matmul`, `dot` and the other products that sum over matching axes.

use itertools::Itertools;

use super::allowance::{bound, settled};
use super::{common_dtype, conjugated, matmul, operands, requested_dtype};
use crate::engine::ops::linear::{apply, freedom, shape_index};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Dims, Error, Result, Value, shape_text};

const SUM_OF_PRODUCTS: Accuracy = Accuracy::Bound(bound);
const PAIRED_AXES: Takes = Takes::Like(&["0", "1", "2", "(0, 0)", "(-1, 0)", "([0, 1], [1, 0])", "([], [])"]);
const X1: Param = Param::positional("x1", Takes::Array);
const X2: Param = Param::positional("x2", Takes::Array);
const A_AND_B: &[Param] = &[Param::positional("a", Takes::Array), Param::positional("b", Takes::Array)];

/// The parameters of a generalised ufunc.
const fn gufunc(operand: Takes, axis: Takes, keepdims: Takes) -> [Param; 11] {
    [
        Param::positional("x1", operand),
        Param::positional("x2", operand),
        Param::optional("out", Takes::Out),
        Param::keyword("axes", Takes::Refused),
        Param::keyword("axis", axis),
        Param::keyword("keepdims", keepdims),
        Param::keyword("casting", Takes::Choice(&["no", "safe", "same_kind", "unsafe"])),
        Param::keyword("order", Takes::Refused),
        Param::keyword("dtype", Takes::DType),
        Param::keyword("subok", Takes::Refused),
        Param::keyword("signature", Takes::Refused),
    ]
}

pub const OPS: &[Op] = &[
    Op::new("matmul", &gufunc(Takes::Matrix, Takes::Refused, Takes::Refused), matrix_product).accuracy(SUM_OF_PRODUCTS),
    Op::forwarding(
        "linalg.matmul",
        &[Param::positional("x1", Takes::Matrix), Param::positional("x2", Takes::Matrix)],
        |call| forward(call, "matmul", None),
    ),
    Op::new("vecdot", &gufunc(Takes::Array, Takes::Axis, Takes::Flag), vecdot).accuracy(SUM_OF_PRODUCTS),
    Op::forwarding("linalg.vecdot", &[X1, X2, Param::keyword("axis", Takes::Axis)], |call| {
        forward(call, "vecdot", Some("axis"))
    }),
    Op::new(
        "dot",
        &[Param::required("a", Takes::Array), Param::required("b", Takes::Array), Param::optional("out", Takes::Out)],
        dot,
    )
    .aliases(&[".dot"])
    .accuracy(SUM_OF_PRODUCTS)
    .computes_in(dot_dtype),
    Op::new("vdot", A_AND_B, vdot).accuracy(SUM_OF_PRODUCTS).computes_in(dot_dtype),
    Op::new("inner", A_AND_B, |call| over_one_axis(call, 1)).accuracy(SUM_OF_PRODUCTS).computes_in(dot_dtype),
    Op::new(
        "tensordot",
        &[Param::required("a", Takes::Array), Param::required("b", Takes::Array), Param::optional("axes", PAIRED_AXES)],
        tensordot,
    )
    .accuracy(SUM_OF_PRODUCTS)
    .computes_in(common_dtype)
    .gives_no_scalar(),
    Op::forwarding("linalg.tensordot", &[X1, X2, Param::keyword("axes", PAIRED_AXES)], |call| {
        forward(call, "tensordot", Some("axes"))
    }),
];

/// The call of `name` with the same two operands and, if it was given, the same `keyword`.
pub fn forward(call: &Call, name: &str, keyword: Option<&str>) -> Result<Call> {
    let keyword = keyword.and_then(|keyword| Some((keyword, call.given(keyword)?.clone())));
    Call::named(name, [call.value_at(0).clone(), call.value_at(1).clone()], keyword)
}

/// As [`operands`], with a ufunc's `dtype` and `casting`. ml_dtypes has no bfloat16 loops for these.
fn gufunc_operands(call: &Call) -> Result<(Array, Array, DType)> {
    let (a, b, common) = operands(call)?;
    let natural = if common == DType::BFloat16 { DType::Float32 } else { common };
    let both = [a, b];
    let dtype = requested_dtype(call, &both, natural, Casting::SameKind)?;
    if dtype == DType::BFloat16 {
        return Err(Error::unsupported(format!("{} in bfloat16", call.op.name)));
    }
    let [a, b] = both;
    Ok((a, b, dtype))
}

fn matrix_product(call: &Call) -> Result<Value> {
    let (a, b, dtype) = gufunc_operands(call)?;
    settled(matmul(&a, &b, dtype)?, &[&a, &b], false)
}

fn vecdot(call: &Call) -> Result<Value> {
    let (a, b, dtype) = gufunc_operands(call)?;
    if a.ndim() == 0 || b.ndim() == 0 {
        return Err(Error::value("vecdot: Input operand does not have enough dimensions (has 0, requires 1)"));
    }
    let axis = call.given("axis").map_or(Ok(-1), argument::integer)?;
    let (a_axis, b_axis) = (argument::wrap_axis(axis, a.ndim())?, argument::wrap_axis(axis, b.ndim())?);
    let rows = conjugated(a.moved_axis(a_axis, a.ndim() - 1))?.with_new_axis(a.ndim() - 1);
    let columns = b.moved_axis(b_axis, b.ndim() - 1).with_new_axis(b.ndim());
    let products = matmul(&rows, &columns, dtype)?;
    let mut shape = Dims::from(&products.shape()[..products.ndim() - 2]);
    if call.flag("keepdims", false)? {
        shape.insert(argument::wrap_axis(axis, shape.len() + 1)?, 1);
    }
    settled(products.reshape(&shape)?, &[&a, &b], false)
}

fn dot(call: &Call) -> Result<Value> {
    let result = over_one_axis(call, 2)?;
    if let (Some(out), Some(result)) = (call.out().and_then(Value::as_array), result.as_array())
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
    match call.out().and_then(Value::as_array) {
        Some(out) if out.ndim() == 0 => Err(Error::unsupported("a 0-d 'out' of dot, of which NumPy returns a copy")),
        _ => Ok(result),
    }
}

/// As [`operands`] for `dot`, `inner` and `vdot`, where an empty second list has no dtype of its own.
fn dot_operands(call: &Call) -> Result<(Array, Array, DType)> {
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
    if !freedom::is_finite(&result)? && factors.iter().any(is_lone_zero) {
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

fn paired_axes(axes: &Value) -> Result<[smallvec::SmallVec<[i64; 4]>; 2]> {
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
        axes.extend_from_slice(summed);
        array.permuted(&axes).reshape(&matrix)
    };
    let (rows, columns) = (as_rows(a, a_summed)?, as_rows(b, b_summed)?);
    matmul(&rows, &columns.transposed(), dtype)?.reshape(&shape)
}
