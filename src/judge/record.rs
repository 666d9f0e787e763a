//! What a snapshot keeps of an observation.

use super::free::{stand_in, with_free_parts};
use super::observation::Standard;
use super::{Matching, Mismatch, compare, latitude};
use crate::backend::{Ending, Observation};
use crate::spec::Kind;
use crate::value::{Array, C128, FreeValue, Value};

/// Arrays and lists longer than this are summarised.
const MAX_IN_FULL: usize = 64;
const SAMPLES: usize = 8;

/// The reference's observation as a dict, with long arrays summarised and free values left out.
pub fn snapshot_record(standard: &Standard) -> Value {
    let full = full_record(standard.observation, standard);
    let rerun = |variation| (standard.rerun)(variation).and_then(|varied| Some(full_record(&varied, standard)));
    let free = if standard.made_free_choices { latitude::free_paths(&full, &rerun) } else { Vec::new() };
    let mut record = full;
    for path in free {
        if let Some(part) = path.iter().try_fold(&mut record, |value, &position| value.children_mut().nth(position)) {
            *part = stand_in(part, FreeValue::default());
        }
    }
    summarise(&mut record);
    record
}

/// Holds the [`snapshot_record`] of `standard` against a stored one.
///
/// # Errors
/// The first difference that rounding does not explain.
pub fn against_snapshot(standard: &Standard, record: &Value, stored: &Value) -> Result<(), Mismatch> {
    let rerun = |variation| {
        (standard.rerun)(variation).and_then(|varied| {
            let mut record = full_record(&varied, standard);
            summarise(&mut record);
            Some(record)
        })
    };
    compare(record, stored, Matching::Snapshot, standard.expectation.tolerance.as_ref(), &rerun)
}

fn full_record(observation: &Observation, standard: &Standard) -> Value {
    let ending = match &observation.ending {
        Ending::Returned(value) => ("returns", with_free_parts(value, standard.expectation.value.as_ref())),
        Ending::Raised(raised) => ("raises", Value::Str(raised.to_string())),
        Ending::Unsupported(why) | Ending::Failed(why) | Ending::Crashed(why) | Ending::TimedOut(why) => {
            ("fails", Value::Str(why.clone()))
        }
    };
    let warnings = Value::List(observation.warnings.iter().cloned().map(Value::Str).collect());
    // Stored snapshots say nothing of the arrays inside a program's lists. Backends are still held to them.
    let is_recorded = |now: &Value| standard.kind != Kind::Fallback || now.as_array().is_some();
    let changes: Vec<_> = observation.changed_inputs.iter().filter(|(_, now)| is_recorded(now)).cloned().collect();
    let extras = [
        (!observation.warnings.is_empty()).then_some(("warns", warnings)),
        (!changes.is_empty()).then(|| ("changes", Value::dict(changes))),
        observation.same_object.then_some(("same_object", Value::Bool(true))),
    ];
    Value::dict(std::iter::once(ending).chain(extras.into_iter().flatten()))
}

fn summarise(value: &mut Value) {
    let long = match &*value {
        Value::Array(array) if array.size() > MAX_IN_FULL => Some(array.clone()),
        Value::List(items) if items.len() > MAX_IN_FULL && items.iter().all(|item| matches!(item, Value::Float(_))) => {
            Array::from_value(value, None).ok()
        }
        _ => None,
    };
    match long.and_then(|array| summary(value.type_name(), &array).ok()) {
        Some(summary) => *value = summary,
        None => value.children_mut().for_each(summarise),
    }
}

/// Evenly spaced samples and a checksum. For floats that is a weighted mean, so that rounding
/// moves it only a little, with a hash of where the NaNs and infinities are.
fn summary(type_name: &str, array: &Array) -> crate::value::Result<Value> {
    let step = (array.size() - 1) / (SAMPLES - 1);
    let samples =
        array.flat()?.slice_axis(0, array.size() - 1 - step * (SAMPLES - 1), SAMPLES, step as isize).copy()?;
    let mut fields = vec![
        ("long", Value::Str(type_name.into())),
        ("shape", Value::List(array.shape().iter().map(|&length| length.into()).collect())),
        ("samples", samples.into()),
    ];
    let mut hash = Fnv::default();
    if array.dtype().is_inexact() {
        let (mut mean, scale) = (C128::default(), 0.5 / array.size() as f64);
        let parts = array.complex_parts().map_or_else(|| vec![array.clone()], Vec::from);
        for (part, mean) in parts.iter().zip([&mut mean.re, &mut mean.im]) {
            let mut lost = 0.0;
            for (position, &x) in part.values::<f64>()?.iter().enumerate() {
                if x.is_finite() {
                    // Compensated, so that the checksum's own error stays below that of one element.
                    let term = x * (scale * (1.0 + (position % 251) as f64 / 256.0)) - lost;
                    lost = (*mean + term - *mean) - term;
                    *mean += term;
                } else {
                    hash.add(position as u64 * 4 + if x.is_nan() { 1 } else { 2 + u64::from(x < 0.0) });
                }
            }
        }
        fields.push((
            "weighted_mean",
            if array.dtype().is_complex() { Value::Complex(mean) } else { Value::Float(mean.re) },
        ));
    } else if array.dtype().itemsize() == 1 {
        array.bits::<u8>()?.iter().for_each(|&x| hash.add(x.into()));
    } else {
        array.values::<u64>()?.iter().for_each(|&x| hash.add(x));
    }
    fields.extend((hash != Fnv::default()).then(|| ("hash", Value::Str(format!("x{:016x}", hash.0)))));
    Ok(Value::dict(fields))
}

/// FNV-1a over words, with a rotation after each. Written out because snapshots need a hash that never changes.
#[derive(PartialEq)]
struct Fnv(u64);

impl Default for Fnv {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl Fnv {
    fn add(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x0100_0000_01b3).rotate_left(29);
    }
}
