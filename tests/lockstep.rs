//! Lockstep, tried with a library that is the reference engine behind the single-operation trait.
#![cfg(feature = "runner")]

use std::sync::Arc;

use parking_lot::Mutex;
use tenspec::backend::operations::{Applied, Index, Operands, Operation, Operations, Parameter, Refusal};
use tenspec::backend::{Backend, Fault, Profile};
use tenspec::engine::ops::{self, Call, Passing, Takes};
use tenspec::runner::Lockstep;
use tenspec::runner::examine::{Examiner, Outcome, Pinned, Subject, Verdict};
use tenspec::runner::suite::{Selection, Suite};
use tenspec::value::budget::DEFAULT_TIMEOUT;
use tenspec::value::{Array, Value};

type Override = fn(&Operation<Array>) -> Option<Applied<Array>>;

/// Answers from nothing but what an [`Operation`] says, unless `first` has an answer of its own.
struct Mirror<'a> {
    operands: Operands,
    first: Override,
    seen: &'a Mutex<Vec<String>>,
}

impl Operations for Mirror<'_> {
    type Tensor = Array;

    fn describe(&self) -> Profile {
        Profile::default()
    }

    fn operands(&self) -> Operands {
        self.operands
    }

    fn upload(&self, array: &Array) -> Applied<Array> {
        Ok(array.clone())
    }

    fn apply(&self, operation: &Operation<Array>) -> Applied<Array> {
        let operands: Vec<String> =
            operation.operands.iter().map(|x| format!("{}{:?}", x.dtype(), x.strides())).collect();
        self.seen.lock().push(format!("{}({})", operation.name, operands.join(", ")));
        (self.first)(operation).unwrap_or_else(|| mirror(operation))
    }

    fn download(&self, tensor: &Array) -> Applied<Array> {
        Ok(tensor.clone())
    }
}

fn mirror(operation: &Operation<Array>) -> Applied<Array> {
    let op = ops::lookup(operation.name).unwrap().op;
    let counts = |counts: &[usize]| Value::Tuple(counts.iter().map(|&count| count.into()).collect());
    let fresh = |array: &Array| if op.mutates { array.copy().unwrap() } else { array.clone() };
    let mut operands = operation.operands.iter().map(|array| Value::Array(fresh(array)));
    let has = |name| operation.parameter(name).is_some();
    let (mut positional, mut keywords) = (Vec::new(), Vec::new());
    for param in op.params {
        let name = if param.name == "axes" && op.name == "transpose" { "axis" } else { param.name };
        let argument = match (operation.parameter(name), param.takes) {
            (Some(Parameter::Tensor(array)), _) => array.clone().into(),
            (Some(Parameter::Value(value)), _) => value.clone(),
            (Some(Parameter::Axes(axes)), Takes::Axis) => axes[0].into(),
            (Some(Parameter::Axes(axes)), _) => counts(axes),
            (Some(Parameter::Index(parts)), _) => Value::Tuple(parts.iter().map(subscript).collect()),
            (None, Takes::Shape) if name == "shape" => counts(operation.shape()?),
            (None, Takes::DType) if operation.shape().is_ok() && (op.moves_data || operation.operands.is_empty()) => {
                Value::DType(operation.dtype)
            }
            (None, _) if op.name == "clip" && name.starts_with("a_") && !has("min") && !has("max") => Value::None,
            (None, Takes::Arrays) => Value::Tuple(operands.by_ref().collect()),
            _ if param.passing == Passing::Rest => {
                positional.extend(operation.value("subscripts")?.cloned().into_iter().chain(operands.by_ref()));
                continue;
            }
            _ if param.is_required || op.name == "where" => match operands.next() {
                Some(operand) => operand,
                None => continue,
            },
            _ => continue,
        };
        if param.is_required || param.passing == Passing::Positional {
            positional.push(argument)
        } else {
            keywords.push((param.name, argument))
        }
    }
    let call = Call::named(op.name, positional, keywords).map_err(Refusal::lacks)?;
    let result = call.run()?;
    let mut outputs = Vec::new();
    if op.mutates { call.value_at(0) } else { &result }.for_each_array(&mut |array| outputs.push(array.clone()));
    let output = outputs.get(operation.output()).ok_or_else(|| Refusal::lacks("that output"))?;
    Ok(if operation.shape().is_ok() { output.cast(operation.dtype)? } else { output.clone() })
}

fn subscript(part: &Index<Array>) -> Value {
    match *part {
        Index::At(position) => position.into(),
        Index::NewAxis => Value::None,
        Index::Tensor(ref array) => array.clone().into(),
        Index::Slice { start, count, step } => {
            let stop = start as i128 + count as i128 * step as i128;
            Value::Slice(Box::new([
                start.into(),
                if stop < 0 { Value::None } else { Value::Int(stop) },
                Value::Int(step as i128),
            ]))
        }
    }
}

