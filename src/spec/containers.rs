//! The body of a containers case: nested data and what to do with it.

use std::fmt;

use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use crate::value::Value;

/// What a containers case does.
#[derive(Clone, Debug, Serialize)]
pub struct Conversion {
    /// The data, which must be left unchanged.
    pub input: Value,
    /// What is done with it.
    pub apply: Apply,
}

/// A function over nested data. Device names stay as they were written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Apply {
    /// Replaces each tensor with its one element.
    ToScalars,
    /// Moves each tensor to a device.
    ToDevice(String),
    /// Moves as [`Apply::ToDevice`] does, and gives an account of the move in place of the data.
    TraceToDevice(String),
}

impl<'de> Deserialize<'de> for Apply {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ApplyVisitor)
    }
}

struct ApplyVisitor;

impl<'de> Visitor<'de> for ApplyVisitor {
    type Value = Apply;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("`to_scalars`, `{to_device: DEVICE}` or `{trace_to_device: DEVICE}`")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Apply, E> {
        match name {
            "to_scalars" => Ok(Apply::ToScalars),
            "to_device" | "trace_to_device" => Err(E::custom(format!("name the device: `{{{name}: DEVICE}}`"))),
            _ => Err(E::unknown_variant(name, &["to_scalars", "to_device", "trace_to_device"])),
        }
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Apply, A::Error> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Keys {
            to_device: Option<String>,
            trace_to_device: Option<String>,
        }
        match Keys::deserialize(de::value::MapAccessDeserializer::new(map))? {
            Keys { to_device: Some(device), trace_to_device: None } => Ok(Apply::ToDevice(device)),
            Keys { to_device: None, trace_to_device: Some(device) } => Ok(Apply::TraceToDevice(device)),
            _ => Err(de::Error::invalid_value(de::Unexpected::Map, &self)),
        }
    }
}
