//! The Rust type behind each dtype, casts between them, and dtype dispatch.

use bytemuck::{Pod, Zeroable};
pub use half::{bf16, f16};

use super::DType;

/// A `complex64` element.
pub type C64 = num_complex::Complex<f32>;
/// A `complex128` element.
pub type C128 = num_complex::Complex<f64>;

/// A `bool` element. It is a byte, because `.view` can put any value there.
#[derive(Clone, Copy, Debug, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Bool(u8);

impl Bool {
    /// The truth value.
    #[inline(always)]
    pub const fn get(self) -> bool {
        self.0 != 0
    }
}

impl From<bool> for Bool {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        Self(truth as u8)
    }
}

impl PartialEq for Bool {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.get() == other.get()
    }
}

impl PartialOrd for Bool {
    #[inline(always)]
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        self.get().partial_cmp(&other.get())
    }
}

/// Any element, widened without loss. Once inlined, a cast through it is a direct cast.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "one variant for each kind")]
pub enum Number {
    Bool(bool),
    Int(i64),
    UInt(u64),
    Float(f64),
    Complex(C128),
}

/// A Rust type that stores one dtype.
pub trait Element: Pod + Default + PartialEq + Send + Sync + std::fmt::Debug {
    /// The dtype stored.
    const DTYPE: DType;

    /// Widens without loss.
    fn to_number(self) -> Number;

    /// Narrows as `astype` does: integers wrap, floats round, imaginary parts are dropped.
    fn from_number(number: Number) -> Self;

    /// Converts as `astype` does.
    #[inline(always)]
    fn cast<To: Element>(self) -> To {
        To::from_number(self.to_number())
    }
}

macro_rules! element {
    ($type:ty, $dtype:ident, |$x:ident| $widen:expr, |$number:ident| $narrow:expr) => {
        impl Element for $type {
            const DTYPE: DType = DType::$dtype;

            #[inline(always)]
            fn to_number(self) -> Number {
                let $x = self;
                $widen
            }

            #[inline(always)]
            fn from_number($number: Number) -> Self {
                $narrow
            }
        }
    };
}

macro_rules! primitive_elements {
    ($($type:ty, $dtype:ident, $variant:ident;)*) => {$(
        element!($type, $dtype, |x| Number::$variant(x.into()), |number| match number {
            Number::Bool(x) => u8::from(x) as $type,
            Number::Int(x) => x as $type,
            Number::UInt(x) => x as $type,
            Number::Float(x) => x as $type,
            Number::Complex(x) => x.re as $type,
        });
    )*};
}

primitive_elements! {
    i8, Int8, Int; i16, Int16, Int; i32, Int32, Int; i64, Int64, Int;
    u8, UInt8, UInt; u16, UInt16, UInt; u32, UInt32, UInt; u64, UInt64, UInt;
    f32, Float32, Float; f64, Float64, Float;
}

element!(Bool, Bool, |x| Number::Bool(x.get()), |number| Bool::from(match number {
    Number::Bool(x) => x,
    Number::Int(x) => x != 0,
    Number::UInt(x) => x != 0,
    Number::Float(x) => x != 0.0,
    Number::Complex(x) => x.re != 0.0 || x.im != 0.0,
}));
element!(f16, Float16, |x| Number::Float(x.to_f32().into()), |number| f16::from_f32(round_to_odd(f64::from_number(
    number
))));
element!(bf16, BFloat16, |x| Number::Float(x.to_f32().into()), |number| bf16::from_f32(number_to_odd(number)));
element!(C64, Complex64, |x| Number::Complex(C128::new(x.re.into(), x.im.into())), |number| match number {
    Number::Complex(x) => C64::new(x.re as f32, x.im as f32),
    real => C64::new(f32::from_number(real), 0.0),
});
element!(C128, Complex128, |x| Number::Complex(x), |number| match number {
    Number::Complex(x) => x,
    real => C128::new(f64::from_number(real), 0.0),
});

/// Narrows so that a second rounding, to float16, gives what a single one would.
#[inline(always)]
pub(super) fn round_to_odd(wide: f64) -> f32 {
    let near = wide as f32;
    if !near.is_finite() || f64::from(near) == wide {
        return near;
    }
    let toward_zero = near.to_bits() - u32::from(f64::from(near).abs() > wide.abs());
    f32::from_bits(toward_zero | 1)
}

/// As [`round_to_odd`] for any number. bfloat16 holds integers so large that float64 would round them first.
#[inline(always)]
fn number_to_odd(number: Number) -> f32 {
    let near = f32::from_number(number);
    let side = match number {
        Number::Float(x) | Number::Complex(C128 { re: x, .. }) => x.partial_cmp(&near.into()),
        Number::Int(x) => Some(i128::from(x).cmp(&(near as i128))),
        Number::UInt(x) => Some(i128::from(x).cmp(&(near as i128))),
        Number::Bool(_) => None,
    };
    match side.filter(|_| near.is_finite() && near.to_bits() & 1 == 0) {
        Some(std::cmp::Ordering::Greater) => near.next_up(),
        Some(std::cmp::Ordering::Less) => near.next_down(),
        _ => near,
    }
}

