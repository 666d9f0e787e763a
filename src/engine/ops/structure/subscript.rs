//! Reading what stands between square brackets.

use smallvec::SmallVec;

use super::selection::{Picks, Selection};
use crate::engine::ops::argument;
use crate::value::{Array, DType, Dims, Error, ErrorKind, Result, Strides, Value, range_length, slice_indices};

/// The positions that a Python slice picks from a sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// The first position; 0 if there is none.
    pub start: usize,
    /// How many there are.
    pub count: usize,
    /// The distance from each to the next.
    pub step: isize,
}

impl Span {
    /// Clamps a slice's start, stop and step to a sequence of `length` items.
    ///
    /// # Errors
    /// `TypeError` for a bound that is not an integer; `ValueError` for a zero step.
    pub fn new([start, stop, step]: [&Value; 3], length: usize) -> Result<Span> {
        let read = |bound: &Value| match bound {
            Value::None => Ok(None),
            Value::Int(x) => Ok(Some(*x)),
            other => argument::integer(other).map(|x| Some(x.into())),
        };
        let range @ [start, _, step] = slice_indices([read(start)?, read(stop)?, read(step)?], length)?;
        Ok(match range_length(range) {
            0 => Span { start: 0, count: 0, step: 1 },
            1 => Span { start: start as usize, count: 1, step: 1 },
            count => Span { start: start as usize, count, step: step as isize },
        })
    }
}

/// Counts a negative index from the end; `IndexError` if it is not one of `length`.
pub(super) fn wrap_position(index: i64, length: usize, axis: usize) -> Result<usize> {
    let wrapped = if index < 0 { index + length as i64 } else { index } as usize;
    if wrapped < length {
        return Ok(wrapped);
    }
    Err(Error::index(format!("index {index} is out of bounds for axis {axis} with size {length}")))
}

/// One of the comma-separated parts of a subscript.
enum Entry<'a> {
    Position(i64),
    Slice(&'a [Value; 3]),
    NewAxis,
    Ellipsis,
    Indices(Array),
    Mask(Array),
}

impl Entry<'_> {
    fn read(value: &Value) -> Result<Entry<'_>> {
        let invalid = || {
            Error::index(
                "only integers, slices (`:`), ellipsis (`...`), numpy.newaxis (`None`) and integer or boolean arrays \
                 are valid indices",
            )
        };
        let array = match value {
            Value::Int(x) if (i64::MIN.into()..=u64::MAX.into()).contains(x) => {
                return argument::integer(value).map(Entry::Position);
            }
            Value::Slice(bounds) => return Ok(Entry::Slice(bounds)),
            Value::None => return Ok(Entry::NewAxis),
            Value::Ellipsis => return Ok(Entry::Ellipsis),
            _ => argument::array(value)
                .map_err(|error| if error.kind == ErrorKind::Unsupported { invalid() } else { error })?,
        };
        match array.dtype() {
            _ if array.size() == 0 && value.as_array().is_none() => Ok(Entry::Indices(array.cast(DType::Int64)?)),
            DType::Bool => Ok(Entry::Mask(array)),
            dtype if !dtype.is_integer() => Err(invalid()),
            _ if array.ndim() == 0 => argument::integer(&array.into()).map(Entry::Position),
            _ => Ok(Entry::Indices(array)),
        }
    }

    fn axes_used(&self) -> usize {
        match self {
            Entry::Position(_) | Entry::Slice(_) | Entry::Indices(_) => 1,
            Entry::NewAxis | Entry::Ellipsis => 0,
            Entry::Mask(mask) => mask.ndim(),
        }
    }
}

/// What a subscript picks from an array.
pub(super) enum Picked {
    /// One element, by an integer for every axis, as a 0-d view.
    Element(Array),
    View(Array),
    /// What integer or boolean arrays pick.
    Selection(Selection),
}

/// The parts of a subscript, which is a tuple of them or one alone.
pub(super) fn parts(subscript: &Value) -> &[Value] {
    match subscript {
        Value::Tuple(parts) => parts,
        part => std::slice::from_ref(part),
    }
}

