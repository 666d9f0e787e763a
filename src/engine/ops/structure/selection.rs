//! Reading and writing the elements that index arrays pick.

use bytemuck::Pod;
use itertools::Itertools;
use smallvec::SmallVec;

use super::subscript::wrap_position;
use crate::dispatch_bits;
use crate::engine::ops::parallel;
use crate::value::{
    Array, Bool, DType, Dims, Error, ErrorKind, Result, Runs, Transfer, broadcast_shapes, budget, shape_text,
};

/// What one index array picks.
pub(super) enum Picks {
    /// Positions along one axis, not yet checked against its length.
    Positions { indices: Array, axis: usize, length: usize, stride: isize },
    /// Distances in memory from the first element.
    Offsets(Array),
}

impl Picks {
    pub fn along(array: &Array, axis: usize, indices: Array) -> Picks {
        Picks::Positions { indices, axis, length: array.shape()[axis], stride: array.strides()[axis] }
    }

    /// The true elements of a mask that covers the axes of `array` from `first_axis` on.
    pub fn masked(array: &Array, first_axis: usize, mask: &Array) -> Result<Picks> {
        for (axis, &covered) in (first_axis..).zip(mask.shape()) {
            let length = array.shape()[axis];
            if covered != length && covered != 0 {
                return Err(Error::index(format!(
                    "boolean index did not match indexed array along axis {axis}; size of axis is {length} but size \
                     of corresponding boolean axis is {covered}"
                )));
            }
        }
        let flags = mask.values::<Bool>()?;
        let count = flags.iter().map(|flag| u32::from(flag.get())).sum::<u32>() as usize;
        let runs =
            Runs::new([&array.view(0, mask.shape().into(), array.strides()[first_axis..][..mask.ndim()].into())]);
        // Every offset is written and only the true ones are kept, so that nothing is mispredicted.
        let (mut offsets, mut kept) = (budget::zeroed_vec::<i64>(count + 1)?, 0);
        for ([start], flags) in runs.starts().zip(flags.chunks_exact(runs.length.max(1))) {
            for (position, flag) in flags.iter().enumerate() {
                offsets[kept] = start as i64 + position as i64 * runs.steps[0] as i64;
                kept += usize::from(flag.get());
            }
        }
        offsets.truncate(count);
        Ok(Picks::Offsets(Array::from_vec(&[count], offsets)))
    }

    fn shape(&self) -> &[usize] {
        let (Picks::Positions { indices: array, .. } | Picks::Offsets(array)) = self;
        array.shape()
    }

    /// The distances in memory from the first element; `IndexError` for a position out of bounds.
    pub fn offsets(&self) -> Result<Array> {
        let (indices, axis, length, stride) = match self {
            Picks::Positions { indices, axis, length, stride } => (indices, *axis, *length, *stride),
            Picks::Offsets(offsets) => return Ok(offsets.clone()),
        };
        let positions = indices.values::<i64>()?;
        // The sign bit is set unless every position is in 0..length.
        let outside = positions.iter().fold(0, |bits, &at| bits | at | (length as i64 - 1).wrapping_sub(at));
        if outside < 0 {
            positions.iter().try_for_each(|&position| wrap_position(position, length, axis).map(drop))?;
        } else if stride == 1 && indices.dtype() == DType::Int64 {
            return Ok(indices.clone());
        }
        let (positions, length, stride) = (&*positions, length as i64, stride as i64);
        let offsets = parallel::collect(positions.len(), parallel::PIECE, &|start, piece: &mut [i64]| {
            for (offset, &position) in piece.iter_mut().zip(&positions[start..]) {
                *offset = (position + (length & position >> 63)) * stride;
            }
        })?;
        Ok(Array::from_vec(indices.shape(), offsets))
    }
}

/// Index arrays, broadcast together, with the axes that they leave alone.
pub(super) struct Selection {
    /// The view of the other axes, at position 0 of each indexed one.
    rest: Array,
    picks: Vec<Picks>,
    /// The shape that the index arrays broadcast to.
    shape: Dims,
    /// How many of the other axes come before that shape in the result.
    place: usize,
}

impl Selection {
    pub fn new(rest: Array, picks: Vec<Picks>, place: usize) -> Result<Selection> {
        let shapes = picks.iter().map(Picks::shape).collect::<SmallVec<[_; 4]>>();
        let shape = broadcast_shapes(&shapes).map_err(|error| match error.kind {
            ErrorKind::Raised(_) => Error::index(format!(
                "shape mismatch: indexing arrays could not be broadcast together with shapes {}",
                shapes.iter().map(|shape| shape_text(shape)).join(" ")
            )),
            _ => error,
        })?;
        drop(shapes);
        Ok(Selection { rest, picks, shape, place })
    }

    fn offsets(&self) -> Result<Array> {
        match &self.picks[..] {
            // NumPy checks no bounds when nothing is picked.
            _ if self.shape.contains(&0) => Ok(Array::from_vec::<i64>(&self.shape, Vec::new())),
            [picks] => picks.offsets(),
            _ => {
                let mut sums = budget::zeroed_vec::<i64>(self.shape.iter().product())?;
                for picks in &self.picks {
                    add_into(&mut sums, &picks.offsets()?.broadcast_to(&self.shape)?);
                }
                Ok(Array::from_vec(&self.shape, sums))
            }
        }
    }

    /// The result's axes in the order in which NumPy lays them out: picked ones, then the others as they lie.
    fn axes_in_memory(&self, rest_order: &[usize]) -> Dims {
        let picked = self.place..self.place + self.shape.len();
        picked
            .chain(rest_order.iter().map(|&axis| if axis < self.place { axis } else { axis + self.shape.len() }))
            .collect()
    }

