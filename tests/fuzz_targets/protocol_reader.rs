//! Any line from a worker is an observation that can be shown, or a malformed reply.
#![no_main]

use tenspec::backend::Ending;
use tenspec::runner::process;

libfuzzer_sys::fuzz_target!(|line: &[u8]| {
    if let Ok(Ending::Returned(value)) = process::read_reply(line).map(|observation| observation.ending) {
        _ = value.brief();
    }
});
