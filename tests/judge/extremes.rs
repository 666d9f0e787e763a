//! Overflow, underflow, infinities and NaN, where more than one answer is right.

use tenspec::judge::Fault;

use super::{fault, fault_under};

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
    let beside_nan = "return np.nanprod(np.float32([1.4] * 270 + [np.nan, 2.0**-20]))";
    assert_eq!(fault(beside_nan, "return np.float32(2.716239e33)"), None);
    let initial = "return np.sum([0.25, -1e-9], initial=np.finfo(float).max)";
    assert_eq!(fault(initial, "return np.nextafter(np.finfo(float).max, 0)"), None);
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

/// A backend that gives `instead`, in the dtype of the right answer.
fn giving(program: &str, instead: &str) -> Option<Fault> {
    fault(&format!("return {program}"), &format!("return np.array({instead}).astype(np.asarray({program}).dtype)[()]"))
}

#[test]
fn what_an_infinity_or_nan_spoils_is_never_finite() {
    let calls = [
        "np.sum(X)",
        "np.nansum(X + 0j) + X[0]",
        "np.cumsum(X + 1j)[-1]",
        "np.prod(X)",
        "np.prod(X * 1e-200)",
        "np.cumprod(X + 1j)[-1]",
        "np.mean(X)",
        "np.mean(X + 1j)",
        "np.var(X + 1j, dtype=complex)",
        "np.average(X, weights=[0.1, 0.2, -0.3, 1e-30])",
        "np.median(X[:1] + 1j)",
        "np.quantile(np.abs(X), 1.0)",
        "np.bincount([0, 0, 0, 0], X)[0]",
        "np.histogram(np.ones(4), 1, weights=X)[0][0]",
        "np.dot(X, [1.0, 2, 3, 4])",
        "np.vdot(X + 1j, [1j, 2, 3, 4])",
        "np.dot(X + 1j, [1 + 1j, 2, 3, 4])",
        "np.cross(X[:3] + 1j, [1 + 1j, 2 + 1j, 3 + 1j])[1]",
        "np.fft.ifft(X + 1j)[1]",
        "np.matmul([[1e200 + 1j, 1e200]], (X[:2] + 1j)[:, None])[0, 0]",
        "np.einsum('i,i,i', X, X, np.ones(4))",
        "np.correlate(X, [1.0, 2, 3, 4])[0]",
        "np.linalg.norm(X)",
        "np.linalg.vector_norm(X, ord=3)",
        "np.linalg.matrix_norm(X.reshape(2, 2))",
        "np.linalg.solve([[6.5, 0.25], [0.75, 7]], X[:2])[1]",
        "np.fft.fft(X)[1]",
        "np.fft.rfftn(X.reshape(2, 2))[1, 1]",
        "np.fft.irfft(X)[1]",
        "np.fft.hfft(X[::-1])[2]",
        "np.i0(X)[0]",
        "np.sinc(X + 1j)[0]",
    ];
    let operands =
        ["np.inf, 1, 2, 3", "np.nan, 1, 2, 3", "np.inf, 1e308, 1e308, -1e308", "np.nan, 1e308, 1e308, -1e308"];
    for (call, operand) in itertools::iproduct!(calls, operands) {
        let program = call.replace('X', &format!("np.array([{operand}])"));
        for wrong in ["0.0", "7.0", "7 + 7j"] {
            assert_eq!(giving(&program, wrong), Some(Fault::Value), "{program}: {wrong}");
        }
    }
}

#[test]
fn a_norm_is_infinite_or_nan_as_its_elements_are() {
    assert_eq!(giving("np.linalg.norm([np.inf, 1])", "np.nan"), Some(Fault::Value));
    assert_eq!(giving("np.linalg.norm([np.nan, 1])", "np.inf"), Some(Fault::Value));
    assert_eq!(giving("np.linalg.norm([[np.inf, 1], [3e200, 4e200]], axis=1)", "[np.inf, 5e200]"), None);
}

#[test]
fn what_an_infinity_need_not_reach_may_be_right() {
    for (program, right, wrong) in [
        ("np.quantile([1.0, 2, np.inf], 0.5)", "2.0", "3.0"),
        ("np.histogram([0, 1], [0, 1, 2], weights=[np.nan, 2])[0][1]", "np.nan", "3.0"),
        ("np.histogram([0, 1, 1, 1], 2, weights=[np.nan, 1e308, 1e308, -1e308])[0][1]", "1e308", "3.0"),
        ("np.linalg.norm([complex(np.inf, np.nan), 1])", "np.inf", "1.0"),
        ("np.mean([complex(np.inf, 1), 2])", "complex(np.inf, 0.5)", "complex(1, 0.5)"),
        ("np.fft.irfft([1, np.inf, 0])[:2]", "[np.inf, 0.25]", "[0.25, 0.25]"),
    ] {
        assert_eq!((giving(program, right), giving(program, wrong)), (None, Some(Fault::Value)), "{program}");
    }
}

#[test]
fn a_product_that_underflows_on_the_way_loses_its_digits_and_not_its_size() {
    for (program, right, wrong) in [
        ("np.prod([1e-200, 1e-200, 1e300])", ["0.0", "1e-100"], "1e-90"),
        ("np.prod([1e200, 1e200, 1e-200, 1e-200])", ["0.0", "1.0"], "100.0"),
        ("np.cumprod([1e-300, 1e-20, 1e10])[2]", ["9.99989e-311", "1e-310"], "2e-310"),
        ("np.abs(np.prod([1e200, 1e200, 1e-200, 1e-200]))", ["0.0", "1.0"], "100.0"),
        ("np.prod(np.float16([0.5, 2] * 20))", ["0.0", "1.0"], "4.0"),
        ("np.prod([1e-200, 1e-200, 0, 5])", ["0.0", "-0.0"], "1e-300"),
    ] {
        assert_eq!(right.map(|right| giving(program, right)), [None; 2], "{program}");
        assert_eq!(giving(program, wrong), Some(Fault::Value), "{program}");
    }
}

#[test]
fn an_allowance_does_not_overflow_before_its_result() {
    for program in ["np.logaddexp(1.7e308, 1)", "np.exp2(np.complex128(1023))", "np.complex128(1e200) ** 2.5"] {
        assert_eq!(giving(program, "7.0"), Some(Fault::Value), "{program}");
    }
}

#[test]
fn a_norm_whose_powers_underflow_is_still_tiny() {
    for program in ["np.linalg.norm([1e-200, 1e-200])", "np.linalg.vector_norm([1.8e-108], ord=3)"] {
        for wrong in ["7.0", "np.nan"] {
            assert_eq!(giving(program, wrong), Some(Fault::Value), "{program}: {wrong}");
        }
    }
}

#[test]
fn an_infinity_decides_a_sum_whose_terms_share_its_sign() {
    assert_eq!(giving("np.sum([np.finfo(float).max, 1, np.inf])", "np.nan"), Some(Fault::Value));
}

#[test]
fn a_later_step_may_meet_any_signs_of_a_complex_overflow() {
    assert_eq!(giving("np.exp(np.complex64([-7j]) ** 101)[0]", "0.0"), None);
}
