//! Running statements and assigning to targets.

use std::cmp::Ordering;

use super::Machine;
use super::frame::Frame;
use super::limits;
use super::object::Object;
use crate::engine::program::Event;
use crate::engine::program::names::Class;
use crate::engine::program::tree::{Expr, Operator, Statement, Target};
use crate::value::{Error, ErrorClass, Result};

/// How a statement ended.
enum Flow {
    Next,
    Break,
    Continue,
    Return(Object),
}

impl Machine<'_> {
    /// Runs the body of a function and gives what it returns.
    pub(super) fn body(&mut self, body: &[Statement], frame: &Frame) -> Result<Object> {
        match self.block(body, frame)? {
            Flow::Return(result) => Ok(result),
            _ => Ok(Object::None),
        }
    }

    #[inline(never)]
    fn block(&mut self, block: &[Statement], frame: &Frame) -> Result<Flow> {
        for statement in block {
            match self.statement(statement, frame) {
                Ok(Flow::Next) => {}
                jump => return jump,
            }
        }
        Ok(Flow::Next)
    }

    #[inline(always)]
    fn statement(&mut self, statement: &Statement, frame: &Frame) -> Result<Flow> {
        limits::spend(2)?;
        match statement {
            Statement::Evaluate(expression) => {
                if self.at_once(expression, frame)?.is_none() {
                    self.evaluate_fully(expression, frame)?;
                }
            }
            Statement::Assign(targets, value) => self.assign_all(targets, value, frame)?,
            Statement::Augment(Target::Item(parts), operator, operand)
                if self.assigned_at_once(parts, Some(*operator), operand, frame) => {}
            Statement::Augment(target, operator, operand) => self.augment(target, *operator, operand, frame)?,
            Statement::Delete(targets) => self.delete(targets, frame)?,
            Statement::Return(result) => return self.evaluate(result, frame).map(Flow::Return),
            Statement::If { branches, otherwise } => {
                for (test, body) in branches {
                    if self.test(test, frame)? {
                        return self.block(body, frame);
                    }
                }
                return self.block(otherwise, frame);
            }
            Statement::While { test, body, otherwise } => {
                return self.repeat(|this| this.test(test, frame), body, otherwise, frame);
            }
            Statement::For { target, iterable, body, otherwise } => {
                let iterable = self.evaluate(iterable, frame)?;
                if let (Object::Range(range), Target::Variable(variable)) = (&iterable, target) {
                    let mut numbers = range.items();
                    return self.repeat(
                        #[inline(always)]
                        move |_| Ok(numbers.next().map(|number| frame.count(variable, number)).is_some()),
                        body,
                        otherwise,
                        frame,
                    );
                }
                let cursor = iterable.iterate()?;
                return self.repeat(|this| this.assign_next(target, &cursor, frame), body, otherwise, frame);
            }
            Statement::Assert(test, message) => self.assert(test, message.as_ref(), frame)?,
            Statement::Raise(error) => return Err(raised(&self.evaluate(error, frame)?)),
            Statement::Break => return Ok(Flow::Break),
            Statement::Continue => return Ok(Flow::Continue),
            Statement::Pass => {}
        }
        Ok(Flow::Next)
    }

    #[inline(never)]
    fn repeat(
        &mut self,
        mut goes_on: impl FnMut(&mut Self) -> Result<bool>,
        body: &[Statement],
        otherwise: &[Statement],
        frame: &Frame,
    ) -> Result<Flow> {
        while goes_on(self)? {
            for statement in body {
                match self.statement(statement, frame) {
                    Ok(Flow::Next) => {}
                    Ok(Flow::Continue) => break,
                    Ok(Flow::Break) => return Ok(Flow::Next),
                    ended => return ended,
                }
            }
        }
        self.block(otherwise, frame)
    }

    #[inline(never)]
    fn assert(&mut self, test: &Expr, message: Option<&Expr>, frame: &Frame) -> Result<()> {
        if self.test(test, frame)? {
            return Ok(());
        }
        let message = message.map(|message| self.evaluate(message, frame)).transpose()?;
        Err(Error::raised(ErrorClass::AssertionError, message.map(|message| message.described()).unwrap_or_default()))
    }

    pub(super) fn assign(&mut self, target: &Target, value: Object, frame: &Frame) -> Result<()> {
        match target {
            Target::Variable(variable) => {
                frame.replace(*variable, Some(value));
                Ok(())
            }
            Target::Item(parts) => self.assign_to_item(parts, &value, frame),
            Target::Shape(owner) => {
                let owner = self.evaluate(owner, frame)?;
                self.set_shape(&owner, &value)
            }
            Target::Unpack(targets, star) => {
                let values = self.unpack(&value, targets.len(), *star)?;
                targets.iter().zip(values).try_for_each(|(target, value)| self.assign(target, value, frame))
            }
        }
    }

    #[inline(always)]
    fn assign_all(&mut self, targets: &[Target], value: &Expr, frame: &Frame) -> Result<()> {
        if let [Target::Item(parts)] = targets
            && self.assigned_at_once(parts, None, value, frame)
        {
            return Ok(());
        }
        self.with_one(value, frame, |this, value| {
            targets.iter().try_for_each(|target| match target {
                Target::Item(parts) => this.assign_to_item(parts, value, frame),
                _ => this.assign(target, value.clone(), frame),
            })
        })
    }

    fn assign_to_item(&mut self, [container, index]: &[Expr; 2], value: &Object, frame: &Frame) -> Result<()> {
        self.with_one(container, frame, |this, container| this.assign_item(container, index, value, frame))
    }

    /// Exactly `count` values, of which the one at `star` is a list of those to spare.
    pub(super) fn unpack(&mut self, iterable: &Object, count: usize, star: Option<usize>) -> Result<Vec<Object>> {
        let mut values = self.take(iterable, if star.is_some() { usize::MAX } else { count + 1 })?;
        let (needed, found) = (count - usize::from(star.is_some()), values.len());
        match (found.cmp(&needed), star) {
            (Ordering::Less, _) => {
                return Err(Error::value(format!("not enough values to unpack (expected {needed}, got {found})")));
            }
            (Ordering::Greater, None) => {
                return Err(Error::value(format!("too many values to unpack (expected {needed})")));
            }
            (Ordering::Equal, None) => {}
            (_, Some(star)) => {
                let spare = values.drain(star..star + found - needed).collect();
                values.insert(star, Object::list(spare));
            }
        }
        Ok(values)
    }

    #[inline(never)]
    fn augment(&mut self, target: &Target, operator: Operator, operand: &Expr, frame: &Frame) -> Result<()> {
        let update = |this: &mut Self, old: &Object| {
            this.with_one(operand, frame, |this, operand| this.in_place(operator, old, operand))
        };
        match target {
            Target::Variable(variable) => {
                let old = self.read(*variable, frame)?;
                if old.scalar_dtype().is_some() {
                    self.executor.note(Event::ReboundScalar);
                }
                let new = update(self, &old)?;
                self.assign(target, new, frame)
            }
            Target::Item(parts) => {
                self.with_one(&parts[0], frame, |this, container| this.update_item(container, &parts[1], frame, update))
            }
            Target::Shape(owner) => {
                let owner = self.evaluate(owner, frame)?;
                let old = self.operate_named(".shape", &[&owner])?;
                let new = update(self, &old)?;
                self.set_shape(&owner, &new)
            }
            Target::Unpack(..) => Err(Error::unsupported("augmented assignment to several targets")),
        }
    }

    #[inline(never)]
    fn delete(&mut self, targets: &[Target], frame: &Frame) -> Result<()> {
        targets.iter().try_for_each(|target| match target {
            Target::Variable(variable) => {
                frame.replace(*variable, None).map(drop).ok_or_else(|| self.unbound(*variable))
            }
            Target::Item(parts) => {
                let [container, index] = self.evaluate_pair(parts, frame)?;
                self.delete_item(&container, &index)
            }
            Target::Unpack(targets, _) => self.delete(targets, frame),
            Target::Shape(_) => Err(Error::unsupported("deleting an attribute")),
        })
    }
}

fn raised(exception: &Object) -> Error {
    match exception {
        Object::Exception(error) => Error::clone(error),
        Object::Class(Class::Error(class)) => Error::raised(*class, ""),
        _ => Error::type_("exceptions must derive from BaseException"),
    }
}
