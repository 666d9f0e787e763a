//! Looking values up: `searchsorted`, `digitize` and `isin`.

use std::hint::select_unpredictable;

use rustc_hash::FxHashSet;
use strum::{EnumString, VariantNames};

use super::order::{self, full_key};
use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::{Call, Op, Param, Takes, argument, parallel};
use crate::value::{Array, Bool, C128, DType, Error, Kind, Result, Value, budget, choice};

const SEARCHSORTED: &[Param] = &[
    Param::required("a", Takes::SortedVector),
    Param::required("v", Takes::Array),
    Param::optional("side", Takes::Choice(Side::VARIANTS)),
    Param::optional("sorter", Takes::Like(&["None", "[0, 1]", "[0, 1, 2]"])),
];
const DIGITIZE: &[Param] = &[
    Param::required("x", Takes::Array),
    Param::required("bins", Takes::SortedVector),
    Param::optional("right", Takes::Flag),
];
const ISIN: &[Param] = &[
    Param::required("element", Takes::Array),
    Param::required("test_elements", Takes::Array),
    // A promise that allows a shortcut; the answer is the same wherever it holds.
    Param::optional("assume_unique", Takes::Like(&["False"])),
    Param::optional("invert", Takes::Flag),
    Param::keyword("kind", Takes::Choice(&["sort"])),
];

pub(super) const OPS: &[Op] = &[
    Op::new("searchsorted", SEARCHSORTED, searchsorted),
    Op::new("digitize", DIGITIZE, digitize),
    Op::new("isin", ISIN, isin).gives_no_scalar(),
];

/// Which side of its equals a value goes on.
#[derive(Clone, Copy, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Side {
    Left,
    Right,
}

#[inline(always)]
fn sorts_before<T: Arithmetic>(a: T, b: T) -> bool {
    if T::DTYPE.is_complex() { full_key(a) < full_key(b) } else { a.is_less(b) | (b.has_nan() & !a.has_nan()) }
}

/// Bisects for a batch of values in step, so that their loads overlap and nothing branches.
#[inline(always)]
fn bisect<T: Copy>(sorted: &[T], values: &[T], points: &mut [i64], goes_after: impl Fn(T, T) -> bool) {
    let mut length = sorted.len();
    while length > 0 {
        let half = length.div_ceil(2);
        let probes = &sorted[half - 1..];
        for (point, &value) in points.iter_mut().zip(values) {
            *point += select_unpredictable(goes_after(probes[*point as usize], value), half as i64, 0);
        }
        length -= half;
    }
}

fn search<T: Arithmetic>(sorted: &[T], values: &[T], side: Side, points: &mut [i64]) {
    parallel::for_each_piece(points, 256, 16 * values.len(), &|start, points| match side {
        Side::Left => bisect(sorted, &values[start..], points, sorts_before),
        Side::Right => bisect(sorted, &values[start..], points, |item, value| !sorts_before(value, item)),
    });
    // Nothing is promised for an unsorted array. It is checked only where that adds little to the cost.
    let is_cheap = !values.is_empty() && sorted.len() <= 4096 + 16 * values.len();
    if is_cheap
        && !sorted.is_sorted_by(|&a, &b| !sorts_before(b, a))
        && let Some(mut rng) = choice::free()
    {
        let last = sorted.len() as i64;
        points.iter_mut().for_each(|point| *point = (*point + rng.i64(1..=last)) % (last + 1));
    }
}

/// Where each of `values` would go in the vector `sorted`.
pub(super) fn insertion_points(sorted: &Array, values: &Array, side: Side) -> Result<Vec<i64>> {
    let mut points = budget::zeroed_vec::<i64>(values.size())?;
    dispatch!(sorted.dtype().promote(values.dtype()), T: numeric => {
        search::<T>(&sorted.values()?, &values.values()?, side, &mut points);
    }, else return Err(super::not_numeric()));
    Ok(points)
}

fn in_order_of(sorter: &Array, array: &Array) -> Result<Array> {
    if !sorter.dtype().is_integer() || sorter.ndim() != 1 {
        return Err(Error::type_("sorter must be a vector of integers"));
    }
    let mut positions: Vec<usize> = sorter.values::<u64>()?.iter().map(|&position| position as usize).collect();
    let is_stray = |position: &usize| *position >= array.size();
    // NumPy checks only the indices that its search comes upon.
    if positions.iter().any(is_stray)
        && let Some(mut rng) = (!positions.iter().all(is_stray)).then(choice::free).flatten()
    {
        positions
            .iter_mut()
            .filter(|position| is_stray(position))
            .for_each(|position| *position = rng.usize(..array.size()));
    }
    if positions.len() != array.size() || positions.iter().any(is_stray) {
        return Err(Error::value("sorter must hold one index into the array for each of its elements"));
    }
    order::gather(array, &positions, array.shape())
}

