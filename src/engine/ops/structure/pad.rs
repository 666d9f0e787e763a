//! `np.pad`. Axes are padded in order, so the corners of a later axis come from the earlier ones.
//!
//! Means, medians and ramps carry the allowances of the operations that compute them.

use std::ops::Range;

use super::fill::empty;
use super::indexing::assign;
use super::order::laid_out;
use super::{compute, compute_with, tuple_of};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Dims, Error, Kind, Order, Result, Value};

const PAIRS: Takes = Takes::Like(&["1", "2", "(1, 3)", "((2, 1),)", "((1, 2), (3, 1))"]);
const PARAMS: &[Param] = &[
    Param::required("array", Takes::Array),
    Param::required("pad_width", Takes::Like(&["0", "1", "7", "(2, 0)", "((1, 3),)", "((0, 1), (5, 2))"])),
    Param::optional("mode", Takes::Choice(<Mode as strum::VariantNames>::VARIANTS)),
    Param::keyword("constant_values", PAIRS),
    Param::keyword("end_values", PAIRS),
    Param::keyword("stat_length", PAIRS),
    Param::keyword("reflect_type", Takes::Choice(&["even", "odd"])),
];

pub(super) const OPS: &[Op] = &[Op::new("pad", PARAMS, pad).moves_data()];

#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::IntoStaticStr, strum::VariantNames)]
#[strum(serialize_all = "snake_case")]
enum Mode {
    Constant,
    Edge,
    LinearRamp,
    Maximum,
    Mean,
    Median,
    Minimum,
    Reflect,
    Symmetric,
    Wrap,
    Empty,
}

impl Mode {
    /// The one keyword that goes with it.
    fn keyword(self) -> Option<&'static str> {
        match self {
            Mode::Constant => Some("constant_values"),
            Mode::LinearRamp => Some("end_values"),
            Mode::Maximum | Mode::Mean | Mode::Median | Mode::Minimum => Some("stat_length"),
            Mode::Reflect | Mode::Symmetric => Some("reflect_type"),
            Mode::Edge | Mode::Wrap | Mode::Empty => None,
        }
    }
}

fn pad(call: &Call) -> Result<Value> {
    let array = call.first_array()?;
    let widths = widths(call.value("pad_width"), array.ndim())?;
    let mode = call.given("mode").map_or(Ok(Mode::Constant), argument::choice);
    let mode = mode.map_err(|error| Error::value(error.into_message()))?;
    let is_foreign = |name: &&str| call.given(name).is_some() && mode.keyword() != Some(name);
    if let Some(name) = PARAMS[3..].iter().map(|param| param.name).find(is_foreign) {
        return Err(Error::value(format!("unsupported keyword argument for mode '{}': {name}", <&str>::from(mode))));
    }
    let padded_length = |(length, [before, after]): (&usize, &[usize; 2])| (length + before).saturating_add(*after);
    let shape: Dims = array.shape().iter().zip(&widths).map(padded_length).collect();
    let make = if mode == Mode::Empty && shape[..] != *array.shape() { empty } else { Array::zeros };
    let padded = laid_out(&shape, &Order::A.axes(&array), |shape| make(shape, array.dtype()))?;
    // The part that is the original along every axis from `first` on.
    let unpadded_from = |first: usize| {
        (first..array.ndim())
            .fold(padded.clone(), |view, axis| view.slice_axis(axis, widths[axis][0], array.shape()[axis], 1))
    };
    unpadded_from(0).assign(&array)?;
    let setting = mode.keyword().and_then(|name| call.get(name));
    if mode == Mode::Empty || (mode == Mode::Constant && setting.is_none()) {
        return Ok(padded.into());
    }
    if array.size() == 0 && mode != Mode::Constant {
        return match (0..array.ndim()).find(|&axis| array.shape()[axis] == 0 && shape[axis] > 0) {
            Some(axis) => {
                Err(Error::value(format!("can't extend empty axis {axis} using modes other than 'constant'")))
            }
            None => Ok(padded.into()),
        };
    }
    let settings = match (mode, setting) {
        (Mode::Reflect | Mode::Symmetric, _) => Vec::new(),
        (Mode::LinearRamp, None) => pairs(&Value::Int(0), array.ndim())?,
        (_, setting) => setting.map(|setting| pairs(setting, array.ndim())).transpose()?.unwrap_or_default(),
    };
    let is_odd = matches!(setting, Some(Value::Str(kind)) if kind == "odd");
    for (axis, [before, _]) in widths.iter().enumerate() {
        let view = unpadded_from(axis + 1).moved_axis(axis, 0);
        let lines = Lines { view, filled: *before..before + array.shape()[axis] };
        match mode {
            Mode::Reflect | Mode::Symmetric | Mode::Wrap if lines.filled.len() > 1 => {
                lines.continue_pattern(mode, is_odd)?
            }
            _ => lines.fill_sides(mode, settings.get(axis))?,
        }
    }
    Ok(padded.into())
}

