//! `logaddexp` and `logaddexp2`.

use super::exponential::{Growth, reduce};
use super::logarithm::wide_log1p;
use super::real::Real;
use super::wide::{LN_2, LOG2_E, Wide};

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
    fn from_natural(log: Wide<f64>) -> f64 {
        if IS_TWO { (log * Wide::constant(LOG2_E)).value() } else { log.value() }
    }

    /// Within an ULP of the larger operand or of the result, whichever is the greater.
    #[inline(always)]
    pub fn rough_log_of_sum(x: f64, y: f64) -> f64 {
        let (larger, smaller) = if x > y { (x, y) } else { (y, x) };
        let difference = Self::natural_difference(smaller, larger);
        let correction = Self::from_natural(wide_log1p(Wide::exact(Growth::of(difference).value())));
        (larger + correction).only_if(difference.high > -600.0)
    }

    /// One Newton step in twice the precision recovers what the rough sum loses near zero.
    #[inline(always)]
    pub fn log_of_sum(x: f64, y: f64) -> f64 {
        let rough = Self::rough_log_of_sum(x, y);
        let (larger, smaller) = if x > y { (x, y) } else { (y, x) };
        let (scale, excess) = precise_exp(Self::natural_difference(larger, rough));
        let first_less_one = Wide::exact(scale - 1.0) + excess.scaled(scale);
        let (scale, excess) = precise_exp(Self::natural_difference(smaller, rough));
        let residual = (first_less_one + Wide::exact(1.0).plus_smaller(excess).scaled(scale)).value();
        let step = Self::from_natural(Wide { high: residual, low: -0.5 * residual * residual });
        if larger.abs() < 1e6 { rough + step } else { rough }
    }

    /// For operands that are far apart or not finite.
    pub fn rare_log_of_sum(x: f64, y: f64) -> f64 {
        let (larger, smaller) = if x > y { (x, y) } else { (y, x) };
        match smaller - larger {
            _ if x == y => x,
            difference if IS_TWO => larger + libm::exp2(difference + 64.0) * (LOG2_E.0 / libm::exp2(64.0)),
            difference => larger + libm::exp(difference),
        }
    }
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
