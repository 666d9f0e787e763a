//! `tenspec eval`.

use std::io::{self, Read};

use super::backend::BackendArguments;
use super::{Refusal, Status, complain, print};
use crate::backend::Ending;
use crate::engine::program::Direct;
use crate::engine::reference::{Prepared, Programs};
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
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let backend = arguments.backend.start()?;
    let extra_names = backend.as_ref().map(|backend| backend.describe().extra_names).unwrap_or_default();
    let case = case_of(&read_program(&arguments.program)?, &extra_names)?;
    let prepared = Prepared::from_case(&case, &extra_names).map_err(Refusal::new)?;
    let mut observation =
        budget::within(arguments.backend.limits.timeout(), || prepared.observe(&prepared.task, &mut Direct));
    // What the reference refuses for a limit or a missing argument is never sent.
    let may_be_sent = match observation.ending {
        Ending::Returned(_) | Ending::Raised(_) => true,
        Ending::Unsupported(_) => prepared.uses_extra_names(),
        _ => false,
    };
    if let Some(backend) = backend.filter(|_| may_be_sent) {
        observation = backend.run(&prepared.task);
    }
    observation.warnings.iter().for_each(|warning| complain("warning", warning));
    match observation.ending {
        Ending::Returned(value) => {
            return print(|out| writeln!(out, "{}", printable(&value.to_string()))).map(|()| Status::AsExpected);
        }
        Ending::Raised(raised) => complain("raised", raised),
        Ending::Unsupported(why) | Ending::Failed(why) | Ending::Crashed(why) | Ending::TimedOut(why) => {
            complain("error", why)
        }
    }
    Ok(Status::Failed)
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
    Ok(Case {
        name: "eval".into(),
        line: 1,
        machine: Machine::default(),
        body: Body::Fallback(fallback),
        expectation: Default::default(),
    })
}
