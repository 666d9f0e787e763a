//! The needs of what stands between square brackets.

use crate::backend::{Need, NeedSet};
use crate::engine::ops::{Call, argument};
use crate::value::{Array, DType, Value};

/// One of the comma-separated parts of a subscript.
enum Part<'a> {
    Integer,
    Slice(&'a [Value; 3]),
    NewAxis,
    Ellipsis,
    /// With its number of axes.
    Mask(usize),
    Indices,
}

impl<'a> Part<'a> {
    fn of(value: &'a Value) -> Self {
        match value {
            Value::Int(_) => Self::Integer,
            Value::Slice(bounds) => Self::Slice(bounds),
            Value::None => Self::NewAxis,
            Value::Ellipsis => Self::Ellipsis,
            _ => match Array::from_value(value, None) {
                Ok(mask) if mask.dtype() == DType::Bool => Self::Mask(mask.ndim()),
                _ => Self::Indices,
            },
        }
    }

    fn axes(&self) -> usize {
        match self {
            Self::Integer | Self::Slice(_) | Self::Indices => 1,
            Self::NewAxis | Self::Ellipsis => 0,
            Self::Mask(axes) => *axes,
        }
    }
}

/// Adds the needs of `subscript`, with which `call` reads or writes its first argument.
pub(super) fn inspect(subscript: &Value, call: &Call, needs: &mut NeedSet) {
    let values = if let Value::Tuple(values) = subscript { values } else { std::slice::from_ref(subscript) };
    needs.add_if(Need::ListOperand, values.iter().any(|value| value.as_sequence().is_some()));
    let parts: Vec<Part> = values.iter().map(Part::of).collect();
    let has = |fits: fn(&Part) -> bool| parts.iter().any(fits);
    let (has_mask, has_indices) =
        (has(|part| matches!(part, Part::Mask(_))), has(|part| matches!(part, Part::Indices)));
    let has_basic = has(|part| matches!(part, Part::Slice(_) | Part::NewAxis | Part::Ellipsis));
    needs.add_if(Need::NewAxis, has(|part| matches!(part, Part::NewAxis)));
    needs.add_if(Need::MaskIndex, has_mask);
    needs.add_if(Need::ArrayIndex, has_indices);
    needs.add_if(Need::MixedIndex, (has_mask && parts.len() > 1) || (has_indices && has_basic));
    needs.add_if(Need::DataDependentShape, has_mask && !call.op.mutates);

    let shape = call.value_at(0).as_array().map_or(&[][..], Array::shape);
    let spare_axes = shape.len().saturating_sub(parts.iter().map(Part::axes).sum());
    needs.add_if(Need::PartialIndex, spare_axes > 0 && !has_mask && !has(|part| matches!(part, Part::Ellipsis)));
    let mut axis = 0;
    for part in &parts {
        if let Part::Slice(bounds) = part {
            let length = shape.get(axis).map_or(i64::MAX, |&length| length as i64);
            let [start, stop, step] = bounds.each_ref().map(|bound| argument::integer(bound).ok());
            needs.add_if(Need::NegativeStep, step.is_some_and(|step| step < 0));
            needs.add_if(Need::ClippedSlice, start.into_iter().chain(stop).any(|at| !(-length..=length).contains(&at)));
            needs.add_if(Need::DataDependentShape, bounds.iter().any(|bound| bound.as_array().is_some()));
        }
        axis += if matches!(part, Part::Ellipsis) { spare_axes } else { part.axes() };
    }
}
