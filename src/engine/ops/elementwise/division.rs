//! Whole quotients, remainders and common divisors.

use num_traits::{Float, PrimInt};

use super::Arithmetic;
use super::maths::Whole;
use super::ufunc::{BINARY, Kernel, Plan, Ufunc, deliver, kernels, operands, ufunc, with_keywords};
use crate::engine::ops::{Call, Op, Param, Passing, Pole, Takes};
use crate::value::{Element, Error, Result, Value};

/// The kernel of a function of two floats and their exact remainder, which has the sign of the first.
macro_rules! from_remainder {
    ($T:ty, |$a:pat_param, $b:pat_param, $remainder:ident| $answer:expr) => {
        Kernel::guarded_binary(
            #[inline(always)]
            |a: $T, b: $T| {
                let ($a, $b, $remainder) = (a, b, quick_remainder(a, b));
                $answer
            },
            |a: $T, b: $T| {
                let ($a, $b, $remainder) = (a, b, a % b);
                $answer
            },
        )
    };
}

pub(super) const OPS: &[Op] = &[
    ufunc!("floor_divide", BINARY, FLOOR_DIVIDE).pole(Pole::ZeroDivisor),
    ufunc!("remainder", BINARY, REMAINDER).aliases(&["mod"]).pole(Pole::ZeroDivisor),
    ufunc!("fmod", BINARY, kernels: kernels!(T:
        [signed, unsigned] => Kernel::slow_binary(|a: T, b: T| a.checked_rem(b).unwrap_or(0)),
        [float] => from_remainder!(T, |_, _, remainder| remainder),
    ))
    .pole(Pole::ZeroDivisor),
    Op::new("divmod", DIVMOD, divmod)
        .computes_in(|call| REMAINDER.computes_in(call))
        .delivered_by(deliver)
        .pole(Pole::ZeroDivisor),
    ufunc!("gcd", BINARY, GCD),
    ufunc!("lcm", BINARY, LCM),
];

const DIVMOD: &[Param] = with_keywords![
    Param::positional("x1", Takes::Operand),
    Param::positional("x2", Takes::Operand),
    Param::optional("out1", Takes::Out).passed(Passing::Positional),
    Param::optional("out2", Takes::Out).passed(Passing::Positional),
    Param::keyword("out", Takes::Out),
];

const FLOOR_DIVIDE: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned] => whole_division::<T, false>(),
    [float] => from_remainder!(T, |a, b, remainder| float_divmod(a, b, remainder).0),
));

const REMAINDER: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned] => whole_division::<T, true>(),
    [float] => from_remainder!(T, |a, b, remainder| float_divmod(a, b, remainder).1),
));

const GCD: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned] => Kernel::slow_binary(|a: T, b: T| gcd(magnitude(a), magnitude(b)).cast::<T>()),
))
.rule(Plan::not_for_booleans);

const LCM: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned] => Kernel::slow_binary(|a: T, b: T| lcm(magnitude(a), magnitude(b)).cast::<T>()),
))
.rule(Plan::not_for_booleans);

fn divmod(call: &Call) -> Result<Value> {
    if call.given("out1").is_some() && call.given("out").is_some() {
        return Err(Error::type_("cannot specify 'out' as both a positional and keyword argument"));
    }
    let operands = operands(call);
    let (quotient, remainder) = (FLOOR_DIVIDE.output(call, &operands, 0, 2)?, REMAINDER.output(call, &operands, 1, 2)?);
    Ok(Value::Tuple(vec![quotient.into(), remainder.into()]))
}

fn whole_division<T: PrimInt + Arithmetic, const IS_REMAINDER: bool>() -> Kernel {
    let wanted = |(quotient, remainder)| if IS_REMAINDER { remainder } else { quotient };
    let in_doubles = move |a: T, b: T| wanted(divmod_in_doubles(a, b));
    if const { size_of::<T>() <= 4 } {
        return Kernel::binary(in_doubles);
    }
    Kernel::binary_if(|x: T| x.cast::<f64>().abs() < 1e15, in_doubles, move |a, b| wanted(integer_divmod(a, b)))
}

