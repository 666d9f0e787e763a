//! Iterators, lazy as Python's are.

use std::sync::Arc;

use super::Machine;
use super::call::Arguments;
use super::frame::Frame;
use super::heap::{Content, Shared};
use super::limits::{self, integer_too_large};
use super::object::Object;
use super::table::{Table, View};
use crate::engine::program::tree::{Comprehension, Target};
use crate::value::{Error, ErrorClass, ErrorKind, Result};

/// The state of an iterator.
#[derive(Default)]
pub(super) enum Cursor {
    #[default]
    Done,
    /// Anything that has a length and takes an index, which may change on the way.
    Indexed {
        sequence: Object,
        position: usize,
        step: isize,
    },
    Entries {
        table: Shared<Table>,
        view: View,
        position: usize,
        length: usize,
    },
    Enumerate {
        source: Shared<Cursor>,
        count: i128,
    },
    Zip {
        sources: Vec<Shared<Cursor>>,
        is_strict: bool,
    },
    Map {
        function: Object,
        sources: Vec<Shared<Cursor>>,
    },
    Filter {
        predicate: Object,
        source: Shared<Cursor>,
    },
    Generator(Generator),
}

/// A comprehension in progress.
pub(super) struct Generator {
    code: Arc<Comprehension>,
    frame: Frame,
    /// One iterator for each clause that has been entered.
    open: Vec<Shared<Cursor>>,
}

impl Content for Cursor {
    fn bytes(&self) -> usize {
        match self {
            Cursor::Zip { sources, .. } | Cursor::Map { sources, .. } => sources.bytes(),
            _ => 0,
        }
    }
}

impl Cursor {
    pub fn into_object(self) -> Object {
        Object::Iterator(Shared::new(self))
    }
}

impl Generator {
    pub fn into_object(self) -> Object {
        let cursor = Shared::new(Cursor::Generator(Generator { frame: self.frame.captured(), ..self }));
        cursor.watch();
        Object::Iterator(cursor)
    }
}

impl Object {
    /// Python's `iter()`.
    pub fn iterate(&self) -> Result<Shared<Cursor>> {
        let entries = |table: &Shared<Table>, view| Cursor::Entries {
            table: table.clone(),
            view,
            position: 0,
            length: table.get().len(),
        };
        Ok(Shared::new(match self {
            Object::Iterator(cursor) => return Ok(cursor.clone()),
            Object::Set(table) if table.get().len() > 1 => {
                return Err(Error::unsupported("the order of a set; use sorted()"));
            }
            Object::Dict(table) | Object::Set(table) => entries(table, View::Keys),
            Object::View(view, table) => entries(table, *view),
            _ => Cursor::Indexed { sequence: self.indexable()?, position: 0, step: 1 },
        }))
    }

    /// The same items, for a use in which their order cannot show.
    pub fn in_any_order(&self) -> Object {
        match self {
            Object::Set(table) => Object::View(View::Keys, table.clone()),
            _ => self.clone(),
        }
    }

    /// A sequence with the same items, each of which is quick to reach by its index.
    pub fn indexable(&self) -> Result<Object> {
        match self {
            Object::Str(text) => {
                limits::afford::<[Object; 5]>(text.get().len())?;
                Ok(Object::tuple(text.get().chars().map(Object::text).collect()))
            }
            Object::Array(array) if array.get().ndim() == 0 => Err(Error::type_("iteration over a 0-d array")),
            Object::Array(_) | Object::Range(_) | Object::Bytes(_) => Ok(self.clone()),
            _ if self.as_sequence().is_some() => Ok(self.clone()),
            _ => Err(self.type_error("is not iterable")),
        }
    }
}

/// Adds to a list that is still being built, and so is not yet counted as memory.
pub(super) fn push(items: &mut Vec<Object>, item: Object) -> Result<()> {
    if items.len() == items.capacity() {
        limits::afford::<Object>(2 * items.len())?;
    }
    items.push(item);
    Ok(())
}

fn is_stop(error: &Error) -> bool {
    error.kind == ErrorKind::Raised(ErrorClass::StopIteration)
}

