//! The value that a mapping stands for. Its keys and values have been read already.

use std::collections::HashSet;

use strum::VariantNames;

use super::{Form, Parsed, array, expected, number};
use crate::value::{
    DType, Dict, DictKind, FreeValue, Object, Record, RecordKind, ToMethod, Value, is_identifier, unknown_name,
};

/// The builtin types that a `$defaultdict` may name. A Python backend calls them.
const FACTORIES: [&str; 10] = ["list", "dict", "set", "tuple", "int", "float", "complex", "bool", "str", "bytes"];

/// Named settings, each of which may be left out.
pub(super) struct Options(Vec<(Value, Value)>);

impl Options {
    fn new(entries: Vec<(Value, Value)>, known: &[&str]) -> Parsed<Options> {
        for (position, (key, _)) in entries.iter().enumerate() {
            let name = text(key)?;
            if !known.contains(&name) {
                return Err(unknown_name("key", name, known.iter().copied()));
            }
            if entries[..position].iter().any(|(earlier, _)| earlier.is_identical(key)) {
                return Err(format!("duplicate key `{name}`"));
            }
        }
        Ok(Options(entries))
    }

    pub fn get<'a, T>(&'a self, name: &str, read: fn(&'a Value) -> Parsed<T>) -> Parsed<Option<T>> {
        let entry = self.0.iter().find(|(key, _)| matches!(key, Value::Str(key) if key == name));
        let value = entry.map(|(_, value)| value).filter(|value| !matches!(value, Value::None));
        value.map(read).transpose().map_err(|cause| format!("{name}: {cause}"))
    }

    pub fn require<'a, T>(&'a self, name: &str, read: fn(&'a Value) -> Parsed<T>) -> Parsed<T> {
        self.get(name, read)?.ok_or_else(|| format!("missing key `{name}`"))
    }
}

pub(super) fn from_mapping(mut entries: Vec<(Value, Value)>) -> Parsed<Value> {
    let is_form = |(key, _): &(Value, Value)| matches!(key, Value::Str(key) if key.starts_with('$'));
    let Some(position) = entries.iter().position(is_form) else { return dict(DictKind::Plain, entries) };
    let (key, content) = entries.remove(position);
    let name = text(&key)?;
    let form: Form = name.parse().map_err(|_| unknown_name("form", name, Form::VARIANTS.iter().copied()))?;
    Options::new(entries, form.options())
        .and_then(|options| from_form(form, content, &options))
        .map_err(|cause| format!("{name}: {cause}"))
}

fn from_form(form: Form, content: Value, options: &Options) -> Parsed<Value> {
    Ok(match form {
        Form::Array => Value::Array(array::host_array(&content, options)?),
        Form::Tensor => Value::Tensor(array::tensor(&content, options)?),
        Form::Tuple => Value::Tuple(list(content)?),
        Form::Set => {
            let items = list(content)?;
            check_distinct("item", items.iter())?;
            Value::Set(items)
        }
        Form::Bytes => Value::Bytes(bytes(&content)?),
        Form::Complex => Value::Complex(complex(&content)?),
        Form::Float => Value::Float(float(&content)?),
        Form::Int => Value::Int(match &content {
            Value::Str(digits) => digits.parse().map_err(|_| expected("an integer of at most 128 bits", &content))?,
            other => integer(other)?,
        }),
        Form::Dict => dict(DictKind::Plain, entries(content)?)?,
        Form::OrderedDict => dict(DictKind::Ordered, entries(content)?)?,
        Form::DefaultDict => match options.require("factory", text)? {
            name if FACTORIES.contains(&name) => dict(DictKind::Default(name.to_owned()), entries(content)?)?,
            name => return Err(unknown_name("factory", name, FACTORIES)),
        },
        Form::NamedTuple => Value::named_tuple(fields(content)?),
        Form::Dataclass => dataclass(fields(content)?, options)?,
        Form::Object => Value::Object(Box::new(Object { fields: fields(content)?, to: options.get("to", to_method)? })),
        Form::Range => match bounds(content, Value::Int(0), Value::Int(1))?.each_ref().map(integer) {
            [_, _, Ok(0)] => return Err("the step must not be zero".into()),
            [start, stop, step] => Value::Range([start?, stop?, step?]),
        },
        Form::Slice => Value::Slice(Box::new(bounds(content, Value::None, Value::None)?)),
        Form::Ellipsis if matches!(content, Value::None | Value::Bool(true)) => Value::Ellipsis,
        Form::Ellipsis => return Err(expected("null", &content)),
        Form::DType => Value::DType(dtype(&content)?),
        Form::Any => Value::Any(Box::new(free_value(content)?)),
    })
}

