//! What passes, what fails, and how it is reported.

use std::process::{Command, Stdio};

use crate::common::{Project, fallback_spec};

fn project(cases: &[&str]) -> Project {
    Project::with(&[("specs/a/b.yaml", &fallback_spec(cases))])
}

#[test]
fn a_wrong_expectation_fails_with_its_place_inputs_and_a_rerun_command_that_works() {
    let project = project(&[
        "name: right, program: return 1, expect: 1",
        "name: floors, each: {t: [int32]}, given: 'a = np.array([-9, 9, -8], dtype=t)', program: return a // 4, expect: [-2, 2, -2]",
    ]);
    let ran = project.tenspec("run specs");
    ran.exits(1)
        .says("FAIL a/b::floors[int32]   specs/a/b.yaml:4\n  return a // 4\n")
        .says("1 of 3 elements differ (exact); first at [0]: got -3, expected -2\n    a = [-9, 9, -8]   layout: contiguous\n")
        .says("1 passed, 1 failed of 2 cases");
    let rerun = ran.text.lines().find_map(|line| line.strip_prefix("  rerun: tenspec ")).unwrap();
    project.tenspec(rerun).exits(1).says("0 passed, 1 failed of 1 cases");
}

#[test]
fn near_misses_of_an_expectation_fail() {
    let cases = [
        "program: 'return np.ones(2, dtype=np.float32)', expect: {$array: [1, 1], dtype: float64}",
        "program: 'return np.ones((1, 2))', expect: [1, 1]",
        "program: 'return np.ones(1)', expect: 1",
        "program: 'return np.array([True])', expect: [1]",
        "program: 'return np.array([1])', expect: [1.5]",
        "program: 'return np.array([2**53 + 1])', expect: [9007199254740992.0]",
        "program: 'return np.float32(16777216)', expect: 16777217",
        "program: 'return np.float32(np.inf)', expect: 1.0e+300",
        "program: 'return np.negative(0.0)', expect: 0.0",
        "program: 'return np.float64(1) / 3', expect: 0.33333333333333337",
        "program: 'return np.exp(1.0)', expect: 2.71828182846",
        "program: 'return np.exp(0.0) == 1.0', expect: false",
        "program: 'return np.float64(np.nan)', expect: 0",
        "program: 'return np.empty(2)', expect: [7, 7]",
        "program: 'return np.random.randint(5, 9, size=4)', expect: {$any: {max: 4}}",
        "program: 'return 1, 2', expect: [1, 2]",
        "program: 'return 0', expect: null",
        "program: 'return 1', raises: ValueError",
        "program: 'return [][0]', raises: ValueError",
        "program: 'return [][0]', raises: {type: IndexError, match: '^no such text'}",
        "program: 'return [][0]', expect: 1",
        "program: 'return np.summ(1)', raises: Exception",
        "program: 'return [0] * 10**12', raises: Exception",
        "program: 'return 1', expect: 1, warns: anything",
    ];
    let named: Vec<String> = cases.iter().enumerate().map(|(index, case)| format!("name: c{index}, {case}")).collect();
    let project = project(&named.iter().map(String::as_str).collect::<Vec<_>>());
    project.tenspec("run specs --json report.json").exits(1);
    for (case, result) in cases.iter().zip(project.json("report.json")["cases"].as_array().unwrap()) {
        assert_eq!(result["outcome"], "failed", "{case}");
    }
}

#[test]
fn an_expectation_may_be_written_plainly() {
    project(&[
        "name: nearest_float32, program: 'return np.float32(0.1)', expect: 0.1",
        "name: integer_zero_has_no_sign, program: 'return np.negative(np.zeros(1))', expect: [0]",
        "name: last_digit_of_exp, program: 'return np.exp(1.0)', expect: 2.7182818284590455",
        "name: none, program: 'x = 1', expect: null",
        "name: subclass, program: 'return [][0]', raises: LookupError",
        "name: free, program: 'return np.random.randint(5, 9, size=4)', expect: {$any: {shape: [4], min: 5, max: 8}}",
        "name: loosened, program: 'return np.exp(1.0)', expect: 2.718, tolerance: {absolute: 0.001, reason: a table}",
    ])
    .tenspec("run specs")
    .exits(0)
    .says("7 passed");
}

