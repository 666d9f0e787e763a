//! Unusual forms of arguments, which must meet the same checks and limits as the usual ones.

use super::{Call, call};
use crate::value::{Array, DType, ErrorClass, ErrorKind, Result, Value};

const TYPE_ERROR: Option<ErrorKind> = Some(ErrorKind::Raised(ErrorClass::TypeError));

fn zeros(shape: &[usize], dtype: DType) -> Value {
    Array::zeros(shape, dtype).unwrap().into()
}

fn with_out(name: &str, operands: &[Value], out: Value) -> Result<Value> {
    Call::named(name, operands.to_vec(), [("out", out)])?.run()
}

fn failure(outcome: Result<Value>) -> Option<ErrorKind> {
    outcome.err().map(|error| error.kind)
}

#[test]
fn an_out_in_a_tuple_must_hold_the_result_too() {
    let operands = [zeros(&[2, 2], DType::Float64), zeros(&[2], DType::Float64)];
    for (name, operands) in [("matmul", &operands[..]), ("vecdot", &operands[..]), ("fft.fft", &operands[1..])] {
        let into = |dtype| failure(with_out(name, operands, Value::Tuple(vec![zeros(&[2], dtype)])));
        assert_eq!((into(DType::Complex128), into(DType::Int8)), (None, TYPE_ERROR), "{name}");
    }
}

#[test]
fn only_ufuncs_take_an_out_in_a_tuple() {
    let (matrix, vector) = (zeros(&[2, 2], DType::Float64), zeros(&[2], DType::Float64));
    let calls = [
        ("dot", vec![matrix.clone(), vector.clone()]),
        ("einsum", vec![Value::Str("ij->j".into()), matrix]),
        ("round", vec![vector.clone()]),
    ];
    for (name, operands) in calls {
        assert_eq!(failure(with_out(name, &operands, vector.clone())), None, "{name}");
        assert_eq!(failure(with_out(name, &operands, Value::Tuple(vec![vector.clone()]))), TYPE_ERROR, "{name}");
    }
}

#[test]
fn matmul_makes_its_own_result_for_an_out_without_an_array() -> Result<()> {
    let vectors = [zeros(&[2], DType::Float64), zeros(&[2], DType::Float64)];
    let is_scalar = |out| with_out("matmul", &vectors, out).map(|result| result.as_array().map(Array::is_scalar));
    assert_eq!(is_scalar(Value::Tuple(vec![Value::None]))?, Some(true));
    assert_eq!(is_scalar(Value::Ellipsis)?, Some(false));
    Ok(())
}

#[test]
fn divmod_takes_its_outputs_by_position_or_by_keyword() {
    assert_eq!(failure(with_out("divmod", &[Value::Int(1), Value::Int(2), Value::None], Value::None)), TYPE_ERROR);
}

#[test]
fn a_replacement_for_nan_may_have_leading_axes_of_length_one() {
    let arguments = [zeros(&[2], DType::Float64), Value::Bool(true), zeros(&[1, 2], DType::Float64)];
    assert_eq!(failure(call("nan_to_num", arguments)), None);
}

#[test]
fn a_long_empty_matrix_stays_within_the_memory_limit() {
    for shape in [[1 << 26, 0], [0, 1 << 26]] {
        assert_eq!(failure(call("linalg.svdvals", [zeros(&shape, DType::Float64)])), Some(ErrorKind::Limit));
    }
}
