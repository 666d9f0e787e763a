//! What comes of an elimination: `solve`, `inv`, `det`, `slogdet`, `cholesky` and `matrix_power`.

use ndarray::Axis;

use super::in_double;
use super::stack::{Stack, Triangle, into_items, result_dtype, square_size, unknown};
use crate::engine::ops::linear::apply;
use crate::engine::ops::linear::dense::lu::Lu;
use crate::engine::ops::linear::dense::{
    self, Matrix, Scalar, adjoint, identity, largest, mapped, product, triangular,
};
use crate::engine::ops::linear::freedom::{
    are_finite, is_finite, leave_free, leave_kind_of_overflow_free, leave_spoilt,
};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument, overflow};
use crate::value::{Array, C128, Dims, Element, Error, Result, Value, broadcast_shapes};

const A: Param = Param::required("a", Takes::Square);
const SLOGDET_FIELDS: [&str; 2] = ["sign", "logabsdet"];

pub const OPS: &[Op] = &[
    Op::new("linalg.solve", &[A, Param::required("b", Takes::Array)], solve)
        .accuracy(Accuracy::Bound(solve_bound))
        .shrinks(|call, dtype| overflow::by_argument(call, dtype, "b", 1.0)),
    Op::new("linalg.inv", &[A], solve).accuracy(Accuracy::Bound(solve_bound)),
    Op::new("linalg.det", &[A], |call| in_double!(det(&Stack::square(call.first_array()?)?)))
        .accuracy(Accuracy::Bound(|call, _| Ok(det_bounds(call)?[0].clone().into()))),
    Op::new("linalg.slogdet", &[A], |call| in_double!(slogdet(&Stack::square(call.first_array()?)?)))
        .accuracy(Accuracy::Bound(|call, _| {
            Ok(Value::Tuple(det_bounds(call)?.into_iter().skip(1).map(Value::from).collect()))
        }))
        .fields(&SLOGDET_FIELDS),
    Op::new(
        "linalg.cholesky",
        &[Param::positional("a", Takes::PositiveDefinite), Param::keyword("upper", Takes::Flag)],
        |call| {
            let (stack, triangle) = definite_stack(call)?;
            in_double!(cholesky(&stack, triangle))
        },
    )
    .accuracy(Accuracy::Bound(|call, _| {
        let (stack, triangle) = definite_stack(call)?;
        in_double!(cholesky_bound(&stack, triangle))
    })),
    Op::new("linalg.matrix_power", &[A, Param::required("n", Takes::Integer)], matrix_power)
        .accuracy(Accuracy::Bound(power_bound)),
];

/// The right-hand sides of a stack of systems: `b`, or the identity for an inverse.
struct Sides {
    given: Option<Array>,
    /// The shape of one solution.
    shape: Dims,
}

impl Sides {
    fn of(call: &Call) -> Result<(Stack, Sides)> {
        let (a, b) = (call.first_array()?, call.given("b").map(argument::array).transpose()?);
        let mut stack = Stack::square(a)?;
        let Some(b) = b else {
            let shape = Dims::from([stack.rows; 2]);
            return Ok((stack, Sides { given: None, shape }));
        };
        stack.dtype = stack.dtype.promote(result_dtype(b.dtype())?);
        let (batch, shape) = b.shape().split_at(b.ndim().saturating_sub(2));
        if shape.first() != Some(&stack.rows) {
            return Err(Error::value("solve: Input operand 1 has a mismatch in its core dimension 0"));
        }
        let batch = broadcast_shapes(&[stack.batch(), batch])?;
        let given = b.broadcast_to(&[&batch[..], shape].concat())?;
        Ok((stack.broadcast_to(&batch)?, Sides { given: Some(given), shape: shape.into() }))
    }

    /// A function from a position in the stack to the given sides there.
    fn reader<T: Scalar>(&self) -> Result<impl Fn(usize) -> Option<Matrix<T>>> {
        let items = self.given.as_ref().map(Array::values::<T>).transpose()?;
        let (rows, columns) = (self.shape[0], self.shape.get(1).copied().unwrap_or(1));
        Ok(move |position: usize| {
            let items = items.as_ref()?;
            Some(Matrix::from_shape_fn((rows, columns), |(i, j)| items[(position * rows + i) * columns + j]))
        })
    }
}

