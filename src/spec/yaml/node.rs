//! The tree of a YAML file, and faults found in it.

use std::borrow::Cow;
use std::fmt::Display;

use serde::de::{self, DeserializeOwned, Expected, Unexpected};

use crate::value::unknown_name;

/// A scalar, a list or a mapping, with aliases and merges resolved.
#[derive(Clone, Debug)]
pub(in crate::spec) struct Node<'t> {
    /// How many nodes the parser met before this one. Parsing again turns that into a position.
    pub id: usize,
    pub data: Data<'t>,
}

#[derive(Clone, Debug)]
pub(in crate::spec) enum Data<'t> {
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(Cow<'t, str>),
    List(Vec<Node<'t>>),
    Map(Vec<(Node<'t>, Node<'t>)>),
}

impl<'t> Node<'t> {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, Fault> {
        T::deserialize(self).map_err(|fault| fault.or_at(self))
    }

    pub fn as_text(&self) -> Option<&str> {
        match &self.data {
            Data::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn text(&self) -> Result<&str, Fault> {
        self.as_text().ok_or_else(|| match self.data {
            Data::Bool(_) | Data::Int(_) | Data::Float(_) => self.mistyped("a string (put it in quotes)"),
            _ => self.mistyped("a string"),
        })
    }

    pub fn items(&self) -> Result<&[Node<'t>], Fault> {
        match &self.data {
            Data::List(items) => Ok(items),
            Data::Null => Ok(&[]),
            _ => Err(self.mistyped("a list")),
        }
    }

    pub fn entries(&self) -> Result<&[(Node<'t>, Node<'t>)], Fault> {
        match &self.data {
            Data::Map(entries) => Ok(entries),
            Data::Null => Ok(&[]),
            _ => Err(self.mistyped("a mapping")),
        }
    }

    /// The key `name` of a mapping, with its value.
    pub fn entry(&self, name: &str) -> Option<&(Node<'t>, Node<'t>)> {
        let Data::Map(entries) = &self.data else { return None };
        entries.iter().find(|(key, _)| key.as_text() == Some(name))
    }

    /// The nodes directly inside this one, keys included.
    pub fn children(&self) -> impl Iterator<Item = &Node<'t>> {
        let (items, entries): (&[_], &[_]) = match &self.data {
            Data::List(items) => (items, &[]),
            Data::Map(entries) => (&[], entries),
            _ => (&[], &[]),
        };
        items.iter().chain(entries.iter().flat_map(|(key, value)| [key, value]))
    }

    /// About how many bytes a copy of this node takes, with all that is inside it.
    pub fn weight(&self) -> usize {
        size_of::<Node<'_>>() + self.as_text().map_or(0, str::len) + self.children().map(Node::weight).sum::<usize>()
    }

    pub fn fault(&self, message: impl Into<String>) -> Fault {
        Fault { node: Some(self.id), message: message.into() }
    }

    pub fn mistyped(&self, expected: &str) -> Fault {
        let found = match &self.data {
            Data::Null => Unexpected::Unit,
            Data::Bool(x) => Unexpected::Bool(*x),
            Data::Int(x) => i64::try_from(*x).map_or(Unexpected::Other("a large integer"), Unexpected::Signed),
            Data::Float(x) => Unexpected::Float(*x),
            Data::Text(text) => Unexpected::Str(text),
            Data::List(_) => Unexpected::Seq,
            Data::Map(_) => Unexpected::Map,
        };
        <Fault as de::Error>::invalid_type(found, &expected).or_at(self)
    }
}

/// What is wrong with a node.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(in crate::spec) struct Fault {
    /// The node's id, once it is known.
    pub node: Option<usize>,
    pub message: String,
}

impl Fault {
    /// Blames `node`, unless something inside it is blamed already.
    pub fn or_at(self, node: &Node<'_>) -> Fault {
        Fault { node: self.node.or(Some(node.id)), ..self }
    }

    /// Says what the fault lies in.
    pub fn within(self, context: impl Display) -> Fault {
        Fault { message: format!("{context}: {}", self.message), ..self }
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(message: T) -> Self {
        Fault { node: None, message: message.to_string() }
    }

    fn invalid_type(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::UnitVariant => return Self::custom("this name needs a value: write `{NAME: VALUE}`"),
            Unexpected::Unit => "nothing".into(),
            Unexpected::Seq => "a list".into(),
            Unexpected::Map => "a mapping".into(),
            Unexpected::Str(text) => format!("the string {}", crate::value::Value::Str(text.into()).brief()),
            other => other.to_string(),
        };
        let expected = match expected.to_string() {
            name if matches!(&*name, "usize" | "u64" | "u32") => "a whole number from 0".into(),
            name if name == "f64" => "a number".into(),
            description => description,
        };
        Self::custom(format!("expected {expected}, found {found}"))
    }

    fn invalid_value(found: Unexpected<'_>, expected: &dyn Expected) -> Self {
        Self::invalid_type(found, expected)
    }

    fn unknown_field(found: &str, known: &'static [&'static str]) -> Self {
        Self::custom(unknown_name("key", found, known.iter().copied()))
    }

    fn unknown_variant(found: &str, known: &'static [&'static str]) -> Self {
        Self::custom(unknown_name("name", found, known.iter().copied()))
    }

    fn missing_field(name: &'static str) -> Self {
        Self::custom(format!("missing key `{name}`"))
    }
}
