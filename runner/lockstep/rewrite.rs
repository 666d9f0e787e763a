//! Rewriting a call into the plain form in which a backend is asked for it.
//!
//! No rewrite is trusted: each counts only if the reference gives the same answer afterwards.

use crate::backend::operations::Operands;
use crate::engine::ops::{Basic, Call, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Result, Value, common_operands};

/// These say how NumPy is to go about it, which is the reference's business.
const DROPPED: &[&str] = &["out", "order", "copy", "subok", "device", "casting", "overwrite_input"];

/// What `call` computes, without its effects: for one that writes, the updated array.
pub(super) fn evaluate(call: &Call, run: impl FnOnce(&Call) -> Result<Value>) -> Result<Value> {
    if !call.op.mutates && call.out().is_none() {
        return run(call);
    }
    let mut call = call.clone();
    call.remove("out");
    if !call.op.mutates {
        return run(&call);
    }
    let target = Value::Array(call.first_array()?.copy()?);
    call.set(call.op.params[0].name, target.clone());
    run(&call).map(|_| target)
}

/// Whether `answer`, found without `out`, is what `out` gets. A sum adds in the dtype of its `out`.
pub(super) fn out_only_receives(call: &Call, answer: &Value) -> bool {
    let Some((out, answer)) = call.out().and_then(Value::as_array).zip(answer.as_array()) else { return true };
    let is_received = || -> Result<bool> {
        let (mut call, written, received) = (call.clone(), out.copy()?, out.copy()?);
        call.set("out", written.clone().into());
        call.run()?;
        received.assign(answer)?;
        Ok(Value::Array(written).is_identical(&received.into()))
    };
    // A write that the reference refuses is dealt with when it is made.
    out.dtype() == answer.dtype() || is_received().unwrap_or(true)
}

/// The arrays of a result, in order.
pub(super) fn outputs(result: &Value) -> Vec<Array> {
    let mut arrays = Vec::new();
    result.for_each_array(&mut |array| arrays.push(array.clone()));
    arrays
}

pub(super) fn takes_arrays(param: &Param) -> bool {
    use Takes::*;
    matches!(
        param.takes,
        Array | Operand | Mask | Vector | SortedVector | Matrix | Square | PositiveDefinite | Arrays | Indices
    )
}

/// Whether the parameter holds the numbers that are computed with, rather than a mask or positions.
fn takes_numbers(param: &Param) -> bool {
    takes_arrays(param) && !matches!(param.takes, Takes::Mask | Takes::Indices)
}

pub(super) fn takes_several(param: &Param) -> bool {
    param.takes == Takes::Arrays || param.passing == crate::engine::ops::Passing::Rest
}

/// A call with the answer that every rewrite of it must keep.
pub(super) struct Rewriter<'a> {
    pub answer: &'a Result<Value>,
    pub operands: Operands,
}

