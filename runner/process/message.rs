//! The protocol's messages. Each is one line of JSON; docs/protocol.md describes them.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use super::edits::ProfileEdits;
use super::handle::Handle;
use crate::backend::operations::{Operands, Operation};
use crate::backend::{Argument, Ending, Layout, Observation, Raised, Remarks, Task, Work};
use crate::spec::{Kind, Machine, containers, placement, timing};
use crate::value::{Value, with_attachments};

/// The version of the protocol.
pub const PROTOCOL: u32 = 1;

/// What a worker can be asked. On the wire it is `{"id": N, "<variant>": {...}}`.
#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Request<'a> {
    /// Answered by a [`Welcome`].
    Hello {
        protocol: u32,
        machine: &'a Machine,
    },
    /// Answered by a [`Report`].
    Run {
        kind: Kind,
        #[serde(skip_serializing_if = "Option::is_none")]
        machine: Option<&'a Machine>,
        work: WorkMessage<'a>,
    },
    /// This and the rest go only to a worker of single operations, and are answered by a [`Report`].
    Upload {
        tensor: &'a Handle,
        array: &'a Value,
    },
    Apply {
        tensor: &'a Handle,
        #[serde(flatten)]
        operation: &'a Operation<Handle>,
    },
    Download {
        tensor: &'a Handle,
    },
    Release {
        tensors: Vec<u64>,
    },
}

#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(crate) enum WorkMessage<'a> {
    Fallback { source: &'a str, names: &'a [String], arguments: Vec<ArgumentMessage<'a>> },
    Placement(&'a placement::Placement),
    Containers(&'a containers::Conversion),
    Timing(&'a timing::Timing),
}

#[derive(Debug, Serialize)]
pub(crate) struct ArgumentMessage<'a> {
    name: &'a str,
    /// Left out if the worker still has it from the request before.
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<&'a Value>,
    layout: Layout,
}

impl<'a> Request<'a> {
    /// The request to run `task`, for a worker that has kept the arguments of the `previous` one.
    pub fn run(task: &'a Task, previous: Option<&Task>) -> Self {
        let (kind, work) = match &task.work {
            Work::Fallback(program) => {
                let mut kept = previous.map_or(&[][..], Task::arguments).iter();
                let message = |Argument { name, value, layout }: &'a _| {
                    let is_kept = kept.next().is_some_and(|kept| are_the_same_arrays(value, &kept.value));
                    ArgumentMessage { name, value: (!is_kept).then_some(value), layout: *layout }
                };
                let arguments = program.arguments.iter().map(message).collect();
                (Kind::Fallback, WorkMessage::Fallback { source: &program.source, names: &program.names, arguments })
            }
            Work::Placement(work) => (Kind::Placement, WorkMessage::Placement(work)),
            Work::Containers(work) => (Kind::Containers, WorkMessage::Containers(work)),
            Work::Timing(work) => (Kind::Timing, WorkMessage::Timing(work)),
        };
        let is_plain = kind == Kind::Fallback && task.machine == Machine::default();
        Self::Run { kind, machine: (!is_plain).then_some(&task.machine), work }
    }

    /// Does the costly part of sending, which needs no worker.
    pub fn encode(&self) -> serde_json::Result<Encoded> {
        Ok(Encoded { json: serde_json::to_vec(self)?, attachments: Vec::new() })
    }

    /// As [`Request::encode`], with long arrays as attachments.
    pub fn encode_attaching(&self) -> serde_json::Result<Encoded> {
        let mut attachments = Vec::new();
        let json = with_attachments(&mut attachments, || serde_json::to_vec(self))?;
        Ok(Encoded { json, attachments })
    }
}

fn are_the_same_arrays(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Array(a), Value::Array(b)) => a.is(b),
        (Value::List(a), Value::List(b)) | (Value::Tuple(a), Value::Tuple(b)) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| are_the_same_arrays(a, b))
        }
        _ => false,
    }
}

