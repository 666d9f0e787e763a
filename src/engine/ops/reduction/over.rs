//! Which axes a reduction runs over, and which elements take part in it.

use super::{apply, totals};
use crate::engine::ops::structure::check_cast;
use crate::engine::ops::{Call, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Dims, Element, Error, Result, Value, budget, dims};

pub(super) const ARRAY: Param = Param::required("a", Takes::Array);
pub(super) const AXIS: Param = Param::optional("axis", Takes::Axis);
pub(super) const AXES: Param = Param::optional("axis", Takes::Axes);
pub(super) const DTYPE: Param = Param::optional("dtype", Takes::DType);
pub(super) const OUT: Param = Param::optional("out", Takes::Out);
pub(super) const KEEPDIMS: Param = Param::optional("keepdims", Takes::Flag);
pub(super) const KEYWORD_KEEPDIMS: Param = Param::keyword("keepdims", Takes::Flag);
pub(super) const INITIAL: Param = Param::optional("initial", Takes::Scalar);
pub(super) const WHERE: Param = Param::optional("where", Takes::Mask);
pub(super) const KEYWORD_WHERE: Param = Param::keyword("where", Takes::Mask);

/// Splits a shape into the axes that are reduced and those that are kept. The elements that go
/// into one result are a lane.
#[derive(Clone, Debug)]
pub(super) struct Over {
    shape: Dims,
    /// One bit for each axis.
    reduced: u64,
    pub keepdims: bool,
}

impl Over {
    /// `None` means every axis.
    pub fn new(shape: &[usize], axes: Option<&[usize]>, keepdims: bool) -> Over {
        let reduced = axes.map_or(u64::MAX, |axes| axes.iter().fold(0, |bits, axis| bits | 1 << axis));
        Over { shape: dims(shape), reduced, keepdims }
    }

    /// Reads `axis` and `keepdims` as NumPy's Python functions do, which take any sequence of axes.
    pub fn listed(call: &Call, array: &Array) -> Result<Over> {
        let axes = call.read("axis", |axis| argument::axes(axis, array.ndim()))?;
        Ok(Over::new(array.shape(), axes.as_deref(), call.flag("keepdims", false)?))
    }

    /// Reads them as a ufunc's `reduce` does: no lists, and a 0-d array may name axis 0 or -1.
    pub fn of(call: &Call, array: &Array) -> Result<Over> {
        match call.get("axis") {
            Some(axis @ (Value::List(_) | Value::Range(_) | Value::Bool(_))) => {
                Err(Error::type_(format!("'{}' object cannot be interpreted as an axis", axis.type_name())))
            }
            Some(axis) if array.ndim() == 0 && matches!(argument::integer(axis), Ok(0 | -1)) => {
                Ok(Over::new(&[], None, false))
            }
            _ => Over::listed(call, array),
        }
    }

    pub fn reduces(&self, axis: usize) -> bool {
        self.reduced >> axis & 1 == 1
    }

    fn lengths(&self, reduced: bool) -> impl Iterator<Item = usize> {
        (0..self.shape.len()).filter(move |&axis| self.reduces(axis) == reduced).map(|axis| self.shape[axis])
    }

    pub fn lane_length(&self) -> usize {
        self.lengths(true).product()
    }

    pub fn lane_count(&self) -> usize {
        self.lengths(false).product()
    }

    pub fn result_shape(&self) -> Dims {
        if !self.keepdims {
            return self.lengths(false).collect();
        }
        (0..self.shape.len()).map(|axis| if self.reduces(axis) { 1 } else { self.shape[axis] }).collect()
    }

    /// The view whose elements, in row-major order, are one lane after another.
    pub fn lanes(&self, array: &Array) -> Array {
        let mut axes: Dims = (0..self.shape.len()).collect();
        axes.sort_by_key(|&axis| self.reduces(axis));
        if axes.is_sorted() { array.clone() } else { array.permuted(&axes) }
    }

