//! The devices that a case runs with.

use std::collections::BTreeMap;

use serde::de::{Deserializer, Error};
use serde::{Deserialize, Serialize};

use crate::value::Value;

const MAX_DEVICES: usize = 64;
const MAX_SETTING_BYTES: usize = 256;

/// A case's `machine`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Machine {
    /// The number of host devices.
    #[serde(deserialize_with = "device_count::<1, _>")]
    #[schemars(range(min = 1, max = MAX_DEVICES))]
    pub cpus: usize,
    /// The number of GPUs installed, before any are hidden.
    #[serde(deserialize_with = "device_count::<0, _>")]
    #[schemars(range(max = MAX_DEVICES))]
    pub gpus: usize,
    /// Device-visibility variables.
    #[serde(deserialize_with = "environment")]
    #[schemars(with = "BTreeMap<Visibility, Value>")]
    pub env: BTreeMap<String, String>,
}

impl Default for Machine {
    fn default() -> Self {
        Self { cpus: 1, gpus: 0, env: BTreeMap::new() }
    }
}

fn device_count<'de, const LEAST: usize, D: Deserializer<'de>>(deserializer: D) -> Result<usize, D::Error> {
    match usize::deserialize(deserializer)? {
        count if (LEAST..=MAX_DEVICES).contains(&count) => Ok(count),
        count => Err(D::Error::custom(format!("a machine has {LEAST} to {MAX_DEVICES} of them, not {count}"))),
    }
}

/// The only variables that a spec may set. Others, such as `LD_PRELOAD`, would let it run code.
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::Display, schemars::JsonSchema)]
enum Visibility {
    #[serde(rename = "CUDA_VISIBLE_DEVICES")]
    #[strum(to_string = "CUDA_VISIBLE_DEVICES")]
    Cuda,
    #[serde(rename = "HIP_VISIBLE_DEVICES")]
    #[strum(to_string = "HIP_VISIBLE_DEVICES")]
    Hip,
    #[serde(rename = "ROCR_VISIBLE_DEVICES")]
    #[strum(to_string = "ROCR_VISIBLE_DEVICES")]
    Rocr,
}

/// The value of a variable. A single device number needs no quotes.
#[derive(Deserialize)]
#[serde(try_from = "Value")]
struct Setting(String);

impl TryFrom<Value> for Setting {
    type Error = String;

    fn try_from(value: Value) -> Result<Self, String> {
        match value {
            Value::Int(number) => Ok(Self(number.to_string())),
            Value::Str(text) if text.len() <= MAX_SETTING_BYTES && !text.contains('\0') => Ok(Self(text)),
            other => Err(format!(
                "expected a string of at most {MAX_SETTING_BYTES} bytes, such as \"0,1\" or \"\", found {}",
                other.brief()
            )),
        }
    }
}

fn environment<'de, D: Deserializer<'de>>(deserializer: D) -> Result<BTreeMap<String, String>, D::Error> {
    let settings = BTreeMap::<Visibility, Setting>::deserialize(deserializer)?;
    Ok(settings.into_iter().map(|(variable, Setting(text))| (variable.to_string(), text)).collect())
}
