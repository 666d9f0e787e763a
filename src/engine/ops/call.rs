//! An operation with its arguments bound to its parameters.

use smallvec::SmallVec;

use super::entry::{Body, WrappedOut};
use super::{Name, Op, Param, Passing, Takes, accuracy, argument};
use crate::value::{Array, Casting, DType, Error, Result, Value, shape_text};

/// An operation ready to run.
#[derive(Clone, Debug)]
pub struct Call {
    /// The operation, with aliases and methods resolved.
    pub op: &'static Op,
    /// The name that the program used.
    pub spelling: &'static str,
    /// Each argument given, with the position of its parameter.
    given: SmallVec<(usize, Value), 4>,
}

impl Call {
    /// Matches arguments to parameters as Python does.
    ///
    /// # Errors
    /// `TypeError` for a missing, repeated, surplus or unknown argument; a refusal for one that
    /// the reference does not implement.
    pub fn bind<'k>(
        name: Name,
        positional: impl IntoIterator<Item = Value>,
        keywords: impl IntoIterator<Item = (&'k str, Value)>,
    ) -> Result<Call> {
        let (mut call, mut names) = (Call::unbound(name), SmallVec::<&str, 4>::new());
        positional.into_iter().for_each(|argument| call.supply(|| argument));
        for (keyword, argument) in keywords {
            names.push(keyword);
            call.supply(|| argument);
        }
        call.settle(&names, |_, _| {}).map(|()| call)
    }

    /// Starts [`Call::bind`] in steps, which move nothing: [`Call::supply`] each argument, then [`Call::settle`].
    #[inline]
    pub(crate) fn unbound(Name { spelling, op }: Name) -> Call {
        Call { op, spelling, given: SmallVec::new() }
    }

    /// Adds the argument that `make` gives. It is made in its place, because moving a fresh value stalls the processor.
    #[inline(always)]
    pub(crate) fn supply(&mut self, make: impl FnOnce() -> Value) {
        push_in_place(&mut self.given, |slot| (slot, make()));
    }

    /// Binds the supplied arguments, of which the last have these `keywords`.
    /// If the call stands for another, `forwarding` first hears of it, and of any error in rewriting it.
    pub(crate) fn settle(&mut self, keywords: &[&str], forwarding: impl FnOnce(&Call, Option<&Error>)) -> Result<()> {
        let (op, spelling, mut count) = (self.op, self.spelling, self.given.len() - keywords.len());
        if count >= op.positional && op.params.get(op.positional).is_some_and(|param| param.passing == Passing::Rest) {
            let rest = self.given.drain(op.positional..count).map(|(_, argument)| argument).collect();
            self.given.insert(op.positional, (op.positional, Value::Tuple(rest)));
            count = op.positional + 1;
        } else if count > op.positional {
            return Err(self.misuse(format_args!("takes at most {} positional arguments", op.positional)));
        }
        let mut filled: u64 = (1 << count) - 1;
        for (position, &keyword) in (count..).zip(keywords) {
            let accepts =
                |param: &Param| param.name == keyword && matches!(param.passing, Passing::Either | Passing::Keyword);
            match op.params.iter().position(accepts) {
                None => return Err(self.misuse(format_args!("got an unexpected keyword argument '{keyword}'"))),
                Some(slot) if filled >> slot & 1 == 1 => {
                    return Err(self.misuse(format_args!("got multiple values for argument '{keyword}'")));
                }
                Some(slot) => (self.given[position].0, filled) = (slot, filled | 1 << slot),
            }
        }
        if let Some(missing) = op.params.get((op.required & !filled).trailing_zeros() as usize) {
            return Err(self.misuse(format_args!("missing required argument '{}'", missing.name)));
        }
        self.check_arguments()?;
        if let Some(Value::Tuple(_) | Value::Ellipsis) = self.out() {
            self.check_wrapped_out(count)?;
        }
        match (op.alone_is, &self.given[..], &op.body) {
            (Some(other), [_], _) => {
                self.op = super::table::find(other)?.op;
                self.check_arguments()?;
            }
            (.., Body::Forward(rewrite)) => {
                let other = rewrite(self);
                forwarding(self, other.as_ref().err());
                *self = other?;
            }
            (.., Body::Kernel(_)) => {}
        }
        self.spelling = spelling;
        Ok(())
    }

    #[cold]
    fn misuse(&self, what: std::fmt::Arguments) -> Error {
        Error::type_(format!("{}() {what}", self.spelling.trim_start_matches('.')))
    }

