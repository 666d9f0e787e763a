//! Sums, products, quotients, signs and magnitudes.

use num_complex::Complex;

use super::maths::{self, Real};
use super::ufunc::{BINARY, Either, Kernel, Kernels, Plan, Request, UNARY, Ufunc, kernels, ufunc};
use super::{Arithmetic, Inexact};
use crate::engine::ops::{Accuracy, Call, Op, Param, Pole, Takes};
use crate::value::{DType, Element, Error, Result, Value};

const ROUNDED: Accuracy = Accuracy::Rounded { complex: 0.0 };
const PRODUCT: Accuracy = Accuracy::Rounded { complex: 4.0 };
const QUOTIENT: Accuracy = Accuracy::Rounded { complex: 8.0 };

pub(super) const OPS: &[Op] = &[
    ufunc!("add", BINARY, ADD).accuracy(ROUNDED),
    ufunc!("subtract", BINARY, SUBTRACT).accuracy(ROUNDED),
    ufunc!("multiply", BINARY, MULTIPLY).accuracy(PRODUCT),
    ufunc!("divide", BINARY, DIVIDE).aliases(&["true_divide"]).accuracy(QUOTIENT).pole(Pole::ZeroDivisor),
    ufunc!("square", UNARY, SQUARE).accuracy(PRODUCT),
    ufunc!("reciprocal", UNARY, RECIPROCAL).accuracy(QUOTIENT).pole(Pole::ZeroDivisor),
    ufunc!("negative", UNARY, NEGATIVE),
    ufunc!("positive", UNARY, POSITIVE),
    ufunc!("absolute", UNARY, ABSOLUTE).aliases(&["abs"]).accuracy(Accuracy::FromComplex { ulps: 3.0 }),
    ufunc!("fabs", UNARY, kernels: kernels!(T: [float] => Kernel::unary(T::abs))),
    ufunc!("sign", UNARY, SIGN).accuracy(Accuracy::Ulps { real: 0.0, complex: 4.0 }),
    ufunc!("conjugate", UNARY, CONJUGATE).aliases(&["conj"]),
    Op::new(".conj", &[Param::positional("self", Takes::Array)], conj_method).aliases(&[".conjugate"]).moves_data(),
];

pub(super) const ADD: Ufunc =
    Ufunc::new(kernels!(T: [bool, signed, unsigned, float, complex] => Kernel::binary(T::plus)));

pub(super) const SUBTRACT: Ufunc =
    Ufunc::new(kernels!(T: [signed, unsigned, float, complex] => Kernel::binary(T::minus)))
        .rule(Plan::not_for_booleans);

pub(super) const MULTIPLY: Ufunc = Ufunc::new(kernels!(T:
    [bool, signed, unsigned, float] => Kernel::binary(T::times),
    [complex] => Kernel::guarded_binary(#[inline(always)] |a: T, b: T| modest_product(a, b), any_product),
));

pub(super) const DIVIDE: Ufunc =
    Ufunc::new(kernels!(T: [float, complex] => Kernel::binary(T::over))).rule(integers_as_float64);

pub(super) const SQUARE: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned, float] => Kernel::unary(|x: T| x.times(x)),
    [complex] => Kernel::guarded_unary(#[inline(always)] |z: T| modest_product(z, z), |z: T| any_product(z, z)),
));

const RECIPROCAL: Ufunc = Ufunc::new(kernels!(T:
    // NumPy casts 1.0 / x, and the cast of infinity is whatever the processor gives.
    [signed, unsigned] => Kernel::slow_unary(|x: T| {
        Either { usual: T::checked_div(1, x).unwrap_or(0), other: T::MAX, is_free: x == 0 }
    }),
    [float] => Kernel::unary(T::recip),
    [complex] => Kernel::unary(|z: T| complex_reciprocal(z)),
));

const NEGATIVE: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned] => Kernel::unary(T::wrapping_neg),
    [float, complex] => Kernel::unary(|x: T| -x),
))
.rule(Plan::not_for_booleans);

pub(super) const POSITIVE: Ufunc =
    Ufunc::new(kernels!(T: [signed, unsigned, float, complex] => unchanged::<T>())).rule(Plan::not_for_booleans);

pub(super) const ABSOLUTE: Ufunc = Ufunc::new(kernels!(T:
    [bool] => Kernel::unary(T::get),
    [unsigned] => unchanged::<T>(),
    [signed] => Kernel::unary(T::wrapping_abs),
    [float] => Kernel::unary(T::abs),
    [complex] => Kernel::guarded_unary(
        #[inline(always)] |z: T| maths::hypot(z.re, z.im),
        |z: T| modulus(z),
    ),
));

const SIGN: Ufunc = Ufunc::new(kernels!(T:
    [signed] => Kernel::unary(T::signum),
    [unsigned] => Kernel::unary(|x: T| x.min(1)),
    [float] => Kernel::unary(|x: T| {
        // NumPy gives +0 for -0 and ml_dtypes gives -0.
        let sign = |zero| if x > 0.0 { 1.0 } else if x < 0.0 { -1.0 } else { zero };
        Either::zero(sign(x.abs()), sign(x))
    }),
    [complex] => Kernel::slow_unary(|z: T| complex_sign(z)),
))
.rule(Plan::not_for_booleans);

