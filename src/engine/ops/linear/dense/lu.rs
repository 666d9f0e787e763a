//! Gaussian elimination with row exchanges.

use std::ops::Range;
use std::slice::ChunksExactMut;

use multiversion::multiversion;
use ndarray::{Axis, s};

use super::triangular::{Diagonal, solve_lower, solve_upper};
use super::{
    BLOCK, Matrix, Pivots, Scalar, divides_exactly, identity, items, items_mut, largest_finite, mapped, row,
    row_and_later, subtract_product,
};
use crate::engine::ops::reduction::grain;
use crate::value::{C128, Result};

/// This many columns are eliminated one by one.
const PANEL: usize = 24;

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

/// Turns what lies below the pivot, the first of `column`, into multipliers, and applies them to the `later` columns.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn clear_below<T: Scalar>(column: &mut [T], later: ChunksExactMut<T>) {
    let (pivot, multipliers) = (column[0], &mut column[1..]);
    if pivot.is_zero() {
        return;
    }
    for item in multipliers.iter_mut() {
        *item = item.over(pivot);
    }
    for other in later {
        let (above, below) = other.split_at_mut(other.len() - multipliers.len());
        let factor = above[above.len() - 1];
        for (item, multiplier) in below.iter_mut().zip(&*multipliers) {
            *item = *item + -*multiplier * factor;
        }
    }
}

impl<T: Scalar> Lu<T> {
    /// Factors a square matrix, singular or not.
    pub fn new(matrix: Matrix<T>) -> Result<Self> {
        let size = matrix.nrows();
        let mut lu = Lu { factors: matrix, exchanges: Vec::with_capacity(size) };
        if size <= BLOCK {
            lu.eliminate(0..size)
        } else {
            lu.factor(0..size)?
        }
        Ok(lu)
    }

    /// Factors these columns by halves, so that nearly all the work is in large matrix products.
    fn factor(&mut self, Range { start, end }: Range<usize>) -> Result<()> {
        if end - start <= PANEL {
            self.eliminate(start..end);
            return Ok(());
        }
        let half = ((end - start) / 2).next_multiple_of(8);
        self.factor(start..start + half)?;
        let (panel, rest) = self.factors.slice_mut(s![start.., start..end]).split_at(Axis(1), half);
        let (corner, below) = panel.view().split_at(Axis(0), half);
        let (mut beside, trailing) = rest.split_at(Axis(0), half);
        solve_lower(corner, Diagonal::Unit, beside.view_mut())?;
        subtract_product(trailing, below, beside.view())?;
        self.factor(start + half..end)
    }

    /// Clears each of these columns below its pivot and updates the others, in a copy where they are rows.
    fn eliminate(&mut self, Range { start, end }: Range<usize>) {
        let mut columns = mapped(self.factors.slice(s![start.., start..end]).t(), |item| item);
        for step in 0..end - start {
            let candidates = &row(&columns, step)[step..];
            let size = largest_finite(candidates);
            let best = step + candidates.iter().position(|item| item.size() == size).unwrap_or(0);
            self.exchanges.push(start + best);
            exchange_rows(&mut self.factors, start + step, start + best);
            let height = columns.ncols();
            items_mut(&mut columns).chunks_exact_mut(height).for_each(|column| column.swap(step, best));
            let (column, later) = row_and_later(&mut columns, step);
            clear_below(&mut column[step..], later);
        }
        self.factors.slice_mut(s![start.., start..end]).assign(&columns.t());
    }

    /// The diagonal of `U`.
    pub fn diagonal(&self) -> impl Iterator<Item = T> {
        (0..self.exchanges.len()).map(|step| self.factors[(step, step)])
    }

    /// Whether something other than zero was divided by a subnormal pivot.
    pub fn divides_by_subnormal(&self) -> bool {
        let has_multiplier = |step: usize| self.factors.slice(s![step + 1.., step]).iter().any(|item| !item.is_zero());
        self.diagonal().enumerate().any(|(step, pivot)| pivot.size() < f64::MIN_POSITIVE && has_multiplier(step))
    }

    /// Whether the matrix is singular, for a library that rounds to `epsilon`.
    pub fn pivots(&self, epsilon: f64) -> Pivots {
        let (mut is_exact, mut is_borderline) = (true, false);
        let (size, largest) = (self.exchanges.len() as f64, largest_finite(items(&self.factors)));
        // No multiplier has a size above 2, so no pivot larger than this can be doubtful.
        let clear = (4.0 * size * size * epsilon * largest).max(f64::MIN_POSITIVE);
        for (step, pivot) in self.diagonal().enumerate() {
            if pivot.size() > clear {
                is_exact &= divides_exactly(pivot);
                continue;
            }
            // What was subtracted from the pivot, where an element of `U` may be what is left of one above it.
            let (taken, _) = (0..step).fold((0.0, 0.0), |(taken, above), earlier| {
                let above = self.factors[(earlier, step)].size().max(above);
                (taken + self.factors[(step, earlier)].size() * above, above)
            });
            if pivot.is_zero() {
                // A first subtraction that gives zero is exact, but its result may have swallowed a small element.
                let is_exact = is_exact && (step < 2 || largest * epsilon < self.finest_grain());
                return Pivots { has_failed: true, is_borderline: is_borderline || (taken > 0.0 && !is_exact) };
            }
            is_borderline |= pivot.size() <= 2.0 * (step + 1) as f64 * epsilon * taken || !pivot.size().is_normal();
            is_exact &= divides_exactly(pivot);
        }
        Pivots { has_failed: false, is_borderline }
    }

    /// The largest power of two of which every product of an element of `L` and one of `U` is a multiple.
    fn finest_grain(&self) -> f64 {
        let mut grains = [f64::INFINITY, 1.0];
        for ((row, column), item) in self.factors.indexed_iter() {
            let (finest, item) = (&mut grains[usize::from(row > column)], item.cast::<C128>());
            *finest = finest.min(grain(item.re)).min(grain(item.im));
        }
        grains[0] * grains[1]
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
