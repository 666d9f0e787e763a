//! Vector and matrix norms, composed of other operations, which bring their own allowances.

use crate::engine::ops::linear::freedom::{is_finite, leave_kind_of_overflow_free};
use crate::engine::ops::linear::{apply, reduce};
use crate::engine::ops::{self, Accuracy, Call, Op, Param, Takes, argument, overflow};
use crate::value::{Array, Bool, DType, Dims, Error, Result, Value};

const VECTOR_ORDERS: Takes = Takes::Like(&["0", "1", "2", "3", "-1", "0.5", "np.inf", "-np.inf"]);
const MATRIX_ORDERS: Takes = Takes::Like(&["'fro'", "'nuc'", "1", "-1", "2", "-2", "np.inf", "-np.inf"]);
const ANY_ORDERS: Takes = Takes::Like(&["None", "'fro'", "'nuc'", "0", "1", "-1", "2", "-2", "3", "np.inf", "-np.inf"]);
const KEEPDIMS: Param = Param::keyword("keepdims", Takes::Flag);

pub const OPS: &[Op] = &[
    Op::new(
        "linalg.norm",
        &[
            Param::required("x", Takes::Array),
            Param::optional("ord", ANY_ORDERS),
            Param::optional("axis", Takes::Axes),
            Param::optional("keepdims", Takes::Flag),
        ],
        |call| Norm::general(call)?.result(call),
    )
    .accuracy(Accuracy::Bound(|call, result| Norm::general(call)?.bound(result)))
    .shrinks(overflow::in_proportion),
    Op::new(
        "linalg.vector_norm",
        &[
            Param::positional("x", Takes::Array),
            Param::keyword("axis", Takes::Axes),
            KEEPDIMS,
            Param::keyword("ord", VECTOR_ORDERS),
        ],
        |call| Norm::of_vectors(call)?.result(call),
    )
    .accuracy(Accuracy::Bound(|call, result| Norm::of_vectors(call)?.bound(result)))
    .shrinks(overflow::in_proportion),
    Op::new(
        "linalg.matrix_norm",
        &[Param::positional("x", Takes::Matrix), KEEPDIMS, Param::keyword("ord", MATRIX_ORDERS)],
        |call| Norm::of_matrices(call, &[-2, -1])?.result(call),
    )
    .accuracy(Accuracy::Bound(|call, result| Norm::of_matrices(call, &[-2, -1])?.bound(result)))
    .shrinks(overflow::in_proportion),
];

/// How sizes are joined into one.
#[derive(Clone, Copy)]
enum Join {
    Largest,
    Smallest,
    Sum,
}

impl Join {
    fn extreme(order: f64) -> Join {
        if order > 0.0 { Join::Largest } else { Join::Smallest }
    }

    fn over(self, sizes: &Array, axes: &[usize]) -> Result<Array> {
        match self {
            Join::Largest => reduce("max", sizes, axes, [("initial", Value::Int(0))]),
            Join::Smallest => reduce("min", sizes, axes, []),
            Join::Sum => reduce("sum", sizes, axes, []),
        }
    }
}

/// What a norm measures.
#[derive(Clone, Copy)]
enum Measure {
    Elements(Join),
    NonZeros,
    /// The root of the sum of this power.
    Power(f64),
    /// Sums along the first of two axes, joined along the second.
    Lines(Join),
    SingularValues(Join),
}

struct Norm {
    array: Array,
    axes: Dims,
    measure: Measure,
}

fn vector_measure(order: &Value) -> Result<Measure> {
    Ok(match order {
        Value::None => Measure::Power(2.0),
        Value::Str(name) => return Err(Error::value(format!("Invalid norm order '{name}' for vectors"))),
        _ => match argument::float(order)? {
            0.0 => Measure::NonZeros,
            1.0 => Measure::Elements(Join::Sum),
            order if order.is_infinite() => Measure::Elements(Join::extreme(order)),
            order => Measure::Power(order),
        },
    })
}

