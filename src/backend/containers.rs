//! Containers cases: the primitives that a library supplies, and the run of a case.

use super::{Ending, Observation};
use crate::spec::containers::{Apply, Conversion};
use crate::value::{Device, Error, ErrorKind, Result, Value};

/// What a library supplies to run containers cases.
///
/// Each method fails with the library's own refusal, or with [`Error::unsupported`] for an ability
/// that it lacks.
#[allow(clippy::missing_errors_doc, reason = "stated once, above")]
pub trait Converting {
    /// Nested data in the library's own types.
    type Batch;

    /// Builds the data, sharing no memory with `value`.
    fn build(&self, value: &Value) -> Result<Self::Batch>;

    /// Describes the data as it is now.
    fn read(&self, batch: &Self::Batch) -> Result<Value>;

    /// Whether both are the very same object.
    fn is_same(&self, left: &Self::Batch, right: &Self::Batch) -> bool;

    /// Moves each tensor to `device`, which is named as the case wrote it.
    fn to_device(&self, batch: &Self::Batch, device: &str) -> Result<Self::Batch>;

    /// Replaces each tensor with its one element.
    fn to_scalars(&self, _batch: &Self::Batch) -> Result<Self::Batch> {
        Err(Error::unsupported("to_scalars"))
    }

    /// Moves as [`Converting::to_device`] does, and tells what happened on the way.
    fn trace_to_device(&self, _batch: &Self::Batch, _device: &str) -> Result<MoveTrace> {
        Err(Error::unsupported("trace_to_device"))
    }
}

/// What a move did that its result does not show.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MoveTrace {
    /// The device given to each call of an object's own `to` method.
    pub to_calls: Vec<Device>,
    /// The copies from a GPU to the CPU that nothing waited for. Their values are not yet safe to read.
    pub unfinished_host_copies: usize,
}

impl From<MoveTrace> for Value {
    fn from(trace: MoveTrace) -> Value {
        let to_calls = trace.to_calls.iter().map(|device| Value::Str(device.to_string())).collect();
        Value::dict([
            ("to_calls", Value::List(to_calls)),
            ("unfinished_host_copies", trace.unfinished_host_copies.into()),
        ])
    }
}

/// Runs `conversion`, and checks that its input is left unchanged even if it ends in an error.
pub fn run<C: Converting>(library: &C, conversion: &Conversion) -> Observation {
    observe(library, conversion).unwrap_or_else(|error| match error.kind {
        // Only the conversion itself may refuse, or a case with `raises` would pass without it.
        ErrorKind::Raised(_) => Ending::Failed(format!("cannot build or read the data: {error}")).into(),
        _ => Err(error).into(),
    })
}

fn observe<C: Converting>(library: &C, conversion: &Conversion) -> Result<Observation> {
    let input = library.build(&conversion.input)?;
    let mut before = library.read(&input)?;
    before.replace_arrays(&mut |array| array.copy())?;

    let mut same_object = false;
    let mut read = |output: Result<C::Batch>| match output {
        Ok(output) => {
            same_object = library.is_same(&input, &output);
            library.read(&output).map(Ok)
        }
        Err(refusal) => Ok(Err(refusal)),
    };
    let result = match &conversion.apply {
        Apply::ToScalars => read(library.to_scalars(&input))?,
        Apply::ToDevice(device) => read(library.to_device(&input, device))?,
        Apply::TraceToDevice(device) => library.trace_to_device(&input, device).map(Value::from),
    };

    let after = library.read(&input)?;
    let changed_inputs = Vec::from_iter((!before.is_identical(&after)).then(|| ("input".to_owned(), after)));
    Ok(Observation { same_object, changed_inputs, ..result.into() })
}
