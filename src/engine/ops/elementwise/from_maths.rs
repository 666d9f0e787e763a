//! Kernels and table entries made from the functions of [`maths`](super::maths).

use super::ufunc::{Either, Kernel};
use crate::value::{C128, Element};

/// The kernel for `T` from a vectorising function and a double-precision one for its rare arguments.
macro_rules! real_kernel {
    ($T:ty, $common:path, $rare:expr) => {
        Kernel::guarded_unary(
            #[inline(always)]
            |x: $T| $common(x),
            |x: $T| <$T>::of($rare(x.widen())),
        )
    };
}
pub(super) use real_kernel;

/// As [`real_kernel`] for two operands.
macro_rules! real_kernel_of_two {
    ($T:ty, $common:path, $rare:expr) => {
        Kernel::guarded_binary(
            #[inline(always)]
            |x: $T, y: $T| $common(x, y),
            |x: $T, y: $T| <$T>::of($rare(x.widen(), y.widen())),
        )
    };
}
pub(super) use real_kernel_of_two;

/// The table entry of a function of one real or complex operand.
macro_rules! transcendental {
    ($name:literal, $common:path, $rare:expr, $complex:expr) => {
        ufunc!($name, UNARY, kernels: kernels!(T:
            [float] => real_kernel!(T, $common, $rare),
            [complex] => complex_kernel::<T>($complex),
        ))
        .accuracy(TRANSCENDENTAL)
    };
}
pub(super) use transcendental;

/// The kernel for complex `T` from a double-precision function.
pub(super) fn complex_kernel<T: Element>(f: fn(C128) -> C128) -> Kernel {
    Kernel::slow_unary(move |z: T| either_sign_of_nan::<T>(z.cast(), f))
}

/// The sign of a NaN is free, and some functions pass it on to a part of their result that is no NaN.
fn either_sign_of_nan<T: Element>(z: C128, f: fn(C128) -> C128) -> Either<T> {
    let flipped = |part: f64| if part.is_nan() { -part } else { part };
    let usual = f(z);
    let other = if z.is_nan() { f(C128::new(flipped(z.re), flipped(z.im))) } else { usual };
    let differ = |a: f64, b: f64| !a.is_nan() && a.to_bits() != b.to_bits();
    Either {
        usual: usual.cast(),
        other: other.cast(),
        is_free: differ(usual.re, other.re) || differ(usual.im, other.im),
    }
}
