//! The `cargo test` harness, tried by running this very binary as one in a scratch project.

mod common;

use std::env;
use std::process::{Command, ExitCode};

use common::{Project, Ran, fallback_spec};
use libtest_mimic::{Arguments, Trial};
use tenspec::backend::{Backend, Ending, Observation, Profile, Task, Work};
use tenspec::engine::reference::Reference;
use tenspec::runner::Harness;

const ROLE: &str = "HARNESS_UNDER_TEST";
const SNAPSHOT: &str = "snapshots/t.snap";

/// Right, except that it panics on `abs` and lacks `max`.
struct Patchy;

impl Backend for Patchy {
    fn describe(&self) -> Profile {
        Profile::default()
    }

    fn run(&self, task: &Task) -> Observation {
        match &task.work {
            Work::Fallback(work) if work.source.contains("abs") => panic!("no abs today"),
            Work::Fallback(work) if work.source.contains("max") => Ending::Unsupported("lacks max".into()).into(),
            _ => Reference::default().run(task),
        }
    }
}

fn main() -> ExitCode {
    let tests: [(&str, fn()); 6] = [
        ("insta_and_bless_write_the_same_file", insta_and_bless_write_the_same_file),
        ("a_changed_snapshot_fails_and_is_offered_for_review", a_changed_snapshot_fails_and_is_offered_for_review),
        ("an_orphaned_snapshot_fails", an_orphaned_snapshot_fails),
        ("a_backend_gets_a_trial_for_each_case", a_backend_gets_a_trial_for_each_case),
        ("a_filtered_update_keeps_what_is_known_of_other_files", a_filtered_update_keeps_what_is_known_of_other_files),
        ("nextest_never_sees_a_skip_as_a_pass", nextest_never_sees_a_skip_as_a_pass),
    ];
    match env::var(ROLE).as_deref() {
        Ok("reference") => Harness::reference().specs("specs").require_snapshots().run(),
        Ok("backend") => Harness::backend(Patchy).specs("specs").run(),
        Ok(_) => Harness::backend(Patchy).specs("specs").known("known.yaml").run(),
        Err(_) => {
            let trial = |(name, test): (&str, fn())| {
                Trial::test(name, move || {
                    test();
                    Ok(())
                })
            };
            libtest_mimic::run(&Arguments::from_args(), tests.map(trial).into()).exit_code()
        }
    }
}

fn project() -> Project {
    let cases = [
        "name: one, program: return 'text '",
        "name: two, program: return abs(-2)",
        "name: three, program: 'return max(1, 3)'",
    ];
    // insta names the asserting file in its header, by the path that it has in the workspace.
    Project::with(&[("specs/t.yaml", &fallback_spec(&cases)), ("src/lib.rs", ""), ("runner/snapshot/review.rs", "")])
}

fn harness(project: &Project, role: &str, arguments: &[&str], variables: &[(&str, &str)]) -> Ran {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(arguments).env_clear().env("INSTA_WORKSPACE_ROOT", project.path(""));
    project.run(command.env(ROLE, role).envs(variables.iter().copied()))
}

fn insta_and_bless_write_the_same_file() {
    let (by_insta, by_bless) = (project(), project());
    harness(&by_insta, "reference", &[], &[("INSTA_UPDATE", "always")]).says("it has no snapshot");
    by_bless.tenspec("bless").exits(0);
    assert_eq!(by_insta.read(SNAPSHOT), by_bless.read(SNAPSHOT));
    harness(&by_insta, "reference", &[], &[]).exits(0).says("t::one").says("4 passed");
}

fn a_changed_snapshot_fails_and_is_offered_for_review() {
    let project = project();
    project.tenspec("bless").exits(0);
    project.edit(SNAPSHOT, "returns: 2", "returns: 22");
    project.edit(SNAPSHOT, "returns: 3", "returns: 33");
    harness(&project, "reference", &[], &[("CI", "true"), ("INSTA_FORCE_PASS", "1")])
        .exits(101)
        .says("but the snapshot has 22");
    harness(&project, "reference", &["two"], &[]).exits(101).says("1 failed");
    let offered = project.read("snapshots/t.snap.new");
    assert!(offered.ends_with("=== two\nreturns: 2\n=== three\nreturns: 33\n"), "{offered}");
}

fn an_orphaned_snapshot_fails() {
    let project = project();
    project.tenspec("bless").exits(0);
    project.write("snapshots/gone.snap", &project.read(SNAPSHOT));
    harness(&project, "reference", &[], &[]).exits(101).says("gone.snap: no spec file");
}

fn a_backend_gets_a_trial_for_each_case() {
    let project = project();
    harness(&project, "backend", &[], &[])
        .exits(101)
        .says("panicked: no abs today")
        .says("1 passed; 1 failed; 1 ignored");
    project.write("known.yaml", "version: 1\nfailures: [{reason: no abs, kind: crashed, cases: ['t::two']}]");
    harness(&project, "known", &[], &[]).exits(101).says("newly unsupported");
    harness(&project, "known", &[], &[("TENSPEC_WRITE_KNOWN", "1")]);
    harness(&project, "known", &[], &[]).exits(0).says("ignored (known: no abs)").says("1 passed; 0 failed; 2 ignored");
    project.edit("specs/t.yaml", "name: two, program: return abs(-2)", "name: new, program: return 2");
    harness(&project, "known", &[], &[]).exits(1).says("stale known failure");
}

fn a_filtered_update_keeps_what_is_known_of_other_files() {
    let project = project();
    project.write("specs/u.yaml", &fallback_spec(&["name: other, program: return abs(-2)"]));
    project.write("known.yaml", "version: 1\nfailures: [{reason: no abs, kind: crashed, cases: ['*']}]");
    harness(&project, "known", &["t::one"], &[("TENSPEC_WRITE_KNOWN", "1")]);
    harness(&project, "known", &["u::other"], &[]).exits(0).says("ignored (known: no abs)");
}

fn nextest_never_sees_a_skip_as_a_pass() {
    let project = project();
    let listed = harness(&project, "backend", &["--list", "--format", "terse", "--ignored"], &[("NEXTEST", "1")]);
    listed.says("t::three: test\n").never_says("t::one").never_says("t::two");
    project.write("specs/unread.yaml", "not: [a spec");
    harness(&project, "backend", &["--exact", "t::one"], &[("NEXTEST", "1")]).exits(0).says("1 passed");
    harness(&project, "backend", &["--exact", "t::three"], &[("NEXTEST", "1")]).exits(101).says("lacks max");
}
