//! What a backend is, what it can do and where it differs on purpose.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Effect, Layout, Needs, Rule};
use crate::spec::Kind;
use crate::value::DType;

/// A backend's description of itself. The default is held to all that NumPy does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    /// The library's name.
    pub name: String,
    /// The library's version.
    pub version: String,
    /// The kinds of case that it runs.
    pub kinds: Vec<Kind>,
    /// The layouts in which it takes arguments, besides the contiguous one.
    pub layouts: Vec<Layout>,
    /// Its errors have the reference's classes.
    pub error_classes: bool,
    /// Its errors and warnings have the reference's wording.
    pub wording: bool,
    /// Where it is less accurate on purpose.
    pub loosenings: Vec<Loosening>,
    /// The most devices that it can give a case.
    pub devices: Devices,
    /// Where it differs on purpose.
    pub rules: Vec<Rule>,
    /// Names after `np.` that programs may use although the reference lacks them.
    pub extra_names: Vec<String>,
    /// How a Python script runs programs on it, for the reproducers in reports.
    pub reproducer: Option<Recipe>,
}

/// The parts of a reproducer that depend on the library. tenspec only ever prints them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Recipe {
    /// Python statements that bind `np`.
    pub imports: String,
    /// An expression for each name that the imports leave out, such as `Tensor` or `np.acos`.
    #[serde(default)]
    pub definitions: BTreeMap<String, String>,
    /// What is called on the function first, such as `jax.jit`.
    #[serde(default)]
    pub compiler: Option<String>,
}

/// A number of devices, real or simulated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Devices {
    /// Host devices.
    pub cpus: usize,
    /// GPUs.
    pub gpus: usize,
}

impl Devices {
    /// For a backend that simulates whatever machine a case asks for.
    pub const UNLIMITED: Self = Self { cpus: usize::MAX, gpus: usize::MAX };
}

impl Default for Devices {
    fn default() -> Self {
        Self { cpus: 1, gpus: 0 }
    }
}

/// What a profile says of one case.
#[derive(Clone, Debug, PartialEq)]
pub enum Ruling<'a> {
    /// Run it and judge it.
    Judge {
        /// The rule by which values and shape count, but not dtype.
        ignore_dtype: Option<&'a Rule>,
        /// The rule by which the Array API standard's answer is right too.
        accept_standard: Option<&'a Rule>,
    },
    /// It depends on a deliberate difference, or on devices that are not there.
    Skip {
        /// The name of the rule.
        rule: &'a str,
        /// Why.
        reason: String,
    },
    /// The backend lacks something that it needs.
    Unsupported {
        /// What is lacking.
        reason: String,
    },
}

impl Profile {
    /// Whether [`Profile::ruling`] looks at more than [`Needs::new`] gives.
    pub fn has_rules(&self) -> bool {
        !self.rules.is_empty()
    }

    /// Says whether and how to judge a case. Unsupported comes before skipped, and of rules with
    /// the same effect the first one counts.
    pub fn ruling(&self, needs: &Needs) -> Ruling<'_> {
        let first = |effect| self.rules.iter().find(|rule| rule.effect == effect && rule.touches(needs));
        let too_few = |count, what| Ruling::Skip { rule: "too-few-devices", reason: format!("needs {count} {what}") };
        if !self.kinds.contains(&needs.kind) {
            Ruling::Unsupported { reason: format!("runs no {} cases", needs.kind) }
        } else if let Some(rule) = first(Effect::Unsupported) {
            Ruling::Unsupported { reason: format!("{}: {}", rule.name, rule.reason) }
        } else if needs.gpus > self.devices.gpus {
            too_few(needs.gpus, if needs.gpus == 1 { "GPU" } else { "GPUs" })
        } else if needs.cpus > self.devices.cpus {
            too_few(needs.cpus, "host devices")
        } else if let Some(rule) = first(Effect::Skip) {
            Ruling::Skip { rule: &rule.name, reason: rule.reason.clone() }
        } else {
            Ruling::Judge { ignore_dtype: first(Effect::IgnoreDtype), accept_standard: first(Effect::AcceptStandard) }
        }
    }
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            name: String::new(),
            version: String::new(),
            kinds: vec![Kind::Fallback],
            layouts: <Layout as strum::VariantArray>::VARIANTS.to_vec(),
            error_classes: false,
            wording: false,
            loosenings: Vec::new(),
            devices: Devices::default(),
            rules: Vec::new(),
            extra_names: Vec::new(),
            reproducer: None,
        }
    }
}

/// A wider allowance for some inexact operations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Loosening {
    /// The operations, by their names in the table; all inexact ones if empty.
    #[serde(default)]
    pub operations: Vec<String>,
    /// The dtypes of their results; all if empty.
    #[serde(default)]
    pub dtypes: Vec<DType>,
    /// The allowance, in units in the last place.
    pub ulps: f64,
    /// Why. Reports show it.
    pub reason: String,
}

impl Loosening {
    /// Whether it applies to results of `operation` in `dtype`.
    pub fn covers(&self, operation: &str, dtype: DType) -> bool {
        (self.operations.is_empty() || self.operations.iter().any(|name| name == operation))
            && (self.dtypes.is_empty() || self.dtypes.contains(&dtype))
    }
}
