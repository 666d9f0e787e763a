//! Reading an array's elements out, casting them, and writing them into another array.

use std::ops::Deref;

use bytemuck::Pod;

use super::{Array, Reading, Runs};
use crate::value::{DType, Element, Error, Result, budget, choice};
use crate::{dispatch, dispatch_bits};

/// An array's elements in row-major order: borrowed if they lie that way already, else a copy.
pub enum Values<'a, T> {
    /// The array's own memory, which cannot be written while this lives.
    Borrowed(Reading<'a, [T]>),
    /// A copy.
    Owned(Vec<T>),
}

impl<T> Deref for Values<'_, T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        match self {
            Self::Borrowed(items) => items,
            Self::Owned(items) => items,
        }
    }
}

impl<T: Clone> Values<'_, T> {
    /// The elements as a vector of the caller's own.
    pub fn into_vec(self) -> Vec<T> {
        match self {
            Self::Borrowed(items) => items.to_vec(),
            Self::Owned(items) => items,
        }
    }
}

impl Array {
    /// The elements in row-major order, cast to `T` as `astype` would.
    ///
    /// # Errors
    /// A limit error if a copy is needed and too large. `S1` is refused.
    pub fn values<T: Element>(&self) -> Result<Values<'_, T>> {
        if self.dtype() == T::DTYPE {
            return self.bits();
        }
        budget::admit(self.size(), size_of::<T>())?;
        let mut cast: Vec<T> =
            dispatch!(self.dtype(), From: numeric => cast_all(&self.bits::<From>()?), else return Err(text_cast()));
        if let Some(range) = T::DTYPE.integer_range().filter(|_| self.dtype().is_inexact()) {
            self.vary_out_of_range(range, &mut cast)?;
        }
        Ok(Values::Owned(cast))
    }

    /// A float that no integer of the dtype can hold casts to whatever the processor gives.
    fn vary_out_of_range<T: Element>(&self, (min, max): (i128, i128), cast: &mut [T]) -> Result<()> {
        let (low, high) = (min as f64, (max + 1) as f64);
        let is_outside = |x: f64| !((x >= low || x > low - 1.0) && x < high);
        let floats = self.values::<f64>()?;
        if floats.iter().fold(false, |any, &x| any | is_outside(x))
            && let Some(mut rng) = choice::free()
        {
            let outside = cast.iter_mut().zip(floats.iter()).filter(|(_, x)| is_outside(**x));
            outside.for_each(|(item, _)| *item = rng.u64(..).cast());
        }
        Ok(())
    }

    /// The elements in row-major order, as any type of the dtype's width.
    ///
    /// # Errors
    /// A limit error if a copy is needed and too large.
    pub fn bits<T: Pod>(&self) -> Result<Values<'_, T>> {
        let (memory, size) = (self.memory::<T>(), self.size());
        if size > 0 && self.is_contiguous() {
            return Ok(Values::Borrowed(Reading::map(memory, |all| &all[self.offset()..][..size])));
        }
        let mut items = budget::vec_with_capacity(size)?;
        let runs = Runs::new([self]);
        for [start] in runs.starts() {
            match runs.steps {
                [1] => items.extend_from_slice(&memory[start..][..runs.length]),
                [step] => items.extend((0..runs.length as isize).map(|i| memory[start.wrapping_add_signed(i * step)])),
            }
        }
        Ok(Values::Owned(items))
    }

    /// Whether both have the same dtype, shape and elements, bit for bit.
    pub fn has_same_bits(&self, other: &Array) -> bool {
        if self.dtype() != other.dtype() || self.shape() != other.shape() {
            return false;
        }
        let runs = Runs::new([self, other]);
        dispatch_bits!(self.dtype(), T => runs_are_equal::<T>(&runs, &self.memory(), &other.memory()))
    }

    /// A fresh row-major copy.
    ///
    /// # Errors
    /// A limit error if it is too large.
    pub fn copy(&self) -> Result<Array> {
        budget::admit(self.size(), self.dtype().itemsize())?;
        dispatch_bits!(self.dtype(), T => Ok(Array::from_bits(self.dtype(), self.shape(), self.bits::<T>()?.into_vec())))
    }

    /// This very array if it has `dtype` already, else a cast as by [`Array::astype`].
    ///
    /// # Errors
    /// As [`Array::astype`].
    pub fn cast(&self, dtype: DType) -> Result<Array> {
        if self.dtype() == dtype { Ok(self.clone()) } else { self.astype(dtype) }
    }

    /// A fresh array of `dtype` whose axes lie in memory in the same order as this one's.
    ///
    /// # Errors
    /// A limit error if it is too large. A cast to or from `S1` is refused.
    pub fn astype(&self, dtype: DType) -> Result<Array> {
        let order = self.memory_order();
        if !order.is_sorted() {
            return Ok(self.permuted(&order).astype(dtype)?.unpermuted(&order));
        }
        if dtype == self.dtype() {
            return self.copy();
        }
        dispatch!(dtype, T: numeric => Ok(Array::from_vec(self.shape(), self.values::<T>()?.into_vec())), else Err(text_cast()))
    }

    /// `self[...] = source`: broadcasts and casts it, and reads all of it before writing.
    ///
    /// # Errors
    /// `ValueError` if this array is read-only or the shapes do not broadcast.
    pub fn assign(&self, source: &Array) -> Result<()> {
        let mut source =
            if source.shares_memory(self) { source.astype(self.dtype())? } else { source.cast(self.dtype())? };
        while source.ndim() > self.ndim() && source.shape()[0] == 1 {
            source = source.index_axis(0, 0);
        }
        let source = source.broadcast_to(self.shape())?;
        let order = self.memory_order();
        let runs = if order.is_sorted() {
            Runs::new([self, &source])
        } else {
            Runs::new([&self.permuted(&order), &source.permuted(&order)])
        };
        dispatch_bits!(self.dtype(), T => copy_runs::<T>(&runs, &mut self.memory_mut()?, &source.memory()));
        Ok(())
    }
}

