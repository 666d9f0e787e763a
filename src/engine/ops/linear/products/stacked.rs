//! The product of two stacks of matrices, in any layout and dtype.

use ndarray::{ArrayView2, ArrayViewMut2, LinalgScalar, ShapeBuilder};

use super::{dispatch_working, widened};
use crate::engine::ops::elementwise::Arithmetic;
use crate::engine::ops::linear::kernels::{add_products, add_scaled, general_product, line_dot};
use crate::engine::ops::parallel;
use crate::value::budget::{self, Deadline};
use crate::value::{Array, C64, C128, DType, Dims, Error, Line, Result, broadcast_shapes, dims};

/// Up to this many multiplications, a plain loop beats any setup.
const SMALL_PRODUCT: usize = 160;
/// About the multiplications in one piece of shared work.
const PIECE_WORK: usize = 1 << 17;
/// Rows added in turn before their sum joins the total, which keeps the error of long sums low.
const ROW_BLOCK: usize = 256;

/// `a @ b` in `dtype`. A vector counts as one row on the left and one column on the right.
pub fn matmul(a: &Array, b: &Array, dtype: DType) -> Result<Array> {
    let (a, b) = (widened(a, dtype)?, widened(b, dtype)?);
    let (Some(&inner), Some(&other_inner)) = (a.shape().last(), b.shape().get(b.ndim().saturating_sub(2))) else {
        return Err(Error::value("matmul: Input operand does not have enough dimensions (has 0, requires 1)"));
    };
    if inner != other_inner {
        return Err(Error::value(format!(
            "matmul: Input operand 1 has a mismatch in its core dimension 0 (size {other_inner} is different from {inner})"
        )));
    }
    let batch = if a.ndim().max(b.ndim()) > 2 { broadcast_shapes(&[batch_of(&a), batch_of(&b)])? } else { Dims::new() };
    let rows = a.ndim().checked_sub(2).map(|axis| a.shape()[axis]);
    let columns = (b.ndim() > 1).then(|| b.shape()[b.ndim() - 1]);
    let mut shape = dims(&batch);
    for length in [rows, columns].into_iter().flatten() {
        shape.push(length);
    }
    let size = Array::checked_size(&shape)?;
    let sizes = Sizes { rows: rows.unwrap_or(1), inner, columns: columns.unwrap_or(1) };
    dispatch_working!(a.dtype(), T => {
        let mut items = budget::zeroed_vec::<T>(size)?;
        if size > 0 && inner > 0 {
            multiply_stacks(&a, &b, &batch, sizes, &mut items)?;
        }
        Array::from_vec(&shape, items).into_dtype(dtype)
    })
}

fn batch_of(array: &Array) -> &[usize] {
    &array.shape()[..array.ndim().saturating_sub(2)]
}

/// Where the matrix at `position` of the broadcast `batch` starts in the array's memory.
fn matrix_start(array: &Array, batch: &[usize], mut position: usize) -> usize {
    let mut start = array.offset();
    for ((&own, &stride), &length) in batch_of(array).iter().zip(array.strides()).rev().zip(batch.iter().rev()) {
        let (rest, index) = if position < length { (0, position) } else { (position / length, position % length) };
        position = rest;
        start = start.wrapping_add_signed(if own == 1 { 0 } else { index as isize * stride });
    }
    start
}

#[derive(Clone, Copy)]
struct Sizes {
    rows: usize,
    inner: usize,
    columns: usize,
}

/// One matrix in memory.
#[derive(Clone, Copy)]
struct Factor<'a, T> {
    memory: &'a [T],
    start: usize,
    steps: [isize; 2],
}

