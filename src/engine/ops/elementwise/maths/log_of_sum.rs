//! `logaddexp` and `logaddexp2`.

use std::sync::LazyLock;

use super::exponential::{Growth, reduce};
use super::fraction::Fraction;
use super::logarithm::wide_log1p;
use super::real::Real;
use super::wide::{LN_2, LOG2_E, Wide};

/// The exponential of anything above this keeps both of its words in the normal range.
const FAR: f64 = -600.0;

/// Two words serve until the result cancels to this share of the larger operand.
const CANCELLED: f64 = 1e-11;

/// The base of the powers and the logarithm: 2 or e.
pub struct Base<const IS_TWO: bool>;

impl<const IS_TWO: bool> Base<IS_TWO> {
    /// The natural logarithm of the base to the power `a - b`.
    #[inline(always)]
    fn natural_difference(a: f64, b: f64) -> Wide<f64> {
        if IS_TWO { Wide::sum(a, -b) * Wide::constant(LN_2) } else { Wide::sum(a, -b) }
    }

    /// A natural logarithm in this base.
    #[inline(always)]
    fn in_this_base(log: Wide<f64>) -> f64 {
        if IS_TWO { (log * Wide::constant(LOG2_E)).value() } else { log.value() }
    }

    /// Within an ULP of the larger operand or of the result, whichever is the greater.
    #[inline(always)]
    fn rough_log_of_sum(x: f64, y: f64) -> f64 {
        let (larger, smaller) = if x > y { (x, y) } else { (y, x) };
        let difference = Self::natural_difference(smaller, larger);
        let correction = Self::in_this_base(wide_log1p(Wide::exact(Growth::of(difference).value())));
        (larger + correction).only_if(difference.high > FAR)
    }

    /// For float32 the rough sum is enough, unless nearly all of it cancels.
    #[inline(always)]
    pub fn single_log_of_sum(x: f32, y: f32) -> f32 {
        let rough = Self::rough_log_of_sum(x.into(), y.into()) as f32;
        rough.only_if(rough.abs() > 1e-6 * x.max(y).abs())
    }

    /// For float64, unless nearly all of it cancels.
    #[inline(always)]
    pub fn log_of_sum(x: f64, y: f64) -> f64 {
        let sum = Self::refined_log_of_sum(x, y);
        sum.only_if(sum.abs() > CANCELLED * x.max(y).abs())
    }

    /// One Newton step in twice the precision recovers what the rough sum loses near zero.
    #[inline(always)]
    fn refined_log_of_sum(x: f64, y: f64) -> f64 {
        let rough = Self::rough_log_of_sum(x, y);
        let (larger, smaller) = if x > y { (x, y) } else { (y, x) };
        let (scale, excess) = precise_exp(Self::natural_difference(larger, rough));
        let first_less_one = Wide::exact(scale - 1.0) + excess.scaled(scale);
        let (scale, excess) = precise_exp(Self::natural_difference(smaller, rough));
        let residual = (first_less_one + Wide::exact(1.0).plus_smaller(excess).scaled(scale)).value();
        let step = Self::in_this_base(Wide { high: residual, low: -0.5 * residual * residual });
        if larger.abs() < 1e6 { rough + step } else { rough }
    }

    /// For any operands.
    pub fn rare_log_of_sum(x: f64, y: f64) -> f64 {
        let (larger, smaller) = if x > y { (x, y) } else { (y, x) };
        let difference = Self::natural_difference(smaller, larger);
        let sum = match difference.high {
            _ if x == y && (x.is_infinite() || IS_TWO) => return x + 1.0,
            _ if x.is_nan() || y.is_nan() => return x + y,
            near if near > FAR => Self::refined_log_of_sum(x, y),
            far if far > -800.0 && larger.abs() < 1e-200 => Self::tiny_log_of_sum(larger, difference),
            _ => return larger + 0.0,
        };
        if sum.abs() < CANCELLED * -larger { Self::cancelled_log_of_sum(larger, smaller) } else { sum }
    }

    /// `larger + exp(difference)`, where both terms may be subnormal.
    fn tiny_log_of_sum(larger: f64, difference: Wide<f64>) -> f64 {
        let (scale, excess) = precise_exp(difference.scaled(0.5));
        let root = Wide::exact(1.0).plus_smaller(excess).normalised();
        let term = if IS_TWO { root * root * Wide::constant(LOG2_E) } else { root * root };
        (Wide::exact(larger / scale / scale) + term).value() * scale * scale
    }

    /// For operands whose powers add up to very nearly 1: the difference of the smaller power from what the larger
    /// leaves of 1, both in units of about the larger operand.
    fn cancelled_log_of_sum(larger: f64, smaller: f64) -> f64 {
        let natural = |x: Fraction| if IS_TWO { x * Fraction::LN_2 } else { x };
        let unit = libm::ilogb(larger) + 3;
        let size = natural(Fraction::of(libm::scalbn(-larger, -unit)));
        let left = size - size * shortfall(natural(Fraction::of(-0.5 * larger)).multiple(2));
        let (halvings, rest) = match IS_TWO {
            true => ((-smaller).floor(), natural(Fraction::of(-smaller))),
            false => {
                let halvings = (-smaller * LOG2_E.0 - 1e-6).floor();
                (halvings, Fraction::of(-smaller) - Fraction::LN_2.multiple(halvings as u128))
            }
        };
        let scale = Fraction::of(libm::scalbn(1.0, -(halvings as i32) - unit));
        let power = scale - scale * (rest - rest * shortfall(rest));
        let excess = if power < left { (left - power).wide().scaled(-1.0) } else { (power - left).wide() };
        let log = excess.nudged(libm::scalbn(-0.5 * excess.high * excess.high, unit));
        libm::scalbn(Self::in_this_base(log), unit)
    }
}

/// `t` such that `1 - exp(-x) = x (1 - t)`, to about 200 bits for `x` up to log 2, by Taylor's series.
fn shortfall(x: Fraction) -> Fraction {
    static RECIPROCALS: LazyLock<Vec<Fraction>> = LazyLock::new(|| (2..44).map(Fraction::reciprocal).collect());
    RECIPROCALS.iter().rfold(Fraction::default(), |later, &reciprocal| (x - x * later) * reciprocal)
}

/// `(scale, excess)` such that `exp(x) = scale * (1 + excess)` to about 100 bits, by Taylor's series.
#[inline(always)]
fn precise_exp(x: Wide<f64>) -> (f64, Wide<f64>) {
    let (scale, rest) = reduce(x);
    let r = Wide::sum(rest.high, rest.low);
    let mut tail = 1.0_f64;
    for power in (14..23_u32).rev() {
        tail = tail.mul_add(r.high * (1.0 / f64::from(power)), 1.0);
    }
    // Multiplied through by 13!, the leading coefficients are integers.
    let (mut sum, mut coefficient) = (Wide::exact(tail), 1.0);
    for power in (2..14_u32).rev() {
        coefficient *= f64::from(power);
        sum = Wide::exact(coefficient).plus_smaller(sum * r);
    }
    (scale, sum * r / Wide::exact(coefficient))
}
