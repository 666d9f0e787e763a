//! Running sums, products, maxima and minima.

use super::error::{Factors, Terms, allowance};
use super::extremes::End;
use super::over::{self, ARRAY, AXIS, DTYPE, OUT};
use super::totals::{self, Combine};
use super::{out, zeros};
use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, WrappedOut, argument, overflow, parallel};
use crate::value::{Array, C128, Dims, Error, Result, Value, budget};

const CLASSIC: &[Param] = &[ARRAY, AXIS, DTYPE, OUT];
const STANDARD: &[Param] = &[
    Param::positional("x", Takes::Array),
    Param::keyword("axis", Takes::Axis),
    Param::keyword("dtype", Takes::DType),
    Param::keyword("out", Takes::Out),
    Param::keyword("include_initial", Takes::Flag),
];
const ACCUMULATE: &[Param] = &[Param::positional("array", Takes::Array), AXIS.or_axis(0), DTYPE, OUT];

const fn sum(name: &'static str, params: &'static [Param]) -> Op {
    Op::new(name, params, |call| running_total(call, Combine::Add))
        .accuracy(Accuracy::Bound(|call, result| bound(call, result, Combine::Add)))
        .shrinks(overflow::in_proportion)
}

const fn product(name: &'static str, params: &'static [Param]) -> Op {
    Op::new(name, params, |call| running_total(call, Combine::Multiply))
        .accuracy(Accuracy::Bound(|call, result| bound(call, result, Combine::Multiply)))
        .shrinks(super::bounds::shrunk_factors)
}

pub(super) const OPS: &[Op] = &[
    sum("cumsum", CLASSIC).aliases(&[".cumsum"]),
    sum("nancumsum", CLASSIC),
    sum("cumulative_sum", STANDARD).wrapped_out(WrappedOut::HandedOn),
    product("cumprod", CLASSIC).aliases(&[".cumprod"]),
    product("nancumprod", CLASSIC),
    product("cumulative_prod", STANDARD).wrapped_out(WrappedOut::HandedOn),
    Op::new("maximum.accumulate", ACCUMULATE, |call| running_extreme(call, End::Largest))
        .wrapped_out(WrappedOut::ByKeyword),
    Op::new("minimum.accumulate", ACCUMULATE, |call| running_extreme(call, End::Smallest))
        .wrapped_out(WrappedOut::ByKeyword),
];

/// Replaces each element of a group of rows, each `width` long, by the total down to it.
#[inline(always)]
fn accumulate<T: Copy>(group: &mut [T], width: usize, step: impl Fn(T, T) -> T) {
    let (mut above, rest) = group.split_at_mut(width);
    if let [first] = above {
        rest.iter_mut().fold(*first, |total, item| {
            *item = step(total, *item);
            *item
        });
        return;
    }
    for row in rest.chunks_mut(width) {
        row.iter_mut().zip(above).for_each(|(item, total)| *item = step(*total, *item));
        above = row;
    }
}

/// Runs `kernel`, an [`accumulate`], along `axis` of a copy of `array` in the same memory order.
fn scan<T: Arithmetic>(array: &Array, axis: usize, kernel: fn(&mut [T], usize)) -> Result<Array> {
    let order = array.memory_order();
    if !order.is_sorted() {
        let moved = order.iter().take_while(|&&other| other != axis).count();
        return Ok(scan(&array.permuted(&order), moved, kernel)?.unpermuted(&order));
    }
    budget::admit(array.size(), size_of::<T>())?;
    let mut items = array.values::<T>()?.into_vec();
    let width: usize = array.shape()[axis + 1..].iter().product();
    let group = (array.shape()[axis] * width).max(1);
    parallel::for_each_piece(&mut items, 4096_usize.next_multiple_of(group), array.size(), &|_, piece| {
        piece.chunks_mut(group).for_each(|group| kernel(group, width));
    });
    Ok(Array::from_vec(array.shape(), items))
}

/// The terms or factors of a running total, and its axis.
fn operand(call: &Call, combine: Combine) -> Result<(Array, usize)> {
    let mut array = call.first_array()?;
    let axis = call.read("axis", argument::integer)?;
    if axis.is_none() && array.ndim() > 1 && call.op.name.starts_with("cumulative") {
        return Err(Error::value("For arrays which have more than one dimension ``axis`` argument is required."));
    }
    if axis.is_none() || array.ndim() == 0 {
        array = array.flat()?;
    }
    let axis = argument::wrap_axis(axis.unwrap_or(0), array.ndim())?;
    let mask = over::skips_nans(call, &array).then(|| over::not_nan(&array)).transpose()?;
    Ok((over::replace_unless(mask.as_ref(), &array, combine.neutral())?, axis))
}

