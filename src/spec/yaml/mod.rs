//! A YAML file as a tree, within limits and with the position of every fault.
//!
//! serde_yaml parses the text once into [`Node`]s, and typed data is read from those. That one step
//! closes its gaps for every type: duplicate keys, merges, ignored tags and unbounded aliases.

mod deserialize;
mod merge;
mod node;
mod parse;
mod scan;

use std::borrow::Cow;
use std::collections::HashMap;

pub(super) use node::{Data, Fault, Node};

/// The size past which a YAML file is refused.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// What is wrong with a YAML file, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}: {message}")]
pub struct SpecError {
    /// The line, from 1.
    pub line: usize,
    /// The cause, with a suggestion for a misspelling.
    pub message: String,
}

impl SpecError {
    /// An error just after the text `before`.
    fn after(before: &[u8], message: impl Into<String>) -> Self {
        Self { line: 1 + before.iter().filter(|&&byte| byte == b'\n').count(), message: message.into() }
    }
}

/// Parses `bytes` and hands the tree to `interpret`, whose fault is given its line.
pub(super) fn read<T>(
    bytes: &[u8],
    interpret: impl FnOnce(&Node<'_>, &Lines<'_>) -> Result<T, Fault>,
) -> Result<T, SpecError> {
    let text = &*decode(bytes)?;
    let anchors = scan::check(text)?;
    let outcome = {
        let mut root = parse::tree(text).map_err(|stop| stop.into_error(text))?;
        let starts = text.match_indices('\n').map(|(at, _)| at + 1).collect();
        merge::resolve(&mut root).and_then(|()| interpret(&root, &Lines { text, starts, anchors }))
    };
    outcome.map_err(|fault| {
        let offset = fault.node.map_or(0, |id| parse::offset_of(text, id));
        SpecError::after(&text.as_bytes()[..offset], fault.message)
    })
}

/// The text without a byte order mark, with `\n` for every line break.
fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, SpecError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(SpecError::after(&[], "a file may be at most 16 MiB"));
    }
    if let [0xff, 0xfe, ..] | [0xfe, 0xff, ..] | [0, ..] | [_, 0, ..] = bytes {
        return Err(SpecError::after(&[], "the file is in UTF-16 or UTF-32; save it as UTF-8"));
    }
    let text = str::from_utf8(bytes)
        .map_err(|error| {
            SpecError::after(&bytes[..error.valid_up_to()], "this line is not UTF-8; save the file as UTF-8")
        })?
        .trim_start_matches('\u{feff}');
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n").into() } else { text.into() })
}

/// Finds lines from the addresses of strings that the tree borrows from the text.
pub(super) struct Lines<'t> {
    text: &'t str,
    /// Where each line after the first starts.
    starts: Vec<usize>,
    /// Where each anchor's name ends.
    anchors: HashMap<&'t str, usize>,
}

impl Lines<'_> {
    /// The line of a key. Only one spelled with escapes has none.
    pub fn of_key(&self, key: &Node<'_>) -> Option<usize> {
        self.end_of(key).map(|offset| self.at(offset))
    }

    /// The line on which the text of the string after `key` starts.
    pub fn of_text_after(&self, key: &Node<'_>) -> Option<usize> {
        let mut start = scan::content_start(self.text, self.end_of(key)?);
        if let Some(alias) = self.text[start..].strip_prefix('*') {
            start = scan::content_start(self.text, *self.anchors.get(scan::anchor_name(alias))?);
        }
        Some(self.at(start) + usize::from(self.text[start..].starts_with(['|', '>'])))
    }

    fn end_of(&self, node: &Node<'_>) -> Option<usize> {
        let Data::Text(Cow::Borrowed(slice)) = node.data else { return None };
        let start = slice.as_ptr().addr().checked_sub(self.text.as_ptr().addr())?;
        Some(start + slice.len()).filter(|&end| end <= self.text.len())
    }

    fn at(&self, offset: usize) -> usize {
        1 + self.starts.partition_point(|&start| start <= offset)
    }
}
