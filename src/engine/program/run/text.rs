//! Strings: their few methods, and numbers written as text and read from it.

use std::num::IntErrorKind;

use super::Machine;
use super::call::Arguments;
use super::limits::{self, integer_too_large};
use super::object::Object;
use crate::engine::program::names::Member;
use crate::value::{DType, Error, Result};

/// Text in an error's message is cut after this many characters.
const MAX_MESSAGE_CHARS: usize = 1000;

impl Object {
    /// Python's `str()`, for the objects whose text is simple.
    pub fn simple_text(&self) -> Option<String> {
        Some(match self {
            Object::None => "None".into(),
            Object::Bool(true) => "True".into(),
            Object::Bool(false) => "False".into(),
            Object::Int(x) => x.to_string(),
            Object::Float(x) => float_text(*x),
            Object::DType(dtype) if *dtype != DType::S1 => dtype.name().into(),
            _ => return None,
        })
    }

    /// The object in an error's message.
    pub fn described(&self) -> String {
        match self {
            Object::Str(text) => text.get().chars().take(MAX_MESSAGE_CHARS).collect(),
            _ => self.simple_text().unwrap_or_else(|| format!("<{}>", self.type_name())),
        }
    }

    /// As [`Object::described`], with a string in quotes.
    pub fn quoted(&self) -> String {
        if matches!(self, Object::Str(_)) { format!("'{}'", self.described()) } else { self.described() }
    }
}

/// Python's `repr`: the fewest digits that read back, with a tie among them going to the even one.
fn float_text(x: f64) -> String {
    let shortest = format!("{x:?}").to_ascii_lowercase();
    let decimals = shortest.chars().skip_while(|&digit| digit != '.').skip(1).take_while(char::is_ascii_digit).count();
    let nearest = if shortest.contains('e') { format!("{x:.decimals$e}") } else { format!("{x:.decimals$}") };
    let text = if nearest.parse() == Ok(x) { nearest } else { shortest };
    match text.split_once('e').and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) => format!("{digits}e{exponent:+03}"),
        None => text,
    }
}

/// The text without surrounding space. Python also reads underscores and the digits of other scripts.
fn plain_numeral(text: &str) -> Result<&str> {
    limits::spend(text.len())?;
    match text.trim() {
        plain if plain.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'_') => Ok(plain),
        _ => Err(Error::unsupported("numerals with underscores or characters that are not ASCII")),
    }
}

pub(super) fn parse_integer(text: &str) -> Result<i128> {
    plain_numeral(text)?.parse::<i128>().map_err(|error| match error.kind() {
        IntErrorKind::PosOverflow | IntErrorKind::NegOverflow => integer_too_large(),
        _ => Error::value("invalid literal for int() with base 10"),
    })
}

pub(super) fn parse_float(text: &str) -> Result<f64> {
    plain_numeral(text)?.parse().map_err(|_| Error::value("could not convert string to float"))
}

impl Machine<'_> {
    pub(super) fn text_method(&mut self, text: &str, member: Member, arguments: Arguments) -> Result<Object> {
        let name = member.into();
        // A change of case can triple the length.
        limits::afford::<[u8; 3]>(text.len())?;
        match member {
            Member::Lower => arguments.exactly(name).map(|[]| Object::text(text.to_lowercase())),
            Member::Upper => arguments.exactly(name).map(|[]| Object::text(text.to_uppercase())),
            Member::Join => arguments.exactly(name).and_then(|[parts]| self.join(text, &parts)),
            _ => match arguments.bind(name, [""], ["", ""])? {
                ([Object::Str(part)], [None, _]) if member == Member::StartsWith => {
                    Ok(Object::Bool(text.starts_with(&**part.get())))
                }
                ([Object::Str(part)], [None, _]) => Ok(Object::Bool(text.ends_with(&**part.get()))),
                _ => Err(Error::unsupported(format!("{name}() with anything but one string"))),
            },
        }
    }

    fn join(&mut self, separator: &str, parts: &Object) -> Result<Object> {
        let parts = self.drain(parts)?;
        let parts = parts.iter().map(|part| match part {
            Object::Str(part) => Ok(part.get()),
            _ => Err(part.type_error("cannot be joined as a string")),
        });
        let parts = parts.collect::<Result<Vec<_>>>()?;
        limits::afford::<u8>(parts.iter().map(|part| part.len() + separator.len()).sum())?;
        Ok(Object::text(parts.iter().map(|part| part.as_str()).collect::<Vec<_>>().join(separator)))
    }
}
