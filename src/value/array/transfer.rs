//! Copying elements from one strided layout to another, in an order that suits the cache.

use bytemuck::Pod;
use smallvec::SmallVec;

use super::shape::row_major_strides;
use crate::value::{Result, budget, parallel};

/// A transposing copy goes by tiles of at least this many runs, so that it uses whole cache lines of the source.
const TILE: usize = 32;
/// The length of the runs in a tile: one cache line for each of their elements still fits the first cache.
const LONG_RUN: usize = 256;
/// A run shorter than this costs more to start than to copy, so the next axis becomes the inner one.
const SHORT_RUN: usize = 8;

#[derive(Clone, Copy, Debug)]
struct Axis {
    length: usize,
    /// The step in the target.
    to: isize,
    /// The step in the source.
    from: isize,
}

impl Axis {
    fn at(self, position: usize, [to, from]: [usize; 2]) -> [usize; 2] {
        [to.wrapping_add_signed(position as isize * self.to), from.wrapping_add_signed(position as isize * self.from)]
    }

    /// At most `length` of its positions, from `start` on.
    fn part(self, start: usize, length: usize) -> Axis {
        Axis { length: length.min(self.length - start), ..self }
    }
}

/// A planned copy between two layouts of one shape, which can be run from any pair of origins.
#[derive(Clone, Debug)]
pub struct Transfer {
    /// From the fastest in the target to the slowest, merged where both layouts allow.
    axes: SmallVec<Axis, 4>,
}

impl Transfer {
    /// Plans a copy into the layout with the first strides from the one with the second.
    pub fn new(shape: &[usize], [to, from]: [&[isize]; 2]) -> Transfer {
        let long_axes = (0..shape.len()).rev().filter(|&axis| shape[axis] != 1);
        let mut axes: SmallVec<Axis, 4> =
            long_axes.map(|axis| Axis { length: shape[axis], to: to[axis], from: from[axis] }).collect();
        axes.sort_by_key(|axis| axis.to.unsigned_abs());
        axes.dedup_by(|outer, inner| {
            let continues = [outer.to, outer.from] == [inner.to, inner.from].map(|step| step * inner.length as isize);
            inner.length *= if continues { outer.length } else { 1 };
            continues
        });
        Transfer { axes }
    }

    /// Plans a copy into row-major order from the layout with `strides`.
    pub fn packing(shape: &[usize], strides: &[isize]) -> Transfer {
        Self::new(shape, [&row_major_strides(shape), strides])
    }

    /// The copy in the other direction.
    pub fn reversed(mut self) -> Transfer {
        self.axes.iter_mut().for_each(|axis| std::mem::swap(&mut axis.to, &mut axis.from));
        self
    }

    /// The number of elements copied, which must not be zero for a plan that is run.
    pub fn size(&self) -> usize {
        self.axes.iter().map(|axis| axis.length).product()
    }

    /// Copies on this thread. `to` and `from` are the positions of the first element.
    pub fn run<T: Copy>(&self, target: &mut [T], to: usize, source: &[T], from: usize) {
        copy_axes(&self.axes, target, source, [to, from]);
    }

    /// As [`Transfer::run`], on several threads if the copy is long and the target can be cut up.
    pub(super) fn run_shared<T: Pod + Send + Sync>(&self, target: &mut [T], to: usize, source: &[T], from: usize) {
        let Some((outer, inner)) = self.axes.split_last().filter(|_| self.size() > parallel::PIECE) else {
            return self.run(target, to, source, from);
        };
        let inner_extent: isize = inner.iter().map(|axis| (axis.length as isize - 1) * axis.to).sum();
        if self.axes.iter().any(|axis| axis.to <= 0) || inner_extent >= outer.to {
            return self.run_slices(0, outer.length, target, source, [to, from]);
        }
        let (step, slices) = (outer.to as usize, self.slices_per_piece());
        let target = &mut target[to..=to + (outer.length - 1) * step + inner_extent as usize];
        parallel::for_each_piece(target, slices * step, self.size(), &|start, piece| {
            self.run_slices(start / step, slices, piece, source, [0, outer.at(start / step, [0, from])[1]]);
        });
    }

    /// Runs a [`Transfer::packing`] plan into a new vector.
    pub(super) fn collect<T: Pod + Send + Sync>(&self, source: &[T], from: usize) -> Result<Vec<T>> {
        let size = self.size();
        budget::admit(size, size_of::<T>())?;
        match self.axes[..] {
            [] => Ok(vec![source[from]]),
            [Axis { from: 0, .. }] if size < parallel::MIN_SHARED_WORK => Ok(vec![source[from]; size]),
            [.., outer] => {
                let (step, slices) = (outer.to as usize, self.slices_per_piece());
                parallel::collect(size, slices * step, &|start, piece| {
                    self.run_slices(start / step, slices, piece, source, [0, outer.at(start / step, [0, from])[1]]);
                })
            }
        }
    }

    /// How many positions of the slowest axis one thread takes at a time.
    fn slices_per_piece(&self) -> usize {
        let (inner, outer) = (self.axes[0], self.axes[self.axes.len() - 1]);
        let is_transposing = outer.from != 0 && outer.from.abs() < inner.from.abs();
        (parallel::PIECE * outer.length / self.size()).max(if is_transposing { TILE } else { 1 })
    }

