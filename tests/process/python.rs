//! The embedded Python worker, on the `python3` of the PATH.

use strum::VariantArray;
use tenspec::backend::Backend;
use tenspec::value::{Array, C128, DType};

use super::*;

fn numpy() -> ProcessBackend {
    process::start("numpy", &options()).unwrap()
}

/// A library that is NumPy, apart from what `source` defines.
fn library(source: &str) -> (ProcessBackend, TempDir) {
    let module = format!("import ctypes, os, sys, numpy\nfrom numpy import *\n{source}");
    let folder = folder_with(&[("mylib.py", &module), ("backend.yaml", "extends: python:mylib")]);
    (start_in(folder.path(), &options()).unwrap(), folder)
}

fn ending(backend: &ProcessBackend, source: &str) -> String {
    told(&backend.run(&program(source)))
}

#[test]
#[ignore = "needs Python with NumPy"]
fn values_come_back_identical() {
    let notation = r#"[null, true, -0.0, .nan, -.inf, 5.0e-324, 18446744073709551615, {$int: "-99999999999999999999999"},
        "é\n", {$bytes: [0, 255]}, {$complex: "-0-infj"}, {$tuple: [1, [2]]}, {a: {1: 2}}, {$set: [3]}, {$range: [1, 9, 2]},
        {$slice: [null, 2, -1]}, {$ellipsis: null}, {$dtype: uint16}, {$dtype: bool}, {$namedtuple: {b: 1, a: 2}},
        {$ordereddict: {b: 1}}, {$defaultdict: {b: 1}, factory: list}, {$array: [], dtype: int8, shape: [0, 3]}]"#;
    let mut values: Vec<Value> = tenspec::spec::from_yaml(notation.as_bytes()).unwrap();
    let specials = Array::from_vec(&[3], vec![C128::new(-0.0, f64::NAN), 1.0.into(), f64::INFINITY.into()]);
    values.extend([specials.into(), Array::scalar(u64::MAX).into(), Array::scalar(1_u8).into_array().into()]);
    values.push(Array::from_vec(&[500_000], (0..500_000).map(f64::from).collect()).into());
    let tasks: Vec<_> =
        values.iter().map(|value| program_with("return x", &[], x(value.clone(), Layout::Contiguous))).collect();
    for (sent, seen) in values.iter().zip(numpy().run_all(&tasks)) {
        assert!(matches!(&seen.ending, Ending::Returned(value) if value.is_identical(sent)), "{sent:?}: {seen:?}");
        assert!(seen.changed_inputs.is_empty());
    }
}

