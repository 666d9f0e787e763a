//! What a function of single elements may return.

use crate::value::{Bool, C128, Element};

/// Which answer to give where there is a choice.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pick {
    Usual,
    Other,
}

/// An element of a result, perhaps with a flag that its loop must report.
pub trait Answer {
    /// The element type.
    type Item: Element;

    /// The element.
    fn item(self, pick: Pick) -> Self::Item;

    /// Whether the flag is up.
    #[inline(always)]
    fn is_flagged(&self) -> bool {
        false
    }
}

impl<T: Element> Answer for T {
    type Item = T;

    #[inline(always)]
    fn item(self, _: Pick) -> T {
        self
    }
}

impl Answer for bool {
    type Item = Bool;

    #[inline(always)]
    fn item(self, _: Pick) -> Bool {
        self.into()
    }
}

/// An answer that for some arguments depends on NumPy's build, the processor or the memory layout.
pub struct Either<T> {
    /// The reference's answer.
    pub usual: T,
    /// A different one, if `is_free`.
    pub other: T,
    /// Whether there is a choice for these arguments.
    pub is_free: bool,
}

impl<T: Element> Either<T> {
    /// A choice only if the two differ in nothing but the sign of a zero.
    #[inline(always)]
    pub fn zero(usual: T, other: T) -> Self {
        Either { usual, other, is_free: (usual == other) & (bytemuck::bytes_of(&usual) != bytemuck::bytes_of(&other)) }
    }

    /// Any answer will do if `is_free`.
    #[inline(always)]
    pub fn anything(usual: T, is_free: bool) -> Self {
        // The judge allows a finite answer only if one of the two is.
        let other = Element::cast(if usual.cast::<C128>().is_finite() { f64::NAN } else { 1.0 });
        Either { usual, other, is_free }
    }

    /// If `is_certain`, an answer that is not finite is free only in how it shows that.
    #[inline(always)]
    pub fn never_finite_if(self, is_certain: bool) -> Self {
        let usual = self.usual.cast::<C128>();
        let other = Element::cast(if usual.is_nan() { f64::INFINITY } else { f64::NAN });
        if is_certain && !usual.is_finite() { Either { other, ..self } } else { self }
    }
}

impl<T: Element> Answer for Either<T> {
    type Item = T;

    #[inline(always)]
    fn item(self, pick: Pick) -> T {
        if self.is_free & (pick == Pick::Other) { self.other } else { self.usual }
    }

    #[inline(always)]
    fn is_flagged(&self) -> bool {
        self.is_free
    }
}

/// An answer that must be computed again if it is NaN.
pub struct Tentative<T>(pub T);

impl<T: Element> Answer for Tentative<T> {
    type Item = T;

    #[inline(always)]
    fn item(self, _: Pick) -> T {
        self.0
    }

    #[inline(always)]
    fn is_flagged(&self) -> bool {
        is_nan(self.0)
    }
}

#[inline(always)]
#[allow(clippy::eq_op, reason = "only NaN differs from itself")]
fn is_nan<T: PartialEq>(x: T) -> bool {
    x != x
}
