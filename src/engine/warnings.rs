//! NumPy's floating-point warnings, worked out from an operation's operands and result.

use super::ops::{Call, Pole, Takes, argument};
use super::program::{Event, Executor};
use crate::value::{Array, C128, Error, Result, Value};

/// Passes operations on, and keeps the warnings that NumPy gives for the elementwise ones.
///
/// It takes a pass over the data, so only a case with `warns` gets one.
pub(super) struct Listener<'a> {
    pub inner: &'a mut dyn Executor,
    pub warnings: Vec<String>,
}

impl Executor for Listener<'_> {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        let operands =
            call.arguments().filter(|(param, _)| param.takes == Takes::Operand && call.op.computes_in.is_some());
        // Copied, because the call may write into them.
        let operands: Vec<Array> =
            operands.flat_map(|(_, operand)| argument::array(operand).and_then(|array| array.copy())).collect();
        let result = self.inner.execute(call)?;
        if let Some(output) = result.as_array().filter(|_| !operands.is_empty()) {
            let is_operator = !call.spelling.starts_with(|c: char| c.is_alphabetic() || c == '.');
            let scalar = if is_operator && output.is_scalar() { "scalar " } else { "" };
            for event in events(call.op.pole, &operands, output)? {
                let warning = format!("{event} encountered in {scalar}{}", call.op.name);
                self.warnings.extend((!self.warnings.contains(&warning)).then_some(warning));
            }
        }
        Ok(result)
    }

    fn note(&mut self, event: Event) {
        self.inner.note(event);
    }

    fn note_forwarding(&mut self, written: &Call, error: Option<&Error>) {
        self.inner.note_forwarding(written, error);
    }
}

fn events(pole: Option<Pole>, operands: &[Array], output: &Array) -> Result<impl Iterator<Item = &'static str>> {
    let columns = operands.iter().map(|operand| Ok(operand.broadcast_to(output.shape())?.values::<C128>()?.into_vec()));
    let columns = columns.collect::<Result<Vec<_>>>()?;
    let (mut divided_by_zero, mut overflowed, mut was_invalid) = (false, false, false);
    for (position, result) in output.values::<C128>()?.iter().enumerate() {
        let inputs = || columns.iter().map(|column| column[position]);
        let is_zero = |input: Option<C128>| input == Some(C128::ZERO);
        let has_zero_divisor = pole == Some(Pole::ZeroDivisor) && is_zero(inputs().next_back());
        if result.is_nan() {
            was_invalid |= !inputs().any(|input| input.is_nan());
        } else if result.is_infinite() && inputs().all(|input| input.is_finite()) {
            let is_pole = has_zero_divisor
                || pole == Some(Pole::EveryInfinity)
                || (pole == Some(Pole::ZeroBase) && is_zero(inputs().next()));
            *if is_pole { &mut divided_by_zero } else { &mut overflowed } = true;
        } else {
            divided_by_zero |= has_zero_divisor && output.dtype().is_integer();
        }
    }
    let events = [(divided_by_zero, "divide by zero"), (overflowed, "overflow"), (was_invalid, "invalid value")];
    Ok(events.into_iter().filter_map(|(happened, event)| happened.then_some(event)))
}