#[test]
fn a_case_with_nothing_to_compare_fails_and_says_how_to_bless_it() {
    project(&["name: bare, program: return 1"])
        .tenspec("run specs")
        .exits(1)
        .says("nothing to compare")
        .says("tenspec bless");
}

#[test]
fn a_filter_may_match_colons_in_a_label() {
    let project = project(&["name: cut, each: {s: ['::-1', '1:']}, program: return 1, expect: 1"]);
    project.tenspec("run specs --filter '[::-1]'").exits(0).says("1 passed, 0 failed of 1 ");
}

#[test]
fn an_empty_selection_fails() {
    let project = project(&["name: right, program: return 1, expect: 1"]);
    project.tenspec("run specs --filter nothing").exits(1).says("no case was selected");
    project.tenspec("run specs --filter other::right").exits(1).says("no case was selected");
    std::fs::create_dir(project.path("empty")).unwrap();
    project.tenspec("run empty").exits(1).says("no case was selected");
}

#[test]
fn every_bad_file_is_reported_and_nothing_runs() {
    let project = Project::with(&[
        ("specs/good.yaml", &fallback_spec(&["name: a, program: return 1, expect: 1"])),
        ("specs/key.yaml", &fallback_spec(&["name: a, program: return 1, expcet: 1"])),
        ("specs/syntax.yml", "kind: fallback\ncases:\n  - name: a\n    program: |\n      x = 1\n      return x +* 2\n"),
    ]);
    for command in ["run", "check", "bless"] {
        let ran = project.tenspec(&format!("{command} specs missing.yaml"));
        ran.exits(2)
            .says("specs/key.yaml:3: ")
            .says("`expect`")
            .says("specs/syntax.yml:6: ")
            .says("missing.yaml: ")
            .never_says("passed");
    }
}

#[test]
fn a_syntax_error_alone_is_a_bad_spec_whatever_is_run() {
    let project =
        project(&["name: right, program: return 1, expect: 1", "name: b, program: return +, raises: Exception"]);
    for options in ["", "--filter right", "--shard 1/2", "--backend numpy", "--known known.yaml --write-known"] {
        project.tenspec(&format!("run specs --json r.json {options}")).exits(2).says("specs/a/b.yaml:4: ");
        assert!(!project.path("r.json").exists() && !project.path("known.yaml").exists());
    }
}

#[test]
fn two_files_cannot_share_their_ids() {
    let spec = fallback_spec(&["name: a, program: return 1, expect: 1"]);
    let project = Project::with(&[("specs/x.yaml", &spec), ("specs/x.yml", &spec)]);
    project.tenspec("run specs").exits(2).says("same ids");
    project.tenspec("run specs/x.yaml specs/../specs/x.yaml").exits(0).says("1 passed");
}

#[test]
fn a_misspelt_name_fails_its_case_and_is_an_error_for_check() {
    let project = project(&["name: a, program: return np.summ(1), expect: 1"]);
    project.tenspec("run specs").exits(1).says("np.sum`");
    project.tenspec("check specs").exits(2).says("specs/a/b.yaml:3: ").says("np.sum`");
}

#[test]
fn shards_share_out_every_case_once_and_evenly() {
    let project = project(&["name: a, each: {n: [1, 2, 3, 4, 5, 6, 7]}, program: return n * 0, expect: 0"]);
    let mut ids = Vec::new();
    for (index, size) in [(1, 3), (2, 2), (3, 2)] {
        project
            .tenspec(&format!("run specs --shard {index}/3 --json shard.json"))
            .exits(0)
            .says(&format!("{size} passed"));
        ids.extend(project.json("shard.json")["cases"].as_array().unwrap().iter().map(|case| case["id"].to_string()));
    }
    ids.sort();
    assert_eq!(ids, (1..=7).map(|n| format!("\"a/b::a[{n}]\"")).collect::<Vec<_>>());
    project.tenspec("run specs --shard 4/3").exits(2);
}

