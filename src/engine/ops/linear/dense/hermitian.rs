//! Eigenvalues and eigenvectors of a Hermitian matrix: reduction to a real tridiagonal one, then
//! the implicit QR iteration.

use std::ops::Range;

use multiversion::multiversion;

use super::householder::Reflections;
use super::rotations::{Basis, Rotation, iterate, wilkinson_offset};
use super::{BLOCK, Matrix, Scalar, conjugates, normalise, row_and_later};
use crate::engine::ops::linear::kernels::{add_scaled, dot};
use crate::value::Result;
use crate::value::budget::Deadline;

/// The eigenvalues in ascending order, and the eigenvectors as rows if `with_vectors`.
/// Only the upper triangle is read, and only the real part of the diagonal.
pub fn eigen<T: Scalar>(mut matrix: Matrix<T>, with_vectors: bool) -> Result<(Vec<f64>, Matrix<T>)> {
    let size = matrix.nrows();
    super::triangular::keep_upper(&mut matrix);
    matrix.diag_mut().mapv_inplace(|item| item.real().into());
    let scale = normalise(&mut matrix);
    let (mut beside, reflections) = tridiagonalise(&mut matrix)?;
    let mut diagonal: Vec<f64> = matrix.diag().iter().map(|item| item.real()).collect();
    let mut basis = Basis::new(if with_vectors { size } else { 0 })?;
    iterate(&mut diagonal, &mut beside, |diagonal, beside, run, _| sweep(diagonal, beside, run, &mut basis))?;
    let mut order: Vec<(usize, f64)> = (0..size).map(|index| (index, 1.0)).collect();
    order.sort_by(|a, b| diagonal[a.0].total_cmp(&diagonal[b.0]));
    let vectors = if with_vectors { basis.into_vectors(&order, size, &reflections)? } else { Matrix::zeros((0, size)) };
    Ok((order.iter().map(|&(index, _)| diagonal[index] * scale).collect(), vectors))
}

/// Leaves the tridiagonal matrix's diagonal in `matrix`, and returns the band beside it.
fn tridiagonalise<T: Scalar>(matrix: &mut Matrix<T>) -> Result<(Vec<f64>, Reflections<T>)> {
    let (size, steps) = (matrix.nrows(), matrix.nrows().saturating_sub(1));
    let (mut beside, mut reflections) = (Vec::with_capacity(steps), Reflections::new(steps, size, 1));
    for step in 0..steps {
        let (row, later) = row_and_later(matrix, step);
        beside.push(reflections.push(&conjugates(&row[step + 1..])));
        let mut triangle: Vec<&mut [T]> = later.zip(step + 1..).map(|(row, first)| &mut row[first..]).collect();
        let (tau, vector) = reflections.get(step);
        reflect_both_sides(&mut triangle, tau, vector);
        if size > BLOCK {
            Deadline::current().check()?;
        }
    }
    Ok((beside, reflections))
}

/// `A = Hᴴ A H`, as `A -= v wᴴ + w vᴴ`, on the rows of the upper triangle of `A`.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn reflect_both_sides<T: Scalar>(triangle: &mut [&mut [T]], tau: T, v: &[T]) {
    let v_conjugate = conjugates(v);
    let mut w = vec![T::from(0.0); v.len()];
    // Until its row is reached, an element of `w` holds the conjugate of its sum so far.
    for (index, row) in triangle.iter().enumerate() {
        w[index] = tau * (w[index].conjugate() + dot(row, &v[index..]));
        add_scaled(&mut w[index + 1..], v_conjugate[index], &row[1..]);
    }
    let correction = tau * dot(&w, &v_conjugate).conjugate() * -0.5;
    add_scaled(&mut w, correction, v);
    let w_conjugate = conjugates(&w);
    for (index, row) in triangle.iter_mut().enumerate() {
        let (v_own, w_own) = (v[index], w[index]);
        for ((item, v_other), w_other) in row.iter_mut().zip(&v_conjugate[index..]).zip(&w_conjugate[index..]) {
            *item = *item - (v_own * *w_other + w_own * *v_other);
        }
        row[0] = row[0].real().into();
    }
}

/// One QR step with Wilkinson's shift, which chases a bulge down the `run`.
fn sweep(diagonal: &mut [f64], beside: &mut [f64], run: Range<usize>, basis: &mut Basis) {
    let Range { start, end } = run;
    let shift = diagonal[end] - wilkinson_offset(diagonal[end - 1] - diagonal[end], beside[end - 1]);
    let (mut kept, mut bulge) = (diagonal[start] - shift, beside[start]);
    for index in run {
        let (rotation @ Rotation { cos, sin }, length) = Rotation::clearing(kept, bulge);
        if index > start {
            beside[index - 1] = length;
        }
        let moved = sin * (diagonal[index + 1] - diagonal[index]) + 2.0 * cos * beside[index];
        diagonal[index] += sin * moved;
        diagonal[index + 1] -= sin * moved;
        beside[index] = cos * moved - beside[index];
        kept = beside[index];
        if index + 1 < end {
            (bulge, beside[index + 1]) = rotation.apply(0.0, beside[index + 1]);
        }
        basis.rotate(index, index + 1, rotation);
    }
}
