//! Sums, products, truth tests and counts.

use super::fold::{Fold, any_order, in_order};
use super::over::{self, ARRAY, AXES, DTYPE, INITIAL, KEEPDIMS, KEYWORD_KEEPDIMS, KEYWORD_WHERE, OUT, WHERE};
use super::over::{Over, Selection};
use super::{apply, bounds, out, pairwise};
use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, overflow};
use crate::value::{Array, Bool, C64, C128, DType, Kind, Result, Value};

const TOTAL: &[Param] = &[ARRAY, AXES, DTYPE, OUT, KEEPDIMS, INITIAL, WHERE];
const TRUTH: &[Param] = &[ARRAY, AXES, OUT, KEEPDIMS, KEYWORD_WHERE];
const TRACE: &[Param] = &[
    Param::required("a", Takes::Matrix),
    Param::optional("offset", Takes::Integer),
    Param::optional("axis1", Takes::Axis),
    Param::optional("axis2", Takes::Axis),
    DTYPE,
    OUT,
];
const LINALG_TRACE: &[Param] = &[
    Param::positional("x", Takes::Matrix),
    Param::keyword("offset", Takes::Integer),
    Param::keyword("dtype", Takes::DType),
];

const fn sum_entry(name: &'static str) -> Op {
    Op::new(name, TOTAL, |call| total(call, Combine::Add))
        .accuracy(Accuracy::Bound(bounds::of_sum))
        .shrinks(overflow::in_proportion)
}

const fn product_entry(name: &'static str) -> Op {
    Op::new(name, TOTAL, |call| total(call, Combine::Multiply))
        .accuracy(Accuracy::Bound(bounds::of_product))
        .shrinks(bounds::shrunk_factors)
}

pub(super) const OPS: &[Op] = &[
    sum_entry("sum").aliases(&[".sum"]),
    sum_entry("nansum"),
    product_entry("prod").aliases(&[".prod"]),
    product_entry("nanprod"),
    Op::new("any", TRUTH, |call| truth(call, Combine::Add)).aliases(&[".any"]),
    Op::new("all", TRUTH, |call| truth(call, Combine::Multiply)).aliases(&[".all"]),
    Op::new("count_nonzero", &[ARRAY, AXES, KEYWORD_KEEPDIMS], count_nonzero),
    Op::new("trace", TRACE, |call| trace(call, [0, 1])).aliases(&[".trace"]).accuracy(bounds::OF_ITS_STEPS),
    Op::new("linalg.trace", LINALG_TRACE, |call| trace(call, [-2, -1])).accuracy(bounds::OF_ITS_STEPS),
];

/// Adding or multiplying; for booleans, `or` or `and`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Combine {
    Add,
    Multiply,
}

impl Combine {
    pub fn neutral(self) -> u8 {
        u8::from(self == Combine::Multiply)
    }

    /// `or` or `and` of booleans `T`, which stops as soon as the answer is known.
    pub fn logical<T: Arithmetic>(self) -> Fold<T, T> {
        match self {
            Combine::Add => Fold { settled: Some(T::one()), ..any_order!(T => T, T::plus) },
            Combine::Multiply => Fold { settled: Some(T::zero()), ..any_order!(T => T, T::times) },
        }
    }
}

/// The dtype of a sum or a product, in which small integers widen to 64 bits.
pub(super) fn total_dtype(call: &Call, operand: DType) -> Result<DType> {
    Ok(out::chosen_dtype(call, operand)?.unwrap_or(match operand.kind() {
        Kind::Bool | Kind::Signed => DType::Int64,
        Kind::Unsigned => DType::UInt64,
        _ => operand,
    }))
}

fn total(call: &Call, combine: Combine) -> Result<Value> {
    let selection = Selection::of(call)?;
    let dtype = total_dtype(call, selection.array.dtype())?;
    if matches!(call.given("initial"), Some(Value::None)) {
        over::check_without_start(call, &selection.over, over::where_mask(call, &selection.array)?.is_some())?;
    }
    let (array, initial) = (selection.filled(combine.neutral())?, over::initial(call, dtype)?);
    out::checked_total(call, Totalling { combine, over: &selection.over, initial }.run(&array, dtype)?)
}

/// The sum of each lane in `dtype`.
pub(super) fn sum(array: &Array, over: &Over, dtype: DType) -> Result<Array> {
    Totalling { combine: Combine::Add, over, initial: None }.run(array, dtype)
}

