//! Between Python values and arrays: `np.asarray`, weak scalars and `.tolist()`.

use smallvec::SmallVec;

use super::{Access, Array, Bits, Dims, shape_text};
use crate::dispatch;
use crate::value::{Bool, C128, DType, Element, Error, Kind, Number, RecordKind, Result, Value, budget, range_length};

impl Array {
    /// `np.asarray(value, dtype)`, except that a NumPy scalar of that dtype stays a scalar.
    ///
    /// # Errors
    /// NumPy's errors for ragged nesting and for Python numbers that the dtype cannot hold.
    /// What NumPy would store as objects or strings is refused.
    #[inline]
    pub fn from_value(value: &Value, dtype: Option<DType>) -> Result<Array> {
        match value.as_array() {
            Some(array) => array.cast(dtype.unwrap_or(array.dtype())),
            None => Self::from_python(value, dtype),
        }
    }

    fn from_python(value: &Value, dtype: Option<DType>) -> Result<Array> {
        if let Some(own) = value.weak_dtype().filter(|_| dtype.is_some() || !matches!(value, Value::Int(_))) {
            return Self::of_number(python_number(value, dtype.unwrap_or(own))?, dtype.unwrap_or(own));
        }
        let mut found = Discovery::default();
        found.visit(value, 0)?;
        let dtype = match dtype {
            Some(dtype) => dtype,
            None => found.dtype()?,
        };
        let size = Array::checked_size(&found.shape)?;
        dispatch!(dtype, T: numeric => {
            let mut items = budget::vec_with_capacity::<T>(size)?;
            flatten(value, &mut items)?;
            Ok(Array::from_vec(&found.shape, items))
        }, else Err(text_from_python()))
    }

    fn of_number(number: Number, dtype: DType) -> Result<Array> {
        dispatch!(dtype, T: numeric => Ok(Array::single(dtype, Bits::of(T::from_number(number)), Access::Writable)), else Err(text_from_python()))
    }

    /// The 0-d array that `a[i] = value` stores in an array of `dtype`.
    ///
    /// # Errors
    /// As [`Array::from_value`], and NumPy's errors for a sequence.
    pub fn from_element(value: &Value, dtype: DType) -> Result<Array> {
        let is_sequence = matches!(value, Value::List(_) | Value::Tuple(_) | Value::Range(_));
        match (value.as_array(), dtype.kind()) {
            (Some(array), _) if array.ndim() == 0 => element_cast(array, dtype),
            (Some(array), Kind::Bool) if array.size() == 1 => array.cast(dtype)?.reshape(&[]),
            (None, Kind::Bool) if is_sequence => {
                Ok(Array::scalar(Bool::from(Self::from_value(value, None)?.shape()[0] > 0)))
            }
            (None, _) if !is_sequence => Self::from_value(value, Some(dtype)),
            _ if dtype == DType::BFloat16 => Err(Error::unsupported("setting a bfloat16 element with a sequence")),
            (None, Kind::Signed | Kind::Unsigned) | (_, Kind::Complex) => {
                Err(Error::type_(format!("{dtype} needs a number, not '{}'", value.type_name())))
            }
            _ => Err(Error::value("setting an array element with a sequence.")),
        }
    }

    /// Stores `value` at `position` in [`Array::memory`], as `a[i] = value` does.
    ///
    /// # Errors
    /// As [`Array::from_element`], and `ValueError` if this array is read-only.
    pub fn set_element(&self, position: usize, value: &Value) -> Result<()> {
        let dtype = self.dtype();
        if value.weak_dtype().is_some() {
            let number = python_number(value, dtype)?;
            dispatch!(dtype, T: numeric => self.memory_mut::<T>()?[position] = T::from_number(number), else return Err(text_from_python()));
        } else {
            let element = Self::from_element(value, dtype)?;
            self.set_bits(position, element.bits_at(element.offset()))?;
        }
        Ok(())
    }

    /// The element at `position` in row-major order as a Python scalar, or `None` past the end.
    pub fn item_at(&self, position: usize) -> Value {
        match (self.dtype(), self.number_at(position)) {
            // NumPy strips trailing NULs from byte strings.
            (DType::S1, Some(Number::UInt(byte))) => Value::Bytes(Vec::from_iter((byte != 0).then_some(byte as u8))),
            (_, number) => number.map_or(Value::None, Value::from),
        }
    }

