//! Factorisations of one dense matrix, in double precision. Nothing here knows of arrays or calls.
//!
//! Matrices are row-major, and sets of vectors are kept as rows so that inner loops run on slices.
//! Every function expects finite elements and fails only when the case runs out of time or memory.

mod banded;
pub mod cholesky;
pub mod hermitian;
mod householder;
pub mod lu;
pub mod qr;
mod rotations;
pub mod svd;
#[cfg(test)]
mod tests;
pub mod triangular;

use std::borrow::Cow;

use multiversion::multiversion;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, LinalgScalar};

use super::kernels::general_product;
use crate::engine::ops::elementwise::Inexact;
use crate::value::budget::{self, Deadline};
use crate::value::{C128, Result};

/// A row-major matrix.
pub type Matrix<T> = Array2<T>;

/// The rows or columns that a blocked algorithm takes at a time.
const BLOCK: usize = 48;

/// `f64` or `C128`.
pub trait Scalar:
    Inexact + LinalgScalar + std::ops::Neg<Output = Self> + std::ops::Mul<f64, Output = Self> + From<f64>
{
    /// The modulus.
    fn modulus(self) -> f64;

    /// The sum of the parts' sizes: a cheap stand-in for the modulus.
    fn size(self) -> f64;

    /// The real part.
    fn real(self) -> f64 {
        self.cast()
    }

    /// The number of modulus 1 in the same direction; 1 for zero.
    fn phase(self) -> Self {
        let scaled = self * unit_scale(self.size());
        if self.is_zero() { 1.0.into() } else { scaled / scaled.modulus().into() }
    }
}

impl Scalar for f64 {
    fn modulus(self) -> f64 {
        self.abs()
    }

    #[inline]
    fn size(self) -> f64 {
        self.abs()
    }
}

impl Scalar for C128 {
    fn modulus(self) -> f64 {
        hypot(self.re, self.im)
    }

    #[inline]
    fn size(self) -> f64 {
        self.l1_norm()
    }
}

/// `f64::hypot`, but quick where the squares are safe.
#[inline(always)]
fn hypot(x: f64, y: f64) -> f64 {
    let squares = x * x + y * y;
    if (1e-280..1e280).contains(&squares) {
        return squares.sqrt();
    }
    std::hint::cold_path();
    libm::hypot(x, y)
}

/// The power of two that brings `size` near to 1.
pub fn unit_scale(size: f64) -> f64 {
    let exponent = (size.to_bits() >> 52 & 0x7ff).clamp(23, 2023);
    f64::from_bits((2046 - exponent) << 52)
}

/// The largest [`Scalar::size`] among `items`.
pub fn largest<'a, T: Scalar>(items: impl IntoIterator<Item = &'a T>) -> f64 {
    items.into_iter().fold(0.0, |largest, item| item.size().max(largest))
}

/// As [`largest`] in vectors, for items that are not NaN.
#[multiversion(targets("x86_64+avx512f+avx512vl", "x86_64+avx2"))]
fn largest_finite<T: Scalar>(items: &[T]) -> f64 {
    f64::from_bits(items.iter().fold(0, |largest, item| largest.max(item.size().to_bits())))
}

/// Brings the elements near to 1, so that no square overflows, and returns the factor that undoes it.
fn normalise<T: Scalar>(matrix: &mut Matrix<T>) -> f64 {
    let scale = unit_scale(largest_finite(items(matrix)));
    matrix.mapv_inplace(|item| item * scale);
    scale.recip()
}

/// The first `rows` rows of an identity matrix.
pub fn identity<T: Scalar>(rows: usize, columns: usize) -> Result<Matrix<T>> {
    budget::admit(rows.saturating_mul(columns), size_of::<T>())?;
    let mut matrix = Matrix::zeros((rows, columns));
    matrix.diag_mut().fill(1.0.into());
    Ok(matrix)
}

/// A row-major copy with `change` applied to each element.
pub fn mapped<T: Copy, U: Clone + Default>(view: ArrayView2<T>, change: impl Fn(T) -> U) -> Matrix<U> {
    const TILE: usize = 128;
    if view.ncols() < 16 {
        return Matrix::from_shape_fn(view.dim(), |index| change(view[index]));
    }
    // Strip by strip, so that a transposed view uses the whole of each cache line.
    let mut matrix = Matrix::from_elem(view.dim(), U::default());
    for (mut strip, source) in matrix.axis_chunks_iter_mut(Axis(1), TILE).zip(view.axis_chunks_iter(Axis(1), TILE)) {
        for (mut row, source) in strip.rows_mut().into_iter().zip(source.rows()) {
            row.zip_mut_with(&source, |item, source| *item = change(*source));
        }
    }
    matrix
}

/// The conjugate transpose.
pub fn adjoint<T: Scalar>(view: ArrayView2<T>) -> Matrix<T> {
    mapped(view.t(), T::conjugate)
}

/// `a @ b`.
pub fn product<T: Scalar>(a: ArrayView2<T>, b: ArrayView2<T>) -> Result<Matrix<T>> {
    let mut c = Matrix::zeros((a.nrows(), b.ncols()));
    general_product([1.0.into(), 0.0.into()], a, b, c.view_mut(), Deadline::current())?;
    Ok(c)
}

/// `c -= a @ b`.
fn subtract_product<T: Scalar>(c: ArrayViewMut2<T>, a: ArrayView2<T>, b: ArrayView2<T>) -> Result<()> {
    if a.is_empty() || b.is_empty() {
        return Ok(());
    }
    general_product([(-1.0).into(), 1.0.into()], a, b, c, Deadline::current())
}

/// All the elements, row after row.
pub fn items<T>(matrix: &Matrix<T>) -> &[T] {
    matrix.as_slice().expect("matrices are row-major")
}

/// As [`items`], for writing.
pub fn items_mut<T>(matrix: &mut Matrix<T>) -> &mut [T] {
    matrix.as_slice_mut().expect("matrices are row-major")
}

fn row<T>(matrix: &Matrix<T>, index: usize) -> &[T] {
    &items(matrix)[index * matrix.ncols()..][..matrix.ncols()]
}

/// The row at `index`, and the rows after it.
fn row_and_later<T>(matrix: &mut Matrix<T>, index: usize) -> (&mut [T], std::slice::ChunksExactMut<'_, T>) {
    let width = matrix.ncols();
    let (row, later) = items_mut(matrix)[index * width..].split_at_mut(width);
    (row, later.chunks_exact_mut(width))
}

fn conjugates<T: Scalar>(items: &[T]) -> Cow<'_, [T]> {
    if T::DTYPE.is_complex() { items.iter().map(|item| item.conjugate()).collect() } else { items.into() }
}

/// Whether dividing by `pivot` is exact however a library does it.
fn divides_exactly<T: Scalar>(pivot: T) -> bool {
    pivot == pivot.real().into() && pivot.real().to_bits() << 12 == 0
}

/// What the pivots of an elimination say of a matrix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pivots {
    /// Whether the elimination broke down.
    pub has_failed: bool,
    /// Whether other roundings could have ended the other way.
    pub is_borderline: bool,
}
