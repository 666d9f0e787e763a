//! Refusing duplicate keys and applying `<<` merges.

use std::collections::HashSet;

use smallvec::SmallVec;

use super::{Data, Fault, Node};

type Entries<'t> = Vec<(Node<'t>, Node<'t>)>;

/// A key that can be compared. The value notation compares the other sorts itself.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::Display)]
enum Key<'a> {
    #[strum(to_string = "{0}")]
    Text(&'a str),
    #[strum(to_string = "{0}")]
    Int(i128),
    #[strum(to_string = "{0}")]
    Bool(bool),
}

fn key<'a>(node: &'a Node<'_>) -> Option<Key<'a>> {
    match &node.data {
        Data::Text(text) => Some(Key::Text(text)),
        Data::Int(x) => Some(Key::Int(*x)),
        Data::Bool(x) => Some(Key::Bool(*x)),
        _ => None,
    }
}

pub(super) fn resolve(node: &mut Node<'_>) -> Result<(), Fault> {
    match &mut node.data {
        Data::List(items) => items.iter_mut().try_for_each(resolve),
        Data::Map(entries) => {
            refuse_duplicates(entries)?;
            entries.iter_mut().try_for_each(|(key, value)| resolve(key).and_then(|()| resolve(value)))?;
            merge(entries)
        }
        _ => Ok(()),
    }
}

fn refuse_duplicates(entries: &Entries<'_>) -> Result<(), Fault> {
    let mut keys: SmallVec<_, 8> = entries.iter().filter_map(|(node, _)| Some((key(node)?, node))).collect();
    keys.sort_by_key(|&(key, _)| key);
    match keys.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some([_, (key, node)]) => Err(node.fault(format!("duplicate key `{}`", key.to_string().escape_debug()))),
        _ => Ok(()),
    }
}

/// Puts the merged entries in the place of `<<`. The mapping's own keys win, then the earlier source's.
fn merge(entries: &mut Entries<'_>) -> Result<(), Fault> {
    let Some(position) = entries.iter().position(|(key, _)| key.as_text() == Some("<<")) else { return Ok(()) };
    let (_, value) = entries.remove(position);
    let sources = if let Data::List(sources) = &value.data { &sources[..] } else { std::slice::from_ref(&value) };
    let mut taken: HashSet<_> = entries.iter().filter_map(|(node, _)| key(node)).collect();
    let mut merged = Vec::new();
    for source in sources {
        let offered = source.entries().map_err(|fault| fault.within("<<"))?;
        merged.extend(offered.iter().filter(|(node, _)| key(node).is_none_or(|key| taken.insert(key))).cloned());
    }
    entries.splice(position..position, merged);
    Ok(())
}
