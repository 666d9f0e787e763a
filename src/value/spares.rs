//! A few objects that a thread is done with, kept because reusing one is quicker than allocating.

use std::cell::Cell;

const MOST: usize = 32;

pub(crate) struct Spares<T> {
    count: Cell<usize>,
    items: [Cell<Option<T>>; MOST],
}

impl<T> Spares<T> {
    pub const fn new() -> Self {
        Spares { count: Cell::new(0), items: [const { Cell::new(None) }; MOST] }
    }

    /// The latest that was kept.
    #[inline(always)]
    pub fn take(&self) -> Option<T> {
        let last = self.count.get().wrapping_sub(1);
        let place = self.items.get(last)?;
        self.count.set(last);
        place.take()
    }

    /// Drops `item` if there are enough.
    #[inline(always)]
    pub fn keep(&self, item: T) {
        if let Some(place) = self.items.get(self.count.get()) {
            self.count.update(|count| count + 1);
            // The place is empty, and saying so spares the code that would drop its content.
            std::mem::forget(place.replace(Some(item)));
        }
    }
}
