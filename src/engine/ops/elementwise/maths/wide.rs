//! Numbers of twice the precision, held as the sum of two floats.

use std::f64::consts;
use std::ops::{Add, Div, Mul};

use super::real::Real;

/// A constant as the nearest double and what that leaves over.
pub type Constant = (f64, f64);

pub const LN_2: Constant = (consts::LN_2, 2.3190468138462996e-17);
pub const LOG2_E: Constant = (consts::LOG2_E, 2.0355273740931033e-17);
pub const LOG10_E: Constant = (consts::LOG10_E, 1.098319650216765e-17);
pub const PI: Constant = (consts::PI, 1.2246467991473532e-16);

/// `high + low`, where `low` is the much smaller.
#[derive(Clone, Copy)]
pub struct Wide<F> {
    pub high: F,
    pub low: F,
}

impl<F: Real> Wide<F> {
    /// A plain number.
    #[inline(always)]
    pub fn exact(high: F) -> Self {
        // Adding -0 changes nothing, so the compiler drops the addition.
        Wide { high, low: F::neg_zero() }
    }

    /// A constant in this precision.
    #[inline(always)]
    pub fn constant((high, low): Constant) -> Self {
        Wide { high: F::of(high), low: F::of(high - F::of(high).widen() + low) }
    }

    /// `a + b` exactly.
    #[inline(always)]
    pub fn sum(a: F, b: F) -> Self {
        let high = a + b;
        let b_taken = high - a;
        Wide { high, low: (a - (high - b_taken)) + (b - b_taken) }
    }

    /// `a + b` exactly, if `a` is a multiple of the ULP of `b`: for instance larger, or zero.
    #[inline(always)]
    pub fn ordered_sum(a: F, b: F) -> Self {
        let high = a + b;
        Wide { high, low: (a - high) + b }
    }

    /// `a * b` exactly.
    #[inline(always)]
    pub fn product(a: F, b: F) -> Self {
        let high = a * b;
        Wide { high, low: a.mul_add(b, -high) }
    }

    /// The nearest plain number.
    #[inline(always)]
    pub fn value(self) -> F {
        self.high + self.low
    }

    /// The same number with `low` below half an ULP of `high`, as divisions and roots need.
    #[inline(always)]
    pub fn normalised(self) -> Self {
        Self::ordered_sum(self.high, self.low)
    }

    /// Adds a term that is small beside `high`.
    #[inline(always)]
    pub fn nudged(self, by: F) -> Self {
        Wide { high: self.high, low: self.low + by }
    }

    /// Adds a number that is no larger than this one, unless this one is zero.
    #[inline(always)]
    pub fn plus_smaller(self, other: Self) -> Self {
        Self::ordered_sum(self.high, other.high).nudged(self.low).nudged(other.low)
    }

    /// Multiplies by a power of two of either sign.
    #[inline(always)]
    pub fn scaled(self, by: F) -> Self {
        Wide { high: self.high * by, low: self.low * by }
    }

    /// Multiplies by a plain number.
    #[inline(always)]
    pub fn times(self, factor: F) -> Self {
        let Wide { high, low } = Self::product(self.high, factor);
        Wide { high, low: self.low.mul_add(factor, low) }
    }

    /// The square root; NaN for zero.
    #[inline(always)]
    pub fn sqrt(self) -> Self {
        let high = self.high.sqrt();
        Wide { high, low: ((-high).mul_add(high, self.high) + self.low) / (high + high) }
    }

    /// One of two numbers, without a branch.
    #[inline(always)]
    pub fn select(is_first: bool, first: Self, second: Self) -> Self {
        Wide {
            high: if is_first { first.high } else { second.high },
            low: if is_first { first.low } else { second.low },
        }
    }
}

impl<F: Real> Add for Wide<F> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::sum(self.high, other.high).nudged(self.low + other.low)
    }
}

impl<F: Real> Mul for Wide<F> {
    type Output = Self;

    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        let Wide { high, low } = self.times(other.high);
        Wide { high, low: self.high.mul_add(other.low, low) }
    }
}

impl<F: Real> Div for Wide<F> {
    type Output = Self;

    #[inline(always)]
    fn div(self, divisor: Self) -> Self {
        let inverse = F::one() / divisor.high;
        let high = self.high * inverse;
        let remainder = (-high).mul_add(divisor.low, (-high).mul_add(divisor.high, self.high) + self.low);
        Wide { high, low: remainder * inverse }
    }
}
