//! The variables of one call or comprehension.

use super::handle::Handle;
use super::heap::{Content, Shared};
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
        let Expr::Variable(Variable { hops: 0, slot, .. }) = expression else { return None };
        match &self.0.get().values[*slot] {
            Some(Object::Array(array)) => Some(array.clone()),
            _ => None,
        }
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

    /// Changes the integer in `slot`; `None` if it holds something else.
    #[inline]
    pub fn recount(&self, slot: usize, number: i128) -> Option<()> {
        let Some(Object::Int(held)) = &mut self.0.try_get_mut()?.values[slot] else { return None };
        *held = number;
        Some(())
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
