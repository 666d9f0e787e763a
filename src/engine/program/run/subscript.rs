//! Basic subscripts of arrays, which need no `Call`. The plainest are read from the tree, with no objects made.

use super::Machine;
use super::frame::Frame;
use super::handle::Handle;
use super::leaf::Leaf;
use super::limits;
use super::object::Object;
use super::scalar;
use crate::engine::ops::structure::{Part, basic_view, element_position, write_basic};
use crate::engine::program::names::{Builtin, Global};
use crate::engine::program::tree::{Collection, Expr, Item, Operator, UnaryOp};
use crate::value::budget::Deadline;
use crate::value::{Array, Result, Value};

/// About what such a subscript and its operation cost.
const STEPS_PER_SUBSCRIPT: usize = 24;
/// How deep to look into the arithmetic of one index.
const MAX_DEPTH: usize = 3;

/// Room for the parts of a subscript.
type Parts = [Part; 4];

impl Machine<'_> {
    /// `container[index]`.
    pub(super) fn subscript(&mut self, container: &Object, index: &Expr, frame: &Frame) -> Result<Object> {
        match self.basic(container, index, frame, &mut [Part::NewAxis; _]) {
            Some((array, parts)) => read_object(array, parts),
            None if container.is_array() => {
                self.with_one(index, frame, |this, index| this.array_item(container, index))
            }
            None => self.with_one(index, frame, |this, index| this.item(container, index)),
        }
    }

    /// As [`Machine::subscript`] for an index that is an object already; `None` unless it is basic.
    pub(super) fn basic_item(&self, container: &Object, index: &Object) -> Option<Result<Object>> {
        let (array, mut room): (_, Parts) = (self.direct_array(container)?, [Part::NewAxis; _]);
        let Object::Tuple(items) = index else { return Some(read_object(array, &[part_of(index)?])) };
        let parts = room.get_mut(..items.get().len())?;
        for (part, item) in parts.iter_mut().zip(&*items.get()) {
            *part = part_of(item)?;
        }
        Some(read_object(array, parts))
    }

    /// `container[index] = value`.
    pub(super) fn assign_item(
        &mut self,
        container: &Object,
        index: &Expr,
        value: &Object,
        frame: &Frame,
    ) -> Result<()> {
        match self.basic(container, index, frame, &mut [Part::NewAxis; _]) {
            Some((array, parts)) => write(array, parts, value),
            None => self.with_one(index, frame, |this, index| this.set_item(container, index, value.clone())),
        }
    }

    /// `container[index] = update(container[index])`.
    pub(super) fn update_item(
        &mut self,
        container: &Object,
        index: &Expr,
        frame: &Frame,
        update: impl FnOnce(&mut Self, &Object) -> Result<Object>,
    ) -> Result<()> {
        if let Some((array, parts)) = self.basic(container, index, frame, &mut [Part::NewAxis; _]) {
            return write(array, parts, &update(self, &read_object(array, parts)?)?);
        }
        let index = self.evaluate(index, frame)?;
        let old = self.item(container, &index)?;
        let new = update(self, &old)?;
        self.set_item(container, &index, new)
    }

    /// The array and the parts of `index`, if no executor needs to see them and evaluating `index` can have no effect.
    #[inline(always)]
    fn basic<'o, 'p>(
        &self,
        container: &'o Object,
        index: &'p Expr,
        frame: &Frame,
        room: &'p mut Parts,
    ) -> Option<(&'o Handle, &'p [Part])> {
        Some((self.direct_array(container)?, read_parts(index, frame, room)?))
    }

    #[inline(always)]
    fn direct_array<'o>(&self, container: &'o Object) -> Option<&'o Handle> {
        match container {
            Object::Array(array) if self.is_direct && !array.peek().is_scalar() => Some(array),
            _ => None,
        }
    }
}

#[inline(always)]
fn read_parts<'p>(index: &'p Expr, frame: &Frame, room: &'p mut Parts) -> Option<&'p [Part]> {
    if let Expr::FixedIndex(parts, _) = index {
        return Some(parts);
    }
    let Expr::Display(Collection::Tuple, items) = index else {
        return read_part(index, frame, &mut room[0]).map(|()| &room[..1]);
    };
    let parts = room.get_mut(..items.len())?;
    for (part, item) in parts.iter_mut().zip(items) {
        read_part((!item.is_starred).then_some(&item.value)?, frame, part)?;
    }
    Some(parts)
}

/// Where in the memory of `array` a plain `index` points, if that is one element.
#[inline(always)]
pub(super) fn position_of(array: &Array, index: &Expr, frame: &Frame) -> Option<usize> {
    let position = |index: &Expr| integer(index, frame, MAX_DEPTH).map(Part::Position);
    match index {
        _ if array.is_scalar() => None,
        Expr::FixedIndex(parts, _) => element_position(array, parts),
        Expr::Display(Collection::Tuple, items) => match &items[..] {
            [row, column] if !row.is_starred && !column.is_starred => {
                element_position(array, &[position(&row.value)?, position(&column.value)?])
            }
            _ => None,
        },
        _ => element_position(array, &[position(index)?]),
    }
}

