//! Transforms of one lane, on rustfft in double precision. Plans are kept for each thread.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use rustfft::{Fft, FftDirection, FftPlanner};

use crate::value::C128;

/// The cache is emptied when its plans cover more points than this.
const MAX_CACHED_POINTS: usize = 1 << 23;

/// Which sides of a transform are real.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Form {
    Complex,
    /// A real signal gives the half of the spectrum that decides the rest.
    FromReal,
    ToReal,
}

/// An unscaled transform of one length, ready to run.
pub struct Plan {
    points: usize,
    /// For a real signal of even length this has half the length: neighbours pair up as one number.
    fft: Arc<dyn Fft<f64>>,
    /// The roots of unity that take those pairs apart, for a quarter of the circle.
    roots: Vec<C128>,
}

struct Cache {
    planner: FftPlanner<f64>,
    plans: FxHashMap<(usize, Form, bool), Arc<Plan>>,
    points: usize,
}

thread_local! {
    static CACHE: RefCell<Option<Cache>> = const { RefCell::new(None) };
}

impl Plan {
    /// The plan for `points` points, which must be at least 1.
    pub fn get(points: usize, form: Form, direction: FftDirection) -> Arc<Plan> {
        CACHE.with_borrow_mut(|cache| {
            let key = (points, form, direction == FftDirection::Forward);
            if let Some(plan) = cache.as_ref().and_then(|cache| cache.plans.get(&key)) {
                return plan.clone();
            }
            cache.take_if(|cache| cache.points + points > MAX_CACHED_POINTS);
            let cache = cache.get_or_insert_with(|| Cache {
                planner: FftPlanner::new(),
                plans: FxHashMap::default(),
                points: 0,
            });
            let is_paired = form != Form::Complex && points.is_multiple_of(2);
            let fft = cache.planner.plan_fft(if is_paired { points / 2 } else { points }, direction);
            let turn = if direction == FftDirection::Forward { -std::f64::consts::TAU } else { std::f64::consts::TAU };
            let root = |index: usize| C128::cis(turn * index as f64 / points as f64);
            let plan = Arc::new(Plan {
                points,
                fft,
                roots: if is_paired { (0..=points / 4).map(root).collect() } else { Vec::new() },
            });
            cache.points += points;
            cache.plans.insert(key, plan.clone());
            plan
        })
    }

    /// Room for [`Plan::transform`] to work in.
    pub fn scratch(&self) -> Vec<C128> {
        bytemuck::zeroed_vec(self.fft.get_inplace_scratch_len())
    }

    /// The length of the buffer that a real transform works in.
    pub fn buffer_length(&self) -> usize {
        self.fft.len() + usize::from(self.is_paired())
    }

    fn is_paired(&self) -> bool {
        !self.roots.is_empty()
    }

    /// Transforms a complex lane in place.
    pub fn transform(&self, lane: &mut [C128], scratch: &mut [C128]) {
        self.fft.process_with_scratch(lane, scratch);
    }

    /// Leaves the half spectrum of `signal`, padded with zeros, at the start of `buffer`.
    pub fn transform_real(&self, signal: &[f64], buffer: &mut [C128], scratch: &mut [C128]) {
        let half = self.points / 2;
        if self.is_paired() {
            let (given, padding) = bytemuck::cast_slice_mut::<C128, f64>(buffer).split_at_mut(signal.len());
            given.copy_from_slice(signal);
            padding.fill(0.0);
            self.transform(&mut buffer[..half], scratch);
            buffer[half] = buffer[0];
            self.exchange_halves(buffer, C128::new(0.0, -1.0), 0.5);
            buffer[half].im = 0.0;
        } else {
            buffer.fill(C128::ZERO);
            buffer.iter_mut().zip(signal).for_each(|(item, &sample)| item.re = sample);
            self.transform(buffer, scratch);
        }
        buffer[0].im = 0.0;
    }

    /// Fills `signal` from the half spectrum at the start of `buffer`. The imaginary parts that no
    /// real signal can have are ignored.
    pub fn restore_real(&self, buffer: &mut [C128], signal: &mut [f64], scratch: &mut [C128]) {
        let half = self.points / 2;
        buffer[0].im = 0.0;
        if self.is_paired() {
            buffer[half].im = 0.0;
            self.exchange_halves(buffer, C128::I, 1.0);
            self.transform(&mut buffer[..half], scratch);
            signal.copy_from_slice(bytemuck::cast_slice(&buffer[..half]));
        } else {
            (1..=half).for_each(|index| buffer[self.points - index] = buffer[index].conj());
            self.transform(buffer, scratch);
            signal.iter_mut().zip(buffer).for_each(|(sample, item)| *sample = item.re);
        }
    }

    /// Converts between the spectrum of the paired samples and the half spectrum of the signal.
    fn exchange_halves(&self, spectrum: &mut [C128], quarter_turn: C128, scale: f64) {
        for (index, root) in self.roots.iter().enumerate() {
            let mirror = self.points / 2 - index;
            let (own, other) = (spectrum[index] * scale, spectrum[mirror].conj() * scale);
            let (even, odd) = (own + other, (own - other) * (root * quarter_turn));
            spectrum[mirror] = (even - odd).conj();
            spectrum[index] = even + odd;
        }
    }
}
