//! The decompositions into orthonormal vectors: `qr`, `eigh` and `svd`, and their values alone.

use std::iter::repeat_n;

use super::in_double;
use super::stack::{Stack, Triangle, into_items};
use super::vectors::{Spectrum, disturbed, mix_rows, turn_rows};
use crate::engine::ops::linear::dense::qr::Qr;
use crate::engine::ops::linear::dense::svd::{Svd, Vectors};
use crate::engine::ops::linear::dense::{Matrix, Scalar, hermitian, largest, mapped, triangular};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, Error, Result, Value, choice};

const QR_FIELDS: [&str; 2] = ["Q", "R"];
const EIGH_FIELDS: [&str; 2] = ["eigenvalues", "eigenvectors"];
const SVD_FIELDS: [&str; 3] = ["U", "S", "Vh"];
const HERMITIAN: &[Param] = &[Param::required("a", Takes::Square), Param::optional("UPLO", Takes::Choice(&["L", "U"]))];

pub const OPS: &[Op] = &[
    Op::new(
        "linalg.qr",
        &[Param::required("a", Takes::Matrix), Param::optional("mode", Takes::Choice(&["reduced", "complete", "r"]))],
        |call| qr_call(call, Wanted::Result),
    )
    .accuracy(Accuracy::Bound(|call, _| qr_call(call, Wanted::Bound)))
    .fields(&QR_FIELDS),
    Op::new("linalg.eigh", HERMITIAN, |call| in_double!(eigh(&hermitian_stack(call)?)))
        .accuracy(Accuracy::Bound(|call, _| Ok(tuple(in_double!(eigh_bounds(&hermitian_stack(call)?))?))))
        .fields(&EIGH_FIELDS),
    Op::new("linalg.eigvalsh", HERMITIAN, |call| in_double!(eigvalsh(&hermitian_stack(call)?)))
        .accuracy(Accuracy::Bound(|call, _| Ok(in_double!(eigh_bounds(&hermitian_stack(call)?))?[0].clone().into()))),
    Op::new(
        "linalg.svd",
        &[
            Param::required("a", Takes::Matrix),
            Param::optional("full_matrices", Takes::Flag),
            Param::optional("compute_uv", Takes::Flag),
            Param::optional("hermitian", Takes::Flag),
        ],
        |call| svd_call(call, Wanted::Result),
    )
    .accuracy(Accuracy::Bound(|call, _| svd_call(call, Wanted::Bound)))
    .fields(&SVD_FIELDS),
    Op::new("linalg.svdvals", &[Param::positional("x", Takes::Matrix)], |call| {
        in_double!(svdvals(&singular_stack(call)?))
    })
    .accuracy(Accuracy::Bound(|call, _| in_double!(svd_bounds(&singular_stack(call)?, Vectors::None)))),
];

#[derive(Clone, Copy)]
enum Wanted {
    Result,
    Bound,
}

fn tuple<const N: usize>(arrays: [Array; N]) -> Value {
    Value::Tuple(arrays.map(Value::from).into())
}

fn named<const N: usize>(fields: [&str; N], arrays: [Array; N]) -> Value {
    Value::named_tuple(fields.into_iter().zip(arrays.map(Value::from)))
}

fn as_scalars<T: Scalar>(values: Vec<f64>) -> Vec<T> {
    values.into_iter().map(T::from).collect()
}

/// The elements of the matrix that has these rows as its columns.
fn as_columns<T: Scalar>(rows: &Matrix<T>) -> Vec<T> {
    into_items(mapped(rows.t(), |item| item))
}

#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum QrMode {
    Reduced,
    Complete,
    R,
    /// LAPACK's own storage, and modes that NumPy has deprecated.
    #[strum(serialize = "raw", serialize = "full", serialize = "f", serialize = "economic", serialize = "e")]
    Other,
}

fn qr_call(call: &Call, wanted: Wanted) -> Result<Value> {
    let mode = call.given("mode").map_or(Ok(QrMode::Reduced), |mode| {
        argument::choice(mode).map_err(|_| Error::value("Unrecognized mode; use 'reduced', 'complete' or 'r'"))
    })?;
    let stack = Stack::new(call.first_array()?)?;
    let height = if mode == QrMode::Complete { stack.rows } else { stack.rows.min(stack.columns) };
    let width = if mode == QrMode::R { 0 } else { height };
    let [q, r] = match wanted {
        _ if mode == QrMode::Other => {
            return Err(Error::unsupported("modes of linalg.qr other than 'reduced', 'complete' and 'r'"));
        }
        Wanted::Result => in_double!(qr(&stack, width, height))?,
        Wanted::Bound => in_double!(qr_bounds(&stack, height))?,
    };
    Ok(match wanted {
        _ if mode == QrMode::R => r.into(),
        Wanted::Result => named(QR_FIELDS, [q, r]),
        Wanted::Bound => tuple([q, r]),
    })
}

