//! One word for what an argument is, by which a rule can single out a way to call a function.

use crate::engine::ops::{Param, Takes};
use crate::value::Value;

#[derive(Clone, Copy, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Form {
    None,
    True,
    False,
    Negative,
    Int,
    Float,
    Complex,
    Str,
    List,
    Tuple,
    #[strum(serialize = "0d")]
    NoAxis,
    #[strum(serialize = "1d")]
    OneAxis,
    #[strum(serialize = "2d")]
    TwoAxes,
    #[strum(serialize = "nd")]
    MoreAxes,
    Other,
}

/// The strings that `param` takes, each of which is a form of its own.
pub(super) fn choices(param: &Param) -> &'static [&'static str] {
    if let Takes::Choice(choices) = param.takes { choices } else { &[] }
}

pub(super) fn of(param: &Param, argument: &Value) -> &'static str {
    let form = match argument {
        Value::Str(text) => return choices(param).iter().copied().find(|own| own == text).unwrap_or(Form::Str.into()),
        Value::None => Form::None,
        Value::Bool(true) => Form::True,
        Value::Bool(false) => Form::False,
        Value::Int(..0) => Form::Negative,
        Value::Int(_) => Form::Int,
        Value::Float(_) => Form::Float,
        Value::Complex(_) => Form::Complex,
        Value::List(_) => Form::List,
        Value::Tuple(_) => Form::Tuple,
        other => match other.as_array().map(|array| array.ndim()) {
            Some(0) => Form::NoAxis,
            Some(1) => Form::OneAxis,
            Some(2) => Form::TwoAxes,
            Some(_) => Form::MoreAxes,
            None => Form::Other,
        },
    };
    form.into()
}
