//! Answers that NumPy leaves free, such as the contents of `empty` or the signs of an SVD.
//!
//! Code that makes such a choice asks [`free`]. The judge then reruns the case with other choices,
//! and whatever changes in the result is not held against a backend.

use std::cell::Cell;

#[derive(Clone, Copy, Default)]
struct Choices {
    seed: Option<u64>,
    made: u64,
}

thread_local! {
    static CHOICES: Cell<Choices> = Cell::default();
}

/// Notes that the result depends on a free choice. Ask only when it does for these very inputs.
///
/// `None` means the usual answer. Otherwise give another valid answer, drawn from the generator.
pub fn free() -> Option<fastrand::Rng> {
    let choices = CHOICES.get();
    CHOICES.set(Choices { made: choices.made + 1, ..choices });
    let mixed = |seed| fastrand::Rng::with_seed(seed).u64(..) ^ choices.made;
    choices.seed.map(|seed| fastrand::Rng::with_seed(mixed(seed)).fork())
}

/// Runs `work` with the usual choices, or those drawn from `seed`, and says whether it made any.
pub fn track<T>(seed: Option<u64>, work: impl FnOnce() -> T) -> (T, bool) {
    struct Restore(Choices);
    impl Drop for Restore {
        fn drop(&mut self) {
            CHOICES.set(self.0);
        }
    }
    let _outer = Restore(CHOICES.replace(Choices { seed, made: 0 }));
    let result = work();
    (result, CHOICES.get().made > 0)
}
