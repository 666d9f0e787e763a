//! Values as Python expressions, in which `np` is the library and `numpy` is real NumPy.

use itertools::Itertools;

use crate::backend::Layout;
use crate::value::{Array, C128, DType, Number, RecordKind, Value, shape_text, shortest_decimal};

/// An expression for `value`, with its arrays in `layout`; `None` if Python has no short one.
///
/// `host` is an expression for the same value made of NumPy's arrays, where one is at hand.
pub(super) fn expression(value: &Value, layout: Layout, host: Option<&str>) -> Option<String> {
    if let Some(host) = host.filter(|_| !value.has_array()) {
        return Some(host.into());
    }
    let child = |key: &str, child| expression(child, layout, host.map(|host| format!("{host}[{key}]")).as_deref());
    let items =
        || value.children().enumerate().map(|(at, item)| child(&at.to_string(), item)).collect::<Option<Vec<_>>>();
    Some(match value {
        Value::None => "None".into(),
        Value::Ellipsis => "...".into(),
        Value::Bool(x) => element(Number::Bool(*x), DType::Bool),
        Value::Int(x) => x.to_string(),
        Value::Float(x) => float(*x, DType::Float64),
        Value::Complex(z) => complex(*z, DType::Complex128),
        // The notation's escapes are Python's too.
        Value::Str(_) => value.to_string(),
        Value::Bytes(bytes) => format!("b\"{}\"", bytes.escape_ascii()),
        Value::List(_) => format!("[{}]", items()?.join(", ")),
        Value::Tuple(own) => format!("({}{})", items()?.join(", "), if own.len() == 1 { "," } else { "" }),
        Value::Set(_) => format!("set([{}])", items()?.join(", ")),
        Value::Dict(dict) => {
            let keys = dict.entries.iter().map(|(key, _)| plain(key)).collect::<Option<Vec<_>>>()?;
            let entries =
                keys.iter().zip(value.children()).map(|(key, item)| Some(format!("{key}: {}", child(key, item)?)));
            format!("{{{}}}", entries.collect::<Option<Vec<_>>>()?.join(", "))
        }
        Value::Range([start, stop, step]) => format!("range({start}, {stop}, {step})"),
        Value::Slice(parts) => format!("slice({})", parts.iter().map(plain).collect::<Option<Vec<_>>>()?.join(", ")),
        Value::Record(record) if record.kind == RecordKind::NamedTuple => {
            let fields = Value::Str(record.fields.iter().map(|(name, _)| name).join(" "));
            format!("namedtuple(\"Result\", {fields})({})", items()?.join(", "))
        }
        Value::DType(dtype) => dtype_of(*dtype),
        Value::Array(_) | Value::Tensor(_) => array(value.as_array()?, layout, host),
        Value::Record(_) | Value::Object(_) | Value::Any(_) => return None,
    })
}

/// An expression for `value` that spells out every element.
pub(super) fn plain(value: &Value) -> Option<String> {
    expression(value, Layout::Contiguous, None)
}

/// About how many numbers it takes to write `value` out.
pub(super) fn length(value: &Value) -> usize {
    match value {
        Value::Str(text) => 1 + text.len() / 8,
        Value::Bytes(bytes) => 1 + bytes.len() / 2,
        _ => value.children().map(length).fold(value.as_array().map_or(1, Array::size), usize::saturating_add),
    }
}

fn dtype_of(dtype: DType) -> String {
    match dtype {
        DType::BFloat16 => "ml_dtypes.bfloat16".into(),
        DType::S1 => "numpy.dtype(\"S1\")".into(),
        _ => format!("np.{dtype}"),
    }
}

/// NumPy lays the memory out and the library takes the view, as in a worker.
fn array(array: &Array, layout: Layout, host: Option<&str>) -> String {
    let (dtype, shape) = (array.dtype(), shape_text(array.shape()));
    let layout = if layout.affects(array) { layout } else { Layout::Contiguous };
    let data = || rows(array, array.shape(), 0);
    let values = || host.map_or_else(|| format!("numpy.array({}, \"{dtype}\")", data()), str::to_owned);
    let axes = || 0..array.ndim();
    let own = match layout {
        _ if array.size() == 0 => format!("np.zeros({shape}, dtype={})", dtype_of(dtype)),
        // Several libraries read no Python integer beyond int64.
        Layout::Contiguous if host.is_none() && dtype != DType::UInt64 => {
            format!("np.asarray({}, dtype={})", data(), dtype_of(dtype))
        }
        Layout::Contiguous => format!("np.asarray({}.copy(), dtype={})", values(), dtype_of(dtype)),
        Layout::Transposed if array.ndim() == 2 => format!("np.asarray({}.T.copy()).T", values()),
        Layout::Transposed => {
            format!("np.permute_dims(np.asarray({}.T.copy()), ({}))", values(), axes().rev().join(", "))
        }
        Layout::Strided => {
            let end = 1 + array.shape()[array.ndim() - 1];
            format!("np.asarray(numpy.insert({}, range(1, {end}), 1, axis=-1).copy())[..., ::2]", values())
        }
        Layout::Offset => format!("np.asarray(numpy.insert({}, 0, 1, axis=0).copy())[1:, ...]", values()),
        Layout::Cropped => {
            let end = array.shape()[array.ndim() - 1];
            format!("np.asarray(numpy.insert({}, {end}, 1, axis=-1).copy())[..., :-1]", values())
        }
        Layout::Permuted => format!("np.moveaxis(np.asarray(numpy.moveaxis({}, 0, -1).copy()), -1, 0)", values()),
        Layout::Reversed => {
            format!("np.asarray(numpy.flip({}).copy())[{}]", values(), axes().map(|_| "::-1").join(", "))
        }
        Layout::Broadcast => {
            let core = axes().map(|axis| if Layout::is_constant_along(array, axis) { ":1" } else { ":" }).join(", ");
            format!("np.broadcast_to(np.asarray({}[{core}].copy()), {shape})", values())
        }
    };
    if array.is_scalar() { own + "[()]" } else { own }
}

/// The block with the trailing axes `shape` that is number `block` among its like.
fn rows(array: &Array, shape: &[usize], block: usize) -> String {
    match shape {
        [length, inner @ ..] => {
            format!("[{}]", (0..*length).map(|at| rows(array, inner, block * length + at)).join(", "))
        }
        [] => array.number_at(block).map(|number| element(number, array.dtype())).unwrap_or_default(),
    }
}

fn element(number: Number, dtype: DType) -> String {
    match number {
        Number::UInt(byte) if dtype == DType::S1 => format!("b\"{}\"", (byte as u8).escape_ascii()),
        Number::Bool(x) => (if x { "True" } else { "False" }).into(),
        Number::Int(x) => x.to_string(),
        Number::UInt(x) => x.to_string(),
        Number::Float(x) => float(x, dtype),
        Number::Complex(z) => complex(z, dtype),
    }
}

fn float(x: f64, dtype: DType) -> String {
    let sign = if x.is_sign_negative() { "-" } else { "" };
    match x {
        _ if x.is_nan() => format!("{sign}np.nan"),
        _ if x.is_infinite() => format!("{sign}np.inf"),
        _ => format!("{:?}", shortest_decimal(x, dtype)),
    }
}

/// A sum such as `1+2j` would lose infinities and the signs of zeros.
fn complex(z: C128, dtype: DType) -> String {
    format!("complex({}, {})", float(z.re, dtype), float(z.im, dtype))
}
