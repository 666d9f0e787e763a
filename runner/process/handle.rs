//! The numbers under which a worker of single operations keeps its tensors.

use std::sync::Arc;

use parking_lot::Mutex;

use crate::backend::operations::Applied;
use crate::value::Array;

#[derive(Debug, Default)]
pub(super) struct Numbers {
    next: u64,
    /// Those of the tensors that the worker may forget.
    pub released: Vec<u64>,
}

/// One tensor's number, which is released when the last clone is dropped.
#[derive(Clone, Debug)]
pub(crate) struct Handle(Arc<Kept>);

#[derive(Debug)]
struct Kept {
    number: u64,
    fetched: Mutex<Option<Applied<Array>>>,
    numbers: Arc<Mutex<Numbers>>,
}

impl Handle {
    pub(super) fn next_of(numbers: &Arc<Mutex<Numbers>>) -> Self {
        let mut issued = numbers.lock();
        issued.next += 1;
        Self(Arc::new(Kept { number: issued.next, fetched: Mutex::default(), numbers: numbers.clone() }))
    }

    /// The answer to a `download` that was sent along with the `apply`, to save a round trip.
    pub(super) fn fetched(&self) -> &Mutex<Option<Applied<Array>>> {
        &self.0.fetched
    }
}

impl Drop for Kept {
    fn drop(&mut self) {
        self.numbers.lock().released.push(self.number);
    }
}

impl serde::Serialize for Handle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.0.number)
    }
}
