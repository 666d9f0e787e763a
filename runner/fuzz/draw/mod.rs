//! Drawing one step from the operation table's description of its parameters.

mod arguments;
mod numbers;
mod shapes;
mod subscripts;

use fastrand::Rng;

use super::sketch::{Definition, Passed, Sketch, Step, Syntax, Term};
use crate::engine::ops::{Name, Param, Passing, Takes};
use crate::value::{Array, C128};

const OPERATORS: [(&str, &str); 22] = [
    ("add", "+"),
    ("subtract", "-"),
    ("multiply", "*"),
    ("divide", "/"),
    ("floor_divide", "//"),
    ("remainder", "%"),
    ("power", "**"),
    ("matmul", "@"),
    ("bitwise_and", "&"),
    ("bitwise_or", "|"),
    ("bitwise_xor", "^"),
    ("left_shift", "<<"),
    ("right_shift", ">>"),
    ("equal", "=="),
    ("not_equal", "!="),
    ("less", "<"),
    ("less_equal", "<="),
    ("greater", ">"),
    ("greater_equal", ">="),
    ("negative", "-"),
    ("positive", "+"),
    ("invert", "~"),
];
/// The operators before this position have an augmented assignment.
const AUGMENTED: usize = 13;
/// Python's functions that do much the same to an array as these names.
const BUILTINS: [(&str, &[&str]); 9] = [
    ("absolute", &["abs"]),
    ("divmod", &["divmod"]),
    ("round", &["round"]),
    (".item", &["bool", "int", "float", "complex"]),
    ("shape", &["len"]),
    ("unstack", &["list", "tuple"]),
    ("sum", &["sum"]),
    ("max", &["max"]),
    ("any", &["any"]),
];

/// An array that a step can use.
#[derive(Clone)]
pub(super) struct Held {
    pub term: Term,
    pub array: Array,
}

/// The state of drawing one step. New inputs are added to its sketch.
pub(super) struct Draw<'a> {
    pub rng: &'a mut Rng,
    pub sketch: Sketch,
    /// The arrays so far, oldest first.
    pub held: &'a [Held],
    pub name: Name,

    /// The step's first array, which the other arguments have to suit.
    pub subject: Option<Array>,
    /// Arguments need not suit it after all.
    pub is_wild: bool,
}

/// Whether an optional parameter is worth giving only once the result is known.
fn waits_for_result(name: Name, param: &Param) -> bool {
    param.takes == Takes::Out || (param.name == "where" && name.op.params.iter().any(|param| param.name == "casting"))
}