/// The square part of `R` with each column scaled to a largest element of 1, and whether some
/// column depends on those before it. Such a column gets a 1 on the diagonal.
fn scaled_triangle<T: Scalar>(stack: &Stack, factors: &Qr<T>) -> (Matrix<T>, bool) {
    let size = stack.rows.min(stack.columns);
    let (mut triangle, mut is_deficient) = (factors.r(size).slice_move(ndarray::s![.., ..size]), false);
    for (index, mut column) in triangle.columns_mut().into_iter().enumerate() {
        let scale = largest(&column).max(f64::MIN_POSITIVE).recip();
        column.mapv_inplace(|item| item * scale);
        if column[index].size() <= stack.rotation_error() {
            (column[index], is_deficient) = (1.0.into(), true);
        }
    }
    (triangle, is_deficient)
}

/// `width` columns of `Q` and `height` rows of `R`.
fn qr<T: Scalar>(stack: &Stack, width: usize, height: usize) -> Result<[Array; 2]> {
    stack.map::<T, 2>([(stack.dtype, &[stack.rows, width]), (stack.dtype, &[height, stack.columns])], &|matrix, _| {
        let (mut factors, mut other) = (Qr::new(&matrix)?, choice::free());
        if let Some(rng) = other.as_mut().filter(|_| scaled_triangle(stack, &factors).1) {
            factors = Qr::new(&disturbed(stack, &matrix, rng))?;
        }
        let (mut q, mut r) = (factors.q_columns(width)?, factors.r(height));
        if let Some(mut rng) = other {
            mix_rows(&mut q, stack.columns..stack.rows, &mut rng);
            turn_rows(&mut q, rng.clone());
            r.mapv_inplace(T::conjugate);
            turn_rows(&mut r, rng);
            r.mapv_inplace(T::conjugate);
            triangular::keep_upper(&mut r);
        }
        Ok([as_columns(&q), into_items(r)])
    })
}

fn qr_bounds<T: Scalar>(stack: &Stack, height: usize) -> Result<[Array; 2]> {
    stack.bounds::<T, 2>([&[1, 1], &[height, stack.columns]], &|matrix, _| {
        let factors = Qr::new(&matrix)?;
        let ((triangle, is_deficient), r) = (scaled_triangle(stack, &factors), factors.r(height));
        let inverse = triangular::invert_upper(triangle.view())?;
        let condition = inverse.outer_iter().map(|row| row.iter().map(|item| item.size()).sum()).fold(1.0, f64::max);
        let (error, floor) =
            ((stack.rotation_error() * condition).min(2.0), if is_deficient { largest(&r) } else { 0.0 });
        let scales: Vec<f64> = r
            .columns()
            .into_iter()
            .map(|column| largest(column).max(floor).max(stack.dtype.smallest_normal()))
            .collect();
        let mut bounds = Matrix::from_shape_fn(r.dim(), |(_, column)| error * scales[column]);
        triangular::keep_upper(&mut bounds);
        Ok([vec![error], into_items(bounds)])
    })
}

fn hermitian_stack(call: &Call) -> Result<Stack> {
    let triangle = call.given("UPLO").map_or(Ok(Triangle::Lower), argument::choice)?;
    Stack::hermitian(call.first_array()?, triangle)
}

fn eigvalsh<T: Scalar>(stack: &Stack) -> Result<Value> {
    let output = (stack.dtype.real_part(), &[stack.rows][..]);
    let [values] = stack.map::<T, 1>([output], &|matrix, _| Ok([as_scalars(hermitian::eigen(matrix, false)?.0)]))?;
    Ok(values.into())
}

fn eigh<T: Scalar>(stack: &Stack) -> Result<Value> {
    let results = stack.map::<T, 2>(
        [(stack.dtype.real_part(), &[stack.rows]), (stack.dtype, &[stack.rows; 2])],
        &|matrix, _| {
            let (values, mut vectors) = hermitian::eigen(matrix.clone(), true)?;
            if let Some(mut rng) = choice::free() {
                let spectrum = Spectrum::new(stack, values.clone());
                if spectrum.has_repeats() {
                    vectors = hermitian::eigen(disturbed(stack, &matrix, &mut rng), true)?.1;
                }
                // The algorithm tends to keep some zeros that another basis has not.
                spectrum.repeats().for_each(|places| mix_rows(&mut vectors, places, &mut rng));
                turn_rows(&mut vectors, rng);
            }
            Ok([as_scalars(values), as_columns(&vectors)])
        },
    )?;
    Ok(named(EIGH_FIELDS, results))
}

