//! Each of NumPy's operations that candle has, under candle's name for it.

use candle_core::{Device, Tensor};
use tenspec::backend::operations::{Applied, Index, Operation, Refusal};
use tenspec::value::{DType, Value};

use crate::{Held, candle_dtype};

type Op = Operation<Held>;

pub fn apply(op: &Op) -> Applied<Tensor> {
    let operands: Vec<&Tensor> = op.operands.iter().map(|held| &held.tensor).collect();
    let (dtype, cpu) = (candle_dtype(op.dtype)?, &Device::Cpu);
    let lacking = || Refusal::lacks(op.name);
    let has_mask = op.operands.iter().any(|held| held.is_mask);
    let last_axis = |x: &Tensor| Ok::<_, Refusal>(op.axis()? + 1 == x.rank());
    let result = match (op.name, operands.as_slice()) {
        ("zeros", []) => Tensor::zeros(op.shape()?, dtype, cpu),
        ("ones", []) => Tensor::ones(op.shape()?, dtype, cpu),
        ("zeros_like", [x]) if x.dtype() == dtype && x.dims() == op.shape()? => x.zeros_like(),
        ("ones_like", [x]) if x.dtype() == dtype && x.dims() == op.shape()? => x.ones_like(),
        ("eye", []) => Tensor::eye(count(op, "N")?, dtype, cpu),
        ("identity", []) => Tensor::eye(count(op, "n")?, dtype, cpu),
        ("tri", []) => Tensor::tril2(count(op, "N")?, dtype, cpu),
        ("arange", []) => return arange(op),

        ("astype", [x]) if op.dtype != DType::Bool || has_mask => x.to_dtype(dtype),
        ("reshape", [x]) => x.reshape(op.shape()?),
        ("broadcast_to", [x]) => x.broadcast_as(op.shape()?),
        ("transpose", [x]) => x.permute(op.axes()?),
        ("flip", [x]) => x.flip(op.axes()?),
        ("flipud", [x]) => x.flip(&[0]),
        ("fliplr", [x]) => x.flip(&[1]),
        ("roll", [x]) => {
            x.roll(op.integer("shift")?.and_then(|shift| shift.try_into().ok()).ok_or_else(lacking)?, op.axis()?)
        }
        ("tile", [x]) => x.repeat(repetitions(op, x.rank()).ok_or_else(lacking)?),
        ("concatenate", parts) => Tensor::cat(parts, op.axis()?),
        ("stack", parts) => Tensor::stack(parts, op.axis()?),
        ("unstack", [x]) => x.get_on_dim(op.axis()?, op.output()),
        ("meshgrid", axes @ [_, _, ..]) => {
            let indexing = op.text("indexing")?.unwrap_or("xy");
            let is_xy = ["ij", "xy"].iter().position(|known| *known == indexing).ok_or_else(lacking)? == 1;
            Ok(Tensor::meshgrid(axes, is_xy)?.swap_remove(op.output()))
        }
        ("[]", [x]) => return subscript(x, op.index()?),
        ("take", [x, positions]) if positions.rank() == 1 => {
            x.contiguous()?.index_select(&unsigned(positions)?, op.axis()?)
        }
        ("take_along_axis", [x, positions]) if agree_except(x, positions, op.axis()?) => {
            x.contiguous()?.gather(&unsigned(positions)?, op.axis()?)
        }
        ("where", [mask, a, b]) if op.operands[0].is_mask => mask.where_cond(a, b),

        ("equal", [a, b]) => a.eq(*b),
        ("not_equal", [a, b]) => a.ne(*b),
        ("less", [a, b]) => a.lt(*b),
        ("less_equal", [a, b]) => a.le(*b),
        ("greater", [a, b]) => a.gt(*b),
        ("greater_equal", [a, b]) => a.ge(*b),
        _ if has_mask => return Err(Refusal::lacks("arithmetic on bool")),

        ("negative", [x]) => x.neg(),
        ("absolute" | "fabs", [x]) => x.abs(),
        ("sign", [x]) => x.sign(),
        ("reciprocal", [x]) => x.recip(),
        ("square", [x]) => x.sqr(),
        ("sqrt", [x]) => x.sqrt(),
        ("exp", [x]) => x.exp(),
        ("log", [x]) => x.log(),
        ("sin", [x]) => x.sin(),
        ("cos", [x]) => x.cos(),
        ("tanh", [x]) => x.tanh(),
        ("ceil", [x]) => x.ceil(),
        ("floor", [x]) => x.floor(),
        ("rint" | "round", [x]) => x.round(),
        ("add", [a, b]) => a.broadcast_add(b),
        ("subtract", [a, b]) => a.broadcast_sub(b),
        ("multiply", [a, b]) => a.broadcast_mul(b),
        ("divide", [a, b]) => a.broadcast_div(b),
        ("power", [a, b]) if dtype.is_float() => a.broadcast_pow(b),
        ("maximum", [a, b]) => a.broadcast_maximum(b),
        ("minimum", [a, b]) => a.broadcast_minimum(b),
        ("clip", [x]) => match (op.tensor("a_min")?, op.tensor("a_max")?) {
            (Some(low), Some(high)) => x.clamp(&low.tensor, &high.tensor),
            _ => return Err(lacking()),
        },

        ("sum", [x]) => reduce(op, |axes| x.sum(axes), |axes| x.sum_keepdim(axes))?,
        ("mean", [x]) if dtype.is_float() => reduce(op, |axes| x.mean(axes), |axes| x.mean_keepdim(axes))?,
        ("max", [x]) if op.axes()?.len() > 1 && op.shape()?.is_empty() => x.max_all(),
        ("min", [x]) if op.axes()?.len() > 1 && op.shape()?.is_empty() => x.min_all(),
        ("max", [x]) => along(op, x, Tensor::max, Tensor::max_keepdim)?,
        ("min", [x]) => along(op, x, Tensor::min, Tensor::min_keepdim)?,
        // candle counts positions in u32.
        ("argmax", [x]) => along(op, x, Tensor::argmax, Tensor::argmax_keepdim)??.to_dtype(dtype),
        ("argmin", [x]) => along(op, x, Tensor::argmin, Tensor::argmin_keepdim)??.to_dtype(dtype),
        ("var", [x]) if op.number("ddof")? == Some(1.0) => along(op, x, Tensor::var, Tensor::var_keepdim)?,
        // candle multiplies by a square matrix of ones, which for a long axis exhausts the memory.
        ("cumsum" | "cumulative_sum", [x]) if x.dim(op.axis()?)? <= 300 => x.cumsum(op.axis()?),
        ("sort", [x]) if last_axis(x)? => Ok(x.contiguous()?.sort_last_dim(true)?.0),
        ("argsort", [x]) if last_axis(x)? => x.contiguous()?.arg_sort_last_dim(true)?.to_dtype(dtype),
        ("linalg.norm" | "linalg.vector_norm", [x]) if op.axes()?.len() == x.rank() => x.norm(),
        ("dot" | "vdot" | "inner", [a, b]) if (a.rank(), b.rank()) == (1, 1) => a.dot(b),
        ("matmul" | "linalg.matmul", [a, b]) if a.rank() > 1 && b.rank() > 1 => a.broadcast_matmul(b),
        ("matmul" | "linalg.matmul", [a, b]) if (a.rank(), b.rank()) == (2, 1) => a.mv(b),
        _ => return Err(lacking()),
    };
    result.map_err(refusal)
}

