//! Building a program step by step, with the reference saying what each step gives.

use std::time::Duration;

use fastrand::Rng;

use super::draw::{Draw, Held};
use super::sketch::{Definition, Sketch, Step, Syntax, Term, Variable};
use super::trial::{self, Ending, State, Trial};
use crate::backend::Profile;
use crate::engine::ops::{self, Name, Takes};
use crate::value::{DType, Value};

const STEP_COUNTS: [usize; 8] = [1, 2, 2, 3, 3, 4, 4, 5];
const MAX_ATTEMPTS: usize = 16;
/// The share of programs whose last step has one argument drawn at random.
const SPOILT_SHARE: f64 = 0.2;
const OUTPUT_SHARE: f64 = 0.12;

/// Makes programs that suit a backend.
pub(super) struct Generator<'p> {
    pub profile: &'p Profile,
    pub timeout: Duration,
    /// What steps are drawn from, evenly.
    pub names: Vec<Name>,
}

/// A program, and how it ends on the reference.
#[derive(Clone, Default)]
pub(super) struct Generated {
    pub sketch: Sketch,
    /// Its last step is an error.
    pub raises: bool,
    /// Whether it raises is a free choice, so no step may follow.
    may_raise: bool,
    state: State,
    /// The variables that rounding or a free choice can change.
    loose: Vec<Variable>,
}

impl Generator<'_> {
    /// The program that `rng` stands for, if it has any step.
    pub fn program(&self, rng: &mut Rng) -> Option<Generated> {
        let steps = rng.choice(STEP_COUNTS)?;
        let is_spoilt = rng.f64() < SPOILT_SHARE;
        let mut program = Generated::default();
        for step in 1..=steps {
            let name = *rng.choice(&self.names)?;
            if let Some(longer) = self.extended(&program, name, is_spoilt && step == steps, rng) {
                program = longer;
            }
            if program.raises || program.may_raise {
                break;
            }
        }
        Some(program).filter(|program| program.sketch.steps().next().is_some())
    }

    /// `program` with a step that calls `name`, validly unless it `is_spoilt`.
    pub fn extended(&self, program: &Generated, name: Name, is_spoilt: bool, rng: &mut Rng) -> Option<Generated> {
        let held = program.held();
        (0..MAX_ATTEMPTS).find_map(|attempt| {
            // What is there may be of no use to this operation.
            let held = if attempt < MAX_ATTEMPTS / 2 { &held[..] } else { &[] };
            let (sketch, dtypes) = (program.sketch.clone(), &DType::NUMERIC);
            self.attempt(program, Draw { rng, sketch, held, name, dtypes, subject: None, is_wild: false }, is_spoilt)
        })
    }

    fn attempt(&self, program: &Generated, mut draw: Draw, is_spoilt: bool) -> Option<Generated> {
        let mut step = draw.step();
        let has_output =
            step.syntax == Syntax::Named && step.name.op.params.iter().any(|param| param.takes == Takes::Out);
        if step.name.op.name == "[]=" {
            let read = Step { name: ops::lookup("[]")?, arguments: step.arguments[..2].to_vec(), ..step.clone() };
            let target = self.result_of(&draw.sketch, read)?;
            draw.assign_to(&mut step, target.as_array()?);
        } else if has_output && draw.rng.f64() < OUTPUT_SHARE {
            let result = self.result_of(&draw.sketch, step.clone())?;
            draw.add_output(&mut step, result.as_array()?);
        }
        if is_spoilt {
            self.result_of(&draw.sketch, step.clone())?;
            draw.spoil(&mut step);
        }
        self.with_step(program, draw.sketch, step, is_spoilt)
    }

    fn result_of(&self, sketch: &Sketch, step: Step) -> Option<Value> {
        let mut sketch = sketch.clone();
        sketch.define(Definition::Step(step));
        match Trial::new(&sketch, self.timeout)?.usual() {
            (Ending::Returned(mut state), ..) => state.pop(),
            _ => None,
        }
    }

    fn with_step(&self, program: &Generated, mut sketch: Sketch, step: Step, may_raise: bool) -> Option<Generated> {
        let reads_loose = step.reads().any(|variable| program.loose.contains(&variable));
        let only_moves = step.name.op.moves_data || step.name.op.is_attribute;
        let defined = sketch.define(Definition::Step(step));
        sketch.returned = sketch.results();
        let trial = Trial::new(&sketch, self.timeout)?;
        let (ending, made_choices, operation) = trial.usual();
        if let (Definition::Step(step), Some(operation)) = (&mut sketch.definitions[defined], operation) {
            // If binding the arguments failed, the last operation belongs to another step.
            step.operation = if matches!(ending, Ending::Returned(_)) { operation } else { step.operation };
        }
        let state = match ending {
            Ending::Returned(state) if trial.suits(self.profile) => state,
            Ending::Raised if may_raise && !reads_loose && trial.suits(self.profile) => State::new(),
            Ending::Panicked => State::new(),
            _ => return None,
        };
        let mut longer =
            Generated { sketch, raises: state.is_empty(), may_raise: false, state, loose: program.loose.clone() };
        for varied in if longer.raises { Vec::new() } else { trial.variations(self.profile, made_choices) } {
            let Some(varied) = varied else {
                return (!reads_loose).then_some(Generated { may_raise: true, ..longer });
            };
            for (variable, (usual, varied)) in longer.state.iter().zip(&varied).enumerate() {
                let is_written =
                    variable == defined || program.state.get(variable).is_none_or(|old| !old.is_identical(usual));
                let is_same = usual.is_identical(varied);
                let is_exempt = is_same && (variable != defined || only_moves);
                if reads_loose && is_written && !is_exempt && !trial::is_steady(usual, varied) {
                    return None;
                }
                if (!is_same || (reads_loose && variable == defined)) && !longer.loose.contains(&variable) {
                    longer.loose.push(variable);
                }
            }
        }
        Some(longer)
    }
}

impl Generated {
    fn held(&self) -> Vec<Held> {
        let mut held = Vec::new();
        for (variable, value) in self.state.iter().enumerate() {
            let items = value.children().take(3).enumerate().map(|(at, item)| (Term::Item(variable, at), item));
            for (term, value) in items.chain([(Term::Variable(variable), value)]) {
                held.extend(value.as_array().map(|array| Held { term, array: array.clone() }));
            }
        }
        held
    }

    /// The names of its steps that do not raise.
    pub fn valid_names(&self) -> impl Iterator<Item = &'static str> {
        self.sketch.steps().rev().skip(self.raises.into()).map(|(_, step)| step.name.spelling)
    }
}
