//! Applying a function of one matrix to each matrix of a stack.

use std::cell::OnceCell;

use ndarray::ArrayView2;

use super::linalg_error;
use crate::engine::ops::Accuracy;
use crate::engine::ops::linear::dense::{self, Matrix, Pivots, Scalar};
use crate::engine::ops::linear::freedom::{are_finite, is_finite, leave_free};
use crate::value::budget::{self, Deadline};
use crate::value::{Array, C128, DType, Dims, Element, Error, Result, choice};

/// How many copies of one matrix a factorisation and its bound may hold at a time.
const WORKING_COPIES: usize = 6;

/// The triangle from which a Hermitian matrix is read.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub enum Triangle {
    #[strum(serialize = "L")]
    Lower,
    #[strum(serialize = "U")]
    Upper,
}

/// An array whose last two axes are matrices.
pub struct Stack {
    array: Array,
    /// The dtype of results, by NumPy's rules.
    pub dtype: DType,
    pub rows: usize,
    pub columns: usize,
    triangle: Option<Triangle>,
    failure_choice: OnceCell<Option<bool>>,
}

/// The dtype and the last axes of one result.
pub type Output<'a> = (DType, &'a [usize]);

/// Computes each result's elements for the matrix at a position in the stack.
pub type Compute<'a, T, const N: usize> = &'a dyn Fn(Matrix<T>, usize) -> Result<[Vec<T>; N]>;

/// The dtype that `linalg` gives results of an operand.
pub fn result_dtype(operand: DType) -> Result<DType> {
    match operand {
        DType::Float16 => Err(Error::type_("array type float16 is unsupported in linalg")),
        DType::Float32 | DType::Complex64 | DType::Complex128 => Ok(operand),
        _ => Ok(DType::Float64),
    }
}

/// The rows and columns of the matrices in `array`.
fn matrix_shape(array: &Array) -> Result<[usize; 2]> {
    let too_few =
        || linalg_error(format!("{}-dimensional array given. Array must be at least two-dimensional", array.ndim()));
    array.shape().last_chunk().copied().ok_or_else(too_few)
}

/// The size of the square matrices in `array`.
pub fn square_size(array: &Array) -> Result<usize> {
    let [rows, columns] = matrix_shape(array)?;
    if rows == columns { Ok(rows) } else { Err(linalg_error("Last 2 dimensions of the array must be square")) }
}

impl Stack {
    /// Matrices of any shape.
    pub fn new(array: Array) -> Result<Stack> {
        let [rows, columns] = matrix_shape(&array)?;
        Ok(Stack {
            dtype: result_dtype(array.dtype())?,
            array,
            rows,
            columns,
            triangle: None,
            failure_choice: OnceCell::new(),
        })
    }

    /// Square matrices.
    pub fn square(array: Array) -> Result<Stack> {
        square_size(&array)?;
        Self::new(array)
    }

    /// Hermitian matrices, of which only `triangle` is read.
    pub fn hermitian(array: Array, triangle: Triangle) -> Result<Stack> {
        Ok(Stack { triangle: Some(triangle), ..Self::square(array)? })
    }

    /// The axes that count the matrices.
    pub fn batch(&self) -> &[usize] {
        &self.array.shape()[..self.array.ndim() - 2]
    }

    /// The stack repeated to fill `batch`.
    pub fn broadcast_to(self, batch: &[usize]) -> Result<Stack> {
        let shape: Dims = batch.iter().copied().chain([self.rows, self.columns]).collect();
        Ok(Stack { array: self.array.broadcast_to(&shape)?, ..self })
    }

    /// The backward error, relative to the norm, that any stable elimination stays within.
    pub fn elimination_error(&self) -> f64 {
        (4.0 + (self.rows as f64).sqrt()) * self.dtype.epsilon()
    }

    /// As [`Stack::elimination_error`], for methods that reflect and rotate.
    pub fn rotation_error(&self) -> f64 {
        (10.0 + 4.0 * (self.rows.max(self.columns) as f64).sqrt()) * self.dtype.epsilon()
    }

    /// As [`Stack::rotation_error`] for singular values. LAPACK's iteration in double precision takes
    /// an element of up to 50 epsilons for zero.
    pub fn singular_error(&self) -> f64 {
        self.rotation_error() + 50.0 * f64::EPSILON + self.drift()
    }

    /// Along rows of equal elements LAPACK's roundings do not cancel. It was seen to lose half of this.
    pub fn drift(&self) -> f64 {
        self.rows.max(self.columns) as f64 / 8.0 * f64::EPSILON
    }

    fn matrix<T: Scalar>(&self, items: &[T]) -> Matrix<T> {
        let view = ArrayView2::from_shape((self.rows, self.columns), items).expect("the items fill the matrix");
        let Some(read) = self.triangle else { return view.to_owned() };
        let mut matrix = dense::adjoint(view);
        for row in 0..self.rows {
            let (own, given) = (&mut dense::items_mut(&mut matrix)[row * self.columns..], &items[row * self.columns..]);
            let kept = if read == Triangle::Lower { 0..row } else { row..self.columns };
            own[kept.clone()].copy_from_slice(&given[kept]);
            // LAPACK is not to read the imaginary parts of the diagonal, but some of its steps do.
            own[row] = if are_finite(&given[row..=row]) { given[row].real().into() } else { given[row] };
        }
        matrix
    }

