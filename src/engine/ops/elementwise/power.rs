//! Powers and roots.

use num_complex::Complex;

use super::allowance::{LIBRARY_ULPS, OVERFLOWED, TRANSCENDENTAL, in_epsilons, size};
use super::from_maths::{complex_kernel, real_kernel, real_kernel_of_two};
use super::maths::{self, Real, complex};
use super::ufunc::{BINARY, Either, Kernel, Kernels, Plan, Request, UNARY, Ufunc, kernels, merge, ufunc};
use super::{Arithmetic, Inexact};
use crate::dispatch;
use crate::engine::ops::{Accuracy, Call, Op, Plain, Pole};
use crate::value::{Array, C128, DType, Element, Error, Kind, Result, Value, broadcast_shapes};

const POWER_ACCURACY: Accuracy = Accuracy::UlpsOrBound { real: LIBRARY_ULPS, complex: complex_power_bound };

pub(super) const OPS: &[Op] = &[
    ufunc!("power", BINARY, Ufunc::new(POWER).rule(plan_power).direct(direct_power))
        .aliases(&["pow"])
        .accuracy(POWER_ACCURACY)
        .pole(Pole::ZeroBase),
    ufunc!("float_power", BINARY, Ufunc::new(POWER).rule(plan_float_power).direct(|_, _, _| None))
        .accuracy(POWER_ACCURACY)
        .pole(Pole::ZeroBase),
    ufunc!("sqrt", UNARY, kernels: kernels!(T:
        [float] => Kernel::unary(T::sqrt),
        [complex] => complex_kernel::<T>(complex::sqrt),
    ))
    .accuracy(Accuracy::Rounded { complex: 4.0 }),
    ufunc!("cbrt", UNARY, kernels: kernels!(T: [float] => real_kernel!(T, maths::cbrt, libm::cbrt)))
        .accuracy(TRANSCENDENTAL),
    ufunc!("hypot", BINARY, kernels: kernels!(T: [float] => real_kernel_of_two!(T, maths::hypot, libm::hypot)))
        .accuracy(Accuracy::Ulps { real: 3.0, complex: 0.0 }),
];

const POWER: Kernels = kernels!(T:
    [signed, unsigned] => Kernel::slow_binary(|base: T, exponent: T| whole_power(base, exponent.cast())),
    [float] => Kernel::guarded_binary(#[inline(always)] |x: T, y: T| maths::pow(x, y), |x: T, y: T| {
        let power = T::of(maths::rare_pow(x.widen(), y.widen()));
        Either { usual: power, other: x.sqrt(), is_free: y == 0.5 && root_differs_from_power(x) }
    }),
    [complex] => Kernel::slow_binary(|base: T, exponent: T| complex_power(base, exponent)),
);

/// For an exponent of 0.5 NumPy takes the square root if the exponent's stride is zero, and calls
/// C's `pow` otherwise. They disagree on -0 and minus infinity.
#[inline(always)]
fn root_differs_from_power<F: Real>(x: F) -> bool {
    x.is_sign_negative() & ((x == F::zero()) | x.is_infinite())
}

fn plan_power(request: Request, kernels: Kernels) -> Result<Plan> {
    let mask = request.mask.clone();
    let mut plan = Plan::standard(request, kernels)?;
    if plan.dtype.kind() == Kind::Signed && meets_negative_exponent(&plan, mask)? {
        plan.element_error = Some(Error::value("Integers to negative integer powers are not allowed."));
    }
    let exponent = &plan.operands[1];
    let only_exponent = exponent.number_at(0).filter(|_| exponent.ndim() == 0).map(f64::from_number);
    if let Some(kernel) = only_exponent.and_then(|exponent| shortcut(plan.dtype, exponent)) {
        plan.kernel = kernel;
        plan.operands.truncate(1);
    }
    Ok(plan)
}

/// What [`plan_power`] would choose, where no exponent has to be looked at twice.
fn direct_power(dtype: DType, operands: &[Plain], kernels: Kernels) -> Option<Kernel> {
    match operands[1] {
        Plain::Array(exponents) if exponents.ndim() > 0 && dtype.kind() != Kind::Signed => kernels(dtype),
        Plain::Int(exponent) => shortcut(dtype, exponent as f64),
        Plain::Float(exponent) => shortcut(dtype, exponent),
        _ => None,
    }
}

