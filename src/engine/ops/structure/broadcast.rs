//! Repeating arrays to a common shape.

use itertools::Itertools;

use super::{SUBOK, tuple_of};
use crate::engine::ops::{Call, Op, Param, Passing, Takes, argument};
use crate::value::{Array, Dims, Result, Value, broadcast_shapes, per_axis};

const BROADCAST_TO: &[Param] = &[Param::required("array", Takes::Array), Param::required("shape", Takes::Shape), SUBOK];
const MESHGRID: &[Param] = &[
    Param::rest("xi", Takes::Vector),
    Param::keyword("copy", Takes::Flag),
    Param::keyword("sparse", Takes::Flag),
    Param::keyword("indexing", Takes::Choice(&["xy", "ij"])),
];

pub(super) const OPS: &[Op] = &[
    Op::new("broadcast_to", BROADCAST_TO, |call| {
        Ok(call.first_array()?.broadcast_to(&call.need("shape", argument::shape)?)?.read_only().into())
    })
    .moves_data(),
    Op::new("broadcast_arrays", &[Param::rest("args", Takes::Operand), SUBOK.passed(Passing::Keyword)], |call| {
        Ok(tuple_of(broadcast_together(argument::arrays(call.value_at(0))?)?))
    })
    .moves_data(),
    Op::new("broadcast_shapes", &[Param::rest("args", Takes::Shape)], |call| {
        let shapes: Vec<Dims> = call.value_at(0).children().map(argument::shape).try_collect()?;
        Ok(tuple_of(broadcast_shapes(&shapes.iter().map(Dims::as_slice).collect_vec())?))
    }),
    Op::new("meshgrid", MESHGRID, meshgrid).moves_data(),
];

fn broadcast_together(arrays: Vec<Array>) -> Result<Vec<Array>> {
    let shape = broadcast_shapes(&arrays.iter().map(Array::shape).collect_vec())?;
    arrays.into_iter().map(|array| array.into_array().broadcast_to(&shape)).collect()
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Indexing {
    /// The first vector runs along the columns and the second along the rows.
    Xy,
    Ij,
}

fn meshgrid(call: &Call) -> Result<Value> {
    let indexing = call.read("indexing", argument::choice)?.unwrap_or(Indexing::Xy);
    let mut grids = argument::arrays(call.value_at(0))?;
    let ndim = grids.len();
    for (position, grid) in grids.iter_mut().enumerate() {
        let mut shape = per_axis(ndim, |_| 1);
        let is_swapped = indexing == Indexing::Xy && ndim > 1 && position < 2;
        shape[if is_swapped { 1 - position } else { position }] = grid.size();
        *grid = grid.reshape(&shape)?;
    }
    let is_sparse = call.flag("sparse", false)?;
    let grids = if is_sparse { grids } else { broadcast_together(grids)? };
    Ok(match call.flag("copy", true)? {
        true => tuple_of(grids.iter().map(Array::copy).collect::<Result<Vec<_>>>()?),
        false if is_sparse => Value::List(grids.into_iter().map(Value::from).collect()),
        false => tuple_of(grids),
    })
}
