//! Rounding to whole numbers and to decimal places.

use super::arithmetic::{DIVIDE, MULTIPLY, unchanged};
use super::ufunc::{Kernel, OUT, UNARY, Ufunc, apply, deliver, kernels, target, ufunc};
use crate::dispatch;
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, DType, Element, Error, Order, Result, Value};

/// Integers are whole already, and keep their dtype.
macro_rules! directed {
    ($round:ident) => {
        Ufunc::new(kernels!(T: [bool, signed, unsigned] => unchanged::<T>(), [float] => Kernel::unary(T::$round)))
    };
}

const TRUNC: Ufunc = directed!(trunc);

const RINT: Ufunc = Ufunc::new(kernels!(T:
    [float] => Kernel::unary(T::round_ties_even),
    [complex] => Kernel::unary(|z: T| T::new(z.re.round_ties_even(), z.im.round_ties_even())),
));

pub(super) const OPS: &[Op] = &[
    ufunc!("ceil", UNARY, directed!(ceil)),
    ufunc!("floor", UNARY, directed!(floor)),
    ufunc!("trunc", UNARY, TRUNC),
    ufunc!("fix", &[Param::required("x", Takes::Operand), OUT], TRUNC),
    ufunc!("rint", UNARY, RINT),
    Op::new("round", &[Param::required("a", Takes::Array), Param::optional("decimals", Takes::Integer), OUT], round)
        .aliases(&["around", ".round"])
        .accuracy(Accuracy::Rounded { complex: 0.0 })
        .delivered_by(deliver),
];

fn round(call: &Call) -> Result<Value> {
    let decimals = call.given("decimals").map_or(Ok(0), argument::integer)?;
    let decimals = i32::try_from(decimals).map_err(|_| Error::overflow("decimals does not fit a C int"))?;
    let array = call.first_array()?;
    let out = call.out_array()?;
    if out.is_some_and(|out| out.size() != array.size()) {
        return Err(Error::value("invalid output shape"));
    }
    match array.dtype() {
        dtype if dtype.is_integer() && decimals >= 0 => {
            let copy = array.astype(dtype)?;
            out.map_or(Ok(copy.clone()), |out| copy.fitted_to(out.shape()))
        }
        DType::Bool if decimals != 0 && out.is_none() => Err(Error::type_("booleans have no decimal places")),
        dtype if dtype.is_complex() => {
            let rounded = array.astype(dtype)?;
            for part in rounded.complex_parts().into_iter().flatten() {
                part.assign(&round_real(&part, decimals, None)?)?;
            }
            Ok(rounded)
        }
        _ => round_real(&array, decimals, Some(call)),
    }
    .map(Value::Array)
}

/// Scales by a power of ten, rounds and scales back. As in NumPy each step is rounded to the
/// array's dtype, or to that of the `out` of `call`, which serves as the workspace.
fn round_real(array: &Array, decimals: i32, call: Option<&Call>) -> Result<Array> {
    let operand = Value::Array(array.clone());
    if decimals == 0 {
        return argument::array(&RINT.of("round", &[&operand])?);
    }
    // By repeated multiplication, which past 1e22 is not the nearest number.
    let scale = (0..decimals.unsigned_abs().min(400)).fold(1.0_f64, |scale, _| scale * 10.0);
    if decimals > 0 && call.and_then(Call::out).is_none() {
        dispatch!(array.dtype(), T: [float] => {
            let scale: T = Element::cast(scale);
            let all_steps = Kernel::unary(move |x: T| (x * scale).round_ties_even() / scale);
            return apply(&all_steps, std::slice::from_ref(array), Order::K);
        }, else ());
    }
    let scale = Value::Float(scale);
    let (there, back) = if decimals > 0 { (MULTIPLY, DIVIDE) } else { (DIVIDE, MULTIPLY) };
    let scaled = argument::array(&there.of("round", &[&operand, &scale])?)?;
    let out = call.map(|call| target(call, 0, 1, scaled.dtype())).transpose()?.flatten().map(Array::dtype);
    let whole = RINT.of("round", &[&scaled.cast(out.unwrap_or(scaled.dtype()))?.into()])?;
    Array::from_value(&back.of("round", &[&whole, &scale])?, Some(out.unwrap_or(array.dtype())))
}
