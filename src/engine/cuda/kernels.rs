//! Array operations as launches of kernels, each dtype's compiled on first use.

use std::sync::{Arc, OnceLock};

use bytemuck::Zeroable;
use parking_lot::Mutex;

use super::array::GpuArray;
use super::gpu::{CudaGpu, Module};
use super::library::fault;
use super::nvrtc::Nvrtc;
use super::source::{Arguments, Axis, FUNCTIONS, Kernel, MAX_AXES, source};
use crate::value::{Array, DType, Dims, Error, Result, Runs, broadcast_shapes};

/// How many terms one thread adds. A longer sum becomes a tree, which also keeps its error small.
const TERMS_PER_THREAD: usize = 64;

/// The kernels of one GPU. Each method queues work and returns without waiting for it.
///
/// Each fails with a driver error, or as unsupported for a dtype that no kernel takes.
pub struct Kernels {
    gpu: Arc<CudaGpu>,
    compiler: Nvrtc,
    modules: [OnceLock<Result<Module>>; DType::NUMERIC.len()],
    recording: Mutex<Option<Vec<Launch>>>,
}

/// One launch of a kernel, which keeps its arrays alive and so can be repeated.
pub struct Launch {
    kernel: Kernel,
    dtype: DType,
    arguments: Arguments,
    /// The operands, then the result.
    arrays: Vec<GpuArray>,
}

#[allow(clippy::missing_errors_doc, reason = "stated once, on the type")]
impl Kernels {
    /// The driver must have [`library::FOR_KERNELS`](super::library::FOR_KERNELS).
    pub(super) fn new(gpu: Arc<CudaGpu>, compiler: Nvrtc) -> Self {
        Self { gpu, compiler, modules: Default::default(), recording: Mutex::default() }
    }

    /// The compiler in use.
    pub fn compiler(&self) -> &Nvrtc {
        &self.compiler
    }

    /// An array of `shape` filled with the one element of `value`.
    pub fn full(&self, shape: &[usize], value: &Array) -> Result<GpuArray> {
        self.run(Kernel::Fill, value.dtype(), &[], (shape, value.dtype()), with_constants(&[value])?)
    }

    /// `length` elements that start with two single ones of a dtype, and go on by their difference.
    pub fn ramp(&self, length: usize, first: &Array, second: &Array) -> Result<GpuArray> {
        self.run(Kernel::Ramp, first.dtype(), &[], (&[length], first.dtype()), with_constants(&[first, second])?)
    }

    /// A contiguous copy of `array` in `dtype`.
    pub fn astype(&self, array: &GpuArray, dtype: DType) -> Result<GpuArray> {
        let kernel = if dtype == array.dtype() { Kernel::Copy } else { Kernel::Cast };
        let arguments = Arguments { choice: numeric(dtype)? as i64, ..Arguments::zeroed() };
        self.run(kernel, array.dtype(), std::slice::from_ref(array), (array.shape(), dtype), arguments)
    }

    fn cast(&self, array: &GpuArray, dtype: DType) -> Result<GpuArray> {
        if array.dtype() == dtype { Ok(array.clone()) } else { self.astype(array, dtype) }
    }

    /// The elementwise function `name` of two operands, computed in `dtype`. One of a single operand
    /// ignores `right`. It raises `ValueError` if they do not broadcast.
    pub fn map(&self, name: &str, left: &GpuArray, right: &GpuArray, dtype: DType) -> Result<GpuArray> {
        let shape = broadcast_shapes(&[left.shape(), right.shape()])?;
        let choice = FUNCTIONS.iter().position(|own| own.name == name && own.kinds.contains(&dtype.kind()));
        let choice = choice.ok_or_else(|| Error::unsupported(format!("{name} of {dtype}")))?;
        let first = self.cast(left, dtype)?;
        let second = if std::ptr::eq(left, right) { first.clone() } else { self.cast(right, dtype)? };
        let result = if FUNCTIONS[choice].is_predicate { DType::Bool } else { dtype };
        let arguments = Arguments { choice: choice as i64, ..Arguments::zeroed() };
        self.run(Kernel::Map, dtype, &broadcast([first, second], &shape)?, (&shape, result), arguments)
    }

    /// `np.where`, in `dtype`. It raises `ValueError` if the three do not broadcast.
    pub fn select(&self, mask: &GpuArray, [yes, no]: [&GpuArray; 2], dtype: DType) -> Result<GpuArray> {
        let shape = broadcast_shapes(&[mask.shape(), yes.shape(), no.shape()])?;
        let operands = [self.cast(mask, DType::Bool)?, self.cast(yes, dtype)?, self.cast(no, dtype)?];
        self.run(Kernel::Select, dtype, &broadcast(operands, &shape)?, (&shape, dtype), Arguments::zeroed())
    }

