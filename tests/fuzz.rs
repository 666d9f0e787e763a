//! The fuzzer against backends with one planted fault each.
#![cfg(feature = "runner")]

mod common;

use std::fs;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use common::Project;
use itertools::Itertools;
use parking_lot::Mutex;
use tenspec::backend::{Backend, Ending, Observation, Profile, Task, Work};
use tenspec::engine::ops::{self, Call};
use tenspec::engine::program::Executor;
use tenspec::engine::reference::Reference;
use tenspec::judge::Fault;
use tenspec::runner::examine::{Examiner, Outcome, Pinned, Subject};
use tenspec::runner::fuzz::{Bound, Fuzzer, Summary};
use tenspec::runner::known::KnownFailures;
use tenspec::runner::suite::{Selection, Suite};
use tenspec::spec::{self, Body};
use tenspec::value::{Array, DType, Result, Value, budget::DEFAULT_TIMEOUT};

type Kernel = fn(&Call) -> Result<Value>;

/// The reference with `kernel` in place of one operation. It remembers the programs that it is sent.
struct Planted {
    operation: &'static str,
    kernel: Kernel,
    profile: Profile,
    lacks: &'static str,
    seen: Mutex<Vec<String>>,
}

fn planted(operation: &'static str, kernel: Kernel) -> Planted {
    Planted { operation, kernel, profile: Reference::default().describe(), lacks: "", seen: Mutex::default() }
}

fn faultless() -> Planted {
    planted("", Call::run)
}

impl Executor for &Planted {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        if call.op.name == self.operation { (self.kernel)(call) } else { call.run() }
    }
}

impl Backend for Planted {
    fn describe(&self) -> Profile {
        self.profile.clone()
    }

    fn run(&self, task: &Task) -> Observation {
        let Work::Fallback(work) = &task.work else { unreachable!("the fuzzer makes only programs") };
        let inputs = work.arguments.iter().map(|argument| argument.value.brief()).join(" ");
        self.seen.lock().push(format!("{inputs}\n{}", work.source));
        if work.names.iter().any(|name| name == self.lacks) {
            return Ending::Unsupported("no such name".into()).into();
        }
        Reference::default().run_with(task, &mut &*self)
    }
}

fn fuzz(backend: &Planted, names: &[&str], count: usize) -> Summary {
    Fuzzer::new(backend).only(names).unwrap().run(Bound::Programs(count))
}

fn with_first(call: &Call, change: impl Fn(&Array) -> Result<Array>) -> Result<Value> {
    let mut call = call.clone();
    if let Some((_, first)) = call.arguments_mut().next() {
        first.replace_arrays(&mut |array| change(array))?;
    }
    call.run()
}

fn truncating(call: &Call) -> Result<Value> {
    let mut call = call.clone();
    call.op = ops::lookup("fmod").unwrap().op;
    call.run()
}

fn ignoring_strides(array: &Array) -> Result<Array> {
    Ok(if array.strides().first().is_some_and(|&stride| stride < 0) { array.flipped(0) } else { array.clone() })
}

fn dropping_the_tail(array: &Array) -> Result<Array> {
    let is_long = array.ndim() == 1 && array.size() > 16;
    Ok(if is_long { array.slice_axis(0, 0, array.size() / 16 * 16, 1) } else { array.clone() })
}

fn in_single_precision(array: &Array) -> Result<Array> {
    if array.dtype() == DType::Float64 { array.cast(DType::Float32)?.cast(DType::Float64) } else { Ok(array.clone()) }
}

/// Checks that there is one finding, of at most three statements, whose spec fails there and only there.
fn assert_one_small_finding(backend: &Planted, names: &[&str]) -> String {
    let summary = fuzz(backend, names, 100);
    let specs = summary.findings.iter().map(|finding| &finding.spec).join("\n");
    let [finding] = &summary.findings[..] else { panic!("not one finding for {}:\n{specs}", backend.operation) };
    let case = &spec::load(finding.spec.as_bytes()).unwrap().cases[0];
    let Body::Fallback(fallback) = &case.body else { panic!("not a program: {specs}") };
    let statements = fallback.given.iter().chain([&fallback.program]).flat_map(|source| source.text.lines()).count();
    assert!(statements <= 3, "{specs}");
    let outcome = |backend: &Planted| {
        Examiner::new(Some(backend), DEFAULT_TIMEOUT).examine(&[Subject { case, pinned: Pinned::No }])[0].outcome
    };
    assert!(outcome(backend).is_failure(), "{specs}");
    assert_eq!(outcome(&faultless()), Outcome::Passed, "{specs}");
    specs
}

#[test]
fn a_wrong_sign_shrinks_to_one_element() {
    let spec = assert_one_small_finding(&planted("remainder", truncating), &["remainder", "negative", "sum"]);
    assert!(spec.contains("name: remainder_") && !spec.contains("sum") && !spec.contains("negative"), "{spec}");
}

#[test]
fn a_fault_on_views_shrinks() {
    let backend = planted("cumsum", |call| with_first(call, ignoring_strides));
    assert_one_small_finding(&backend, &["cumsum", "add", "flip"]);
}

#[test]
fn a_fault_on_long_arrays_shrinks_to_the_boundary() {
    let backend = planted("sum", |call| with_first(call, dropping_the_tail));
    let backend = Planted { profile: Profile { layouts: Vec::new(), ..backend.describe() }, ..backend };
    let summary = fuzz(&backend, &["sum", "square"], 300);
    let task = summary.findings[0].verdict.task.as_ref().unwrap();
    assert_eq!(task.arguments()[0].value.as_array().unwrap().shape(), [17], "{}", summary.findings[0].spec);
}