/// Applies `subscript` to `array`. The bounds of index arrays are checked when the selection is used.
pub(super) fn pick(array: &Array, subscript: &Value) -> Result<Picked> {
    let entries = parts(subscript).iter().map(Entry::read).collect::<Result<SmallVec<[Entry; 4]>>>()?;
    if entries.iter().filter(|entry| matches!(entry, Entry::Ellipsis)).count() > 1 {
        return Err(Error::index("an index can only have a single ellipsis ('...')"));
    }
    let (ndim, used) = (array.ndim(), entries.iter().map(Entry::axes_used).sum::<usize>());
    let unused = ndim.checked_sub(used).ok_or_else(|| {
        Error::index(format!("too many indices for array: array is {ndim}-dimensional, but {used} were indexed"))
    })?;
    // NumPy checks the masks before it looks at any slice.
    entries.iter().try_fold(0, |axis, entry| match entry {
        Entry::Mask(mask) => Picks::check_mask(array, axis, mask).map(|()| axis + mask.ndim()),
        Entry::Ellipsis => Ok(axis + unused),
        _ => Ok(axis + entry.axes_used()),
    })?;
    let mut walk = Walk::new(array);
    entries.iter().try_for_each(|entry| walk.apply(entry, unused))?;
    walk.keep(ndim - walk.axis);
    if walk.shape.len() > 64 || entries.len() > 128 {
        return Err(Error::index("number of dimensions must be within [0, 64]"));
    }
    let view = array.view(walk.offset, walk.shape, walk.strides);
    if walk.picks.is_empty() {
        let is_element = unused == 0 && entries.iter().all(|entry| matches!(entry, Entry::Position(_)));
        return Ok(if is_element { Picked::Element(view) } else { Picked::View(view) });
    }
    // Index arrays that stand together, integers among them, keep their place; apart, they come first.
    let is_advanced = |entry: &&Entry| matches!(entry, Entry::Position(_) | Entry::Indices(_) | Entry::Mask(_));
    let mut after_first_group = entries.iter().skip_while(|entry| !is_advanced(entry)).skip_while(is_advanced);
    let place = if after_first_group.any(|entry| is_advanced(&entry)) { 0 } else { walk.place };
    Selection::new(view, walk.picks, place).map(Picked::Selection)
}

/// The view built so far, and the index arrays met on the way.
struct Walk<'a> {
    array: &'a Array,
    /// The next axis of `array`.
    axis: usize,
    offset: usize,
    shape: Dims,
    strides: Strides,
    picks: Vec<Picks>,
    /// How many axes of the view come before the latest index array.
    place: usize,
}

impl<'a> Walk<'a> {
    fn new(array: &'a Array) -> Self {
        let (shape, strides, picks) = Default::default();
        Walk { array, axis: 0, offset: array.offset(), shape, strides, picks, place: 0 }
    }

    fn keep(&mut self, count: usize) {
        self.shape.extend_from_slice(&self.array.shape()[self.axis..][..count]);
        self.strides.extend_from_slice(&self.array.strides()[self.axis..][..count]);
        self.axis += count;
    }

    fn skip(&mut self, positions: usize) {
        self.offset = self.offset.wrapping_add_signed(positions as isize * self.array.strides()[self.axis]);
    }

    fn apply(&mut self, entry: &Entry, unused_axes: usize) -> Result<()> {
        let (array, axis) = (self.array, self.axis);
        match entry {
            Entry::Position(index) => self.skip(wrap_position(*index, array.shape()[axis], axis)?),
            Entry::Slice(bounds) => {
                let span = Span::new(bounds.each_ref(), array.shape()[axis])?;
                self.skip(span.start);
                self.shape.push(span.count);
                self.strides.push(span.step * array.strides()[axis]);
            }
            Entry::NewAxis => {
                self.shape.push(1);
                self.strides.push(0);
            }
            Entry::Ellipsis => self.keep(unused_axes),
            Entry::Indices(indices) => self.add(Picks::along(array, axis, indices.clone())),
            Entry::Mask(mask) => self.add(Picks::masked(array, axis, mask)?),
        }
        self.axis += entry.axes_used();
        Ok(())
    }

    fn add(&mut self, picks: Picks) {
        self.picks.push(picks);
        self.place = self.shape.len();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slices_clamp_as_in_python() -> Result<()> {
        let positions = |bounds: [Option<i128>; 3]| {
            let span = Span::new(bounds.map(|bound| bound.map_or(Value::None, Value::Int)).each_ref(), 5)?;
            Ok::<Vec<_>, Error>((0..span.count as isize).map(|i| span.start as isize + i * span.step).collect())
        };
        assert_eq!(positions([Some(-9), Some(9), Some(2)])?, [0, 2, 4]);
        assert_eq!(positions([Some(9), None, Some(-3)])?, [4, 1]);
        assert_eq!(positions([Some(1), Some(4), Some(-1)])?, [0; 0]);
        assert_eq!(positions([None, None, Some(i128::MIN)])?, [4]);
        Ok(())
    }
}
