//! A case as the loader hands it over, with `each` expanded.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Machine, containers, placement, timing};
use crate::value::{ErrorClass, Value};

/// What a spec file is about.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    strum::Display,
    schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    /// Which device tensors land on.
    Placement,
    /// Moving and converting nested data.
    Containers,
    /// Array programs.
    Fallback,
    /// The repeat loop and its text.
    Timing,
}

/// The contents of one spec file.
#[derive(Clone, Debug)]
pub struct SpecFile {
    /// The kind of all its cases.
    pub kind: Kind,
    /// Its cases, in order.
    pub cases: Vec<Case>,
}

/// One case.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its name, followed by `[values]` if it has `each`. Unique within the file.
    pub name: String,
    /// The line of its name, from 1.
    pub line: usize,
    /// The devices that it runs with.
    pub machine: Machine,
    /// What it does.
    pub body: Body,
    /// What must come of it.
    pub expectation: Arc<Expectation>,
}

/// What a case does.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "one variant for each kind")]
pub enum Body {
    Fallback(Fallback),
    Placement(Arc<placement::Placement>),
    Containers(Arc<containers::Conversion>),
    Timing(Arc<timing::Timing>),
}

impl Body {
    /// The kind of case.
    pub fn kind(&self) -> Kind {
        match self {
            Self::Fallback(_) => Kind::Fallback,
            Self::Placement(_) => Kind::Placement,
            Self::Containers(_) => Kind::Containers,
            Self::Timing(_) => Kind::Timing,
        }
    }
}

/// An array program with its inputs.
#[derive(Clone, Debug)]
pub struct Fallback {
    /// This expansion's `each` values, which both programs see as variables.
    pub bindings: Vec<(String, Value)>,
    /// Run by the reference; its variables are the arguments of `program`.
    pub given: Option<Source>,
    /// The body of the function under test.
    pub program: Source,
}

/// Python text in a spec file.
#[derive(Clone, Debug)]
pub struct Source {
    /// The text. Expansions of one case share it.
    pub text: Arc<str>,
    /// The line of the file on which it starts, from 1.
    pub line: usize,
}

/// What a case says must come of it.
#[derive(Clone, Debug, Default)]
pub struct Expectation {
    /// `expect`. `Some(Value::None)` is `expect: null`.
    pub value: Option<Value>,
    /// `raises`.
    pub raises: Option<Raises>,
    /// `warns`: text that some warning must contain.
    pub warns: Option<String>,
    /// `same_object`: whether a containers case must, or must not, give back its very input.
    pub same_object: Option<bool>,
    /// `tolerance`.
    pub tolerance: Option<Tolerance>,
}

/// The error that a case must end in.
#[derive(Clone, Debug)]
pub struct Raises {
    /// The class; subclasses match.
    pub class: ErrorClass,
    /// Must be found in the message.
    pub pattern: Option<regex_lite::Regex>,
}

/// A case's own allowance for floating-point results, on top of its operations'.
#[derive(Clone, Debug, Default, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Tolerance {
    /// Units in the last place.
    #[serde(default)]
    pub ulps: u32,
    /// A share of the larger magnitude.
    #[serde(default)]
    pub relative: f64,
    /// A plain difference.
    #[serde(default)]
    pub absolute: f64,
    /// Why the usual allowance will not do. Reports show it.
    pub reason: String,
}
