//! The methods of lists, tuples, dicts and sets.

use super::Machine;
use super::call::Arguments;
use super::heap::Shared;
use super::item;
use super::limits::{self, Depth};
use super::number::Number;
use super::object::{Items, Object};
use super::table::{Table, View, missing_key};
use crate::engine::program::names::{Attribute, Member};
use crate::value::{Error, ErrorClass, Result};

impl Machine<'_> {
    pub(super) fn call_method(
        &mut self,
        receiver: &Object,
        attribute: &Attribute,
        mut arguments: Arguments,
    ) -> Result<Object> {
        if let (Object::Array(_), Some(name)) = (receiver, attribute.of_array) {
            arguments.positional.insert(0, receiver.clone());
            return self.call_operation(name, &mut arguments);
        }
        let unknown = || Error::unsupported(format!("the method '{}'", attribute.name));
        let member = attribute.member.ok_or_else(unknown)?;
        match (receiver, receiver.as_sequence()) {
            (_, Some(items)) => self.sequence_method(items, member, arguments),
            (Object::Dict(table) | Object::Set(table), _) => self.table_method(receiver, table, member, arguments),
            (Object::Str(text), _) => self.text_method(&text.get(), member, arguments),
            _ => match (receiver.as_number().ok_or_else(unknown)?, arguments.exactly(attribute.name)?) {
                (Number::Complex(x), []) => Ok(Object::Complex(x.conj())),
                (real, []) => Ok(real.into()),
            },
        }
    }

    fn sequence_method(&mut self, items: &Items, member: Member, mut arguments: Arguments) -> Result<Object> {
        let (name, length) = (member.into(), items.get().len());
        match member {
            Member::Append => arguments.exactly(name).map(|[item]| items.edit(|items| items.push(item)))?,
            Member::Clear => arguments.exactly(name).map(|[]| items.edit(Vec::clear))?,
            Member::Copy => {
                return arguments
                    .exactly(name)
                    .and_then(|[]| self.drain(&Object::List(items.clone())))
                    .map(Object::list);
            }
            Member::Count => return arguments.exactly(name).and_then(|[wanted]| self.count(items, &wanted)),
            Member::Extend => arguments.exactly(name).and_then(|[more]| self.extend(items, &more))?,
            Member::Index => {
                let ([wanted], bounds) = arguments.bind(name, [""], ["", ""])?;
                if bounds.iter().flatten().any(Object::is_none) {
                    return Err(Error::type_("slice indices must be integers or have an __index__ method"));
                }
                let within = self.sliced(&bounds.map(Option::unwrap_or_default), length)?;
                return self.find(items, &wanted, &mut within.positions()).map(Object::count);
            }
            Member::Insert => {
                let [index, item] = arguments.exactly(name)?;
                let index = Object::Int(self.word(&index)?);
                let gap = self.sliced(&[index.clone(), index], length)?;
                items.edit(|items| item::replace(items, gap, vec![item]))?;
            }
            Member::Pop => {
                let ([], [index]) = arguments.bind(name, [], [""])?;
                let position = item::position(self.word(&index.unwrap_or(Object::Int(-1)))?, length)?;
                return items.edit(|items| item::remove(items, position));
            }
            Member::Remove => {
                let [wanted] = arguments.exactly(name)?;
                let position = self.find(items, &wanted, &mut (0..length))?;
                items.edit(|items| item::remove(items, position))?;
            }
            Member::Reverse => {
                let [] = arguments.exactly(name)?;
                limits::scan::<Object>(length)?;
                items.edit(|items| items.reverse());
            }
            _ => {
                let (key, reverse) = (arguments.keyword("key"), arguments.keyword("reverse"));
                let [] = arguments.exactly(name)?;
                let sorted = self.sorted(items.edit(std::mem::take), key, reverse)?;
                if !items.edit(|items| std::mem::replace(items, sorted)).is_empty() {
                    return Err(Error::value("list modified during sort"));
                }
            }
        }
        Ok(Object::None)
    }

    pub(super) fn extend(&mut self, items: &Items, more: &Object) -> Result<()> {
        let more = self.drain(more)?;
        items.edit(|items| items.extend(more));
        Ok(())
    }

    fn count(&mut self, items: &Items, wanted: &Object) -> Result<Object> {
        let tally = |count, item| Ok(count + usize::from(self.matches(item, wanted, Depth::default())?));
        items.get().iter().try_fold(0, tally).map(Object::count)
    }

    fn find(&mut self, items: &Items, wanted: &Object, positions: &mut dyn Iterator<Item = usize>) -> Result<usize> {
        for position in positions {
            if self.matches(&items.get()[position], wanted, Depth::default())? {
                return Ok(position);
            }
        }
        Err(Error::value(format!("{} is not in the sequence", wanted.quoted())))
    }

    fn table_method(
        &mut self,
        receiver: &Object,
        table: &Shared<Table>,
        member: Member,
        arguments: Arguments,
    ) -> Result<Object> {
        let name = member.into();
        let view = |view| move |[]: [Object; 0]| Object::View(view, table.clone());
        match member {
            Member::Keys => arguments.exactly(name).map(view(View::Keys)),
            Member::Values => arguments.exactly(name).map(view(View::Values)),
            Member::Items => arguments.exactly(name).map(view(View::Items)),
            Member::Update => self.update_from_arguments(table, arguments).map(|()| Object::None),
            Member::Clear => arguments.exactly(name).map(|[]| table.edit(std::mem::take)).map(|_| Object::None),
            Member::Copy => {
                let ([], copy) = (arguments.exactly(name)?, Shared::new(Table::default()));
                self.update(&copy, &Object::Dict(table.clone()))?;
                Ok(if matches!(receiver, Object::Set(_)) { Object::Set(copy) } else { Object::Dict(copy) })
            }
            Member::PopItem => {
                let [] = arguments.exactly(name)?;
                let entry = table.edit(Table::pop_last).map(|(key, value)| Object::tuple(vec![key, value]));
                entry.ok_or_else(|| Error::raised(ErrorClass::KeyError, "popitem(): dictionary is empty"))
            }
            Member::Add | Member::Remove => {
                let [key] = arguments.exactly(name)?;
                keyed_method(table, member, key, None)
            }
            _ => {
                let ([key], [default]) = arguments.bind(name, [""], [""])?;
                keyed_method(table, member, key, default)
            }
        }
    }

    /// What `dict(...)` and `.update(...)` do with their arguments.
    pub(super) fn update_from_arguments(&mut self, table: &Shared<Table>, mut arguments: Arguments) -> Result<()> {
        let keywords = std::mem::take(&mut arguments.keywords);
        if let ([], [Some(source)]) = arguments.bind("dict", [], [""])? {
            self.update(table, &source)?;
        }
        table.edit(|table| keywords.into_iter().try_for_each(|(name, value)| table.insert(Object::text(&*name), value)))
    }

    /// Adds the entries of a dict, or the pairs of any other iterable.
    pub(super) fn update(&mut self, table: &Shared<Table>, source: &Object) -> Result<()> {
        if let Object::Dict(source) = source {
            let entries = source.get().snapshot()?;
            return table.edit(|table| entries.into_iter().try_for_each(|(key, value)| table.insert(key, value)));
        }
        let pairs = source.iterate()?;
        while let Some(pair) = self.next(&pairs)? {
            let pair = self.unpack(&pair, 2, None)?;
            table.edit(|table| table.insert(pair[0].clone(), pair[1].clone()))?;
        }
        Ok(())
    }
}

/// The methods of dicts and sets that look up one key.
fn keyed_method(table: &Shared<Table>, member: Member, key: Object, default: Option<Object>) -> Result<Object> {
    if matches!(member, Member::Pop | Member::Remove) {
        return table.edit(|table| table.remove(&key))?.or(default).ok_or_else(|| missing_key(&key));
    }
    let value = table.get().get(&key)?.or(default).unwrap_or_default();
    if member != Member::Get {
        table.edit(|table| table.insert(key, value.clone()))?;
    }
    Ok(value)
}
