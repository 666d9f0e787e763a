//! Any bytes are an error, a value as in a snapshot, or a spec whose first case gets a verdict.
#![no_main]

mod words;

use std::time::Duration;

use tenspec::runner::examine::{Examiner, Pinned, Subject};
use tenspec::spec;
use tenspec::value::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| match spec::load(bytes) {
    Ok(file) => {
        let subject = Subject { case: &file.cases[0], pinned: Pinned::No };
        Examiner::new(None, Duration::from_millis(20)).examine(&[subject]);
    }
    Err(_) => _ = spec::from_yaml::<Value>(bytes).map(|value| value.brief()),
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    words::mutate(data, size, max_size, seed, |_, _| None)
});