    /// A copy of the picked elements.
    pub fn read(&self) -> Result<Array> {
        let order = self.rest.memory_order();
        if self.place == 0 && order.is_sorted() {
            return gather(&self.rest, 0, &self.offsets()?);
        }
        Ok(gather(&self.rest.permuted(&order), 0, &self.offsets()?)?.unpermuted(&self.axes_in_memory(&order)))
    }

    /// Writes `values`, which have the array's dtype. Where an element is picked twice, the last write stays.
    pub fn write(&self, values: &Array) -> Result<()> {
        let shape = spliced(self.rest.shape(), self.place, &self.shape)?;
        let fitted = if shape.contains(&0) && values.size() == 0 && values.ndim() > shape.len() {
            values.reshape(&values.shape()[values.ndim() - shape.len()..])?.fitted_to(&shape)?
        } else {
            values.fitted_to(&shape)?
        };
        let apart = |array: Array| if array.shares_memory(&self.rest) { array.copy() } else { Ok(array) };
        let offsets = apart(self.offsets()?)?;
        if fitted.size() == 0 {
            return Ok(());
        }
        let in_order = self.axes_in_memory(&(0..self.rest.ndim()).collect::<Dims>());
        let values = apart(if values.size() == 1 { values.clone() } else { fitted.permuted(&in_order) })?;
        let offsets = offsets.values::<i64>()?;
        dispatch_bits!(values.dtype(), T => scatter::<T>(&self.rest, &offsets, &values.bits()?))
    }
}

fn add_into(sums: &mut [i64], terms: &Array) {
    let (runs, memory) = (Runs::new([terms]), terms.memory::<i64>());
    for ([start], sums) in runs.starts().zip(sums.chunks_exact_mut(runs.length)) {
        match runs.steps {
            [0] => sums.iter_mut().for_each(|sum| *sum += memory[start]),
            [1] => sums.iter_mut().zip(&memory[start..]).for_each(|(sum, term)| *sum += term),
            [step] => (0..).zip(sums).for_each(|(i, sum)| *sum += memory[start.wrapping_add_signed(i * step)]),
        }
    }
}

fn spliced(outer: &[usize], place: usize, inner: &[usize]) -> Result<Dims> {
    let shape: Dims = outer[..place].iter().chain(inner).chain(&outer[place..]).copied().collect();
    Array::checked_size(&shape)?;
    Ok(shape)
}

/// A row-major array with the axes of `offsets` put at `place` among those of `rest`, whose
/// elements are those of `rest` moved by each offset.
pub(super) fn gather(rest: &Array, place: usize, offsets: &Array) -> Result<Array> {
    let shape = spliced(rest.shape(), place, offsets.shape())?;
    if shape.contains(&0) {
        return Array::zeros(&shape, rest.dtype());
    }
    let block = Transfer::packing(&rest.shape()[place..], &rest.strides()[place..]);
    let rows = if place == 0 { &[rest.offset()][..] } else { &leading_positions(rest, place)? };
    let offsets = offsets.values::<i64>()?;
    dispatch_bits!(rest.dtype(), T => {
        Ok(Array::from_bits(rest.dtype(), &shape, gather_blocks::<T>(&rest.memory(), rows, &offsets, &block)?))
    })
}

/// The position in memory of each combination of the first `count` indices.
fn leading_positions(array: &Array, count: usize) -> Result<Vec<usize>> {
    let leading = array.view(array.offset(), array.shape()[..count].into(), array.strides()[..count].into());
    let (runs, mut positions) = (Runs::new([&leading]), budget::vec_with_capacity(leading.size())?);
    for [start] in runs.starts() {
        positions.extend((0..runs.length as isize).map(|i| start.wrapping_add_signed(i * runs.steps[0])));
    }
    Ok(positions)
}

fn gather_blocks<T: Pod + Send + Sync>(
    memory: &[T],
    rows: &[usize],
    offsets: &[i64],
    block: &Transfer,
) -> Result<Vec<T>> {
    let size = block.size();
    let piece_length = parallel::PIECE.next_multiple_of(size);
    parallel::collect(rows.len() * offsets.len() * size, piece_length, &|start, mut piece: &mut [T]| {
        let (first_row, mut column) = (start / size / offsets.len(), start / size % offsets.len());
        for &row in &rows[first_row..] {
            let Some(part) = piece.split_off_mut(..piece.len().min((offsets.len() - column) * size)) else { break };
            let sources = offsets[column..].iter().map(|&offset| row.wrapping_add(offset as usize));
            if size == 1 {
                part.iter_mut().zip(sources).for_each(|(item, from)| *item = memory[from]);
            } else {
                part.chunks_exact_mut(size).zip(sources).for_each(|(items, from)| block.run(items, 0, memory, from));
            }
            if piece.is_empty() {
                break;
            }
            column = 0;
        }
    })
}

/// Writes one block of `values` at each offset, or its only element everywhere.
fn scatter<T: Pod>(rest: &Array, offsets: &[i64], values: &[T]) -> Result<()> {
    let memory = &mut *rest.memory_mut::<T>()?;
    let origin = rest.offset();
    let targets = offsets.iter().map(|&offset| origin.wrapping_add(offset as usize));
    match (rest.size(), values) {
        (1, &[value]) => targets.for_each(|to| memory[to] = value),
        (1, _) => targets.zip(values).for_each(|(to, &value)| memory[to] = value),
        (_, [_]) => {
            let block = Transfer::new(rest.shape(), [rest.strides(), &[0; 64]]);
            targets.for_each(|to| block.run(memory, to, values, 0));
        }
        (size, _) => {
            let block = Transfer::packing(rest.shape(), rest.strides()).reversed();
            targets.enumerate().for_each(|(index, to)| block.run(memory, to, values, index * size));
        }
    }
    Ok(())
}
