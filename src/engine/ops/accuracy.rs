//! How far a right answer may lie from the reference's.
//!
//! Each operation states only its own error. To learn what that means for a whole program, the
//! judge reruns it under a [`Rounding`], which moves every inexact result to an edge of its
//! allowance. Cancellation, thresholds and growth then show in the program's result by themselves.

use std::cell::RefCell;
use std::sync::Arc;

use super::overflow::{Overflows, Underflow};
use super::{Call, argument};
use crate::backend::Loosening;
use crate::value::{Array, C128, DType, Result, Value};

/// The accuracy class of an operation. It never applies to integers or booleans.
#[derive(Clone, Copy, Debug)]
pub enum Accuracy {
    /// Data movement, comparisons and the like.
    Exact,
    /// Correctly rounded by IEEE 754, so exact unless a profile loosens it. Complex results get
    /// this many ULPs of their modulus.
    Rounded {
        /// The allowance for complex results.
        complex: f64,
    },
    /// Elementwise maths. A real result that is zero or not finite must be met exactly.
    Ulps {
        /// The allowance for real results.
        real: f64,
        /// The allowance for each part of a complex result, in ULPs of its modulus.
        complex: f64,
    },
    /// A real result, exact unless the first argument is complex.
    FromComplex {
        /// The allowance for a complex argument.
        ulps: f64,
    },
    /// As [`Accuracy::Ulps`] for real results and as [`Accuracy::Bound`] for complex ones.
    UlpsOrBound {
        /// The allowance for real results.
        real: f64,
        /// The bound for complex results.
        complex: fn(&Call, &Value) -> Result<Value>,
    },
    /// An absolute bound from the call and its result: a number, an array that broadcasts to the
    /// result, or a tuple with one of those for each output. The sign of a zero is free.
    Bound(fn(&Call, &Value) -> Result<Value>),
}

impl Accuracy {
    /// The bound of an element that can be anything, even infinite or NaN. If the operation can shrink its
    /// operands, a finite result must still be near the true one, and is ruled out where an operand spoils that.
    pub const ANYTHING: f64 = f64::MAX;
    /// The bound of an element that is infinite or NaN as rounding decides, and never finite in either part.
    pub const NOT_FINITE: f64 = -1.0;
    /// As [`Accuracy::NOT_FINITE`], but either part of a complex number may be anything while the other is not finite.
    pub const SPOILT: f64 = -2.0;
}

/// One way for the operations of a program to use their allowances.
#[derive(Clone, Debug)]
pub struct Rounding {
    round: u64,
    rng: fastrand::Rng,
    loosenings: Arc<[Loosening]>,
    narrowest: Option<DType>,
    overflow: Overflow,
    has_moved: bool,
}

/// What becomes of an element that overflows in some orders only.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Overflow {
    /// It does as it usually does.
    AsUsual,
    /// Each round decides anew.
    Varied,
    /// None is looked for, because the operands are already shrunk.
    RuledOut,
}

thread_local! {
    static ACTIVE: RefCell<Option<Rounding>> = const { RefCell::new(None) };
}

impl Rounding {
    /// Round 0 moves every result up, round 1 down, and later ones each element at random. Since a later step
    /// can peak in between, a quarter of them stop at zero or a whole number, and from the ninth on another
    /// quarter stop anywhere short of the edge.
    pub fn new(round: u64, loosenings: Arc<[Loosening]>) -> Self {
        let rng = fastrand::Rng::with_seed(round);
        Self { round, rng, loosenings, narrowest: None, overflow: Overflow::AsUsual, has_moved: false }
    }

    /// Also decides anew which elements overflow on the way: in rounds 2 to 4 all that can, in later even
    /// rounds some at random, and in the others none. Only such an element then counts as an allowance used.
    pub fn overflowing(self) -> Self {
        Self { overflow: Overflow::Varied, ..self }
    }

    /// Allows what a library would give that computes in the real dtype `narrowest` throughout.
    pub fn at_precision(self, narrowest: Option<DType>) -> Self {
        Self { narrowest, ..self }
    }

