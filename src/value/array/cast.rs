//! Casting slices of elements, as `astype` does.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use half::slice::HalfFloatSliceExt;
use multiversion::multiversion;

use super::{Array, Reader, Scratch};
use crate::dispatch;
use crate::value::element::round_to_odd;
use crate::value::{DType, Element, Error, Result, choice, f16, parallel};

/// Casts the elements in the first bytes into the second. False if an integer could not hold one of them.
type Kernel = fn(&[u8], &mut [u8]) -> bool;

/// Writes the elements from some position on into a piece of a result.
pub(super) type Fill<'a, T> = dyn Fn(usize, &mut [T]) + Sync + 'a;

impl Array {
    /// What `collect` makes of the elements in row-major order, cast to `dtype`, whose width `T` has;
    /// and false if an integer could not hold one of them.
    #[inline]
    pub(super) fn cast_by<T: bytemuck::Pod, R>(
        &self,
        dtype: DType,
        collect: impl FnOnce(&Fill<T>) -> Result<R>,
    ) -> Result<(R, bool)> {
        let kernel = kernel(self.dtype(), dtype)?;
        // A copy transposes by tiles, which suits the cache better than reading in order.
        let is_transposed =
            self.size() > parallel::PIECE && self.even_step().is_none() && !self.memory_order().is_sorted();
        let copy = is_transposed.then(|| self.copy()).transpose()?;
        let source = copy.as_ref().unwrap_or(self);
        let (memory, all_fit) = (source.memory_bytes(), AtomicBool::new(true));
        let reader = Reader::new(source, &memory);
        let result = collect(&|start, piece| {
            if !cast_from(&reader, start, piece.len(), kernel, bytemuck::cast_slice_mut(piece)) {
                all_fit.store(false, Relaxed);
            }
        })?;
        Ok((result, all_fit.into_inner()))
    }

