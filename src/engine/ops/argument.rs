//! Reading arguments as NumPy does: integers, axes, shapes, dtypes and flags.
//!
//! The free functions read one value. [`Call::read`] and [`Call::need`] apply them to a parameter:
//! `call.read("k", argument::integer)?.unwrap_or(0)`.
//! Each fails with the error that NumPy raises for such an argument.

use std::borrow::Cow;
use std::str::FromStr;

use super::Call;
use crate::value::{
    Array, Bool, C128, DType, Dims, Element, Error, ErrorClass, Number, Result, Value, dims, per_axis, rounded,
};

impl Call {
    /// Reads an optional argument; `None` if it was left out or is Python's `None`.
    #[inline]
    pub fn read<'a, T>(&'a self, name: &str, reader: impl FnOnce(&'a Value) -> Result<T>) -> Result<Option<T>> {
        self.get(name).map(reader).transpose()
    }

    /// Reads a required argument.
    #[inline]
    pub fn need<'a, T>(&'a self, name: &str, reader: impl FnOnce(&'a Value) -> Result<T>) -> Result<T> {
        reader(self.value(name))
    }

    /// A required argument as an array.
    pub fn array(&self, name: &str) -> Result<Array> {
        self.need(name, array)
    }

    /// The first argument as an array, whatever its parameter is called.
    pub fn first_array(&self) -> Result<Array> {
        array(self.value_at(0))
    }

    /// The argument at `position` as an array, which is borrowed if it is one already.
    #[inline(always)]
    pub fn operand(&self, position: usize) -> Result<Cow<'_, Array>> {
        let value = self.value_at(position);
        Ok(match value.as_array() {
            Some(array) => Cow::Borrowed(array),
            None => Cow::Owned(array(value)?),
        })
    }

    /// The truth of an argument, or `default` if it was left out.
    #[inline]
    pub fn flag(&self, name: &str, default: bool) -> Result<bool> {
        self.given(name).map_or(Ok(default), truth)
    }
}

/// An array, from anything that `np.asarray` takes.
#[inline]
pub fn array(value: &Value) -> Result<Array> {
    Array::from_value(value, None)
}

/// The arrays of a sequence, or the rows of an array.
pub fn arrays(value: &Value) -> Result<Vec<Array>> {
    match value {
        Value::List(_) | Value::Tuple(_) | Value::Record(_) => value.children().map(array).collect(),
        Value::Array(rows) if rows.ndim() > 0 => {
            crate::value::budget::admit(rows.shape()[0], 256)?;
            Ok((0..rows.shape()[0]).map(|row| rows.index_axis(0, row)).collect())
        }
        _ => Err(Error::type_(format!("expected a sequence of arrays, not '{}'", value.type_name()))),
    }
}

/// Python's `operator.index`, within 64 bits.
#[inline]
pub fn integer(value: &Value) -> Result<i64> {
    match value {
        Value::Bool(x) => Ok(i64::from(*x)),
        Value::Int(x) => i64::try_from(*x).map_err(|_| Error::overflow("Python int too large to convert to C long")),
        Value::Array(x) if x.ndim() == 0 && x.dtype().is_integer() => integer(&x.item_at(0)),
        _ => Err(Error::type_(format!("'{}' object cannot be interpreted as an integer", value.type_name()))),
    }
}

/// One integer or a sequence of them.
pub fn integers(value: &Value) -> Result<smallvec::SmallVec<i64, 4>> {
    match value {
        Value::List(items) | Value::Tuple(items) => items.iter().map(integer).collect(),
        Value::Array(items) if items.ndim() == 1 => integers(&items.to_list()?),
        Value::Range(_) => integers(&array(value)?.to_list()?),
        _ => Ok(dims(&[integer(value)?])),
    }
}

/// A length, which cannot be negative.
pub fn length(value: &Value) -> Result<usize> {
    not_negative(integer(value)?)
}

fn not_negative(length: i64) -> Result<usize> {
    usize::try_from(length).map_err(|_| Error::value("negative dimensions are not allowed"))
}

/// A length or a sequence of them, within the limits on an array's size.
pub fn shape(value: &Value) -> Result<Dims> {
    let lengths = integers(value)?;
    lengths.iter().try_for_each(|&length| not_negative(length).map(drop))?;
    let shape = per_axis(lengths.len(), |axis| lengths[axis] as usize);
    Array::checked_size(&shape)?;
    Ok(shape)
}