fn examined_on(backend: &dyn Backend, program: &str) -> Verdict {
    let spec = format!(
        "kind: fallback\ncases: [{{name: a, given: 'x = np.arange(6, dtype=np.int32).reshape(2, 3)', program: {program:?}}}]"
    );
    let case = &tenspec::spec::load(spec.as_bytes()).unwrap().cases[0];
    Examiner::new(Some(backend), DEFAULT_TIMEOUT).examine(&[Subject { case, pinned: Pinned::No }]).remove(0)
}

fn examined(program: &str, operands: Operands, first: Override) -> (Verdict, Vec<String>) {
    let seen = Mutex::default();
    (examined_on(&Lockstep::new(Mirror { operands, first, seen: &seen }), program), seen.into_inner())
}

fn verdict(program: &str, first: Override) -> Verdict {
    examined(program, Operands::Cast, first).0
}

/// It samples the suite; `LOCKSTEP_EVERY=1` takes every case with a short result.
#[test]
fn a_right_library_fails_no_case_of_the_suite() {
    let suite = Suite::load(&[], &Selection::default()).unwrap();
    let is_short = |entry: &tenspec::runner::suite::Entry| {
        !entry.file.snapshot.section(&entry.case.name).is_some_and(|text| text.contains("long:"))
    };
    let step = std::env::var("LOCKSTEP_EVERY").map_or(24, |step| step.parse().unwrap());
    for (offset, operands) in [Operands::AsGiven, Operands::Cast, Operands::CastAndBroadcast].into_iter().enumerate() {
        let seen = Mutex::default();
        let backend = Lockstep::new(Mirror { operands, first: |_| None, seen: &seen });
        let entries: Vec<_> = suite.entries().filter(is_short).skip(offset).step_by(step).collect();
        let verdicts = Examiner::new(Some(&backend), DEFAULT_TIMEOUT)
            .examine(&entries.iter().map(|entry| entry.subject()).collect::<Vec<_>>());
        let failed = entries.iter().zip(&verdicts).filter(|(_, verdict)| verdict.outcome.is_failure());
        let failed: Vec<String> =
            failed.map(|(entry, verdict)| format!("{}: {}", entry.id(), verdict.message)).collect();
        assert!(failed.is_empty(), "{operands:?}:\n{}", failed.join("\n"));
        assert!(verdicts.iter().filter(|verdict| verdict.outcome == Outcome::Passed).count() * 2 > verdicts.len());
    }
}

#[test]
fn a_failure_names_the_first_operation_that_diverged_with_its_inputs() {
    let verdict = verdict("return np.sum(-(x * 2) * 0)", |operation| {
        (operation.name == "negative").then(|| Ok(operation.operands[0].clone()))
    });
    assert_eq!((verdict.fault, verdict.operations[0].0), (Some(Fault::Value), "negative"));
    assert!(
        verdict.message.starts_with("negative(x=int32 [[0, 2, 4], [6, 8, 10]])\n5 of 6 elements differ"),
        "{}",
        verdict.message
    );
}

#[test]
fn a_fallback_is_recorded_and_is_never_a_pass() {
    let lacks_sum: Override = |operation| (operation.name == "sum").then(|| Err(Refusal::lacks("sum")));
    let fell_back = verdict("return np.sum(x + 1)", lacks_sum);
    let uses: Vec<_> = fell_back.remarks.operations.iter().map(|used| (used.name.as_str(), used.fault)).collect();
    assert_eq!(
        (fell_back.outcome, uses),
        (Outcome::Unsupported, vec![("add", None), ("sum", Some(Fault::Unsupported))])
    );
    for program in ["return x.shape", "return np.array([1, 2])", "return np.array_equal(x + 0, x)", "return 1 + 1"] {
        assert_eq!(verdict(program, |_| None).outcome, Outcome::Unsupported, "{program}");
    }
}

#[test]
fn operations_after_a_fallback_are_still_judged() {
    let verdict = verdict("return -np.sum(x)", |operation| match operation.name {
        "sum" => Some(Err(Refusal::lacks("sum"))),
        _ => Some(Ok(operation.operands[0].clone())),
    });
    assert_eq!(verdict.outcome, Outcome::Failed);
}

#[test]
fn an_overlooked_keyword_is_unsupported_rather_than_wrong() {
    let plain_sum: Override = |operation| {
        (operation.name == "sum").then(|| {
            operation
                .axes()
                .and_then(|_| Ok(ops::call("sum", [operation.operands[0].clone().into()])?.as_array().unwrap().clone()))
        })
    };
    assert_eq!(verdict("return x.sum()", plain_sum).outcome, Outcome::Passed);
    assert_eq!(verdict("return x.sum(initial=5)", plain_sum).message, "lacks 'initial' in sum");
}