impl<'a, T> Factor<'a, T> {
    fn row(&self, index: usize) -> Line<'a, T> {
        let start = self.start.wrapping_add_signed(index as isize * self.steps[0]);
        Line { memory: self.memory, start, step: self.steps[1] }
    }

    fn transposed(&self) -> Self {
        Self { steps: [self.steps[1], self.steps[0]], ..*self }
    }

    fn view(&self, shape: [usize; 2]) -> ArrayView2<'a, T> {
        let below = |axis: usize| (shape[axis] as isize - 1) * self.steps[axis].min(0);
        let from_lowest = &self.memory[self.start.wrapping_add_signed(below(0) + below(1))..];
        ArrayView2::from_shape(shape.strides(self.steps.map(isize::cast_unsigned)), from_lowest)
            .expect("a matrix lies inside its memory")
    }
}

/// An element type with a way to multiply large matrices into zeros.
trait Multiply: Arithmetic {
    fn large(a: Factor<Self>, b: Factor<Self>, sizes: Sizes, out: &mut [Self], deadline: Deadline);
}

macro_rules! multiply_with {
    ($kernel:ident: $($type:ty),*) => {$(
        impl Multiply for $type {
            fn large(a: Factor<Self>, b: Factor<Self>, sizes: Sizes, out: &mut [Self], deadline: Deadline) {
                $kernel(a, b, sizes, out, deadline);
            }
        }
    )*};
}
multiply_with!(by_blocks: f32, f64, C64, C128);
multiply_with!(by_rows: i32, i64);

fn multiply_stacks<T: Multiply>(a: &Array, b: &Array, batch: &[usize], sizes: Sizes, out: &mut [T]) -> Result<()> {
    let (a_memory, b_memory, deadline) = (a.memory::<T>(), b.memory::<T>(), Deadline::current());
    let (a_memory, b_memory) = (&*a_memory, &*b_memory);
    let steps = |array: &Array| match *array.strides() {
        [.., row, column] => [row, column],
        ref vector => [vector[0]; 2],
    };
    let (a_steps, b_steps, each) = (steps(a), steps(b), sizes.rows * sizes.columns);
    let (work, total_work) = (each * sizes.inner, out.len().saturating_mul(sizes.inner));
    let is_long = total_work > PIECE_WORK;
    // Operands that were broadcast can be far larger than their memory, and rows get copied.
    budget::admit(sizes.inner * sizes.columns, size_of::<T>())?;
    if each == 1 && out.len() >= 16 && [a, b].iter().all(|x| batch_of(x) == [out.len()] && x.strides()[0] == 1) {
        let terms = |memory, array: &Array, step| Factor { memory, start: array.offset(), steps: [step, 1] };
        side_by_side(terms(a_memory, a, a_steps[1]), terms(b_memory, b, b_steps[0]), sizes.inner, out, deadline);
        return deadline.check();
    }
    parallel::for_each_piece(out, each * PIECE_WORK.div_ceil(work + 16), total_work, &|start, piece| {
        if is_long && deadline.has_passed() {
            return;
        }
        for (position, out) in (start / each..).zip(piece.chunks_exact_mut(each)) {
            let a = Factor { memory: a_memory, start: matrix_start(a, batch, position), steps: a_steps };
            let b = Factor { memory: b_memory, start: matrix_start(b, batch, position), steps: b_steps };
            if work <= SMALL_PRODUCT || each == 1 {
                by_elements(a, b, sizes, out);
            } else if sizes.columns == 1 {
                matrix_times_vector(a, b.transposed().row(0), sizes.inner, out, deadline);
            } else if sizes.rows == 1 {
                matrix_times_vector(b.transposed(), a.row(0), sizes.inner, out, deadline);
            } else {
                T::large(a, b, sizes, out, deadline);
            }
        }
    });
    if is_long { deadline.check() } else { Ok(()) }
}

fn by_elements<T: Arithmetic>(a: Factor<T>, b: Factor<T>, sizes: Sizes, out: &mut [T]) {
    let columns = b.transposed();
    for (row, out) in out.chunks_exact_mut(sizes.columns).enumerate() {
        for (column, item) in out.iter_mut().enumerate() {
            *item = line_dot(a.row(row), columns.row(column), sizes.inner);
        }
    }
}

