//! Circular and hyperbolic functions, their inverses, and angles.

use std::f64::consts::PI;

use super::allowance::{LIBRARY_ULPS, TRANSCENDENTAL};
use super::arithmetic::MULTIPLY;
use super::from_maths::{complex_kernel, real_kernel, real_kernel_of_two, transcendental};
use super::maths::{self, Real, complex, complex_inverse};
use super::ufunc::{BINARY, Kernel, Kernels, Plan, UNARY, Ufunc, kernels, ufunc};
use crate::engine::ops::{Accuracy, Call, Op, Param, Pole, Takes};
use crate::value::{Result, Value};

/// The factor and the product are each rounded.
const CONVERSION: Accuracy = Accuracy::Ulps { real: 2.0, complex: 0.0 };

pub(super) const OPS: &[Op] = &[
    transcendental!("sin", maths::sin, libm::sin, complex::sin),
    transcendental!("cos", maths::cos, libm::cos, complex::cos),
    transcendental!("tan", maths::tan, libm::tan, complex::tan),
    transcendental!("sinh", maths::sinh, libm::sinh, complex::sinh),
    transcendental!("cosh", maths::cosh, libm::cosh, complex::cosh),
    transcendental!("tanh", maths::tanh, libm::tanh, complex::tanh),
    transcendental!("arcsin", maths::asin, libm::asin, complex_inverse::asin).aliases(&["asin"]),
    transcendental!("arccos", maths::acos, libm::acos, complex_inverse::acos).aliases(&["acos"]),
    transcendental!("arctan", maths::atan, libm::atan, complex_inverse::atan).aliases(&["atan"]),
    transcendental!("arcsinh", maths::asinh, libm::asinh, complex_inverse::asinh).aliases(&["asinh"]),
    transcendental!("arccosh", maths::acosh, maths::rare_acosh, complex_inverse::acosh).aliases(&["acosh"]),
    transcendental!("arctanh", maths::atanh, libm::atanh, complex_inverse::atanh)
        .aliases(&["atanh"])
        .pole(Pole::EveryInfinity),
    ufunc!("arctan2", BINARY, ARCTAN2).aliases(&["atan2"]).accuracy(TRANSCENDENTAL),
    ufunc!("deg2rad", UNARY, kernels: TO_RADIANS).accuracy(CONVERSION),
    ufunc!("rad2deg", UNARY, kernels: TO_DEGREES).accuracy(CONVERSION),
    ufunc!("radians", UNARY, Ufunc::new(TO_RADIANS).rule(Plan::not_for_bfloat16)).accuracy(CONVERSION),
    ufunc!("degrees", UNARY, Ufunc::new(TO_DEGREES).rule(Plan::not_for_bfloat16)).accuracy(CONVERSION),
    Op::new("angle", &[Param::required("z", Takes::Array), Param::optional("deg", Takes::Flag)], angle)
        .accuracy(Accuracy::Ulps { real: LIBRARY_ULPS + 2.0, complex: 0.0 }),
];

const ARCTAN2: Ufunc = Ufunc::new(kernels!(T: [float] => real_kernel_of_two!(T, maths::atan2, maths::rare_atan2)));
const TO_RADIANS: Kernels = kernels!(T: [float] => Kernel::unary(|x: T| T::of(x.widen() * (PI / 180.0))));
const TO_DEGREES: Kernels = kernels!(T: [float] => Kernel::unary(|x: T| T::of(x.widen() * (180.0 / PI))));

fn angle(call: &Call) -> Result<Value> {
    let z = call.first_array()?;
    let [x, y] = z.complex_parts().map_or_else(|| [z.into(), Value::Int(0)], |parts| parts.map(Value::Array));
    let radians = ARCTAN2.of("angle", &[&y, &x])?;
    if call.flag("deg", false)? { MULTIPLY.of("angle", &[&radians, &Value::Float(180.0 / PI)]) } else { Ok(radians) }
}
