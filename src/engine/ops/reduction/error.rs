//! How far sums and products of floats can differ with the order of their terms.

use crate::engine::ops::Accuracy;
use crate::value::{C128, DType};

/// The bound where an overflow on the way, in some orders only, leaves the result free.
pub(super) const UNBOUNDED: f64 = f64::INFINITY;

/// `bound` as [`Accuracy::Bound`] takes it.
pub(super) fn allowance(bound: f64) -> f64 {
    bound.min(Accuracy::ANYTHING)
}

/// The value of the lowest set bit of a finite `x`, of which `x` is a whole multiple; infinite for 0.
pub fn grain(x: f64) -> f64 {
    match x.abs().to_bits() {
        0 => f64::INFINITY,
        bits if bits.trailing_zeros() >= 52 => x.abs(),
        bits => x.abs() - f64::from_bits(bits & (bits - 1)),
    }
}

/// How far two sums in `dtype` of the same `count` terms can lie apart, whatever their orders.
///
/// `magnitude` is the sum of the terms' absolute values, and every term is a multiple of `grain`
/// (0 if unknown). The bound is 0 where every partial sum is exact, as with small integers.
pub fn sum_error(dtype: DType, count: usize, magnitude: f64, grain: f64) -> f64 {
    let step = magnitude * dtype.epsilon();
    if step < 2.0 * grain { 0.0 } else { count.saturating_sub(1) as f64 * step }
}

/// What the error of a sum needs to know of its real terms.
#[derive(Clone, Copy, Default)]
struct RealTerms {
    count: usize,
    /// Of the finite terms.
    magnitude: f64,
    /// Half of that, which tells whether a magnitude that has overflowed only just did so.
    halved: f64,
    grain: Option<f64>,
    /// Whether any term is positive, and whether any is negative.
    signs: [bool; 2],
    has_nan: bool,
    has_infinity: bool,
}

impl RealTerms {
    fn add(&mut self, term: f64) {
        self.has_nan |= term.is_nan();
        self.has_infinity |= term.is_infinite();
        self.signs = [self.signs[0] | (term > 0.0), self.signs[1] | (term < 0.0)];
        if term.is_finite() && term != 0.0 {
            self.count += 1;
            self.magnitude += term.abs();
            self.halved += term.abs() / 2.0;
            self.grain = Some(self.grain.map_or(grain(term), |finest| finest.min(grain(term))));
        }
    }

    fn error(&self, dtype: DType) -> f64 {
        let error = sum_error(dtype, self.count, self.magnitude, self.grain.unwrap_or(0.0));
        let can_overflow = self.magnitude + error > dtype.largest();
        let must_overflow = match self.magnitude.is_infinite() {
            true => self.halved * (1.0 - self.count as f64 * f64::EPSILON) > dtype.largest() / 2.0,
            false => self.magnitude - error > dtype.largest(),
        };
        match self.signs {
            _ if self.has_nan => 0.0,
            [true, true] if can_overflow => UNBOUNDED,
            _ if must_overflow || self.has_infinity => 0.0,
            _ if can_overflow => UNBOUNDED,
            _ => error,
        }
    }
}

/// The terms of a sum so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms([RealTerms; 2]);

impl Terms {
    pub fn of(terms: &[C128]) -> Terms {
        terms.iter().fold(Terms::default(), Terms::with)
    }

    pub fn with(mut self, term: &C128) -> Terms {
        self.0[0].add(term.re);
        self.0[1].add(term.im);
        self
    }

    /// The sum of the absolute values of the finite parts.
    pub fn magnitude(&self) -> f64 {
        self.0[0].magnitude + self.0[1].magnitude
    }

    /// The bound for each part of their sum in `dtype`.
    pub fn error(&self, dtype: DType) -> f64 {
        self.0[0].error(dtype).max(self.0[1].error(dtype))
    }
}

/// The power of two by which `factor` can raise a product of subnormal numbers, through its own rounding and later ones.
pub(super) fn inflation(factor: C128) -> f64 {
    let is_exact = !factor.is_finite() || factor.norm() <= grain(factor.re).min(grain(factor.im));
    if is_exact { 0.0 } else { 1.0 }
}

