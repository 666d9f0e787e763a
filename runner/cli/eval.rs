//! `tenspec eval`.

use std::io::{self, Read};

use super::backend::{BackendArguments, CUDA, REFERENCE};
use super::{Refusal, Status, complain, print, time};
use crate::backend::{Ending, Observation};
use crate::engine::program::Direct;
use crate::engine::reference::{Prepared, Programs};
use crate::engine::timer::Timings;
use crate::runner::lockstep::fallbacks;
use crate::runner::report::terminal::printable;
use crate::spec::{self, Body, Case, Fallback, Machine, Source};
use crate::value::budget;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The body of a function, or one expression; - reads standard input
    #[arg(allow_hyphen_values = true)]
    program: String,
    #[command(flatten)]
    backend: BackendArguments,
    #[command(flatten)]
    timing: time::Timing,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let show = |line: String| print(|out| writeln!(out, "{}", printable(&line))).map(|()| Status::AsExpected);
    let ending = match arguments.timing.time.then(|| measure(arguments)).transpose()? {
        Some(Ok(timings)) => return show(timings.to_string()),
        Some(Err(ending)) => ending,
        None => evaluate(arguments)?,
    };
    match ending {
        Ending::Returned(value) => return show(value.to_string()),
        Ending::Raised(raised) => complain("raised", raised),
        Ending::Unsupported(why) | Ending::Failed(why) | Ending::Crashed(why) | Ending::TimedOut(why) => {
            complain("error", why)
        }
    }
    Ok(Status::Failed)
}

/// The program, and what the reference makes of it.
fn rehearse(arguments: &Arguments, extra_names: &[String]) -> Result<(Prepared, Observation), Refusal> {
    let case = case_of(&read_program(&arguments.program)?, extra_names)?;
    let prepared = Prepared::from_case(&case, extra_names).map_err(Refusal::new)?;
    let observation =
        budget::within(arguments.backend.limits.timeout(), || prepared.observe(&prepared.task, &mut Direct));
    Ok((prepared, observation))
}

fn evaluate(arguments: &Arguments) -> Result<Ending, Refusal> {
    let backend = arguments.backend.start()?;
    let extra_names = backend.as_ref().map(|backend| backend.describe().extra_names).unwrap_or_default();
    let (prepared, ours) = rehearse(arguments, &extra_names)?;
    // What the reference refuses for a limit or a missing argument is never sent.
    let may_be_sent = match ours.ending {
        Ending::Returned(_) | Ending::Raised(_) => true,
        Ending::Unsupported(_) => prepared.uses_extra_names(),
        _ => false,
    };
    let theirs = backend.filter(|_| may_be_sent).map(|backend| backend.run(&prepared.task));
    let observation = match theirs.as_ref().and_then(fallbacks) {
        Some(names) => {
            complain("warning", format_args!("the reference stood in for {names}"));
            ours
        }
        None => theirs.unwrap_or(ours),
    };
    observation.warnings.iter().for_each(|warning| complain("warning", warning));
    Ok(observation.ending)
}

/// The program's times, or how it ended instead.
fn measure(arguments: &Arguments) -> Result<Result<Timings, Ending>, Refusal> {
    let cuda = match arguments.backend.backend.as_str() {
        REFERENCE => None,
        CUDA => Some(arguments.backend.start_cuda()?),
        other => return Err(Refusal::new(format_args!("--time works on {REFERENCE} and {CUDA}, not on {other}"))),
    };
    let (prepared, ours) = rehearse(arguments, &[])?;
    let timeout = arguments.backend.limits.timeout();
    Ok(match (ours.ending, cuda) {
        (Ending::Returned(_), None) => arguments.timing.on_cpu(&prepared, timeout),
        (Ending::Returned(_), Some(cuda)) => arguments.timing.on_gpu(&prepared, &cuda, timeout),
        (ending, _) => Err(ending),
    })
}

fn read_program(argument: &str) -> Result<String, Refusal> {
    if argument != "-" {
        return Ok(argument.into());
    }
    let text = io::read_to_string(io::stdin().take(spec::MAX_FILE_BYTES as u64));
    Ok(text
        .map_err(|error| Refusal::new(format_args!("cannot read standard input: {error}")))?
        .trim_start_matches('\u{feff}')
        .into())
}

fn case_of(program: &str, extra_names: &[String]) -> Result<Case, Refusal> {
    let accepted = |text: String| {
        let fallback = Fallback { bindings: Vec::new(), given: None, program: Source { text: text.into(), line: 1 } };
        Programs::parse(&fallback, extra_names).map(|_| fallback)
    };
    // Only a lone expression can stand in brackets.
    let fallback = accepted(format!("return ({}\n)", program.trim()))
        .or_else(|_| accepted(program.into()))
        .map_err(Refusal::new)?;
    if !fallback.program.text.contains("return") {
        complain("warning", "the program has no `return`");
    }
    Ok(Case {
        name: "eval".into(),
        line: 1,
        machine: Machine::default(),
        body: Body::Fallback(fallback),
        expectation: Default::default(),
    })
}
