//! The variables of one call or comprehension.

use std::cell::Ref;

use super::handle::Handle;
use super::heap::{Content, Shared};
use super::limits;
use super::object::Object;
use crate::engine::program::tree::{Expr, Variable};

#[derive(Clone)]
pub(super) struct Frame(Shared<Slots>);

#[derive(Default)]
struct Slots {
    /// `None` while a variable is unbound.
    values: Vec<Option<Object>>,
    parent: Option<Frame>,
}

impl Content for Slots {
    fn bytes(&self) -> usize {
        self.values.bytes()
    }
}

pub(super) struct Locals<'f>(Ref<'f, Slots>);

impl Locals<'_> {
    /// What `expression` names, if it is one of these variables.
    #[inline(always)]
    pub fn object(&self, expression: &Expr) -> Option<&Object> {
        let Expr::Variable(variable) = expression else { return None };
        if variable.hops == 0 { self.0.values.get(variable.slot)?.as_ref() } else { None }
    }

    /// As [`Locals::object`], if that is an array.
    #[inline(always)]
    pub fn array(&self, expression: &Expr) -> Option<&Handle> {
        let Object::Array(array) = self.object(expression)? else { return None };
        Some(array)
    }
}

impl Frame {
    pub fn new(values: Vec<Option<Object>>, parent: Option<&Frame>) -> Frame {
        Frame(Shared::new(Slots { values, parent: parent.cloned() }))
    }

    /// This frame, for a function or a generator that may end up stored in it.
    pub fn captured(&self) -> Frame {
        self.0.watch();
        self.clone()
    }

    pub fn slot(&self, slot: usize) -> Option<Object> {
        self.0.get().values[slot].clone()
    }

    /// The array that `expression` names, if it is a variable of this very frame that holds one.
    #[inline(always)]
    pub fn array(&self, expression: &Expr) -> Option<Handle> {
        self.locals().array(expression).cloned()
    }

    /// The variables of this very frame, to be let go of before any of the program runs.
    #[inline(always)]
    pub fn locals(&self) -> Locals<'_> {
        Locals(self.0.get())
    }

    /// The integer in `variable`, if it holds one.
    #[inline]
    pub fn integer(&self, variable: Variable) -> Option<i128> {
        match (variable.hops, &*self.0.get()) {
            (0, slots) => {
                if let Some(Object::Int(x)) = slots.values[variable.slot] {
                    Some(x)
                } else {
                    None
                }
            }
            (hops, slots) => slots.parent.as_ref()?.integer(Variable { hops: hops - 1, ..variable }),
        }
    }

    /// Binds the variable of a loop to the next `number`.
    #[inline(always)]
    pub fn count(&self, variable: &Variable, number: i64) {
        limits::count(3);
        if variable.hops == 0
            && let Some(mut slots) = self.0.try_get_mut()
            && let Some(Object::Int(held)) = &mut slots.values[variable.slot]
        {
            return *held = number.into();
        }
        self.replace(*variable, Some(Object::Int(number.into())));
    }

    pub fn get(&self, variable: Variable) -> Option<Object> {
        match variable.hops {
            0 => self.slot(variable.slot),
            hops => self.0.get().parent.as_ref()?.get(Variable { hops: hops - 1, ..variable }),
        }
    }

    /// Binds or unbinds a variable, and gives what it held.
    pub fn replace(&self, variable: Variable, value: Option<Object>) -> Option<Object> {
        match variable.hops {
            0 => std::mem::replace(&mut self.0.try_get_mut()?.values[variable.slot], value),
            hops => self.0.get().parent.as_ref()?.replace(Variable { hops: hops - 1, ..variable }, value),
        }
    }
}
