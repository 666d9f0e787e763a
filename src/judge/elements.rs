//! The elements in which two arrays differ, and the range that each of them may lie in.

use approx::{abs_diff_eq, relative_eq, ulps_eq};
use itertools::Itertools;

use super::Matching;
use crate::spec::Tolerance;
use crate::value::{Array, C128, DType, Dims, Number, Value, rounded, same_float};

/// One element. Integers stay apart from floats, because a double cannot hold them all.
#[derive(Clone, Copy, Debug)]
enum Item {
    Exact(i128),
    Inexact(C128),
}

impl Item {
    fn of(value: &Value) -> Option<Item> {
        match *value {
            Value::Bool(x) => Some(Item::Exact(x.into())),
            Value::Int(x) => Some(Item::Exact(x)),
            Value::Float(x) => Some(Item::Inexact(x.into())),
            Value::Complex(x) => Some(Item::Inexact(x)),
            _ => None,
        }
    }

    fn parts(self) -> [f64; 2] {
        match self {
            Item::Exact(x) => [x as f64, 0.0],
            Item::Inexact(x) => [x.re, x.im],
        }
    }

    fn has_nan(self) -> bool {
        self.parts().iter().any(|part| part.is_nan())
    }

    fn is_finite(self) -> bool {
        self.parts().iter().all(|part| part.is_finite())
    }

    fn is_opposed_to(self, other: Item) -> bool {
        matches!((self, other), (Item::Inexact(a), Item::Inexact(b)) if (a - b).norm() > a.norm())
    }

    fn rounded_to(self, dtype: DType) -> Item {
        match self {
            Item::Inexact(x) => Item::Inexact(C128::new(rounded(x.re, dtype), rounded(x.im, dtype))),
            _ => self,
        }
    }

    /// NaN equals NaN, and the sign of a zero counts unless one side is an integer.
    fn is_same(self, other: Item) -> bool {
        match (self, other) {
            (Item::Exact(a), Item::Exact(b)) => a == b,
            (Item::Inexact(a), Item::Inexact(b)) => same_float(a.re, b.re) && same_float(a.im, b.im),
            (Item::Exact(a), Item::Inexact(b)) | (Item::Inexact(b), Item::Exact(a)) => {
                b == (a as f64).into() && b.re as i128 == a
            }
        }
    }
}

/// The numbers of an array, a Python scalar or a plain list, in row-major order.
pub(super) struct Numbers {
    dtype: DType,
    source: Source,
}

enum Source {
    Array(Array),
    Plain(Dims, Vec<Item>),
}

impl Numbers {
    pub fn of(value: &Value) -> Option<Numbers> {
        Some(match value.as_array() {
            Some(array) => Numbers { dtype: array.dtype(), source: Source::Array(array.clone()) },
            None => Numbers { dtype: value.weak_dtype()?, source: Source::Plain(Dims::new(), vec![Item::of(value)?]) },
        })
    }

    /// Plain numbers that a person wrote for `like`: `0.1` means the nearest number of its dtype.
    pub fn written(value: &Value, like: &Numbers) -> Option<Numbers> {
        fn gather(value: &Value, shape: &[usize], dtype: DType, items: &mut Vec<Item>) -> Option<()> {
            match (value, shape) {
                (Value::List(rows), [length, rest @ ..]) if rows.len() == *length => {
                    return rows.iter().try_for_each(|row| gather(row, rest, dtype, items));
                }
                (Value::Bytes(byte), []) if dtype == DType::S1 && byte.len() < 2 => {
                    items.push(Item::Exact(byte.first().copied().unwrap_or(0).into()));
                }
                (_, []) if dtype != DType::S1 && matches!(value, Value::Bool(_)) == (dtype == DType::Bool) => {
                    let item = Item::of(value)?;
                    let near = item.rounded_to(dtype);
                    let overflowed = near.parts().map(f64::is_finite) != item.parts().map(f64::is_finite);
                    items.push(if overflowed { item } else { near });
                }
                _ => return None,
            }
            Some(())
        }
        let rows = std::iter::successors(Some(value), |row| row.as_sequence()?.first());
        let shape: Dims = rows.filter_map(|row| Some(row.as_sequence()?.len())).collect();
        let mut items = Vec::new();
        gather(value, &shape, like.dtype, &mut items)?;
        Some(Numbers { dtype: like.dtype, source: Source::Plain(shape, items) })
    }

    pub fn dtype(&self) -> DType {
        self.dtype
    }