/// `array[index]`, if `index` is basic and evaluating it can have no effect.
#[inline(always)]
pub(super) fn read_at(array: &Array, index: &Expr, frame: &Frame) -> Option<Handle> {
    #[inline(never)]
    fn any(array: &Array, index: &Expr, frame: &Frame) -> Option<Handle> {
        if array.is_scalar() { None } else { read(array, read_parts(index, frame, &mut [Part::NewAxis; _])?).ok() }
    }
    match (index, position_of(array, index, frame)) {
        (_, Some(position)) => Some(element(array, position)),
        (Expr::FixedIndex(parts, _), _) if !array.is_scalar() => view(array, parts).ok(),
        _ => any(array, index, frame),
    }
}

#[inline(always)]
fn element(array: &Array, position: usize) -> Handle {
    limits::count(STEPS_PER_SUBSCRIPT);
    Handle::scalar(array.dtype(), array.bits_at(position))
}

#[inline(always)]
fn read(array: &Array, parts: &[Part]) -> Result<Handle> {
    element_position(array, parts).map_or_else(|| view(array, parts), |position| Ok(element(array, position)))
}

#[inline(always)]
fn view(array: &Array, parts: &[Part]) -> Result<Handle> {
    limits::count(STEPS_PER_SUBSCRIPT);
    basic_view(array, parts).map(Handle::new)
}

#[inline]
fn read_object(array: &Handle, parts: &[Part]) -> Result<Object> {
    read(&array.peek(), parts).map(Object::Array)
}

fn write(array: &Handle, parts: &[Part], value: &Object) -> Result<()> {
    let array = &*array.peek();
    if let (Some(position), Some(value)) = (element_position(array, parts), Leaf::of_object(value))
        && scalar::store(array, position, value).is_some()
    {
        return Ok(());
    }
    limits::spend(STEPS_PER_SUBSCRIPT)?;
    match value {
        Object::Int(x) => write_basic(array, parts, &Value::Int(*x))?,
        Object::Float(x) => write_basic(array, parts, &Value::Float(*x))?,
        _ => write_basic(array, parts, &value.to_value()?)?,
    }
    let is_element = parts.len() == array.ndim() && parts.iter().all(|part| matches!(part, Part::Position(_)));
    if is_element || array.size() <= super::array::BRIEF_SIZE { Ok(()) } else { Deadline::current().check() }
}

#[inline(always)]
fn part_of(index: &Object) -> Option<Part> {
    let bound = |bound: &Object| match bound {
        Object::None => Some(None),
        Object::Int(x) => (*x).try_into().ok().map(Some),
        _ => None,
    };
    match index {
        Object::Slice(bounds) => {
            Some(Part::Slice([bound(&bounds.get()[0])?, bound(&bounds.get()[1])?, bound(&bounds.get()[2])?]))
        }
        Object::Ellipsis => Some(Part::Ellipsis),
        _ => Some(bound(index)?.map_or(Part::NewAxis, Part::Position)),
    }
}

#[inline(always)]
fn read_part(expression: &Expr, frame: &Frame, part: &mut Part) -> Option<()> {
    #[inline(always)]
    fn bound(bound: &Expr, frame: &Frame) -> Option<Option<i64>> {
        if matches!(bound, Expr::Literal(Value::None)) {
            Some(None)
        } else {
            integer(bound, frame, MAX_DEPTH).map(Some)
        }
    }
    *part = match expression {
        Expr::Literal(Value::None) | Expr::Global(Global::None) => Part::NewAxis,
        Expr::Literal(Value::Ellipsis) => Part::Ellipsis,
        Expr::Slice(bounds) => {
            Part::Slice([bound(&bounds[0], frame)?, bound(&bounds[1], frame)?, bound(&bounds[2], frame)?])
        }
        _ => Part::Position(integer(expression, frame, MAX_DEPTH)?),
    };
    Some(())
}

/// The value of integers, integer variables and arrays' lengths, and of their negations, sums and differences.
#[inline(always)]
fn integer(expression: &Expr, frame: &Frame, depth: usize) -> Option<i64> {
    match expression {
        Expr::Literal(Value::Int(x)) => (*x).try_into().ok(),
        Expr::Variable(variable) => frame.integer(*variable)?.try_into().ok(),
        _ => arithmetic(expression, frame, depth.checked_sub(1)?),
    }
}

fn arithmetic(expression: &Expr, frame: &Frame, depth: usize) -> Option<i64> {
    let operand = |operand: &Expr| integer(operand, frame, depth);
    match expression {
        Expr::Call(call) => match (&call.callee, &call.positional[..], &call.keywords[..]) {
            (Expr::Global(Global::Builtin(Builtin::Len)), [Item { value, is_starred: false }], []) => {
                frame.array(value)?.peek().shape().first().map(|&length| length as i64)
            }
            _ => None,
        },
        Expr::Unary(UnaryOp::USub, x) => operand(x)?.checked_neg(),
        Expr::Binary(Operator::Add, pair) => operand(&pair[0])?.checked_add(operand(&pair[1])?),
        Expr::Binary(Operator::Sub, pair) => operand(&pair[0])?.checked_sub(operand(&pair[1])?),
        _ => None,
    }
}