impl Rewriter<'_> {
    /// The plain form of `call`, if it has one.
    pub fn plain(&self, call: &Call) -> Option<Call> {
        let mut plain = self.canonical(call).unwrap_or_else(|| call.clone());
        let mut is_changed = plain.op.name != call.op.name;
        for name in DROPPED {
            is_changed |= plain.remove(name).is_some();
        }
        is_changed |= self.prepare_operands(&mut plain).ok()?;
        let mut stated = plain.clone();
        let is_restated = state_axis(&mut stated).ok()? | count_axes_from_front(&mut stated).ok()?;
        if !(is_changed || is_restated) || self.is_kept_by(&stated) {
            return Some(stated);
        }
        // To `roll` and `norm`, no axis means something else than all axes.
        let has_no_axes = plain.get("axis").is_none() && plain.op.params.iter().any(|param| param.takes == Takes::Axes);
        (has_no_axes && self.is_kept_by(&plain)).then_some(plain)
    }

    fn is_kept_by(&self, call: &Call) -> bool {
        match (self.answer, evaluate(call, Call::run)) {
            (Ok(answer), Ok(other)) => Value::List(outputs(answer).into_iter().map(Value::Array).collect())
                .is_identical(&Value::List(outputs(&other).into_iter().map(Value::Array).collect())),
            (Err(answer), Err(other)) => answer.kind == other.kind,
            _ => false,
        }
    }

    /// `reshape`, `transpose` or `astype` in place of the many spellings of each.
    fn canonical(&self, call: &Call) -> Option<Call> {
        let basic = call.op.amounts_to?;
        let result = self.answer.as_ref().ok()?.as_array()?;
        let input = match call.value_at(0) {
            Value::Tuple(inputs) if takes_several(&call.op.params[0]) => inputs.first()?,
            input => input,
        };
        let counts = |counts: &mut dyn Iterator<Item = usize>| Value::Tuple(counts.map(Value::from).collect());
        let (name, second) = match basic {
            Basic::Reshape => ("reshape", counts(&mut result.shape().iter().copied())),
            Basic::Transpose => ("transpose", counts(&mut permutation(call, result.ndim())?.into_iter())),
            Basic::Convert => ("astype", Value::DType(result.dtype())),
        };
        Call::named(name, [input.clone(), second], []).ok()
    }

    /// Turns every operand into an array of the form that the backend asked for; says if any changed.
    fn prepare_operands(&self, call: &mut Call) -> Result<bool> {
        let computing = self.computing_dtype(call)?;
        let is_elementwise = call.op.params.iter().any(|param| param.takes == Takes::Operand) && !call.op.mutates;
        let result_shape = self.answer.as_ref().ok().and_then(|answer| Some(outputs(answer).first()?.shape().to_vec()));
        let shape = result_shape.filter(|_| is_elementwise && self.operands == Operands::CastAndBroadcast);
        let mut is_changed = false;
        for (param, argument) in
            call.arguments_mut().filter(|(param, argument)| takes_arrays(param) && !matches!(argument, Value::None))
        {
            let mut prepare = |operand: &mut Value| {
                let dtype = computing.filter(|_| {
                    takes_numbers(param) && (self.operands != Operands::AsGiven || operand.weak_dtype().is_some())
                });
                let mut array = Array::from_value(operand, dtype).or_else(|_| argument::array(operand))?;
                if let Some(shape) = shape.as_ref().filter(|_| matches!(param.takes, Takes::Operand | Takes::Mask)) {
                    array = array.broadcast_to(shape).unwrap_or(array);
                }
                is_changed |= !operand.as_array().is_some_and(|given| given.is(&array));
                *operand = array.into();
                Ok(())
            };
            if takes_several(param) && argument.as_array().is_some() {
                *argument = Value::Tuple(argument::arrays(argument)?.into_iter().map(Value::Array).collect());
            }
            if takes_several(param) {
                argument.children_mut().filter(|child| !matches!(child, Value::Str(_))).try_for_each(&mut prepare)?
            } else {
                prepare(argument)?
            }
        }
        Ok(is_changed)
    }

    /// The dtype that the operands of `call` meet in, if they do.
    fn computing_dtype(&self, call: &Call) -> Result<Option<DType>> {
        if let Some(rule) = call.op.computes_in {
            // Where no one dtype is right, as for int64 against uint64, a backend that relies on casts is not asked.
            return rule(call)
                .map(Some)
                .or_else(|error| if self.operands == Operands::AsGiven { Ok(None) } else { Err(error) });
        }
        let mut numbers = Vec::new();
        for (param, argument) in
            call.arguments().filter(|(param, argument)| takes_numbers(param) && !matches!(argument, Value::None))
        {
            if takes_several(param) && argument.as_array().is_none() {
                numbers.extend(argument.children())
            } else {
                numbers.push(argument)
            }
        }
        numbers.retain(|number| !matches!(number, Value::Str(_)));
        let result = self.answer.as_ref().ok().and_then(Value::as_array).map(Array::dtype);
        if call.op.moves_data || numbers.is_empty() {
            let is_join = call.op.params.first().is_some_and(takes_several) && !numbers.is_empty();
            return Ok(result.filter(|_| is_join || numbers.len() > 1));
        }
        let (_, common) = common_operands(&numbers)?;
        // A sum widens and a mean turns to floats; positions and counts say nothing of the operand.
        let is_position = call.op.params.iter().all(|param| param.name != "dtype") && result == Some(DType::Int64);
        let wider = result.filter(|&result| !is_position && common.can_cast(result, Casting::Safe));
        Ok(call.read("dtype", argument::dtype)?.or(wider).or(Some(common)))
    }
}

/// The order in which `call` leaves the `ndim` axes of its operand.
fn permutation(call: &Call, ndim: usize) -> Option<Vec<usize>> {
    // Each axis of the probe has its own number as its stride.
    let (shape, strides) = (std::iter::repeat_n(1, ndim).collect(), (0..ndim as isize).collect());
    let mut probing = call.clone();
    probing.set(call.op.params[0].name, Array::from_vec(&[1], vec![0_u8]).view(0, shape, strides).into());
    Some(probing.run().ok()?.as_array()?.strides().iter().map(|&axis| axis as usize).collect())
}

/// Spells out an `axis` that is left out or `None`, and says whether there was one.
fn state_axis(call: &mut Call) -> Result<bool> {
    let unstated = call.op.params.iter().find(|param| param.name == "axis" && call.get("axis").is_none());
    let axis = match (unstated.map(|param| param.takes), call.op.default_axis) {
        (Some(Takes::Axis), Some(default)) if call.given("axis").is_none() => Value::Int(default.into()),
        (Some(Takes::Axis), _) => {
            for (_, argument) in call.arguments_mut().filter(|(param, _)| takes_numbers(param)) {
                argument
                    .replace_arrays(&mut |array| if array.ndim() == 1 { Ok(array.clone()) } else { array.flat() })?;
            }
            Value::Int(0)
        }
        (Some(Takes::Axes), _) => Value::Tuple((0..ndim_of(call)).map(Value::from).collect()),
        _ => return Ok(false),
    };
    call.set("axis", axis);
    Ok(true)
}

/// The number of axes that the `axis` of `call` chooses among.
fn ndim_of(call: &Call) -> usize {
    outputs(call.value_at(0)).first().map_or(0, Array::ndim) + usize::from(call.op.name == "stack")
}

pub(super) fn takes_axes(call: &Call, param: &Param) -> bool {
    matches!(param.takes, Takes::Axis | Takes::Axes) || (call.op.name, param.name) == ("transpose", "axes")
}

/// Makes every axis non-negative, and says whether one was not.
fn count_axes_from_front(call: &mut Call) -> Result<bool> {
    let mut is_changed = false;
    for param in call.op.params {
        let Some(given) = call.get(param.name).filter(|_| takes_axes(call, param)) else { continue };
        let axes = argument::axes(given, ndim_of(call))?;
        if argument::integers(given)?.iter().any(|&axis| axis < 0) {
            let mut axes = axes.into_iter().map(Value::from);
            let counted =
                if given.as_sequence().is_some() { Some(Value::Tuple(axes.collect())) } else { axes.next_back() };
            call.set(param.name, counted.unwrap_or_default());
            is_changed = true;
        }
    }
    Ok(is_changed)
}
