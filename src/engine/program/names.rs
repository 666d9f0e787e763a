//! Every global, `np.` name and attribute that a program may mention.
//!
//! Accepted programs are later run by real Python, so this is an allow-list: nothing on it may lead
//! to a module, a frame, a file or a format string.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use strum::{EnumIter, IntoEnumIterator, IntoStaticStr};

use crate::engine::ops::{self, Name};
use crate::value::{DType, ErrorClass};

/// What a name that is not a variable stands for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Global {
    None,
    Ellipsis,
    Float(f64),
    Builtin(Builtin),
    Class(Class),
    Operation(Name),
}

/// Python's builtin functions, and `Tensor`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Builtin {
    Abs,
    All,
    Any,
    Divmod,
    Enumerate,
    Filter,
    IsInstance,
    Iter,
    Len,
    Map,
    Max,
    Min,
    Next,
    Pow,
    Reversed,
    Round,
    Sorted,
    Sum,
    Zip,
    #[strum(serialize = "Tensor")]
    Tensor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Class {
    Python(PythonClass),
    Error(ErrorClass),
    /// The type of a NumPy scalar, such as `np.float32`.
    Scalar(DType),
    Abstract(AbstractClass),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum PythonClass {
    Bool,
    Bytes,
    Complex,
    Dict,
    Float,
    Int,
    List,
    Range,
    Set,
    Slice,
    Str,
    Tuple,
}

/// NumPy's classes that serve only `isinstance`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum AbstractClass {
    NdArray,
    Generic,
    Number,
    Integer,
    SignedInteger,
    UnsignedInteger,
    Inexact,
    Floating,
    ComplexFloating,
}

/// The attributes of Python's own types and of dtypes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Member {
    Add,
    Append,
    Clear,
    Conjugate,
    Copy,
    Count,
    EndsWith,
    Extend,
    Get,
    Imag,
    Index,
    Insert,
    Items,
    ItemSize,
    Join,
    Keys,
    Kind,
    Lower,
    Name,
    Pop,
    PopItem,
    Real,
    Remove,
    Reverse,
    SetDefault,
    Sort,
    Start,
    StartsWith,
    Step,
    Stop,
    Type,
    Update,
    Upper,
    Values,
}

/// A name that may follow a dot. With neither meaning below, it is the field of a result.
#[derive(Debug)]
pub(super) struct Attribute {
    pub name: &'static str,
    pub of_array: Option<Name>,
    pub member: Option<Member>,
}

pub(super) type Names<T> = FxHashMap<&'static str, T>;

pub(super) static GLOBALS: LazyLock<Names<Global>> = LazyLock::new(|| {
    use ErrorClass::{AxisError, DTypePromotionError, LinAlgError};
    let errors = ErrorClass::iter().filter(|class| !matches!(class, AxisError | DTypePromotionError | LinAlgError));
    let mut globals = Names::from_iter([("Ellipsis", Global::Ellipsis)]);
    globals.extend(Builtin::iter().map(|builtin| (builtin.into(), Global::Builtin(builtin))));
    globals.extend(PythonClass::iter().map(|class| (class.into(), Global::Class(Class::Python(class)))));
    globals.extend(errors.map(|class| (class.into(), Global::Class(Class::Error(class)))));
    globals
});

/// What may follow `np.`.
pub(super) static NUMPY: LazyLock<Names<Global>> = LazyLock::new(|| {
    let mut names = Names::from_iter([
        ("e", Global::Float(std::f64::consts::E)),
        ("inf", Global::Float(f64::INFINITY)),
        ("nan", Global::Float(f64::NAN)),
        ("newaxis", Global::None),
        ("pi", Global::Float(std::f64::consts::PI)),
    ]);
    let aliases = [("bool_", DType::Bool), ("int_", DType::Int64), ("intp", DType::Int64)];
    let dtypes = DType::NUMERIC.into_iter().map(|dtype| (dtype.name(), dtype)).chain(aliases);
    names.extend(dtypes.map(|(name, dtype)| (name, Global::Class(Class::Scalar(dtype)))));
    names.extend(AbstractClass::iter().map(|class| (class.into(), Global::Class(Class::Abstract(class)))));
    let functions = ops::names().filter(|name| !name.spelling.starts_with(['.', '[']) && name.spelling != SCALAR_TYPE);
    names.extend(functions.map(|name| (name.spelling, Global::Operation(name))));
    names
});

/// The operation behind `np.float32(x)`, which has no name in NumPy.
pub(super) const SCALAR_TYPE: &str = "scalar_type";

pub(super) static ATTRIBUTES: LazyLock<Names<Attribute>> = LazyLock::new(|| {
    let of_arrays = ops::names().filter_map(|name| name.spelling.strip_prefix('.'));
    let fields = ops::all().flat_map(|op| op.fields).copied();
    let describe = |name: &'static str| Attribute {
        name,
        of_array: ops::lookup(&format!(".{name}")),
        member: Member::iter().find(|member| <&str>::from(member) == name),
    };
    of_arrays.chain(fields).chain(Member::iter().map(Into::into)).map(|name| (name, describe(name))).collect()
});
