//! `a[index]` and `a[index] = value`.

use super::A;
use super::basic::{self, Part};
use super::subscript::{Picked, parts, pick};
use crate::engine::ops::{Call, Op, Param, Plain, Takes, argument};
use crate::value::{Array, DType, Error, Result, Value, choice};

const INDEX: Param = Param::required("index", Takes::Subscript);

pub(super) const OPS: &[Op] = &[
    Op::new("[]", &[A, INDEX], read).shortcut(super::vector::pick).moves_data(),
    Op::new("[]=", &[A, INDEX, Param::required("value", Takes::Operand)], write).moves_data().mutates(),
];

fn read(call: &Call) -> Result<Value> {
    let (array, subscript) = (call.operand(0)?, call.value_at(1));
    if matches!(subscript, Value::List(_))
        && array.ndim() == 1
        && let Ok(index) = argument::array(subscript)
        && let Some(picked) = super::vector::pick(&[Plain::Array(&array), Plain::Array(&index)])
    {
        return Ok(picked.into());
    }
    // A 0-d array picks what an integer does, but copies as any other array would.
    let is_array = |part: &Value| part.as_array().is_some_and(|array| !array.is_scalar());
    Ok(match pick(&array, subscript)? {
        Picked::Element(element) => element.into_scalar(),
        Picked::View(view) if parts(subscript).iter().any(is_array) => view.astype(view.dtype())?,
        Picked::View(view) => view,
        Picked::Selection(selection) => selection.read()?,
    }
    .into())
}

/// `array[parts] = value`, for an array that is not a NumPy scalar.
///
/// # Errors
/// What NumPy would raise.
pub fn write_basic(array: &Array, parts: &[Part], value: &Value) -> Result<()> {
    array.check_writable()?;
    match basic::element_position(array, parts) {
        Some(position) => array.set_element(position, value),
        None => assign(&basic::view(array, parts)?, value),
    }
}

fn write(call: &Call) -> Result<Value> {
    let (array, subscript, value) = (call.operand(0)?, call.value_at(1), call.value_at(2));
    if array.is_scalar() {
        return Err(Error::type_(format!("'numpy.{}' object does not support item assignment", array.dtype())));
    }
    array.check_writable()?;
    match pick(&array, subscript)? {
        Picked::Element(element) => element.assign(&Array::from_element(value, array.dtype())?)?,
        Picked::View(view) => assign(&view, value)?,
        Picked::Selection(selection) => {
            let mut values = Array::from_value(value, Some(array.dtype()))?;
            let overlaps = values.shares_memory(&array) && values.size() > 1;
            if (values.ndim() > 1 || overlaps) && is_one_whole_mask(&array, subscript) {
                if values.ndim() > 1 {
                    return Err(Error::type_(
                        "NumPy boolean array indexing assignment requires a 0 or 1-dimensional input",
                    ));
                }
                // This is the one assignment in which NumPy may write before it has read everything.
                if let Some(mut rng) = choice::free() {
                    values = values.copy()?;
                    rng.fill(&mut values.memory_bytes_mut()?);
                }
            }
            selection.write(&values)?;
        }
    }
    Ok(Value::None)
}

fn is_one_whole_mask(array: &Array, subscript: &Value) -> bool {
    let is_whole_mask = |mask: Array| mask.dtype() == DType::Bool && mask.shape() == array.shape();
    matches!(parts(subscript), [only] if argument::array(only).is_ok_and(is_whole_mask))
}

/// `view[...] = value`.
pub(super) fn assign(view: &Array, value: &Value) -> Result<()> {
    match value.as_array() {
        Some(scalar) if scalar.is_scalar() => view.assign(&Array::from_element(value, view.dtype())?),
        Some(array) => view.assign(array),
        None => {
            // NumPy finds the shape before it converts any element.
            let depth = std::iter::successors(Some(value), |row| row.as_sequence()?.first()).count() - 1;
            match (depth <= view.ndim()).then(|| Array::from_value(value, Some(view.dtype()))).transpose()? {
                Some(values) if values.ndim() <= view.ndim() => view.assign(&values),
                _ => Err(Error::value("setting an array element with a sequence.")),
            }
        }
    }
}
