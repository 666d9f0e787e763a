//! Where a program meets arrays: everything done to one becomes a call to the executor.

use std::borrow::Borrow;
use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use super::Machine;
use super::call::Arguments;
use super::limits;
use super::object::Object;
use crate::engine::ops::{self, Call, Name, Op, argument};
use crate::engine::program::Event;
use crate::engine::program::names::Class;
use crate::engine::program::tree::{CmpOp, Operator};
use crate::value::budget::Deadline;
use crate::value::{Array, DType, Dims, Error, ErrorClass, Result, Value};

/// About what the smallest operation costs.
const STEPS_PER_OPERATION: usize = 20;
/// A shortcut on at most this many elements takes little longer than a look at the clock.
const BRIEF_SIZE: usize = 256;

pub(super) fn operation(spelling: &str) -> Result<Name> {
    ops::lookup(spelling).ok_or_else(|| Error::unsupported(format!("the operation {spelling}")))
}

/// As [`operation`] for a name that never changes, which is looked up only once.
#[inline]
fn remembered(found: &OnceLock<Name>, spelling: &str) -> Result<&'static Op> {
    match found.get() {
        Some(name) => Ok(name.op),
        None => operation(spelling).map(|name| found.get_or_init(|| name).op),
    }
}

/// The operation behind an operator, then its plain and its augmented symbol.
fn meaning(operator: Operator) -> [&'static str; 3] {
    match operator {
        Operator::Add => ["add", "+", "+="],
        Operator::Sub => ["subtract", "-", "-="],
        Operator::Mult => ["multiply", "*", "*="],
        Operator::MatMult => ["matmul", "@", "@="],
        Operator::Div => ["divide", "/", "/="],
        Operator::FloorDiv => ["floor_divide", "//", "//="],
        Operator::Mod => ["remainder", "%", "%="],
        Operator::Pow => ["power", "**", "**="],
        Operator::LShift => ["left_shift", "<<", "<<="],
        Operator::RShift => ["right_shift", ">>", ">>="],
        Operator::BitAnd => ["bitwise_and", "&", "&="],
        Operator::BitOr => ["bitwise_or", "|", "|="],
        Operator::BitXor => ["bitwise_xor", "^", "^="],
    }
}

/// The unary function that NumPy puts in place of `base ** exponent`, where `power` would differ.
fn power_shortcut(base: &Object, exponent: &Object) -> Option<&'static str> {
    let dtype = base.as_array().filter(|base| !base.is_scalar())?.dtype();
    match exponent {
        Object::Int(2) if dtype == DType::Bool || dtype.is_complex() => Some("square"),
        Object::Int(-1) if dtype.is_complex() => Some("reciprocal"),
        Object::Float(0.5) if dtype == DType::Float16 || dtype.is_complex() => Some("sqrt"),
        _ => None,
    }
}

/// The object for `result`, which may be one of the `arguments`.
#[inline(always)]
fn result_among<'o>(mut arguments: impl Iterator<Item = &'o Object>, result: Array) -> Object {
    let holds_it = |object: &&Object| matches!(object, Object::Array(handle) if handle.holds(&result));
    match if result.has_clones() { arguments.find(holds_it) } else { None } {
        Some(same) => same.clone(),
        None => Object::array(result),
    }
}

