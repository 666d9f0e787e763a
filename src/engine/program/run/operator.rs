//! Unary and binary operators, and truth.

use super::handle::Handle;
use super::heap::Shared;
use super::leaf::Leaf;
use super::limits::{self, integer_too_large};
use super::number::Number;
use super::object::Object;
use super::table::Table;
use super::{Machine, scalar};
use crate::engine::ops::argument;
use crate::engine::program::Event;
use crate::engine::program::tree::{Operator, UnaryOp};
use crate::value::{DType, Error, Result, Value};

pub(super) fn mismatch(symbol: &str, left: &Object, right: &Object) -> Error {
    Error::type_(format!(
        "unsupported operand type(s) for {symbol}: '{}' and '{}'",
        left.type_name(),
        right.type_name()
    ))
}

impl Object {
    /// Python's `bool()`.
    pub fn is_true(&self) -> Result<bool> {
        Ok(match self {
            Object::None => false,
            Object::Bool(truth) => *truth,
            Object::Array(array) if array.peek().dtype() == DType::S1 => {
                return Err(Error::unsupported("the truth of text arrays"));
            }
            Object::Array(array) => argument::truth(&Value::Array(array.get()))?,
            Object::Str(text) => !text.get().is_empty(),
            _ => self.as_number().map_or_else(|| self.length() != Some(0), |number| !number.equals(Number::Int(0))),
        })
    }

    fn is_repeatable(&self) -> bool {
        matches!(self, Object::Str(_) | Object::Bytes(_)) || self.as_sequence().is_some()
    }
}

impl Machine<'_> {
    /// The truth of an object that steers the program.
    pub(super) fn truth(&mut self, object: &Object) -> Result<bool> {
        if object.is_array() {
            self.executor.note(Event::BranchedOnArray);
        }
        object.is_true()
    }

    pub(super) fn unary(&mut self, operator: UnaryOp, operand: &Object) -> Result<Object> {
        match (operator, operand.as_number()) {
            (UnaryOp::Not, _) => Ok(Object::Bool(!self.truth(operand)?)),
            (UnaryOp::UAdd, Some(number)) => Ok(number.into()),
            (UnaryOp::USub, Some(Number::Int(x))) => x.checked_neg().map(Object::Int).ok_or_else(integer_too_large),
            (UnaryOp::USub, Some(Number::Float(x))) => Ok(Object::Float(-x)),
            (UnaryOp::USub, Some(Number::Complex(x))) => Ok(Object::Complex(-x)),
            (UnaryOp::Invert, Some(Number::Int(x))) => Ok(Object::Int(!x)),
            _ if !operand.is_array() => Err(operand.type_error(&format!("is a bad operand for unary {operator}"))),
            _ => self.array_unary(operator, operand),
        }
    }

    #[inline]
    pub(super) fn binary(&mut self, operator: Operator, left: &Object, right: &Object) -> Result<Object> {
        match (left, right) {
            (Object::Array(_), Object::Array(_) | Object::Int(_) | Object::Float(_))
            | (Object::Int(_) | Object::Float(_), Object::Array(_)) => match self.on_scalars(operator, left, right) {
                Some(result) => Ok(Object::Array(result)),
                None => self.array_operator(operator, left, right, false),
            },
            _ => self.python_binary(operator, left, right),
        }
    }

    #[inline(never)]
    fn on_scalars(&self, operator: Operator, left: &Object, right: &Object) -> Option<Handle> {
        if self.is_direct { scalar::combine(operator, Leaf::of_object(left)?, Leaf::of_object(right)?) } else { None }
    }

    #[inline(never)]
    fn python_binary(&mut self, operator: Operator, left: &Object, right: &Object) -> Result<Object> {
        let result = match (left, right) {
            (Object::Bool(a), Object::Bool(b)) if operator == Operator::BitAnd => Some(Object::Bool(a & b)),
            (Object::Bool(a), Object::Bool(b)) if operator == Operator::BitOr => Some(Object::Bool(a | b)),
            (Object::Bool(a), Object::Bool(b)) if operator == Operator::BitXor => Some(Object::Bool(a ^ b)),
            _ => match (left.as_number(), right.as_number()) {
                (Some(a), Some(b)) => a.apply(operator, b)?,
                _ => self.combine(operator, left, right)?,
            },
        };
        result.ok_or_else(|| mismatch(operator.as_str(), left, right))
    }

    /// Operators on anything but two Python numbers; `None` where Python has none.
    fn combine(&mut self, operator: Operator, left: &Object, right: &Object) -> Result<Option<Object>> {
        Ok(Some(match (operator, left, right) {
            // A NumPy scalar leaves `*` to the sequence, where an array would convert it.
            (Operator::Mult, sequence, count) | (Operator::Mult, count, sequence)
                if sequence.is_repeatable() && !count.is_ndarray() =>
            {
                self.note_scalar(count);
                repeated(sequence, self.word(count)?)?
            }
            (Operator::Mod, Object::Str(_) | Object::Bytes(_), _) => {
                return Err(Error::unsupported("formatting with %"));
            }
            (_, Object::Complex(_), Object::Array(float)) if is_python_float(right) => {
                self.note_scalar(right);
                let float = self.read_element(&float.get())?;
                self.binary(operator, left, &float)?
            }
            (_, Object::Array(_), _) | (_, _, Object::Array(_)) => self.array_operator(operator, left, right, false)?,
            (Operator::Add, ..) => return joined(left, right),
            (_, Object::Set(a), Object::Set(b)) => return set_operation(operator, &a.get(), &b.get()),
            (Operator::BitOr, Object::Dict(_), Object::Dict(_)) => {
                let union = Shared::new(Table::default());
                [left, right].into_iter().try_for_each(|dict| self.update(&union, dict))?;
                Object::Dict(union)
            }
            (_, special @ (Object::View(..) | Object::Class(_) | Object::DType(_) | Object::Builtin(_)), _)
            | (_, _, special @ (Object::View(..) | Object::Class(_) | Object::DType(_) | Object::Builtin(_))) => {
                return Err(Error::unsupported(format!("{operator} on a {}", special.type_name())));
            }
            _ => return Ok(None),
        }))
    }

    /// Augmented assignment: gives what the target is to be bound to.
    pub(super) fn in_place(&mut self, operator: Operator, left: &Object, right: &Object) -> Result<Object> {
        match (operator, left) {
            (_, Object::Array(array)) if !array.peek().is_scalar() => {
                return self.array_operator(operator, left, right, true);
            }
            (_, Object::Array(_)) => return self.binary(operator, left, right),
            (Operator::Add, Object::List(items)) if !right.is_array() => self.extend(items, right)?,
            (Operator::BitOr, Object::Dict(table)) if !right.is_array() => self.update(table, right)?,
            _ => match (left, self.binary(operator, left, right)?) {
                (Object::List(old), Object::List(new)) => old.edit(|old| new.edit(|new| std::mem::swap(old, new))),
                (Object::Set(old), Object::Set(new)) => old.edit(|old| new.edit(|new| std::mem::swap(old, new))),
                (_, result) => return Ok(result),
            },
        }
        Ok(left.clone())
    }
}

