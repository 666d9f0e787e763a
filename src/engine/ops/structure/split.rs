//! Cutting an array into views.

use super::subscript::Span;
use super::{FIRST_AXIS, axis_among, existing_array, tuple_of};
use crate::engine::ops::{Call, Op, Param, Passing, Takes, argument};
use crate::value::{Error, ErrorClass, Result, Value, budget};

const ARY: Param = Param::required("ary", Takes::Array);
const CUTS: Param =
    Param::required("indices_or_sections", Takes::Like(&["1", "2", "3", "[1]", "[1, 3]", "[2, 1]", "[-1, 9]", "[]"]));
/// About what one view takes, so that a program cannot ask for billions of empty ones.
const BYTES_PER_VIEW: usize = 256;

pub(super) const OPS: &[Op] = &[
    Op::new("split", &[ARY, CUTS, FIRST_AXIS], |call| split(call, Sections::Equal)).moves_data(),
    Op::new("array_split", &[ARY, CUTS, FIRST_AXIS], |call| split(call, Sections::NearlyEqual)).moves_data(),
    Op::forwarding("hsplit", &[ARY, CUTS], |call| split_of_axis(call, horizontal_axis(call)?, 1)).moves_data(),
    Op::forwarding("vsplit", &[ARY, CUTS], |call| split_of_axis(call, 0, 2)).moves_data(),
    Op::forwarding("dsplit", &[ARY, CUTS], |call| split_of_axis(call, 2, 3)).moves_data(),
    Op::new("unstack", &[Param::positional("x", Takes::Array), FIRST_AXIS.passed(Passing::Keyword)], unstack)
        .moves_data(),
];

#[derive(PartialEq)]
enum Sections {
    Equal,
    /// The first ones take one more each.
    NearlyEqual,
}

fn horizontal_axis(call: &Call) -> Result<usize> {
    Ok(usize::from(call.first_array()?.ndim() > 0 && call.need("ary", existing_array)?.ndim() > 1))
}

fn split_of_axis(call: &Call, axis: usize, least_ndim: usize) -> Result<Call> {
    if call.first_array()?.ndim() < least_ndim {
        return Err(Error::value(format!("{} only works on arrays of {least_ndim} or more dimensions", call.spelling)));
    }
    Call::named("split", [call.value_at(0).clone(), call.value_at(1).clone(), axis.into()], [])
}

fn split(call: &Call, sections: Sections) -> Result<Value> {
    if sections == Sections::Equal && argument::complex(call.value(CUTS.name)).is_ok() {
        call.need("ary", existing_array)?;
    }
    let array = call.first_array()?;
    if array.ndim() == 0 && call.value_at(0).as_array().is_none() {
        return Err(Error::type_(format!("object of type '{}' has no len()", call.value_at(0).type_name())));
    }
    let axis = argument::wrap_axis(call.axis_or_default()?, array.ndim())
        .map_err(|error| Error::index(error.into_message()))?;
    let length = array.shape()[axis];
    if length != array.shape()[0] && call.value_at(0).as_array().is_none() {
        return Err(Error::unsupported("splitting a list along a later axis, which NumPy measures by the first"));
    }
    let cuts = match call.value(CUTS.name) {
        Value::List(cuts) | Value::Tuple(cuts) => cuts.clone(),
        cuts if argument::array(cuts)?.ndim() > 0 => argument::array(cuts)?.to_list()?.children().cloned().collect(),
        count => {
            if sections == Sections::Equal {
                check_division(length, count)?;
            }
            even_cuts(length, argument::float(count)? as usize)?
        }
    };
    budget::admit(cuts.len(), BYTES_PER_VIEW)?;
    let (starts, stops) = ([&Value::None].into_iter().chain(&cuts), cuts.iter().chain([&Value::None]));
    let views = starts.zip(stops).map(|(start, stop)| {
        let span = Span::new([start, stop, &Value::None], length)?;
        Ok(array.slice_axis(axis, span.start, span.count, 1).into())
    });
    views.collect::<Result<_>>().map(Value::List)
}

fn check_division(length: usize, count: &Value) -> Result<()> {
    match argument::float(count)? {
        0.0 if count.as_array().is_none() => {
            Err(Error::raised(ErrorClass::ZeroDivisionError, "integer modulo by zero"))
        }
        count if length as f64 % count == 0.0 => Ok(()),
        _ => Err(Error::value("array split does not result in an equal division")),
    }
}

fn even_cuts(length: usize, count: usize) -> Result<Vec<Value>> {
    if count == 0 {
        return Err(Error::value("number sections must be larger than 0."));
    }
    budget::admit(count, BYTES_PER_VIEW)?;
    Ok((1..count).map(|cut| (cut * (length / count) + cut.min(length % count)).into()).collect())
}

fn unstack(call: &Call) -> Result<Value> {
    let array = call.need("x", existing_array)?;
    if array.ndim() == 0 {
        return Err(Error::value("Input array must be at least 1-d."));
    }
    let axis = axis_among(call, array.ndim())?;
    budget::admit(array.shape()[axis], BYTES_PER_VIEW)?;
    Ok(tuple_of((0..array.shape()[axis]).map(|position| array.index_axis(axis, position).into_scalar())))
}
