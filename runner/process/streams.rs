//! A thread for each of a worker's streams, so that no full pipe blocks either side.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;

use super::group::poll;

/// Lines that may wait to be read before the worker has to wait too.
const QUEUED_LINES: usize = 64;
/// How much of the end of a worker's stderr is kept.
const LOG_BYTES: usize = 4096;

/// Writes whatever is sent to `input`, and closes it when the sender is dropped.
pub(super) fn feed(mut input: impl Write + Send + 'static) -> io::Result<Sender<Vec<u8>>> {
    let (sender, batches) = mpsc::channel::<Vec<u8>>();
    Builder::new().spawn(move || batches.iter().try_for_each(|batch| input.write_all(&batch)))?;
    Ok(sender)
}

/// A line of more bytes than the limit, after which nothing more is read.
#[derive(Debug, PartialEq)]
pub(super) struct Oversized;

/// Delivers each whole line of `output` that is not blank.
pub(super) fn lines(
    output: impl Read + Send + 'static,
    limit: u64,
) -> io::Result<Receiver<Result<Vec<u8>, Oversized>>> {
    let (sender, lines) = mpsc::sync_channel(QUEUED_LINES);
    let mut output = BufReader::with_capacity(1 << 16, output);
    Builder::new().spawn(move || {
        loop {
            let mut line = Vec::new();
            match output.by_ref().take(limit).read_until(b'\n', &mut line) {
                Ok(_) if line.ends_with(b"\n") && line.trim_ascii().is_empty() => {}
                Ok(_) if line.ends_with(b"\n") => sender.send(Ok(line))?,
                Ok(length) if length as u64 == limit => return sender.send(Err(Oversized)),
                _ => return Ok(()),
            }
        }
    })?;
    Ok(lines)
}

/// The end of what a worker has printed.
#[derive(Debug)]
pub(super) struct Log {
    tail: Arc<Mutex<VecDeque<u8>>>,
    reader: JoinHandle<()>,
}

impl Log {
    pub fn follow(mut errors: impl Read + Send + 'static) -> io::Result<Self> {
        let tail = Arc::new(Mutex::new(VecDeque::new()));
        let shared = Arc::clone(&tail);
        let reader = Builder::new().spawn(move || {
            let mut piece = [0; LOG_BYTES];
            while let Ok(length @ 1..) = errors.read(&mut piece) {
                append(&mut shared.lock(), &piece[..length]);
            }
        })?;
        Ok(Self { tail, reader })
    }

    pub fn add(&self, text: &[u8]) {
        append(&mut self.tail.lock(), text);
    }

    pub fn clear(&self) {
        self.tail.lock().clear();
    }

    /// The text, once the worker has been killed and its last words have arrived.
    pub fn last_words(&self) -> String {
        poll(Duration::from_millis(500), || self.reader.is_finished().then_some(()));
        String::from_utf8_lossy(self.tail.lock().make_contiguous()).trim().to_owned()
    }
}

fn append(tail: &mut VecDeque<u8>, text: &[u8]) {
    tail.extend(&text[text.len().saturating_sub(LOG_BYTES)..]);
    tail.drain(..tail.len().saturating_sub(LOG_BYTES));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_cut_off_at_the_limit() {
        let endless = b"short\n\n \r\n".chain(io::repeat(b'x'));
        let delivered: Vec<_> = lines(endless, 1000).unwrap().iter().collect();
        assert_eq!(delivered, [Ok(b"short\n".to_vec()), Err(Oversized)]);
    }

    #[test]
    fn the_log_keeps_only_the_end() {
        let log = Log::follow(io::repeat(b'x').take(1 << 20).chain(&b"the end"[..])).unwrap();
        poll(Duration::from_secs(60), || log.reader.is_finished().then_some(()));
        let text = log.last_words();
        assert_eq!((text.len(), text.ends_with("xthe end")), (LOG_BYTES, true));
    }
}