#[test]
fn a_narrower_precision_shrinks() {
    assert_one_small_finding(&planted("sin", |call| with_first(call, in_single_precision)), &["sin", "multiply"]);
}

#[test]
fn a_fault_with_three_operands_shrinks() {
    let backend = planted("where", |call| match call.get("y") {
        Some(_) => with_first(call, |mask| Array::zeros(mask.shape(), DType::Bool)),
        None => call.run(),
    });
    assert_one_small_finding(&backend, &["where", "less"]);
}

#[test]
fn a_view_that_is_a_copy_shrinks() {
    let kernel: Kernel =
        |call| with_first(call, |array| if array.ndim() > 0 { array.copy() } else { Ok(array.clone()) });
    assert_one_small_finding(&planted("flip", kernel), &["flip", "[]=", ".fill"]);
}

#[test]
fn a_panic_shrinks() {
    let backend = planted("argmax", |call| match call.first_array()?.dtype() {
        DType::Int32 => panic!("planted"),
        _ => call.run(),
    });
    assert!(assert_one_small_finding(&backend, &["argmax", "abs"]).contains("argmax_crashed"));
}

#[test]
fn every_name_gets_a_valid_call_and_the_reference_agrees_with_itself() {
    let backend = Planted { profile: Profile { layouts: Vec::new(), ..Profile::default() }, ..faultless() };
    let summary = Fuzzer::new(&backend).run(Bound::Programs(500));
    assert_eq!(summary.unsupported, [""; 0]);
    assert_eq!((summary.judged, summary.findings.len()), (500, 0));
    assert!(summary.steps > 1000 && (10..75).contains(&summary.raised), "{summary:?}");
}

#[test]
fn a_seed_gives_the_same_programs_whatever_the_jobs() {
    let programs = |seed, jobs| {
        let backend = faultless();
        let mut fuzzer = Fuzzer::new(&backend).only(&["add", "sum", "[]", "random.random"]).unwrap();
        (fuzzer.seed, fuzzer.jobs) = (seed, jobs);
        fuzzer.run(Bound::Programs(80));
        backend.seen.into_inner().into_iter().sorted().collect_vec()
    };
    let first = programs(5, 1);
    assert!(first == programs(5, 3));
    assert!(first != programs(6, 1));
}

#[test]
fn only_what_the_backend_supports_is_generated() {
    let rule = "{rules: [{name: no-complex, reason: none, when: [{dtypes: [complex64, complex128]}], effect: skip}]}";
    let profile: Profile = spec::from_yaml(rule.as_bytes()).unwrap();
    let backend = Planted { profile, lacks: "cos", ..faultless() };
    let summary = fuzz(&backend, &["add", "cos", "astype"], 100);
    assert_eq!((summary.judged, summary.left_out, summary.unsupported), (100, 0, vec!["cos"]));
    assert!(!backend.seen.lock().iter().any(|program| program.contains("complex")));
}

#[test]
fn a_known_failure_is_counted_and_not_shrunk() {
    let folder = tempfile::tempdir().unwrap();
    let (specs, known) = (folder.path().join("signs.yaml"), folder.path().join("known.txt"));
    fs::write(&specs, "kind: fallback\ncases:\n  - {name: floors, program: 'return np.remainder(-1, 3)'}\n").unwrap();
    let run = |kind: Fault| {
        fs::write(&known, format!("{{version: 1, failures: [{{reason: C, kind: {kind}, cases: ['signs::*']}}]}}"))
            .unwrap();
        let backend = planted("remainder", truncating);
        let mut fuzzer = Fuzzer::new(&backend).only(&["remainder"]).unwrap();
        let suite = Suite::load(std::slice::from_ref(&specs), &Selection::default()).unwrap();
        fuzzer.known.add(&KnownFailures::load(&known).unwrap(), &suite, DEFAULT_TIMEOUT);
        let summary = fuzzer.run(Bound::Programs(40));
        (summary, backend.seen.into_inner().len())
    };
    let ((listed, tasks), (other_kind, tasks_with_shrinking)) = (run(Fault::Value), run(Fault::Dtype));
    assert_eq!((listed.findings.len(), other_kind.known), (0, 0));
    assert_eq!(listed.known, other_kind.findings[0].programs);
    assert!(tasks < tasks_with_shrinking);
}

#[test]
fn an_interruption_keeps_the_results_so_far() {
    let (backend, interrupted) = (faultless(), AtomicBool::new(false));
    let interrupt = |_: &Summary| interrupted.store(true, Relaxed);
    let mut fuzzer = Fuzzer::new(&backend).only(&["ndim"]).unwrap();
    (fuzzer.interrupted, fuzzer.progress) = (&interrupted, &interrupt);
    assert!(fuzzer.run(Bound::Time(Duration::from_secs(86_400))).judged > 0);
}

#[test]
fn the_command_sums_up_and_refuses_an_unknown_name() {
    let project = Project::with(&[]);
    project.tenspec("fuzz --count 30 --only add,[] --seed 4").exits(0).says("0 new failures, 0 known in 30 programs");
    project.tenspec("fuzz --only cumsun").exits(2).says("cumsum");
}

#[test]
#[ignore = "needs Python with NumPy"]
fn numpy_agrees_on_a_quick_slice() {
    Project::with(&[]).tenspec("fuzz --backend numpy --count 3000").exits(0).never_says("never called");
}
