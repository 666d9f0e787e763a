//! The largest and smallest elements, and where they are.

use super::fold::{Fold, any_order, vectorised};
use super::over::{self, ARRAY, AXES, AXIS, INITIAL, KEEPDIMS, KEYWORD_KEEPDIMS, OUT, Over, WHERE};
use super::{apply, out, totals, zeros};
use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::structure::check_cast;
use crate::engine::ops::{Call, Op, Param, WrappedOut, argument, parallel};
use crate::value::{Array, C128, Casting, DType, Element, Error, Result, Value, budget};

const VALUE: &[Param] = &[ARRAY, AXES, OUT, KEEPDIMS, INITIAL, WHERE];
const POSITION: &[Param] = &[ARRAY, AXIS, OUT, KEYWORD_KEEPDIMS];

pub(super) const OPS: &[Op] = &[
    Op::new("max", VALUE, |call| value(call, End::Largest)).aliases(&["amax", ".max"]),
    Op::new("min", VALUE, |call| value(call, End::Smallest)).aliases(&["amin", ".min"]),
    Op::new("nanmax", VALUE, |call| value(call, End::Largest)).wrapped_out(WrappedOut::HandedOn),
    Op::new("nanmin", VALUE, |call| value(call, End::Smallest)).wrapped_out(WrappedOut::HandedOn),
    Op::new("ptp", &[ARRAY, AXES, OUT, KEEPDIMS], peak_to_peak),
    Op::new("argmax", POSITION, |call| position(call, End::Largest)).aliases(&[".argmax"]),
    Op::new("argmin", POSITION, |call| position(call, End::Smallest)).aliases(&[".argmin"]),
    Op::new("nanargmax", POSITION, |call| position(call, End::Largest)),
    Op::new("nanargmin", POSITION, |call| position(call, End::Smallest)),
];

/// An end of the ordering.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum End {
    Largest,
    Smallest,
}

impl End {
    /// Finds this end, or the first NaN.
    fn fold<T: Arithmetic>(self) -> Fold<T, T> {
        if const { matches!(T::DTYPE, DType::Bool) } {
            return if self == End::Largest { totals::Combine::Add } else { totals::Combine::Multiply }.logical();
        }
        match self {
            End::Largest => any_order!(T => T, T::larger),
            End::Smallest => any_order!(T => T, T::smaller),
        }
    }

    /// Finds this end of the numbers, or the first NaN if there is nothing else.
    fn fold_skipping_nans<T: Arithmetic>(self) -> Fold<T, T> {
        #[inline(always)]
        fn pick<T: Arithmetic>(a: T, b: T, b_is_beyond: bool) -> T {
            if (a.has_nan() | b_is_beyond) & !b.has_nan() { b } else { a }
        }
        match self {
            End::Largest => any_order!(T => T, |a: T, b: T| pick(a, b, a.is_less(b))),
            End::Smallest => any_order!(T => T, |a: T, b: T| pick(a, b, b.is_less(a))),
        }
    }

    /// This end of each lane, none of which may be empty.
    pub fn of_lanes(self, array: &Array, over: &Over) -> Result<Array> {
        self.starting_from(None, array, over, false)
    }

    fn starting_from(self, initial: Option<&Array>, array: &Array, over: &Over, skips_nans: bool) -> Result<Array> {
        fn run<T: Arithmetic>(fold: Fold<T, T>, array: &Array, over: &Over, initial: Option<&Array>) -> Result<Array> {
            fold.run(array, over, initial.and_then(|initial| initial.number_at(0)).map(T::from_number))
        }
        let dtype = array.dtype();
        match dtype {
            DType::Float16 | DType::BFloat16 => {
                self.starting_from(initial, &array.cast(DType::Float32)?, over, skips_nans)?.cast(dtype)
            }
            _ if skips_nans => dispatch!(dtype, T: [float, complex] => {
                run(self.fold_skipping_nans::<T>(), array, over, initial)
            }, else Err(super::not_numeric())),
            _ => dispatch!(dtype, T: [bool, signed, unsigned, float, complex] => {
                run(self.fold::<T>(), array, over, initial)
            }, else Err(super::not_numeric())),
        }
    }
}