    /// Nested lists of Python scalars: `.tolist()`.
    ///
    /// # Errors
    /// A limit error if the lists would be too large.
    pub fn to_list(&self) -> Result<Value> {
        fn nest(array: &Array, axis: usize, next: &mut usize) -> Value {
            if let Some(&length) = array.shape().get(axis) {
                return Value::List((0..length).map(|_| nest(array, axis + 1, next)).collect());
            }
            *next += 1;
            array.item_at(*next - 1)
        }
        let level_sizes = self.shape().iter().scan(1, |count, length| {
            *count *= length;
            Some(*count)
        });
        budget::admit(level_sizes.sum(), size_of::<Value>())?;
        Ok(nest(self, 0, &mut 0))
    }
}

/// The operands as arrays, with the dtype that they promote to. Python scalars are weak and come
/// back in that dtype; the others keep their own.
///
/// # Errors
/// As [`Array::from_value`]: a Python integer that the dtype cannot hold is an `OverflowError`.
pub fn common_operands(operands: &[&Value]) -> Result<(SmallVec<Array, 3>, DType)> {
    let strong = operands.iter().filter(|operand| operand.weak_dtype().is_none());
    let mut arrays = strong.map(|operand| Array::from_value(operand, None)).collect::<Result<SmallVec<Array, 3>>>()?;
    let weak = operands.iter().filter_map(|operand| operand.weak_dtype());
    let dtype = DType::promote_operands(arrays.iter().map(Array::dtype), weak);
    for (position, operand) in operands.iter().enumerate().filter(|(_, operand)| operand.weak_dtype().is_some()) {
        arrays.insert(position, Array::from_value(operand, Some(dtype))?);
    }
    Ok((arrays, dtype))
}

/// The shape and dtypes found so far in nested sequences.
#[derive(Default)]
struct Discovery {
    shape: Dims,
    /// Set by the first leaf, after which no axis may be added.
    ndim: Option<usize>,
    dtypes: SmallVec<DType, 4>,
    object: Option<&'static str>,
    range_items: usize,
}

impl Discovery {
    fn visit(&mut self, value: &Value, depth: usize) -> Result<()> {
        match value {
            Value::List(items) | Value::Tuple(items) => self.visit_items(items.len(), items.iter(), depth),
            Value::Record(record) if record.kind == RecordKind::NamedTuple => {
                self.visit_items(record.fields.len(), value.children(), depth)
            }
            Value::Range(range) => match range_length(*range) {
                0 => self.leaf(&[0], depth, None),
                length => {
                    // NumPy lists a range first. Paying for that also bounds the time that a few bytes of text can take.
                    self.range_items = self.range_items.saturating_add(length);
                    budget::admit(self.range_items, size_of::<Value>())?;
                    self.leaf(&[length], depth, Some(DType::Int64))
                }
            },
            Value::Array(array) | Value::Tensor(crate::value::Tensor { array, .. }) => {
                self.leaf(array.shape(), depth, Some(array.dtype()))
            }
            Value::Int(x) if i64::try_from(*x).is_err() => {
                self.object = self.object.or(u64::try_from(*x).is_err().then_some("int beyond 64 bits"));
                self.leaf(&[], depth, Some(DType::UInt64))
            }
            _ => {
                self.object = self.object.or(value.weak_dtype().is_none().then(|| value.type_name()));
                self.leaf(&[], depth, value.weak_dtype())
            }
        }
    }