fn solution<T: Scalar>(lu: &Lu<T>, sides: Option<Matrix<T>>) -> Result<Matrix<T>> {
    sides.map_or_else(|| lu.inverse(), |sides| lu.solve(sides))
}

/// Frees what the algorithm decides. A side that is not finite spoils only its own column, and without
/// zeros to skip, it spoils all of that column. An overflow may spread anywhere.
fn settle_non_finite<T: Scalar>(solution: &mut [T], sides: Option<Matrix<T>>, has_zeros: bool) {
    let Some(sides) = sides else { return leave_free(solution) };
    for (index, side) in sides.columns().into_iter().enumerate() {
        let mut column: Vec<T> = solution.iter().skip(index).step_by(sides.ncols()).copied().collect();
        if are_finite(&column) {
            continue;
        } else if are_finite(&side.to_vec()) {
            return leave_free(solution);
        } else if has_zeros {
            leave_free(&mut column);
        } else {
            let has_nan = side.iter().any(|item| item.has_nan());
            if has_nan {
                column.fill(C128::new(f64::NAN, f64::NAN).cast());
            }
            leave_spoilt(&mut column, has_nan);
        }
        solution.iter_mut().skip(index).step_by(sides.ncols()).zip(column).for_each(|(item, settled)| *item = settled);
    }
}

fn solve(call: &Call) -> Result<Value> {
    fn each<T: Scalar>(stack: &Stack, sides: &Sides) -> Result<Value> {
        let sides_at = sides.reader::<T>()?;
        let [solutions] = stack.map::<T, 1>([(stack.dtype, &sides.shape[..])], &|matrix, position| {
            let has_zeros = sides.given.is_some() && dense::items(&matrix).iter().any(|item| item.is_zero());
            let lu = Lu::new(matrix)?;
            let finish = || {
                let mut solution = into_items(solution(&lu, sides_at(position))?);
                if !are_finite(&solution) {
                    settle_non_finite(&mut solution, sides_at(position), has_zeros);
                }
                Ok(solution)
            };
            Ok([stack.unless_failed(
                lu.pivots(stack.dtype.epsilon()),
                "Singular matrix",
                sides.shape.iter().product(),
                finish,
            )?])
        })?;
        Ok(solutions.into())
    }
    let (stack, sides) = Sides::of(call)?;
    in_double!(each(&stack, &sides))
}

fn sizes<T: Scalar>(matrix: &Matrix<T>) -> Matrix<f64> {
    mapped(matrix.view(), T::size)
}

/// `|A⁻¹| |L| |U|`: how the elimination's roundings grow on their way into a solution.
fn growth<T: Scalar>(lu: &Lu<T>) -> Result<Matrix<f64>> {
    product(sizes(&lu.inverse()?).view(), lu.backward_error()?.view())
}

/// The componentwise bound, widened to the largest in each column because pivots may differ.
fn solve_bound(call: &Call, _: &Value) -> Result<Value> {
    fn each<T: Scalar>(stack: &Stack, sides: &Sides) -> Result<Value> {
        let sides_at = sides.reader::<T>()?;
        let [bounds] = stack.bounds([&sides.shape[1..]], &|matrix, position| {
            let lu = Lu::new(matrix)?;
            if lu.pivots(stack.dtype.epsilon()).is_borderline {
                return Ok([vec![Accuracy::ANYTHING; sides.shape[1..].iter().product()]]);
            }
            // Among subnormal numbers, a rounding no longer shrinks with its result.
            let solution =
                sizes(&solution(&lu, sides_at(position))?).mapv(|size| size.max(stack.dtype.smallest_normal()));
            let errors = product(growth(&lu)?.view(), solution.view())?;
            let mut bounds: Vec<_> =
                errors.columns().into_iter().map(|column| stack.elimination_error() * largest(column)).collect();
            // Huge sides can overflow in the substitutions, whose partial sums are at most these.
            if sides_at(position).is_some_and(|sides| largest(&sides) > stack.dtype.largest().sqrt()) {
                let sums = product(lu.backward_error()?.view(), solution.view())?;
                for (bound, sums) in bounds.iter_mut().zip(sums.columns()) {
                    if (1.0 + stack.elimination_error()) * largest(sums) > stack.dtype.largest() {
                        *bound = Accuracy::ANYTHING;
                    }
                }
            }
            Ok([bounds])
        })?;
        Ok(bounds.with_new_axis(stack.batch().len()).into())
    }
    let (stack, sides) = Sides::of(call)?;
    in_double!(each(&stack, &sides))
}

