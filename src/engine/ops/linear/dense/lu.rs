//! Gaussian elimination with row exchanges.

use ndarray::{Axis, s};

use super::triangular::{Diagonal, solve_lower, solve_upper};
use super::{
    BLOCK, Matrix, Pivots, Scalar, divides_exactly, identity, items_mut, row, row_and_later, subtract_product,
};
use crate::engine::ops::linear::kernels::add_scaled;
use crate::value::Result;

/// `P A = L U`.
pub struct Lu<T> {
    /// `U`, with `L` below the diagonal.
    factors: Matrix<T>,
    /// The row that each step exchanged with its own.
    exchanges: Vec<usize>,
}

fn exchange_rows<T>(matrix: &mut Matrix<T>, upper: usize, lower: usize) {
    let width = matrix.ncols();
    if upper != lower {
        let (before, after) = items_mut(matrix).split_at_mut(lower * width);
        before[upper * width..][..width].swap_with_slice(&mut after[..width]);
    }
}

impl<T: Scalar> Lu<T> {
    /// Factors a square matrix, singular or not.
    pub fn new(matrix: Matrix<T>) -> Result<Self> {
        let size = matrix.nrows();
        let mut lu = Lu { factors: matrix, exchanges: Vec::with_capacity(size) };
        for start in (0..size).step_by(BLOCK) {
            let end = size.min(start + BLOCK);
            (start..end).for_each(|step| lu.eliminate(step, end));
            if end < size {
                let (panel, rest) = lu.factors.slice_mut(s![start.., start..]).split_at(Axis(1), end - start);
                let (corner, below) = panel.view().split_at(Axis(0), end - start);
                let (mut beside, trailing) = rest.split_at(Axis(0), end - start);
                solve_lower(corner, Diagonal::Unit, beside.view_mut())?;
                subtract_product(trailing, below, beside.view())?;
            }
        }
        Ok(lu)
    }

    /// Clears column `step` below its pivot, updating only the columns before `end`.
    fn eliminate(&mut self, step: usize, end: usize) {
        let size_at = |row: usize| self.factors[(row, step)].size();
        let best =
            (step..self.factors.nrows()).fold(step, |best, row| if size_at(row) > size_at(best) { row } else { best });
        self.exchanges.push(best);
        exchange_rows(&mut self.factors, step, best);
        let (pivot_row, later) = row_and_later(&mut self.factors, step);
        if pivot_row[step].is_zero() {
            return;
        }
        for row in later {
            let multiplier = row[step].over(pivot_row[step]);
            row[step] = multiplier;
            add_scaled(&mut row[step + 1..end], -multiplier, &pivot_row[step + 1..end]);
        }
    }

    /// The diagonal of `U`.
    pub fn diagonal(&self) -> impl Iterator<Item = T> {
        (0..self.exchanges.len()).map(|step| self.factors[(step, step)])
    }

    /// Whether the matrix is singular, for a library that rounds to `epsilon`.
    pub fn pivots(&self, epsilon: f64) -> Pivots {
        let (mut is_exact, mut is_borderline) = (true, false);
        for (step, pivot) in self.diagonal().enumerate() {
            // What was subtracted from the pivot, where an element of `U` may be what is left of one above it.
            let (taken, _) = (0..step).fold((0.0, 0.0), |(taken, above), earlier| {
                let above = self.factors[(earlier, step)].size().max(above);
                (taken + self.factors[(step, earlier)].size() * above, above)
            });
            if pivot.is_zero() {
                return Pivots { has_failed: true, is_borderline: is_borderline || (taken > 0.0 && !is_exact) };
            }
            is_borderline |= pivot.size() <= 2.0 * (step + 1) as f64 * epsilon * taken || !pivot.size().is_normal();
            is_exact &= divides_exactly(pivot);
        }
        Pivots { has_failed: false, is_borderline }
    }

    /// The determinant, as a number of modest size and the power of two that multiplies it.
    pub fn determinant(&self) -> (T, i32) {
        let is_odd = self.exchanges.iter().enumerate().filter(|(step, row)| step != *row).count() % 2 == 1;
        let split = |number: T| {
            let scale = super::unit_scale(number.size());
            (number * scale, -libm::ilogb(scale))
        };
        self.diagonal().map(split).fold(
            (T::from(if is_odd { -1.0 } else { 1.0 }), 0),
            |(product, power), (factor, own)| {
                let (product, gained) = split(product * factor);
                (product, power + own + gained)
            },
        )
    }

    /// `A⁻¹ rhs`.
    pub fn solve(&self, mut rhs: Matrix<T>) -> Result<Matrix<T>> {
        self.exchanges.iter().enumerate().for_each(|(step, &row)| exchange_rows(&mut rhs, step, row));
        solve_lower(self.factors.view(), Diagonal::Unit, rhs.view_mut())?;
        solve_upper(self.factors.view(), rhs.view_mut())?;
        Ok(rhs)
    }

    /// `A⁻¹`.
    pub fn inverse(&self) -> Result<Matrix<T>> {
        self.solve(identity(self.exchanges.len(), self.exchanges.len())?)
    }

    /// `|Pᵀ| |L| |U|`, which bounds the backward error of the elimination in units of rounding.
    pub fn backward_error(&self) -> Result<Matrix<f64>> {
        let part = |keeps: fn(usize, usize) -> bool| {
            Matrix::from_shape_fn(
                self.factors.dim(),
                |(i, j)| if keeps(i, j) { row(&self.factors, i)[j].size() } else { 0.0 },
            )
        };
        let (mut lower, upper) = (part(|i, j| i > j), part(|i, j| i <= j));
        lower.diag_mut().fill(1.0);
        let mut sizes = super::product(lower.view(), upper.view())?;
        self.exchanges.iter().enumerate().rev().for_each(|(step, &row)| exchange_rows(&mut sizes, step, row));
        Ok(sizes)
    }
}
