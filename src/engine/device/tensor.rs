//! Tensors whose elements really are in a device's memory, and the rules of where results go.

use std::sync::Arc;

use super::{Devices, Memory};
use crate::engine::ops;
use crate::value::{Array, DType, Device, Dims, Error, ErrorClass, Result, Value, broadcast_shapes};

/// An array on a device. A clone shares its memory.
#[derive(Clone)]
pub struct DeviceTensor {
    dtype: DType,
    shape: Dims,
    storage: Storage,
}

#[derive(Clone)]
enum Storage {
    Host(usize, Array),
    Gpu(usize, Arc<dyn Memory>),
    Meta,
}

impl DeviceTensor {
    /// A tensor on the meta device. It takes no memory, whatever its shape.
    pub fn meta(shape: &[usize], dtype: DType) -> Self {
        Self { dtype, shape: shape.into(), storage: Storage::Meta }
    }

    /// Where it is.
    pub fn device(&self) -> Device {
        match self.storage {
            Storage::Host(index, _) => Device::Cpu(index),
            Storage::Gpu(index, _) => Device::Gpu(index),
            Storage::Meta => Device::Meta,
        }
    }

    /// The element type.
    pub fn dtype(&self) -> DType {
        self.dtype
    }

    /// The length of each axis.
    pub fn shape(&self) -> &[usize] {
        &self.shape
    }

    /// Its elements on the host. Those of a CPU tensor are shared, not copied.
    ///
    /// # Errors
    /// `NotImplementedError` for a meta tensor, or the driver's error.
    pub fn to_array(&self) -> Result<Array> {
        match &self.storage {
            Storage::Host(_, array) => Ok(array.clone()),
            Storage::Gpu(_, memory) => memory.download(),
            Storage::Meta => {
                Err(Error::raised(ErrorClass::NotImplementedError, "Cannot copy out of meta tensor; no data!"))
            }
        }
    }
}

impl std::fmt::Debug for DeviceTensor {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}{:?} on {}", self.dtype, self.shape(), self.device())
    }
}

impl Devices {
    /// A copy of `array` on `device`.
    ///
    /// # Errors
    /// `ValueError` if there is no such device, a limit error, or the driver's error.
    pub fn place(&self, array: &Array, device: Device) -> Result<DeviceTensor> {
        let storage = match self.check(device)? {
            Device::Cpu(index) => Storage::Host(index, array.copy()?),
            Device::Gpu(index) => Storage::Gpu(index, self.driver.upload(index, array)?.into()),
            Device::Meta => Storage::Meta,
        };
        Ok(DeviceTensor { dtype: array.dtype(), shape: array.shape().into(), storage })
    }

    /// Zeros on `device`.
    ///
    /// # Errors
    /// As [`Devices::place`].
    pub fn zeros(&self, shape: &[usize], dtype: DType, device: Device) -> Result<DeviceTensor> {
        match device {
            Device::Meta => Ok(DeviceTensor::meta(shape, dtype)),
            _ => self.place(&Array::zeros(shape, dtype)?, device),
        }
    }

    /// `tensor` on `device`: itself if it is there already, and otherwise a copy.
    ///
    /// # Errors
    /// As [`Devices::place`], and `NotImplementedError` for a meta tensor, which has nothing to copy.
    pub fn move_to(&self, tensor: &DeviceTensor, device: Device) -> Result<DeviceTensor> {
        match (&tensor.storage, self.check(device)?) {
            _ if tensor.device() == device => Ok(tensor.clone()),
            (_, Device::Meta) => Ok(DeviceTensor::meta(&tensor.shape, tensor.dtype)),
            (Storage::Gpu(_, memory), Device::Gpu(index)) => {
                Ok(DeviceTensor { storage: Storage::Gpu(index, memory.copy_to(index)?.into()), ..tensor.clone() })
            }
            _ => self.place(&tensor.to_array()?, device),
        }
    }

    /// `tensor` on the current device. A meta tensor becomes zeros of its shape and dtype.
    ///
    /// # Errors
    /// A limit error, or the driver's error.
    pub fn convert(&self, tensor: &DeviceTensor) -> Result<DeviceTensor> {
        match tensor.storage {
            Storage::Meta => self.zeros(&tensor.shape, tensor.dtype, self.current()),
            _ => self.move_to(tensor, self.current()),
        }
    }

    /// The sum of two tensors, on their [`common_device`]. The host computes it.
    ///
    /// # Errors
    /// As [`common_device`], and `ValueError` if the shapes do not broadcast.
    pub fn add(&self, left: &DeviceTensor, right: &DeviceTensor) -> Result<DeviceTensor> {
        let device = common_device(left, right)?;
        if device == Device::Meta {
            let shape = broadcast_shapes(&[&left.shape, &right.shape])?;
            return Ok(DeviceTensor::meta(&shape, left.dtype.promote(right.dtype)));
        }
        let sum = ops::call("add", [Value::Array(left.to_array()?), Value::Array(right.to_array()?)])?;
        self.place(&Array::from_value(&sum, None)?, device)
    }
}

/// The device on which an operation on two tensors runs, whatever the current one is.
///
/// # Errors
/// `RuntimeError` if they are on different devices, unless one is a 0-d tensor on a CPU and the
/// other is not on a CPU.
pub fn common_device(left: &DeviceTensor, right: &DeviceTensor) -> Result<Device> {
    let is_on_cpu = |tensor: &DeviceTensor| matches!(tensor.storage, Storage::Host(..));
    let may_join = |guest: &DeviceTensor, host| guest.shape.is_empty() && is_on_cpu(guest) && !is_on_cpu(host);
    let (first, second) = (left.device(), right.device());
    if first == second || may_join(right, left) {
        Ok(first)
    } else if may_join(left, right) {
        Ok(second)
    } else {
        let message = format!("Expected all tensors to be on the same device, but found {first} and {second}");
        Err(Error::raised(ErrorClass::RuntimeError, message))
    }
}