/// Doubles divide integers below 2^51 exactly enough, and unlike integers they do so in vectors.
#[inline(always)]
fn divmod_in_doubles<T: PrimInt + Arithmetic>(a: T, b: T) -> (T, T) {
    let zero = T::default();
    let bits = |x: f64| Whole::nearest(x, 1.0).bits.to_bits();
    let quotient: T = bits((a.cast::<f64>() / b.cast::<f64>()).floor()).wrapping_sub(bits(0.0)).cast();
    if b == zero { (zero, zero) } else { (quotient, a.minus(quotient.times(b))) }
}

/// Division by zero gives zeros, and the least integer divided by -1 wraps to itself.
fn integer_divmod<T: PrimInt + Arithmetic>(a: T, b: T) -> (T, T) {
    let (zero, one) = (T::default(), <T as Arithmetic>::one());
    let Some(quotient) = a.checked_div(&b) else { return (if b == zero { zero } else { a }, zero) };
    let remainder = a.minus(quotient.times(b));
    let was_rounded_up = (remainder != zero) & ((remainder ^ b) < zero);
    if was_rounded_up { (quotient.minus(one), remainder.plus(b)) } else { (quotient, remainder) }
}

/// `a % b` exactly, or NaN unless both are finite and their quotient is a whole number that `F` can count to.
#[inline(always)]
fn quick_remainder<F: Float>(a: F, b: F) -> F {
    let (size, divisor) = (a.abs(), b.abs());
    // Rounding makes the quotient at most one too large, and either way one fused step is exact.
    let quotient = (size / divisor).trunc();
    let rest = (-quotient).mul_add(divisor, size);
    let rest = if rest < F::zero() { rest + divisor } else { rest };
    if quotient < F::epsilon().recip() { rest.copysign(a) } else { F::nan() }
}

/// Python's algorithm, which starts from the exact remainder.
#[inline(always)]
pub fn float_divmod<F: Float>(a: F, b: F, mut remainder: F) -> (F, F) {
    let (zero, one) = (F::zero(), F::one());
    if b == zero {
        return (a / b, remainder);
    }
    let mut quotient = (a - remainder) / b;
    if remainder == zero {
        remainder = zero.copysign(b);
    } else if (b < zero) != (remainder < zero) {
        (quotient, remainder) = (quotient - one, remainder + b);
    }
    if quotient == zero {
        return (zero.copysign(a / b), remainder);
    }
    let whole = quotient.floor();
    (if quotient - whole > one / (one + one) { whole + one } else { whole }, remainder)
}

fn magnitude<T: Element + PartialOrd>(x: T) -> u64 {
    if x < T::default() { x.cast::<i64>().unsigned_abs() } else { x.cast() }
}

fn gcd(mut a: u64, mut b: u64) -> u64 {
    while b != 0 {
        (a, b) = (b, a % b);
    }
    a
}

fn lcm(a: u64, b: u64) -> u64 {
    a.checked_div(gcd(a, b)).unwrap_or(0).wrapping_mul(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn doubles_divide_as_integers_do() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..20_000 {
            let b = rng.i64(..) >> rng.u32(14..64);
            // Beside a multiple, where the quotient is nearest to a whole number.
            let a = (rng.i64(..) >> 14).checked_div(b).unwrap_or(7) * b + rng.i64(-1..=1);
            assert_eq!(divmod_in_doubles(a, b), integer_divmod(a, b), "{a} / {b}");
        }
    }

    #[test]
    fn the_quick_remainder_is_exact_wherever_it_answers() {
        let (mut rng, mut answered) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..20_000 {
            let b = f32::from_bits(rng.u32(..));
            // Beside a multiple, where the quotient may round up.
            let multiple = b * (rng.i32(..) >> rng.u32(6..32)) as f32;
            let a = f32::from_bits(multiple.to_bits().wrapping_add_signed(rng.i32(-2..=2)));
            let quick = quick_remainder(a, b);
            assert!(quick.is_nan() || quick.to_bits() == (a % b).to_bits(), "{a:e} % {b:e}");
            answered += usize::from(!quick.is_nan());
        }
        assert!(answered > 15_000);
    }
}