/// candle has errors of its own for a dtype or a layout that a kernel does not take.
fn refusal(error: candle_core::Error) -> Refusal {
    use candle_core::Error::*;
    match error {
        WithBacktrace { inner, .. } => refusal(*inner),
        UnsupportedDTypeForOp(dtype, name) => Refusal::lacks(format_args!("{name} of {dtype:?}")),
        RequiresContiguous { op } => Refusal::lacks(format_args!("{op} of a view")),
        MatMulUnexpectedStriding(_) => Refusal::lacks("matmul with these strides"),
        other => other.into(),
    }
}

type Answer = candle_core::Result<Tensor>;

fn reduce(op: &Op, dropping: impl Fn(&[usize]) -> Answer, keeping: impl Fn(&[usize]) -> Answer) -> Applied<Answer> {
    Ok(if op.flag("keepdims")? == Some(true) { keeping(op.axes()?) } else { dropping(op.axes()?) })
}

fn along(
    op: &Op,
    x: &Tensor,
    dropping: fn(&Tensor, usize) -> Answer,
    keeping: fn(&Tensor, usize) -> Answer,
) -> Applied<Answer> {
    let axis = op.axis()?;
    reduce(op, |_| dropping(x, axis), |_| keeping(x, axis))
}

/// candle's `gather` does not broadcast.
fn agree_except(a: &Tensor, b: &Tensor, axis: usize) -> bool {
    a.dims().iter().zip(b.dims()).enumerate().all(|(own, (a, b))| own == axis || a == b)
}

fn count(op: &Op, name: &str) -> Applied<usize> {
    op.integer(name)?.and_then(|count| count.try_into().ok()).ok_or_else(|| Refusal::lacks("negative counts"))
}

fn repetitions(op: &Op, rank: usize) -> Option<Vec<usize>> {
    let given = op.value("reps").ok()??;
    let counts = given.as_sequence().unwrap_or(std::slice::from_ref(given)).iter();
    let counts = counts.map(|count| if let Value::Int(count @ 1..) = count { Some(*count as usize) } else { None });
    counts.collect::<Option<Vec<_>>>().filter(|counts| counts.len() >= rank)
}

/// Positions as candle takes them: contiguous, and counted from the front.
fn unsigned(positions: &Tensor) -> Applied<Tensor> {
    let positions = positions.to_dtype(candle_core::DType::I64)?.contiguous()?;
    match positions.flatten_all()?.to_vec1::<i64>()?.iter().any(|&position| position < 0) {
        true => Err(Refusal::lacks("negative positions")),
        false => Ok(positions),
    }
}

fn arange(op: &Op) -> Applied<Tensor> {
    let (start, stop) = match (op.number("start")?, op.number("stop")?) {
        (start, Some(stop)) => (start.unwrap_or(0.0), stop),
        (stop, None) => (0.0, stop.unwrap_or(0.0)),
    };
    let step = op.number("step")?.unwrap_or(1.0);
    op.shape()?;
    Ok(match op.dtype {
        DType::Int64 if [start, stop, step].iter().all(|x| x.fract() == 0.0) => {
            Tensor::arange_step(start as i64, stop as i64, step as i64, &Device::Cpu)?
        }
        DType::Float64 => Tensor::arange_step(start, stop, step, &Device::Cpu)?,
        other => return Err(Refusal::lacks(format_args!("arange of {other}"))),
    })
}

fn subscript(x: &Tensor, parts: &[Index<Held>]) -> Applied<Tensor> {
    let (mut view, mut axis) = (x.clone(), 0);
    for part in parts {
        view = match *part {
            Index::At(position) => view.get_on_dim(axis, position)?,
            Index::NewAxis => view.unsqueeze(axis)?,
            Index::Slice { start, count, step: 1 } => view.narrow(axis, start, count)?,
            Index::Slice { .. } => return Err(Refusal::lacks("slices with a step")),
            Index::Tensor(_) => return Err(Refusal::lacks("index arrays")),
        };
        axis += usize::from(!matches!(part, Index::At(_)));
    }
    Ok(view)
}
