//! Why an operation gave no result.

use strum::{EnumIter, EnumString, IntoStaticStr};

/// The result of anything in the engine that can fail.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A Python or NumPy exception class.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    EnumIter,
    EnumString,
    IntoStaticStr,
    strum::Display,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[allow(missing_docs, reason = "each variant is the Python class of that name")]
pub enum ErrorClass {
    Exception,
    ArithmeticError,
    AssertionError,
    AttributeError,
    AxisError,
    DTypePromotionError,
    IndexError,
    KeyError,
    LinAlgError,
    LookupError,
    NameError,
    NotImplementedError,
    OverflowError,
    RuntimeError,
    StopIteration,
    TypeError,
    UnboundLocalError,
    ValueError,
    ZeroDivisionError,
}

impl ErrorClass {
    /// The class followed by all of its base classes.
    pub fn lineage(self) -> impl Iterator<Item = ErrorClass> {
        use ErrorClass::*;
        let bases: &[ErrorClass] = match self {
            Exception => &[],
            AxisError => &[ValueError, IndexError, LookupError, Exception],
            DTypePromotionError => &[TypeError, Exception],
            IndexError | KeyError => &[LookupError, Exception],
            LinAlgError => &[ValueError, Exception],
            NotImplementedError => &[RuntimeError, Exception],
            OverflowError | ZeroDivisionError => &[ArithmeticError, Exception],
            UnboundLocalError => &[NameError, Exception],
            _ => &[Exception],
        };
        std::iter::once(self).chain(bases.iter().copied())
    }
}

/// Separates what Python would raise from what only the reference refuses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum ErrorKind {
    /// The real library raises this too, so a case may expect it.
    #[strum(to_string = "{0}")]
    Raised(ErrorClass),
    /// The reference lacks a name, an argument or a dtype. Never satisfies `raises`.
    #[strum(to_string = "not in the reference")]
    Unsupported,
    /// One of the documented limits was passed. Never satisfies `raises`.
    #[strum(to_string = "limit exceeded")]
    Limit,
    /// A real GPU or its driver failed. Never satisfies `raises`.
    #[strum(to_string = "GPU failure")]
    Driver,
}

/// An error with its Python class, or a refusal by the reference.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", .0.kind, .0.message)]
pub struct Error(Box<Cause>);

/// What an [`Error`] says. It is boxed so that most results fit in registers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cause {
    /// What sort of failure this is.
    pub kind: ErrorKind,
    /// The cause, for people.
    pub message: Box<str>,
}

impl std::ops::Deref for Error {
    type Target = Cause;

    fn deref(&self) -> &Cause {
        &self.0
    }
}

impl Error {
    /// An error of any kind.
    #[cold]
    pub fn new(kind: ErrorKind, message: impl Into<Box<str>>) -> Self {
        Self(Box::new(Cause { kind, message: message.into() }))
    }

    /// The cause, for people.
    pub fn into_message(self) -> String {
        self.0.message.into()
    }

    /// An error that Python would raise as `class`.
    #[cold]
    pub fn raised(class: ErrorClass, message: impl Into<Box<str>>) -> Self {
        Self::new(ErrorKind::Raised(class), message)
    }

    /// A `ValueError`.
    pub fn value(message: impl Into<Box<str>>) -> Self {
        Self::raised(ErrorClass::ValueError, message)
    }

    /// A `TypeError`.
    pub fn type_(message: impl Into<Box<str>>) -> Self {
        Self::raised(ErrorClass::TypeError, message)
    }

    /// An `IndexError`.
    pub fn index(message: impl Into<Box<str>>) -> Self {
        Self::raised(ErrorClass::IndexError, message)
    }

    /// An `OverflowError`.
    pub fn overflow(message: impl Into<Box<str>>) -> Self {
        Self::raised(ErrorClass::OverflowError, message)
    }

    /// Something that the real library accepts and the reference does not implement.
    #[cold]
    pub fn unsupported(what: impl Into<Box<str>>) -> Self {
        Self::new(ErrorKind::Unsupported, what)
    }

    /// A refusal that names the limit which was passed.
    #[cold]
    pub fn limit(message: impl Into<Box<str>>) -> Self {
        Self::new(ErrorKind::Limit, message)
    }
}
