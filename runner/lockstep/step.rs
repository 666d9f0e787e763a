//! Handing each operation of a running program to the backend, and judging its answer.

use itertools::Itertools;

use super::handles::Handles;
use super::recipe::Recipe;
use super::rewrite::{Rewriter, evaluate, out_only_receives, outputs};
use super::{Rules, describe};
use crate::backend::operations::{Applied, Operations, Refusal};
use crate::backend::{Ending, Fault, Observation, OperationUse, catch_panic};
use crate::engine::needs;
use crate::engine::ops::{Basic, Call};
use crate::engine::program::Executor;
use crate::judge::{self, Matching, Mismatch};
use crate::runner::examine::Latitude;
use crate::spec::Kind;
use crate::value::{Array, DType, Error, ErrorClass, ErrorKind, RecordKind, Result, Value};

/// How many uploaded arrays are read back at the end, to see that no operation changed them.
const MAX_WATCHED: usize = 8;

pub(super) struct Stepper<'a, L: Operations> {
    library: &'a L,
    rules: &'a Rules,
    handles: Handles<L::Tensor>,
    watched: Vec<Array>,
    uses: Vec<OperationUse>,
    first_fallback: Option<String>,
    failure: Option<Mismatch>,
}

/// Why the backend's answer to an operation is not used.
enum Stop {
    FellBack(String),
    Diverged(Mismatch),
}

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unsupported(why) => Stop::FellBack(why),
            Refusal::Raised(why) => Stop::Diverged(Mismatch::new(Fault::Raised, format!("raised an error: {why}"))),
            Refusal::Crashed(why) => Stop::Diverged(Mismatch::new(Fault::Crashed, why)),
            Refusal::TimedOut(why) => Stop::Diverged(Mismatch::new(Fault::TimedOut, why)),
        }
    }
}

fn guarded<T>(ask: impl FnOnce() -> Applied<T>) -> Applied<T> {
    catch_panic(ask).unwrap_or_else(|why| Err(Refusal::Crashed(why)))
}

impl<L: Operations> Executor for Stepper<'_, L> {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        let answer = evaluate(call, Call::run);
        let got = match role_of(call, &answer) {
            Role::NoOperation => None,
            Role::Upload(array) => self.attempt(call, &answer, |stepper| stepper.check_upload(array)).map(|_| None)?,
            Role::Operation => self.attempt(call, &answer, |stepper| stepper.apply(call, &answer))?,
        };
        if call.op.mutates || call.out().is_some() {
            return self.write(call, got.as_deref());
        }
        // The program goes on with the backend's values, so each operation is judged on its own inputs.
        let (mut result, mut got) = (answer?, got.into_iter().flatten());
        result.replace_arrays(&mut |ours| {
            let Some((tensor, theirs)) = got.next() else { return Ok(ours.clone()) };
            let kept = match (theirs.has_same_bits(ours), ours.is_scalar()) {
                (true, _) => ours.clone(),
                (false, true) => theirs.copy()?.into_scalar(),
                (false, false) if ours.is_writable() && call.op.moves_data => ours.clone(),
                (false, false) => theirs.copy()?,
            };
            if theirs.has_same_bits(&kept) {
                self.handles.insert(&kept, tensor);
            }
            Ok(kept)
        })?;
        Ok(result)
    }
}

enum Role<'a> {
    /// It tells something about an array or a dtype, or gives back its very operand.
    NoOperation,
    /// It makes an array of Python values.
    Upload(&'a Array),
    Operation,
}

fn role_of<'a>(call: &Call, answer: &'a Result<Value>) -> Role<'a> {
    let has_arrays = call.arguments().any(|(_, argument)| argument.has_array());
    match answer {
        Ok(Value::Array(result)) if call.value_at(0).as_array().is_some_and(|operand| operand.is(result)) => {
            Role::NoOperation
        }
        Ok(Value::Array(result)) if !has_arrays && call.op.amounts_to == Some(Basic::Convert) => Role::Upload(result),
        Ok(Value::Record(limits)) if limits.kind != RecordKind::NamedTuple => Role::NoOperation,
        Ok(result) if outputs(result).is_empty() && (call.op.moves_data || !has_arrays) => Role::NoOperation,
        _ => Role::Operation,
    }
}

impl<'a, L: Operations> Stepper<'a, L> {
    pub fn new(library: &'a L, rules: &'a Rules) -> Self {
        Self {
            library,
            rules,
            handles: Handles::new(),
            watched: Vec::new(),
            uses: Vec::new(),
            first_fallback: None,
            failure: None,
        }
    }