fn searchsorted(call: &Call) -> Result<Value> {
    let (mut sorted, values) = (call.need("a", super::vector)?, call.array("v")?);
    let side = call.given("side").map_or(Ok(Side::Left), argument::choice)?;
    if let Some(sorter) = call.read("sorter", argument::array)? {
        sorted = in_order_of(&sorter, &sorted)?;
    }
    Ok(Array::from_vec(values.shape(), insertion_points(&sorted, &values, side)?).into())
}

/// Whether `edges` fall rather than rise. As in NumPy, a NaN turns the order round or goes unseen.
fn is_falling(edges: &[f64]) -> Result<bool> {
    let Some(turn) = edges.iter().skip(1).position(|&edge| edge != edges[0]) else { return Ok(false) };
    let rises = edges[turn] < edges[turn + 1];
    if edges[turn + 1..].windows(2).any(|pair| if rises { pair[0] > pair[1] } else { pair[0] < pair[1] }) {
        return Err(Error::value("bins must be monotonically increasing or decreasing"));
    }
    Ok(!rises)
}

fn digitize(call: &Call) -> Result<Value> {
    let values = call.first_array()?;
    if values.dtype().is_complex() || call.array("bins")?.dtype().is_complex() {
        return Err(Error::type_("x and bins may not be complex"));
    }
    let edges = call.need("bins", super::vector)?;
    let side = if call.flag("right", false)? { Side::Left } else { Side::Right };
    let points = if is_falling(&edges.values()?)? {
        let mut points = insertion_points(&edges.flipped(0), &values, side)?;
        points.iter_mut().for_each(|point| *point = edges.size() as i64 - *point);
        points
    } else {
        insertion_points(&edges, &values, side)?
    };
    Ok(Array::from_vec(values.shape(), points).into())
}

fn mark_members<T: Arithmetic>(items: &[T], members: &[T], marks: &mut [Bool], is_inverted: bool) -> Result<()> {
    budget::admit(members.len(), 48)?;
    let key = |item: T| (full_key(item).1, full_key(item).2);
    let members: FxHashSet<_> = members.iter().filter(|member| !member.has_nan()).map(|&member| key(member)).collect();
    parallel::for_each_piece(marks, 4096, 8 * items.len(), &|start, marks| {
        for (mark, &item) in marks.iter_mut().zip(&items[start..]) {
            *mark = (members.contains(&key(item)) != is_inverted).into();
        }
    });
    Ok(())
}

/// The elements of the signed or unsigned `members` that the other kind of integer can hold too.
fn shared_integers(members: &Array) -> Result<Array> {
    let shared: Vec<i64> = members.values::<i64>()?.iter().copied().filter(|&member| member >= 0).collect();
    Ok(Array::from_vec(&[shared.len()], shared))
}

/// Whether NumPy sorts both arrays together rather than comparing with each member.
fn numpy_sorts(items: usize, members: usize) -> bool {
    members as f64 >= 10.0 * libm::pow(items as f64, 0.145)
}

/// Whether any of these integers is so large that a double may not hold it.
fn passes_double_precision(integers: &Array) -> Result<bool> {
    Ok(integers.values::<f64>()?.iter().any(|x| x.abs() >= (1_u64 << f64::MANTISSA_DIGITS) as f64))
}

fn isin(call: &Call) -> Result<Value> {
    let (items, mut members) = (call.first_array()?, call.array("test_elements")?);
    let are_exact = !items.dtype().is_inexact() && !members.dtype().is_inexact();
    match call.read("kind", argument::text)? {
        None | Some("sort") => {}
        Some("table") if are_exact => {}
        Some(kind) => return Err(Error::value(format!("kind '{kind}' is not valid for these arrays"))),
    }
    let mut dtype = items.dtype().promote(members.dtype());
    if items.dtype().is_integer()
        && dtype.is_inexact()
        && numpy_sorts(items.size(), members.size())
        && passes_double_precision(&items)?
    {
        return Err(Error::unsupported(
            "isin of integers past 2**53 among many others, which NumPy sorts together as doubles",
        ));
    }
    if are_exact && dtype.is_float() {
        (members, dtype) = (shared_integers(&members)?, DType::Int64);
    }
    let (mut marks, is_inverted) = (budget::zeroed_vec::<Bool>(items.size())?, call.flag("invert", false)?);
    match dtype.kind() {
        Kind::Complex => mark_members::<C128>(&items.values()?, &members.values()?, &mut marks, is_inverted),
        Kind::Float => mark_members::<f64>(&items.values()?, &members.values()?, &mut marks, is_inverted),
        _ => mark_members::<i64>(&items.values()?, &members.values()?, &mut marks, is_inverted),
    }?;
    Ok(Array::from_vec(items.shape(), marks).into())
}
