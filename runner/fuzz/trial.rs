//! Trying a sketch on the reference, to learn its variables and whether its answer is determined.

use std::time::Duration;

use itertools::Itertools;

use super::sketch::{Sketch, Variable};
use crate::backend::{Layout, Needs, Profile, Ruling, catch_panic};
use crate::engine::needs::Recorder;
use crate::engine::ops::{Call, Op, Rounding};
use crate::engine::program::{Direct, Executor, Program};
use crate::runner::examine::as_usual;
use crate::spec::{Kind, Machine};
use crate::value::{Array, C128, ErrorClass, ErrorKind, Result, Value, budget, choice};

/// What a generated program may hold, so that none is slow.
const MAX_BYTES: usize = 4 << 20;
/// A result that the allowances before it move by more than this share is ill-conditioned.
const MAX_DRIFT: f64 = 1.0 / 16.0;

/// The value of each variable at the end of a program; `None` for those that it lacks.
pub(super) type State = Vec<Value>;

/// How a sketch ends on the reference.
pub(super) enum Ending {
    Returned(State),
    Raised(ErrorClass),
    /// A bug of ours, which is to be reported.
    Panicked,
    /// The reference or the backend's profile has no answer for it.
    Refused,
}

/// A sketch that returns all its variables, ready to run.
pub(super) struct Trial {
    program: Program,
    inputs: Vec<Array>,
    variables: Vec<Variable>,
    count: usize,
    timeout: Duration,
}

struct LastOperation(Option<&'static str>);

impl Executor for LastOperation {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        self.0 = Some(call.op.name);
        call.run()
    }
}

/// Lays out anew each result whose order in memory NumPy does not document.
struct Rearranging(Layout);

impl Executor for Rearranging {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        let mut result = call.run()?;
        if !has_stated_order(call.op) {
            let is_view = |array: &Array| {
                call.arguments().any(|(_, argument)| argument.as_array().is_some_and(|own| own.shares_memory(array)))
            };
            result.replace_arrays(&mut |array| {
                if is_view(array) || !array.is_writable() { Ok(array.clone()) } else { self.0.arrange(array) }
            })?;
        }
        Ok(result)
    }
}

/// Whether NumPy says how the new arrays that `op` makes lie in memory. A ufunc only follows its
/// operands "as closely as possible", which depends on its casts and buffers.
pub(super) fn has_stated_order(op: &Op) -> bool {
    op.moves_data && op.params.iter().any(|param| param.name == "order")
}

impl Trial {
    pub fn new(sketch: &Sketch, timeout: Duration) -> Option<Trial> {
        let (mut variables, inputs): (Vec<_>, Vec<_>) =
            sketch.inputs().into_iter().map(|(variable, data)| (variable, data.array())).unzip();
        variables.extend(sketch.results());
        let text = Sketch { returned: Vec::new(), inlined: Vec::new(), ..sketch.clone() }.text();
        let names = text.parameters.iter().cloned().chain(sketch.result_names()).join(", ");
        let source = format!("{}\nreturn [{names}]", text.program.join("\n"));
        let program = Program::parse(&source, &text.parameters.iter().map(String::as_str).collect_vec()).ok()?;
        let inputs = inputs.into_iter().try_collect().ok()?;
        Some(Trial { program, inputs, variables, count: sketch.definitions.len(), timeout })
    }

    fn arguments(&self) -> Result<Vec<Value>> {
        self.inputs.iter().map(|input| super::data::copy_of(input).map(Value::Array)).collect()
    }

    /// Also says whether a free choice was made.
    fn run(&self, choices: Option<u64>, executor: &mut dyn Executor) -> (Ending, bool) {
        let run = || {
            let _reserved = budget::Charge::new(budget::MAX_BYTES - MAX_BYTES);
            self.program.run(&self.arguments()?, executor)
        };
        let Ok((result, made_choices)) = catch_panic(|| budget::within(self.timeout, || choice::track(choices, run)))
        else {
            return (Ending::Panicked, false);
        };
        let ending = match result {
            Ok(values) => {
                let mut state = vec![Value::None; self.count];
                self.variables.iter().zip(values.children()).for_each(|(&at, value)| state[at] = value.clone());
                Ending::Returned(state)
            }
            Err(error) => match error.kind {
                ErrorKind::Raised(class) => Ending::Raised(class),
                _ => Ending::Refused,
            },
        };
        (ending, made_choices)
    }

