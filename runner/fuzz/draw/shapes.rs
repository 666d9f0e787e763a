//! Drawing shapes, axes and dtypes.

use super::Draw;
use crate::value::{DType, Dims};

const LENGTHS: [usize; 16] = [1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 5, 6, 7];
/// Kernels change course at about these lengths: vectors, unrolled loops, blocks, buffers, threads.
const BOUNDARIES: [usize; 16] = [8, 8, 16, 16, 16, 32, 32, 32, 64, 64, 128, 128, 256, 512, 1024, 4096];
const RARE_BOUNDARIES: [usize; 3] = [8192, 32768, 65536];

impl Draw<'_> {
    pub(super) fn subject_shape(&self) -> Dims {
        self.subject.as_ref().map(|subject| subject.shape().into()).unwrap_or_default()
    }

    pub(super) fn length(&mut self) -> usize {
        if self.chance(0.025) { 0 } else { self.pick(&LENGTHS) }
    }

    pub(super) fn long_length(&mut self) -> usize {
        let boundary = self.pick(&BOUNDARIES);
        boundary - 1 + self.pick(&[0, 1, 2, 4])
    }

    pub(super) fn shape(&mut self) -> Dims {
        let mut shape: Dims = match self.pick(&[0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 3, 3, 4]) {
            _ if self.chance(0.001) => return [self.pick(&RARE_BOUNDARIES) + self.pick(&[0, 1, 7])].into(),
            4 => (0..self.rng.u8(4..=6)).map(|_| self.pick(&[1, 1, 2, 2, 3])).collect(),
            3 => (0..3).map(|_| self.length().min(4)).collect(),
            rank => (0..rank).map(|_| self.length()).collect(),
        };
        if (1..=2).contains(&shape.len()) && self.chance(0.06) {
            let axis = self.below(shape.len());
            shape[axis] = self.long_length();
        }
        shape
    }

    pub(super) fn below(&mut self, limit: usize) -> usize {
        self.rng.u32(..limit.max(1) as u32) as usize
    }

    pub(super) fn vector_shape(&mut self) -> Dims {
        [if self.chance(0.05) { self.long_length().min(1025) } else { self.length() }].into()
    }

    pub(super) fn matrix_shape(&mut self, is_square: bool) -> Dims {
        let mut shape: Dims = (0..self.pick(&[0, 0, 0, 0, 1, 1, 2])).map(|_| self.length().min(3)).collect();
        let is_large = shape.is_empty() && self.chance(0.03);
        let mut side = || if is_large { self.pick(&[8, 9, 16, 17, 33]) } else { self.length() };
        let rows = side();
        shape.extend([rows, if is_square { rows } else { side() }]);
        shape
    }

    /// A shape that broadcasts to the subject's and, if it `may_grow`, perhaps only with it.
    pub(super) fn broadcast_shape(&mut self, may_grow: bool) -> Dims {
        let mut shape = self.subject_shape();
        if self.chance(0.55) {
            return shape;
        }
        shape.drain(..self.pick(&[0, 0, 1, 2]).min(shape.len()));
        for length in &mut shape {
            if self.chance(0.3) {
                *length = if *length == 1 && may_grow { self.length() } else { 1 };
            }
        }
        if may_grow && shape.len() == self.subject_shape().len() && self.chance(0.3) {
            shape.insert(0, self.length().min(3));
        }
        shape
    }

    /// A shape for the other factor of a product, or for something else that shares an axis.
    pub(super) fn partner_shape(&mut self) -> Dims {
        let subject = self.subject_shape();
        let Some(&last) = subject.last() else { return self.shape() };
        match self.rng.u8(..8) {
            0 | 1 => subject,
            2 => [last].into(),
            3 | 4 => [last, self.length()].into(),
            5 => [self.length(), last].into(),
            6 => subject[..subject.len().saturating_sub(2)].iter().copied().chain([last, self.length()]).collect(),
            _ => [self.pick(&subject)].into(),
        }
    }

    /// Another shape of the subject's size, or one that the subject broadcasts to.
    pub(super) fn target_shape(&mut self) -> Vec<i64> {
        let subject = self.subject_shape();
        let small =
            |draw: &mut Self| (0..draw.pick(&[0, 1, 1, 2, 2, 3])).map(|_| draw.length().min(4) as i64).collect();
        match self.name.op.name {
            _ if self.is_wild => (0..self.rng.u8(1..3)).map(|_| self.rng.i64(-2..5)).collect(),
            "broadcast_to" => {
                let mut shape: Vec<i64> = small(self);
                shape.truncate(1);
                shape.extend(subject.iter().map(|&length| if length == 1 { self.length() } else { length } as i64));
                shape
            }
            "reshape" | ".reshape" => {
                let (mut shape, mut left) = (Vec::new(), subject.iter().product::<usize>() as i64);
                for factor in small(self) {
                    if factor > 0 && left % factor == 0 {
                        shape.push(factor);
                        left /= factor;
                    }
                }
                shape.push(if self.chance(0.3) { -1 } else { left });
                self.rng.shuffle(&mut shape);
                shape
            }
            _ => small(self),
        }
    }

    /// Distinct axes of the subject, some counted from the end.
    pub(super) fn axes(&mut self, count: usize) -> Vec<i64> {
        let adds_axes = matches!(self.name.op.name, "expand_dims" | "stack");
        let rank = (self.subject_shape().len() + if adds_axes { count } else { 0 }).max(1) as i64;
        if self.is_wild {
            return (0..count).map(|_| self.rng.i64(-rank - 1..=rank)).collect();
        }
        let mut axes: Vec<i64> = (0..rank).map(|axis| if self.chance(0.3) { axis - rank } else { axis }).collect();
        self.rng.shuffle(&mut axes);
        axes.truncate(count);
        axes
    }

    /// Any dtype, with the usual ones more often.
    pub(super) fn dtype(&mut self) -> DType {
        let usual =
            self.pick(&[DType::Float32, DType::Float32, DType::Float64, DType::Float64, DType::Int32, DType::Int64]);
        self.dtype_or_any(usual, 0.35)
    }

    pub(super) fn related_dtype(&mut self) -> DType {
        match self.subject.as_ref().map(|subject| subject.dtype()) {
            Some(dtype) if !self.is_wild => self.dtype_or_any(dtype, 0.65),
            _ => self.dtype(),
        }
    }

    fn dtype_or_any(&mut self, dtype: DType, share: f64) -> DType {
        if self.chance(share) { dtype } else { self.pick(&DType::NUMERIC) }
    }
}