    fn visit_items<'a>(
        &mut self,
        length: usize,
        mut items: impl Iterator<Item = &'a Value>,
        depth: usize,
    ) -> Result<()> {
        if length == 0 {
            return self.leaf(&[0], depth, None);
        }
        self.axis(depth, length)?;
        items.try_for_each(|item| self.visit(item, depth + 1))
    }

    fn axis(&mut self, depth: usize, length: usize) -> Result<()> {
        match self.shape.get(depth) {
            Some(&known) if known == length => {}
            None if self.ndim.is_none() => self.shape.push(length),
            _ => return Err(self.ragged(depth)),
        }
        Ok(())
    }

    fn leaf(&mut self, shape: &[usize], depth: usize, dtype: Option<DType>) -> Result<()> {
        shape.iter().enumerate().try_for_each(|(axis, &length)| self.axis(depth + axis, length))?;
        if *self.ndim.get_or_insert(self.shape.len()) != depth + shape.len() {
            return Err(self.ragged(depth + shape.len()));
        }
        self.dtypes.extend(dtype.filter(|dtype| !self.dtypes.contains(dtype)));
        Ok(())
    }

    fn ragged(&self, depth: usize) -> Error {
        Error::value(format!(
            "setting an array element with a sequence. The requested array has an inhomogeneous shape after \
             {depth} dimensions. The detected shape was {} + inhomogeneous part.",
            shape_text(&self.shape[..depth.min(self.shape.len())])
        ))
    }

    fn dtype(&self) -> Result<DType> {
        match self.object {
            Some(name) => Err(Error::unsupported(format!("arrays of {name}"))),
            // In order of appearance, as NumPy does here.
            None => Ok(self.dtypes.iter().copied().reduce(DType::promote).unwrap_or(DType::Float64)),
        }
    }
}

fn flatten<T: Element>(value: &Value, items: &mut Vec<T>) -> Result<()> {
    match value {
        Value::List(children) | Value::Tuple(children) => {
            children.iter().try_for_each(|child| flatten(child, items))?
        }
        Value::Record(record) if record.kind == RecordKind::NamedTuple => {
            value.children().try_for_each(|child| flatten(child, items))?;
        }
        Value::Range(range @ [start, _, step]) => {
            for index in 0..range_length(*range) as i128 {
                let item = Value::Int(i128::from(*start) + index * i128::from(*step));
                items.push(T::from_number(python_number(&item, T::DTYPE)?));
            }
        }
        _ => match value.as_array() {
            Some(array) => items.extend_from_slice(&element_cast(array, T::DTYPE)?.values::<T>()?),
            None => items.push(T::from_number(python_number(value, T::DTYPE)?)),
        },
    }
    Ok(())
}

fn text_from_python() -> Error {
    Error::unsupported("S1 arrays made from Python values")
}

/// A cast, except that a NumPy scalar must fit a signed integer as a Python number must.
fn element_cast(array: &Array, dtype: DType) -> Result<Array> {
    if array.is_scalar() && dtype.kind() == Kind::Signed && array.dtype() != dtype {
        let number = match array.item_at(0) {
            Value::Complex(x) => Value::Float(x.re),
            real => real,
        };
        python_number(&number, dtype)?;
    }
    array.cast(dtype)
}

/// A Python scalar on its way into `dtype`. Unlike a cast, this refuses what does not fit.
#[inline]
fn python_number(value: &Value, dtype: DType) -> Result<Number> {
    let integer = |x: i128| match dtype.integer_range() {
        Some((min, max)) if (min..=max).contains(&x) => Ok(Number::Int(x as i64)),
        _ => Err(Error::overflow(format!("Python integer {x} out of bounds for {dtype}"))),
    };
    match (value, dtype.kind()) {
        (Value::Bool(x), _) => Ok(Number::Bool(*x)),
        (Value::Int(x), Kind::Signed | Kind::Unsigned) => integer(*x),
        (Value::Int(x), _) => Ok(Number::Float(*x as f64)),
        (Value::Float(x), Kind::Signed | Kind::Unsigned) if x.is_nan() => {
            Err(Error::value("cannot convert float NaN to integer"))
        }
        (Value::Float(x), Kind::Signed | Kind::Unsigned) if x.is_infinite() => {
            Err(Error::overflow("cannot convert float infinity to integer"))
        }
        (Value::Float(x), Kind::Signed | Kind::Unsigned) => integer(*x as i128),
        (Value::Float(x), _) => Ok(Number::Float(*x)),
        (Value::Complex(x), Kind::Complex | Kind::Bool) => Ok(Number::Complex(*x)),
        (Value::None, Kind::Bool) => Ok(Number::Bool(false)),
        (Value::None, Kind::Float | Kind::Complex) => Ok(Number::Complex(C128::new(f64::NAN, f64::NAN))),
        (Value::Complex(_), _) | (Value::None, Kind::Signed | Kind::Unsigned) => {
            Err(Error::type_(format!("{dtype} needs a real number, not '{}'", value.type_name())))
        }
        _ => Err(Error::unsupported(format!("converting {} to {dtype}", value.type_name()))),
    }
}