fn dict(kind: DictKind, entries: Vec<(Value, Value)>) -> Parsed<Value> {
    check_distinct("key", entries.iter().map(|(key, _)| key))?;
    Ok(Value::Dict(Box::new(Dict { kind, entries })))
}

fn check_distinct<'a>(what: &str, keys: impl Iterator<Item = &'a Value>) -> Parsed<()> {
    let mut seen = HashSet::new();
    for key in keys {
        if let Some(part) = unhashable_part(key) {
            return Err(format!("the {what} {} has a {}, which Python cannot hash", key.brief(), part.type_name()));
        }
        if equality_class(key).is_some_and(|class| !seen.insert(class)) {
            return Err(format!("duplicate {what} {}", key.brief()));
        }
    }
    Ok(())
}

fn unhashable_part(key: &Value) -> Option<&Value> {
    match key {
        Value::List(_) | Value::Dict(_) | Value::Set(_) => Some(key),
        Value::Tuple(items) => items.iter().find_map(unhashable_part),
        _ => None,
    }
}

/// Text shared by the keys that Python holds equal, such as 1, 1.0 and True. `None` for one that equals no other.
fn equality_class(key: &Value) -> Option<String> {
    match key {
        Value::Bool(x) => Some(u8::from(*x).to_string()),
        Value::Float(x) if x.fract() == 0.0 => Some(format!("{:.0}", x + 0.0)),
        Value::Float(x) if x.is_nan() => None,
        Value::None | Value::Int(_) | Value::Float(_) | Value::Str(_) | Value::Bytes(_) => Some(key.to_string()),
        Value::Tuple(items) => {
            Some(format!("({})", items.iter().map(equality_class).collect::<Option<Vec<_>>>()?.join(",")))
        }
        _ => None,
    }
}

/// A mapping, or a list of `[key, value]` pairs.
fn entries(content: Value) -> Parsed<Vec<(Value, Value)>> {
    let pair = |item| match <[Value; 2]>::try_from(list(item)?) {
        Ok([key, value]) => Ok((key, value)),
        Err(items) => Err(expected("a [key, value] pair", &Value::List(items))),
    };
    match content {
        Value::Dict(dict) => Ok(dict.entries),
        Value::List(pairs) => pairs.into_iter().map(pair).collect(),
        other => Err(expected("a mapping or a list of [key, value] pairs", &other)),
    }
}

fn fields(content: Value) -> Parsed<Vec<(String, Value)>> {
    let entries = entries(content)?;
    check_distinct("field", entries.iter().map(|(name, _)| name))?;
    // Python builds classes by splicing these names into source text.
    let field = |(name, value)| match name {
        Value::Str(name) if is_identifier(&name) && !name.starts_with("__") => Ok((name, value)),
        other => Err(expected("a field name of letters, digits and underscores that does not start with __", &other)),
    };
    entries.into_iter().map(field).collect()
}

fn dataclass(fields: Vec<(String, Value)>, options: &Options) -> Parsed<Value> {
    let no_init = options.get("no_init", |names| each(names, text))?.unwrap_or_default();
    let declared: HashSet<&str> = fields.iter().map(|(name, _)| name.as_str()).collect();
    if let Some(stray) = no_init.iter().find(|name| !declared.contains(*name)) {
        return Err(format!("no_init: {}", unknown_name("field", stray, fields.iter().map(|(name, _)| name.as_str()))));
    }
    let frozen = options.get("frozen", boolean)?.unwrap_or(false);
    let kind = RecordKind::Dataclass { frozen, no_init: no_init.into_iter().map(str::to_owned).collect() };
    Ok(Value::Record(Box::new(Record { kind, fields })))
}

