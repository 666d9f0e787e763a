//! What the program parser accepts and refuses, and what the interpreter tells its executor.

use tenspec::engine::ops::Call;
use tenspec::engine::program::{Direct, Event, Executor, Program};
use tenspec::value::{Array, ErrorKind, Result, Value};

fn run(source: &str) -> Result<Value> {
    Program::parse(source, &[]).unwrap_or_else(|error| panic!("{source}: {error}")).run(&[], &mut Direct)
}

#[test]
fn nothing_outside_the_allow_list_is_accepted() {
    for (source, cause) in [
        ("import os", "`import`"),
        ("if False:\n  from os import system", "`import`"),
        ("class A: pass", "`class`"),
        ("with 1: pass", "`with`"),
        ("try: pass\nfinally: pass", "`try`"),
        ("global x", "`global`"),
        ("@abs\ndef f(): pass", "decorators"),
        ("def f(x: open): pass", "annotations"),
        ("def f() -> open: pass", "annotations"),
        ("x: open = 1", "annotations"),
        ("def f[T](): pass", "syntax error"),
        ("async def f(): pass", "`async`"),
        ("[x async for x in []]", "`async`"),
        ("yield 1", "`yield`"),
        ("(x := 1)", "`:=`"),
        ("f'{1}'", "f-strings"),
        ("'{0.real}'.format(1)", "unknown name `.format`"),
        ("().__class__", "underscore"),
        ("__import__('os')", "underscore"),
        ("__builtins__ = 1", "underscore"),
        ("dict(__debug__=1)", "underscore"),
        ("np._core", "underscore"),
        ("(x for x in []).gi_frame", "unknown name `.gi_frame`"),
        ("open('f')", "unknown name `open`"),
        ("def f(g=eval): pass", "unknown name `eval`"),
        ("[open for open in open]", "unknown name `open`"),
        ("def f():\n  open = 1\nopen", "unknown name `open`"),
        ("np.load('f')", "unknown name `np.load`"),
        ("np.ones(1).tofile('f')", "unknown name `.tofile`"),
        ("np.add.reduce", "unknown name `np.add.reduce`"),
        ("np.scalar_type(1, int)", "unknown name"),
        ("x = np.linalg", "unknown name `np.linalg`"),
        ("x = np", "only start a full name"),
        ("np.shape = 1", "only start a full name"),
        ("np = 1", "cannot be assigned"),
        ("lambda np: 1", "cannot be assigned"),
        ("[1 for np in []]", "cannot be assigned"),
        ("del np", "cannot be assigned"),
        ("np.ones(1).dtype = int", "only attribute"),
        ("del np.ones(1).shape", "`del`"),
        ("ｎｐ.pi", "not ASCII"),
        ("np.ｐｉ", "not ASCII"),
        ("[].ｐｏｐ", "not ASCII"),
        ("# \u{c}import os", "not allowed"),
        ("# \rimport os", "not allowed"),
    ] {
        let error = Program::parse(source, &[]).expect_err(source);
        assert!(error.message.contains(cause), "{source}: {error}");
    }
}

#[test]
fn what_cpython_would_not_compile_is_refused() {
    let loops: String = (0..22).map(|depth| format!("{}while 0:\n", " ".repeat(depth))).collect();
    for source in [
        "break",
        "for i in []:\n  pass\nelse:\n  continue",
        "while 1:\n  def f(): break",
        "dict(a=1, a=2)",
        "def f(a, a): pass",
        "def f(a=1, b): pass",
        "*a, *b = 1, 2",
        "*a = [1]",
        "return *[1]",
        "[*x for x in []]",
        "a, b += 1",
        "1 = 2",
        "nonlocal x",
        "x = 1\ndef f(x):\n  nonlocal x",
        "x = 1\ndef f():\n  x = 2\n  nonlocal x",
        &format!("{loops}{}pass", " ".repeat(22)),
    ] {
        assert!(Program::parse(source, &[]).is_err_and(|error| !error.is_unknown_name), "{source}");
    }
}

