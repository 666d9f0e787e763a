//! The data of `$array` and `$tensor`: nested lists, or the bytes in base64 or in an attachment.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::forms::{self, Options};
use super::{Parsed, attachment, expected};
use crate::dispatch;
use crate::value::{Array, C128, DType, Device, Element, Error, Kind, Number, Tensor, Value, rounded, unknown_name};

/// The row-major bytes of `array`.
pub(super) fn to_base64(array: &Array) -> Result<String, Error> {
    Ok(BASE64_STANDARD.encode(array.to_bytes()?))
}

/// Whether JSON gets the number of an attachment in place of base64.
pub(super) fn is_attached(array: &Array) -> bool {
    array.size() * array.dtype().itemsize() >= attachment::LEAST_BYTES && attachment::are_at_hand()
}

pub(super) fn host_array(data: &Value, options: &Options) -> Parsed<Array> {
    // Only the encoded spelling tells a 0-d array from a NumPy scalar unasked.
    read(data, options, options.get("encoding", forms::text)?.is_none())
}

pub(super) fn tensor(data: &Value, options: &Options) -> Parsed<Tensor> {
    let device =
        options.get("device", |name| forms::text(name)?.parse().map_err(Error::into_message))?.unwrap_or_default();
    let array = if device == Device::Meta && matches!(data, Value::None) {
        let (dtype, shape) = (options.require("dtype", forms::dtype)?, options.require("shape", forms::shape)?);
        Array::checked_size(&shape)
            .and_then(|_| Array::zeros(&[], dtype)?.broadcast_to(&shape))
            .map_err(Error::into_message)?
    } else {
        read(data, options, false)?
    };
    Ok(Tensor { array, device })
}

fn read(data: &Value, options: &Options, scalar_by_default: bool) -> Parsed<Array> {
    let dtype = options.require("dtype", forms::dtype)?;
    let array = match options.get("encoding", forms::text)? {
        None => from_lists(data, dtype, options.get("shape", forms::shape)?)?,
        Some("base64") => {
            let bytes =
                BASE64_STANDARD.decode(forms::text(data)?).map_err(|error| format!("invalid base64: {error}"))?;
            from_bytes(bytes, dtype, &options.require("shape", forms::shape)?)?
        }
        Some("attached") if attachment::are_at_hand() => {
            let bytes = if let Value::Int(number) = *data { attachment::take(number) } else { None };
            let bytes = bytes.ok_or_else(|| expected("the number of an attachment", data))?;
            from_bytes(bytes, dtype, &options.require("shape", forms::shape)?)?
        }
        Some(other) => return Err(unknown_name("encoding", other, ["base64"])),
    };
    match options.get("scalar", forms::boolean)? {
        Some(true) if array.ndim() > 0 => Err("a scalar must have the shape []".into()),
        scalar if scalar.unwrap_or(scalar_by_default) => Ok(array.into_scalar()),
        _ => Ok(array),
    }
}

fn from_bytes(bytes: Vec<u8>, dtype: DType, shape: &[usize]) -> Parsed<Array> {
    let needed = Array::checked_size(shape).map_err(Error::into_message)? * dtype.itemsize();
    if bytes.len() != needed {
        return Err(format!("{dtype} of shape {shape:?} takes {needed} bytes, but the data has {}", bytes.len()));
    }
    Ok(Array::from_bits(dtype, shape, bytes))
}

fn from_lists(data: &Value, dtype: DType, stated: Option<Vec<usize>>) -> Parsed<Array> {
    let first_rows = std::iter::successors(data.as_sequence(), |row| row.first()?.as_sequence());
    let shown: Vec<usize> = first_rows.map(<[Value]>::len).collect();
    let mut bytes = Vec::new();
    flatten(data, &shown, dtype, &mut bytes)?;
    let shape = stated.as_ref().unwrap_or(&shown);
    let size = Array::checked_size(shape).map_err(Error::into_message)?;
    // Flat data fits any shape of its size, and nothing shows behind an empty axis.
    if size * dtype.itemsize() != bytes.len() || !(shown.len() == 1 || shape.starts_with(&shown)) {
        return Err(format!("the data has the shape {shown:?}, not {shape:?}"));
    }
    Ok(Array::from_bits(dtype, shape, bytes))
}

fn flatten(data: &Value, shape: &[usize], dtype: DType, bytes: &mut Vec<u8>) -> Parsed<()> {
    match (data.as_sequence(), shape) {
        (Some(row), [length, inner @ ..]) if row.len() == *length => {
            row.iter().try_for_each(|item| flatten(item, inner, dtype, bytes))
        }
        (None, []) => {
            let number = element(data, dtype)?;
            let mut push = |element: &[u8]| bytes.extend_from_slice(element);
            dispatch!(dtype, T: numeric => push(bytemuck::bytes_of(&T::from_number(number))), else push(&[u8::from_number(number)]));
            Ok(())
        }
        (_, [length, ..]) => Err(format!("the data is ragged: {}", expected(&format!("a list of {length}"), data))),
        (_, []) => Err(format!("the data is ragged: {}", expected("a single element", data))),
    }
}

/// One element, if `dtype` holds it. Floats may round, but nothing wraps, truncates or overflows.
fn element(value: &Value, dtype: DType) -> Parsed<Number> {
    const EXACT_INTEGERS: f64 = (1_u64 << f64::MANTISSA_DIGITS) as f64;
    let stays_finite = |x: &f64| rounded(*x, dtype).is_finite() == x.is_finite();
    let in_range = |x: i128| {
        let (min, max) = dtype.integer_range()?;
        (min..=max).contains(&x).then_some(Number::Int(x as i64))
    };
    match (dtype.kind(), value) {
        (Kind::Bool, Value::Bool(x)) => Some(Number::Bool(*x)),
        (Kind::Bool, Value::Int(x @ (0 | 1))) => Some(Number::Bool(*x == 1)),
        (Kind::Signed | Kind::Unsigned, Value::Int(x)) => in_range(*x),
        (Kind::Signed | Kind::Unsigned, Value::Float(x)) if x.fract() == 0.0 && x.abs() < EXACT_INTEGERS => {
            in_range(*x as i128)
        }
        (Kind::Float, _) => Some(forms::float(value)?).filter(stays_finite).map(Number::Float),
        (Kind::Complex, _) => Some(forms::complex(value)?)
            .filter(|C128 { re, im }| stays_finite(re) && stays_finite(im))
            .map(Number::Complex),
        (Kind::Text, _) => match forms::bytes(value)?[..] {
            [] => Some(Number::UInt(0)),
            [byte] => Some(byte.to_number()),
            _ => None,
        },
        _ => None,
    }
    .ok_or_else(|| format!("{} does not fit {dtype}", value.brief()))
}
