//! Reading and writing the elements that index arrays pick.

use bytemuck::Pod;
use itertools::Itertools;
use smallvec::SmallVec;

use super::sieve::sifted;
use super::subscript::wrap_position;
use crate::dispatch_bits;
use crate::engine::ops::parallel;
use crate::value::{
    Array, DType, Dims, Error, ErrorKind, Order, Result, Runs, Transfer, broadcast_shapes, budget, choice, dims,
    per_axis, shape_text,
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

    /// `IndexError` unless `mask` covers the axes of `array` from `first_axis` on.
    pub fn check_mask(array: &Array, first_axis: usize, mask: &Array) -> Result<()> {
        for (axis, &covered) in (first_axis..).zip(mask.shape()) {
            let length = array.shape()[axis];
            if covered != length && covered != 0 {
                return Err(Error::index(format!(
                    "boolean index did not match indexed array along axis {axis}; size of axis is {length} but size \
                     of corresponding boolean axis is {covered}"
                )));
            }
        }
        Ok(())
    }

    /// The true elements of a mask that passed [`Picks::check_mask`].
    pub fn masked(array: &Array, first_axis: usize, mask: &Array) -> Result<Picks> {
        let covered =
            array.with_axes(0, mask.shape().iter().copied().zip(array.strides()[first_axis..].iter().copied()));
        let offsets = match covered.even_step() {
            Some(step) => sifted(mask, DType::Int64, move |position| position as i64 * step as i64)?,
            None => {
                let positions = &leading_positions(&covered, covered.ndim())?[..];
                sifted(mask, DType::Int64, move |position| positions[position] as i64)?
            }
        };
        Ok(Picks::Offsets(offsets))
    }

    fn array(&self) -> &Array {
        let (Picks::Positions { indices: array, .. } | Picks::Offsets(array)) = self;
        array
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
        Array::collect(DType::Int64, indices.shape(), parallel::PIECE, &|start, piece: &mut [i64]| {
            for (offset, &position) in piece.iter_mut().zip(&positions[start..]) {
                *offset = (position + (length & position >> 63)) * stride;
            }
        })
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
    #[inline]
    pub fn new(rest: Array, picks: Vec<Picks>, place: usize) -> Result<Selection> {
        if let [only] = &picks[..] {
            return Ok(Selection { shape: dims(only.array().shape()), rest, picks, place });
        }
        let shapes = picks.iter().map(|picks| picks.array().shape()).collect::<SmallVec<_, 4>>();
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

    /// The result's axes, the picked ones in one order and then the others in another.
    fn result_axes(&self, picked_order: &[usize], rest_order: &[usize]) -> Dims {
        let rest = rest_order.iter().map(|&axis| if axis < self.place { axis } else { axis + self.shape.len() });
        picked_order.iter().map(|axis| self.place + axis).chain(rest).collect()
    }

    /// A copy of the picked elements, laid out as NumPy does.
    pub fn read(&self) -> Result<Array> {
        let offsets = self.offsets()?;
        if self.shape.len() == 1 && self.place == 0 && self.rest.even_step().is_some() {
            return gather(&self.rest, 0, &offsets);
        }
        let rest_order = self.rest.memory_order();
        let picked_order = if self.shape.len() > 1 && self.rest.size() == 1 {
            Order::of_walk(&self.picks.iter().map(Picks::array).collect_vec(), &self.shape)
        } else {
            Order::C.plain_axes(self.shape.len())
        };
        let axes = self.result_axes(&picked_order, &rest_order);
        if axes.is_sorted() {
            return gather(&self.rest, 0, &offsets);
        }
        Ok(gather(&self.rest.permuted(&rest_order), 0, &offsets.permuted(&picked_order))?.unpermuted(&axes))
    }

    /// Writes `values`, which have the array's dtype. Where an element is picked twice, the last write stays;
    /// but which is last is free unless the index arrays are plain vectors.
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
        let in_order = self.result_axes(&Order::C.plain_axes(self.shape.len()), &Order::C.plain_axes(self.rest.ndim()));
        let values = apart(match values.size() {
            1 => values.clone(),
            _ if in_order.is_sorted() => fitted,
            _ => fitted.permuted(&in_order),
        })?;
        let offsets = offsets.values::<i64>()?;
        let is_in_order = self.shape.len() == 1 && self.picks.iter().all(|picks| picks.array().is_contiguous());
        dispatch_bits!(values.dtype(), T => {
            let values = values.bits::<T>()?;
            scatter(&self.rest, &offsets, &values)?;
            if is_in_order || values.len() == 1 { Ok(()) } else { vary_repeated_writes(&self.rest, &offsets, &values) }
        })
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

#[inline(always)]
fn spliced(outer: &[usize], place: usize, inner: &[usize]) -> Result<Dims> {
    let shape = per_axis(outer.len() + inner.len(), |axis| match axis.checked_sub(place) {
        None => outer[axis],
        Some(later) => inner.get(later).copied().unwrap_or_else(|| outer[axis - inner.len()]),
    });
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
        gather_blocks::<T>(rest, &shape, rows, &offsets, &block)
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
    source: &Array,
    shape: &[usize],
    rows: &[usize],
    offsets: &[i64],
    block: &Transfer,
) -> Result<Array> {
    let (memory, size) = (&*source.memory::<T>(), block.size());
    let piece_length = parallel::PIECE.next_multiple_of(size);
    Array::collect(source.dtype(), shape, piece_length, &|start, mut piece: &mut [T]| {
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

/// After [`scatter`]: if some values were overwritten by another, each other valid answer lets one of them win.
fn vary_repeated_writes<T: Pod + PartialEq + Send + Sync>(rest: &Array, offsets: &[i64], values: &[T]) -> Result<()> {
    let reading = Transfer::packing(rest.shape(), rest.strides());
    let winners = gather_blocks::<T>(rest, &[values.len()], &[rest.offset()], offsets, &reading)?;
    let winners = winners.bits::<T>()?;
    let Some(mut rng) = (*winners != *values && choice::takes_other()).then(choice::free).flatten() else {
        return Ok(());
    };
    let (size, writing, memory) = (rest.size(), reading.clone().reversed(), &mut *rest.memory_mut::<T>()?);
    let mut block = values[..size].to_vec();
    let mut writes: Vec<_> = offsets.iter().zip(values.chunks(size)).zip(winners.chunks(size)).collect();
    rng.shuffle(&mut writes);
    for ((&offset, values), winners) in writes {
        let position = rest.offset().wrapping_add(offset as usize);
        reading.run(&mut block, 0, memory, position);
        (0..size).filter(|&at| values[at] != winners[at]).for_each(|at| block[at] = values[at]);
        writing.run(memory, position, &block, 0);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_write_is_free_only_where_its_order_matters_and_is_unspecified() {
        let write = |shape: &[usize], values: [i32; 2], seed| {
            choice::track(seed, || {
                let (array, indices) = (Array::from_vec(&[1], vec![0_i32]), Array::from_vec(shape, vec![0_i64; 2]));
                let selection = Selection::new(array.index_axis(0, 0), vec![Picks::along(&array, 0, indices)], 0)?;
                selection.write(&Array::from_vec(shape, values.to_vec()))?;
                Ok::<_, Error>(array.values::<i32>()?[0])
            })
        };
        assert_eq!(write(&[2], [1, 2], Some(1)), (Ok(2), false));
        assert_eq!(write(&[2, 1], [2, 2], Some(1)), (Ok(2), false));
        assert_eq!(write(&[2, 1], [1, 2], None), (Ok(2), true));
        assert!((0..16).any(|seed| write(&[2, 1], [1, 2], Some(seed)) == (Ok(1), true)));
    }
}
