//! A case's `each`: its variables, their combinations, and the label of each in an id.

use std::collections::HashSet;

use itertools::Itertools;

use super::yaml::{Data, Fault, Node};
use crate::value::{Value, is_identifier, reorders_text};

const MAX_EXPANSIONS: usize = 10_000;
const MAX_VARIABLES: usize = 32;
const MAX_VARIABLE_LENGTH: usize = 64;
/// A value with a longer label goes by its position instead.
const MAX_LABEL_LENGTH: usize = 40;

/// One variable with the value that it has in some expansion.
#[derive(Clone, Copy)]
pub(super) struct Variable<'n> {
    pub name: &'n str,
    pub value: &'n Node<'n>,
}

/// One key of `each`. Its variables change together.
struct Axis<'n> {
    names: Vec<&'n str>,
    /// For each choice, a value for each name.
    rows: Vec<&'n [Node<'n>]>,
}

/// The variables of a case. Without any, it has one expansion.
#[derive(Default)]
pub(super) struct Each<'n> {
    axes: Vec<Axis<'n>>,
}

/// One combination of values.
pub(super) struct Expansion<'n> {
    /// What follows the case's name: `[int32,2]`, or nothing.
    pub suffix: String,
    pub variables: Vec<Variable<'n>>,
}

impl<'n> Each<'n> {
    pub fn read(node: &'n Node<'n>) -> Result<Self, Fault> {
        let (mut each, mut declared) = (Each::default(), HashSet::new());
        for (key, values) in node.entries()? {
            let names: Vec<&str> = key.text()?.split(',').map(str::trim).collect();
            for name in &names {
                if !is_identifier(name) || name.len() > MAX_VARIABLE_LENGTH {
                    return Err(key.mistyped("variable names of at most 64 letters, digits and underscores"));
                }
                if !declared.insert(*name) {
                    return Err(key.fault(format!("the variable `{name}` is declared twice")));
                }
                if declared.len() > MAX_VARIABLES {
                    return Err(key.fault(format!("a case may have at most {MAX_VARIABLES} variables")));
                }
            }
            let rows = rows(values, names.len()).map_err(|fault| fault.within(names.join(", ")))?;
            each.axes.push(Axis { names, rows });
            if each.count() > MAX_EXPANSIONS {
                return Err(key.fault("a case may have at most 10,000 expansions"));
            }
        }
        if each.axes.is_empty() { Err(node.fault("no variable is declared")) } else { Ok(each) }
    }

    pub fn count(&self) -> usize {
        self.axes.iter().map(|axis| axis.rows.len()).product()
    }

    /// Every combination, with the last variable changing fastest.
    pub fn expansions(&self) -> Result<impl Iterator<Item = Expansion<'n>>, Fault> {
        let labels: Vec<Vec<String>> = self.axes.iter().map(Axis::labels).try_collect()?;
        let count = self.count();
        Ok((0..count).map(move |position| {
            let (mut expansion, mut stride) = (Expansion { suffix: String::new(), variables: Vec::new() }, count);
            for (axis, labels) in self.axes.iter().zip(&labels) {
                stride /= axis.rows.len();
                let choice = position / stride % axis.rows.len();
                expansion.suffix.push(if expansion.variables.is_empty() { '[' } else { ',' });
                expansion.suffix.push_str(&labels[choice]);
                let values = axis.names.iter().zip(axis.rows[choice]);
                expansion.variables.extend(values.map(|(name, value)| Variable { name, value }));
            }
            expansion.suffix.extend((!self.axes.is_empty()).then_some(']'));
            expansion
        }))
    }
}

fn rows<'n>(values: &'n Node<'n>, width: usize) -> Result<Vec<&'n [Node<'n>]>, Fault> {
    let row = |item: &'n Node<'n>| match &item.data {
        _ if width == 1 => Ok(std::slice::from_ref(item)),
        Data::List(row) if row.len() == width => Ok(&row[..]),
        _ => Err(item.fault(format!("expected a list of {width} values, one for each variable"))),
    };
    match values.items()? {
        [] => Err(values.fault("the list is empty, so the case would never run")),
        items => items.iter().map(row).collect(),
    }
}

impl Axis<'_> {
    /// The short labels, or exact ones where the short would confuse two choices, as with 1 and "1".
    fn labels(&self) -> Result<Vec<String>, Fault> {
        let rows: Vec<Vec<Value>> = self.rows.iter().map(|row| row.iter().map(Node::read).collect()).try_collect()?;
        let label_all = |label: fn(&Value) -> String| {
            let label_row = |(position, row): (usize, &Vec<Value>)| {
                let mut labels = self.names.iter().zip(row).map(|(name, value)| match label(value) {
                    text if text.len() <= MAX_LABEL_LENGTH => text,
                    _ => format!("{name}{position}"),
                });
                labels.join(",")
            };
            rows.iter().enumerate().map(label_row).collect_vec()
        };
        let short = label_all(short_label);
        Ok(if short.iter().all_unique() { short } else { label_all(Value::to_string) })
    }
}

fn short_label(value: &Value) -> String {
    let joined = |items: &[Value]| items.iter().map(short_label).join(",");
    match value {
        Value::None => "None".into(),
        Value::Float(x) => format!("{x:?}").to_lowercase(),
        Value::Complex(_) => value.to_string().split('"').nth(1).unwrap_or_default().into(),
        Value::Str(text) if is_printable(text) => numpy_name(text).unwrap_or(text).into(),
        Value::Str(_) => value.to_string(),
        Value::DType(dtype) => dtype.to_string(),
        Value::List(items) => format!("[{}]", joined(items)),
        Value::Tuple(items) => format!("({})", joined(items)),
        other => other.brief().replace(", ", ",").replace(": ", ":"),
    }
}

/// Whether `text` can stand in an id: on one line, without control characters or space at either end.
pub(super) fn is_printable(text: &str) -> bool {
    let misleads = |c: char| c.is_control() || (c.is_whitespace() && c != ' ') || reorders_text(c);
    !text.is_empty() && text.trim() == text && !text.contains(misleads)
}

/// `linalg.det` for the text `np.linalg.det`.
pub(super) fn numpy_name(text: &str) -> Option<&str> {
    text.strip_prefix("np.").filter(|name| name.split('.').all(is_identifier))
}