/// `np.float64` derives from `float`, so a Python complex number on its left keeps the operation.
pub(super) fn is_python_float(object: &Object) -> bool {
    object.scalar_dtype() == Some(DType::Float64)
}

fn repeated(sequence: &Object, count: i128) -> Result<Object> {
    fn repeat<T: Clone>(items: &[T], count: usize) -> Result<Vec<T>> {
        let total = items.len().saturating_mul(count);
        limits::afford::<T>(total)?;
        let mut repeated = Vec::with_capacity(total);
        repeated.extend_from_slice(&items[..total.min(items.len())]);
        while repeated.len() < total {
            repeated.extend_from_within(..repeated.len().min(total - repeated.len()));
        }
        Ok(repeated)
    }
    let count = usize::try_from(count.max(0)).unwrap_or(usize::MAX);
    Ok(match (sequence, sequence.as_sequence()) {
        (Object::Str(text), _) => {
            Object::text(String::from_utf8(repeat(text.get().as_bytes(), count)?).unwrap_or_default())
        }
        (Object::Bytes(bytes), _) => Object::Bytes(Shared::new(repeat(&bytes.get(), count)?)),
        (_, items) => sequence.with_items(items.map_or(Ok(Vec::new()), |items| repeat(&items.get(), count))?),
    })
}

fn joined(left: &Object, right: &Object) -> Result<Option<Object>> {
    fn join<T: Clone>(first: &[T], second: &[T]) -> Result<Vec<T>> {
        limits::afford::<T>(first.len() + second.len()).map(|()| [first, second].concat())
    }
    Ok(Some(match (left, right) {
        (Object::Str(a), Object::Str(b)) => {
            limits::afford::<u8>(a.get().len() + b.get().len())?;
            Object::text([a.get().as_str(), b.get().as_str()].concat())
        }
        (Object::Bytes(a), Object::Bytes(b)) => Object::Bytes(Shared::new(join(&a.get(), &b.get())?)),
        _ => match left.like_sequences(right) {
            Some([a, b]) => left.with_items(join(&a.get(), &b.get())?),
            None => return Ok(None),
        },
    }))
}

fn set_operation(operator: Operator, a: &Table, b: &Table) -> Result<Option<Object>> {
    let keeps: fn(bool, bool) -> bool = match operator {
        Operator::BitOr => |_, _| true,
        Operator::BitAnd => |in_a, in_b| in_a && in_b,
        Operator::BitXor => |in_a, in_b| in_a != in_b,
        Operator::Sub => |_, in_b| !in_b,
        _ => return Ok(None),
    };
    let mut result = Table::default();
    for (key, _) in a.entries().chain(b.entries()) {
        if keeps(a.get(key)?.is_some(), b.get(key)?.is_some()) {
            result.insert(key.clone(), Object::None)?;
        }
    }
    Ok(Some(Object::Set(Shared::new(result))))
}