#[test]
#[ignore = "needs Python with NumPy"]
fn arguments_lie_in_memory_as_in_the_reference() {
    let values = Array::from_vec(&[2, 1, 3], vec![4_u8, 5, 6, 4, 5, 6]);
    let backend = numpy();
    for &layout in Layout::VARIANTS {
        let source = "return x, [x.strides[0], x.strides[2]], x.flags.writeable";
        let own = layout.arrange(&values).unwrap();
        let strides = Value::List([0, 2].map(|axis| Value::Int(own.strides()[axis] as i128)).into());
        let expected = Value::Tuple(vec![values.clone().into(), strides, Value::Bool(own.is_writable())]);
        assert_eq!(told(&backend.run(&program_with(source, &[], x(values.clone(), layout)))), expected.to_string());
    }
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_kept_argument_is_fresh_for_each_task_and_outlives_a_crash() {
    let (backend, _folder) = library("def sin(x): os._exit(1)");
    let ones = Array::from_vec(&[2], vec![1_i8, 1]);
    let sources =
        ["x += 1\nreturn x.tolist()", "return x.tolist()", "np.sin(x)", "return x.tolist()", "return x.tolist()"];
    let tasks = sources.map(|source| program_with(source, &[], x(ones.clone(), Layout::Contiguous)));
    let seen: Vec<_> = backend.run_all(&tasks).iter().map(told).collect();
    assert_has(&seen[2], &["crashed"]);
    assert_eq!([&seen[0], &seen[1], &seen[3], &seen[4]], ["[2, 2]", "[1, 1]", "[1, 1]", "[1, 1]"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn results_that_only_compare_equal_are_not_taken_for_repeats() {
    let sources =
        ["0", "0", "0.0", "-0.0", "False", "np.int8(0)", "np.uint8(0)", "np.zeros((), 'uint8')", "[0]", "(0,)"];
    let (backend, tasks) = (numpy(), sources.map(|source| program(&format!("return {source}"))));
    // Only JSON tells a NumPy scalar from a 0-d array.
    let as_json = |seen: Observation| match seen.ending {
        Ending::Returned(value) => serde_json::to_string(&value).unwrap(),
        other => panic!("{other:?}"),
    };
    for (task, seen) in tasks.iter().zip(backend.run_all(&tasks)) {
        backend.run(&program("return None"));
        assert_eq!(as_json(seen), as_json(backend.run(task)));
    }
}

#[test]
#[ignore = "needs Python with NumPy"]
fn changed_inputs_and_warnings_are_reported() {
    let backend = numpy();
    let zeros = || x(Array::zeros(&[2], DType::Float32).unwrap(), Layout::Strided);
    for source in ["x[0] = -0.0", "x[0] = 1\nraise ValueError()"] {
        assert_eq!(backend.run(&program_with(source, &[], zeros())).changed_inputs[0].0, "x");
    }
    let list = || x(Value::List(vec![Array::zeros(&[1], DType::Int8).unwrap().into()]), Layout::Contiguous);
    assert_eq!(backend.run(&program_with("x.pop()[0] = 7", &[], list())).changed_inputs[0].1.brief(), "[[7]]");
    assert!(backend.run(&program_with("x[0] = False", &[], list())).changed_inputs.is_empty());
    let divides = program_with("return 1 / x", &[], zeros());
    for seen in backend.run_all(&[divides.clone(), divides]) {
        assert_has(&seen.warnings.concat(), &["divide by zero"]);
    }
    assert!(backend.run(&program("return 1")).warnings.is_empty());
}

#[test]
#[ignore = "needs Python with NumPy"]
fn programs_get_a_fresh_namespace_with_few_builtins() {
    let backend = numpy();
    assert_eq!(ending(&backend, "global kept, np\nkept = np = 1"), "null");
    assert_has(&ending(&backend, "return kept"), &["raised: NameError"]);
    assert_has(&ending(&backend, "return open"), &["raised: NameError"]);
    assert_has(&ending(&backend, "import os"), &["failed: ", "programs cannot import"]);
    assert_eq!(ending(&backend, "return int(np.ones(3).sum())"), "3");
    assert_eq!(ending(&backend, "return len('''a\n b''')"), "4");
    let text = Value::Str("'); import os; ('".into());
    assert_eq!(
        told(&backend.run(&program_with("return x", &[], x(text.clone(), Layout::Contiguous)))),
        text.to_string()
    );
}

#[test]
#[ignore = "needs Python with NumPy"]
fn nothing_printed_or_read_touches_the_channel() {
    let (backend, _folder) = library(
        "print('importing')\n\
         def noisy():\n    print('{\"id\":1}'); os.write(1, b'x' * 200000); sys.__stdout__.write('y')\n    \
         ctypes.CDLL(None).puts(b'native'); ctypes.CDLL(None).fflush(None)\n    return len(sys.stdin.read())",
    );
    let seen = backend.run_all(&[program("return np.noisy()"), program("return np.noisy()")]);
    assert_eq!(seen.iter().map(told).collect::<Vec<_>>(), ["0", "0"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn only_the_librarys_own_errors_are_refusals() {
    let (backend, _folder) = library(
        "del sum\n\
         def hungry(): raise MemoryError()\n\
         def sloppy(): return undefined_name\n\
         def unfinished(): raise NotImplementedError('later')\n\
         class Opaque:\n    dtype = shape = ()\n    def __array__(self, *a, **k): raise ValueError('opaque')\n\
         def asarray(x):\n    if x.dtype == 'int8': raise ValueError('no int8')\n    return x",
    );
    assert_eq!(told(&backend.run(&program_with("return 1", &["sum"], Vec::new()))), "unsupported: np.sum");
    assert_eq!(ending(&backend, "np.unfinished()"), "raised: NotImplementedError: later");
    assert_has(&ending(&backend, "np.hungry()"), &["failed: ", "MemoryError"]);
    assert_has(&ending(&backend, "np.sloppy()"), &["failed: ", "undefined_name"]);
    assert_has(&ending(&backend, "return np.Opaque()"), &["failed: cannot read the results", "opaque"]);
    assert_has(&ending(&backend, "return np.sloppy"), &["failed: ", "function"]);
    let int8 = x(Array::zeros(&[1], DType::Int8).unwrap(), Layout::Contiguous);
    assert_has(&told(&backend.run(&program_with("return 1", &[], int8))), &["failed: cannot pass the arguments"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_missing_method_or_argument_is_unsupported() {
    let adapter = "from types import SimpleNamespace\nfrom tenspec_worker.adapter import Adapter\n\
        class Tensor:\n    def sum(self): return self.forgotten\n\
        def total(x): return len(x)\n\
        class Small(Adapter):\n    has_own_signatures = True\n    np = SimpleNamespace(ones=Tensor, sum=total)";
    let folder = folder_with(&[("small.py", adapter), ("backend.yaml", "adapter: small:Small")]);
    let backend = start_in(folder.path(), &options()).unwrap();
    assert_eq!(ending(&backend, "np.ones().mean()"), "unsupported: .mean");
    assert_has(&ending(&backend, "np.ones().sum()"), &["raised: AttributeError"]);
    assert_has(&ending(&backend, "[].mean()"), &["raised: AttributeError"]);
    assert_has(&ending(&backend, "np.sum([], axis=0)"), &["unsupported: np.sum", "axis"]);
    assert_has(&ending(&backend, "np.sum(1)"), &["raised: TypeError"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_crash_or_a_poisoned_device_costs_one_case() {
    let (backend, _folder) = library(
        "lost = []\n\
         def poison(): lost.append(1); raise RuntimeError('device-side assert')\n\
         def asarray(x):\n    if lost: raise RuntimeError('device lost')\n    return numpy.asarray(x)\n\
         def segfault(): ctypes.string_at(0)",
    );
    for (source, cause) in
        [("np.poison()", "device lost"), ("np.segfault()", "in segfault"), ("np.sys.exit(0)", "SystemExit")]
    {
        let seen = backend.run_all(&[program(source), program("return int(np.asarray(7))")]);
        assert_has(&told(&seen[0]), &["crashed: ", cause]);
        assert_eq!(told(&seen[1]), "7");
    }
}

#[test]
#[ignore = "needs Python with NumPy"]
fn files_beside_a_module_shadow_nothing_else() {
    let trap = "raise SystemExit('shadowed')";
    let folder = folder_with(&[
        ("json.py", trap),
        ("numpy.py", trap),
        ("fractions.py", trap),
        ("tenspec_worker.py", trap),
        ("helper.py", "ANSWER = 42"),
        ("mylib.py", "import fractions\nfrom helper import ANSWER"),
        // Starts the worker in this folder, which the test itself must not enter.
        ("python", "#!/bin/sh\ncd \"$(dirname \"$0\")\" && exec python3 \"$@\""),
    ]);
    let python = folder.path().join("python");
    std::fs::set_permissions(&python, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let backend = process::start("python:mylib", &ProcessOptions { python, ..options() }).unwrap();
    assert_eq!(ending(&backend, "return np.ANSWER"), "42");
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_missing_module_is_named() {
    let error = process::start("python:no_such_library", &options()).unwrap_err().to_string();
    assert_has(&error, &["No module named 'no_such_library'", "PYTHONPATH", "--python"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn the_manuals_adapter_runs() {
    let page = include_str!("../../docs/python-backends.md");
    let folder =
        folder_with(&[("masked_adapter.py", example(page, "python")), ("backend.yaml", example(page, "yaml"))]);
    let backend = start_in(folder.path(), &options()).unwrap();
    let pair = || x(Array::from_vec(&[2], vec![1_i32, 2]), Layout::Reversed);
    let doubled = Value::from(Array::from_vec(&[2], vec![2_i32, 4]));
    assert_eq!(told(&backend.run(&program_with("return np.add(x, x)", &["add"], pair()))), doubled.to_string());
    assert_eq!(told(&backend.run(&program_with("return np.i0(x)", &["i0"], pair()))), "unsupported: np.i0");
}
