//! The inverse circular and hyperbolic functions of complex numbers.
//!
//! The formulas are Kahan's, in which the signs of zeros pick the side of each branch cut.

use std::f64::consts::{FRAC_PI_2, LN_2};

use num_complex::Complex64 as C;

use super::complex::{log_modulus, sqrt, swapped};

/// Beside a number this large, 1 does not count.
fn is_large(z: C) -> bool {
    z.re.abs().max(z.im.abs()) > 1e10
}

/// `sqrt(1 - z)` and `sqrt(1 + z)`.
fn roots(z: C) -> (C, C) {
    (sqrt(C::new(1.0 - z.re, -z.im)), sqrt(C::new(1.0 + z.re, z.im)))
}

/// The imaginary part of `asin(z)`, which is the opposite of that of `acos(z)`.
fn height(z: C) -> f64 {
    if is_large(z) {
        return (log_modulus(z) + LN_2).copysign(z.im);
    }
    if z.l1_norm() < 1e-10 {
        return z.im;
    }
    let (below, above) = roots(z);
    libm::asinh(below.re * above.im - below.im * above.re).copysign(z.im)
}

/// The inverse sine, cut along the real axis outside -1 to 1.
pub fn asin(z: C) -> C {
    let (below, above) = roots(z);
    let angle = match is_large(z) {
        _ if z.re == 0.0 => z.re,
        true => libm::atan2(z.re, z.im.abs()),
        false => libm::atan2(z.re, below.re * above.re - below.im * above.im),
    };
    C::new(angle, height(z))
}

/// The inverse cosine, cut as [`asin`] is.
pub fn acos(z: C) -> C {
    let (below, above) = roots(z);
    let angle = match is_large(z) {
        _ if z.re == 0.0 => FRAC_PI_2,
        true => libm::atan2(z.im.abs(), z.re),
        false => 2.0 * libm::atan2(below.re, above.re),
    };
    C::new(angle, -height(z))
}

/// The inverse hyperbolic sine.
pub fn asinh(z: C) -> C {
    swapped(asin(swapped(z)))
}

/// The inverse hyperbolic cosine, cut along the real axis below 1.
pub fn acosh(z: C) -> C {
    let C { re: angle, im: height } = acos(z);
    C::new(height.abs(), angle.copysign(z.im))
}

/// The inverse hyperbolic tangent, cut as [`asin`] is.
pub fn atanh(z @ C { re: x, im: y }: C) -> C {
    let (size, far_angle) = (x.abs(), if y.is_nan() { y } else { FRAC_PI_2.copysign(y) });
    if x.is_infinite() || y.is_infinite() || (x == 0.0 && y.is_nan()) {
        return C::new(0.0_f64.copysign(x), far_angle);
    }
    if is_large(z) && !z.is_nan() {
        let modulus = libm::hypot(x / 2.0, y / 2.0);
        return C::new(x / modulus / modulus / 4.0, far_angle - y / modulus / modulus / 4.0);
    }
    let real = if size == 1.0 && y.abs() < 1e-10 {
        (LN_2 - libm::log(y.abs())) / 2.0
    } else {
        libm::log1p(4.0 * size / ((1.0 - size) * (1.0 - size) + y * y)) / 4.0
    };
    C::new(real.copysign(x), libm::atan2(2.0 * y, (1.0 - size) * (1.0 + size) - y * y) / 2.0)
}

/// The inverse tangent.
pub fn atan(z: C) -> C {
    swapped(atanh(swapped(z)))
}
