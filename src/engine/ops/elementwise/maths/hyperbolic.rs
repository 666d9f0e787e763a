//! The hyperbolic functions and their inverses.

use super::exponential::{Growth, is_in_range};
use super::logarithm::wide_log1p;
use super::real::Real;
use super::wide::Wide;

/// Below this, squares neither overflow nor lose the 1 that is added to them.
const LARGE: f64 = 1e6;

/// `e^x - 1`, and its quotient by `e^x - 1 + offset`, for `x >= 0`.
#[inline(always)]
fn excess_and_ratio<F: Real>(x: F, offset: f64) -> (Wide<F>, Wide<F>) {
    let excess = Growth::of(Wide::exact(x)).minus_one().normalised();
    (excess, excess / (excess + Wide::exact(F::of(offset))))
}

/// The hyperbolic sine.
#[inline(always)]
pub fn sinh<F: Real>(x: F) -> F {
    let (excess, ratio) = excess_and_ratio(x.abs(), 1.0);
    (excess.plus_smaller(ratio).value() * F::of(0.5)).copysign(x).only_if(is_in_range(x))
}

/// The hyperbolic cosine.
#[inline(always)]
pub fn cosh<F: Real>(x: F) -> F {
    let growth = Growth::of(Wide::exact(x.abs()));
    let power = growth.mantissa().normalised().scaled(growth.scale);
    (power.plus_smaller(Wide::exact(F::one()) / power).value() * F::of(0.5)).only_if(is_in_range(x))
}

/// The hyperbolic tangent.
#[inline(always)]
pub fn tanh<F: Real>(x: F) -> F {
    let size = if x.abs() > F::of(20.0) { F::of(20.0) } else { x.abs() };
    excess_and_ratio(size + size, 2.0).1.value().copysign(x)
}

/// The inverse hyperbolic sine: `log(x + sqrt(x² + 1))`.
#[inline(always)]
pub fn asinh<F: Real>(x: F) -> F {
    let root = (Wide::product(x, x) + Wide::exact(F::one())).sqrt();
    let excess = Wide::ordered_sum(x.abs(), root.high - F::one()).nudged(root.low);
    wide_log1p(excess.normalised()).value().copysign(x).only_if(x.abs() < F::of(LARGE))
}

/// The inverse hyperbolic cosine: `log(x + sqrt(x² - 1))`.
#[inline(always)]
pub fn acosh<F: Real>(x: F) -> F {
    let root = Wide::sum(x, F::one()).times(x - F::one()).sqrt();
    wide_log1p(root.plus_smaller(Wide::exact(x - F::one()))).value().only_if((x > F::one()) & (x < F::of(LARGE)))
}

/// [`acosh`] for any argument. libm's does not refuse all numbers below 1.
pub fn rare_acosh(x: f64) -> f64 {
    libm::acosh(x).only_if(x >= 1.0)
}

/// The inverse hyperbolic tangent: `log(1 + 2x / (1 - x)) / 2`.
#[inline(always)]
pub fn atanh<F: Real>(x: F) -> F {
    let ratio = Wide::exact(x.abs() + x.abs()) / Wide::ordered_sum(F::one(), -x.abs());
    (wide_log1p(ratio).value() * F::of(0.5)).copysign(x).only_if(x.abs() < F::one())
}