    /// A tuple or `...` stands for `out` in a ufunc, if it comes after the `positional` arguments.
    #[cold]
    fn check_wrapped_out(&self, positional: usize) -> Result<()> {
        let is_wrapped_out = |(param, out): (&Param, &Value)| {
            param.takes == Takes::Out && matches!(out, Value::Tuple(_) | Value::Ellipsis)
        };
        let is_taken = match self.op.wrapped_out {
            WrappedOut::Unsupported => {
                return Err(Error::unsupported(format!("a tuple or `...` as 'out' of {}", self.op.name)));
            }
            WrappedOut::HandedOn => true,
            WrappedOut::AsUsual if !self.op.params.iter().any(|param| param.name == "signature") => false,
            WrappedOut::AsUsual | WrappedOut::ByKeyword => !self.arguments().take(positional).any(is_wrapped_out),
        };
        is_taken.ok_or_else(|| Error::type_("return arrays must be of ArrayType"))
    }

    fn check_arguments(&self) -> Result<()> {
        // Functions that are not ufuncs call the method of their operand.
        let is_method =
            || self.op.params[0].name == "a" || self.op.delivery.is_none() || self.spelling.starts_with('.');
        if self.out().is_some() && is_method() && self.value_at(0).as_array().is_some_and(Array::is_scalar) {
            return Err(Error::unsupported("'out' for a NumPy scalar, which may return a copy of it"));
        }
        for (param, argument) in self.arguments() {
            if matches!(param.takes, Takes::Refused) && !matches!(argument, Value::None) {
                return Err(Error::unsupported(format!("the argument '{}' of {}", param.name, self.spelling)));
            }
            // NumPy takes it for the default in some functions, and for an error in others.
            if matches!(argument, Value::None)
                && matches!(param.name, "keepdims" | "casting" | "bias" | "indexing" | "method")
            {
                return Err(Error::unsupported(format!("None for the argument '{}' of {}", param.name, self.spelling)));
            }
            if !self.op.moves_data && has_text(argument) {
                return Err(Error::unsupported(format!("{} of an S1 array", self.spelling)));
            }
        }
        Ok(())
    }

    /// The arguments that were given, each with its parameter.
    #[inline]
    pub fn arguments(&self) -> impl Iterator<Item = (&'static Param, &Value)> {
        self.given.iter().map(|(slot, argument)| (&self.op.params[*slot], argument))
    }

    /// As [`Call::arguments`], for replacing them.
    pub fn arguments_mut(&mut self) -> impl Iterator<Item = (&'static Param, &mut Value)> {
        let params = self.op.params;
        self.given.iter_mut().map(move |(slot, argument)| (&params[*slot], argument))
    }

    /// The argument for the parameter `name`, if it was given, even as `None`.
    #[inline]
    pub fn given(&self, name: &str) -> Option<&Value> {
        self.arguments().find(|(param, _)| param.name == name).map(|(_, argument)| argument)
    }

