//! Logarithms, and `pow`, which is built on them.

use super::exponential::{Growth, exp_in_halves};
use super::real::{Polynomial, Real, Whole};
use super::wide::{Constant, LN_2, LOG2_E, LOG10_E, Wide};

const TWELFTH: Constant = (0.08333333333333333, 4.625929269271485e-18);

/// `(2 atanh(u/2) - u - u³/12) / u⁵` in powers of `u²`, for `|u| <= 0.3432`.
const LOG: Polynomial = Polynomial {
    single: &[0.0125, 0.0022321509, 0.00043368654, 9.3363175e-05],
    double: &[
        0.0125,
        0.0022321428571429195,
        0.000434027777766694,
        8.877840984206133e-05,
        1.8780023113522848e-05,
        4.069459903595155e-06,
        8.93111853781232e-07,
        2.2360999341784308e-07,
    ],
};

/// `u` such that `log(1 + f) = 2 atanh(u/2)`.
#[inline(always)]
fn symmetric_argument<F: Real>(f: Wide<F>) -> Wide<F> {
    let half = f.high * F::of(0.5);
    let inverse = F::one() / (F::one() + half);
    let high = f.high * inverse;
    Wide { high, low: ((-high).mul_add(half, f.high - high) + f.low * inverse) * inverse }
}

/// `k log(2) + rest`, for `|rest| <= log(2) / 2`.
#[inline(always)]
fn add_octaves<F: Real>(k: F, rest: Wide<F>) -> Wide<F> {
    let ln_2 = Wide::<F>::constant(LN_2);
    let high = k.mul_add(ln_2.high, rest.high);
    Wide { high, low: (k.mul_add(ln_2.high, -high) + rest.high) + k.mul_add(ln_2.low, rest.low) }
}

/// `log(2^k (1 + f))`, to about a tenth of an ULP.
#[inline(always)]
fn log_of_parts<F: Real>(k: F, f: Wide<F>) -> Wide<F> {
    let u = symmetric_argument(f);
    let square = u.high * u.high;
    let series = LOG.at(square).mul_add(square, F::of(TWELFTH.0));
    add_octaves(k, Wide { high: u.high, low: (square * u.high).mul_add(series, u.low) })
}

#[inline(always)]
fn wide_log<F: Real>(x: F) -> Wide<F> {
    let (k, mantissa) = x.split();
    log_of_parts(k, Wide::exact(mantissa - F::one()))
}

/// `log(x)` to about a thousandth of an ULP.
#[inline(always)]
fn precise_log<F: Real>(x: F) -> Wide<F> {
    let (k, mantissa) = x.split();
    let u = symmetric_argument(Wide::exact(mantissa - F::one()));
    let square = u * u;
    let series = Wide::constant(TWELFTH).plus_smaller(Wide::exact(LOG.at(square.high) * square.high));
    add_octaves(k, u.plus_smaller(square * u * series))
}

/// `log(1 + x)` for `x` above -1 and of moderate size.
#[inline(always)]
pub fn wide_log1p<F: Real>(x: Wide<F>) -> Wide<F> {
    let sum = Wide::sum(F::one(), x.high);
    let (k, mantissa) = sum.high.split();
    let scale = Whole::nearest(k, -1.0).bits.exp2_of_low_bits();
    log_of_parts(k, Wide::ordered_sum(mantissa - F::one(), sum.low * scale).nudged(x.low * scale))
}

#[inline(always)]
fn is_positive_normal<F: Real>(x: F) -> bool {
    (x >= F::min_positive_value()) & (x <= F::max_value())
}

/// The natural logarithm.
#[inline(always)]
pub fn log<F: Real>(x: F) -> F {
    wide_log(x).value().only_if(is_positive_normal(x))
}

/// The logarithm to base 2.
#[inline(always)]
pub fn log2<F: Real>(x: F) -> F {
    (wide_log(x) * Wide::constant(LOG2_E)).value().only_if(is_positive_normal(x))
}

/// The logarithm to base 10.
#[inline(always)]
pub fn log10<F: Real>(x: F) -> F {
    (wide_log(x) * Wide::constant(LOG10_E)).value().only_if(is_positive_normal(x))
}

/// `log(1 + x)`.
#[inline(always)]
pub fn log1p<F: Real>(x: F) -> F {
    wide_log1p(Wide::exact(x)).value().copysign(x).only_if((x > -F::one()) & (x < F::either(1e30, 1e300)))
}

/// `x^y`.
#[inline(always)]
pub fn pow<F: Real>(x: F, y: F) -> F {
    let (exponent, whole) = (precise_log(x.abs()).times(y), Whole::nearest(y, 1.0));
    // The error of the logarithm grows with the exponent.
    let is_covered = is_positive_normal(x.abs()) & (exponent.high.abs() < F::either(87.0, 256.0));
    let is_real = (x > F::zero()) | ((whole.value == y) & (y.abs() < F::of(4e6)));
    Growth::of(exponent).value().negated_if((x < F::zero()) & whole.bits.has_bit(0)).only_if(is_covered & is_real)
}

/// [`pow`] for any arguments. libm's is hundreds of ULPs off for a base near 1 and a huge exponent.
pub fn rare_pow(x: f64, y: f64) -> f64 {
    let power = libm::pow(x, y);
    if y.abs() < 1e9 || x.abs() == 1.0 || power == 0.0 || !power.is_finite() {
        return power;
    }
    let (mantissa, half_scale) = exp_in_halves(precise_log(x.abs()).times(y));
    (mantissa.value() * half_scale * half_scale).copysign(power)
}