    /// The usual run: how it ends, whether it made a free choice, and its last operation.
    pub fn usual(&self) -> (Ending, bool, Option<&'static str>) {
        let mut last = LastOperation(None);
        let (ending, made_choices) = self.run(None, &mut last);
        (ending, made_choices, last.0)
    }

    /// Whether no rule of `profile` excuses its backend from the program.
    pub fn suits(&self, profile: &Profile) -> bool {
        let mut needs = Needs::new(Kind::Fallback, &Machine::default());
        if let Some(arguments) = profile.has_rules().then(|| self.arguments().ok()).flatten() {
            let mut recorder = Recorder::new(profile, &arguments);
            if let Ok((result, _)) = as_usual(self.timeout, || self.program.run(&arguments, &mut recorder)) {
                recorder.finish(&result, &mut needs);
            }
        }
        matches!(profile.ruling(&needs), Ruling::Judge { .. })
    }

    /// Whether it comes to `usual`, or raises if that is `None`, however its intermediate results lie in memory.
    pub fn ignores_memory_order(&self, usual: Option<&State>) -> bool {
        [Layout::Contiguous, Layout::Transposed, Layout::Strided].into_iter().all(|layout| {
            match (self.run(None, &mut Rearranging(layout)).0, usual) {
                (Ending::Returned(varied), Some(usual)) => {
                    usual.iter().zip(&varied).all(|(usual, varied)| usual.is_identical(varied))
                }
                (ending, usual) => matches!(ending, Ending::Raised(_)) && usual.is_none(),
            }
        })
    }

    /// Other runs that are just as right; `None` for one that does not return.
    pub fn variations(&self, profile: &Profile, made_choices: bool) -> Vec<Option<State>> {
        let rounding = |round| Rounding::new(round, profile.loosenings.as_slice().into());
        let moved = |rounding: Rounding| {
            let ((ending, _), has_moved) = rounding.apply(|| self.run(None, &mut Direct));
            has_moved.then_some(ending)
        };
        let mut rounded: Vec<_> = (0..4).map(rounding).map_while(moved).collect();
        if !rounded.is_empty() {
            rounded.extend((1..3).map(|round| rounding(round).overflowing()).map_while(moved));
        }
        let chosen = (0..if made_choices { 6 } else { 0 }).map(|seed| self.run(Some(seed), &mut Direct).0);
        let state = |ending| if let Ending::Returned(state) = ending { Some(state) } else { None };
        rounded.into_iter().chain(chosen).map(state).collect()
    }
}

/// Whether `varied` lies so near `usual` that all that a backend may give lies between such runs.
///
/// A discrete result never does: `x == y` can be false at both edges of an allowance and true within.
pub(super) fn is_steady(usual: &Value, varied: &Value) -> bool {
    let is_near = |a: f64, b: f64| a == b || (a.is_nan() && b.is_nan()) || (a - b).abs() < MAX_DRIFT * a.abs();
    let are_near =
        |a: &C128, b: &C128| (is_near(a.re, b.re) && is_near(a.im, b.im)) || (a - b).norm() < MAX_DRIFT * a.norm();
    match (usual, varied) {
        (Value::Array(usual), Value::Array(varied)) => {
            usual.dtype().is_inexact()
                && usual.shape() == varied.shape()
                && (usual.values::<C128>().ok().zip(varied.values::<C128>().ok()))
                    .is_some_and(|(usual, varied)| usual.iter().zip(varied.iter()).all(|(a, b)| are_near(a, b)))
        }
        (Value::Float(usual), Value::Float(varied)) => is_near(*usual, *varied),
        (Value::List(_) | Value::Tuple(_) | Value::Record(_), _) => {
            usual.children().count() == varied.children().count()
                && usual.children().zip(varied.children()).all(|(usual, varied)| is_steady(usual, varied))
        }
        _ => false,
    }
}
