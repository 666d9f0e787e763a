//! Where a program meets arrays: everything done to one becomes a call to the executor.

use std::borrow::Borrow;
use std::sync::OnceLock;

use smallvec::SmallVec;

use super::Machine;
use super::call::Arguments;
use super::convert::Loan;
use super::limits;
use super::object::Object;
use crate::engine::ops::{self, Call, Name, Op, argument};
use crate::engine::program::Event;
use crate::engine::program::names::Class;
use crate::engine::program::tree::{CmpOp, Operator, UnaryOp};
use crate::value::budget::Deadline;
use crate::value::{Array, DType, Dims, Error, ErrorClass, Result, Value};

/// About what the smallest operation costs.
pub(super) const STEPS_PER_OPERATION: usize = 20;
/// An operation on at most this many elements takes little longer than a look at the clock.
pub(super) const BRIEF_SIZE: usize = 256;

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

#[inline(always)]
pub(super) fn operator_op(operator: Operator) -> Result<&'static Op> {
    static FOUND: [OnceLock<Name>; 13] = [const { OnceLock::new() }; _];
    remembered(&FOUND[operator as usize], meaning(operator)[0])
}

/// The unary function that NumPy puts in place of `base ** exponent`, where `power` would differ.
fn power_shortcut(base: &Object, exponent: &Object) -> Option<&'static str> {
    let Object::Array(base) = base else { return None };
    let dtype = Some(base.peek()).filter(|base| !base.is_scalar())?.dtype();
    match exponent {
        Object::Int(2) if dtype == DType::Bool || dtype.is_complex() => Some("square"),
        Object::Int(-1) if dtype.is_complex() => Some("reciprocal"),
        Object::Float(0.5) if dtype == DType::Float16 || dtype.is_complex() => Some("sqrt"),
        _ => None,
    }
}

fn are_scalars_with_imaginary_nan(operands: [&Object; 2]) -> bool {
    let has_one = |operand: &&Object| match operand {
        Object::Complex(number) => number.im.is_nan(),
        _ => {
            operand.scalar_dtype().is_some_and(DType::is_complex)
                && operand.to_value().and_then(|scalar| ops::argument::complex(&scalar)).is_ok_and(|z| z.im.is_nan())
        }
    };
    operands.iter().any(has_one)
        && operands.iter().all(|operand| !operand.is_array() || operand.scalar_dtype().is_some())
}

#[inline(always)]
fn quick_result(op: &Op, arguments: &[impl Borrow<Object>]) -> Option<Array> {
    let (first, second, third) = (&mut Loan::default(), &mut Loan::default(), &mut Loan::default());
    match arguments {
        [a] => op.quick_result(&[a.borrow().as_plain(first)?]),
        [a, b] => op.quick_result(&[a.borrow().as_plain(first)?, b.borrow().as_plain(second)?]),
        [a, b, c] => {
            op.quick_result(&[a.borrow().as_plain(first)?, b.borrow().as_plain(second)?, c.borrow().as_plain(third)?])
        }
        _ => None,
    }
}

/// Stores in `left` what the shortcut of `op` gives, if that fits with no cast or broadcast. Says whether it did.
fn quickly_updated(op: &Op, left: &Object, right: &Object) -> Result<bool> {
    let Object::Array(target) = left else { return Ok(false) };
    let target = target.peek();
    // Where the result does not fit, it is computed twice.
    let is_short = |operand: &Object| !matches!(operand, Object::Array(array) if array.peek().size() > BRIEF_SIZE);
    let result =
        if target.is_writable() && is_short(left) && is_short(right) { quick_result(op, &[left, right]) } else { None };
    match result.filter(|result| result.dtype() == target.dtype() && result.shape().iter().eq(target.shape())) {
        Some(result) => limits::spend(STEPS_PER_OPERATION).and_then(|()| target.assign(&result)).map(|()| true),
        None => Ok(false),
    }
}