impl Machine<'_> {
    /// Runs an operation. A result that is one of the arguments comes back as the same object.
    pub(super) fn operate<O: Borrow<Object>>(
        &mut self,
        name: Name,
        positional: &[O],
        keywords: &[(Arc<str>, O)],
    ) -> Result<Object> {
        limits::spend(STEPS_PER_OPERATION)?;
        let quick = if keywords.is_empty() { self.quick_result(name, positional) } else { None };
        let objects = positional.iter().chain(keywords.iter().map(|(_, object)| object)).map(O::borrow);
        let Some(array) = quick else { return self.execute(name, objects, keywords) };
        let is_long = |object: &Object| matches!(object, Object::Array(array) if array.peek().size() > BRIEF_SIZE);
        if array.size() > BRIEF_SIZE || is_long(positional[0].borrow()) {
            Deadline::current().check()?;
        }
        Ok(result_among(objects, array))
    }

    #[inline(always)]
    fn quick_result(&self, Name { op, .. }: Name, positional: &[impl Borrow<Object>]) -> Option<Array> {
        match positional {
            _ if !self.executor.is_direct() => None,
            [only] => only.borrow().as_plain(|only| op.quick_result(&[only])),
            [a, b] => a.borrow().as_plain(|a| b.borrow().as_plain(|b| op.quick_result(&[a, b]))),
            _ => None,
        }
    }

    /// Hands the executor a call on `objects`, of which the last are the arguments of `keywords`.
    #[inline(never)]
    fn execute<'o, O>(
        &mut self,
        name: Name,
        objects: impl Iterator<Item = &'o Object> + Clone,
        keywords: &[(Arc<str>, O)],
    ) -> Result<Object> {
        let (mut call, mut names) = (Call::unbound(name), SmallVec::<[&str; 4]>::new());
        for object in objects.clone() {
            if matches!(object, Object::Class(Class::Python(_))) {
                self.executor.note(Event::PassedPythonType);
            }
            match object {
                Object::Array(array) => call.supply(Value::Array(array.get())),
                _ => call.supply(object.to_value()?),
            }
        }
        keywords.iter().for_each(|(keyword, _)| names.push(keyword));
        call.settle(&names)?;
        let result = self.executor.execute(&call)?;
        Deadline::current().check()?;
        match result {
            Value::Array(array) => Ok(result_among(objects, array)),
            _ => Object::from_value(&result),
        }
    }

    pub(super) fn operate_named(&mut self, name: &str, positional: &[&Object]) -> Result<Object> {
        self.operate(operation(name)?, positional, &[])
    }

    /// Runs the operation `name` for something that the program wrote as `symbol`.
    pub(super) fn operate_as(&mut self, name: &str, symbol: &'static str, positional: &[&Object]) -> Result<Object> {
        self.operate(Name { spelling: symbol, ..operation(name)? }, positional, &[])
    }

    pub(super) fn call_operation(&mut self, name: Name, arguments: &mut Arguments) -> Result<Object> {
        if name.op.name == "fromiter" {
            self.drain_for_fromiter(arguments)?;
        }
        // To an operation, `int` and `np.int64` are the same dtype.
        if name.op.name == "isdtype"
            && arguments.positional.iter().any(|dtype| matches!(dtype, Object::Class(Class::Python(_))))
        {
            return Err(Error::type_("isdtype() needs a NumPy dtype, not a Python type"));
        }
        self.operate(name, &arguments.positional, &arguments.keywords)
    }

    /// Operations take only data, so the items that `fromiter` would read go in a list.
    fn drain_for_fromiter(&mut self, Arguments { positional, keywords }: &mut Arguments) -> Result<()> {
        let place = |name: &str| keywords.iter().position(|(keyword, _)| **keyword == *name);
        let (source, count) = (place("iter"), place("count"));
        let count = match positional.get(2).or(count.map(|count| &keywords[count].1)) {
            Some(count) => self.index(count)?,
            None => -1,
        };
        if let Some(source) = positional.first_mut().or(source.map(|source| &mut keywords[source].1)) {
            *source = Object::list(self.take(source, usize::try_from(count).unwrap_or(usize::MAX))?);
        }
        Ok(())
    }

    /// An operator with an array on either side. With `in_place`, `left` receives the result.
    pub(super) fn array_operator(
        &mut self,
        operator: Operator,
        left: &Object,
        right: &Object,
        in_place: bool,
    ) -> Result<Object> {
        static FOUND: [OnceLock<Name>; 13] = [const { OnceLock::new() }; _];
        let [name, plain, augmented] = meaning(operator);
        check_operands(plain, left, right)?;
        let shortcut = if operator == Operator::Pow { power_shortcut(left, right) } else { None };
        let operands: &[_] = if shortcut.is_some() { &[left] } else { &[left, right] };
        let op = match shortcut {
            Some(unary) => operation(unary)?.op,
            None => remembered(&FOUND[operator as usize], name)?,
        };
        let name = Name { spelling: if in_place { augmented } else { plain }, op };
        if in_place { self.operate(name, operands, &[("out".into(), left)]) } else { self.operate(name, operands, &[]) }
    }

    pub(super) fn array_comparison(&mut self, comparison: CmpOp, left: &Object, right: &Object) -> Result<Object> {
        static FOUND: [OnceLock<Name>; 10] = [const { OnceLock::new() }; _];
        let name = match comparison {
            CmpOp::Lt => "less",
            CmpOp::LtE => "less_equal",
            CmpOp::Gt => "greater",
            CmpOp::GtE => "greater_equal",
            CmpOp::NotEq => "not_equal",
            _ => "equal",
        };
        let (array, other) = if left.is_array() { (left, right) } else { (right, left) };
        if matches!(comparison, CmpOp::Eq | CmpOp::NotEq) && matches!(other, Object::None | Object::Str(_)) {
            return self.compare_with_foreign(array, other, comparison == CmpOp::NotEq);
        }
        check_operands(comparison.as_str(), left, right)?;
        let op = remembered(&FOUND[comparison as usize], name)?;
        self.operate(Name { spelling: comparison.as_str(), op }, &[left, right], &[])
    }

    /// No number equals `None` or a string, so every element gives the same `answer`.
    fn compare_with_foreign(&mut self, array: &Object, other: &Object, answer: bool) -> Result<Object> {
        if other.is_none() && array.scalar_dtype().is_some() {
            return Ok(Object::Bool(answer));
        }
        let (answer, dtype) = (Object::Bool(answer), Object::DType(DType::Bool));
        let answers = self.operate_as("full_like", "==", &[array, &answer, &dtype])?;
        Ok(answers.as_array().map_or(answers, |answers| Object::array(answers.into_scalar())))
    }

    /// Reports `operand` if it is a NumPy scalar, in a place where a 0-d array would act otherwise.
    pub(super) fn note_scalar(&mut self, operand: &Object) {
        if operand.scalar_dtype().is_some() {
            self.executor.note(Event::ScalarNotArray);
        }
    }

    /// The one element of a 0-d array, as a Python scalar.
    pub(super) fn read_element(&mut self, array: &Array) -> Result<Object> {
        self.executor.note(Event::ReadArray);
        if array.ndim() > 0 {
            return Err(Error::type_("only 0-dimensional arrays can be converted to Python scalars"));
        }
        Object::from_value(&array.to_list()?)
    }

    /// `owner.shape = shape`.
    pub(super) fn set_shape(&mut self, owner: &Object, shape: &Object) -> Result<()> {
        let cannot = |message: &str| Error::raised(ErrorClass::AttributeError, message);
        let handle = match owner {
            Object::Array(handle) if !handle.get().is_scalar() => handle,
            Object::Function(_)
            | Object::Operation(_)
            | Object::Class(_)
            | Object::Builtin(_)
            | Object::Record(..)
            | Object::Exception(_) => {
                return Err(Error::unsupported(format!("assigning the shape of a {}", owner.type_name())));
            }
            _ => return Err(cannot(&format!("attribute 'shape' of '{}' objects is not writable", owner.type_name()))),
        };
        self.executor.note(Event::AssignedShape);
        let array = handle.get();
        let reshaped = array.reshaped_view(&resolved_shape(&shape.to_value()?, array.size())?)?;
        handle.set(reshaped.ok_or_else(|| cannot("Incompatible shape for in-place modification"))?);
        Ok(())
    }
}

/// Has `reshape` check the shape and fill in a -1, on a stand-in of `size` elements that takes no memory.
fn resolved_shape(shape: &Value, size: usize) -> Result<Dims> {
    if matches!(shape, Value::None | Value::Bool(_)) {
        return Err(Error::type_(format!("a shape cannot be a {}", shape.type_name())));
    }
    let stand_in = Array::zeros(&[], DType::Bool)?.broadcast_to(&[size])?;
    Ok(argument::array(&ops::call("reshape", [stand_in.into(), shape.clone()])?)?.shape().into())
}

/// NumPy tries the operator on each element and `None`, which fails; NumPy scalars have no `@`.
#[inline]
fn check_operands(symbol: &str, left: &Object, right: &Object) -> Result<()> {
    let has_elements = |operand: &Object| operand.as_array().is_some_and(|array| array.size() > 0);

    let is_refused = match symbol {
        "@" => !left.is_ndarray() && !right.is_ndarray(),
        _ => (left.is_none() && has_elements(right)) || (right.is_none() && has_elements(left)),
    };
    if is_refused { Err(super::operator::mismatch(symbol, left, right)) } else { Ok(()) }
}
