//! Running a kernel over operands of any shape, layout and dtype.

use std::borrow::Borrow;

use smallvec::SmallVec;

use super::answer::Pick;
use super::kernel::{Blocks, Kernel, MAX_OPERANDS, Piece, Source};
use crate::value::{
    Array, Casting, DType, Dims, Order, Reader, Result, Scratch, broadcast_shapes, cast_bytes, choice, per_axis,
};

/// A list with an item for each operand.
pub type PerOperand<T> = SmallVec<T, MAX_OPERANDS>;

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
    let permuted = axes.map(|axes| per_axis(axes.len(), |axis| shape[axes[axis]]));
    let lengths = permuted.as_deref().unwrap_or(shape);
    let with = |index: usize, then: &dyn Fn(&Reader) -> Result<Array>| {
        let (operand, memory) = (operands[index], operands[index].memory_bytes());
        match axes {
            None => then(&Reader::broadcasting(operand, &memory, shape)),
            Some(axes) => then(&Reader::along(operand, &memory, shape, axes)),
        }
    };
    let result = match operands.len() {
        1 => with(0, &|a| run(kernel, lengths, [a])),
        2 => with(0, &|a| with(1, &|b| run(kernel, lengths, [a, b]))),
        _ => with(0, &|a| with(1, &|b| with(2, &|c| run(kernel, lengths, [a, b, c])))),
    }?;
    Ok(axes.map(|axes| result.unpermuted(axes)).unwrap_or(result))
}

/// Applies `kernel` to operands that cast safely to its dtypes, each read in the row-major order of the result.
#[inline(always)]
pub fn run<const N: usize>(kernel: &Kernel, shape: &[usize], operands: [&Reader; N]) -> Result<Array> {
    match kernel.compute(shape, Pick::Usual, &Feed(operands))? {
        (_, true) if choice::free().is_some() => Ok(kernel.compute_long(shape, Pick::Other, &Feed(operands))?.0),
        (result, _) => Ok(result),
    }
}

struct Feed<'a, const N: usize>([&'a Reader<'a>; N]);

impl<const N: usize> Source for Feed<'_, N> {
    #[inline(always)]
    fn feed(&self, kernel: &Kernel, start: usize, piece: &mut Piece) {
        let (mut blocks, count): (Blocks, _) = ([&[]; MAX_OPERANDS], piece.remaining());
        let (mut is_cast, mut is_gathered) = (kernel.is_rounded, false);
        for (index, operand) in self.0.iter().enumerate() {
            is_cast |= operand.dtype() != kernel.inputs[index];
            match operand.adjacent(start, count) {
                Some(bytes) => blocks[index] = bytes,
                None => is_gathered = true,
            }
        }
        match (is_cast, is_gathered) {
            (false, false) => piece.push(count, &blocks),
            (false, true) => self.feed_blocks::<false>(kernel, start, piece),
            (true, _) => self.feed_blocks::<true>(kernel, start, piece),
        }
    }
}

impl<const N: usize> Feed<'_, N> {
    /// The constants spare a short array the setting up of scratch that it does not use.
    #[inline(never)]
    fn feed_blocks<const MAY_CAST: bool>(&self, kernel: &Kernel, mut start: usize, piece: &mut Piece) {
        let block_length = BLOCK_BYTES >> kernel.inputs[0].itemsize().max(kernel.inputs[1].itemsize()).ilog2();
        let mut first = Default::default();
        let mut second = Default::default();
        let mut third = Default::default();
        let mut unrounded = Scratch::default();
        while let count @ 1.. = piece.remaining().min(block_length) {
            let blocks = [
                self.block::<0, MAY_CAST>(kernel, start, count, &mut first),
                self.block::<1, MAY_CAST>(kernel, start, count, &mut second),
                self.block::<2, MAY_CAST>(kernel, start, count, &mut third),
            ];
            if MAY_CAST {
                piece.push_through(count, &blocks, &mut unrounded)
            } else {
                piece.push(count, &blocks)
            }
            start += count;
        }
    }

    #[inline(always)]
    fn block<'s, const INDEX: usize, const MAY_CAST: bool>(
        &'s self,
        kernel: &Kernel,
        start: usize,
        count: usize,
        (gathered, cast): &'s mut (Scratch, Scratch),
    ) -> &'s [u8] {
        let Some(operand) = self.0.get(INDEX) else { return &[] };
        let (block, dtype) = (operand.block(start, count, gathered), kernel.inputs[INDEX]);
        if !MAY_CAST || operand.dtype() == dtype {
            return block;
        }
        let room = cast.room(count * dtype.itemsize());
        cast_bytes(block, operand.dtype(), room, dtype);
        room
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
