//! Arrays filled with one value, or with none in particular.

use super::order::{C_OR_F, ORDER, c_or_f, laid_out, order_or};
use super::{A, DEVICE, DTYPE, LIKE, SELF, SUBOK, check_device, dtype_or};
use crate::engine::ops::{Call, Op, Param, Plain, Takes, argument};
use crate::value::{Array, DType, Dims, Order, Result, Value, choice, per_axis};

const SHAPE: Param = Param::required("shape", Takes::Shape);
const OTHER_SHAPE: Param = Param::optional("shape", Takes::Shape);
const FILL_VALUE: Param = Param::required("fill_value", Takes::Scalar);
const NEW: &[Param] = &[SHAPE, DTYPE, C_OR_F, DEVICE, LIKE];
const ALIKE: &[Param] = &[A, DTYPE, ORDER, SUBOK, OTHER_SHAPE, DEVICE];
const EMPTY_LIKE: &[Param] = &[Param::positional("prototype", Takes::Array), DTYPE, ORDER, SUBOK, OTHER_SHAPE, DEVICE];

pub(super) const OPS: &[Op] = &[
    Op::new("empty", NEW, |call| Blank::new(call, DType::Float64)?.made_by(empty)).moves_data(),
    Op::new("zeros", NEW, |call| Blank::new(call, DType::Float64)?.made_by(Array::zeros))
        .shortcut(|given| of_shape(given, Array::zeros))
        .moves_data(),
    Op::new("ones", NEW, |call| Blank::new(call, DType::Float64)?.made_by(ones))
        .shortcut(|given| of_shape(given, ones))
        .moves_data(),
    Op::new("full", &[SHAPE, FILL_VALUE, DTYPE, C_OR_F, DEVICE, LIKE], full).moves_data(),
    Op::new("empty_like", EMPTY_LIKE, |call| Blank::like(call)?.made_by(empty)).moves_data(),
    Op::new("zeros_like", ALIKE, |call| Blank::like(call)?.made_by(Array::zeros)).moves_data(),
    Op::new("ones_like", ALIKE, |call| Blank::like(call)?.made_by(ones)).moves_data(),
    Op::new("full_like", &[A, FILL_VALUE, DTYPE, ORDER, SUBOK, OTHER_SHAPE, DEVICE], |call| {
        Blank::like(call)?.filled(call.value("fill_value"))
    })
    .moves_data(),
    Op::new(".fill", &[SELF, Param::positional("value", Takes::Scalar)], fill).moves_data().mutates(),
];

/// All that is known of a new array but its values.
struct Blank {
    shape: Dims,
    dtype: DType,
    /// From the slowest to the fastest.
    axes: Dims,
}

impl Blank {
    fn new(call: &Call, default_dtype: DType) -> Result<Blank> {
        check_device(call)?;
        let (shape, dtype) = (call.need("shape", argument::shape)?, dtype_or(call, default_dtype)?);
        Ok(Blank { axes: c_or_f(call)?.plain_axes(shape.len()), shape, dtype })
    }

    fn like(call: &Call) -> Result<Blank> {
        check_device(call)?;
        let model = call.first_array()?;
        let order = order_or(call, Order::K)?.resolved(&model);
        let shape = call.read("shape", argument::shape)?.unwrap_or_else(|| model.shape().into());
        let axes = if shape.len() == model.ndim() { order.axes(&model) } else { order.plain_axes(shape.len()) };
        Ok(Blank { shape, dtype: dtype_or(call, model.dtype())?, axes })
    }

    fn made_by(&self, make: fn(&[usize], DType) -> Result<Array>) -> Result<Value> {
        Ok(laid_out(&self.shape, &self.axes, |shape| make(shape, self.dtype))?.into())
    }

    /// A Python integer must fit the dtype; anything else is cast.
    fn filled(&self, value: &Value) -> Result<Value> {
        let is_checked = matches!(value, Value::Int(_) | Value::None);
        if self.dtype == DType::Bool && matches!(value, Value::Int(_)) {
            // On its way to a boolean it has to fit an int64.
            argument::integer(value)?;
        }
        argument::check_single_rounding(value, self.dtype)?;
        let filler = Array::from_value(value, is_checked.then_some(self.dtype))?.cast(self.dtype)?;
        Ok(filler.fitted_to(&self.shape)?.astype_in_order(self.dtype, &self.axes)?.into())
    }
}

/// The shortcut for a shape alone.
fn of_shape(arguments: &[Plain], make: fn(&[usize], DType) -> Result<Array>) -> Option<Array> {
    let lengths = match arguments {
        [Plain::Int(length)] => std::slice::from_ref(length),
        [Plain::Ints(lengths)] => lengths,
        _ => return None,
    };
    // A negative length becomes one that is too large.
    make(&per_axis(lengths.len(), |axis| lengths[axis] as usize), DType::Float64).ok()
}

/// The reference's own answer is zeros. Other answers hold NaN as well as random bits.
pub(super) fn empty(shape: &[usize], dtype: DType) -> Result<Array> {
    let array = Array::zeros(shape, dtype)?;
    if array.size() > 0
        && let Some(mut rng) = choice::free()
    {
        let mask = if dtype == DType::Bool { 1 } else { u8::MAX };
        let is_all_ones = rng.bool();
        array.memory_bytes_mut()?.fill_with(|| mask & if is_all_ones { u8::MAX } else { rng.u8(..) });
    }
    Ok(array)
}

pub(super) fn ones(shape: &[usize], dtype: DType) -> Result<Array> {
    Array::from_value(&Value::Bool(true), Some(dtype))?.broadcast_to(shape)?.copy()
}

fn full(call: &Call) -> Result<Value> {
    let own_dtype = if call.get("dtype").is_some() { DType::Float64 } else { call.array("fill_value")?.dtype() };
    Blank::new(call, own_dtype)?.filled(call.value("fill_value"))
}

fn fill(call: &Call) -> Result<Value> {
    // Filling a scalar fills a copy of it.
    let array = call.first_array()?.into_array();
    array.check_writable()?;
    array.assign(&Array::from_element(call.value("value"), array.dtype())?)?;
    Ok(Value::None)
}
