//! Arithmetic on Python's `int`, `float` and `complex`, as CPython does it.

use std::cmp::Ordering;

use super::limits::integer_too_large;
use super::object::Object;
use crate::engine::ops::elementwise::float_divmod;
use crate::engine::program::tree::Operator;
use crate::value::{C128, Error, ErrorClass, Result};

/// Floats from here on are beyond `i128`.
const TWO_TO_THE_127: f64 = -(i128::MIN as f64);

#[derive(Clone, Copy)]
pub(super) enum Number {
    Int(i128),
    Float(f64),
    Complex(C128),
}

impl Object {
    pub fn as_number(&self) -> Option<Number> {
        match self {
            Object::Bool(x) => Some(Number::Int((*x).into())),
            Object::Int(x) => Some(Number::Int(*x)),
            Object::Float(x) => Some(Number::Float(*x)),
            Object::Complex(x) => Some(Number::Complex(*x)),
            _ => None,
        }
    }
}

impl Number {
    pub fn complex(self) -> C128 {
        match self {
            Number::Int(x) => (x as f64).into(),
            Number::Float(x) => x.into(),
            Number::Complex(x) => x,
        }
    }

    pub fn real_part(self) -> Number {
        match self {
            Number::Complex(x) => Number::Float(x.re),
            real => real,
        }
    }

    /// `None` if the operator does not apply to such numbers.
    pub fn apply(self, operator: Operator, other: Number) -> Result<Option<Object>> {
        match (self, other) {
            (Number::Int(a), Number::Int(b)) => integers(operator, a, b),
            (Number::Complex(_), _) | (_, Number::Complex(_)) => complexes(operator, self.complex(), other.complex()),
            _ => floats(operator, self.complex().re, other.complex().re),
        }
    }

    /// Compares the real parts exactly, where converting an integer to a float would round.
    pub fn order(self, other: Number) -> Option<Ordering> {
        match (self.real_part(), other.real_part()) {
            (Number::Int(a), Number::Int(b)) => Some(a.cmp(&b)),
            (Number::Int(a), Number::Float(b)) => match as_exact_integer(b.trunc()) {
                Some(whole) => Some(a.cmp(&whole).then(0.0.partial_cmp(&b.fract())?)),
                None => 0.0.partial_cmp(&b),
            },
            (Number::Float(_), Number::Int(_)) => other.order(self).map(Ordering::reverse),
            (a, b) => a.complex().re.partial_cmp(&b.complex().re),
        }
    }

    pub fn equals(self, other: Number) -> bool {
        self.order(other) == Some(Ordering::Equal) && self.complex().im == other.complex().im
    }

    pub fn absolute(self) -> Result<Object> {
        match self {
            Number::Int(x) => x.checked_abs().map(Object::Int).ok_or_else(integer_too_large),
            Number::Float(x) => Ok(Object::Float(x.abs())),
            Number::Complex(x) if x.is_finite() && x.norm().is_infinite() => {
                Err(Error::overflow("absolute value too large"))
            }
            Number::Complex(x) => Ok(Object::Float(x.norm())),
        }
    }
}

impl From<Number> for Object {
    fn from(number: Number) -> Object {
        match number {
            Number::Int(x) => Object::Int(x),
            Number::Float(x) => Object::Float(x),
            Number::Complex(x) => Object::Complex(x),
        }
    }
}

pub(super) fn as_exact_integer(x: f64) -> Option<i128> {
    (x.fract() == 0.0 && (-TWO_TO_THE_127..TWO_TO_THE_127).contains(&x)).then_some(x as i128)
}

/// Python's `int(x)`.
pub(super) fn truncate(x: f64) -> Result<i128> {
    match x {
        _ if x.is_nan() => Err(Error::value("cannot convert float NaN to integer")),
        _ if x.is_infinite() => Err(Error::overflow("cannot convert float infinity to integer")),
        _ => as_exact_integer(x.trunc()).ok_or_else(integer_too_large),
    }
}

fn zero_division(message: &str) -> Error {
    Error::raised(ErrorClass::ZeroDivisionError, message)
}

