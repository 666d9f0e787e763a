//! Calls: gathering arguments and binding them to parameters.

use std::rc::Rc;
use std::sync::Arc;

use itertools::Itertools;
use smallvec::SmallVec;

use super::Machine;
use super::array::takes_objects;
use super::frame::Frame;
use super::heap::Shared;
use super::limits;
use super::object::Object;
use super::table::Table;
use crate::engine::program::names::{Builtin, Global};
use crate::engine::program::tree::{Expr, Function, Invocation, Item};
use crate::value::{Error, Result};

pub(super) type Positional = SmallVec<Object, 3>;

#[derive(Default)]
pub(super) struct Arguments {
    pub positional: Positional,
    pub keywords: Vec<(Arc<str>, Object)>,
}

/// A function with its defaults and the variables that it can see.
pub(super) struct Closure {
    code: Arc<Function>,
    defaults: Shared<Vec<Option<Object>>>,
    frame: Frame,
}

impl Arguments {
    pub fn of(positional: impl IntoIterator<Item = Object>) -> Arguments {
        Arguments { positional: positional.into_iter().collect(), keywords: Vec::new() }
    }

    /// Takes out the keyword argument `name`.
    pub fn keyword(&mut self, name: &str) -> Option<Object> {
        let position = self.keywords.iter().position(|(keyword, _)| **keyword == *name)?;
        Some(self.keywords.remove(position).1)
    }

    /// Binds to the parameters of a builtin. A parameter named `""` is positional only.
    pub fn bind<const REQUIRED: usize, const OPTIONAL: usize>(
        mut self,
        function: &str,
        required: [&str; REQUIRED],
        optional: [&str; OPTIONAL],
    ) -> Result<([Object; REQUIRED], [Option<Object>; OPTIONAL])> {
        self.positional.reverse();
        let (required, optional) = (required.map(|name| self.next(name)), optional.map(|name| self.next(name)));
        if !self.positional.is_empty() || required.iter().any(Option::is_none) {
            return Err(misuse(function, "got the wrong number of arguments"));
        }
        self.finish(function)?;
        Ok((required.map(Option::unwrap_or_default), optional))
    }

    fn next(&mut self, name: &str) -> Option<Object> {
        self.positional.pop().or_else(|| if name.is_empty() { None } else { self.keyword(name) })
    }

    /// Exactly `N` positional arguments.
    pub fn exactly<const N: usize>(self, function: &str) -> Result<[Object; N]> {
        Ok(self.bind(function, [""; N], [])?.0)
    }

    /// The positional arguments, once every keyword has been taken out.
    pub fn finish(self, function: &str) -> Result<Positional> {
        match self.keywords.first() {
            Some((name, _)) => Err(misuse(function, &format!("got an unexpected keyword argument '{name}'"))),
            None => Ok(self.positional),
        }
    }
}

pub(super) fn misuse(function: &str, complaint: &str) -> Error {
    Error::type_(format!("{function}() {complaint}"))
}