    /// The sums in `dtype` over those of `axes` that `array` has.
    pub fn sum(&self, array: &GpuArray, axes: &[usize], keepdims: bool, dtype: DType) -> Result<GpuArray> {
        let working = if matches!(dtype, DType::Float16 | DType::BFloat16) { DType::Float32 } else { dtype };
        let cast = self.cast(&self.cast(array, dtype)?, working)?;
        let (summed, kept): (Vec<usize>, Vec<usize>) = (0..array.shape().len()).partition(|axis| axes.contains(axis));
        let size = |axes: &[usize]| axes.iter().map(|&axis| array.shape()[axis]).product::<usize>();
        let (lanes, mut terms) = (size(&kept), size(&summed));
        let length =
            |(axis, &length): (usize, &usize)| if axes.contains(&axis) { keepdims.then_some(1) } else { Some(length) };
        let shape: Dims = array.shape().iter().enumerate().filter_map(length).collect();

        let mut level = cast.viewed(cast.layout().permuted(&[kept, summed].concat()));
        loop {
            let parts = terms.div_ceil(TERMS_PER_THREAD).max(1);
            let arguments = Arguments { terms: terms as i64, parts: parts as i64, ..Arguments::zeroed() };
            if parts == 1 {
                return self.cast(&self.run(Kernel::Sum, working, &[level], (&shape, working), arguments)?, dtype);
            }
            (level, terms) = (self.run(Kernel::Sum, working, &[level], (&[lanes, parts], working), arguments)?, parts);
        }
    }

    /// Runs `work`, and gives the launches that any thread made meanwhile.
    pub fn record<T>(&self, work: impl FnOnce() -> T) -> (T, Vec<Launch>) {
        *self.recording.lock() = Some(Vec::new());
        let result = work();
        (result, self.recording.lock().take().unwrap_or_default())
    }

    /// Queues `launch`, which writes the same result each time.
    pub fn queue(&self, launch: &Launch) -> Result<()> {
        if !launch.arrays.iter().all(|array| array.is_on(&self.gpu)) {
            return Err(Error::value("an operand is on another GPU"));
        }
        // SAFETY: `run` took the addresses, lengths and strides from these arrays, which are alive and on
        // this GPU, and checked that they stay inside their memory.
        unsafe { self.module(launch.dtype)?.launch(launch.kernel, launch.arguments) }
    }

    fn module(&self, dtype: DType) -> Result<&Module> {
        let load = || {
            let image = self.compiler.compile(&source(dtype))?;
            // SAFETY: NVRTC made the image, and `new` asks for a driver that can load it.
            unsafe { Module::load(&self.gpu, &image) }
        };
        self.modules[numeric(dtype)?].get_or_init(load).as_ref().map_err(Clone::clone)
    }

    /// Launches the `kernel` of `dtype` on `operands` of one shape, into a new array.
    fn run(
        &self,
        kernel: Kernel,
        dtype: DType,
        operands: &[GpuArray],
        (shape, result_dtype): (&[usize], DType),
        mut arguments: Arguments,
    ) -> Result<GpuArray> {
        let result = GpuArray::uninitialised(&self.gpu, shape, result_dtype)?;
        (arguments.out, arguments.count) = (result.address()?, result.layout().size() as i64);
        if let Some(first) = operands.first().filter(|first| first.layout().size() > 0) {
            let operands: [&GpuArray; 3] = std::array::from_fn(|position| operands.get(position).unwrap_or(first));
            for (address, operand) in arguments.operands.iter_mut().zip(operands) {
                *address = operand.address()?;
            }
            for (position, (length, strides)) in Runs::new(operands.map(GpuArray::layout)).axes().enumerate() {
                let axis = arguments.axis.get_mut(position).ok_or_else(|| fault(format!("over {MAX_AXES} axes")))?;
                *axis = Axis { length: length as i64, strides: strides.map(|stride| stride as i64) };
                arguments.axes += 1;
            }
        }
        let launch = Launch { kernel, dtype, arguments, arrays: operands.iter().chain([&result]).cloned().collect() };
        self.queue(&launch)?;
        if let Some(launches) = &mut *self.recording.lock() {
            launches.push(launch);
        }
        Ok(result)
    }
}

/// The number of a numeric dtype, which is below that of any other.
fn numeric(dtype: DType) -> Result<usize> {
    DType::NUMERIC
        .contains(&dtype)
        .then_some(dtype as usize)
        .ok_or_else(|| Error::unsupported(format!("kernels for {dtype}")))
}

fn broadcast<const N: usize>(operands: [GpuArray; N], shape: &[usize]) -> Result<Vec<GpuArray>> {
    operands.iter().map(|operand| Ok(operand.viewed(operand.layout().broadcast_to(shape)?))).collect()
}

fn with_constants(values: &[&Array]) -> Result<Arguments> {
    let (mut arguments, dtype) = (Arguments::zeroed(), values[0].dtype());
    for (room, value) in arguments.constants.chunks_mut(dtype.itemsize()).zip(values) {
        room.copy_from_slice(&value.reshape(&[])?.cast(dtype)?.copy()?.memory_bytes()[..dtype.itemsize()]);
    }
    Ok(arguments)
}