/// A Python number or a 0-d array, as a complex number.
pub fn complex(value: &Value) -> Result<C128> {
    match value {
        Value::Bool(x) => Ok(f64::from(*x).into()),
        Value::Int(x) => Ok((*x as f64).into()),
        Value::Float(x) => Ok((*x).into()),
        Value::Complex(x) => Ok(*x),
        Value::Array(x) if x.ndim() == 0 => Ok(x.values::<C128>()?[0]),
        _ => Err(Error::type_(format!("must be a number, not '{}'", value.type_name()))),
    }
}

/// Python's `float()` of a number or a 0-d array.
pub fn float(value: &Value) -> Result<f64> {
    match value {
        Value::Complex(_) => Err(Error::type_("must be a real number, not 'complex'")),
        _ => Ok(complex(value)?.re),
    }
}

/// Python's `bool()`.
pub fn truth(value: &Value) -> Result<bool> {
    match value {
        Value::None => Ok(false),
        Value::Str(text) => Ok(!text.is_empty()),
        Value::List(items) | Value::Tuple(items) | Value::Set(items) => Ok(!items.is_empty()),
        Value::Range([start, stop, step]) => Ok(if *step > 0 { start < stop } else { start > stop }),
        Value::Array(array) => match (array.size(), array.number_at(0)) {
            (1, Some(number)) => Ok(Bool::from_number(number).get()),
            (0, _) => Err(Error::value("The truth value of an empty array is ambiguous")),
            _ => Err(Error::value(
                "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()",
            )),
        },
        _ => Ok(Bool::from_number(Number::Complex(complex(value)?)).get()),
    }
}

/// A string.
pub fn text(value: &Value) -> Result<&str> {
    match value {
        Value::Str(text) => Ok(text),
        _ => Err(Error::type_(format!("must be str, not '{}'", value.type_name()))),
    }
}

/// A string that names a variant of `T`.
pub fn choice<T: FromStr>(value: &Value) -> Result<T> {
    let name = text(value)?;
    name.parse().map_err(|_| Error::value(format!("'{name}' is not a valid option")))
}

/// A dtype, its name or its type code.
pub fn dtype(value: &Value) -> Result<DType> {
    match value {
        Value::DType(dtype) => Ok(*dtype),
        Value::None => Ok(DType::Float64),
        // NumPy knows more codes than we do, so an unknown one is not certainly an error.
        Value::Str(code) => DType::from_code(code).ok_or_else(|| Error::unsupported(format!("the dtype '{code}'"))),
        Value::Array(scalar) if scalar.is_scalar() => Ok(scalar.dtype()),
        Value::List(_) | Value::Tuple(_) | Value::Dict(_) | Value::Bytes(_) => {
            Err(Error::unsupported("structured dtypes"))
        }
        _ => Err(Error::type_(format!("Cannot interpret '{}' as a data type", value.type_name()))),
    }
}

/// Counts a negative axis from the end; `AxisError` if it is not one of `ndim`.
pub fn wrap_axis(axis: i64, ndim: usize) -> Result<usize> {
    let wrapped = if axis < 0 { axis + ndim as i64 } else { axis };
    usize::try_from(wrapped).ok().filter(|&wrapped| wrapped < ndim).ok_or_else(|| {
        Error::raised(ErrorClass::AxisError, format!("axis {axis} is out of bounds for array of dimension {ndim}"))
    })
}

/// One axis of an array with `ndim` axes.
pub fn axis(value: &Value, ndim: usize) -> Result<usize> {
    wrap_axis(integer(value)?, ndim)
}

/// One axis or several different ones, in the order given.
pub fn axes(value: &Value, ndim: usize) -> Result<Dims> {
    let mut axes = Dims::new();
    for &axis in integers(value)?.iter() {
        let axis = wrap_axis(axis, ndim)?;
        if axes.contains(&axis) {
            return Err(Error::value("duplicate value in 'axis'"));
        }
        axes.push(axis);
    }
    Ok(axes)
}

/// Refuses a Python float that rounds to another bfloat16 by way of float32, as it does in NumPy's ufuncs.
#[inline]
pub fn check_single_rounding(value: &Value, dtype: DType) -> Result<()> {
    match *value {
        Value::Float(x)
            if dtype == DType::BFloat16
                && x.is_finite()
                && rounded(x, dtype) != rounded(rounded(x, DType::Float32), dtype) =>
        {
            Err(Error::unsupported("a Python float that NumPy rounds twice on its way to bfloat16"))
        }
        _ => Ok(()),
    }
}
