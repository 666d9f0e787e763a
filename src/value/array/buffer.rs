//! Untyped memory that several arrays can share.

use std::sync::Arc;

use bytemuck::Pod;
use parking_lot::{RecursiveRwLock, RecursiveRwLockReadGuard, RecursiveRwLockWriteGuard};

use crate::value::budget::Charge;

pub(super) type Reading<'a, T> = parking_lot::MappedRecursiveRwLockReadGuard<'a, T>;
pub(super) type Writing<'a, T> = parking_lot::MappedRecursiveRwLockWriteGuard<'a, T>;

pub(super) trait Storage: Send + Sync {
    fn bytes(&self) -> &[u8];
    fn bytes_mut(&mut self) -> &mut [u8];
}

impl<T: Pod + Send + Sync> Storage for Vec<T> {
    fn bytes(&self) -> &[u8] {
        bytemuck::cast_slice(self)
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        bytemuck::cast_slice_mut(self)
    }
}

/// Bytes aligned for every dtype, so that `.view`, `.real` and `.imag` can alias them.
pub(super) struct Buffer<S: ?Sized = dyn Storage> {
    _charge: Charge,
    storage: RecursiveRwLock<S>,
}

impl Buffer {
    pub fn new<T: Pod + Send + Sync>(items: Vec<T>) -> Arc<Buffer> {
        let _charge = Charge::new(items.capacity() * size_of::<T>());
        if items.as_ptr().cast::<u64>().is_aligned() {
            return Arc::new(Buffer { _charge, storage: RecursiveRwLock::new(items) });
        }
        let words: Vec<u64> = bytemuck::pod_collect_to_vec(&items);
        Arc::new(Buffer { _charge, storage: RecursiveRwLock::new(words) })
    }

    pub fn read<T: Pod>(&self) -> Reading<'_, [T]> {
        // Recursive, because both operands of `a + a` are read at once.
        RecursiveRwLockReadGuard::map(self.storage.read(), |storage| {
            let bytes = storage.bytes();
            bytemuck::cast_slice(&bytes[..bytes.len() - bytes.len() % size_of::<T>()])
        })
    }

    pub fn write<T: Pod>(&self) -> Writing<'_, [T]> {
        RecursiveRwLockWriteGuard::map(self.storage.write(), |storage| {
            let bytes = storage.bytes_mut();
            let whole = bytes.len() - bytes.len() % size_of::<T>();
            bytemuck::cast_slice_mut(&mut bytes[..whole])
        })
    }
}
