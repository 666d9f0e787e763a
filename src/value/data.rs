//! Python values as plain data: what specs state, operations take and backends return.

use super::{Array, C128, DType, Device, Number};

/// A Python value. Cloning it shares the memory of its arrays.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "undocumented variants are the Python type of that name")]
// With a narrower tag, moves copy the rest at odd offsets, which stalls the processor.
#[repr(u64)]
pub enum Value {
    #[default]
    None,
    Ellipsis,
    Bool(bool),
    Int(i128),
    Float(f64),
    Complex(C128),
    Str(String),
    Bytes(Vec<u8>),
    List(Vec<Value>),
    Tuple(Vec<Value>),
    Set(Vec<Value>),
    Dict(Box<Dict>),
    /// Start, stop and step.
    Range([i64; 3]),
    /// Start, stop and step, each of which may be `None`.
    Slice(Box<[Value; 3]>),
    /// A named tuple or a dataclass.
    Record(Box<Record>),
    /// An instance of some other class.
    Object(Box<Object>),
    DType(DType),
    /// A host array or a NumPy scalar.
    Array(Array),
    /// An array on a device.
    Tensor(Tensor),
    /// Stands for any value within bounds, where the answer is free.
    Any(Box<FreeValue>),
}

/// A mapping in insertion order.
#[derive(Clone, Debug, Default)]
pub struct Dict {
    /// Which Python class it is.
    pub kind: DictKind,
    /// Keys with their values.
    pub entries: Vec<(Value, Value)>,
}

/// The Python class of a [`Dict`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum DictKind {
    /// `dict`.
    #[default]
    Plain,
    /// `OrderedDict`.
    Ordered,
    /// `defaultdict`, with the name of the builtin type that is its factory.
    Default(String),
}

/// A value with named fields.
#[derive(Clone, Debug)]
pub struct Record {
    /// Which sort of class it is.
    pub kind: RecordKind,
    /// The fields in declaration order.
    pub fields: Vec<(String, Value)>,
}

/// The sort of class behind a [`Record`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordKind {
    /// A named tuple.
    NamedTuple,
    /// A dataclass.
    Dataclass {
        /// Whether its fields cannot be assigned.
        frozen: bool,
        /// The fields declared with `init=False`.
        no_init: Vec<String>,
    },
}

/// An instance of a class that containers do not look into.
#[derive(Clone, Debug)]
pub struct Object {
    /// Its attributes.
    pub fields: Vec<(String, Value)>,
    /// What its `.to` method does, if it has one.
    pub to: Option<ToMethod>,
}

/// The behaviour of an [`Object`]'s `.to` method.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, strum::IntoStaticStr, strum::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum ToMethod {
    /// Returns the object.
    ReturnsSelf,
    /// Forgets to return anything.
    ReturnsNone,
}

/// An array with the device that it is on.
#[derive(Clone, Debug)]
pub struct Tensor {
    /// Its dtype, shape and values. On the meta device the values mean nothing.
    pub array: Array,
    /// Where it is.
    pub device: Device,
}

/// What is fixed about a value that is otherwise free.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct FreeValue {
    /// The dtype that it must have.
    pub dtype: Option<DType>,
    /// The shape that it must have.
    pub shape: Option<Vec<usize>>,
    /// No element may be smaller.
    pub min: Option<f64>,
    /// No element may be larger.
    pub max: Option<f64>,
}

impl Value {
    /// A plain dict with string keys.
    pub fn dict<K: Into<String>>(entries: impl IntoIterator<Item = (K, Value)>) -> Value {
        let entries = entries.into_iter().map(|(key, value)| (Value::Str(key.into()), value)).collect();
        Value::Dict(Box::new(Dict { kind: DictKind::Plain, entries }))
    }

    /// A named tuple, as `np.linalg.svd` returns.
    pub fn named_tuple<K: Into<String>>(fields: impl IntoIterator<Item = (K, Value)>) -> Value {
        let fields = fields.into_iter().map(|(name, value)| (name.into(), value)).collect();
        Value::Record(Box::new(Record { kind: RecordKind::NamedTuple, fields }))
    }

    /// The array of an array or a tensor.
    pub fn as_array(&self) -> Option<&Array> {
        match self {
            Value::Array(array) | Value::Tensor(Tensor { array, .. }) => Some(array),
            _ => None,
        }
    }

    /// The items of a list or a tuple.
    pub fn as_sequence(&self) -> Option<&[Value]> {
        match self {
            Value::List(items) | Value::Tuple(items) => Some(items),
            _ => None,
        }
    }

