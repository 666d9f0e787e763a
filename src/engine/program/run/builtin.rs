//! Python's builtin functions, and `Tensor`.

use super::Machine;
use super::array::operation;
use super::call::{Arguments, misuse};
use super::heap::Shared;
use super::iterate::Cursor;
use super::limits::{self, Depth};
use super::number::{self, Number};
use super::object::Object;
use super::operator::mismatch;
use crate::engine::ops::Name;
use crate::engine::program::Event;
use crate::engine::program::names::Builtin;
use crate::engine::program::tree::{CmpOp, Operator};
use crate::value::{DType, Error, ErrorClass, Result};

impl Machine<'_> {
    pub(super) fn len(&mut self, x: &Object) -> Result<Object> {
        if x.is_array() {
            self.executor.note(Event::TookLength);
        }
        length(x).map(Object::count)
    }

    pub(super) fn call_builtin(&mut self, builtin: Builtin, mut arguments: Arguments) -> Result<Object> {
        let name = builtin.into();
        match builtin {
            Builtin::Tensor => self.call_operation(Name { spelling: name, ..operation("array")? }, &mut arguments),
            Builtin::Abs => arguments.exactly(name).and_then(|[x]| self.absolute(&x)),
            Builtin::All => {
                arguments.exactly(name).and_then(|[items]| self.has_truth(&items, false)).map(|x| Object::Bool(!x))
            }
            Builtin::Any => arguments.exactly(name).and_then(|[items]| self.has_truth(&items, true)).map(Object::Bool),
            Builtin::Divmod => arguments.exactly(name).and_then(|[a, b]| self.divmod(&a, &b)),
            Builtin::IsInstance => {
                let [x, class] = arguments.exactly(name)?;
                self.note_scalar(&x);
                x.is_instance(&class, Depth::default()).map(Object::Bool)
            }
            Builtin::Len => arguments.exactly(name).and_then(|[x]| self.len(&x)),
            Builtin::Max => self.extreme(name, CmpOp::Gt, arguments),
            Builtin::Min => self.extreme(name, CmpOp::Lt, arguments),
            Builtin::Next => match arguments.bind(name, [""], [""])? {
                ([Object::Iterator(cursor)], [default]) => {
                    self.next(&cursor)?.or(default).ok_or_else(|| Error::raised(ErrorClass::StopIteration, ""))
                }
                ([other], _) => Err(other.type_error("is not an iterator")),
            },
            Builtin::Pow => {
                let ([base, exponent], [modulus]) = arguments.bind(name, ["base", "exp"], ["mod"])?;
                self.power(&base, &exponent, &modulus.unwrap_or_default())
            }
            Builtin::Round => {
                let ([x], [digits]) = arguments.bind(name, ["number"], ["ndigits"])?;
                let digits = digits.filter(|digits| !digits.is_none()).map(|digits| self.index(&digits)).transpose()?;
                self.note_scalar(&x);
                self.round(&x, digits)
            }
            Builtin::Sorted => {
                let (key, reverse) = (arguments.keyword("key"), arguments.keyword("reverse"));
                let [items] = arguments.exactly(name)?;
                let items = self.drain(&if key.is_none() { items.in_any_order() } else { items })?;
                self.sorted(items, key, reverse).map(Object::list)
            }
            Builtin::Sum => {
                let ([items], [start]) = arguments.bind(name, [""], ["start"])?;
                self.sum(&items, start.unwrap_or(Object::Int(0)))
            }
            Builtin::Iter => match arguments.bind(name, [""], [""])? {
                ([iterable], [None]) => iterable.iterate().map(Object::Iterator),
                _ => Err(Error::unsupported("iter() with a sentinel")),
            },
            Builtin::Enumerate | Builtin::Filter | Builtin::Map | Builtin::Reversed | Builtin::Zip => {
                self.adapter(builtin, arguments).map(Cursor::into_object)
            }
        }
    }

    /// The builtins that wrap iterables in a new iterator.
    fn adapter(&mut self, builtin: Builtin, mut arguments: Arguments) -> Result<Cursor> {
        let name = builtin.into();
        let cursors =
            |iterables: &[Object]| iterables.iter().map(Object::iterate).collect::<Result<Vec<Shared<Cursor>>>>();
        Ok(match builtin {
            Builtin::Enumerate => {
                let ([items], [start]) = arguments.bind(name, ["iterable"], ["start"])?;
                Cursor::Enumerate { source: items.iterate()?, count: start.map_or(Ok(0), |start| self.index(&start))? }
            }
            Builtin::Filter => {
                let [predicate, items] = arguments.exactly(name)?;
                Cursor::Filter { predicate, source: items.iterate()? }
            }
            Builtin::Map => match &arguments.finish(name)?[..] {
                [function, iterables @ ..] if !iterables.is_empty() => {
                    Cursor::Map { function: function.clone(), sources: cursors(iterables)? }
                }
                _ => return Err(misuse(name, "must have at least two arguments")),
            },
            Builtin::Zip => {
                let is_strict = arguments.keyword("strict").map_or(Ok(false), |strict| self.truth(&strict))?;
                Cursor::Zip { sources: cursors(&arguments.finish(name)?)?, is_strict }
            }
            _ => {
                let sequence = match arguments.exactly(name)? {
                    [dict @ (Object::Dict(_) | Object::View(..))] => Object::list(self.drain(&dict)?),
                    [other] => other.indexable()?,
                };
                Cursor::Indexed { position: length(&sequence)?.wrapping_sub(1), sequence, step: -1 }
            }
        })
    }

    fn absolute(&mut self, x: &Object) -> Result<Object> {
        match x.as_number() {
            Some(number) => number.absolute(),
            None if x.is_array() => self.operate_as("absolute", "abs()", &[x]),
            None => Err(x.type_error("is a bad operand for abs()")),
        }
    }

    /// Whether the truth of some item is `wanted`. It reads no further than that item.
    fn has_truth(&mut self, items: &Object, wanted: bool) -> Result<bool> {
        let cursor = items.in_any_order().iterate()?;
        while let Some(item) = self.next(&cursor)? {
            if self.truth(&item)? == wanted {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn divmod(&mut self, a: &Object, b: &Object) -> Result<Object> {
        if a.is_array() || b.is_array() {
            return self.operate_as("divmod", "divmod()", &[a, b]);
        }
        Ok(Object::tuple(vec![self.binary(Operator::FloorDiv, a, b)?, self.binary(Operator::Mod, a, b)?]))
    }

    fn power(&mut self, base: &Object, exponent: &Object, modulus: &Object) -> Result<Object> {
        let operands = [base, exponent, modulus];
        match operands.map(Object::as_number) {
            _ if modulus.is_none() => self.binary(Operator::Pow, base, exponent),
            [Some(Number::Int(base)), Some(Number::Int(exponent)), Some(Number::Int(modulus))] => {
                number::modular_power(base, exponent, modulus).map(Object::Int)
            }
            _ if operands.iter().any(|x| matches!(x, Object::Complex(_))) => Err(Error::value("complex modulo")),
            _ => Err(mismatch("pow() with a modulus", base, exponent)),
        }
    }

    fn round(&mut self, x: &Object, digits: Option<i128>) -> Result<Object> {
        match (x.as_number(), digits) {
            (Some(Number::Int(x)), _) => number::round_integer(x, 0.0, digits.unwrap_or(0)).map(Object::Int),
            (Some(Number::Float(x)), None) => number::truncate(x.round_ties_even()).map(Object::Int),
            (Some(Number::Float(x)), Some(digits)) => number::round_float(x, digits).map(Object::Float),
            _ => match (
                x.as_array().filter(|x| x.is_scalar() && (x.dtype().is_integer() || x.dtype().is_float())),
                digits,
            ) {
                (Some(scalar), _) if scalar.dtype() == DType::BFloat16 => {
                    Err(Error::unsupported("round() of a bfloat16"))
                }
                (Some(_), Some(digits)) => self.operate_as("round", "round()", &[x, &Object::Int(digits)]),
                (Some(scalar), None) => self.read_element(&scalar).and_then(|x| self.round(&x, None)),
                (None, _) => Err(x.type_error("cannot be rounded")),
            },
        }
    }

    fn sum(&mut self, items: &Object, mut total: Object) -> Result<Object> {
        if matches!(total, Object::Str(_) | Object::Bytes(_)) {
            return Err(misuse("sum", "can't sum strings or bytes"));
        }
        let cursor = items.in_any_order().iterate()?;
        while let Some(item) = self.next(&cursor)? {
            total = self.binary(Operator::Add, &total, &item)?;
        }
        Ok(total)
    }
}

fn length(x: &Object) -> Result<usize> {
    match x {
        Object::DType(_) => return Ok(0),
        Object::Str(text) => limits::scan::<u8>(text.get().len())?,
        _ => {}
    }
    let length = x.length().ok_or_else(|| x.type_error("has no len()"))?;
    isize::try_from(length).map(|_| length).map_err(|_| Error::overflow("Python int too large to convert to C ssize_t"))
}
