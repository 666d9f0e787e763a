//! What the judge lets a backend get away with, shown by backends that run a slightly other program.
#![cfg(feature = "runner")]

mod extremes;

use tenspec::backend::{Backend, Ending, Layout, Observation, Profile, Task, Work};
use tenspec::engine::reference::Reference;
use tenspec::judge::Fault;
use tenspec::runner::examine::{Examiner, Outcome, Pinned, Subject, Verdict};
use tenspec::spec;
use tenspec::value::budget::DEFAULT_TIMEOUT;

struct Instead<F>(F, Profile);

impl<F: Fn(&Task) -> Observation + Sync> Backend for Instead<F> {
    fn describe(&self) -> Profile {
        self.1.clone()
    }

    fn run(&self, task: &Task) -> Observation {
        self.0(task)
    }
}

fn running(program: &str, task: &Task) -> Observation {
    let mut task = task.clone();
    if let Work::Fallback(work) = &mut task.work {
        work.source = program.into();
    }
    Reference::default().run(&task)
}

fn examined(keys: &str, profile: &str, run: impl Fn(&Task) -> Observation + Sync) -> Verdict {
    let spec =
        format!("kind: fallback\ncases: [{{name: a, given: 'x = np.linspace(0.1, 0.9, 6).reshape(2, 3)', {keys}}}]");
    let case = &spec::load(spec.as_bytes()).unwrap().cases[0];
    let backend = Instead(run, spec::from_yaml(profile.as_bytes()).unwrap());
    Examiner::new(Some(&backend), DEFAULT_TIMEOUT).examine(&[Subject { case, pinned: Pinned::No }]).remove(0)
}

fn fault_under(profile: &str, program: &str, instead: &str) -> Option<Fault> {
    let verdict = examined(&format!("program: {program:?}"), profile, |task| running(instead, task));
    assert_ne!(verdict.fault, Some(Fault::Reference), "{}", verdict.message);
    verdict.fault
}

fn fault(program: &str, instead: &str) -> Option<Fault> {
    fault_under("{}", program, instead)
}

#[test]
fn elementwise_maths_gets_a_few_ulps_and_arithmetic_none() {
    assert_eq!(fault("return np.exp(x)", "return np.nextafter(np.exp(x), 9)"), None);
    assert_eq!(fault("return np.exp(x)", "return np.exp(x) * (1 + 1e-14)"), Some(Fault::Value));
    assert_eq!(fault("return np.exp(x)", "return np.exp(x.astype(np.float32)).astype(float)"), Some(Fault::Value));
    assert_eq!(fault("return x + 1", "return np.nextafter(x + 1, 9)"), Some(Fault::Value));
    assert_eq!(fault("return np.sin(-0.0 * x)", "return 0.0 * x"), Some(Fault::Value));
}

#[test]
fn an_allowance_grows_through_cancellation_and_no_further() {
    let program = "return np.exp(x * 1e-9) - 1";
    assert_eq!(fault(program, "return np.nextafter(np.exp(x * 1e-9), 9) - 1"), None);
    assert_eq!(fault(program, "return np.exp(x * 1e-9) - 1 + 1e-14"), Some(Fault::Value));
}

#[test]
fn a_free_value_is_held_to_its_form_and_frees_nothing_beside_it() {
    let program = "a = np.empty(2)\na[0] = 1\nreturn a";
    assert_eq!(fault(program, "return np.array([1, np.nan])"), None);
    assert_eq!(fault(program, "return np.array([2.0, 0.0])"), Some(Fault::Value));
    assert_eq!(fault(program, "return np.ones(3)"), Some(Fault::Shape));
    assert_eq!(fault(program, "return np.ones(2, dtype=int)"), Some(Fault::Dtype));
    let bounded = "program: return np.random.rand(4), expect: {$any: {min: 0, max: 1}}";
    assert_eq!(examined(bounded, "{}", |task| running("return np.full(4, 1.5)", task)).fault, Some(Fault::Value));
}

