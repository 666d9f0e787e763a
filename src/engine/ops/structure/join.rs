//! Joining arrays along an old axis or a new one.

use bytemuck::Pod;
use smallvec::SmallVec;

use super::convert::{CASTING, check_cast};
use super::order::laid_out;
use super::reshape::at_least_3d;
use super::{AXIS, DTYPE, FIRST_AXIS, axis_among, with_leading_axes};
use crate::dispatch_bits;
use crate::engine::ops::{Call, Op, Param, Passing, Takes, argument, parallel};
use crate::value::{Array, Casting, DType, Dims, Error, Order, Reader, Result, Value, budget};

const OUT: Param = Param::optional("out", Takes::Out);
const AS_DTYPE: Param = DTYPE.passed(Passing::Keyword);
const TUP: Param = Param::required("tup", Takes::Arrays);
const APPEND: &[Param] = &[Param::required("arr", Takes::Array), Param::required("values", Takes::Operand), AXIS];

pub(super) const OPS: &[Op] = &[
    Op::new(
        "concatenate",
        &[Param::positional("arrays", Takes::Arrays), FIRST_AXIS, OUT, AS_DTYPE, CASTING],
        concatenate,
    )
    .aliases(&["concat"])
    .moves_data(),
    Op::new("stack", &[Param::required("arrays", Takes::Arrays), FIRST_AXIS, OUT, AS_DTYPE, CASTING], stack)
        .moves_data(),
    Op::new("hstack", &[TUP, AS_DTYPE, CASTING], |call| {
        let parts = parts(call, |part| with_leading_axes(part, 1))?;
        join(call, &parts, usize::from(parts[0].ndim() > 1))
    })
    .moves_data(),
    Op::new("vstack", &[TUP, AS_DTYPE, CASTING], |call| {
        join(call, &parts(call, |part| with_leading_axes(part, 2))?, 0)
    })
    .moves_data(),
    Op::new("dstack", &[TUP], |call| join(call, &parts(call, at_least_3d)?, 2)).moves_data(),
    Op::new("column_stack", &[TUP], |call| join(call, &parts(call, as_columns)?, 1)).moves_data(),
    Op::forwarding("append", APPEND, |call| {
        let parts = vec![call.array("arr")?.into(), call.array("values")?.into()];
        Call::named("concatenate", [Value::List(parts), call.value("axis").clone()], [])
    })
    .moves_data(),
];

/// The arrays of the first argument, of which there must be one at least, each after `prepare`.
fn parts(call: &Call, prepare: fn(Array) -> Array) -> Result<Vec<Array>> {
    let parts = match call.value_at(0) {
        range @ Value::Range(_) => argument::arrays(&argument::array(range)?.into())?,
        sequence => argument::arrays(sequence)?,
    };
    if parts.is_empty() {
        return Err(Error::value("need at least one array to concatenate"));
    }
    Ok(parts.into_iter().map(prepare).collect())
}

fn as_columns(array: Array) -> Array {
    if array.ndim() < 2 { with_leading_axes(array, 2).transposed() } else { array }
}

fn concatenate(call: &Call) -> Result<Value> {
    let parts = parts(call, |part| part)?;
    if matches!(call.given("axis"), Some(Value::None)) {
        return concatenate_flat(call, &parts);
    }
    if parts[0].ndim() == 0 {
        return Err(Error::value("zero-dimensional arrays cannot be concatenated"));
    }
    join(call, &parts, axis_among(call, parts[0].ndim())?)
}

/// Only here can Python scalars be joined as they are, and they are weak.
fn concatenate_flat(call: &Call, parts: &[Array]) -> Result<Value> {
    let given = call.value_at(0).as_sequence().unwrap_or_default();
    let is_weak = |position: usize| given.get(position).is_some_and(|part| part.weak_dtype().is_some());
    let strong: Vec<DType> = (0..parts.len()).filter(|&at| !is_weak(at)).map(|at| parts[at].dtype()).collect();
    let common = DType::promote_operands(strong, given.iter().filter_map(Value::weak_dtype));
    let common = (call.get("dtype").is_none() && call.out().is_none()).then_some(common);
    let flat = parts.iter().enumerate().map(|(position, part)| match common {
        Some(common) if is_weak(position) => part.cast(common)?.flat(),
        _ => part.flat(),
    });
    join(call, &flat.collect::<Result<Vec<_>>>()?, 0)
}

fn stack(call: &Call) -> Result<Value> {
    let parts = parts(call, |part| part)?;
    if parts.iter().any(|part| part.shape() != parts[0].shape()) {
        return Err(Error::value("all input arrays must have the same shape"));
    }
    let axis = axis_among(call, parts[0].ndim() + 1)?;
    join(call, &parts.iter().map(|part| part.with_new_axis(axis)).collect::<Vec<_>>(), axis)
}