impl Draw<'_> {
    fn chance(&mut self, share: f64) -> bool {
        self.rng.f64() < share
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.rng.u32(..choices.len() as u32) as usize].clone()
    }

    pub fn step(&mut self) -> Step {
        let op = self.name.op;
        let mut step =
            Step { name: self.name, operation: op.name, syntax: self.syntax(), arguments: Vec::new(), field: None };
        let optional = op.params.iter().filter(|param| !param.is_required).count();
        let usual_share = self.pick(&[0.0, 1.0, 1.5, 2.5]) / optional.max(3) as f64;
        for (slot, param) in op.params.iter().enumerate() {
            let share = match param.takes {
                _ if param.is_required => 1.0,
                _ if step.syntax != Syntax::Named || waits_for_result(self.name, param) => 0.0,
                _ if param.passing == Passing::Rest => 1.0,
                Takes::Refused => 0.0,
                _ if slot == 0 => 0.9,
                Takes::Operand if slot < 3 => 0.7,
                Takes::Axis | Takes::Axes if param.name == "axis" => 0.55,
                Takes::DType if self.subject.is_none() => 0.7,
                _ if matches!(param.name, "subok" | "casting" | "device") => usual_share / 4.0,
                _ => usual_share,
            };
            if self.chance(share) {
                self.pass(&mut step, slot);
            }
        }
        let is_array = |passed: &Passed| passed.term.variable().is_some();
        step.syntax = match (step.syntax, step.arguments.first().map(|passed| &passed.term)) {
            _ if !step.arguments.iter().any(is_array) => Syntax::Named,
            (Syntax::InPlace(symbol), Some(Term::Text(_) | Term::Item(..))) => Syntax::Operator(symbol),
            (syntax, _) => syntax,
        };
        // What `finfo` gives is not data, so it cannot be returned whole.
        if !op.fields.is_empty() && (op.name.ends_with("info") || self.chance(0.3)) {
            step.field = Some(self.pick(op.fields));
        }
        step
    }

    fn syntax(&mut self) -> Syntax {
        let operator = OPERATORS.iter().position(|(name, _)| *name == self.name.spelling);
        match (operator, BUILTINS.iter().find(|(name, _)| *name == self.name.spelling), self.rng.u8(..5)) {
            (Some(position @ ..AUGMENTED), _, 0) => Syntax::InPlace(OPERATORS[position].1),
            (Some(position), _, ..=2) => Syntax::Operator(OPERATORS[position].1),
            (_, Some((_, functions)), ..=1) => Syntax::Builtin(self.pick(functions)),
            _ => Syntax::Named,
        }
    }

    fn pass(&mut self, step: &mut Step, slot: usize) {
        let param = &self.name.op.params[slot];
        let follows_on = step.arguments.len() == slot && step.arguments.iter().all(|passed| !passed.is_keyword);
        let is_keyword = match param.passing {
            Passing::Rest => {
                let terms = self.rest(param);
                return step.arguments.extend(terms.into_iter().map(|term| Passed { slot, is_keyword: false, term }));
            }
            Passing::Positional if !follows_on => return,
            Passing::Positional => false,
            Passing::Keyword => true,
            Passing::Either => !follows_on || (!param.is_required && slot > 0 && self.chance(0.7)),
        };
        let term = self.argument(slot, param);
        step.arguments.push(Passed { slot, is_keyword, term });
    }

    /// Has a valid step write its `result` into an array, perhaps under a mask.
    pub fn add_output(&mut self, step: &mut Step, result: &Array) {
        self.subject = Some(result.clone());
        for (slot, param) in self.name.op.params.iter().enumerate() {
            if waits_for_result(self.name, param)
                && (param.name == "out" || (param.name == "where" && self.chance(0.4)))
            {
                let term = self.argument(slot, param);
                step.arguments.push(Passed { slot, is_keyword: true, term });
            }
        }
    }

    /// Gives an assignment a value that suits `target`, the part that it writes.
    pub fn assign_to(&mut self, step: &mut Step, target: &Array) {
        self.subject = Some(target.clone());
        step.arguments[2].term = self.argument(2, &self.name.op.params[2]);
    }

    /// Draws one argument of a valid step again with no regard for the others. False if that could be
    /// two errors: an array has another shape and another dtype, or an empty one was there already.
    pub fn spoil(&mut self, step: &mut Step) -> bool {
        let positions: Vec<usize> = (0..step.arguments.len())
            .filter(|&at| self.name.op.params[step.arguments[at].slot].passing != Passing::Rest)
            .collect();
        if self.arrays_read_by(step).any(|array| array.size() == 0) {
            return false;
        }
        if positions.is_empty() {
            return true;
        }
        let passed = &mut step.arguments[self.pick(&positions)];
        self.is_wild = true;
        let term = self.argument(passed.slot, &self.name.op.params[passed.slot]);
        let arrays = self.array_named(&passed.term).zip(self.array_named(&term));
        if step.syntax == Syntax::Named || matches!(term, Term::Variable(_)) {
            passed.term = term;
        }
        arrays.is_none_or(|(old, new)| old.dtype() == new.dtype() || old.shape() == new.shape())
    }

    /// Whether the step shows the bits of a NaN, whose sign and payload are free.
    pub fn shows_nan_bits(&self, step: &Step) -> bool {
        step.name.op.name == ".view" && self.arrays_read_by(step).any(|array| has_nan(&array))
    }

    fn arrays_read_by(&self, step: &Step) -> impl Iterator<Item = Array> {
        step.arguments.iter().flat_map(|passed| passed.term.leaves()).filter_map(|term| self.array_named(term))
    }

    fn array_named(&self, term: &Term) -> Option<Array> {
        match (self.held.iter().find(|held| held.term == *term), &self.sketch.definitions[term.variable()?]) {
            (Some(held), _) => Some(held.array.clone()),
            (None, Definition::Input(data)) => data.array().ok(),
            (None, _) => None,
        }
    }
}

pub(super) fn has_nan(array: &Array) -> bool {
    array.values::<C128>().is_ok_and(|items| items.iter().any(|item| item.is_nan()))
}
