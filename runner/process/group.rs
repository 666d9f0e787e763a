//! A child process that cannot outlive us, nor can anything that it starts.

use std::io;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use parking_lot::Mutex;

/// How long a killed process gets to vanish. One stuck in a driver may never do so.
const REAPING_TIME: Duration = Duration::from_secs(2);

/// Every group that may be alive; `None` once [`stop_all`] has been called.
static LIVING: Mutex<Option<Vec<Weak<Mutex<Members>>>>> = Mutex::new(Some(Vec::new()));

/// Kills every worker with all that it started, and lets no other start. Call it on Ctrl-C.
///
/// Every task that is unanswered then, or comes later, ends as crashed.
pub fn stop_all() {
    let living = LIVING.lock().take();
    living.iter().flatten().filter_map(Weak::upgrade).for_each(|members| members.lock().kill());
}

/// A worker in a process group of its own. Dropping it kills the group.
#[derive(Debug)]
pub(super) struct Group(Arc<Mutex<Members>>);

#[derive(Debug)]
struct Members {
    worker: Child,
    guard: Option<Child>,
}

impl Group {
    /// Starts `command` with all three streams piped.
    pub fn spawn(mut command: Command) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        // Held throughout, so that `stop_all` misses nobody.
        let mut living = LIVING.lock();
        let living = living.as_mut().ok_or_else(|| io::Error::other("the run was interrupted"))?;
        let mut guard = guard(&mut command)?;
        let spawned = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut worker = spawned.inspect_err(|_| dismiss(guard.take()))?;
        let streams = (worker.stdin.take(), worker.stdout.take(), worker.stderr.take());
        let group = Self(Arc::new(Mutex::new(Members { worker, guard })));
        living.retain(|members| members.strong_count() > 0);
        living.push(Arc::downgrade(&group.0));
        let (Some(input), Some(output), Some(errors)) = streams else { unreachable!("all three are piped") };
        Ok((group, input, output, errors))
    }

    /// How the worker ended, if it does so within `patience`.
    pub fn exit_status(&self, patience: Duration) -> Option<ExitStatus> {
        poll(patience, || self.0.lock().worker.try_wait().ok().flatten())
    }

    /// Kills the worker and all that it started.
    pub fn kill(&self) {
        self.0.lock().kill();
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Members {
    fn kill(&mut self) {
        // Fails only if the worker is gone already.
        self.worker.kill().ok();
        dismiss(self.guard.take());
        poll(REAPING_TIME, || self.worker.try_wait().ok().flatten());
    }
}

/// Starts a shell that leads a new process group, which `command` will join, and kills that group
/// once its input closes. The system closes it however we end, even by SIGKILL.
#[cfg(unix)]
fn guard(command: &mut Command) -> io::Result<Option<Child>> {
    use std::os::unix::process::CommandExt;
    let guard = Command::new("/bin/sh")
        .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .process_group(0)
        .spawn()?;
    command.process_group(guard.id().cast_signed());
    Ok(Some(guard))
}

#[cfg(not(unix))]
fn guard(_command: &mut Command) -> io::Result<Option<Child>> {
    Ok(None)
}

fn dismiss(guard: Option<Child>) {
    if let Some(mut guard) = guard {
        drop(guard.stdin.take());
        poll(REAPING_TIME, || guard.try_wait().ok().flatten());
    }
}

/// Asks until there is an answer or `patience` has run out.
pub(super) fn poll<T>(patience: Duration, mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match ask() {
            None if start.elapsed() < patience => std::thread::sleep(Duration::from_millis(1)),
            answer => return answer,
        }
    }
}
