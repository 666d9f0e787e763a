//! Shared Python objects: counted against the budget, dropped without deep recursion, and freed
//! at the end of a program even if they refer to each other.

use std::any::Any;
use std::cell::{Cell, Ref, RefCell, RefMut};
use std::rc::{Rc, Weak};

use super::limits;

/// Dropping goes this deep before it leaves the rest for later.
const MAX_DROP_DEPTH: usize = 32;

thread_local! {
    static DROP_DEPTH: Cell<usize> = const { Cell::new(0) };
    static POSTPONED: RefCell<Vec<Box<dyn Any>>> = const { RefCell::new(Vec::new()) };
    /// Every object that may be part of a cycle.
    static WATCHED: RefCell<Vec<Weak<dyn Clear>>> = const { RefCell::new(Vec::new()) };
}

/// What a [`Shared`] can hold. Its default refers to nothing.
pub(super) trait Content: Default + 'static {
    /// It holds no other objects, so dropping it cannot recurse.
    const IS_LEAF: bool = false;

    /// The bytes that it owns outside itself.
    fn bytes(&self) -> usize;
}

impl<T: 'static> Content for Vec<T> {
    fn bytes(&self) -> usize {
        self.capacity() * size_of::<T>()
    }
}

impl Content for String {
    const IS_LEAF: bool = true;

    fn bytes(&self) -> usize {
        self.capacity()
    }
}

/// A reference to a mutable object.
pub(super) struct Shared<T: Content>(Rc<Node<T>>);

struct Node<T: Content> {
    content: RefCell<T>,
    bytes: Cell<usize>,
    is_watched: Cell<bool>,
}

impl<T: Content> Shared<T> {
    #[inline(always)]
    pub fn new(content: T) -> Self {
        let shared = Self(Rc::new(Node { content: content.into(), bytes: 0.into(), is_watched: false.into() }));
        shared.measure();
        shared
    }

    #[inline]
    fn measure(&self) {
        let bytes = 2 * size_of::<Node<T>>() + self.get().bytes();
        limits::resize(self.0.bytes.replace(bytes), bytes);
    }

    /// The content. Let go of it before running any of the program.
    #[inline(always)]
    pub fn get(&self) -> Ref<'_, T> {
        self.0.content.borrow()
    }

    /// The content, for a change that neither grows it nor closes a cycle unseen; `None` if it is in use.
    #[inline(always)]
    pub fn try_get_mut(&self) -> Option<RefMut<'_, T>> {
        self.0.content.try_borrow_mut().ok()
    }

    /// Changes the content. `change` must not run any of the program.
    pub fn edit<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        let result = change(&mut self.0.content.borrow_mut());
        self.watch();
        self.measure();
        result
    }

    /// Has the object emptied when the program ends.
    pub fn watch(&self) {
        if !self.0.is_watched.replace(true) {
            add_watched(Rc::<Node<T>>::downgrade(&self.0));
        }
    }

    /// Python's `is`.
    pub fn is(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: Content> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Content> Drop for Node<T> {
    fn drop(&mut self) {
        limits::resize(self.bytes.get(), 0);
        if T::IS_LEAF {
            return;
        }
        let (content, depth) = (self.content.take(), DROP_DEPTH.get());
        if depth == MAX_DROP_DEPTH {
            return POSTPONED.with_borrow_mut(|postponed| postponed.push(Box::new(content)));
        }
        DROP_DEPTH.set(depth + 1);
        drop(content);
        if depth == 0 {
            std::iter::from_fn(|| POSTPONED.with_borrow_mut(Vec::pop)).for_each(drop);
        }
        DROP_DEPTH.set(depth);
    }
}

trait Clear {
    fn clear(&self);
}

impl<T: Content> Clear for Node<T> {
    fn clear(&self) {
        self.content.take();
    }
}

fn add_watched(object: Weak<dyn Clear>) {
    WATCHED.with_borrow_mut(|watched| {
        if watched.len() == watched.capacity() {
            watched.retain(|object| object.strong_count() > 0);
            watched.reserve(watched.len());
        }
        watched.push(object);
    });
}

/// Breaks, when dropped, every cycle among the objects made while it lived.
pub(super) struct Collector {
    outer: Vec<Weak<dyn Clear>>,
}

impl Collector {
    pub fn start() -> Self {
        Self { outer: WATCHED.take() }
    }
}

impl Drop for Collector {
    fn drop(&mut self) {
        let watched = WATCHED.replace(std::mem::take(&mut self.outer));
        watched.iter().filter_map(Weak::upgrade).for_each(|object| object.clear());
    }
}