/// Joins by the call's `dtype`, `casting` and `out`.
fn join(call: &Call, parts: &[Array], axis: usize) -> Result<Value> {
    let shape = joined_shape(parts, axis)?;
    let dtype = match (call.read("dtype", argument::dtype)?, call.out().and_then(Value::as_array)) {
        (Some(_), Some(_)) => return Err(Error::type_("concatenate() only takes `out` or `dtype` as an argument")),
        (None, Some(out)) if out.is_scalar() => return Err(Error::type_("'out' must be an array")),
        (None, Some(out)) if out.shape() != &shape[..] => return Err(Error::value("Output array is the wrong shape")),
        (None, Some(out)) => out.dtype(),
        (asked, None) => asked.or(DType::promote_all(parts.iter().map(Array::dtype))).unwrap_or(DType::Float64),
    };
    let casting = call.read("casting", argument::choice)?.unwrap_or(Casting::SameKind);
    parts.iter().try_for_each(|part| check_cast(part.dtype(), dtype, casting))?;
    Ok(joined(parts, axis, &shape, dtype)?.into())
}

fn joined_shape(parts: &[Array], axis: usize) -> Result<Dims> {
    let mut shape = Dims::from(parts[0].shape());
    for (position, part) in parts.iter().enumerate().skip(1) {
        if part.ndim() != shape.len() {
            return Err(Error::value(format!(
                "all the input arrays must have same number of dimensions, but the array at index 0 has {} and the \
                 array at index {position} has {}",
                shape.len(),
                part.ndim()
            )));
        }
        if let Some(other) = (0..shape.len()).find(|&other| other != axis && part.shape()[other] != shape[other]) {
            return Err(Error::value(format!(
                "all the input array dimensions except for the concatenation axis must match exactly, but along \
                 dimension {other}, the array at index 0 has size {} and the array at index {position} has size {}",
                shape[other],
                part.shape()[other]
            )));
        }
        shape[axis] += part.shape()[axis];
    }
    Array::checked_size(&shape)?;
    Ok(shape)
}

/// The parts, which fill `shape`, one after another. Its axes lie in memory as theirs agree to.
pub(super) fn joined(parts: &[Array], axis: usize, shape: &[usize], dtype: DType) -> Result<Array> {
    let axes = Order::of_concatenation(parts, shape.len());
    let (size, rows) = (shape.iter().product::<usize>(), shape[..axis].iter().product::<usize>());
    // Each copy has a fixed cost, which short rows of a long array would pay too often.
    let is_plain = size > 0
        && axes.is_sorted()
        && (rows <= 16 || size / rows >= 16 * parts.len())
        && parts.iter().all(|part| part.dtype() == dtype && part.even_step().is_some());
    if is_plain {
        return dispatch_bits!(dtype, T => interleaved::<T>(parts, rows, shape));
    }
    let result = laid_out(shape, &axes, |shape| Array::zeros(shape, dtype))?;
    let mut start = 0;
    for part in parts {
        result.slice_axis(axis, start, part.shape()[axis], 1).assign(part)?;
        start += part.shape()[axis];
    }
    Ok(result)
}

/// The first row of every part, then the second, and so on.
fn interleaved<T: Pod + Send + Sync>(parts: &[Array], rows: usize, shape: &[usize]) -> Result<Array> {
    let size = shape.iter().product::<usize>();
    // Appending zeroes nothing first, which is the quicker way while one thread is enough.
    if (64..parallel::MIN_SHARED_WORK).contains(&size) && rows == 1 && parts.iter().all(Array::is_contiguous) {
        let mut items = budget::vec_with_capacity::<T>(size)?;
        parts.iter().try_for_each(|part| part.bits().map(|part| items.extend_from_slice(&part)))?;
        return Ok(Array::from_bits(parts[0].dtype(), shape, items));
    }
    let row_length = size / rows;
    let memories: SmallVec<_, 4> = parts.iter().map(Array::memory_bytes).collect();
    // Each piece goes through all the parts, so it is kept long beside their number.
    Array::collect(parts[0].dtype(), shape, parallel::PIECE.max(64 * parts.len()), &|start, mut piece: &mut [T]| {
        let (mut row, mut skipped) = (start / row_length, start % row_length);
        while !piece.is_empty() {
            for (part, memory) in parts.iter().zip(&memories) {
                let length = if rows == 1 { part.size() } else { part.size() / rows };
                let count = length.saturating_sub(skipped).min(piece.len());
                if let Some(items @ [_, ..]) = piece.split_off_mut(..count) {
                    Reader::new(part, memory).copy(row * length + skipped, bytemuck::cast_slice_mut(items));
                }
                skipped = skipped.saturating_sub(length);
            }
            row += 1;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_may_end_inside_any_part_and_row() -> Result<()> {
        let counting = |start: i32, length: usize| Array::from_vec(&[3, length], (start..).take(3 * length).collect());
        let parts = [counting(0, 1700), counting(0, 0), counting(-9000, 2500)];
        let whole = joined(&parts, 1, &[3, 4200], DType::Int32)?;
        assert!(whole.slice_axis(1, 0, 1700, 1).has_same_bits(&parts[0]));
        assert!(whole.slice_axis(1, 1700, 2500, 1).has_same_bits(&parts[2]));
        Ok(())
    }
}
