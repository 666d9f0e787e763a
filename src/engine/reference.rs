//! The engine as a backend, and the step from a case to the task that every backend gets.

use std::time::Duration;

use super::needs::{Recorder, note_device_needs};
use super::program::{Direct, Executor, Program, ProgramError};
use super::simulate;
use super::warnings::Listener;
use crate::backend::{Argument, Backend, Devices, Layout, Needs, Observation, Profile, ProgramTask, Task, Work};
use crate::spec::{Body, Case, Fallback, Kind};
use crate::value::{Error, Result, Value, budget, choice};

/// The reference engine behind the [`Backend`] trait, on simulated machines.
#[derive(Clone, Copy, Debug)]
pub struct Reference {
    /// How long one task may take.
    pub timeout: Duration,
}

impl Default for Reference {
    fn default() -> Self {
        Self { timeout: budget::DEFAULT_TIMEOUT }
    }
}

impl Backend for Reference {
    fn describe(&self) -> Profile {
        Profile {
            name: "reference".into(),
            version: env!("CARGO_PKG_VERSION").into(),
            kinds: vec![Kind::Placement, Kind::Containers, Kind::Fallback, Kind::Timing],
            error_classes: true,
            wording: true,
            devices: Devices::UNLIMITED,
            ..Profile::default()
        }
    }

    fn run(&self, task: &Task) -> Observation {
        self.run_with(task, &mut Direct)
    }
}

impl Reference {
    /// Runs a task, with `executor` carrying out the array operations of a program.
    pub fn run_with(&self, task: &Task, executor: &mut dyn Executor) -> Observation {
        let run = || match Prepared::from_task(task.clone()) {
            Ok(prepared) => prepared.observe(&prepared.task, executor),
            Err(error) => Err(error).into(),
        };
        budget::within(self.timeout, || choice::track(None, run).0)
    }
}

/// A case with its `given` run and its program parsed.
#[derive(Debug)]
pub struct Prepared {
    /// What a backend is to do, with contiguous arguments.
    pub task: Task,
    program: Option<Parsed>,
    expects_warning: bool,
}

#[derive(Debug)]
struct Parsed {
    program: Program,
    /// For each parameter, whether the task has an argument for it. Unread ones do not travel.
    is_passed: Vec<bool>,
    uses_extra_names: bool,
}

/// The two programs of a fallback case, accepted by the parser.
#[derive(Debug)]
pub struct Programs {
    given: Option<Program>,
    program: Program,
    parameters: Vec<String>,
    uses_extra_names: bool,
}

impl Programs {
    /// Parses both. `program` may also use `extra_names` after `np.`.
    ///
    /// # Errors
    /// The first thing not accepted, with its line in the spec file.
    pub fn parse(fallback: &Fallback, extra_names: &[String]) -> Result<Programs, ProgramError> {
        let in_file =
            |first_line: usize| move |error: ProgramError| ProgramError { line: first_line + error.line - 1, ..error };
        let mut parameters: Vec<&str> = fallback.bindings.iter().map(|(name, _)| name.as_str()).collect();
        let given = fallback
            .given
            .as_ref()
            .map(|given| Program::parse(&given.text, &parameters).map_err(in_file(given.line)))
            .transpose()?;
        for variable in given.iter().flat_map(Program::variables) {
            if !parameters.contains(&variable) {
                parameters.push(variable);
            }
        }
        let mut program = Program::parse(&fallback.program.text, &parameters);
        let uses_extra_names = program.is_err() && !extra_names.is_empty();
        if uses_extra_names {
            let extra_names: Vec<&str> = extra_names.iter().map(String::as_str).collect();
            program = Program::parse_allowing(&fallback.program.text, &parameters, &extra_names);
        }
        let program = program.map_err(in_file(fallback.program.line))?;
        let parameters = parameters.into_iter().map(str::to_owned).collect();
        Ok(Programs { given, program, parameters, uses_extra_names })
    }

    /// Runs `given` and gives a value for each parameter of `program` that it reads.
    fn arguments(&self, fallback: &Fallback) -> Result<Vec<Option<Argument>>> {
        let mut values = fallback
            .bindings
            .iter()
            .map(|(_, value)| arranged(value, Layout::Contiguous).map(Some))
            .collect::<Result<Vec<_>>>()?;
        if let Some(given) = &self.given {
            let bindings: Vec<Value> = values.iter().flatten().cloned().collect();
            values.resize(self.parameters.len(), None);
            for (variable, value) in given.variables().into_iter().zip(given.run_for_variables(&bindings)?) {
                self.parameters.iter().position(|name| name == variable).inspect(|&slot| values[slot] = value.clone());
            }
        }
        let argument = |(name, value): (&String, Option<Value>)| match value {
            _ if !self.program.reads(name) => Ok(None),
            Some(value) => Ok(Some(Argument { name: name.clone(), value, layout: Layout::Contiguous })),
            None => Err(Error::unsupported(format!("passing '{name}', which is not data, to the program"))),
        };
        self.parameters.iter().zip(values).map(argument).collect()
    }
}

fn refusal(error: ProgramError) -> Error {
    Error::unsupported(error.to_string())
}