/// The dots of the columns of `a` and `b`, whose `count` rows are contiguous.
fn side_by_side<T: Arithmetic>(a: Factor<T>, b: Factor<T>, count: usize, out: &mut [T], deadline: Deadline) {
    parallel::for_each_piece(out, 1024, out.len() * count, &|start, piece| {
        let length = piece.len();
        add_in_blocks(piece, count, deadline, |sums, row| {
            add_products(sums, a.row(row).after(start).slice(length), b.row(row).after(start).slice(length));
        });
    });
}

fn matrix_times_vector<T: Arithmetic>(
    matrix: Factor<T>,
    vector: Line<T>,
    inner: usize,
    out: &mut [T],
    deadline: Deadline,
) {
    let work = out.len() * inner;
    if matrix.steps[0] == 1 && matrix.steps[1] != 1 && out.len() >= 8 {
        return parallel::for_each_piece(out, 1024, work, &|start, piece| {
            let columns = Factor { start: matrix.start + start, ..matrix }.transposed();
            add_rows(piece, vector, columns, inner, deadline);
        });
    }
    let packed: Vec<T> = if vector.step == 1 { Vec::new() } else { (0..inner).map(|index| vector.at(index)).collect() };
    let vector = if packed.is_empty() { vector } else { Line::of(&packed) };
    parallel::for_each_piece(out, PIECE_WORK.div_ceil(inner), work, &|start, piece| {
        if work <= PIECE_WORK || !deadline.has_passed() {
            piece.iter_mut().zip(start..).for_each(|(item, row)| *item = line_dot(matrix.row(row), vector, inner));
        }
    });
}

/// Adds the first `count` rows of `rows`, which are contiguous, each times its weight.
fn add_rows<T: Arithmetic>(out: &mut [T], weights: Line<T>, rows: Factor<T>, count: usize, deadline: Deadline) {
    add_in_blocks(out, count, deadline, |sums, row| add_scaled(sums, weights.at(row), rows.row(row).slice(sums.len())));
}

fn add_in_blocks<T: Arithmetic>(out: &mut [T], count: usize, deadline: Deadline, add_row: impl Fn(&mut [T], usize)) {
    let add_block =
        |sums: &mut [T], first: usize| (first..count.min(first + ROW_BLOCK)).for_each(|row| add_row(sums, row));
    add_block(out, 0);
    for first in (ROW_BLOCK..count).step_by(ROW_BLOCK).take_while(|_| !deadline.has_passed()) {
        let mut sums = vec![T::zero(); out.len()];
        add_block(&mut sums, first);
        out.iter_mut().zip(sums).for_each(|(total, sum)| *total = total.plus(sum));
    }
}

fn by_rows<T: Arithmetic>(a: Factor<T>, b: Factor<T>, sizes: Sizes, out: &mut [T], deadline: Deadline) {
    let Sizes { inner, columns, .. } = sizes;
    let packed: Vec<T> = (0..inner).flat_map(|row| (0..columns).map(move |column| b.row(row).at(column))).collect();
    let b = Factor { memory: &packed, start: 0, steps: [columns as isize, 1] };
    parallel::for_each_piece(out, columns, sizes.rows * packed.len(), &|start, row| {
        if packed.len() < PIECE_WORK / 64 || !deadline.has_passed() {
            add_rows(row, a.row(start / columns), b, inner, deadline);
        }
    });
}

fn by_blocks<T: Arithmetic + LinalgScalar>(
    a: Factor<T>,
    b: Factor<T>,
    sizes: Sizes,
    out: &mut [T],
    deadline: Deadline,
) {
    let Sizes { rows, inner, columns } = sizes;
    let out = ArrayViewMut2::from_shape([rows, columns], out).expect("the product fills its place");
    let scales = [Arithmetic::one(), Arithmetic::zero()];
    // It fails only past the deadline, which the caller looks at again.
    _ = general_product(scales, a.view([rows, inner]), b.view([inner, columns]), out, deadline);
}
