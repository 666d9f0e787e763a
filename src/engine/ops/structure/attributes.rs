//! What an array says about itself, and its elements as Python values.

use super::order::laid_out;
use super::subscript::wrap_position;
use super::{A, SELF, forward, method_result, tuple_of};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Error, Order, Result, Value};

const VAL: &[Param] = &[Param::required("val", Takes::Array)];

pub(super) const OPS: &[Op] = &[
    Op::new("shape", &[A], |call| Ok(tuple_of(call.operand(0)?.shape().iter().copied()))).moves_data(),
    Op::new("ndim", &[A], |call| Ok(call.operand(0)?.ndim().into())).moves_data(),
    Op::new("size", &[A, Param::optional("axis", Takes::Axes)], size).moves_data(),
    Op::new("real", VAL, real).moves_data(),
    Op::new("imag", VAL, imag).moves_data(),
    attribute_for(".shape", |call| forward(call, "shape")).alone_is("shape"),
    attribute_for(".ndim", |call| forward(call, "ndim")).alone_is("ndim"),
    attribute_for(".size", |call| forward(call, "size")).alone_is("size"),
    attribute_for(".real", |call| forward(call, "real")).alone_is("real"),
    attribute_for(".imag", |call| forward(call, "imag")).alone_is("imag"),
    attribute(".dtype", |call| Ok(Value::DType(call.operand(0)?.dtype()))),
    attribute(".itemsize", |call| Ok(call.operand(0)?.dtype().itemsize().into())),
    attribute(".nbytes", |call| call.first_array().map(|array| (array.size() * array.dtype().itemsize()).into())),
    Op::new(".item", &[SELF, Param::rest("args", Takes::Integer)], item).moves_data(),
    Op::new(".tolist", &[SELF], |call| call.first_array()?.to_list()).moves_data(),
];

const fn attribute(name: &'static str, kernel: fn(&Call) -> Result<Value>) -> Op {
    Op::new(name, &[SELF], kernel).attribute().moves_data()
}

/// An attribute that is another spelling of a function.
pub(super) const fn attribute_for(name: &'static str, rewrite: fn(&Call) -> Result<Call>) -> Op {
    Op::forwarding(name, &[SELF], rewrite).attribute().moves_data()
}

fn size(call: &Call) -> Result<Value> {
    let array = call.operand(0)?;
    let axes = call.read("axis", |axes| argument::axes(axes, array.ndim()))?;
    Ok(axes.map_or(array.size(), |axes| axes.iter().map(|&axis| array.shape()[axis]).product()).into())
}

fn real(call: &Call) -> Result<Value> {
    Ok(match call.value_at(0) {
        Value::Bool(x) => Value::Int((*x).into()),
        number @ (Value::Int(_) | Value::Float(_)) => number.clone(),
        Value::Complex(x) => Value::Float(x.re),
        _ => {
            let array = call.first_array()?;
            method_result(call, array.complex_parts().map_or(array, |[real, _]| real))
        }
    })
}

fn imag(call: &Call) -> Result<Value> {
    Ok(match call.value_at(0) {
        Value::Bool(_) | Value::Int(_) => Value::Int(0),
        Value::Float(_) => Value::Float(0.0),
        Value::Complex(x) => Value::Float(x.im),
        _ => {
            let array = call.first_array()?;
            let part = match array.complex_parts() {
                Some([_, imaginary]) => imaginary,
                None => laid_out(array.shape(), &Order::A.axes(&array), |shape| Array::zeros(shape, array.dtype()))?
                    .read_only(),
            };
            method_result(call, part)
        }
    })
}

fn item(call: &Call) -> Result<Value> {
    let array = call.operand(0)?;
    let indices = match call.value("args").as_sequence().unwrap_or_default() {
        [Value::Tuple(indices)] => indices,
        indices => indices,
    };
    let position = match indices {
        [] if array.size() == 1 => 0,
        [] => return Err(Error::value("can only convert an array of size 1 to a Python scalar")),
        [flat] => wrap_position(argument::integer(flat)?, array.size(), 0)?,
        _ if indices.len() != array.ndim() => return Err(Error::value("incorrect number of indices for array")),
        _ => indices.iter().zip(array.shape()).enumerate().try_fold(0, |position, (axis, (index, &length))| {
            Ok::<_, Error>(position * length + wrap_position(argument::integer(index)?, length, axis)?)
        })?,
    };
    Ok(array.item_at(position))
}
