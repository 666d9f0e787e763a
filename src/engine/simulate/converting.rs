//! The reference's primitives for containers cases.

use crate::backend::containers::{Converting, MoveTrace};
use crate::engine::containers::{is_container, to_device, to_scalars};
use crate::engine::device::Devices;
use crate::value::{Result, Value};

impl Converting for Devices {
    type Batch = Value;

    fn build(&self, value: &Value) -> Result<Value> {
        check_devices(self, value)?;
        let mut batch = value.clone();
        batch.replace_arrays(&mut |array| array.copy())?;
        Ok(batch)
    }

    fn read(&self, batch: &Value) -> Result<Value> {
        Ok(batch.clone())
    }

    /// Of values, only arrays have an identity. Any other leaf is handed through as it is.
    fn is_same(&self, input: &Value, output: &Value) -> bool {
        match (input, output) {
            (Value::Tensor(input), Value::Tensor(output)) => input.array.is(&output.array),
            (Value::Tensor(_), _) => false,
            _ => !is_container(input),
        }
    }

    fn to_device(&self, batch: &Value, device: &str) -> Result<Value> {
        to_device(self, batch, device.parse()?, |_| {})
    }

    fn to_scalars(&self, batch: &Value) -> Result<Value> {
        to_scalars(batch)
    }

    fn trace_to_device(&self, batch: &Value, device: &str) -> Result<MoveTrace> {
        // A driver's copies to the host always wait, so none is unfinished.
        let (device, mut trace) = (device.parse()?, MoveTrace::default());
        to_device(self, batch, device, |_| trace.to_calls.push(device))?;
        Ok(trace)
    }
}

fn check_devices(devices: &Devices, value: &Value) -> Result<()> {
    if let Value::Tensor(tensor) = value {
        devices.check(tensor.device)?;
    }
    value.children().try_for_each(|child| check_devices(devices, child))
}
