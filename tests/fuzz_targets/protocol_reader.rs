//! Whatever a worker replies, its case gets a verdict that every report can show.
//!
//! The input's lines are the id of a built-in case, the reply to `hello`, and the other replies, which repeat.
#![no_main]

mod words;

use std::collections::BTreeMap;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tenspec::backend::operations::{Applied, Operands, Operation, Operations};
use tenspec::backend::{Backend, Ending, Observation, Profile, Task};
use tenspec::runner::examine::Examiner;
use tenspec::runner::report::{CaseReport, terminal};
use tenspec::runner::suite::{Entry, Selection, Suite};
use tenspec::runner::{Lockstep, process};
use tenspec::value::Array;

const TIMEOUT: Duration = Duration::from_millis(100);

static SUITE: LazyLock<Suite> = LazyLock::new(|| Suite::load(&[], &Selection::default()).unwrap());
/// Long arrays would only slow the search down.
static CASES: LazyLock<BTreeMap<Vec<u8>, Entry>> = LazyLock::new(|| {
    SUITE.entries().filter(|entry| !entry.id().contains("long")).map(|entry| (entry.id().into(), entry)).collect()
});

struct Worker<'a> {
    profile: Profile,
    operands: Option<Operands>,
    replies: &'a [&'a [u8]],
    answered: AtomicUsize,
}

impl Worker<'_> {
    fn next_reply(&self) -> &[u8] {
        self.replies[self.answered.fetch_add(1, Relaxed) % self.replies.len()]
    }
}

impl Backend for Worker<'_> {
    fn describe(&self) -> Profile {
        self.profile.clone()
    }

    fn run(&self, _task: &Task) -> Observation {
        process::read_reply(self.next_reply()).unwrap_or_else(|why| Ending::Crashed(why).into())
    }
}

impl Operations for Worker<'_> {
    type Tensor = Array;

    fn describe(&self) -> Profile {
        self.profile.clone()
    }

    fn operands(&self) -> Operands {
        self.operands.unwrap_or_default()
    }

    fn upload(&self, array: &Array) -> Applied<Array> {
        Ok(array.clone())
    }

    fn apply(&self, operation: &Operation<Array>) -> Applied<Array> {
        operation.unread().for_each(|name| _ = operation.parameter(name));
        process::read_download(self.next_reply())
    }

    fn download(&self, tensor: &Array) -> Applied<Array> {
        Ok(tensor.clone())
    }
}

libfuzzer_sys::fuzz_target!(init: LazyLock::force(&CASES), |input: &[u8]| {
    let lines: Vec<&[u8]> = input.split(|&byte| byte == b'\n').collect();
    let [id, welcome, replies @ ..] = &lines[..] else { return };
    // A damaged id or welcome still leaves the replies something to answer.
    let Some((_, entry)) = CASES.range(id.to_vec()..).next().filter(|_| !replies.is_empty()) else { return };
    let (profile, operands) = process::read_welcome(welcome).unwrap_or_default();
    let worker = Worker { profile, operands, replies, answered: AtomicUsize::new(0) };
    let backend: Box<dyn Backend> =
        if operands.is_some() { Box::new(Lockstep::with_timeout(worker, TIMEOUT)) } else { Box::new(worker) };
    let examiner = Examiner::new(Some(&*backend), TIMEOUT);
    let verdict = examiner.examine(&[entry.subject()]).remove(0);
    terminal::explanation(&CaseReport::new(entry, verdict, examiner.profile(), &|entry| entry.id()));
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    words::mutate(data, size, max_size, seed, |_, _| None)
});
