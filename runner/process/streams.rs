//! A thread for each of a worker's streams, so that no full pipe blocks either side.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicIsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{Builder, JoinHandle};
use std::time::Duration;

use parking_lot::Mutex;

use super::group::poll;
use super::message::{AttachmentHeader, Received};

/// Lines that may wait to be read before the worker has to wait too.
const QUEUED_LINES: usize = 64;
/// Waking for each short reply would cost more than reading it. So while many are still to come, some may gather.
const MANY_AWAITED: isize = 8;
const GATHERING_TIME: Duration = Duration::from_micros(500);
/// How much of the end of a worker's stderr is kept.
const LOG_BYTES: usize = 4096;

/// Writes whatever is sent to `input`, and closes it when the sender is dropped.
pub(super) fn feed(mut input: impl Write + Send + 'static) -> io::Result<Sender<Vec<u8>>> {
    let (sender, batches) = mpsc::channel::<Vec<u8>>();
    Builder::new().spawn(move || batches.iter().try_for_each(|batch| input.write_all(&batch)))?;
    Ok(sender)
}

/// A reply of more bytes than the limit, after which nothing more is read.
#[derive(Debug, PartialEq)]
pub(super) struct Oversized;

/// Delivers each whole line of `output` that is not blank, and counts it off from those that are `awaited`.
pub(super) fn replies(
    output: impl Read + Send + 'static,
    limit: u64,
    awaited: Arc<AtomicIsize>,
) -> io::Result<Receiver<Result<Received, Oversized>>> {
    let (sender, replies) = mpsc::sync_channel(QUEUED_LINES);
    let mut output = BufReader::with_capacity(1 << 16, output);
    Builder::new().spawn(move || {
        loop {
            let mut within_limit = output.by_ref().take(limit);
            match next_reply(&mut within_limit) {
                Some(reply) => sender.send(Ok(reply))?,
                None if within_limit.limit() == 0 => return sender.send(Err(Oversized)),
                None => return Ok(()),
            }
            if awaited.fetch_sub(1, Relaxed) > MANY_AWAITED && output.buffer().is_empty() {
                std::thread::sleep(GATHERING_TIME);
            }
        }
    })?;
    Ok(replies)
}

fn next_reply(output: &mut impl BufRead) -> Option<Received> {
    let mut attachments = Vec::new();
    loop {
        let mut line = Vec::new();
        output.read_until(b'\n', &mut line).ok().filter(|_| line.ends_with(b"\n"))?;
        let header = line.trim_ascii_start().starts_with(b"{\"attachment\"").then(|| serde_json::from_slice(&line));
        if let Some(Ok(AttachmentHeader { length })) = header {
            // The length is only a claim until the bytes have come.
            let mut bytes = Vec::with_capacity(length.min(1 << 24) as usize);
            output.take(length).read_to_end(&mut bytes).ok()?;
            attachments.push(bytes);
        } else if !line.trim_ascii().is_empty() {
            return Some(Received { line, attachments });
        }
    }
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

    fn delivered(output: impl Read + Send + 'static) -> Vec<Result<Received, Oversized>> {
        replies(output, 1000, Arc::default()).unwrap().iter().collect()
    }

    #[test]
    fn an_endless_line_is_cut_off_at_the_limit() {
        let endless = b"short\n\n \r\n".chain(io::repeat(b'x'));
        assert_eq!(delivered(endless), [Ok(Received { line: b"short\n".into(), attachments: vec![] }), Err(Oversized)]);
    }

    #[test]
    fn attachments_hold_any_bytes_and_count_towards_the_limit() {
        let reply = b"{\"attachment\":3}\n\n\0\n{\"attachment\": 0}\r\n{}\n";
        let received = Received { line: b"{}\n".into(), attachments: vec![b"\n\0\n".into(), vec![]] };
        assert_eq!(delivered(&reply[..]), [Ok(received)]);
        assert_eq!(delivered(b"{\"attachment\":99999999999999}\n".chain(io::repeat(b'\n'))), [Err(Oversized)]);
        assert_eq!(delivered(&b"{\"attachment\":9}\n{}\n"[..]), []);
    }

    #[test]
    fn the_log_keeps_only_the_end() {
        let log = Log::follow(io::repeat(b'x').take(1 << 20).chain(&b"the end"[..])).unwrap();
        poll(Duration::from_secs(60), || log.reader.is_finished().then_some(()));
        let text = log.last_words();
        assert_eq!((text.len(), text.ends_with("xthe end")), (LOG_BYTES, true));
    }
}