    pub fn shape(&self) -> &[usize] {
        match &self.source {
            Source::Array(array) => array.shape(),
            Source::Plain(shape, _) => shape,
        }
    }

    fn size(&self) -> usize {
        self.shape().iter().product()
    }

    fn at(&self, position: usize) -> Item {
        match &self.source {
            Source::Plain(_, items) => items[position],
            Source::Array(array) => match array.number_at(position).expect("positions come from this shape") {
                Number::Bool(x) => Item::Exact(x.into()),
                Number::Int(x) => Item::Exact(x.into()),
                Number::UInt(x) => Item::Exact(x.into()),
                Number::Float(x) => Item::Inexact(x.into()),
                Number::Complex(x) => Item::Inexact(x),
            },
        }
    }

    fn text(&self, position: usize) -> String {
        let item = self.at(position);
        let value = match item {
            Item::Exact(x) if self.dtype == DType::Bool => Value::Bool(x != 0),
            Item::Exact(x) => return x.to_string(),
            Item::Inexact(x) if self.dtype.is_complex() || x.im != 0.0 => Value::Complex(x),
            Item::Inexact(x) => Value::Float(x.re),
        };
        // In its own dtype, a number prints with no more digits than it has.
        let fits = self.dtype.is_inexact() && item.rounded_to(self.dtype).is_same(item);
        fits.then(|| Array::from_value(&value, Some(self.dtype)).ok()).flatten().map_or(value, Value::Array).brief()
    }
}

/// What reruns of the reference have shown an element to be able to become.
#[derive(Clone, Copy)]
enum Range {
    Exact(i128, i128),
    /// The range of each part, and whether both were ever finite at once.
    Inexact([Interval; 2], bool),
}

/// Ordered so that -0 lies below +0. Empty when `low` is above `high`.
#[derive(Clone, Copy)]
struct Interval {
    low: f64,
    high: f64,
    has_nan: bool,
    /// Where there are only NaN and infinities, these do not stand for the numbers between them.
    has_finite: bool,
    /// Whether the negative and the positive infinity are allowed apart from the rest.
    infinities: [bool; 2],
}

impl Interval {
    fn only(x: f64) -> Interval {
        let (low, high) = (f64::INFINITY, f64::NEG_INFINITY);
        let mut interval = Interval { low, high, has_nan: false, has_finite: false, infinities: [false; 2] };
        interval.include(x);
        interval
    }

    fn include(&mut self, x: f64) {
        self.has_finite |= x.is_finite();
        if x.is_nan() {
            self.has_nan = true;
        } else {
            self.low = std::cmp::min_by(self.low, x, f64::total_cmp);
            self.high = std::cmp::max_by(self.high, x, f64::total_cmp);
        }
    }

    /// An overflow leaps to an infinity, and passes none of the numbers on the way.
    fn include_leap(&mut self, x: f64) {
        if !self.has_finite {
            self.infinities[0] |= std::mem::replace(&mut self.low, f64::INFINITY) == f64::NEG_INFINITY;
            self.infinities[1] |= std::mem::replace(&mut self.high, f64::NEG_INFINITY) == f64::INFINITY;
        }
        if x.is_infinite() { self.infinities[usize::from(x > 0.0)] = true } else { self.include(x) }
    }

    fn contains(&self, x: f64) -> bool {
        if x.is_infinite() && self.infinities[usize::from(x > 0.0)] {
            return true;
        }
        let is_between = self.low.total_cmp(&x).is_le() && x.total_cmp(&self.high).is_le();
        if x.is_nan() { self.has_nan } else { is_between && (self.has_finite || !self.has_nan || x.is_infinite()) }
    }
}

impl Range {
    fn only(item: Item) -> Range {
        match item {
            Item::Exact(x) => Range::Exact(x, x),
            Item::Inexact(_) => Range::Inexact(item.parts().map(Interval::only), item.is_finite()),
        }
    }

    fn widen(&mut self, usual: Item, varied: Item) {
        match (self, varied) {
            (Range::Exact(low, high), Item::Exact(x)) => (*low, *high) = (x.min(*low), x.max(*high)),
            (Range::Exact(..), Item::Inexact(_)) => {}
            (Range::Inexact(intervals, was_finite), _) => {
                *was_finite |= varied.is_finite();
                for ((interval, usual), varied) in intervals.iter_mut().zip(usual.parts()).zip(varied.parts()) {
                    interval.include(varied);
                    // Mirrored, because near a turning point such as abs(0) every rerun falls on one side.
                    let mirrored = usual - (varied - usual);
                    if varied != usual && mirrored.is_finite() {
                        interval.include(mirrored);
                    }
                }
            }
        }
    }

