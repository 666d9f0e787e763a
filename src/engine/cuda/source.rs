//! The CUDA C of the kernels, and the argument that each of them takes.

use bytemuck::{Pod, Zeroable};
use itertools::Itertools;

use crate::value::DType;
use crate::value::Kind::{self, Bool, Complex, Float, Signed, Unsigned};

/// An array has at most 2^30 elements, and so fewer axes than this that are longer than 1.
pub(super) const MAX_AXES: usize = 32;

/// `Arguments` in kernels.cu, where the fields are explained.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Arguments {
    pub out: u64,
    pub operands: [u64; 3],
    pub count: i64,
    pub choice: i64,
    pub terms: i64,
    pub parts: i64,
    pub constants: [u8; 32],
    pub axes: i64,
    pub axis: [Axis; MAX_AXES],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Axis {
    pub length: i64,
    pub strides: [i64; 3],
}

/// The kernels in each dtype's module. One displays as its symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(prefix = "tenspec_", serialize_all = "snake_case")]
#[allow(missing_docs, reason = "each is explained in kernels.cu")]
pub enum Kernel {
    Fill,
    Ramp,
    Copy,
    Cast,
    Map,
    Select,
    Sum,
}

/// An elementwise function of one or two operands.
pub(super) struct Function {
    /// Its name in the operation table.
    pub name: &'static str,
    /// The dtypes that it computes in.
    pub kinds: &'static [Kind],
    /// Whether it gives booleans rather than that dtype.
    pub is_predicate: bool,
    /// In terms of `a` and `b`.
    expression: &'static str,
}

const ALL: &[Kind] = &[Bool, Unsigned, Signed, Float, Complex];
const NUMBERS: &[Kind] = &[Unsigned, Signed, Float, Complex];
const REAL_NUMBERS: &[Kind] = &[Unsigned, Signed, Float];

const fn arithmetic(name: &'static str, kinds: &'static [Kind], expression: &'static str) -> Function {
    Function { name, kinds, is_predicate: false, expression }
}

const fn predicate(name: &'static str, expression: &'static str) -> Function {
    Function { name, kinds: ALL, is_predicate: true, expression }
}

/// A function's position here is its `choice`.
pub(super) const FUNCTIONS: &[Function] = &[
    arithmetic("add", ALL, "add(a, b)"),
    arithmetic("subtract", NUMBERS, "subtract(a, b)"),
    arithmetic("multiply", ALL, "multiply(a, b)"),
    arithmetic("divide", &[Float, Complex], "divide(a, b)"),
    arithmetic("floor_divide", REAL_NUMBERS, "divmod(a, b).quotient"),
    arithmetic("remainder", REAL_NUMBERS, "divmod(a, b).remainder"),
    arithmetic("negative", NUMBERS, "negative(a)"),
    arithmetic("positive", NUMBERS, "a"),
    arithmetic("absolute", &[Bool, Unsigned, Signed, Float], "absolute(a)"),
    arithmetic("square", NUMBERS, "multiply(a, a)"),
    arithmetic("sqrt", &[Float], "sqrt_of(a)"),
    arithmetic("maximum", ALL, "has_nan(a) || less(b, a) ? a : b"),
    arithmetic("minimum", ALL, "has_nan(a) || less(a, b) ? a : b"),
    predicate("equal", "equal(a, b)"),
    predicate("not_equal", "!equal(a, b)"),
    predicate("less", "less(a, b)"),
    predicate("less_equal", "less(a, b) || equal(a, b)"),
    predicate("greater", "less(b, a)"),
    predicate("greater_equal", "less(b, a) || equal(a, b)"),
    predicate("isnan", "has_nan(a)"),
    predicate("logical_and", "truth(a) && truth(b)"),
    predicate("logical_or", "truth(a) || truth(b)"),
    predicate("logical_xor", "truth(a) != truth(b)"),
    predicate("logical_not", "!truth(a)"),
];

fn type_name(dtype: DType) -> &'static str {
    if dtype == DType::Bool { "boolean" } else { dtype.name() }
}

/// The module of kernels whose operands have the numeric `dtype`.
///
/// A kernel switches on its function or target dtype, which all its threads share, so that one
/// short compilation serves a whole dtype.
pub fn source(dtype: DType) -> String {
    let case = |choice: usize, result: DType, expression: &str| {
        format!("case {choice}: put<{}>(in, i, {expression}); break;", type_name(result))
    };
    let casts = DType::NUMERIC.iter().map(|&target| case(target as usize, target, "a")).join(" ");
    let functions = FUNCTIONS
        .iter()
        .enumerate()
        .filter(|(_, function)| function.kinds.contains(&dtype.kind()))
        .map(|(choice, function)| {
            case(choice, if function.is_predicate { DType::Bool } else { dtype }, function.expression)
        })
        .join(" ");
    format!(
        "#define ELEMENT {}\n#define MAX_AXES {MAX_AXES}\n#define ARGUMENTS_BYTES {}\n\
         #define CASTS {casts}\n#define FUNCTIONS {functions}\n{}{}",
        type_name(dtype),
        size_of::<Arguments>(),
        include_str!("numbers.cu"),
        include_str!("kernels.cu"),
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ops;

    #[test]
    fn functions_have_the_names_that_lockstep_sends() {
        for function in FUNCTIONS {
            assert_eq!(ops::lookup(function.name).map(|found| found.op.name), Some(function.name));
        }
    }
}