/// Evaluates `$body` with `$T` bound to the element type of `$dtype`, for the listed groups.
///
/// The groups are `bool`, `signed`, `unsigned`, `half` (float16 and bfloat16), `float` (float32 and
/// float64) and `complex`. Any other dtype evaluates the `else` expression.
///
/// ```
/// use tenspec::{dispatch, value::DType};
/// let bits = |dtype: DType| dispatch!(dtype, T: [signed, unsigned] => T::BITS, else 0);
/// assert_eq!((bits(DType::Int16), bits(DType::Float32)), (16, 0));
/// ```
#[macro_export]
macro_rules! dispatch {
    ($dtype:expr, $T:ident: numeric => $body:expr, else $other:expr) => {
        $crate::dispatch!($dtype, $T: [bool, signed, unsigned, half, float, complex] => $body, else $other)
    };
    ($dtype:expr, $T:ident: [$($group:ident),+] => $body:expr, else $other:expr) => {
        $crate::dispatch!(@expand [$($group)+] [] $dtype, $T, $body, $other)
    };
    (@expand [bool $($rest:ident)*] [$($arms:tt)*] $($tail:tt)*) => {
        $crate::dispatch!(@expand [$($rest)*] [$($arms)* Bool $crate::value::Bool,] $($tail)*)
    };
    (@expand [signed $($rest:ident)*] [$($arms:tt)*] $($tail:tt)*) => {
        $crate::dispatch!(@expand [$($rest)*] [$($arms)* Int8 i8, Int16 i16, Int32 i32, Int64 i64,] $($tail)*)
    };
    (@expand [unsigned $($rest:ident)*] [$($arms:tt)*] $($tail:tt)*) => {
        $crate::dispatch!(@expand [$($rest)*] [$($arms)* UInt8 u8, UInt16 u16, UInt32 u32, UInt64 u64,] $($tail)*)
    };
    (@expand [half $($rest:ident)*] [$($arms:tt)*] $($tail:tt)*) => {
        $crate::dispatch!(@expand [$($rest)*] [$($arms)* Float16 $crate::value::f16, BFloat16 $crate::value::bf16,] $($tail)*)
    };
    (@expand [float $($rest:ident)*] [$($arms:tt)*] $($tail:tt)*) => {
        $crate::dispatch!(@expand [$($rest)*] [$($arms)* Float32 f32, Float64 f64,] $($tail)*)
    };
    (@expand [complex $($rest:ident)*] [$($arms:tt)*] $($tail:tt)*) => {
        $crate::dispatch!(@expand [$($rest)*] [$($arms)* Complex64 $crate::value::C64, Complex128 $crate::value::C128,] $($tail)*)
    };
    (@expand [] [$($variant:ident $type:ty,)*] $dtype:expr, $T:ident, $body:expr, $other:expr) => {
        match $dtype {
            $($crate::value::DType::$variant => {
                type $T = $type;
                $body
            })*
            _ => $other,
        }
    };
}

/// Evaluates `$body` with `$T` bound to plain bits as wide as `$dtype`, for code that only moves data.
#[macro_export]
macro_rules! dispatch_bits {
    ($dtype:expr, $T:ident => $body:expr) => {
        match $dtype.itemsize() {
            1 => {
                type $T = u8;
                $body
            }
            2 => {
                type $T = u16;
                $body
            }
            4 => {
                type $T = u32;
                $body
            }
            8 => {
                type $T = u64;
                $body
            }
            _ => {
                type $T = [u64; 2];
                $body
            }
        }
    };
}

/// The nearest number that the parts of `dtype` can hold; `x` itself unless they are floats.
#[inline]
pub(crate) fn rounded(x: f64, dtype: DType) -> f64 {
    crate::dispatch!(dtype.real_part(), T: [half, float] => Element::cast(Element::cast::<T>(x)), else x)
}

/// Whether both have the same bits, or are both NaN.
#[inline]
pub(crate) fn same_float(a: f64, b: f64) -> bool {
    a.to_bits() == b.to_bits() || (a.is_nan() && b.is_nan())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn float64_rounds_to_float16_once() {
        let just_above_a_tie = 1.0 + 2f64.powi(-11) + 2f64.powi(-30);
        assert_eq!(Element::cast::<f16>(just_above_a_tie).to_f64(), 1.0 + 2f64.powi(-10));
        assert_eq!(Element::cast::<f16>(1.0 + 2f64.powi(-11)).to_f64(), 1.0);
    }
}
