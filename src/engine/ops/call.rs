//! An operation with its arguments bound to its parameters.

use smallvec::SmallVec;

use super::entry::Body;
use super::{Name, Op, Param, Passing, Takes, accuracy};
use crate::value::{Array, Casting, DType, Error, Result, Value, shape_text};

/// An operation ready to run.
#[derive(Clone, Debug)]
pub struct Call {
    /// The operation, with aliases and methods resolved.
    pub op: &'static Op,
    /// The name that the program used.
    pub spelling: &'static str,
    /// Each argument given, with the position of its parameter.
    given: SmallVec<[(usize, Value); 3]>,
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
        let Name { spelling, op } = name;
        let mut call = Call { op, spelling, given: SmallVec::new() };
        let mut positional = positional.into_iter();
        for (slot, param) in op.params.iter().enumerate() {
            let argument = match param.passing {
                Passing::Keyword => None,
                Passing::Rest => Some(Value::Tuple(positional.by_ref().collect())),
                Passing::Either | Passing::Positional => positional.next(),
            };
            let Some(argument) = argument else { break };
            call.given.push((slot, argument));
        }
        if positional.next().is_some() {
            return Err(call.misuse(format_args!("takes at most {} positional arguments", call.given.len())));
        }
        for (keyword, argument) in keywords {
            let accepts =
                |param: &Param| param.name == keyword && matches!(param.passing, Passing::Either | Passing::Keyword);
            match op.params.iter().position(accepts) {
                None => return Err(call.misuse(format_args!("got an unexpected keyword argument '{keyword}'"))),
                Some(slot) if call.has(slot) => {
                    return Err(call.misuse(format_args!("got multiple values for argument '{keyword}'")));
                }
                Some(slot) => call.given.push((slot, argument)),
            }
        }
        call.check_arguments()?;
        if let (Some(other), [(_, only)]) = (op.alone_is, &call.given[..]) {
            return Ok(Call { spelling, ..Call::named(other, [only.clone()], [])? });
        }
        match op.body {
            Body::Kernel(_) => Ok(call),
            Body::Forward(rewrite) => Ok(Call { spelling, ..rewrite(&call)? }),
        }
    }

    fn has(&self, slot: usize) -> bool {
        self.given.iter().any(|(given, _)| *given == slot)
    }

    fn misuse(&self, what: std::fmt::Arguments) -> Error {
        Error::type_(format!("{}() {what}", self.spelling.trim_start_matches('.')))
    }

    fn check_arguments(&self) -> Result<()> {
        // Functions that are not ufuncs call the method of their operand.
        let is_method = self.op.delivery.is_none() || self.spelling.starts_with('.');
        let is_of_scalar = is_method && self.value_at(0).as_array().is_some_and(Array::is_scalar);
        if is_of_scalar && self.out().is_some() {
            return Err(Error::unsupported("'out' for a NumPy scalar, which may return a copy of it"));
        }
        if let Some((_, missing)) =
            self.op.params.iter().enumerate().find(|(slot, param)| param.is_required && !self.has(*slot))
        {
            return Err(self.misuse(format_args!("missing required argument '{}'", missing.name)));
        }
        for (param, argument) in self.arguments() {
            if matches!(param.takes, Takes::Refused) && !matches!(argument, Value::None) {
                return Err(Error::unsupported(format!("the argument '{}' of {}", param.name, self.spelling)));
            }
            let mut has_text = false;
            argument.for_each_array(&mut |array| has_text |= array.dtype() == DType::S1);
            if has_text && !self.op.moves_data {
                return Err(Error::unsupported(format!("{} of an S1 array", self.spelling)));
            }
        }
        Ok(())
    }

    /// The arguments that were given, each with its parameter.
    pub fn arguments(&self) -> impl Iterator<Item = (&'static Param, &Value)> {
        self.given.iter().map(|(slot, argument)| (&self.op.params[*slot], argument))
    }

    /// As [`Call::arguments`], for replacing them.
    pub fn arguments_mut(&mut self) -> impl Iterator<Item = (&'static Param, &mut Value)> {
        let params = self.op.params;
        self.given.iter_mut().map(move |(slot, argument)| (&params[*slot], argument))
    }

    /// The argument for the parameter `name`, if it was given, even as `None`.
    pub fn given(&self, name: &str) -> Option<&Value> {
        self.arguments().find(|(param, _)| param.name == name).map(|(_, argument)| argument)
    }

    /// The argument for the parameter `name`, unless it was left out or is `None`.
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.given(name).filter(|argument| !matches!(argument, Value::None))
    }

    /// The argument for the parameter `name`; Python's `None` if it was left out.
    pub fn value(&self, name: &str) -> &Value {
        self.given(name).unwrap_or(&Value::None)
    }

    /// The argument for the parameter at `position`; Python's `None` if it was left out.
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

    /// The `out` argument, if there is one.
    pub fn out(&self) -> Option<&Value> {
        self.arguments()
            .find(|(param, out)| matches!(param.takes, Takes::Out) && !matches!(out, Value::None))
            .map(|(_, out)| out)
    }

    /// Computes the result.
    ///
    /// # Errors
    /// What NumPy would raise, a refusal, or a limit error.
    pub fn run(&self) -> Result<Value> {
        let mut result = match self.op.body {
            Body::Kernel(kernel) => kernel(self)?,
            Body::Forward(rewrite) => return rewrite(self)?.run(),
        };
        accuracy::vary(self, &mut result)?;
        if let Some(deliver) = self.op.delivery {
            return deliver(self, result);
        }
        if let Some(out) = self.out() {
            return self.store(&result, out);
        }
        if !self.op.moves_data {
            zero_d_to_scalars(&mut result);
        }
        Ok(result)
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
        let is_gufunc = !is_elementwise && self.op.params.iter().any(|param| param.name == "casting");
        if is_gufunc && result.shape() != target.shape() && result.broadcast_to(target.shape()).is_ok() {
            return Err(Error::unsupported(format!("an 'out' larger than the result of {name}")));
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

fn zero_d_to_scalars(value: &mut Value) {
    match std::mem::take(value) {
        Value::Array(array) => *value = Value::Array(array.into_scalar()),
        other => {
            *value = other;
            value.children_mut().for_each(zero_d_to_scalars);
        }
    }
}
