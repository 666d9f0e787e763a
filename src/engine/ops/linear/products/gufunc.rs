//! `matmul` and `vecdot`: generalised ufuncs, which work on core axes and broadcast the others.

use itertools::Itertools;
use smallvec::SmallVec;

use super::allowance::settled;
use super::{X1, X2, conjugated, forward, in_requested_order, matmul, operands, requested_dtype};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Dims, Error, ErrorClass, Result, Value, shape_text};

const A: Param = Param::positional("x1", Takes::Matrix);
const B: Param = Param::positional("x2", Takes::Matrix);
const OUT: Param = Param::optional("out", Takes::Out);
const AXIS: Param = Param::keyword("axis", Takes::Axis).or_axis(-1);
const CASTING: Param = Param::keyword("casting", Takes::Choice(&["no", "safe", "same_kind", "unsafe"]));
const DTYPE: Param = Param::keyword("dtype", Takes::DType);
const SUBOK: Param = Param::keyword("subok", Takes::Flag);
const SIGNATURE: Param = Param::keyword("signature", Takes::Refused);
const MATRIX_AXES: Takes = Takes::Like(&["[(-1, -2), (-1, -2), (-1, -2)]", "[(0, 1), (0, 1), (-1, 0)]"]);
const VECTOR_AXES: Takes = Takes::Like(&["[0, 0]", "[(-1,), (0,)]", "[0, -1, ()]"]);
const MATMUL: &[Param] =
    &[A, B, OUT, Param::keyword("axes", MATRIX_AXES), CASTING, super::ORDER, DTYPE, SUBOK, SIGNATURE];
const VECDOT: &[Param] = &[
    X1,
    X2,
    OUT,
    Param::keyword("axes", VECTOR_AXES),
    AXIS,
    Param::keyword("keepdims", Takes::Flag),
    CASTING,
    super::ORDER,
    DTYPE,
    SUBOK,
    SIGNATURE,
];

pub const OPS: &[Op] = &[
    Op::new("matmul", MATMUL, |call| product(call, matmul)).sums_products().delivered_by(deliver),
    Op::forwarding("linalg.matmul", &[A, B], |call| forward(call, "matmul", None)),
    Op::new("vecdot", VECDOT, |call| product(call, vecdot)).sums_products().delivered_by(deliver),
    Op::forwarding("linalg.vecdot", &[X1, X2, AXIS], |call| forward(call, "vecdot", Some("axis"))),
];

/// The core axes of both operands and of the result.
struct Cores {
    counts: [usize; 3],
    /// Where they lie, if not at the end.
    places: [Option<SmallVec<i64, 4>>; 3],
}

impl Cores {
    fn of(call: &Call, a: &Array, b: &Array) -> Result<Cores> {
        let is_matmul = call.op.name == "matmul";
        if a.ndim() == 0 || b.ndim() == 0 {
            let name = call.op.name;
            return Err(Error::value(format!(
                "{name}: Input operand does not have enough dimensions (has 0, requires 1)"
            )));
        }
        let counts = match is_matmul {
            true => [a.ndim().min(2), b.ndim().min(2), usize::from(a.ndim() > 1) + usize::from(b.ndim() > 1)],
            false => [1, 1, usize::from(call.flag("keepdims", false)?)],
        };
        let places = match (call.given("axes"), call.given("axis")) {
            (None, None) => [None, None, None],
            (Some(_), Some(_)) => return Err(Error::type_("cannot specify both 'axis' and 'axes'")),
            (None, Some(axis)) => {
                let axis = argument::integer(axis)?;
                counts.map(|count| Some(std::iter::repeat_n(axis, count).collect()))
            }
            (Some(Value::List(items)), None) if items.len() == 3 || (items.len() == 2 && !is_matmul) => {
                let place = |at: usize| items.get(at).map(|item| listed_axes(item, counts[at])).transpose();
                [place(0)?, place(1)?, place(2)?]
            }
            (Some(Value::List(_)), None) => return Err(Error::value("axes should have an entry for each operand")),
            (Some(_), None) => return Err(Error::type_("axes should be a list.")),
        };
        Ok(Cores { counts, places })
    }

    /// The permutation that moves the core axes of the operand `at` to the end, unless they are there.
    fn permutation(&self, at: usize, ndim: usize) -> Result<Option<Dims>> {
        let Some(places) = &self.places[at] else { return Ok(None) };
        let core: Dims = places.iter().map(|&axis| argument::wrap_axis(axis, ndim)).try_collect()?;
        if !core.iter().all_unique() {
            return Err(Error::value(format!("axes item {at} has a repeated value")));
        }
        Ok(Some((0..ndim).filter(|axis| !core.contains(axis)).chain(core.iter().copied()).collect()))
    }

