//! A worker of single operations, behind the same trait as a Rust library.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;

use super::connection::Fault;
use super::handle::{Handle, Numbers};
use super::message::{Encoded, Request};
use super::pool::Lease;
use crate::backend::operations::{Applied, Operands, Operation, Operations, Refusal};
use crate::backend::{Ending, Layout, Profile};
use crate::value::{Array, Value};

/// A `release` costs as much as an operation, so it waits for this many tensors or the end of the case.
const RELEASED_TOGETHER: usize = 16;

/// One case's use of a worker. A worker that has failed is not asked again.
pub(super) struct Session<'a> {
    lease: Mutex<Result<Lease<'a>, Fault>>,
    numbers: Arc<Mutex<Numbers>>,
    operands: Operands,
    timeout: Duration,
}

impl<'a> Session<'a> {
    pub fn new(lease: Lease<'a>, operands: Operands, timeout: Duration) -> Self {
        Self { lease: Mutex::new(Ok(lease)), numbers: Arc::default(), operands, timeout }
    }

    /// Sends `requests` together, after a `release` if one is due, and gives the answer to each.
    fn ask<const N: usize>(&self, requests: [Request; N]) -> Applied<[Applied<Value>; N]> {
        let is_due = requests.is_empty() || self.numbers.lock().released.len() >= RELEASED_TOGETHER;
        let release = is_due.then(|| Request::Release { tensors: std::mem::take(&mut self.numbers.lock().released) });
        let encoded = release.iter().chain(&requests).map(Request::encode).collect::<Result<Vec<Encoded>, _>>();
        let encoded = encoded.map_err(|error| Refusal::Unsupported(format!("cannot be sent: {error}")))?;
        let mut state = self.lease.lock();
        let lease = state.as_mut().map_err(|fault| refusal(fault.clone().into()))?;
        let endings = lease.connection().and_then(|connection| {
            connection.send(&encoded);
            encoded.iter().map(|_| Ok(connection.observe(self.timeout)?.ending)).collect::<Result<Vec<_>, Fault>>()
        });
        let mut endings = endings
            .map_err(|fault| {
                state.iter_mut().for_each(Lease::discard);
                *state = Err(fault.clone());
                refusal(fault.into())
            })?
            .into_iter()
            .skip(release.iter().count());
        Ok(std::array::from_fn(|_| returned(endings.next().expect("each request has an ending"))))
    }
}

impl Drop for Session<'_> {
    fn drop(&mut self) {
        if !self.numbers.lock().released.is_empty() {
            // The case is judged already, and a worker that fails now is replaced.
            _ = self.ask([]);
        }
    }
}

fn refusal(ending: Ending) -> Refusal {
    match ending {
        Ending::Raised(raised) => Refusal::Raised(raised.to_string()),
        Ending::Unsupported(why) => Refusal::Unsupported(why),
        Ending::TimedOut(why) => Refusal::TimedOut(why),
        Ending::Failed(why) | Ending::Crashed(why) => Refusal::Crashed(why),
        Ending::Returned(value) => {
            Refusal::Crashed(format!("malformed reply: expected an array, got {}", value.brief()))
        }
    }
}

pub(super) fn returned(ending: Ending) -> Applied<Value> {
    match ending {
        Ending::Returned(value) => Ok(value),
        other => Err(refusal(other)),
    }
}

pub(super) fn array_of(value: Value) -> Applied<Array> {
    value.as_array().cloned().ok_or_else(|| refusal(Ending::Returned(value)))
}

impl Operations for Session<'_> {
    type Tensor = Handle;

    fn describe(&self) -> Profile {
        Profile::default()
    }

    fn operands(&self) -> Operands {
        self.operands
    }

    fn upload(&self, array: &Array) -> Applied<Handle> {
        let tensor = Handle::next_of(&self.numbers);
        let [uploaded] = self.ask([Request::Upload { tensor: &tensor, array: &array.clone().into() }])?;
        uploaded.map(|_| tensor)
    }

    fn apply(&self, operation: &Operation<Handle>) -> Applied<Handle> {
        // The worker sees every parameter, and says itself if it lacks one.
        operation.unread().for_each(|name| _ = operation.parameter(name));
        let tensor = Handle::next_of(&self.numbers);
        let [applied, fetched] =
            self.ask([Request::Apply { tensor: &tensor, operation }, Request::Download { tensor: &tensor }])?;
        // A copy, since the program may write into it while the connection still holds the reply.
        let own =
            |array: Array| Layout::Contiguous.arrange(&array).map_err(|error| Refusal::Unsupported(error.to_string()));
        *tensor.fetched().lock() = Some(fetched.and_then(array_of).and_then(own));
        applied.map(|_| tensor)
    }

    fn download(&self, tensor: &Handle) -> Applied<Array> {
        let fetched = tensor.fetched().lock().take();
        fetched.unwrap_or_else(|| self.ask([Request::Download { tensor }]).and_then(|[value]| array_of(value?)))
    }
}
