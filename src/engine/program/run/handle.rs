//! An array as a program holds it. Nearly every operation makes one, so each thread reuses its latest.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::limits;
use crate::value::{Array, Bits, DType, Spares};

/// Roughly a handle and an array's header, which holds a few elements. More are counted where they are made.
const BYTES: usize = 384;

type Place = Rc<RefCell<Array>>;

thread_local! {
    /// Each holds a lone scalar or is vacant.
    static SPARE: Spares<Place> = const { Spares::new() };
}

/// An array object. Assigning `.shape` swaps the array inside, for every alias to see.
#[derive(Clone)]
pub(super) struct Handle(Place);

impl Handle {
    #[inline(always)]
    fn spare() -> Handle {
        limits::resize(0, BYTES);
        Handle(SPARE.try_with(Spares::take).ok().flatten().unwrap_or_else(allocate))
    }

    #[inline(never)]
    pub fn new(array: Array) -> Handle {
        let handle = Handle::spare();
        handle.set(array);
        handle
    }

    /// A NumPy scalar. A loop over elements makes one after another, and each takes over the header of the last.
    #[inline(always)]
    pub fn scalar(dtype: DType, bits: Bits) -> Handle {
        let handle = Handle::spare();
        handle.0.borrow_mut().become_scalar(dtype, bits);
        handle
    }

    #[inline]
    pub fn get(&self) -> Array {
        self.peek().clone()
    }

    /// The array, to be let go of before any of the program runs.
    #[inline(always)]
    pub fn peek(&self) -> Ref<'_, Array> {
        self.0.borrow()
    }

    #[inline]
    pub fn holds(&self, array: &Array) -> bool {
        self.peek().is(array)
    }

    #[inline(always)]
    pub fn set(&self, array: Array) {
        self.0.borrow_mut().overwrite(array);
    }

    #[inline(never)]
    fn release(&self) {
        limits::resize(BYTES, 0);
        self.0.borrow_mut().vacate_unless_lone_scalar();
        _ = SPARE.try_with(|spare| spare.keep(self.0.clone()));
    }
}

#[inline(never)]
fn allocate() -> Place {
    Rc::new(Array::VACANT.into())
}

impl Drop for Handle {
    #[inline(always)]
    fn drop(&mut self) {
        if Rc::strong_count(&self.0) == 1 {
            self.release();
        }
    }
}
