//! The value notation: what it reads, what it refuses, and that writing loses nothing.

use fastrand::Rng;
use tenspec::spec::from_yaml;
use tenspec::value::{
    Array, C128, DType, Device, Dict, DictKind, FreeValue, Object, Record, RecordKind, Tensor, ToMethod, Value,
};

fn read(text: &str) -> Value {
    from_yaml(text.as_bytes()).unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn random_float(rng: &mut Rng) -> f64 {
    let special = [0.0, -0.0, f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 5e-324, 1e16, 1e-7, 2.0];
    if rng.bool() { special[rng.usize(..special.len())] } else { f64::from_bits(rng.u64(..)) }
}

fn random_text(rng: &mut Rng) -> String {
    let awkward = ["", "null", "no", "<<", "$array", "1", ".nan", "a: b", " #", "\"'\\", "\u{85}\u{2028}\u{feff}", "x"];
    match rng.u8(..8) {
        0 => (0..4).map(|_| rng.char(..)).collect(),
        1 => (0..4).map(|_| rng.char(..='\u{ff}')).collect(),
        2 => "\u{10ffff}".repeat(rng.usize(..130)),
        _ => awkward[rng.usize(..awkward.len())].into(),
    }
}

fn random_array(rng: &mut Rng) -> Array {
    let dtype = DType::NUMERIC.get(rng.usize(..16)).copied().unwrap_or(DType::S1);
    let shape: Vec<usize> = (0..rng.u8(..4)).map(|_| rng.usize(..4)).collect();
    let mut bytes = vec![0_u8; shape.iter().product::<usize>() * dtype.itemsize()];
    rng.fill(&mut bytes);
    let array = Array::from_bits(dtype, &shape, bytes);
    if rng.bool() { array.transposed() } else { array.into_scalar() }
}

fn random_value(rng: &mut Rng, depth: u8) -> Value {
    let items = |rng: &mut Rng| (0..rng.u8(..4)).map(|_| random_value(rng, depth - 1)).collect::<Vec<_>>();
    let fields = |rng: &mut Rng| ["a", "no", "_c"].map(String::from).into_iter().zip(items(rng)).collect::<Vec<_>>();
    let keys = |rng: &mut Rng| {
        let mut keys = vec![Value::Str(random_text(rng)), Value::Int(7), Value::Bool(true), Value::Tuple(vec![])];
        keys.truncate(rng.usize(..=4));
        keys
    };
    match rng.u8(..if depth == 0 { 13 } else { 20 }) {
        0 => Value::None,
        1 => Value::Ellipsis,
        2 => Value::Bool(rng.bool()),
        3 => Value::Int(rng.i128(..) >> rng.u8(..128)),
        4 => Value::Float(random_float(rng)),
        5 => Value::Complex(C128::new(random_float(rng), random_float(rng))),
        6 => Value::Str(random_text(rng)),
        7 => Value::Bytes((0..rng.u8(..5)).map(|_| rng.u8(..)).collect()),
        8 => Value::Range([rng.i64(..), rng.i64(..), rng.i64(..) | 1]),
        9 => Value::DType(random_array(rng).dtype()),
        10 => Value::Array(random_array(rng)),
        11 => {
            let device = [Device::Cpu(0), Device::Gpu(3), Device::Meta][rng.usize(..3)];
            Value::Tensor(Tensor { array: random_array(rng), device })
        }
        12 => Value::Any(Box::new(FreeValue {
            dtype: rng.bool().then_some(DType::Int8),
            shape: rng.bool().then(Vec::new),
            min: rng.bool().then_some(f64::NEG_INFINITY),
            max: rng.bool().then(|| rng.f64()),
        })),
        13 => Value::List(items(rng)),
        14 => Value::Tuple(items(rng)),
        15 => Value::Set(keys(rng)),
        16 => Value::Slice(Box::new([Value::None, Value::Int(rng.i8(..).into()), Value::None])),
        17 => {
            let kind = [DictKind::Plain, DictKind::Ordered, DictKind::Default("list".into())][rng.usize(..3)].clone();
            Value::Dict(Box::new(Dict { kind, entries: keys(rng).into_iter().zip(items(rng)).collect() }))
        }
        18 => {
            let fields = fields(rng);
            let no_init = fields.iter().skip(1).map(|(name, _)| name.clone()).collect();
            let dataclass = RecordKind::Dataclass { frozen: rng.bool(), no_init };
            Value::Record(Box::new(Record {
                kind: if rng.bool() { dataclass } else { RecordKind::NamedTuple },
                fields,
            }))
        }
        _ => Value::Object(Box::new(Object { fields: fields(rng), to: rng.bool().then_some(ToMethod::ReturnsNone) })),
    }
}

#[test]
fn random_values_survive_yaml_and_json() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        let value = random_value(&mut rng, 3);
        let (yaml, json) = (value.to_string(), serde_json::to_string(&value).unwrap());
        assert!(!yaml.contains(char::is_control), "{yaml}");
        assert!(read(&yaml).is_identical(&value), "{yaml}");
        let from_json: Value = serde_json::from_str(&json).unwrap();
        assert!(from_json.is_identical(&value), "{json}");
        assert_eq!(from_json.as_array().map(Array::is_scalar), {
            let is_meta = matches!(&value, Value::Tensor(tensor) if tensor.device == Device::Meta);
            value.as_array().map(|array| array.is_scalar() && !is_meta)
        });
    }
}