/// A [`Request`] as JSON, still without its id.
#[derive(Debug)]
pub(crate) struct Encoded {
    json: Vec<u8>,
    attachments: Vec<Vec<u8>>,
}

impl Encoded {
    /// Appends what sends it under `id`.
    pub(super) fn write(&self, id: u64, stream: &mut Vec<u8>) {
        for bytes in &self.attachments {
            stream.extend_from_slice(format!("{{\"attachment\":{}}}\n", bytes.len()).as_bytes());
            stream.extend_from_slice(bytes);
        }
        stream.extend_from_slice(format!("{{\"id\":{id},").as_bytes());
        stream.extend_from_slice(&self.json[1..]);
        stream.push(b'\n');
    }
}

/// The line before the bytes of an attachment.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct AttachmentHeader {
    #[serde(rename = "attachment")]
    pub length: u64,
}

/// A line from a worker, with the attachments that came before it.
#[derive(Debug, PartialEq)]
pub(super) struct Received {
    pub line: Vec<u8>,
    pub attachments: Vec<Vec<u8>>,
}

impl Received {
    /// Uses up the attachments that it reads.
    pub fn parse<T: DeserializeOwned>(&mut self) -> serde_json::Result<T> {
        with_attachments(&mut self.attachments, || serde_json::from_slice(&self.line))
    }
}

/// A worker's answer to one request.
pub(crate) trait Reply: DeserializeOwned {
    /// The id of the request that it answers.
    fn id(&self) -> u64;
}

/// The answer to `hello`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Welcome {
    id: u64,
    /// Checked before the rest, which another version may spell differently.
    #[serde(rename = "protocol")]
    _protocol: u32,
    #[serde(default)]
    pub profile: ProfileEdits,
    /// Present if it runs programs as single operations.
    pub operands: Option<Operands>,
    /// A `run` may leave out a value that the one before it had.
    #[serde(default)]
    pub keeps_arguments: bool,
    /// A `run` may have attachments.
    #[serde(default)]
    pub takes_attachments: bool,
    /// Given while the library was loading.
    #[serde(default)]
    pub warnings: Vec<String>,
    /// Why it will answer nothing else.
    pub cannot_start: Option<String>,
}

impl Reply for Welcome {
    fn id(&self) -> u64 {
        self.id
    }
}

/// The answer to every other request.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Report {
    id: u64,
    #[serde(default, deserialize_with = "even_if_null")]
    returned: Option<Value>,
    raised: Option<Raised>,
    unsupported: Option<String>,
    failed: Option<String>,
    /// The worker is then no longer trusted.
    pub crashed: Option<String>,
    #[serde(default)]
    warnings: Vec<String>,
    #[serde(default)]
    changed_inputs: BTreeMap<String, Value>,
    #[serde(default)]
    same_object: bool,
    #[serde(default)]
    remarks: Remarks,
}

/// In place of a [`Report`] that equals the one before it.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Repeat {
    id: u64,
    pub as_before: bool,
}

impl Reply for Repeat {
    fn id(&self) -> u64 {
        self.id
    }
}

fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

impl Reply for Report {
    fn id(&self) -> u64 {
        self.id
    }
}

impl TryFrom<Report> for Observation {
    type Error = &'static str;

    fn try_from(report: Report) -> Result<Self, Self::Error> {
        if report.returned.iter().chain(report.changed_inputs.values()).any(Value::has_free_part) {
            return Err("`$any` is no result");
        }
        let endings = [
            report.returned.map(Ending::Returned),
            report.raised.map(Ending::Raised),
            report.unsupported.map(Ending::Unsupported),
            report.failed.map(Ending::Failed),
            report.crashed.map(Ending::Crashed),
        ];
        let Ok(ending) = endings.into_iter().flatten().exactly_one() else {
            return Err("it needs exactly one of `returned`, `raised`, `unsupported`, `failed` and `crashed`");
        };
        let Report { warnings, changed_inputs, same_object, remarks, .. } = report;
        Ok(Self { ending, warnings, changed_inputs: changed_inputs.into_iter().collect(), same_object, remarks })
    }
}
