//! The QR factorisation by Householder reflections.

use std::ops::Range;

use ndarray::s;

use super::householder::{Reflections, block_for};
use super::{BLOCK, Matrix, Scalar, identity, mapped, row_and_later};
use crate::value::Result;

/// This many reflections are made one by one before they are gathered.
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
        let mut qr = Self { reflections: Reflections::new(steps, height, 0), columns: mapped(matrix.t(), |item| item) };
        qr.factor(0..steps, width, block_for(steps))?;
        Ok(qr)
    }

    /// Takes these steps, `block` at a time, and reflects the columns before `width`.
    fn factor(&mut self, steps: Range<usize>, width: usize, block: usize) -> Result<()> {
        for start in steps.clone().step_by(block) {
            let end = steps.end.min(start + block);
            let is_blocked = width - end >= PANEL;
            let reach = if is_blocked { end } else { width };
            if block > PANEL {
                self.factor(start..end, reach, PANEL)?;
            } else {
                (start..end).for_each(|step| self.step(step, reach));
            }
            if is_blocked {
                self.reflections.reflect_block(start..end, true, &mut self.columns, end..width)?;
            }
        }
        Ok(())
    }

    fn step(&mut self, step: usize, width: usize) {
        let (column, later) = row_and_later(&mut self.columns, step);
        column[step] = self.reflections.push(&column[step..]).into();
        column[step + 1..].fill(0.0.into());
        self.reflections.reflect(step, true, later.take(width - step - 1));
    }

    /// The first `count` columns of `Q`, as rows.
    pub fn q_columns(&self, count: usize) -> Result<Matrix<T>> {
        let mut rows = identity(count, self.columns.ncols())?;
        self.reflections.apply(&mut rows)?;
        Ok(rows)
    }

    /// The first `count` rows of `R`.
    pub fn r(&self, count: usize) -> Matrix<T> {
        mapped(self.columns.slice(s![.., ..count]).t(), |item| item)
    }
}
