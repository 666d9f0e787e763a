//! `exp`, `exp2` and `expm1`.

use std::f64::consts::LOG2_E;

use super::real::{Polynomial, Real, Whole};
use super::wide::{LN_2, Wide};

/// `(exp(r) - 1 - r - r²/2) / r³` for `|r| <= log(2) / 2`.
const EXP: Polynomial = Polynomial {
    single: &[0.16666667, 0.041666552, 0.008333321, 0.0013926268, 0.00019882793],
    double: &[
        0.16666666666666669,
        0.041666666666666664,
        0.008333333333330032,
        0.0013888888888886532,
        0.00019841269863201828,
        2.480158731725034e-05,
        2.7557268229963227e-06,
        2.755728280527787e-07,
        2.5100494788905042e-08,
        2.0911314678813155e-09,
    ],
};

/// Whether `exp(x)` and `exp(-x)` are both normal numbers.
#[inline(always)]
pub fn is_in_range<F: Real>(x: F) -> bool {
    x.abs() < F::either(87.0, 708.0)
}

/// `2^k` and `r` such that `x = k log(2) + r` and `|r| <= log(2) / 2`.
#[inline(always)]
pub fn reduce<F: Real>(x: Wide<F>) -> (F, Wide<F>) {
    let (k, ln_2) = (Whole::nearest(x.high, LOG2_E), Wide::<F>::constant(LN_2));
    let rest = Wide { high: k.value.mul_add(-ln_2.high, x.high), low: k.value.mul_add(-ln_2.low, x.low) };
    (k.bits.exp2_of_low_bits(), rest)
}

/// An exponential as `scale * (1 + excess)`, where `scale` is a power of two.
#[derive(Clone, Copy)]
pub struct Growth<F> {
    pub scale: F,
    pub excess: Wide<F>,
}

impl<F: Real> Growth<F> {
    /// `exp(x)`.
    #[inline(always)]
    pub fn of(x: Wide<F>) -> Self {
        let (scale, rest) = reduce(x);
        Self::of_reduced(scale, rest)
    }

    #[inline(always)]
    fn of_reduced(scale: F, rest: Wide<F>) -> Self {
        let (r, Wide { high, low }) = (rest.value(), rest);
        let small_terms = (r * r * r).mul_add(EXP.at(r), low.mul_add(high, low));
        Growth { scale, excess: Wide { high, low: (high * F::of(0.5)).mul_add(high, small_terms) } }
    }

    /// `1 + excess`.
    #[inline(always)]
    pub fn mantissa(self) -> Wide<F> {
        Wide::exact(F::one()).plus_smaller(self.excess)
    }

    /// The exponential.
    #[inline(always)]
    pub fn value(self) -> F {
        self.mantissa().value() * self.scale
    }

    /// The exponential less one.
    #[inline(always)]
    pub fn minus_one(self) -> Wide<F> {
        Wide::sum(self.scale, -F::one()).plus_smaller(self.excess.scaled(self.scale))
    }
}

/// `(m, s)` such that `exp(x) = m * s * s`, also where `exp(x)` itself would overflow or underflow.
pub fn exp_in_halves(x: Wide<f64>) -> (Wide<f64>, f64) {
    let half = Growth::of(x.scaled(0.5));
    let mantissa = half.mantissa().normalised();
    (mantissa * mantissa, half.scale)
}

/// `e^x`.
#[inline(always)]
pub fn exp<F: Real>(x: F) -> F {
    let power = Growth::of(Wide::exact(x)).value().only_if(is_in_range(x));
    if x < F::either(-105.0, -746.0) { F::zero() } else { power }
}

/// `2^x`.
#[inline(always)]
pub fn exp2<F: Real>(x: F) -> F {
    let k = Whole::nearest(x, 1.0);
    let growth = Growth::of_reduced(k.bits.exp2_of_low_bits(), Wide::constant(LN_2).times(x - k.value));
    growth.value().only_if(x.abs() < F::either(125.0, 1021.0))
}

/// `e^x - 1`.
#[inline(always)]
pub fn expm1<F: Real>(x: F) -> F {
    let x = if x < F::of(-40.0) { F::of(-40.0) } else { x };
    Growth::of(Wide::exact(x)).minus_one().value().copysign(x).only_if(is_in_range(x))
}
