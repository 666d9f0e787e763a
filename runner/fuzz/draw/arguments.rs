//! Drawing one argument from what its parameter takes.

use super::Draw;
use super::numbers::Flavour;
use crate::engine::ops::{self, Param, Takes};
use crate::runner::fuzz::data::{self, Data};
use crate::runner::fuzz::sketch::{Definition, Term};
use crate::value::{Array, DType, Dims, Result};

/// How often an array is written as a Python list or number.
const PLAIN_SHARE: f64 = 0.05;

fn tuple(items: impl IntoIterator<Item = i64>) -> Term {
    Term::Tuple(items.into_iter().map(Term::text).collect())
}

impl Draw<'_> {
    pub(super) fn argument(&mut self, slot: usize, param: &Param) -> Term {
        if let Some(term) = self.special(param) {
            return term;
        }
        let is_first = slot == 0 || self.subject.is_none() || self.is_wild;
        let needs_array = slot == 0 && (self.name.spelling.starts_with(['.', '[']) || self.name.op.mutates);
        let plain = if needs_array { 0.0 } else { PLAIN_SHARE };
        match param.takes {
            Takes::Operand if !needs_array && self.chance(if slot == 0 { 0.06 } else { 0.25 }) => self.scalar(),
            Takes::Array | Takes::Operand if is_first => self.any_array(plain, Self::shape, |_| true),
            Takes::Operand => {
                let shape = match param.name {
                    "weights" | "x" if self.chance(0.4) && self.name.op.name != "where" => self.partner_shape(),
                    name => self.broadcast_shape(name != "value"),
                };
                self.array(&shape, plain)
            }
            Takes::Array | Takes::Matrix if !is_first => {
                let shape = if self.chance(0.15) { self.shape() } else { self.partner_shape() };
                self.array(&shape, plain)
            }
            _ if self.is_wild && matches!(param.takes, Takes::Matrix | Takes::Square | Takes::Vector) => {
                self.any_array(plain, Self::shape, |_| true)
            }
            Takes::Array | Takes::Matrix => {
                self.any_array(plain, |draw| draw.matrix_shape(false), |shape| shape.len() > 1)
            }
            Takes::Vector => self.any_array(plain, Self::vector_shape, |shape| shape.len() == 1),
            Takes::Square if self.chance(0.6) => {
                self.any_array(plain, |draw| draw.matrix_shape(true), |shape| matches!(shape, [.., m, n] if m == n))
            }
            Takes::Square | Takes::PositiveDefinite => {
                let (dtype, shape) = (self.dtype(), self.matrix_shape(true));
                let is_hermitian = param.takes == Takes::PositiveDefinite && !self.is_wild;
                let data = self.dominant(dtype, &shape, is_hermitian);
                self.input(data, plain)
            }
            Takes::SortedVector => self.sorted_vector(),
            Takes::Mask => {
                let shape = if is_first { self.shape() } else { self.broadcast_shape(false) };
                self.array_of(DType::Bool, &shape, plain)
            }
            Takes::Out => {
                // A wrong shape comes with the right dtype, so that there is one error.
                let (dtype, shape) = match self.subject.as_ref().map(Array::dtype) {
                    Some(dtype) if self.is_wild => (dtype, self.shape()),
                    _ => (self.related_dtype(), self.subject_shape()),
                };
                self.array_of(dtype, &shape, 0.0)
            }
            Takes::Arrays => self.arrays(),
            Takes::Indices => self.indices(),
            Takes::Subscript => self.subscript(),
            Takes::Axis | Takes::Axes if !param.is_required && self.chance(0.06) => Term::text("None"),
            Takes::Axes if self.chance(0.35) => {
                let count = self.pick(&[0, 1, 2, 2, 2, 3]);
                tuple(self.axes(count))
            }
            Takes::Axis | Takes::Axes if self.chance(0.02) => Term::Text(format!("np.int64({})", self.axes(1)[0])),
            Takes::Axis | Takes::Axes => Term::text(self.axes(1)[0]),
            Takes::Shape => match self.target_shape()[..] {
                [length] if self.chance(0.6) => Term::text(length),
                ref shape => tuple(shape.iter().copied()),
            },
            Takes::DType => self.dtype_term(),
            Takes::Flag => Term::text(self.pick(&["True", "True", "False"])),
            Takes::Count if self.is_wild => Term::text(self.pick(&[-2, -1, 0, 40])),
            Takes::Count => Term::text(self.pick(&[0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8, 11])),
            Takes::Integer if self.is_wild => Term::text(self.pick(&[-40, -9, 9, 40])),
            Takes::Integer => Term::text(self.rng.i8(-3..=4)),
            Takes::Scalar => self.scalar(),
            Takes::Choice(_) if self.is_wild && self.chance(0.3) => Term::text("'unheard of'"),
            Takes::Choice(choices) => Term::Text(format!("'{}'", self.pick(choices))),
            Takes::Like(examples) => Term::text(self.pick(examples)),
            Takes::Refused => Term::text("None"),
        }
    }

    /// Arguments that would seldom be valid, or varied enough, if they were drawn from the table alone.
    fn special(&mut self, param: &Param) -> Option<Term> {
        if self.is_wild || self.chance(0.2) {
            return None;
        }
        Some(match (self.name.op.name, param.name) {
            ("transpose" | ".transpose", "axes") => tuple(self.axes(self.subject_shape().len())),
            ("cross" | "linalg.cross", "a" | "b" | "x1" | "x2") => {
                let mut shape = if self.subject.is_some() { self.broadcast_shape(true) } else { self.shape() };
                shape.pop();
                shape.push(3);
                self.array(&shape, PLAIN_SHARE)
            }
            ("bincount", "x") => {
                let (dtype, shape) = (self.pick(&[DType::Int32, DType::Int64, DType::UInt8]), self.vector_shape());
                self.fresh(dtype, &shape, Flavour::Positive, PLAIN_SHARE)
            }
            ("bincount" | "histogram", "weights") => self.array(&self.subject_shape(), PLAIN_SHARE),
            ("select", "condlist") => {
                let shape = self.shape();
                Term::List((0..2).map(|_| self.array_of(DType::Bool, &shape, 0.0)).collect())
            }
            ("[]=", "value") if self.chance(0.4) => self.scalar(),
            ("repeat", "repeats") if self.chance(0.4) => {
                let shape = [self.subject_shape().last().map_or(1, |&length| length.min(9))];
                self.fresh(DType::Int64, &shape, Flavour::Positive, 0.5)
            }
            ("pad", "pad_width") if self.chance(0.5) => Term::Tuple(
                self.subject_shape().iter().map(|_| tuple([self.rng.i64(0..4), self.rng.i64(0..4)])).collect(),
            ),
            ("linspace" | "logspace" | "geomspace", "start" | "stop") if self.chance(0.5) => {
                let (dtype, shape) = (self.related_dtype(), self.pick(&[&[][..], &[], &[2]]));
                let flavour = self.pick(&[Flavour::Small, Flavour::Positive, Flavour::Ordinary]);
                self.fresh(dtype, shape, flavour, 0.5)
            }
            ("arange", "start" | "stop" | "step") if self.chance(0.4) => {
                let (dtype, flavour) =
                    (self.pick(&[DType::Int64, DType::Float64]), self.pick(&[Flavour::Small, Flavour::Positive]));
                self.fresh(dtype, &[], flavour, 0.8)
            }
            ("quantile" | "nanquantile" | "percentile" | "nanpercentile", "q") if self.chance(0.4) => {
                let whole = if self.name.op.name.ends_with("quantile") { 100.0 } else { 1.0 };
                Term::text(f64::from(self.rng.u8(..=100)) / whole)
            }
            ("histogram", "bins") if self.chance(0.3) => self.sorted_vector(),
            (_, "fill_value" | "prepend" | "append" | "values") if param.takes == Takes::Scalar && self.chance(0.4) => {
                let shape = self.broadcast_shape(false);
                self.array(&shape, PLAIN_SHARE)
            }
            _ => return None,
        })
    }

    /// The arguments of `*args`.
    pub(super) fn rest(&mut self, param: &Param) -> Vec<Term> {
        let count = match self.name.op.name {
            "einsum" => return self.einsum(),
            ".transpose" | ".reshape" => {
                return match self.argument(1, param) {
                    Term::Tuple(items) if self.chance(0.6) => items,
                    whole => vec![whole],
                };
            }
            ".item" => self.pick(&[0, 1, 1, 2]),
            _ => self.pick(&[1, 2, 2, 3]),
        };
        (0..count).map(|_| self.argument(1, param)).collect()
    }

    fn dtype_term(&mut self) -> Term {
        let dtype = if self.chance(0.4) { self.related_dtype() } else { self.dtype() };
        Term::Text(match self.rng.u8(..20) {
            _ if self.name.op.name == "scalar_type" => format!("np.{dtype}"),
            // NumPy has no `np.bfloat16`, but knows the name once ml_dtypes is loaded.
            draw if draw == 0 || dtype == DType::BFloat16 => format!("'{dtype}'"),
            // With Python's types `randint` gives a Python number, which the reference does not imitate.
            1 if self.name.op.name != "random.randint" => self.pick(&["bool", "int", "float", "complex"]).into(),
            _ => format!("np.{dtype}"),
        })
    }

    /// A Python number.
    fn scalar(&mut self) -> Term {
        use DType::{Bool, Complex128, Float32, Float64, Int8, Int64, UInt8, UInt64};
        let dtype = self
            .pick(&[Int64, Int64, Int64, Int8, UInt8, UInt64, Float64, Float64, Float64, Float32, Complex128, Bool]);
        let flavour = if self.chance(0.5) { Flavour::Small } else { self.flavour() };
        self.fresh(dtype, &[], flavour, 1.0)
    }

    fn sorted_vector(&mut self) -> Term {
        let (dtype, shape, flavour) = (self.related_dtype(), self.vector_shape(), self.flavour());
        let sorted = self.data(dtype, &[shape[0].min(data::MAX_LISTED)], flavour).and_then(|data| {
            let sorted = ops::call("sort", [data.array()?.into()])?;
            Array::from_value(&sorted, None).map(Data::Listed)
        });
        self.input(sorted, PLAIN_SHARE)
    }

    fn arrays(&mut self) -> Term {
        let is_selection = self.name.op.name == "select";
        let count = if is_selection { 2 } else { self.pick(&[1, 2, 2, 2, 3]) };
        let mut items = Vec::new();
        if !is_selection {
            self.subject = None;
            items.push(self.any_array(PLAIN_SHARE, Self::shape, |_| true));
        }
        let odd_axis = self.below(2 * self.subject_shape().len());
        while items.len() < count {
            let mut shape = if self.is_wild { self.shape() } else { self.subject_shape() };
            if let Some(length) = shape.get_mut(odd_axis) {
                *length = self.length();
            }
            items.push(self.array(&shape, PLAIN_SHARE));
        }
        if self.chance(0.7) { Term::List(items) } else { Term::Tuple(items) }
    }

    /// An array so far whose shape `fits`, the latest most often, or else a new one.
    fn any_array(&mut self, plain: f64, shape: fn(&mut Self) -> Dims, fits: fn(&[usize]) -> bool) -> Term {
        self.reuse(if self.subject.is_none() { 0.7 } else { 0.2 }, &|array| fits(array.shape())).unwrap_or_else(|| {
            let shape = shape(self);
            self.array(&shape, plain)
        })
    }

    pub(super) fn array(&mut self, shape: &[usize], plain: f64) -> Term {
        // A mask says nothing about the dtype of what it selects from.
        let follows_mask = matches!(self.name.op.name, "where" | "select");
        let dtype = if follows_mask { self.dtype() } else { self.related_dtype() };
        self.reuse(0.2, &|array| array.shape() == shape).unwrap_or_else(|| self.array_of(dtype, shape, plain))
    }

    fn array_of(&mut self, dtype: DType, shape: &[usize], plain: f64) -> Term {
        self.reuse(0.3, &|array| array.dtype() == dtype && array.shape() == shape).unwrap_or_else(|| {
            let flavour = self.flavour();
            self.fresh(dtype, shape, flavour, plain)
        })
    }

    fn reuse(&mut self, share: f64, fits: &dyn Fn(&Array) -> bool) -> Option<Term> {
        let fitting: Vec<_> = self.held.iter().filter(|held| fits(&held.array)).collect();
        let latest = *fitting.last().filter(|_| self.chance(share))?;
        let held = if self.chance(0.6) { latest } else { self.pick(&fitting) };
        self.subject.get_or_insert_with(|| held.array.clone());
        Some(held.term.clone())
    }

    pub(super) fn fresh(&mut self, dtype: DType, shape: &[usize], flavour: Flavour, plain: f64) -> Term {
        let data = self.data(dtype, shape, flavour);
        self.input(data, plain)
    }

    /// Makes `data` a variable of `given` or, with the chance `plain`, writes it as a Python list or number.
    pub(super) fn input(&mut self, data: Result<Data>, plain: f64) -> Term {
        let Ok(data) = data else { return Term::text(0) };
        if self.subject.is_none() {
            self.subject = data.array().ok();
        }
        match data {
            Data::Listed(array) if array.size() <= 12 && self.chance(plain) => Term::Text(data::plain(&array)),
            data => Term::Variable(self.sketch.define(Definition::Input(data))),
        }
    }
}
