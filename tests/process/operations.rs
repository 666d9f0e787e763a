//! Lockstep over the protocol.

use tenspec::backend::{Backend, Layout};
use tenspec::value::Array;

use crate::{assert_has, folder_with, options, program_with, start_in, told, x};

/// What becomes of each program on the example worker, after `edit` has been made to its source.
fn endings<const N: usize>(edit: (&str, &str), programs: [&str; N]) -> [String; N] {
    let source = include_str!("operations_worker.py");
    assert_has(source, &[edit.0]);
    let source = source.replace(edit.0, edit.1);
    let folder = folder_with(&[("worker.py", &source), ("backend.yaml", "command: ['{python}', worker.py]")]);
    let backend = start_in(folder.path(), &options()).unwrap();
    let input = || x(Array::from_vec(&[2], vec![1_i32, -2]), Layout::Strided);
    programs.map(|source| told(&backend.run(&program_with(source, &[], input()))))
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_worker_runs_refuses_or_lacks_an_operation() {
    let [ran, refused, lacking] =
        endings(("", ""), ["return -(x + x) * 3", "return x + [1, 2, 3]", "return abs(x + 1)"]);
    assert_eq!(ran, "{$array: [-6, 12], dtype: int32}");
    assert_has(&refused, &["raised: ValueError"]);
    assert_has(&lacking, &["unsupported: lacks absolute"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_wrong_answer_names_its_operation() {
    let [ending] = endings(("np.negative", "np.abs"), ["return -(x + x) * 0"]);
    assert_has(&ending, &["failed: negative(x=int32 [2, -4])", "got 2, expected -2"]);
}

#[test]
#[ignore = "needs Python with NumPy"]
fn a_death_costs_one_case() {
    let [died, next] = endings(("np.negative", "lambda x: sys.exit('gone')"), ["return -x", "return x + x"]);
    assert_has(&died, &["crashed: negative(", "gone"]);
    assert_eq!(next, "{$array: [2, -4], dtype: int32}");
}

#[test]
#[ignore = "needs Python with NumPy"]
fn every_tensor_is_released_by_the_end_of_its_case() {
    let refuse_leftovers = (
        "case {\"hello\": _}:",
        "case {\"upload\": {\"tensor\": 1}} if tensors:\n            sys.exit('leak')\n        case {\"hello\": _}:",
    );
    assert_eq!(endings(refuse_leftovers, ["return x + x"; 2]), ["{$array: [2, -4], dtype: int32}"; 2]);
}
