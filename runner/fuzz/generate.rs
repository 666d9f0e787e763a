//! Building a program step by step, with the reference saying what each step gives.

use std::time::Duration;

use fastrand::Rng;
use itertools::Itertools;

use super::draw::{Draw, Held, has_nan};
use super::sketch::{Definition, Passed, Sketch, Step, Syntax, Term, Variable};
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
    /// Those of them that can be anything, so that no number of reruns shows what a later step makes of them.
    arbitrary: Vec<Variable>,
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
            let sketch = program.sketch.clone();
            self.attempt(program, Draw { rng, sketch, held, name, subject: None, is_wild: false }, is_spoilt)
        })
    }

    fn attempt(&self, program: &Generated, mut draw: Draw, is_spoilt: bool) -> Option<Generated> {
        let mut step = draw.step();
        let params = step.name.op.params;
        // Only for a ufunc does NumPy say what comes of an `out` that does not fit.
        let is_defined = !is_spoilt || params.iter().any(|param| param.name == "signature");
        let has_output =
            is_defined && step.syntax == Syntax::Named && params.iter().any(|param| param.takes == Takes::Out);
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
            if !draw.spoil(&mut step) || self.has_two_errors(&draw.sketch, &step) {
                return None;
            }
        }
        if draw.shows_nan_bits(&step) {
            return None;
        }
        self.with_step(program, draw.sketch, step, is_spoilt)
    }

    fn ending_with(&self, sketch: &Sketch, step: Step) -> Option<Ending> {
        let mut sketch = sketch.clone();
        sketch.define(Definition::Step(step));
        Some(Trial::new(&sketch, self.timeout)?.usual().0)
    }

    fn result_of(&self, sketch: &Sketch, step: Step) -> Option<Value> {
        if let Ending::Returned(mut state) = self.ending_with(sketch, step)? { state.pop() } else { None }
    }

    /// Whether it raises another error without one of its optional arguments, or has an `out` or `where` that
    /// suited the call before it was spoilt. Which of two errors comes first is free.
    fn has_two_errors(&self, sketch: &Sketch, step: &Step) -> bool {
        let is_output = |passed: &Passed| matches!(step.name.op.params[passed.slot].name, "out" | "where");
        let error = |step| if let Ending::Raised(class) = self.ending_with(sketch, step)? { Some(class) } else { None };
        error(step.clone()).is_some_and(|class| {
            step.arguments.iter().enumerate().any(|(position, passed)| {
                step.without_argument(position).and_then(error).is_some_and(|other| other != class || is_output(passed))
            })
        })
    }

    fn with_step(&self, program: &Generated, mut sketch: Sketch, step: Step, may_raise: bool) -> Option<Generated> {
        let reads_loose = step.reads().any(|variable| program.loose.contains(&variable));
        let is_order_free = sketch.steps().any(|(_, earlier)| !trial::has_stated_order(earlier.name.op));
        let may_show_order = is_order_free && (step.name.op.moves_data || step.writes());
        // No rerun makes rounded values equal, or tries every order of three axes in memory.
        let takes_order = step.arguments.iter().any(|passed| step.name.op.params[passed.slot].name == "order");
        let has_three_axes = |variable: Variable| program.state.get(variable).is_some_and(|value| rank(value) > 2);
        if (reads_loose && step.name.op.shape_depends_on_data)
            || (may_show_order && takes_order && step.reads().any(has_three_axes))
        {
            return None;
        }
        let writes = step.writes();
        let defined = sketch.define(Definition::Step(step));
        sketch.returned = sketch.results();
        let trial = Trial::new(&sketch, self.timeout)?;
        let (ending, made_choices, operation) = trial.usual();
        let state = match ending {
            Ending::Returned(state) => Some(state),
            Ending::Raised(_) if may_raise && !reads_loose => None,
            Ending::Panicked => return Some(Generated { sketch, raises: true, ..Generated::default() }),
            _ => return None,
        };
        if !trial.suits(self.profile) || (may_show_order && !trial.ignores_memory_order(state.as_ref())) {
            return None;
        }
        let Some(state) = state else { return Some(Generated { sketch, raises: true, ..Generated::default() }) };
        if state.iter().any(has_stray_boolean) || (writes && shows_written_nan(&state)) {
            return None;
        }
        if let (Definition::Step(step), Some(operation)) = (&mut sketch.definitions[defined], operation) {
            step.operation = operation;
        }
        let (loose, arbitrary) = (program.loose.clone(), program.arbitrary.clone());
        let longer = Generated { sketch, state, loose, arbitrary, ..Generated::default() };
        longer.if_determined(program, reads_loose, &trial.variations(self.profile, made_choices))
    }
}

/// The most axes of any array in `value`.
fn rank(value: &Value) -> usize {
    let mut most = 0;
    value.for_each_array(&mut |array| most = most.max(array.ndim()));
    most
}

/// Whether an array with a NaN shares its memory with one of another dtype, which shows the NaN's free bits.
fn shows_written_nan(state: &State) -> bool {
    state.iter().filter_map(Value::as_array).permutations(2).any(|pair| {
        pair[0].shares_memory(pair[1]) && pair[0].dtype().real_part() != pair[1].dtype().real_part() && has_nan(pair[0])
    })
}

/// Whether a boolean holds a byte above 1, as after a `.view`. Libraries assume that none does.
fn has_stray_boolean(value: &Value) -> bool {
    let mut is_found = false;
    value.for_each_array(&mut |array| {
        is_found |=
            array.dtype() == DType::Bool && array.bits::<u8>().is_ok_and(|bytes| bytes.iter().any(|&byte| byte > 1));
    });
    is_found
}

impl Generated {
    /// Notes what `variations` change, and gives up if the step added since `before` makes too much of that.
    fn if_determined(mut self, before: &Generated, reads_loose: bool, variations: &[Option<State>]) -> Option<Self> {
        let (defined, step) = self.sketch.steps().next_back()?;

        for varied in variations {
            let Some(varied) = varied else { return (!reads_loose).then_some(Self { may_raise: true, ..self }) };
            for (variable, (usual, varied)) in self.state.iter().zip(varied).enumerate() {
                let is_written = match self.sketch.definitions[variable] {
                    _ if variable == defined => !step.is_statement(),
                    Definition::Input(ref data) if variable >= before.state.len() => {
                        step.writes() && !data.array().is_ok_and(|given| usual.is_identical(&given.into()))
                    }
                    _ => !before.state[variable].is_identical(usual),
                };
                let is_same = usual.is_identical(varied);
                let is_at_risk = reads_loose && is_written && !(is_same && step.name.op.is_attribute);
                if (is_at_risk || !is_same) && !trial::is_steady(usual, varied) {
                    if is_at_risk {
                        return None;
                    }
                    self.arbitrary.push(variable);
                }
                if (!is_same || is_at_risk) && !self.loose.contains(&variable) {
                    self.loose.push(variable);
                }
            }
        }
        Some(self)
    }

    fn held(&self) -> Vec<Held> {
        let mut held = Vec::new();
        for (variable, value) in self.state.iter().enumerate().filter(|(at, _)| !self.arbitrary.contains(at)) {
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