/// A quicker kernel for the commonest exponents.
fn shortcut(dtype: DType, exponent: f64) -> Option<Kernel> {
    match exponent {
        2.0 => dispatch!(dtype, T: [signed, float] => Some(Kernel::unary(|x: T| x.times(x))), else None),
        -1.0 => dispatch!(dtype, T: [float] => Some(Kernel::unary(T::recip)), else None),
        0.5 => dispatch!(dtype, T: [float] => Some(Kernel::unary(|x: T| {
            Either { usual: x.sqrt(), other: x.abs(), is_free: root_differs_from_power(x) }
        })), else None),
        _ => None,
    }
}

fn meets_negative_exponent(plan: &Plan, mask: Option<Array>) -> Result<bool> {
    let exponents = plan.operands[1].cast(plan.dtype)?;
    let exponents = match mask {
        Some(mask) => merge(mask, exponents, Array::scalar(0_i64))?,
        None => exponents,
    };
    let has_negative = exponents.values::<i64>()?.iter().fold(0, |bits, exponent| bits | exponent) < 0;
    Ok(has_negative
        && broadcast_shapes(&[plan.operands[0].shape(), exponents.shape()]).is_ok_and(|shape| !shape.contains(&0)))
}

/// Only the double-precision loops, and the one that ml_dtypes adds.
fn plan_float_power(mut request: Request, kernels: Kernels) -> Result<Plan> {
    let natural = match request.common_dtype() {
        DType::BFloat16 => DType::BFloat16,
        common => common.promote(DType::Float64),
    };
    match request.dtype.get_or_insert(natural) {
        DType::BFloat16 | DType::Float64 | DType::Complex128 => Plan::standard(request, kernels),
        _ => Err(request.no_loop()),
    }
}

/// By repeated squaring, in NumPy's order.
fn whole_power<T: Arithmetic>(mut base: T, mut exponent: u64) -> T {
    let mut power = T::one();
    while exponent != 0 {
        if exponent & 1 == 1 {
            power = power.times(base);
        }
        (base, exponent) = (base.times(base), exponent >> 1);
    }
    power
}

/// Once infinities take part, the result depends on the order of operations in the C library.
fn complex_power<F: Real>(base: Complex<F>, exponent: Complex<F>) -> Either<Complex<F>>
where
    Complex<F>: Inexact,
{
    let (zero, one, nan) = (Complex::default(), <Complex<F> as Arithmetic>::one(), Complex::new(F::nan(), F::nan()));
    let (a, b): (C128, C128) = (base.cast(), exponent.cast());
    let power = match b.re {
        _ if exponent == zero => return Either::anything(one, false),
        _ if base == zero => return Either::anything(if b.re > 0.0 { zero } else { nan }, false),
        n if b.im != 0.0 || n.fract() != 0.0 || n.abs() >= 100.0 => complex::exp(b * complex::log(a)).cast(),
        1.0 => base,
        2.0 => base.times(base),
        3.0 => base.times(base.times(base)),
        n if n > 0.0 => whole_power(base, n as u64),
        n => one.over(whole_power(base, -n as u64)),
    };
    let has_infinity = [a.re, a.im, b.re, b.im].into_iter().any(f64::is_infinite);
    let logarithm = complex::log(a);
    let drift = size(b) * size(logarithm) * F::epsilon().widen();
    let must_overflow = !has_infinity && (b * logarithm).re - 16.0 * drift > F::max_value().widen().ln() + 1.0;
    let has_overflowed = !(power.cast::<C128>().is_finite() || a.is_nan() || b.is_nan());
    Either::anything(power, has_infinity || drift > 0.1 || has_overflowed).never_finite_if(must_overflow)
}

/// `exp(exponent * log(base))` magnifies the error of its argument.
fn complex_power_bound(call: &Call, result: &Value) -> Result<Value> {
    in_epsilons(call, result, |[base, exponent], power| {
        if !power.is_finite() && base.is_finite() && exponent.is_finite() && base != C128::ZERO {
            return OVERFLOWED;
        }
        (8.0 + 4.0 * size(exponent) * (1.0 + size(complex::log(base))), 0.0)
    })
}
