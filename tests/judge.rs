//! What the judge lets a backend get away with, shown by backends that run a slightly other program.
#![cfg(feature = "runner")]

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
fn a_result_that_may_be_infinite_or_nan_may_not_be_finite() {
    let programs = [
        "return np.var(np.full(3, 0.1), ddof=3)",
        "return np.std(np.full(3, 0.1), ddof=4)",
        "return np.var(np.array([1j, np.inf]))",
        "return np.quantile(np.array([1, np.inf]), 0.25)",
        "return np.cov(np.array([1j, 2]), ddof=2).real",
    ];
    for program in programs {
        for (instead, expected) in [("np.nan", None), ("np.inf", None), ("0", Some(Fault::Value))] {
            assert_eq!(fault(program, &format!("return np.float64({instead})")), expected, "{program}: {instead}");
        }
    }
}

#[test]
fn an_overflow_that_depends_on_the_order_is_free_where_the_dtype_is_ignored_too() {
    let profile = "{rules: [{name: narrow, reason: no float64, when: [{dtypes: [float64]}], effect: ignore_dtype}]}";
    // Each factor fits float32, so that narrowing the input does not decide the result.
    let program = "return np.prod(np.array([1e30] * 11 + [1e-30] * 11))";
    assert_eq!(fault_under(profile, program, "return np.float32(np.nan)"), None);
    assert_eq!(fault_under(profile, program, "return np.float32(0)"), None);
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
fn an_inverse_is_held_however_its_matrix_is_scaled() {
    let zeros = "return np.zeros((2, 2))";
    assert_eq!(fault("return np.linalg.inv(np.array([[1, 1e200], [1, 1]]))", zeros), Some(Fault::Value));
    assert_eq!(fault("return np.linalg.inv(np.array([[1, 0], [0, 1e200]]))", zeros), Some(Fault::Value));
    assert_eq!(fault("return np.linalg.inv(np.array([[2e200, 1e200], [1e200, 1e200]]))", zeros), Some(Fault::Value));
}

#[test]
fn a_chain_of_products_may_overflow_only_where_some_order_does() {
    let chain = |middle| format!("return np.einsum('i,i,i', [0.25], [{middle}], [4.0])");
    assert_eq!(fault(&chain("1e308"), "return np.float64(np.inf)"), None);
    assert_eq!(fault(&chain("1e308"), "return np.float64(0)"), Some(Fault::Value));
    assert_eq!(fault(&chain("1e307"), "return np.float64(np.inf)"), Some(Fault::Value));
    assert_eq!(fault(&chain("1e307"), "return np.float64(1.000001e307)"), Some(Fault::Value));
}

#[test]
fn what_may_overflow_on_the_way_is_right_or_not_finite() {
    let programs = [
        ("np.sum([1e308, 1e308, -1e308])", "1e308"),
        ("np.sum([1e308, -1e308, 1e308], initial=-5e307)", "5e307"),
        ("np.nansum(np.float32([3e38, 3e38, np.nan, -3e38])).astype(float)", "float(np.float32(3e38))"),
        ("np.cumsum([-1e308, -1e308, 1e308])[2]", "-1e308"),
        ("np.prod([1e200, 1e200, 1e-100])", "1e300"),
        ("np.cumprod([[1e200, 1e200, 1e-100]], axis=1)[0, 2]", "1e300"),
        ("np.mean([1e308, 1.5e308])", "1.25e308"),
        ("np.std([1e200, -1e200])", "1e200"),
        ("np.var([1.2e154, -1.2e154])", "1.44e308"),
        ("np.median([1e308, 1.5e308])", "1.25e308"),
        ("np.quantile([-1e308, 1e308], 0.75)", "5e307"),
        ("np.bincount([0, 0, 0], [1e308, 1e308, -1e308])[0]", "1e308"),
        ("np.histogram([0, 1, 2], 3, weights=[1e308, 1e308, 1e308])[0][2]", "1e308"),
        ("np.dot([1e308, 1e308], [3, -2])", "1e308"),
        ("np.matmul([[1e308, 1e308]], [[3.0], [-2.0]])[0, 0]", "1e308"),
        ("np.einsum('i,i,i', [4.0], [1e308], [0.25])", "1e308"),
        ("np.correlate([1e308, 1e308], [3.0, -2.0])[0]", "1e308"),
        ("np.cross([1e308, 1e308, 0], [2.0, 3.0, 0])[2]", "1e308"),
        ("np.linalg.solve([[4.0, 4.0], [0.0, 1.0]], [1e308, 4e307])[0]", "-1.5e307"),
        ("np.dot(np.float16([60000, 3, 2]), [0, 1e308, -1e308])", "1e308"),
        ("np.linalg.norm([3e200, 4e200])", "5e200"),
        ("np.fft.ifft([1e308, 1e308, 1e308])[0].real", "1e308"),
    ];
    for (program, right) in programs {
        let with = |instead: &str| fault(&format!("return {program}"), &format!("return np.float64({instead})"));
        for allowed in [right, "np.nan", "np.inf"] {
            assert_eq!(with(allowed), None, "{program}: {allowed}");
        }
        for wrong in ["0".into(), format!("{right} * 0.9999"), format!("{right} * 1.0001")] {
            assert_eq!(with(&wrong), Some(Fault::Value), "{program}: {wrong}");
        }
    }
}

#[test]
fn what_overflows_in_every_order_is_never_finite() {
    let programs = [
        "np.dot([1e200], [1e200])",
        "np.einsum('i,i,i', [np.inf], [2.0], [3.0])",
        "np.prod([1e300, 1e300, 0.5])",
        "np.var([1e200, -1e200])",
        "np.linalg.matrix_power([[1e-200]], -2)[0, 0]",
    ];
    for program in programs {
        for wrong in ["0", "1e308", "np.finfo(float).max"] {
            let fault = fault(&format!("return {program}"), &format!("return np.float64({wrong})"));
            assert_eq!(fault, Some(Fault::Value), "{program}: {wrong}");
        }
    }
}

#[test]
fn a_result_at_the_end_of_the_range_may_round_either_way() {
    let program = "return np.sum([np.finfo(float).max, 1e292, 1e291])";
    assert_eq!(fault(program, "return np.float64(np.finfo(float).max)"), None);
    assert_eq!(fault(program, "return np.float64(1.79e308)"), Some(Fault::Value));
    assert_eq!(fault("return 1 / np.sum([1e308, -1e308, 1e308])", "return np.float64(0)"), None);
}

#[test]
fn a_freedom_at_the_ends_of_the_range_goes_no_further_than_its_cause() {
    for (program, wrong) in [
        ("np.linalg.inv([[1e154, 1e154], [0, 1e-154]])[0, 1]", "np.float64(7)"),
        ("np.linalg.solve(np.eye(2), [1e308, 1])[0]", "np.float64(np.nan)"),
        ("np.linalg.det([[1.5e-308, 0], [0, 2]])", "np.float64(-1)"),
        ("np.einsum('i->i', np.array([np.finfo(float).max]))", "np.array([np.nan])"),
        ("np.var([1.0, 2], ddof=2, mean=0.0)", "np.float64(-np.inf)"),
        ("np.complex128(1e-200) * np.complex128(1e-200)", "-np.complex128(0)"),
        ("np.sum([60000, 60000, -60000], dtype=np.float16)", "np.float16(7)"),
    ] {
        assert_eq!(fault(&format!("return {program}"), &format!("return {wrong}")), Some(Fault::Value), "{program}");
    }
}

#[test]
fn shrinking_the_operands_never_hides_the_true_value() {
    let long = "return np.prod(np.float32([1.4] * 270 + [2.0**-20]))";
    assert_eq!(fault(long, "return np.float32(2.716239e33)"), None);
    let initial = "return np.sum([0.25, -1e-9], initial=np.finfo(float).max)";
    assert_eq!(fault(initial, "return np.nextafter(np.finfo(float).max, 0)"), None);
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
fn a_product_whose_other_part_cancels_must_still_overflow() {
    let program = "return np.complex64([-3.4028235e38 + 3.4028235e38j]) * np.complex64([0.74738103 + 0.697925j])";
    let with = |parts| fault(program, &format!("return np.complex64([complex({parts})])"));
    assert_eq!(with("-np.inf, 1.6829025e37"), None);
    assert_eq!(with("-np.inf, 0"), Some(Fault::Value));
    assert_eq!(with("0, 0"), Some(Fault::Value));
}

#[test]
fn a_sign_that_comes_from_a_nan_is_free() {
    let program = "return np.arcsinh(complex(np.nan, np.inf))";
    for (real, expected) in [("np.inf", None), ("-np.inf", None), ("3", Some(Fault::Value))] {
        assert_eq!(fault(program, &format!("return np.complex128(complex({real}, np.nan))")), expected, "{real}");
    }
    assert_eq!(fault("return np.copysign(np.inf, np.nan)", "return np.float64(3)"), Some(Fault::Value));
    let signed = "return np.arcsinh(complex(np.inf, np.nan))";
    assert_eq!(fault(signed, "return np.complex128(complex(-np.inf, np.nan))"), Some(Fault::Value));
}

#[test]
fn a_nan_reaches_one_part_or_the_other_of_every_frequency() {
    let program = "return np.fft.fft(np.array([1, np.nan, 3, 4]))";
    assert_eq!(fault(program, "return np.full(4, complex(2, np.nan))"), None);
    assert_eq!(fault(program, "return np.full(4, complex(2, 3))"), Some(Fault::Value));
    let flags = "return np.isnan(np.fft.fft(np.array([1, np.nan, 3, 4])))";
    assert_eq!(fault(flags, "return np.zeros(4, dtype=bool)"), Some(Fault::Value));
}

#[test]
fn a_float16_vector_is_averaged_in_a_wider_type() {
    let program = "return np.nanmean(np.full(3000, 1.5, dtype=np.float16))";
    assert_eq!(fault(program, "return np.float16(1.501)"), None);
    assert_eq!(fault(program, "return np.float16(1.365)"), Some(Fault::Value));
}
