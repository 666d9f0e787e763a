//! The variables of one call or comprehension.

use super::heap::{Content, Shared};
use super::object::Object;
use crate::engine::program::tree::Variable;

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
