//! The Array API standard's answers for the special values on which NumPy departs from it.

use super::data::any_part;
use crate::engine::ops::Call;
use crate::engine::program::Executor;
use crate::value::{Array, C128, Result, Value, broadcast_shapes, common_operands, same_float};

/// Runs each operation on the reference, but follows the Array API standard where NumPy does not.
#[derive(Clone, Copy, Debug)]
pub struct Standard;

impl Executor for Standard {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        let answers = answers(call);
        let result = call.run()?;
        let (Some(answers), Value::Array(array)) = (answers, &result) else { return Ok(result) };
        if answers.len() != array.size() {
            return Ok(result);
        }
        let items = array.values::<C128>()?.iter().zip(answers).map(|(own, other)| other.unwrap_or(*own)).collect();
        let corrected = Array::from_vec(array.shape(), items).astype(array.dtype())?;
        if array.is_scalar() {
            return Ok(corrected.into_scalar().into());
        }
        array.assign(&corrected)?;
        Ok(result)
    }
}

impl Standard {
    /// Puts the element of `numpys` in place of each one of `got` that is the one of `standards`, so
    /// that a backend may follow the standard in some elements and NumPy in others.
    pub fn undo(got: &mut Value, standards: &Value, numpys: &Value) {
        if let (Some(own), Some(standards), Some(numpys)) = (got.as_array(), standards.as_array(), numpys.as_array()) {
            if own.dtype().is_inexact() && own.shape() == standards.shape() && own.shape() == numpys.shape() {
                undone(own, standards, numpys).into_iter().for_each(|array| *got = array.into());
            }
            return;
        }
        itertools::izip!(got.children_mut(), standards.children(), numpys.children())
            .for_each(|(got, standards, numpys)| Self::undo(got, standards, numpys));
    }
}

fn undone(got: &Array, standards: &Array, numpys: &Array) -> Result<Array> {
    let (own, standards, numpys) = (got.values::<C128>()?, standards.values::<C128>()?, numpys.values::<C128>()?);
    let items = itertools::izip!(own.iter(), standards.iter(), numpys.iter()).map(|(own, standard, numpy)| {
        if same_float(own.re, standard.re) && same_float(own.im, standard.im) { *numpy } else { *own }
    });
    Array::from_vec(got.shape(), items.collect()).astype(got.dtype())
}

/// Whether the standard has an answer of its own for some element of `call`.
pub(super) fn has_own_answer(call: &Call) -> bool {
    answers(call).is_some_and(|answers| answers.iter().any(Option::is_some))
}

/// For each element of the result, the standard's answer if NumPy's may be another.
fn answers(call: &Call) -> Option<Vec<Option<C128>>> {
    let special_case = match call.op.name {
        "floor_divide" => return floor_quotients(call),
        "expm1" => expm1,
        "tanh" => tanh,
        _ => return None,
    };
    let operand = Array::from_value(call.value_at(0), None).ok().filter(|array| array.dtype().is_complex())?;
    Some(operand.values::<C128>().ok()?.iter().copied().map(special_case).collect())
}

/// With one infinite operand the standard gives the plain quotient, where NumPy gives NaN or -1.
fn floor_quotients(call: &Call) -> Option<Vec<Option<C128>>> {
    let (operands, dtype) = common_operands(&[call.value_at(0), call.value_at(1)]).ok()?;
    if !dtype.is_float() || !operands.iter().any(|operand| any_part(operand, &f64::is_infinite)) {
        return None;
    }
    let shape = broadcast_shapes(&[operands[0].shape(), operands[1].shape()]).ok()?;
    let spread = |operand: &Array| Some(operand.broadcast_to(&shape).ok()?.values::<f64>().ok()?.into_vec());
    let pairs = spread(&operands[0])?.into_iter().zip(spread(&operands[1])?);
    Some(pairs.map(|(a, b)| (a.is_infinite() != b.is_infinite()).then(|| C128::new(a / b, 0.0))).collect())
}

fn expm1(z: C128) -> Option<C128> {
    match z.re {
        0.0 if z.im == 0.0 => Some(C128::new(0.0, z.im)),
        f64::NEG_INFINITY if !z.im.is_finite() => Some(C128::new(-1.0, 0.0)),
        f64::INFINITY if !z.im.is_finite() => Some(C128::new(f64::INFINITY, f64::NAN)),
        re if z.im == 0.0 && !re.is_finite() => Some(z),
        _ => None,
    }
}

fn tanh(z: C128) -> Option<C128> {
    (z.re.is_infinite() && z.im.is_finite()).then(|| C128::new(z.re.signum(), 0.0_f64.copysign(z.im)))
}
