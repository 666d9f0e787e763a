//! Reports in files, and `tenspec report`.

use std::process::{Command, Stdio};

use quick_xml::Reader;
use quick_xml::events::Event;
use serde_json::json;

use crate::common::{Project, fallback_spec};

const GOOD: &str = "name: good, each: {n: [1, 2, 3, 4, 5]}, program: return n * 0, expect: 0";
const BAD: &str = "name: bad, program: return np.square(3), expect: 7";
const HOSTILE: &str = r#"name: odd, program: 'raise ValueError("</script><!-- ]]> & \x00\x1b\uffff")', expect: 1"#;

fn project(cases: &[&str]) -> Project {
    Project::with(&[("specs/t.yaml", &fallback_spec(cases))])
}

fn known(patterns: &str) -> String {
    format!("version: 1\nfailures: [{{reason: off by two, kind: value, cases: [{patterns}]}}]")
}

/// How many `testcase`, `failure`, `error` and `skipped` elements there are. The totals must agree.
#[track_caller]
fn junit_counts(xml: &str) -> [usize; 4] {
    let (mut reader, mut names) = (Reader::from_str(xml), Vec::new());
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) | Event::Empty(tag) => names.push(tag.name().as_ref().to_owned()),
            Event::Eof => break,
            _ => {}
        }
    }
    let count = |wanted: &str| names.iter().filter(|name| *name == wanted).count();
    let counts @ [tests, failures, errors, skipped] = ["testcase", "failure", "error", "skipped"].map(count);
    let totals = format!(r#"tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}""#);
    assert_eq!(xml.matches(&totals).count(), 2, "{xml}");
    counts
}

fn edit_json(project: &Project, from: &str, to: &str, edit: impl FnOnce(&mut serde_json::Value)) {
    let mut report = project.json(from);
    edit(&mut report);
    project.write(to, &report.to_string());
}

#[test]
fn junit_shows_no_skip_as_a_pass() {
    let project = project(&[GOOD, BAD]);
    project.tenspec("run specs --json r.json").exits(1);
    edit_json(&project, "r.json", "r.json", |report| {
        for (index, outcome) in ["skipped", "unsupported", "known", "timed_out"].into_iter().enumerate() {
            report["cases"][index]["outcome"] = outcome.into();
        }
    });
    project.tenspec("report r.json --junit r.xml").exits(1);
    assert_eq!(junit_counts(&project.read("r.xml")), [6, 1, 1, 3]);
    assert!(project.read("r.xml").contains("got 9, expected 7"));
}

#[test]
fn junit_fails_whenever_the_run_does() {
    let project = project(&[GOOD, BAD]);
    for (patterns, options, code, counts) in [
        ("t::bad", "", 0, [6, 0, 0, 1]),
        ("t::bad, t::gone", "", 1, [7, 1, 0, 1]),
        ("t::bad, 't::good[1]'", "", 1, [6, 1, 0, 1]),
        ("t::bad", "--filter bad", 1, [2, 1, 0, 1]),
        ("t::bad", "--filter nothing", 1, [1, 1, 0, 0]),
    ] {
        project.write("known.yaml", &known(patterns));
        project.tenspec(&format!("run specs --known known.yaml --junit r.xml {options}")).exits(code);
        assert_eq!(junit_counts(&project.read("r.xml")), counts, "{patterns} {options}");
    }
}

