//! The singular value decomposition: reduction to a real bidiagonal matrix, then Golub and Kahan's
//! iteration.

use std::ops::Range;

use super::banded::{Banded, GROUP, LANES, Padded, at, update};
use super::householder::Reflections;
use super::rotations::{Basis, Rotation, iterate, wilkinson_offset};
use super::{BLOCK, Matrix, Scalar, largest_finite, mapped, normalise};
use crate::value::Result;
use crate::value::budget::Deadline;

/// Far below the rounding of a matrix whose largest element is near 1, and far above underflow.
const NEGLIGIBLE: f64 = 1e-200;

/// Which singular vectors to compute.
#[derive(Clone, Copy, PartialEq)]
pub enum Vectors {
    /// Only the values.
    None,
    /// One pair for each value.
    Paired,
    /// Enough to span both spaces.
    Full,
}

/// `A = U diag(values) Vᴴ`.
pub struct Svd<T> {
    /// The columns of `U`, as rows.
    pub left: Matrix<T>,
    /// The singular values, largest first.
    pub values: Vec<f64>,
    /// The columns of `V`, as rows.
    pub right: Matrix<T>,
}

impl<T: Scalar> Svd<T> {
    /// Decomposes a matrix of any shape.
    pub fn new(matrix: &Matrix<T>, vectors: Vectors) -> Result<Self> {
        if matrix.nrows() >= matrix.ncols() {
            return Self::of_columns(mapped(matrix.t(), |item| item), vectors);
        }
        let Svd { left, values, right } = Self::of_columns(mapped(matrix.view(), T::conjugate), vectors)?;
        Ok(Svd { left: right, values, right: left })
    }

    /// Decomposes the tall matrix whose columns are the rows of `columns`.
    fn of_columns(mut columns: Matrix<T>, vectors: Vectors) -> Result<Self> {
        let (width, height) = columns.dim();
        let scale = normalise(&mut columns);
        let Bidiagonal { mut diagonal, mut beside, left, right } = Bidiagonal::new(columns)?;
        let basis = || Basis::new(if vectors == Vectors::None { 0 } else { width });
        let mut bases = Bases { left: basis()?, right: basis()? };
        iterate(&mut diagonal, &mut beside, |diagonal, beside, run, negligible| {
            match run.clone().rfind(|&index| diagonal[index].abs() <= negligible) {
                Some(zero) => bases.clear_row(diagonal, beside, zero..run.end),
                None => bases.sweep(diagonal, beside, run),
            }
            bases.left.keep_up();
            bases.right.keep_up();
        })?;
        let mut order: Vec<(usize, f64)> = (0..width).map(|index| (index, 1.0)).collect();
        order.sort_by(|a, b| diagonal[b.0].abs().total_cmp(&diagonal[a.0].abs()));
        let values = order.iter().map(|&(index, _)| diagonal[index].abs() * scale).collect();
        if vectors == Vectors::None {
            return Ok(Svd { left: Matrix::zeros((0, height)), values, right: Matrix::zeros((0, width)) });
        }
        let left = bases.left.into_vectors(&order, if vectors == Vectors::Full { height } else { width }, &left)?;
        order.iter_mut().for_each(|(index, sign)| *sign = diagonal[*index].signum());
        Ok(Svd { left, values, right: bases.right.into_vectors(&order, width, &right)? })
    }
}

/// `A = Q B Pᴴ`, where `B` has only a diagonal and the band above it.
struct Bidiagonal<T> {
    diagonal: Vec<f64>,
    beside: Vec<f64>,
    left: Reflections<T>,
    right: Reflections<T>,
}

