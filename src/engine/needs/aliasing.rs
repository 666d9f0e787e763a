//! Finding writes that are seen through another array than the one written to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::usage::{runs_backwards, written};
use crate::backend::{Need, NeedSet};
use crate::dispatch_bits;
use crate::engine::ops::Call;
use crate::value::{Array, Value};

/// Following memory keeps it alive, which must not use up the case's budget.
const MAX_FOLLOWED_BYTES: usize = 64 << 20;
/// Counted on top of the elements of each array that is followed.
const HEADER_BYTES: usize = 256;

/// The memory that more than one array of a running program looks into.
#[derive(Debug, Default)]
pub(super) struct Aliases {
    arguments: Vec<Array>,
    shared: FxHashMap<usize, Shared>,
    followed_bytes: usize,
}

#[derive(Debug)]
struct Shared {
    /// Keeps the memory's id from being used again.
    _owner: Array,
    /// The array through which it was last written.
    writer: Option<Array>,
}

impl Aliases {
    pub fn new(arguments: &[Value]) -> Self {
        let mut aliases = Self::default();
        arguments.iter().for_each(|value| value.for_each_array(&mut |array| aliases.arguments.push(array.clone())));
        aliases
    }

    /// Takes note of a call that has run, and adds its needs.
    pub fn follow(&mut self, call: &Call, result: Option<&Value>, needs: &mut NeedSet) {
        call.arguments().for_each(|(_, argument)| self.note_writes_shown(argument, needs));
        written(call).unwrap_or(&Value::None).for_each_array(&mut |target| {
            needs.add_if(Need::ArgumentMutation, self.arguments.iter().any(|argument| argument.shares_memory(target)));
            needs.add_if(Need::Aliasing, self.followed_bytes > MAX_FOLLOWED_BYTES);
            if let Some(shared) = self.shared.get_mut(&target.memory_id()) {
                shared.writer = Some(target.clone());
            }
        });
        if let (Some(result), None) = (result, written(call)) {
            let mut sources = FxHashSet::default();
            for (_, argument) in call.arguments() {
                argument.for_each_array(&mut |source| sources.extend([source.memory_id()]));
            }
            result.for_each_array(&mut |array| {
                if sources.contains(&array.memory_id()) {
                    self.share(array);
                }
            });
        }
    }

    fn share(&mut self, view: &Array) {
        if self.followed_bytes <= MAX_FOLLOWED_BYTES && !self.shared.contains_key(&view.memory_id()) {
            let bytes = dispatch_bits!(view.dtype(), T => size_of_val(&*view.memory::<T>()));
            self.followed_bytes += HEADER_BYTES + bytes;
            self.shared.insert(view.memory_id(), Shared { _owner: view.clone(), writer: None });
        }
    }

    /// Adds the needs of each array in `value` whose memory was written through another.
    pub fn note_writes_shown(&self, value: &Value, needs: &mut NeedSet) {
        value.for_each_array(&mut |array| {
            let shows_a_write = self.was_written_through_another(array);
            needs.add_if(Need::Aliasing, shows_a_write);
            needs.add_if(Need::ReversedTarget, shows_a_write && runs_backwards(array));
        });
    }

    /// Whether an argument was written through another array. They are looked at once the program ends.
    pub fn arguments_show_a_write(&self) -> bool {
        self.arguments.iter().any(|argument| self.was_written_through_another(argument))
    }

    fn was_written_through_another(&self, array: &Array) -> bool {
        self.shared.get(&array.memory_id()).and_then(|shared| shared.writer.as_ref()).is_some_and(|own| !own.is(array))
    }
}