    /// The result whose element for each lane is `compute(position of the lane)`.
    pub fn collect<T: Element>(&self, compute: impl FnMut(usize) -> T) -> Result<Array> {
        let mut results = budget::vec_with_capacity(self.lane_count())?;
        results.extend((0..self.lane_count()).map(compute));
        Ok(Array::from_vec(&self.result_shape(), results))
    }
}

pub(super) fn is_nan_function(call: &Call) -> bool {
    call.op.name.starts_with("nan")
}

/// Whether the call is one of the `nan` functions and has an array that could hold a NaN.
pub(super) fn skips_nans(call: &Call, array: &Array) -> bool {
    is_nan_function(call) && array.dtype().is_inexact()
}

/// True where `array` is not NaN.
pub(super) fn not_nan(array: &Array) -> Result<Array> {
    let is_number = apply("equal", [array, array])?;
    if array.dtype() == DType::BFloat16 && !totals::all_true(&is_number)? {
        return Err(Error::unsupported("skipping NaN in bfloat16, which NumPy does not recognise as floating point"));
    }
    Ok(is_number)
}

/// The `where` argument, broadcast to `array`; `None` if it lets everything through.
pub(super) fn where_mask(call: &Call, array: &Array) -> Result<Option<Array>> {
    let mask = match call.given("where") {
        None | Some(Value::Bool(true)) => return Ok(None),
        Some(Value::None) => Array::zeros(&[], DType::Bool)?,
        Some(Value::Array(mask)) if !mask.is_scalar() => {
            check_cast(mask.dtype(), DType::Bool, Casting::Safe)?;
            mask.clone()
        }
        Some(mask) => Array::from_value(mask, Some(DType::Bool))?,
    };
    mask.broadcast_to(array.shape()).map(Some)
}

/// The `initial` argument in `dtype`.
pub(super) fn initial(call: &Call, dtype: DType) -> Result<Option<Array>> {
    call.read("initial", |initial| match Array::from_value(initial, Some(dtype))? {
        initial if initial.ndim() == 0 => Ok(initial),
        _ => Err(Error::value("setting an array element with a sequence.")),
    })
}

/// NumPy's refusals for a reduction that has no value to start from.
pub(super) fn check_without_start(call: &Call, over: &Over, is_masked: bool) -> Result<()> {
    let name = call.op.name;
    if is_masked {
        Err(Error::value(format!("'{name}' has no identity, so to use a where mask one has to specify 'initial'")))
    } else if over.lane_length() == 0 {
        Err(Error::value(format!("zero-size array to reduction operation {name} which has no identity")))
    } else {
        Ok(())
    }
}

/// The operand of a reduction with its axes, less what `where` or a `nan` function leaves out.
pub(super) struct Selection {
    pub array: Array,
    pub over: Over,
    /// True for the elements that take part.
    pub mask: Option<Array>,
}

impl Selection {
    pub fn of(call: &Call) -> Result<Selection> {
        let array = call.first_array()?;
        let over = Over::of(call, &array)?;
        let mask = match (where_mask(call, &array)?, skips_nans(call, &array)) {
            (mask, false) => mask,
            (None, true) => Some(not_nan(&array)?),
            (Some(mask), true) => Some(apply("logical_and", [&mask, &not_nan(&array)?])?),
        };
        Ok(Selection { array, over, mask })
    }

    /// The array with `neutral` in place of each element that takes no part.
    pub fn filled(&self, neutral: u8) -> Result<Array> {
        replace_unless(self.mask.as_ref(), &self.array, neutral)
    }

    /// How many elements take part in each lane, as float64; 0-d if nothing is left out.
    pub fn counts(&self) -> Result<Array> {
        match &self.mask {
            None => Ok(Array::scalar(self.over.lane_length() as f64)),
            Some(mask) => totals::sum(mask, &self.over, DType::Int64)?.cast(DType::Float64),
        }
    }
}

/// `array` with `neutral` wherever `mask` is false.
pub(super) fn replace_unless(mask: Option<&Array>, array: &Array, neutral: u8) -> Result<Array> {
    match mask {
        None => Ok(array.clone()),
        Some(mask) => apply("where", [mask, array, &Array::scalar(neutral).cast(array.dtype())?]),
    }
}
