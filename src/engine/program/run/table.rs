//! The hash table behind dicts and sets.

use indexmap::IndexMap;

use super::heap::Content;
use super::limits::{self, Depth, pay_for_copy};
use super::number::as_exact_integer;
use super::object::Object;
use crate::engine::program::names::{Builtin, Class};
use crate::value::{DType, Error, ErrorClass, Result};

/// Keys with their values, in insertion order. In a set every value is `None`.
#[derive(Clone, Default)]
pub(super) struct Table(IndexMap<Key, (Object, Object)>);

/// What `.keys()`, `.values()` and `.items()` show of a dict.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum View {
    Keys,
    Values,
    Items,
}

/// A hashable object, such that equal objects give the same key: `1`, `1.0` and `True` are one.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Key {
    None,
    Ellipsis,
    Int(i128),
    /// The bits of the real and imaginary parts.
    Inexact(u64, u64),
    Str(Box<str>),
    Bytes(Box<[u8]>),
    Tuple(Box<[Key]>),
    DType(DType),
    Class(Class),
    Builtin(Builtin),
    Operation(&'static str),
}

impl Key {
    fn of(object: &Object, depth: Depth) -> Result<Key> {
        let depth = depth.inside()?;
        if let Some(items) = object.as_tuple() {
            return items.get().iter().map(|item| Key::of(item, depth)).collect::<Result<_>>().map(Key::Tuple);
        }
        Ok(match object {
            Object::None => Key::None,
            Object::Ellipsis => Key::Ellipsis,
            Object::Bool(x) => Key::Int((*x).into()),
            Object::Int(x) => Key::Int(*x),
            Object::Float(x) => Key::number(*x, 0.0)?,
            Object::Complex(x) => Key::number(x.re, x.im)?,
            Object::Str(text) => pay_for_copy(text.get().len()).map(|()| Key::Str(text.get().as_str().into()))?,
            Object::Bytes(bytes) => {
                pay_for_copy(bytes.get().len()).map(|()| Key::Bytes(bytes.get().as_slice().into()))?
            }
            Object::DType(dtype) => Key::DType(*dtype),
            Object::Class(class) => Key::Class(*class),
            Object::Builtin(builtin) => Key::Builtin(*builtin),
            Object::Operation(name) => Key::Operation(name.op.name),
            Object::Array(array) if array.get().is_scalar() => {
                Key::of(&Object::from_value(&array.get().to_list()?)?, depth)?
            }
            Object::Array(_) | Object::List(_) | Object::Dict(_) => {
                return Err(Error::type_(format!("unhashable type: '{}'", object.type_name())));
            }
            _ => return Err(Error::unsupported(format!("a {} as a key", object.type_name()))),
        })
    }

    fn number(real: f64, imaginary: f64) -> Result<Key> {
        match as_exact_integer(real) {
            _ if real.is_nan() || imaginary.is_nan() => Err(Error::unsupported("NaN as a key")),
            Some(integer) if imaginary == 0.0 => Ok(Key::Int(integer)),
            // Adding zero turns -0 into 0.
            _ => Ok(Key::Inexact((real + 0.0).to_bits(), (imaginary + 0.0).to_bits())),
        }
    }
}

impl Content for Table {
    fn bytes(&self) -> usize {
        self.0.capacity() * (size_of::<(Key, Object, Object)>() + 32)
    }
}

impl Table {
    pub fn of_keys(keys: Vec<Object>) -> Result<Table> {
        let mut table = Table::default();
        keys.into_iter().try_for_each(|key| table.insert(key, Object::None))?;
        Ok(table)
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn entries(&self) -> impl Iterator<Item = &(Object, Object)> {
        self.0.values()
    }

    pub fn item_at(&self, position: usize, view: View) -> Option<Object> {
        self.0.get_index(position).map(|(_, (key, value))| match view {
            View::Keys => key.clone(),
            View::Values => value.clone(),
            View::Items => Object::tuple(vec![key.clone(), value.clone()]),
        })
    }

    pub fn get(&self, key: &Object) -> Result<Option<Object>> {
        Ok(self.0.get(&Key::of(key, Depth::default())?).map(|(_, value)| value.clone()))
    }

    /// An equal key that is already there stays, with the new value.
    pub fn insert(&mut self, key: Object, value: Object) -> Result<()> {
        if self.len() == self.0.capacity() {
            limits::afford::<u8>(2 * self.bytes())?;
        }
        self.0.entry(Key::of(&key, Depth::default())?).or_insert((key, Object::None)).1 = value;
        Ok(())
    }

    pub fn remove(&mut self, key: &Object) -> Result<Option<Object>> {
        let Some((position, _, (_, value))) = self.0.shift_remove_full(&Key::of(key, Depth::default())?) else {
            return Ok(None);
        };
        limits::scan::<Object>(self.len() - position)?;
        Ok(Some(value))
    }

    pub fn pop_last(&mut self) -> Option<(Object, Object)> {
        self.0.pop().map(|(_, entry)| entry)
    }

    /// The entries, for a walk during which the table may change.
    pub fn snapshot(&self) -> Result<Vec<(Object, Object)>> {
        limits::afford::<(Object, Object)>(self.len())?;
        Ok(self.entries().cloned().collect())
    }
}

pub(super) fn missing_key(key: &Object) -> Error {
    Error::raised(ErrorClass::KeyError, key.quoted())
}
