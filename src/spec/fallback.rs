//! Reading the body of a fallback case, and binding its `each` variables.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::each::{Variable, numpy_name};
use super::fields::input_value;
use super::keys::Key;
use super::substitute::Scope;
use super::yaml::{Fault, Lines, Node};
use super::{Fallback, Source};
use crate::value::Value;

const MAX_PROGRAM_BYTES: usize = 64 << 10;

/// Python's keywords, and the two names that every program starts with.
const RESERVED: &str = "False None True and as assert async await break class continue def del elif else except \
                        finally for from global if import in is lambda nonlocal not or pass raise return try while \
                        with yield np Tensor";

/// The Python of a case, from which the body of each expansion is made.
pub(super) struct Programs {
    given: Option<Text>,
    program: Text,
}

impl Programs {
    pub fn read(case: &Node<'_>, lines: &Lines<'_>) -> Result<Self, Fault> {
        let read = |key: Key| {
            let entry = case.entry(key.name());
            entry.map(|entry| Text::read(entry, lines).map_err(|fault| fault.within(key.name()))).transpose()
        };
        let program = read(Key::Program)?.ok_or_else(|| case.fault("missing key `program`"))?;
        Ok(Self { given: read(Key::Given)?, program })
    }

    pub fn bind(&mut self, scope: Scope<'_>) -> Result<Fallback, Fault> {
        let (mut bindings, mut functions) = (Vec::new(), Vec::new());
        for &variable @ Variable { name, value } in scope.variables {
            if name.starts_with('_') || RESERVED.split(' ').contains(&name) {
                return Err(value.fault(format!("each: a program cannot have a variable called `{name}`")));
            }
            scope.allowance.spend(name.len() + value.weight(), value)?;
            if value.as_text().and_then(numpy_name).is_some() {
                functions.push(variable);
            } else {
                // Read afresh, because a program may write to an array.
                let mut bound = input_value(value)?;
                find_dtypes(&mut bound);
                bindings.push((name.to_owned(), bound));
            }
        }
        let given = self.given.as_mut().map(|given| given.with_functions(&functions, scope)).transpose()?;
        Ok(Fallback { bindings, given, program: self.program.with_functions(&functions, scope)? })
    }
}

fn find_dtypes(value: &mut Value) {
    match value {
        Value::Str(name) => {
            if let Ok(dtype) = name.parse() {
                *value = Value::DType(dtype);
            }
        }
        Value::List(items) | Value::Tuple(items) => items.iter_mut().for_each(find_dtypes),
        _ => {}
    }
}

/// A program as it was written.
struct Text {
    source: Source,
    /// Its versions, by the functions that they bind.
    versions: HashMap<Vec<(String, String)>, Source>,
}

impl Text {
    fn read((key, value): &(Node<'_>, Node<'_>), lines: &Lines<'_>) -> Result<Self, Fault> {
        let text = value.text()?;
        if text.len() > MAX_PROGRAM_BYTES {
            return Err(value.fault("a program may be at most 64 KiB"));
        }
        if text.trim().is_empty() {
            return Err(value.fault("there is no code"));
        }
        let source = Source { text: text.into(), line: lines.of_text_after(key).unwrap_or(1) };
        Ok(Self { source, versions: HashMap::new() })
    }

    /// The program after a line that assigns those of `functions` that it mentions.
    fn with_functions(&mut self, functions: &[Variable<'_>], scope: Scope<'_>) -> Result<Source, Fault> {
        let Some(first) = functions.first() else { return Ok(self.source.clone()) };
        let assignment = |function: &Variable<'_>| Ok((function.name.to_owned(), function.value.text()?.to_owned()));
        let assignments: Vec<_> = functions.iter().map(assignment).collect::<Result<_, Fault>>()?;
        if let Some(version) = self.versions.get(&assignments) {
            return Ok(version.clone());
        }
        let Source { text, line } = &self.source;
        scope.allowance.spend(text.len() * functions.len(), first.value)?;
        let mentioned = assignments.iter().filter(|(name, _)| mentions(text, name));
        let version = match mentioned.map(|(name, function)| format!("{name} = {function}")).join("; ") {
            header if header.is_empty() => self.source.clone(),
            header => Source { text: Arc::from(format!("{header}\n{text}")), line: line - 1 },
        };
        Ok(self.versions.entry(assignments).or_insert(version).clone())
    }
}

fn mentions(text: &str, name: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').contains(&name)
}
