//! Reading what stands between square brackets.

use smallvec::SmallVec;

use super::basic::{Part, Walk, unused_axes};
use super::selection::{Picks, Selection};
use crate::engine::ops::argument;
use crate::value::{Array, DType, Error, ErrorKind, Result, Value, clamped_slice, range_length};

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
    pub fn new(bounds: [&Value; 3], length: usize) -> Result<Span> {
        Self::of(&slice_bounds(bounds)?, length)
    }

    #[inline(always)]
    pub(super) fn of(bounds: &[Option<i64>; 3], length: usize) -> Result<Span> {
        let range @ [start, _, step] = clamped_slice(*bounds, length as i64)?;
        Ok(match range_length(range) {
            0 => Span { start: 0, count: 0, step: 1 },
            1 => Span { start: start as usize, count: 1, step: 1 },
            count => Span { start: start as usize, count, step: step as isize },
        })
    }
}

fn slice_bounds([start, stop, step]: [&Value; 3]) -> Result<[Option<i64>; 3]> {
    let read = |bound: &Value| match bound {
        Value::None => Ok(None),
        Value::Int(x) => Ok(Some((*x).clamp(i64::MIN.into(), i64::MAX.into()) as i64)),
        other => argument::integer(other).map(Some),
    };
    Ok([read(start)?, read(stop)?, read(step)?])
}

/// Counts a negative index from the end; `IndexError` if it is not one of `length`.
#[inline(always)]
pub(super) fn wrap_position(index: i64, length: usize, axis: usize) -> Result<usize> {
    let wrapped = if index < 0 { index + length as i64 } else { index } as usize;
    if wrapped < length { Ok(wrapped) } else { Err(out_of_bounds(index, length, axis)) }
}

#[cold]
fn out_of_bounds(index: i64, length: usize, axis: usize) -> Error {
    Error::index(format!("index {index} is out of bounds for axis {axis} with size {length}"))
}

/// One of the comma-separated parts of a subscript.
enum Entry<'a> {
    Basic(Part),
    /// Its bounds are read when its turn comes, which decides the first error.
    Slice(&'a [Value; 3]),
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
                return argument::integer(value).map(Part::Position).map(Entry::Basic);
            }
            Value::Slice(bounds) => return Ok(Entry::Slice(bounds)),
            Value::None => return Ok(Entry::Basic(Part::NewAxis)),
            Value::Ellipsis => return Ok(Entry::Basic(Part::Ellipsis)),
            _ => argument::array(value)
                .map_err(|error| if error.kind == ErrorKind::Unsupported { invalid() } else { error })?,
        };
        match array.dtype() {
            _ if array.size() == 0 && value.as_array().is_none() => Ok(Entry::Indices(array.cast(DType::Int64)?)),
            DType::Bool => Ok(Entry::Mask(array)),
            dtype if !dtype.is_integer() => Err(invalid()),
            _ if array.ndim() == 0 => argument::integer(&array.into()).map(Part::Position).map(Entry::Basic),
            _ => Ok(Entry::Indices(array)),
        }
    }

    fn axes_used(&self) -> usize {
        match self {
            Entry::Basic(part) => part.axes_used(),
            Entry::Slice(_) | Entry::Indices(_) => 1,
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
    let mut entries = SmallVec::<Entry, 4>::new();
    for part in parts(subscript) {
        entries.push(Entry::read(part)?);
    }
    let ellipses = entries.iter().filter(|entry| matches!(entry, Entry::Basic(Part::Ellipsis))).count();
    let unused = unused_axes(array, entries.iter().map(Entry::axes_used).sum(), ellipses)?;
    // NumPy checks the masks before it looks at any slice.
    entries.iter().try_fold(0, |axis, entry| match entry {
        Entry::Mask(mask) => Picks::check_mask(array, axis, mask).map(|()| axis + mask.ndim()),
        Entry::Basic(Part::Ellipsis) => Ok(axis + unused),
        _ => Ok(axis + entry.axes_used()),
    })?;
    // `place` is how many axes of the view come before the latest index array.
    let (mut walk, mut picks, mut place) = (Walk::new(array, unused), Vec::new(), 0);
    for entry in &entries {
        match entry {
            Entry::Basic(part) => walk.apply(part)?,
            Entry::Slice(bounds) => walk.apply(&Part::Slice(slice_bounds(bounds.each_ref())?))?,
            Entry::Indices(indices) => picks.push(Picks::along(array, walk.axis, indices.clone())),
            Entry::Mask(mask) => picks.push(Picks::masked(array, walk.axis, mask)?),
        }
        if matches!(entry, Entry::Indices(_) | Entry::Mask(_)) {
            (walk.axis, place) = (walk.axis + entry.axes_used(), walk.view.ndim());
        }
    }
    walk.finish(entries.len())?;
    let view = walk.view.finish();
    if picks.is_empty() {
        let is_element = unused == 0 && entries.iter().all(|entry| matches!(entry, Entry::Basic(Part::Position(_))));
        return Ok(if is_element { Picked::Element(view) } else { Picked::View(view) });
    }
    // Index arrays that stand together, integers among them, keep their place; apart, they come first.
    let is_advanced =
        |entry: &&Entry| matches!(entry, Entry::Basic(Part::Position(_)) | Entry::Indices(_) | Entry::Mask(_));
    let mut after_first_group = entries.iter().skip_while(|entry| !is_advanced(entry)).skip_while(is_advanced);
    let place = if after_first_group.any(|entry| is_advanced(&entry)) { 0 } else { place };
    Selection::new(view, picks, place).map(Picked::Selection)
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
