//! Solving triangular systems.

use ndarray::{ArrayView2, ArrayViewMut2, Axis, s};

use super::{Matrix, Scalar, identity, subtract_product};
use crate::engine::ops::linear::kernels::add_scaled;
use crate::value::Result;

/// Up to this many unknowns are found by plain substitution.
const SMALL_SYSTEM: usize = 16;

/// What a triangular matrix has on its diagonal.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagonal {
    /// The stored elements.
    Stored,
    /// Ones, whatever is stored.
    Unit,
}

/// Replaces `rhs` by `L⁻¹ rhs`, where `L` is the lower triangle of `matrix`.
pub fn solve_lower<T: Scalar>(matrix: ArrayView2<T>, diagonal: Diagonal, mut rhs: ArrayViewMut2<T>) -> Result<()> {
    let size = matrix.nrows();
    if rhs.is_empty() {
        return Ok(());
    }
    if size > SMALL_SYSTEM {
        let half = size / 2;
        let (mut first, mut second) = rhs.split_at(Axis(0), half);
        solve_lower(matrix.slice(s![..half, ..half]), diagonal, first.view_mut())?;
        subtract_product(second.view_mut(), matrix.slice(s![half.., ..half]), first.view())?;
        return solve_lower(matrix.slice(s![half.., half..]), diagonal, second);
    }
    let mut solved: smallvec::SmallVec<&[T], SMALL_SYSTEM> = smallvec::SmallVec::new();
    for (index, row) in rhs.outer_iter_mut().enumerate() {
        let row = row.into_slice().expect("rows are contiguous");
        for (column, known) in solved.iter().enumerate() {
            add_scaled(row, -matrix[(index, column)], known);
        }
        if diagonal == Diagonal::Stored {
            let pivot = matrix[(index, index)];
            row.iter_mut().for_each(|item| *item = item.over(pivot));
        }
        solved.push(row);
    }
    Ok(())
}

/// Replaces `rhs` by `U⁻¹ rhs`, where `U` is the upper triangle of `matrix`.
pub fn solve_upper<T: Scalar>(mut matrix: ArrayView2<T>, mut rhs: ArrayViewMut2<T>) -> Result<()> {
    matrix.invert_axis(Axis(0));
    matrix.invert_axis(Axis(1));
    rhs.invert_axis(Axis(0));
    solve_lower(matrix, Diagonal::Stored, rhs)
}

/// The inverse of the upper triangle of `matrix`.
pub fn invert_upper<T: Scalar>(matrix: ArrayView2<T>) -> Result<Matrix<T>> {
    let mut inverse = identity(matrix.nrows(), matrix.nrows())?;
    solve_upper(matrix, inverse.view_mut())?;
    Ok(inverse)
}

/// Sets everything below the diagonal to zero.
pub fn keep_upper<T: Scalar>(matrix: &mut Matrix<T>) {
    for (index, mut row) in matrix.outer_iter_mut().enumerate() {
        let end = index.min(row.len());
        row.slice_axis_mut(Axis(0), (..end).into()).fill(0.0.into());
    }
}
