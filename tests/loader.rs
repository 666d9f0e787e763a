//! The spec loader: what it makes of good files, and the line and cause that it gives for bad ones.

use std::collections::BTreeMap;

use tenspec::spec::{Body, Case, Fallback, from_yaml, load, schema};

fn cases(text: &str) -> Vec<Case> {
    load(text.as_bytes()).unwrap_or_else(|error| panic!("{error}")).cases
}

/// A file whose first case is called `a` on line 3 and goes on with `keys` from line 4.
fn spec(kind: &str, keys: &str) -> String {
    format!("kind: {kind}\ncases:\n- name: a\n  {}\n", keys.replace('\n', "\n  "))
}

fn fallback(case: &Case) -> &Fallback {
    let Body::Fallback(body) = &case.body else { panic!("{} is of another kind", case.name) };
    body
}

fn names(cases: &[Case]) -> Vec<&str> {
    cases.iter().map(|case| case.name.as_str()).collect()
}

fn expected(case: &Case) -> String {
    case.expectation.value.as_ref().unwrap().to_string()
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, line: usize, cause: &str) {
    let Err(error) = load(text.as_ref()) else { panic!("accepted, in spite of: {cause}") };
    assert!(error.line == line && error.message.contains(cause), "wanted {line}: {cause}\n   got {error}");
}

const POSITIONS: &str = r#"# é
cases:
  - name: block
    given: &inputs |  # a comment
      x = 1
    program:
      # another
      |

      return x
  - program: return 1
    "name": "esc\x61ped"
  - {name: flow, given: *inputs,
     program: "return 2\n"}
kind: fallback
"#;

#[test]
fn cases_and_programs_know_their_lines_however_the_file_was_saved() {
    let saved = [POSITIONS.to_owned(), format!("\u{feff}{POSITIONS}"), POSITIONS.replace('\n', "\r\n")];
    for cases in saved.iter().map(|text| cases(text)) {
        let lines = |case| (fallback(case).given.as_ref().map(|given| given.line), fallback(case).program.line);
        let found: Vec<_> = cases.iter().map(|case| (case.line, lines(case))).collect();
        assert_eq!(found, [(3, (Some(5), 9)), (12, (None, 11)), (13, (Some(5), 14))]);
        assert_eq!(names(&cases), ["block", "escaped", "flow"]);
        assert_eq!(&*fallback(&cases[0]).program.text, "\nreturn x\n");
    }
}

#[test]
fn a_name_may_have_combining_marks_and_joined_emoji() {
    let name = "cafe\u{301} \u{1f469}\u{200d}\u{1f4bb}";
    assert_eq!(cases(&spec("fallback", "program: pass").replace("name: a", &format!("name: {name}")))[0].name, name);
}

#[test]
fn a_null_expectation_is_an_expectation() {
    assert_eq!(expected(&cases(&spec("fallback", "program: pass\nexpect: null"))[0]), "null");
    assert!(cases(&spec("fallback", "program: pass"))[0].expectation.value.is_none());
}

