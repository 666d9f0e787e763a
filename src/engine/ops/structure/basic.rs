//! Basic indexing: integers, slices, new axes and the ellipsis, which pick an element or a view.

use super::subscript::{Span, wrap_position};
use crate::value::{Array, Error, Result, ViewBuilder};

/// One of the comma-separated parts of a basic subscript.
#[derive(Clone, Copy, Debug)]
#[repr(u64)]
pub enum Part {
    /// An integer.
    Position(i64),
    /// Start, stop and step.
    Slice([Option<i64>; 3]),
    /// `None`.
    NewAxis,
    /// `...`.
    Ellipsis,
}

impl Part {
    #[inline(always)]
    pub(super) fn axes_used(&self) -> usize {
        usize::from(matches!(self, Part::Position(_) | Part::Slice(_)))
    }
}

/// Where in memory the parts point, if they are an integer in bounds for every axis.
#[inline(always)]
pub fn element_position(array: &Array, parts: &[Part]) -> Option<usize> {
    let (mut position, axes) = (array.offset(), (parts.len() == array.ndim()).then(|| array.axes())?);
    for (part, (length, stride)) in parts.iter().zip(axes) {
        let Part::Position(index) = *part else { return None };
        position = position.wrapping_add_signed(wrap_position(index, length, 0).ok()? as isize * stride);
    }
    Some(position)
}

/// `array[parts]`, unless the parts point at [an element](element_position).
///
/// # Errors
/// What NumPy would raise.
#[inline(never)]
pub fn view(array: &Array, parts: &[Part]) -> Result<Array> {
    match parts {
        // With a known count, the loops unroll.
        [_] => walk_over(array, &parts[..1]),
        [_, _] => walk_over(array, &parts[..2]),
        _ => walk_over(array, parts),
    }
}

#[inline(always)]
fn walk_over(array: &Array, parts: &[Part]) -> Result<Array> {
    let ellipses = parts.iter().filter(|part| matches!(part, Part::Ellipsis)).count();
    let mut walk = Walk::new(array, unused_axes(array, parts.iter().map(Part::axes_used).sum(), ellipses)?);
    for part in parts {
        walk.apply(part)?;
    }
    walk.finish(parts.len())?;
    Ok(walk.view.finish())
}

/// How many axes a subscript leaves to its ellipsis.
#[inline(always)]
pub(super) fn unused_axes(array: &Array, used: usize, ellipses: usize) -> Result<usize> {
    if ellipses > 1 {
        return Err(Error::index("an index can only have a single ellipsis ('...')"));
    }
    let ndim = array.ndim();
    ndim.checked_sub(used).ok_or_else(move || {
        Error::index(format!("too many indices for array: array is {ndim}-dimensional, but {used} were indexed"))
    })
}

/// The view that the parts so far have picked.
pub(super) struct Walk<'a> {
    shape: &'a [usize],
    strides: &'a [isize],
    unused_axes: usize,
    /// The next axis of `array`.
    pub axis: usize,
    pub view: ViewBuilder,
}

impl<'a> Walk<'a> {
    #[inline(always)]
    pub fn new(array: &'a Array, unused_axes: usize) -> Self {
        let (shape, strides) = (array.shape(), &array.strides()[..array.shape().len()]);
        Walk { shape, strides, unused_axes, axis: 0, view: array.start_view(array.offset()) }
    }

    #[inline(always)]
    fn keep(&mut self, count: usize) {
        for axis in self.axis..self.axis + count {
            self.view.push(self.shape[axis], self.strides[axis]);
        }
        self.axis += count;
    }

    #[inline(always)]
    pub fn apply(&mut self, part: &Part) -> Result<()> {
        let axis = self.axis;
        match part {
            Part::Position(index) => {
                self.view.skip(wrap_position(*index, self.shape[axis], axis)? as isize * self.strides[axis]);
            }
            Part::Slice(bounds) => {
                let (span, stride) = (Span::of(bounds, self.shape[axis])?, self.strides[axis]);
                self.view.skip(span.start as isize * stride);
                self.view.push(span.count, span.step * stride);
            }
            Part::NewAxis => self.view.push(1, 0),
            Part::Ellipsis => self.keep(self.unused_axes),
        }
        self.axis += part.axes_used();
        Ok(())
    }

    /// Keeps the axes that are left after all `count` parts.
    #[inline(always)]
    pub fn finish(&mut self, count: usize) -> Result<()> {
        self.keep(self.shape.len() - self.axis);
        if self.view.ndim() > 64 || count > 128 {
            return Err(Error::index("number of dimensions must be within [0, 64]"));
        }
        Ok(())
    }
}
