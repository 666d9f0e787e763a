//! An array as a program holds it. Nearly every operation makes one, so each thread reuses its latest.

use std::cell::{Ref, RefCell};
use std::rc::Rc;

use super::limits;
use crate::value::Array;

/// Roughly a handle and an array's header, which holds a few elements. More are counted where they are made.
const BYTES: usize = 384;
const MAX_SPARE: usize = 16;

type Place = Rc<RefCell<Option<Array>>>;

thread_local! {
    static SPARE: RefCell<Vec<Place>> = const { RefCell::new(Vec::new()) };
}

/// An array object. Assigning `.shape` swaps the array inside, for every alias to see.
#[derive(Clone)]
pub(super) struct Handle(Place);

impl Handle {
    #[inline(always)]
    pub fn new(array: Array) -> Handle {
        let handle = Handle(SPARE.try_with(|spare| spare.borrow_mut().pop()).ok().flatten().unwrap_or_default());
        limits::resize(0, BYTES);
        handle.set(array);
        handle
    }

    #[inline]
    pub fn get(&self) -> Array {
        self.peek().clone()
    }

    /// The array, to be let go of before any of the program runs.
    #[inline(always)]
    pub fn peek(&self) -> Ref<'_, Array> {
        Ref::map(self.0.borrow(), |held| held.as_ref().expect("only a spare handle is empty"))
    }

    #[inline]
    pub fn holds(&self, array: &Array) -> bool {
        self.peek().is(array)
    }

    #[inline(always)]
    pub fn set(&self, array: Array) {
        self.0.replace(Some(array));
    }

    #[inline(never)]
    fn release(&self) {
        limits::resize(BYTES, 0);
        self.0.take();
        _ = SPARE.try_with(|spare| {
            let mut spare = spare.borrow_mut();
            if spare.len() < MAX_SPARE {
                spare.push(self.0.clone());
            }
        });
    }
}

impl Drop for Handle {
    #[inline]
    fn drop(&mut self) {
        if Rc::strong_count(&self.0) == 1 {
            self.release();
        }
    }
}
