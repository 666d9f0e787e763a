//! Building the tree with serde_yaml, and finding a node's position by parsing again.

use std::borrow::Cow;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, Visitor};

use super::{Data, Node, SpecError};
use crate::value::MAX_DEPTH;

/// The values of a case lie three levels down in its file.
const MAX_FILE_DEPTH: usize = MAX_DEPTH + 3;
/// What aliases may add to the largest tree that the text could spell without them.
const ALIAS_BYTES: usize = 64 << 20;

/// Why no tree was built.
pub(super) struct Stop {
    pub cause: Cause,
    pub offset: usize,
}

#[derive(PartialEq)]
pub(super) enum Cause {
    Syntax(String),
    Tag,
    Depth,
    Aliases,
    HugeInteger,
    /// The node whose position was asked for.
    Sought,
}

impl Stop {
    pub fn into_error(mut self, text: &str) -> SpecError {
        let message = match self.cause {
            Cause::Syntax(cause) if cause.starts_with("control characters") => {
                let is_refused =
                    |c: char| (c.is_control() && !c.is_whitespace()) || "\x0b\x0c\u{fffe}\u{ffff}".contains(c);
                self.offset = text.find(is_refused).unwrap_or(0);
                "invalid YAML: a control character must be written as an escape, in double quotes".into()
            }
            Cause::Syntax(cause) if cause.contains("more than one document") => {
                self.offset = text.rfind("\n---").map_or(0, |at| at + 1);
                "a file holds one YAML document, but `---` starts another".into()
            }
            Cause::Syntax(cause) => format!("invalid YAML: {cause}{}", hint(&cause, text, self.offset)),
            Cause::Tag => "YAML tags are not supported; write a `$` form, such as {$tuple: [1, 2]}".into(),
            Cause::Depth => format!("the limit on nesting is {MAX_DEPTH} levels"),
            Cause::Aliases => "the limit on YAML alias expansion is passed: aliases repeat too much data".into(),
            Cause::HugeInteger => "an integer must fit in 128 bits".into(),
            Cause::Sought => unreachable!("only `offset_of` seeks a node"),
        };
        SpecError::after(&text.as_bytes()[..self.offset], message)
    }
}

/// The usual reason for a syntax error at `offset`, where the parser's words do not show it.
fn hint(cause: &str, text: &str, offset: usize) -> &'static str {
    let (before, after) = text.split_at(text.floor_char_boundary(offset));
    if after.starts_with('\t') {
        "; indent with spaces, not tabs"
    } else if before.contains(":\u{a0}") {
        "; a colon before this is followed by a no-break space"
    } else if cause.starts_with("mapping values are not allowed") {
        "; check the indentation, and write text that holds `: ` as a block (`|`)"
    } else if after.starts_with('`') {
        "; remove the backticks"
    } else {
        ""
    }
}

pub(super) fn tree(text: &str) -> Result<Node<'_>, Stop> {
    build(text, None)
}

/// serde_yaml gives positions only to errors, so this fails on purpose at the node.
pub(super) fn offset_of(text: &str, id: usize) -> usize {
    build(text, Some(id)).err().map_or(0, |stop| stop.offset)
}

fn build(text: &str, sought: Option<usize>) -> Result<Node<'_>, Stop> {
    let bytes_left = text.len() * size_of::<Node<'_>>() + ALIAS_BYTES;
    let mut builder = Builder { next_id: 0, depth: 0, bytes_left, sought, cause: None };
    builder.deserialize(serde_yaml::Deserializer::from_str(text)).map_err(|error| {
        let cause = builder.cause.unwrap_or_else(|| match error.to_string() {
            message if message == "repetition limit exceeded" => Cause::Aliases,
            message => Cause::Syntax(message),
        });
        Stop { cause, offset: error.location().map_or(0, |location| location.index().min(text.len())) }
    })
}

struct Builder {
    next_id: usize,
    depth: usize,
    bytes_left: usize,
    sought: Option<usize>,
    cause: Option<Cause>,
}

