//! A matrix laid out for the reductions to two and three diagonals, which pass over all of it at each step.
//!
//! Those passes are bound by memory, so one pass applies a step's reflections and measures for the next step.
//! Rows are padded to whole vectors, and fixed bands of them go to different threads.

use multiversion::multiversion;

use super::{Matrix, Scalar, row};
use crate::engine::ops::parallel;

/// The elements of one vector.
pub const LANES: usize = 8;
/// The rows that share one reading of each vector.
pub const GROUP: usize = 4;
/// The rows that one thread takes at a time.
const BAND: usize = 128;

/// Elements that are computed together.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Lanes<T>([T; LANES]);

/// Elements, followed by zeros up to a whole number of [`Lanes`].
#[derive(Clone)]
pub struct Padded<T>(pub Vec<Lanes<T>>);

impl<T: Scalar> Padded<T> {
    pub fn zeros(length: usize) -> Self {
        Padded(vec![Lanes([T::from(0.0); LANES]); length.div_ceil(LANES)])
    }

    /// Becomes zero up to `start`, and then `items`.
    pub fn set(&mut self, start: usize, items: impl IntoIterator<Item = T>) {
        self.0.fill(Lanes([T::from(0.0); LANES]));
        (start..).zip(items).for_each(|(index, item)| self.0[index / LANES].0[index % LANES] = item);
    }

    #[inline(always)]
    pub fn at(&self, index: usize) -> T {
        at(&self.0, index)
    }

    /// The elements of the group of rows that starts at `first`.
    #[inline(always)]
    pub fn group(&self, first: usize) -> [T; GROUP] {
        std::array::from_fn(|row| self.at(first + row))
    }
}

#[inline(always)]
pub fn at<T: Copy>(row: &[Lanes<T>], index: usize) -> T {
    row[index / LANES].0[index % LANES]
}

/// A group of rows.
pub type Rows<'a, T> = [&'a mut [Lanes<T>]; GROUP];

/// Works on the group of rows from some index on. It may add to a vector of sums, and gives a number for each row.
pub type Visit<'a, T> = dyn Fn(usize, Rows<T>, &mut [Lanes<T>]) -> [T; GROUP] + Sync + 'a;

struct Band<T> {
    rows: Padded<T>,
    sums: Padded<T>,
    results: Vec<T>,
}

pub struct Banded<T> {
    bands: Vec<Band<T>>,
    /// The [`Lanes`] in a row.
    width: usize,
}

impl<T: Scalar> Banded<T> {
    pub fn new(matrix: &Matrix<T>) -> Self {
        let width = matrix.ncols().div_ceil(LANES).max(1);
        let band = |first: usize| {
            let count = BAND.min(matrix.nrows() - first);
            let mut rows = Padded::zeros(count.next_multiple_of(GROUP) * width * LANES);
            for (index, padded) in (first..first + count).zip(rows.0.chunks_mut(width)) {
                for (lanes, items) in padded.iter_mut().zip(row(matrix, index).chunks(LANES)) {
                    lanes.0.iter_mut().zip(items).for_each(|(lane, item)| *lane = *item);
                }
            }
            Band {
                rows,
                sums: Padded::zeros(width * LANES),
                results: vec![T::from(0.0); count.next_multiple_of(GROUP)],
            }
        };
        Banded { bands: (0..matrix.nrows()).step_by(BAND).map(band).collect(), width }
    }

    pub fn row(&self, index: usize) -> &[Lanes<T>] {
        &self.bands[index / BAND].rows.0[index % BAND * self.width..][..self.width]
    }

    /// What the latest pass gave for a row.
    pub fn result(&self, row: usize) -> T {
        self.bands[row / BAND].results[row % BAND]
    }

    /// Visits every group that has a row from `start` on, and leaves the total of their sums in `sums`.
    pub fn pass(&mut self, start: usize, sums: &mut Padded<T>, visit: &Visit<T>) {
        let (width, bands) = (self.width, &mut self.bands[start / BAND..]);
        parallel::for_each_piece(bands, 1, bands.len() * BAND * width * LANES / 2, &|index, band| {
            let (Band { rows, sums, results }, first) = (&mut band[0], (start / BAND + index) * BAND);
            sums.set(0, []);
            let groups = rows.0.chunks_exact_mut(GROUP * width).zip(results.as_chunks_mut().0);
            for (row, (rows, results)) in (first..).step_by(GROUP).zip(groups).skip(start.saturating_sub(first) / GROUP)
            {
                let mut rows = rows.chunks_exact_mut(width);
                *results = visit(row, std::array::from_fn(|_| rows.next().unwrap_or_default()), &mut sums.0);
            }
        });
        sums.0.copy_from_slice(&bands[0].sums.0);
        for band in &bands[1..] {
            for (total, sum) in sums.0.iter_mut().zip(&band.sums.0) {
                total.0 = std::array::from_fn(|lane| total.0[lane] + sum.0[lane]);
            }
        }
    }
}

/// A vector, with a factor for each row of a group.
pub type Term<'a, T> = (&'a [Lanes<T>], [T; GROUP]);

/// Subtracts the `terms` from the rows, in the [`Lanes`] from `from` on, and if `IS_PROBED` returns their products
/// with `probe`. If `IS_SUMMED`, from `summed_from` on it also adds the new rows, each times its weight, to the sums.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
pub fn update<T: Scalar, const TERMS: usize, const IS_PROBED: bool, const IS_SUMMED: bool>(
    rows: &mut Rows<T>,
    [from, summed_from]: [usize; 2],
    terms: [Term<T>; TERMS],
    probe: &[Lanes<T>],
    (sums, weights): (&mut [Lanes<T>], [T; GROUP]),
) -> [T; GROUP] {
    let width = sums.len();
    let (vectors, probe) = (terms.map(|(vector, _)| &vector[..width]), &probe[..width]);
    let [a, b, c, d] = rows;
    let mut rows = [&mut a[..width], &mut b[..width], &mut c[..width], &mut d[..width]];
    let mut products = [[T::from(0.0); LANES]; GROUP];
    for column in from..width {
        let (vectors, probe, mut sum) = (vectors.map(|vector| vector[column].0), probe[column].0, sums[column].0);
        for (index, row) in rows.iter_mut().enumerate() {
            let mut items = row[column].0;
            for (vector, (_, factors)) in vectors.iter().zip(&terms) {
                for lane in 0..LANES {
                    items[lane] = items[lane] - factors[index] * vector[lane];
                }
            }
            row[column].0 = items;
            for lane in 0..LANES {
                products[index][lane] = products[index][lane] + items[lane] * probe[lane];
                sum[lane] = sum[lane] + weights[index] * items[lane];
            }
        }
        if IS_SUMMED && column >= summed_from {
            sums[column].0 = sum;
        }
    }
    if !IS_PROBED {
        return [T::from(0.0); GROUP];
    }
    // Hidden from the optimiser, which otherwise narrows the loop above to fit the sums below.
    std::hint::black_box(products).map(|[a, b, c, d, e, f, g, h]| ((a + e) + (c + g)) + ((b + f) + (d + h)))
}
