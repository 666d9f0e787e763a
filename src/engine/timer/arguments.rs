//! The timer's arguments as Python values, checked in CuPy's order and with its words.

use super::Benchmark;
use crate::backend::timing::FUNCTION_NAME;
use crate::spec::timing::Repeat;
use crate::value::{Error, Result, Value};

impl TryFrom<&Repeat> for Benchmark {
    type Error = Error;

    /// Fails with `ValueError` for the first argument of a wrong type, or with `TypeError` for a
    /// limit or a GPU id that is not a number.
    fn try_from(repeat: &Repeat) -> Result<Self> {
        let function = checked(repeat.function.as_ref(), as_text, "`func` should be a callable object.")?;
        checked(repeat.args.as_ref(), as_tuple, "`args` should be of tuple type.")?;
        let as_dict = |value| matches!(value, &Value::Dict(_)).then_some(());
        checked(repeat.kwargs.as_ref(), as_dict, "`kwargs` should be of dict type.")?;
        let n_repeat = checked(repeat.n_repeat.as_ref(), as_count, "`n_repeat` should be an integer.")?;
        let name = checked(unless_none(&repeat.name), as_text, "`name` should be a string.")?;
        let n_warmup = checked(repeat.n_warmup.as_ref(), as_count, "`n_warmup` should be an integer.")?;
        let unless_unreal =
            |value| (!matches!(value, &Value::Str(_) | &Value::Bytes(_) | &Value::Complex(_))).then_some(value);
        let limit = checked(repeat.max_duration.as_ref(), unless_unreal, "`max_duration` should be given in seconds")?;
        let gpus = checked(unless_none(&repeat.devices), as_tuple, "`devices` should be of tuple type")?;

        let defaults = Self::new(name.or(function).unwrap_or(FUNCTION_NAME));
        Ok(Self {
            gpus: gpus.map(|ids| ids.iter().map(gpu_id).collect()).transpose()?,
            max_duration: limit.map_or(Ok(defaults.max_duration), seconds)?,
            n_repeat: n_repeat.unwrap_or(defaults.n_repeat),
            n_warmup: n_warmup.unwrap_or(defaults.n_warmup),
            ..defaults
        })
    }
}

fn checked<'a, T>(given: Option<&'a Value>, read: impl Fn(&'a Value) -> Option<T>, refusal: &str) -> Result<Option<T>> {
    given.map(|value| read(value).ok_or_else(|| Error::value(refusal))).transpose()
}

/// For the arguments whose default is `None`.
fn unless_none(given: &Option<Value>) -> Option<&Value> {
    given.as_ref().filter(|value| !matches!(value, Value::None))
}

fn as_text(value: &Value) -> Option<&str> {
    if let Value::Str(text) = value { Some(text) } else { None }
}

fn as_tuple(value: &Value) -> Option<&[Value]> {
    if let Value::Tuple(items) = value { Some(items) } else { None }
}

/// As in Python's `range`, a bool is an integer and a negative count is zero.
fn as_count(value: &Value) -> Option<usize> {
    match *value {
        Value::Bool(flag) => Some(flag.into()),
        Value::Int(count) => Some(count.max(0).try_into().unwrap_or(usize::MAX)),
        _ => None,
    }
}

fn gpu_id(value: &Value) -> Result<usize> {
    match *value {
        Value::Int(id) => id.try_into().map_err(|_| Error::value(format!("Device not found: gpu:{id}"))),
        _ => Err(Error::type_(format!("a GPU id must be an integer, not {}", value.type_name()))),
    }
}

fn seconds(value: &Value) -> Result<f64> {
    match value {
        Value::Bool(flag) => Ok(f64::from(*flag)),
        Value::Int(whole) => Ok(*whole as f64),
        Value::Float(real) => Ok(*real),
        Value::Array(array) if array.ndim() == 0 => seconds(&array.to_list()?),
        _ => Err(Error::type_(format!("`max_duration` must be a number, not {}", value.type_name()))),
    }
}
