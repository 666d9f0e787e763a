//! Moving and converting the tensors inside nested data, as Lightning does.
//!
//! Lists, tuples, named tuples, dicts and dataclasses are rebuilt with their own type. Sets, dict
//! keys, plain objects and `init=False` fields are not looked into. The input is never changed.
//!
//! ```
//! use tenspec::engine::containers::to_scalars;
//! use tenspec::value::{Array, Device, Tensor, Value};
//!
//! let loss = Value::Tensor(Tensor { array: Array::from_vec(&[1], vec![2.0_f32]), device: Device::Cpu(0) });
//! let logged = to_scalars(&Value::List(vec![loss]))?;
//! std::assert_matches!(logged.as_sequence(), Some([Value::Float(2.0)]));
//! # Ok::<(), tenspec::value::Error>(())
//! ```

use super::device::Devices;
use crate::value::{Array, Device, Error, ErrorClass, Object, RecordKind, Result, Tensor, Value, shape_text};

/// A copy of `batch` with its tensors on `device`. One that is there already is not copied.
///
/// An object that has a `to` method is handed to `call_to` and comes back itself, even if its
/// method forgets to return it.
///
/// # Errors
/// `ValueError` for a missing device or a frozen dataclass, and `NotImplementedError` for a move
/// off the meta device.
pub fn to_device(devices: &Devices, batch: &Value, device: Device, mut call_to: impl FnMut(&Object)) -> Result<Value> {
    devices.check(device)?;
    map_leaves(batch, &mut |leaf| {
        match leaf {
            Value::Tensor(tensor) if tensor.device != device => *tensor = moved(devices, tensor, device)?,
            Value::Object(object) if object.to.is_some() => call_to(object),
            _ => {}
        }
        Ok(())
    })
}

/// A [`Tensor`] keeps its elements on the host, so they make the whole trip through the devices.
fn moved(devices: &Devices, tensor: &Tensor, device: Device) -> Result<Tensor> {
    let arrived = devices.move_to(&devices.place(&tensor.array, tensor.device)?, device)?;
    let array = match device {
        Device::Meta => Array::zeros(arrived.shape(), arrived.dtype())?,
        _ => arrived.to_array()?,
    };
    Ok(Tensor { array, device })
}

/// A copy of `batch` with each tensor replaced by its one element, as a Python scalar.
///
/// # Errors
/// `ValueError` for a tensor with any other number of elements or a frozen dataclass, and
/// `RuntimeError` for a meta tensor.
pub fn to_scalars(batch: &Value) -> Result<Value> {
    map_leaves(batch, &mut |leaf| {
        if let Value::Tensor(tensor) = leaf {
            *leaf = only_element(tensor)?;
        }
        Ok(())
    })
}

fn only_element(Tensor { array, device }: &Tensor) -> Result<Value> {
    if array.size() != 1 {
        return Err(Error::value(format!(
            "The metric of shape {} does not contain a single element, thus it cannot be converted to a scalar.",
            shape_text(array.shape())
        )));
    }
    if *device == Device::Meta {
        return Err(Error::raised(ErrorClass::RuntimeError, "Tensor.item() cannot be called on meta tensors"));
    }
    array.reshape(&[])?.to_list()
}

/// Whether `value` is looked into, and so comes back as a new object.
pub fn is_container(value: &Value) -> bool {
    matches!(value, Value::List(_) | Value::Tuple(_) | Value::Dict(_) | Value::Record(_))
}

fn map_leaves(batch: &Value, change: &mut dyn FnMut(&mut Value) -> Result<()>) -> Result<Value> {
    let mut copy = batch.clone();
    change_leaves(&mut copy, change)?;
    Ok(copy)
}

fn change_leaves(value: &mut Value, change: &mut dyn FnMut(&mut Value) -> Result<()>) -> Result<()> {
    if let Value::Record(record) = value
        && let RecordKind::Dataclass { frozen, no_init } = &record.kind
    {
        if *frozen && !record.fields.is_empty() {
            return Err(Error::value("A frozen dataclass was passed, but its fields cannot be replaced."));
        }
        let skipped: std::collections::HashSet<&String> = no_init.iter().collect();
        let mut fields = record.fields.iter_mut().filter(|(name, _)| !skipped.contains(name));
        return fields.try_for_each(|(_, field)| change_leaves(field, change));
    }
    if !is_container(value) {
        return change(value);
    }
    value.children_mut().try_for_each(|child| change_leaves(child, change))
}
