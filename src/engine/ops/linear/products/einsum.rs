//! `einsum`, as diagonals, sums and a chain of stacked matrix products.

use std::borrow::Cow;

use itertools::Itertools;
use smallvec::SmallVec;

use super::allowance::{bound_adding_in, settled, shrunk_operands};
use super::subscripts::{self, LABELS, Term};
use super::{in_requested_order, matmul, requested_dtype};
use crate::engine::ops::linear::{apply, reduce};
use crate::engine::ops::{Accuracy, Call, Op, Param, Takes, argument};
use crate::value::{Array, Casting, DType, Dims, Error, Order, Result, Strides, Value};

pub const OPS: &[Op] = &[Op::new(
    "einsum",
    &[
        Param::rest("operands", Takes::Array),
        Param::keyword("out", Takes::Out),
        // It changes only the order of the work, which is free.
        Param::keyword("optimize", Takes::Like(&["False", "'greedy'"])),
        Param::keyword("dtype", Takes::DType),
        super::ORDER,
        Param::keyword("casting", Takes::Choice(&["no", "safe", "same_kind", "unsafe"])),
    ],
    einsum,
)
.accuracy(Accuracy::Bound(bound))
.shrinks(shrunk_operands)
.gives_no_scalar_if(ends_in_matmul)];

/// NumPy's optimised path multiplies pairs by `matmul`, and then reshapes the result.
fn ends_in_matmul(call: &Call) -> bool {
    let arrays = call.value_at(0).children().filter_map(|operand| argument::array(operand).ok());
    call.flag("optimize", false).unwrap_or(false) && arrays.filter(|array| array.size() != 1).count() > 1
}

/// NumPy's einsum keeps even half-precision sums in the result's dtype.
fn bound(call: &Call, result: &Value) -> Result<Value> {
    let result = argument::array(result)?;
    bound_adding_in(call, &result, result.dtype())
}

fn einsum(call: &Call) -> Result<Value> {
    call.read("order", argument::choice::<Order>)?;
    call.read("casting", argument::choice::<Casting>)?;
    let (mut terms, output) = subscripts::parse(call.value_at(0).as_sequence().unwrap_or_default())?;
    let out = call.out_array()?;
    terms.iter_mut().try_for_each(Term::take_diagonal)?;
    if let ([only], None) = (&terms[..], out)
        && only.labels.len() == output.len()
    {
        return Ok(only.array.permuted(&only.axes_for(&output)).into());
    }
    let operands = terms.iter().map(|term| term.array.clone()).collect_vec();
    let borrowed: SmallVec<&Array, 4> = operands.iter().collect();
    let dtypes = operands.iter().chain(out).map(Array::dtype);
    let natural = DType::promote_all(dtypes).unwrap_or(DType::Float64);
    let is_optimised = call.flag("optimize", false)?;
    if is_optimised && out.is_some_and(|out| out.dtype() != natural) {
        return Err(Error::unsupported("'optimize' with a narrower 'out', whose cast NumPy does not check"));
    }
    let dtype = requested_dtype(call, &borrowed, natural, Casting::Safe)?;
    if dtype == DType::BFloat16 || operands.iter().any(|operand| operand.dtype() == DType::BFloat16) {
        return Err(Error::unsupported("einsum of bfloat16"));
    }
    if out.is_some_and(|out| out.dtype() != dtype) {
        return Err(Error::unsupported("an 'out' of einsum with another dtype than the sum's, which NumPy also reads"));
    }
    let lengths = label_lengths(&terms)?;
    let shape: Dims = output.iter().map(|&label| lengths[label]).collect();
    Array::checked_size(&shape)?;
    let working = if dtype == DType::Float16 { DType::Float32 } else { dtype };
    terms.iter_mut().try_for_each(|term| term.prepare(&lengths, dtype, working))?;
    let mut chain = Chain { terms, output: &output, lengths: &lengths };
    let is_order_free = chain.sum_lone_labels()? || operands.len() > 2;
    let is_widened = DType::promote_all(operands.iter().map(Array::dtype)) != Some(dtype);
    let is_mixed = is_order_free && operands.iter().any(|operand| operand.dtype() != dtype);
    if (is_widened || is_mixed) && is_optimised {
        return Err(Error::unsupported("'optimize' with mixed dtypes, where NumPy's order decides each step's dtype"));
    }
    let result = chain.multiply_all()?.ordered(&output).into_owned().into_shape(&shape)?.into_dtype(dtype)?;
    let result = in_requested_order(call, result, &borrowed)?;
    // NumPy takes a factor that is repeated in memory out of the sum.
    let is_order_free = is_order_free || operands.iter().any(|operand| operand.strides().contains(&0));
    let is_view = operands.iter().any(|operand| operand.shares_memory(&result));
    settled(if is_view { result.copy()? } else { result }, &borrowed, is_order_free)
}

/// The length that each label broadcasts to.
fn label_lengths(terms: &[Term]) -> Result<[usize; LABELS]> {
    let mut lengths = [1; LABELS];
    for (&label, &length) in terms.iter().flat_map(|term| term.labels.iter().zip(term.array.shape())) {
        match lengths[label] {
            1 => lengths[label] = length,
            known if known == length || length == 1 => {}
            known => {
                return Err(Error::value(format!(
                    "operands could not be broadcast together: lengths {known} and {length} share a subscript"
                )));
            }
        }
    }
    Ok(lengths)
}

