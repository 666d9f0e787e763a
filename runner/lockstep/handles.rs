//! Which of the backend's tensors stands for which of the program's arrays.

use rustc_hash::FxHashMap;

use crate::value::Array;

/// Handles are swept once this many bytes have been added since the last sweep.
const SWEEP_BYTES: usize = 1 << 20;
const BYTES_PER_HANDLE: usize = 256;

pub(super) struct Handles<T> {
    /// By the memory that the arrays look into, then by their identity.
    by_memory: FxHashMap<usize, FxHashMap<usize, (Array, T)>>,
    bytes_until_sweep: usize,
}

impl<T: Clone> Handles<T> {
    pub fn new() -> Self {
        Self { by_memory: FxHashMap::default(), bytes_until_sweep: SWEEP_BYTES }
    }

    pub fn get(&self, array: &Array) -> Option<T> {
        Some(self.by_memory.get(&array.memory_id())?.get(&array.id())?.1.clone())
    }

    pub fn insert(&mut self, array: &Array, tensor: T) {
        self.bytes_until_sweep =
            self.bytes_until_sweep.saturating_sub(BYTES_PER_HANDLE + array.size() * array.dtype().itemsize());
        if self.bytes_until_sweep == 0 {
            self.sweep();
        }
        self.by_memory.entry(array.memory_id()).or_default().insert(array.id(), (array.clone(), tensor));
    }

    /// Drops the tensors of arrays that the program no longer holds.
    fn sweep(&mut self) {
        let mut kept = 0;
        self.by_memory.retain(|_, views| {
            views.retain(|_, (array, _)| array.has_clones());
            kept += views.len();
            !views.is_empty()
        });
        self.bytes_until_sweep = SWEEP_BYTES + kept * BYTES_PER_HANDLE;
    }

    /// Drops the tensors of all arrays that a write into `array` may have changed.
    pub fn forget_memory_of(&mut self, array: &Array) {
        self.by_memory.remove(&array.memory_id());
    }
}
