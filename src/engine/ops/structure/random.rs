//! `np.random`. Its values are free; their dtype, shape and range are not.

use super::{check_cast, compute, dtype_or};
use crate::engine::ops::{Call, Op, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Dims, Error, Result, Value, broadcast_shapes, budget, choice};

const SIZE: Param = Param::optional("size", Takes::Shape);
const LENGTHS: &[Param] = &[Param::rest("args", Takes::Count)];
const UNIFORM: &[Param] = &[Param::optional("low", Takes::Integer), Param::optional("high", Takes::Integer), SIZE];
const NORMAL: &[Param] = &[Param::optional("loc", Takes::Integer), Param::optional("scale", Takes::Count), SIZE];
const RANDINT: &[Param] =
    &[Param::required("low", Takes::Integer), Param::optional("high", Takes::Integer), SIZE, super::DTYPE];

pub(super) const OPS: &[Op] = &[
    Op::new("random.seed", &[Param::optional("seed", Takes::Count)], seed),
    Op::new("random.random", &[SIZE], uniform).moves_data(),
    Op::new("random.uniform", UNIFORM, uniform).moves_data(),
    Op::new("random.normal", NORMAL, normal).moves_data(),
    Op::new("random.randint", RANDINT, randint).moves_data(),
    Op::forwarding("random.rand", LENGTHS, |call| with_size(call, "random.random")),
    Op::forwarding("random.randn", LENGTHS, |call| with_size(call, "random.normal")),
];

fn with_size(call: &Call, name: &str) -> Result<Call> {
    let lengths = call.value_at(0);
    Call::named(name, [], lengths.children().next().map(|_| ("size", lengths.clone())))
}

fn seed(call: &Call) -> Result<Value> {
    let Some(given) = call.read("seed", argument::array)? else { return Ok(Value::None) };
    if given.size() > 0 {
        check_cast(given.dtype(), DType::Int64, Casting::SameKind)?;
    }
    let words = given.values::<i64>()?;
    if given.ndim() > 1 || words.is_empty() || words.iter().any(|&word| u32::try_from(word).is_err()) {
        return Err(Error::value("Seed must be between 0 and 2**32 - 1"));
    }
    choice::reseed(words.iter().fold(0, |seed, &word| fastrand::Rng::with_seed(seed).u64(..) ^ word as u64));
    Ok(Value::None)
}

/// The two parameters of a distribution, and the shape to draw.
struct Draws {
    parameters: [Array; 2],
    shape: Dims,
    /// Without a size, scalar parameters give a Python number.
    is_single: bool,
}

impl Draws {
    fn new(call: &Call, parameters: [Array; 2]) -> Result<Draws> {
        let size = call.read("size", argument::shape)?;
        let common = broadcast_shapes(&parameters.each_ref().map(Array::shape))?;
        let is_single = size.is_none() && common.is_empty();
        let shape = size.unwrap_or(common);
        parameters.iter().try_for_each(|parameter| parameter.broadcast_to(&shape).map(drop))?;
        Ok(Draws { parameters, shape, is_single })
    }

    fn of_floats(call: &Call, names: [&str; 2]) -> Result<Draws> {
        let read = |name, default| {
            let default = Value::Float(default);
            let value = call.given(name).unwrap_or(&default);
            check_cast(argument::array(value)?.dtype(), DType::Float64, Casting::Safe)?;
            Array::from_value(value, Some(DType::Float64))
        };
        Draws::new(call, [read(names[0], 0.0)?, read(names[1], 1.0)?])
    }

    /// One result for each pair of parameters.
    fn each<P: crate::value::Element, T: crate::value::Element>(
        &self,
        draw: impl Fn(&mut fastrand::Rng, P, P) -> Result<T>,
    ) -> Result<Array> {
        let size = Array::checked_size(&self.shape)?;
        let spread = |side: &Array| if side.size() == 1 { Ok(side.clone()) } else { side.broadcast_to(&self.shape) };
        let (first, second) = (spread(&self.parameters[0])?, spread(&self.parameters[1])?);
        let (first, second) = (first.values::<P>()?, second.values::<P>()?);
        let mut items = budget::vec_with_capacity(size)?;
        if size > 0 {
            let mut rng = choice::random();
            for (&first, &second) in first.iter().cycle().zip(second.iter().cycle()).take(size) {
                items.push(draw(&mut rng, first, second)?);
            }
        }
        Ok(Array::from_vec(&self.shape, items))
    }

