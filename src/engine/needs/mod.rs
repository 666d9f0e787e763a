//! Learning what a case depends on by watching the reference run it.

mod aliasing;
mod data;
mod devices;
mod elements;
mod form;
mod names;
mod quirks;
mod standard;
mod subscript;
mod usage;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use strum::VariantArray;

use super::ops::{Call, Passing};
use super::program::{Event, Executor};
use crate::backend::{Need, NeedSet, Needs, Profile, Usage};
use crate::value::{DType, Error, ErrorKind, Result, Value};
use aliasing::Aliases;
pub use devices::note_device_needs;
use elements::Elements;
pub use names::resolve_names;
pub use standard::Standard;

/// Runs each operation on the reference, and records what it relied on.
///
/// A profile without [rules](Profile::has_rules) has no use for one.
#[derive(Debug)]
pub struct Recorder {
    /// Needs that take a pass over the data are looked for only if they are among these.
    wanted: NeedSet,
    whole: Usage,
    operations: IndexSet<Usage, FxBuildHasher>,
    /// The call that the program wrote, where the next one to be executed stands for it.
    written: Option<Usage>,
    /// The operation that last gave an array, by the id of its memory.
    sources: FxHashMap<usize, &'static str>,
    aliases: Aliases,
    elements: Elements,
}

impl Recorder {
    /// A recorder of what `profile` asks about, for a program that will get these very `arguments`.
    pub fn new(profile: &Profile, arguments: &[Value]) -> Self {
        let conditions = || profile.rules.iter().flat_map(|rule| &rule.when);
        let is_wanted = |need: &Need| conditions().any(|condition| condition.mentions(*need));
        let wanted = Need::VARIANTS.iter().copied().filter(is_wanted).collect();
        let mut whole = Usage::default();
        arguments.iter().for_each(|argument| usage::add_dtypes(&mut whole.operands, argument));
        let (aliases, elements) = (Aliases::new(arguments), Elements::default());
        Self {
            wanted,
            whole,
            operations: IndexSet::default(),
            written: None,
            sources: FxHashMap::default(),
            aliases,
            elements,
        }
    }

    /// Adds all that was recorded to `needs`, given how the program ended.
    pub fn finish(mut self, result: &Result<Value>, needs: &mut Needs) {
        note_ending(&mut self.whole, result);
        let hashes_array = |error: &Error| &*error.message == "unhashable type: 'numpy.ndarray'";
        self.whole.needs.add_if(Need::HashedTensor, result.as_ref().is_err_and(hashes_array));
        if let Ok(value) = result {
            self.aliases.note_writes_shown(value, &mut self.whole.needs);
            self.whole.needs.add_if(Need::OverwrittenElement, self.elements.is_stale(value));
            value.for_each_array(&mut |array| {
                let is_pythons =
                    matches!(array.dtype(), DType::Bool | DType::Int64 | DType::Float64 | DType::Complex128);
                self.whole.needs.add_if(Need::NarrowScalar, array.is_scalar() && !is_pythons);
            });
        }
        self.whole.needs.add_if(Need::Aliasing, self.aliases.arguments_show_a_write());
        self.whole.needs.extend(needs.whole.needs);
        needs.whole = self.whole;
        needs.operations.extend(self.operations);
    }
}

impl Executor for Recorder {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        // Before the call, which may overwrite its operands.
        let mut usage = usage::of_arguments(call);
        if let Some(written) = self.written.take() {
            usage.arguments.extend(written.arguments);
            usage.needs.extend(written.needs);
        }
        let arrays = usage::operands(call).filter_map(Value::as_array);
        usage.sources = arrays.filter_map(|array| self.sources.get(&array.memory_id()).copied()).collect();
        data::inspect_operands(call, self.wanted, &mut usage);
        if self.wanted.contains(Need::DepartsFromStandard) {
            usage.needs.add_if(Need::DepartsFromStandard, standard::has_own_answer(call));
        }
        let follows_elements = self.wanted.contains(Need::OverwrittenElement);
        let is_stale = follows_elements && call.arguments().any(|(_, argument)| self.elements.is_stale(argument));
        self.whole.needs.add_if(Need::OverwrittenElement, is_stale);
        let result = call.run();
        note_ending(&mut usage, &result);
        usage::relate_result(call, &result, &mut usage);
        usage.needs.add_if(Need::Quirk, self.wanted.contains(Need::Quirk) && quirks::is_quirk(call, &result));
        if let Ok(value) = &result {
            value.for_each_array(&mut |array| _ = self.sources.insert(array.memory_id(), call.op.name));
            data::inspect_result(value, self.wanted, &mut usage);
            if follows_elements {
                self.elements.follow(call, value);
            }
        }
        if [Need::Aliasing, Need::ArgumentMutation, Need::ReversedTarget].iter().any(|&need| self.wanted.contains(need))
        {
            self.aliases.follow(call, result.as_ref().ok(), &mut usage.needs);
        }
        self.operations.insert(usage);
        result
    }

    fn note_forwarding(&mut self, written: &Call, error: Option<&Error>) {
        let mut usage = usage::of_arguments(written);
        // The program wrote no tuple for `*shape`.
        usage.arguments.retain(|(name, _)| {
            written.op.params.iter().any(|param| param.name == *name && param.passing != Passing::Rest)
        });
        match error {
            None => self.written = Some(usage),
            Some(error) => {
                note_ending(&mut usage, &Err(error.clone()));
                self.operations.insert(usage);
            }
        }
    }

    fn note(&mut self, event: Event) {
        let need = match event {
            Event::BranchedOnArray => Need::DataDependentBranch,
            Event::ReadArray => Need::ArrayToPython,
            Event::ReboundScalar => Need::ReboundScalar,
            Event::ScalarNotArray => Need::ScalarNotArray,
            Event::AssignedShape => Need::AssignedShape,
            Event::TookLength => Need::ArrayLength,
            Event::PassedPythonType => Need::DtypeAsPythonType,
        };
        self.whole.needs.add_if(need, true);
    }
}

fn note_ending(usage: &mut Usage, result: &Result<Value>) {
    match result.as_ref().map_err(|error| error.kind) {
        Ok(value) => usage::add_dtypes(&mut usage.results, value),
        Err(ErrorKind::Raised(class)) => usage.raised(class),
        Err(ErrorKind::Unsupported | ErrorKind::Limit | ErrorKind::Driver) => {}
    }
}

#[cfg(test)]
mod tests;