const CONJUGATE: Ufunc = Ufunc::new(kernels!(T:
    [signed, unsigned, float] => unchanged::<T>(),
    [complex] => Kernel::unary(T::conjugate),
));

/// The kernel that copies its operand.
pub(super) fn unchanged<T: Element>() -> Kernel {
    Kernel::unary(|x: T| x)
}

fn integers_as_float64(mut request: Request, kernels: Kernels) -> Result<Plan> {
    if !request.operands.iter().any(|operand| operand.dtype().is_inexact()) {
        request.dtype.get_or_insert(DType::Float64);
    }
    Plan::standard(request, kernels)
}

/// One product of each part is fused, as in NumPy on most processors.
#[inline(always)]
fn fused_product<F: Real>(a: Complex<F>, b: Complex<F>) -> Complex<F> {
    Complex::new(a.re.mul_add(b.re, -(a.im * b.im)), a.re.mul_add(b.im, a.im * b.re))
}

/// Whether `product` is zero although neither factor is.
#[inline(always)]
fn has_underflowed<F: Real>(a: Complex<F>, b: Complex<F>, product: Complex<F>) -> bool {
    let is_zero = |z: Complex<F>| (z.re == F::zero()) & (z.im == F::zero());
    is_zero(product) & !is_zero(a) & !is_zero(b)
}

/// The product if it is far from overflow and has not underflowed, else NaN.
#[inline(always)]
fn modest_product<F: Real>(a: Complex<F>, b: Complex<F>) -> Complex<F> {
    let product @ Complex { re, im } = fused_product(a, b);
    let limit = F::max_value() * F::of(0.25);
    Complex::new(re.only_if((re.abs() < limit) & !has_underflowed(a, b, product)), im.only_if(im.abs() < limit))
}

/// Fusing changes what overflow gives, how the other part then rounds, and the signs of what underflows.
fn any_product<F: Real>(a: Complex<F>, b: Complex<F>) -> Either<Complex<F>> {
    let fused = fused_product(a, b);
    if has_underflowed(a, b, fused) {
        // Plainly, or with the other product of each part fused.
        let others = [a * b, fused_product(Complex::new(a.im, -a.re), Complex::new(-b.im, b.re))];
        let is_free = [|z: &Complex<F>| z.re, |z: &Complex<F>| z.im]
            .map(|part| others.iter().any(|other| part(other).is_sign_negative() != part(&fused).is_sign_negative()));
        let flipped = |part: F, is_free: bool| if is_free { -part } else { part };
        let other = Complex::new(flipped(fused.re, is_free[0]), flipped(fused.im, is_free[1]));
        return Either { usual: fused, other, is_free: is_free.contains(&true) };
    }
    let (plain, has_overflowed) = (a * b, fused.re.is_infinite() | fused.im.is_infinite());
    let differs = |x: F, y: F| {
        (x.is_nan() != y.is_nan()) | (x.is_finite() != y.is_finite()) | (x.is_finite() & (x != y) & has_overflowed)
    };
    Either { usual: fused, other: plain, is_free: differs(fused.re, plain.re) | differs(fused.im, plain.im) }
}

#[inline(always)]
fn complex_reciprocal<F: Real>(z: Complex<F>) -> Complex<F> {
    if z.im.abs() <= z.re.abs() {
        let ratio = z.im / z.re;
        let divisor = z.re + z.im * ratio;
        Complex::new(divisor.recip(), -ratio / divisor)
    } else {
        let ratio = z.re / z.im;
        let divisor = z.re * ratio + z.im;
        Complex::new(ratio / divisor, -divisor.recip())
    }
}

fn modulus<F: Real>(z: Complex<F>) -> F {
    F::of(libm::hypot(z.re.widen(), z.im.widen()))
}

fn complex_sign<F: Real>(z: Complex<F>) -> Complex<F> {
    let (zero, modulus) = (F::zero(), modulus(z));
    match (z.re.is_infinite(), z.im.is_infinite()) {
        (true, true) => Complex::new(F::nan(), F::nan()),
        (true, false) => Complex::new(z.re.signum(), zero),
        // NumPy takes this branch also when only the modulus overflows.
        _ if modulus.is_infinite() => Complex::new(zero, z.im.signum()),
        _ if modulus == zero => Complex::new(zero, zero),
        _ => z / modulus,
    }
}

/// Unlike the function, the method returns an array of one of NumPy's own real dtypes itself.
fn conj_method(call: &Call) -> Result<Value> {
    match call.first_array()? {
        array if array.dtype().is_complex() || array.dtype() == DType::BFloat16 => {
            Call::named("conjugate", [array.into()], [])?.run()
        }
        array if array.dtype() == DType::S1 => Err(Error::type_("cannot conjugate non-numeric dtype")),
        array => Ok(array.into()),
    }
}
