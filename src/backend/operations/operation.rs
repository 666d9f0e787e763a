//! One operation, normalised so that an adapter is a plain `match`.

use std::cell::Cell;

use serde::Serialize;

use super::{Applied, Refusal};
use crate::value::{Array, DType, Value};

/// One operation on tensors of type `T`.
///
/// Aliases, operators and methods are resolved to the table's name. Every way to reshape arrives as
/// `reshape`, every permutation of axes as `transpose`, every cast or copy as `astype`, and
/// indexing as `[]`. An operation that writes, such as `[]=`, gives the updated array as its result.
///
/// Parameters are read through the methods below. If an adapter leaves one unread, its answer is
/// discarded and the operation counts as unsupported, so an overlooked keyword is no false alarm.
#[derive(Clone, Debug, Serialize)]
pub struct Operation<T> {
    /// The name in the operation table, such as `add`, `sum` or `linalg.det`.
    pub name: &'static str,
    /// The arrays that it requires, in NumPy's order.
    pub operands: Vec<T>,
    /// The dtype of the result. Where NumPy raises, that of the first operand.
    pub dtype: DType,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Vec<usize>>,
    #[serde(serialize_with = "as_map")]
    parameters: Vec<(&'static str, Parameter<T>)>,
    /// One bit for each parameter that has been read.
    #[serde(skip)]
    read: Cell<u64>,
}

fn as_map<T: Serialize, S: serde::Serializer>(
    parameters: &[(&str, Parameter<T>)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(parameters.iter().map(|(name, parameter)| (name, parameter)))
}

/// An argument other than the required arrays.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Parameter<T> {
    /// An optional array, such as the bounds of `clip`.
    Tensor(T),
    /// One or more axes, none negative.
    Axes(Vec<usize>),
    /// A subscript.
    Index(Vec<Index<T>>),
    /// Anything else, as the program gave it.
    Value(Value),
}

/// One part of a subscript. The parts cover every axis, with no ellipsis.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Index<T> {
    /// One position, in range. The axis is dropped.
    At(usize),
    /// Evenly spaced positions, all in range.
    Slice {
        /// The first.
        start: usize,
        /// How many.
        count: usize,
        /// The distance between them; 1 if there are fewer than two.
        step: isize,
    },
    /// A new axis of length 1.
    NewAxis,
    /// Integer positions, which may be negative, or a boolean mask.
    Tensor(T),
}

impl<T> Operation<T> {
    /// An operation whose result has `dtype` and, unless NumPy raises, `shape`.
    pub fn new(
        name: &'static str,
        operands: Vec<T>,
        parameters: Vec<(&'static str, Parameter<T>)>,
        dtype: DType,
        shape: Option<Vec<usize>>,
    ) -> Self {
        Self { name, operands, dtype, shape, parameters, read: Cell::new(0) }
    }

    /// The shape of the result. It is all that `reshape`, `broadcast_to` or `zeros` are told.
    ///
    /// # Errors
    /// Unsupported where NumPy raises, because then there is none.
    pub fn shape(&self) -> Applied<&[usize]> {
        self.shape.as_deref().ok_or_else(|| Refusal::Unsupported("cannot be asked for an invalid shape".into()))
    }

    /// The parameter `name`, if the program gave it.
    pub fn parameter(&self, name: &str) -> Option<&Parameter<T>> {
        let position = self.parameters.iter().position(|(own, _)| *own == name)?;
        self.read.set(self.read.get() | 1 << position);
        Some(&self.parameters[position].1)
    }

    /// The names of the parameters that have not been read.
    pub fn unread(&self) -> impl Iterator<Item = &'static str> {
        let is_unread = |(position, _): &(usize, _)| self.read.get() >> position & 1 == 0;
        self.parameters.iter().map(|(name, _)| *name).enumerate().filter(is_unread).map(|(_, name)| name)
    }

    fn typed<'a, U>(&'a self, name: &str, pick: impl FnOnce(&'a Parameter<T>) -> Option<U>) -> Applied<Option<U>> {
        self.parameter(name).map(|parameter| pick(parameter).ok_or_else(|| self.lacks_form_of(name))).transpose()
    }

    fn lacks_form_of(&self, name: &str) -> Refusal {
        Refusal::lacks(format_args!("this form of '{name}' in {}", self.name))
    }

    /// The axes in the parameter `name`, such as `axis1` of `diagonal`.
    ///
    /// # Errors
    /// Unsupported if there is no such parameter.
    pub fn axes_in(&self, name: &str) -> Applied<&[usize]> {
        match self.parameter(name) {
            Some(Parameter::Axes(axes)) => Ok(axes),
            _ => Err(self.lacks_form_of(name)),
        }
    }

