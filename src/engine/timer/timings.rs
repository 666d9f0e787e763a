//! A timer's result and its text.

use std::fmt;

use itertools::Itertools;

use crate::engine::ops::reduction::pairwise_sum;
use crate::value::{Error, ErrorClass, Result};

/// The samples of one benchmark, in seconds. It displays as [`Timings::to_text`] with the GPUs.
#[derive(Clone, Debug, PartialEq)]
pub struct Timings {
    name: String,
    rows: Vec<Vec<f64>>,
    gpus: Vec<usize>,
}

impl Timings {
    /// Takes a row of samples for the CPU, then one for each of `gpus`.
    ///
    /// # Errors
    /// `ValueError` for rows of different lengths. `AssertionError`, as in CuPy, for the wrong
    /// number of rows or no samples.
    pub fn new(name: String, rows: Vec<Vec<f64>>, gpus: Vec<usize>) -> Result<Self> {
        if !rows.iter().map(Vec::len).all_equal() {
            return Err(Error::value("every device must have the same number of samples"));
        }
        if rows.len() != gpus.len() + 1 {
            let message = format!("the CPU and `devices` need {} rows of times, not {}", gpus.len() + 1, rows.len());
            return Err(Error::raised(ErrorClass::AssertionError, message));
        }
        if rows[0].is_empty() {
            return Err(Error::raised(ErrorClass::AssertionError, "a result needs at least one sample"));
        }
        Ok(Self { name, rows, gpus })
    }

    /// The name of what was timed.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The time that each call took on the host.
    pub fn cpu_times(&self) -> &[f64] {
        &self.rows[0]
    }

    /// A row of times for each GPU, in the order in which they were listed.
    pub fn gpu_times(&self) -> &[Vec<f64>] {
        &self.rows[1..]
    }

    /// One line of statistics in microseconds, byte for byte as CuPy prints it.
    pub fn to_text(&self, show_gpu: bool) -> String {
        let gpus = self.gpus.iter().filter(|_| show_gpu).map(|id| format!("GPU-{id}"));
        let labels = std::iter::once("CPU".to_owned()).chain(gpus);
        let items = labels.zip(&self.rows).map(|(label, row)| format!("    {label}: {}", statistics(row))).join(" ");
        format!("{:<20}:{items}", self.name)
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_text(true))
    }
}

/// Each step is NumPy's, in NumPy's order: another can change the last printed digit.
fn statistics(seconds: &[f64]) -> String {
    let average = |items: &[f64]| pairwise_sum(items) / items.len() as f64;
    let micros: Vec<f64> = seconds.iter().map(|time| time * 1e6).collect();
    let mean = average(&micros);
    if micros.len() == 1 {
        return format!("{:>9} us", decimals(mean));
    }
    let squares: Vec<f64> = micros.iter().map(|time| (time - mean) * (time - mean)).collect();
    let extreme = |pick: fn(f64, f64) -> f64| {
        micros
            .iter()
            .fold(micros[0], |best, &time| if best.is_nan() || time.is_nan() { f64::NAN } else { pick(best, time) })
    };
    let [mean, deviation, min, max] =
        [mean, average(&squares).sqrt(), extreme(f64::min), extreme(f64::max)].map(decimals);
    format!("{mean:>9} us   +/- {deviation:>6} (min: {min:>9} / max: {max:>9}) us")
}

fn decimals(number: f64) -> String {
    if number.is_nan() { "nan".into() } else { format!("{number:.3}") }
}
