//! Reading the keys of one expansion of a case.

use std::sync::Arc;

use regex_lite::{Regex, RegexBuilder};
use strum::IntoEnumIterator;

use super::keys::Key;
use super::substitute::{Scope, has_references};
use super::yaml::{Data, Fault, Node};
use super::{Body, Expectation, Machine, Raises, Tolerance, containers, placement, timing};
use crate::value::{ErrorClass, Value, unknown_name};

/// The keys that [`Fields::expectation`] reads.
pub(super) const EXPECTATION: [Key; 5] = [Key::Expect, Key::Raises, Key::Warns, Key::SameObject, Key::Tolerance];
/// The keys that the bodies of placement, containers and timing cases are read from.
pub(super) const BODY: [Key; 7] =
    [Key::Steps, Key::Input, Key::Apply, Key::Clock, Key::GpuElapsedMs, Key::Repeat, Key::Format];

/// A case with values for its variables.
#[derive(Clone, Copy)]
pub(super) struct Fields<'n> {
    pub case: &'n Node<'n>,
    pub scope: Scope<'n>,
}

impl Fields<'_> {
    fn get<T>(self, key: Key, read: impl FnOnce(&Node<'_>) -> Result<T, Fault>) -> Result<Option<T>, Fault> {
        let Some((_, node)) = self.case.entry(key.name()) else { return Ok(None) };
        let outcome = if self.scope.variables.is_empty() {
            read(node)
        } else if has_references(node) {
            self.scope.substitute(node).and_then(|node| read(&node))
        } else {
            self.scope.allowance.spend(node.weight(), node).and_then(|()| read(node))
        };
        outcome.map(Some).map_err(|fault| fault.within(key.name()))
    }

    fn require<T>(self, key: Key, read: impl FnOnce(&Node<'_>) -> Result<T, Fault>) -> Result<T, Fault> {
        self.get(key, read)?.ok_or_else(|| self.case.fault(format!("missing key `{}`", key.name())))
    }

    pub fn machine(self) -> Result<Machine, Fault> {
        Ok(self.get(Key::Machine, |node| node.read())?.unwrap_or_default())
    }

    pub fn placement(self) -> Result<Body, Fault> {
        let read = |node: &Node<'_>| placement::Placement::new(node.read()?).map_err(|cause| node.fault(cause));
        Ok(Body::Placement(Arc::new(self.require(Key::Steps, read)?)))
    }

    pub fn containers(self) -> Result<Body, Fault> {
        let (input, apply) = (self.require(Key::Input, input_value)?, self.require(Key::Apply, |node| node.read())?);
        Ok(Body::Containers(Arc::new(containers::Conversion { input, apply })))
    }

    pub fn timing(self) -> Result<Body, Fault> {
        let timing = timing::Timing::new(
            self.get(Key::Clock, |node| node.read())?,
            self.get(Key::GpuElapsedMs, input_value)?,
            self.get(Key::Repeat, |node| node.read())?,
            self.get(Key::Format, |node| node.read())?,
        );
        Ok(Body::Timing(Arc::new(timing.map_err(|cause| self.case.fault(cause))?)))
    }

    pub fn expectation(self) -> Result<Expectation, Fault> {
        if let Some((raises, _)) = self.case.entry(Key::Raises.name())
            && let Some(rival) = [Key::Expect, Key::SameObject].iter().find(|key| self.case.entry(key.name()).is_some())
        {
            return Err(raises.fault(format!("a case cannot have both `{}` and `raises`", rival.name())));
        }
        Ok(Expectation {
            value: self.get(Key::Expect, |node| node.read())?,
            raises: self.get(Key::Raises, |node| self.raises(node))?,
            warns: self.get(Key::Warns, |node| Ok(filled_text(node)?.to_owned()))?,
            same_object: self.get(Key::SameObject, |node| node.read())?,
            tolerance: self.get(Key::Tolerance, tolerance)?,
        })
    }

    fn raises(self, node: &Node<'_>) -> Result<Raises, Fault> {
        if !matches!(node.data, Data::Map(_)) {
            return Ok(Raises { class: error_class(node)?, pattern: None });
        }
        check_keys(node, &["type", "match"])?;
        let pattern = node.entry("match").map(|(_, pattern)| self.regex(pattern)).transpose()?;
        Ok(Raises { class: error_class(required(node, "type")?)?, pattern })
    }

    /// A short pattern can compile to a large one, so it is paid for by the least room that it fits in.
    fn regex(self, node: &Node<'_>) -> Result<Regex, Fault> {
        const ROOMS: [usize; 4] = [1 << 10, 1 << 12, 1 << 15, 1 << 19];
        let (pattern, mut cause) = (filled_text(node)?, String::new());
        for room in ROOMS {
            self.scope.allowance.spend(room, node)?;
            match RegexBuilder::new(pattern).size_limit(room).build() {
                Ok(regex) => return Ok(regex),
                Err(error) => cause = error.to_string(),
            }
        }
        Err(node.fault(format!("match: invalid regular expression: {cause}")))
    }
}

/// Refuses a mapping with a key that is not among `known`.
pub(super) fn check_keys(node: &Node<'_>, known: &[&str]) -> Result<(), Fault> {
    node.entries()?.iter().try_for_each(|(key, _)| match key.text()? {
        name if known.contains(&name) => Ok(()),
        name => Err(key.fault(unknown_name("key", name, known.iter().copied()))),
    })
}

/// The value of a key that the mapping must have.
pub(super) fn required<'n, 't>(node: &'n Node<'t>, key: &str) -> Result<&'n Node<'t>, Fault> {
    node.entry(key).map(|(_, value)| value).ok_or_else(|| node.fault(format!("missing key `{key}`")))
}

/// A value that a case is given, which cannot be free.
pub(super) fn input_value(node: &Node<'_>) -> Result<Value, Fault> {
    let value: Value = node.read()?;
    if value.has_free_part() { Err(node.fault("`$any` can stand only in `expect`")) } else { Ok(value) }
}

fn filled_text<'n>(node: &'n Node<'_>) -> Result<&'n str, Fault> {
    match node.text()? {
        "" => Err(node.fault("the text is empty, so anything would match it")),
        text => Ok(text),
    }
}

fn error_class(node: &Node<'_>) -> Result<ErrorClass, Fault> {
    let name = node.text()?;
    name.parse().map_err(|_| node.fault(unknown_name("error class", name, ErrorClass::iter().map(Into::into))))
}

fn tolerance(node: &Node<'_>) -> Result<Tolerance, Fault> {
    let tolerance: Tolerance = node.read()?;
    if tolerance.reason.trim().is_empty() {
        return Err(required(node, "reason")?.fault("`reason` must say why the usual allowance will not do"));
    }
    for (key, amount) in [("relative", tolerance.relative), ("absolute", tolerance.absolute)] {
        if !(amount.is_finite() && amount >= 0.0) {
            return Err(required(node, key)?.fault(format!("`{key}` must be finite and not negative")));
        }
    }
    Ok(tolerance)
}
