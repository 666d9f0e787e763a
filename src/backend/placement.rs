//! Placement cases: the primitives that a library supplies, and the walk of a case's steps.

use std::collections::HashMap;

use crate::spec::placement::{Factory, Placement, Step};
use crate::value::{DType, Device, Error, ErrorClass, ErrorKind, Result, Value, budget};

/// What a library supplies to run placement cases.
///
/// Each method fails with the library's own refusal, or with [`Error::unsupported`] for an ability
/// that it lacks. Device names arrive as the case wrote them, bad ones included.
#[allow(clippy::missing_errors_doc, reason = "stated once, above")]
pub trait Placing: Sync {
    /// The library's tensor.
    type Tensor: Send;

    /// Runs `body` with `device` as the current device.
    fn scope(&self, device: &Value, body: &mut dyn FnMut() -> Result<()>) -> Result<()>;

    /// The device that the library calls current.
    fn current(&self) -> Result<Device>;

    /// Makes a tensor on `device`, or wherever the library puts new tensors.
    fn create(&self, using: Factory, shape: &[usize], dtype: DType, device: Option<&str>) -> Result<Self::Tensor>;

    /// Where a tensor is, and what it is.
    fn inspect(&self, tensor: &Self::Tensor) -> Placed;

    /// `zeros_like`, inside a compiled function if `jit` is set.
    fn zeros_like(&self, _tensor: &Self::Tensor, _jit: bool) -> Result<Self::Tensor> {
        Err(Error::unsupported("the `like` step"))
    }

    /// The library's `convert_to_tensor`.
    fn convert(&self, _tensor: &Self::Tensor) -> Result<Self::Tensor> {
        Err(Error::unsupported("the `convert` step"))
    }

    /// A copy on `device`.
    fn move_to(&self, _tensor: &Self::Tensor, _device: &str) -> Result<Self::Tensor> {
        Err(Error::unsupported("the `move` step"))
    }

    /// The sum of two tensors.
    fn add(&self, _left: &Self::Tensor, _right: &Self::Tensor) -> Result<Self::Tensor> {
        Err(Error::unsupported("the `combine` step"))
    }

    /// The visible GPUs, each by its position among the installed ones.
    fn visible_gpus(&self) -> Result<Vec<usize>> {
        Err(Error::unsupported("the `visible_gpus` step"))
    }
}

/// What a case can see of a tensor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placed {
    /// Where it is.
    pub device: Device,
    /// Its element type.
    pub dtype: DType,
    /// The length of each axis.
    pub shape: Vec<usize>,
}

/// Carries out the steps of `placement` and gives the dict that the case is judged by.
///
/// # Errors
/// The first error that no `try` step catches.
pub fn run<P: Placing>(library: &P, placement: &Placement) -> Result<Value> {
    let mut walk = Walk { library, tensors: HashMap::new(), reports: HashMap::new() };
    walk.steps(&placement.steps)?;
    let mut entries = Vec::new();
    for (step, name) in placement.all_steps().filter_map(|step| Some((step, step.name()?))) {
        entries.extend(walk.reports.remove(name).map(|report| (name.to_owned(), report)));
        // Tensors are looked at last, so that one which a later step moved in place shows.
        let Some(placed) = walk.tensors.get(name).map(|tensor| library.inspect(tensor)) else { continue };
        entries.push((name.to_owned(), Value::Str(placed.device.to_string())));
        if !matches!(step, Step::Create { .. }) {
            entries.push((format!("{name}.dtype"), Value::Str(placed.dtype.to_string())));
            entries.push((format!("{name}.shape"), counts(placed.shape)));
        }
    }
    Ok(Value::dict(entries))
}

fn counts(counts: Vec<usize>) -> Value {
    Value::List(counts.into_iter().map(Value::from).collect())
}

struct Walk<'a, P: Placing> {
    library: &'a P,
    tensors: HashMap<&'a str, P::Tensor>,
    reports: HashMap<&'a str, Value>,
}

impl<'a, P: Placing> Walk<'a, P> {
    fn steps(&mut self, steps: &'a [Step]) -> Result<()> {
        steps.iter().try_for_each(|step| self.step(step))
    }

    fn step(&mut self, step: &'a Step) -> Result<()> {
        budget::Deadline::current().check()?;
        let library = self.library;
        match step {
            Step::Scope { scope, steps } => library.scope(scope, &mut || self.steps(steps)),
            Step::Create { create, device, shape, dtype, using } => {
                self.keep(create, library.create(*using, shape, *dtype, device.as_deref())?)
            }
            Step::CreateLike { create, like, jit } => self.keep(create, library.zeros_like(self.tensor(like)?, *jit)?),
            Step::Convert { convert, r#as } => self.keep(r#as, library.convert(self.tensor(convert)?)?),
            Step::Move { r#move, device, r#as } => self.keep(r#as, library.move_to(self.tensor(r#move)?, device)?),
            Step::Combine { combine: [left, right], r#as } => {
                self.keep(r#as, library.add(self.tensor(left)?, self.tensor(right)?)?)
            }
            Step::Raise { raise } => Err(Error::raised(*raise, "raised by a step")),
            Step::Try { r#try, catch } => match self.steps(r#try) {
                Err(error) if !matches!(error.kind, ErrorKind::Raised(_)) => Err(error),
                ending => self.report(catch, Value::Bool(ending.is_err())),
            },
            Step::Thread { thread } => self.on_new_thread(thread),
            Step::Current { current } => self.report(current, Value::Str(library.current()?.to_string())),
            Step::VisibleGpus { visible_gpus } => self.report(visible_gpus, counts(library.visible_gpus()?)),
        }
    }

    fn on_new_thread(&mut self, steps: &'a [Step]) -> Result<()> {
        let budget = budget::Shared::current();
        std::thread::scope(|threads| {
            let thread = std::thread::Builder::new()
                .spawn_scoped(threads, || budget.within(|| self.steps(steps)))
                .map_err(|error| Error::limit(format!("cannot start a thread: {error}")))?;
            thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    fn tensor(&self, name: &str) -> Result<&P::Tensor> {
        let unmade = || Error::raised(ErrorClass::NameError, format!("the step that makes `{name}` did not finish"));
        self.tensors.get(name).ok_or_else(unmade)
    }

    fn keep(&mut self, name: &'a str, tensor: P::Tensor) -> Result<()> {
        self.tensors.insert(name, tensor);
        Ok(())
    }

    fn report(&mut self, name: &'a str, value: Value) -> Result<()> {
        self.reports.insert(name, value);
        Ok(())
    }
}
