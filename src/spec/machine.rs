//! The devices that a case runs with.

use std::collections::BTreeMap;

/// A case's `machine`.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Machine {
    /// The number of host devices.
    pub cpus: usize,
    /// The number of GPUs installed, before any are hidden.
    pub gpus: usize,
    /// Device-visibility variables.
    pub env: BTreeMap<String, String>,
}

impl Default for Machine {
    fn default() -> Self {
        Self { cpus: 1, gpus: 0, env: BTreeMap::new() }
    }
}