    /// The argument for the parameter `name`, unless it was left out or is `None`.
    #[inline]
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.given(name).filter(|argument| !matches!(argument, Value::None))
    }

    /// The argument for the parameter `name`; Python's `None` if it was left out.
    #[inline]
    pub fn value(&self, name: &str) -> &Value {
        self.given(name).unwrap_or(&Value::None)
    }

    /// The argument for the parameter at `position`; Python's `None` if it was left out.
    #[inline]
    pub fn value_at(&self, position: usize) -> &Value {
        self.given.iter().find(|(slot, _)| *slot == position).map_or(&Value::None, |(_, argument)| argument)
    }

    /// Takes away the argument for the parameter `name`.
    pub fn remove(&mut self, name: &str) -> Option<Value> {
        let position = self.given.iter().position(|(slot, _)| self.op.params[*slot].name == name)?;
        Some(self.given.remove(position).1)
    }

    /// Gives the parameter `name` this argument, if the operation has such a parameter.
    pub fn set(&mut self, name: &str, argument: Value) {
        self.remove(name);
        self.given.extend(self.op.params.iter().position(|param| param.name == name).map(|slot| (slot, argument)));
    }

    /// The `axis` argument, which may not be `None`, or else the operation's default.
    #[inline]
    pub(super) fn axis_or_default(&self) -> Result<i64> {
        self.given("axis").map_or(Ok(self.op.default_axis.unwrap_or(0).into()), argument::integer)
    }

    /// The `out` argument, if there is one.
    #[inline]
    pub fn out(&self) -> Option<&Value> {
        self.arguments()
            .find(|(param, out)| matches!(param.takes, Takes::Out) && !matches!(out, Value::None))
            .map(|(_, out)| out)
    }

    /// As [`Call::out`] for a ufunc of one output, which may stand alone in a tuple.
    #[inline]
    pub(super) fn sole_out(&self) -> Option<&Value> {
        match self.out()? {
            Value::Tuple(outs) if outs.len() == 1 => outs.first().filter(|out| !matches!(out, Value::None)),
            out => Some(out),
        }
    }

    /// As [`Call::out`] for a function that is no ufunc and takes nothing but an array there.
    #[inline]
    pub(super) fn out_array(&self) -> Result<Option<&Array>> {
        self.out().map(|out| out.as_array().ok_or_else(|| Error::type_("'out' must be an array"))).transpose()
    }

    /// Computes the result.
    ///
    /// # Errors
    /// What NumPy would raise, a refusal, or a limit error.
    pub fn run(&self) -> Result<Value> {
        if let Body::Forward(rewrite) = self.op.body {
            return rewrite(self)?.run();
        }
        let mut outcome = self.compute();
        let result = outcome.as_mut().map_err(|error| error.clone())?;
        if accuracy::is_varied() {
            accuracy::vary(self, result)?;
        }
        if let Some(deliver) = self.op.delivery {
            return deliver(self, std::mem::take(result));
        }
        if let Some(out) = self.out() {
            return self.store(result, out);
        }
        if (self.op.keeps_zero_d)(self) {
            result.replace_arrays(&mut |array| Ok(array.clone().into_array()))?;
        } else if !self.op.moves_data {
            zero_d_to_scalars(result);
        }
        match outcome {
            Ok(Value::Array(array)) => Ok(Value::Array(array)),
            other => other,
        }
    }

    /// The result before it is varied or stored.
    #[inline(always)]
    pub(super) fn compute(&self) -> Result<Value> {
        match (self.by_shortcut(), &self.op.body) {
            (Some(array), _) => Ok(Value::Array(array)),
            (None, Body::Kernel(kernel)) => kernel(self),
            (None, Body::Forward(rewrite)) => rewrite(self)?.run(),
        }
    }

    fn store(&self, result: &Value, out: &Value) -> Result<Value> {
        match (result, out) {
            (Value::Tuple(results), Value::Tuple(outs)) if results.len() == outs.len() => results
                .iter()
                .zip(outs)
                .map(|(result, out)| self.store(result, out))
                .collect::<Result<_>>()
                .map(Value::Tuple),
            (Value::Array(_), Value::Tuple(outs)) if outs.len() == 1 => self.store(result, &outs[0]),
            (Value::Array(result), Value::Array(target)) if !target.is_scalar() => {
                self.check_out(result, target)?;
                target.assign(result)?;
                Ok(out.clone())
            }
            _ => Err(Error::type_("return arrays must be of ArrayType")),
        }
    }

    /// Elementwise operations broadcast into `out` and keep the kind; the others need its exact shape.
    fn check_out(&self, result: &Array, target: &Array) -> Result<()> {
        let is_elementwise = self.op.computes_in.is_some();
        let (name, from, to) = (self.op.name, result.dtype(), target.dtype());
        if is_elementwise && !from.can_cast(to, Casting::SameKind) {
            return Err(Error::type_(format!(
                "Cannot cast ufunc '{name}' output from dtype('{from}') to dtype('{to}') with casting rule 'same_kind'"
            )));
        }
        if result.shape() != target.shape() && (!is_elementwise || result.ndim() > target.ndim()) {
            let (given, needed) = (shape_text(target.shape()), shape_text(result.shape()));
            return Err(Error::value(format!(
                "output operand with shape {given} doesn't match the result's shape {needed}"
            )));
        }
        Ok(())
    }
}

/// Pushes what `make` gives for the new position. Where nothing can fail, the item is written straight to its place.
#[inline(always)]
pub(crate) fn push_in_place<T, const N: usize>(items: &mut SmallVec<T, N>, make: impl FnOnce(usize) -> T) {
    #[inline(never)]
    fn spill<T, const N: usize>(items: &mut SmallVec<T, N>, make: impl FnOnce(usize) -> T) {
        items.push(make(items.len()));
    }
    if !items.spilled() && items.len() < N { items.push(make(items.len())) } else { spill(items, make) }
}

#[inline]
fn has_text(value: &Value) -> bool {
    match value {
        Value::Array(array) => array.dtype() == DType::S1,
        Value::Tensor(tensor) => tensor.array.dtype() == DType::S1,
        Value::None | Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::DType(_) => false,
        _ => value.children().any(has_text),
    }
}

fn zero_d_to_scalars(value: &mut Value) {
    if matches!(value, Value::Array(array) if array.ndim() > 0 || array.is_scalar()) {
        return;
    }
    match std::mem::take(value) {
        Value::Array(array) => *value = Value::Array(array.into_scalar()),
        other => {
            *value = other;
            value.children_mut().for_each(zero_d_to_scalars);
        }
    }
}