fn power(base: Array, exponent: f64) -> Result<Array> {
    argument::array(&ops::call("power", [base.into(), Value::Float(exponent)])?)
}

/// An allowance can carry a sum of tiny powers below zero, where it has no root.
fn never_negative(sums: Array) -> Result<Array> {
    if ops::is_varied() { apply("abs", [&sums]) } else { Ok(sums) }
}

impl Norm {
    fn new(call: &Call, axes: Dims, measure: Measure) -> Result<Norm> {
        let array = call.first_array()?;
        let is_kept = array.dtype().is_inexact() && array.dtype() != DType::BFloat16;
        Ok(Norm { array: if is_kept { array } else { array.cast(DType::Float64)? }, axes, measure })
    }

    fn general(call: &Call) -> Result<Norm> {
        let ndim = call.first_array()?.ndim();
        let axes = match call.get("axis") {
            None if call.get("ord").is_none() => return Self::of_vectors(call),
            None => (0..ndim as i64).collect(),
            Some(Value::List(_)) => return Err(Error::type_("'axis' must be None, an integer or a tuple of integers")),
            Some(axes) => argument::integers(axes)?,
        };
        match axes.len() {
            1 => Self::of_vectors(call),
            2 => Self::of_matrices(call, &axes),
            _ => Err(Error::value("Improper number of dimensions to norm.")),
        }
    }

    fn of_vectors(call: &Call) -> Result<Norm> {
        let (ndim, measure) = (call.first_array()?.ndim(), vector_measure(call.value("ord"))?);
        let axes = match call.get("axis") {
            Some(Value::List(_)) => return Err(Error::type_("'axis' must be None, an integer or a tuple of integers")),
            Some(axes) => argument::axes(axes, ndim)?,
            None => (0..ndim).collect(),
        };
        Self::new(call, axes, measure)
    }

    fn of_matrices(call: &Call, axes: &[i64]) -> Result<Norm> {
        let ndim = call.first_array()?.ndim();
        let mut axes = axes.iter().map(|&axis| argument::wrap_axis(axis, ndim)).collect::<Result<Dims>>()?;
        if axes[0] == axes[1] {
            return Err(Error::value("Duplicate axes given."));
        }
        let measure = match (call.value("ord"), argument::float(call.value("ord"))) {
            (Value::None, _) => Measure::Power(2.0),
            (Value::Str(name), _) if name == "fro" || name == "f" => Measure::Power(2.0),
            (Value::Str(name), _) if name == "nuc" => Measure::SingularValues(Join::Sum),
            (_, Ok(order @ (2.0 | -2.0))) => Measure::SingularValues(Join::extreme(order)),
            (_, Ok(order @ (1.0 | -1.0))) => Measure::Lines(Join::extreme(order)),
            (_, Ok(order)) if order.is_infinite() => {
                axes.reverse();
                Measure::Lines(Join::extreme(order))
            }
            _ => return Err(Error::value("Invalid norm order for matrices.")),
        };
        Self::new(call, axes, measure)
    }

    fn result(&self, call: &Call) -> Result<Value> {
        let keeps_axes = call.flag("keepdims", false)?;
        let length = |(axis, &length): (usize, &usize)| {
            if self.axes.contains(&axis) { keeps_axes.then_some(1) } else { Some(length) }
        };
        let norms =
            self.norms()?.reshape(&self.array.shape().iter().enumerate().filter_map(length).collect::<Dims>())?;
        // NumPy's powers overflow where a library that scales them first gets the true norm.
        let has_overflowed =
            matches!(self.measure, Measure::Power(_)) && !is_finite(&norms)? && is_finite(&self.array)?;
        Ok(if has_overflowed { leave_kind_of_overflow_free(norms)? } else { norms }.into())
    }

