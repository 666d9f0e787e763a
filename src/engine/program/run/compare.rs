//! Comparison, identity and membership.

use std::cmp::Ordering;
use std::rc::Rc;

use super::Machine;
use super::heap::Shared;
use super::limits::{self, Depth};
use super::object::{Items, Object};
use super::operator::{is_python_float, mismatch};
use super::table::{Table, View};
use crate::engine::ops::argument;
use crate::engine::program::Event;
use crate::engine::program::names::Class;
use crate::engine::program::tree::CmpOp;
use crate::value::{Casting, DType, Error, Result};

/// Whether `comparison` holds between things in this order. `None` is unequal and unordered.
fn holds(comparison: CmpOp, order: Option<Ordering>) -> bool {
    match comparison {
        CmpOp::Lt => order.is_some_and(Ordering::is_lt),
        CmpOp::LtE => order.is_some_and(Ordering::is_le),
        CmpOp::Gt => order.is_some_and(Ordering::is_gt),
        CmpOp::GtE => order.is_some_and(Ordering::is_ge),
        CmpOp::NotEq => order != Some(Ordering::Equal),
        _ => order == Some(Ordering::Equal),
    }
}

fn is_equality(comparison: CmpOp) -> bool {
    matches!(comparison, CmpOp::Eq | CmpOp::NotEq)
}

/// The partial order in which each side may be contained in the other.
fn inclusion(left_in_right: bool, right_in_left: bool) -> Option<Ordering> {
    (left_in_right || right_in_left).then(|| right_in_left.cmp(&left_in_right))
}

impl Object {
    /// Python's `is`; `None` where it depends on which equal values the implementation shares.
    fn identity(&self, other: &Object) -> Option<bool> {
        let unless_shared = |may_be_shared: bool| (!may_be_shared).then_some(false);
        Some(match (self, other) {
            (Object::None, Object::None) | (Object::Ellipsis, Object::Ellipsis) => true,
            (Object::Bool(a), Object::Bool(b)) => a == b,
            (Object::Int(a @ -5..=256), Object::Int(b)) => a == b,
            (Object::Int(a), Object::Int(b)) => unless_shared(a == b)?,
            (Object::Float(a), Object::Float(b)) => unless_shared(a.to_bits() == b.to_bits())?,
            (Object::Complex(a), Object::Complex(b)) => unless_shared(a == b || a.is_nan())?,
            (Object::Range(a), Object::Range(b)) => unless_shared(a == b)?,
            (Object::Str(a), Object::Str(b)) => a.is(b) || unless_shared(a.get().len() == b.get().len())?,
            (Object::Bytes(a), Object::Bytes(b)) => a.is(b) || unless_shared(a.get().len() == b.get().len())?,
            (Object::Tuple(a), Object::Tuple(b)) if a.get().is_empty() => b.get().is_empty(),
            (Object::Tuple(a), Object::Tuple(b)) => {
                // CPython keeps one copy of equal constants.
                let may_be_alike = |(a, b): (&Object, &Object)| match a {
                    Object::Tuple(_) => matches!(b, Object::Tuple(_)),
                    Object::None | Object::Ellipsis | Object::Str(_) | Object::Bytes(_) => a.identity(b) != Some(false),
                    _ => a.as_number().is_some() && a.identity(b) != Some(false),
                };
                a.is(b)
                    || unless_shared(a.get().len() == b.get().len() && a.get().iter().zip(&*b.get()).all(may_be_alike))?
            }
            (Object::List(a), Object::List(b))
            | (Object::Slice(a), Object::Slice(b))
            | (Object::Record(a, _), Object::Record(b, _)) => a.is(b),
            (Object::Dict(a), Object::Dict(b)) | (Object::Set(a), Object::Set(b)) => a.is(b),
            (Object::Iterator(a), Object::Iterator(b)) => a.is(b),
            (Object::Array(a), Object::Array(b)) => match (self.scalar_dtype(), other.scalar_dtype()) {
                // There is one `np.True_` and one `np.False_`.
                (Some(DType::Bool), Some(DType::Bool)) => self.is_true() == other.is_true(),
                _ => a.holds(&b.get()),
            },
            (Object::DType(a), Object::DType(b)) => a == b,
            (Object::Class(a), Object::Class(b)) => a == b,
            (Object::Builtin(a), Object::Builtin(b)) => a == b,
            (Object::Operation(a), Object::Operation(b)) => {
                a.spelling == b.spelling || unless_shared(a.op.name == b.op.name)?
            }
            (Object::Function(a), Object::Function(b)) => Rc::ptr_eq(a, b),
            (Object::Exception(a), Object::Exception(b)) => Rc::ptr_eq(a, b),
            (Object::Method(..), Object::Method(..)) | (Object::View(..), Object::View(..)) => return None,
            _ => false,
        })
    }

