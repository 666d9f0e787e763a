//! Programs past a limit are refused, and those just inside it run, on a small stack.

use std::time::Duration;

use tenspec::engine::program::{Direct, Program};
use tenspec::value::{ErrorKind, Result, Value, budget};

const SMALL_STACK: usize = 2 << 20;

fn on_small_stack<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let builder = std::thread::Builder::new().stack_size(SMALL_STACK);
    std::thread::scope(|scope| builder.spawn_scoped(scope, work).unwrap().join().unwrap())
}

/// Runs `source` when all but 64 MiB of the case's memory is taken, so that the rest fills quickly.
fn run_within(timeout: Duration, source: &str) -> Result<Value> {
    on_small_stack(|| {
        let program = Program::parse(source, &[]).unwrap_or_else(|error| panic!("{source}: {error}"));
        budget::within(timeout, || {
            let _taken = budget::Charge::new(budget::MAX_BYTES - (64 << 20));
            program.run(&[], &mut Direct)
        })
    })
}

fn run(source: &str) -> Result<Value> {
    run_within(Duration::MAX, source)
}

fn assert_limit(result: Result<Value>, limit: &str, source: &str) {
    let error = result.err().unwrap_or_else(|| panic!("{source} was not refused"));
    assert!(error.kind == ErrorKind::Limit && error.message.contains(limit), "{source}: {error}");
}

fn assert_all_refused(limit: &str, sources: &[&str]) {
    sources.iter().for_each(|source| assert_limit(run(source), limit, source));
}

#[test]
fn an_endless_loop_runs_out_of_steps() {
    assert_all_refused("steps", &["s = 'a' * 10**5\nwhile True: s == s"]);
}

#[test]
fn endless_work_of_every_sort_sees_the_deadline() {
    let doubled = "a = b = ()\nfor i in range(90): a, b = (a, a), (b, b)\n";
    for source in [
        "while True: pass",
        "for i in range(10**18): pass",
        "sum(range(10**18))",
        "max(range(10**18))",
        "0.5 in range(10**18)",
        "any(filter(None, (0 for i in range(10**18))))",
        "x = np.ones(10**5)\nwhile True: x = -x",
        "def f(n): return n and f(n - 1) + f(n - 1)\nf(99)",
        &format!("{doubled}a == b"),
        &format!("{doubled}return a"),
        &format!("{doubled}np.array(a)"),
        &format!("{doubled}{{a: 1}}"),
        &format!("{doubled}isinstance(1, a)"),
    ] {
        assert_limit(run_within(Duration::from_millis(30), source), "--timeout", source);
    }
}

#[test]
fn endless_recursion_is_refused() {
    let inside_a_deep_expression = format!("def f(): return {}f(){}\nf()", "[".repeat(90), "]".repeat(90));
    assert_all_refused(
        "nest at most 500",
        &[
            "def f(): return f()\nf()",
            "def f(x): return sorted([1], key=f)\nf(1)",
            "def f(): return [f() for i in [1]]\nf()",
            "it = [1]\nfor i in range(10**4): it = map(abs, it)\nnext(it)",
            "it = [1]\nfor i in range(10**4): it = (x for x in it)\nnext(it)",
            &inside_a_deep_expression,
        ],
    );
}

#[test]
fn huge_values_are_refused() {
    assert_all_refused(
        "1 GiB",
        &[
            "[0] * 10**12",
            "(0, 1) * 10**18",
            "'a' * 10**12",
            "np.zeros(10**12)",
            "np.ones((10**6, 1)) + np.ones(10**6)",
            "list(range(10**12))",
            "sorted(range(10**12))",
            "[*range(10**12)]",
            "a, *b = range(10**12)",
            &format!("a = [0] * 10**5\n[{}]", "*a,".repeat(20_000)),
            "s = 'ab'\nwhile True: s += s",
            "a = [0]\nwhile True: a.extend(a)",
            "a = [0]\nwhile True: a[:0] = a",
            "['a' * 10**6 for i in range(10**6)]",
            "[np.zeros(10**6) for i in range(10**6)]",
            "('a' * 10**6).join(['b'] * 10**5)",
            "np.zeros(10**6 * 5, dtype=bool).tolist()",
            "np.array(range(10**7), dtype=bool)",
            "np.array([range(10**4)] * 10**3, dtype=bool)",
        ],
    );
}

