//! At most `jobs` workers, started when first needed and lent to one thread at a time.

use parking_lot::{Condvar, Mutex};

use super::connection::{Connection, Fault, Launch};
use super::message::Welcome;
use crate::spec::Machine;

/// After so many failed starts in a row, nobody waits for another.
const MAX_FAILED_STARTS: usize = 3;

#[derive(Debug)]
pub(crate) struct Pool {
    launch: Launch,
    jobs: usize,
    state: Mutex<State>,
    has_room: Condvar,
}

#[derive(Debug, Default)]
struct State {
    /// Each with the machine that it was started for.
    idle: Vec<(Machine, Connection)>,
    lent: usize,
    failed_starts: Vec<Fault>,
}

/// The right to run one worker. Its connection goes back to the pool when it is dropped.
#[derive(Debug)]
pub(crate) struct Lease<'a> {
    pool: &'a Pool,
    machine: Machine,
    connection: Option<Connection>,
}

impl Pool {
    /// Starts the first worker, and gives what it said of itself.
    pub fn open(launch: Launch, jobs: usize) -> Result<(Self, Welcome), Fault> {
        let (first, welcome) = Connection::open(&launch, &Machine::default())?;
        let state = Mutex::new(State { idle: vec![(Machine::default(), first)], ..State::default() });
        Ok((Self { launch, jobs: jobs.max(1), state, has_room: Condvar::new() }, welcome))
    }

    /// Waits for the right to run a worker that was started for `machine`.
    pub fn lease(&self, machine: &Machine) -> Lease<'_> {
        let mut state = self.state.lock();
        self.has_room.wait_while(&mut state, |state| state.lent >= self.jobs);
        state.lent += 1;
        let fitting = state.idle.iter().position(|(own, _)| own == machine);
        let connection = fitting.map(|position| state.idle.remove(position).1);
        // Dropped only after the lock, since a worker takes a while to exit.
        let _surplus = (state.lent + state.idle.len() > self.jobs).then(|| state.idle.remove(0));
        drop(state);
        Lease { pool: self, machine: machine.clone(), connection: connection.filter(Connection::is_alive) }
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        // All at once, so that they exit side by side.
        self.state.get_mut().idle.iter_mut().for_each(|(_, connection)| connection.hang_up());
    }
}

impl Lease<'_> {
    /// The worker, which is started if there is none.
    pub fn connection(&mut self) -> Result<&mut Connection, Fault> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => self.restart()?,
        };
        Ok(self.connection.insert(connection))
    }

    fn restart(&self) -> Result<Connection, Fault> {
        let is_ordinary = self.machine == Machine::default();
        if let Some(fault) = self.pool.state.lock().failed_starts.get(MAX_FAILED_STARTS - 1) {
            return Err(fault.clone());
        }
        let opened = self.start(&self.machine).map(|(connection, _)| connection);
        match &opened {
            Ok(_) => self.pool.state.lock().failed_starts.clear(),
            Err(fault) if is_ordinary => self.pool.state.lock().failed_starts.push(fault.clone()),
            Err(_) => {}
        }
        opened
    }

    /// Starts a worker that is the caller's own, and never goes back to the pool.
    pub fn start(&self, machine: &Machine) -> Result<(Connection, Welcome), Fault> {
        let cannot_start = |fault| Fault::Crashed(format!("a new worker could not start: {fault}"));
        Connection::open(&self.pool.launch, machine).map_err(cannot_start)
    }

    /// Gives up a worker after a [`Fault`].
    pub fn discard(&mut self) {
        self.connection = None;
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        let mut state = self.pool.state.lock();
        state.lent -= 1;
        state.idle.extend(self.connection.take().map(|connection| (std::mem::take(&mut self.machine), connection)));
        self.pool.has_room.notify_one();
    }
}
