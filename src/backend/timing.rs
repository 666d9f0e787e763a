//! Timing cases: the primitives that a library supplies, and the probe that watches its timer.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use itertools::Itertools;
use parking_lot::Mutex;

use crate::spec::timing::{Format, GpuReadings, Readings, Repeat, Timing, floats};
use crate::value::{Array, Error, ErrorClass, Result, Value, budget};

/// The timed function's own name, unless a case gives one.
pub const FUNCTION_NAME: &str = "work";

/// What a library supplies to run timing cases.
///
/// Each method fails with the library's own refusal, or with [`Error::unsupported`].
#[allow(clippy::missing_errors_doc, reason = "stated once, above")]
pub trait Timer {
    /// Times [`Probe::call`] with the library's timer, whose clock and GPU events report to `probe`.
    fn repeat(&self, arguments: &Repeat, probe: &Arc<Probe>) -> Result<Measured>;

    /// The library's text for a result.
    fn format(&self, result: &Format) -> Result<String>;
}

/// What a library's timer gave.
#[derive(Clone, Debug)]
pub struct Measured {
    /// The name that it reports.
    pub name: String,
    /// The samples on the host, in seconds.
    pub cpu_times: Vec<f64>,
    /// The samples on each GPU, in seconds.
    pub gpu_times: Vec<Vec<f64>>,
    /// The result as the library prints it, GPUs included.
    pub text: String,
    /// The GPU that is current afterwards, if there is one.
    pub current_gpu: Option<usize>,
}

/// Stands for the timed function and the clock, and hears of GPU events.
#[derive(Debug)]
pub struct Probe {
    clock: Option<Readings>,
    gpu_elapsed_ms: Option<GpuReadings>,
    fails_on_call: Option<usize>,
    started: Instant,
    log: Mutex<Log>,
}

#[derive(Debug, Default)]
struct Log {
    calls: usize,
    clock_reads: usize,
    /// By GPU, or under `None` where they share one series.
    elapsed_reads: HashMap<Option<usize>, usize>,
    measured_a_gpu: bool,
    first_arguments: Option<Value>,
    last_arguments: Option<Value>,
    /// What has happened since the last sample ended, with repeats counted.
    sample: Vec<(usize, Action)>,
    samples: Vec<(usize, Vec<(usize, Action)>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, strum::Display)]
enum Action {
    #[strum(to_string = "call")]
    Call,
    #[strum(to_string = "clock")]
    Clock,
    #[strum(to_string = "record {0}")]
    Record(usize),
    #[strum(to_string = "wait {0}")]
    Wait(usize),
}

const CLOCK_READS_PER_SAMPLE: usize = 3;

fn push_counted<T: PartialEq>(runs: &mut Vec<(usize, T)>, item: T) {
    match runs.last_mut() {
        Some((count, last)) if *last == item => *count += 1,
        _ => runs.push((1, item)),
    }
}

fn counted(count: usize, text: impl std::fmt::Display) -> String {
    if count == 1 { text.to_string() } else { format!("{count} x ({text})") }
}

impl Log {
    fn note(&mut self, action: Action) {
        push_counted(&mut self.sample, action);
    }

    fn end_sample(&mut self) {
        if !self.sample.is_empty() {
            push_counted(&mut self.samples, std::mem::take(&mut self.sample));
        }
    }

    /// A line for each run of like samples. The first holds the warm-up too.
    fn order(&mut self) -> Value {
        self.end_sample();
        let line =
            |actions: &[(usize, Action)]| actions.iter().map(|&(count, action)| counted(count, action)).join(", ");
        Value::List(self.samples.iter().map(|(count, actions)| Value::Str(counted(*count, line(actions)))).collect())
    }
}