fn times_power_of_two<T: Scalar>(number: T, power: i32) -> T {
    let parts: C128 = number.cast();
    C128::new(libm::scalbn(parts.re, power), libm::scalbn(parts.im, power)).cast()
}

fn det<T: Scalar>(stack: &Stack) -> Result<Value> {
    let [determinants] = stack.map::<T, 1>([(stack.dtype, &[])], &|matrix, _| {
        let lu = Lu::new(matrix)?;
        let (factor, power) = lu.determinant();
        // What is left of a cancellation has no certain sign, and an infinity takes no allowance.
        let is_huge = libm::scalbn(factor.size(), power) > stack.dtype.largest();
        Ok([if !are_finite(&[factor]) || (is_huge && lu.pivots(stack.dtype.epsilon()).is_borderline) {
            unknown(1)
        } else if factor.is_zero() {
            vec![0.0.into()]
        } else {
            vec![times_power_of_two(factor, power)]
        }])
    })?;
    // The signs of a complex overflow depend on the last digits of the phase.
    let is_free = stack.dtype.is_complex() && !is_finite(&determinants)?;
    Ok(if is_free { leave_kind_of_overflow_free(determinants)? } else { determinants }.into())
}

fn slogdet<T: Scalar>(stack: &Stack) -> Result<Value> {
    let results = stack.map::<T, 2>([(stack.dtype, &[]), (stack.dtype.real_part(), &[])], &|matrix, _| {
        let lu = Lu::new(matrix)?;
        let ((factor, power), pivots) = (lu.determinant(), lu.pivots(stack.dtype.epsilon()));
        let logarithm = libm::log(factor.modulus()) + f64::from(power) * std::f64::consts::LN_2;
        let mut both = [if pivots.has_failed { 0.0.into() } else { factor.phase() }, logarithm.into()];
        if pivots.is_borderline {
            leave_free(&mut both);
        }
        Ok(both.map(|part| vec![part]))
    })?;
    Ok(Value::named_tuple(SLOGDET_FIELDS.into_iter().zip(results.map(Value::from))))
}

/// The bounds for the determinant, its sign and its logarithm.
fn det_bounds(call: &Call) -> Result<[Array; 3]> {
    fn each<T: Scalar>(stack: &Stack) -> Result<[Array; 3]> {
        stack.bounds::<T, 3>([&[]; 3], &|matrix, _| {
            // Pivoting by rows bounds the error by columns, and a library may factor the transpose.
            let hadamard = [0, 1].map(|axis| sizes(&matrix).sum_axis(Axis(axis)).iter().product::<f64>());
            let hadamard = hadamard[0].max(hadamard[1]);
            let lu = Lu::new(matrix)?;
            let (factor, power) = lu.determinant();
            if factor.is_zero() {
                return Ok([stack.elimination_error() * hadamard, 0.0, 0.0].map(|bound| vec![bound]));
            }
            // OpenBLAS skips that division.
            if lu.divides_by_subnormal() {
                return Ok([Accuracy::ANYTHING, 2.0, Accuracy::ANYTHING].map(|bound| vec![bound]));
            }
            // Libraries add the pivots' logarithms, and some get the determinant itself from that sum.
            let logarithms: f64 = lu.diagonal().map(|pivot| libm::log(pivot.modulus()).abs()).sum();
            let relative = stack.elimination_error() * (growth(&lu)?.diag().sum() + 0.5 * logarithms);
            if relative >= 1.0 {
                // The errors no longer add up linearly: several pivots may be nothing but rounding.
                let error = libm::scalbn(relative * factor.size(), power).max(stack.elimination_error() * hadamard);
                return Ok([error, 2.0, Accuracy::ANYTHING].map(|bound| vec![bound]));
            }
            let sign = if stack.dtype.is_complex() { relative } else { 0.0 };
            Ok([libm::scalbn(relative * factor.size(), power), sign, relative].map(|bound| vec![bound]))
        })
    }
    in_double!(each(&Stack::square(call.first_array()?)?))
}