fn integers(operator: Operator, a: i128, b: i128) -> Result<Option<Object>> {
    let rounds_down = || a.wrapping_rem(b) != 0 && (a < 0) != (b < 0);
    let result = match operator {
        Operator::Add => a.checked_add(b),
        Operator::Sub => a.checked_sub(b),
        Operator::Mult => a.checked_mul(b),
        Operator::Div if b == 0 => return Err(zero_division("division by zero")),
        Operator::Div => return Ok(Some(Object::Float(true_quotient(a, b)))),
        Operator::FloorDiv | Operator::Mod if b == 0 => {
            return Err(zero_division("integer division or modulo by zero"));
        }
        Operator::FloorDiv => a.checked_div(b).map(|quotient| quotient - i128::from(rounds_down())),
        Operator::Mod => Some(a.wrapping_rem(b) + if rounds_down() { b } else { 0 }),
        Operator::Pow if b < 0 => return floats(operator, a as f64, b as f64),
        // Past 128 only 0, 1 and -1 have a power that fits, and it depends on the parity alone.
        Operator::Pow => a.checked_pow(b.min(128 + b % 2) as u32),
        Operator::LShift | Operator::RShift if b < 0 => return Err(Error::value("negative shift count")),
        Operator::LShift if a == 0 => Some(0),
        Operator::LShift => (b < 128 && (a << b) >> b == a).then(|| a << b),
        Operator::RShift => Some(a >> b.min(127)),
        Operator::BitAnd => Some(a & b),
        Operator::BitOr => Some(a | b),
        Operator::BitXor => Some(a ^ b),
        Operator::MatMult => return Ok(None),
    };
    result.map(|x| Some(Object::Int(x))).ok_or_else(integer_too_large)
}

/// `a / b` rounded once, although neither need fit a float.
fn true_quotient(a: i128, b: i128) -> f64 {
    let (dividend, divisor) = (a.unsigned_abs(), b.unsigned_abs());
    if a == 0 || dividend.max(divisor) <= 1 << f64::MANTISSA_DIGITS {
        return a as f64 / b as f64;
    }
    let (mut quotient, mut rest, mut exponent) = (dividend / divisor, dividend % divisor, 0);
    while quotient < 1 << 60 {
        let bit = u128::from(2 * rest >= divisor);
        (quotient, rest, exponent) = (2 * quotient + bit, 2 * rest - bit * divisor, exponent - 1);
    }
    let magnitude = libm::ldexp((quotient | u128::from(rest != 0)) as f64, exponent);
    if (a < 0) == (b < 0) { magnitude } else { -magnitude }
}

fn floats(operator: Operator, a: f64, b: f64) -> Result<Option<Object>> {
    Ok(Some(Object::Float(match operator {
        Operator::Add => a + b,
        Operator::Sub => a - b,
        Operator::Mult => a * b,
        Operator::Div | Operator::FloorDiv | Operator::Mod if b == 0.0 => {
            return Err(zero_division("float division by zero"));
        }
        Operator::Div => a / b,
        Operator::FloorDiv => float_divmod(a, b, a % b).0,
        Operator::Mod => float_divmod(a, b, a % b).1,
        Operator::Pow if a.is_finite() && b.is_finite() => match a.powf(b) {
            _ if a == 0.0 && b < 0.0 => return Err(zero_division("0.0 cannot be raised to a negative power")),
            _ if a < 0.0 && b.fract() != 0.0 => return complexes(operator, a.into(), b.into()),
            power if power.is_infinite() => return Err(Error::overflow("Numerical result out of range")),
            power => power,
        },
        Operator::Pow => a.powf(b),
        _ => return Ok(None),
    })))
}

fn complexes(operator: Operator, a: C128, b: C128) -> Result<Option<Object>> {
    Ok(Some(Object::Complex(match operator {
        Operator::Add => a + b,
        Operator::Sub => a - b,
        Operator::Mult => a * b,
        Operator::Div => complex_quotient(a, b)?,
        Operator::Pow => match complex_power(a, b)? {
            power if power.re.is_infinite() || power.im.is_infinite() => {
                return Err(Error::overflow("complex exponentiation"));
            }
            power => power,
        },
        _ => return Ok(None),
    })))
}