    fn is(&self, other: &Object) -> Result<bool> {
        self.identity(other).ok_or_else(|| Error::unsupported(format!("the identity of a {}", self.type_name())))
    }
}

impl Machine<'_> {
    pub(super) fn compare(&mut self, comparison: CmpOp, left: &Object, right: &Object) -> Result<Object> {
        match comparison {
            CmpOp::Is | CmpOp::IsNot => Ok(Object::Bool(left.is(right)? == (comparison == CmpOp::Is))),
            CmpOp::In | CmpOp::NotIn => Ok(Object::Bool(self.contains(right, left)? == (comparison == CmpOp::In))),
            _ => self.compare_values(comparison, left, right, Depth::default()),
        }
    }

    fn compare_values(&mut self, comparison: CmpOp, left: &Object, right: &Object, depth: Depth) -> Result<Object> {
        if let Some([a, b]) = left.like_sequences(right) {
            // Unlike tuples, lists of different lengths are unequal before any item can raise.
            if is_equality(comparison) && matches!(left, Object::List(_)) && a.get().len() != b.get().len() {
                return Ok(Object::Bool(holds(comparison, None)));
            }
            return self.compare_sequences(comparison, a, b, depth);
        }
        if let (Object::DType(_), Object::Class(Class::Python(_))) = (left, right) {
            self.executor.note(Event::PassedPythonType);
        }
        let unordered = || mismatch(comparison.as_str(), left, right);
        let order = match (left, right) {
            (Object::Complex(_), Object::Array(float)) if is_equality(comparison) && is_python_float(right) => {
                let float = self.read_element(&float.get())?;
                return self.compare_values(comparison, left, &float, depth);
            }
            (Object::Array(_), _) | (_, Object::Array(_)) => return self.array_comparison(comparison, left, right),
            (Object::DType(_), _) | (_, Object::DType(_)) => dtype_order(left, right)?,
            (Object::Str(a), Object::Str(b)) => byte_order(a.get().as_bytes(), b.get().as_bytes())?,
            (Object::Bytes(a), Object::Bytes(b)) => byte_order(&a.get(), &b.get())?,
            (Object::Slice(a), Object::Slice(b)) => return self.compare_sequences(comparison, a, b, depth),
            (Object::Set(a) | Object::View(View::Keys, a), Object::Set(b) | Object::View(View::Keys, b)) => {
                inclusion(has_keys_within(&a.get(), &b.get())?, has_keys_within(&b.get(), &a.get())?)
            }
            (Object::View(..) | Object::Set(_), Object::View(..) | Object::Set(_)) => {
                return Err(Error::unsupported("comparing dict views"));
            }
            _ if is_equality(comparison) => self.are_equal(left, right, depth)?.then_some(Ordering::Equal),
            (Object::Complex(_), _) | (_, Object::Complex(_)) => return Err(unordered()),
            _ => left.as_number().zip(right.as_number()).map(|(a, b)| a.order(b)).ok_or_else(unordered)?,
        };
        Ok(Object::Bool(holds(comparison, order)))
    }

    /// Equality of numbers and of the types that have no order.
    fn are_equal(&mut self, left: &Object, right: &Object, depth: Depth) -> Result<bool> {
        match (left, right) {
            (Object::Dict(a), Object::Dict(b)) => Ok(a.get().len() == b.get().len() && self.is_within(a, b, depth)?),
            (Object::Range(a), Object::Range(b)) => Ok(a == b),
            _ => left.as_number().zip(right.as_number()).map_or_else(|| left.is(right), |(a, b)| Ok(a.equals(b))),
        }
    }

    /// Whether every entry of `part` is in `whole`.
    fn is_within(&mut self, part: &Shared<Table>, whole: &Shared<Table>, depth: Depth) -> Result<bool> {
        for (key, value) in part.get().entries() {
            match whole.get().get(key)? {
                Some(other) if self.matches(value, &other, depth)? => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// Comparing runs none of the program, so the items can stay borrowed.
    fn compare_sequences(&mut self, comparison: CmpOp, left: &Items, right: &Items, depth: Depth) -> Result<Object> {
        let (left, right) = (left.get(), right.get());
        for (a, b) in left.iter().zip(right.iter()) {
            if self.matches(a, b, depth)? {
                continue;
            }
            if is_equality(comparison) {
                return Ok(Object::Bool(holds(comparison, None)));
            }
            return self.compare_values(comparison, a, b, depth.inside()?);
        }
        Ok(Object::Bool(holds(comparison, Some(left.len().cmp(&right.len())))))
    }

    /// How containers compare their items: the same object, or an equal one.
    pub(super) fn matches(&mut self, left: &Object, right: &Object, depth: Depth) -> Result<bool> {
        let depth = depth.inside()?;
        let identity = left.identity(right);
        if identity == Some(true) {
            return Ok(true);
        }
        if identity.is_none() && left.as_number().is_some_and(|x| !x.equals(x)) {
            return Err(Error::unsupported("comparing containers that hold NaN, which goes by identity"));
        }
        let equal = self.compare_values(CmpOp::Eq, left, right, depth)?;
        self.truth(&equal)
    }

    fn contains(&mut self, container: &Object, item: &Object) -> Result<bool> {
        match (container, item) {
            (Object::Dict(table) | Object::Set(table) | Object::View(View::Keys, table), _) => {
                Ok(table.get().get(item)?.is_some())
            }
            (Object::Str(text), Object::Str(part)) => {
                limits::scan::<u8>(text.get().len()).map(|()| text.get().contains(&**part.get()))
            }
            (Object::Str(_), _) => Err(Error::type_("'in <string>' requires string as left operand")),
            (Object::Bytes(_), _) => Err(Error::unsupported("searching bytes")),
            (Object::Range(range), Object::Int(item)) => Ok(range.contains(*item)),
            (Object::Array(array), _) if !array.get().is_scalar() => {
                let equal = self.array_comparison(CmpOp::Eq, container, item)?;
                let found = self.operate_as("any", "in", &[&equal])?;
                self.truth(&found)
            }
            _ => {
                let cursor = container.iterate()?;
                while let Some(candidate) = self.next(&cursor)? {
                    if self.matches(&candidate, item, Depth::default())? {
                        return Ok(true);
                    }
                }
                Ok(false)
            }
        }
    }
}

fn has_keys_within(part: &Table, whole: &Table) -> Result<bool> {
    part.entries().try_fold(true, |so_far, (key, _)| Ok(so_far && whole.get(key)?.is_some()))
}

fn byte_order(left: &[u8], right: &[u8]) -> Result<Option<Ordering>> {
    limits::scan::<u8>(left.len().min(right.len())).map(|()| Some(left.cmp(right)))
}

/// A dtype compares with anything that names one, and is ordered by safe casting.
fn dtype_order(left: &Object, right: &Object) -> Result<Option<Ordering>> {
    let dtype = |side: &Object| match side {
        Object::DType(_) | Object::Class(Class::Scalar(_) | Class::Python(_)) | Object::Str(_) | Object::None => {
            argument::dtype(&side.to_value()?)
        }
        _ => Err(Error::unsupported(format!("comparing a dtype with a {}", side.type_name()))),
    };
    let (a, b) = (dtype(left)?, dtype(right)?);
    Ok(inclusion(a.can_cast(b, Casting::Safe), b.can_cast(a, Casting::Safe)))
}
