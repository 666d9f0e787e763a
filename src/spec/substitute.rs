//! Putting the values of `each` in the place of `$name` and `${name}`.

use std::cell::Cell;

use super::each::Variable;
use super::yaml::{Data, Fault, Node};
use crate::value::{Form, Value, is_identifier, unknown_name};

const MAX_EXPANDED_BYTES: usize = 512 << 20;

/// The memory that a file's cases may take beyond its own tree.
pub(super) struct Allowance(Cell<usize>);

impl Allowance {
    pub fn new() -> Self {
        Self(Cell::new(MAX_EXPANDED_BYTES))
    }

    /// Counts `bytes` that are about to be made for `node`.
    pub fn spend(&self, bytes: usize, node: &Node<'_>) -> Result<(), Fault> {
        let left = self.0.get().checked_sub(bytes);
        self.0.set(left.ok_or_else(|| node.fault("the cases of a file may expand to at most 512 MiB"))?);
        Ok(())
    }
}

/// The variable in a string that is just `$name`.
fn whole_reference(text: &str) -> Option<&str> {
    text.strip_prefix('$').filter(|name| is_identifier(name))
}

/// The text before the first `${name}`, the name, and the text after it.
fn next_reference(text: &str) -> Option<(&str, &str, &str)> {
    text.match_indices("${").find_map(|(at, _)| {
        let inside = &text[at + 2..];
        let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_ascii_alphanumeric() && c != '_')?);
        Some((&text[..at], name, rest.strip_prefix('}').filter(|_| is_identifier(name))?))
    })
}

/// A key such as `$dtype` is the notation's, even if a variable has that name.
fn is_form(key: &Node<'_>) -> bool {
    key.as_text().is_some_and(|text| text.parse::<Form>().is_ok())
}

/// Whether a variable is used anywhere in `node`.
pub(super) fn has_references(node: &Node<'_>) -> bool {
    match &node.data {
        Data::Text(text) => whole_reference(text).is_some() || next_reference(text).is_some(),
        Data::Map(entries) => {
            entries.iter().any(|(key, value)| (!is_form(key) && has_references(key)) || has_references(value))
        }
        _ => node.children().any(has_references),
    }
}

/// The variables of one expansion.
#[derive(Clone, Copy)]
pub(super) struct Scope<'n> {
    pub variables: &'n [Variable<'n>],
    pub allowance: &'n Allowance,
}

impl<'n> Scope<'n> {
    /// A copy of `node` with values for its references. A value keeps its own position, in `each`.
    pub fn substitute(self, node: &'n Node<'n>) -> Result<Node<'n>, Fault> {
        self.allowance.spend(size_of::<Node<'_>>() + node.as_text().map_or(0, str::len), node)?;
        let data = match &node.data {
            Data::Text(text) => match whole_reference(text) {
                Some(name) => return self.value_of(name, node).cloned(),
                None => Data::Text(self.interpolate(text, node)?.into()),
            },
            Data::List(items) => Data::List(items.iter().map(|item| self.substitute(item)).collect::<Result<_, _>>()?),
            Data::Map(entries) => {
                let entry = |(key, value): &'n (Node<'n>, Node<'n>)| {
                    Ok((if is_form(key) { key.clone() } else { self.substitute(key)? }, self.substitute(value)?))
                };
                Data::Map(entries.iter().map(entry).collect::<Result<_, Fault>>()?)
            }
            scalar => scalar.clone(),
        };
        Ok(Node { id: node.id, data })
    }

    fn interpolate(self, mut text: &str, node: &Node<'_>) -> Result<String, Fault> {
        let mut whole = String::new();
        while let Some((before, name, after)) = next_reference(text) {
            whole.push_str(before);
            whole.push_str(&match self.value_of(name, node)?.read()? {
                Value::Str(text) => text,
                other => other.to_string(),
            });
            text = after;
        }
        Ok(whole + text)
    }

    /// The value of the variable that `user` names, paid for as a copy.
    fn value_of(self, name: &str, user: &Node<'_>) -> Result<&'n Node<'n>, Fault> {
        let unknown = || user.fault(unknown_name("variable", name, self.variables.iter().map(|known| known.name)));
        let value = self.variables.iter().find(|variable| variable.name == name).ok_or_else(unknown)?.value;
        self.allowance.spend(value.weight(), user)?;
        Ok(value)
    }
}