#[test]
fn a_panic_a_wrong_refusal_a_missing_refusal_and_a_changed_input_each_fail() {
    assert_eq!(verdict("return x + x", |_| panic!("no")).outcome, Outcome::Crashed);
    assert_eq!(verdict("return x + x", |_| Some(Err(Refusal::Raised("no".into())))).fault, Some(Fault::Raised));
    assert_eq!(verdict("return x @ x", |_| None).outcome, Outcome::Passed);
    assert_eq!(
        verdict("return x @ x", |operation| Some(Ok(operation.operands[0].clone()))).fault,
        Some(Fault::NotRefused)
    );
    let in_place: Override =
        |operation| Some(mirror(operation).inspect(|result| operation.operands[0].assign(result).unwrap()));
    assert_eq!(verdict("return -x", in_place).fault, Some(Fault::Mutation));
}

#[test]
fn operands_arrive_as_asked_and_views_as_real_views() {
    let seen = |operands| examined("return x.T + 0.5", operands, |_| None).1;
    assert_eq!(seen(Operands::AsGiven)[..2], ["transpose(int32[3, 1])", "add(int32[1, 3], float64[])"]);
    assert!(seen(Operands::Cast).contains(&"add(float64[1, 3], float64[])".into()));
    assert!(seen(Operands::CastAndBroadcast).contains(&"add(float64[1, 3], float64[0, 0])".into()));
    for layout in ["[1, 2]", "[6, 2]", "[-3, -1]"] {
        assert!(seen(Operands::AsGiven).contains(&format!("transpose(int32{layout})")), "{layout}");
    }
}

#[test]
fn an_out_that_changes_how_the_answer_is_computed_falls_back() {
    let sum_into_float64 =
        |terms| verdict(&format!("return np.sum(np.array({terms}, np.float32), out=np.zeros(()))"), |_| None).outcome;
    assert_eq!(["[2 ** 24, 1]", "[2, 1]"].map(sum_into_float64), [Outcome::Unsupported, Outcome::Passed]);
}

#[test]
fn a_write_through_a_view_reaches_the_tensors_that_share_its_memory() {
    assert_eq!(
        verdict("y = x + 0\nrow = y[0]\nrow += 7\ny[1, ::2] = 0\nreturn y * 1, row * 1", |_| None).outcome,
        Outcome::Passed
    );
}

#[test]
fn an_axis_that_is_left_out_arrives_as_numpys_default_even_where_another_gives_the_same() {
    let tell_axes: Override = |operation| Some(Err(Refusal::lacks(format_args!("{:?}", operation.axes().ok()?))));
    for (call, axes) in [
        ("concatenate([x, np.array([[0]])])", "[0]"),
        ("stack([z, z])", "[0]"),
        ("sort(z)", "[1]"),
        ("sum(z)", "[0, 1]"),
    ] {
        let program = format!("z = np.array([[0, 0], [0, 0]])\nreturn np.{call}");
        assert_eq!(verdict(&program, tell_axes).message, format!("lacks {axes}"), "{call}");
    }
}

/// Its negation is right, but leaves the operand unreadable.
struct Consuming;

impl Operations for Consuming {
    type Tensor = Arc<Mutex<Option<Array>>>;

    fn describe(&self) -> Profile {
        Profile::default()
    }

    fn upload(&self, array: &Array) -> Applied<Self::Tensor> {
        Ok(Arc::new(Mutex::new(Some(array.clone()))))
    }

    fn apply(&self, operation: &Operation<Self::Tensor>) -> Applied<Self::Tensor> {
        let operand = operation.operands[0].lock().take().unwrap();
        self.upload(ops::call("negative", [operand.into()])?.as_array().unwrap())
    }

    fn download(&self, tensor: &Self::Tensor) -> Applied<Array> {
        tensor.lock().clone().ok_or_else(|| Refusal::Raised("freed".into()))
    }
}

#[test]
fn an_input_that_can_no_longer_be_read_fails() {
    let verdict = examined_on(&Lockstep::new(Consuming), "return -x");
    assert_eq!(verdict.outcome, Outcome::Failed);
    assert_eq!(verdict.message, "an input can no longer be read: raised an error: freed");
}

#[test]
fn the_only_part_of_a_join_arrives_in_the_dtype_of_the_result() {
    let tell_dtype: Override = |operation| Some(Err(Refusal::lacks(operation.operands[0].dtype())));
    for name in ["concatenate", "stack"] {
        let program = format!("return np.{name}([np.array([0.5])], dtype=np.float32)");
        assert_eq!(verdict(&program, tell_dtype).message, "lacks float32", "{name}");
    }
}
