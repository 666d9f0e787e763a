//! Element types and NumPy 2's rules for combining them.

use strum::{EnumString, IntoStaticStr};

/// The element type of an array.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    EnumString,
    IntoStaticStr,
    strum::Display,
    serde::Serialize,
    serde::Deserialize,
    schemars::JsonSchema,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "each variant is the NumPy dtype of that name")]
pub enum DType {
    Bool,
    Int8,
    UInt8,
    Int16,
    UInt16,
    Int32,
    UInt32,
    Int64,
    UInt64,
    Float16,
    BFloat16,
    Float32,
    Float64,
    Complex64,
    Complex128,
    /// One byte of text. It can be moved about but not computed with.
    #[serde(rename = "S1")]
    #[strum(serialize = "S1")]
    S1,
}

/// A family of dtypes, in the order of NumPy's `same_kind` casts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[allow(missing_docs, reason = "the names are NumPy's kinds")]
pub enum Kind {
    Bool,
    Unsigned,
    Signed,
    Float,
    Complex,
    Text,
}

/// How much a cast may lose: NumPy's `casting` argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, strum::Display)]
#[strum(serialize_all = "snake_case")]
#[allow(missing_docs, reason = "the names are NumPy's rules")]
pub enum Casting {
    No,
    Equiv,
    Safe,
    SameKind,
    Unsafe,
}

use DType::*;

impl DType {
    /// Every numeric dtype, each before all those that it can be safely cast to.
    pub const NUMERIC: [DType; 15] = [
        Bool, Int8, UInt8, Int16, UInt16, Int32, UInt32, Int64, UInt64, Float16, BFloat16, Float32, Float64, Complex64,
        Complex128,
    ];

    /// NumPy's name, such as `float32`.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Reads a name, a Python type's name or a type code such as `i4`, `<f8` or `d`.
    pub fn from_code(code: &str) -> Option<DType> {
        Some(match code {
            "bool_" => Bool,
            "int" | "int_" | "intp" => Int64,
            "uint" | "uintp" => UInt64,
            "half" => Float16,
            "single" => Float32,
            "float" | "double" => Float64,
            "complex" => Complex128,
            _ => match code.strip_prefix(['<', '=', '|']).unwrap_or(code) {
                "?" | "b1" => Bool,
                "b" | "i1" => Int8,
                "B" | "u1" => UInt8,
                "h" | "i2" => Int16,
                "H" | "u2" => UInt16,
                "i" | "i4" => Int32,
                "I" | "u4" => UInt32,
                "l" | "q" | "n" | "p" | "i8" => Int64,
                "L" | "Q" | "N" | "P" | "u8" => UInt64,
                "e" | "f2" => Float16,
                "f" | "f4" => Float32,
                "d" | "f8" => Float64,
                "F" | "c8" => Complex64,
                "D" | "c16" => Complex128,
                "S1" => S1,
                _ => return code.parse().ok(),
            },
        })
    }

    /// The family that this dtype belongs to.
    #[inline]
    pub const fn kind(self) -> Kind {
        match self {
            Bool => Kind::Bool,
            Int8 | Int16 | Int32 | Int64 => Kind::Signed,
            UInt8 | UInt16 | UInt32 | UInt64 => Kind::Unsigned,
            Float16 | BFloat16 | Float32 | Float64 => Kind::Float,
            Complex64 | Complex128 => Kind::Complex,
            S1 => Kind::Text,
        }
    }

    /// Bytes per element.
    #[inline]
    pub const fn itemsize(self) -> usize {
        match self {
            Bool | Int8 | UInt8 | S1 => 1,
            Int16 | UInt16 | Float16 | BFloat16 => 2,
            Int32 | UInt32 | Float32 => 4,
            Int64 | UInt64 | Float64 | Complex64 => 8,
            Complex128 => 16,
        }
    }

    /// Signed or unsigned, but not bool.
    pub const fn is_integer(self) -> bool {
        matches!(self.kind(), Kind::Signed | Kind::Unsigned)
    }

    /// Real floating point.
    pub const fn is_float(self) -> bool {
        matches!(self.kind(), Kind::Float)
    }

    /// Complex floating point.
    pub const fn is_complex(self) -> bool {
        matches!(self.kind(), Kind::Complex)
    }

    /// Real or complex floating point.
    #[inline]
    pub const fn is_inexact(self) -> bool {
        self.is_float() || self.is_complex()
    }

    /// The dtype of a complex number's parts; any other dtype is its own.
    pub const fn real_part(self) -> DType {
        match self {
            Complex64 => Float32,
            Complex128 => Float64,
            other => other,
        }
    }

    /// The smallest and largest value of an integer dtype.
    #[inline]
    pub const fn integer_range(self) -> Option<(i128, i128)> {
        let bits = 8 * self.itemsize();
        match self.kind() {
            Kind::Signed => Some((-(1 << (bits - 1)), (1 << (bits - 1)) - 1)),
            Kind::Unsigned => Some((0, (1 << bits) - 1)),
            _ => None,
        }
    }

