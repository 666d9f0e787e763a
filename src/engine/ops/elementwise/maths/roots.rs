//! `cbrt` and `hypot`.

use super::real::{Real, are_moderate};
use super::wide::Wide;

/// Improves `r`, an estimate of `x^(-1/3)`, with four terms of the series of `(1 - e)^(-1/3)`.
#[inline(always)]
fn refined<F: Real>(r: F, x: F) -> F {
    let e = (-x * r).mul_add(r * r, F::one());
    (r * e).mul_add(e.mul_add(F::of(14.0 / 81.0), F::of(2.0 / 9.0)).mul_add(e, F::of(1.0 / 3.0)), r)
}

/// The cube root.
#[inline(always)]
pub fn cbrt<F: Real>(x: F) -> F {
    let size = x.abs();
    let inverse = refined(size.rough_inverse_cbrt(), size);
    let inverse = if F::IS_DOUBLE { refined(inverse, size) } else { inverse };
    let root = size * (inverse * inverse);
    let square = Wide::product(root, root);
    let residual = (-square.low).mul_add(root, (-square.high).mul_add(root, size));
    residual.mul_add(inverse * inverse * F::of(1.0 / 3.0), root).copysign(x).only_if(size.is_moderate())
}

/// `sqrt(x² + y²)`.
#[inline(always)]
pub fn hypot<F: Real>(x: F, y: F) -> F {
    (Wide::product(x, x) + Wide::product(y, y)).sqrt().value().only_if(are_moderate(x, y))
}
