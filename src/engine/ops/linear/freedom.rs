//! Results that depend on the algorithm, so that no backend is held to ours.

use multiversion::multiversion;

use crate::dispatch;
use crate::engine::ops::elementwise::Arithmetic;
use crate::value::{Array, C128, Element, Result, choice};

/// Whether no item is infinite or NaN.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn are_finite<T: Arithmetic>(items: &[T]) -> bool {
    !items.iter().fold(false, |found, item| found | item.minus(*item).has_nan())
}

/// As [`are_finite`], for an array of any dtype.
pub fn is_finite(array: &Array) -> Result<bool> {
    Ok(dispatch!(array.dtype(), T: [half, float, complex] => are_finite(&array.values::<T>()?), else true))
}

/// A number between -1 and 1, in both parts if it has two.
pub fn arbitrary<T: Element>(rng: &mut fastrand::Rng) -> T {
    C128::new(2.0 * rng.f64() - 1.0, 2.0 * rng.f64() - 1.0).cast()
}

/// Declares that `items` may hold anything.
pub fn leave_free<T: Element>(items: &mut [T]) {
    if let Some(mut rng) = choice::free() {
        items.fill_with(|| arbitrary(&mut rng));
    }
}

/// Declares that each of `items` is not finite, and NaN if `is_nan`. Of a complex one, only either part need be.
pub fn leave_spoilt<T: Element>(items: &mut [T], is_nan: bool) {
    let Some(mut rng) = choice::free() else { return };
    for item in items {
        let mut parts: C128 = arbitrary(&mut rng);
        let spoilt = if is_nan { f64::NAN } else { non_finite(&mut rng) };
        *(if T::DTYPE.is_complex() && rng.bool() { &mut parts.im } else { &mut parts.re }) = spoilt;
        *item = parts.cast();
    }
}

fn non_finite(rng: &mut fastrand::Rng) -> f64 {
    [f64::NAN, f64::INFINITY, f64::NEG_INFINITY][rng.usize(..3)]
}

/// Declares that the elements of `result` that are not finite may hold anything.
pub fn leave_non_finite_free(result: Array) -> Result<Array> {
    replace_non_finite(result, arbitrary)
}

/// Declares that the elements of `result` that are not finite may hold anything else that is not.
pub fn leave_kind_of_overflow_free(result: Array) -> Result<Array> {
    replace_non_finite(result, |rng| C128::new(non_finite(rng), non_finite(rng)))
}

fn replace_non_finite(result: Array, choose: impl Fn(&mut fastrand::Rng) -> C128) -> Result<Array> {
    let Some(mut rng) = choice::free() else { return Ok(result) };
    let mut items = result.values::<C128>()?.into_vec();
    items.iter_mut().filter(|item| !item.is_finite()).for_each(|item| *item = choose(&mut rng));
    Array::from_vec(result.shape(), items).cast(result.dtype())
}
