//! `sin`, `cos` and `tan`.

use std::f64::consts::{FRAC_2_PI, FRAC_PI_2};

use super::real::{Polynomial, Real, Whole};
use super::wide::{PI, Wide};

/// `(sin(r) - r) / r³` in powers of `r²`, for `r² <= 0.63`.
const SIN: Polynomial = Polynomial {
    single: &[-0.16666667, 0.008333332, -0.00019840036, 2.724341e-06],
    double: &[
        -0.16666666666666666,
        0.008333333333333331,
        -0.00019841269841264534,
        2.7557319218930736e-06,
        -2.5052106092079693e-08,
        1.6058509605642e-10,
        -7.585413158756367e-13,
    ],
};

/// `(cos(r) - 1 + r²/2) / r⁴` in powers of `r²`, for `r² <= 0.63`.
const COS: Polynomial = Polynomial {
    single: &[0.041666664, -0.0013888278, 2.4542564e-05],
    double: &[
        0.041666666666666664,
        -0.001388888888888723,
        2.480158729851767e-05,
        -2.755731714444461e-07,
        2.0876120020701785e-09,
        -1.1380761312687717e-11,
    ],
};

/// An angle as whole quarter turns and a rest of at most an eighth of a turn.
#[derive(Clone, Copy)]
pub struct Angle<F> {
    pub quarters: Whole<F>,
    pub rest: Wide<F>,
}

impl<F: Real> Angle<F> {
    /// Reduces `x` with three words of π/2, which is enough while [`is_reducible`].
    #[inline(always)]
    fn of(x: F) -> Self {
        let quarters = Whole::nearest(x, FRAC_2_PI);
        let quarter = Wide::<F>::constant((FRAC_PI_2, PI.1 / 2.0));
        let third_word = F::either(-1.7151245e-15, -1.4973849048591698e-33);
        let second = Wide::product(quarters.value, -quarter.low);
        let rest = Wide::ordered_sum(quarters.value.mul_add(-quarter.high, x), second.high);
        Angle { quarters, rest: rest.nudged(quarters.value.mul_add(-third_word, second.low)) }
    }

    /// The sine and cosine of the rest.
    #[inline(always)]
    fn sin_cos_of_rest(self) -> (Wide<F>, Wide<F>) {
        let Wide { high: r, low } = self.rest;
        let (square, minus_half) = (r * r, r * F::of(-0.5));
        let parabola = minus_half.mul_add(r, F::one());
        let parabola_error = minus_half.mul_add(r, F::one() - parabola);
        let sine = Wide { high: r, low: (square * r).mul_add(SIN.at(square), low * parabola) };
        let cosine_tail = (square * square).mul_add(COS.at(square), (-r).mul_add(low, parabola_error));
        (sine, Wide { high: parabola, low: cosine_tail })
    }

    /// The sine, before its last rounding.
    #[inline(always)]
    pub fn wide_sin(self) -> Wide<F> {
        let (sine, cosine) = self.sin_cos_of_rest();
        let sign = F::one().negated_if(self.quarters.bits.has_bit(1));
        Wide::select(self.quarters.bits.has_bit(0), cosine, sine).scaled(sign)
    }

    /// The sine of the angle with `quarters` more quarter turns.
    #[inline(always)]
    fn sin_after(self, quarters: f64) -> F {
        let ((sine, cosine), bits) = (self.sin_cos_of_rest(), self.quarters.bits + F::of(quarters));
        if bits.has_bit(0) { cosine.value() } else { sine.value() }.negated_if(bits.has_bit(1))
    }
}

#[inline(always)]
fn is_reducible<F: Real>(x: F) -> bool {
    x.abs() < F::either(1e5, 1e9)
}

/// The sine.
#[inline(always)]
pub fn sin<F: Real>(x: F) -> F {
    Angle::of(x.abs()).sin_after(-0.0).negated_if(x.is_sign_negative()).only_if(is_reducible(x))
}

/// The cosine.
#[inline(always)]
pub fn cos<F: Real>(x: F) -> F {
    Angle::of(x).sin_after(1.0).only_if(is_reducible(x))
}

/// The tangent.
#[inline(always)]
pub fn tan<F: Real>(x: F) -> F {
    let angle = Angle::of(x.abs());
    let ((sine, cosine), r) = (angle.sin_cos_of_rest(), angle.rest.high);
    // The quotient would magnify the rounding of the sine's cubic term.
    let sine = sine.normalised().nudged(Wide::product(r, r).times(r).low * F::of(-1.0 / 6.0));
    let (cosine, is_odd) = (cosine.normalised(), angle.quarters.bits.has_bit(0));
    let quotient = Wide::select(is_odd, cosine, sine) / Wide::select(is_odd, sine, cosine);
    quotient.value().negated_if(is_odd != x.is_sign_negative()).only_if(is_reducible(x))
}