    /// Stacks the results for each matrix. What comes of a matrix that is not finite differs between
    /// builds of LAPACK, so it is NaN here, and any value or an error is right.
    pub fn map<T: Scalar, const N: usize>(&self, outputs: [Output; N], compute: Compute<T, N>) -> Result<[Array; N]> {
        let shapes = outputs.map(|(_, own)| self.batch().iter().chain(own).copied().collect::<Dims>());
        let mut results = [const { Vec::new() }; N];
        // Even an empty matrix gets working vectors as long as its other side.
        let mut held = self.rows.max(1) * self.columns.max(1) * WORKING_COPIES;
        for shape in &shapes {
            held += Array::checked_size(shape)?;
        }
        budget::admit(held, size_of::<T>())?;
        let (items, each, deadline) = (self.array.values::<T>()?, self.rows * self.columns, Deadline::current());
        for position in 0..self.batch().iter().product() {
            let matrix = self.matrix(&items[position * each..][..each]);
            let parts = if are_finite(dense::items(&matrix)) {
                compute(matrix, position)?
            } else if self.chooses_failure() == Some(true) {
                return Err(linalg_error("the matrix is not finite"));
            } else {
                outputs.map(|(_, own)| unknown(own.iter().product()))
            };
            for (result, part) in results.iter_mut().zip(parts) {
                if position == 0 { *result = part } else { result.extend(part) }
            }
            if position % 64 == 63 || each > 1024 {
                deadline.check()?;
            }
        }
        let mut arrays =
            std::array::from_fn(|index| Array::from_vec(&shapes[index], std::mem::take(&mut results[index])));
        for (array, (dtype, _)) in arrays.iter_mut().zip(outputs) {
            *array = array.cast(dtype)?;
        }
        Ok(arrays)
    }

    /// As [`Stack::map`] for error bounds, which are always float64.
    pub fn bounds<T: Scalar, const N: usize>(
        &self,
        shapes: [&[usize]; N],
        compute: &dyn Fn(Matrix<T>, usize) -> Result<[Vec<f64>; N]>,
    ) -> Result<[Array; N]> {
        // `min` also turns NaN, from an overflow on the way, into the widest bound.
        let finite =
            |bound: f64| T::from((bound + self.dtype.ulp(0.0) * f64::from(bound != 0.0)).min(Accuracy::ANYTHING));
        self.map(shapes.map(|shape| (DType::Float64, shape)), &|matrix, position| {
            // So near the end of the range, a norm or a partial sum overflows in some algorithms.
            let may_overflow = dense::largest(&matrix) > self.dtype.largest() / (2 * (self.rows + self.columns)) as f64;
            let bound = |bound| finite(if may_overflow { Accuracy::ANYTHING } else { bound });
            Ok(compute(matrix, position)?.map(|bounds| bounds.into_iter().map(bound).collect()))
        })
    }

    /// Whether a doubtful matrix ends in an error, if the choice is free. One draw serves the whole
    /// stack, or a long one would nearly always fail.
    fn chooses_failure(&self) -> Option<bool> {
        *self.failure_choice.get_or_init(|| choice::free().map(|mut rng| rng.bool()))
    }

    /// The result of `finish`, or the error `failure` if the elimination broke down. In a borderline
    /// case, both the error and any `count` elements are right.
    pub fn unless_failed<T: Scalar>(
        &self,
        pivots: Pivots,
        failure: &str,
        count: usize,
        finish: impl FnOnce() -> Result<Vec<T>>,
    ) -> Result<Vec<T>> {
        match pivots.is_borderline.then(|| self.chooses_failure()).flatten() {
            None if !pivots.has_failed => finish(),
            Some(false) => Ok(unknown(count)),
            _ => Err(linalg_error(failure)),
        }
    }

    /// Refuses singular vectors of a matrix with an infinity, for which LAPACK may never return.
    pub fn refuse_infinity(&self) -> Result<()> {
        let may_hang = self.triangle.is_none() && self.rows.min(self.columns) > 2 && !is_finite(&self.array)?;
        if may_hang && !self.has_nan()? {
            return Err(Error::unsupported("singular vectors of a matrix with an infinity"));
        }
        Ok(())
    }

    fn has_nan(&self) -> Result<bool> {
        Ok(!is_finite(&self.array)? && self.array.values::<C128>()?.iter().any(|item| item.is_nan()))
    }

    /// Fails as the iteration behind a singular value decomposition does on NaN.
    pub fn fail_on_nan(&self) -> Result<()> {
        let has_nan = self.triangle.is_none() && self.has_nan()?;
        // Other libraries return NaN instead.
        if has_nan && choice::free().is_none() { Err(linalg_error("SVD did not converge")) } else { Ok(()) }
    }
}

/// `count` elements that may hold anything.
pub fn unknown<T: Element>(count: usize) -> Vec<T> {
    let mut items = vec![C128::new(f64::NAN, f64::NAN).cast(); count];
    leave_free(&mut items);
    items
}

/// The elements of `matrix`, row after row.
pub fn into_items<T>(matrix: Matrix<T>) -> Vec<T> {
    matrix.into_raw_vec_and_offset().0
}
