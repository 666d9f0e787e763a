//! The interpreter: a walk over the tree that hands every array operation to an executor.

mod array;
mod attribute;
mod builtin;
mod call;
mod class;
mod compare;
mod convert;
mod expression;
mod frame;
mod handle;
mod heap;
mod item;
mod iterate;
mod leaf;
mod limits;
mod method;
mod number;
mod object;
mod operator;
mod ordering;
mod range;
mod scalar;
mod shortcut;
mod statement;
mod subscript;
mod table;
mod text;

use super::{Direct, Executor, Program};
use crate::engine::ops;
use crate::value::{Error, ErrorKind, Result, Value};
use frame::Frame;
use object::Object;

/// A running program.
struct Machine<'a> {
    program: &'a Program,
    executor: &'a mut dyn Executor,
    /// Whether an operation may be answered without the executor, and without a `Call`.
    is_direct: bool,
}

pub(super) fn for_result(program: &Program, arguments: &[Value], executor: &mut dyn Executor) -> Result<Value> {
    Machine::new(program, executor).run(arguments, |result, _| result.to_value())
}

pub(super) fn for_variables(program: &Program, arguments: &[Value]) -> Result<Vec<Option<Value>>> {
    let data = |object: Option<Object>| match object.as_ref().map(Object::to_value).transpose() {
        Err(error) if error.kind == ErrorKind::Unsupported => Ok(None),
        other => other,
    };
    Machine::new(program, &mut Direct)
        .run(arguments, |_, frame| program.assigned_slots().map(|slot| data(frame.slot(slot))).collect())
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, executor: &'a mut dyn Executor) -> Self {
        Machine { program, is_direct: executor.is_direct() && !ops::is_varied(), executor }
    }

    /// Runs the program, then lets `export` copy out what is wanted before its objects are freed.
    fn run<T>(mut self, arguments: &[Value], export: impl FnOnce(Object, &Frame) -> Result<T>) -> Result<T> {
        let (program, expected) = (self.program, self.program.parameters.len());
        if arguments.len() != expected {
            return Err(Error::unsupported(format!("{} arguments for {expected} parameters", arguments.len())));
        }
        let _guards = (limits::Allowance::fresh(), heap::Collector::start());
        limits::deeper(|| {
            let mut slots = vec![None; program.top_level_count];
            for (slot, argument) in slots.iter_mut().zip(arguments) {
                *slot = Some(Object::from_argument(argument)?);
            }
            let frame = Frame::new(slots, None);
            export(self.body(&program.body, &frame)?, &frame)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::value::ErrorClass;

    fn evaluated(expression: &str) -> Result<Value, ErrorKind> {
        Program::parse(&format!("return {expression}"), &[]).unwrap().run(&[], &mut Direct).map_err(|error| error.kind)
    }

    #[test]
    fn lists_of_different_lengths_are_unequal_whatever_their_items() {
        std::assert_matches!(evaluated("[np.arange(2)] == [np.arange(2), 1]"), Ok(Value::Bool(false)));
        std::assert_matches!(evaluated("[np.arange(2)] != [np.arange(2), 1]"), Ok(Value::Bool(true)));
        for ambiguous in ["(np.arange(2),) == (np.arange(2), 1)", "[np.arange(2)] < [np.arange(2), 1]"] {
            std::assert_matches!(evaluated(ambiguous), Err(ErrorKind::Raised(ErrorClass::ValueError)));
        }
    }

    #[test]
    fn index_takes_no_none_for_a_bound() {
        for refused in ["[1, 2].index(1, None)", "(1, 2).index(1, 0, None)"] {
            std::assert_matches!(evaluated(refused), Err(ErrorKind::Raised(ErrorClass::TypeError)));
        }
    }

    #[test]
    fn objects_that_refer_to_each_other_are_freed() {
        for source in [
            "def f():\n  return f",
            "a = []\na.append(a)",
            "a = [0]\na[0] = (a, a.append)",
            "d = {}\nd['d'] = d.items()",
            "g = (x for _ in [0] for x in [g])\nnext(g)",
            "def outer():\n  kept = [lambda: kept for _ in range(3)]\nouter()",
            "a = []\na += [map(lambda x, y=a: x, a)]\nraise ValueError",
        ] {
            let _ = Program::parse(source, &[]).unwrap().run(&[], &mut Direct);
            assert_eq!(limits::held(), 0, "{source}");
        }
    }
}
