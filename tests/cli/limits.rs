//! Hostile specs are refused by the name of a limit, in a process with 4 GiB of address space.
#![cfg(target_os = "linux")]

use std::process::Command;

use crate::common::{Project, Ran, fallback_spec};

fn run_capped(spec: &str) -> Ran {
    let script = format!("ulimit -v 4194304 && exec '{}' run specs --timeout 2", env!("CARGO_BIN_EXE_tenspec"));
    Project::with(&[("specs/t.yaml", spec)]).run(Command::new("sh").args(["-c", &script]))
}

fn run_program(program: &str) -> Ran {
    run_capped(&fallback_spec(&[&format!("name: a, program: {program:?}, raises: Exception")]))
}

#[test]
fn programs_that_never_end_or_outgrow_memory_fail() {
    for program in [
        "while True:\n  pass",
        "def f(n):\n  return f(n + 1)\nreturn f(0)",
        "return [0] * 10**12",
        "return 9 ** 9 ** 9",
        "return np.ones(10**12, dtype=np.uint8)",
        "return np.broadcast_to(1.0, (10**6, 10**6)).sum()",
        "return [np.zeros(10**8) for _ in range(100)]",
    ] {
        run_program(program).exits(1).says("limit exceeded").never_says("panicked");
    }
}

#[test]
fn an_expression_of_30000_terms_is_a_bad_spec() {
    run_program(&format!("return 1{}", "+1".repeat(30_000))).exits(2).says("specs/t.yaml:3: ").says("100");
}

#[test]
fn wide_aliases_are_a_bad_spec() {
    let (items, aliases) = (["0"; 20_000].join(","), ["*a"; 20_000].join(","));
    run_capped(&fallback_spec(&[&format!("name: a, program: return 1, expect: [&a [{items}], {aliases}]")]))
        .exits(2)
        .says("alias");
}
