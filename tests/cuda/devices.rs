//! Discovery, copies and events.

use crate::machine::Machine;

fn run_kind(machine: &Machine, kind: &str) -> crate::common::Ran {
    machine.tenspec(&format!("run {}/specs/{kind} --backend cuda --json report.json", env!("CARGO_MANIFEST_DIR")))
}

#[test]
fn doctor_reports_and_checks_each_visible_gpu() {
    let machine = Machine::with_driver();
    let ran = machine.tenspec("doctor");
    ran.exits(0).says("driver   CUDA 12.4").says("default  gpu:0");
    ran.says(
        "gpu:0    Test double 0, compute capability 8.0, 4.0 of 4.0 GiB free, GPU-d0d0d0d0-d0d0-d0d0-d0d0-d0d0d0d0d0d0",
    );
    assert_eq!(["copies: ok", "events: ok"].map(|check| ran.text.matches(check).count()), [2, 2]);
    assert_eq!(machine.count("leaks"), 0);
    machine.set("CUDA_VISIBLE_DEVICES", "1").tenspec("doctor").says("gpu:0    Test double 1").never_says("gpu:1");
}

#[test]
fn the_device_kinds_pass_on_both_gpus_and_leak_nothing() {
    for (kind, counts) in [
        ("placement", &["copies_to_0", "copies_to_1", "copies_from_0"][..]),
        ("containers", &["copies_to_0", "copies_to_1", "copies_from_1"]),
        ("timing", &["events_on_0", "events_on_1"]),
    ] {
        let machine = Machine::with_driver();
        run_kind(&machine, kind).exits(0);
        let cases = machine.cases();
        assert!(cases.values().filter(|case| case["outcome"] == "passed").count() >= 60, "{kind}");
        assert!(cases.values().all(|case| case["outcome"] == "passed" || case["outcome"] == "skipped"), "{kind}");
        assert!(counts.iter().all(|name| machine.count(name) > 0), "{kind}: {}", machine.project.read("log"));
        assert_eq!(machine.count("leaks"), 0, "{kind}");
    }
}

#[test]
fn a_case_that_hides_the_gpus_asks_the_driver_in_a_fresh_process() {
    let machine = Machine::with_driver();
    machine.tenspec("run --backend cuda --filter fallback_to_cpu::hidden_gpus_fall_back").exits(0).says("2 passed");
    assert_eq!(machine.project.read("log").lines().count(), 3);
}

#[test]
fn only_scripted_times_are_marked_as_simulated() {
    let machine = Machine::with_driver();
    let case = |name, script| {
        format!("  - {{name: {name}, machine: {{gpus: 1}}, {script} repeat: {{n_repeat: 2}}, expect: {{calls: 12}}}}\n")
    };
    let spec = ["kind: timing\ncases:\n".into(), case("measured", ""), case("scripted", "gpu_elapsed_ms: 5,")];
    machine.project.write("specs/a.yaml", &spec.concat());
    machine.tenspec("run specs --backend cuda --json report.json").exits(0);
    let is_simulated = |id: &str| machine.cases()[id].to_string().contains("\"simulated\":true");
    assert_eq!(["a::measured", "a::scripted"].map(is_simulated), [false, true]);
}

#[test]
fn values_really_travel_through_the_gpu() {
    let machine = Machine::with_driver().in_mode("corrupt-copies");
    run_kind(&machine, "containers").exits(1);
    machine.tenspec("doctor").exits(1).says("copies: FAILED: wrong answer");
}

#[test]
fn running_out_of_memory_fails_one_case_and_is_no_refusal() {
    let machine = Machine::with_driver().set("CUDA_DOUBLE_MEMORY", "1000");
    let spec = "
kind: placement
cases:
  - {name: large, machine: {gpus: 1}, steps: [{create: x, shape: [1000]}, {raise: RuntimeError}], raises: RuntimeError}
  - {name: small, machine: {gpus: 1}, steps: [{create: x, shape: [10]}], expect: {x: 'gpu:0'}}
  - {name: vacant, machine: {gpus: 1}, steps: [{create: x, shape: [0]}], expect: {x: 'gpu:0'}}
";
    machine.project.write("specs/a.yaml", spec);
    machine.tenspec("run specs --backend cuda --json report.json").exits(1).says("out of memory");
    let outcomes: Vec<_> = machine.cases().into_values().map(|case| case["outcome"].clone()).collect();
    assert_eq!(outcomes, ["crashed", "passed", "passed"]);
    assert_eq!(machine.count("leaks"), 0);
}