impl Machine<'_> {
    #[inline(never)]
    pub(super) fn invoke(&mut self, invocation: &Invocation, frame: &Frame) -> Result<Object> {
        let mut objects = Positional::new();
        // A function or a method of arrays is called without making an object of it first.
        let name = match &invocation.callee {
            _ if invocation.keywords.iter().any(|(keyword, _)| keyword.is_none()) => None,
            Expr::Global(Global::Operation(name)) if !takes_objects(name.op) => Some(*name),
            Expr::Global(Global::Builtin(Builtin::Len)) => match (&invocation.positional[..], &invocation.keywords[..])
            {
                ([Item { value, is_starred: false }], []) => return self.with_one(value, frame, Self::len),
                _ => None,
            },
            Expr::Attribute(owner, attribute) => {
                self.push_value(owner, frame, &mut objects)?;
                let Some(name) = super::attribute::array_method(&objects[0], attribute) else {
                    let callee = self.attribute(&objects[0], attribute)?;
                    return self.invoke_object(&callee, invocation, frame);
                };
                Some(name)
            }
            _ => None,
        };
        let Some(name) = name else {
            return self
                .with_one(&invocation.callee, frame, |this, callee| this.invoke_object(callee, invocation, frame));
        };
        self.spread(&invocation.positional, frame, &mut objects)?;
        let mut keywords = SmallVec::<&str, 4>::new();
        for (keyword, value) in &invocation.keywords {
            keywords.push(keyword.as_deref().unwrap_or_default());
            self.push_value(value, frame, &mut objects)?;
        }
        self.operate(name, &objects, &keywords)
    }

    fn invoke_object(&mut self, callee: &Object, invocation: &Invocation, frame: &Frame) -> Result<Object> {
        let mut arguments = Arguments::default();
        self.spread(&invocation.positional, frame, &mut arguments.positional)?;
        if !invocation.keywords.is_empty() {
            arguments.keywords = self.keywords(&invocation.keywords, frame)?;
        }
        self.call(callee, arguments)
    }

    fn keywords(&mut self, written: &[(Option<Arc<str>>, Expr)], frame: &Frame) -> Result<Vec<(Arc<str>, Object)>> {
        let mut keywords = Vec::with_capacity(written.len());
        for (name, value) in written {
            let Some(name) = name else {
                for (name, value) in self.mapping(value, frame)? {
                    let Object::Str(name) = name else { return Err(Error::type_("keywords must be strings")) };
                    limits::pay_for_copy(name.get().len())?;
                    keywords.push((name.get().as_str().into(), value));
                }
                continue;
            };
            keywords.push((name.clone(), self.evaluate(value, frame)?));
        }
        // The parser has already refused a repeat among the names that are written out.
        if written.iter().any(|(name, _)| name.is_none())
            && let Some(name) = keywords.iter().map(|(name, _)| name).duplicates().next()
        {
            return Err(Error::type_(format!("got multiple values for keyword argument '{name}'")));
        }
        Ok(keywords)
    }

    pub(super) fn call(&mut self, callee: &Object, arguments: Arguments) -> Result<Object> {
        limits::spend(4)?;
        match callee {
            Object::Operation(name) => self.call_operation(*name, &mut { arguments }),
            Object::Function(closure) => {
                let frame = Frame::new(closure.bind(arguments)?, Some(&closure.frame));
                limits::deeper(|| self.body(&closure.code.body, &frame))
            }
            Object::Builtin(builtin) => limits::deeper(|| self.call_builtin(*builtin, arguments)),
            Object::Method(receiver, attribute) => limits::deeper(|| self.call_method(receiver, attribute, arguments)),
            Object::Class(class) => self.construct(*class, arguments),
            _ => Err(callee.type_error("is not callable")),
        }
    }

    #[inline(never)]
    pub(super) fn define(&mut self, code: &Arc<Function>, frame: &Frame) -> Result<Object> {
        limits::afford::<Object>(code.parameters.len())?;
        let defaults =
            code.parameters.iter().map(|(_, default)| default.as_ref().map(|x| self.evaluate(x, frame)).transpose());
        let defaults = Shared::new(defaults.collect::<Result<_>>()?);
        Ok(Object::Function(Rc::new(Closure { code: code.clone(), defaults, frame: frame.captured() })))
    }
}

impl Closure {
    /// The slots of a new frame, with the parameters filled in.
    fn bind(&self, arguments: Arguments) -> Result<Vec<Option<Object>>> {
        let code = &*self.code;
        limits::scan::<Object>(code.slots + code.parameters.len().saturating_mul(arguments.keywords.len()))?;
        let mut slots = vec![None; code.slots];
        let mut positional = arguments.positional.into_iter();
        slots[..code.positional].iter_mut().for_each(|slot| *slot = positional.next());
        if code.collects_positional {
            slots[code.parameters.len()] = Some(Object::tuple(positional.collect()));
        } else if positional.len() > 0 {
            return Err(misuse(&code.name, &format!("takes at most {} positional arguments", code.positional)));
        }
        let mut spare = code.collects_keywords.then(Table::default);
        for (name, value) in arguments.keywords {
            let slot = (code.positional_only..code.parameters.len()).find(|&slot| *code.parameters[slot].0 == *name);
            match (slot, &mut spare) {
                (Some(slot), _) if slots[slot].is_none() => slots[slot] = Some(value),
                (Some(_), _) => return Err(misuse(&code.name, &format!("got multiple values for argument '{name}'"))),
                (None, Some(spare)) => spare.insert(Object::text(&*name), value)?,
                (None, None) => {
                    return Err(misuse(&code.name, &format!("got an unexpected keyword argument '{name}'")));
                }
            }
        }
        if let Some(spare) = spare {
            slots[code.parameters.len() + usize::from(code.collects_positional)] =
                Some(Object::Dict(Shared::new(spare)));
        }
        for ((slot, default), (name, _)) in slots.iter_mut().zip(&*self.defaults.get()).zip(&code.parameters) {
            *slot = slot.take().or_else(|| default.clone());
            if slot.is_none() {
                return Err(misuse(&code.name, &format!("missing required argument '{name}'")));
            }
        }
        Ok(slots)
    }
}
