//! Finding where two values differ, before any allowance.

use itertools::Itertools;

use super::elements::{Elements, Numbers};
use super::{Fault, Mismatch};
use crate::spec::{Kind, Tolerance};
use crate::value::{self, Array, DType, Dict, FreeValue, RecordKind, Tensor, Value};

/// What the reference's value is held against, which decides what counts as alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matching {
    /// A case's `expect`.
    Expectation(Kind),
    /// A stored snapshot.
    Snapshot,
    /// A backend's result.
    Backend {
        /// The kind of case.
        kind: Kind,
        /// A rule of its profile lets the dtype differ.
        ignores_dtype: bool,
    },
}

impl Matching {
    pub(super) fn is_backend(self) -> bool {
        matches!(self, Self::Backend { .. })
    }

    fn is_program(self) -> bool {
        matches!(self, Self::Expectation(Kind::Fallback) | Self::Backend { kind: Kind::Fallback, .. })
    }

    fn ignores_dtype(self) -> bool {
        matches!(self, Self::Backend { ignores_dtype: true, .. })
    }

    /// `got A, expected B`. The reference is what was got, unless the other side is a backend.
    pub(super) fn contrast(self, reference: impl std::fmt::Display, other: impl std::fmt::Display) -> String {
        match self {
            Self::Backend { .. } => format!("got {other}, expected {reference}"),
            Self::Expectation(_) => format!("got {reference}, expected {other}"),
            Self::Snapshot => format!("got {reference}, but the snapshot has {other}"),
        }
    }
}

/// One place where two values differ.
pub(super) struct Difference<'a> {
    /// The position among its parent's children, at each level of the reference's value.
    pub path: Vec<usize>,
    label: String,
    pub reference: &'a Value,
    pub other: &'a Value,
    pub detail: Detail,
}

pub(super) enum Detail {
    Whole(Mismatch),
    Elements(Elements),
}

impl Difference<'_> {
    pub fn explain(&self, matching: Matching) -> Mismatch {
        let mut mismatch = match &self.detail {
            Detail::Whole(mismatch) => mismatch.clone(),
            Detail::Elements(elements) => Mismatch::new(Fault::Value, elements.explain(matching)),
        };
        if !self.label.is_empty() {
            mismatch.message = format!("in {}: {}", self.label, mismatch.message);
        }
        mismatch
    }
}

pub(super) fn between<'a>(
    reference: &'a Value,
    other: &'a Value,
    matching: Matching,
    tolerance: Option<&Tolerance>,
) -> Vec<Difference<'a>> {
    let mut walk = Walk { matching, tolerance, found: Vec::new(), depth: 0 };
    walk.visit(reference, other);
    walk.found
}

struct Walk<'a, 't> {
    matching: Matching,
    tolerance: Option<&'t Tolerance>,
    found: Vec<Difference<'a>>,
    depth: usize,
}