fn value(call: &Call, end: End) -> Result<Value> {
    let array = call.first_array()?;
    let mut array = array.cast(out::chosen_dtype(call, array.dtype())?.unwrap_or(array.dtype()))?;
    let over = Over::of(call, &array)?;
    let (mask, initial) = (over::where_mask(call, &array)?, over::initial(call, array.dtype())?);
    let is_number = |initial: &Array| initial.number_at(0).is_some_and(|number| !C128::from_number(number).is_nan());
    let is_ndarray = call.value_at(0).as_array().is_some_and(|array| !array.is_scalar());
    if initial.is_some()
        && !is_ndarray
        && over::skips_nans(call, &array)
        && (mask.is_some()
            || array.size() == 0
            || !initial.iter().all(is_number)
            || !totals::all_true(&over::not_nan(&array)?)?)
    {
        return Err(Error::unsupported(
            "skipping elements of a list or a scalar with 'initial', which NumPy then drops",
        ));
    }
    if let Some(out) = out::dtype(call).filter(|&out| out != array.dtype())
        && (initial.is_some() || (out.is_inexact() && zeros::has_negative_zero(&array.cast(out)?)?))
    {
        return Err(Error::unsupported("'initial' or -0 with an 'out' of another dtype, to which NumPy casts first"));
    }
    if !is_ndarray
        && array.dtype().is_complex()
        && over::skips_nans(call, &array)
        && !totals::all_true(&over::not_nan(&array)?)?
    {
        return Err(Error::unsupported("skipping complex NaNs of a list or a scalar, whose parts NumPy then rewrites"));
    }
    match (&mask, &initial) {
        (_, None) => over::check_without_start(call, &over, mask.is_some())?,
        (Some(mask), Some(initial)) => array = apply("where", [mask, &array, initial])?,
        (None, Some(_)) => {}
    }
    let ends = end.starting_from(initial.as_ref(), &array, &over, over::skips_nans(call, &array))?;
    out::checked(call, zeros::vary_extremes(ends, &array, &over, initial.as_ref())?)
}

fn peak_to_peak(call: &Call) -> Result<Value> {
    if out::dtype(call).is_some_and(|out| call.first_array().is_ok_and(|array| array.dtype() != out)) {
        return Err(Error::unsupported("an 'out' of another dtype for ptp"));
    }
    apply("subtract", [&argument::array(&value(call, End::Largest)?)?, &argument::array(&value(call, End::Smallest)?)?])
        .map(Value::from)
}

fn position(call: &Call, end: End) -> Result<Value> {
    let mut array = call.first_array()?;
    call.read("axis", argument::integer)?;
    let over = Over::of(call, &array)?;
    if over.lane_length() == 0 {
        return Err(Error::value(format!("attempt to get {} of an empty sequence", call.op.name)));
    }
    if let Some(out) = call.out().and_then(Value::as_array)
        && out.shape() == &over.result_shape()[..]
    {
        check_cast(out.dtype(), DType::Int64, Casting::Safe)?;
    }
    if over::skips_nans(call, &array) {
        array = with_nans_at_the_other_end(&array, &over, end)?;
    }
    if matches!(array.dtype(), DType::Float16 | DType::BFloat16) {
        array = array.cast(DType::Float32)?;
    }
    let (lanes, length) = (over.lanes(&array), over.lane_length());
    let mut positions = budget::zeroed_vec::<i64>(over.lane_count())?;
    dispatch!(array.dtype(), T: [bool, signed, unsigned, float, complex] => {
        let (items, fold) = (&*lanes.values::<T>()?, end.fold::<T>());
        parallel::for_each_piece(&mut positions, 4096_usize.div_ceil(length), items.len(), &|first, positions| {
            for (position, lane) in positions.iter_mut().zip(items[first * length..].chunks(length)) {
                *position = first_position(lane, &fold) as i64;
            }
        });
    }, else return Err(super::not_numeric()));
    Ok(Array::from_vec(&over.result_shape(), positions).into())
}

fn with_nans_at_the_other_end(array: &Array, over: &Over, end: End) -> Result<Array> {
    let is_number = over::not_nan(array)?;
    if !totals::all_true(&totals::sum(&is_number, over, DType::Bool)?)? {
        return Err(Error::value("All-NaN slice encountered"));
    }
    let other_end = if end == End::Largest { f64::NEG_INFINITY } else { f64::INFINITY };
    apply("where", [&is_number, array, &Array::scalar(other_end).cast(array.dtype())?])
}

/// Finds the first block that holds the extreme with vector code, then looks through that block.
fn first_position<T: Arithmetic>(lane: &[T], fold: &Fold<T, T>) -> usize {
    const BLOCK: usize = 1024;
    let (mut best, mut best_start) = (lane[0], 0);
    for (index, block) in lane.chunks(BLOCK).enumerate() {
        if best.has_nan() || Some(best) == fold.settled {
            break;
        }
        let merged = (fold.merge)(best, (fold.block)(block));
        if merged != best {
            (best, best_start) = (merged, index * BLOCK);
        }
    }
    let is_best = |item: &T| (*item == best) | item.has_nan();
    let start = vectorised::<T, _>(
        #[inline(always)]
        || {
            let mut start = best_start;
            while let Some(items) = lane[start..].first_chunk::<16>()
                && !items.iter().fold(false, |any, item| any | is_best(item))
            {
                start += items.len();
            }
            start
        },
    );
    start + lane[start..].iter().position(is_best).unwrap_or(0)
}
