//! NumPy's arithmetic and ordering on single elements of any numeric dtype.

use num_complex::Complex;
use num_traits::Float;

use crate::value::{Bool, C64, C128, Element, bf16, f16};

/// What NumPy's loops do to single elements. Integers wrap; booleans add as `or` and multiply as
/// `and`; complex numbers are ordered by real part, then imaginary part.
pub trait Arithmetic: Element {
    /// The sum of nothing.
    #[inline(always)]
    fn zero() -> Self {
        Self::default()
    }

    /// The product of nothing.
    #[inline(always)]
    fn one() -> Self {
        1_u8.cast()
    }

    /// `self + other`.
    fn plus(self, other: Self) -> Self;

    /// `self - other`; for booleans, whether they differ.
    fn minus(self, other: Self) -> Self;

    /// `self * other`.
    fn times(self, other: Self) -> Self;

    /// `self < other`, which is false if either is NaN.
    fn is_less(self, other: Self) -> bool;

    /// Whether it is NaN, or has a part that is.
    #[inline(always)]
    fn has_nan(self) -> bool {
        false
    }

    /// The complex conjugate.
    #[inline(always)]
    fn conjugate(self) -> Self {
        self
    }

    /// `np.maximum`: the first NaN if there is one.
    #[inline(always)]
    fn larger(self, other: Self) -> Self {
        if self.has_nan() | other.is_less(self) { self } else { other }
    }

    /// `np.minimum`: the first NaN if there is one.
    #[inline(always)]
    fn smaller(self, other: Self) -> Self {
        if self.has_nan() | self.is_less(other) { self } else { other }
    }
}

/// The inexact elements, which can be divided.
pub trait Inexact: Arithmetic {
    /// `self / other`. Complex numbers use Smith's method, which avoids needless overflow.
    fn over(self, other: Self) -> Self;
}

macro_rules! methods {
    (|$a:ident, $b:ident| $($name:ident -> $result:ty = $body:expr;)*) => {$(
        #[inline(always)]
        fn $name(self, $b: Self) -> $result {
            let $a = self;
            $body
        }
    )*};
}

impl Arithmetic for Bool {
    methods! { |a, b|
        plus -> Self = (a.get() | b.get()).into();
        minus -> Self = (a.get() ^ b.get()).into();
        times -> Self = (a.get() & b.get()).into();
        is_less -> bool = !a.get() & b.get();
    }
}

macro_rules! integers {
    ($($type:ty)*) => {$(
        impl Arithmetic for $type {
            methods! { |a, b|
                plus -> Self = a.wrapping_add(b);
                minus -> Self = a.wrapping_sub(b);
                times -> Self = a.wrapping_mul(b);
                is_less -> bool = a < b;
            }
        }
    )*};
}
integers!(i8 i16 i32 i64 u8 u16 u32 u64);

macro_rules! floats {
    ($($type:ty)*) => {$(
        impl Arithmetic for $type {
            methods! { |a, b|
                plus -> Self = a + b;
                minus -> Self = a - b;
                times -> Self = a * b;
                is_less -> bool = a < b;
            }

            #[inline(always)]
            fn has_nan(self) -> bool {
                self.is_nan()
            }
        }

        impl Inexact for $type {
            methods! { |a, b| over -> Self = a / b; }
        }
    )*};
}
floats!(f16 bf16 f32 f64);

macro_rules! complexes {
    ($($type:ty)*) => {$(
        impl Arithmetic for $type {
            methods! { |a, b|
                plus -> Self = a + b;
                minus -> Self = a - b;
                times -> Self = a * b;
                is_less -> bool = (a.re < b.re && !a.im.is_nan() && !b.im.is_nan()) || (a.re == b.re && a.im < b.im);
            }

            #[inline(always)]
            fn has_nan(self) -> bool {
                self.re.is_nan() | self.im.is_nan()
            }

            #[inline(always)]
            fn conjugate(self) -> Self {
                self.conj()
            }
        }

        impl Inexact for $type {
            methods! { |a, b| over -> Self = smith_quotient(a, b); }
        }
    )*};
}
complexes!(C64 C128);

#[inline(always)]
fn smith_quotient<F: Float>(a: Complex<F>, b: Complex<F>) -> Complex<F> {
    if b.re.is_zero() && b.im.is_zero() {
        Complex::new(a.re / F::zero(), a.im / F::zero())
    } else if b.re.abs() >= b.im.abs() {
        let ratio = b.im / b.re;
        let scale = (b.re + b.im * ratio).recip();
        Complex::new((a.re + a.im * ratio) * scale, (a.im - a.re * ratio) * scale)
    } else {
        let ratio = b.re / b.im;
        let scale = (b.im + b.re * ratio).recip();
        Complex::new((a.re * ratio + a.im) * scale, (a.im * ratio - a.re) * scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn complex_division_does_not_overflow_needlessly() {
        let huge = C128::new(1e200, 1e200);
        assert_eq!(huge.over(huge), C128::one());
    }

    #[test]
    fn extremes_keep_nan() {
        assert!(1.0_f32.larger(f32::NAN).is_nan() && f32::NAN.larger(1.0).is_nan());
        assert!(C64::new(0.0, 0.0).smaller(C64::new(1.0, f32::NAN)).has_nan());
    }
}
