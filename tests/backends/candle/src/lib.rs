//! candle-core as a backend of single operations. It maps names, and never repairs an answer.

mod apply;

use candle_core::{Device, Tensor};
use tenspec::backend::Profile;
use tenspec::backend::operations::{Applied, Operands, Operation, Operations, Refusal};
use tenspec::value::{Array, DType, Element, bf16, f16};

/// candle on the CPU.
pub struct Candle;

/// A tensor with the dtype that it stands for. candle has no bool, and keeps masks as `u8`.
#[derive(Clone)]
pub struct Held {
    tensor: Tensor,
    is_mask: bool,
}

fn candle_dtype(dtype: DType) -> Applied<candle_core::DType> {
    use candle_core::DType::*;
    Ok(match dtype {
        DType::Bool | DType::UInt8 => U8,
        DType::UInt32 => U32,
        DType::Int16 => I16,
        DType::Int32 => I32,
        DType::Int64 => I64,
        DType::Float16 => F16,
        DType::BFloat16 => BF16,
        DType::Float32 => F32,
        DType::Float64 => F64,
        other => return Err(Refusal::lacks(other)),
    })
}

impl Operations for Candle {
    type Tensor = Held;

    fn describe(&self) -> Profile {
        tenspec::spec::from_yaml(include_bytes!("../profile.yaml")).expect("profile.yaml is a profile")
    }

    fn operands(&self) -> Operands {
        Operands::CastAndBroadcast
    }

    fn upload(&self, array: &Array) -> Applied<Held> {
        let dtype = candle_dtype(array.dtype())?;
        let tensor = Tensor::from_raw_buffer(&array.to_bytes()?, dtype, array.shape(), &Device::Cpu)?;
        Ok(Held { tensor, is_mask: array.dtype() == DType::Bool })
    }

    fn apply(&self, operation: &Operation<Held>) -> Applied<Held> {
        Ok(Held { tensor: apply::apply(operation)?, is_mask: operation.dtype == DType::Bool })
    }

    fn download(&self, Held { tensor, is_mask }: &Held) -> Applied<Array> {
        fn read<T: Element + candle_core::WithDType>(tensor: &Tensor) -> Applied<Array> {
            Ok(Array::from_vec(tensor.dims(), tensor.flatten_all()?.to_vec1::<T>()?))
        }
        use candle_core::DType::*;
        match tensor.dtype() {
            U8 if *is_mask => Ok(read::<u8>(tensor)?.astype(DType::Bool)?),
            U8 => read::<u8>(tensor),
            U32 => read::<u32>(tensor),
            I16 => read::<i16>(tensor),
            I32 => read::<i32>(tensor),
            I64 => read::<i64>(tensor),
            F16 => read::<f16>(tensor),
            BF16 => read::<bf16>(tensor),
            F32 => read::<f32>(tensor),
            F64 => read::<f64>(tensor),
            other => Err(Refusal::Raised(format!("gave a tensor of {other:?}"))),
        }
    }
}