#[test]
fn the_signs_of_an_svd_are_free_and_its_product_is_not() {
    let factors = "u, s, vh = np.linalg.svd(x, full_matrices=False)\nreturn ";
    assert_eq!(fault(&format!("{factors}u"), &format!("{factors}-u")), None);
    assert_eq!(
        fault(&format!("{factors}u * s @ vh - x"), &format!("{factors}u * s @ vh - x + 1e-9")),
        Some(Fault::Value)
    );
}

#[test]
fn a_vector_whose_sign_or_phase_is_free_keeps_its_moduli() {
    let vectors = ["np.linalg.qr(X.T).Q", "np.linalg.svd(X).U", "np.linalg.eigh(np.tril(X[:, :2], -1) + np.eye(2))[1]"];
    for (vectors, (matrix, turn)) in itertools::iproduct!(vectors, [("x", "-1"), ("(x + 1j * x * x)", "(0.6 + 0.8j)")])
    {
        let program = format!("return {}", vectors.replace('X', matrix));
        assert_eq!(fault(&program, &format!("{program} * {turn}")), None, "{program}");
        assert_eq!(fault(&program, &format!("{program} * {turn} * 1.000001")), Some(Fault::Value), "{program}");
    }
}

#[test]
fn a_backend_must_refuse_what_the_reference_refuses_and_a_crash_is_no_refusal() {
    let program = "return x + np.ones(7)";
    assert_eq!(fault(program, "return x"), Some(Fault::NotRefused));
    assert_eq!(fault(program, "raise RuntimeError('no')"), None);
    assert_eq!(fault_under("{error_classes: true}", program, "raise RuntimeError('no')"), Some(Fault::WrongError));
    let keys = format!("program: {program}, raises: ValueError");
    assert_eq!(examined(&keys, "{}", |_| panic!("no")).outcome, Outcome::Crashed);
    assert_eq!(examined(&keys, "{}", |_| Ending::Unsupported("no ones".into()).into()).outcome, Outcome::Unsupported);
}

#[test]
fn inputs_must_be_changed_exactly_as_the_reference_changes_them() {
    assert_eq!(fault("return x + 1", "x += 1\nreturn x"), Some(Fault::Mutation));
    assert_eq!(fault("x += 1\nreturn x", "return x + 1"), Some(Fault::Mutation));
}

#[test]
fn every_layout_is_tried() {
    for layout in [Layout::Transposed, Layout::Strided, Layout::Offset, Layout::Cropped, Layout::Reversed] {
        let verdict = examined("program: return x + 1", "{}", |task| {
            running(if task.arguments()[0].layout == layout { "return x" } else { "return x + 1" }, task)
        });
        assert_eq!(verdict.task.map(|task| task.arguments()[0].layout), Some(layout));
    }
}

#[test]
fn a_profile_loosens_only_what_it_names_and_its_reason_is_reported() {
    let profile = "{loosenings: [{operations: [exp], ulps: 1000, reason: a fast exp}]}";
    let verdict =
        examined("program: return np.exp(x)", profile, |task| running("return np.exp(x) * (1 + 1e-14)", task));
    assert_eq!((verdict.outcome, verdict.allowances), (Outcome::Passed, vec!["a fast exp".to_owned()]));
    assert_eq!(fault_under(profile, "return np.sin(x)", "return np.sin(x) * (1 + 1e-14)"), Some(Fault::Value));
}

#[test]
fn where_the_dtype_is_ignored_values_count_at_the_narrower_precision() {
    let profile = "{rules: [{name: narrow, reason: no float64, when: [{dtypes: [float64]}], effect: ignore_dtype}]}";
    let narrow = "return np.exp(x.astype(np.float32)) * 3";
    assert_eq!(fault("return np.exp(x) * 3", narrow), Some(Fault::Dtype));
    assert_eq!(fault_under(profile, "return np.exp(x) * 3", narrow), None);
    assert_eq!(fault_under(profile, "return np.exp(x) * 3.0001", narrow), Some(Fault::Value));
    let beside_a_half = |program| format!("{program}, x.astype(np.float16)");
    assert_eq!(
        fault_under(profile, &beside_a_half("return np.exp(x) * 3.0001"), &beside_a_half(narrow)),
        Some(Fault::Value)
    );
}

