//! `sinc` and the modified Bessel function `i0`, for any double.

use super::circular::Angle;
use super::exponential::exp_in_halves;
use super::real::Whole;
use super::wide::{PI, Wide};

/// `sin(πx) / (πx)`, which is exactly zero at the other integers.
#[inline(always)]
pub fn sinc(x: f64) -> f64 {
    let x = x.abs();
    let within_a_turn = x - 2.0 * (x / 2.0).floor();
    let quarters = Whole::nearest(within_a_turn, 2.0);
    let rest = Wide::constant(PI).times(within_a_turn - quarters.value / 2.0);
    let ratio = (Angle { quarters, rest }.wide_sin().normalised() / Wide::constant(PI).times(x)).value();
    match x {
        ..1e-9 => 1.0,
        // From here on every double is an integer.
        4.6e15..=f64::MAX => 0.0,
        _ => ratio,
    }
}

/// The modified Bessel function of the first kind and order zero.
pub fn i0(x: f64) -> f64 {
    match x.abs() {
        x @ ..=25.0 => i0_by_power_series(x),
        x @ ..720.0 => i0_by_asymptotic_series(x),
        x => x * f64::INFINITY,
    }
}

/// The sum of `(x/2)^2k / k!²`. Terms need two words only while they are large.
fn i0_by_power_series(x: f64) -> f64 {
    let quarter_square = Wide::product(x / 2.0, x / 2.0);
    let (mut sum, mut term, mut k) = (Wide::exact(1.0), Wide::exact(1.0), 0.0);
    while term.high > sum.high * 1e-3 {
        k += 1.0;
        term = term * (quarter_square / Wide::exact(k * k));
        sum = sum + term;
    }
    let (mut small_term, mut tail) = (term.value(), 0.0);
    while small_term > sum.high * 1e-18 {
        k += 1.0;
        small_term *= quarter_square.high / (k * k);
        tail += small_term;
    }
    sum.nudged(tail).value()
}

/// `e^x / sqrt(2πx) * (1 + 1/(8x) + 9/(128x²) + ...)`.
fn i0_by_asymptotic_series(x: f64) -> f64 {
    let term_ratio = |k: f64| (2.0 * k - 1.0) * (2.0 * k - 1.0) / (8.0 * k * x);
    let tail = (1..=22).rev().fold(0.0, |tail, k| term_ratio(f64::from(k)) * (1.0 + tail));
    let (mantissa, half_scale) = exp_in_halves(Wide::exact(x));
    let quotient = mantissa * Wide::ordered_sum(1.0, tail) / Wide::constant(PI).times(2.0 * x).sqrt();
    quotient.value() * half_scale * half_scale
}
