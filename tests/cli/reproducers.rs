//! The scripts that show a failure without tenspec.

use std::process::Command;

use crate::common::{Project, Ran, fallback_spec};

#[test]
fn a_reproducer_is_in_the_terminal_and_in_every_report() {
    let case = "name: a, each: {n: [4, 5]}, given: 'a = np.array([-9, np.nan], dtype=np.float32)', program: return a // n, expect: [1, 2]";
    let project = Project::with(&[("specs/t.yaml", &fallback_spec(&[case]))]);
    let ran = project.tenspec("run specs --json r.json --junit r.xml --html r.html");
    let report = project.json("r.json");
    let script = report["cases"][0]["evidence"]["reproducer"].as_str().unwrap();
    let start = "import numpy as np\n\ndef program(a, n=4):\n    return a // n\n\n\
                 a = np.asarray([-9.0, np.nan], dtype=np.float32)\nprint(repr(program(a)))\n# expected: [1, 2]\n";
    assert!(script.starts_with(start), "{script}");
    ran.says(&format!("```python\n{script}```\n")).never_says("n=5");
    project.tenspec("run specs --verbose").says("n=5");
    assert!(["r.xml", "r.html"].iter().all(|file| project.read(file).contains("def program(a, n=5):")));
}

fn python(project: &Project, script: &str) -> Ran {
    project.write("reproducer.py", script);
    project.run(Command::new("python3").args(["-B", "reproducer.py"]))
}

fn reproducers(project: &Project, backend: &str) -> Vec<String> {
    project.tenspec(&format!("run specs --backend {backend} -j1 --json r.json")).exits(1);
    let report = project.json("r.json");
    let cases = report["cases"].as_array().unwrap().iter();
    cases.map(|case| case["evidence"]["reproducer"].as_str().unwrap_or_else(|| panic!("{case}")).into()).collect()
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_reproducer_shows_a_fault_of_one_layout_and_numpy_does_not() {
    for columns in [3, 100] {
        let given = format!("x = np.tile(np.arange({columns}, dtype=t), (2, 1))");
        let case = format!("name: a, each: {{t: [int8]}}, given: '{given}', program: 'return np.negative(x)[1, 2]'");
        for condition in [
            "x.strides == (1, 2)",
            "x.strides[1] == 2 and x.base.flat[1] == 1",
            "x.base is not None and x.base.shape[0] == 3",
            "x.strides[1] < 0",
            "x.strides[0] == 0",
        ] {
            let library = format!(
                "import numpy\nfrom numpy import *\ndef negative(x):\n    return numpy.negative(x) + int({condition})"
            );
            let project = Project::with(&[("specs/t.yaml", &fallback_spec(&[&case])), ("mylib.py", &library)]);
            let script = reproducers(&project, "python:mylib").remove(0);
            assert_eq!(script.contains("def given(np):"), columns == 100, "{script}");
            assert!(script.contains("# expected: np.asarray(-2, dtype=np.int8)[()]\n"), "{script}");
            python(&project, &script).exits(0).says("np.int8(-1)");
            python(&project, &script.replace("import mylib", "import numpy")).exits(0).says("np.int8(-2)");
        }
    }
}

#[test]
#[ignore = "needs Python with NumPy"]
fn literals_are_the_values_that_the_backend_got() {
    let values = [
        "np.array([0.1, -0.0, np.inf, 1e-45], dtype=np.float32)",
        "np.array([[complex(-0.0, -np.inf), 2j]], dtype=np.complex64)",
        "[np.array([2**64 - 1], dtype=np.uint64), np.float16(0.3), np.array(True), np.zeros((0, 2), dtype=np.int8)]",
        r#"{"a\n\"é": (np.arange(70),), 1: [None, ..., b"\x00'", range(3), slice(None, 2), 1e300, np.int16]}"#,
        r#"np.frombuffer(b"a\xff", dtype="S1")"#,
    ];
    let cases = values.map(|value| {
        format!("name: c{}, given: {:?}, program: 'return np.negative(1), x'", value.len(), format!("x = {value}"))
    });
    let project = Project::with(&[
        ("specs/t.yaml", &fallback_spec(&cases.each_ref().map(String::as_str))),
        ("mylib.py", "from numpy import *\nnegative = positive"),
    ]);
    for (value, script) in values.iter().zip(reproducers(&project, "python:mylib")) {
        let direct = python(&project, &format!("import numpy as np\nprint(repr((np.int64(1), {value})))"));
        assert_eq!(python(&project, &script).exits(0).text, direct.text, "{script}");
    }
}
