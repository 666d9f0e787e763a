//! Running a kernel over operands of any shape, layout and dtype.

use std::borrow::Borrow;

use smallvec::SmallVec;

use super::answer::Pick;
use super::kernel::{Blocks, Kernel, MAX_OPERANDS, Piece};
use crate::value::{
    Array, Casting, DType, Dims, Order, Reader, Result, Scratch, broadcast_shapes, cast_bytes, choice, per_axis,
};

/// A list with an item for each operand.
pub type PerOperand<T> = SmallVec<[T; MAX_OPERANDS]>;

/// The bytes of the widest operand that a kernel sees at once, so that all blocks fit the first cache.
const BLOCK_BYTES: usize = 8192;

/// Applies `kernel` to the operands, broadcast together and cast to its dtypes.
///
/// # Errors
/// `ValueError` if they do not broadcast; a limit error if the result is too large.
#[inline]
pub fn apply(kernel: &Kernel, operands: &[impl Borrow<Array>], order: Order) -> Result<Array> {
    let borrowed: [_; MAX_OPERANDS] = std::array::from_fn(|index| operands[index.min(operands.len() - 1)].borrow());
    apply_to(kernel, &borrowed[..operands.len()], order)
}

fn apply_to(kernel: &Kernel, operands: &[&Array], order: Order) -> Result<Array> {
    let common;
    let model = operands.iter().max_by_key(|operand| operand.ndim()).map_or(&[][..], |operand| operand.shape());
    let shape = match operands.iter().all(|operand| ends_with(model, operand.shape())) {
        true => model,
        false => {
            let shapes: PerOperand<_> = operands.iter().map(|operand| operand.shape()).collect();
            common = broadcast_shapes(&shapes);
            common.as_ref().map_err(Clone::clone)?
        }
    };
    let axes = unusual_axis_order(operands, shape, order);
    // Other casts are done block by block, but these can fail or be free, and a repeated operand is cast only once.
    let size: usize = shape.iter().product();
    let is_cast_first = |(operand, dtype): (&&Array, DType)| {
        operand.dtype() != dtype && (operand.size() < size || !operand.dtype().can_cast(dtype, Casting::Safe))
    };
    if operands.iter().zip(kernel.inputs).any(is_cast_first) {
        let cast = operands.iter().zip(kernel.inputs).map(|(operand, dtype)| operand.in_dtype(dtype));
        let cast = cast.collect::<Result<PerOperand<_>>>()?;
        return walk(kernel, &cast.iter().map(|operand| &**operand).collect::<PerOperand<_>>(), shape, axes.as_deref());
    }
    walk(kernel, operands, shape, axes.as_deref())
}

/// Whether an operand of the shape `end` is only repeated to fill `shape`.
#[inline(always)]
pub fn ends_with(shape: &[usize], end: &[usize]) -> bool {
    let Some(added) = shape.len().checked_sub(end.len()) else { return false };
    (0..end.len()).all(|axis| shape[added + axis] == end[axis])
}

/// The result's axes from slowest to fastest, unless that is their own order.
#[inline]
fn unusual_axis_order(operands: &[&Array], shape: &[usize], order: Order) -> Option<Dims> {
    let axes = match order {
        _ if shape.len() < 2 => return None,
        Order::K if !operands.iter().all(|operand| operand.is_contiguous()) => Order::of_walk(operands, shape),
        Order::A if operands.iter().all(|operand| operand.is_column_major()) => Order::F.plain_axes(shape.len()),
        Order::F => Order::F.plain_axes(shape.len()),
        _ => return None,
    };
    (!axes.is_sorted()).then_some(axes)
}

/// Computes a result whose `axes` lie in memory from the slowest to the fastest, or else in their own order.
fn walk(kernel: &Kernel, operands: &[&Array], shape: &[usize], axes: Option<&[usize]>) -> Result<Array> {
    let run = |readers: &[&Reader]| match axes {
        None => run(kernel, shape, readers),
        Some(axes) => Ok(run(kernel, &per_axis(axes.len(), |axis| shape[axes[axis]]), readers)?.unpermuted(axes)),
    };
    let with = |index: usize, then: &dyn Fn(&Reader) -> Result<Array>| {
        let (operand, memory) = (operands[index], operands[index].memory_bytes());
        match axes {
            None => then(&Reader::broadcasting(operand, &memory, shape)),
            Some(axes) => then(&Reader::along(operand, &memory, shape, axes)),
        }
    };
    match operands.len() {
        1 => with(0, &|a| run(&[a])),
        2 => with(0, &|a| with(1, &|b| run(&[a, b]))),
        _ => with(0, &|a| with(1, &|b| with(2, &|c| run(&[a, b, c])))),
    }
}

/// Applies `kernel` to operands that cast safely to its dtypes, each read in the row-major order of the result.
pub fn run(kernel: &Kernel, shape: &[usize], operands: &[&Reader]) -> Result<Array> {
    let feed = |start, piece: &mut Piece| feed(kernel, operands, start, piece);
    match kernel.compute(shape, Pick::Usual, &feed)? {
        (_, true) if choice::takes_other() => Ok(kernel.compute(shape, Pick::Other, &feed)?.0),
        (result, _) => Ok(result),
    }
}

