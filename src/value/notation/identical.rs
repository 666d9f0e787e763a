//! Whether the notation would write two values alike.

use crate::value::{Array, Device, Value, same_float};

impl Value {
    /// Whether both have the same types, order, devices and bits at every depth.
    ///
    /// Any NaN equals any NaN, a NumPy scalar equals its 0-d array, and meta tensors have no values to differ in.
    pub fn is_identical(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::None, Value::None) | (Value::Ellipsis, Value::Ellipsis) => true,
            (Value::Bool(a), Value::Bool(b)) => a == b,
            (Value::Int(a), Value::Int(b)) => a == b,
            (Value::Float(a), Value::Float(b)) => same_float(*a, *b),
            (Value::Complex(a), Value::Complex(b)) => same_float(a.re, b.re) && same_float(a.im, b.im),
            (Value::Str(a), Value::Str(b)) => a == b,
            (Value::Bytes(a), Value::Bytes(b)) => a == b,
            (Value::Range(a), Value::Range(b)) => a == b,
            (Value::DType(a), Value::DType(b)) => a == b,
            (Value::Any(a), Value::Any(b)) => a == b,
            (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) | (Value::Set(a), Value::Set(b)) => {
                pairwise(a, b, Value::is_identical)
            }
            (Value::Slice(a), Value::Slice(b)) => pairwise(&a[..], &b[..], Value::is_identical),
            (Value::Dict(a), Value::Dict(b)) => {
                a.kind == b.kind
                    && pairwise(&a.entries, &b.entries, |a, b| a.0.is_identical(&b.0) && a.1.is_identical(&b.1))
            }
            (Value::Record(a), Value::Record(b)) => a.kind == b.kind && pairwise(&a.fields, &b.fields, same_field),
            (Value::Object(a), Value::Object(b)) => a.to == b.to && pairwise(&a.fields, &b.fields, same_field),
            (Value::Array(a), Value::Array(b)) => same_type(a, b) && same_elements(a, b),
            (Value::Tensor(a), Value::Tensor(b)) => {
                a.device == b.device
                    && same_type(&a.array, &b.array)
                    && (a.device == Device::Meta || same_elements(&a.array, &b.array))
            }
            _ => false,
        }
    }
}

fn pairwise<T>(a: &[T], b: &[T], same: fn(&T, &T) -> bool) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
}

fn same_field(a: &(String, Value), b: &(String, Value)) -> bool {
    a.0 == b.0 && a.1.is_identical(&b.1)
}

fn same_type(a: &Array, b: &Array) -> bool {
    a.dtype() == b.dtype() && a.shape() == b.shape()
}

fn same_elements(a: &Array, b: &Array) -> bool {
    let element = |array: &Array, at| array.number_at(at).map_or(Value::None, Value::from);
    a.has_same_bits(b) || (0..a.size()).all(|at| element(a, at).is_identical(&element(b, at)))
}