    /// Runs `work` with every operation on this thread rounding this way, and says whether any had
    /// an allowance to use.
    pub fn apply<T>(self, work: impl FnOnce() -> T) -> (T, bool) {
        struct Restore(Option<Rounding>);
        impl Drop for Restore {
            fn drop(&mut self) {
                ACTIVE.set(self.0.take());
            }
        }
        let _outer = Restore(ACTIVE.replace(Some(self)));
        let result = work();
        (result, ACTIVE.with_borrow(|rounding| rounding.as_ref().is_some_and(|rounding| rounding.has_moved)))
    }

    fn move_result(&mut self, call: &Call, result: &mut Value) -> Result<()> {
        let mut bound = match call.op.accuracy {
            Accuracy::Bound(bound) => Some(bound(call, result)?),
            Accuracy::UlpsOrBound { complex, .. } if result.as_array().is_some_and(|x| x.dtype().is_complex()) => {
                Some(complex(call, result)?)
            }
            _ => None,
        };
        let overflows = match &mut bound {
            _ if result.as_array().is_some_and(|array| is_view_of_argument(array, call)) => None,
            Some(bound) if self.overflow != Overflow::RuledOut => Overflows::of(call, result, bound)?,
            _ => None,
        };
        self.move_output(call, result, bound.as_ref())?;
        let Some(overflows) = overflows else { return Ok(()) };
        self.has_moved = true;
        let within = Self { overflow: Overflow::RuledOut, rng: self.rng.fork(), ..self.clone() };
        let (moved, _) = within.apply(|| {
            let mut moved = overflows.shrunk.compute()?;
            vary(&overflows.shrunk, &mut moved).map(|()| moved)
        });
        let underflows = [Underflow::Avoided, Underflow::ToZero, Underflow::Inflating(1.0), Underflow::Inflating(-1.0)];
        let underflow = underflows[self.rng.usize(..underflows.len())];
        overflows.settle(result, &moved?, underflow, |usual, near| self.overflowed_or(usual, near))
    }

