//! One running worker: numbered requests out, replies back in the same order.

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use super::group::Group;
use super::message::{Encoded, PROTOCOL, Received, Repeat, Reply, Report, Request, Welcome};
use super::streams::{self, Log, Oversized};
use crate::backend::{Ending, Observation};
use crate::spec::Machine;
use crate::value::budget;

/// Room for all the values that a case may hold, in base64.
const MAX_REPLY_BYTES: u64 = budget::MAX_BYTES as u64 / 2 * 3;
/// How often a silent worker is checked for life. Its children may keep its output open.
const PULSE: Duration = Duration::from_millis(200);
/// How long a worker gets to exit by itself once either side has hung up.
const PARTING_TIME: Duration = Duration::from_secs(2);
/// Importing a framework from a cold disk can take a minute.
const START_TIME: Duration = Duration::from_secs(180);

/// How to start a worker.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(String, String)>,
    /// Where it runs, if not in our own folder.
    pub folder: Option<PathBuf>,
    /// Sent before the first request.
    pub preamble: Vec<u8>,
    /// How long it may take to answer `hello`.
    pub timeout: Duration,
}

impl Launch {
    /// Runs `program` in our own folder and environment.
    pub fn new(program: PathBuf, arguments: Vec<OsString>) -> Self {
        Self { program, arguments, environment: Vec::new(), folder: None, preamble: Vec::new(), timeout: START_TIME }
    }
}

/// Why a worker is of no more use. Each holds a message that ends with what the worker printed.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{0}")]
    Crashed(String),
    #[error("{0}")]
    TimedOut(String),
}

impl From<Fault> for Ending {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Crashed(message) => Ending::Crashed(message),
            Fault::TimedOut(message) => Ending::TimedOut(message),
        }
    }
}

/// A worker that has answered `hello`. After a [`Fault`] it is dead and must be dropped.
#[derive(Debug)]
pub(crate) struct Connection {
    group: Group,
    input: Option<Sender<Vec<u8>>>,
    replies: Receiver<Result<Received, Oversized>>,
    /// About how many replies have yet to be read from the worker.
    awaited: Arc<AtomicIsize>,
    log: Log,
    sent: u64,
    answered: u64,
    /// The latest reply that was written out, which the next may repeat.
    last_seen: Option<Observation>,
}

impl Connection {
    /// Starts a worker for `machine` and greets it.
    pub fn open(launch: &Launch, machine: &Machine) -> Result<(Self, Welcome), Fault> {
        let cannot_run = |error| Fault::Crashed(format!("cannot run `{}`: {error}", launch.program.display()));
        let mut connection = Self::spawn(launch, machine).map_err(cannot_run)?;
        connection.queue(launch.preamble.clone());
        let hello = Request::Hello { protocol: PROTOCOL, machine }.encode();
        connection.send([&hello.map_err(|error| Fault::Crashed(error.to_string()))?]);
        let welcome = connection.receive_welcome(launch.timeout)?;
        Ok((connection, welcome))
    }

    fn spawn(launch: &Launch, machine: &Machine) -> std::io::Result<Self> {
        let mut command = Command::new(&launch.program);
        command.args(&launch.arguments).envs(launch.environment.iter().cloned()).envs(&machine.env);
        if let Some(folder) = &launch.folder {
            command.current_dir(folder);
        }
        let (group, input, output, errors) = Group::spawn(command)?;
        let (input, awaited) = (Some(streams::feed(input)?), Arc::default());
        let (replies, log) = (streams::replies(output, MAX_REPLY_BYTES, Arc::clone(&awaited))?, Log::follow(errors)?);
        Ok(Self { group, input, replies, awaited, log, sent: 0, answered: 0, last_seen: None })
    }

    fn receive_welcome(&mut self, timeout: Duration) -> Result<Welcome, Fault> {
        #[derive(serde::Deserialize)]
        struct Version {
            protocol: u32,
        }
        let start = Instant::now();
        // Wrappers and start-up files may print before the worker has made the channel its own.
        let (mut reply, version) = loop {
            let mut reply = self.next_reply(start, timeout)?;
            match reply.parse::<Version>() {
                Ok(version) if reply.line.trim_ascii().starts_with(b"{") => break (reply, version.protocol),
                _ => self.log.add(&reply.line),
            }
        };
        if version != PROTOCOL {
            return Err(self.crashed(format!("the worker speaks protocol {version}, and tenspec speaks {PROTOCOL}")));
        }
        let mut welcome: Welcome = self.decode(&mut reply)?;
        match welcome.cannot_start.take() {
            Some(reason) => Err(self.crashed(reason)),
            None => Ok(welcome),
        }
    }

