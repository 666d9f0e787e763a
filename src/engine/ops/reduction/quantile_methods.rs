//! Where each of NumPy's methods finds a quantile among sorted values.

use strum::{EnumString, VariantNames};

use crate::value::{DType, rounded};

/// The `method` argument. The first nine are those of Hyndman and Fan.
#[derive(Clone, Copy, Debug, PartialEq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Method {
    InvertedCdf,
    AveragedInvertedCdf,
    ClosestObservation,
    InterpolatedInvertedCdf,
    Hazen,
    Weibull,
    Linear,
    MedianUnbiased,
    NormalUnbiased,
    Lower,
    Higher,
    Midpoint,
    Nearest,
}

/// A point `fraction` of the way from one sorted value to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Place {
    pub below: usize,
    pub above: usize,
    pub fraction: f64,
}

impl Method {
    /// Whether it always picks one of the values.
    pub fn picks(self) -> bool {
        use Method::*;
        matches!(self, InvertedCdf | ClosestObservation | Lower | Higher | Nearest)
    }

    /// The position that quantile `q` has among `count` values, rounding each step to `dtype`.
    pub fn position(self, count: usize, q: f64, dtype: DType) -> f64 {
        let round = |x| rounded(x, dtype);
        let (scaled, spanned) = (round(round(count as f64) * q), round(round(count as f64 - 1.0) * q));
        let plotting = |alpha: f64, beta: f64| {
            round(round(scaled + round(round(alpha) + round(q * round(1.0 - alpha - beta)))) - 1.0)
        };
        match self {
            Method::InvertedCdf => round(scaled - 1.0).ceil(),
            Method::AveragedInvertedCdf => round(scaled - 1.0),
            Method::ClosestObservation => match round(round(scaled - 1.0) - 0.5) {
                position if position.rem_euclid(2.0) == 1.0 => position,
                position => position.floor() + 1.0,
            },
            Method::InterpolatedInvertedCdf => plotting(0.0, 1.0),
            Method::Hazen => plotting(0.5, 0.5),
            Method::Weibull => plotting(0.0, 0.0),
            Method::Linear => spanned,
            Method::MedianUnbiased => plotting(1.0 / 3.0, 1.0 / 3.0),
            Method::NormalUnbiased => plotting(3.0 / 8.0, 3.0 / 8.0),
            Method::Lower => spanned.floor(),
            Method::Higher => spanned.ceil(),
            Method::Midpoint => 0.5 * round(spanned.floor() + spanned.ceil()),
            Method::Nearest => spanned.round_ties_even(),
        }
    }

    /// Where quantile `q` lies among one or more sorted values.
    pub fn place(self, count: usize, q: f64, dtype: DType) -> Place {
        let (position, last) = (self.position(count, q, dtype), count - 1);
        let below = (position as usize).min(last);
        let above = if self.picks() || position < 0.0 { below } else { (below + 1).min(last) };
        let fraction = match (self, position - position.floor()) {
            (Method::AveragedInvertedCdf, 0.0) => 0.5,
            (Method::AveragedInvertedCdf, _) => 1.0,
            (_, fraction) => fraction,
        };
        Place { below, above, fraction }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_method_leaves_the_values() {
        for name in Method::VARIANTS {
            let method: Method = name.parse().unwrap();
            let [first, last] = [0.0, 1.0].map(|q| method.place(5, q, DType::Float64));
            assert_eq!((first.below, last.below, last.above), (0, 4, 4), "{name}");
        }
    }
}