fn definite_stack(call: &Call) -> Result<(Stack, Triangle)> {
    let triangle = if call.flag("upper", false)? { Triangle::Upper } else { Triangle::Lower };
    Ok((Stack::hermitian(call.first_array()?, triangle)?, triangle))
}

/// The elements of the factor that `triangle` asks for, given the upper one.
fn oriented<T: Scalar>(upper: Matrix<T>, triangle: Triangle) -> Vec<T> {
    // Adding zero keeps the other triangle free of negative zeros.
    let lower = |upper: Matrix<T>| adjoint(upper.view()).mapv_into(|item| item + 0.0.into());
    into_items(if triangle == Triangle::Upper { upper } else { lower(upper) })
}

fn cholesky<T: Scalar>(stack: &Stack, triangle: Triangle) -> Result<Value> {
    let [factors] = stack.map::<T, 1>([(stack.dtype, &[stack.rows; 2])], &|mut matrix, _| {
        let pivots = dense::cholesky::factor(&mut matrix, stack.dtype.epsilon())?;
        Ok([stack.unless_failed(pivots, "Matrix is not positive definite", matrix.len(), || {
            Ok(oriented(matrix, triangle))
        })?])
    })?;
    Ok(factors.into())
}

/// `triu(Gᵀ G) |U|` with `G = |U| |U⁻¹|`, which is the first-order effect of the backward error.
fn cholesky_bound<T: Scalar>(stack: &Stack, triangle: Triangle) -> Result<Value> {
    let [bounds] = stack.bounds::<T, 1>([&[stack.rows; 2]], &|mut matrix, _| {
        if dense::cholesky::factor(&mut matrix, stack.dtype.epsilon())?.is_borderline {
            return Ok([vec![Accuracy::ANYTHING; matrix.len()]]);
        }
        let factor = sizes(&matrix);
        let growth = product(factor.view(), sizes(&triangular::invert_upper(matrix.view())?).view())?;
        let mut mixing = product(growth.t(), growth.view())?.mapv_into(|item| item * stack.elimination_error());
        triangular::keep_upper(&mut mixing);
        Ok([oriented(product(mixing.view(), factor.view())?, triangle)])
    })?;
    Ok(bounds.into())
}

fn matrix_power(call: &Call) -> Result<Value> {
    let matrix = call.first_array()?;
    let size = square_size(&matrix)?;
    let exponent =
        if let Value::Int(large) = call.value("n") { *large } else { call.need("n", argument::integer)?.into() };
    let mut square = if exponent < 0 { apply("linalg.inv", [&matrix])? } else { matrix.clone() };
    if exponent.unsigned_abs() == 3 {
        // NumPy's order, which shows where the elements differ widely in size.
        return Ok(apply("matmul", [&apply("matmul", [&square, &square])?, &square])?.into());
    }
    let (mut bits, mut power) = (exponent.unsigned_abs(), None);
    while bits > 0 {
        if bits % 2 == 1 {
            power = Some(power.map_or(Ok(square.clone()), |power| apply("matmul", [&power, &square]))?);
        }
        bits /= 2;
        if bits > 0 {
            square = apply("matmul", [&square, &square])?;
        }
    }
    let ones = || {
        Array::from_vec(&[size; 2], into_items(identity::<f64>(size, size)?))
            .cast(matrix.dtype())?
            .broadcast_to(matrix.shape())?
            .copy()
    };
    Ok(power.map_or_else(ones, Ok)?.into())
}

/// The inverse and the products bring their own bounds. Where only the inverse's grows until it overflows, nothing is left.
fn power_bound(call: &Call, result: &Value) -> Result<Value> {
    if call.need("n", argument::float)? >= 0.0 {
        return Ok(Value::Float(0.0));
    }
    let result = argument::array(result)?;
    let usual = argument::array(&matrix_power(call)?)?.values::<C128>()?.into_vec();
    let bound =
        |(item, usual): (&C128, C128)| if usual.is_finite() && !item.is_finite() { Accuracy::ANYTHING } else { 0.0 };
    Ok(Array::from_vec(result.shape(), result.values::<C128>()?.iter().zip(usual).map(bound).collect()).into())
}
