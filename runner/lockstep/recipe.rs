//! Giving a backend a view, when it can upload only contiguous arrays.

use crate::engine::ops::Call;
use crate::value::{Array, Dims, Result, Value};

/// How a backend comes by a view with its own operations.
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