impl Builder {
    fn stop<T, E: Error>(&mut self, cause: Cause) -> Result<T, E> {
        self.cause = Some(cause);
        Err(E::custom("stopped"))
    }

    /// Counts a node with this much text, and gives it an id.
    fn admit<E: Error>(&mut self, text_bytes: usize) -> Result<usize, E> {
        if self.sought == Some(self.next_id) {
            return self.stop(Cause::Sought);
        }
        let Some(left) = self.bytes_left.checked_sub(size_of::<Node<'_>>() + text_bytes) else {
            return self.stop(Cause::Aliases);
        };
        self.bytes_left = left;
        self.next_id += 1;
        Ok(self.next_id - 1)
    }

    fn scalar<'t, E: Error>(&mut self, data: Data<'t>) -> Result<Node<'t>, E> {
        Ok(Node { id: self.admit(0)?, data })
    }

    fn nested<'t, E: Error>(&mut self, fill: impl FnOnce(&mut Self) -> Result<Data<'t>, E>) -> Result<Node<'t>, E> {
        if self.depth == MAX_FILE_DEPTH {
            return self.stop(Cause::Depth);
        }
        let id = self.admit(0)?;
        self.depth += 1;
        let data = fill(self)?;
        self.depth -= 1;
        Ok(Node { id, data })
    }
}

impl<'t> DeserializeSeed<'t> for &mut Builder {
    type Value = Node<'t>;

    fn deserialize<D: Deserializer<'t>>(self, deserializer: D) -> Result<Node<'t>, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'t> Visitor<'t> for &mut Builder {
    type Value = Node<'t>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("YAML data")
    }

    fn visit_unit<E: Error>(self) -> Result<Node<'t>, E> {
        self.scalar(Data::Null)
    }

    fn visit_none<E: Error>(self) -> Result<Node<'t>, E> {
        self.scalar(Data::Null)
    }

    fn visit_bool<E: Error>(self, x: bool) -> Result<Node<'t>, E> {
        self.scalar(Data::Bool(x))
    }

    fn visit_i64<E: Error>(self, x: i64) -> Result<Node<'t>, E> {
        self.visit_i128(x.into())
    }

    fn visit_u64<E: Error>(self, x: u64) -> Result<Node<'t>, E> {
        self.visit_i128(x.into())
    }

    fn visit_i128<E: Error>(self, x: i128) -> Result<Node<'t>, E> {
        self.scalar(Data::Int(x))
    }

    fn visit_u128<E: Error>(self, x: u128) -> Result<Node<'t>, E> {
        match x.try_into() {
            Ok(x) => self.visit_i128(x),
            Err(_) => self.stop(Cause::HugeInteger),
        }
    }

    fn visit_f64<E: Error>(self, x: f64) -> Result<Node<'t>, E> {
        self.scalar(Data::Float(x))
    }

    fn visit_borrowed_str<E: Error>(self, text: &'t str) -> Result<Node<'t>, E> {
        Ok(Node { id: self.admit(text.len())?, data: Data::Text(Cow::Borrowed(text)) })
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Node<'t>, E> {
        Ok(Node { id: self.admit(text.len())?, data: Data::Text(text.to_owned().into()) })
    }

    fn visit_seq<A: SeqAccess<'t>>(self, mut access: A) -> Result<Node<'t>, A::Error> {
        self.nested(|builder| {
            let mut items = Vec::new();
            while let Some(item) = access.next_element_seed(&mut *builder)? {
                items.push(item);
            }
            items.shrink_to_fit();
            Ok(Data::List(items))
        })
    }

    fn visit_map<A: MapAccess<'t>>(self, mut access: A) -> Result<Node<'t>, A::Error> {
        self.nested(|builder| {
            let mut entries = Vec::new();
            while let Some(key) = access.next_key_seed(&mut *builder)? {
                entries.push((key, access.next_value_seed(&mut *builder)?));
            }
            entries.shrink_to_fit();
            Ok(Data::Map(entries))
        })
    }

    fn visit_enum<A: EnumAccess<'t>>(self, _tagged: A) -> Result<Node<'t>, A::Error> {
        self.stop(Cause::Tag)
    }
}
