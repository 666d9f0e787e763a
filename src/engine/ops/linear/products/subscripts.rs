//! Reading the subscripts of `einsum`, as a string or as lists, into one label for each axis.

use std::iter::StepBy;
use std::ops::Range;

use crate::engine::ops::argument;
use crate::value::{Array, Dims, Error, Result, Value, dims};

/// Labels below this are letters, capitals first. The axes under an ellipsis follow, last first.
const LETTERS: usize = 52;
/// No label reaches this: an array has at most 64 axes.
pub const LABELS: usize = LETTERS + 64;
/// Stands for `...` until the number of axes is known.
const ELLIPSIS: usize = LABELS;
const MAX_OPERANDS: usize = 63;

/// An array with a label for each axis.
pub struct Term {
    pub array: Array,
    pub labels: Dims,
}

/// Where the arrays stand among the arguments of `einsum`.
pub fn operand_positions(arguments: &[Value]) -> StepBy<Range<usize>> {
    match arguments.first() {
        Some(Value::Str(_)) => (1..arguments.len()).step_by(1),
        _ => (0..arguments.len().saturating_sub(1)).step_by(2),
    }
}

/// The labelled operands and the labels of the result.
pub fn parse(arguments: &[Value]) -> Result<(Vec<Term>, Dims)> {
    let positions = operand_positions(arguments);
    if !(1..=MAX_OPERANDS).contains(&positions.len()) {
        return Err(Error::value("einsum needs subscripts and from 1 to 63 operands"));
    }
    let (inputs, output): (Result<Vec<Dims>>, _) = match &arguments[0] {
        Value::Str(text) => {
            let arrow = text.as_bytes().windows(2).position(|pair| pair == b"->");
            let (inputs, output) = (&text[..arrow.unwrap_or(text.len())], arrow.map(|arrow| &text[arrow + 2..]));
            (inputs.split(',').take(MAX_OPERANDS + 1).map(from_text).collect(), output.map(from_text))
        }
        _ => (
            positions.clone().map(|position| from_list(&arguments[position + 1])).collect(),
            arguments.get(2 * positions.len()).map(from_list),
        ),
    };
    let inputs = inputs?;
    if inputs.len() != positions.len() {
        return Err(Error::value(format!(
            "the subscripts name {} operands, but {} were given",
            inputs.len(),
            positions.len()
        )));
    }
    let mut terms = Vec::with_capacity(inputs.len());
    for (labels, position) in inputs.iter().zip(positions) {
        terms.push(labelled(argument::array(&arguments[position])?, labels)?);
    }
    let output = output_labels(&terms, output.transpose()?)?;
    Ok((terms, output))
}

#[inline]
fn from_text(text: &str) -> Result<Dims> {
    let (mut labels, mut letters) = (Dims::new(), text.chars());
    while let Some(letter) = letters.next() {
        labels.push(match letter {
            ' ' => continue,
            'A'..='Z' => letter as usize - 'A' as usize,
            'a'..='z' => letter as usize - 'a' as usize + 26,
            '.' if letters.as_str().starts_with("..") => {
                letters.nth(1);
                ELLIPSIS
            }
            _ => return Err(Error::value(format!("invalid subscript '{letter}' in einstein sum subscripts string"))),
        });
    }
    Ok(labels)
}

fn from_list(list: &Value) -> Result<Dims> {
    let label = |item: &Value| match item {
        Value::Ellipsis => Ok(ELLIPSIS),
        _ => usize::try_from(argument::integer(item)?)
            .ok()
            .filter(|&label| label < LETTERS)
            .ok_or_else(|| Error::value("subscript is not within the valid range [0, 52)")),
    };
    match list {
        Value::List(items) | Value::Tuple(items) => items.iter().map(label).collect(),
        Value::Array(_) | Value::Range(_) => from_list(&argument::array(list)?.to_list()?),
        _ => Err(Error::type_("the subscripts for each operand must be a list or a tuple")),
    }
}

/// `labels` with the first ellipsis replaced by the labels of `count` axes.
#[inline(always)]
fn expanded(labels: &[usize], count: usize) -> Result<Dims> {
    let mut labels = dims(labels);
    if let Some(position) = labels.iter().position(|&label| label == ELLIPSIS) {
        labels.remove(position);
        labels.splice(position..position, (LETTERS..LETTERS + count).rev());
    }
    if labels.contains(&ELLIPSIS) {
        return Err(Error::value("each subscripts list may have only one ellipsis"));
    }
    Ok(labels)
}

#[inline(always)]
fn labelled(array: Array, labels: &[usize]) -> Result<Term> {
    let labels = expanded(labels, (array.ndim() + 1).saturating_sub(labels.len().max(1)))?;
    if labels.len() != array.ndim() {
        return Err(Error::value(format!(
            "an operand of einsum has {} dimensions but {} subscripts",
            array.ndim(),
            labels.len()
        )));
    }
    Ok(Term { array, labels })
}

fn output_labels(terms: &[Term], explicit: Option<Dims>) -> Result<Dims> {
    let mut uses = [0_u16; LABELS];
    terms.iter().flat_map(|term| &term.labels).for_each(|&label| uses[label] += 1);
    let broadcast = uses[LETTERS..].iter().take_while(|&&count| count > 0).count();
    let implicit = || std::iter::once(ELLIPSIS).chain((0..LETTERS).filter(|&label| uses[label] == 1)).collect();
    let output = explicit.unwrap_or_else(implicit);
    if broadcast > 0 && !output.contains(&ELLIPSIS) {
        return Err(Error::value(
            "output has more dimensions than subscripts given in einstein sum, but no '...' ellipsis",
        ));
    }
    let output = expanded(&output, broadcast)?;
    if output.iter().any(|&label| std::mem::take(&mut uses[label]) == 0) {
        return Err(Error::value("each output subscript of einsum must appear once, and in some input"));
    }
    Ok(output)
}
