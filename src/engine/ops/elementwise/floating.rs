//! The classes, signs and neighbours of floating-point numbers.

use super::Arithmetic;
use super::comparison::EQUAL;
use super::maths::Real;
use super::ufunc::{BINARY, Either, Kernel, Kernels, OUT, Operand, Plan, Request, UNARY, Ufunc, kernels, merge, ufunc};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Bool, Casting, DType, Element, Error, Result, Value};

const X_AND_OUT: &[Param] = &[Param::required("x", Takes::Operand), OUT];

const NAN_TO_NUM: &[Param] = &[
    Param::required("x", Takes::Array),
    Param::optional("copy", Takes::Flag),
    Param::optional("nan", Takes::Scalar),
    Param::optional("posinf", Takes::Scalar),
    Param::optional("neginf", Takes::Scalar),
];

pub(super) const OPS: &[Op] = &[
    ufunc!("isnan", UNARY, ISNAN),
    ufunc!("isinf", UNARY, ISINF),
    ufunc!("isfinite", UNARY, ISFINITE),
    ufunc!("isposinf", X_AND_OUT, ISPOSINF),
    ufunc!("isneginf", X_AND_OUT, ISNEGINF),
    Op::new("isreal", &[Param::required("x", Takes::Array)], isreal),
    // The sign of a NaN that arithmetic produced depends on the processor.
    ufunc!("signbit", UNARY, kernels: kernels!(T: [float] => Kernel::unary(|x: T| {
        let is_negative = x.is_sign_negative();
        Either::<Bool> { usual: is_negative.into(), other: (!is_negative).into(), is_free: x.is_nan() }
    }))),
    ufunc!("copysign", BINARY, kernels: kernels!(T: [float] => Kernel::binary(|x: T, sign: T| {
        Either { usual: x.copysign(sign), other: x.copysign(-sign), is_free: sign.is_nan() & !x.is_nan() }
    }))),
    ufunc!("nextafter", BINARY, kernels: NEXTAFTER),
    ufunc!("ldexp", BINARY, Ufunc::new(LDEXP).rule(with_integer_exponent).direct(|_, _, _| None)),
    ufunc!("heaviside", BINARY, kernels: kernels!(T: [float] => Kernel::binary(|x: T, at_zero: T| {
        if x > 0.0 { 1.0 } else if x < 0.0 { 0.0 } else if x == 0.0 { at_zero } else { x }
    }))),
    Op::new("nan_to_num", NAN_TO_NUM, nan_to_num),
];

pub(super) const ISNAN: Ufunc = Ufunc::new(
    kernels!(T: [bool, signed, unsigned] => always::<T, false>(), [float, complex] => Kernel::unary(T::has_nan)),
);

const ISINF: Ufunc = Ufunc::new(kernels!(T:
    [bool, signed, unsigned] => always::<T, false>(),
    [float] => Kernel::unary(T::is_infinite),
    [complex] => Kernel::unary(|z: T| z.re.is_infinite() | z.im.is_infinite()),
));

pub(super) const ISFINITE: Ufunc = Ufunc::new(
    kernels!(T: [bool, signed, unsigned] => always::<T, true>(), [float, complex] => Kernel::unary(T::is_finite)),
);

const ISPOSINF: Ufunc = Ufunc::new(kernels!(T: [float] => Kernel::unary(|x: T| x == T::INFINITY)));
const ISNEGINF: Ufunc = Ufunc::new(kernels!(T: [float] => Kernel::unary(|x: T| x == T::NEG_INFINITY)));

const NEXTAFTER: Kernels = kernels!(T:
    // Between zeros of opposite sign C gives the second, and NumPy's float16 loop the first.
    [half] => Kernel::slow_binary(|x: T, toward: T| {
        let away_from_zero = if (x < toward) == x.is_sign_positive() { 1 } else { -1 };
        let neighbour = match x.to_bits() << 1 {
            _ if x.is_nan() || toward.is_nan() => T::NAN,
            _ if x == toward => toward,
            0 => T::from_bits(1).copysign(toward),
            _ => T::from_bits(x.to_bits().wrapping_add_signed(away_from_zero)),
        };
        Either::zero(neighbour, x)
    }),
    [float] => Kernel::binary(|x: T, toward: T| {
        if x < toward { x.next_up() } else if x > toward { x.next_down() } else if x.is_nan() { x } else { toward }
    }),
);

const LDEXP: Kernels = kernels!(T: [float] => Kernel::slow_binary(|x: T, exponent: i64| {
    T::of(libm::scalbn(x.widen(), exponent.clamp(-5000, 5000) as i32))
}));