fn to_method(value: &Value) -> Parsed<ToMethod> {
    let name = text(value)?;
    name.parse().map_err(|_| unknown_name("behaviour", name, ToMethod::VARIANTS.iter().copied()))
}

/// The one to three arguments of `range` or `slice`.
fn bounds(content: Value, default_start: Value, default_step: Value) -> Parsed<[Value; 3]> {
    let mut items = list(content)?;
    if items.len() == 1 {
        items.insert(0, default_start);
    }
    if items.len() == 2 {
        items.push(default_step);
    }
    items.try_into().map_err(|items| expected("[start, stop, step]", &Value::List(items)))
}

fn free_value(content: Value) -> Parsed<FreeValue> {
    let entries = if matches!(content, Value::None) { Vec::new() } else { entries(content)? };
    let options = Options::new(entries, &["dtype", "shape", "min", "max"])?;
    let (min, max) = (options.get("min", float)?, options.get("max", float)?);
    if min.unwrap_or(f64::NEG_INFINITY).partial_cmp(&max.unwrap_or(f64::INFINITY)).is_none_or(|order| order.is_gt()) {
        return Err("no number lies between min and max".into());
    }
    Ok(FreeValue { dtype: options.get("dtype", dtype)?, shape: options.get("shape", shape)?, min, max })
}

fn list(content: Value) -> Parsed<Vec<Value>> {
    match content {
        Value::List(items) => Ok(items),
        other => Err(expected("a list", &other)),
    }
}

fn each<'a, T>(value: &'a Value, read: fn(&'a Value) -> Parsed<T>) -> Parsed<Vec<T>> {
    value.as_sequence().ok_or_else(|| expected("a list", value))?.iter().map(read).collect()
}

pub(super) fn text(value: &Value) -> Parsed<&str> {
    match value {
        Value::Str(text) => Ok(text),
        other => Err(expected("a string", other)),
    }
}

pub(super) fn boolean(value: &Value) -> Parsed<bool> {
    match value {
        Value::Bool(truth) => Ok(*truth),
        other => Err(expected("true or false", other)),
    }
}

fn integer<T: TryFrom<i128>>(value: &Value) -> Parsed<T> {
    match value {
        Value::Int(x) => T::try_from(*x).map_err(|_| format!("{x} is out of range")),
        other => Err(expected("an integer", other)),
    }
}

pub(super) fn float(value: &Value) -> Parsed<f64> {
    match value {
        Value::Int(x) => Some(*x as f64),
        Value::Float(x) => Some(*x),
        Value::Str(text) => number::parse_float(text),
        _ => None,
    }
    .ok_or_else(|| expected("a real number", value))
}

pub(super) fn complex(value: &Value) -> Parsed<crate::value::C128> {
    match value {
        Value::Complex(z) => Some(*z),
        Value::Str(text) => number::parse_complex(text),
        real => float(real).ok().map(Into::into),
    }
    .ok_or_else(|| expected("a complex number such as \"1+2j\"", value))
}

/// A string with one character for each byte, or a list of numbers.
pub(super) fn bytes(value: &Value) -> Parsed<Vec<u8>> {
    let byte = |c| u8::try_from(c).map_err(|_| format!("{c:?} is not a byte; use the characters \\x00 to \\xff"));
    match value {
        Value::Bytes(bytes) => Ok(bytes.clone()),
        Value::List(_) => each(value, integer),
        other => text(other)?.chars().map(byte).collect(),
    }
}

pub(super) fn shape(value: &Value) -> Parsed<Vec<usize>> {
    each(value, integer)
}

pub(super) fn dtype(value: &Value) -> Parsed<DType> {
    if let Value::DType(dtype) = value {
        return Ok(*dtype);
    }
    let name = text(value)?;
    name.parse().map_err(|_| unknown_name("dtype", name, DType::NUMERIC.map(DType::name)))
}
