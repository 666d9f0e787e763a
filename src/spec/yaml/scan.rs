//! Checks on the raw text, for what serde_yaml would misread in silence or take too long over.
//!
//! A scan cannot tell YAML from the inside of a string, so it only finds suspects. The parser decides.

use std::collections::HashMap;

use super::SpecError;
use super::parse::{self, Cause, Stop};

/// The `!!` tags that serde_yaml honours. It drops the others.
const CORE_TAGS: [&str; 7] = ["str", "int", "float", "bool", "null", "seq", "map"];
/// A number is parsed again for each alias of it, and its length cannot be seen in the tree.
const MAX_DIGITS_BESIDE_ANCHORS: usize = 1000;

/// Makes the checks, and gives the offset at which each anchor's name ends.
pub(super) fn check(text: &str) -> Result<HashMap<&str, usize>, SpecError> {
    refuse_deep_brackets(text)?;
    refuse_dense_text(text)?;
    let (mut anchors, mut suspects) = (HashMap::new(), Vec::new());
    for (at, _) in text.match_indices('&').filter(|&(at, _)| may_start_node(&text[..at])) {
        let name = anchor_name(&text[at + 1..]);
        if !name.is_empty() && anchors.insert(name, at + 1 + name.len()).is_some() {
            suspects.push(at);
        }
    }
    let is_dropped = |tag: &str| {
        tag.starts_with('<') || tag.strip_prefix('!').is_some_and(|name| !CORE_TAGS.contains(&anchor_name(name)))
    };
    suspects.extend(text.match_indices('!').map(|(at, _)| at).filter(|at| is_dropped(&text[at + 1..])));
    if !anchors.is_empty() {
        refuse_long_numbers(text)?;
    }
    refuse_real_suspects(text, &suspects)?;
    Ok(anchors)
}

/// The parser reads all of a file before any limit applies, and is slow inside thousands of brackets.
fn refuse_deep_brackets(text: &str) -> Result<(), SpecError> {
    let (mut depth, mut suspect_depth) = (0_usize, 2048);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => continue,
        }
        if depth == suspect_depth {
            match parse::tree(&text[..at]) {
                Err(stop) if stop.cause == Cause::Depth => return Err(stop.into_error(text)),
                _ => suspect_depth *= 4,
            }
        }
    }
    Ok(())
}

/// serde_yaml holds about 100 bytes for each event, and two bytes of text can make four events.
fn refuse_dense_text(text: &str) -> Result<(), SpecError> {
    const MAX_EVENTS: usize = 16_000_000;
    let most_events = |pair: &[u8]| match pair {
        [b':' | b'?', _] => 4,
        [b'[' | b'{', _] | [b'-', b' ' | b'\t' | b'\n'] => 3,
        [b',', _] => 2,
        _ => 0,
    };
    if 4 * text.len() > MAX_EVENTS && text.as_bytes().windows(2).map(most_events).sum::<usize>() > MAX_EVENTS {
        return Err(SpecError::after(&[], "a file may hold at most about 4 million values"));
    }
    Ok(())
}

fn refuse_long_numbers(text: &str) -> Result<(), SpecError> {
    let mut digits = 0;
    let is_too_long = |byte: u8| {
        digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
        digits > MAX_DIGITS_BESIDE_ANCHORS
    };
    text.bytes().position(is_too_long).map_or(Ok(()), |at| {
        let message = format!("a file with aliases may have at most {MAX_DIGITS_BESIDE_ANCHORS} digits in a row");
        Err(SpecError::after(&text.as_bytes()[..at], message))
    })
}

/// Respells each suspect as a local tag, which the parser reports unless it lies in a string or a comment.
///
/// After an anchor is defined again, serde_yaml can resolve its aliases to another anchor's node.
fn refuse_real_suspects(text: &str, suspects: &[usize]) -> Result<(), SpecError> {
    if suspects.is_empty() {
        return Ok(());
    }
    let mut respelled = text.as_bytes().to_vec();
    for &at in suspects {
        respelled[at..at + 2].copy_from_slice(b"!_");
    }
    match parse::tree(&String::from_utf8_lossy(&respelled)) {
        Err(Stop { cause: Cause::Tag, offset }) if text.as_bytes()[offset] == b'&' && suspects.contains(&offset) => {
            let message = format!("the anchor `&{}` is defined twice", anchor_name(&text[offset + 1..]));
            Err(SpecError::after(&text.as_bytes()[..offset], message))
        }
        Err(stop) if stop.cause == Cause::Tag => Err(stop.into_error(text)),
        _ => Ok(()),
    }
}

/// Python's `&` follows an operand, never one of these.
fn may_start_node(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with([':', '-', '?', '[', '{', ',', '\n'])
}

/// The name with which `text` starts.
pub(super) fn anchor_name(text: &str) -> &str {
    text.split(|c: char| !c.is_ascii_alphanumeric() && c != '_' && c != '-').next().unwrap_or(text)
}

/// Where the content of a node starts, given where the text of its key or anchor ends.
pub(super) fn content_start(text: &str, from: usize) -> usize {
    // Aliases can ask about one place many times, so the search is bounded.
    let end = text.floor_char_boundary(from + 4096);
    let mut rest = text[from..end].trim_start_matches(['"', '\'']);
    loop {
        rest = rest.trim_start();
        let skipped = match rest.bytes().next() {
            Some(b':') => Some(1),
            Some(b'#') => rest.find('\n'),
            Some(b'&' | b'!') => rest.find(char::is_whitespace),
            _ => return end - rest.len(),
        };
        rest = &rest[skipped.unwrap_or(rest.len())..];
    }
}