/// The factors of a product so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Factors {
    count: usize,
    /// The base-2 logarithms of the largest and of one over the smallest partial product.
    growth: f64,
    decay: f64,
    /// The significant bits that the exact product can have.
    bits: f64,
    inflation: f64,
    has_zero: bool,
    has_infinity: bool,
    has_nan: bool,
}

impl Factors {
    pub fn with(mut self, factor: &C128) -> Factors {
        self.count += 1;
        let size = factor.norm().min(f64::MAX);
        if factor.is_nan() {
            self.has_nan = true;
        } else if factor.is_infinite() {
            self.has_infinity = true;
        } else if size == 0.0 {
            self.has_zero = true;
        } else {
            self.growth += size.log2().max(0.0);
            self.decay -= size.log2().min(0.0);
            self.inflation += inflation(*factor);
            self.bits += (size / grain(factor.re).min(grain(factor.im))).log2();
        }
        self
    }

    /// The bound for each part of `product`, which is their product in `dtype`.
    pub fn error(&self, dtype: DType, product: C128) -> f64 {
        let (epsilon, is_complex) = (dtype.epsilon(), dtype.is_complex());
        let can_overflow = self.growth + f64::from(is_complex) > dtype.largest().log2() - epsilon * self.count as f64;
        let can_underflow = -self.decay < dtype.smallest_normal().log2();
        let is_exact = self.bits < 1.0 - epsilon.log2();
        // A complex multiplication errs by up to the square root of 5 roundings.
        let roundings = if is_exact { 0.0 } else { self.count as f64 * if is_complex { 2.25 } else { 1.0 } };
        let error = roundings * epsilon * product.norm();
        if is_complex && (can_overflow || self.has_infinity || self.has_nan) {
            return if self.count > 1 || !product.is_finite() { UNBOUNDED } else { 0.0 };
        }
        let can_shrink = self.decay > 0.0 || self.has_zero;
        if self.has_nan || self.count < 2 {
            0.0
        } else if (can_overflow && can_shrink) || (can_underflow && self.has_infinity) {
            UNBOUNDED
        } else if !product.is_finite() {
            0.0
        } else {
            error + if can_underflow && !self.has_zero { self.underflow_error(dtype) } else { 0.0 }
        }
    }

    /// What is lost among subnormal numbers grows with the later factors, but only as far as [`inflation`] allows.
    fn underflow_error(&self, dtype: DType) -> f64 {
        let (count, least) = (self.count as f64, dtype.ulp(0.0));
        let magnified = 4.0 * count * (self.growth + least.log2()).exp2();
        count * least + magnified.min((self.growth - self.decay + self.inflation + 1.0).exp2())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_of(terms: &[f64], dtype: DType) -> f64 {
        terms.iter().fold(Terms::default(), |terms, &term| terms.with(&term.into())).error(dtype)
    }

    #[test]
    fn a_sum_that_is_exact_in_any_order_has_no_allowance() {
        assert_eq!(error_of(&[3.0; 100_000], DType::Float32), 0.0);
        assert_eq!(error_of(&[0.25, -1024.5, 7.0], DType::Float32), 0.0);
        assert!(error_of(&[16_777_216.0, 1.0, 1.0], DType::Float32) >= 2.0);
    }

    #[test]
    fn the_bound_admits_naive_addition_but_not_a_narrower_accumulator() {
        let naive = (0..1000).fold(0.0, |sum, _| sum + 0.1_f64);
        let narrow = (0..1000).fold(0.0, |sum, _| sum + 0.1_f32);
        let bound = error_of(&[0.1; 1000], DType::Float64);
        assert!((naive - 100.0).abs() < bound && bound < (f64::from(narrow) - 100.0).abs());
    }

    #[test]
    fn only_an_overflow_that_depends_on_the_order_is_unbounded() {
        assert_eq!(error_of(&[3e38, 3e38, -3e38], DType::Float32), UNBOUNDED);
        assert_eq!(error_of(&[3e38, 3e38], DType::Float32), 0.0);
    }
}