impl<'a> Walk<'a, '_> {
    fn visit(&mut self, reference: &'a Value, other: &'a Value) {
        let detail = match self.difference_at(reference, other) {
            Ok(None) => return,
            Ok(Some(elements)) => Detail::Elements(elements),
            Err(mismatch) => Detail::Whole(mismatch),
        };
        self.found.push(Difference { path: Vec::new(), label: String::new(), reference, other, detail });
    }

    fn visit_child(&mut self, parent: &Value, position: usize, reference: &'a Value, other: &'a Value) {
        let before = self.found.len();
        self.depth += 1;
        self.visit(reference, other);
        self.depth -= 1;
        for difference in &mut self.found[before..] {
            difference.path.insert(0, position);
            difference.label.insert_str(0, &child_label(parent, position));
        }
    }

    fn unlike(&self, fault: Fault, reference: impl std::fmt::Display, other: impl std::fmt::Display) -> Mismatch {
        Mismatch::new(fault, self.matching.contrast(reference, other))
    }

    fn difference_at(&mut self, reference: &'a Value, other: &'a Value) -> Result<Option<Elements>, Mismatch> {
        match (reference, other) {
            (Value::Any(ours), Value::Any(theirs)) if ours == theirs => {}
            (Value::Any(ours), Value::Any(theirs)) if self.matching != Matching::Snapshot && implies(ours, theirs) => {}
            (Value::Any(free), value) if self.matching.is_backend() => {
                within_bounds(value, free, self.matching.ignores_dtype())?
            }
            (value, Value::Any(free)) if matches!(self.matching, Matching::Expectation(_)) => {
                within_bounds(value, free, false)?
            }
            (Value::Dict(ours), Value::Dict(theirs)) => self.dicts(reference, ours, theirs)?,
            (Value::Set(ours), Value::Set(theirs)) if ours.len() == theirs.len() => {
                let sorted = |items: &[Value]| items.iter().map(Value::to_string).sorted().collect_vec();
                if sorted(ours) != sorted(theirs) {
                    return Err(self.unlike(Fault::Value, reference.brief(), other.brief()));
                }
            }
            _ if self.are_alike_containers(reference, other) => {
                for (position, (ours, theirs)) in reference.children().zip(other.children()).enumerate() {
                    self.visit_child(reference, position, ours, theirs);
                }
            }
            _ => return self.leaves(reference, other),
        }
        Ok(None)
    }

    fn are_alike_containers(&self, reference: &Value, other: &Value) -> bool {
        let names = |fields: &'_ [(String, Value)]| fields.iter().map(|(name, _)| name.clone()).collect_vec();
        let is_tuple = |value: &Value| match value {
            Value::Record(record) => record.kind == RecordKind::NamedTuple,
            _ => matches!(value, Value::Tuple(_)),
        };
        let is_sequence = |value: &Value| is_tuple(value) || matches!(value, Value::List(_));
        let is_same_class = match (reference, other) {
            (Value::List(_), Value::List(_)) | (Value::Tuple(_), Value::Tuple(_)) => true,
            // Libraries disagree on lists, tuples and field names, and programs unpack all alike.
            _ if self.matching.is_program() && self.matching.is_backend() && is_sequence(reference) => {
                is_sequence(other)
            }
            (Value::Record(ours), Value::Record(theirs)) => {
                ours.kind == theirs.kind && names(&ours.fields) == names(&theirs.fields)
            }
            (Value::Object(ours), Value::Object(theirs)) => {
                ours.to == theirs.to && names(&ours.fields) == names(&theirs.fields)
            }
            _ => self.matching.is_program() && is_tuple(reference) && is_tuple(other),
        };
        is_same_class && reference.children().count() == other.children().count()
    }

    fn dicts(&mut self, parent: &Value, ours: &'a Dict, theirs: &'a Dict) -> Result<(), Mismatch> {
        let keys = |dict: &Dict| dict.entries.iter().map(|(key, _)| key.to_string()).collect_vec();
        let (our_keys, their_keys) = (keys(ours), keys(theirs));
        let is_report = matches!(
            self.matching,
            Matching::Expectation(Kind::Placement | Kind::Timing)
                | Matching::Backend { kind: Kind::Placement | Kind::Timing, .. }
        );
        let may_omit_keys = is_report && !self.matching.is_backend() && self.depth == 0 && !their_keys.is_empty();
        let order_counts = !is_report && !self.matching.is_program();
        let positions: rustc_hash::FxHashMap<&String, usize> = our_keys.iter().zip(0..).collect();
        let matched: Option<Vec<usize>> = their_keys.iter().map(|key| positions.get(key).copied()).collect();
        let Some(matched) = matched.filter(|matched| {
            (may_omit_keys || matched.len() == our_keys.len())
                && matched.iter().all_unique()
                && (!order_counts || matched.is_sorted())
        }) else {
            let listed = |keys: &[String]| format!("keys [{}]", keys.iter().take(20).join(", "));
            return Err(self.unlike(Fault::Structure, listed(&our_keys), listed(&their_keys)));
        };
        if ours.kind != theirs.kind {
            let class =
                |dict: &Dict| Value::Dict(Box::new(Dict { kind: dict.kind.clone(), entries: Vec::new() })).brief();
            return Err(self.unlike(Fault::Structure, class(ours), class(theirs)));
        }
        for (position, (_, value)) in matched.into_iter().zip(&theirs.entries) {
            self.visit_child(parent, position, &ours.entries[position].1, value);
        }
        Ok(())
    }

    fn leaves(&self, reference: &Value, other: &Value) -> Result<Option<Elements>, Mismatch> {
        let unlike_values = |fault| self.unlike(fault, described(reference), described(other));
        if let (Value::Tensor(ours), Value::Tensor(theirs)) = (reference, other)
            && !self.matching.is_program()
        {
            return self.tensors(ours, theirs);
        }
        let is_same_type = std::mem::discriminant(reference) == std::mem::discriminant(other);
        let takes_plain_numbers = match self.matching {
            Matching::Expectation(Kind::Fallback) => reference.as_array().is_some(),
            Matching::Expectation(Kind::Timing) => matches!(reference, Value::Array(_) | Value::Float(_)),
            _ => false,
        };
        match (Numbers::of(reference), Numbers::of(other)) {
            (Some(ours), _) if takes_plain_numbers && other.as_array().is_none() => {
                let theirs = Numbers::written(other, &ours).ok_or_else(|| unlike_values(Fault::Structure))?;
                self.numbers(ours, theirs)
            }
            (Some(ours), Some(theirs)) => {
                let are_arrays = reference.as_array().is_some() && other.as_array().is_some();
                if !is_same_type && !(self.matching.is_program() && (are_arrays || self.matching.is_backend())) {
                    return Err(unlike_values(Fault::Structure));
                }
                // A compiler hands Python numbers back as arrays of its own default width.
                let is_boxed = reference.weak_dtype().is_some() && is_same_family(ours.dtype(), theirs.dtype());
                if ours.dtype() != theirs.dtype() && !is_boxed && !self.matching.ignores_dtype() {
                    return Err(self.unlike(Fault::Dtype, format_args!("dtype {}", ours.dtype()), theirs.dtype()));
                }
                self.numbers(ours, theirs)
            }
            _ if reference.is_identical(other) => Ok(None),
            _ => match (reference, other) {
                (Value::DType(_), Value::DType(_)) if self.matching.ignores_dtype() => Ok(None),
                (Value::DType(_), Value::DType(_)) => Err(unlike_values(Fault::Dtype)),
                (Value::DType(dtype), Value::Str(name))
                    if self.matching == Matching::Expectation(Kind::Fallback) && dtype.name() == name =>
                {
                    Ok(None)
                }
                (Value::Str(_), Value::Str(_)) => Err(self.unlike(Fault::Value, reference, other)),
                _ => Err(unlike_values(Fault::Structure)),
            },
        }
    }

    fn tensors(&self, ours: &Tensor, theirs: &Tensor) -> Result<Option<Elements>, Mismatch> {
        if ours.device != theirs.device {
            return Err(self.unlike(Fault::Structure, format_args!("a tensor on {}", ours.device), theirs.device));
        }
        let elements = self.leaves(&ours.array.clone().into(), &theirs.array.clone().into())?;
        Ok(elements.filter(|_| ours.device != value::Device::Meta))
    }

    fn numbers(&self, ours: Numbers, theirs: Numbers) -> Result<Option<Elements>, Mismatch> {
        if ours.shape() != theirs.shape() {
            return Err(self.unlike(
                Fault::Shape,
                format_args!("shape {:?}", ours.shape()),
                format_args!("{:?}", theirs.shape()),
            ));
        }
        Ok(Elements::differing(ours, theirs, self.tolerance))
    }
}