    /// Queues requests and returns at once, however long they are.
    pub fn send<'a>(&mut self, requests: impl IntoIterator<Item = &'a Encoded>) {
        if self.sent == self.answered && self.sent > 0 {
            self.log.clear();
        }
        let mut stream = Vec::new();
        for request in requests {
            request.write(self.sent, &mut stream);
            self.sent += 1;
        }
        self.awaited.store((self.sent - self.answered) as isize, Relaxed);
        self.queue(stream);
    }

    fn queue(&self, bytes: Vec<u8>) {
        // If the worker no longer reads, the wait for its reply will say what became of it.
        self.input.as_ref().and_then(|input| input.send(bytes).ok());
    }

    /// Waits for the reply to the oldest unanswered request. One that repeats another shares its arrays.
    pub fn observe(&mut self, timeout: Duration) -> Result<Observation, Fault> {
        let mut reply = self.next_reply(Instant::now(), timeout)?;
        if serde_json::from_slice(&reply.line).is_ok_and(|repeat: Repeat| repeat.as_before) {
            self.decode::<Repeat>(&mut reply)?;
            let earlier = self.last_seen.clone();
            return earlier.ok_or_else(|| self.crashed("malformed reply: `as_before` with no reply before it".into()));
        }
        let mut report: Report = self.decode(&mut reply)?;
        if let Some(cause) = report.crashed.take() {
            return Err(self.crashed(cause));
        }
        let seen = report.try_into().map_err(|problem| self.crashed(format!("malformed reply: {problem}")))?;
        Ok(self.last_seen.insert(seen).clone())
    }

    fn decode<T: Reply>(&mut self, received: &mut Received) -> Result<T, Fault> {
        let reply: T = received.parse().map_err(|error| {
            let cause: String = error.to_string().chars().take(500).collect();
            let excerpt = String::from_utf8_lossy(&received.line[..received.line.len().min(200)]);
            self.crashed(format!("malformed reply: {cause}\nthe line began: {}", excerpt.trim()))
        })?;
        if reply.id() != self.answered {
            return Err(self.crashed(format!("expected the reply to request {}, got {}", self.answered, reply.id())));
        }
        self.answered += 1;
        Ok(reply)
    }

    fn next_reply(&mut self, start: Instant, timeout: Duration) -> Result<Received, Fault> {
        let mut has_ended = false;
        while let Some(left) = timeout.checked_sub(start.elapsed()) {
            match self.replies.recv_timeout(left.min(PULSE)) {
                Ok(Ok(reply)) => return Ok(reply),
                Ok(Err(Oversized)) => return Err(self.crashed("a reply may be at most 1.5 GiB long".into())),
                Err(RecvTimeoutError::Timeout) if !has_ended => has_ended = !self.is_alive(),
                Err(_) => return Err(self.ended()),
            }
        }
        if has_ended {
            return Err(self.ended());
        }
        Err(Fault::TimedOut(self.kill(format!("the worker gave no reply within {} s", timeout.as_secs_f64()))))
    }

    fn ended(&mut self) -> Fault {
        self.crashed(match self.group.exit_status(PARTING_TIME) {
            Some(status) => format!("the worker ended without a reply ({status})"),
            None => "the worker closed its output without a reply".into(),
        })
    }

    /// Kills the worker because of `cause`.
    pub fn crashed(&mut self, cause: String) -> Fault {
        Fault::Crashed(self.kill(cause))
    }

    fn kill(&mut self, cause: String) -> String {
        self.group.kill();
        match self.log.last_words() {
            printed if printed.is_empty() => cause,
            printed => format!("{cause}\nstderr:\n{printed}"),
        }
    }

    /// Whether the process is still running.
    pub fn is_alive(&self) -> bool {
        self.group.exit_status(Duration::ZERO).is_none()
    }

    /// Closes the worker's input, which asks it to exit.
    pub fn hang_up(&mut self) {
        self.input = None;
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.hang_up();
        self.group.exit_status(PARTING_TIME);
    }
}
