//! NumPy's `order` argument: how the axes of an array lie in memory.

use crate::engine::ops::{Call, Param, Takes, argument};
use crate::value::{Array, DType, Dims, Error, Result};

/// For a function that has an array to take the order from.
pub(super) const ORDER: Param = Param::optional("order", Takes::Choice(&["C", "F", "A", "K"]));
pub(super) const C_OR_F: Param = Param::optional("order", Takes::Choice(&["C", "F"]));

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Order {
    /// Row-major.
    C,
    /// Column-major.
    F,
    /// Column-major if the input is, else row-major.
    A,
    /// As the input.
    K,
}

impl Order {
    pub fn of(call: &Call, default: Order) -> Result<Order> {
        Ok(call.read("order", argument::choice)?.unwrap_or(default))
    }

    pub fn c_or_f(call: &Call) -> Result<Order> {
        match Self::of(call, Order::C)? {
            Order::A | Order::K => Err(Error::value("only 'C' or 'F' order is permitted")),
            order => Ok(order),
        }
    }

    /// Settles `A` for this input.
    pub fn resolved(self, input: &Array) -> Order {
        match self {
            Order::A if !input.is_contiguous() && is_column_major(input) => Order::F,
            Order::A => Order::C,
            order => order,
        }
    }

    /// The axes of a new array like `input`, from the slowest to the fastest.
    pub fn axes(self, input: &Array) -> Dims {
        match self.resolved(input) {
            Order::K => input.memory_order(),
            order => order.plain_axes(input.ndim()),
        }
    }

    /// As [`Order::axes`] with no input to follow.
    pub fn plain_axes(self, ndim: usize) -> Dims {
        if self == Order::F { (0..ndim).rev().collect() } else { (0..ndim).collect() }
    }

    /// A fresh array of `dtype` in this order.
    pub fn copy(self, input: &Array, dtype: DType) -> Result<Array> {
        input.astype_in_order(dtype, &self.axes(input))
    }
}

pub(super) fn is_column_major(array: &Array) -> bool {
    array.transposed().is_contiguous()
}

/// Has `make` build a row-major array, in such a shape that the result's `axes` go from slowest to fastest.
pub(super) fn laid_out(shape: &[usize], axes: &[usize], make: impl FnOnce(&[usize]) -> Result<Array>) -> Result<Array> {
    if axes.is_sorted() {
        return make(shape);
    }
    Ok(make(&axes.iter().map(|&axis| shape[axis]).collect::<Dims>())?.unpermuted(axes))
}

/// NumPy's insertion sort of axes, which looks past a pair for which `goes_before` has no answer.
pub(super) fn sort_axes(axes: &mut [usize], goes_before: impl Fn(usize, usize) -> Option<bool>) {
    for next in 1..axes.len() {
        let answers = (0..next).rev().filter_map(|earlier| Some((earlier, goes_before(axes[next], axes[earlier])?)));
        if let Some((place, _)) = answers.take_while(|(_, goes_before)| *goes_before).last() {
            axes[place..=next].rotate_right(1);
        }
    }
}
