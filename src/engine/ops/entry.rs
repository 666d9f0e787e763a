//! What the table says about one operation.

use super::overflow::Shrink;
use super::shortcut::Shortcut;
use super::{Accuracy, Call};
use crate::value::{DType, Result, Value};

/// One row of the operation table.
#[derive(Debug)]
pub struct Op {
    /// The name after `np.`, such as `sum` or `linalg.det`. A method or attribute starts with a
    /// dot; indexing is `[]` and `[]=`.
    pub name: &'static str,
    /// Other spellings with the same parameters. For `.sum`, the array is the first argument.
    pub aliases: &'static [&'static str],
    /// NumPy's parameters, in order.
    pub params: &'static [Param],
    /// How far a right answer may lie from ours.
    pub accuracy: Accuracy,
    /// The dtype that the operands are cast to before the kernel runs, where there is one.
    pub computes_in: Option<fn(&Call) -> Result<DType>>,
    /// The fields of the named tuple that it returns, which programs may read.
    pub fields: &'static [&'static str],
    /// It is read without a call, as `.shape` is.
    pub is_attribute: bool,
    /// It only creates, selects or rearranges elements. So it accepts `S1`, and the kernel decides
    /// whether a 0-d result is a NumPy scalar; for other operations it always is.
    pub moves_data: bool,
    /// It writes into its first argument.
    pub mutates: bool,
    /// The shape of its result depends on the values of its operands.
    pub shape_depends_on_data: bool,
    /// The simple operation that it is a spelling of, which is what a backend of single operations gets.
    pub amounts_to: Option<Basic>,
    /// Where it divides by zero.
    pub pole: Option<Pole>,
    /// Its `axis` when none is given. Without one, it then works on all axes or on the flattened array.
    pub default_axis: Option<i8>,
    pub(super) body: Body,
    pub(super) shortcut: Option<Shortcut>,
    /// Repeats a call so that nothing overflows on the way.
    pub(super) shrink: Option<Shrink>,
    /// One bit for each parameter that a call must give.
    pub(super) required: u64,
    /// How many parameters take one positional argument each.
    pub(super) positional: usize,
    /// With no argument but the first, it is this other operation.
    pub(super) alone_is: Option<&'static str>,
    /// Whether a 0-d result of a call is an array, and not a NumPy scalar as usual.
    pub(super) keeps_zero_d: fn(&Call) -> bool,
    pub(super) wrapped_out: WrappedOut,
    /// Hands the result over, for operations with rules of their own for `out`.
    pub(super) delivery: Option<fn(&Call, Value) -> Result<Value>>,
}

/// The operations that have many spellings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Basic {
    /// The same elements in another shape.
    Reshape,
    /// The same axes in another order.
    Transpose,
    /// The same values as an array, perhaps of another dtype.
    Convert,
}

/// Where an elementwise operation's infinity comes of a division by zero, and not of an overflow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pole {
    /// Its last operand is zero.
    ZeroDivisor,
    /// Its first operand is zero.
    ZeroBase,
    /// Wherever finite operands give an infinity.
    EveryInfinity,
}

/// What NumPy makes of a tuple or `...` as `out`.
#[derive(Clone, Copy, Debug)]
pub(super) enum WrappedOut {
    /// An error, except by keyword in a function that has a `signature`.
    AsUsual,
    /// It is taken by keyword.
    ByKeyword,
    /// It reaches a ufunc by keyword, however it was passed.
    HandedOn,
    /// That depends on the other arguments.
    Unsupported,
}

#[derive(Debug)]
pub(super) enum Body {
    Kernel(fn(&Call) -> Result<Value>),
    Forward(fn(&Call) -> Result<Call>),
}

impl Op {
    /// An exact operation computed by `kernel`.
    pub(super) const fn new(name: &'static str, params: &'static [Param], kernel: fn(&Call) -> Result<Value>) -> Op {
        Self::with_body(name, params, Body::Kernel(kernel))
    }

    /// A spelling with its own parameters that `rewrite` turns into a call of another operation,
    /// as `a.reshape(2, 3)` becomes `reshape(a, (2, 3))`. Backends see only the latter.
    pub(super) const fn forwarding(
        name: &'static str,
        params: &'static [Param],
        rewrite: fn(&Call) -> Result<Call>,
    ) -> Op {
        Self::with_body(name, params, Body::Forward(rewrite))
    }

    /// Whether each call of it is rewritten as a call of another operation, whose accuracy then counts.
    pub fn forwards(&self) -> bool {
        matches!(self.body, Body::Forward(_))
    }

    const fn with_body(name: &'static str, params: &'static [Param], body: Body) -> Op {
        let (mut required, mut positional, mut default_axis, mut slot) = (0, 0, None, 0);
        while slot < params.len() {
            if params[slot].default_axis.is_some() {
                default_axis = params[slot].default_axis;
            }
            required |= (params[slot].is_required as u64) << slot;
            positional +=
                (positional == slot && matches!(params[slot].passing, Passing::Either | Passing::Positional)) as usize;
            slot += 1;
        }
        Op {
            name,
            aliases: &[],
            params,
            accuracy: Accuracy::Exact,
            computes_in: None,
            fields: &[],
            is_attribute: false,
            moves_data: false,
            mutates: false,
            shape_depends_on_data: false,
            amounts_to: None,
            pole: None,
            default_axis,
            body,
            shortcut: None,
            shrink: None,
            required,
            positional,
            alone_is: None,
            keeps_zero_d: |_| false,
            wrapped_out: WrappedOut::AsUsual,
            delivery: None,
        }
    }

