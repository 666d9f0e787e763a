//! A new user's first commands: `init`, `list`, `export` and `--help`.

use crate::common::Project;

#[test]
fn init_makes_a_folder_that_passes() {
    let project = Project::with(&[]);
    project.tenspec("init").exits(0).says("created snapshots/example.snap");
    project.tenspec("check").exits(0).never_says("warning");
    project.tenspec("run specs").exits(0).says("4 passed");
    project.tenspec("init 'my tests'").exits(0).says("tenspec run 'my tests/specs'");
    project.tenspec("run 'my tests/specs'").exits(0);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn the_manifest_of_init_works_and_so_do_its_commented_examples() {
    let project = Project::with(&[]);
    project.tenspec("init").exits(0);
    project.tenspec("run specs --backend backend.yaml").exits(0).says("4 passed");
    for (from, to) in [("# rules", "rules"), ("# loosenings", "loosenings"), ("#   ", "  "), ("complex64", "int32")] {
        project.edit("backend.yaml", from, to);
    }
    project.tenspec("run specs --backend backend.yaml").exits(0).says("2  no-complex");
}

#[test]
fn a_newcomers_slips_are_answered_with_what_to_type() {
    let project = Project::with(&[("lib/mylib.py", "from numpy import *")]);
    for backend in ["lib/mylib.py", "python:lib/mylib.py"] {
        project.tenspec(&format!("run --filter arange_add --backend {backend}")).exits(2).says("`python:mylib`");
    }
    project.tenspec("run --filter arange_add --known known.yaml").exits(2).says("--write-known");
    project.tenspec("run --filter arange_add --json -").exits(2).says("needs a file");
}

#[test]
fn init_and_export_never_overwrite() {
    for (command, mine) in
        [("init", "backend.yaml"), ("init", "snapshots/example.snap"), ("export .", "snapshots/fallback/basics.snap")]
    {
        let project = Project::with(&[(mine, "mine")]);
        project.tenspec(command).exits(2).says(mine);
        assert_eq!((project.read(mine).as_str(), project.path("specs").exists()), ("mine", false));
    }
}

#[test]
fn an_exported_suite_is_the_built_in_one() {
    let project = Project::with(&[]);
    project.tenspec("export copy").exits(0);
    assert_eq!(project.tenspec("list copy/specs").exits(0).text, project.tenspec("list").text);
    // `sum_first_axis` has only its snapshot to go by.
    project.tenspec("run copy/specs --filter fallback/basics::sum_first_axis").exits(0);
}

#[test]
fn list_shows_what_run_would_run() {
    let project = Project::with(&[]);
    project.tenspec("init").exits(0);
    assert_eq!(project.tenspec("list specs --files").exits(0).text, "      4  example\n");
    let listed = project.tenspec("list specs --filter floor --shard 2/2");
    assert_eq!(listed.text, "example::floor_rounds_toward_minus_infinity[float32]\n");
    project.tenspec("list specs --filter nothing").exits(1);
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let project = Project::with(&[]);
    let help = project.tenspec("--help").text;
    let listed = help.split_once("Commands:\n").unwrap().1.lines().map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = listed.filter(|&command| command != "help").collect();
    assert!(commands.contains(&"report"));
    for command in commands {
        project.tenspec(&format!("{command} --help")).exits(0).says(&format!("Examples:\n  tenspec {command}"));
    }
}