    fn overflowed_or(&mut self, usual: f64, near: f64) -> f64 {
        const OVERFLOWED: [f64; 3] = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY];
        match (self.overflow, self.round) {
            (Overflow::Varied, round @ 2..=4) => OVERFLOWED[round as usize - 2],
            (Overflow::Varied, round @ 5..) if round % 2 == 0 && self.rng.bool() => OVERFLOWED[self.rng.usize(..3)],
            (Overflow::AsUsual, _) if !usual.is_finite() => usual,
            _ => near,
        }
    }

    fn move_output(&mut self, call: &Call, output: &mut Value, bound: Option<&Value>) -> Result<()> {
        match output {
            Value::Array(array) if array.dtype().is_inexact() && !is_view_of_argument(array, call) => {
                *array = self.moved(call, array, bound)?;
            }
            Value::Float(x) => *x = self.moved(call, &Array::scalar(*x), bound)?.values::<f64>()?[0],
            _ => {
                for (position, child) in output.children_mut().enumerate() {
                    let own =
                        bound.map(|bound| bound.as_sequence().and_then(|each| each.get(position)).unwrap_or(bound));
                    self.move_output(call, child, own)?;
                }
            }
        }
        Ok(())
    }

    fn moved(&mut self, call: &Call, array: &Array, bound: Option<&Value>) -> Result<Array> {
        let dtype = array.dtype();
        let precision = self.narrowest.filter(|narrowest| narrowest.epsilon() > dtype.epsilon()).unwrap_or(dtype);
        let own_ulps = match (call.op.accuracy, dtype.is_complex()) {
            (Accuracy::Rounded { complex } | Accuracy::Ulps { complex, .. }, true) => complex,
            (Accuracy::Ulps { real, .. } | Accuracy::UlpsOrBound { real, .. }, false) => real,
            (Accuracy::FromComplex { ulps }, _) if call.first_array()?.dtype().is_complex() => ulps,
            _ => 0.0,
        };
        let is_exact = matches!(call.op.accuracy, Accuracy::Exact);
        let loosenings = self.loosenings.iter().filter(|loosening| !is_exact && loosening.covers(call.op.name, dtype));
        let ulps = loosenings.fold(own_ulps, |ulps, loosening| ulps.max(loosening.ulps));
        if ulps == 0.0 && bound.is_none() && precision == dtype {
            return Ok(array.clone());
        }
        self.has_moved |= self.overflow != Overflow::Varied;
        let bound_scale = precision.epsilon() / dtype.epsilon();
        let bounds = bound.map(|bound| argument::array(bound)?.broadcast_to(array.shape())).transpose()?;
        let bounds = bounds.as_ref().map(Array::values::<f64>).transpose()?;
        let mut items = array.values::<C128>()?.into_vec();
        for (position, item) in items.iter_mut().enumerate() {
            let finite_size = |part: f64| if part.is_finite() { part.abs() } else { 0.0 };
            let size = finite_size(item.re).max(finite_size(item.im));
            let relative = if size == 0.0 { 0.0 } else { ulps * precision.ulp(size) };
            let allowance = match bounds.as_ref().map_or(0.0, |bounds| bounds[position]) {
                // Each part is finite in one of the first rounds.
                Accuracy::SPOILT if dtype.is_complex() && matches!(self.round, 3 | 5) => {
                    *item = if self.round == 3 { C128::new(0.0, f64::NAN) } else { C128::new(f64::NAN, 0.0) };
                    continue;
                }
                Accuracy::SPOILT => Accuracy::NOT_FINITE,
                special @ (Accuracy::ANYTHING | Accuracy::NOT_FINITE) => special,
                bound => relative.max(bound * bound_scale),
            };
            item.re = self.moved_part(item.re, allowance, bound.is_some());
            if dtype.is_complex() {
                item.im = self.moved_part(item.im, allowance, bound.is_some());
            }
        }
        if precision != dtype {
            let narrow = if dtype.is_complex() { DType::Complex64 } else { precision };
            items = Array::from_vec(array.shape(), items).cast(narrow)?.values::<C128>()?.into_vec();
        }
        with_items(array, items)
    }

    fn moved_part(&mut self, part: f64, allowance: f64, zero_sign_is_free: bool) -> f64 {
        let is_up = if self.round < 2 { self.round == 0 } else { self.rng.bool() };
        let step = if is_up { allowance } else { -allowance };
        if matches!(allowance, Accuracy::ANYTHING | Accuracy::NOT_FINITE) {
            match self.round {
                0 => f64::NAN,
                3 if allowance == Accuracy::ANYTHING => 0.0,
                // A later step may turn every infinity into NaN, and still needs its own allowance.
                round @ 8.. if round % 2 == 1 => part,
                _ => f64::INFINITY.copysign(step),
            }
        } else if self.round % 4 == 3
            && let Some(whole) = [0.0, part.round()].into_iter().find(|whole| (whole - part).abs() <= allowance)
            // Earlier steps may have brought it there, so now and then it stays.
            && (whole != part || (self.round % 8 == 7 && part != 0.0))
        {
            whole
        } else if part.is_finite() && allowance > 0.0 && allowance.is_finite() {
            part + if self.round >= 8 && self.round.is_multiple_of(4) { step * self.rng.f64() } else { step }
        } else if part == 0.0 && zero_sign_is_free {
            if is_up { 0.0 } else { -0.0 }
        } else {
            part
        }
    }
}

/// An array like `original`, memory order included, that holds `items`.
pub(super) fn with_items(original: &Array, items: Vec<C128>) -> Result<Array> {
    let array = original.astype(original.dtype())?;
    array.assign(&Array::from_vec(original.shape(), items))?;
    Ok(if original.is_scalar() { array.into_scalar() } else { array })
}

fn is_view_of_argument(result: &Array, call: &Call) -> bool {
    let is_viewed = |value: &Value| value.as_array().is_some_and(|array| array.shares_memory(result));
    call.arguments().any(|(_, argument)| is_viewed(argument) || argument.children().any(is_viewed))
}

/// Whether a [`Rounding`] is active.
#[inline]
pub(crate) fn is_varied() -> bool {
    ACTIVE.with_borrow(Option::is_some)
}

/// Moves `result` as the active [`Rounding`] says, if there is one.
pub(super) fn vary(call: &Call, result: &mut Value) -> Result<()> {
    // Taken out meanwhile, so that operations which compute the bound are not moved themselves.
    let Some(mut rounding) = ACTIVE.take() else { return Ok(()) };
    let moved = rounding.move_result(call, result);
    ACTIVE.set(Some(rounding));
    moved
}
