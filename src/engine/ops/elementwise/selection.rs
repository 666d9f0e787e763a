//! Choosing each element from one of several arrays.

use super::ufunc::merge;
use crate::engine::ops::{Call, Op, Param, Passing, Takes, argument};
use crate::value::{Array, Casting, DType, Error, Result, Value, broadcast_shapes, budget};

const WHERE: &[Param] = &[
    Param::positional("condition", Takes::Mask),
    Param::optional("x", Takes::Operand).passed(Passing::Positional),
    Param::optional("y", Takes::Operand).passed(Passing::Positional),
];

const SELECT: &[Param] = &[
    Param::required(
        "condlist",
        Takes::Like(&["[True, False]", "[np.array([True, False, False]), np.array([True, True, False])]"]),
    ),
    Param::required("choicelist", Takes::Arrays),
    Param::optional("default", Takes::Operand),
];

pub(super) const OPS: &[Op] =
    &[Op::new("where", WHERE, where_).alone_is("nonzero").moves_data(), Op::new("select", SELECT, select).moves_data()];

fn where_(call: &Call) -> Result<Value> {
    let condition = call.first_array()?;
    match (call.given("x"), call.given("y")) {
        (Some(x), Some(y)) => {
            let (x_array, y_array) = (argument::array(x)?, argument::array(y)?);
            let dtype = result_type(&[(x, &x_array), (y, &y_array)]);
            merge(condition, x_array, y_array.cast(dtype)?).map(Value::Array)
        }
        _ => Err(Error::value("either both or neither of x and y should be given")),
    }
}

/// Python scalars are weak here, but they are cast and not checked: one that does not fit wraps.
fn result_type(choices: &[(&Value, &Array)]) -> DType {
    let strong = choices.iter().filter(|(value, _)| value.weak_dtype().is_none()).map(|(_, array)| array.dtype());
    match DType::promote_operands(strong, choices.iter().filter_map(|(value, _)| value.weak_dtype())) {
        // ml_dtypes gets no say in a promotion that starts from a Python float.
        DType::BFloat16 if matches!(choices[0].0, Value::Float(_)) => DType::Float32,
        dtype => dtype,
    }
}

fn select(call: &Call) -> Result<Value> {
    let (conditions, choices) = (call.need("condlist", argument::arrays)?, call.need("choicelist", argument::arrays)?);
    if conditions.len() != choices.len() {
        return Err(Error::value("list of cases must be same length as list of conditions"));
    }
    if conditions.is_empty() {
        return Err(Error::value("select with an empty condition list is not possible"));
    }
    let default = call.given("default").unwrap_or(&Value::Int(0));
    let otherwise = argument::array(default)?;
    let values = call.value("choicelist").children().chain(std::iter::repeat(&Value::None));
    let dtype = result_type(&values.zip(&choices).chain([(default, &otherwise)]).collect::<Vec<_>>());
    // NumPy's dtype then depends on the order in which it happens to promote the choices.
    let is_bfloat16 = |array: &Array| array.dtype() == DType::BFloat16;
    if choices.iter().chain([&otherwise]).any(is_bfloat16) && !choices.iter().all(is_bfloat16) {
        return Err(Error::unsupported("select among bfloat16 and other dtypes"));
    }
    let shapes: Vec<_> = conditions.iter().chain(&choices).chain([&otherwise]).map(Array::shape).collect();
    let result = Array::zeros(&broadcast_shapes(&shapes)?, dtype)?;
    if let Some(position) = conditions.iter().position(|condition| condition.dtype() != DType::Bool) {
        return Err(Error::type_(format!("invalid entry {position} in condlist: should be boolean ndarray")));
    }
    result.assign(&otherwise)?;
    let deadline = budget::Deadline::current();
    let merged = conditions.into_iter().zip(choices).rev().try_fold(result, |result, (condition, choice)| {
        deadline.check()?;
        if !choice.dtype().can_cast(dtype, Casting::SameKind) {
            return Err(Error::type_(format!("Cannot cast a choice from {} to {dtype}", choice.dtype())));
        }
        merge(condition, choice, result)
    });
    merged.map(Value::Array)
}