#[inline(always)]
fn feed(kernel: &Kernel, operands: &[&Reader], start: usize, piece: &mut Piece) {
    let (mut blocks, count): (Blocks, _) = ([&[]; MAX_OPERANDS], piece.remaining());
    let (mut is_cast, mut is_gathered) = (kernel.is_rounded, false);
    for ((block, operand), &dtype) in blocks.iter_mut().zip(operands).zip(&kernel.inputs) {
        is_cast |= operand.dtype() != dtype;
        match operand.adjacent(start, count) {
            Some(bytes) => *block = bytes,
            None => is_gathered = true,
        }
    }
    match (is_cast, is_gathered, operands.len()) {
        (false, false, _) => piece.push(count, &blocks),
        (false, true, 1) => feed_blocks::<1, false>(kernel, operands, start, piece),
        (false, true, 2) => feed_blocks::<2, false>(kernel, operands, start, piece),
        (true, _, 1) => feed_blocks::<1, true>(kernel, operands, start, piece),
        (true, _, 2) => feed_blocks::<2, true>(kernel, operands, start, piece),
        _ => feed_blocks::<3, true>(kernel, operands, start, piece),
    }
}

/// The constants spare a short array the setting up of scratch that it does not use.
#[inline(never)]
fn feed_blocks<const N: usize, const MAY_CAST: bool>(
    kernel: &Kernel,
    operands: &[&Reader],
    mut start: usize,
    piece: &mut Piece,
) {
    let block_length = BLOCK_BYTES >> kernel.inputs[0].itemsize().max(kernel.inputs[1].itemsize()).ilog2();
    let (mut gathered, mut cast, mut unrounded) = ([Scratch::EMPTY; N], [Scratch::EMPTY; N], Scratch::EMPTY);
    while let count @ 1.. = piece.remaining().min(block_length) {
        let mut blocks: Blocks = [&[]; MAX_OPERANDS];
        for (index, (gathered, cast)) in gathered.iter_mut().zip(&mut cast).enumerate() {
            let (operand, dtype) = (operands[index], kernel.inputs[index]);
            blocks[index] = operand.block(start, count, gathered);
            if MAY_CAST && operand.dtype() != dtype {
                let room = cast.room(count * dtype.itemsize());
                cast_bytes(blocks[index], operand.dtype(), room, dtype);
                blocks[index] = room;
            }
        }
        if MAY_CAST {
            piece.push_through(count, &blocks, &mut unrounded)
        } else {
            piece.push(count, &blocks)
        }
        start += count;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counting(shape: &[usize]) -> Array {
        Array::from_vec(shape, (0..shape.iter().product::<usize>() as i64).collect())
    }

    fn pair_up(left: &Array, right: &Array) -> Result<Array> {
        apply(&Kernel::binary(|a: i64, b: i64| a << 32 | b), &[left, right], Order::K)
    }

    #[test]
    fn every_layout_meets_the_right_partner_across_blocks_and_pieces() -> Result<()> {
        let shape = [31, 1100];
        let layouts = [
            counting(&[1100, 31]).transposed(),
            counting(&shape).flipped(1),
            counting(&[31, 2300]).slice_axis(1, 3, 1100, 2),
            counting(&[31, 1200]).slice_axis(1, 7, 1100, 1),
            counting(&[31, 5500]).slice_axis(1, 5499, 1100, -5),
            counting(&[31, 1]),
            counting(&[1100]),
            counting(&[5]).index_axis(0, 3),
        ];
        for layout in layouts {
            let partners = layout.broadcast_to(&shape)?.values::<i64>()?.into_vec();
            let expected: Vec<i64> = (0..).zip(partners).map(|(a, b)| a << 32 | b).collect();
            assert!(*pair_up(&counting(&shape), &layout)?.values::<i64>()? == expected, "{:?}", layout.strides());
        }
        Ok(())
    }

    #[test]
    fn operands_are_cast_and_results_rounded_across_blocks() -> Result<()> {
        let counts = counting(&[70_001]);
        let (halves, backwards) =
            (counts.astype(DType::UInt8)?.astype(DType::Float16)?, counts.astype(DType::Int16)?.flipped(0));
        let mut kernel = Kernel::binary(|a: f32, b: f32| a + b);
        let singles = apply(&kernel, &[halves.astype(DType::Float32)?, backwards.astype(DType::Float32)?], Order::K)?;
        kernel.round_to(DType::Float16);
        assert!(apply(&kernel, &[halves, backwards], Order::K)?.has_same_bits(&singles.astype(DType::Float16)?));
        Ok(())
    }

    #[test]
    fn the_result_is_column_major_only_if_no_operand_objects() -> Result<()> {
        let column_major = counting(&[3, 2]).transposed();
        assert_eq!(pair_up(&column_major, &counting(&[3]))?.strides(), [1, 2]);
        assert_eq!(pair_up(&column_major, &counting(&[2, 3]))?.strides(), [3, 1]);
        Ok(())
    }
}