impl Probe {
    /// The timed function. `args` is a tuple and `kwargs` a dict.
    ///
    /// # Errors
    /// `RuntimeError` on the call that the case wants to fail; a limit error once its time is up.
    pub fn call(&self, args: &Value, kwargs: &Value) -> Result<()> {
        budget::Deadline::current().check()?;
        let args = args.as_sequence().map_or_else(|| args.clone(), |items| Value::List(items.to_vec()));
        let arguments = Value::dict([("args", args), ("kwargs", kwargs.clone())]);
        let mut log = self.log.lock();
        log.calls += 1;
        log.note(Action::Call);
        log.first_arguments.get_or_insert_with(|| arguments.clone());
        log.last_arguments = Some(arguments);
        if self.fails_on_call == Some(log.calls) {
            return Err(Error::raised(ErrorClass::RuntimeError, "the timed function failed"));
        }
        Ok(())
    }

    /// The host clock, in seconds.
    pub fn now(&self) -> f64 {
        let mut log = self.log.lock();
        let earlier = log.clock_reads;
        log.clock_reads += 1;
        log.note(Action::Clock);
        if log.clock_reads.is_multiple_of(CLOCK_READS_PER_SAMPLE) {
            log.end_sample();
        }
        self.clock.as_ref().map_or_else(|| self.started.elapsed().as_secs_f64(), |clock| clock.after(earlier))
    }

    /// Hears that an event was recorded on a GPU.
    pub fn recorded(&self, gpu: usize) {
        self.log.lock().note(Action::Record(gpu));
    }

    /// Hears that the host waited for an event of a GPU.
    pub fn waited(&self, gpu: usize) {
        self.log.lock().note(Action::Wait(gpu));
    }

    /// The next time between two events of a GPU, or `None` if the case wants it measured.
    pub fn elapsed_ms(&self, gpu: usize) -> Option<f64> {
        let mut log = self.log.lock();
        let series = match &self.gpu_elapsed_ms {
            Some(GpuReadings::Shared(readings)) => Some((None, readings)),
            Some(GpuReadings::PerGpu(series)) => series.iter().find(|(id, _)| *id == gpu).map(|(_, r)| (Some(gpu), r)),
            None => None,
        };
        log.measured_a_gpu |= series.is_none();
        let (key, readings) = series?;
        let reads = log.elapsed_reads.entry(key).or_default();
        *reads += 1;
        Some(readings.after(*reads - 1))
    }

    /// Scripted times are lists. Measured ones are arrays, of which only the shape is certain.
    fn report(&self, repeat: &Repeat, measured: Measured) -> Result<Value> {
        let mut log = self.log.lock();
        let as_array_if = |is_measured: bool, times: Value| match is_measured {
            true => Array::from_value(&times, None).map(Value::Array),
            false => Ok(times),
        };
        let gpu_times = Value::List(measured.gpu_times.iter().map(|row| floats(row)).collect());
        let mut entries = vec![
            ("name", Value::Str(measured.name)),
            ("calls", log.calls.into()),
            ("cpu_times", as_array_if(self.clock.is_none(), floats(&measured.cpu_times))?),
            ("gpu_times", as_array_if(log.measured_a_gpu, gpu_times)?),
            ("order", log.order()),
        ];
        if self.clock.is_some() && !log.measured_a_gpu {
            entries.push(("text", Value::Str(measured.text)));
        }
        if repeat.args.is_some() || repeat.kwargs.is_some() {
            entries.push(("first_call", log.first_arguments.take().unwrap_or_default()));
            entries.push(("last_call", log.last_arguments.take().unwrap_or_default()));
        }
        if repeat.current_gpu.is_some() {
            entries.push(("current_gpu", measured.current_gpu.map_or(Value::None, Value::from)));
        }
        Ok(Value::dict(entries))
    }
}

/// Runs `timing` and gives the dict or the text that the case is judged by.
///
/// # Errors
/// Whatever the library or the timed function raises.
pub fn run(library: &dyn Timer, timing: &Timing) -> Result<Value> {
    match timing {
        Timing::Format { format } => library.format(format).map(Value::Str),
        Timing::Repeat { clock, gpu_elapsed_ms, repeat } => {
            let probe = Arc::new(Probe {
                clock: clock.clone(),
                gpu_elapsed_ms: gpu_elapsed_ms.clone(),
                fails_on_call: repeat.fails_on_call,
                started: Instant::now(),
                log: Mutex::default(),
            });
            let measured = library.repeat(repeat, &probe)?;
            probe.report(repeat, measured)
        }
    }
}