impl Prepared {
    /// Makes the task of `case`. Its program may also use `extra_names` after `np.`.
    ///
    /// # Errors
    /// A program that is not accepted, or an error in `given`.
    pub fn from_case(case: &Case, extra_names: &[String]) -> Result<Prepared> {
        let (work, program) = match &case.body {
            Body::Placement(placement) => (Work::Placement(placement.clone()), None),
            Body::Containers(conversion) => (Work::Containers(conversion.clone()), None),
            Body::Timing(timing) => (Work::Timing(timing.clone()), None),
            Body::Fallback(fallback) => {
                let programs = Programs::parse(fallback, extra_names).map_err(refusal)?;
                let in_given = |error: Error| Error::new(error.kind, format!("{} (in `given`)", error.message));
                let arguments = programs.arguments(fallback).map_err(in_given)?;
                let is_passed = arguments.iter().map(Option::is_some).collect();
                let task = ProgramTask {
                    source: fallback.program.text.clone(),
                    arguments: arguments.into_iter().flatten().collect(),
                    names: programs.program.numpy_names().into_iter().map(Into::into).collect(),
                };
                (
                    Work::Fallback(task),
                    Some(Parsed { program: programs.program, is_passed, uses_extra_names: programs.uses_extra_names }),
                )
            }
        };
        Ok(Prepared {
            task: Task { machine: case.machine.clone(), work },
            program,
            expects_warning: case.expectation.warns.is_some(),
        })
    }

    fn from_task(task: Task) -> Result<Prepared> {
        let Work::Fallback(work) = &task.work else {
            return Ok(Prepared { task, program: None, expects_warning: false });
        };
        let parameters: Vec<&str> = work.arguments.iter().map(|argument| argument.name.as_str()).collect();
        let parsed = Parsed {
            program: Program::parse(&work.source, &parameters).map_err(refusal)?,
            is_passed: vec![true; parameters.len()],
            uses_extra_names: false,
        };
        Ok(Prepared { task, program: Some(parsed), expects_warning: false })
    }

    /// Whether its program uses a name that only a manifest allows, which the reference cannot run.
    pub fn uses_extra_names(&self) -> bool {
        self.program.as_ref().is_some_and(|parsed| parsed.uses_extra_names)
    }

    /// Runs `task`, which is [`Prepared::task`] or the same with other layouts, on the reference.
    pub fn observe(&self, task: &Task, executor: &mut dyn Executor) -> Observation {
        if !self.expects_warning {
            return self.observe_by(task, |program, values| program.run(values, executor));
        }
        let mut listener = Listener { inner: executor, warnings: Vec::new() };
        let mut observation = self.observe_by(task, |program, values| program.run(values, &mut listener));
        observation.warnings.extend(listener.warnings);
        observation
    }

    /// Runs the task to learn what it needs, as far as the rules of `profile` ask.
    ///
    /// This is a run of its own because a recorder holds arrays and calls operations, and no profile
    /// may change the reference's answer, its free choices or its limits.
    pub fn needs(&self, kind: Kind, profile: &Profile) -> Needs {
        let mut needs = Needs::new(kind, &self.task.machine);
        if self.program.is_none() {
            note_device_needs(&self.task.machine, &self.task.work, &mut needs);
        } else if profile.has_rules() {
            self.observe_by(&self.task, |program, values| {
                let mut recorder = Recorder::new(profile, values);
                let result = program.run(values, &mut recorder);
                recorder.finish(&result, &mut needs);
                result
            });
        }
        needs
    }

    fn observe_by(&self, task: &Task, run: impl FnOnce(&Program, &[Value]) -> Result<Value>) -> Observation {
        match (&task.work, &self.program) {
            (Work::Placement(placement), _) => simulate::placement(&task.machine, placement),
            (Work::Containers(conversion), _) => simulate::containers(&task.machine, conversion),
            (Work::Timing(timing), _) => simulate::timing(&task.machine, timing),
            (Work::Fallback(work), Some(parsed)) => {
                simulate::program(&task.machine, || parsed.observe(work, run).unwrap_or_else(|error| Err(error).into()))
            }
            (Work::Fallback(_), None) => Err(Error::unsupported("a program in a case of another kind")).into(),
        }
    }
}

impl Parsed {
    fn observe(
        &self,
        work: &ProgramTask,
        run: impl FnOnce(&Program, &[Value]) -> Result<Value>,
    ) -> Result<Observation> {
        let copies = work
            .arguments
            .iter()
            .map(|argument| arranged(&argument.value, argument.layout))
            .collect::<Result<Vec<_>>>()?;
        let mut passed = copies.iter().cloned();
        let values: Vec<Value> = self
            .is_passed
            .iter()
            .map(|&is_passed| is_passed.then(|| passed.next()).flatten().unwrap_or_default())
            .collect();
        let mut observation = Observation::from(run(&self.program, &values));
        let changed = work.arguments.iter().zip(copies).filter(|(argument, now)| argument.was_written_to(now));
        observation.changed_inputs = changed.map(|(argument, now)| (argument.name.clone(), now)).collect();
        Ok(observation)
    }
}

fn arranged(value: &Value, layout: Layout) -> Result<Value> {
    let mut copy = value.clone();
    copy.replace_arrays(&mut |array| layout.arrange(array))?;
    Ok(copy)
}