    /// Whether it reaches an infinity, so that lying within it does not show a change to be small.
    fn is_endless(&self) -> bool {
        matches!(self, Range::Inexact(intervals, _) if intervals.iter().any(|part| part.high - part.low == f64::INFINITY))
    }

    fn contains(&self, item: Item) -> bool {
        match (self, item) {
            (Range::Exact(low, high), Item::Exact(x)) => (*low..=*high).contains(&x),
            (Range::Exact(..), Item::Inexact(_)) => false,
            (Range::Inexact(intervals, was_finite), _) => {
                let is_complex = (intervals[1].low, intervals[1].high) != (0.0, 0.0);
                !(is_complex && !was_finite && item.is_finite())
                    && intervals.iter().zip(item.parts()).all(|(interval, x)| interval.contains(x))
            }
        }
    }

    /// Whether `item` has the modulus of `usual`, to within a `share` of this range and the rounding of a turn in `dtype`.
    fn has_modulus(&self, usual: Item, item: Item, share: f64, dtype: DType) -> bool {
        let (Range::Inexact(intervals, _), Item::Inexact(usual), Item::Inexact(item)) = (self, usual, item) else {
            return false;
        };
        let [re, im] = intervals.map(|part| (part.high - part.low) / 2.0);
        let turn = if dtype.is_complex() { 8.0 * dtype.ulp(usual.norm()) } else { 0.0 };
        (item.norm() - usual.norm()).abs() <= share * re.hypot(im) + turn && re.hypot(im).is_finite()
    }
}

/// Whether they are alike but for the signs of parts whose size is `size`.
fn differ_only_in_signs_of(size: f64, a: Item, b: Item) -> bool {
    let alike = |(a, b): (f64, f64)| a == b || (a.is_nan() && b.is_nan()) || (a.abs() == size && b.abs() == size);
    matches!(a, Item::Inexact(_)) && a.parts().into_iter().zip(b.parts()).all(alike)
}

/// Whether two complex numbers have the same infinite part, so that only the other can have been chosen.
fn overflow_alike(a: Item, b: Item) -> bool {
    !a.has_nan() && !b.has_nan() && a.parts().into_iter().zip(b.parts()).any(|(a, b)| a.is_infinite() && a == b)
}

fn narrower(a: &Numbers, b: &Numbers) -> DType {
    std::cmp::max_by(a.dtype, b.dtype, |a, b| a.epsilon().total_cmp(&b.epsilon()))
}

/// Past this many differing elements no allowance is worked out, so that memory stays bounded.
const MAX_TRACKED: usize = 1 << 22;

/// The positions at which two arrays of one shape still differ.
pub(super) struct Elements {
    reference: Numbers,
    other: Numbers,
    pending: Vec<(usize, Range)>,
    is_too_many: bool,
}

impl Elements {
    pub fn differing(reference: Numbers, other: Numbers, tolerance: Option<&Tolerance>) -> Option<Elements> {
        if let (Source::Array(ours), Source::Array(theirs)) = (&reference.source, &other.source)
            && ours.has_same_bits(theirs)
        {
            return None;
        }
        let narrower = narrower(&reference, &other);
        let mut differing = (0..reference.size()).filter_map(|position| {
            let (ours, theirs) = (reference.at(position), other.at(position));
            let agree = ours.is_same(theirs)
                || (reference.dtype != other.dtype && ours.rounded_to(narrower).is_same(theirs.rounded_to(narrower)))
                || tolerance.is_some_and(|tolerance| is_tolerated(ours, theirs, narrower, tolerance));
            (!agree).then(|| (position, Range::only(ours)))
        });
        let pending = differing.by_ref().take(MAX_TRACKED).collect_vec();
        let is_too_many = differing.next().is_some();
        (!pending.is_empty()).then_some(Elements { reference, other, pending, is_too_many })
    }

