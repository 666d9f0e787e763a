//! The rules by which `histogram` finds the width of its bins from the data.

use libm::{log2, pow};
use strum::EnumString;

use crate::engine::ops::{self, argument};
use crate::value::{Array, Result, Value, rounded};

/// A string that `bins` takes.
#[derive(Clone, Copy, EnumString)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Estimator {
    Auto,
    Doane,
    Fd,
    Rice,
    Scott,
    Sqrt,
    Stone,
    Sturges,
}

fn statistic(name: &str, data: &Array, extra: &[Value]) -> Result<f64> {
    argument::float(&ops::call(name, [&[data.clone().into()], extra].concat())?)
}

impl Estimator {
    /// 0 stands for a single bin. `count_in` gives the counts of `data` in that many equal bins.
    pub fn width(self, data: &Array, count_in: impl Fn(usize) -> Result<Array> + Copy) -> Result<f64> {
        let count = data.size() as f64;
        let spread = rounded(statistic("max", data, &[])? - statistic("min", data, &[])?, data.dtype());
        let quartile = |level| statistic("percentile", data, &[Array::scalar::<f64>(level).into()]);
        let by = |other: Self| other.width(data, count_in);
        Ok(match self {
            _ if spread == 0.0 => 0.0,
            Self::Auto => by(Self::Fd)?.max(by(Self::Sqrt)? / 2.0).min(by(Self::Sturges)?),
            Self::Doane if count < 3.0 => 0.0,
            Self::Doane => {
                let chance_skew = (6.0 * (count - 2.0) / ((count + 1.0) * (count + 3.0))).sqrt();
                spread / (1.0 + log2(count) + log2(1.0 + skewness(data)?.abs() / chance_skew))
            }
            Self::Fd => 2.0 * (quartile(75.0)? - quartile(25.0)?) * pow(count, -1.0 / 3.0),
            Self::Rice => spread / (2.0 * pow(count, 1.0 / 3.0)),
            Self::Scott => pow(24.0 * std::f64::consts::PI.sqrt() / count, 1.0 / 3.0) * statistic("std", data, &[])?,
            Self::Sqrt => spread / count.sqrt(),
            Self::Stone => cross_validated_width(count, spread, count_in)?,
            Self::Sturges => spread / (log2(count) + 1.0),
        })
    }
}

fn skewness(data: &Array) -> Result<f64> {
    let (mean, deviation) = (statistic("mean", data, &[])?, statistic("std", data, &[])?);
    let cubes: f64 = data.values::<f64>()?.iter().map(|x| pow((x - mean) / deviation, 3.0)).sum();
    Ok(cubes / data.size() as f64)
}

/// The first width with the least leave-one-out estimate of the squared error.
fn cross_validated_width(count: f64, spread: f64, count_in: impl Fn(usize) -> Result<Array>) -> Result<f64> {
    let (mut best, mut least_risk) = (spread, f64::INFINITY);
    for bins in 1..=(count.sqrt() as usize).max(100) {
        let squares: f64 = count_in(bins)?.values::<f64>()?.iter().map(|held| (held / count) * (held / count)).sum();
        let width = spread / bins as f64;
        let risk = (2.0 - (count + 1.0) * squares) / width;
        if risk < least_risk {
            (best, least_risk) = (width, risk);
        }
    }
    Ok(best)
}