impl<T: Scalar> Bidiagonal<T> {
    fn new(columns: Matrix<T>) -> Result<Self> {
        let (width, height) = columns.dim();
        let (mut left, mut right) =
            (Reflections::new(width, height, 0), Reflections::new(width.saturating_sub(1), width, 1));
        let (mut diagonal, mut beside) = (Vec::with_capacity(width), Vec::with_capacity(width));
        let mut rows = Banded::new(&columns);
        drop(columns);
        // The latest reflection from the right, which the rows have yet to see, takes `amounts[i] * image` from each.
        let [mut image, mut u, mut u_bar, mut sums] = std::array::from_fn(|_| Padded::<T>::zeros(height));
        let (mut amounts, mut items) = (Padded::<T>::zeros(width), Vec::with_capacity(height));
        for step in 0..width {
            items.clear();
            items.extend((step..height).map(|j| at(rows.row(step), j) - amounts.at(step) * image.at(j)));
            diagonal.push(left.push(&items));
            if step + 1 == width {
                break;
            }
            let (tau, vector) = left.get(step);
            u.set(step, vector.iter().copied());
            u_bar.set(step, vector.iter().map(|item| item.conjugate()));
            // The next reflection from the right is, but for a factor and its first element, what the rows now get at
            // `step`. So their sum under it is taken in the same pass.
            rows.pass(step + 1, &mut sums, &|first, mut rows, sums| {
                let (columns, none) = ([step / LANES; 2], [T::from(0.0); GROUP]);
                let pending = [(&image.0[..], amounts.group(first))];
                let along = update::<T, 1, true, false>(&mut rows, columns, pending, &u_bar.0, (sums, none));
                let along = along.map(|product| tau.conjugate() * product);
                let weight = |row: usize| (at(rows[row], step) - along[row]).conjugate();
                let weights = std::array::from_fn(|row| if first + row > step + 1 { weight(row) } else { none[row] });
                let leading = std::array::from_fn(weight);
                update::<T, 1, false, true>(&mut rows, columns, [(&u.0[..], along)], &u_bar.0, (sums, weights));
                leading
            });
            items.clear();
            items.extend((step + 1..width).map(|row| rows.result(row)));
            // Products with such numbers have underflowed, and beside the largest element they are nothing.
            if largest_finite(&items) < NEGLIGIBLE {
                items.fill(0.0.into());
            }
            let multiple = right.push(&items);
            beside.push(multiple);
            let (tau, vector) = right.get(step);
            let factor = if tau.is_zero() { tau } else { T::from(1.0).over(items[0] - multiple.into()) };
            image.set(step + 1, (step + 1..height).map(|j| at(rows.row(step + 1), j) + factor * sums.at(j)));
            amounts.set(step + 1, vector.iter().map(|weight| tau * weight.conjugate()));
            if width > BLOCK {
                Deadline::current().check()?;
            }
        }
        Ok(Self { diagonal, beside, left, right })
    }
}

/// The singular vectors of the bidiagonal matrix so far.
struct Bases {
    left: Basis,
    right: Basis,
}

impl Bases {
    /// Splits the matrix at a zero on its diagonal, the first of `run`, by rotating that row away.
    fn clear_row(&mut self, diagonal: &mut [f64], beside: &mut [f64], run: Range<usize>) {
        diagonal[run.start] = 0.0;
        let mut bulge = std::mem::take(&mut beside[run.start]);
        for index in run.start + 1..=run.end {
            let rotation;
            (rotation, diagonal[index]) = Rotation::clearing(diagonal[index], bulge);
            if index < run.end {
                (beside[index], bulge) = rotation.apply(beside[index], 0.0);
            }
            self.left.rotate(index, run.start, rotation);
        }
    }

    /// One shifted QR step on `Bᵀ B`, which chases a bulge down the `run` from both sides in turn.
    fn sweep(&mut self, diagonal: &mut [f64], beside: &mut [f64], run: Range<usize>) {
        let Range { start, end } = run;
        let (last, last_beside) = (diagonal[end], beside[end - 1]);
        let above_last = |item: f64| (item + last) * (item - last);
        let offset = wilkinson_offset(above_last(diagonal[end - 1]) + last_beside * last_beside, last * last_beside);
        let (mut kept, mut bulge) = (above_last(diagonal[start]) + offset, diagonal[start] * beside[start]);
        for index in run {
            let (from_right, length) = Rotation::clearing(kept, bulge);
            if index > start {
                beside[index - 1] = length;
            }
            (kept, beside[index]) = from_right.apply(diagonal[index], beside[index]);
            (bulge, diagonal[index + 1]) = from_right.apply(0.0, diagonal[index + 1]);
            let from_left;
            (from_left, diagonal[index]) = Rotation::clearing(kept, bulge);
            (kept, diagonal[index + 1]) = from_left.apply(beside[index], diagonal[index + 1]);
            if index + 1 < end {
                (bulge, beside[index + 1]) = from_left.apply(0.0, beside[index + 1]);
            }
            self.right.rotate(index, index + 1, from_right);
            self.left.rotate(index, index + 1, from_left);
        }
        beside[end - 1] = kept;
    }
}
