//! One pass of a Fourier transform: every lane along one axis.

use itertools::Itertools;
use rustfft::FftDirection;

use super::plan::{Form, Plan};
use crate::engine::ops::linear::freedom::{are_finite, is_finite, leave_free, leave_spoilt};
use crate::engine::ops::parallel;
use crate::value::budget::{self, Deadline};
use crate::value::{Array, C128, Dims, Element, Result};

/// Points in one piece of shared work.
const PIECE_POINTS: usize = 1 << 14;
/// Plans and scratch space for an awkward length take up to this many times the lane's memory.
const WORKING_COPIES: usize = 8;

/// A transform along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Pass {
    pub axis: usize,
    /// The length of the signal; the input is cut or padded to fit.
    pub points: usize,
    pub form: Form,
    pub direction: FftDirection,
    /// Whether the complex side is conjugated, as `hfft` and `ihfft` have it.
    pub is_conjugated: bool,
    /// The factor that normalises the result.
    pub scale: f64,
}

/// Turns one input lane into one output lane, given a buffer and scratch space.
type LaneKernel<'a, In, Out> = &'a (dyn Fn(&Plan, &[In], &mut [Out], &mut [C128], &mut [C128]) + Sync);

impl Pass {
    /// The transformed array, in double precision. `signal` is what the first pass was given.
    pub fn run(&self, array: &Array, signal: &Array) -> Result<Array> {
        let (points, bins) = (self.points, self.points / 2 + 1);
        let conjugate = |item: &C128| if self.is_conjugated { item.conj() } else { *item };
        match self.form {
            Form::Complex => {
                self.each_lane::<C128, C128>(array, signal, [points, points], &|plan, input, output, _, scratch| {
                    output[..input.len()].copy_from_slice(input);
                    plan.transform(output, scratch);
                })
            }
            Form::FromReal => {
                self.each_lane::<f64, C128>(array, signal, [points, bins], &|plan, input, output, buffer, scratch| {
                    plan.transform_real(input, buffer, scratch);
                    output.iter_mut().zip(buffer).for_each(|(bin, item)| *bin = conjugate(item));
                })
            }
            Form::ToReal => {
                self.each_lane::<C128, f64>(array, signal, [bins, points], &|plan, input, output, buffer, scratch| {
                    buffer.iter_mut().zip(input).for_each(|(item, bin)| *item = conjugate(bin));
                    buffer[input.len()..].fill(C128::ZERO);
                    plan.restore_real(buffer, output, scratch);
                })
            }
        }
    }

    /// Runs `kernel` on at most `read` elements of each lane, to give `written` elements.
    fn each_lane<In: Element, Out: Element>(
        &self,
        array: &Array,
        signal: &Array,
        [read, written]: [usize; 2],
        kernel: LaneKernel<In, Out>,
    ) -> Result<Array> {
        let (last, read) = (array.ndim() - 1, read.min(array.shape()[self.axis]));
        let is_ready = self.axis == last && read == array.shape()[last];
        let lanes =
            if is_ready { array.clone() } else { array.moved_axis(self.axis, last).slice_axis(last, 0, read, 1) };
        let shape: Dims = lanes.shape()[..last].iter().copied().chain([written]).collect();
        let mut results = budget::zeroed_vec::<Out>(Array::checked_size(&shape)?)?;
        if !results.is_empty() {
            budget::admit(self.points, WORKING_COPIES * size_of::<C128>())?;
            let (plan, input) = (Plan::get(self.points, self.form, self.direction), lanes.values::<In>()?);
            let (input, work, deadline) = (&input[..], results.len() * 8, Deadline::current());
            parallel::for_each_piece(&mut results, written * PIECE_POINTS.div_ceil(written), work, &|start, piece| {
                if start > 0 && deadline.has_passed() {
                    return;
                }
                let mut buffer =
                    bytemuck::zeroed_vec(if self.form == Form::Complex { 0 } else { plan.buffer_length() });
                let mut scratch = plan.scratch();
                for (lane, output) in (start / written..).zip(piece.chunks_exact_mut(written)) {
                    kernel(&plan, &input[lane * read..][..read], output, &mut buffer, &mut scratch);
                }
                if self.scale != 1.0 {
                    bytemuck::cast_slice_mut::<Out, f64>(piece).iter_mut().for_each(|part| *part *= self.scale);
                }
            });
            if results.len() > PIECE_POINTS {
                deadline.check()?;
            }
            // What a finite signal can become by overflowing is up to the bound.
            if !are_finite::<f64>(bytemuck::cast_slice(&results)) && !is_finite(signal)? {
                for (lane, output) in results.chunks_exact_mut(written).enumerate() {
                    free_if_spoilt(&input[lane * read..][..read], output);
                }
            }
            // NumPy reads the first bin even if there is none.
            if read == 0 && self.form == Form::ToReal {
                leave_free(&mut results);
            }
        }
        let results = Array::from_vec(&shape, results);
        Ok(if self.axis == last { results } else { results.moved_axis(last, self.axis) })
    }
}

/// Which parts an infinity or NaN reaches, and as what, depends on the algorithm. But no algorithm gets a finite
/// sum from a term that is not: one part of each complex output is spoilt, and each real one that has such a term.
fn free_if_spoilt<In: Element, Out: Element>(input: &[In], output: &mut [Out]) {
    let parts = bytemuck::cast_slice::<In, f64>(input);
    if are_finite::<f64>(bytemuck::cast_slice(output)) || are_finite(parts) {
        return;
    }
    if Out::DTYPE.is_complex() {
        return leave_spoilt(output, parts.iter().any(|part| part.is_nan()));
    }
    let spoilt: Vec<_> = parts.iter().positions(|part| !part.is_finite()).collect();
    let points = output.len();
    for (time, item) in output.chunks_mut(1).enumerate() {
        // A real part counts with a cosine, which vanishes at odd quarter turns; an imaginary one at even ones.
        let is_term = |&at: &usize| {
            let quarters = 4 * (at / 2 * time % points);
            !quarters.is_multiple_of(points) || (quarters / points) % 2 == at % 2
        };
        if spoilt.iter().any(is_term) { leave_spoilt(item, false) } else { leave_free(item) }
    }
}
