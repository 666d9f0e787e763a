//! The reference's primitives for placement cases.

use crate::backend::placement::{Placed, Placing};
use crate::engine::device::{DeviceTensor, Devices};
use crate::spec::placement::Factory;
use crate::value::{Array, DType, Device, Error, Result, Value, budget};

impl Placing for Devices {
    type Tensor = DeviceTensor;

    fn scope(&self, device: &Value, body: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        let Value::Str(name) = device else {
            return Err(Error::value(format!(
                "A device name must be a string. Received: device_name='{}'",
                shown(device)
            )));
        };
        Devices::scope(self, name.parse()?, body)?
    }

    fn current(&self) -> Result<Device> {
        Ok(Devices::current(self))
    }

    /// A placement case cannot see elements, so zeros serve for every factory.
    fn create(&self, using: Factory, shape: &[usize], dtype: DType, device: Option<&str>) -> Result<DeviceTensor> {
        if matches!(using, Factory::List | Factory::Numpy) {
            // The source is on the host, even if the tensor is not.
            budget::admit(Array::checked_size(shape)?, size_of::<Value>())?;
        }
        self.zeros(shape, dtype, device.map_or(Ok(Devices::current(self)), |name| self.find(name))?)
    }

    fn inspect(&self, tensor: &DeviceTensor) -> Placed {
        Placed { device: tensor.device(), dtype: tensor.dtype(), shape: tensor.shape().to_vec() }
    }

    fn zeros_like(&self, tensor: &DeviceTensor, _jit: bool) -> Result<DeviceTensor> {
        self.zeros(tensor.shape(), tensor.dtype(), tensor.device())
    }

    fn convert(&self, tensor: &DeviceTensor) -> Result<DeviceTensor> {
        Devices::convert(self, tensor)
    }

    fn move_to(&self, tensor: &DeviceTensor, device: &str) -> Result<DeviceTensor> {
        Devices::move_to(self, tensor, device.parse()?)
    }

    fn add(&self, left: &DeviceTensor, right: &DeviceTensor) -> Result<DeviceTensor> {
        if left.dtype() != right.dtype() {
            return Err(Error::unsupported("`combine` on two dtypes: promotion is a matter for fallback cases"));
        }
        Devices::add(self, left, right)
    }

    fn visible_gpus(&self) -> Result<Vec<usize>> {
        let positions: Option<_> = self.gpus().iter().map(|gpu| gpu.installed_position).collect();
        positions.ok_or_else(|| Error::unsupported("the driver does not tell which of the installed GPUs are visible"))
    }
}

/// Python's `str` of a scalar, and the type of anything else.
fn shown(value: &Value) -> String {
    match value {
        Value::None => "None".into(),
        Value::Bool(flag) => if *flag { "True" } else { "False" }.into(),
        Value::Int(whole) => whole.to_string(),
        Value::Float(real) => format!("{real:?}"),
        other => format!("<{}>", other.type_name()),
    }
}