/// Whether work on `value` takes little longer than a look at the clock, judging by `levels` of its items.
#[inline]
fn is_brief(value: &Value, levels: usize) -> bool {
    match value {
        Value::Array(array) => array.size() <= BRIEF_SIZE,
        Value::List(items) | Value::Tuple(items) => {
            levels > 0 && items.len() <= 16 && items.iter().all(|item| is_brief(item, levels - 1))
        }
        Value::Int(x) => x.unsigned_abs() <= BRIEF_SIZE as u128,
        Value::None | Value::Bool(_) | Value::Float(_) | Value::DType(_) | Value::Str(_) | Value::Slice(_) => true,
        _ => false,
    }
}

/// The object for `result`, which may be one of the `arguments`.
#[inline(always)]
fn result_among(arguments: &[impl Borrow<Object>], result: Array) -> Result<Object> {
    if result.has_clones() {
        for object in arguments {
            if let Object::Array(handle) = object.borrow()
                && handle.holds(&result)
            {
                return Ok(Object::Array(handle.clone()));
            }
        }
    }
    let is_viewed = |first: &Object| matches!(first, Object::Array(first) if first.peek().shares_memory(&result));
    check_clock_after(&result, || arguments.first().is_some_and(|first| is_viewed(first.borrow())))?;
    Ok(Object::array(result))
}

/// Looks at the clock if `result` is long, unless it only looks into the memory of the first argument.
#[inline(always)]
pub(super) fn check_clock_after(result: &Array, is_view: impl FnOnce() -> bool) -> Result<()> {
    if result.size() > BRIEF_SIZE && !is_view() { Deadline::current().check() } else { Ok(()) }
}

/// Whether [`Machine::call_operation`] must see the objects that `op` is given.
#[inline]
pub(super) fn takes_objects(op: &Op) -> bool {
    matches!(op.name, "fromiter" | "isdtype")
}