fn with_initial(call: &Call, totals: Array, axis: usize, initial: u8) -> Result<Array> {
    if !call.flag("include_initial", false)? {
        return Ok(totals);
    }
    let mut shape = Dims::from(totals.shape());
    shape[axis] = 1;
    super::concatenate(vec![Array::scalar(initial).cast(totals.dtype())?.broadcast_to(&shape)?, totals], axis)
}

fn running_total(call: &Call, combine: Combine) -> Result<Value> {
    let (array, axis) = match operand(call, combine) {
        // NumPy indexes `out` with the axis before it has checked it.
        Err(_) if call.out().is_some() && call.flag("include_initial", false)? => {
            return Err(Error::unsupported("a bad operand or axis together with 'out' and 'include_initial'"));
        }
        operand => operand?,
    };
    let dtype = totals::total_dtype(call, array.dtype())?;
    // Integers of every width wrap alike, so one kernel serves them all.
    let array = if dtype.is_integer() && array.dtype().is_inexact() { array.cast(dtype)? } else { array };
    let totals = dispatch!(dtype, T: [bool, half, float, complex] => running::<T>(&array, axis, combine), else {
        running::<i64>(&array, axis, combine)
    });
    let totals = with_initial(call, totals?.cast(dtype)?, axis, combine.neutral())?;
    out::refuse_stretching(call, &totals)?;
    if call.flag("include_initial", false)?
        && call.out().and_then(Value::as_array).is_some_and(|out| out.shape() != totals.shape())
    {
        return Err(Error::unsupported("an 'out' of another shape with 'include_initial', which NumPy does not check"));
    }
    out::checked_total(call, totals)
}

fn running<T: Arithmetic>(array: &Array, axis: usize, combine: Combine) -> Result<Array> {
    match combine {
        Combine::Add => scan::<T>(array, axis, |group, width| accumulate(group, width, T::plus)),
        Combine::Multiply => scan::<T>(array, axis, |group, width| accumulate(group, width, T::times)),
    }
}

fn bound(call: &Call, result: &Value, combine: Combine) -> Result<Value> {
    let result = argument::array(result)?;
    let dtype = result.dtype();
    if !dtype.is_inexact() || result.size() == 0 {
        return Ok(Value::Float(0.0));
    }
    let (array, axis) = operand(call, combine)?;
    let last = array.ndim() - 1;
    let items = with_initial(call, array.cast(dtype)?, axis, combine.neutral())?.moved_axis(axis, last);
    let (totals, length) = (result.moved_axis(axis, last), result.shape()[axis]);
    let mut bounds = budget::vec_with_capacity(result.size())?;
    for (items, totals) in items.values::<C128>()?.chunks(length).zip(totals.values::<C128>()?.chunks(length)) {
        let (mut terms, mut factors) = (Terms::default(), Factors::default());
        for (item, &total) in items.iter().zip(totals) {
            bounds.push(allowance(if combine == Combine::Add {
                terms = terms.with(item);
                terms.error(dtype)
            } else {
                factors = factors.with(item);
                factors.error(dtype, total)
            }));
        }
    }
    Ok(Array::from_vec(totals.shape(), bounds).moved_axis(last, axis).into())
}

fn running_extreme(call: &Call, end: End) -> Result<Value> {
    let array = call.first_array()?;
    if array.ndim() == 0 {
        call.read("axis", |axis| argument::axes(axis, 1))?;
        return Err(Error::type_("cannot accumulate on a scalar"));
    }
    let axes = match call.given("axis") {
        Some(Value::None) => (0..array.ndim()).collect(),
        Some(axes) => argument::axes(axes, array.ndim())?,
        None => [argument::wrap_axis(call.axis_or_default()?, array.ndim())?].into_iter().collect(),
    };
    let [axis] = axes[..] else { return Err(Error::value("accumulate does not allow multiple axes")) };
    let dtype = out::chosen_dtype(call, array.dtype())?.unwrap_or(array.dtype());
    let array = array.cast(dtype)?;
    out::refuse_stretching(call, &array)?;
    let ends = dispatch!(dtype, T: numeric => match end {
        End::Largest => scan::<T>(&array, axis, |group, width| accumulate(group, width, T::larger)),
        End::Smallest => scan::<T>(&array, axis, |group, width| accumulate(group, width, T::smaller)),
    }, else Err(super::not_numeric()))?;
    if !zeros::has_negative_zero(&array)? {
        return out::checked(call, ends);
    }
    let last = array.ndim() - 1;
    let varied = zeros::vary_running(ends.moved_axis(axis, last), &array.moved_axis(axis, last), array.shape()[axis])?;
    out::checked(call, varied.moved_axis(last, axis))
}
