//! All that the driver remembers, and the rules that every call shares.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{LazyLock, Mutex};
use std::time::Instant;

/// The driver's error codes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    InvalidValue = 1,
    OutOfMemory = 2,
    NotInitialized = 3,
    StubLibrary = 34,
    DeviceUnavailable = 46,
    NoDevice = 100,
    InvalidDevice = 101,
    InvalidContext = 201,
    NoBinaryForGpu = 209,
    InvalidHandle = 400,
    NotFound = 500,
    NotReady = 600,
    IllegalAddress = 700,
}

pub type Outcome<T = ()> = Result<T, Failure>;

/// Bytes on both sides of an allocation, which nothing may change.
pub const GUARD: usize = 64;
pub const JUNK: u8 = 0xa5;

pub struct Allocation {
    pub device: usize,
    pub length: usize,
    /// With its guards. The words keep it aligned.
    pub words: Vec<u128>,
}

pub struct Event {
    pub device: usize,
    pub is_recorded: bool,
    pub reached: Option<Instant>,
}

type Work = Box<dyn FnOnce(&mut State) + Send>;

#[derive(Default)]
pub struct State {
    /// The installed position of each visible device, once the driver has started.
    pub visible: Option<Vec<usize>>,
    pub retains: [usize; 2],
    pub queues: [Vec<Work>; 2],
    pub allocations: BTreeMap<usize, Allocation>,
    pub events: BTreeMap<usize, Event>,
    /// The device of each module, and of each function.
    pub modules: BTreeMap<usize, (usize, usize)>,
    pub functions: BTreeMap<usize, (usize, usize)>,
    pub last_handle: usize,
    /// A kernel has faulted, after which no wait succeeds.
    pub is_poisoned: bool,
    pub counts: BTreeMap<String, usize>,
}

static STATE: LazyLock<Mutex<State>> = LazyLock::new(Mutex::default);

thread_local! {
    pub static CURRENT: Cell<Option<usize>> = const { Cell::new(None) };
}

pub fn mode_is(mode: &str) -> bool {
    std::env::var("CUDA_DOUBLE_MODE").is_ok_and(|set| set == mode)
}

/// Runs the body of a driver function, and gives its status.
pub fn answer(body: impl FnOnce(&mut State) -> Outcome) -> i32 {
    use Failure::*;
    let state = &mut *STATE.lock().unwrap();
    match if mode_is("stub") { Err(StubLibrary) } else { body(state) } {
        Ok(()) => 0,
        Err(failure) => {
            if !matches!(failure, OutOfMemory | StubLibrary | DeviceUnavailable | NoDevice | IllegalAddress) {
                state.count("misuses");
            }
            failure as i32
        }
    }
}

/// Gives the caller a result.
pub unsafe fn give<T>(to: *mut T, value: T) -> Outcome {
    to.write(value);
    Ok(())
}

pub fn require(holds: bool, otherwise: Failure) -> Outcome {
    holds.ok_or(otherwise)
}

impl State {
    pub fn count(&mut self, name: &str) {
        *self.counts.entry(name.into()).or_default() += 1;
    }

    pub fn new_handle(&mut self) -> usize {
        self.last_handle += 1;
        self.last_handle
    }

    pub fn visible(&self) -> Outcome<&[usize]> {
        self.visible.as_deref().ok_or(Failure::NotInitialized)
    }

    /// The installed position of a visible device.
    pub fn device(&self, ordinal: i32) -> Outcome<usize> {
        self.visible()?.get(ordinal as usize).copied().ok_or(Failure::InvalidDevice)
    }

    /// The device of this thread's context.
    pub fn current(&self) -> Outcome<usize> {
        CURRENT.get().filter(|&device| self.retains[device] > 0).ok_or(Failure::InvalidContext)
    }

    /// Queues work on the current device's default stream, which is the only one.
    pub fn queue(&mut self, stream: usize, work: impl FnOnce(&mut State) + Send + 'static) -> Outcome {
        require(stream == 0, Failure::InvalidHandle)?;
        let device = self.current()?;
        self.queues[device].push(Box::new(work));
        Ok(())
    }

    pub fn finish(&mut self, device: usize) -> Outcome {
        std::mem::take(&mut self.queues[device]).into_iter().for_each(|work| work(self));
        require(!self.is_poisoned, Failure::IllegalAddress)
    }
}

pub extern "C" fn write_log() {
    let state = &mut *STATE.lock().unwrap();
    let held = state.allocations.len() + state.events.len() + state.modules.len() + state.retains.iter().sum::<usize>();
    state.counts.insert("leaks".into(), held);
    if let Some(path) = std::env::var_os("CUDA_DOUBLE_LOG") {
        let line: String = state.counts.iter().map(|(name, count)| format!("{name}={count} ")).collect();
        let mut log = std::fs::OpenOptions::new().create(true).append(true).open(path).unwrap();
        log.write_all(format!("{line}\n").as_bytes()).unwrap();
    }
}