    /// The axes of a reduction or a flip, with a default filled in, or the permutation of `transpose`.
    ///
    /// # Errors
    /// Unsupported if the operation has none.
    pub fn axes(&self) -> Applied<&[usize]> {
        self.axes_in("axis")
    }

    /// The one axis, with NumPy's default filled in. Operands arrive flat where NumPy flattens them.
    ///
    /// # Errors
    /// Unsupported unless there is exactly one.
    pub fn axis(&self) -> Applied<usize> {
        match self.axes()? {
            [axis] => Ok(*axis),
            _ => Err(self.lacks_form_of("axis")),
        }
    }

    /// The subscript of `[]` or `[]=`.
    ///
    /// # Errors
    /// Unsupported for other operations.
    pub fn index(&self) -> Applied<&[Index<T>]> {
        match self.parameter("index") {
            Some(Parameter::Index(parts)) => Ok(parts),
            _ => Err(self.lacks_form_of("index")),
        }
    }

    /// Which of several results is wanted. Such an operation is applied once for each.
    pub fn output(&self) -> usize {
        self.integer("output").ok().flatten().map_or(0, |output| output as usize)
    }

    /// An optional array.
    ///
    /// # Errors
    /// As for all the readers below: unsupported if the argument has another type.
    pub fn tensor(&self, name: &str) -> Applied<Option<&T>> {
        self.typed(name, |parameter| if let Parameter::Tensor(tensor) = parameter { Some(tensor) } else { None })
    }

    /// An argument as the program gave it.
    pub fn value(&self, name: &str) -> Applied<Option<&Value>> {
        self.typed(name, |parameter| if let Parameter::Value(value) = parameter { Some(value) } else { None })
    }

    fn plain<'a, U>(&'a self, name: &str, pick: impl FnOnce(&'a Value) -> Option<U>) -> Applied<Option<U>> {
        self.value(name)?.map(|value| pick(value).ok_or_else(|| self.lacks_form_of(name))).transpose()
    }

    /// A Python bool, such as `keepdims`.
    pub fn flag(&self, name: &str) -> Applied<Option<bool>> {
        self.plain(name, |value| if let Value::Bool(flag) = value { Some(*flag) } else { None })
    }

    /// A Python integer.
    pub fn integer(&self, name: &str) -> Applied<Option<i64>> {
        self.plain(name, |value| if let Value::Int(x) = value { (*x).try_into().ok() } else { None })
    }

    /// A Python float, or an integer that a float holds exactly.
    pub fn number(&self, name: &str) -> Applied<Option<f64>> {
        self.plain(name, |value| match *value {
            Value::Float(x) => Some(x),
            Value::Int(x) => Some(x as f64).filter(|&float| float as i128 == x),
            _ => None,
        })
    }

    /// A Python string.
    pub fn text(&self, name: &str) -> Applied<Option<&str>> {
        self.plain(name, |value| if let Value::Str(text) = value { Some(text.as_str()) } else { None })
    }
}

impl Operation<Array> {
    /// The same operation on the tensors that `tensor_of` gives for its arrays.
    ///
    /// # Errors
    /// The first error of `tensor_of`.
    pub fn with_tensors<T, E>(&self, mut tensor_of: impl FnMut(&Array) -> Result<T, E>) -> Result<Operation<T>, E> {
        let operands = self.operands.iter().map(&mut tensor_of).collect::<Result<_, _>>()?;
        let mut parameters = Vec::with_capacity(self.parameters.len());
        for (name, parameter) in &self.parameters {
            let mut part = |part: &Index<Array>| {
                Ok(match *part {
                    Index::At(position) => Index::At(position),
                    Index::Slice { start, count, step } => Index::Slice { start, count, step },
                    Index::NewAxis => Index::NewAxis,
                    Index::Tensor(ref array) => Index::Tensor(tensor_of(array)?),
                })
            };
            parameters.push((
                *name,
                match parameter {
                    Parameter::Index(parts) => Parameter::Index(parts.iter().map(&mut part).collect::<Result<_, _>>()?),
                    Parameter::Tensor(array) => Parameter::Tensor(tensor_of(array)?),
                    Parameter::Axes(axes) => Parameter::Axes(axes.clone()),
                    Parameter::Value(value) => Parameter::Value(value.clone()),
                },
            ));
        }
        Ok(Operation::new(self.name, operands, parameters, self.dtype, self.shape.clone()))
    }
}
