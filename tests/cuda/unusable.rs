//! Without a usable GPU nothing panics, and nothing passes on the CPU instead.

use crate::machine::Machine;

#[test]
fn doctor_warns_and_the_backend_refuses_with_the_reason() {
    for (machine, reason) in [
        (Machine::without_driver(), "(libcuda) was not found"),
        (Machine::with_driver().in_mode("stub"), "stub library"),
        (Machine::with_driver().in_mode("no-device"), "finds no GPU"),
        (Machine::with_driver().in_mode("busy"), "busy or unavailable"),
        (Machine::with_driver().set("CUDA_VISIBLE_DEVICES", ""), "CUDA_VISIBLE_DEVICES"),
        (Machine::with_driver().set("CUDA_VISIBLE_DEVICES", "-1"), "CUDA_VISIBLE_DEVICES"),
        (Machine::with_driver().lacking("cuInit"), "lacks cuInit"),
        (Machine::with_driver().lacking("cuEventRecord"), "lacks cuEventRecord"),
    ] {
        machine.tenspec("doctor").exits(0).says(reason).says("arithmetic: ok").says("default  cpu:0");
        let warnings = String::from_utf8(machine.command("doctor").output().unwrap().stderr).unwrap();
        assert_eq!(warnings.matches("CPU device will be used by default").count(), 1, "{warnings}");
        for line in [
            "run --filter timing/text:: --backend cuda",
            "eval 1 --backend cuda",
            "eval --time 1 --backend cuda",
            "doctor --full",
        ] {
            machine.tenspec(line).exits(2).says(reason).never_says("passed");
        }
    }
}

#[test]
fn without_kernels_the_cure_is_named_and_no_program_passes() {
    for (machine, reason) in [
        (Machine::with_driver(), "pip install nvidia-cuda-nvrtc-cu12"),
        (Machine::with_compiler().in_mode("old-driver"), "a driver for CUDA 12 or later"),
        (Machine::with_compiler().in_mode("old-gpu"), "too new for a GPU of sm_35"),
        (Machine::with_compiler().lacking("cuLaunchKernel"), "lacks cuLaunchKernel"),
    ] {
        machine.tenspec("doctor").exits(0).says(reason).says("copies: ok").never_says("CPU device will");
        machine.tenspec("doctor --full").exits(2).says(reason);
        machine.tenspec("run --filter fallback/basics:: --backend cuda --json report.json").exits(1).says(reason);
        let cases = machine.cases();
        assert!(!cases.is_empty() && cases.values().all(|case| case["outcome"] == "unsupported"));
    }
}

#[test]
fn a_driver_may_lack_what_only_describes_it() {
    let machine =
        Machine::with_driver().lacking("cuDeviceGetUuid").lacking("cuDriverGetVersion").lacking("cuGetErrorString");
    machine.set("CUDA_DOUBLE_MEMORY", "1").tenspec("doctor").exits(1).says("Test double 1").says("(CUDA error 2)");
}

#[test]
fn a_program_is_timed_on_the_cpu() {
    let machine = Machine::without_driver();
    let line = machine.tenspec("eval --time --repeat 3 'np.arange(5).sum()'").exits(0).text.clone();
    let pattern = r"^eval {16}:    CPU: +[\d.]+ us   \+/- +[\d.]+ \(min: +[\d.]+ / max: +[\d.]+\) us\n$";
    assert!(regex_lite::Regex::new(pattern).unwrap().is_match(&line), "{line}");
    machine.tenspec("eval --time '1 / 0'").exits(1).says("ZeroDivisionError");
    machine.tenspec("eval --time 1 --backend numpy").exits(2).says("--time works on reference and cuda");
    machine.tenspec("eval --repeat 3 1").exits(2).says("--time");
}