#[test]
fn every_half_precision_number_survives() {
    for dtype in [DType::Float16, DType::BFloat16] {
        let all = Value::Array(Array::from_bits(dtype, &[1 << 16], (0..=u16::MAX).collect()));
        assert!(read(&all.to_string()).is_identical(&all));
    }
}

#[test]
fn the_float32_that_rounds_twice_survives() {
    let value = Value::Array(Array::scalar(7.038531e-26_f32));
    assert!(read(&value.to_string()).is_identical(&value));
}

#[test]
fn each_spelling_is_written_in_its_usual_form() {
    for (text, usual) in [
        ("{dtype: float32, $array: [0.1, nan, -.inf, 1e-7]}", "{$array: [0.1, .nan, -.inf, 1.0e-7], dtype: float32}"),
        ("{$array: [1, 2.0], dtype: uint8, shape: [2, 1]}", "{$array: [[1], [2]], dtype: uint8}"),
        ("{$array: [[], []], dtype: bool}", "{$array: [], dtype: bool, shape: [2, 0]}"),
        ("{$array: AQACAA==, encoding: base64, dtype: int16, shape: [2]}", "{$array: [1, 2], dtype: int16}"),
        (
            "{$array: [-0.5j, 1e-3-j, 2], dtype: complex64}",
            r#"{$array: ["0-0.5j", "0.001-1j", "2+0j"], dtype: complex64}"#,
        ),
        ("{$tensor: 2, dtype: float16, device: CUDA}", r#"{$tensor: 2.0, dtype: float16, device: "gpu:0"}"#),
        ("{$dict: [[a, {$float: inf}], [1, {$int: '-5'}]]}", "{a: .inf, 1: -5}"),
        ("{$range: [3]}", "{$range: [0, 3, 1]}"),
        ("{$bytes: [0, 97, 34]}", r#"{$bytes: "\x00a\""}"#),
    ] {
        assert_eq!(read(text).to_string(), usual);
    }
}

#[test]
fn json_carries_arrays_as_base64() {
    let json = serde_json::to_string(&Value::Array(Array::scalar(258_i16))).unwrap();
    assert_eq!(json, r#"{"$array":"AgE=","encoding":"base64","dtype":"int16","shape":[],"scalar":true}"#);
}

#[test]
fn data_that_does_not_fit_is_refused() {
    for (text, cause) in [
        ("{$array: [300], dtype: uint8}", "300 does not fit uint8"),
        ("{$array: [-1], dtype: uint64}", "-1 does not fit uint64"),
        ("{$array: [1.5], dtype: int32}", "1.5 does not fit int32"),
        ("{$array: [2], dtype: bool}", "2 does not fit bool"),
        ("{$array: [70000], dtype: float16}", "does not fit float16"),
        ("{$array: [1e400], dtype: float64}", "expected a real number"),
        ("{$array: [1+2j], dtype: float64}", "expected a real number"),
        ("{$array: [[1], [2, 3]], dtype: int8}", "ragged"),
        ("{$array: [1, [2]], dtype: int8}", "ragged"),
        ("{$array: [[1, 2]], dtype: int8, shape: [2, 1]}", "shape [1, 2], not [2, 1]"),
        ("{$array: [], dtype: int8, shape: [1000000, 1000000]}", "1 GiB"),
        ("{$tensor: null, dtype: int8, shape: [99999999999, 99999999999], device: meta}", "1 GiB"),
        ("{$array: AQ==, encoding: base64, dtype: int16, shape: []}", "takes 2 bytes"),
        ("{$array: [1]}", "missing key `dtype`"),
        ("{$array: [1], dtype: flaot32}", "did you mean `float32`"),
        ("{$array: [1], dtpye: int8}", "did you mean `dtype`"),
        ("{$tensor: [1], dtype: int8, device: tpu}", "invalid device name"),
        ("{$tupel: []}", "did you mean `$tuple`"),
        ("{$tuple: [], $set: []}", "unknown key `$set`"),
        ("{$set: [1, 1.0]}", "duplicate item"),
        ("{$dict: [[[1], 2]]}", "cannot hash"),
        ("{$set: [{$tuple: [[1]]}]}", "cannot hash"),
        ("{$set: [{$set: [1]}]}", "cannot hash"),
        ("{$defaultdict: {}, factory: exit}", "unknown factory"),
        ("{$dataclass: {'a=print()': 1}}", "field name"),
        ("{$dataclass: {a: 1}, no_init: [b]}", "unknown field `b`"),
        ("{$range: [0, 1, 0]}", "must not be zero"),
        ("{$any: {min: 2, max: 1}}", "no number"),
        ("{$bytes: \u{100}}", "not a byte"),
    ] {
        let error = from_yaml::<Value>(text.as_bytes()).expect_err(text);
        assert!(error.message.contains(cause), "{text}: {error}");
    }
}

#[test]
fn json_is_held_to_the_same_rules() {
    let nested = |depth| serde_json::from_str::<Value>(&("[".repeat(depth) + &"]".repeat(depth)));
    assert!(nested(100).is_ok());
    assert!(nested(101).unwrap_err().to_string().contains("at most 100 deep"));
    assert!(serde_json::from_str::<Value>(r#"{"a": 1, "a": 2}"#).unwrap_err().to_string().contains("duplicate key"));
}

#[test]
fn values_that_differ_in_any_way_are_not_identical() {
    let values = [
        "0",
        "false",
        "0.0",
        "-0.0",
        ".nan",
        "[0]",
        "{$tuple: [0]}",
        "{a: 1, b: 2}",
        "{b: 2, a: 1}",
        "{$ordereddict: {a: 1, b: 2}}",
        "{$array: [0], dtype: float32}",
        "{$array: [-0.0], dtype: float32}",
        "{$array: [[0]], dtype: float32}",
        "{$array: [0], dtype: int32}",
        "{$tensor: [0], dtype: int32}",
        "{$tensor: [0], dtype: int32, device: gpu}",
    ];
    for (a, b) in itertools::iproduct!(values, values) {
        assert_eq!(read(a).is_identical(&read(b)), a == b, "{a} and {b}");
    }
}

#[test]
fn the_brief_form_is_short() {
    assert_eq!(read("{$array: [-9, 9, -8], dtype: int32}").brief(), "[-9, 9, -8]");
    let long = Array::from_vec(&[1000], (0..1000_i32).collect());
    assert_eq!(Value::Array(long).brief(), "[0, 1, 2, 3, 4, 5, 6, 7, ..., 998, 999]");
    let huge = Array::scalar(1_u8).broadcast_to(&[8; 9]).unwrap();
    assert!(Value::List(vec![huge.into(), Value::Str("x".repeat(9999))]).brief().len() < 140);
}
