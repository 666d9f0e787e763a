//! The Bessel function `i0` and the cardinal sine.
//!
//! Both are computed to full accuracy. NumPy's formulas overflow early, and there the result is free.

use std::f64::consts::PI;

use super::Inexact;
use super::allowance::{LIBRARY_ULPS, OVERFLOWED, in_epsilons};
use super::maths::{self, Real, complex};
use super::ufunc::{Either, Kernel, apply};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes};
use crate::value::{Array, C128, DType, Error, Order, Result, Value};

const X: &[Param] = &[Param::required("x", Takes::Operand)];

pub(super) const OPS: &[Op] = &[
    Op::new("i0", X, i0).accuracy(Accuracy::Ulps { real: 16.0, complex: 0.0 }).gives_no_scalar(),
    Op::new("sinc", X, sinc).accuracy(Accuracy::Bound(sinc_bound)),
];

fn i0(call: &Call) -> Result<Value> {
    let x = call.first_array()?;
    let dtype = match x.dtype() {
        dtype if dtype.is_complex() => return Err(Error::type_("i0 not supported for complex values")),
        dtype @ (DType::Float16 | DType::Float32) => dtype,
        _ => DType::Float64,
    };
    let (largest, exp_overflows) = (dtype.largest(), libm::log(dtype.largest()));
    let kernel = Kernel::slow_unary(move |x: f64| {
        let value = maths::i0(x);
        let is_free = x.is_infinite() || (x.abs() > exp_overflows && value <= largest);
        Either::anything(value, is_free).never_finite_if(x.is_infinite())
    });
    in_double_precision(&kernel, x, dtype)
}

fn sinc(call: &Call) -> Result<Value> {
    let x = call.first_array()?;
    let dtype = x.dtype().promote_weak(DType::Float64);
    let product_overflows = dtype.real_part().largest() / 3.15;
    let kernel = if dtype.is_complex() {
        Kernel::slow_unary(move |z: C128| {
            let angle = z.scale(PI);
            let sine = complex::sin(angle);
            let is_subnormal = z != C128::ZERO && z.l1_norm() < dtype.smallest_normal();
            let overflows = is_subnormal || z.l1_norm().max(sine.l1_norm()) > product_overflows;
            let must_overflow = !z.is_finite() || angle.im.abs() > 2.0 * libm::log(product_overflows) + 8.0;
            Either::anything(if z == C128::ZERO { C128::ONE } else { sine.over(angle) }, overflows)
                .never_finite_if(must_overflow)
        })
    } else {
        Kernel::guarded_unary(
            #[inline(always)]
            move |x: f64| maths::sinc(x).only_if(x.abs() <= product_overflows),
            |x: f64| Either::anything(maths::sinc(x), x.is_finite()),
        )
    };
    in_double_precision(&kernel, x, dtype)
}

fn in_double_precision(kernel: &Kernel, x: Array, dtype: DType) -> Result<Value> {
    apply(kernel, &[x], Order::K)?.cast(dtype).map(Value::Array)
}

/// Rounding `pi * x` moves the sine by about an epsilon times its argument.
fn sinc_bound(call: &Call, result: &Value) -> Result<Value> {
    in_epsilons(call, result, |[z, _], sinc| {
        if z.im != 0.0 && !sinc.is_finite() { OVERFLOWED } else { (LIBRARY_ULPS + 2.0, 2.0 * libm::cosh(PI * z.im)) }
    })
}
