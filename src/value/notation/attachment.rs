//! The bytes of long arrays, which can travel beside a JSON text that refers to them by number.
//!
//! Serde hands no context down to a value, so the attachments at hand are the thread's.

use std::cell::RefCell;

/// Below this many bytes, base64 costs less than an attachment's own header.
pub(super) const LEAST_BYTES: usize = 1024;

thread_local! {
    static AT_HAND: RefCell<Option<Vec<Vec<u8>>>> = const { RefCell::new(None) };
}

/// Runs `work`, in which values that are read may refer to `attachments`, and those written add to them.
#[cfg(feature = "runner")]
pub(crate) fn with_attachments<T>(attachments: &mut Vec<Vec<u8>>, work: impl FnOnce() -> T) -> T {
    struct HandBack<'a>(&'a mut Vec<Vec<u8>>);
    impl Drop for HandBack<'_> {
        fn drop(&mut self) {
            *self.0 = AT_HAND.take().unwrap_or_default();
        }
    }
    AT_HAND.set(Some(std::mem::take(attachments)));
    let _hand_back = HandBack(attachments);
    work()
}

pub(super) fn are_at_hand() -> bool {
    AT_HAND.with_borrow(Option::is_some)
}

/// Gives the number of the new attachment.
pub(super) fn attach(bytes: Vec<u8>) -> Option<usize> {
    AT_HAND.with_borrow_mut(|all| {
        let all = all.as_mut()?;
        all.push(bytes);
        Some(all.len() - 1)
    })
}

/// A second array that refers to the same attachment finds it empty, so that a short text cannot fill the memory.
pub(super) fn take(number: i128) -> Option<Vec<u8>> {
    AT_HAND.with_borrow_mut(|all| all.as_mut()?.get_mut(usize::try_from(number).ok()?).map(std::mem::take))
}
