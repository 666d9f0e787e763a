//! Complex roots, exponentials, logarithms, and circular and hyperbolic functions.
//!
//! Special values and branch cuts are those of C99's Annex G. Where it leaves a sign open, the
//! choice is glibc's, whose functions NumPy calls.

use std::f64::consts::{E, LN_2};

use num_complex::Complex64 as C;

use super::wide::Wide;

const INFINITY: f64 = f64::INFINITY;
const NAN: f64 = f64::NAN;

/// `exp` is finite up to here.
const EXP_LIMIT: f64 = 709.0;
/// A power of four that lifts every subnormal number into the normal range.
const LIFT: f64 = (1_u128 << 108) as f64;

/// The mirror image in the diagonal. It turns each odd hyperbolic function into the circular one.
pub fn swapped(z: C) -> C {
    C::new(z.im, z.re)
}

/// A power of four by which `z` can be multiplied so that its modulus is computed without loss.
fn safe_scale(z: C) -> f64 {
    match z.re.abs().max(z.im.abs()) {
        ..1e-290 => LIFT,
        1e307.. => 0.25,
        _ => 1.0,
    }
}

/// The square root with a real part that is not negative.
pub fn sqrt(z @ C { re: x, im: y }: C) -> C {
    if y.is_infinite() {
        return C::new(INFINITY, y);
    }
    if x == 0.0 && y == 0.0 {
        return C::new(0.0, y);
    }
    let scale = safe_scale(z);
    let larger = ((x.abs() * scale + libm::hypot(x * scale, y * scale)) / 2.0).sqrt() / scale.sqrt();
    let smaller = y.abs() / (2.0 * larger);
    if x >= 0.0 { C::new(larger, smaller.copysign(y)) } else { C::new(smaller, larger.copysign(y)) }
}

/// `factor * e^x`, which may be finite although `e^x` is not.
fn times_exp(factor: f64, x: f64) -> f64 {
    if x > EXP_LIMIT && factor.is_finite() && factor != 0.0 {
        times_exp(factor * libm::exp(EXP_LIMIT), x - EXP_LIMIT)
    } else {
        factor * libm::exp(x)
    }
}

/// `e^z`.
pub fn exp(C { re: x, im: y }: C) -> C {
    match (x, y.is_finite()) {
        _ if y == 0.0 => C::new(libm::exp(x), y),
        (f64::NEG_INFINITY, false) => C::new(0.0, 0.0_f64.copysign(y)),
        (INFINITY, false) => C::new(INFINITY, NAN),
        (..=EXP_LIMIT, _) => {
            let (sine, cosine) = libm::sincos(y);
            C::new(cosine, sine).scale(libm::exp(x))
        }
        _ => C::new(times_exp(libm::cos(y), x), times_exp(libm::sin(y), x)),
    }
}

/// `log |z|`.
pub fn log_modulus(z: C) -> f64 {
    if (0.5..2.0).contains(&z.re.abs().max(z.im.abs())) {
        let excess = Wide::product(z.re, z.re) + Wide::product(z.im, z.im) + Wide::exact(-1.0);
        return libm::log1p(excess.value()) / 2.0;
    }
    let scale = safe_scale(z);
    libm::log(libm::hypot(z.re * scale, z.im * scale)) - f64::from(libm::ilogb(scale)) * LN_2
}

/// The natural logarithm, cut along the negative real axis.
pub fn log(z: C) -> C {
    C::new(log_modulus(z), libm::atan2(z.im, z.re))
}

/// `log(1 + z)`.
pub fn log1p(z @ C { re: x, im: y }: C) -> C {
    if x.abs() < 0.25 && y.abs() < 0.25 {
        let excess = Wide::product(x, x) + Wide::product(y, y) + Wide::exact(2.0 * x);
        return C::new(libm::log1p(excess.value()) / 2.0, libm::atan2(y, 1.0 + x));
    }
    log(z + 1.0)
}

/// `(a cosh x, b sinh x)` without needless overflow.
fn times_cosh_and_sinh(a: f64, b: f64, x: f64) -> C {
    if x.abs() > EXP_LIMIT {
        return C::new(times_exp(a, x.abs() - 1.0), times_exp(b * x.signum(), x.abs() - 1.0)).scale(E / 2.0);
    }
    C::new(a * libm::cosh(x), b * libm::sinh(x))
}

/// The hyperbolic sine.
pub fn sinh(C { re: x, im: y }: C) -> C {
    match y.is_finite() {
        _ if y == 0.0 => C::new(libm::sinh(x), y),
        false if x == 0.0 => C::new(x, NAN),
        false if x.is_infinite() => C::new(INFINITY, NAN),
        _ => {
            let (sine, cosine) = libm::sincos(y);
            swapped(times_cosh_and_sinh(sine, cosine, x))
        }
    }
}

/// The hyperbolic cosine.
pub fn cosh(C { re: x, im: y }: C) -> C {
    match y.is_finite() {
        _ if y == 0.0 => C::new(libm::cosh(x), if x.is_nan() { y } else { y * x.signum() }),
        false if x == 0.0 => C::new(NAN, 0.0),
        false if x.is_infinite() => C::new(INFINITY, NAN),
        _ => {
            let (sine, cosine) = libm::sincos(y);
            times_cosh_and_sinh(cosine, sine, x)
        }
    }
}

/// The hyperbolic tangent.
pub fn tanh(C { re: x, im: y }: C) -> C {
    let (sine, cosine) = libm::sincos(y);
    match y.is_finite() {
        _ if y == 0.0 => C::new(libm::tanh(x), y),
        false if x == 0.0 => C::new(x, NAN),
        false if x.is_infinite() => C::new(x.signum(), 0.0_f64.copysign(y)),
        true if x.abs() > 22.0 => C::new(x.signum(), 4.0 * sine * cosine * libm::exp(-2.0 * x.abs())),
        _ => {
            let sinh = libm::sinh(x);
            C::new(sinh * libm::cosh(x), sine * cosine).unscale(sinh * sinh + cosine * cosine)
        }
    }
}

/// The sine.
pub fn sin(z: C) -> C {
    swapped(sinh(swapped(z)))
}

/// The cosine.
pub fn cos(z: C) -> C {
    cosh(C::new(-z.im, z.re))
}

/// The tangent.
pub fn tan(z: C) -> C {
    swapped(tanh(swapped(z)))
}
