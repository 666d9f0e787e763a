//! Learning what a program depends on by watching the reference run it.

mod aliasing;
mod data;
mod devices;
mod elements;
mod form;
mod names;
mod standard;
mod subscript;
mod usage;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use strum::VariantArray;

use super::ops::Call;
use super::program::{Event, Executor};
use crate::backend::{Need, NeedSet, Needs, Profile, Usage};
use crate::value::{DType, ErrorKind, Result, Value};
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
        Self { wanted, whole, operations: IndexSet::default(), aliases, elements }
    }

    /// Adds all that was recorded to `needs`, given how the program ended.
    pub fn finish(mut self, result: &Result<Value>, needs: &mut Needs) {
        note_ending(&mut self.whole, result);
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
        Need::VARIANTS.iter().for_each(|&need| self.whole.needs.add_if(need, needs.whole.needs.contains(need)));
        needs.whole = self.whole;
        needs.operations.extend(self.operations);
    }
}

impl Executor for Recorder {
    fn execute(&mut self, call: &Call) -> Result<Value> {
        // Before the call, which may overwrite its operands.
        let mut usage = usage::of_arguments(call);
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
        if let Ok(value) = &result {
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
