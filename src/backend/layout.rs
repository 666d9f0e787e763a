//! The ways in which the same values can lie in memory.

use serde::{Deserialize, Serialize};

use crate::value::{Array, Dims, Result};

/// A memory layout for a program's arguments. A 0-d or empty array is always contiguous.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Layout {
    /// Row-major with no gaps.
    #[default]
    Contiguous,
    /// Column-major: the transpose of a contiguous array.
    Transposed,
    /// `base[..., ::2]`, where the elements between are 1.
    Strided,
    /// `base[1:]`, where the elements before are 1.
    Offset,
    /// `base[..., :-1]`, so that each row ends in a gap that holds 1.
    Cropped,
    /// A contiguous array seen with its last axis first, which is neither row- nor column-major.
    Permuted,
    /// A contiguous array seen with every axis in reverse.
    Reversed,
    /// Each axis along which nothing changes has stride 0, and the array is read-only.
    Broadcast,
}

impl Layout {
    /// Whether `array` in this layout differs from a contiguous one.
    pub fn affects(self, array: &Array) -> bool {
        let long_axes = array.shape().iter().filter(|&&length| length > 1).count();
        array.size() > 0
            && match self {
                Self::Contiguous => false,
                Self::Transposed | Self::Cropped => long_axes > 1,
                Self::Permuted => long_axes > 2,
                Self::Strided | Self::Reversed => long_axes > 0,
                Self::Offset => array.ndim() > 0,
                Self::Broadcast => (0..array.ndim()).any(|axis| Self::is_constant_along(array, axis)),
            }
    }

    /// Whether [`Layout::Broadcast`] gives `axis` of `array` stride 0.
    pub fn is_constant_along(array: &Array, axis: usize) -> bool {
        let length = array.shape()[axis];
        length > 1 && array.slice_axis(axis, 0, length - 1, 1).has_same_bits(&array.slice_axis(axis, 1, length - 1, 1))
    }

    /// A fresh array with the values of `array` in this layout.
    ///
    /// # Errors
    /// A limit error if it is too large.
    pub fn arrange(self, array: &Array) -> Result<Array> {
        if array.is_scalar() {
            return Ok(array.clone());
        }
        if !self.affects(array) {
            return array.copy();
        }
        let flipped = |array: Array| (0..array.ndim()).fold(array, |array, axis| array.flipped(axis));
        let last = array.ndim() - 1;
        match self {
            Self::Contiguous => array.copy(),
            Self::Transposed => Ok(array.transposed().copy()?.transposed()),
            Self::Strided => among_ones(array, last, 2 * array.shape()[last], 0, 2),
            Self::Offset => among_ones(array, 0, array.shape()[0] + 1, 1, 1),
            Self::Cropped => among_ones(array, last, array.shape()[last] + 1, 0, 1),
            Self::Permuted => Ok(array.moved_axis(0, last).copy()?.moved_axis(last, 0)),
            Self::Reversed => Ok(flipped(flipped(array.clone()).copy()?)),
            Self::Broadcast => {
                let constant = (0..array.ndim()).filter(|&axis| Self::is_constant_along(array, axis));
                let core = constant.fold(array.clone(), |core, axis| core.slice_axis(axis, 0, 1, 1));
                Ok(core.copy()?.broadcast_to(array.shape())?.read_only())
            }
        }
    }
}

/// `array` as a slice of ones whose `axis` has `length`.
fn among_ones(array: &Array, axis: usize, length: usize, start: usize, step: isize) -> Result<Array> {
    let mut shape = Dims::from(array.shape());
    shape[axis] = length;
    let base = Array::zeros(&shape, array.dtype())?;
    if array.dtype() != crate::value::DType::S1 {
        base.assign(&Array::scalar(1_u8))?;
    }
    let view = base.slice_axis(axis, start, array.shape()[axis], step);
    view.assign(array)?;
    Ok(view)
}
