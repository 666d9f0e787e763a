//! The Cholesky factorisation.

use ndarray::{Axis, s};

use super::triangular::keep_upper;
use super::{BLOCK, Matrix, Pivots, Scalar, adjoint, divides_exactly, row_and_later, subtract_product};
use crate::engine::ops::linear::kernels::add_scaled;
use crate::value::Result;

/// Replaces the Hermitian matrix whose upper triangle is given by `U`, where `A = Uᴴ U`, and says
/// whether it is positive definite for a library that rounds to `epsilon`.
pub fn factor<T: Scalar>(matrix: &mut Matrix<T>, epsilon: f64) -> Result<Pivots> {
    let size = matrix.nrows();
    let diagonal: Vec<f64> = matrix.diag().iter().map(|item| item.real()).collect();
    let (mut is_exact, mut is_borderline) = (true, false);
    for start in (0..size).step_by(BLOCK) {
        let count = BLOCK.min(size - start);
        if start > 0 {
            let (done, block) = matrix.slice_mut(s![..start + count, start..]).split_at(Axis(0), start);
            subtract_product(block, adjoint(done.slice(s![.., ..count])).view(), done.view())?;
        }
        for step in start..start + count {
            let (row, later) = row_and_later(matrix, step);
            let square = row[step].real();
            let is_lost = square.abs() < 2.0 * (step + 1) as f64 * epsilon * diagonal[step];
            is_borderline |= is_lost && !(is_exact && square == 0.0);
            if square <= 0.0 || square.is_nan() {
                return Ok(Pivots { has_failed: true, is_borderline });
            }
            let pivot = square.sqrt();
            is_exact &= divides_exactly(pivot);
            row[step] = pivot.into();
            row[step + 1..].iter_mut().for_each(|item| *item = *item * pivot.recip());
            for (target, index) in later.zip(step + 1..start + count) {
                add_scaled(&mut target[index..], -row[index].conjugate(), &row[index..]);
            }
        }
    }
    keep_upper(matrix);
    Ok(Pivots { has_failed: false, is_borderline })
}
