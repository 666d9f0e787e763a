//! The `tenspec` command line.

mod backend;
mod bless;
mod cases;
mod check;
mod doctor;
mod eval;
mod fuzz;
mod list;
mod outputs;
mod progress;
mod report;
mod run;
mod scaffold;
mod time;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use super::report::Report;
use super::report::terminal::{BAD, printable};
use super::suite::FileError;

const EXAMPLES: &str = "\
Examples:
  tenspec run                                 the built-in suite on the reference
  tenspec run --backend numpy                 the same on real NumPy
  tenspec run --backend torch --html r.html   on PyTorch, with a page to read
  tenspec init                                a spec folder and a backend manifest of your own
  tenspec run specs --filter floor_divide     some of your own cases
  tenspec bless specs                         record the reference's results as snapshots
  tenspec eval 'return np.arange(4) ** 2'     one program

Exit status: 0 if all is as expected; 1 if a case failed or none passed; 2 for bad usage, a bad
spec or a backend that cannot start.";

/// A conformance harness for tensor libraries.
#[derive(Parser)]
#[command(name = "tenspec", version, after_help = EXAMPLES)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Run specs on the reference or on a backend
    Run(run::Arguments),
    /// Load and lint specs without running them
    Check(check::Arguments),
    /// Write the reference's results as snapshots
    Bless(bless::Arguments),
    /// Print the result of one program
    #[command(after_help = "\
Examples:
  tenspec eval 'np.arange(4) ** 2'                        one expression on the reference
  tenspec eval 'np.int8(100) * 2' --backend jax           the same on a library
  tenspec eval --time 'np.ones(9999).sum()'               how long it takes
  tenspec eval - < program.py                             a function body from a file")]
    Eval(eval::Arguments),
    /// Hold a backend against the reference on random programs
    Fuzz(fuzz::Arguments),
    /// Merge the JSON reports of shards, or put backends side by side
    Report(report::Arguments),
    /// Make a working spec folder and a backend manifest
    Init(scaffold::InitArguments),
    /// List the ids of cases
    List(list::Arguments),
    /// Copy the built-in specs and snapshots to a folder
    Export(scaffold::ExportArguments),
    /// Report the devices and run a small check on each
    #[command(after_help = "\
Examples:
  tenspec doctor           what this machine has; without a GPU, a warning and exit status 0
  tenspec doctor --full    everything that can be checked on a real GPU")]
    Doctor(doctor::Arguments),
    /// Print the JSON Schema of spec files, for completion in editors
    #[command(after_help = "\
Examples:
  tenspec schema > spec.schema.json

Then start each spec file with: # yaml-language-server: $schema=../spec.schema.json")]
    Schema,
}

/// How a command ended, if it could do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Status {
    AsExpected = 0,
    Failed = 1,
    Interrupted = 130,
}

impl Status {
    fn of(is_success: bool) -> Self {
        if is_success { Self::AsExpected } else { Self::Failed }
    }

    fn of_run(report: &Report) -> Self {
        if report.is_interrupted() { Self::Interrupted } else { Self::of(report.is_success()) }
    }
}

/// Why a command could not do its work: exit status 2.
#[derive(Debug)]
struct Refusal(Vec<String>);

impl Refusal {
    fn new(why: impl ToString) -> Self {
        Self(vec![why.to_string()])
    }
}

impl From<Vec<FileError>> for Refusal {
    fn from(errors: Vec<FileError>) -> Self {
        Self(errors.iter().map(FileError::to_string).collect())
    }
}

impl From<FileError> for Refusal {
    fn from(error: FileError) -> Self {
        Self::new(error)
    }
}

/// Writes to standard output. A reader that has gone away is no error.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Refusal> {
    let mut out = io::BufWriter::new(anstream::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Refusal::new(format_args!("cannot write the output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error, with `text` made safe for a terminal.
fn complain(label: &str, text: impl ToString) {
    _ = writeln!(anstream::stderr(), "{BAD}{label}:{BAD:#} {}", printable(&text.to_string()));
}

/// Runs the command that the process's arguments name.
pub fn main() -> ExitCode {
    let status = match Cli::parse().command {
        Command::Run(arguments) => run::main(&arguments),
        Command::Check(arguments) => check::main(&arguments),
        Command::Bless(arguments) => bless::main(&arguments),
        Command::Eval(arguments) => eval::main(&arguments),
        Command::Fuzz(arguments) => fuzz::main(&arguments),
        Command::Report(arguments) => report::main(&arguments),
        Command::Init(arguments) => scaffold::init(&arguments),
        Command::List(arguments) => list::main(&arguments),
        Command::Export(arguments) => scaffold::export(&arguments),
        Command::Doctor(arguments) => doctor::main(&arguments),
        Command::Schema => print(|out| writeln!(out, "{:#}", crate::spec::schema())).map(|()| Status::AsExpected),
    };
    match status {
        Ok(status) => ExitCode::from(status as u8),
        Err(Refusal(errors)) => {
            errors.iter().for_each(|error| complain("error", error));
            ExitCode::from(2)
        }
    }
}