    pub(super) const fn aliases(self, aliases: &'static [&'static str]) -> Op {
        Op { aliases, ..self }
    }

    pub(super) const fn accuracy(self, accuracy: Accuracy) -> Op {
        Op { accuracy, ..self }
    }

    pub(super) const fn shrinks(self, shrink: Shrink) -> Op {
        Op { shrink: Some(shrink), ..self }
    }

    pub(super) const fn computes_in(self, rule: fn(&Call) -> Result<DType>) -> Op {
        Op { computes_in: Some(rule), ..self }
    }

    pub(super) const fn shortcut(self, shortcut: Shortcut) -> Op {
        Op { shortcut: Some(shortcut), ..self }
    }

    pub(super) const fn alone_is(self, name: &'static str) -> Op {
        Op { alone_is: Some(name), ..self }
    }

    pub(super) const fn wrapped_out(self, wrapped_out: WrappedOut) -> Op {
        Op { wrapped_out, ..self }
    }

    pub(super) const fn delivered_by(self, deliver: fn(&Call, Value) -> Result<Value>) -> Op {
        Op { delivery: Some(deliver), ..self }
    }

    /// Its 0-d results are arrays, and not NumPy scalars.
    pub(super) const fn gives_no_scalar(self) -> Op {
        self.gives_no_scalar_if(|_| true)
    }

    pub(super) const fn gives_no_scalar_if(self, keeps_zero_d: fn(&Call) -> bool) -> Op {
        Op { keeps_zero_d, ..self }
    }

    pub(super) const fn fields(self, fields: &'static [&'static str]) -> Op {
        Op { fields, ..self }
    }

    pub(super) const fn attribute(self) -> Op {
        Op { is_attribute: true, ..self }
    }

    pub(super) const fn moves_data(self) -> Op {
        Op { moves_data: true, ..self }
    }

    pub(super) const fn reshapes(self) -> Op {
        Op { amounts_to: Some(Basic::Reshape), ..self.moves_data() }
    }

    pub(super) const fn transposes(self) -> Op {
        Op { amounts_to: Some(Basic::Transpose), ..self.moves_data() }
    }

    pub(super) const fn converts(self) -> Op {
        Op { amounts_to: Some(Basic::Convert), ..self }
    }

    pub(super) const fn pole(self, pole: Pole) -> Op {
        Op { pole: Some(pole), ..self }
    }

    pub(super) const fn mutates(self) -> Op {
        Op { mutates: true, ..self }
    }

    pub(super) const fn shape_depends_on_data(self) -> Op {
        Op { shape_depends_on_data: true, ..self }
    }
}

/// One parameter of an operation.
#[derive(Clone, Copy, Debug)]
pub struct Param {
    /// NumPy's name for it.
    pub name: &'static str,
    /// What it takes.
    pub takes: Takes,
    /// How it may be passed.
    pub passing: Passing,
    /// Whether a call must give it.
    pub is_required: bool,
    default_axis: Option<i8>,
}

/// How an argument may be passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// By position or by keyword.
    Either,
    /// Before Python's `/`.
    Positional,
    /// After Python's `*`.
    Keyword,
    /// `*args`: the remaining positional arguments, as a tuple.
    Rest,
}

/// What a parameter takes. The fuzzer draws its arguments from this, and lockstep normalises by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Takes {
    /// An array of any shape.
    Array,
    /// An array or a Python scalar that broadcasts with the other operands.
    Operand,
    /// Booleans that broadcast with the other operands.
    Mask,
    /// A one-dimensional array.
    Vector,
    /// A one-dimensional array in ascending order.
    SortedVector,
    /// A matrix or a stack of them.
    Matrix,
    /// A square matrix or a stack of them.
    Square,
    /// A positive definite matrix or a stack of them.
    PositiveDefinite,
    /// A sequence of arrays.
    Arrays,
    /// Integer positions in the first argument.
    Indices,
    /// What stands between square brackets.
    Subscript,
    /// One axis of the first argument.
    Axis,
    /// One axis or a tuple of them.
    Axes,
    /// A length or a tuple of them.
    Shape,
    /// A dtype.
    DType,
    /// True or false.
    Flag,
    /// A small integer that is not negative.
    Count,
    /// A small integer.
    Integer,
    /// A number.
    Scalar,
    /// One of these strings.
    Choice(&'static [&'static str]),
    /// Something else, shown by these Python expressions.
    Like(&'static [&'static str]),
    /// An array that receives the result. [`Call::run`] sees to it; the kernel need not.
    Out,
    /// NumPy has it and the reference does not: anything but `None` is refused by name.
    Refused,
}

impl Param {
    pub(super) const fn required(name: &'static str, takes: Takes) -> Param {
        Param { name, takes, passing: Passing::Either, is_required: true, default_axis: None }
    }

    pub(super) const fn optional(name: &'static str, takes: Takes) -> Param {
        Param { is_required: false, ..Self::required(name, takes) }
    }

    /// An optional parameter that is passed only by keyword.
    pub(super) const fn keyword(name: &'static str, takes: Takes) -> Param {
        Self::optional(name, takes).passed(Passing::Keyword)
    }

    /// A required parameter that is passed only by position.
    pub(super) const fn positional(name: &'static str, takes: Takes) -> Param {
        Self::required(name, takes).passed(Passing::Positional)
    }

    /// `*name`, where each argument is as `takes` says.
    pub(super) const fn rest(name: &'static str, takes: Takes) -> Param {
        Self::optional(name, takes).passed(Passing::Rest)
    }

    /// For `axis`: the one that is meant when none is given.
    pub(super) const fn or_axis(self, axis: i8) -> Param {
        Param { default_axis: Some(axis), ..self }
    }

    pub(super) const fn passed(self, passing: Passing) -> Param {
        Param { passing, ..self }
    }
}
