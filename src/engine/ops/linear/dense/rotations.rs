//! Plane rotations, and what the two QR iterations that use them have in common.

use std::ops::Range;

use multiversion::multiversion;

use super::householder::Reflections;
use super::{Matrix, Scalar, hypot, identity};
use crate::engine::ops::parallel;
use crate::value::budget::{self, Deadline};
use crate::value::{Error, ErrorClass, Result};

/// Columns that take all waiting rotations together, so that they stay in the cache.
const STRIP: usize = 64;
const MAX_WAITING: usize = 1 << 15;
/// LAPACK's limit on the sweeps for each value. Two or three are usual.
const MAX_SWEEPS: usize = 30;

/// The map `(x, y) -> (cos x + sin y, cos y - sin x)`.
#[derive(Clone, Copy)]
pub struct Rotation {
    pub cos: f64,
    pub sin: f64,
}

impl Rotation {
    /// The rotation that takes `(x, y)` to `(length, 0)`, and that length.
    #[inline(always)]
    pub fn clearing(x: f64, y: f64) -> (Rotation, f64) {
        match hypot(x, y) {
            ..f64::MIN_POSITIVE => {
                std::hint::cold_path();
                (Rotation { cos: 1.0, sin: 0.0 }, x)
            }
            length => (Rotation { cos: x / length, sin: y / length }, length),
        }
    }

    #[inline(always)]
    pub fn apply(self, x: f64, y: f64) -> (f64, f64) {
        (self.cos * x + self.sin * y, self.cos * y - self.sin * x)
    }
}

/// The rows of an identity matrix under a growing series of rotations. One of size 0 ignores them.
pub struct Basis {
    size: usize,
    width: usize,
    /// For each strip of `width` columns, its part of every row.
    strips: Vec<f64>,
    waiting: Vec<(usize, usize, Rotation)>,
}

impl Basis {
    pub fn new(size: usize) -> Result<Self> {
        let width = size.clamp(1, STRIP);
        let strips = budget::zeroed_vec(size * size.next_multiple_of(width))?;
        let mut basis = Self { size, width, strips, waiting: Vec::new() };
        for index in 0..size {
            let place = basis.place(index, index);
            basis.strips[place] = 1.0;
        }
        Ok(basis)
    }

    fn place(&self, row: usize, column: usize) -> usize {
        (column / self.width * self.size + row) * self.width + column % self.width
    }

    /// Rotates two different rows.
    #[inline(always)]
    pub fn rotate(&mut self, first: usize, second: usize, rotation: Rotation) {
        if self.size > 0 {
            self.waiting.push((first, second, rotation));
        }
    }

    /// Call between sweeps, whose loops are quicker without it.
    pub fn keep_up(&mut self) {
        if self.waiting.len() >= MAX_WAITING {
            self.catch_up();
        }
    }

    fn catch_up(&mut self) {
        let (waiting, width) = (&self.waiting, self.width);
        let rotate = |_, strip: &mut [f64]| rotate_strip(strip, width, waiting);
        parallel::for_each_piece(&mut self.strips, self.size * width, waiting.len() * self.size / 2, &rotate);
        self.waiting.clear();
    }

    /// The rows at `order`, each times its sign, then unit vectors up to `count` rows in all, with
    /// `reflections` applied to each.
    pub fn into_vectors<T: Scalar>(
        mut self,
        order: &[(usize, f64)],
        count: usize,
        reflections: &Reflections<T>,
    ) -> Result<Matrix<T>> {
        self.catch_up();
        let mut vectors = identity(count, reflections.vectors.ncols())?;
        for (position, &(row, sign)) in order.iter().enumerate() {
            (0..self.size)
                .for_each(|column| vectors[(position, column)] = T::from(sign * self.strips[self.place(row, column)]));
        }
        reflections.apply(&mut vectors)?;
        Ok(vectors)
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn rotate_strip(strip: &mut [f64], width: usize, rotations: &[(usize, usize, Rotation)]) {
    for &(first, second, rotation) in rotations {
        let rows = [first * width..(first + 1) * width, second * width..(second + 1) * width];
        let [xs, ys] = strip.get_disjoint_mut(rows).expect("the rows differ");
        for (x, y) in xs.iter_mut().zip(ys) {
            (*x, *y) = rotation.apply(*x, *y);
        }
    }
}

/// Calls `sweep` until every element of `beside`, the band next to `diagonal`, is negligible.
///
/// It gets the last run of elements of `beside` that are not, and the size that counts as negligible.
pub fn iterate(
    diagonal: &mut [f64],
    beside: &mut [f64],
    mut sweep: impl FnMut(&mut [f64], &mut [f64], Range<usize>, f64),
) -> Result<()> {
    let negligible = 0.5 * f64::EPSILON * super::largest(diagonal.iter().chain(beside.iter()));
    let (mut end, deadline) = (beside.len(), Deadline::current());
    for count in 0..=MAX_SWEEPS * diagonal.len() {
        let Some(last) = beside[..end].iter().rposition(|item| item.abs() > negligible) else { return Ok(()) };
        end = last + 1;
        let start = beside[..end].iter().rposition(|item| item.abs() <= negligible).map_or(0, |gap| gap + 1);
        sweep(diagonal, beside, start..end, negligible);
        if count % 64 == 63 {
            deadline.check()?;
        }
    }
    Err(Error::raised(ErrorClass::LinAlgError, "the iteration did not converge"))
}

/// How far the eigenvalue of `[[before, beside], [beside, last]]` nearer to `last` lies below it.
pub fn wilkinson_offset(before_minus_last: f64, beside: f64) -> f64 {
    let half = 0.5 * before_minus_last;
    if beside == 0.0 { 0.0 } else { beside * beside / (half + hypot(half, beside).copysign(half)) }
}
