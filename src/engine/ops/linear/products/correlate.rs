//! The cross-correlation of two vectors.

use super::allowance::settled;
use super::{common_dtype, conjugated, dispatch_working, operands, widened};
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::linear::kernels::{add_scaled, line_dot};
use crate::engine::ops::{Call, Op, Param, Takes, argument, parallel};
use crate::value::budget::{self, Deadline};
use crate::value::{Array, DType, Error, Line, Result, Value};

/// A shorter pattern is applied one weight at a time, to many outputs at once.
const SHORT_PATTERN: usize = 128;

pub const OPS: &[Op] = &[Op::new(
    "correlate",
    &[
        Param::required("a", Takes::Vector),
        Param::required("v", Takes::Vector),
        Param::optional("mode", Takes::Choice(&["valid", "same", "full"])),
    ],
    correlate,
)
.sums_products()
.computes_in(common_dtype)];

#[derive(Clone, Copy, strum::EnumString, strum::FromRepr)]
#[strum(serialize_all = "lowercase")]
enum Mode {
    Valid,
    Same,
    Full,
}

fn mode(value: &Value) -> Result<Mode> {
    match value {
        Value::Str(_) => argument::choice(value),
        _ => Mode::from_repr(argument::length(value)?).ok_or_else(|| Error::value("integer mode must be 0, 1, or 2")),
    }
}

fn correlate(call: &Call) -> Result<Value> {
    let ((a, v, dtype), mode) = (operands(call)?, call.given("mode").map_or(Ok(Mode::Valid), mode)?);
    let (&[length @ (1..)], &[width @ (1..)]) = (a.shape(), v.shape()) else {
        return Err(Error::value("the arguments of correlate must be one-dimensional and not empty"));
    };
    let (mut signal, mut pattern) = (widened(&a, dtype)?.into_owned(), conjugated(widened(&v, dtype)?.into_owned())?);
    if width > length {
        (signal, pattern) = (pattern.flipped(0), signal.flipped(0));
    }
    let (long, short) = (signal.size(), pattern.size());
    // How far the pattern overhangs the start of the signal in the first output.
    let (overhang, count) = match mode {
        Mode::Valid => (0, long - short + 1),
        Mode::Same => ((short - usize::from(width > length)) / 2, long),
        Mode::Full => (short - 1, long + short - 1),
    };
    let result =
        dispatch_working!(signal.dtype(), T => slide::<T>(&signal.values()?, &pattern.values()?, overhang, count))?;
    settled(result.cast(dtype)?, &[&a, &v], false)
}

fn slide<T: Arithmetic>(signal: &[T], pattern: &[T], overhang: usize, count: usize) -> Result<Array> {
    let (mut out, deadline) = (budget::zeroed_vec::<T>(count)?, Deadline::current());
    let piece_length = if pattern.len() < SHORT_PATTERN { 2048 } else { (1_usize << 18).div_ceil(pattern.len()) };
    parallel::for_each_piece(&mut out, piece_length, count * pattern.len(), &|start, piece| {
        if start > 0 && deadline.has_passed() {
            return;
        }
        if pattern.len() < SHORT_PATTERN {
            for (index, &weight) in pattern.iter().enumerate() {
                let (skipped, first) =
                    (overhang.saturating_sub(start + index), (start + index).saturating_sub(overhang));
                add_scaled(
                    piece.get_mut(skipped..).unwrap_or_default(),
                    weight,
                    signal.get(first..).unwrap_or_default(),
                );
            }
        } else {
            for (item, position) in piece.iter_mut().zip(start..) {
                let signal = &signal[position.saturating_sub(overhang)..];
                let pattern = &pattern[overhang.saturating_sub(position)..];
                *item = line_dot(Line::of(signal), Line::of(pattern), signal.len().min(pattern.len()));
            }
        }
    });
    if count > piece_length {
        deadline.check()?;
    }
    Ok(Array::from_vec(&[count], out))
}