    pub fn is_settled(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn is_inexact(&self) -> bool {
        self.reference.dtype.is_inexact()
    }

    pub fn has_shape_of(&self, varied: &Numbers) -> bool {
        varied.shape() == self.reference.shape()
    }

    /// Forgets the elements that differ in nothing but the sign of a zero.
    pub fn forget_zero_signs(&mut self) {
        self.pending.retain(|(position, _)| {
            !differ_only_in_signs_of(0.0, self.reference.at(*position), self.other.at(*position))
        });
    }

    /// Excuses the elements that lie no further off than those of a rerun that rounded otherwise.
    pub fn excuse_rounding(&mut self, varied: &Numbers) {
        self.excuse(varied, |range, [usual, varied, _]| {
            range.widen(usual, varied);
            false
        });
    }

    /// As [`Elements::excuse_rounding`], for a rerun in which other elements overflowed on the way.
    pub fn excuse_overflow(&mut self, varied: &Numbers) {
        self.excuse(varied, |range, [usual, varied, _]| {
            match range {
                Range::Exact(..) => range.widen(usual, varied),
                Range::Inexact(intervals, was_finite) => {
                    *was_finite |= varied.is_finite();
                    intervals.iter_mut().zip(varied.parts()).for_each(|(interval, part)| interval.include_leap(part));
                }
            }
            false
        });
    }

    /// Excuses the signs of zeros and infinities that other free choices change and, if `wholly`, any element
    /// that they move further than rounding does. One that they only turn must keep its modulus.
    pub fn excuse_choices(&mut self, varied: &Numbers, wholly: bool) {
        let dtype = narrower(&self.reference, &self.other);
        self.excuse(varied, |range, [usual, varied, other]| {
            if differ_only_in_signs_of(0.0, usual, varied) || overflow_alike(usual, varied) {
                range.widen(usual, varied);
                return false;
            }
            if differ_only_in_signs_of(f64::INFINITY, usual, varied) {
                return wholly && other.is_same(varied);
            }
            // A change of basis that is about as small as the allowance must not be taken for a turn.
            if range.has_modulus(usual, varied, 0.25, dtype) {
                let is_turned = !range.contains(varied) || usual.is_opposed_to(varied);
                return wholly && is_turned && range.has_modulus(usual, other, 1.0, dtype);
            }
            // A number that stays infinite or NaN is free only in how it shows that.
            let may_be_finite = usual.is_finite() || varied.is_finite();
            wholly && (!range.contains(varied) || range.is_endless()) && (may_be_finite || !other.is_finite())
        });
    }

    fn excuse(&mut self, varied: &Numbers, is_free: impl Fn(&mut Range, [Item; 3]) -> bool) {
        if self.is_too_many {
            return;
        }
        self.pending.retain_mut(|(position, range)| {
            let items @ [.., other] = [&self.reference, varied, &self.other].map(|numbers| numbers.at(*position));
            !is_free(range, items) && !range.contains(other)
        });
    }

    pub fn explain(&self, matching: Matching) -> String {
        let (first, range) = self.pending[0];
        let contrast = matching.contrast(self.reference.text(first), self.other.text(first));
        let width = match range {
            Range::Exact(low, high) => high.abs_diff(low) as f64,
            Range::Inexact(intervals, _) => {
                let finite = intervals.iter().filter(|part| part.has_finite);
                finite.fold(0.0, |width, part| (part.high - part.low).max(width))
            }
        };
        let allowed = if width > 0.0 { format!("±{:.1e} allowed", width / 2.0) } else { "exact".into() };
        if self.reference.shape().is_empty() {
            return format!("{contrast} ({allowed})");
        }
        let mut rest = first;
        let mut index = Dims::from(self.reference.shape());
        index.iter_mut().rev().for_each(|length| (*length, rest) = (rest % *length, rest / *length));
        let (count, size) = (self.pending.len(), self.reference.size());
        let over = if self.is_too_many { "over " } else { "" };
        format!("{over}{count} of {size} elements differ ({allowed}); first at {index:?}: {contrast}")
    }
}

fn is_tolerated(ours: Item, theirs: Item, dtype: DType, tolerance: &Tolerance) -> bool {
    let within_ulps = |a: f64, b: f64| match dtype.real_part() {
        DType::Float64 => ulps_eq!(a, b, epsilon = 0.0, max_ulps = tolerance.ulps),
        _ => abs_diff_eq!(a, b, epsilon = f64::from(tolerance.ulps) * dtype.ulp(a)),
    };
    let is_close = |(a, b): (f64, f64)| match a.is_finite() && b.is_finite() {
        true => {
            within_ulps(a, b) || relative_eq!(a, b, epsilon = tolerance.absolute, max_relative = tolerance.relative)
        }
        false => a == b || (a.is_nan() && b.is_nan()),
    };
    matches!(ours, Item::Inexact(_)) && ours.parts().into_iter().zip(theirs.parts()).all(is_close)
}