#[test]
fn each_makes_every_combination_and_binds_dtypes() {
    let cases =
        cases(&spec("fallback", "each: {t: [int8, [bool, x]], 'm, n': [[1, .nan], [null, '']]}\nprogram: pass"));
    assert_eq!(names(&cases), ["a[int8,1,nan]", r#"a[int8,None,""]"#, "a[[bool,x],1,nan]", r#"a[[bool,x],None,""]"#]);
    let bound: Vec<_> = fallback(&cases[2]).bindings.iter().map(|(name, value)| format!("{name}={value}")).collect();
    assert_eq!(bound, [r#"t=[{$dtype: bool}, "x"]"#, "m=1", "n=.nan"]);
}

#[test]
fn labels_stay_short_distinct_and_on_one_line() {
    let labelled =
        |values: &str| names(&cases(&spec("fallback", &format!("each: {{v: {values}}}\nprogram: pass")))).join(" ");
    assert_eq!(labelled("[1, '1']"), r#"a[1] a["1"]"#);
    assert_eq!(labelled(r#"["x\ny", {$tuple: [2, 3]}, {$complex: 2j}]"#), r#"a["x\ny"] a[(2,3)] a[0+2j]"#);
    assert_eq!(labelled(&format!("[0, {}]", "x".repeat(41))), "a[0] a[v1]");
}

#[test]
fn a_function_is_assigned_where_it_is_mentioned() {
    let cases = cases(&spec("fallback", "each: {f: [np.sin, np.linalg.det]}\ngiven: off = 1\nprogram: return f(off)"));
    assert_eq!(names(&cases), ["a[sin]", "a[linalg.det]"]);
    let Fallback { bindings, given: Some(given), program } = fallback(&cases[1]) else { panic!("no `given`") };
    assert!(bindings.is_empty());
    assert_eq!((&*given.text, given.line), ("off = 1", 5));
    assert_eq!((&*program.text, program.line), ("f = np.linalg.det\nreturn f(off)", 5));
}

#[test]
fn expansions_do_not_share_a_bound_array() {
    let cases = cases(&spec("fallback", "each: {x: [{$array: [1], dtype: int8}], n: [1, 2]}\nprogram: x += n"));
    let array = |at: usize| fallback(&cases[at]).bindings[0].1.as_array().unwrap();
    assert!(!array(0).shares_memory(array(1)));
}

#[test]
fn variables_are_replaced_outside_programs() {
    let keys = "each: {dtype: [int8, int16], n: [1, 2]}\nmachine: {gpus: $n, env: {HIP_VISIBLE_DEVICES: $n}}\n\
                input: {$tensor: [$n], dtype: $dtype}\napply: {to_device: 'gpu:${n}'}\n\
                expect: {'k${n}': {$dtype: $dtype}}\nwarns: ${dtype}!";
    let case = &cases(&spec("containers", keys))[3];
    let Body::Containers(body) = &case.body else { panic!("of another kind") };
    assert_eq!(body.input.to_string(), r#"{$tensor: [2], dtype: int16, device: "cpu:0"}"#);
    assert_eq!(serde_json::to_string(&body.apply).unwrap(), r#"{"to_device":"gpu:2"}"#);
    assert_eq!((case.machine.gpus, case.machine.env["HIP_VISIBLE_DEVICES"].as_str()), (2, "2"));
    assert_eq!((expected(case).as_str(), case.expectation.warns.as_deref()), ("{k2: {$dtype: int16}}", Some("int16!")));
}

#[test]
fn merges_chain_and_own_keys_win() {
    let cases = cases(
        "kind: fallback\ncases:\n- &a {name: a, program: pass, expect: 1}\n- &b {<<: *a, name: b, expect: 2}\n\
         - {name: c, <<: [*b, *a]}",
    );
    assert_eq!(cases.iter().map(expected).collect::<Vec<_>>(), ["1", "2", "2"]);
}

#[test]
fn text_that_only_looks_like_yaml_trouble_is_accepted() {
    let program = format!("program: |\n  # !!python {}, &a, &a\n  return (1\n    &b\n    &b)", "[".repeat(3000));
    assert_eq!(cases(&spec("fallback", &program)).len(), 1);
}

#[test]
fn a_bad_key_of_a_case_is_refused_at_its_line() {
    for (keys, line, cause) in [
        ("expcet: 1", 5, "unknown key `expcet`; did you mean `expect`?"),
        ("ｅｘｐｅｃｔ: 1", 5, "unknown key `ｅｘｐｅｃｔ`; expected one of"),
        ("steps: []", 5, "`steps` is a key of placement cases"),
        ("warns: x\nprogram: pass", 6, "duplicate key `program`"),
        ("expect:\n  - 1: a\n    2: b\n    1: c", 8, "duplicate key `1`"),
        ("expect:\n  - 1\n  - {$array: [256], dtype: uint8}", 7, "256 does not fit uint8"),
        ("expect: 1\nraises: ValueError", 6, "both `expect` and `raises`"),
        ("raises: ValueEror", 5, "did you mean `ValueError`?"),
        ("raises:\n  type: KeyError\n  match: (", 7, "invalid regular expression"),
        ("raises: {type: KeyError, match: 'a{1000}{1000}'}", 5, "invalid regular expression"),
        ("raises: {match: x}", 5, "missing key `type`"),
        ("warns: ''", 5, "anything would match"),
        ("given: [x]", 5, "given: expected a string, found a list"),
        ("tolerance:\n  ulps: 2\n  reason: ' '", 7, "`reason` must say why"),
        ("tolerance: {relative: .inf, reason: x}", 5, "must be finite"),
        ("machine:\n  cpus: 1\n  gpus: two", 7, "gpus: expected a whole number"),
        ("machine:\n  gpu: 1", 6, "did you mean `gpus`?"),
        ("machine: {0: 1}", 5, "expected a string"),
        ("machine: [1, 1]", 5, "expected a mapping"),
        ("machine: {gpus: 1000000}", 5, "0 to 64"),
        ("machine: {cpus: 0}", 5, "1 to 64"),
        ("machine:\n  env:\n    LD_PRELOAD: x", 7, "CUDA_VISIBLE_DEVICES, HIP_VISIBLE_DEVICES"),
        ("machine: {env: {CUDA_VISIBLE_DEVICES: }}", 5, "expected a string"),
        ("each:\n  x: []", 6, "the list is empty"),
        ("each: {}", 5, "no variable"),
        ("each: {x: 1}", 5, "expected a list"),
        ("each:\n  x, y:\n  - [1, 2]\n  - [3]", 8, "a list of 2 values"),
        ("each: {x: [1], 'y, x': [[1, 2]]}", 5, "declared twice"),
        ("each: {'x=1;y': [1]}", 5, "variable names"),
        ("each: {np: [1]}", 5, "cannot have a variable called `np`"),
        ("each: {x: [{$any: {}}]}", 5, "only in `expect`"),
        ("each: {x: [1, 1]}", 3, "duplicate case name `a[1]`"),
        ("each: {size: [1]}\nexpect: $szie", 6, "did you mean `size`?"),
        ("each:\n  n:\n  - 1\n  - many\nmachine: {gpus: $n}", 8, "case `a[many]`: machine: gpus: expected"),
        ("expect: !tensor [1]", 5, "tags are not supported"),
        ("expect: !!python/tuple [1]", 5, "tags are not supported"),
        ("expect:\n- &x 1\n- &x 2\n- &y 3\n- *x", 7, "`&x` is defined twice"),
        ("expect: {<<: 1}", 5, "<<: expected a mapping"),
        ("expect: *nowhere", 5, "unknown anchor"),
        ("given: x = a[1: 3]", 5, "as a block"),
        ("warns: \u{7}", 5, "control character"),
    ] {
        assert_refused(spec("fallback", &format!("program: pass\n{keys}")), line, cause);
    }
}

#[test]
fn a_bad_body_is_refused_at_its_line() {
    assert_refused(spec("fallback", "expect: 1"), 3, "missing key `program`");
    assert_refused(spec("placement", "steps:\n- create: x\n- scope: cpu\n  steps:\n  - craete: y"), 8, "`create`?");
    assert_refused(spec("containers", "input: 1\napply: to_scalar"), 5, "did you mean `to_scalars`?");
    assert_refused(spec("timing", "repeat: {}\nclock:\n- 1\n- soon"), 7, "expected a number");
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = spec("fallback", "program: pass");
    assert_refused("# nothing", 1, "the file is empty");
    assert_refused("kind: timing\ncases: []", 2, "no cases");
    assert_refused("cases:\n\t- name: a", 2, "not tabs");
    assert_refused("kind:\u{a0}timing\ncases: []", 2, "no-break space");
    assert_refused("cases: []", 1, "missing key `kind`");
    assert_refused("cases: []\nkind: fallbak", 2, "did you mean `fallback`?");
    assert_refused(format!("{good}- {{name: a, program: pass}}"), 5, "duplicate case name `a`, first used on line 3");
    assert_refused(format!("{good}---\n{good}"), 5, "one YAML document");
    assert_refused(good.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(), 1, "UTF-16");
    assert_refused([good.as_bytes(), b"# caf\xe9\n"].concat(), 5, "not UTF-8");
    for name in [r#""x\n=== y""#, "''", "x::y", r#""x\u2028y""#, "' x'", r#""\e[31m""#] {
        assert_refused(good.replace("name: a", &format!("name: {name}")), 3, "one visible line");
    }
}

#[test]
fn input_past_a_limit_is_refused_by_name() {
    let with = |keys: String| spec("fallback", &format!("program: pass\n{keys}"));
    let list = |item: &str, count| format!("[{}]", vec![item; count].join(","));
    let numbers = format!("{:?}", Vec::from_iter(0..100));
    let square = format!("each: {{x: {numbers}, y: {numbers}}}");
    assert_refused(vec![b'#'; (16 << 20) + 1], 1, "16 MiB");
    assert_refused(with(format!("given: {}", "x".repeat((64 << 10) + 1))), 5, "64 KiB");
    assert_refused(with(format!("expect: {}{}", "[".repeat(101), "]".repeat(101))), 5, "nesting is 100");
    assert_refused(with(format!("expect: {}", "[".repeat(4 << 20))), 5, "nesting is 100");
    assert_refused(with(format!("expect: {}", "? ".repeat(4 << 20))), 1, "4 million values");
    assert_refused(with("expect: &x [*x]".into()), 5, "nesting is 100");
    assert_refused(with(format!("expect: [&x {}, {}]", list("0", 5000), list("*x", 5000))), 5, "alias expansion");
    assert_refused(with(format!("expect: [&x {}, {}]", "x".repeat(50_000), list("*x", 50_000))), 5, "alias expansion");
    assert_refused(with(format!("expect: [&x 0.{}, *x]", "1".repeat(50_000))), 5, "1000 digits");
    assert_refused(with(format!("each: {{x: {numbers}, y: {numbers}, z: [1, 2]}}")), 5, "10,000 expansions");
    assert_refused(with(format!("{square}\nexpect: [$x, {}]", "x".repeat(1 << 20))), 6, "512 MiB");
    let many: String = (0..50).map(|n| format!("- {{name: b{n}, program: pass, {square}}}\n")).collect();
    assert_refused(with(square.clone()) + &many, 55, "500,000 cases");
}

#[test]
fn input_at_a_limit_is_accepted() {
    let numbers = format!("{:?}", Vec::from_iter(0..100));
    let (open, close, long) = ("[".repeat(100), "]".repeat(100), "x".repeat(64 << 10));
    let keys = format!("each: {{x: {numbers}, y: {numbers}}}\nprogram: {long}\nexpect: {open}{close}");
    assert_eq!(cases(&spec("fallback", &keys)).len(), 10_000);
}

#[test]
fn other_files_get_the_same_checks() {
    let read = |text: &str| from_yaml::<BTreeMap<String, u8>>(text.as_bytes()).map_err(|error| error.to_string());
    assert_eq!(read("\u{feff}a: 1"), Ok(BTreeMap::from([("a".into(), 1)])));
    assert_eq!(read("# empty"), Ok(BTreeMap::new()));
    assert_eq!(read("a: 1\na: 2"), Err("2: duplicate key `a`".into()));
}

#[test]
fn the_schema_follows_the_types() {
    let schema = schema();
    let keys = |pointer: &str| Vec::from_iter(schema.pointer(pointer).unwrap().as_object().unwrap().keys().cloned());
    assert_eq!(keys("/definitions/Machine/properties"), ["cpus", "env", "gpus"]);
    assert!(keys("/definitions/Step/properties").contains(&"as".into()));
    let placement = keys("/allOf/0/then/properties/cases/items/properties");
    assert!(placement.contains(&"steps".into()) && !placement.contains(&"program".into()));
    for reference in schema.to_string().split(r##""$ref":"#"##).skip(1) {
        assert!(schema.pointer(reference.split('"').next().unwrap()).is_some(), "{reference}");
    }
}
