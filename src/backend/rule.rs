//! A deliberate difference, and the cases that it touches.

use serde::{Deserialize, Serialize};

use super::{Need, Needs, Usage};
use crate::spec::Kind;
use crate::value::{DType, ErrorClass};

/// One way in which a backend differs from the reference on purpose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// Reports group cases by it, and a manifest overrides the rule by it.
    pub name: String,
    /// Why this is no bug.
    pub reason: String,
    /// The rule touches a case that meets any of these.
    pub when: Vec<Condition>,
    /// What becomes of such a case.
    pub effect: Effect,
}

/// What a [`Rule`] does to the cases that it touches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    /// The library lacks this, so the case is not run.
    Unsupported,
    /// The library means something else by this, so the case is not run.
    Skip,
    /// Values and shape are judged, at the precision of the narrower dtype.
    IgnoreDtype,
    /// The Array API standard's answer is right too.
    AcceptStandard,
}

/// Met by a case in which one and the same [`Usage`] fits every list that is not empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Condition {
    /// The case is of one of these kinds.
    pub kinds: Vec<Kind>,
    /// It is one of these operations, however it was spelt.
    pub operations: Vec<String>,
    /// It was spelt in one of these ways.
    pub spellings: Vec<String>,
    /// An operand is the result of one of these operations.
    pub after: Vec<String>,
    /// It was given one of these arguments, each written as `NAME` or `NAME=FORM`.
    pub arguments: Vec<String>,
    /// An operand or a result has one of these dtypes.
    pub dtypes: Vec<DType>,
    /// An operand has one of these dtypes.
    pub operands: Vec<DType>,
    /// It ends in an error of one of these classes, or of a subclass.
    pub errors: Vec<ErrorClass>,
    /// It has all of these needs.
    pub needs: Vec<Need>,
    /// It fits none of these.
    pub unless: Vec<Condition>,
}

impl Rule {
    /// Whether the rule touches a case with these needs.
    pub fn touches(&self, needs: &Needs) -> bool {
        self.when.iter().any(|condition| needs.usages().any(|usage| condition.fits(needs.kind, usage)))
    }
}

impl Condition {
    fn fits(&self, kind: Kind, usage: &Usage) -> bool {
        self.needs.iter().all(|&need| usage.needs.contains(need))
            && allows(&self.kinds, |&own| own == kind)
            && allows(&self.operands, |dtype| usage.operands.contains(dtype))
            && allows(&self.dtypes, |dtype| usage.operands.contains(dtype) || usage.results.contains(dtype))
            && allows(&self.operations, |name| name == usage.operation || name == usage.spelling)
            && allows(&self.spellings, |name| name == usage.spelling)
            && allows(&self.after, |name| usage.sources.contains(&name.as_str()))
            && allows(&self.arguments, |pattern| usage.arguments.iter().any(|&argument| describes(pattern, argument)))
            && allows(&self.errors, |&class| usage.error.is_some_and(|own| own.lineage().any(|base| base == class)))
            && !self.unless.iter().any(|exception| exception.fits(kind, usage))
    }

    /// Whether it, or one of its exceptions, asks about `need`.
    pub fn mentions(&self, need: Need) -> bool {
        self.needs.contains(&need) || self.unless.iter().any(|exception| exception.mentions(need))
    }
}

fn describes(pattern: &str, (name, form): (&str, &str)) -> bool {
    pattern == name || pattern.split_once('=') == Some((name, form))
}

fn allows<T>(choices: &[T], fits: impl FnMut(&T) -> bool) -> bool {
    choices.is_empty() || choices.iter().any(fits)
}