/// Whether every element is true.
pub(super) fn all_true(array: &Array) -> Result<bool> {
    let over = &Over::new(array.shape(), None, false);
    let all = Totalling { combine: Combine::Multiply, over, initial: None }.run(array, DType::Bool)?;
    argument::truth(&all.into())
}

struct Totalling<'a> {
    combine: Combine,
    over: &'a Over,
    initial: Option<Array>,
}

impl Totalling<'_> {
    fn run(&self, array: &Array, dtype: DType) -> Result<Array> {
        let totals = match (array.dtype(), dtype) {
            (_, DType::Bool) => self.fold(&array.cast(dtype)?, &self.combine.logical::<Bool>()),
            // Wrapping to a narrower integer can wait until the end.
            (from, _) if dtype.is_integer() && !from.is_inexact() => self.wrapping(array),
            _ if dtype.is_integer() => self.wrapping(&array.cast(dtype)?),
            (DType::Int32 | DType::Float32, DType::Float64) if self.combine == Combine::Add => self.wide_sum(array),
            (_, DType::Float16 | DType::BFloat16) => self.inexact(&array.cast(dtype)?.cast(DType::Float32)?),
            _ => self.inexact(&array.cast(dtype)?),
        };
        totals?.cast(dtype)
    }

    fn fold<T: Arithmetic, A: Arithmetic>(&self, array: &Array, fold: &Fold<T, A>) -> Result<Array> {
        let neutral = if self.combine == Combine::Add { A::zero() } else { A::one() };
        let initial = self.initial.as_ref().and_then(|initial| initial.number_at(0));
        fold.run(array, self.over, Some(initial.map_or(neutral, A::from_number)))
    }

    fn wrapping(&self, array: &Array) -> Result<Array> {
        match self.combine {
            Combine::Add => dispatch!(array.dtype(), T: [bool, signed, unsigned] => {
                self.fold(array, &any_order!(T => i64, i64::plus))
            }, else Err(super::not_numeric())),
            Combine::Multiply => self.fold(&array.cast(DType::Int64)?, &any_order!(i64 => i64, i64::times)),
        }
    }

    fn inexact(&self, array: &Array) -> Result<Array> {
        if self.combine == Combine::Add {
            return self.wide_sum(array);
        }
        // From left to right, so that a product overflows where NumPy's does.
        dispatch!(array.dtype(), T: [float, complex] => {
            self.fold(array, &Fold { block: |items| in_order(items, T::times), ..any_order!(T => T, T::times) })
        }, else Err(super::not_numeric()))
    }

    /// Adds in double precision, pairwise where the items have that precision too.
    fn wide_sum(&self, array: &Array) -> Result<Array> {
        match array.dtype() {
            DType::Int32 => self.fold(array, &any_order!(i32 => f64, f64::plus)),
            DType::Float32 => self.fold(array, &any_order!(f32 => f64, f64::plus)),
            DType::Complex64 => self.fold(array, &any_order!(C64 => C128, C128::plus)),
            DType::Float64 => {
                self.fold(array, &Fold { block: pairwise::sum_of_halves, ..any_order!(f64 => f64, f64::plus) })
            }
            DType::Complex128 => {
                self.fold(array, &Fold { block: pairwise::sum_of_halves, ..any_order!(C128 => C128, C128::plus) })
            }
            _ => Err(super::not_numeric()),
        }
    }
}

fn truth(call: &Call, combine: Combine) -> Result<Value> {
    let selection = Selection::of(call)?;
    let totalling = Totalling { combine, over: &selection.over, initial: None };
    Ok(totalling.run(&selection.filled(combine.neutral())?, DType::Bool)?.into())
}

fn count_nonzero(call: &Call) -> Result<Value> {
    let Selection { array, over, .. } = Selection::of(call)?;
    Ok(sum(&array.cast(DType::Bool)?, &over, DType::Int64)?.into())
}

fn trace(call: &Call, [first, second]: [i64; 2]) -> Result<Value> {
    let array = call.first_array()?;
    let setting = |name, default| call.given(name).map_or(Ok(default), argument::integer).map(Array::scalar);
    let diagonal =
        apply("diagonal", [&array, &setting("offset", 0)?, &setting("axis1", first)?, &setting("axis2", second)?])?;
    let dtype = Value::DType(total_dtype(call, array.dtype())?);
    out::checked_total(
        call,
        argument::array(&crate::engine::ops::call("sum", [diagonal.into(), Value::Int(-1), dtype])?)?,
    )
}
