//! The body of a timing case: a run of the repeat loop, or the text of a result.

use serde::{Deserialize, Serialize, Serializer};

use super::present;
use crate::value::Value;

/// What a timing case does.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub enum Timing {
    /// Times a function.
    Repeat {
        /// The readings of the host clock in seconds; the real clock if there are none.
        clock: Option<Readings>,
        /// The times between GPU events; measured if there are none.
        gpu_elapsed_ms: Option<GpuReadings>,
        /// The timer's arguments.
        repeat: Box<Repeat>,
    },
    /// Prints a result.
    Format {
        /// The result.
        format: Format,
    },
}

/// Successive readings, which start again when they run out. Never empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Readings(Vec<f64>);

/// Scripted times between GPU events, in milliseconds.
#[derive(Clone, Debug, PartialEq)]
pub enum GpuReadings {
    /// One series, whichever GPU is read.
    Shared(Readings),
    /// A series for each GPU, by its id.
    PerGpu(Vec<(usize, Readings)>),
}

/// The timer's arguments. They stay as they were written, so that a backend can refuse a bad one,
/// and one that is left out takes the backend's default.
#[derive(Clone, Debug, Default, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Repeat {
    /// The timed function's own name. Anything but a string is passed in the function's place.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub function: Option<Value>,
    /// The name to report instead.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub name: Option<Value>,
    /// The function's positional arguments. [`Timing::new`] makes a tuple of a list.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub args: Option<Value>,
    /// The function's keyword arguments.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub kwargs: Option<Value>,
    /// The ids of the GPUs to time. [`Timing::new`] makes a tuple of a list.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub devices: Option<Value>,
    /// The most samples to take.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub n_repeat: Option<Value>,
    /// The number of calls before the first sample.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub n_warmup: Option<Value>,
    /// The seconds after which no further sample is taken.
    #[serde(deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub max_duration: Option<Value>,
    /// The GPU that is current when the timer starts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub current_gpu: Option<usize>,
    /// The call, counted from 1, on which the function raises `RuntimeError`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fails_on_call: Option<usize>,
}

/// A timer's result, to be printed.
#[derive(Clone, Debug, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Format {
    /// The function's name.
    pub name: String,
    /// Samples in seconds: a row for the CPU, then one for each of `devices`.
    #[serde(serialize_with = "rows")]
    pub times: Vec<Vec<f64>>,
    /// The ids of the GPUs.
    #[serde(default)]
    pub devices: Vec<usize>,
    /// Whether the GPUs are printed; the backend's default if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub show_gpu: Option<bool>,
}

impl Timing {
    /// Puts together the keys of a timing case.
    ///
    /// # Errors
    /// Neither or both of `repeat` and `format`, readings beside `format`, or malformed readings.
    pub fn new(
        clock: Option<Vec<f64>>,
        gpu_elapsed_ms: Option<Value>,
        repeat: Option<Repeat>,
        format: Option<Format>,
    ) -> Result<Self, String> {
        match (repeat, format) {
            (Some(mut repeat), None) => {
                for argument in [&mut repeat.args, &mut repeat.devices] {
                    if let Some(Value::List(items)) = argument {
                        *argument = Some(Value::Tuple(std::mem::take(items)));
                    }
                }
                let no_clock = "`clock` needs at least one reading";
                let no_times =
                    "`gpu_elapsed_ms` takes a number, a list of numbers, or a mapping from GPU ids to either";
                Ok(Self::Repeat {
                    clock: clock.map(|clock| Readings::new(clock).ok_or(no_clock)).transpose()?,
                    gpu_elapsed_ms: gpu_elapsed_ms
                        .map(|ms| GpuReadings::from_value(&ms).ok_or(no_times))
                        .transpose()?,
                    repeat: Box::new(repeat),
                })
            }
            (None, Some(format)) if clock.is_none() && gpu_elapsed_ms.is_none() => Ok(Self::Format { format }),
            (None, Some(_)) => Err("`clock` and `gpu_elapsed_ms` go with `repeat`, not with `format`".into()),
            _ => Err("a timing case needs exactly one of `repeat` and `format`".into()),
        }
    }
}

impl Readings {
    /// `None` if there are no readings.
    pub fn new(readings: Vec<f64>) -> Option<Self> {
        (!readings.is_empty()).then_some(Self(readings))
    }

    /// The reading that follows `earlier` others.
    pub fn after(&self, earlier: usize) -> f64 {
        self.0[earlier % self.0.len()]
    }

    fn from_value(value: &Value) -> Option<Self> {
        let items = value.as_sequence().unwrap_or(std::slice::from_ref(value));
        let numbers = items.iter().map(|item| match *item {
            Value::Int(whole) => Some(whole as f64),
            Value::Float(real) => Some(real),
            _ => None,
        });
        Self::new(numbers.collect::<Option<_>>()?)
    }
}

impl GpuReadings {
    fn from_value(value: &Value) -> Option<Self> {
        let Value::Dict(dict) = value else { return Readings::from_value(value).map(Self::Shared) };
        let series = dict.entries.iter().map(|(id, readings)| match *id {
            Value::Int(id) => Some((id.try_into().ok()?, Readings::from_value(readings)?)),
            _ => None,
        });
        series.collect::<Option<_>>().map(Self::PerGpu)
    }
}

/// A list of floats. As a [`Value`], NaN and the infinities survive JSON.
pub(crate) fn floats(numbers: &[f64]) -> Value {
    Value::List(numbers.iter().copied().map(Value::Float).collect())
}

fn rows<S: Serializer>(rows: &[Vec<f64>], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rows.iter().map(|row| floats(row)))
}

impl Serialize for Readings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        floats(&self.0).serialize(serializer)
    }
}

impl Serialize for GpuReadings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Shared(readings) => readings.serialize(serializer),
            Self::PerGpu(series) => serializer.collect_map(series.iter().map(|(id, readings)| (id, readings))),
        }
    }
}