fn is_same_family(a: DType, b: DType) -> bool {
    a.kind() == b.kind() || (a.is_integer() && b.is_integer())
}

fn described(value: &Value) -> String {
    match value.as_array() {
        Some(array) => format!("{} {} {}", array.dtype(), value.type_name(), value.brief()),
        None => format!("{} {}", value.type_name(), value.brief()),
    }
}

fn child_label(parent: &Value, position: usize) -> String {
    match parent {
        Value::Dict(dict) => format!("[{}]", dict.entries[position].0.brief()),
        Value::Record(record) => format!(".{}", record.fields[position].0),
        Value::Object(object) => format!(".{}", object.fields[position].0),
        _ => format!("[{position}]"),
    }
}

/// Whether every value within `narrow` is within `wide`.
fn implies(narrow: &FreeValue, wide: &FreeValue) -> bool {
    (wide.dtype.is_none() || wide.dtype == narrow.dtype)
        && (wide.shape.is_none() || wide.shape == narrow.shape)
        && wide.min.is_none_or(|wide| narrow.min.is_some_and(|narrow| narrow >= wide))
        && wide.max.is_none_or(|wide| narrow.max.is_some_and(|narrow| narrow <= wide))
}

/// Checks what is fixed about a free value.
fn within_bounds(value: &Value, free: &FreeValue, ignores_dtype: bool) -> Result<(), Mismatch> {
    if *free == FreeValue::default() {
        return Ok(());
    }
    let not_numbers = || Mismatch::new(Fault::Structure, format!("got {}, expected numbers", described(value)));
    let array = Array::from_value(value, None).map_err(|_| not_numbers())?;
    if let Some(dtype) = free.dtype.filter(|&dtype| dtype != array.dtype() && !ignores_dtype) {
        return Err(Mismatch::new(Fault::Dtype, format!("got dtype {}, expected {dtype}", array.dtype())));
    }
    if let Some(shape) = free.shape.as_ref().filter(|shape| *shape != array.shape()) {
        return Err(Mismatch::new(Fault::Shape, format!("got shape {:?}, expected {shape:?}", array.shape())));
    }
    if free.min.is_none() && free.max.is_none() {
        return Ok(());
    }
    let range = free.min.unwrap_or(f64::NEG_INFINITY)..=free.max.unwrap_or(f64::INFINITY);
    match array.values::<f64>().map_err(|_| not_numbers())?.iter().find(|x| !range.contains(x)) {
        Some(x) => Err(Mismatch::new(Fault::Value, format!("got {x}, expected {} to {}", range.start(), range.end()))),
        None => Ok(()),
    }
}