    /// Copies at most `count` positions of the slowest axis, where `origins` are those of position `first`.
    fn run_slices<T: Copy>(&self, first: usize, count: usize, target: &mut [T], source: &[T], origins: [usize; 2]) {
        let mut axes = self.axes.clone();
        let last = axes.len() - 1;
        axes[last] = axes[last].part(first, count);
        // Tiles span the first two axes, so the second should be the one that is fastest in the source.
        let faster = (1..=last).filter(|&axis| axes[axis].from != 0 && axes[axis].from.abs() < axes[0].from.abs());
        if let Some(fastest) = faster.min_by_key(|&axis| axes[axis].from.abs()) {
            axes[1..=fastest].rotate_right(1);
        }
        copy_axes(&axes, target, source, origins);
    }
}

fn copy_axes<T: Copy>(axes: &[Axis], target: &mut [T], source: &[T], origins: [usize; 2]) {
    match *axes {
        [] => target[origins[0]] = source[origins[1]],
        [run] => copy_run(run, target, source, origins),
        [columns, rows] if columns.length < SHORT_RUN && rows.length > columns.length => {
            copy_tiles(rows, columns, target, source, origins);
        }
        [columns, rows] if rows.from != 0 && rows.from.abs() < columns.from.abs() => {
            copy_tiles(columns, rows, target, source, origins);
        }
        [columns, rows] => (0..rows.length).for_each(|row| copy_run(columns, target, source, rows.at(row, origins))),
        [ref inner @ .., outer] => {
            (0..outer.length).for_each(|position| copy_axes(inner, target, source, outer.at(position, origins)));
        }
    }
}

/// Copies in runs of [`LONG_RUN`] along one axis, going across the other before the next such stretch.
fn copy_tiles<T: Copy>(along: Axis, across: Axis, target: &mut [T], source: &[T], origins: [usize; 2]) {
    for start in (0..along.length).step_by(LONG_RUN) {
        let (run, origins) = (along.part(start, LONG_RUN), along.at(start, origins));
        (0..across.length).for_each(|position| copy_run(run, target, source, across.at(position, origins)));
    }
}

#[inline]
fn copy_run<T: Copy>(run: Axis, target: &mut [T], source: &[T], origins @ [to, from]: [usize; 2]) {
    if run.to != 1 || !(-1..=2).contains(&run.from) {
        return copy_spaced(run, target, source, origins);
    }
    let (items, last) = (&mut target[to..][..run.length], run.length - 1);
    match run.from {
        0 => items.fill(source[from]),
        1 => items.copy_from_slice(&source[from..][..run.length]),
        -1 => items.iter_mut().zip(source[from - last..=from].iter().rev()).for_each(|(item, value)| *item = *value),
        _ => {
            items.iter_mut().zip(source[from..].as_chunks::<2>().0).for_each(|(item, pair)| *item = pair[0]);
            items[last] = source[from + 2 * last];
        }
    }
}

/// Checks the bounds once, at both ends of the run; a check for each element would halve the speed.
#[inline]
#[allow(unsafe_code, reason = "a tuned kernel")]
fn copy_spaced<T: Copy>(run: Axis, target: &mut [T], source: &[T], [mut to, mut from]: [usize; 2]) {
    let is_inside = |first: usize, step: isize, length: usize| {
        let last = (run.length as isize - 1).checked_mul(step).and_then(|distance| first.checked_add_signed(distance));
        first < length && last.is_some_and(|last| last < length)
    };
    assert!(is_inside(to, run.to, target.len()) && is_inside(from, run.from, source.len()), "a run lies in its memory");
    for _ in 0..run.length {
        // SAFETY: both positions lie between the first and last of the run, which are in bounds.
        unsafe { *target.get_unchecked_mut(to) = *source.get_unchecked(from) };
        (to, from) = (to.wrapping_add_signed(run.to), from.wrapping_add_signed(run.from));
    }
}

#[cfg(test)]
mod tests {
    use crate::value::{Array, DType, Number, Result};

    /// A view of `shape` with its axes permuted, reversed and spaced at random.
    fn scattered(shape: &[usize], rng: &mut fastrand::Rng) -> Array {
        let mut order: Vec<usize> = (0..shape.len()).collect();
        rng.shuffle(&mut order);
        let steps: Vec<usize> = shape.iter().map(|_| rng.usize(1..4)).collect();
        let whole: Vec<usize> = order.iter().map(|&axis| shape[axis] * steps[axis]).collect();
        let base = Array::from_vec(&whole, (0..whole.iter().product::<usize>() as i32).collect()).unpermuted(&order);
        (0..shape.len()).fold(base, |view, axis| {
            let spaced = view.slice_axis(axis, 0, shape[axis], steps[axis] as isize);
            if rng.u8(..4) == 0 { spaced.flipped(axis) } else { spaced }
        })
    }

    fn one_by_one(array: &Array) -> Vec<Number> {
        (0..).map_while(|position| array.number_at(position)).collect()
    }

    #[test]
    fn copies_keep_every_element_whatever_the_layouts() -> Result<()> {
        let mut rng = fastrand::Rng::with_seed(1);
        let shapes: [&[usize]; 7] = [&[], &[9], &[3, 1, 4], &[9001], &[131, 70], &[3000, 3], &[5, 41, 43]];
        for shape in shapes.repeat(4) {
            let (source, target) = (scattered(shape, &mut rng), scattered(shape, &mut rng));
            target.assign(&source)?;
            let expected = one_by_one(&source);
            assert!(one_by_one(&target) == expected, "{:?} from {:?}", target.strides(), source.strides());
            assert!(one_by_one(&source.copy()?) == expected && one_by_one(&source.astype(DType::Int64)?) == expected);
        }
        Ok(())
    }
}
