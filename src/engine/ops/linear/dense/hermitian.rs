//! Eigenvalues and eigenvectors of a Hermitian matrix: reduction to a real tridiagonal one, then
//! the implicit QR iteration.

use std::ops::Range;

use super::banded::{Banded, LANES, Padded, at, update};
use super::householder::Reflections;
use super::rotations::{Basis, Rotation, iterate, wilkinson_offset};
use super::{BLOCK, Matrix, Scalar, conjugates, normalise};
use crate::engine::ops::linear::kernels::{add_scaled, dot};
use crate::value::Result;
use crate::value::budget::Deadline;

/// The eigenvalues in ascending order, and the eigenvectors as rows if `with_vectors`.
/// Only the upper triangle is read, and only the real part of the diagonal.
pub fn eigen<T: Scalar>(mut matrix: Matrix<T>, with_vectors: bool) -> Result<(Vec<f64>, Matrix<T>)> {
    let size = matrix.nrows();
    super::triangular::keep_upper(&mut matrix);
    for row in 0..size {
        matrix[(row, row)] = matrix[(row, row)].real().into();
        (row / LANES * LANES..row).for_each(|column| matrix[(row, column)] = matrix[(column, row)].conjugate());
    }
    let scale = normalise(&mut matrix);
    let ([mut diagonal, mut beside], reflections) = tridiagonalise(matrix)?;
    let mut basis = Basis::new(if with_vectors { size } else { 0 })?;
    iterate(&mut diagonal, &mut beside, |diagonal, beside, run, _| sweep(diagonal, beside, run, &mut basis))?;
    let mut order: Vec<(usize, f64)> = (0..size).map(|index| (index, 1.0)).collect();
    order.sort_by(|a, b| diagonal[a.0].total_cmp(&diagonal[b.0]));
    let vectors = if with_vectors { basis.into_vectors(&order, size, &reflections)? } else { Matrix::zeros((0, size)) };
    Ok((order.iter().map(|&(index, _)| diagonal[index] * scale).collect(), vectors))
}

/// The diagonal of the tridiagonal matrix and the band beside it. Each step is `A -= v wᴴ + w vᴴ`.
///
/// Only the upper triangle is kept, and whole the square blocks on the diagonal.
fn tridiagonalise<T: Scalar>(matrix: Matrix<T>) -> Result<([Vec<f64>; 2], Reflections<T>)> {
    let (size, steps) = (matrix.nrows(), matrix.nrows().saturating_sub(1));
    let (mut diagonal, mut beside) = (Vec::with_capacity(size), Vec::with_capacity(steps));
    let (mut reflections, mut rows) = (Reflections::new(steps, size, 1), Banded::new(&matrix));
    drop(matrix);
    // The conjugates of the latest `v` and `w`, which the rows have yet to see, and the next `v`.
    let [mut v_bar, mut w_bar, mut next, mut sums] = std::array::from_fn(|_| Padded::<T>::zeros(size));
    let mut items = Vec::with_capacity(size);
    for step in 0..size {
        let (row, v_own, w_own) = (rows.row(step), v_bar.at(step).conjugate(), w_bar.at(step).conjugate());
        items.clear();
        items.extend((step..size).map(|j| (at(row, j) - v_own * w_bar.at(j) - w_own * v_bar.at(j)).conjugate()));
        diagonal.push(items[0].real());
        if step == steps {
            break;
        }
        beside.push(reflections.push(&items[1..]));
        let (tau, v) = reflections.get(step);
        next.set(step + 1, v.iter().copied());
        rows.pass(step + 1, &mut sums, &|first, mut rows, sums| {
            let own = |vector: &Padded<T>| vector.group(first).map(T::conjugate);
            let terms = [(&w_bar.0[..], own(&v_bar)), (&v_bar.0[..], own(&w_bar))];
            let columns = [first / LANES, first / LANES + 1];
            update::<T, 2, true, true>(&mut rows, columns, terms, &next.0, (sums, own(&next)))
        });
        items.clear();
        items.extend((step + 1..size).map(|j| tau * (rows.result(j) + sums.at(j).conjugate())));
        let correction = tau * dot(&items, &conjugates(v)).conjugate() * -0.5;
        add_scaled(&mut items, correction, v);
        v_bar.set(step + 1, v.iter().map(|item| item.conjugate()));
        w_bar.set(step + 1, items.iter().map(|item| item.conjugate()));
        if size > BLOCK {
            Deadline::current().check()?;
        }
    }
    Ok(([diagonal, beside], reflections))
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
    basis.keep_up();
}
