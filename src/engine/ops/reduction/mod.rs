//! Reductions, scans, statistics, sorting and searching.

#[cfg(target_arch = "x86_64")]
mod avx512;
mod bin_width;
mod bounds;
mod counting;
mod covariance;
mod differences;
mod error;
mod extremes;
mod fold;
mod histogram;
mod moments;
mod order;
mod out;
mod over;
mod pairwise;
mod quantile_methods;
mod quantiles;
mod quicksort;
mod scans;
mod searching;
mod sorting;
mod totals;
mod unique;
mod zeros;

use super::table::apply;
use super::{Op, argument};
use crate::value::{Array, Dims, Error, Result, Value};
pub use error::{grain, sum_error};
pub use pairwise::pairwise_sum;

pub(super) const FAMILIES: &[&[Op]] = &[
    totals::OPS,
    extremes::OPS,
    moments::OPS,
    scans::OPS,
    differences::OPS,
    covariance::OPS,
    quantiles::OPS,
    counting::OPS,
    histogram::OPS,
    sorting::OPS,
    searching::OPS,
    unique::OPS,
];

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
    let mut axes: Dims = layout.into();
    axes.sort_by_key(|&other| other == axis);
    let result = work(&array.permuted(&axes))?.unpermuted(&axes);
    Ok(if axes[..] == *layout { result } else { result.permuted(layout).copy()?.unpermuted(layout) })
}

fn concatenate(arrays: Vec<Array>, axis: usize) -> Result<Array> {
    let arrays = Value::Tuple(arrays.into_iter().map(Value::from).collect());
    argument::array(&super::call("concatenate", [arrays, axis.into()])?)
}

/// A one-dimensional argument.
fn vector(value: &Value) -> Result<Array> {
    let array = argument::array(value)?;
    match array.ndim() {
        0 => Err(Error::value("object of too small depth for desired array")),
        1 => Ok(array),
        _ => Err(Error::value("object too deep for desired array")),
    }
}

fn not_numeric() -> Error {
    Error::unsupported("computing with S1 arrays")
}
