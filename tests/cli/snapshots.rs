//! Blessing, and what a snapshot pins.

use std::process::Command;

use crate::common::{Project, fallback_spec};

const SPEC: &str = "specs/t.yaml";
const SNAPSHOT: &str = "snapshots/t.snap";

fn blessed(cases: &[&str]) -> Project {
    let project = Project::with(&[(SPEC, &fallback_spec(cases))]);
    project.tenspec("bless").exits(0);
    project.tenspec("run specs").exits(0);
    project
}

#[test]
fn a_changed_snapshot_fails_whatever_insta_is_told() {
    let project = blessed(&["name: a, program: return np.arange(3) * 1.5"]);
    project.edit(SNAPSHOT, "3.0", "3.5");
    let mut run = Command::new(env!("CARGO_BIN_EXE_tenspec"));
    run.args(["run", "specs"]).env("INSTA_UPDATE", "always").env("INSTA_FORCE_PASS", "1");
    project.run(&mut run).exits(1).says("first at [2]: got 3.0, but the snapshot has 3.5");
    project.edit(SNAPSHOT, "3.5], dtype: float64", "3.0], dtype: float32");
    project.tenspec("run specs").exits(1).says("got dtype float64, but the snapshot has float32");
}

#[test]
fn a_snapshot_binds_even_where_the_expectation_is_met() {
    let project = blessed(&["name: a, program: return np.ones(1), expect: [1]"]);
    project.edit(SPEC, "np.ones(1)", "np.ones(1).astype(int)");
    project.tenspec("run specs").exits(1).says("got dtype int64");
}

#[test]
fn a_difference_within_the_allowance_passes_and_is_not_rewritten() {
    let project = blessed(&["name: a, program: return np.exp(1.0)"]);
    project.edit(SNAPSHOT, "2.718281828459045", "2.718281828459046");
    let stored = project.read(SNAPSHOT);
    project.tenspec("bless").exits(0).says("snapshot files written: 0");
    assert_eq!(project.read(SNAPSHOT), stored);
}

#[test]
fn one_changed_element_of_a_long_array_fails() {
    for dtype in ["float64", "int32", "complex64"] {
        let project = blessed(&[&format!(
            r#"name: a, program: "x = np.arange(5000, dtype=np.{dtype})\nx[1234] += 0\nreturn x""#
        )]);
        assert!(project.read(SNAPSHOT).len() < 500);
        project.edit(SPEC, "+= 0", "+= 1");
        project.tenspec("run specs").exits(1);
    }
}

#[test]
fn free_values_stay_out_of_snapshots() {
    let project = blessed(&["name: a, program: 'return np.random.rand(3), np.empty(1, dtype=bool), np.empty(2).size'"]);
    let stored = project.read(SNAPSHOT);
    assert!(
        stored.contains("[{$any: {dtype: float64, shape: [3]}}, {$any: {dtype: bool, shape: [1]}}, 2]"),
        "{stored}"
    );
}

#[test]
fn a_filtered_bless_keeps_every_other_section() {
    let project =
        blessed(&["name: one, program: return 1", "name: two, program: return 2", "name: gone, program: return 3"]);
    project.write(SPEC, &fallback_spec(&["name: one, program: return 10", "name: two, program: return 20"]));
    project.tenspec("bless --filter two").exits(0);
    assert!(project.read(SNAPSHOT).ends_with("---\n=== one\nreturns: 1\n=== two\nreturns: 20\n=== gone\nreturns: 3\n"));
    project.tenspec("bless").exits(0);
    assert!(project.read(SNAPSHOT).ends_with("---\n=== one\nreturns: 10\n=== two\nreturns: 20\n"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_bless_keeps_every_section() {
    let project = blessed(&["name: slow, program: return 1", "name: gone, program: return 2"]);
    let stored = project.read(SNAPSHOT);
    project.write(SPEC, &fallback_spec(&["name: slow, program: 'while True: np.ones(99).sum()'"]));
    let interrupt =
        format!("'{}' bless --timeout 2 & sleep 0.5; kill -TERM $!; wait $!", env!("CARGO_BIN_EXE_tenspec"));
    assert_ne!(project.run(Command::new("sh").args(["-c", &interrupt])).code, Some(0));
    assert!(project.read(SNAPSHOT) == stored);
}

#[test]
fn a_wrong_expectation_or_an_unexpected_error_is_never_blessed() {
    let project = Project::with(&[(
        SPEC,
        &fallback_spec(&["name: a, program: return 1, expect: 2", "name: b, program: return 1 // 0"]),
    )]);
    project.tenspec("bless").exits(1).says("2 failed");
    assert!(!project.path(SNAPSHOT).exists());
}

#[test]
fn orphaned_files_and_sections_fail_the_check() {
    let project = blessed(&["name: a, program: return 1", "name: b, program: return 2"]);
    project.tenspec("check specs").exits(0);
    project.write("snapshots/old/gone.snap", &project.read(SNAPSHOT));
    project.write(SPEC, &fallback_spec(&["name: a, program: return 1"]));
    project.tenspec("check specs").exits(1).says("gone.snap: no spec file").says("no case is called `b`");
}

#[test]
fn a_snapshot_saved_on_windows_reads_the_same_and_a_damaged_one_is_left_alone() {
    let project = blessed(&["name: a, program: return 'x '"]);
    project.write(SNAPSHOT, &format!("\u{feff}{}", project.read(SNAPSHOT).replace('\n', "\r\n")));
    project.tenspec("run specs").exits(0);
    project.write(SNAPSHOT, "<<<<<<< ours\n");
    project.tenspec("bless").exits(2).says("t.snap:1: this is not an insta snapshot");
    assert_eq!(project.read(SNAPSHOT), "<<<<<<< ours\n");
}
