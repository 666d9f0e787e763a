//! Operations on bits and on truth values.

use super::ufunc::{BINARY, Kernel, Kernels, Plan, Request, UNARY, Ufunc, kernels, ufunc};
use crate::engine::ops::Op;
use crate::value::{DType, Result};

pub(super) const OPS: &[Op] = &[
    ufunc!("bitwise_and", BINARY, kernels: AND),
    ufunc!("bitwise_or", BINARY, kernels: OR),
    ufunc!("bitwise_xor", BINARY, kernels: XOR),
    ufunc!("invert", UNARY, kernels: NOT).aliases(&["bitwise_invert", "bitwise_not"]),
    ufunc!("left_shift", BINARY, kernels: LEFT_SHIFT).aliases(&["bitwise_left_shift"]),
    ufunc!("right_shift", BINARY, kernels: RIGHT_SHIFT).aliases(&["bitwise_right_shift"]),
    ufunc!("logical_and", BINARY, LOGICAL_AND),
    ufunc!("logical_or", BINARY, LOGICAL_OR),
    ufunc!("logical_xor", BINARY, logical(XOR)),
    ufunc!("logical_not", UNARY, logical(NOT)),
];

pub(super) const LOGICAL_AND: Ufunc = logical(AND);
pub(super) const LOGICAL_OR: Ufunc = logical(OR);

const AND: Kernels = kernels!(T:
    [bool] => Kernel::binary(|a: T, b: T| a.get() & b.get()),
    [signed, unsigned] => Kernel::binary(|a: T, b: T| a & b),
);

const OR: Kernels = kernels!(T:
    [bool] => Kernel::binary(|a: T, b: T| a.get() | b.get()),
    [signed, unsigned] => Kernel::binary(|a: T, b: T| a | b),
);

const XOR: Kernels = kernels!(T:
    [bool] => Kernel::binary(|a: T, b: T| a.get() ^ b.get()),
    [signed, unsigned] => Kernel::binary(|a: T, b: T| a ^ b),
);

const NOT: Kernels = kernels!(T:
    [bool] => Kernel::unary(|a: T| !a.get()),
    [signed, unsigned] => Kernel::unary(|a: T| !a),
);

// A count that is negative, or not less than the width, shifts every bit out.
const LEFT_SHIFT: Kernels = kernels!(T:
    [signed, unsigned] => Kernel::binary(|a: T, count: T| {
        if (0..T::BITS as T).contains(&count) { a << count } else { 0 }
    }),
);

const RIGHT_SHIFT: Kernels = kernels!(T:
    [signed] => Kernel::binary(|a: T, count: T| a >> count.cast_unsigned().min((T::BITS - 1) as _)),
    [unsigned] => Kernel::binary(|a: T, count: T| if count < T::BITS as T { a >> count } else { 0 }),
);

const fn logical(kernels: Kernels) -> Ufunc {
    Ufunc::new(kernels)
        .rule(on_truth_values)
        .direct(|dtype, _, kernels| kernels(dtype).filter(|_| dtype == DType::Bool))
}

/// Every operand counts as its truth value, whatever the casting rule.
fn on_truth_values(request: Request, kernels: Kernels) -> Result<Plan> {
    let kernel = kernels(DType::Bool).filter(|_| request.dtype.is_none_or(|wanted| wanted == DType::Bool));
    let kernel = kernel.ok_or_else(|| request.no_loop())?;
    let operands = request.operands.into_iter().map(|operand| {
        let dtype = operand.dtype();
        operand.into_array(dtype)
    });
    Ok(Plan::new(DType::Bool, kernel, operands.collect::<Result<_>>()?))
}