impl Machine<'_> {
    /// All the items.
    pub(super) fn drain(&mut self, iterable: &Object) -> Result<Vec<Object>> {
        self.take(iterable, usize::MAX)
    }

    /// The first `most` items.
    pub(super) fn take(&mut self, iterable: &Object, most: usize) -> Result<Vec<Object>> {
        limits::afford::<Object>(iterable.length().unwrap_or(0).min(most))?;
        if let Some(items) = iterable.as_sequence() {
            return Ok(items.get().iter().take(most).cloned().collect());
        }
        let (cursor, mut items) = (iterable.iterate()?, Vec::new());
        while items.len() < most
            && let Some(item) = self.next(&cursor)?
        {
            push(&mut items, item)?;
        }
        Ok(items)
    }

    /// Binds `target` to the next item, and says whether there was one.
    pub(super) fn assign_next(&mut self, target: &Target, cursor: &Shared<Cursor>, frame: &Frame) -> Result<bool> {
        match self.next(cursor)? {
            Some(item) => self.assign(target, item, frame).map(|()| true),
            None => Ok(false),
        }
    }

    pub(super) fn next(&mut self, cursor: &Shared<Cursor>) -> Result<Option<Object>> {
        limits::spend(3)?;
        let mut cursor = cursor.try_get_mut().ok_or_else(|| Error::unsupported("an iterator that advances itself"))?;
        let item = match &mut *cursor {
            Cursor::Indexed { sequence: Object::Range(range), position, step } if *position < range.len() => {
                Some(Object::Int(range.at(std::mem::replace(position, position.wrapping_add_signed(*step)) as i128)))
            }
            Cursor::Indexed { sequence, position, step } if Some(*position) < sequence.length() => {
                let index = Object::count(std::mem::replace(position, position.wrapping_add_signed(*step)));
                Some(self.item(sequence, &index)?)
            }
            Cursor::Done | Cursor::Indexed { .. } => None,
            Cursor::Entries { table, length, .. } if table.get().len() != *length => {
                return Err(Error::raised(ErrorClass::RuntimeError, "dictionary changed size during iteration"));
            }
            Cursor::Entries { table, view, position, .. } => {
                table.get().item_at(std::mem::replace(position, *position + 1), *view)
            }
            // These ask their sources again even after one has run out.
            composite => {
                return limits::deeper(|| self.next_composed(composite))
                    .or_else(|error| if is_stop(&error) { Ok(None) } else { Err(error) });
            }
        };
        if item.is_none() {
            *cursor = Cursor::Done;
        }
        Ok(item)
    }

    fn next_composed(&mut self, cursor: &mut Cursor) -> Result<Option<Object>> {
        match cursor {
            Cursor::Enumerate { source, count } => {
                let Some(item) = self.next(source)? else { return Ok(None) };
                *count = count.checked_add(1).ok_or_else(integer_too_large)?;
                Ok(Some(Object::tuple(vec![Object::Int(*count - 1), item])))
            }
            Cursor::Zip { sources, is_strict } => Ok(self.next_of_each(sources, *is_strict)?.map(Object::tuple)),
            Cursor::Map { function, sources } => {
                self.next_of_each(sources, false)?.map(|items| self.call(function, Arguments::of(items))).transpose()
            }
            Cursor::Filter { predicate, source } => {
                while let Some(item) = self.next(source)? {
                    let verdict = self.keyed(predicate, &item)?;
                    if self.truth(&verdict)? {
                        return Ok(Some(item));
                    }
                }
                Ok(None)
            }
            Cursor::Generator(generator) => self.generate(generator).map_err(|error| match is_stop(&error) {
                true => Error::raised(ErrorClass::RuntimeError, "generator raised StopIteration"),
                false => error,
            }),
            Cursor::Done | Cursor::Indexed { .. } | Cursor::Entries { .. } => Ok(None),
        }
    }

    fn next_of_each(&mut self, sources: &[Shared<Cursor>], is_strict: bool) -> Result<Option<Vec<Object>>> {
        let mut items = Vec::with_capacity(sources.len());
        for source in sources {
            match self.next(source)? {
                Some(item) => items.push(item),
                None if is_strict => {}
                None => return Ok(None),
            }
        }
        match items.len() {
            0 => Ok(None),
            found if found < sources.len() => Err(Error::value("zip() arguments differ in length")),
            _ => Ok(Some(items)),
        }
    }

    pub(super) fn generator(&mut self, code: &Arc<Comprehension>, frame: &Frame) -> Result<Generator> {
        limits::scan::<Object>(code.slots)?;
        let open = vec![self.evaluate(&code.clauses[0].iterable, frame)?.iterate()?];
        Ok(Generator { code: code.clone(), frame: Frame::new(vec![None; code.slots], Some(frame)), open })
    }

    pub(super) fn generate(&mut self, Generator { code, frame, open }: &mut Generator) -> Result<Option<Object>> {
        'search: while let Some(cursor) = open.last() {
            let clause = &code.clauses[open.len() - 1];
            if !self.assign_next(&clause.target, cursor, frame)? {
                open.pop();
                continue;
            }
            for condition in &clause.conditions {
                if !self.test(condition, frame)? {
                    continue 'search;
                }
            }
            match code.clauses.get(open.len()) {
                Some(inner) => open.push(self.evaluate(&inner.iterable, frame)?.iterate()?),
                None => return self.evaluate(&code.element, frame).map(Some),
            }
        }
        Ok(None)
    }
}