#[test]
fn a_misspelling_gets_its_line_and_a_suggestion() {
    for (source, expected) in [
        ("x = 1\nreturn np.arrange(x)", "line 2: unknown name `np.arrange`; did you mean `np.arange`?"),
        ("total = 1\n\nreturn totl", "line 3: unknown name `totl`; did you mean `total`?"),
        ("[].apend(1)", "line 1: unknown name `.apend`; did you mean `.append`?"),
    ] {
        let error = Program::parse(source, &[]).unwrap_err();
        assert_eq!((error.to_string().as_str(), error.is_unknown_name), (expected, true));
    }
}

#[test]
fn python_that_the_reference_lacks_is_never_reported_as_an_exception() {
    for source in [
        "'%d' % 1",
        "'aba'.count('a')",
        "str([1])",
        "int('ff', 16)",
        "list({1, 2})",
        "sorted([1.0, np.nan])",
        "[np.nan] == [np.nan]",
        "x = 1000\nx is 999 + 1",
        "list[int]",
        "t = np.float32\nt.itemsize",
        "return lambda: 1",
    ] {
        assert_eq!(run(source).expect_err(source).kind, ErrorKind::Unsupported, "{source}");
    }
}

#[test]
fn an_extra_name_parses_but_does_not_run() {
    let program = Program::parse_allowing("return np.special.erf(np.pi)", &[], &["special.erf"]).unwrap();
    assert_eq!(program.numpy_names(), ["pi"]);
    assert_eq!(program.run(&[], &mut Direct).unwrap_err().kind, ErrorKind::Unsupported);
}

#[test]
fn variables_are_those_assigned_at_the_top_level() {
    let source = "b = [i for i in range(n)]\nm = 7\ndef f(unused): inner = 1\nif not n: never = 1";
    let program = Program::parse(source, &["n", "m", "unused"]).unwrap();
    assert_eq!(program.variables(), ["m", "b", "f", "never"]);
    assert_eq!(["n", "m", "unused"].map(|name| program.reads(name)), [true, false, false]);
    let values = program.run_for_variables(&[Value::Int(2), Value::None, Value::None]).unwrap();
    let shown: Vec<_> = values.iter().map(|value| value.as_ref().map(Value::to_string)).collect();
    assert_eq!(shown, [Some("7".into()), Some("[0, 1]".into()), None, None]);
}

#[derive(Default)]
struct Log {
    calls: Vec<String>,
    events: Vec<Event>,
}

impl Executor for Log {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        self.calls.push(format!("{} {}", call.spelling, call.op.name));
        call.run()
    }

    fn note(&mut self, event: Event) {
        self.events.push(event);
    }
}

fn log_of(source: &str) -> Log {
    let (mut log, x) = (Log::default(), Array::from_vec(&[2], vec![1_i64, 2]));
    Program::parse(source, &["x"]).unwrap().run(&[x.into()], &mut log).unwrap();
    log
}

#[test]
fn operators_methods_and_indexing_reach_the_executor() {
    let calls = log_of("x += -x\nx[0] = np.int8(1 + 2) < x.sum()").calls;
    assert_eq!(calls, ["- negative", "+= add", "int8 scalar_type", ".sum sum", "< less", "[]= []="]);
}

#[test]
fn events_are_reported_only_for_arrays() {
    for (source, expected) in [
        ("if len([x]) > int(1.5): x[0] += 1", &[][..]),
        ("assert x[0]", &[Event::BranchedOnArray]),
        ("x[0] or 1", &[Event::BranchedOnArray]),
        ("range(x[0])", &[Event::ReadArray]),
        ("s = x[0]\ns += 1", &[Event::ReboundScalar]),
        ("round(x[0], 1)", &[Event::ScalarNotArray]),
        ("x.shape = (1, 2)", &[Event::AssignedShape]),
    ] {
        assert_eq!(log_of(source).events, expected, "{source}");
    }
}

