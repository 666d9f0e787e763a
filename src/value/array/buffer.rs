//! Untyped memory that several arrays can share.

use bytemuck::{Pod, cast_slice, cast_slice_mut, try_cast_vec};
use parking_lot::{RecursiveRwLock, RecursiveRwLockReadGuard, RecursiveRwLockWriteGuard};

use crate::value::budget::Charge;

/// An array's memory, which cannot be written while this lives.
pub type Reading<'a, T> = parking_lot::MappedRecursiveRwLockReadGuard<'a, T>;
pub(super) type Writing<'a, T> = parking_lot::MappedRecursiveRwLockWriteGuard<'a, T>;

/// Up to this many bytes are not charged: whoever keeps many arrays counts more than that for each.
const FREE_BYTES: usize = 64;

/// A vector, kept with the alignment that it was allocated with.
enum Storage {
    U8(Vec<u8>),
    U16(Vec<u16>),
    U32(Vec<u32>),
    U64(Vec<u64>),
}

impl Storage {
    #[inline(always)]
    fn new<T: Pod>(items: Vec<T>) -> Storage {
        let kept = match align_of::<T>() {
            _ if !items.as_ptr().cast::<u64>().is_aligned() => return Storage::U64(copied(cast_slice(&items))),
            1 => try_cast_vec(items).map(Storage::U8),
            2 => try_cast_vec(items).map(Storage::U16),
            4 => try_cast_vec(items).map(Storage::U32),
            _ => try_cast_vec(items).map(Storage::U64),
        };
        kept.unwrap_or_else(|(_, items)| Storage::U64(copied(cast_slice(&items))))
    }

    #[inline]
    fn bytes(&self) -> &[u8] {
        match self {
            Storage::U8(items) => items,
            Storage::U16(items) => cast_slice(items),
            Storage::U32(items) => cast_slice(items),
            Storage::U64(items) => cast_slice(items),
        }
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        match self {
            Storage::U8(items) => items,
            Storage::U16(items) => cast_slice_mut(items),
            Storage::U32(items) => cast_slice_mut(items),
            Storage::U64(items) => cast_slice_mut(items),
        }
    }
}

#[cold]
fn copied(bytes: &[u8]) -> Vec<u64> {
    bytemuck::pod_collect_to_vec(bytes)
}

/// Bytes aligned for every dtype, so that `.view`, `.real` and `.imag` can alias them.
pub(super) struct Buffer {
    _charge: Charge,
    storage: RecursiveRwLock<Storage>,
}

impl Buffer {
    #[inline(always)]
    pub fn new<T: Pod>(items: Vec<T>) -> Buffer {
        let bytes = items.capacity() * size_of::<T>();
        let _charge = if bytes > FREE_BYTES { Charge::new(bytes) } else { Charge::default() };
        Buffer { _charge, storage: RecursiveRwLock::new(Storage::new(items)) }
    }

    #[inline]
    pub fn read<T: Pod>(&self) -> Reading<'_, [T]> {
        // Recursive, because both operands of `a + a` are read at once.
        RecursiveRwLockReadGuard::map(self.storage.read(), |storage| {
            let bytes = storage.bytes();
            cast_slice(&bytes[..bytes.len() - bytes.len() % size_of::<T>()])
        })
    }

    pub fn write<T: Pod>(&self) -> Writing<'_, [T]> {
        RecursiveRwLockWriteGuard::map(self.storage.write(), |storage| {
            let bytes = storage.bytes_mut();
            let whole = bytes.len() - bytes.len() % size_of::<T>();
            cast_slice_mut(&mut bytes[..whole])
        })
    }
}
