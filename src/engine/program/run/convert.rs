//! Between a program's objects and the plain values that operations take and give.

use std::cell::Ref;
use std::rc::Rc;

use super::heap::Shared;
use super::limits::{self, Depth, pay_for_copy};
use super::object::{Fields, Items, Object};
use super::range::Range;
use super::table::Table;
use crate::engine::ops::Plain;
use crate::engine::program::names::{Class, PythonClass};
use crate::value::{Array, DType, Dict, DictKind, Error, Record, RecordKind, Result, Value};

/// Holds what a [`Plain`] refers to.
#[derive(Default)]
pub(super) struct Loan<'o> {
    array: Option<Ref<'o, Array>>,
    integers: Option<[i64; 4]>,
}

fn integers<'r>(items: &[Object], room: &'r mut [i64]) -> Option<&'r [i64]> {
    let room = room.get_mut(..items.len())?;
    for (integer, item) in room.iter_mut().zip(items) {
        let Object::Int(x) = item else { return None };
        *integer = (*x).try_into().ok()?;
    }
    Some(room)
}

impl Object {
    pub fn from_value(value: &Value) -> Result<Object> {
        Ok(match value {
            Value::None => Object::None,
            Value::Ellipsis => Object::Ellipsis,
            Value::Bool(x) => Object::Bool(*x),
            Value::Int(x) => Object::Int(*x),
            Value::Float(x) => Object::Float(*x),
            Value::Complex(x) => Object::Complex(*x),
            Value::Str(text) => limits::afford::<u8>(text.len()).map(|()| Object::text(text))?,
            Value::Bytes(bytes) => {
                limits::afford::<u8>(bytes.len()).map(|()| Object::Bytes(Shared::new(bytes.clone())))?
            }
            Value::List(items) => Object::list(objects(items)?),
            Value::Tuple(items) => Object::tuple(objects(items)?),
            Value::Set(items) => Object::Set(Shared::new(Table::of_keys(objects(items)?)?)),
            Value::Dict(dict) => {
                let mut table = Table::default();
                for (key, value) in &dict.entries {
                    table.insert(Object::from_argument(key)?, Object::from_argument(value)?)?;
                }
                Object::Dict(Shared::new(table))
            }
            Value::Range([start, stop, step]) => Object::Range(Range::new([*start, *stop, *step].map(i128::from))?),
            Value::Slice(bounds) => Object::Slice(Shared::new(objects(&**bounds)?)),
            Value::Record(record) => record_of(record.kind.clone(), &record.fields)?,
            Value::Object(object) => {
                record_of(RecordKind::Dataclass { frozen: true, no_init: Vec::new() }, &object.fields)?
            }
            Value::DType(dtype) => Object::DType(*dtype),
            Value::Array(array) => Object::array(array.clone()),
            Value::Tensor(tensor) => Object::array(tensor.array.clone()),
            Value::Any(_) => return Err(Error::unsupported("a free value in a program")),
        })
    }

    /// As [`Object::from_value`], handing over the arrays of a tuple instead of sharing them.
    pub fn from_owned(value: Value) -> Result<Object> {
        let Value::Tuple(items) = value else { return Object::from_value(&value) };
        limits::afford::<Object>(items.len())?;
        let mut objects = Vec::with_capacity(items.len());
        for item in items {
            match item {
                Value::Array(array) => objects.push(Object::array(array)),
                Value::Int(x) => objects.push(Object::Int(x)),
                other => objects.push(Object::from_argument(&other)?),
            }
        }
        Ok(Object::tuple(objects))
    }

    /// As [`Object::from_value`], except that a dtype becomes a type such as `np.float32`, which is
    /// what a Python backend gets.
    pub fn from_argument(value: &Value) -> Result<Object> {
        match value {
            Value::DType(dtype) => Ok(Object::Class(Class::Scalar(*dtype))),
            _ => Object::from_value(value),
        }
    }

    /// Refuses what is not data, such as a function.
    pub fn to_value(&self) -> Result<Value> {
        self.value_at(Depth::default())
    }

