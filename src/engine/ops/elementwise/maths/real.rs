//! What the functions need of float32 and float64.

use std::f64::consts::FRAC_1_SQRT_2;

use num_traits::Float;

/// float32 or float64.
pub trait Real: Float + Default {
    /// Whether this is float64.
    const IS_DOUBLE: bool;

    /// Rounds a double.
    fn of(x: f64) -> Self;

    /// The same number as a double.
    fn widen(self) -> f64;

    /// Whether the bit at `position` of the representation is set.
    fn has_bit(self, position: u32) -> bool;

    /// Two to the power of the integer in the low bits of the representation.
    fn exp2_of_low_bits(self) -> Self;

    /// `(k, m)` such that this positive normal number is `2^k * m` with `m` from √½ up to √2.
    fn split(self) -> (Self, Self);

    /// The inverse cube root of this positive normal number, to within 4%.
    fn rough_inverse_cbrt(self) -> Self;

    /// The constant for this precision.
    #[inline(always)]
    fn either(single: f64, double: f64) -> Self {
        Self::of(if Self::IS_DOUBLE { double } else { single })
    }

    /// This number if `is_covered`, else NaN.
    #[inline(always)]
    fn only_if(self, is_covered: bool) -> Self {
        if is_covered { self } else { Self::nan() }
    }

    /// The opposite number if `is_negated`.
    #[inline(always)]
    fn negated_if(self, is_negated: bool) -> Self {
        if is_negated { -self } else { self }
    }

    /// Whether products and quotients of two such numbers stay far from overflow and underflow.
    #[inline(always)]
    fn is_moderate(self) -> bool {
        (self > Self::either(1e-14, 1e-120)) & (self < Self::either(1e14, 1e120))
    }
}

macro_rules! reals {
    ($($float:ty, $integer:ty;)*) => {$(
        impl Real for $float {
            const IS_DOUBLE: bool = size_of::<$float>() == 8;

            #[inline(always)]
            fn of(x: f64) -> Self {
                x as $float
            }

            #[inline(always)]
            fn widen(self) -> f64 {
                self.into()
            }

            #[inline(always)]
            fn has_bit(self, position: u32) -> bool {
                self.to_bits() & (1 << position) != 0
            }

            #[inline(always)]
            fn exp2_of_low_bits(self) -> Self {
                Self::from_bits((self.to_bits() << (Self::MANTISSA_DIGITS - 1)).wrapping_add(Self::to_bits(1.0)))
            }

            #[inline(always)]
            fn rough_inverse_cbrt(self) -> Self {
                // The representation is nearly a logarithm, so a third of it is nearly a cube root.
                let low_bits = <$integer>::BITS - 32;
                let leading = |x: Self| (x.to_bits() >> low_bits) as u32;
                let root = (leading(0.975) + leading(0.975) / 3).wrapping_sub(leading(self) / 3);
                Self::from_bits(((root as $integer) << low_bits) as _)
            }

            #[inline(always)]
            fn split(self) -> (Self, Self) {
                let (bits, shift) = (self.to_bits() as $integer, Self::MANTISSA_DIGITS - 1);
                let exponent = bits.wrapping_sub(Self::of(FRAC_1_SQRT_2).to_bits() as $integer) >> shift;
                (exponent as i32 as Self, Self::from_bits(bits.wrapping_sub(exponent << shift) as _))
            }
        }
    )*};
}
reals!(f32, i32; f64, i64;);

/// Whether each is zero or [of moderate size](Real::is_moderate).
#[inline(always)]
pub fn are_moderate<F: Real>(a: F, b: F) -> bool {
    (a.abs().is_moderate() | (a == F::zero())) & (b.abs().is_moderate() | (b == F::zero()))
}

/// An integer, both as a number and in the low bits of another.
#[derive(Clone, Copy)]
pub struct Whole<F> {
    pub value: F,
    pub bits: F,
}

impl<F: Real> Whole<F> {
    /// The integer nearest to `x * factor`, which must be below 2^22 in float32 and 2^51 in float64.
    #[inline(always)]
    pub fn nearest(x: F, factor: f64) -> Self {
        // Numbers of this size are one apart, so adding it rounds.
        let shift = F::of(1.5) / F::epsilon();
        let bits = x.mul_add(F::of(factor), shift);
        Whole { value: bits - shift, bits }
    }
}

/// The coefficients of an approximation for each precision.
pub struct Polynomial {
    pub single: &'static [f64],
    pub double: &'static [f64],
}

impl Polynomial {
    /// The value at `x`.
    #[inline(always)]
    pub fn at<F: Real>(&self, x: F) -> F {
        let coefficients = if F::IS_DOUBLE { self.double } else { self.single };
        let mut power = coefficients.len() - 1;
        let mut sum = F::of(coefficients[power]);
        while power > 0 {
            power -= 1;
            sum = sum.mul_add(x, F::of(coefficients[power]));
        }
        sum
    }
}
