//! Known failures: every departure from the file exits 1.

use crate::common::{Project, fallback_spec};

const KNOWN: &str =
    "# Mind the gap.\nversion: 1\nfailures:\n  - reason: off by one\n    kind: value\n    cases: ['t::bad[*]']\n";
const RUN: &str = "run specs --known known.yaml";

fn project() -> Project {
    let spec = fallback_spec(&[
        "name: good, program: return 1, expect: 1",
        "name: bad, each: {n: [1, 2]}, program: return np.int8(n), expect: 7",
    ]);
    Project::with(&[
        ("specs/t.yaml", &spec),
        ("specs/u.yaml", &fallback_spec(&["name: fine, program: return 1, expect: 1"])),
        ("known.yaml", KNOWN),
    ])
}

#[test]
fn a_wildcard_may_stand_anywhere_in_a_pattern() {
    for pattern in ["*bad*", "t*bad*", "t:*:bad[?]", "t::b*", "?::bad[*", "t::bad[1*', 't::bad[2]"] {
        let project = project();
        project.edit("known.yaml", "t::bad[*]", pattern);
        project.tenspec(RUN).exits(0).says("2 known");
    }
}

#[test]
fn listed_failures_are_known() {
    project().tenspec(RUN).exits(0).says("2 passed, 0 failed, 2 known").says("off by one");
}

#[test]
fn a_new_failure_fails() {
    let project = project();
    project.edit("specs/t.yaml", "return 1,", "return 2,");
    project.tenspec(RUN).exits(1).says("FAIL t::good");
}

#[test]
fn a_changed_kind_fails() {
    let project = project();
    project.edit("specs/t.yaml", "np.int8(n)", "np.ones(n)");
    project.tenspec(RUN).exits(1).says("changed from value to shape");
}

#[test]
fn an_unexpected_pass_fails() {
    let project = project();
    project.edit("specs/t.yaml", "[1, 2]", "[1, 7]");
    project.tenspec(RUN).exits(1).says("UNEXPECTED t::bad[7]");
}

#[test]
fn a_stale_entry_fails_only_a_run_that_could_have_met_it() {
    let project = project();
    project.edit("known.yaml", "'t::bad[*]'", "'t::bad[*]', 't::renamed'");
    project.tenspec(RUN).exits(1).says("STALE").says("t::renamed");
    project.tenspec("run specs/t.yaml --known known.yaml").exits(1).says("STALE");
    for part in ["specs --filter good", "specs --shard 1/2", "specs/u.yaml"] {
        project.tenspec(&format!("run {part} --known known.yaml")).exits(0);
    }
}

#[test]
fn a_case_that_the_reference_cannot_run_is_never_known() {
    let project = project();
    project.edit("specs/t.yaml", "np.int8(n)", "np.nothing(n)");
    project.tenspec(&format!("{RUN} --write-known")).exits(1).says("2 failed");
}

#[test]
fn writing_keeps_reasons_comments_and_what_was_not_run() {
    let project = project();
    project.tenspec(&format!("{RUN} --write-known")).exits(0);
    assert_eq!(project.read("known.yaml"), KNOWN);

    project.edit("specs/t.yaml", "[1, 2]", "[1, 2, 7]");
    project.tenspec(&format!("{RUN} --write-known --filter 'bad[7]'")).exits(0);
    project.edit("specs/u.yaml", "return 1", "return 'a'");
    project.tenspec(&format!("{RUN} --write-known")).exits(0);
    let written = project.read("known.yaml");
    for part in ["# Mind the gap.", "off by one", "t::bad[1]", "t::bad[2]", "u::fine", "kind: structure"] {
        assert!(written.contains(part), "no {part:?} in:\n{written}");
    }
    project.tenspec(RUN).exits(0).says("2 passed, 0 failed, 3 known");
}

#[test]
fn a_missing_or_bad_file_is_refused_unless_it_is_to_be_written() {
    let project = project();
    project.tenspec("run specs --known new.yaml").exits(2).says("new.yaml");
    project.tenspec("run specs --known new.yaml --write-known").exits(0);
    assert!(project.read("new.yaml").contains("t::bad[*]"));
    project.edit("known.yaml", "kind: value", "kind: valeu");
    project.tenspec(&format!("{RUN} --write-known")).exits(2).says("known.yaml:5: ").says("`value`");
}

#[test]
fn a_wildcard_in_an_id_is_written_as_plain_text() {
    let case = r#"name: op, each: {s: ['*', '?', '+']}, program: "return s == '+'", expect: true"#;
    let project = Project::with(&[("specs/t.yaml", &fallback_spec(&[case]))]);
    project.tenspec(&format!("{RUN} --write-known")).exits(0).says("1 passed, 0 failed, 2 known");
    project.edit("specs/t.yaml", "s == '+'", "s == '-'");
    project.tenspec(RUN).exits(1).says("0 passed, 1 failed, 2 known");
}
