//! Python objects as a running program holds them: unlike a `Value`, they have identity.

use std::rc::Rc;

use super::call::Closure;
use super::handle::Handle;
use super::heap::Shared;
use super::iterate::Cursor;
use super::range::Range;
use super::table::{Table, View};
use crate::engine::ops::Name;
use crate::engine::program::names::{Attribute, Builtin, Class, Global};
use crate::value::{Array, C128, DType, Error, RecordKind};

pub(super) type Items = Shared<Vec<Object>>;

#[derive(Clone, Default)]
// A whole word for the tag, for the same reason as in `Value`.
#[repr(u64)]
pub(super) enum Object {
    #[default]
    None,
    Ellipsis,
    Bool(bool),
    Int(i128),
    Float(f64),
    Complex(C128),
    Str(Shared<String>),
    Bytes(Shared<Vec<u8>>),
    List(Items),
    Tuple(Items),
    /// The result of an operation that has named fields.
    Record(Items, Rc<Fields>),
    Dict(Shared<Table>),
    Set(Shared<Table>),
    View(View, Shared<Table>),
    Range(Range),
    /// Start, stop and step.
    Slice(Items),
    Iterator(Shared<Cursor>),
    DType(DType),
    Array(Handle),
    Class(Class),
    Builtin(Builtin),
    Operation(Name),
    Function(Rc<Closure>),
    /// A method with its receiver.
    Method(Rc<Object>, &'static Attribute),
    Exception(Rc<Error>),
}

/// The class of a record.
pub(super) struct Fields {
    pub kind: RecordKind,
    pub names: Vec<String>,
}

impl Object {
    pub fn list(items: Vec<Object>) -> Object {
        Object::List(Shared::new(items))
    }

    pub fn tuple(items: Vec<Object>) -> Object {
        Object::Tuple(Shared::new(items))
    }

    pub fn text(text: impl Into<String>) -> Object {
        Object::Str(Shared::new(text.into()))
    }

    #[inline(always)]
    pub fn array(array: Array) -> Object {
        Object::Array(Handle::new(array))
    }

    pub fn count(count: usize) -> Object {
        Object::Int(count as i128)
    }

    pub fn as_array(&self) -> Option<Array> {
        match self {
            Object::Array(handle) => Some(handle.get()),
            _ => None,
        }
    }

    /// The dtype of a NumPy scalar.
    pub fn scalar_dtype(&self) -> Option<DType> {
        let Object::Array(array) = self else { return None };
        Some(array.peek()).filter(|array| array.is_scalar()).map(|scalar| scalar.dtype())
    }

    /// The items of a tuple or a named tuple.
    pub fn as_tuple(&self) -> Option<&Items> {
        match self {
            Object::Tuple(items) => Some(items),
            Object::Record(items, fields) if fields.kind == RecordKind::NamedTuple => Some(items),
            _ => None,
        }
    }

    /// The items of a list or a tuple.
    pub fn as_sequence(&self) -> Option<&Items> {
        match self {
            Object::List(items) => Some(items),
            _ => self.as_tuple(),
        }
    }

    pub fn is_array(&self) -> bool {
        matches!(self, Object::Array(_))
    }

    /// An array that is not a NumPy scalar.
    pub fn is_ndarray(&self) -> bool {
        matches!(self, Object::Array(array) if !array.peek().is_scalar())
    }

    pub fn is_none(&self) -> bool {
        matches!(self, Object::None)
    }

    /// Python's name for the type, for messages.
    pub fn type_name(&self) -> &'static str {
        match self {
            Object::None => "NoneType",
            Object::Ellipsis => "ellipsis",
            Object::Bool(_) => "bool",
            Object::Int(_) => "int",
            Object::Float(_) => "float",
            Object::Complex(_) => "complex",
            Object::Str(_) => "str",
            Object::Bytes(_) => "bytes",
            Object::List(_) => "list",
            Object::Tuple(_) => "tuple",
            Object::Record(..) => "record",
            Object::Dict(_) => "dict",
            Object::Set(_) => "set",
            Object::View(..) => "dict view",
            Object::Range(_) => "range",
            Object::Slice(_) => "slice",
            Object::Iterator(_) => "iterator",
            Object::DType(_) => "numpy.dtype",
            Object::Array(_) => self.scalar_dtype().map_or("numpy.ndarray", DType::name),
            Object::Class(_) => "type",
            Object::Builtin(_) | Object::Operation(_) | Object::Function(_) | Object::Method(..) => "function",
            Object::Exception(_) => "exception",
        }
    }

    /// The `TypeError` that reads "'int' object " and then `complaint`.
    pub fn type_error(&self, complaint: &str) -> Error {
        Error::type_(format!("'{}' object {complaint}", self.type_name()))
    }
}

impl From<Global> for Object {
    #[inline(always)]
    fn from(global: Global) -> Self {
        match global {
            Global::None => Object::None,
            Global::Ellipsis => Object::Ellipsis,
            Global::Float(x) => Object::Float(x),
            Global::Builtin(builtin) => Object::Builtin(builtin),
            Global::Class(class) => Object::Class(class),
            Global::Operation(name) => Object::Operation(name),
        }
    }
}