fn eigh_bounds<T: Scalar>(stack: &Stack) -> Result<[Array; 2]> {
    stack.bounds::<T, 2>([&[1], &[1, stack.rows]], &|matrix, _| {
        let spectrum = Spectrum::new(stack, hermitian::eigen(matrix, false)?.0);
        Ok([vec![spectrum.error], spectrum.vector_errors(stack.rows)])
    })
}

/// The first argument, for a function of its singular values that may take `hermitian`.
pub fn singular_stack(call: &Call) -> Result<Stack> {
    let array = call.first_array()?;
    let stack =
        if call.flag("hermitian", false)? { Stack::hermitian(array, Triangle::Lower)? } else { Stack::new(array)? };
    stack.fail_on_nan()?;
    Ok(stack)
}

fn svd_call(call: &Call, wanted: Wanted) -> Result<Value> {
    let vectors = match (call.flag("compute_uv", true)?, call.flag("full_matrices", true)?) {
        (false, _) => Vectors::None,
        (true, false) => Vectors::Paired,
        (true, true) => Vectors::Full,
    };
    let stack = singular_stack(call)?;
    match wanted {
        Wanted::Result if vectors == Vectors::None => in_double!(svdvals(&stack)),
        Wanted::Result => stack.refuse_infinity().and_then(|()| in_double!(svd(&stack, vectors))),
        Wanted::Bound => in_double!(svd_bounds(&stack, vectors)),
    }
}

/// The numbers of left vectors, values and right vectors.
fn svd_counts(stack: &Stack, vectors: Vectors) -> [usize; 3] {
    let paired = stack.rows.min(stack.columns);
    if vectors == Vectors::Full { [stack.rows, paired, stack.columns] } else { [paired; 3] }
}

fn svdvals<T: Scalar>(stack: &Stack) -> Result<Value> {
    let output = (stack.dtype.real_part(), &[stack.rows.min(stack.columns)][..]);
    let [values] =
        stack.map::<T, 1>([output], &|matrix, _| Ok([as_scalars(Svd::new(&matrix, Vectors::None)?.values)]))?;
    Ok(values.into())
}

fn svd<T: Scalar>(stack: &Stack, vectors: Vectors) -> Result<Value> {
    let ([lefts, paired, rights], dtype) = (svd_counts(stack, vectors), stack.dtype);
    let outputs =
        [(dtype, &[stack.rows, lefts][..]), (dtype.real_part(), &[paired]), (dtype, &[rights, stack.columns])];
    let results = stack.map::<T, 3>(outputs, &|matrix, _| {
        let Svd { mut left, values, mut right } = Svd::new(&matrix, vectors)?;
        if let Some(mut rng) = choice::free() {
            let spectrum = Spectrum::singular(stack, &values);
            let rank = values.iter().filter(|&&value| value > spectrum.error).count();
            if spectrum.has_repeats() {
                Svd { left, right, .. } = Svd::new(&disturbed(stack, &matrix, &mut rng), vectors)?;
            }
            for side in [&mut left, &mut right] {
                let repeats = spectrum.repeats().filter(|places| places.end <= rank);
                for places in repeats.chain(std::iter::once(rank..side.nrows())) {
                    mix_rows(side, places, &mut rng.clone());
                }
                turn_rows(side, rng.clone());
            }
        }
        Ok([as_columns(&left), as_scalars(values), into_items(right.mapv_into(T::conjugate))])
    })?;
    Ok(named(SVD_FIELDS, results))
}

fn svd_bounds<T: Scalar>(stack: &Stack, vectors: Vectors) -> Result<Value> {
    let [lefts, paired, rights] = svd_counts(stack, vectors);
    let bounds = stack.bounds::<T, 3>([&[1, lefts], &[paired], &[rights, 1]], &|matrix, _| {
        let spectrum = Spectrum::singular(stack, &Svd::new(&matrix, Vectors::None)?.values);
        Ok([spectrum.vector_errors(lefts), repeat_n(spectrum.error, paired).collect(), spectrum.vector_errors(rights)])
    })?;
    Ok(if vectors == Vectors::None { bounds[1].clone().into() } else { tuple(bounds) })
}