    fn moved_last(&self, at: usize, array: &Array) -> Result<Array> {
        Ok(self.permutation(at, array.ndim())?.map_or_else(|| array.clone(), |axes| array.permuted(&axes)))
    }
}

/// One item of the argument `axes`, for an operand with `count` core axes.
fn listed_axes(item: &Value, count: usize) -> Result<SmallVec<i64, 4>> {
    let axes = match item {
        Value::Tuple(_) => argument::integers(item)?,
        _ => [argument::integer(item)?].into(),
    };
    if axes.len() != count {
        let message = format!("an operand has {count} core dimensions, but axes specifies {}", axes.len());
        return Err(Error::raised(ErrorClass::AxisError, message));
    }
    Ok(axes)
}

/// Runs `multiply` on the operands with their core axes last. ml_dtypes has no bfloat16 loops for these.
fn product(call: &Call, multiply: fn(&Array, &Array, DType) -> Result<Array>) -> Result<Value> {
    let (a, b, common) = operands(call)?;
    let (both, natural) = ([&*a, &*b], if common == DType::BFloat16 { DType::Float32 } else { common });
    let dtype = requested_dtype(call, &both, natural, Casting::SameKind)?;
    if dtype == DType::BFloat16 {
        return Err(Error::unsupported(format!("{} in bfloat16", call.op.name)));
    }
    let [a, b] = both;
    if call.arguments().count() == 2 && a.ndim().min(b.ndim()) > 0 {
        return settled(multiply(a, b, dtype)?, &both, false);
    }
    // A Python integer has too few axes, but NumPy converts it first.
    for operand in [call.value_at(0), call.value_at(1)].into_iter().filter(|operand| matches!(operand, Value::Int(_))) {
        Array::from_value(operand, Some(if a.ndim() > 0 { a.dtype() } else { b.dtype() }.promote_weak(DType::Int64)))?;
    }
    let cores = Cores::of(call, a, b)?;
    let mut result = multiply(&cores.moved_last(0, a)?, &cores.moved_last(1, b)?, dtype)?;
    if call.flag("keepdims", false)? {
        result = result.with_new_axis(result.ndim());
    }
    result = in_requested_order(call, result, &both)?;
    if let Some(axes) = cores.permutation(2, result.ndim())? {
        result = result.unpermuted(&axes);
    }
    settled(result, &[a, b], false)
}

fn vecdot(a: &Array, b: &Array, dtype: DType) -> Result<Array> {
    let products = matmul(&conjugated(a.with_new_axis(a.ndim() - 1))?, &b.with_new_axis(b.ndim()), dtype)?;
    products.reshape(&products.shape()[..products.ndim() - 2])
}

/// The result is repeated along the other axes of `out`, but its core axes must fit.
fn deliver(call: &Call, result: Value) -> Result<Value> {
    let Value::Array(result) = result else { return Ok(result) };
    let out = match call.sole_out() {
        None => return Ok(result.into_scalar().into()),
        Some(Value::Ellipsis) => return Ok(result.into_array().into()),
        Some(Value::Tuple(_)) => {
            return Err(Error::value("The 'out' tuple must have exactly one entry per ufunc output"));
        }
        Some(out) => out,
    };
    let out = out.as_array().filter(|out| !out.is_scalar());
    let out = out.ok_or_else(|| Error::type_("return arrays must be of ArrayType"))?;
    let (a, b, _) = operands(call)?;
    let cores = Cores::of(call, &a, &b)?;
    if call.spelling == "@=" && b.ndim() < 2 {
        return Err(Error::value("inplace matrix multiplication requires a second operand of two dimensions or more"));
    }
    if out.ndim() < cores.counts[2] {
        return Err(Error::unsupported("an 'out' without the core axes, for which NumPy reads matrices as vectors"));
    }
    if call.op.name == "vecdot" && (out.shares_memory(&a) || out.shares_memory(&b)) {
        return Err(Error::unsupported("an 'out' of vecdot that overlaps an operand, which NumPy reads as it writes"));
    }
    let (result, target) = (cores.moved_last(2, &result)?, cores.moved_last(2, out)?);
    let core = |array: &Array| Dims::from(&array.shape()[array.ndim() - cores.counts[2]..]);
    if core(&result) != core(&target) {
        let (given, needed) = (shape_text(&core(&target)), shape_text(&core(&result)));
        return Err(Error::value(format!("output operand has the core dimensions {given}, and needs {needed}")));
    }
    target.assign(&result).map(|()| out.clone().into())
}
