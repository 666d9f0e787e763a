//! The input arrays of a generated program, and the Python that makes them.

use itertools::Itertools;

use crate::value::{Array, C128, DType, Dims, Result, Value, shape_text};

/// An array with more elements than this is not written out.
pub(super) const MAX_LISTED: usize = 64;

/// An array that `given` makes.
#[derive(Clone, Debug)]
pub(super) enum Data {
    /// Written out element by element.
    Listed(Array),
    /// Too long for that.
    Formula(Formula),
}

/// The element at flat position `i` is `(i * 7919 % modulus - offset) * scale`.
#[derive(Clone, Debug)]
pub(super) struct Formula {
    pub dtype: DType,
    pub shape: Dims,
    pub modulus: i64,
    pub offset: i64,
    pub scale: Option<C128>,
}

const SCATTER: i64 = 7919;

impl Formula {
    fn array(&self) -> Result<Array> {
        let steps = (0..self.shape.iter().product::<usize>() as i64).map(|i| i * SCATTER % self.modulus - self.offset);
        match self.scale {
            None => Array::from_vec(&self.shape, steps.collect()),
            Some(scale) if scale.im == 0.0 => {
                Array::from_vec(&self.shape, steps.map(|x| x as f64 * scale.re).collect())
            }
            Some(scale) => Array::from_vec(&self.shape, steps.map(|x| C128::from(x as f64) * scale).collect()),
        }
        .astype(self.dtype)
    }

    fn text(&self) -> String {
        let size: usize = self.shape.iter().product();
        let mut text = format!("(np.arange({size}) * {SCATTER} % {} - {})", self.modulus, self.offset);
        if let Some(scale) = self.scale {
            let scale = if scale.im == 0.0 { Value::Float(scale.re) } else { Value::Complex(scale) };
            text = format!("({text} * {})", literal(&scale, DType::Float64));
        }
        let reshape =
            if self.shape.len() == 1 { String::new() } else { format!(".reshape{}", shape_text(&self.shape)) };
        format!("{text}.astype(np.{}){reshape}", self.dtype)
    }
}

impl Data {
    /// The values of `array` if it is short, else others of its dtype and shape.
    pub fn like(array: &Array) -> Result<Data> {
        Ok(match array.size() {
            ..=MAX_LISTED => Data::Listed(copy_of(array)?),
            _ => Data::Formula(Formula {
                dtype: array.dtype(),
                shape: array.shape().into(),
                modulus: 101,
                offset: 0,
                scale: None,
            }),
        })
    }

    pub fn shape(&self) -> &[usize] {
        match self {
            Data::Listed(array) => array.shape(),
            Data::Formula(formula) => &formula.shape,
        }
    }

    /// A fresh array, which a program may write into.
    pub fn array(&self) -> Result<Array> {
        match self {
            Data::Listed(array) => copy_of(array),
            Data::Formula(formula) => formula.array(),
        }
    }

    /// A Python expression for it.
    pub fn text(&self) -> String {
        let array = match self {
            Data::Listed(array) => array,
            Data::Formula(formula) => return formula.text(),
        };
        match array.dtype() {
            dtype if array.size() == 0 => format!("np.zeros({}, dtype=np.{dtype})", shape_text(array.shape())),
            dtype if array.is_scalar() => format!("np.{dtype}({})", plain(array)),
            dtype => format!("np.array({}, dtype=np.{dtype})", plain(array)),
        }
    }
}

/// A copy that is a NumPy scalar if `array` is one.
pub(super) fn copy_of(array: &Array) -> Result<Array> {
    if array.is_scalar() { Ok(array.clone()) } else { array.copy() }
}

/// The elements of a short array as Python numbers in nested lists.
pub(super) fn plain(array: &Array) -> String {
    literal(&array.to_list().unwrap_or_default(), array.dtype())
}

/// Python for numbers and lists of them, with no more digits than `dtype` has.
fn literal(value: &Value, dtype: DType) -> String {
    let real = |x: f64| match x {
        _ if x.is_nan() => "np.nan".into(),
        _ if x.is_infinite() => if x < 0.0 { "-np.inf" } else { "np.inf" }.into(),
        _ if dtype.real_part() == DType::Float64 => format!("{x:?}"),
        _ => format!("{:?}", x as f32),
    };
    match value {
        Value::Bool(x) => if *x { "True" } else { "False" }.into(),
        Value::Int(x) => x.to_string(),
        Value::Float(x) => real(*x),
        Value::Complex(x) => format!("complex({}, {})", real(x.re), real(x.im)),
        _ => format!("[{}]", value.children().map(|item| literal(item, dtype)).join(", ")),
    }
}
