//! Householder reflections `H = I - τ v vᴴ`, with LAPACK's signs.

use std::ops::Range;

use ndarray::s;

use super::{
    BLOCK, Matrix, Scalar, adjoint, conjugates, items_mut, largest_finite, product, row, row_and_later,
    subtract_product, unit_scale,
};
use crate::engine::ops::linear::kernels::{add_scaled, dot};
use crate::value::Result;

/// How many of `count` reflections to gather at a time: wider blocks multiply faster, but take longer to build.
pub fn block_for(count: usize) -> usize {
    (count / 8).clamp(BLOCK / 2, 2 * BLOCK).next_multiple_of(BLOCK / 2)
}

/// Reflections of which the `j`th acts on the elements from `j + shift` on.
pub struct Reflections<T> {
    /// Each `v` as a row, with zeros before its leading 1.
    pub vectors: Matrix<T>,
    /// Each `τ`.
    pub taus: Vec<T>,
    shift: usize,
}

impl<T: Scalar> Reflections<T> {
    /// Room for `count` reflections of vectors of `length`.
    pub fn new(count: usize, length: usize, shift: usize) -> Self {
        Self { vectors: Matrix::zeros((count, length)), taus: Vec::with_capacity(count), shift }
    }

    /// Adds the reflection for which `Hᴴ x` is a real multiple of the first unit vector, and
    /// returns that multiple.
    pub fn push(&mut self, x: &[T]) -> f64 {
        let index = self.taus.len();
        let vector = &mut row_and_later(&mut self.vectors, index).0[index + self.shift..];
        let scale = unit_scale(largest_finite(x));
        vector.iter_mut().zip(x).for_each(|(scaled, item)| *scaled = *item * scale);
        let first = std::mem::replace(&mut vector[0], 1.0.into());
        if x[0] == x[0].real().into() && x[1..].iter().all(T::is_zero) {
            self.taus.push(0.0.into());
            return x[0].real();
        }
        let squares = dot(&conjugates(&vector[1..]), &vector[1..]) + first.conjugate() * first;
        let multiple = -squares.real().sqrt().copysign(first.real());
        let factor = T::from(1.0).over(first - multiple.into());
        vector[1..].iter_mut().for_each(|item| *item = *item * factor);
        self.taus.push((T::from(multiple) - first).over(multiple.into()));
        multiple / scale
    }

    /// The `τ` and the part of `v` from its leading 1 on.
    pub fn get(&self, index: usize) -> (T, &[T]) {
        (self.taus[index], &row(&self.vectors, index)[index + self.shift..])
    }

    /// Replaces each of `rows`, as a vector, by `H` times it, or `Hᴴ` times it if `is_adjoint`.
    pub fn reflect<'a>(&self, index: usize, is_adjoint: bool, rows: impl Iterator<Item = &'a mut [T]>) {
        let (tau, vector) = self.get(index);
        let (tau, conjugate) = (if is_adjoint { tau.conjugate() } else { tau }, conjugates(vector));
        for row in rows.filter(|_| !tau.is_zero()) {
            let part = &mut row[index + self.shift..];
            add_scaled(part, -tau * dot(&conjugate, part), vector);
        }
    }

    /// As [`Reflections::reflect`] for the product of a range of reflections and the rows of
    /// `matrix` in `rows`, by matrix products.
    pub fn reflect_block(
        &self,
        block: Range<usize>,
        is_adjoint: bool,
        matrix: &mut Matrix<T>,
        rows: Range<usize>,
    ) -> Result<()> {
        let first_column = block.start + self.shift;
        let vectors = self.vectors.slice(s![block.clone(), first_column..]);
        let conjugates = T::DTYPE.is_complex().then(|| vectors.mapv(T::conjugate));
        let conjugate_columns = conjugates.as_ref().map_or(vectors.t(), |conjugates| conjugates.t());
        // The product is `I - V W Vᴴ` with a triangular `W`, which is built a column at a time.
        let overlaps = product(vectors, conjugate_columns)?;
        let mut weights = Matrix::zeros((block.len(), block.len()));
        for (column, &tau) in self.taus[block].iter().enumerate() {
            for index in 0..column {
                weights[(index, column)] =
                    -tau * dot(&row(&weights, index)[..column], &row(&overlaps, column)[..column]);
            }
            weights[(column, column)] = tau;
        }
        let weights = if is_adjoint { adjoint(weights.view()) } else { weights };
        let rows = matrix.slice_mut(s![rows, first_column..]);
        let amounts = product(product(rows.view(), conjugate_columns)?.view(), weights.t())?;
        subtract_product(rows, amounts.view(), vectors)
    }

    /// Replaces each row of `matrix`, as a vector, by `H₀ H₁ …` times it.
    pub fn apply(&self, matrix: &mut Matrix<T>) -> Result<()> {
        let (count, width) = self.vectors.dim();
        if count < BLOCK / 2 && matrix.nrows() < BLOCK {
            (0..count).rev().for_each(|index| self.reflect(index, false, items_mut(matrix).chunks_exact_mut(width)));
            return Ok(());
        }
        let block = block_for(count);
        (0..count).step_by(block).rev().try_for_each(|start| {
            // Rows that are zero where the block acts stay as they are, as in an identity matrix.
            let is_untouched = |index: &usize| row(matrix, *index)[start + self.shift..].iter().all(T::is_zero);
            let first_row = (0..matrix.nrows()).take_while(is_untouched).count();
            self.reflect_block(start..count.min(start + block), false, matrix, first_row..matrix.nrows())
        })
    }
}