#[test]
fn a_write_may_leave_an_input_as_it_was_on_one_side_only() {
    let program = "x *= np.exp(x * 1e-17)";
    assert_eq!(fault(program, "x *= np.nextafter(1.0, 2)"), None);
    assert_eq!(fault(program, "x *= 1 + 1e-14"), Some(Fault::Mutation));
    assert_eq!(fault("x += 1", "pass"), Some(Fault::Mutation));
}

#[test]
fn a_periodic_step_may_land_between_the_edges_of_an_allowance() {
    // The exponential's last place is 1, so every edge of its allowance has the same parity.
    let program = "return np.exp(np.float32(16.25) + x[0, 0].astype(np.float32)) % 2";
    assert_eq!(
        fault(program, &format!("{} + 1) % 2", program.replace("return ", "return (").trim_end_matches(" % 2"))),
        None
    );
}

#[test]
fn any_basis_of_a_repeated_value_will_do_but_no_other_vectors() {
    let matrix = "np.diag(np.array([1.0, 1, 5]))";
    for call in [format!("np.linalg.eigh({matrix}).eigenvectors"), format!("np.flip(np.linalg.svd({matrix}).U, 1)")] {
        let with = |vectors| fault(&format!("return {call}"), &format!("return np.array({vectors})"));
        assert_eq!(with("[[0.6, -0.8, 0], [0.8, 0.6, 0], [0, 0, 1]]"), None, "{call}");
        assert_eq!(with("[[0.6, 0, -0.8], [0, 1, 0], [0.8, 0, 0.6]]"), Some(Fault::Value), "{call}");
    }
}

#[test]
fn weights_that_add_up_to_zero_in_every_order_must_raise() {
    let average = |weights| format!("return np.average(np.ones((2, 3)), axis=1, weights={weights})");
    let raising = "raise ZeroDivisionError";
    assert_eq!(fault(&average("[[1, 1, 1], [0.1, 0.2, -0.3]]"), raising), None);
    assert!(fault(&average("[[1, 1, 1], [1e308, -1e308, 1e308]]"), raising).is_some());
    for weights in ["[[0, 0, 0], [0.1, 0.2, -0.3]]", "[[1, 1, 1], [0.3, 0, -0.3]]"] {
        let keys = format!("program: {:?}, raises: ZeroDivisionError", average(weights));
        assert!(examined(&keys, "{}", |task| running("return np.ones(2)", task)).fault.is_some(), "{weights}");
    }
}

#[test]
fn a_repeated_index_may_keep_any_of_its_values() {
    let program = "y = np.zeros(1)\ny[np.zeros((1, 3), int)] = [[5, np.nan, np.inf]]\nreturn y";
    assert_eq!(fault(program, "return np.array([5.0])"), None);
}

#[test]
fn a_later_step_may_meet_a_whole_number_within_an_allowance() {
    let power = |logarithm| format!("return (-2.0) ** np.exp(np.float64({logarithm}))");
    assert_eq!(fault(&power("1.0986122886681098"), "return np.float64(-8)"), None);
    assert_eq!(fault(&power("1.09862"), "return np.float64(-8)"), Some(Fault::Value));
}

#[test]
fn a_float16_vector_is_averaged_in_a_wider_type() {
    let program = "return np.nanmean(np.full(3000, 1.5, dtype=np.float16))";
    assert_eq!(fault(program, "return np.float16(1.501)"), None);
    assert_eq!(fault(program, "return np.float16(1.365)"), Some(Fault::Value));
    for name in ["var", "std", "nanvar"] {
        let program = format!("return np.{name}(np.astype(np.arange(2600) % 2 * 2, np.float16))");
        assert_eq!(fault(&program, "return np.float16(1.002)"), None, "{name}");
        assert_eq!(fault(&program, "return np.float16(0.97)"), Some(Fault::Value), "{name}");
    }
}
