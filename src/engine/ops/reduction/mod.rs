//! Reductions, scans, statistics, sorting and searching.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod bounds;
mod error;
mod extremes;
mod fold;
mod moments;
mod order;
mod over;
mod pairwise;
mod quicksort;
mod sorting;
mod totals;
mod zeros;

use super::{Op, argument};
use crate::value::{Array, DType, Error, Result};
pub use error::{grain, sum_error};
pub use pairwise::pairwise_sum;

pub(super) const FAMILIES: &[&[Op]] = &[totals::OPS, extremes::OPS, moments::OPS, sorting::OPS];

/// Runs another operation of the table on arrays.
fn apply<const N: usize>(name: &str, operands: [&Array; N]) -> Result<Array> {
    argument::array(&super::call(name, operands.map(|operand| operand.clone().into()))?)
}

/// Runs `work` on the view that has `axis` last, and lays its result out with the axes in `layout`.
fn with_axis_last(
    array: &Array,
    axis: usize,
    layout: &[usize],
    work: &dyn Fn(&Array) -> Result<Array>,
) -> Result<Array> {
    if axis + 1 == array.ndim() && layout.is_sorted() {
        return work(array);
    }
    let mut axes: crate::value::Dims = layout.into();
    axes.sort_by_key(|&other| other == axis);
    let result = work(&array.permuted(&axes))?.unpermuted(&axes);
    Ok(if axes[..] == *layout { result } else { result.permuted(layout).copy()?.unpermuted(layout) })
}

fn not_numeric() -> Error {
    Error::unsupported("computing with S1 arrays")
}

fn unsafe_cast(from: DType, to: DType) -> Error {
    Error::type_(format!("Cannot cast array data from dtype('{from}') to dtype('{to}') according to the rule 'safe'"))
}
