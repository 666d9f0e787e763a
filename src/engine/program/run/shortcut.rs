//! One operation on [leaves](Leaf), done without making an object of any operand.
//!
//! Whatever this declines, errors included, is evaluated in the usual way. So it must have had no effect by then.

use super::array::{STEPS_PER_OPERATION, check_clock_after, operator_op};
use super::attribute::is_missing_on_scalars;
use super::frame::Frame;
use super::handle::Handle;
use super::leaf::Leaf;
use super::{Machine, limits, scalar, subscript};
use crate::engine::ops::{Op, Plain};
use crate::engine::program::names::{Attribute, Global};
use crate::engine::program::tree::{Expr, Invocation, Item, Operator};
use crate::value::Result;

impl Machine<'_> {
    /// The array that `expression` gives, if that is quick to find.
    #[inline(always)]
    pub(super) fn at_once(&self, expression: &Expr, frame: &Frame) -> Result<Option<Handle>> {
        match expression {
            _ if !self.is_direct => Ok(None),
            Expr::Subscript(parts) => Ok(item(parts, frame)),
            Expr::Binary(operator, operands) => binary(*operator, operands, frame).transpose(),
            Expr::Attribute(owner, attribute) => attribute_of(owner, attribute, frame).transpose(),
            Expr::Call(invocation) => call(invocation, frame).transpose(),
            _ => Ok(None),
        }
    }

    /// Assigns `value` to one element, through `operator` if the assignment is augmented. Says whether it did.
    #[inline(always)]
    pub(super) fn assigned_at_once(
        &self,
        target: &[Expr; 2],
        operator: Option<Operator>,
        value: &Expr,
        frame: &Frame,
    ) -> bool {
        self.is_direct && set_item(target, operator, value, frame).is_some()
    }
}

#[inline(never)]
fn item([container, index]: &[Expr; 2], frame: &Frame) -> Option<Handle> {
    let locals = frame.locals();
    let array = locals.array(container)?.peek();
    subscript::read_at(&array, index, frame)
}

#[inline(never)]
fn set_item([container, index]: &[Expr; 2], operator: Option<Operator>, value: &Expr, frame: &Frame) -> Option<()> {
    let locals = frame.locals();
    let (array, value) = (locals.array(container)?.peek(), Leaf::of(value, &locals)?);
    let position = subscript::position_of(&array, index, frame)?;
    match operator {
        None => scalar::store(&array, position, value),
        Some(operator) => scalar::update(&array, position, operator, value),
    }
}

#[inline(never)]
fn binary(operator: Operator, [left, right]: &[Expr; 2], frame: &Frame) -> Option<Result<Handle>> {
    let locals = frame.locals();
    let (left, right) = (Leaf::of(left, &locals)?, Leaf::of(right, &locals)?);
    match scalar::combine(operator, left, right) {
        Some(result) => Some(Ok(result)),
        None => on_arrays(operator, left, right),
    }
}

#[inline(never)]
fn on_arrays(operator: Operator, left: Leaf, right: Leaf) -> Option<Result<Handle>> {
    // These two have rules of their own before any operation is chosen.
    if matches!(operator, Operator::Pow | Operator::MatMult)
        || !matches!((left, right), (Leaf::Array(_), _) | (_, Leaf::Array(_)))
    {
        return None;
    }
    apply(operator_op(operator).ok()?, &[left.plain(&mut None), right.plain(&mut None)])
}

/// The operation behind `owner.attribute`.
#[inline(always)]
fn member(owner: &Handle, attribute: &Attribute) -> Option<&'static Op> {
    let op = attribute.of_array?.op;
    (!(owner.peek().is_scalar() && is_missing_on_scalars(attribute))).then_some(op)
}

#[inline(never)]
fn attribute_of(owner: &Expr, attribute: &Attribute, frame: &Frame) -> Option<Result<Handle>> {
    let locals = frame.locals();
    let owner = locals.array(owner)?;
    apply(member(owner, attribute).filter(|op| op.is_attribute)?, &[Plain::Array(&owner.peek())])
}

#[inline(never)]
fn call(Invocation { callee, positional, keywords }: &Invocation, frame: &Frame) -> Option<Result<Handle>> {
    let locals = frame.locals();
    let leaf = |item: &Item| if item.is_starred { None } else { Leaf::of(&item.value, &locals) };
    let (op, first, rest) = match (callee, &positional[..]) {
        _ if !keywords.is_empty() => return None,
        (Expr::Global(Global::Operation(name)), [first, rest @ ..]) if name.op.has_shortcut() => {
            (name.op, leaf(first)?, rest)
        }
        (Expr::Attribute(owner, attribute), rest) => {
            let owner = locals.array(owner)?;
            (member(owner, attribute).filter(|op| !op.is_attribute && op.has_shortcut())?, Leaf::Array(owner), rest)
        }
        _ => return None,
    };
    match rest {
        [] => apply(op, &[first.plain(&mut None)]),
        [second] => apply(op, &[first.plain(&mut None), leaf(second)?.plain(&mut None)]),
        [second, third] => {
            apply(op, &[first.plain(&mut None), leaf(second)?.plain(&mut None), leaf(third)?.plain(&mut None)])
        }
        _ => None,
    }
}

#[inline(always)]
fn apply(op: &Op, arguments: &[Plain]) -> Option<Result<Handle>> {
    let result = op.quick_result(arguments)?;
    // It may be one of the arguments, which must come back as the same object.
    if result.has_clones() {
        return None;
    }
    limits::count(STEPS_PER_OPERATION);
    let is_view = || matches!(arguments, [Plain::Array(first), ..] if first.shares_memory(&result));
    Some(check_clock_after(&result, is_view).map(|()| Handle::new(result)))
}
