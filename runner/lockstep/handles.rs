//! Which of the backend's tensors stands for which of the program's arrays.

use rustc_hash::FxHashMap;

use crate::engine::ops::Call;
use crate::value::{Array, Dims, Result, Value};

/// Handles are swept once this many bytes have been added since the last sweep.
const SWEEP_BYTES: usize = 1 << 20;
const BYTES_PER_HANDLE: usize = 256;

pub(super) struct Handles<T> {
    /// By the memory that the arrays look into, then by their identity.
    by_memory: FxHashMap<usize, FxHashMap<usize, (Array, T)>>,
    bytes_until_sweep: usize,
}

impl<T: Clone> Handles<T> {
    pub fn new() -> Self {
        Self { by_memory: FxHashMap::default(), bytes_until_sweep: SWEEP_BYTES }
    }

    pub fn get(&self, array: &Array) -> Option<T> {
        Some(self.by_memory.get(&array.memory_id())?.get(&array.id())?.1.clone())
    }

    pub fn insert(&mut self, array: &Array, tensor: T) {
        self.bytes_until_sweep =
            self.bytes_until_sweep.saturating_sub(BYTES_PER_HANDLE + array.size() * array.dtype().itemsize());
        if self.bytes_until_sweep == 0 {
            self.sweep();
        }
        self.by_memory.entry(array.memory_id()).or_default().insert(array.id(), (array.clone(), tensor));
    }

    /// Drops the tensors of arrays that the program no longer holds.
    fn sweep(&mut self) {
        let mut kept = 0;
        self.by_memory.retain(|_, views| {
            views.retain(|_, (array, _)| array.has_clones());
            kept += views.len();
            !views.is_empty()
        });
        self.bytes_until_sweep = SWEEP_BYTES + kept * BYTES_PER_HANDLE;
    }

    /// Drops the tensors of all arrays that a write into `array` may have changed.
    pub fn forget_memory_of(&mut self, array: &Array) {
        self.by_memory.remove(&array.memory_id());
    }
}

/// How a backend comes by a view like `array` with its own operations.
pub(super) struct Recipe {
    /// The contiguous array to upload.
    pub base: Array,
    /// Each operation's name and second argument. The first is the result so far.
    pub steps: Vec<(&'static str, Value)>,
}

impl Recipe {
    /// A recipe that keeps what is odd about `array`: gaps, an offset, reversed, permuted and
    /// broadcast axes. `None` if nothing is.
    pub fn for_view(array: &Array) -> Result<Option<Recipe>> {
        if array.size() == 0 || array.ndim() == 0 || (array.is_contiguous() && array.offset() == 0) {
            return Ok(None);
        }
        let repeated = (0..array.ndim()).filter(|&axis| array.strides()[axis] == 0);
        let core = repeated.fold(array.clone(), |core, axis| core.slice_axis(axis, 0, 1, 1));
        let order = core.memory_order();
        let sorted = core.permuted(&order);
        let last = sorted.ndim() - 1;
        let backwards: isize = sorted
            .shape()
            .iter()
            .zip(sorted.strides())
            .map(|(&length, &stride)| (length as isize - 1) * stride.min(0))
            .sum();

        let (mut shape, mut slices) = (Dims::new(), Vec::new());
        for (axis, (&length, &stride)) in sorted.shape().iter().zip(sorted.strides()).enumerate() {
            let skipped = usize::from(axis == 0 && sorted.offset() as isize + backwards > 0);
            let step = if axis == last && length > 1 && stride.abs() > 1 { 2 } else { 1 };
            let (first, end) = (skipped, skipped + step * (length - 1));
            shape.push(skipped + step * length);
            slices.push(Value::Slice(Box::new(if stride < 0 {
                [end.into(), first.checked_sub(1).map_or(Value::None, Value::from), Value::Int(-(step as i128))]
            } else {
                [first.into(), Value::None, step.into()]
            })));
        }
        // Ones between the elements, so that a kernel which ignores strides gives a wrong sum.
        let base = Array::zeros(&shape, array.dtype())?;
        base.assign(&Array::scalar(1_u8))?;
        let subscript = Value::Tuple(slices);
        Call::named("[]=", [base.clone().into(), subscript.clone(), sorted.clone().into()], [])?.run()?;

        let counts = |counts: &[usize]| Value::Tuple(counts.iter().map(|&count| count.into()).collect());
        let inverse: Dims = (0..order.len()).flat_map(|axis| order.iter().position(|&own| own == axis)).collect();
        let steps = [
            (*shape != *sorted.shape() || backwards < 0).then_some(("[]", subscript)),
            (!order.is_sorted()).then(|| ("transpose", counts(&inverse))),
            (core.shape() != array.shape()).then(|| ("broadcast_to", counts(array.shape()))),
        ];
        Ok(Some(Recipe { base, steps: steps.into_iter().flatten().collect() }))
    }
}
