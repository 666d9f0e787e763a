//! The body of a placement case: steps that make tensors and report where they land.

use std::collections::HashMap;
use std::fmt;

use serde::de::{self, Deserializer, MapAccess, Visitor};
use serde::{Deserialize, Serialize};

use super::present;
use crate::value::{DType, ErrorClass, Value};

/// What a placement case does.
#[derive(Clone, Debug, Serialize)]
pub struct Placement {
    /// Its steps, in order.
    pub steps: Vec<Step>,
}

/// One step. Device names stay as they were written, so that a backend can refuse a bad one.
#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the fields are the step's keys")]
pub enum Step {
    /// Runs `steps` with another current device.
    Scope { scope: Value, steps: Vec<Step> },
    /// Makes a tensor, on the current device unless `device` names one.
    Create {
        create: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        device: Option<String>,
        shape: Vec<usize>,
        dtype: DType,
        using: Factory,
    },
    /// Makes zeros like another tensor, inside a compiled function if `jit` is set.
    CreateLike { create: String, like: String, jit: bool },
    /// Hands a tensor to the library's `convert_to_tensor`.
    Convert { convert: String, r#as: String },
    /// Copies a tensor to a named device.
    Move { r#move: String, device: String, r#as: String },
    /// Adds two tensors.
    Combine { combine: [String; 2], r#as: String },
    /// Raises an error of this class.
    Raise { raise: ErrorClass },
    /// Runs steps until one fails, and reports under `catch` whether one did.
    Try { r#try: Vec<Step>, catch: String },
    /// Runs steps on a new thread and waits for it.
    Thread { thread: Vec<Step> },
    /// Reports the device that the library calls current.
    Current { current: String },
    /// Reports the visible GPUs, each by its position among the installed ones.
    VisibleGpus { visible_gpus: String },
}

/// The function that makes a tensor.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum::Display, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
#[allow(missing_docs, reason = "undocumented variants are the function of that name")]
pub enum Factory {
    #[default]
    Ones,
    Zeros,
    Full,
    Arange,
    Linspace,
    Eye,
    /// Uniform random numbers.
    Random,
    /// Conversion of a nested list, or of a Python number if the shape is empty.
    List,
    /// Conversion of a NumPy array.
    Numpy,
}

impl Factory {
    /// The number of axes of what it makes, if that is fixed.
    fn rank(self) -> Option<usize> {
        match self {
            Self::Arange | Self::Linspace => Some(1),
            Self::Eye => Some(2),
            _ => None,
        }
    }

    /// Whether libraries agree that it makes tensors of `dtype`.
    fn makes(self, dtype: DType) -> bool {
        match self {
            Self::Random | Self::Linspace => dtype.is_float(),
            Self::Arange => dtype.is_float() || dtype.is_integer(),
            _ => dtype != DType::S1,
        }
    }
}

impl Placement {
    /// Checks the names that `steps` give and use.
    ///
    /// # Errors
    /// No steps, a name that is given twice or has a dot, or a tensor that no earlier step makes.
    pub fn new(steps: Vec<Step>) -> Result<Self, String> {
        if steps.is_empty() {
            return Err("`steps` is empty".into());
        }
        let placement = Self { steps };
        let mut is_tensor = HashMap::new();
        for step in placement.all_steps() {
            if let Some(name) = step.operands().iter().find(|name| is_tensor.get(name.as_str()) != Some(&true)) {
                return Err(format!("no earlier step makes a tensor called `{name}`"));
            }
            let Some(name) = step.name() else { continue };
            if name.is_empty() || name.contains('.') {
                return Err(format!("`{name}` cannot name a result: a name is not empty and has no dot"));
            }
            let reports = matches!(step, Step::Try { .. } | Step::Current { .. } | Step::VisibleGpus { .. });
            if is_tensor.insert(name, !reports).is_some() {
                return Err(format!("two steps give the name `{name}`"));
            }
        }
        Ok(placement)
    }

    /// Every step at any depth, in the order written.
    pub fn all_steps(&self) -> impl Iterator<Item = &Step> {
        let mut pending: Vec<&Step> = self.steps.iter().rev().collect();
        std::iter::from_fn(move || {
            let step = pending.pop()?;
            if let Step::Scope { steps, .. } | Step::Try { r#try: steps, .. } | Step::Thread { thread: steps } = step {
                pending.extend(steps.iter().rev());
            }
            Some(step)
        })
    }
}

impl Step {
    /// The key of the result that it adds.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Create { create: name, .. }
            | Self::CreateLike { create: name, .. }
            | Self::Convert { r#as: name, .. }
            | Self::Move { r#as: name, .. }
            | Self::Combine { r#as: name, .. }
            | Self::Try { catch: name, .. }
            | Self::Current { current: name }
            | Self::VisibleGpus { visible_gpus: name } => Some(name),
            Self::Scope { .. } | Self::Raise { .. } | Self::Thread { .. } => None,
        }
    }

    /// The names of the tensors that it reads.
    fn operands(&self) -> &[String] {
        match self {
            Self::CreateLike { like: name, .. }
            | Self::Convert { convert: name, .. }
            | Self::Move { r#move: name, .. } => std::slice::from_ref(name),
            Self::Combine { combine, .. } => combine,
            _ => &[],
        }
    }
}

/// Every key that some step takes.
#[derive(Default, Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
struct Keys {
    #[serde(deserialize_with = "present")]
    scope: Option<Value>,
    steps: Option<Vec<Step>>,
    create: Option<String>,
    device: Option<String>,
    shape: Option<Vec<usize>>,
    dtype: Option<DType>,
    using: Option<Factory>,
    like: Option<String>,
    jit: Option<bool>,
    convert: Option<String>,
    r#move: Option<String>,
    combine: Option<[String; 2]>,
    r#as: Option<String>,
    raise: Option<ErrorClass>,
    r#try: Option<Vec<Step>>,
    catch: Option<String>,
    thread: Option<Vec<Step>>,
    current: Option<String>,
    visible_gpus: Option<String>,
}

impl Keys {
    /// Takes the keys of one step and leaves the others.
    fn take_step(&mut self) -> Result<Step, String> {
        let needed = |value: &mut Option<String>, key| value.take().ok_or(format!("this step needs `{key}`"));
        Ok(if let Some(scope) = self.scope.take() {
            Step::Scope { scope, steps: self.steps.take().unwrap_or_default() }
        } else if let Some(create) = self.create.take() {
            self.take_creation(create)?
        } else if let Some(convert) = self.convert.take() {
            Step::Convert { convert, r#as: needed(&mut self.r#as, "as")? }
        } else if let Some(r#move) = self.r#move.take() {
            Step::Move { r#move, device: needed(&mut self.device, "device")?, r#as: needed(&mut self.r#as, "as")? }
        } else if let Some(combine) = self.combine.take() {
            Step::Combine { combine, r#as: needed(&mut self.r#as, "as")? }
        } else if let Some(raise) = self.raise.take() {
            Step::Raise { raise }
        } else if let Some(r#try) = self.r#try.take() {
            Step::Try { r#try, catch: needed(&mut self.catch, "catch")? }
        } else if let Some(thread) = self.thread.take() {
            Step::Thread { thread }
        } else if let Some(current) = self.current.take() {
            Step::Current { current }
        } else if let Some(visible_gpus) = self.visible_gpus.take() {
            Step::VisibleGpus { visible_gpus }
        } else {
            return Err("a step needs one of `scope`, `create`, `convert`, `move`, `combine`, `raise`, `try`, \
                        `thread`, `current` and `visible_gpus`"
                .into());
        })
    }

    fn take_creation(&mut self, create: String) -> Result<Step, String> {
        if let Some(like) = self.like.take() {
            return Ok(Step::CreateLike { create, like, jit: self.jit.take().unwrap_or(false) });
        }
        let using = self.using.take().unwrap_or_default();
        let shape = self.shape.take().unwrap_or_else(|| vec![2; using.rank().unwrap_or(1)]);
        if let Some(rank) = using.rank().filter(|&rank| rank != shape.len()) {
            return Err(format!("`using: {using}` needs a `shape` of length {rank}"));
        }
        let dtype = self.dtype.take().unwrap_or(DType::Float32);
        if !using.makes(dtype) {
            return Err(format!("`using: {using}` cannot make a tensor of {dtype}"));
        }
        Ok(Step::Create { create, device: self.device.take(), shape, dtype, using })
    }

    fn leftover(&self) -> Option<&'static str> {
        let keys = [
            ("steps", self.steps.is_some()),
            ("create", self.create.is_some()),
            ("device", self.device.is_some()),
            ("shape", self.shape.is_some()),
            ("dtype", self.dtype.is_some()),
            ("using", self.using.is_some()),
            ("like", self.like.is_some()),
            ("jit", self.jit.is_some()),
            ("convert", self.convert.is_some()),
            ("move", self.r#move.is_some()),
            ("combine", self.combine.is_some()),
            ("as", self.r#as.is_some()),
            ("raise", self.raise.is_some()),
            ("try", self.r#try.is_some()),
            ("catch", self.catch.is_some()),
            ("thread", self.thread.is_some()),
            ("current", self.current.is_some()),
            ("visible_gpus", self.visible_gpus.is_some()),
        ];
        keys.into_iter().find_map(|(key, is_left)| is_left.then_some(key))
    }
}

impl schemars::JsonSchema for Step {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Step".into()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Keys::json_schema(generator)
    }
}

impl<'de> Deserialize<'de> for Step {
    /// Checks the keys inside the visitor, so that an error has the step's own position.
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct StepVisitor;
        impl<'de> Visitor<'de> for StepVisitor {
            type Value = Step;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a step, such as `create: x`")
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Step, A::Error> {
                let mut keys = Keys::deserialize(de::value::MapAccessDeserializer::new(map))?;
                let step = keys.take_step().map_err(de::Error::custom)?;
                match keys.leftover() {
                    Some(key) => Err(de::Error::custom(format!("`{key}` does not go with this step's other keys"))),
                    None => Ok(step),
                }
            }
        }
        deserializer.deserialize_map(StepVisitor)
    }
}
