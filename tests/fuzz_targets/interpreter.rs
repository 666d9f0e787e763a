//! Any text is refused, or runs to a result or an error within its limits.
#![no_main]

mod words;

use std::sync::LazyLock;
use std::time::Duration;

use fastrand::Rng;
use tenspec::backend::{Backend, Ending, ProgramTask, Task, Work};
use tenspec::engine::ops::{self, Name, Passing, Takes};
use tenspec::engine::reference::Reference;
use tenspec::spec::Machine;

/// What few programs of the suite would pass to a function.
const ODD_VALUES: &str = "None () [[]] True 1j np.nan -np.inf ... 'a' b'a' range(2**62) slice(None,None,-2**63) \
    np.zeros(0) np.zeros((0,2**40)) np.zeros((2**31,0,2**28)) np.zeros((3,0),int) np.ones((1,)*64) np.ones((2,3)) \
    np.array(3) np.uint64(2**64-1) np.array([2**63-1,-2**63]) np.array([np.nan,np.inf]) np.array([True,False]) \
    np.broadcast_to(1,(2**31,2**28)) np.eye(3)[::-1] np.arange(4.0) np.ones((2,2,2),complex) np.int8 np.float16 (0,-1) \
    [np.ones(2),np.ones(2)]";

fn odd_value(rng: &mut Rng) -> &'static str {
    words::any_of(if rng.u8(..3) == 0 { words::NUMBERS } else { ODD_VALUES }, rng)
}

fn any_name(rng: &mut Rng) -> Name {
    static NAMES: LazyLock<Vec<Name>> = LazyLock::new(|| ops::names().collect());
    NAMES[rng.usize(..NAMES.len())]
}

/// A call of any operation, with odd values for its required parameters and for some of the others.
fn odd_call(rng: &mut Rng) -> String {
    let Name { spelling, op } = any_name(rng);
    let (mut positional, mut keywords) = (Vec::new(), Vec::new());
    for param in op.params {
        if param.is_required || matches!(param.passing, Passing::Positional | Passing::Rest) {
            positional.push(odd_value(rng).to_owned());
        } else if param.takes != Takes::Refused && rng.usize(..op.params.len()) < 2 {
            let value = match param.takes {
                Takes::Choice(choices) => format!("'{}'", choices[rng.usize(..choices.len())]),
                _ => odd_value(rng).into(),
            };
            keywords.push(format!("{}={value}", param.name));
        }
    }
    let arguments = [positional, keywords].concat();
    match (spelling, &arguments[..]) {
        ("[]" | "[]=", [array, index, ..]) => format!("({array})[{index},{}]", odd_value(rng)),
        (_, [array, rest @ ..]) if spelling.starts_with('.') => format!("({array}){spelling}({})", rest.join(",")),
        _ => format!("np.{spelling}({})", arguments.join(",")),
    }
}

/// Another function for a function, and now and then an odd value for anything.
fn another_word(word: &str, rng: &mut Rng) -> Option<String> {
    if word.strip_prefix("np.").and_then(ops::lookup).is_some() {
        return Some(format!("np.{}", any_name(rng).spelling));
    }
    (!word.is_empty() && rng.u8(..6) == 0).then(|| odd_value(rng).into())
}

libfuzzer_sys::fuzz_target!(|source: &str| {
    let program = ProgramTask { source: source.into(), arguments: Vec::new(), names: Vec::new() };
    let task = Task { machine: Machine::default(), work: Work::Fallback(program) };
    let reference = Reference { timeout: Duration::from_millis(100) };
    if let Ending::Returned(value) = reference.run(&task).ending {
        _ = value.brief();
    }
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    let mut rng = Rng::with_seed(seed.into());
    let afresh = (rng.u8(..4) == 0).then(|| format!("return {}", odd_call(&mut rng)));
    afresh
        .and_then(|program| words::store(&program, &mut data[..max_size]))
        .unwrap_or_else(|| words::mutate(data, size, max_size, rng.u32(..), another_word))
});
