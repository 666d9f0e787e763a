//! Numbers from 0 up to 1 with 256 bits, for the rare results that two floats cannot hold.

use std::ops::{Add, Mul, Sub};

use super::wide::Wide;

/// Sums and differences wrap round, so only the fractional part of each counts.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub struct Fraction {
    high: u128,
    low: u128,
}

const TWO_TO_128: f64 = (1_u128 << 127) as f64 * 2.0;

impl Fraction {
    pub const LN_2: Fraction =
        Fraction { high: 0xb17217f7_d1cf79ab_c9e3b398_03f2f6af, low: 0x40f34326_7298b62d_8a0d175b_8baafa2b };

    /// The fractional part of `x`, which is not negative.
    pub fn of(x: f64) -> Fraction {
        let scaled = x.fract() * TWO_TO_128;
        Fraction { high: scaled as u128, low: (scaled.fract() * TWO_TO_128) as u128 }
    }

    /// One over `n`, which is 2 or more.
    pub fn reciprocal(n: u128) -> Fraction {
        // The largest fraction divided by `n`, one half after the other.
        let (quotient, remainder) = (u128::MAX / n, u128::MAX % n);
        Fraction { high: quotient, low: (remainder + 1) * quotient + remainder * (remainder + 2) / n }
    }

    /// The fractional part of `count` times this.
    pub fn multiple(self, count: u128) -> Fraction {
        let (low, carry) = self.low.carrying_mul(count, 0);
        Fraction { high: self.high.carrying_mul(count, carry).0, low }
    }

    /// The leading 100 bits.
    pub fn wide(self) -> Wide<f64> {
        let rounded = |x: Fraction| (x.high as f64 + x.low as f64 / TWO_TO_128) / TWO_TO_128;
        // A little short, so that what is left is a fraction again.
        let high = rounded(self) * (1.0 - 4.0 * f64::EPSILON);
        Wide::ordered_sum(high, rounded(self - Fraction::of(high)))
    }
}

impl Add for Fraction {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let (low, carry) = self.low.overflowing_add(other.low);
        Fraction { high: self.high.carrying_add(other.high, carry).0, low }
    }
}

impl Sub for Fraction {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        let (low, borrow) = self.low.overflowing_sub(other.low);
        Fraction { high: self.high.borrowing_sub(other.high, borrow).0, low }
    }
}

impl Mul for Fraction {
    type Output = Self;

    /// Short of the true product by less than three in the last place.
    fn mul(self, other: Self) -> Self {
        let (low, high) = self.high.carrying_mul(other.high, 0);
        let cross = |a: u128, b: u128| Fraction { high: 0, low: a.carrying_mul(b, 0).1 };
        Fraction { high, low } + cross(self.high, other.low) + cross(self.low, other.high)
    }
}