#[test]
fn integers_never_wrap() {
    let least = "least = -2**126 * 2\n";
    assert_all_refused(
        "128 bits",
        &["9 ** 9 ** 9", "1 << 10**9", "1 << 127", "x = 2\nwhile True: x *= x", "int(1e300)"],
    );
    for overflow in ["-least", "abs(least)", "least // -1", "least - 1"] {
        assert_all_refused("128 bits", &[&format!("{least}{overflow}")]);
    }
    assert_eq!(run(&format!("{least}return [least % -1, (-1) ** 10**30]")).unwrap().to_string(), "[0, 1]");
}

#[test]
fn deep_or_circular_data_cannot_be_walked() {
    let deep = "a, b = [], []\nfor i in range(1000): a, b = [a], [b]\n";
    for walk in ["return a", "a == b", "a < b", "a in [b]", "np.array(a)"] {
        assert_all_refused("nest at most 100", &[&format!("{deep}{walk}")]);
    }
    assert_all_refused("nest at most 100", &["a = []\na.append(a)\nreturn a", "d = {}\nd[0] = d\nreturn d"]);
}

#[test]
fn deep_data_is_dropped_without_overflowing_the_stack() {
    for link in ["[a]", "{0: a}", "slice(a)", "lambda a=a: 0", "[a].pop", "iter([a])", "(lambda x: lambda: x)(a)"] {
        let source = format!("a = 0\nfor i in range(30000): a = {link}\nreturn i");
        std::assert_matches!(run(&source), Ok(Value::Int(29_999)), "{source}");
    }
}

#[test]
fn long_or_deep_text_is_refused() {
    for source in [
        vec!["1"; 30_000].join("+"),
        format!("{}1", "-".repeat(65_000)),
        format!("{}1{}", "(".repeat(30_000), ")".repeat(30_000)),
        "[".repeat(65_000),
        format!("x = 1\nx{}", ".T".repeat(30_000)),
        format!("abs{}", "()".repeat(30_000)),
        format!("{}1", "lambda:".repeat(9_000)),
        format!("[1 {}]", "for x in [1] ".repeat(4_000)),
        format!("if 0: pass\n{}", "elif 0: pass\n".repeat(4_000)),
        (0..300).map(|depth| format!("{}if 1:\n", " ".repeat(depth))).collect::<String>() + &" ".repeat(300) + "pass",
        "9".repeat(60_000),
        "pass\n".repeat(14_000),
    ] {
        let error = on_small_stack(|| Program::parse(&source, &[]).unwrap_err());
        assert!(error.message.starts_with("limit exceeded"), "{}: {error}", &source[..20]);
    }
}

#[test]
fn programs_inside_the_limits_run() {
    for (source, expected) in [
        (format!("return {}", vec!["1"; 99].join("+")), 99),
        (format!("return {}7{}", "abs(".repeat(98), ")".repeat(98)), 7),
        (format!("return len([{}])", "1,".repeat(30_000)), 30_000),
        ("def f(n): return n and 1 + f(n - 1)\nreturn f(450)".into(), 450),
        ("for i in range(200): a = 'a' * 10**6\nreturn len(a)".into(), 1_000_000),
    ] {
        std::assert_matches!(run(&source), Ok(Value::Int(found)) if found == expected, "{source}");
    }
}

#[test]
fn one_expression_of_many_copies_stops_at_the_deadline() {
    let source = format!("m = np.ones((1000, 1000)).T\nreturn {} False", "m.reshape(-1) is m or ".repeat(2000));
    let error = run_within(Duration::from_millis(50), &source).unwrap_err();
    assert_eq!(error.kind, ErrorKind::Limit, "{error}");
}
