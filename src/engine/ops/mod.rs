//! NumPy's functions, methods and attributes, as one table.
//!
//! Each operation is an [`Op`] beside its kernel, in the file of its family. The interpreter, the
//! judge, the fuzzer and the manual all read this table.
//!
//! ```
//! use tenspec::engine::ops;
//! use tenspec::value::{Array, Value};
//! let ones = ops::call("ones", [Value::Int(3)])?;
//! let total = ops::call("sum", [ones])?;
//! assert_eq!(*Array::from_value(&total, None)?.values::<f64>()?, [3.0]);
//! # Ok::<(), tenspec::value::Error>(())
//! ```

mod accuracy;
pub mod argument;
mod call;
mod entry;
mod overflow;
mod shortcut;
mod table;
#[cfg(test)]
mod tests;

pub mod elementwise;
pub mod linear;
pub mod reduction;
pub mod structure;

pub use crate::value::parallel;
pub(crate) use accuracy::is_varied;
pub use accuracy::{Accuracy, Rounding};
pub use call::Call;
pub(crate) use call::push_in_place;
use entry::WrappedOut;
pub use entry::{Basic, Op, Param, Passing, Pole, Takes};
pub use shortcut::Plain;
pub use table::{Name, all, call, lookup, names};
