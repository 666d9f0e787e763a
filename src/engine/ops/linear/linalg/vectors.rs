//! What is free about the orthonormal vectors of a decomposition, and how sensitive they are.

use std::ops::Range;

use super::stack::Stack;
use crate::engine::ops::linear::dense::{Matrix, Scalar, items_mut, largest};
use crate::engine::ops::linear::freedom::arbitrary;
use crate::engine::ops::linear::kernels::{add_scaled, dot};

/// The matrix as another library's roundings might see it. Where values repeat or vanish, this
/// picks another basis of their space.
pub fn disturbed<T: Scalar>(stack: &Stack, matrix: &Matrix<T>, rng: &mut fastrand::Rng) -> Matrix<T> {
    let size = 2.0 * stack.dtype.epsilon() * largest(matrix).max(stack.dtype.smallest_normal());
    matrix.mapv(|item| item + arbitrary::<T>(rng) * size)
}

/// Multiplies each row by a sign or phase. Equal generators give equal ones.
pub fn turn_rows<T: Scalar>(rows: &mut Matrix<T>, mut rng: fastrand::Rng) {
    for mut row in rows.outer_iter_mut() {
        let phase = arbitrary::<T>(&mut rng).phase();
        row.mapv_inplace(|item| item * phase);
    }
}

/// Replaces the orthonormal rows at `places` by another basis of their span.
pub fn mix_rows<T: Scalar>(rows: &mut Matrix<T>, places: Range<usize>, rng: &mut fastrand::Rng) {
    let width = rows.ncols();
    let mut mixed: Vec<&mut [T]> =
        items_mut(rows).chunks_exact_mut(width.max(1)).take(places.end).skip(places.start).collect();
    let normal: Vec<f64> = mixed.iter().map(|_| 0.05 + rng.f64()).collect();
    let (mut along, scale) = (vec![T::from(0.0); width], -2.0 / dot(&normal, &normal));
    mixed.iter().zip(&normal).for_each(|(row, &weight)| add_scaled(&mut along, weight.into(), row));
    mixed.iter_mut().zip(&normal).for_each(|(row, &weight)| add_scaled(row, (scale * weight).into(), &along));
}

/// Sorted eigenvalues or singular values, with the error that each may have.
pub struct Spectrum {
    values: Vec<f64>,
    /// Values that lie closer than this count as one repeated value.
    pub error: f64,
    relative_error: f64,
}

impl Spectrum {
    pub fn new(stack: &Stack, values: impl IntoIterator<Item = f64>) -> Self {
        Self::within(stack, Vec::from_iter(values), stack.rotation_error())
    }

    fn within(stack: &Stack, values: Vec<f64>, relative_error: f64) -> Self {
        Self { error: relative_error * largest(&values).max(stack.dtype.smallest_normal()), values, relative_error }
    }

    /// Singular values behave as if a zero followed them.
    pub fn singular(stack: &Stack, values: &[f64]) -> Self {
        Self::within(stack, [values, &[0.0]].concat(), stack.singular_error())
    }

    pub fn has_repeats(&self) -> bool {
        self.repeats().next().is_some()
    }

    /// The places of each value that repeats.
    pub fn repeats(&self) -> impl Iterator<Item = Range<usize>> {
        let mut end = 0;
        let runs = self.values.chunk_by(|a, b| (a - b).abs() <= self.error).map(move |run| {
            end += run.len();
            end - run.len()..end
        });
        runs.filter(|places| places.len() > 1)
    }

    /// The error of the first `count` vectors, which grows as the next different value comes near.
    /// Vectors past the last value share its error.
    pub fn vector_errors(&self, count: usize) -> Vec<f64> {
        let error = |index: usize| {
            let own = self.values[index.min(self.values.len() - 1)];
            let gaps = self.values.iter().map(|other| (other - own).abs()).filter(|gap| *gap > self.error);
            self.relative_error + self.error / gaps.fold(f64::INFINITY, f64::min)
        };
        (0..count).map(error).collect()
    }
}
