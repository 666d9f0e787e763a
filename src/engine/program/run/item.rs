//! Reading, writing and deleting `container[index]`.

use super::Machine;
use super::heap::Shared;
use super::limits;
use super::object::{Items, Object};
use super::range::Range;
use super::table::missing_key;
use crate::engine::ops::argument;
use crate::value::{Error, Result, Value};

/// What an index selects from a sequence.
enum Selection {
    One(usize),
    Many(Range),
}

impl Object {
    /// Python's `len()`, for the objects that have one.
    pub fn length(&self) -> Option<usize> {
        match self {
            Object::Str(text) => Some(text.get().chars().count()),
            Object::Bytes(bytes) => Some(bytes.get().len()),
            Object::Dict(table) | Object::Set(table) | Object::View(_, table) => Some(table.get().len()),
            Object::Range(range) => Some(range.len()),
            Object::Array(array) => array.peek().shape().first().copied(),
            _ => self.as_sequence().map(|items| items.get().len()),
        }
    }

    /// The items of both, if both are lists or both are tuples.
    pub fn like_sequences<'a>(&'a self, other: &'a Object) -> Option<[&'a Items; 2]> {
        match (self, other) {
            (Object::List(a), Object::List(b)) => Some([a, b]),
            _ => Some([self.as_tuple()?, other.as_tuple()?]),
        }
    }

    /// A list if this is a list, else a tuple.
    pub fn with_items(&self, items: Vec<Object>) -> Object {
        if matches!(self, Object::List(_)) { Object::list(items) } else { Object::tuple(items) }
    }
}

/// Counts a negative index from the end.
pub(super) fn position(index: i128, length: usize) -> Result<usize> {
    let wrapped = if index < 0 { index + length as i128 } else { index };
    usize::try_from(wrapped)
        .ok()
        .filter(|&position| position < length)
        .ok_or_else(|| Error::index("index out of range"))
}

fn picked<T: Clone>(items: &[T], positions: Range) -> Result<Vec<T>> {
    limits::afford::<T>(positions.len())?;
    Ok(positions.positions().map(|position| items[position].clone()).collect())
}

impl Machine<'_> {
    /// Python's `operator.index`.
    pub(super) fn index(&mut self, object: &Object) -> Result<i128> {
        match object {
            Object::Int(x) => Ok(*x),
            Object::Bool(x) => Ok((*x).into()),
            Object::Array(array) if array.peek().dtype().is_integer() => {
                let element = self.read_element(&array.get())?;
                self.index(&element)
            }
            _ => Err(object.type_error("cannot be interpreted as an integer")),
        }
    }

    /// As [`Machine::index`], where CPython needs it to fit 64 bits.
    pub(super) fn word(&mut self, object: &Object) -> Result<i128> {
        argument::integer(&Value::Int(self.index(object)?)).map(i128::from)
    }

    /// The positions among `length` that these slice bounds select.
    pub(super) fn sliced(&mut self, bounds: &[Object], length: usize) -> Result<Range> {
        let mut numbers = [None; 3];
        for (number, bound) in numbers.iter_mut().zip(bounds).filter(|(_, bound)| !bound.is_none()) {
            *number = Some(self.index(bound)?);
        }
        Range::of_slice(numbers, length)
    }

    fn select(&mut self, index: &Object, length: usize) -> Result<Selection> {
        match index {
            Object::Slice(bounds) => self.sliced(&bounds.get(), length).map(Selection::Many),
            _ => position(self.index(index)?, length).map(Selection::One),
        }
    }

    pub(super) fn item(&mut self, container: &Object, index: &Object) -> Result<Object> {
        Ok(match container {
            Object::Array(_) => return self.array_item(container, index),
            Object::Dict(table) => table.get().get(index)?.ok_or_else(|| missing_key(index))?,
            Object::Range(range) => match self.select(index, range.len())? {
                Selection::One(position) => Object::Int(range.at(position as i128)),
                Selection::Many(positions) => Object::Range(range.select(positions)?),
            },
            Object::Bytes(bytes) => match self.select(index, bytes.get().len())? {
                Selection::One(position) => Object::Int(bytes.get()[position].into()),
                Selection::Many(positions) => Object::Bytes(Shared::new(picked(&bytes.get(), positions)?)),
            },
            Object::Str(text) => {
                limits::afford::<[char; 4]>(text.get().len())?;
                let characters: Vec<char> = text.get().chars().collect();
                match self.select(index, characters.len())? {
                    Selection::One(position) => Object::text(characters[position]),
                    Selection::Many(positions) => Object::text(String::from_iter(picked(&characters, positions)?)),
                }
            }
            Object::Class(_) | Object::Builtin(_) | Object::Operation(_) | Object::DType(_) => {
                return Err(Error::unsupported(format!("subscripting a {}", container.type_name())));
            }
            _ => {
                let items = container.as_sequence().ok_or_else(|| container.type_error("is not subscriptable"))?.get();
                match self.select(index, items.len())? {
                    Selection::One(position) => items[position].clone(),
                    Selection::Many(positions) => container.with_items(picked(&items, positions)?),
                }
            }
        })
    }

    pub(super) fn set_item(&mut self, container: &Object, index: &Object, value: Object) -> Result<()> {
        match container {
            Object::Array(array) if !array.peek().is_scalar() => {
                self.operate_named("[]=", &[container, index, &value]).map(drop)
            }
            Object::Dict(table) => table.edit(|table| table.insert(index.clone(), value)),
            Object::List(items) => {
                // Draining can run the program and so change the list; it comes before all else.
                let new = if matches!(index, Object::Slice(_)) { self.drain(&value)? } else { Vec::new() };
                let selection = self.select(index, items.get().len())?;
                items.edit(|items| match selection {
                    Selection::One(position) => {
                        items[position] = value;
                        Ok(())
                    }
                    Selection::Many(positions) => replace(items, positions, new),
                })
            }
            _ => Err(container.type_error("does not support item assignment")),
        }
    }

    pub(super) fn delete_item(&mut self, container: &Object, index: &Object) -> Result<()> {
        match container {
            Object::Array(array) if !array.peek().is_scalar() => Err(Error::value("cannot delete array elements")),
            Object::Dict(table) => table.edit(|table| table.remove(index))?.map(drop).ok_or_else(|| missing_key(index)),
            Object::List(items) => {
                let selection = self.select(index, items.get().len())?;
                items.edit(|items| match selection {
                    Selection::One(position) => remove(items, position).map(drop),
                    Selection::Many(doomed) => limits::spend(items.len()).map(|()| {
                        let mut positions = 0..;
                        items.retain(|_| positions.next().is_some_and(|position| !doomed.contains(position)));
                    }),
                })
            }
            _ => Err(container.type_error("does not support item deletion")),
        }
    }
}

pub(super) fn remove(items: &mut Vec<Object>, position: usize) -> Result<Object> {
    limits::scan::<u64>(items.len() - position).map(|()| items.remove(position))
}

/// Assignment to a slice. Only a slice with step 1 may change the length.
pub(super) fn replace(items: &mut Vec<Object>, positions: Range, new: Vec<Object>) -> Result<()> {
    let (count, [start, _, step]) = (positions.len(), positions.bounds());
    if step == 1 {
        let start = start as usize;
        limits::scan::<u64>(items.len() - start)?;
        items.splice(start..start + count, new);
    } else if new.len() == count {
        positions.positions().zip(new).for_each(|(position, item)| items[position] = item);
    } else {
        let given = new.len();
        return Err(Error::value(format!(
            "attempt to assign sequence of size {given} to extended slice of size {count}"
        )));
    }
    Ok(())
}
