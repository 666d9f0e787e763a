//! A value as one line of flow YAML, whole or abbreviated.

use std::fmt::{self, Write};

use super::number;
use super::write::{Spelling, Style};
use crate::value::{Array, DType, Number, Value, is_identifier};

/// A brief form stops after this many bytes.
const BRIEF_LENGTH: usize = 120;
/// A brief form shows this many items from the start of a long list, and this many from its end.
const BRIEF_ITEMS: (usize, usize) = (8, 2);

/// Words that some version of YAML does not read as strings.
const RESERVED: [&str; 7] = ["null", "true", "false", "yes", "no", "on", "off"];

impl fmt::Display for Value {
    /// One line of flow YAML that reads back as an [identical](Value::is_identical) value.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Line { out: f, style: Style::Yaml }.value(self)
    }
}

impl Value {
    /// A short line for messages. An array shows only its elements, and what is long is elided.
    pub fn brief(&self) -> String {
        let mut out = Capped(String::new());
        if (Line { out: &mut out, style: Style::Brief }).value(self).is_err() {
            out.0.push_str("...");
        }
        out.0
    }
}

/// Fails once it is full.
struct Capped(String);

impl Write for Capped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        if self.0.len() >= BRIEF_LENGTH {
            return Err(fmt::Error);
        }
        self.0.write_str(text)
    }
}

struct Line<'a> {
    out: &'a mut dyn Write,
    style: Style,
}

impl Line<'_> {
    fn value(&mut self, value: &Value) -> fmt::Result {
        self.spelling(&Spelling::of(value, self.style))
    }

    fn spelling(&mut self, spelling: &Spelling<'_>) -> fmt::Result {
        match spelling {
            Spelling::Null => self.out.write_str("null"),
            Spelling::Bool(x) => write!(self.out, "{x}"),
            Spelling::Int(x) => write!(self.out, "{x}"),
            Spelling::Float(x) => self.out.write_str(&number::yaml_text(*x)),
            Spelling::Text(text) => self.quoted(text),
            Spelling::Word(word) => self.out.write_str(word),
            Spelling::Value(value) => self.value(value),
            Spelling::Values(items) => self.items("[]", items.len(), &mut |line, at| line.value(&items[at])),
            Spelling::List(items) => self.items("[]", items.len(), &mut |line, at| line.spelling(&items[at])),
            Spelling::Map(entries) => self.items("{}", entries.len(), &mut |line, at| line.entry(&entries[at])),
            Spelling::Data(array) if array.size() == 0 => self.out.write_str("[]"),
            Spelling::Data(array) => self.rows(array, array.shape(), 0),
        }
    }

    fn entry(&mut self, (key, value): &(Spelling<'_>, Spelling<'_>)) -> fmt::Result {
        match key {
            Spelling::Text(key)
                if is_identifier(key) && !RESERVED.iter().any(|word| key.eq_ignore_ascii_case(word)) =>
            {
                self.out.write_str(key)?;
            }
            other => self.spelling(other)?,
        }
        self.out.write_str(": ")?;
        self.spelling(value)
    }

    fn items(
        &mut self,
        brackets: &str,
        count: usize,
        item: &mut dyn FnMut(&mut Self, usize) -> fmt::Result,
    ) -> fmt::Result {
        let (head, tail) = BRIEF_ITEMS;
        let elided = if self.style == Style::Brief && count > head + tail { head..count - tail } else { count..count };
        self.out.write_str(&brackets[..1])?;
        for at in (0..elided.start).chain(elided.end..count) {
            if at > 0 {
                self.out.write_str(if at == elided.end { ", ..., " } else { ", " })?;
            }
            item(self, at)?;
        }
        self.out.write_str(&brackets[1..])
    }

    /// The block with the trailing axes `shape` that is number `block` among its like.
    fn rows(&mut self, array: &Array, shape: &[usize], block: usize) -> fmt::Result {
        if let [length, inner @ ..] = shape {
            return self.items("[]", *length, &mut |line, at| line.rows(array, inner, block * length + at));
        }
        let dtype = array.dtype();
        self.spelling(&match array.number_at(block).ok_or(fmt::Error)? {
            Number::UInt(byte) if dtype == DType::S1 => Spelling::Text(char::from(byte as u8).to_string().into()),
            Number::Bool(x) => Spelling::Bool(x),
            Number::Int(x) => Spelling::Int(x.into()),
            Number::UInt(x) => Spelling::Int(x.into()),
            Number::Float(x) => Spelling::Float(number::shortest(x, dtype)),
            Number::Complex(z) => Spelling::Text(number::complex_text(z, dtype).into()),
        })
    }

    fn quoted(&mut self, text: &str) -> fmt::Result {
        self.out.write_char('"')?;
        for c in text.chars() {
            match c {
                '"' | '\\' | '\n' | '\r' | '\t' => write!(self.out, "{}", c.escape_default())?,
                // Rust's own escapes know which characters do not print.
                _ if c == '\'' || c.escape_debug().len() == 1 => self.out.write_char(c)?,
                ..='\u{ff}' => write!(self.out, "\\x{:02x}", u32::from(c))?,
                '\u{100}'..='\u{ffff}' => write!(self.out, "\\u{:04x}", u32::from(c))?,
                _ => write!(self.out, "\\U{:08x}", u32::from(c))?,
            }
        }
        self.out.write_char('"')
    }
}