fn text_cast() -> Error {
    Error::unsupported("casts between S1 and numbers")
}

fn cast_all<From: Element, To: Element>(items: &[From]) -> Vec<To> {
    items.iter().map(|item| item.cast()).collect()
}

fn runs_are_equal<T: PartialEq>(runs: &Runs<2>, left: &[T], right: &[T]) -> bool {
    runs.starts().all(|[a, b]| match runs.steps {
        [1, 1] => left[a..][..runs.length] == right[b..][..runs.length],
        [a_step, b_step] => (0..runs.length as isize)
            .all(|i| left[a.wrapping_add_signed(i * a_step)] == right[b.wrapping_add_signed(i * b_step)]),
    })
}

fn copy_runs<T: Copy>(runs: &Runs<2>, target: &mut [T], source: &[T]) {
    for [to, from] in runs.starts() {
        match runs.steps {
            [1, 1] => target[to..][..runs.length].copy_from_slice(&source[from..][..runs.length]),
            [1, 0] => target[to..][..runs.length].fill(source[from]),
            [to_step, from_step] => {
                for i in 0..runs.length as isize {
                    target[to.wrapping_add_signed(i * to_step)] = source[from.wrapping_add_signed(i * from_step)];
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlapping_assignment_reads_before_it_writes() -> Result<()> {
        let items = Array::from_vec(&[4], vec![0_i32, 1, 2, 3]);
        items.slice_axis(0, 1, 3, 1).assign(&items.slice_axis(0, 0, 3, 1))?;
        assert_eq!(*items.values::<i32>()?, [0, 0, 1, 2]);
        Ok(())
    }

    #[test]
    fn only_an_out_of_range_cast_is_a_free_choice() {
        let is_free = |x: f64| choice::track(None, || Array::scalar(x).astype(DType::UInt8)).1;
        assert_eq!([-0.9, 255.9, -1.0, 256.0, f64::NAN].map(is_free), [false, false, true, true, true]);
    }
}