    /// A float that no integer of the dtype can hold casts to whatever the processor gives.
    pub(super) fn vary_out_of_range(&self, dtype: DType, cast: &mut [u8]) -> Result<()> {
        if let Some(mut rng) = choice::free() {
            let floats = self.values::<f64>()?;
            let outside = cast.chunks_exact_mut(dtype.itemsize()).zip(floats.iter()).filter(|(_, x)| !fits(**x, dtype));
            // Processors give zero, an extreme or the low bits, and later steps treat each unlike a random number.
            let ((min, max), style) = (dtype.integer_range().unwrap_or_default(), rng.u8(..8));
            for (bytes, &x) in outside {
                let drawn = rng.i128(..);
                let chosen = [0, min, max, x as i128, drawn | 1, drawn]
                    [usize::from(if style < 6 { style } else { rng.u8(..6) })];
                bytes.copy_from_slice(&chosen.to_le_bytes()[..bytes.len()]);
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn cast_from(reader: &Reader, start: usize, count: usize, kernel: Kernel, to: &mut [u8]) -> bool {
    const BLOCK: usize = 1024;
    match reader.adjacent(start, count) {
        Some(from) => kernel(from, to),
        None if count <= BLOCK => kernel(reader.block(start, count, &mut Scratch::default()), to),
        None => {
            let (width, mut scratch) = (to.len() / count, Scratch::default());
            to.chunks_mut(BLOCK * width).enumerate().fold(true, |all_fit, (index, to)| {
                all_fit & kernel(reader.block(start + index * BLOCK, to.len() / width, &mut scratch), to)
            })
        }
    }
}

/// Whether `x`, once truncated, is a value of the integer `dtype`.
#[inline(always)]
fn fits(x: f64, dtype: DType) -> bool {
    let (min, max) = dtype.integer_range().unwrap_or_default();
    let (low, high) = (min as f64, (max + 1) as f64);
    ((x >= low) | (x > low - 1.0)) & (x < high)
}

/// Casts the elements in `source` into `target`. Both dtypes are numeric, and no float becomes an integer.
pub fn cast_bytes(source: &[u8], from: DType, target: &mut [u8], to: DType) {
    kernel(from, to).expect("numbers can be cast")(source, target);
}

fn kernel(from: DType, to: DType) -> Result<Kernel> {
    use DType::*;
    let text = || Error::unsupported("casts between S1 and numbers");
    Ok(match (from, to) {
        (Float16, Float32) => |from, to| {
            bytemuck::cast_slice::<_, f16>(from).convert_to_f32_slice(bytemuck::cast_slice_mut(to));
            true
        },
        (Float32, Float16) => |from, to| {
            bytemuck::cast_slice_mut::<_, f16>(to).convert_from_f32_slice(bytemuck::cast_slice(from));
            true
        },
        (Float32, Float64) => cast_wide::<f32, f64>,
        (Float64, Float32) => cast_wide::<f64, f32>,
        (Bool, Float32) => cast_wide::<crate::value::Bool, f32>,
        (Bool, Float64) => cast_wide::<crate::value::Bool, f64>,
        (Int32, Int64) => cast_wide::<i32, i64>,
        (Int64, Int32) => cast_wide::<i64, i32>,
        (Int32, Float64) => cast_wide::<i32, f64>,
        (Int64, Float32) => cast_wide::<i64, f32>,
        (Int64, Float64) => cast_wide::<i64, f64>,
        (Float64, Float16) => f64_to_f16,
        (Float32, Int8) => f32_to_i8,
        (Float32, UInt8) => f32_to_u8,
        (Float32, Int16) => f32_to_i16,
        (Float32, Int32) => f32_to_i32,
        (Float32, Int64) => f32_to_i64,
        (Float64, Int32) => f64_to_i32,
        (Float64, Int64) => f64_to_i64,
        _ => dispatch!(from, From: numeric => {
            dispatch!(to, To: numeric => cast::<From, To>, else return Err(text()))
        }, else return Err(text())),
    })
}

#[inline(always)]
fn cast<From: Element, To: Element>(from: &[u8], to: &mut [u8]) -> bool {
    let (from, to): (&[From], &mut [To]) = (bytemuck::cast_slice(from), bytemuck::cast_slice_mut(to));
    let mut all_fit = true;
    for (cast, item) in to.iter_mut().zip(from) {
        *cast = item.cast();
        if const { From::DTYPE.is_inexact() && To::DTYPE.is_integer() } {
            all_fit &= fits(item.cast(), To::DTYPE);
        }
    }
    all_fit
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn cast_wide<From: Element, To: Element>(from: &[u8], to: &mut [u8]) -> bool {
    cast::<From, To>(from, to)
}

fn f64_to_f16(from: &[u8], to: &mut [u8]) -> bool {
    let narrowed: Vec<f32> = bytemuck::cast_slice(from).iter().map(|&x| round_to_odd(x)).collect();
    bytemuck::cast_slice_mut::<_, f16>(to).convert_from_f32_slice(&narrowed);
    true
}

/// Rust's `as` saturates, which compiles to one element at a time.
macro_rules! truncating_kernels {
    ($($name:ident: $float:ty => $integer:ty;)*) => {$(
        #[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
        #[allow(unsafe_code, reason = "a tuned kernel")]
        fn $name(from: &[u8], to: &mut [u8]) -> bool {
            let (floats, integers): (&[$float], &mut [$integer]) = (bytemuck::cast_slice(from), bytemuck::cast_slice_mut(to));
            // The maximum of a wider integer rounds up to a float that is out of range.
            const IS_NARROW: bool = <$integer>::BITS <= <$float>::MANTISSA_DIGITS;
            let (low, high) = (<$integer>::MIN as $float, <$integer>::MAX as $float);
            let mut all_inside = true;
            for (integer, &x) in integers.iter_mut().zip(floats) {
                let is_inside = (x >= low) & ((x < high) | (IS_NARROW & (x == high)));
                all_inside &= is_inside;
                // SAFETY: zero and the floats that are kept lie within the integer's range.
                *integer = unsafe { (if is_inside { x } else { 0.0 }).to_int_unchecked() };
            }
            all_inside || cast::<$float, $integer>(from, to)
        }
    )*};
}

truncating_kernels! {
    f32_to_i8: f32 => i8;
    f32_to_u8: f32 => u8;
    f32_to_i16: f32 => i16;
    f32_to_i32: f32 => i32;
    f32_to_i64: f32 => i64;
    f64_to_i32: f64 => i32;
    f64_to_i64: f64 => i64;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_out_of_range_cast_is_a_free_choice() {
        let is_free = |dtype| move |x: f64| choice::track(None, || Array::scalar(x).astype(dtype)).1;
        assert_eq!([-0.9, 255.9, -1.0, 256.0, f64::NAN].map(is_free(DType::UInt8)), [false, false, true, true, true]);
        assert_eq!([-2147483648.9, 2147483647.9, 2147483648.0].map(is_free(DType::Int32)), [false, false, true]);
    }
}
