//! Answering the commonest calls without binding their arguments.
//!
//! On small arrays, matching and reading arguments takes longer than the work itself. So an operation may
//! have a shortcut for calls that give just its required arguments, or `*args`. It returns what the kernel would, or
//! `None` for the kernel to take over: errors are always left to the kernel.

use super::{Call, Op, Passing};
use crate::dispatch;
use crate::value::{Array, Bits, DType, Element, Number, Value};

/// An argument that a shortcut can take.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "undocumented variants are the `Value` of that name")]
#[repr(u64)]
pub enum Plain<'a> {
    Array(&'a Array),
    Int(i64),
    Float(f64),
    DType(DType),
    /// A short tuple of integers.
    Ints(&'a [i64]),
}

pub(super) type Shortcut = fn(&[Plain]) -> Option<Array>;

impl<'a> Plain<'a> {
    /// Lends `take` one or two values, if they are all plain.
    #[inline(always)]
    pub(super) fn lend<T>(values: &[&Value], take: impl FnOnce(&[Plain]) -> Option<T>) -> Option<T> {
        match *values {
            [only] => take(&[Plain::of(only)?]),
            [first, second] => take(&[Plain::of(first)?, Plain::of(second)?]),
            _ => None,
        }
    }

    /// A Python number that takes on `dtype` without further ado.
    #[inline(always)]
    pub(crate) fn adapted(self, dtype: DType) -> Option<Bits> {
        let number = match self {
            Plain::Float(x) if dtype.is_inexact() => Number::Float(x),
            Plain::Int(x) if dtype.is_inexact() => Number::Float(x as f64),
            Plain::Int(x) if dtype.integer_range().is_some_and(|(min, max)| (min..=max).contains(&x.into())) => {
                Number::Int(x)
            }
            _ => return None,
        };
        dispatch!(dtype, T: numeric => Some(Bits::of(T::from_number(number))), else None)
    }

    #[inline(always)]
    fn of(value: &'a Value) -> Option<Self> {
        match value {
            Value::Array(array) => Some(Plain::Array(array)),
            Value::Int(x) => i64::try_from(*x).ok().map(Plain::Int),
            Value::Float(x) => Some(Plain::Float(*x)),
            Value::DType(dtype) => Some(Plain::DType(*dtype)),
            _ => None,
        }
    }
}

impl Op {
    /// What [`Call::run`] would return for these positional arguments with no rounding varied,
    /// if that is quick to find.
    #[inline(always)]
    pub(crate) fn quick_result(&self, arguments: &[Plain]) -> Option<Array> {
        self.shortcut_for(arguments.len())?(arguments)
    }

    #[inline(always)]
    pub(crate) fn has_shortcut(&self) -> bool {
        self.shortcut.is_some()
    }

    #[inline(always)]
    fn shortcut_for(&self, count: usize) -> Option<Shortcut> {
        let takes_any = || self.params.get(self.positional).is_some_and(|param| param.passing == Passing::Rest);
        self.shortcut.filter(|_| self.required == (1 << count) - 1 || takes_any())
    }
}

impl Call {
    /// What the kernel would return, if the operation's shortcut knows.
    #[inline]
    pub(super) fn by_shortcut(&self) -> Option<Array> {
        let count = self.arguments().count();
        let shortcut = self.op.shortcut_for(count)?;
        Plain::lend([self.value_at(0), self.value_at(1)].get(..count)?, shortcut)
    }
}