    /// The norms in row-major order, in any shape.
    fn norms(&self) -> Result<Array> {
        let (axes, sizes) = (&self.axes[..], || apply("abs", [&self.array]));
        match self.measure {
            Measure::Elements(join) => join.over(&sizes()?, axes),
            Measure::NonZeros => {
                Join::Sum.over(&self.array.cast(DType::Bool)?.cast(self.array.dtype().real_part())?, axes)
            }
            Measure::Power(2.0) => apply("sqrt", [&never_negative(self.sums_of_squares()?)?]),
            Measure::Power(order) => {
                power(never_negative(Join::Sum.over(&power(sizes()?, order)?, axes)?)?, order.recip())
            }
            Measure::Lines(join) => join.over(&Join::Sum.over(&sizes()?, &axes[..1])?, &axes[1..]),
            Measure::SingularValues(join) => {
                let values = apply("linalg.svdvals", [&self.with_axes_last(axes)])?;
                join.over(&values, &[values.ndim() - 1])
            }
        }
    }

    fn with_axes_last(&self, axes: &[usize]) -> Array {
        let others = (0..self.array.ndim()).filter(|axis| !axes.contains(axis));
        self.array.permuted(&others.chain(axes.iter().copied()).collect::<Dims>())
    }

    fn sums_of_squares(&self) -> Result<Array> {
        let in_memory_order: Dims =
            self.array.memory_order().into_iter().filter(|axis| self.axes.contains(axis)).collect();
        let moved = self.with_axes_last(&in_memory_order);
        let (others, summed) = moved.shape().split_at(moved.ndim() - self.axes.len());
        let shape: Dims = others.iter().copied().chain([summed.iter().product()]).collect();
        let lanes =
            moved.reshaped_view(&shape)?.filter(|lanes| others.is_empty() || lanes.strides()[others.len()] == 1);
        let sum = |part: &Array| match lanes {
            Some(_) => apply("vecdot", [part, part]),
            None => Join::Sum.over(&apply("multiply", [part, part])?, &self.axes),
        };
        let whole = lanes.as_ref().unwrap_or(&self.array);
        match whole.complex_parts() {
            Some([real, imaginary]) => apply("add", [&sum(&real)?, &sum(&imaginary)?]),
            None => sum(whole),
        }
    }

    /// What a library that scales before it raises to a power may add to, or save from, NumPy's error.
    fn bound(&self, result: &Value) -> Result<Value> {
        let (Measure::Power(order), norms) = (self.measure, argument::array(result)?) else {
            return Ok(Value::Float(0.0));
        };
        let (dtype, count) = (norms.dtype(), (self.array.size() / norms.size().max(1)) as f64);
        let are_finite = reduce("all", &apply("isfinite", [&self.array])?, &self.axes, [])?;
        let bound = |(&norm, is_finite): (&f64, &Bool)| {
            if !is_finite.get() && !norm.is_finite() {
                // The modulus of a complex number with an infinite and a NaN part is either.
                return if self.array.dtype().is_complex() { Accuracy::NOT_FINITE } else { 0.0 };
            }
            let root_error = if order == 2.0 || norm == 0.0 { 0.0 } else { norm.ln().abs() };
            let lost = count * dtype.ulp(0.0);
            let underflow =
                if order > 0.0 { lost.powf(order.recip()).min(norm * lost / norm.powf(order) / order) } else { 0.0 };
            // Our sums of the real and of the imaginary squares can both be exact where one of their totals is not.
            let additions = if self.array.dtype().is_complex() && order == 2.0 { count / 2.0 } else { 0.0 };
            ((2.0 + 2.0 / order.abs() + root_error + additions) * dtype.epsilon() * norm + underflow)
                .min(Accuracy::ANYTHING)
        };
        let bounds = norms.values::<f64>()?.iter().zip(are_finite.values::<Bool>()?.iter()).map(bound).collect();
        Ok(Array::from_vec(norms.shape(), bounds).into())
    }
}