fn always<T: Element, const TRUTH: bool>() -> Kernel {
    Kernel::unary(|_: T| TRUTH)
}

/// The first operand alone picks the loop, and the second must be an integer.
fn with_integer_exponent(mut request: Request, kernels: Kernels) -> Result<Plan> {
    let [fraction, exponent] = [0, 1].map(|position| request.operands[position].dtype());
    // ml_dtypes adds a loop for every integer dtype.
    if !(exponent.can_cast(DType::Int64, Casting::Safe) || (fraction == DType::BFloat16 && exponent.is_integer())) {
        return Err(request.no_loop());
    }
    if request.dtype.is_some() && matches!(request.operands[0], Operand::Weak(_)) && !fraction.is_inexact() {
        return Err(Error::unsupported("ldexp of a Python integer with 'dtype'"));
    }
    let exponent = request.operands.remove(1);
    let is_narrow = exponent.can_cast(DType::Int32, Casting::Safe) || matches!(exponent, Operand::Weak(_));
    if !exponent.can_cast(if is_narrow { DType::Int32 } else { DType::Int64 }, request.casting) {
        return Err(request.no_loop());
    }
    let is_weak_beside_integers = matches!(
        (&request.operands[0], &exponent),
        (Operand::Weak(Value::Int(_)), Operand::Strong(exponent)) if exponent.dtype().is_integer()
    );
    if is_weak_beside_integers {
        request.dtype.get_or_insert(DType::Float16);
    }
    // The loops differ in the exponent's dtype, so NumPy cannot fall back on a narrower one.
    let is_safe = |wanted| is_weak_beside_integers || request.common_dtype().can_cast(wanted, Casting::Safe);
    if !request.dtype.is_none_or(is_safe) {
        if fraction == DType::BFloat16 && matches!(exponent, Operand::Weak(_)) {
            return Err(Error::unsupported(
                "ldexp of bfloat16 and a Python integer into a 'dtype' that cannot hold it",
            ));
        }
        return Err(request.no_loop());
    }
    let takes_int64 = fraction == DType::Bool || matches!(request.operands[0], Operand::Weak(_));
    let mut plan = Plan::standard(request, kernels)?;
    plan.operands.push(exponent.into_array(if takes_int64 { DType::Int64 } else { DType::Int32 })?);
    Ok(Plan { is_plain_cast: false, ..plan })
}

fn isreal(call: &Call) -> Result<Value> {
    let x = call.value("x");
    if x.weak_dtype().is_some() {
        return Ok(Value::Bool(argument::complex(x)?.im == 0.0));
    }
    let x = argument::array(x)?;
    let imaginary = match x.complex_parts() {
        Some([_, imaginary]) => imaginary,
        None => Array::zeros(x.shape(), DType::UInt8)?,
    };
    EQUAL.of("isreal", &[&imaginary.into(), &Value::Int(0)])
}

fn nan_to_num(call: &Call) -> Result<Value> {
    let x = call.array("x")?;
    let is_array = call.value("x").as_array().is_some_and(|x| !x.is_scalar());
    let x = match call.given("copy") {
        Some(Value::None) => x.into_array(),
        _ if call.flag("copy", true)? => x.astype(x.dtype())?,
        _ if is_array => x,
        _ => return Err(Error::value("Unable to avoid copy while creating an array as requested.")),
    };
    match x.complex_parts() {
        Some(parts) => parts.iter().try_for_each(|part| replace_special_values(call, part))?,
        // NumPy does not count bfloat16 as inexact.
        None if x.dtype().is_float() && x.dtype() != DType::BFloat16 => replace_special_values(call, &x)?,
        None => {}
    }
    Ok(x.into())
}

fn replace_special_values(call: &Call, x: &Array) -> Result<()> {
    let dtype = x.dtype();
    let [greatest, least] = [dtype.largest(), -dtype.largest()].map(Value::Float);
    let replacements = [
        (ISNAN, call.given("nan").unwrap_or(&Value::Float(0.0))),
        (ISPOSINF, call.get("posinf").unwrap_or(&greatest)),
        (ISNEGINF, call.get("neginf").unwrap_or(&least)),
    ];
    let mut replaced = x.clone();
    for (test, replacement) in replacements {
        if matches!(replacement, Value::None) || argument::array(replacement)?.dtype().is_complex() {
            return Err(Error::type_(format!("Cannot cast '{}' to {dtype}", replacement.type_name())));
        }
        let replacement = Array::from_value(replacement, Some(dtype))?.fitted_to(x.shape())?;
        replaced = merge(argument::array(&test.of("nan_to_num", &[&x.clone().into()])?)?, replacement, replaced)?;
    }
    x.assign(&replaced)
}
