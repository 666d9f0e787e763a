//! How the axes of an array lie in memory, and which way NumPy chooses for a result.

use std::borrow::Borrow;

use super::{Array, Dims, per_axis};

/// NumPy's `order` argument.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Order {
    /// Row-major.
    C,
    /// Column-major.
    F,
    /// Column-major if the input is, else row-major.
    A,
    /// As close to the input's as can be.
    #[default]
    K,
}

impl Order {
    /// Settles `A` for this input.
    pub fn resolved(self, input: &Array) -> Order {
        match self {
            Order::A if !input.is_contiguous() && input.is_column_major() => Order::F,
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
        per_axis(ndim, |axis| if self == Order::F { ndim - 1 - axis } else { axis })
    }

    /// The axes, from the slowest to the fastest, in which NumPy walks operands that broadcast to `shape`.
    pub fn of_walk(operands: &[impl Borrow<Array>], shape: &[usize]) -> Dims {
        let step = |operand: &Array, axis: usize| {
            Some(operand.broadcast_stride(axis, shape.len()).abs()).filter(|&step| step > 0)
        };
        let mut axes = Order::F.plain_axes(shape.len());
        sort_axes(&mut axes, |axis, other| {
            operands
                .iter()
                .map(Borrow::borrow)
                .filter_map(|operand| Some(step(operand, axis)? < step(operand, other)?))
                .min()
        });
        axes.reverse();
        axes
    }

    /// The axes, from the slowest to the fastest, that NumPy gives the concatenation of `parts`.
    pub fn of_concatenation(parts: &[Array], ndim: usize) -> Dims {
        let step = |part: &Array, axis: usize| (part.shape()[axis] != 1).then(|| part.strides()[axis].abs());
        let mut axes = Order::C.plain_axes(ndim);
        sort_axes(&mut axes, |axis, other| {
            parts.iter().filter_map(|part| Some(step(part, axis)? > step(part, other)?)).min()
        });
        axes
    }
}

/// NumPy's insertion sort of axes, which looks past a pair for which `goes_before` has no answer.
fn sort_axes(axes: &mut [usize], goes_before: impl Fn(usize, usize) -> Option<bool>) {
    for next in 1..axes.len() {
        let answers = (0..next).rev().filter_map(|earlier| Some((earlier, goes_before(axes[next], axes[earlier])?)));
        if let Some((place, _)) = answers.take_while(|(_, goes_before)| *goes_before).last() {
            axes[place..=next].rotate_right(1);
        }
    }
}

impl Array {
    /// Whether the elements lie in column-major order with no gaps.
    pub fn is_column_major(&self) -> bool {
        let follows = |size: usize, (length, stride): (usize, isize)| {
            (length == 1 || stride.cast_unsigned() == size).then_some(size.wrapping_mul(length))
        };
        self.size() == 0 || self.axes().try_fold(1, follows).is_some()
    }
}
