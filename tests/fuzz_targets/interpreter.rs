//! Any text is refused, or runs to a result or an error within its limits.
#![no_main]

use std::time::Duration;

use tenspec::backend::{Backend, Ending, ProgramTask, Task, Work};
use tenspec::engine::reference::Reference;
use tenspec::spec::Machine;

libfuzzer_sys::fuzz_target!(|source: &str| {
    let program = ProgramTask { source: source.into(), arguments: Vec::new(), names: Vec::new() };
    let task = Task { machine: Machine::default(), work: Work::Fallback(program) };
    let reference = Reference { timeout: Duration::from_millis(100) };
    if let Ending::Returned(value) = reference.run(&task).ending {
        _ = value.brief();
    }
});
