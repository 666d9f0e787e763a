//! Evaluating expressions.

use std::mem::ManuallyDrop;
use std::sync::Arc;

use super::Machine;
use super::call::Positional;
use super::frame::Frame;
use super::heap::Shared;
use super::limits;
use super::object::Object;
use super::table::Table;
use crate::engine::ops::push_in_place;
use crate::engine::program::names::Global;
use crate::engine::program::tree::{BoolOp, CmpOp, Collection, Comprehension, Expr, Item, Variable};
use crate::value::{Error, ErrorClass, Result, Value};

/// The outcome of an expression. Arrays and numbers are dropped with no call, unlike any other object.
struct Lent(ManuallyDrop<Result<Object>>);

impl Drop for Lent {
    #[inline(always)]
    fn drop(&mut self) {
        match &mut *self.0 {
            Ok(Object::Int(_) | Object::Float(_)) => {}
            Ok(array @ Object::Array(_)) => match std::mem::take(array) {
                Object::Array(handle) => drop(handle),
                other => std::mem::forget(other),
            },
            other => discard(other),
        }
    }
}

#[inline(never)]
fn discard(outcome: &mut Result<Object>) {
    *outcome = Ok(Object::None);
}

impl Machine<'_> {
    #[inline]
    pub(super) fn evaluate(&mut self, expression: &Expr, frame: &Frame) -> Result<Object> {
        match self.at_once(expression, frame)? {
            Some(array) => Ok(Object::Array(array)),
            None => self.evaluate_fully(expression, frame),
        }
    }

    /// Each arm is one call, which keeps the frame of this recursion small.
    #[inline(never)]
    pub(super) fn evaluate_fully(&mut self, expression: &Expr, frame: &Frame) -> Result<Object> {
        limits::count(1);
        match expression {
            Expr::Literal(Value::Int(x)) => Ok(Object::Int(*x)),
            Expr::Literal(Value::Float(x)) => Ok(Object::Float(*x)),
            Expr::Literal(Value::None) => Ok(Object::None),
            Expr::Literal(value) => Object::from_value(value),
            Expr::Global(global) => Ok((*global).into()),
            Expr::Foreign(name) => Err(Error::unsupported(format!("np.{name}"))),
            Expr::Variable(variable) => self.read(*variable, frame),
            Expr::Display(collection, items) => self.display(*collection, items, frame),
            Expr::Dict(entries) => self.dict_display(entries, frame),
            Expr::Slice(bounds) => self.slice_display(bounds, frame),
            Expr::Unary(operator, operand) => self.with_one(operand, frame, |this, x| this.unary(*operator, x)),
            Expr::Logical(operator, operands) => self.logical(*operator, operands, frame),
            Expr::Compare(first, links) => self.chain(first, links, frame),
            Expr::Conditional(parts) => {
                let chosen = if self.test(&parts[0], frame)? { &parts[1] } else { &parts[2] };
                self.evaluate(chosen, frame)
            }
            Expr::Function(function) => self.define(function, frame),
            Expr::Comprehension(collection, code) => self.comprehension(*collection, code, frame),
            Expr::Binary(operator, operands) => {
                self.with_pair(operands.each_ref(), frame, |this, left, right| this.binary(*operator, left, right))
            }
            Expr::Attribute(owner, attribute) => self.with_one(owner, frame, |this, x| this.attribute(x, attribute)),
            Expr::Subscript(parts) => self.with_one(&parts[0], frame, |this, x| this.subscript(x, &parts[1], frame)),
            Expr::FixedIndex(_, written) => self.evaluate_fully(written, frame),
            Expr::Call(invocation) => self.invoke(invocation, frame),
        }
    }

    /// Lends `then` the value where it lies: moving a fresh object stalls the processor.
    #[inline(never)]
    pub(super) fn with_one<T>(
        &mut self,
        expression: &Expr,
        frame: &Frame,
        then: impl FnOnce(&mut Self, &Object) -> Result<T>,
    ) -> Result<T> {
        self.lend(expression, frame, then)
    }

    /// The body of [`Machine::with_one`]. Inlined, it reaches and drops a variable's array with no call.
    #[inline(always)]
    fn lend<T>(
        &mut self,
        expression: &Expr,
        frame: &Frame,
        then: impl FnOnce(&mut Self, &Object) -> Result<T>,
    ) -> Result<T> {
        let held = Lent(ManuallyDrop::new(match frame.array(expression) {
            Some(handle) => Ok(Object::Array(handle)),
            None => self.evaluate(expression, frame),
        }));
        then(self, held.0.as_ref().map_err(Error::clone)?)
    }

    /// As [`Machine::with_one`] for two values.
    #[inline(never)]
    fn with_pair(
        &mut self,
        [first, second]: [&Expr; 2],
        frame: &Frame,
        then: impl FnOnce(&mut Self, &Object, &Object) -> Result<Object>,
    ) -> Result<Object> {
        self.lend(
            first,
            frame,
            #[inline(always)]
            |this, first| {
                this.lend(
                    second,
                    frame,
                    #[inline(always)]
                    |this, second| then(this, first, second),
                )
            },
        )
    }

    /// Appends the value of `expression`, moving no more of it than it uses.
    #[inline(always)]
    pub(super) fn push_value(&mut self, expression: &Expr, frame: &Frame, objects: &mut Positional) -> Result<()> {
        if let Some(array) = frame.array(expression) {
            push_in_place(objects, |_| Object::Array(array));
            return limits::spend(1);
        }
        match *expression {
            Expr::Literal(Value::Int(x)) => push_in_place(objects, move |_| Object::Int(x)),
            Expr::Global(Global::Class(class)) => push_in_place(objects, move |_| Object::Class(class)),
            _ => match self.evaluate(expression, frame) {
                Ok(Object::Array(array)) => push_in_place(objects, |_| Object::Array(array)),
                Ok(Object::Int(x)) => push_in_place(objects, move |_| Object::Int(x)),
                Ok(Object::Float(x)) => push_in_place(objects, move |_| Object::Float(x)),
                other => objects.push(other?),
            },
        }
        limits::spend(1)
    }

    pub(super) fn evaluate_pair(&mut self, [first, second]: &[Expr; 2], frame: &Frame) -> Result<[Object; 2]> {
        Ok([self.evaluate(first, frame)?, self.evaluate(second, frame)?])
    }

    /// The truth of a condition.
    pub(super) fn test(&mut self, condition: &Expr, frame: &Frame) -> Result<bool> {
        self.with_one(condition, frame, Self::truth)
    }

    pub(super) fn read(&self, variable: Variable, frame: &Frame) -> Result<Object> {
        frame.get(variable).ok_or_else(|| self.unbound(variable))
    }

    pub(super) fn unbound(&self, variable: Variable) -> Error {
        let class = if variable.hops == 0 { ErrorClass::UnboundLocalError } else { ErrorClass::NameError };
        let name = &self.program.variable_names[variable.name];
        Error::raised(class, format!("cannot access variable '{name}' where it is not associated with a value"))
    }

    /// Appends the items, with the starred ones spread out.
    #[inline]
    pub(super) fn spread(&mut self, items: &[Item], frame: &Frame, objects: &mut Positional) -> Result<()> {
        for item in items {
            if item.is_starred {
                self.with_one(&item.value, frame, |this, iterable| {
                    let more = this.drain(iterable)?;
                    limits::admit::<Object>(2 * (objects.len() + more.len())).map(|()| objects.extend(more))
                })?;
            } else {
                self.push_value(&item.value, frame, objects)?;
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn display(&mut self, collection: Collection, items: &[Item], frame: &Frame) -> Result<Object> {
        let mut objects = Positional::with_capacity(items.len());
        self.spread(items, frame, &mut objects)?;
        self.collection(collection, objects.into_vec())
    }

    #[inline]
    pub(super) fn collection(&mut self, collection: Collection, items: Vec<Object>) -> Result<Object> {
        Ok(match collection {
            Collection::List => Object::list(items),
            Collection::Tuple => Object::tuple(items),
            Collection::Set => Object::Set(Shared::new(Table::of_keys(items)?)),
            Collection::Dict => {
                let table = Shared::new(Table::default());
                self.update(&table, &Object::list(items))?;
                Object::Dict(table)
            }
        })
    }

    #[inline(never)]
    fn dict_display(&mut self, entries: &[(Option<Expr>, Expr)], frame: &Frame) -> Result<Object> {
        let mut table = Table::default();
        for (key, value) in entries {
            match key {
                Some(key) => table.insert(self.evaluate(key, frame)?, self.evaluate(value, frame)?)?,
                None => {
                    self.mapping(value, frame)?.into_iter().try_for_each(|(key, value)| table.insert(key, value))?
                }
            }
        }
        Ok(Object::Dict(Shared::new(table)))
    }

    /// The entries of what follows `**`.
    pub(super) fn mapping(&mut self, expression: &Expr, frame: &Frame) -> Result<Vec<(Object, Object)>> {
        match self.evaluate(expression, frame)? {
            Object::Dict(table) => table.get().snapshot(),
            other => Err(other.type_error("is not a mapping")),
        }
    }

    #[inline(never)]
    fn slice_display(&mut self, bounds: &[Expr; 3], frame: &Frame) -> Result<Object> {
        let mut objects = Vec::with_capacity(bounds.len());
        for bound in bounds {
            objects.push(self.evaluate(bound, frame)?);
        }
        Ok(Object::Slice(Shared::new(objects)))
    }

    #[inline(never)]
    fn logical(&mut self, operator: BoolOp, operands: &[Expr], frame: &Frame) -> Result<Object> {
        let mut result = Object::None;
        for (position, operand) in operands.iter().enumerate() {
            if position > 0 && self.truth(&result)? == (operator == BoolOp::Or) {
                break;
            }
            result = self.evaluate(operand, frame)?;
        }
        Ok(result)
    }

    #[inline(never)]
    fn chain(&mut self, first: &Expr, links: &[(CmpOp, Expr)], frame: &Frame) -> Result<Object> {
        if let [(comparison, second)] = links {
            return self.with_pair([first, second], frame, |this, left, right| this.compare(*comparison, left, right));
        }
        let (mut left, mut result) = (self.evaluate(first, frame)?, Object::Bool(true));
        for (comparison, right) in links {
            if !self.truth(&result)? {
                break;
            }
            let right = self.evaluate(right, frame)?;
            result = self.compare(*comparison, &left, &right)?;
            left = right;
        }
        Ok(result)
    }

    #[inline(never)]
    fn comprehension(
        &mut self,
        collection: Option<Collection>,
        code: &Arc<Comprehension>,
        frame: &Frame,
    ) -> Result<Object> {
        let mut generator = self.generator(code, frame)?;
        let Some(collection) = collection else { return Ok(generator.into_object()) };
        let mut items = Vec::new();
        while let Some(item) = self.generate(&mut generator)? {
            super::iterate::push(&mut items, item)?;
        }
        self.collection(collection, items)
    }
}
