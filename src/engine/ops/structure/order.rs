//! Reading NumPy's `order` argument, and making arrays that follow it.

use crate::engine::ops::{Call, Param, Takes, argument};
use crate::value::{Array, Dims, Error, Order, Result};

/// For a function that has an array to take the order from.
pub(super) const ORDER: Param = Param::optional("order", Takes::Choice(&["C", "F", "A", "K"]));
pub(super) const C_OR_F: Param = Param::optional("order", Takes::Choice(&["C", "F"]));

pub(super) fn order_or(call: &Call, default: Order) -> Result<Order> {
    Ok(call.read("order", argument::choice)?.unwrap_or(default))
}

pub(super) fn c_or_f(call: &Call) -> Result<Order> {
    match order_or(call, Order::C)? {
        Order::A | Order::K => Err(Error::value("only 'C' or 'F' order is permitted")),
        order => Ok(order),
    }
}

/// Has `make` build a row-major array, in such a shape that the result's `axes` go from slowest to fastest.
pub(super) fn laid_out(shape: &[usize], axes: &[usize], make: impl FnOnce(&[usize]) -> Result<Array>) -> Result<Array> {
    if axes.is_sorted() {
        return make(shape);
    }
    Ok(make(&axes.iter().map(|&axis| shape[axis]).collect::<Dims>())?.unpermuted(axes))
}
