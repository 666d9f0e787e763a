//! NumPy's choice of the loop that serves a call's operands.

use super::drive::{self, PerOperand};
use super::kernel::Kernel;
use crate::engine::ops::argument;
use crate::value::{Array, Casting, DType, Error, Order, Result, Value};

/// A function's kernel for operands of one dtype, if it has one. Where float16 and bfloat16 have
/// none they borrow float32's, as they do in NumPy.
pub type Kernels = fn(DType) -> Option<Kernel>;

/// An operand before its dtype is settled.
pub enum Operand<'a> {
    /// A Python int, float or complex, which adapts to the other operands.
    Weak(&'a Value),
    Strong(Array),
}

impl Operand<'_> {
    /// The dtype that it has on its own.
    pub fn dtype(&self) -> DType {
        match self {
            Self::Weak(value) => value.weak_dtype().unwrap_or(DType::Float64),
            Self::Strong(array) => array.dtype(),
        }
    }

    /// The operand as an array. A Python scalar takes `dtype`.
    pub fn into_array(self, dtype: DType) -> Result<Array> {
        match self {
            Self::Weak(value) => {
                argument::check_single_rounding(value, dtype).and(Array::from_value(value, Some(dtype)))
            }
            Self::Strong(array) => Ok(array),
        }
    }

    /// Whether it may enter a loop of the dtype `to`.
    pub fn can_cast(&self, to: DType, casting: Casting) -> bool {
        // A Python float reaches ml_dtypes' loops as a float32.
        if to == DType::BFloat16 && matches!(self, Self::Weak(Value::Float(_))) {
            return DType::Float32.can_cast(to, casting);
        }
        let adapts = matches!(self, Self::Weak(_)) && casting != Casting::Equiv && to.promote_weak(self.dtype()) == to;
        adapts || self.dtype().can_cast(to, casting)
    }

    /// The `TypeError` if it may not be input `position` of a loop of the dtype `to`.
    pub fn check_cast(&self, name: &str, position: usize, to: DType, casting: Casting) -> Result<()> {
        let from = self.dtype();
        (from == to || self.can_cast(to, casting))
            .ok_or_else(|| cast_error(name, format_args!("input {position}"), from, to, casting))
    }
}

/// What a call asks of a function.
pub struct Request<'a> {
    /// The function, for messages.
    pub name: &'static str,
    pub operands: PerOperand<Operand<'a>>,
    /// The dtype wanted for the result.
    pub dtype: Option<DType>,
    pub casting: Casting,
    /// The elements that count: the argument `where`.
    pub mask: Option<Array>,
}

impl<'a> Request<'a> {
    /// A request with NumPy's defaults.
    ///
    /// # Errors
    /// As [`Array::from_value`].
    pub fn new(name: &'static str, values: &[&'a Value]) -> Result<Self> {
        let mut operands = PerOperand::new();
        for &value in values {
            operands.push(match value {
                Value::Int(_) | Value::Float(_) | Value::Complex(_) if values.len() > 1 => Operand::Weak(value),
                _ => Operand::Strong(Array::from_value(value, None)?),
            });
        }
        Ok(Request { name, operands, dtype: None, casting: Casting::SameKind, mask: None })
    }

    fn strong_dtypes(&self) -> impl Iterator<Item = DType> + Clone {
        self.operands.iter().filter(|operand| matches!(operand, Operand::Strong(_))).map(Operand::dtype)
    }

    /// The dtype that the operands promote to.
    pub fn common_dtype(&self) -> DType {
        let weak = self.operands.iter().filter(|operand| matches!(operand, Operand::Weak(_))).map(Operand::dtype);
        DType::promote_operands(self.strong_dtypes(), weak)
    }

    /// The `TypeError` for operands that no loop takes.
    pub fn no_loop(&self) -> Error {
        let dtypes: Vec<_> = self.operands.iter().map(|operand| operand.dtype().name()).collect();
        let wanted = self.dtype.map(|dtype| format!(" and the result type {dtype}")).unwrap_or_default();
        Error::type_(format!(
            "ufunc '{}' is not supported for the input types ({}){wanted}",
            self.name,
            dtypes.join(", ")
        ))
    }

    /// The narrowest loop that takes every operand safely, or else the loop of the wanted dtype.
    fn choose_loop(&self, kernels: Kernels) -> Option<(DType, Kernel)> {
        let common = self.common_dtype();
        let serves = |dtype: DType| {
            let kernel = kernels(dtype).or_else(|| borrowed_kernel(kernels, dtype))?;
            self.dtype.is_none_or(|wanted| wanted == kernel.output).then_some((dtype, kernel))
        };
        serves(common).or_else(|| {
            // Each array counts by itself: int8 and uint8 both fit float16, though int16 does not.
            let is_raised_by_scalar = DType::promote_all(self.strong_dtypes()) != Some(common);
            let holds_all = |to: &DType| match is_raised_by_scalar {
                true => common.can_cast(*to, Casting::Safe),
                false => self.strong_dtypes().all(|dtype| dtype.can_cast(*to, Casting::Safe)),
            };
            let built_in = DType::NUMERIC.into_iter().filter(|dtype| *dtype != DType::BFloat16);
            built_in.filter(holds_all).chain(self.dtype).find_map(serves)
        })
    }
}

