//! Running a kernel over operands of any shape, layout and dtype.

use smallvec::SmallVec;

use super::answer::Pick;
use super::kernel::{Blocks, Kernel, MAX_OPERANDS, Piece};
use crate::value::{Array, Dims, Order, Reader, Result, Scratch, broadcast_shapes, choice, dims};

/// A list with an item for each operand.
pub type PerOperand<T> = SmallVec<[T; MAX_OPERANDS]>;

/// The bytes of the widest operand that a kernel sees at once, so that all blocks fit the first cache.
const BLOCK_BYTES: usize = 8192;

/// Applies `kernel` to the operands, broadcast together and cast to its dtypes.
///
/// # Errors
/// `ValueError` if they do not broadcast; a limit error if the result is too large.
pub fn apply(kernel: &Kernel, operands: &[Array], order: Order) -> Result<Array> {
    let shape: Dims = match operands.iter().find(|operand| operand.ndim() > 0).map_or(&[][..], Array::shape) {
        shape if operands.iter().all(|operand| operand.ndim() == 0 || operand.shape() == shape) => dims(shape),
        _ => broadcast_shapes(&operands.iter().map(Array::shape).collect::<PerOperand<_>>())?,
    };
    let Some(axes) = unusual_axis_order(operands, &shape, order)? else {
        return apply_row_major(kernel, operands, &shape);
    };
    let permuted = operands.iter().zip(kernel.inputs);
    let permuted = permuted.map(|(operand, dtype)| Ok(operand.cast(dtype)?.broadcast_to(&shape)?.permuted(&axes)));
    let permuted = permuted.collect::<Result<PerOperand<_>>>()?;
    Ok(apply_row_major(kernel, &permuted, permuted[0].shape())?.unpermuted(&axes))
}

/// The result's axes from slowest to fastest, unless that is their own order.
fn unusual_axis_order(operands: &[Array], shape: &[usize], order: Order) -> Result<Option<Dims>> {
    let axes: Dims = match order {
        _ if shape.len() < 2 => return Ok(None),
        Order::K if !operands.iter().all(Array::is_contiguous) => {
            let spread = operands.iter().map(|operand| operand.broadcast_to(shape));
            Order::of_walk(&spread.collect::<Result<PerOperand<_>>>()?, shape)
        }
        Order::A if operands.iter().all(Array::is_column_major) => (0..shape.len()).rev().collect(),
        Order::F => (0..shape.len()).rev().collect(),
        _ => return Ok(None),
    };
    Ok((!axes.is_sorted()).then_some(axes))
}

fn apply_row_major(kernel: &Kernel, operands: &[Array], shape: &[usize]) -> Result<Array> {
    if operands.iter().zip(kernel.inputs).any(|(operand, dtype)| operand.dtype() != dtype) {
        let cast = operands.iter().zip(kernel.inputs).map(|(operand, dtype)| operand.cast(dtype));
        return apply_row_major(kernel, &cast.collect::<Result<PerOperand<_>>>()?, shape);
    }
    let memories: [_; MAX_OPERANDS] = std::array::from_fn(|index| operands.get(index).map(Array::memory_bytes));
    let mut readers = PerOperand::new();
    for (operand, memory) in operands.iter().zip(memories.iter().flatten()) {
        readers.push(Reader::broadcasting(operand, memory, shape));
    }
    run(kernel, shape, &readers.iter().collect::<PerOperand<_>>())
}

/// Applies `kernel` to operands of its own dtypes, each read in the row-major order of the result.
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
    let mut each = blocks.iter_mut().zip(operands);
    if each.all(|(block, operand)| operand.adjacent(start, count).map(|bytes| *block = bytes).is_some()) {
        piece.push(count, &blocks);
    } else {
        feed_gathered(kernel, operands, start, piece);
    }
}

#[inline(never)]
fn feed_gathered(kernel: &Kernel, operands: &[&Reader], mut start: usize, piece: &mut Piece) {
    let block_length = BLOCK_BYTES >> kernel.inputs[0].itemsize().max(kernel.inputs[1].itemsize()).ilog2();
    let (mut first, mut second, mut third) = (Scratch::default(), Scratch::default(), Scratch::default());
    while let count @ 1.. = piece.remaining().min(block_length) {
        let mut blocks: Blocks = [&[]; MAX_OPERANDS];
        for ((block, operand), scratch) in blocks.iter_mut().zip(operands).zip([&mut first, &mut second, &mut third]) {
            *block = operand.block(start, count, scratch);
        }
        piece.push(count, &blocks);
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
        apply(&Kernel::binary(|a: i64, b: i64| a << 32 | b), &[left.clone(), right.clone()], Order::K)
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
    fn the_result_is_column_major_only_if_no_operand_objects() -> Result<()> {
        let column_major = counting(&[3, 2]).transposed();
        assert_eq!(pair_up(&column_major, &counting(&[3]))?.strides(), [1, 2]);
        assert_eq!(pair_up(&column_major, &counting(&[2, 3]))?.strides(), [3, 1]);
        Ok(())
    }
}
