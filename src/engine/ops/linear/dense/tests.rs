//! Each factorisation must multiply back to its matrix, at sizes on both sides of a block.

use super::lu::Lu;
use super::qr::Qr;
use super::svd::{Svd, Vectors};
use super::*;
use crate::engine::ops::linear::freedom::arbitrary;

const SIZES: [usize; 6] = [0, 1, 2, 5, 17, BLOCK + 19];

/// A random matrix of at most the given rank.
fn random(rows: usize, columns: usize, rank: usize) -> Result<Matrix<C128>> {
    let mut rng = fastrand::Rng::with_seed((rows * 100 + columns) as u64);
    let mut factor = |rows, columns| Matrix::from_shape_simple_fn((rows, columns), || arbitrary(&mut rng));
    product(factor(rows, rank).view(), factor(rank, columns).view())
}

#[track_caller]
fn assert_product(a: ArrayView2<C128>, b: ArrayView2<C128>, expected: &Matrix<C128>) -> Result<()> {
    let error = product(a, b)? - expected;
    assert!(error.iter().all(|item| item.size() <= 1e-11 * largest(expected)), "off by {}", largest(&error));
    Ok(())
}

#[track_caller]
fn assert_orthonormal(rows: &Matrix<C128>) -> Result<()> {
    assert_product(rows.view(), adjoint(rows.view()).view(), &identity(rows.nrows(), rows.nrows())?)
}

fn scaled_columns(rows: &Matrix<C128>, values: &[f64]) -> Matrix<C128> {
    Matrix::from_shape_fn((rows.ncols(), values.len()), |(i, j)| rows[(j, i)] * values[j])
}

#[test]
fn elimination_solves_and_cholesky_squares_back() -> Result<()> {
    for size in SIZES {
        let (matrix, rhs) = (random(size, size, 2 * size)?, random(size, 3, 3)?);
        assert_product(matrix.view(), Lu::new(matrix.clone())?.solve(rhs.clone())?.view(), &rhs)?;
        let definite = product(adjoint(matrix.view()).view(), matrix.view())?;
        let mut factor = definite.clone();
        assert!(!cholesky::factor(&mut factor, f64::EPSILON)?.has_failed);
        assert_product(adjoint(factor.view()).view(), factor.view(), &definite)?;
    }
    Ok(())
}

#[test]
fn qr_and_svd_multiply_back_at_any_rank_and_scale() -> Result<()> {
    let shapes = [(0, 3, 1), (1, 1, 1), (4, 4, 0), (3, 7, 3), (9, 6, 2), (8, 8, 8), (70, 66, 66), (30, 60, 9)];
    for ((rows, columns, rank), scale) in shapes.into_iter().zip([1.0, 1e300, 1e-300].into_iter().cycle()) {
        let matrix = random(rows, columns, rank)?.mapv(|item| item * scale);
        let qr = Qr::new(&matrix)?;
        let q = qr.q_columns(rows)?;
        assert_orthonormal(&q)?;
        assert_product(q.t(), qr.r(rows).view(), &matrix)?;
        let Svd { left, values, right } = Svd::new(&matrix, Vectors::Full)?;
        assert!(values.iter().rev().is_sorted() && values.iter().all(|value| *value >= 0.0));
        assert_orthonormal(&left)?;
        assert_orthonormal(&right)?;
        let paired = right.slice(ndarray::s![..values.len(), ..]).mapv(|item| item.conj());
        assert_product(scaled_columns(&left, &values).view(), paired.view(), &matrix)?;
    }
    Ok(())
}

#[test]
fn eigenvectors_are_orthonormal_and_only_stretched() -> Result<()> {
    for (size, rank) in SIZES.into_iter().zip([0, 1, 2, 1, 3, 80]) {
        let matrix = random(size, size, rank)?;
        let matrix = adjoint(matrix.view()) + matrix;
        let (values, vectors) = hermitian::eigen(matrix.clone(), true)?;
        assert!(values.is_sorted());
        assert_orthonormal(&vectors)?;
        assert_product(matrix.view(), vectors.t(), &scaled_columns(&vectors, &values))?;
    }
    Ok(())
}

#[test]
fn both_reductions_agree_across_bands() -> Result<()> {
    let mut rng = fastrand::Rng::with_seed(1);
    let half = Matrix::from_shape_simple_fn((135, 135), || rng.f64() - 0.5);
    let matrix = adjoint(half.view()) + half;
    let mut sizes: Vec<f64> = hermitian::eigen(matrix.clone(), false)?.0.into_iter().map(f64::abs).collect();
    sizes.sort_by(|a, b| b.total_cmp(a));
    let singular = Svd::new(&matrix, Vectors::None)?.values;
    assert!(sizes.iter().zip(&singular).all(|(size, value)| (size - value).abs() < 1e-12));
    let squares = |items: &[f64]| items.iter().map(|item| item * item).sum::<f64>();
    assert!((squares(&singular) / squares(items(&matrix)) - 1.0).abs() < 1e-13);
    Ok(())
}
