//! Exponentials and logarithms.

use std::f64::consts::{LN_2, LOG2_E, LOG10_E};

use num_complex::Complex;

use super::allowance::{LIBRARY_ULPS, TRANSCENDENTAL, in_epsilons, size};
use super::from_maths::{complex_kernel, real_kernel, transcendental};
use super::maths::{self, Base, Real, complex};
use super::ufunc::{BINARY, Either, Kernel, UNARY, kernels, ufunc};
use crate::engine::ops::{Accuracy, Call, Op, Pole};
use crate::value::{DType, Element, Result, Value};

pub(super) const OPS: &[Op] = &[
    transcendental!("exp", maths::exp, libm::exp, complex::exp),
    ufunc!("exp2", UNARY, kernels: kernels!(T:
        [float] => real_kernel!(T, maths::exp2, libm::exp2),
        [complex] => Kernel::slow_unary(|z: T| complex::exp(z.scale(Real::of(LN_2)).cast()).cast::<T>()),
    ))
    .accuracy(Accuracy::UlpsOrBound { real: LIBRARY_ULPS, complex: complex_exp2_bound }),
    ufunc!("expm1", UNARY, kernels: kernels!(T:
        [float] => real_kernel!(T, maths::expm1, libm::expm1),
        [complex] => Kernel::slow_unary(|z: T| complex_expm1(z)),
    ))
    .accuracy(TRANSCENDENTAL),
    transcendental!("log", maths::log, libm::log, complex::log).pole(Pole::EveryInfinity),
    transcendental!("log2", maths::log2, libm::log2, |z| complex::log(z).scale(LOG2_E)).pole(Pole::EveryInfinity),
    transcendental!("log10", maths::log10, libm::log10, |z| complex::log(z).scale(LOG10_E)).pole(Pole::EveryInfinity),
    ufunc!("log1p", UNARY, kernels: kernels!(T:
        [float] => real_kernel!(T, maths::log1p, libm::log1p),
        // NumPy's formula overflows where the modulus does.
        [complex] => Kernel::slow_unary(|z: T| {
            Either::anything(complex::log1p(z.cast()).cast::<T>(), z.is_finite() && z.norm().is_infinite())
        }),
    ))
    .accuracy(Accuracy::UlpsOrBound { real: LIBRARY_ULPS, complex: complex_log1p_bound })
    .pole(Pole::EveryInfinity),
    ufunc!("logaddexp", BINARY, kernels: log_of_sum::<false>).accuracy(Accuracy::Bound(log_of_sum_bound)),
    ufunc!("logaddexp2", BINARY, kernels: log_of_sum::<true>).accuracy(Accuracy::Bound(log_of_sum_bound)),
];

fn log_of_sum<const IS_BASE_TWO: bool>(dtype: DType) -> Option<Kernel> {
    let rare = Base::<IS_BASE_TWO>::rare_log_of_sum;
    match dtype {
        DType::Float32 => Some(Kernel::guarded_binary(
            #[inline(always)]
            |x: f32, y: f32| Base::<IS_BASE_TWO>::single_log_of_sum(x, y),
            move |x, y| rare(x.into(), y.into()) as f32,
        )),
        DType::Float64 => Some(Kernel::guarded_binary(
            #[inline(always)]
            |x, y| Base::<IS_BASE_TWO>::log_of_sum(x, y),
            rare,
        )),
        _ => None,
    }
}

/// NumPy's formula in NumPy's precision, which decides where it gives infinity and NaN.
fn complex_expm1<F: Real>(z: Complex<F>) -> Complex<F> {
    let (x, y) = (z.re.widen(), z.im.widen());
    let (growth, excess) = (F::of(libm::exp(x)).widen(), F::of(libm::expm1(x)).widen());
    let ((sine, cosine), half_sine) = (libm::sincos(y), libm::sin(y / 2.0));
    Complex::new(F::of(excess * cosine - 2.0 * half_sine * half_sine), F::of(growth * sine))
}

/// The argument is rounded when it is multiplied by log 2.
fn complex_exp2_bound(call: &Call, result: &Value) -> Result<Value> {
    in_epsilons(call, result, |[z, _], _| (8.0 + 2.0 * size(z), 0.0))
}

/// NumPy rounds `1 + z` first.
fn complex_log1p_bound(call: &Call, result: &Value) -> Result<Value> {
    in_epsilons(call, result, |_, _| (8.0, 2.0))
}

/// The correction to the larger operand has an error of its own, which cancellation lays bare.
fn log_of_sum_bound(call: &Call, result: &Value) -> Result<Value> {
    in_epsilons(call, result, |[x, y], sum| {
        let (distance, correction) = (size(x - y), size(sum - x.re.max(y.re)));
        (2.0, correction * (LIBRARY_ULPS + distance))
    })
}
