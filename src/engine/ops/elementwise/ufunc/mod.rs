//! What NumPy's universal functions share: their parameters, the choice of loop, and broadcasting.

mod answer;
mod direct;
mod drive;
mod kernel;
mod output;
mod plan;

use crate::engine::ops::{Call, Param, Plain, Takes, argument};
use crate::value::{Array, DType, Error, Order, Result, Value};
pub use answer::Either;
use direct::Direct;
pub use drive::{PerOperand, apply};
pub use kernel::Kernel;
pub use output::{deliver, merge, target};
pub use plan::{Kernels, Operand, Plan, Request};

/// The parameters `leading`, followed by the keywords that every universal function has.
macro_rules! with_keywords {
    ($($leading:expr),+ $(,)?) => {
        &[
            $($leading,)+
            Param::keyword("where", Takes::Mask),
            Param::keyword("casting", Takes::Choice(&["no", "equiv", "safe", "same_kind", "unsafe"])),
            Param::keyword("order", Takes::Choice(&["K", "C", "F", "A"])),
            Param::keyword("dtype", Takes::DType),
            // It matters only to subclasses of ndarray, and programs have none.
            Param::keyword("subok", Takes::Flag),
            Param::keyword("signature", Takes::Refused),
        ]
    };
}
pub(super) use with_keywords;

/// The parameter `out`.
pub const OUT: Param = Param::optional("out", Takes::Out);
/// The parameters of a function of one operand.
pub const UNARY: &[Param] = with_keywords![Param::positional("x", Takes::Operand), OUT];
/// The parameters of a function of two operands.
pub const BINARY: &[Param] =
    with_keywords![Param::positional("x1", Takes::Operand), Param::positional("x2", Takes::Operand), OUT];

/// The table entry of a [`Ufunc`], or of a function with these [`Kernels`] and the standard rule.
macro_rules! ufunc {
    ($name:literal, $params:expr, kernels: $kernels:expr) => {
        ufunc!($name, $params, $crate::engine::ops::elementwise::ufunc::Ufunc::new($kernels))
    };
    ($name:literal, $params:expr, $ufunc:expr) => {{
        const UFUNC: $crate::engine::ops::elementwise::ufunc::Ufunc = $ufunc;
        $crate::engine::ops::Op::new($name, $params, |call| UFUNC.run(call))
            .shortcut(|operands| UFUNC.directly(operands))
            .computes_in(|call| UFUNC.computes_in(call))
            .delivered_by($crate::engine::ops::elementwise::ufunc::deliver)
    }};
}
pub(super) use ufunc;

/// [`Kernels`] from a kernel for each list of `dispatch!` groups, in which `T` is the element type.
macro_rules! kernels {
    ($T:ident: $($groups:tt => $kernel:expr),+ $(,)?) => {
        |dtype| {
            $($crate::dispatch!(dtype, $T: $groups => return Some($kernel), else ());)+
            None
        }
    };
}
pub(super) use kernels;

/// A function of elements: its kernels and the rule that picks among them.
#[derive(Clone, Copy)]
pub struct Ufunc {
    kernels: Kernels,
    rule: fn(Request, Kernels) -> Result<Plan>,
    direct: Option<Direct>,
}

impl Ufunc {
    /// A function that follows [`Plan::standard`].
    pub const fn new(kernels: Kernels) -> Ufunc {
        Ufunc { kernels, rule: Plan::standard, direct: None }
    }

    /// The same kernels under another rule.
    pub const fn rule(self, rule: fn(Request, Kernels) -> Result<Plan>) -> Ufunc {
        Ufunc { rule, ..self }
    }

    /// For a rule that matters even where the operands' common dtype has a kernel.
    pub const fn direct(self, direct: Direct) -> Ufunc {
        Ufunc { direct: Some(direct), ..self }
    }

    /// The result for operands that need no plan.
    pub fn directly(&self, operands: &[Plain]) -> Option<Array> {
        direct::compute(operands, self.kernels, self.direct)
    }

    /// The function of `operands` with no keywords, as a step of another operation.
    pub fn of(&self, name: &'static str, operands: &[&Value]) -> Result<Value> {
        if let Some(result) = Plain::lend(operands, |operands| self.directly(operands)) {
            return Ok(result.into());
        }
        (self.rule)(Request::new(name, operands)?, self.kernels)?.run(Order::K).map(Value::Array)
    }

    /// Chooses the loop for `operands` under the keywords of `call`.
    pub fn plan(&self, call: &Call, operands: &[&Value]) -> Result<Plan> {
        let mut request = Request::new(call.op.name, operands)?;
        request.dtype = call.read("dtype", argument::dtype)?;
        request.casting = output::casting(call)?;
        request.mask = output::mask(call)?;
        (self.rule)(request, self.kernels)
    }

    /// Computes output `index` of the `count` that `call` has. [`deliver`] sees to `out` and `where`.
    pub fn output(&self, call: &Call, operands: &[&Value], index: usize, count: usize) -> Result<Array> {
        if call.arguments().all(|(param, _)| matches!(param.takes, Takes::Operand | Takes::Out))
            && let Some(result) = Plain::lend(operands, |operands| self.directly(operands))
        {
            return Ok(result);
        }
        let plan = self.plan(call, operands)?;
        // NumPy objects to the dtype of `out` before it looks at any shape.
        target(call, index, count, plan.result_dtype())?;
        plan.run(call.read("order", argument::choice)?.unwrap_or_default())
    }

    /// Computes the only output of `call`.
    pub fn run(&self, call: &Call) -> Result<Value> {
        self.output(call, &operands(call), 0, 1).map(Value::Array)
    }

    /// The dtype of the loop that `call` runs; a refusal if its operands share none.
    pub fn computes_in(&self, call: &Call) -> Result<DType> {
        match self.plan(call, &operands(call))? {
            Plan { element_error: Some(error), .. } => Err(error),
            Plan { dtype, is_plain_cast: true, .. } => Ok(dtype),
            _ => Err(Error::unsupported(format!("one dtype for these operands of {}", call.spelling))),
        }
    }
}

/// The operands of a call, which are its leading parameters.
pub fn operands(call: &Call) -> PerOperand<&Value> {
    let count = call.op.params.iter().take_while(|param| matches!(param.takes, Takes::Operand)).count();
    (0..count).map(|position| call.value_at(position)).collect()
}