/// Not in the suite, since a compiler that unrolls these would use up the machine's memory.
#[test]
fn ranges_and_generators_take_no_memory() {
    run("r = range(0, 10 ** 12, 7)\nassert r[-1] % 1000 == 999 and 700 in r and 701 not in r").unwrap();
    run("assert np.fromiter((i * i for i in range(10 ** 12)), dtype=int, count=3).tolist() == [0, 1, 4]").unwrap();
}

#[test]
fn corners_in_which_numpy_answers_by_accident_are_refused() {
    for source in [
        "np.fft.fftn(np.uint8(1))",
        "np.min([0, 5], keepdims=True, initial=-1e-200, out=np.ones(1, dtype=np.float16))",
        "np.nanmin(np.complex128(complex(np.nan, np.nan)))",
    ] {
        assert_eq!(run(source).unwrap_err().kind, ErrorKind::Unsupported, "{source}");
    }
}

#[test]
fn an_assigned_list_is_checked_for_depth_before_its_elements() {
    let error = run("np.ones(1, dtype=np.uint8)[:] = [[-1]]").unwrap_err();
    assert_eq!(error.to_string(), "ValueError: setting an array element with a sequence.");
}

/// An executor other than `Direct` sees every operation, so no shortcut is taken.
#[test]
fn shortcuts_on_elements_and_views_change_no_result() {
    let dtypes = ["bool", "int8", "uint8", "int64", "uint64", "float16", "float32", "float64", "complex64"];
    let operands = ["s", "t", "other", "zero_d", "3", "-1", "0", "300", "2.5", "1e39", "2 ** 63", "True", "x"];
    let statements = ["r = s {} y", "r = y {} s", "r = x[0] {} y", "x[1] {}= y", "m[-1, 0] {}= y", "zero_d {}= y"];
    let arithmetic =
        itertools::iproduct!(statements, ["+", "-", "*", "/", "%"]).map(|(text, sign)| text.replace("{}", sign));
    let others = [
        "x[-1] = y",
        "x[4] = y",
        "m[0, 1] = y",
        "fixed[0] = y",
        "s[0] = y",
        "r = x[y]",
        "r = x.reshape(y, -1)",
        "r = y.T",
        "r = m[-1, ::-1], m[None, ..., 0], m[()], s[...], [1, 2][1:]",
        "m[:, 1] = y",
        "r = m[0, 2]",
    ];
    for (dtype, statement) in itertools::iproduct!(dtypes, arithmetic.chain(others.map(String::from))) {
        for operand in operands {
            let source = format!(
                "x = np.array([100, 7, 0, 127]).astype(np.{dtype})
m, fixed, other = x.reshape(2, 2).T, np.broadcast_to(x, 4), np.int16(5)
s, t, zero_d, r = x[0], x[3], x[1, ...], None
y = {operand}
{statement}
return r, x, s, t, isinstance(r, np.ndarray)"
            );
            let program = Program::parse(&source, &[]).unwrap();
            match (program.run(&[], &mut Direct), program.run(&[], &mut Log::default())) {
                (Ok(quick), Ok(full)) => assert!(quick.is_identical(&full), "{source}\n{quick} is not {full}"),
                (quick, full) => {
                    assert_eq!(quick.err().map(|error| error.kind), full.err().map(|error| error.kind), "{source}")
                }
            }
        }
    }
}

#[test]
fn a_scalar_that_is_still_held_is_never_reused() {
    let source = "x = np.arange(4.0)
kept = [x[0], np.asarray(x[1])]
for i in range(4):
    s = x[i] + 1
    kept.append(s[None] if i % 2 else s)
    x[i] * 100
return [np.sum(item).item() for item in kept]";
    assert_eq!(run(source).unwrap().to_string(), "[0.0, 1.0, 1.0, 2.0, 3.0, 4.0]");
}
