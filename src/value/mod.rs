//! Dtypes, arrays, Python values and their one notation. Imports nothing else of ours.

mod array;
pub mod budget;
pub mod choice;
mod data;
mod device;
mod dtype;
mod element;
mod error;
mod notation;
pub mod parallel;
mod range;
mod spares;
mod spelling;

pub use array::{
    Array, Dims, Order, Reader, Reading, Runs, Scratch, Strides, Transfer, Values, ViewBuilder, broadcast_shapes,
    common_operands, dims, per_axis, row_major_strides, shape_text,
};
pub(crate) use array::{Bits, Line, cast_bytes};
pub use data::{Dict, DictKind, FreeValue, Object, Record, RecordKind, Tensor, ToMethod, Value};
pub use device::Device;
pub use dtype::{Casting, DType, Kind};
pub use element::{Bool, C64, C128, Element, Number, bf16, f16};
pub(crate) use element::{rounded, same_float};
pub use error::{Cause, Error, ErrorClass, ErrorKind, Result};
#[cfg(feature = "runner")]
pub(crate) use notation::with_attachments;
pub use notation::{Form, MAX_DEPTH, shortest_decimal};
pub(crate) use range::clamped_slice;
pub use range::{range_length, slice_indices};
pub(crate) use spares::Spares;
pub use spelling::{is_identifier, nearest_name, reorders_text, unknown_name};