/// A loop with its operands, ready to run.
pub struct Plan {
    /// The dtype of the loop, which for the 16-bit floats is not that of its kernel.
    pub dtype: DType,
    pub kernel: Kernel,
    pub operands: PerOperand<Array>,
    /// Whether casting the call's operands to `dtype` would leave the result as it is.
    pub is_plain_cast: bool,
    /// What the loop raises at one of the elements, and so after any objection to the arguments.
    pub element_error: Option<Error>,
}

impl Plan {
    pub fn new(dtype: DType, kernel: Kernel, operands: PerOperand<Array>) -> Plan {
        Plan { dtype, kernel, operands, is_plain_cast: true, element_error: None }
    }

    /// The rule that most functions follow.
    ///
    /// # Errors
    /// `TypeError` if no loop fits; `OverflowError` if a Python integer does not fit the loop.
    pub fn standard(request: Request, kernels: Kernels) -> Result<Plan> {
        // NumPy then finds ml_dtypes' loop for some functions and not for others.
        if request.dtype == Some(DType::BFloat16) && !request.strong_dtypes().any(|dtype| dtype == DType::BFloat16) {
            return Err(Error::unsupported(format!("dtype=bfloat16 for {} of other dtypes", request.name)));
        }
        let (dtype, kernel) = request.choose_loop(kernels).ok_or_else(|| request.no_loop())?;
        let Request { name, casting, .. } = request;
        // Held back, because a Python integer that overflows is reported first.
        let (mut operands, mut bad_cast) = (PerOperand::new(), None);
        for (position, operand) in request.operands.into_iter().enumerate() {
            if let Err(error) = operand.check_cast(name, position, dtype, casting) {
                bad_cast.get_or_insert(error);
                continue;
            }
            let operand = match operand {
                Operand::Weak(Value::Complex(_)) if !dtype.is_complex() => operand.into_array(DType::Complex128)?,
                _ => operand.into_array(dtype)?,
            };
            // The driver casts to the kernel's dtype, which must not skip a narrower loop's rounding.
            operands.push(if dtype == kernel.inputs[position] { operand } else { operand.into_dtype(dtype)? });
        }
        bad_cast.map_or(Ok(Plan::new(dtype, kernel, operands)), Err)
    }

    /// The rule of functions that refuse booleans instead of widening them.
    ///
    /// # Errors
    /// As [`Plan::standard`].
    pub fn not_for_booleans(request: Request, kernels: Kernels) -> Result<Plan> {
        if request.dtype.is_none() && request.operands.iter().all(|operand| operand.dtype() == DType::Bool) {
            return Err(request.no_loop());
        }
        Self::standard(request, kernels)
    }

    /// The rule of functions for which ml_dtypes has no bfloat16 loop.
    ///
    /// # Errors
    /// As [`Plan::standard`].
    pub fn not_for_bfloat16(mut request: Request, kernels: Kernels) -> Result<Plan> {
        if request.dtype == Some(DType::BFloat16) {
            return Err(request.no_loop());
        }
        if request.common_dtype() == DType::BFloat16 {
            request.dtype.get_or_insert(DType::Float32);
        }
        Self::standard(request, kernels)
    }

    /// The dtype that [`Plan::run`] gives.
    pub fn result_dtype(&self) -> DType {
        self.kernel.output
    }

    /// Computes the result.
    ///
    /// # Errors
    /// [`Plan::element_error`], or as [`drive::apply`].
    pub fn run(&self, order: Order) -> Result<Array> {
        self.element_error.clone().map_or_else(|| drive::apply(&self.kernel, &self.operands, order), Err)
    }
}

/// For a 16-bit float, the kernel of float32 with its results rounded.
pub fn borrowed_kernel(kernels: Kernels, dtype: DType) -> Option<Kernel> {
    let mut kernel = if matches!(dtype, DType::Float16 | DType::BFloat16) { kernels(DType::Float32) } else { None };
    kernel.iter_mut().for_each(|kernel| kernel.round_to(dtype));
    kernel
}

/// The `TypeError` for an input or output that cannot be cast under `casting`.
pub fn cast_error(name: &str, what: std::fmt::Arguments, from: DType, to: DType, casting: Casting) -> Error {
    Error::type_(format!(
        "Cannot cast ufunc '{name}' {what} from dtype('{from}') to dtype('{to}') with casting rule '{casting}'"
    ))
}