#[test]
fn many_failures_of_one_cause_read_as_one_finding() {
    let many = (0..30).map(|n| n.to_string()).collect::<Vec<_>>().join(", ");
    let ran = project(&[&format!("name: a, each: {{n: [{many}]}}, program: return np.square(n), expect: -1")])
        .tenspec("run specs");
    ran.exits(1).says("30  wrong value in square").says("and 29 more");
}

#[test]
fn text_from_a_spec_cannot_steer_the_terminal() {
    let project = project(&[r#"name: a, program: 'raise ValueError("\x1b[2J")', expect: 1"#]);
    let mut coloured = Command::new(env!("CARGO_BIN_EXE_tenspec"));
    project
        .run(coloured.args(["run", "specs"]).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR"))
        .exits(1)
        .says("\x1b[")
        .never_says("\x1b[2J");
    project.tenspec("run specs").never_says("\x1b");
}

#[test]
fn eval_prints_a_result_or_an_error() {
    let project = Project::with(&[]);
    project.tenspec("eval 'return np.arange(3) * 2'").exits(0).says("{$array: [0, 2, 4], dtype: int64}\n");
    project.tenspec("eval '1 + 2'").exits(0).says("3\n");
    project.tenspec("eval 'return 1 // 0'").exits(1).says("ZeroDivisionError");
    project.tenspec("eval 'x = 1; x + 1'").exits(0).says("null\n").says("no `return`");
    project.tenspec("eval 'import os'").exits(2).says("line 1");
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenspec"));
    let mut child =
        command.args(["eval", "np.arange(100000)"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
}

fn cases_that_warn() -> Project {
    project(&[
        "name: a, program: return np.ones(1) / 0, expect: [.inf], warns: divide by zero encountered in divide",
        "name: b, program: return np.int8(1) // 0, expect: 0, warns: divide by zero encountered in scalar floor_divide",
        "name: c, program: return np.log(0.0), expect: -.inf, warns: divide by zero encountered in log",
        "name: d, program: return np.sqrt(-1.0), expect: .nan, warns: invalid value encountered in sqrt",
        "name: e, program: return np.exp(np.float32(99)), expect: .inf, warns: overflow encountered in exp",
    ])
}

#[test]
fn a_program_can_expect_a_floating_point_warning() {
    cases_that_warn().tenspec("run specs").exits(0).says("5 passed");
    project(&["name: a, program: return np.sqrt(np.nan), expect: .nan, warns: invalid"])
        .tenspec("run specs")
        .exits(1)
        .says("got warnings []");
}

#[test]
#[ignore = "needs Python with NumPy"]
fn numpy_words_its_warnings_as_the_reference_does() {
    let project = cases_that_warn();
    project.write("wording.yaml", "extends: numpy\nprofile: {wording: true}");
    project.tenspec("run specs --backend wording.yaml").exits(0).says("5 passed");
}

#[test]
fn a_containers_input_that_cannot_be_built_is_no_refusal() {
    let case = "name: a, input: {$tensor: [1, 2], dtype: int8, device: 'gpu:0'}, apply: to_scalars, raises: ValueError";
    let project = Project::with(&[("specs/t.yaml", &format!("kind: containers\ncases: [{{{case}}}]"))]);
    project.tenspec("run specs").exits(1).says("cannot build");
    project.edit("specs/t.yaml", "name: a", "name: a, machine: {gpus: 1}");
    project.tenspec("run specs").exits(0);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_write_into_an_array_inside_a_list_is_noticed() {
    let given = "given: 'parts = [np.ones(2), np.arange(2.0)]'";
    let project = project(&[
        &format!("name: joins, {given}, program: return np.concatenate(parts)"),
        &format!("name: reorders, {given}, program: parts.reverse()"),
        &format!("name: writes, {given}, program: 'parts[0][0] = 5'"),
    ]);
    project.tenspec("run specs --backend numpy").exits(0).says("3 passed");
    let clearing = "def concatenate(parts):\n  whole = hstack(parts)\n  parts[0][...] = 0\n  return whole";
    project.write("mylib.py", &format!("from numpy import *\n{clearing}"));
    project.tenspec("run specs --backend python:mylib").exits(1).says("changed its input: parts").says("2 passed");
}
