//! The QR factorisation by Householder reflections.

use super::householder::Reflections;
use super::{BLOCK, Matrix, Scalar, identity, mapped, row_and_later};
use crate::value::Result;

/// Reflections are gathered into narrower blocks here, because each block is first made row by row.
const PANEL: usize = BLOCK / 2;

/// `A = Q R`, where `R` has a real diagonal.
pub struct Qr<T> {
    reflections: Reflections<T>,
    /// The columns of `R`, as rows.
    columns: Matrix<T>,
}

impl<T: Scalar> Qr<T> {
    /// Factors a matrix of any shape.
    pub fn new(matrix: &Matrix<T>) -> Result<Self> {
        let (height, width) = matrix.dim();
        let steps = height.min(width);
        let (mut reflections, mut columns) = (Reflections::new(steps, height, 0), mapped(matrix.t(), |item| item));
        for start in (0..steps).step_by(PANEL) {
            let end = steps.min(start + PANEL);
            let is_blocked = width - end > PANEL;
            for step in start..end {
                let (column, later) = row_and_later(&mut columns, step);
                column[step] = reflections.push(&column[step..]).into();
                column[step + 1..].fill(0.0.into());
                reflections.reflect(step, true, later.take(if is_blocked { end - step - 1 } else { width }));
            }
            if is_blocked {
                reflections.reflect_block(start..end, true, &mut columns, end)?;
            }
        }
        Ok(Self { reflections, columns })
    }

    /// The first `count` columns of `Q`, as rows.
    pub fn q_columns(&self, count: usize) -> Result<Matrix<T>> {
        let mut rows = identity(count, self.columns.ncols())?;
        self.reflections.apply(&mut rows)?;
        Ok(rows)
    }

    /// The first `count` rows of `R`.
    pub fn r(&self, count: usize) -> Matrix<T> {
        Matrix::from_shape_fn((count, self.columns.nrows()), |(row, column)| self.columns[(column, row)])
    }
}
