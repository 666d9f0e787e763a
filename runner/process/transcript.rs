//! Reading a worker's lines with no worker running, as its own tests and a fuzzer need to.

use super::message::{Report, Welcome};
use super::operations;
use crate::backend::operations::{Applied, Operands, Refusal};
use crate::backend::{Observation, Profile};
use crate::value::Array;

/// What a worker says of itself in `line`, its reply to `hello`. One of single operations has [`Operands`].
///
/// # Errors
/// Why the reply is malformed.
pub fn read_welcome(line: &[u8]) -> Result<(Profile, Option<Operands>), String> {
    let welcome: Welcome = serde_json::from_slice(line).map_err(|error| error.to_string())?;
    let mut profile = Profile::default();
    welcome.profile.apply(&mut profile)?;
    Ok((profile, welcome.operands))
}

/// What a worker means by `line`, its reply to any request but `hello`.
///
/// # Errors
/// Why the reply is malformed.
pub fn read_reply(line: &[u8]) -> Result<Observation, String> {
    let report: Report = serde_json::from_slice(line).map_err(|error| error.to_string())?;
    Ok(report.try_into()?)
}

/// The array in `line`, the reply of a worker of single operations to `download`.
///
/// # Errors
/// The worker's refusal, or a crash if the reply is malformed.
pub fn read_download(line: &[u8]) -> Applied<Array> {
    operations::returned(read_reply(line).map_err(Refusal::Crashed)?.ending).and_then(operations::array_of)
}
