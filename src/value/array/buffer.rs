//! Untyped memory that several arrays can share.

use std::ops::Deref;
use std::sync::OnceLock;

use bytemuck::{Pod, cast_slice, cast_slice_mut, try_cast_vec};
use parking_lot::{
    MappedRecursiveRwLockReadGuard, RecursiveRwLock, RecursiveRwLockReadGuard, RecursiveRwLockWriteGuard,
};

use crate::value::budget::Charge;

/// This many bytes lie inside the buffer itself. They are not charged: whoever keeps many arrays counts them.
pub(super) const SHORT_BYTES: usize = 128;

/// An array's memory, which does not change while this lives.
pub struct Reading<'a, T: ?Sized>(Source<'a, T>);

enum Source<'a, T: ?Sized> {
    Constant(&'a T),
    Locked(MappedRecursiveRwLockReadGuard<'a, T>),
}

pub(super) type Writing<'a, T> = parking_lot::MappedRecursiveRwLockWriteGuard<'a, T>;

impl<'a, T: ?Sized> Reading<'a, T> {
    /// A part of the same memory.
    #[inline(always)]
    pub fn map<U: ?Sized>(this: Self, part: impl FnOnce(&T) -> &U) -> Reading<'a, U> {
        Reading(match this.0 {
            Source::Constant(whole) => Source::Constant(part(whole)),
            Source::Locked(whole) => Source::Locked(MappedRecursiveRwLockReadGuard::map(whole, part)),
        })
    }
}

impl<T: ?Sized> Deref for Reading<'_, T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        match &self.0 {
            Source::Constant(memory) => memory,
            Source::Locked(memory) => memory,
        }
    }
}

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

    #[inline]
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
///
/// Taking a lock costs more than computing a short array. So short contents never change, and are read without
/// one; the first write makes a copy behind a lock, which takes their place.
#[derive(Default)]
pub(super) struct Buffer {
    short: [u64; SHORT_BYTES / 8],
    /// In bytes. The storage may be padded to whole words.
    length: usize,
    rewritten: OnceLock<Box<RecursiveRwLock<Storage>>>,
    long: Option<(RecursiveRwLock<Storage>, Charge)>,
}

impl Buffer {
    /// Gives an empty buffer `length` zeros, at most [`SHORT_BYTES`], for the caller to fill in.
    #[inline(always)]
    pub fn start_short(&mut self, length: usize) -> &mut [u8] {
        (self.short, self.length) = ([0; _], length);
        &mut cast_slice_mut(&mut self.short)[..length]
    }

    /// Gives a [short](Buffer::is_short) buffer the first `length` bytes of `words`.
    #[inline(always)]
    pub fn hold(&mut self, words: [u64; 2], length: usize) {
        ([self.short[0], self.short[1]], self.length) = (words, length);
    }

    /// Whether the contents lie inside the buffer itself.
    #[inline(always)]
    pub fn is_short(&self) -> bool {
        self.lock().is_none()
    }

    /// Gives an empty buffer its contents.
    #[inline(always)]
    pub fn fill<T: Pod>(&mut self, items: Vec<T>) {
        match size_of_val(&items[..]) {
            length @ ..=SHORT_BYTES => self.start_short(length).copy_from_slice(cast_slice(&items)),
            _ => {
                let charge = Charge::new(items.capacity() * size_of::<T>());
                self.length = size_of_val(&items[..]);
                self.long = Some((RecursiveRwLock::new(Storage::new(items)), charge));
            }
        }
    }

    /// Frees what lies outside the buffer itself.
    #[inline(never)]
    pub fn clear(&mut self) {
        (self.long, self.rewritten, self.length) = (None, OnceLock::new(), 0);
    }

    #[inline(always)]
    fn lock(&self) -> Option<&RecursiveRwLock<Storage>> {
        match &self.long {
            Some((lock, _)) => Some(lock),
            None => self.rewritten.get().map(|lock| &**lock),
        }
    }

    #[inline(always)]
    pub fn read<T: Pod>(&self) -> Reading<'_, [T]> {
        Reading(match self.lock() {
            None => Source::Constant(whole_items(&cast_slice(&self.short)[..self.length])),
            // Recursive, because both operands of `a + a` are read at once.
            Some(lock) => Source::Locked(RecursiveRwLockReadGuard::map(lock.read(), |all| {
                whole_items(&all.bytes()[..self.length])
            })),
        })
    }

    /// One item of [`Buffer::read`].
    #[inline(always)]
    pub fn item<T: Pod>(&self, position: usize) -> T {
        #[inline(never)]
        fn locked<T: Pod>(buffer: &Buffer, position: usize) -> T {
            buffer.read()[position]
        }
        debug_assert!((position + 1) * size_of::<T>() <= self.length);
        if self.is_short() { cast_slice(&self.short)[position] } else { locked(self, position) }
    }

    #[inline(never)]
    fn rewrite(&self) -> &RecursiveRwLock<Storage> {
        self.rewritten.get_or_init(|| Box::new(Storage::U64(self.short[..self.length.div_ceil(8)].to_vec()).into()))
    }

    #[inline(always)]
    pub fn write<T: Pod>(&self) -> Writing<'_, [T]> {
        let lock = self.lock().unwrap_or_else(|| self.rewrite());
        RecursiveRwLockWriteGuard::map(lock.write(), |storage| {
            cast_slice_mut(&mut storage.bytes_mut()[..self.length - self.length % size_of::<T>()])
        })
    }
}

#[inline(always)]
fn whole_items<T: Pod>(bytes: &[u8]) -> &[T] {
    cast_slice(&bytes[..bytes.len() - bytes.len() % size_of::<T>()])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_write_sees_no_padding_and_leaves_none() {
        for length in [1, 3, 8, SHORT_BYTES - 1, SHORT_BYTES + 3] {
            let mut buffer = Buffer::default();
            buffer.fill(vec![7u8; length]);
            assert_eq!(buffer.write::<u8>().len(), length);
            assert_eq!(*buffer.read::<u8>(), vec![7; length]);
        }
    }
}