impl Machine<'_> {
    /// Runs an operation on `arguments`, of which the last have these `keywords`.
    /// A result that is one of the arguments comes back as the same object.
    #[inline(always)]
    pub(super) fn operate(
        &mut self,
        name: Name,
        arguments: &[impl Borrow<Object>],
        keywords: &[&str],
    ) -> Result<Object> {
        limits::spend(STEPS_PER_OPERATION)?;
        let quick = if keywords.is_empty() && self.is_direct { quick_result(name.op, arguments) } else { None };
        match quick {
            Some(array) => result_among(arguments, array),
            None => self.execute(name, arguments, keywords),
        }
    }

    #[inline(never)]
    fn execute(&mut self, name: Name, arguments: &[impl Borrow<Object>], keywords: &[&str]) -> Result<Object> {
        let mut call = Call::unbound(name);
        for object in arguments.iter().map(Borrow::borrow) {
            if matches!(object, Object::Class(Class::Python(_))) {
                self.executor.note(Event::PassedPythonType);
            }
            match object {
                Object::Array(handle) => {
                    let array = handle.get();
                    call.supply(|| Value::Array(array));
                }
                &Object::Int(x) => call.supply(move || Value::Int(x)),
                &Object::Float(x) => call.supply(move || Value::Float(x)),
                &Object::Class(Class::Scalar(dtype)) => call.supply(move || Value::DType(dtype)),
                _ => object.to_value().map(|value| call.supply(|| value))?,
            }
        }
        call.settle(keywords, |written, error| self.executor.note_forwarding(written, error))?;
        let result = self.executor.execute(&call);
        let is_brief = |value: &Value| is_brief(value, 2);
        let mut was_brief = self.is_direct && result.as_ref().is_ok_and(is_brief);
        for (_, argument) in call.arguments() {
            was_brief &= is_brief(argument);
        }
        if !was_brief {
            Deadline::current().check()?;
        }
        match result {
            Ok(Value::Array(array)) => result_among(arguments, array),
            other => Object::from_owned(other?),
        }
    }

    /// As [`Machine::operate`], for the places where speed matters less than size.
    pub(super) fn operate_on(&mut self, name: Name, arguments: &[&Object], keywords: &[&str]) -> Result<Object> {
        self.operate(name, arguments, keywords)
    }

    pub(super) fn operate_named(&mut self, name: &str, positional: &[&Object]) -> Result<Object> {
        self.operate_on(operation(name)?, positional, &[])
    }

    /// Runs the operation `name` for something that the program wrote as `symbol`.
    pub(super) fn operate_as(&mut self, name: &str, symbol: &'static str, positional: &[&Object]) -> Result<Object> {
        self.operate_on(Name { spelling: symbol, ..operation(name)? }, positional, &[])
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
        let keywords: SmallVec<&str, 4> = arguments.keywords.iter().map(|(keyword, _)| &**keyword).collect();
        let objects = arguments.positional.iter().chain(arguments.keywords.iter().map(|(_, object)| object));
        self.operate_on(name, &objects.collect::<SmallVec<_, 4>>(), &keywords)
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
        let [_, plain, augmented] = meaning(operator);
        check_operands(plain, operator == Operator::MatMult, left, right)?;
        let shortcut = if operator == Operator::Pow { power_shortcut(left, right) } else { None };
        let op = match shortcut {
            Some(unary) => operation(unary)?.op,
            None => operator_op(operator)?,
        };
        let name = Name { spelling: if in_place { augmented } else { plain }, op };
        match (shortcut, in_place) {
            (None, false) => self.operate(name, &[left, right], &[]),
            (None, true) if self.is_direct && quickly_updated(op, left, right)? => Ok(left.clone()),
            (None, true) => self.operate_on(name, &[left, right, left], &["out"]),
            (Some(_), false) => self.operate_on(name, &[left], &[]),
            (Some(_), true) => self.operate_on(name, &[left, left], &["out"]),
        }
    }

    /// `+`, `-` or `~` before an array.
    pub(super) fn array_unary(&mut self, operator: UnaryOp, operand: &Object) -> Result<Object> {
        static FOUND: [OnceLock<Name>; 4] = [const { OnceLock::new() }; _];
        let name = match operator {
            UnaryOp::UAdd => "positive",
            UnaryOp::USub => "negative",
            _ => "invert",
        };
        let op = remembered(&FOUND[operator as usize], name)?;
        self.operate(Name { spelling: operator.as_str(), op }, &[operand], &[])
    }

    /// `array[index]`.
    #[inline]
    pub(super) fn array_item(&mut self, array: &Object, index: &Object) -> Result<Object> {
        static FOUND: OnceLock<Name> = OnceLock::new();
        if !index.is_array()
            && let Some(item) = self.basic_item(array, index)
        {
            return item;
        }
        self.operate(Name { spelling: "[]", op: remembered(&FOUND, "[]")? }, &[array, index], &[])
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
        check_operands(comparison.as_str(), false, left, right)?;
        if !matches!(comparison, CmpOp::Eq | CmpOp::NotEq) && are_scalars_with_imaginary_nan([left, right]) {
            return Err(Error::unsupported("ordering scalars with an imaginary NaN, which NumPy orders unlike arrays"));
        }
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
        Object::from_value(&array.item_at(0))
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
#[inline(always)]
fn check_operands(symbol: &str, is_product: bool, left: &Object, right: &Object) -> Result<()> {
    let has_elements = |operand: &Object| operand.as_array().is_some_and(|array| array.size() > 0);
    let is_refused = match is_product {
        true => !left.is_ndarray() && !right.is_ndarray(),
        false => (left.is_none() && has_elements(right)) || (right.is_none() && has_elements(left)),
    };
    if is_refused { Err(super::operator::mismatch(symbol, left, right)) } else { Ok(()) }
}
