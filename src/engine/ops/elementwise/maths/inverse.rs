//! The inverse circular functions.

use super::real::{Polynomial, Real, are_moderate};
use super::wide::{PI, Wide};

/// `(atan(t) - t) / t³` in powers of `t²`, for `|t| <= 1/2`.
const ATAN: Polynomial = Polynomial {
    single: &[-0.33333334, 0.19999875, -0.142798, 0.110068806, -0.08235506, 0.04225686],
    double: &[
        -0.3333333333333333,
        0.19999999999999488,
        -0.14285714285599188,
        0.11111111100917376,
        -0.09090908620322523,
        0.07692294712540285,
        -0.06666435677235948,
        0.05879578429582425,
        -0.05240099507994713,
        0.04628024868570153,
        -0.03806653672057366,
        0.025006503566489507,
        -0.009215792047089858,
    ],
};

/// `(asin(t) - t) / t³` in powers of `t²`, for `|t| <= 1/2`.
const ASIN: Polynomial = Polynomial {
    single: &[0.16666666, 0.07500094, 0.044599403, 0.031100662, 0.017149238, 0.033690847],
    double: &[
        0.16666666666666669,
        0.07499999999998433,
        0.04464285714635543,
        0.030381944138531247,
        0.02237217294214989,
        0.017352392720869973,
        0.013971212973552933,
        0.011479177415184906,
        0.01032281435018578,
        0.005457506718640358,
        0.01740087944269402,
        -0.014851887071247204,
        0.028757851367421566,
    ],
};

/// `half_turns * π + factor * angle`, where `factor` is a power of two of either sign.
#[inline(always)]
fn turned<F: Real>(half_turns: F, factor: F, angle: Wide<F>) -> F {
    let base = Wide::constant(PI).times(half_turns);
    let sum = Wide::ordered_sum(base.high, factor * angle.high);
    sum.high + factor.mul_add(angle.low, sum.low + base.low)
}

/// The angle of the point `(x, y)` with `y >= 0`, from `|x|` and the sign of `x`.
#[inline(always)]
fn upper_angle<F: Real>(y: F, x: F, is_left: bool) -> F {
    let is_steep = y > x;
    let (short, long) = if is_steep { (x, y) } else { (y, x) };
    // Near the diagonal, measure from there. The difference is then exact.
    let is_diagonal = short + short > long;
    let divisor = Wide::ordered_sum(long, if is_diagonal { short } else { F::zero() });
    let t = Wide::exact(if is_diagonal { short - long } else { short }) / divisor;
    let square = t.high * t.high;
    let angle = Wide { high: t.high, low: (square * t.high).mul_add(ATAN.at(square), (-square).mul_add(t.low, t.low)) };
    let half_turns = F::of(if is_diagonal {
        0.25
    } else if is_steep {
        0.5
    } else {
        0.0
    });
    turned(if is_left { F::one() - half_turns } else { half_turns }, F::one().negated_if(is_steep != is_left), angle)
}

/// The inverse tangent.
#[inline(always)]
pub fn atan<F: Real>(x: F) -> F {
    upper_angle(x.abs(), F::one(), false).copysign(x)
}

/// The angle of the point `(x, y)`.
#[inline(always)]
pub fn atan2<F: Real>(y: F, x: F) -> F {
    upper_angle(y.abs(), x.abs(), x.is_sign_negative()).copysign(y).only_if(are_moderate(x, y))
}

/// [`atan2`] for any arguments. libm's is within an ULP only where the two differ vastly in size.
pub fn rare_atan2(y: f64, x: f64) -> f64 {
    let exponent = libm::frexp(x.abs().max(y.abs())).1;
    let (near_y, near_x) = (libm::scalbn(y, -exponent), libm::scalbn(x, -exponent));
    if near_y.abs().is_moderate() && near_x.abs().is_moderate() { atan2(near_y, near_x) } else { libm::atan2(y, x) }
}

/// `asin(a)` if `a <= 1/2`; else `acos(a) / 2`, which is `asin(sqrt((1 - a) / 2))`.
#[inline(always)]
fn small_asin<F: Real>(a: F, is_large: bool) -> Wide<F> {
    let square = if is_large { a.mul_add(F::of(-0.5), F::of(0.5)) } else { a * a };
    let t = Wide::select(is_large, Wide::exact(square).sqrt(), Wide::exact(a));
    Wide { high: t.high, low: (square * t.high).mul_add(ASIN.at(square), t.low) }
}

/// The inverse sine.
#[inline(always)]
pub fn asin<F: Real>(x: F) -> F {
    let is_large = x.abs() > F::of(0.5);
    let (half_turns, factor) = if is_large { (F::of(0.5), F::of(-2.0)) } else { (F::zero(), F::one()) };
    turned(half_turns, factor, small_asin(x.abs(), is_large)).copysign(x)
}

/// The inverse cosine.
#[inline(always)]
pub fn acos<F: Real>(x: F) -> F {
    let (is_large, is_negative) = (x.abs() > F::of(0.5), x < F::zero());
    let end = if is_negative { F::one() } else { F::zero() };
    let (half_turns, factor) = if is_large { (end, F::of(2.0)) } else { (F::of(0.5), -F::one()) };
    turned(half_turns, factor.negated_if(is_negative), small_asin(x.abs(), is_large))
}
