//! The keys of a case.

use strum::IntoEnumIterator;

use super::Kind;
use super::yaml::{Fault, Node};
use crate::value::unknown_name;

/// A key of a case. Editors show each one's comment, by way of the schema.
#[derive(Clone, Copy, PartialEq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr, strum::EnumMessage)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Key {
    /// The behaviour that the case checks. Unique within the file.
    Name,
    /// Variables with their values: one case for each combination.
    Each,
    /// The devices that the case runs with.
    Machine,
    /// The result that the case must give.
    Expect,
    /// The error that the case must end in.
    Raises,
    /// Text that some warning must contain.
    Warns,
    /// A wider allowance for floating-point results, with its reason.
    Tolerance,
    /// Python that the reference runs to make the program's inputs.
    Given,
    /// The body of the Python function under test.
    Program,
    /// Steps that make tensors and report where they land.
    Steps,
    /// The nested data to convert.
    Input,
    /// What is done with the input.
    Apply,
    /// Whether the very same object must come back.
    SameObject,
    /// Successive readings of the host clock, in seconds.
    Clock,
    /// Scripted times between GPU events.
    GpuElapsedMs,
    /// The arguments of the timer.
    Repeat,
    /// A timer's result, to be printed.
    Format,
}

impl Key {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The one kind that takes this key; `None` if they all do.
    fn owner(self) -> Option<Kind> {
        match self {
            Key::Name | Key::Each | Key::Machine | Key::Expect | Key::Raises | Key::Warns | Key::Tolerance => None,
            Key::Given | Key::Program => Some(Kind::Fallback),
            Key::Steps => Some(Kind::Placement),
            Key::Input | Key::Apply | Key::SameObject => Some(Kind::Containers),
            Key::Clock | Key::GpuElapsedMs | Key::Repeat | Key::Format => Some(Kind::Timing),
        }
    }

    /// The keys that a case of `kind` may have.
    pub fn all_of(kind: Kind) -> impl Iterator<Item = Key> {
        Key::iter().filter(move |key| key.owner().is_none_or(|owner| owner == kind))
    }

    /// Refuses a case with any other key.
    pub fn check(case: &Node<'_>, kind: Kind) -> Result<(), Fault> {
        for (node, _) in case.entries()? {
            let name = node.text()?;
            let unknown = |_| node.fault(unknown_name("key", name, Key::all_of(kind).map(Key::name)));
            if let Some(owner) = name.parse::<Key>().map_err(unknown)?.owner().filter(|&owner| owner != kind) {
                return Err(node.fault(format!("`{name}` is a key of {owner} cases, but this file's kind is {kind}")));
            }
        }
        Ok(())
    }
}
