//! Any bytes are a spec, a value as in a snapshot, or an error.
#![no_main]

use tenspec::spec;
use tenspec::value::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = spec::load(bytes);
    _ = spec::from_yaml::<Value>(bytes).map(|value| value.brief());
});
