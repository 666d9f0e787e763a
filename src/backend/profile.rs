//! What a backend is, what it can do and where it differs on purpose.

use serde::{Deserialize, Serialize};

use super::Layout;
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