    /// The gap between 1 and the next number; 0 for an exact dtype.
    pub const fn epsilon(self) -> f64 {
        match self.real_part() {
            Float16 => 1.0 / 1024.0,
            BFloat16 => 1.0 / 128.0,
            Float32 => f32::EPSILON as f64,
            Float64 => f64::EPSILON,
            _ => 0.0,
        }
    }

    /// The largest finite number of an inexact dtype.
    pub fn largest(self) -> f64 {
        (2.0 - self.epsilon()) * (2.0 / self.smallest_normal())
    }

    /// The smallest positive number with full precision; 0 for an exact dtype.
    pub const fn smallest_normal(self) -> f64 {
        match self.real_part() {
            Float16 => 1.0 / 16384.0,
            BFloat16 | Float32 => f32::MIN_POSITIVE as f64,
            Float64 => f64::MIN_POSITIVE,
            _ => 0.0,
        }
    }

    /// The gap between neighbouring numbers of this dtype at the finite `magnitude`.
    pub fn ulp(self, magnitude: f64) -> f64 {
        const EXPONENT: u64 = 0x7ff << 52;
        f64::from_bits(magnitude.to_bits() & EXPONENT).max(self.smallest_normal()) * self.epsilon()
    }

    /// Whether NumPy allows the cast to `to` under `casting`.
    pub fn can_cast(self, to: DType, casting: Casting) -> bool {
        match casting {
            Casting::No | Casting::Equiv => self == to,
            Casting::Safe => self.casts_safely(to),
            Casting::SameKind => self == to || (self.kind() <= to.kind() && to != S1),
            Casting::Unsafe => true,
        }
    }

    fn casts_safely(self, to: DType) -> bool {
        let (size, to_size) = (self.real_part().itemsize(), to.real_part().itemsize());
        match (self.kind(), to.kind()) {
            _ if self == to => true,
            (Kind::Text, _) | (_, Kind::Text) => false,
            (from, to) if from > to => false,
            (Kind::Bool, _) => true,
            (Kind::Float, Kind::Complex) => size <= to_size,
            // NumPy calls int64 to float64 safe although it rounds.
            (Kind::Signed | Kind::Unsigned, Kind::Float | Kind::Complex) => size < to_size || to_size == 8,
            _ => size < to_size,
        }
    }

    /// The smallest dtype that holds both: `np.promote_types`.
    pub fn promote(self, other: DType) -> DType {
        if self == other {
            return self;
        }
        let holds_both = |to: &&DType| self.casts_safely(**to) && other.casts_safely(**to);
        let candidates = Self::NUMERIC.get(self.max(other) as usize..).unwrap_or_default();
        candidates.iter().find(holds_both).copied().unwrap_or(S1)
    }

    /// The dtype that holds all of `dtypes`, whatever their order; `None` if there are none.
    pub fn promote_all(dtypes: impl IntoIterator<Item = DType, IntoIter: Clone>) -> Option<DType> {
        // Pairwise promotion is not associative: int8, uint8 and float16 give float16.
        let dtypes = dtypes.into_iter();
        let widest = dtypes.clone().max()?;
        Some(dtypes.fold(widest, DType::promote))
    }

    /// The dtype of a result from arrays of the dtypes `strong` and Python scalars of the dtypes `weak`.
    pub fn promote_operands(
        strong: impl IntoIterator<Item = DType, IntoIter: Clone>,
        weak: impl Iterator<Item = DType>,
    ) -> DType {
        match (DType::promote_all(strong), weak.max()) {
            (Some(strong), Some(weak)) => strong.promote_weak(weak),
            (strong, weak) => strong.or(weak).unwrap_or(Float64),
        }
    }

    /// The result of combining this dtype with a Python scalar whose default dtype is `weak`.
    pub fn promote_weak(self, weak: DType) -> DType {
        match (self.kind(), weak.kind()) {
            (Kind::Float, Kind::Complex) => self.promote(Complex64),
            (Kind::Unsigned, Kind::Signed) => self,
            (own, other) if own >= other => self,
            _ => weak,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn promotion_follows_numpy() {
        for (a, b, both) in [
            (Int8, UInt8, Int16),
            (Int64, UInt64, Float64),
            (Int16, Float16, Float32),
            (Int32, Float32, Float64),
            (Float64, Complex64, Complex128),
            (BFloat16, Float16, Float32),
            (Bool, UInt8, UInt8),
        ] {
            assert_eq!((a.promote(b), b.promote(a)), (both, both));
        }
        assert_eq!(DType::promote_all([Int8, UInt8, Float16]), Some(Float16));
    }

    #[test]
    fn python_scalars_change_only_the_kind() {
        assert_eq!(UInt8.promote_weak(Int64), UInt8);
        assert_eq!(Int8.promote_weak(Float64), Float64);
        assert_eq!(Float32.promote_weak(Complex128), Complex64);
    }
}