/// Smith's method, which scales so that nothing overflows on the way.
fn complex_quotient(a: C128, b: C128) -> Result<C128> {
    if b == C128::ZERO {
        return Err(zero_division("complex division by zero"));
    }
    Ok(if b.re.abs() >= b.im.abs() {
        let ratio = b.im / b.re;
        C128::new(a.re + a.im * ratio, a.im - a.re * ratio) / (b.re + b.im * ratio)
    } else {
        let ratio = b.re / b.im;
        C128::new(a.re * ratio + a.im, a.im * ratio - a.re) / (b.re * ratio + b.im)
    })
}

fn complex_power(base: C128, exponent: C128) -> Result<C128> {
    if exponent.im == 0.0 && exponent.re.fract() == 0.0 && exponent.re.abs() <= 100.0 {
        let (mut power, mut square, mut bits) = (C128::ONE, base, exponent.re.abs() as u32);
        while bits > 0 {
            power = if bits % 2 == 1 { power * square } else { power };
            (square, bits) = (square * square, bits / 2);
        }
        return if exponent.re > 0.0 { Ok(power) } else { complex_quotient(C128::ONE, power) };
    }
    if base == C128::ZERO {
        let is_defined = exponent.im == 0.0 && exponent.re.partial_cmp(&0.0) != Some(Ordering::Less);
        return is_defined.then_some(C128::ZERO).ok_or_else(|| zero_division("0.0 to a negative or complex power"));
    }
    let (radius, angle) = base.to_polar();
    let (mut length, mut phase) = (radius.powf(exponent.re), angle * exponent.re);
    if exponent.im != 0.0 {
        length /= (angle * exponent.im).exp();
        phase += exponent.im * radius.ln();
    }
    if phase.is_infinite() {
        return Err(Error::unsupported("a complex power with an infinite phase"));
    }
    Ok(C128::from_polar(length, phase))
}

/// Three-argument `pow`.
pub(super) fn modular_power(base: i128, exponent: i128, modulus: i128) -> Result<i128> {
    if modulus == 0 {
        return Err(Error::value("pow() 3rd argument cannot be 0"));
    }
    if exponent < 0 {
        return Err(Error::unsupported("modular inverses"));
    }
    let size = modulus.checked_abs().ok_or_else(integer_too_large)?;
    let times = |a: i128, b: i128| a.checked_mul(b).map(|product| product % size).ok_or_else(integer_too_large);
    let (mut power, base) = (1 % size, base.rem_euclid(size));
    for bit in (0..i128::BITS - exponent.leading_zeros()).rev() {
        power = times(times(power, power)?, if (exponent >> bit) & 1 == 1 { base } else { 1 })?;
    }
    Ok(if modulus < 0 && power != 0 { power + modulus } else { power })
}

/// Rounds `whole + excess` to `digits` decimals, halves to even. `excess` only has to show its sign.
pub(super) fn round_integer(whole: i128, excess: f64, digits: i128) -> Result<i128> {
    if digits >= 0 {
        return Ok(whole);
    }
    let unit = 10_i128.checked_pow(digits.unsigned_abs().min(64) as u32);
    let Some(unit) = unit else { return Ok(0) };
    let (units, rest) = (whole.div_euclid(unit), whole.rem_euclid(unit));
    let side = rest.cmp(&(unit / 2)).then(excess.partial_cmp(&0.0).unwrap_or(Ordering::Equal));
    let goes_up = side.is_gt() || (side.is_eq() && units % 2 != 0);
    (units + i128::from(goes_up)).checked_mul(unit).ok_or_else(integer_too_large)
}

/// Rounds the exact value of `x`, so that `round(2.675, 2)` is 2.67.
pub(super) fn round_float(x: f64, digits: i128) -> Result<f64> {
    const ALL_DIGITS: i128 = 330;
    match digits {
        _ if !x.is_finite() => Ok(x),
        ALL_DIGITS.. => Ok(x),
        0.. => Ok(format!("{x:.*}", digits as usize).parse().unwrap_or(x)),
        _ => Ok((round_integer(truncate(x)?, x.fract(), digits)? as f64).copysign(x)),
    }
}