impl Term {
    /// Goes over to the view in which each label stands once.
    fn take_diagonal(&mut self) -> Result<()> {
        if (1..self.labels.len()).all(|axis| !self.labels[..axis].contains(&self.labels[axis])) {
            return Ok(());
        }
        let (mut labels, mut shape, mut strides) = (Dims::new(), Dims::new(), Strides::new());
        for ((&label, &length), &stride) in self.labels.iter().zip(self.array.shape()).zip(self.array.strides()) {
            match labels.iter().position(|&seen| seen == label) {
                Some(axis) if shape[axis] == length => strides[axis] += stride,
                Some(axis) => {
                    return Err(Error::value(format!(
                        "dimensions for a collapsing index don't match ({} != {length})",
                        shape[axis]
                    )));
                }
                None => {
                    labels.push(label);
                    shape.push(length);
                    strides.push(stride);
                }
            }
        }
        *self = Term { array: self.array.view(self.array.offset(), shape, strides), labels };
        Ok(())
    }

    /// Drops the axes that are broadcast, and casts to `dtype` and on to `working`.
    fn prepare(&mut self, lengths: &[usize], dtype: DType, working: DType) -> Result<()> {
        for axis in (0..self.labels.len()).rev() {
            if self.array.shape()[axis] != lengths[self.labels[axis]] {
                self.array = self.array.index_axis(axis, 0);
                self.labels.remove(axis);
            }
        }
        if self.array.dtype() != dtype || working != dtype {
            self.array = self.array.cast(dtype)?.into_dtype(working)?;
        }
        Ok(())
    }

    /// Its axes in the order of `labels`, which include all of its own.
    #[inline(always)]
    fn axes_for<'a>(&self, labels: impl IntoIterator<Item = &'a usize>) -> Dims {
        labels.into_iter().filter_map(|label| self.labels.iter().position(|own| own == label)).collect()
    }

    /// The array with its axes in that order.
    fn ordered<'a>(&self, labels: impl IntoIterator<Item = &'a usize>) -> Cow<'_, Array> {
        let axes = self.axes_for(labels);
        if axes.is_sorted() { Cow::Borrowed(&self.array) } else { Cow::Owned(self.array.permuted(&axes)) }
    }
}

/// The terms that are still to be multiplied.
struct Chain<'a> {
    terms: Vec<Term>,
    output: &'a [usize],
    lengths: &'a [usize],
}

impl Chain<'_> {
    /// Whether the result or a term other than those at `places` has `label`.
    fn is_needed(&self, label: usize, places: [usize; 2]) -> bool {
        let mut others = self.terms.iter().enumerate().filter(|(place, _)| !places.contains(place));
        self.output.contains(&label) || others.any(|(_, term)| term.labels.contains(&label))
    }

    fn size(&self, labels: &[usize]) -> usize {
        labels.iter().fold(1, |size, &label| size.saturating_mul(self.lengths[label]))
    }

    /// Sums each term over the labels that only it has, and says whether another term was waiting.
    fn sum_lone_labels(&mut self) -> Result<bool> {
        let mut has_summed = false;
        for place in 0..self.terms.len() {
            let Term { array, labels } = &self.terms[place];
            let is_kept = |&axis: &usize| self.is_needed(labels[axis], [place; 2]);
            if !(0..labels.len()).all(|axis| is_kept(&axis)) {
                let (kept, lone): (Dims, Dims) = (0..labels.len()).partition(is_kept);
                let shape: Dims = kept.iter().map(|&axis| array.shape()[axis]).collect();
                let array = reduce("sum", array, &lone, [("dtype", Value::DType(array.dtype()))])?.reshape(&shape)?;
                self.terms[place] = Term { array, labels: kept.iter().map(|&axis| labels[axis]).collect() };
                has_summed = true;
            }
        }
        Ok(has_summed && self.terms.len() > 1)
    }

    /// Multiplies the first term by the one that gives the smallest result, until one is left.
    fn multiply_all(mut self) -> Result<Term> {
        while let Some(place) = (1..self.terms.len()).min_by_key(|&place| self.size_after(place)) {
            self.terms[0] = self.product(place)?;
            self.terms.remove(place);
        }
        Ok(self.terms.remove(0))
    }

    /// The size of the first term once it is multiplied by the one at `place`; 0 if there is no choice.
    fn size_after(&self, place: usize) -> usize {
        if self.terms.len() == 2 { 0 } else { self.size(&self.groups(place)[..3].concat()) }
    }

    /// The labels that the first term and the one at `place` share and keep, those of each alone,
    /// and those that their product sums over.
    fn groups(&self, place: usize) -> [Dims; 4] {
        let (left, right) = (&self.terms[0].labels, &self.terms[place].labels);
        let mut groups = [Dims::new(), Dims::new(), Dims::new(), Dims::new()];
        let [batch, rows, columns, summed] = &mut groups;
        for &label in left {
            match right.contains(&label) {
                true if self.is_needed(label, [0, place]) => batch.push(label),
                true => summed.push(label),
                false => rows.push(label),
            }
        }
        right.iter().filter(|label| !left.contains(label)).for_each(|&label| columns.push(label));
        groups
    }

    fn product(&self, place: usize) -> Result<Term> {
        let [batch, rows, columns, summed] = self.groups(place);
        let stack = |term: &Term, rows: &[usize], columns: &[usize]| {
            let shape: Dims =
                batch.iter().map(|&label| self.lengths[label]).chain([self.size(rows), self.size(columns)]).collect();
            term.ordered(batch.iter().chain(rows).chain(columns)).reshape(&shape)
        };
        let (left, right) = (stack(&self.terms[0], &rows, &summed)?, stack(&self.terms[place], &summed, &columns)?);
        let product =
            if summed.is_empty() { apply("multiply", [&left, &right])? } else { matmul(&left, &right, left.dtype())? };
        let labels: Dims = batch.iter().chain(&rows).chain(&columns).copied().collect();
        let shape: Dims = labels.iter().map(|&label| self.lengths[label]).collect();
        Ok(Term { array: product.into_shape(&shape)?, labels })
    }
}
