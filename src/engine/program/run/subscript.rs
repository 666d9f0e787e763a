//! Basic subscripts of arrays, which need no `Call`. The plainest are read from the tree, with no objects made.

use super::Machine;
use super::frame::Frame;
use super::handle::Handle;
use super::limits;
use super::object::Object;
use crate::engine::ops::structure::{Part, read_basic, write_basic};
use crate::engine::program::names::{Builtin, Global};
use crate::engine::program::tree::{Collection, Expr, Item, Operator, UnaryOp};
use crate::value::budget::Deadline;
use crate::value::{Result, Value};

/// About what such a subscript and its operation cost.
const STEPS_PER_SUBSCRIPT: usize = 24;
/// How deep to look into the arithmetic of one index.
const MAX_DEPTH: usize = 3;

/// Room for the parts of a subscript.
type Parts = [Part; 4];

impl Machine<'_> {
    /// `container[index]`.
    #[inline(always)]
    pub(super) fn subscript(&mut self, container: &Object, index: &Expr, frame: &Frame) -> Result<Object> {
        match self.basic(container, index, frame, &mut [Part::NewAxis; _]) {
            Some((array, parts)) => read(array, parts),
            None if container.is_array() => {
                self.with_one(index, frame, |this, index| this.array_item(container, index))
            }
            None => self.with_one(index, frame, |this, index| this.item(container, index)),
        }
    }

    /// As [`Machine::subscript`] for an index that is an object already; `None` unless it is basic.
    pub(super) fn basic_item(&self, container: &Object, index: &Object) -> Option<Result<Object>> {
        let (array, mut room): (_, Parts) = (self.direct_array(container)?, [Part::NewAxis; _]);
        let Object::Tuple(items) = index else { return Some(read(array, &[part_of(index)?])) };
        let parts = room.get_mut(..items.get().len())?;
        for (part, item) in parts.iter_mut().zip(&*items.get()) {
            *part = part_of(item)?;
        }
        Some(read(array, parts))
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
            return write(array, parts, &update(self, &read(array, parts)?)?);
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
        index: &Expr,
        frame: &Frame,
        room: &'p mut Parts,
    ) -> Option<(&'o Handle, &'p [Part])> {
        let array = self.direct_array(container)?;
        let Expr::Display(Collection::Tuple, items) = index else {
            return read_part(index, frame, &mut room[0]).map(|()| (array, &room[..1]));
        };
        let parts = room.get_mut(..items.len())?;
        for (part, item) in parts.iter_mut().zip(items) {
            read_part((!item.is_starred).then_some(&item.value)?, frame, part)?;
        }
        Some((array, parts))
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
fn read(array: &Handle, parts: &[Part]) -> Result<Object> {
    limits::spend(STEPS_PER_SUBSCRIPT)?;
    Ok(Object::array(read_basic(&array.peek(), parts)?))
}

fn write(array: &Handle, parts: &[Part], value: &Object) -> Result<()> {
    limits::spend(STEPS_PER_SUBSCRIPT)?;
    let array = array.peek();
    match value {
        Object::Int(x) => write_basic(&array, parts, &Value::Int(*x))?,
        Object::Float(x) => write_basic(&array, parts, &Value::Float(*x))?,
        _ => write_basic(&array, parts, &value.to_value()?)?,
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
