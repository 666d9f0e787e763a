//! Evenly spaced elements of some memory.

use super::Array;

/// Evenly spaced elements of `memory`.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a, T> {
    pub memory: &'a [T],
    pub start: usize,
    pub step: isize,
}

impl<'a, T: Copy> Line<'a, T> {
    pub fn of(memory: &'a [T]) -> Self {
        Self { memory, start: 0, step: 1 }
    }

    /// The elements of a one-dimensional array, whose [`Array::memory`] is `memory`.
    #[inline(always)]
    pub fn of_vector(vector: &Array, memory: &'a [T]) -> Self {
        Self { memory, start: vector.offset(), step: vector.strides()[0] }
    }

    #[inline(always)]
    pub fn at(self, index: usize) -> T {
        self.memory[self.after(index).start]
    }

    #[inline(always)]
    pub fn after(self, count: usize) -> Self {
        Self { start: self.start.wrapping_add_signed(count as isize * self.step), ..self }
    }

    pub fn slice(self, length: usize) -> &'a [T] {
        &self.memory[self.start..][..length]
    }
}
