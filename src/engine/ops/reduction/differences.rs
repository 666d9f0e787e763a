//! `diff` and `trapezoid`, which work on neighbouring elements.

use super::apply;
use super::over::{ARRAY, AXIS};
use crate::engine::ops::{self, Accuracy, Call, Op, Param, Takes, argument};
use crate::value::budget::Deadline;
use crate::value::{Array, DType, Dims, Error, Result, Value};

const DIFF: &[Param] = &[
    ARRAY,
    Param::optional("n", Takes::Count),
    AXIS.or_axis(-1),
    Param::optional("prepend", Takes::Scalar),
    Param::optional("append", Takes::Scalar),
];
const TRAPEZOID: &[Param] = &[
    Param::required("y", Takes::Array),
    Param::optional("x", Takes::Operand),
    Param::optional("dx", Takes::Scalar),
    AXIS.or_axis(-1),
];

pub(super) const OPS: &[Op] = &[
    Op::new("diff", DIFF, diff)
        .accuracy(Accuracy::Rounded { complex: 0.0 })
        .gives_no_scalar_if(|call| call.value_at(0).as_array().is_some_and(|array| !array.is_scalar())),
    Op::new("trapezoid", TRAPEZOID, trapezoid).accuracy(Accuracy::Ulps { real: 2.0, complex: 2.0 }),
];

/// The views without the first element along `axis`, and without the last.
pub(super) fn neighbours(array: &Array, axis: usize) -> [Array; 2] {
    let count = array.shape()[axis].saturating_sub(1);
    [1, 0].map(|start| array.slice_axis(axis, start, count, 1))
}

fn difference(array: &Array, axis: usize) -> Result<Array> {
    let [later, earlier] = neighbours(array, axis);
    apply(if array.dtype() == DType::Bool { "not_equal" } else { "subtract" }, [&later, &earlier])
}

fn axis_of(array: &Array, axis: i64) -> Result<usize> {
    if array.ndim() == 0 {
        return Err(Error::value("diff requires input that is at least one dimensional"));
    }
    argument::wrap_axis(axis, array.ndim())
}

fn diff(call: &Call) -> Result<Value> {
    let order = call.given("n").map_or(Ok(1), argument::integer)?;
    match order {
        0 => return Ok(call.value_at(0).clone()),
        ..0 => return Err(Error::value(format!("order must be non-negative but got {order}"))),
        _ => {}
    }
    let mut array = call.first_array()?;
    let axis = axis_of(&array, call.axis_or_default()?)?;
    let mut edge_shape = Dims::from(array.shape());
    edge_shape[axis] = 1;
    let edge = |name| {
        let edge = call.given(name).map(argument::array).transpose()?;
        edge.map(|edge| if edge.ndim() == 0 { edge.broadcast_to(&edge_shape) } else { Ok(edge) }).transpose()
    };
    if let (before, after) = (edge("prepend")?, edge("append")?)
        && (before.is_some() || after.is_some())
    {
        array = super::concatenate([before, Some(array), after].into_iter().flatten().collect(), axis)?;
    }
    array = difference(&array, axis)?;
    for _ in 0..(order as usize - 1).min(array.shape()[axis]) {
        Deadline::current().check()?;
        array = difference(&array, axis)?;
    }
    Ok(array.into())
}

fn trapezoid(call: &Call) -> Result<Value> {
    let (heights, axis) = (call.first_array()?, call.axis_or_default()?);
    let own_axis =
        || argument::wrap_axis(axis, heights.ndim()).map_err(|_| Error::index("list assignment index out of range"));
    let widths = match call.read("x", argument::array)? {
        None => call.given("dx").cloned().unwrap_or(Value::Float(1.0)),
        Some(points) if points.ndim() == 1 => {
            let widths = difference(&points, 0)?;
            let mut shape: Dims = heights.shape().iter().map(|_| 1).collect();
            shape[own_axis()?] = widths.size();
            widths.reshape(&shape)?.into()
        }
        Some(points) => difference(&points, axis_of(&points, axis)?)?.into(),
    };
    let [later, earlier] = neighbours(&heights, own_axis()?);
    let doubled = ops::call("multiply", [widths, apply("add", [&later, &earlier])?.into()])?;
    ops::call("sum", [ops::call("divide", [doubled, Value::Float(2.0)])?, Value::Int(axis.into())])
}
