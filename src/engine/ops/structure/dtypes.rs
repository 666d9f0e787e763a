//! Questions about dtypes: promotion, casting, kinds and limits.

use super::convert::CASTING;
use crate::engine::ops::{Call, Op, Param, Passing, Takes, argument};
use crate::value::{Array, Casting, DType, Error, Kind, Record, RecordKind, Result, Value};

const DTYPE: Param = Param::required("dtype", Takes::DType);
const KINDS: &[&str] =
    &["bool", "signed integer", "unsigned integer", "integral", "real floating", "complex floating", "numeric"];
const CAN_CAST: &[Param] =
    &[Param::required("from_", Takes::DType), Param::required("to", Takes::DType), CASTING.passed(Passing::Either)];
const PROMOTE_TYPES: &[Param] = &[Param::positional("type1", Takes::DType), Param::positional("type2", Takes::DType)];
const IINFO_FIELDS: [&str; 4] = ["dtype", "bits", "min", "max"];
const FINFO_FIELDS: [&str; 18] = [
    "dtype",
    "bits",
    "min",
    "max",
    "eps",
    "epsneg",
    "tiny",
    "smallest_normal",
    "smallest_subnormal",
    "resolution",
    "precision",
    "nmant",
    "nexp",
    "iexp",
    "machep",
    "negep",
    "minexp",
    "maxexp",
];

pub(super) const OPS: &[Op] = &[
    Op::new(
        "dtype",
        &[DTYPE, Param::optional("align", Takes::Refused), Param::optional("copy", Takes::Refused)],
        |call| Ok(Value::DType(call.need("dtype", argument::dtype)?)),
    ),
    Op::new("can_cast", CAN_CAST, can_cast),
    Op::new("result_type", &[Param::rest("arrays_and_dtypes", Takes::Operand)], result_type),
    Op::new("promote_types", PROMOTE_TYPES, |call| {
        Ok(Value::DType(call.need("type1", numeric)?.promote(call.need("type2", numeric)?)))
    }),
    Op::new("isdtype", &[DTYPE, Param::required("kind", Takes::Choice(KINDS))], isdtype),
    Op::new("finfo", &[DTYPE], finfo).fields(&FINFO_FIELDS),
    Op::new("iinfo", &[Param::required("int_type", Takes::DType)], iinfo).fields(&IINFO_FIELDS),
];

fn numeric(value: &Value) -> Result<DType> {
    match argument::dtype(value)? {
        DType::S1 => Err(Error::unsupported("casting and promotion of S1")),
        dtype => Ok(dtype),
    }
}

fn of_array_or_dtype(value: &Value) -> Result<DType> {
    value.as_array().map_or_else(|| numeric(value), |array| Ok(array.dtype()))
}

fn can_cast(call: &Call) -> Result<Value> {
    let (from, to) = (call.need("from_", of_array_or_dtype)?, call.need("to", numeric)?);
    Ok(Value::Bool(from.can_cast(to, call.read("casting", argument::choice)?.unwrap_or(Casting::Safe))))
}

fn result_type(call: &Call) -> Result<Value> {
    let values = call.value_at(0).as_sequence().unwrap_or_default();
    match values {
        [] => return Err(Error::value("at least one array or dtype is required")),
        [alone @ Value::Int(_)] => return Ok(Value::DType(argument::array(alone)?.dtype())),
        _ => {}
    }
    let strong = values.iter().filter(|value| value.weak_dtype().is_none());
    let strong = strong.map(of_array_or_dtype).collect::<Result<Vec<_>>>()?;
    if (values.len() > 2 || matches!(values[0], Value::Float(_))) && strong.contains(&DType::BFloat16) {
        return Err(Error::unsupported("promoting bfloat16 with others, where NumPy's answer depends on their order"));
    }
    Ok(Value::DType(DType::promote_operands(strong, values.iter().filter_map(Value::weak_dtype))))
}

fn isdtype(call: &Call) -> Result<Value> {
    let exact = |value: &Value| match value {
        Value::DType(DType::BFloat16) => Err(Error::unsupported("isdtype of bfloat16")),
        Value::DType(dtype) => Ok(*dtype),
        _ => Err(Error::type_(format!("isdtype() needs a NumPy dtype, not '{}'", value.type_name()))),
    };
    let dtype = call.need("dtype", exact)?;
    let is_of = |kind: &Value| match kind {
        Value::Str(name) => Ok(match name.as_str() {
            "bool" => dtype == DType::Bool,
            "signed integer" => dtype.kind() == Kind::Signed,
            "unsigned integer" => dtype.kind() == Kind::Unsigned,
            "integral" => dtype.is_integer(),
            "real floating" => dtype.is_float(),
            "complex floating" => dtype.is_complex(),
            "numeric" => dtype.is_integer() || dtype.is_inexact(),
            _ => {
                return Err(Error::value(format!("kind argument is a string, but '{name}' is not a known kind name.")));
            }
        }),
        other => Ok(exact(other)? == dtype),
    };
    let kinds = match call.value("kind") {
        Value::Tuple(kinds) => kinds,
        kind => std::slice::from_ref(kind),
    };
    kinds.iter().try_fold(false, |is_any, kind| Ok(is_of(kind)? || is_any)).map(Value::Bool)
}

/// The dtype that `finfo` or `iinfo` is asked about. They take a number for its type, but no array.
fn described(value: &Value) -> Result<DType> {
    match value {
        Value::Array(array) if !array.is_scalar() => Err(Error::value("expected a dtype, not an array")),
        _ => value.weak_dtype().map_or_else(|| argument::dtype(value), Ok),
    }
}

fn record(names: &[&str], values: impl IntoIterator<Item = Value>) -> Value {
    let fields = names.iter().map(|name| name.to_string()).zip(values).collect();
    Value::Record(Box::new(Record { kind: RecordKind::Dataclass { frozen: true, no_init: Vec::new() }, fields }))
}

fn iinfo(call: &Call) -> Result<Value> {
    let dtype = described(call.value_at(0))?;
    let (min, max) =
        dtype.integer_range().ok_or_else(|| Error::value(format!("Invalid integer data type '{dtype}'.")))?;
    Ok(record(&IINFO_FIELDS, [Value::DType(dtype), (8 * dtype.itemsize()).into(), Value::Int(min), Value::Int(max)]))
}

fn finfo(call: &Call) -> Result<Value> {
    let dtype = described(call.value_at(0))?.real_part();
    if !dtype.is_float() {
        return Err(Error::value(format!("data type {dtype} not inexact")));
    }
    let (eps, tiny, bits) = (dtype.epsilon(), dtype.smallest_normal(), 8 * dtype.itemsize() as i32);
    let (mantissa, min_exponent) = (-libm::ilogb(eps), libm::ilogb(tiny));
    let (max, digits) = (dtype.largest(), -eps.log10() as i32);
    let resolution = 1.0 / 10_u64.pow(digits as u32) as f64;
    let floats = [-max, max, eps, eps / 2.0, tiny, tiny, tiny * eps, resolution];
    let exponent_bits = bits - 1 - mantissa;
    let integers =
        [digits, mantissa, exponent_bits, exponent_bits, -mantissa, -mantissa - 1, min_exponent, 2 - min_exponent];
    let mut values = vec![Value::DType(dtype), Value::Int(bits.into())];
    for float in floats {
        values.push(Array::scalar(float).astype(dtype)?.into());
    }
    values.extend(integers.map(|integer| Value::Int(integer.into())));
    Ok(record(&FINFO_FIELDS, values))
}