#[test]
fn text_from_a_spec_cannot_break_the_xml_or_the_page() {
    let project = project(&[HOSTILE]);
    project.tenspec("run specs --junit r.xml --html r.html --json r.json").exits(1);
    let (xml, page) = (project.read("r.xml"), project.read("r.html"));
    assert_eq!(junit_counts(&xml), [2, 2, 0, 0]);
    assert!(!xml.contains(['\0', '\x1b', '\u{ffff}']) && xml.contains("&lt;/script&gt;"), "{xml}");
    assert_eq!((page.matches("</script>").count(), page.matches("<!--").count()), (2, 0));
    let data = page.split_once(r#"id="runs">"#).unwrap().1.split_once("</script>").unwrap().0;
    assert_eq!(serde_json::from_str::<serde_json::Value>(data).unwrap()[0]["cases"], project.json("r.json")["cases"]);
}

#[test]
fn an_unwritable_report_is_refused_before_the_run() {
    let project = project(&[GOOD]);
    for options in ["--json specs", "--junit specs/t.yaml/r.xml", "--html new/", "--json r --html ./r"] {
        project.tenspec(&format!("run specs {options}")).exits(2).never_says("passed");
    }
    project.tenspec("run specs --html deep/er/r.html").exits(0);
    assert!(project.read("deep/er/r.html").starts_with("<!doctype html>"));
}

#[test]
fn a_closed_pipe_costs_no_report() {
    let project = project(&[GOOD, BAD]);
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut command = Command::new(env!("CARGO_BIN_EXE_tenspec"));
    project.run(command.args(["run", "specs", "--junit", "r.xml"]).stdout(Stdio::from(writer))).exits(1);
    assert_eq!(junit_counts(&project.read("r.xml")), [6, 1, 0, 0]);
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_is_reported_as_a_failure() {
    let project = project(&[GOOD]);
    // The worker itself interrupts tenspec, its parent, once it has been given a case.
    let worker = r#"read -r hello; echo '{"id":0,"protocol":1}'; read -r case; kill -INT $PPID; exec sleep 600"#;
    project.write("slow.yaml", &json!({"command": ["sh", "-c", worker]}).to_string());
    project
        .tenspec("run specs --backend slow.yaml -j1 --timeout 600 --json r.json --junit r.xml --html r.html")
        .exits(130);
    for report in ["r.xml", "r.html"] {
        assert!(project.read(report).contains("interrupted after 0 of 5 cases"));
    }
    project.tenspec("report r.json").exits(1).says("interrupted");
}

fn sharded(options: &str) -> Project {
    let project = project(&[GOOD, BAD, "name: last, program: return 1, expect: 1"]);
    project.write("known.yaml", &known("t::bad, t::gone"));
    for index in 1..=3 {
        project.tenspec(&format!("run specs --shard {index}/3 --json {index}.json {options}"));
    }
    project
}

#[test]
fn merged_shards_are_the_whole_run() {
    let project = sharded("");
    project.tenspec("run specs --json whole.json").exits(1);
    project.tenspec("report 3.json 1.json 2.json --json merged.json").exits(1).says("6 passed, 1 failed of 7 cases");
    let [whole, merged] = ["whole.json", "merged.json"].map(|name| {
        let mut report = project.json(name);
        report["seconds"].take();
        report
    });
    assert_eq!(whole, merged);
}

#[test]
fn a_known_failure_that_no_shard_meets_is_stale() {
    let project = sharded("--known known.yaml");
    project.tenspec("report 1.json 2.json 3.json").exits(1).says("no case has: t::gone").never_says("has: t::bad");
}

#[test]
fn reports_that_do_not_belong_together_are_refused() {
    let project = sharded("");
    let refused = |files: &str, why: &str| {
        project.tenspec(&format!("report {files} --html r.html")).exits(2).says(why);
        assert!(!project.path("r.html").exists());
    };
    refused("1.json 3.json", "missing shard 2/3");
    refused("1.json 2.json 3.json 2.json", "shard 2/3 of reference");
    refused("specs/t.yaml", "not a JSON report");
    refused("1.json absent.json", "absent.json");
    for (key, value, why) in [
        ("version", json!(99), "version 1, not 99"),
        ("tenspec", json!("0.0.0"), "from tenspec 0.0.0"),
        ("selection", json!({"shard": {"index": 3, "count": 4}}), "in 4"),
        ("selection", json!({"shard": {"index": 0, "count": 3}}), "impossible"),
        ("selection", json!({"shard": {"index": 3, "count": 3}, "filter": "t"}), "another --filter"),
        ("cases", project.json("2.json")["cases"].clone(), "the case t::good[2] is repeated"),
    ] {
        edit_json(&project, "3.json", "x.json", |report| report[key] = value);
        refused("1.json 2.json x.json", why);
    }
    project.edit("specs/t.yaml", "expect: 7", "expect: 9");
    project.tenspec("run specs --shard 3/3 --json 3.json").exits(0);
    refused("1.json 2.json 3.json", "another suite");
}

#[test]
fn backends_stand_side_by_side() {
    let project = project(&[GOOD, BAD]);
    project.tenspec("run specs --json a.json").exits(1);
    edit_json(&project, "a.json", "b.json", |report| {
        report["backend"] = json!({"name": "mylib", "version": "2"});
        report["cases"][5]["outcome"] = "passed".into();
    });
    for files in ["a.json b.json --json both.json", "both.json"] {
        let ran = project.tenspec(&format!("report {files}"));
        ran.exits(1)
            .says("failed       passed  t::bad\n")
            .says("5            6  passed")
            .says("mylib 2: all as expected");
    }
}

#[test]
fn the_summary_says_what_fell_back() {
    let project = project(&[GOOD]);
    project.tenspec("run specs --json r.json").exits(0).never_says("fell back");
    edit_json(&project, "r.json", "r.json", |report| {
        let uses = [("add", "int8", None), ("add", "float32", None), ("erf", "float32", Some("unsupported"))];
        let uses = json!(uses.map(|(name, dtype, fault)| json!({"name": name, "dtype": dtype, "fault": fault})));
        (0..2).for_each(|index| report["cases"][index]["operations"] = uses.clone());
    });
    project.tenspec("report r.json").says("2 ran on the backend, 1 fell back, most often erf");
}
