//! Answers that NumPy leaves free, such as the contents of `empty` or the signs of an SVD.
//!
//! Code that makes such a choice asks [`free`]. The judge then reruns the case with other choices,
//! and whatever changes in the result is not held against a backend.

use std::cell::Cell;

#[derive(Clone, Copy, Default)]
struct Choices {
    seed: Option<u64>,
    made: u64,
    /// The state of `np.random`.
    stream: u64,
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

/// As [`free`], where there is just one other answer. The first rerun always takes it, so that it is
/// seen; later ones toss a coin, so that two such choices are seen in every combination.
pub fn takes_other() -> bool {
    free().is_some_and(|mut rng| CHOICES.get().seed == Some(0) || rng.bool())
}

/// A generator for one call of `np.random`, which is a free choice. Each call gets other numbers.
pub fn random() -> fastrand::Rng {
    let choices = CHOICES.get();
    let mut stream = fastrand::Rng::with_seed(choices.stream);
    let drawn = stream.u64(..) ^ choices.seed.map_or(0, |seed| fastrand::Rng::with_seed(seed).u64(..));
    CHOICES.set(Choices { made: choices.made + 1, stream: stream.get_seed(), ..choices });
    fastrand::Rng::with_seed(drawn)
}

/// `np.random.seed`: within one run, the same seed is followed by the same numbers.
pub fn reseed(seed: u64) {
    CHOICES.set(Choices { stream: seed, ..CHOICES.get() });
}

/// Runs `work` with the usual choices, or those drawn from `seed`, and says whether it made any.
pub fn track<T>(seed: Option<u64>, work: impl FnOnce() -> T) -> (T, bool) {
    struct Restore(Choices);
    impl Drop for Restore {
        fn drop(&mut self) {
            CHOICES.set(self.0);
        }
    }
    let _outer = Restore(CHOICES.replace(Choices { seed, ..Choices::default() }));
    let result = work();
    (result, CHOICES.get().made > 0)
}
