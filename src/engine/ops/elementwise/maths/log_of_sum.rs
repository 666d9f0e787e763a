//! `logaddexp` and `logaddexp2`.

use super::exponential::{Growth, reduce};
use super::logarithm::wide_log1p;
use super::real::Real;
use super::wide::{LN_2, LOG2_E, Wide};

/// The exponential of anything above this keeps both of its words in the normal range.
const FAR: f64 = -600.0;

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

    /// One Newton step in twice the precision recovers what the rough sum loses near zero.
    #[inline(always)]
    pub fn log_of_sum(x: f64, y: f64) -> f64 {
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
        match smaller - larger {
            _ if x == y && x.is_infinite() => x,
            _ if Self::natural_difference(smaller, larger).high > FAR => Self::log_of_sum(x, y),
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
