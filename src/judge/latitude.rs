//! Excusing differences by rerunning the reference in other ways that are just as right.

use std::ops::Range;

use super::Matching;
use super::difference::{self, Detail, Difference};
use super::elements::Numbers;
use crate::value::Value;

/// Another way to run the reference that is just as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variation {
    /// Inexact operations move their results to the edge of their allowance, in this round's way.
    Rounding(u64),
    /// As [`Variation::Rounding`], and what overflows in some orders only does so or not, in this round's way.
    Overflow(u64),
    /// Free choices are drawn from this seed.
    Choices(u64),
}

/// What came of a [`Variation`].
#[derive(Clone, Debug)]
pub enum Rerun<T> {
    /// The varied result.
    Gave(T),
    /// This run ended in an error, which says nothing about the others.
    Failed,
    /// Nothing in the case varies in that way, so no further round need be tried.
    Unchanged,
}

impl<T> Rerun<T> {
    /// Picks a part of the result; a run without that part counts as failed.
    pub fn and_then<U>(self, pick: impl FnOnce(T) -> Option<U>) -> Rerun<U> {
        match self {
            Self::Gave(result) => pick(result).map_or(Rerun::Failed, Rerun::Gave),
            Self::Failed => Rerun::Failed,
            Self::Unchanged => Rerun::Unchanged,
        }
    }
}

/// Rounding comes first, so that a free choice which only rounds differently frees nothing.
const FIRST_ROUNDINGS: Range<u64> = 0..8;
pub(super) const CHOICES: Range<u64> = 0..24;
/// An element whose errors cancel in half of all rounds is still missed once in 2^40.
const LATER_ROUNDINGS: Range<u64> = 8..54;
/// For what takes several choices to fall a certain way.
const LATER_CHOICES: Range<u64> = 24..120;
/// These come last, because they take the infinities out of the ranges found so far. Enough for a step to reach a
/// given infinity while two earlier ones do not overflow.
const OVERFLOWS: Range<u64> = 0..400;

/// Removes each difference that some rerun explains. Stops as soon as none is left.
pub(super) fn excuse(differences: &mut Vec<Difference>, matching: Matching, rerun: &dyn Fn(Variation) -> Rerun<Value>) {
    excuse_by(differences, matching, rerun, FIRST_ROUNDINGS.map(Variation::Rounding));
    excuse_by(differences, matching, rerun, CHOICES.map(Variation::Choices));
    excuse_by(differences, matching, rerun, LATER_ROUNDINGS.map(Variation::Rounding));
    excuse_by(differences, matching, rerun, LATER_CHOICES.map(Variation::Choices));
    excuse_by(differences, matching, rerun, OVERFLOWS.map(Variation::Overflow));
}

fn excuse_by(
    differences: &mut Vec<Difference>,
    matching: Matching,
    rerun: &dyn Fn(Variation) -> Rerun<Value>,
    variations: impl Iterator<Item = Variation>,
) {
    for variation in variations {
        if !differences.iter().any(|difference| may_be_excused(difference, matching)) {
            return;
        }
        match rerun(variation) {
            Rerun::Gave(varied) => differences.retain_mut(|difference| {
                !(may_be_excused(difference, matching) && is_excused(difference, &varied, variation, matching))
            }),
            Rerun::Failed => {}
            Rerun::Unchanged => return,
        }
    }
}

/// What a person or a snapshot states must be what the reference gives, up to its last digits.
fn may_be_excused(difference: &Difference, matching: Matching) -> bool {
    match &difference.detail {
        Detail::Elements(elements) => matching.is_backend() || elements.is_inexact(),
        Detail::Whole(mismatch) => matching.is_backend() && mismatch.fault != super::Fault::Dtype,
    }
}

fn is_excused(difference: &mut Difference, varied: &Value, variation: Variation, matching: Matching) -> bool {
    let Some(varied) = difference.path.iter().try_fold(varied, |value, &position| value.children().nth(position))
    else {
        return false;
    };
    let has_free_form = || {
        matches!(variation, Variation::Choices(_))
            && matching.is_backend()
            && !has_same_form(difference.reference, varied, matching)
    };
    match &mut difference.detail {
        // The shape depends on the data, and a right run can give the backend's.
        Detail::Whole(_) if matches!(difference.reference, Value::Any(_)) => false,
        Detail::Whole(_) => has_same_form(varied, difference.other, matching) || has_free_form(),
        Detail::Elements(elements) => match Numbers::of(varied).filter(|varied| elements.has_shape_of(varied)) {
            Some(varied) => {
                match variation {
                    Variation::Rounding(_) => elements.excuse_rounding(&varied),
                    Variation::Overflow(_) => elements.excuse_overflow(&varied),
                    Variation::Choices(_) => elements.excuse_choices(&varied, matching.is_backend()),
                }
                elements.is_settled()
            }
            None => has_free_form(),
        },
    }
}

fn has_same_form(a: &Value, b: &Value, matching: Matching) -> bool {
    difference::between(a, b, matching, None).iter().all(|difference| matches!(difference.detail, Detail::Elements(_)))
}

/// The paths of the parts of `reference` that free choices change by more than rounding does.
pub(super) fn free_paths(reference: &Value, rerun: &dyn Fn(Variation) -> Rerun<Value>) -> Vec<Vec<usize>> {
    let mut others = Vec::new();
    let mut elements_held = 0;
    for seed in CHOICES {
        match rerun(Variation::Choices(seed)) {
            Rerun::Gave(other) if !other.is_identical(reference) => {
                other.for_each_array(&mut |array| elements_held += array.size());
                others.push(other);
            }
            Rerun::Gave(_) | Rerun::Failed => {}
            Rerun::Unchanged => break,
        }
        // Long arrays show their freedom in one rerun; many rounds are for single coin flips.
        if elements_held > 10_000 {
            break;
        }
    }
    let mut differences: Vec<_> =
        others.iter().flat_map(|other| difference::between(reference, other, Matching::Snapshot, None)).collect();
    differences.retain_mut(|difference| match &mut difference.detail {
        Detail::Elements(elements) => {
            elements.forget_zero_signs();
            !elements.is_settled()
        }
        Detail::Whole(_) => true,
    });
    excuse_by(&mut differences, Matching::Snapshot, rerun, FIRST_ROUNDINGS.map(Variation::Rounding));
    excuse_by(&mut differences, Matching::Snapshot, rerun, OVERFLOWS.map(Variation::Overflow));
    differences.into_iter().map(|difference| difference.path).collect()
}
