//! An operand that is read where it lies, in a variable or in the program's text.

use std::cell::Ref;

use super::frame::Locals;
use super::handle::Handle;
use super::object::Object;
use crate::engine::ops::Plain;
use crate::engine::program::names::{Class, Global};
use crate::engine::program::tree::Expr;
use crate::value::{Array, DType, Element, Value};

/// Unlike a [`Plain`], it needs no loan and fits in registers.
#[derive(Clone, Copy)]
pub(super) enum Leaf<'a> {
    Array(&'a Handle),
    Int(i64),
    /// The bits of a float.
    Float(u64),
    DType(DType),
}

impl<'a> Leaf<'a> {
    #[inline(always)]
    pub fn of(expression: &Expr, locals: &'a Locals) -> Option<Self> {
        if let Some(object) = locals.object(expression) {
            return Leaf::of_object(object);
        }
        match *expression {
            Expr::Literal(Value::Int(x)) => x.try_into().ok().map(Leaf::Int),
            Expr::Literal(Value::Float(x)) => Some(Leaf::Float(x.to_bits())),
            Expr::Global(Global::Class(Class::Scalar(dtype))) => Some(Leaf::DType(dtype)),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn of_object(object: &'a Object) -> Option<Self> {
        match *object {
            Object::Array(ref array) => Some(Leaf::Array(array)),
            Object::Int(x) => x.try_into().ok().map(Leaf::Int),
            Object::Float(x) => Some(Leaf::Float(x.to_bits())),
            _ => None,
        }
    }

    /// The operand as an operation's shortcut reads it. `loan` holds its array meanwhile.
    #[inline(always)]
    pub fn plain<'l>(self, loan: &'l mut Option<Ref<'a, Array>>) -> Plain<'l> {
        match self {
            Leaf::Array(array) => Plain::Array(loan.insert(array.peek())),
            Leaf::Int(x) => Plain::Int(x),
            Leaf::Float(bits) => Plain::Float(f64::from_bits(bits)),
            Leaf::DType(dtype) => Plain::DType(dtype),
        }
    }

    /// The element of a 0-d array of `T`, or a Python number that becomes a `T` without further ado.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn element<T: Element>(self) -> Option<T> {
        let Leaf::Array(array) = self else { return Some(self.plain(&mut None).adapted(T::DTYPE)?.item()) };
        let array = array.peek();
        if array.ndim() == 0 && array.dtype() == T::DTYPE { Some(array.item(array.offset())) } else { None }
    }
}
