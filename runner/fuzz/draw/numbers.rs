//! Drawing the elements of arrays.

use super::Draw;
use crate::runner::fuzz::data::{Data, Formula, MAX_LISTED};
use crate::value::{Array, C128, DType, Kind, Result, Value};

/// What the elements of one array are like.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flavour {
    /// Few different values, so ties and zeros are common.
    Small,
    Positive,
    /// Within the domain of the inverse circular functions.
    Unit,
    /// With every digit in use.
    Ordinary,
    /// From the whole range of the dtype.
    Wide,
    /// Extremes, zeros, infinities and NaN among small values.
    Special,
}

use Flavour::*;

impl Draw<'_> {
    pub(super) fn flavour(&mut self) -> Flavour {
        self.pick(&[Small, Small, Small, Positive, Unit, Ordinary, Ordinary, Ordinary, Wide, Special, Special, Special])
    }

    pub(super) fn data(&mut self, dtype: DType, shape: &[usize], flavour: Flavour) -> Result<Data> {
        if shape.iter().product::<usize>() > MAX_LISTED {
            return Ok(Data::Formula(self.formula(dtype, shape, flavour)));
        }
        // An axis along which nothing changes is what lets the broadcast layout apply.
        let mut core = shape.to_vec();
        if !core.is_empty() && self.chance(0.12) {
            let axis = self.below(core.len());
            core[axis] = core[axis].min(1);
        }
        let items = (0..core.iter().product()).map(|_: usize| self.number(dtype, flavour)).collect();
        let array = Array::from_value(&Value::List(items), Some(dtype))?.reshape(&core)?.broadcast_to(shape)?.copy()?;
        Ok(Data::Listed(if self.chance(0.5) { array.into_scalar() } else { array.into_array() }))
    }

    fn formula(&mut self, dtype: DType, shape: &[usize], flavour: Flavour) -> Formula {
        let modulus = if dtype == DType::Bool { self.pick(&[2, 3, 101]) } else { self.pick(&[5, 101, 1009, 100_003]) };
        let offset = if flavour == Positive { -1 } else { modulus / 2 };
        let scale = match flavour {
            Unit => 2.0 / modulus as f64,
            Small => 0.25,
            _ => self.pick(&[0.001, 0.1, 1.0]),
        };
        let imaginary = if dtype.is_complex() { scale * self.pick(&[0.5, -3.0]) } else { 0.0 };
        let scale = dtype.is_inexact().then_some(C128::new(scale, imaginary));
        Formula { dtype, shape: shape.into(), modulus, offset, scale }
    }

    fn number(&mut self, dtype: DType, flavour: Flavour) -> Value {
        match (dtype.kind(), dtype.integer_range()) {
            (Kind::Bool, _) => Value::Bool(self.rng.bool()),
            (_, Some(range)) => Value::Int(self.integer(range, flavour)),
            (Kind::Complex, _) => Value::Complex(C128::new(self.real(dtype, flavour), self.real(dtype, flavour))),
            _ => Value::Float(self.real(dtype, flavour)),
        }
    }

    fn integer(&mut self, (low, high): (i128, i128), flavour: Flavour) -> i128 {
        let x = match flavour {
            Special if self.chance(0.6) => {
                let bits = i128::from(128 - (high - low).leading_zeros());
                self.pick(&[
                    low,
                    low,
                    low + 1,
                    high,
                    high,
                    high - 1,
                    high / 2 + 1,
                    0,
                    -1,
                    1,
                    bits,
                    (1 << 24) + 1,
                    (1 << 53) + 1,
                ])
            }
            Small | Special => self.rng.i128(-4..=5),
            Positive => self.rng.i128(1..=9),
            Unit => self.rng.i128(-1..=1),
            Ordinary => self.rng.i128(-120..=120),
            Wide => self.rng.i128(low..=high) >> self.pick(&[0, 0, 1, 4]),
        };
        if x < low { -x } else { x.min(high) }
    }

    fn real(&mut self, dtype: DType, flavour: Flavour) -> f64 {
        let (tiny, epsilon) = (dtype.smallest_normal(), dtype.epsilon());
        let largest = (2.0 - epsilon) * (2.0 / tiny);
        let sign = self.pick(&[1.0, -1.0]);
        match flavour {
            Special if self.chance(0.1) => f64::NAN,
            Special if self.chance(0.6) => {
                let (infinity, half_turn) = (f64::INFINITY, std::f64::consts::PI);
                let edges = [largest, largest.sqrt() * 2.0, tiny, tiny * epsilon, tiny * 0.375, epsilon, 1.0 / epsilon];
                let plain = [0.0, 0.0, 0.0, infinity, infinity, 1.0, 1.0, 0.5, 1.0 + epsilon, 1.0 - epsilon, half_turn];
                sign * self.pick(&[&edges[..], &plain].concat())
            }
            Small | Special => f64::from(self.rng.i8(-6..=7)) / self.pick(&[1.0, 1.0, 2.0, 4.0]),
            Positive => f64::from(self.rng.u16(1..=1200)) / 100.0,
            Unit => sign * self.rng.f64(),
            Ordinary => sign * self.rng.f64() * self.pick(&[2.0, 10.0, 10.0, 100.0]),
            Wide => {
                let reach = self.pick(&[10.0, 24.0, 70.0, 1023.0_f64]).min(largest.log2().floor()) as i32;
                sign * libm::ldexp(1.0 + self.rng.f64(), self.rng.i32(-reach - 1..reach))
            }
        }
    }

    /// Matrices with a heavy real diagonal, so that they are invertible, and positive definite if `is_hermitian`.
    pub(super) fn dominant(&mut self, dtype: DType, shape: &[usize], is_hermitian: bool) -> Result<Data> {
        let side = shape[shape.len() - 1];
        let low = if dtype.kind() == Kind::Unsigned { 0 } else { -4 };
        let unit = if dtype.is_inexact() { self.pick(&[0.25, 0.1]) } else { 0.5 };
        let mut items = vec![C128::default(); shape.iter().product()];
        for at in 0..items.len() {
            let (row, column) = (at / side % side, at % side);
            let [re, im] = [(); 2].map(|()| f64::from(self.rng.i8(low..=4)) * unit);
            items[at] = match column {
                _ if column == row => (3.0 * side as f64 + re.abs()).into(),
                _ if column < row && is_hermitian => items[at - (row - column) * (side - 1)].conj(),
                _ => C128::new(re, im),
            };
        }
        Array::from_vec(shape, items).astype(dtype).map(Data::Listed)
    }
}