    /// The default dtype of a Python scalar, which is weak in promotion.
    pub fn weak_dtype(&self) -> Option<DType> {
        match self {
            Value::Bool(_) => Some(DType::Bool),
            Value::Int(_) => Some(DType::Int64),
            Value::Float(_) => Some(DType::Float64),
            Value::Complex(_) => Some(DType::Complex128),
            _ => None,
        }
    }

    /// The values directly inside this one. A dict's keys are not among them.
    pub fn children(&self) -> impl Iterator<Item = &Value> {
        let (items, entries, fields): (&[_], &[_], &[_]) = match self {
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => (items, &[], &[]),
            Value::Dict(dict) => (&[], &dict.entries, &[]),
            Value::Record(record) => (&[], &[], &record.fields),
            Value::Object(object) => (&[], &[], &object.fields),
            _ => (&[], &[], &[]),
        };
        items.iter().chain(entries.iter().map(|(_, value)| value)).chain(fields.iter().map(|(_, value)| value))
    }

    /// Whether it is or holds an `$any`.
    pub fn has_free_part(&self) -> bool {
        matches!(self, Value::Any(_)) || self.children().any(Value::has_free_part)
    }

    /// Whether it is or holds an array.
    pub fn has_array(&self) -> bool {
        self.as_array().is_some() || self.children().any(Value::has_array)
    }

    /// As [`Value::children`], for changing them.
    pub fn children_mut(&mut self) -> impl Iterator<Item = &mut Value> {
        let (items, entries, fields): (&mut [_], &mut [_], &mut [_]) = match self {
            Value::List(items) | Value::Tuple(items) | Value::Set(items) => (items, &mut [], &mut []),
            Value::Dict(dict) => (&mut [], &mut dict.entries, &mut []),
            Value::Record(record) => (&mut [], &mut [], &mut record.fields),
            Value::Object(object) => (&mut [], &mut [], &mut object.fields),
            _ => (&mut [], &mut [], &mut []),
        };
        items
            .iter_mut()
            .chain(entries.iter_mut().map(|(_, value)| value))
            .chain(fields.iter_mut().map(|(_, value)| value))
    }

    /// Calls `visit` on every array and tensor at any depth.
    pub fn for_each_array(&self, visit: &mut dyn FnMut(&Array)) {
        match self.as_array() {
            Some(array) => visit(array),
            None => self.children().for_each(|child| child.for_each_array(visit)),
        }
    }

    /// Replaces every array, and the array of every tensor, at any depth.
    ///
    /// # Errors
    /// The first error of `replace`.
    pub fn replace_arrays(&mut self, replace: &mut dyn FnMut(&Array) -> super::Result<Array>) -> super::Result<()> {
        match self {
            Value::Array(array) | Value::Tensor(Tensor { array, .. }) => *array = replace(array)?,
            other => other.children_mut().try_for_each(|child| child.replace_arrays(replace))?,
        }
        Ok(())
    }

    /// Python's name for the type, for messages.
    pub fn type_name(&self) -> &'static str {
        match self {
            Value::None => "NoneType",
            Value::Ellipsis => "ellipsis",
            Value::Bool(_) => "bool",
            Value::Int(_) => "int",
            Value::Float(_) => "float",
            Value::Complex(_) => "complex",
            Value::Str(_) => "str",
            Value::Bytes(_) => "bytes",
            Value::List(_) => "list",
            Value::Tuple(_) => "tuple",
            Value::Set(_) => "set",
            Value::Dict(dict) => match dict.kind {
                DictKind::Plain => "dict",
                DictKind::Ordered => "OrderedDict",
                DictKind::Default(_) => "defaultdict",
            },
            Value::Range(_) => "range",
            Value::Slice(_) => "slice",
            Value::Record(record) if record.kind == RecordKind::NamedTuple => "namedtuple",
            Value::Record(_) => "dataclass",
            Value::Object(_) => "object",
            Value::DType(_) => "dtype",
            Value::Array(_) => "ndarray",
            Value::Tensor(_) => "Tensor",
            Value::Any(_) => "free value",
        }
    }
}

impl From<Array> for Value {
    fn from(array: Array) -> Self {
        Value::Array(array)
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Value::Int(count as i128)
    }
}

impl From<Number> for Value {
    /// The Python scalar that `.item()` gives.
    fn from(number: Number) -> Self {
        match number {
            Number::Bool(x) => Value::Bool(x),
            Number::Int(x) => Value::Int(x.into()),
            Number::UInt(x) => Value::Int(x.into()),
            Number::Float(x) => Value::Float(x),
            Number::Complex(x) => Value::Complex(x),
        }
    }
}