    /// Records how `ask` went. A divergence stops the program.
    fn attempt<T>(
        &mut self,
        call: &Call,
        answer: &Result<Value>,
        ask: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<Option<T>> {
        let result = ask(self);
        let operand = call
            .arguments()
            .find_map(|(_, argument)| argument.as_array().or_else(|| argument.children().next()?.as_array()));
        let dtype = operand.or_else(|| answer.as_ref().ok()?.as_array()).map_or(DType::Float64, Array::dtype);
        let name = if matches!(role_of(call, answer), Role::Upload(_)) { UPLOAD } else { call.op.name };
        let (got, fault) = match result {
            Ok(got) => (Some(got), None),
            Err(Stop::FellBack(why)) => {
                self.first_fallback.get_or_insert(why);
                (None, Some(Fault::Unsupported))
            }
            Err(Stop::Diverged(Mismatch { fault, message })) => {
                let inputs = call
                    .arguments()
                    .map(|(param, argument)| format!("{}={}", param.name, typed_brief(argument)))
                    .join(", ");
                self.failure = Some(Mismatch::new(fault, format!("{}({inputs})\n{message}", call.op.name)));
                (None, Some(fault))
            }
        };
        if !self.uses.iter().any(|seen| seen.name == name && seen.dtype == dtype && seen.fault == fault) {
            self.uses.push(OperationUse { name: name.into(), dtype, fault });
        }
        if self.failure.is_some() { Err(Error::unsupported("going on after a divergence")) } else { Ok(got) }
    }

    /// Lets the reference make the write that `call` asks for, with the backend's values.
    fn write(&mut self, call: &Call, got: Option<&[(L::Tensor, Array)]>) -> Result<Value> {
        let targets = outputs(call.out().unwrap_or(call.value_at(0)));
        targets.iter().for_each(|target| self.handles.forget_memory_of(target));
        let result = call.run().inspect_err(|_| {
            if got.is_some_and(|got| !got.is_empty()) {
                self.first_fallback.get_or_insert_with(|| "cannot be asked to refuse a write".into());
            }
        })?;
        targets.iter().zip(got.unwrap_or_default()).try_for_each(|(target, (_, theirs))| target.assign(theirs))?;
        Ok(result)
    }

    fn check_upload(&mut self, array: &Array) -> Result<(), Stop> {
        let tensor = self.tensor_of(array)?;
        let got = guarded(|| self.library.download(&tensor))?;
        same_values(array, got).map_err(Stop::Diverged)
    }

    fn tensor_of(&mut self, array: &Array) -> Result<L::Tensor, Stop> {
        if let Some(tensor) = self.handles.get(array) {
            return Ok(tensor);
        }
        let tensor = match Recipe::for_view(array).ok().flatten().map(|recipe| self.follow(recipe)) {
            Some(Ok(view)) => view,
            Some(Err(Stop::Diverged(mismatch))) => return Err(Stop::Diverged(mismatch)),
            // A library without such views still gets the values.
            Some(Err(Stop::FellBack(_))) | None => self.upload(array)?,
        };
        self.handles.insert(array, tensor.clone());
        if self.watched.len() < MAX_WATCHED {
            self.watched.push(array.clone());
        }
        Ok(tensor)
    }

    fn upload(&self, array: &Array) -> Result<L::Tensor, Stop> {
        let copy = array.copy().map_err(|error| Stop::FellBack(error.to_string()))?;
        Ok(guarded(|| self.library.upload(&copy))?)
    }

    fn follow(&mut self, recipe: Recipe) -> Result<L::Tensor, Stop> {
        let (mut tensor, mut array) = (self.upload(&recipe.base)?, recipe.base);
        for (name, second) in recipe.steps {
            self.handles.insert(&array, tensor);
            let call =
                Call::named(name, [array.into(), second], []).map_err(|error| Stop::FellBack(error.to_string()))?;
            let answer = call.run();
            let in_view = |stop| match stop {
                Stop::Diverged(Mismatch { fault, message }) => Stop::Diverged(Mismatch::new(
                    fault,
                    format!("in {name}, while making a view of an operand: {message}"),
                )),
                other => other,
            };
            let got = self.apply(&call, &answer).map_err(in_view)?.pop();
            let made = got.zip(answer.ok().and_then(|answer| answer.as_array().cloned()));
            ((tensor, _), array) = made.ok_or_else(|| Stop::FellBack("cannot make a view".into()))?;
        }
        Ok(tensor)
    }

    /// The backend's outputs for `call`, once they are found right. There are none if both refuse.
    fn apply(&mut self, call: &Call, answer: &Result<Value>) -> Result<Vec<(L::Tensor, Array)>, Stop> {
        let not_asked = || Stop::FellBack(format!("cannot be asked for this form of {}", call.op.name));
        let expected = answer.as_ref().map(outputs).unwrap_or_default();
        // Errors about types are Python's and NumPy's own; a backend never sees those types.
        let is_askable = match answer {
            // Whether NumPy can view an array as another dtype depends on strides that only it has.
            Err(_) if call.op.name == ".view" => false,
            _ if call.out().is_some() && call.get("where").is_some() => false,
            Ok(answer) if !out_only_receives(call, answer) => false,
            Ok(_) => !expected.is_empty() && !call.op.name.starts_with("random."),
            Err(error) => matches!(
                error.kind,
                ErrorKind::Raised(ErrorClass::ValueError | ErrorClass::IndexError | ErrorClass::LinAlgError)
            ),
        };
        let plain = is_askable
            .then(|| Rewriter { answer, operands: self.library.operands() }.plain(call))
            .flatten()
            .ok_or_else(not_asked)?;
        let mut got = Vec::new();
        for output in 0..expected.len().max(1) {
            let described = describe::operation(&plain, expected.get(output), (expected.len() > 1).then_some(output));
            let operation = described.ok_or_else(not_asked)?.with_tensors(|array| self.tensor_of(array))?;
            let applied = guarded(|| self.library.apply(&operation));
            if let Some(unread) =
                operation.unread().next().filter(|_| matches!(applied, Ok(_) | Err(Refusal::Raised(_))))
            {
                return Err(Refusal::lacks(format_args!("'{unread}' in {}", operation.name)).into());
            }
            // A lazy library may refuse only when it is asked for the values.
            match (applied.and_then(|tensor| Ok((guarded(|| self.library.download(&tensor))?, tensor))), answer) {
                (Ok((array, tensor)), Ok(_)) => got.push((tensor, array)),
                (Ok((array, _)), Err(error)) => {
                    return Err(Stop::Diverged(Mismatch::new(
                        Fault::NotRefused,
                        format!("got {}, expected {error}", typed_brief(&array.into())),
                    )));
                }
                (Err(Refusal::Raised(_)), Err(_)) => return Ok(got),
                (Err(refusal), _) => return Err(refusal.into()),
            }
        }
        let theirs = packed(got.iter().map(|(_, array)| array.clone()).collect());
        self.rules.judge(&plain, &packed(expected), &theirs).map_err(Stop::Diverged)?;
        Ok(got)
    }

    /// The reference's `observation` of the program, corrected by what the backend did and did not do.
    pub fn conclude(mut self, mut observation: Observation) -> Observation {
        if self.failure.is_none() {
            self.failure = self.changed_input();
        }
        let ran_any = self.uses.iter().any(|used| used.name != UPLOAD);
        match (self.failure, self.first_fallback) {
            (Some(Mismatch { fault: Fault::Crashed, message }), _) => observation.ending = Ending::Crashed(message),
            (Some(Mismatch { fault: Fault::TimedOut, message }), _) => observation.ending = Ending::TimedOut(message),
            (Some(mismatch), _) => observation.ending = Ending::Failed(mismatch.message),
            (None, Some(why)) => observation.ending = Ending::Unsupported(why),
            (None, None) if !ran_any => {
                observation.ending = Ending::Unsupported("the program has no array operation to run".into())
            }
            (None, None) => {}
        }
        observation.remarks.operations = self.uses;
        observation
    }

    /// What is wrong with the uploaded inputs now. One that can no longer be read counts too.
    fn changed_input(&mut self) -> Option<Mismatch> {
        let (array, mismatch) = self.watched.iter().find_map(|array| {
            let tensor = self.handles.get(array)?;
            let (fault, message) = match guarded(|| self.library.download(&tensor)).map_err(Stop::from) {
                Ok(now) => {
                    let difference = same_values(array, now).err()?;
                    (Fault::Mutation, format!("an input no longer holds what was uploaded: {difference}"))
                }
                Err(Stop::Diverged(why)) => (why.fault, format!("an input can no longer be read: {why}")),
                Err(Stop::FellBack(_)) => return None,
            };
            Some((array, Mismatch::new(fault, message)))
        })?;
        self.uses.push(OperationUse { name: UPLOAD.into(), dtype: array.dtype(), fault: Some(mismatch.fault) });
        Some(mismatch)
    }
}

const UPLOAD: &str = "upload";
const AS_BACKEND: Matching = Matching::Backend { kind: Kind::Fallback, ignores_dtype: false };

impl Rules {
    fn judge(&self, call: &Call, expected: &Value, got: &Value) -> Result<(), Mismatch> {
        let against = |expected: &Value, run: fn(&Call) -> Result<Value>| {
            let rerun = |variation| {
                let latitude = Latitude { timeout: self.timeout, loosenings: self.loosenings.clone(), narrowest: None };
                latitude
                    .rerun(variation, || evaluate(call, run))
                    .and_then(|result| Some(packed(outputs(&result.ok()?))))
            };
            judge::compare(expected, got, AS_BACKEND, None, &rerun)
        };
        let by_standard: fn(&Call) -> Result<Value> = |call| needs::Standard.execute(call);
        against(expected, Call::run).or_else(|mismatch| {
            let is_standard = || {
                evaluate(call, by_standard).is_ok_and(|result| against(&packed(outputs(&result)), by_standard).is_ok())
            };
            if self.accepts_standard && is_standard() { Ok(()) } else { Err(mismatch) }
        })
    }
}

fn same_values(ours: &Array, theirs: Array) -> Result<(), Mismatch> {
    judge::compare(&ours.clone().into(), &theirs.into(), AS_BACKEND, None, &|_| judge::Rerun::Unchanged)
}

fn packed(arrays: Vec<Array>) -> Value {
    arrays.into_iter().map(Value::Array).exactly_one().unwrap_or_else(|several| Value::Tuple(several.collect()))
}

fn typed_brief(value: &Value) -> String {
    value.as_array().map_or_else(|| value.brief(), |array| format!("{} {}", array.dtype(), value.brief()))
}
