//! How each value is spelled, and writing that spelling with serde.

use std::borrow::Cow;

use serde::ser::{Error, Serialize, Serializer};

use super::{Form, array, number};
use crate::value::{Array, DType, Device, DictKind, FreeValue, RecordKind, Value};

/// YAML finds the end of a key only within 1,024 characters, and escapes lengthen it.
const LONGEST_PLAIN_KEY: usize = 100;

/// Whom the spelling is for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Style {
    Json,
    Yaml,
    /// YAML that leaves things out, for messages.
    Brief,
}

/// The outermost level of a value's spelling.
pub(super) enum Spelling<'a> {
    Null,
    Bool(bool),
    Int(i128),
    Float(f64),
    Text(Cow<'a, str>),
    /// A string that needs no quotes.
    Word(&'a str),
    /// A value that has yet to be spelled.
    Value(&'a Value),
    Values(&'a [Value]),
    List(Vec<Spelling<'a>>),
    Map(Vec<(Spelling<'a>, Spelling<'a>)>),
    /// The elements of an array.
    Data(&'a Array),
}

use Spelling::{Bool, Data, Float, Int, List, Map, Null, Text, Values, Word};

impl<'a> Spelling<'a> {
    pub fn of(value: &'a Value, style: Style) -> Self {
        let is_json = style == Style::Json;
        match value {
            Value::None => Null,
            Value::Bool(x) => Bool(*x),
            Value::Int(x) if is_json && !(i64::MIN.into()..=u64::MAX.into()).contains(x) => {
                form(Form::Int, Text(x.to_string().into()))
            }
            Value::Int(x) => Int(*x),
            Value::Float(x) => float(*x, style),
            Value::Str(text) => Text(text.into()),
            Value::List(items) => Values(items),
            Value::Ellipsis => form(Form::Ellipsis, Null),
            Value::Complex(z) => form(Form::Complex, Text(number::complex_text(*z, DType::Complex128).into())),
            Value::Bytes(bytes) => form(Form::Bytes, Text(bytes.iter().copied().map(char::from).collect())),
            Value::Tuple(items) => form(Form::Tuple, Values(items)),
            Value::Set(items) => form(Form::Set, Values(items)),
            Value::Range(bounds) => form(Form::Range, List(bounds.map(|bound| Int(bound.into())).into())),
            Value::Slice(bounds) => form(Form::Slice, Values(&bounds[..])),
            Value::DType(dtype) => form(Form::DType, Word(dtype.name())),
            Value::Dict(dict) => match (&dict.kind, entries(&dict.entries, style)) {
                (DictKind::Plain, mapping @ Map(_)) => mapping,
                (DictKind::Plain, pairs) => form(Form::Dict, pairs),
                (DictKind::Ordered, content) => form(Form::OrderedDict, content),
                (DictKind::Default(factory), content) => {
                    form(Form::DefaultDict, content).with("factory", Some(Word(factory)))
                }
            },
            Value::Record(record) => match &record.kind {
                RecordKind::NamedTuple => form(Form::NamedTuple, fields(&record.fields)),
                RecordKind::Dataclass { frozen, no_init } => {
                    let names = List(no_init.iter().map(|name| Text(name.into())).collect());
                    form(Form::Dataclass, fields(&record.fields))
                        .with("frozen", frozen.then_some(Bool(true)))
                        .with("no_init", (!no_init.is_empty()).then_some(names))
                }
            },
            Value::Object(object) => {
                form(Form::Object, fields(&object.fields)).with("to", object.to.map(|to| Word(to.into())))
            }
            Value::Array(array) if style == Style::Brief => Data(array),
            Value::Array(array) => array_form(Form::Array, array, style),
            Value::Tensor(tensor) if tensor.device == Device::Meta => form(Form::Tensor, Null)
                .with("dtype", Some(Word(tensor.array.dtype().name())))
                .with("shape", Some(shape(tensor.array.shape())))
                .with("device", Some(Word("meta"))),
            Value::Tensor(tensor) => array_form(Form::Tensor, &tensor.array, style)
                .with("device", Some(Text(tensor.device.to_string().into()))),
            Value::Any(free) => form(Form::Any, free_value(free, style)),
        }
    }

    /// This mapping with one more key, if there is a value for it.
    fn with(mut self, key: &'static str, value: Option<Spelling<'a>>) -> Self {
        if let Map(entries) = &mut self {
            entries.extend(value.map(|value| (Word(key), value)));
        }
        self
    }
}

fn form(form: Form, content: Spelling<'_>) -> Spelling<'_> {
    Map(vec![(Word(form.into()), content)])
}

fn float(x: f64, style: Style) -> Spelling<'static> {
    if style == Style::Json && !x.is_finite() {
        return form(Form::Float, Text(number::python_text(x).into()));
    }
    Float(x)
}

fn shape(lengths: &[usize]) -> Spelling<'static> {
    List(lengths.iter().map(|&length| Int(length as i128)).collect())
}

fn array_form(name: Form, array: &Array, style: Style) -> Spelling<'_> {
    let is_encoded = style == Style::Json;
    let hides_shape = is_encoded || (array.size() == 0 && array.ndim() > 1);
    form(name, Data(array))
        .with("encoding", is_encoded.then(|| Word(if array::is_attached(array) { "attached" } else { "base64" })))
        .with("dtype", Some(Word(array.dtype().name())))
        .with("shape", hides_shape.then(|| shape(array.shape())))
        .with("scalar", (is_encoded && array.is_scalar()).then_some(Bool(true)))
}

fn free_value(free: &FreeValue, style: Style) -> Spelling<'static> {
    Map(Vec::new())
        .with("dtype", free.dtype.map(|dtype| Word(dtype.name())))
        .with("shape", free.shape.as_deref().map(shape))
        .with("min", free.min.map(|min| float(min, style)))
        .with("max", free.max.map(|max| float(max, style)))
}

/// A mapping if one can carry every key, else a list of pairs.
fn entries(entries: &[(Value, Value)], style: Style) -> Spelling<'_> {
    let is_plain = |key: &Value| match key {
        Value::Str(key) => !key.starts_with('$') && key != "<<" && key.len() <= LONGEST_PLAIN_KEY,
        Value::Int(_) | Value::Bool(_) => style != Style::Json,
        _ => false,
    };
    let spelled = entries.iter().map(|(key, value)| (Spelling::of(key, style), Spelling::Value(value)));
    if entries.iter().all(|(key, _)| is_plain(key)) {
        return Map(spelled.collect());
    }
    List(spelled.map(|(key, value)| List(vec![key, value])).collect())
}

fn fields(fields: &[(String, Value)]) -> Spelling<'_> {
    Map(fields.iter().map(|(name, value)| (Text(name.into()), Spelling::Value(value))).collect())
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Spelling::of(self, Style::Json).serialize(serializer)
    }
}

impl Serialize for Spelling<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Null => serializer.serialize_unit(),
            Bool(x) => serializer.serialize_bool(*x),
            Int(x) if *x < 0 => serializer.serialize_i64(*x as i64),
            Int(x) => serializer.serialize_u64(*x as u64),
            Float(x) => serializer.serialize_f64(*x),
            Text(text) => serializer.serialize_str(text),
            Word(word) => serializer.serialize_str(word),
            Spelling::Value(value) => value.serialize(serializer),
            Values(items) => serializer.collect_seq(*items),
            List(items) => serializer.collect_seq(items),
            Map(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
            Data(data) if array::is_attached(data) => {
                super::attachment::attach(data.to_bytes().map_err(S::Error::custom)?).serialize(serializer)
            }
            Data(data) => serializer.serialize_str(&array::to_base64(data).map_err(S::Error::custom)?),
        }
    }
}