    /// The object as an operation's shortcut reads it, if one can.
    #[inline(always)]
    pub fn as_plain<'o, 'l>(&'o self, loan: &'l mut Loan<'o>) -> Option<Plain<'l>> {
        if let Object::Array(handle) = self {
            return Some(Plain::Array(loan.array.insert(handle.peek())));
        }
        Some(match self {
            Object::Int(x) => Plain::Int((*x).try_into().ok()?),
            Object::Float(x) => Plain::Float(*x),
            Object::Tuple(items) => Plain::Ints(integers(&items.get(), loan.integers.insert([0; _]))?),
            _ => Plain::DType(self.as_dtype()?),
        })
    }

    fn value_at(&self, depth: Depth) -> Result<Value> {
        let item = |item: &Object| item.value_at(depth.inside()?);
        let values = |items: &Items| {
            let mut values: Vec<Value> = std::iter::repeat_with(Value::default).take(items.get().len()).collect();
            for (value, object) in values.iter_mut().zip(&*items.get()) {
                let depth = depth.inside()?;
                // The commonest items are written in place, over a `None` that needs no dropping.
                std::mem::forget(match object {
                    Object::Int(x) => std::mem::replace(value, Value::Int(*x)),
                    Object::Float(x) => std::mem::replace(value, Value::Float(*x)),
                    Object::Array(handle) => std::mem::replace(value, Value::Array(handle.get())),
                    _ => std::mem::replace(value, object.value_at(depth)?),
                });
            }
            Ok::<_, Error>(values)
        };
        Ok(match self {
            Object::None => Value::None,
            Object::Ellipsis => Value::Ellipsis,
            Object::Bool(x) => Value::Bool(*x),
            Object::Int(x) => Value::Int(*x),
            Object::Float(x) => Value::Float(*x),
            Object::Complex(x) => Value::Complex(*x),
            Object::Array(handle) => Value::Array(handle.get()),
            Object::Str(text) => pay_for_copy(text.get().len()).map(|()| Value::Str(text.get().clone()))?,
            Object::Bytes(bytes) => pay_for_copy(bytes.get().len()).map(|()| Value::Bytes(bytes.get().clone()))?,
            Object::List(items) => Value::List(values(items)?),
            Object::Tuple(items) => Value::Tuple(values(items)?),
            Object::Set(table) => Value::Set(table.get().entries().map(|(key, _)| item(key)).collect::<Result<_>>()?),
            Object::Dict(table) => {
                let entries =
                    table.get().entries().map(|(key, value)| Ok((item(key)?, item(value)?))).collect::<Result<_>>()?;
                Value::Dict(Box::new(Dict { kind: DictKind::Plain, entries }))
            }
            Object::Record(items, class) => {
                let fields = class.names.iter().cloned().zip(values(items)?).collect();
                Value::Record(Box::new(Record { kind: class.kind.clone(), fields }))
            }
            Object::Range(range) => Value::Range(range.bounds()),
            Object::Slice(bounds) => {
                let bounds = bounds.get();
                Value::Slice(Box::new([item(&bounds[0])?, item(&bounds[1])?, item(&bounds[2])?]))
            }
            _ => Value::DType(
                self.as_dtype().ok_or_else(|| Error::unsupported(format!("a {} used as data", self.type_name())))?,
            ),
        })
    }

    /// The dtype that a dtype or a class of numbers stands for.
    #[inline]
    pub fn as_dtype(&self) -> Option<DType> {
        match self {
            Object::DType(dtype) | Object::Class(Class::Scalar(dtype)) => Some(*dtype),
            Object::Class(Class::Python(PythonClass::Bool)) => Some(DType::Bool),
            Object::Class(Class::Python(PythonClass::Int)) => Some(DType::Int64),
            Object::Class(Class::Python(PythonClass::Float)) => Some(DType::Float64),
            Object::Class(Class::Python(PythonClass::Complex)) => Some(DType::Complex128),
            _ => None,
        }
    }
}

fn objects(values: &[Value]) -> Result<Vec<Object>> {
    limits::afford::<Object>(values.len())?;
    let mut objects = Vec::with_capacity(values.len());
    for value in values {
        objects.push(Object::from_argument(value)?);
    }
    Ok(objects)
}

fn record_of(kind: RecordKind, fields: &[(String, Value)]) -> Result<Object> {
    let items = fields.iter().map(|(_, value)| Object::from_value(value)).collect::<Result<_>>()?;
    let names = fields.iter().map(|(name, _)| name.clone()).collect();
    Ok(Object::Record(Shared::new(items), Rc::new(Fields { kind, names })))
}