    fn result(&self, drawn: Array) -> Value {
        if self.is_single { drawn.item_at(0) } else { drawn.into() }
    }
}

fn uniform(call: &Call) -> Result<Value> {
    let draws = Draws::of_floats(call, ["low", "high"])?;
    let finite =
        |width: f64| if width.is_finite() { Ok(width) } else { Err(Error::overflow("Range exceeds valid bounds")) };
    // NumPy checks the range even if it draws nothing.
    if draws.shape.contains(&0) {
        let [low, high] = draws.parameters.clone().map(Value::from);
        compute("subtract", [high, low])?.values::<f64>()?.iter().try_for_each(|&width| finite(width).map(drop))?;
    }
    Ok(draws.result(draws.each(|rng, low: f64, high| Ok(low + finite(high - low)? * rng.f64()))?))
}

fn normal(call: &Call) -> Result<Value> {
    let draws = Draws::of_floats(call, ["loc", "scale"])?;
    if draws.parameters[1].values::<f64>()?.iter().any(|scale| scale.is_sign_negative() && !scale.is_nan()) {
        return Err(Error::value("scale < 0"));
    }
    Ok(draws.result(draws.each(|rng, mean: f64, scale| Ok(mean + scale * standard_normal(rng)))?))
}

/// Marsaglia's polar method.
fn standard_normal(rng: &mut fastrand::Rng) -> f64 {
    loop {
        let (x, y) = (2.0 * rng.f64() - 1.0, 2.0 * rng.f64() - 1.0);
        let square = x * x + y * y;
        if square < 1.0 && square > 0.0 {
            return x * (-2.0 * square.ln() / square).sqrt();
        }
    }
}

fn randint(call: &Call) -> Result<Value> {
    let dtype = dtype_or(call, DType::Int64)?;
    let range = if dtype == DType::Bool { Some((0, 1)) } else { dtype.integer_range() };
    let (min, max) = range.ok_or_else(|| Error::type_(format!("Unsupported dtype dtype('{dtype}') for randint")))?;
    if let Some(size) = call.read("size", argument::shape)?.filter(|size| size.contains(&0)) {
        return Ok(Array::zeros(&size, dtype)?.into());
    }
    let (low, high) = match call.get("high") {
        Some(high) => (call.value("low"), high),
        None => (&Value::Int(0), call.value("low")),
    };
    // Both ends as distances from the dtype's minimum, which fit 64 bits once the upper one is inclusive.
    let distances = |ends: &Value, excluded: i128| {
        let (shape, ends) = match ends {
            Value::Int(_) => (Dims::new(), Value::List(vec![ends.clone()])),
            _ => argument::array(ends).and_then(|ends| Ok((ends.shape().into(), ends.flat()?.to_list()?)))?,
        };
        let distances = ends.children().map(|end| {
            let end = if let Value::Int(end) = end { *end } else { argument::float(end)? as i128 };
            let inside = Some(end.saturating_sub(excluded)).filter(|end| (min..=max).contains(end));
            inside
                .map(|end| (end - min) as u64)
                .ok_or_else(|| Error::value(format!("{end} is out of bounds for {dtype}")))
        });
        Ok::<_, Error>(Array::from_vec(&shape, distances.collect::<Result<_>>()?))
    };
    let draws = Draws::new(call, [distances(low, 0)?, distances(high, 1)?])?;
    let drawn = draws.each(|rng, low: u64, high| match low <= high {
        true => Ok(rng.u64(low..=high).wrapping_add(min as u64)),
        false => Err(Error::value("low >= high")),
    })?;
    let drawn = drawn.cast(dtype)?;
    let is_python_type = call.get("dtype").is_none() || dtype == DType::Bool;
    Ok(if draws.is_single && !is_python_type { drawn.into_scalar().into() } else { draws.result(drawn) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::ops;
    use crate::value::{ErrorClass, ErrorKind};

    #[test]
    fn a_range_must_be_finite_even_if_nothing_is_drawn() {
        let draw_none = |high| ops::call("random.uniform", [Value::Int(0), Value::Float(high), Value::Int(0)]);
        assert!(draw_none(1.0).is_ok());
        assert_eq!(draw_none(f64::INFINITY).unwrap_err().kind, ErrorKind::Raised(ErrorClass::OverflowError));
    }

    #[test]
    fn none_does_not_stand_for_a_default_parameter() {
        assert!(ops::call("random.uniform", [Value::None]).is_err());
        assert!(ops::call("random.normal", [Value::Int(0), Value::None]).is_err());
    }
}