/// A value for before and for after each axis. One or two numbers are NumPy scalars; more are Python's.
fn pairs(value: &Value, ndim: usize) -> Result<Vec<[Value; 2]>> {
    let given = argument::array(value)?;
    if given.ndim() < 3 && matches!(given.size(), 1 | 2) && given.shape() != [2, 1] {
        let flat = given.flat()?;
        return Ok(vec![[0, flat.size() - 1].map(|side| flat.index_axis(0, side).into_scalar().into()); ndim]);
    }
    let table = given.broadcast_to(&[ndim, 2])?;
    Ok((0..ndim).map(|axis| [0, 1].map(|side| table.item_at(2 * axis + side))).collect())
}

fn not_negative(value: &Value) -> Result<usize> {
    match argument::float(value)?.round_ties_even() {
        count if count >= 0.0 => Ok((count as usize).min(i64::MAX as usize)),
        _ => Err(Error::value("index can't contain negative values")),
    }
}

fn widths(value: &Value, ndim: usize) -> Result<Vec<[usize; 2]>> {
    if let Value::Dict(by_axis) = value {
        let mut table = vec![tuple_of([0_usize, 0]); ndim];
        for (axis, width) in &by_axis.entries {
            let axis = argument::axis(axis, ndim).map_err(|error| Error::index(error.into_message()))?;
            table[axis] =
                if width.as_sequence().is_some() { width.clone() } else { tuple_of([width.clone(), width.clone()]) };
        }
        return widths(&Value::List(table), ndim);
    }
    if argument::array(value)?.dtype().kind() != Kind::Signed {
        return Err(Error::type_("`pad_width` must be of integral type."));
    }
    pairs(value, ndim)?.iter().map(|[before, after]| Ok([not_negative(before)?, not_negative(after)?])).collect()
}

/// The lines that run along the axis being padded, which is the first of `view`.
struct Lines {
    view: Array,
    /// The positions that hold values already.
    filled: Range<usize>,
}

impl Lines {
    fn part(&self, positions: Range<usize>) -> Array {
        self.view.slice_axis(0, positions.start, positions.len(), 1)
    }

    /// The padding and the values of each side, both seen from the outer end inward.
    fn sides(&self) -> [(Array, Array); 2] {
        let (values, end) = (self.part(self.filled.clone()), self.view.shape()[0]);
        [
            (self.part(0..self.filled.start), values.clone()),
            (self.part(self.filled.end..end).flipped(0), values.flipped(0)),
        ]
    }

    fn fill_sides(&self, mode: Mode, settings: Option<&[Value; 2]>) -> Result<()> {
        for (side, (padding, values)) in self.sides().into_iter().enumerate() {
            match (mode, settings.map(|pair| &pair[side])) {
                (Mode::Constant, Some(constant)) => assign(&padding, constant)?,
                (Mode::LinearRamp, Some(end)) => {
                    let arguments =
                        [end.clone(), values.index_axis(0, 0).into(), padding.shape()[0].into(), Value::Bool(false)];
                    padding.assign(&compute_with(
                        "linspace",
                        arguments,
                        [("dtype", Value::DType(padding.dtype()))],
                    )?)?;
                }
                (Mode::Maximum | Mode::Mean | Mode::Median | Mode::Minimum, length) => {
                    let count = length.map_or(Ok(usize::MAX), not_negative)?.min(self.filled.len());
                    let start = if side == 0 { self.filled.start } else { self.filled.end - count };
                    padding.assign(&statistic(mode, self.part(start..start + count))?)?;
                }
                _ => padding.assign(&values.index_axis(0, 0))?,
            }
        }
        Ok(())
    }

    /// Grows outward by as many whole periods as are filled, so the rounds are few however wide the padding.
    fn continue_pattern(mut self, mode: Mode, is_odd: bool) -> Result<()> {
        let skipped_edge = usize::from(mode == Mode::Reflect);
        let period = self.filled.len() - skipped_edge;
        while self.filled.len() < self.view.shape()[0] {
            let usable = (self.filled.len() - skipped_edge) / period * period;
            let mut added = [0; 2];
            for (side, (padding, values)) in self.sides().into_iter().enumerate() {
                let count = usable.min(padding.shape()[0]);
                let mut next = match mode {
                    Mode::Wrap => values.slice_axis(0, usable - count, count, 1),
                    _ => values.slice_axis(0, skipped_edge, count, 1).flipped(0),
                };
                if is_odd {
                    let twice_the_edge = compute("multiply", [Value::Int(2), values.slice_axis(0, 0, 1, 1).into()])?;
                    next = compute("subtract", [twice_the_edge.into(), next.into()])?;
                }
                padding.slice_axis(0, padding.shape()[0] - count, count, 1).assign(&next)?;
                added[side] = count;
            }
            self.filled = self.filled.start - added[0]..self.filled.end + added[1];
        }
        Ok(())
    }
}

fn statistic(mode: Mode, values: Array) -> Result<Array> {
    let name = match mode {
        Mode::Maximum => "max",
        Mode::Minimum => "min",
        _ => mode.into(),
    };
    let needs_rounding = values.dtype().is_integer();
    let result = compute(name, [values.into(), Value::Int(0)])?;
    if needs_rounding && result.dtype().is_inexact() { compute("rint", [result.into()]) } else { Ok(result) }
}
