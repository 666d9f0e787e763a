//! What no spec can show: the last bit of the maths, the free results, and the limits.

use std::time::Duration;

use itertools::Itertools;

use super::maths;
use crate::engine::ops::{Call, Takes, call};
use crate::value::{Array, DType, Element, ErrorKind, Result, Value, budget, choice};

fn vector<T: Element>(items: &[T]) -> Value {
    Array::from_vec(&[items.len()], items.to_vec()).into()
}

fn results<T: Element>(name: &str, operands: &[&[T]]) -> Result<Vec<T>> {
    let result = call(name, operands.iter().map(|operand| vector(operand)))?;
    Ok(Array::from_value(&result, None)?.values::<T>()?.into_vec())
}

/// Half from all bit patterns and half of everyday size.
fn singles() -> Vec<f32> {
    let mut rng = fastrand::Rng::with_seed(1);
    (0..2000).flat_map(|_| [f32::from_bits(rng.u32(..)), (rng.f32() - 0.5) * 2_f32.powi(rng.i32(0..6))]).collect()
}

type Truth = (&'static str, fn(f64) -> f64);

const TRUTHS: [Truth; 20] = [
    ("exp", libm::exp),
    ("exp2", libm::exp2),
    ("expm1", libm::expm1),
    ("log", libm::log),
    ("log2", libm::log2),
    ("log10", libm::log10),
    ("log1p", libm::log1p),
    ("cbrt", libm::cbrt),
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("arcsin", libm::asin),
    ("arccos", libm::acos),
    ("arctan", libm::atan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("arcsinh", libm::asinh),
    ("arccosh", maths::rare_acosh),
    ("arctanh", libm::atanh),
];

#[test]
fn float32_is_within_an_ulp_of_double_precision() -> Result<()> {
    let arguments = singles();
    for (name, truth) in TRUTHS {
        for (&x, result) in arguments.iter().zip(results(name, &[&arguments])?) {
            let truth = truth(x.into());
            let is_close = (f64::from(result) - truth).abs() < f32::DTYPE.ulp(truth);
            let is_right = is_close || result == truth as f32 || (result.is_nan() && truth.is_nan());
            assert!(is_right, "{name}({x:e}) gave {result:e}, not {truth:e}");
        }
    }
    Ok(())
}

#[test]
fn vector_instructions_do_not_change_a_bit() -> Result<()> {
    let arguments: Vec<f64> = (1..500).map(|step| f64::from(step) / 7.0).collect();
    let one_by_one = |f: fn(f64) -> f64| arguments.iter().copied().map(f).collect::<Vec<_>>();
    assert_eq!(results("tan", &[&arguments])?, one_by_one(maths::tan));
    assert_eq!(results("power", &[&arguments, &arguments])?[..300], one_by_one(|x| maths::pow(x, x))[..300]);
    Ok(())
}

#[test]
fn powers_and_roots_that_can_be_exact_are() -> Result<()> {
    let wholes: Vec<f64> = (1..=22).map(f64::from).collect();
    let tens: Vec<f64> = (1..=22).map(|exponent| 10_u128.pow(exponent) as f64).collect();
    let cubes: Vec<f64> = wholes.iter().map(|x| x * x * x).collect();
    assert_eq!(results("power", &[&[10.0], &wholes])?, tens);
    assert_eq!(results("log10", &[&tens])?, wholes);
    assert_eq!(results("cbrt", &[&cubes])?, wholes);
    Ok(())
}

#[test]
fn a_base_near_one_takes_a_huge_exponent() -> Result<()> {
    // From mpmath.
    assert_eq!(results("power", &[&[0.9999999131389218], &[5851369692.267322]])?, [1.8496620553781855e-221]);
    Ok(())
}

#[test]
fn a_result_is_free_only_for_the_arguments_that_make_it_so() {
    let is_free = |name, a: f32, b: f32| choice::track(None, || results(name, &[&[a], &[b]])).1;
    assert!(is_free("maximum", 0.0, -0.0) && !is_free("maximum", 0.0, 0.0) && !is_free("maximum", f32::NAN, 1.0));
    assert!(is_free("copysign", 1.0, f32::NAN) && !is_free("copysign", f32::NAN, -1.0));
    assert!(is_free("power", f32::NEG_INFINITY, 0.5) && !is_free("power", -1.0, 0.5));
}

#[test]
fn small_calls_give_what_long_ones_do() {
    let dtypes = [DType::Bool, DType::Int8, DType::UInt64, DType::Float16, DType::Float32, DType::Complex128];
    let ufuncs = super::FAMILIES.iter().copied().flatten().filter(|op| op.params.iter().any(|p| p.name == "subok"));
    for (op, dtype) in ufuncs.filter(|op| !op.name.ends_with("clip")).cartesian_product(dtypes) {
        let x = Value::Array(Array::from_vec(&[4], vec![9_i8, 3, -2, 0]).astype(dtype).unwrap().slice_axis(0, 1, 3, 1));
        let partners = [x.clone(), Value::Int(2), Value::Int(300), Value::Float(0.1)];
        for pair in partners.into_iter().flat_map(|partner| [[x.clone(), partner.clone()], [partner, x.clone()]]) {
            let operands = &pair[..if op.params[1].takes == Takes::Operand { 2 } else { 1 }];
            let run = |keyword: Option<_>| Call::named(op.name, operands.to_vec(), keyword)?.run();
            // Any keyword sends a call the long way.
            match (run(None), run(Some(("subok", Value::Bool(true))))) {
                (Ok(short), Ok(long)) => assert!(short.is_identical(&long), "{}{operands:?}", op.name),
                (short, long) => assert_eq!(short.err(), long.err(), "{}{operands:?}", op.name),
            }
        }
    }
}

#[test]
fn a_long_computation_stops_at_the_deadline() {
    let outcome = budget::within(Duration::ZERO, || results("fmod", &[&vec![1e300; 40_000], &[3.0]]));
    assert_eq!(outcome.err().map(|error| error.kind), Some(ErrorKind::Limit));
}
