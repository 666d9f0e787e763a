//! A report for people at a terminal. The styles are stripped by the stream where they are unwanted.

use std::collections::HashSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use itertools::Itertools;

use super::{CaseReport, Report, findings};
use crate::backend::Fault;
use crate::runner::examine::Outcome;
use crate::value::reorders_text;

/// The style of what went wrong.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// The style of what went well.
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
const NOTICE: Style = AnsiColor::Yellow.on_default().bold();
const FAINT: Style = Style::new().dimmed();

/// With more failures than this, only the first of each cause is shown in full.
const MAX_IN_FULL: usize = 20;
const MAX_CAUSES: usize = 25;
const MAX_LINES: usize = 40;

/// `text` with control characters escaped, so that a spec or a backend cannot steer the terminal.
/// What is left is also valid in XML.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if (c.is_control() && c != '\n' && c != '\t') || reorders_text(c) || matches!(c, '\u{fffe}' | '\u{ffff}') {
            shown.extend(c.escape_default())
        } else {
            shown.push(c)
        }
    }
    shown
}

/// What follows the heading of a failure: the program, the difference, the inputs, how to rerun it
/// and the reproducer, which is fenced and not indented so that it can be pasted as it is.
pub fn explanation(case: &CaseReport) -> String {
    let script = case.evidence.as_ref().and_then(|evidence| evidence.reproducer.as_ref());
    let fenced = script.map(|script| format!("  without tenspec:\n```python\n{}```\n", printable(script)));
    short_explanation(case) + &fenced.unwrap_or_default()
}

fn short_explanation(case: &CaseReport) -> String {
    let mut text = String::new();
    let mut add = |indent: &str, block: &str| {
        block.lines().take(MAX_LINES).for_each(|line| _ = writeln!(text, "{indent}{line}"));
        if block.lines().nth(MAX_LINES).is_some() {
            _ = writeln!(text, "{indent}...");
        }
    };
    let evidence = case.evidence.as_deref();
    add("  ", evidence.map_or("", |evidence| &evidence.program));
    add("  ", &case.message);
    add("    ", evidence.map_or("", |evidence| &evidence.inputs));
    case.allowances.iter().for_each(|reason| add("  allowed for: ", reason));
    add("  ", case.surprise.as_deref().unwrap_or_default());
    add("  rerun: ", evidence.map_or("", |evidence| &evidence.rerun));
    printable(&text)
}

/// Writes the failures, the causes of all that did not pass, and the totals.
///
/// # Errors
/// Those of `out`.
pub fn write(report: &Report, is_verbose: bool, out: &mut dyn Write) -> io::Result<()> {
    write_failures(report, is_verbose, out)?;
    for (outcome, group) in &findings(&report.cases).into_iter().chunk_by(|finding| finding.outcome) {
        let group = group.collect_vec();
        let style = if outcome.is_failure() { BAD } else { NOTICE };
        writeln!(out, "{style}{outcome}{style:#}, by cause:")?;
        let shown = if is_verbose { group.len() } else { group.len().min(MAX_CAUSES) };
        for finding in &group[..shown] {
            writeln!(out, "{:>7}  {}", finding.cases.len(), printable(finding.cause))?;
        }
        if shown < group.len() {
            let cases: usize = group[shown..].iter().map(|finding| finding.cases.len()).sum();
            writeln!(
                out,
                "{cases:>7}  {FAINT}for {} more causes (--verbose lists them){FAINT:#}",
                group.len() - shown
            )?;
        }
    }
    write_operations(report, out)?;
    write_totals(report, out)
}

fn write_failures(report: &Report, is_verbose: bool, out: &mut dyn Write) -> io::Result<()> {
    let unexpected = report.cases.iter().filter(|case| case.is_unexpected()).collect_vec();
    let shown = if is_verbose || unexpected.len() <= MAX_IN_FULL {
        unexpected.clone()
    } else {
        unexpected.iter().copied().unique_by(|case| (case.outcome, &case.cause)).take(MAX_IN_FULL).collect()
    };
    let mut causes = HashSet::new();
    for case in &shown {
        // One reproducer is enough for one bug.
        let explain = if causes.insert(&case.cause) || is_verbose { explanation } else { short_explanation };
        let heading = match case.outcome {
            Outcome::Failed => "FAIL",
            Outcome::Crashed => "CRASH",
            Outcome::TimedOut => "TIMEOUT",
            _ => "UNEXPECTED",
        };
        let (id, file) = (printable(&case.id), printable(&case.file));
        writeln!(out, "{BAD}{heading}{BAD:#} {id}   {FAINT}{file}:{}{FAINT:#}\n{}", case.line, explain(case))?;
    }
    if shown.len() < unexpected.len() {
        writeln!(out, "{FAINT}and {} more (--verbose shows them all){FAINT:#}\n", unexpected.len() - shown.len())?;
    }
    Ok(())
}

/// For a backend of single operations, how much it did itself.
fn write_operations(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    const MAX_NAMED: usize = 5;
    let uses = report.cases.iter().flat_map(|case| &case.remarks.operations);
    let (fell_back, ran): (Vec<_>, Vec<_>) = uses.partition(|used| used.fault == Some(Fault::Unsupported));
    if ran.is_empty() && fell_back.is_empty() {
        return Ok(());
    }
    let [own, lacking] = [&ran, &fell_back].map(|uses| uses.iter().unique_by(|used| (&used.name, used.dtype)).count());
    let counts = fell_back.iter().map(|used| &used.name).counts().into_iter();
    let commonest = counts.sorted_by_key(|&(name, count)| (std::cmp::Reverse(count), name)).take(MAX_NAMED);
    let names = printable(&commonest.map(|(name, _)| name).join(", "));
    let example = if names.is_empty() { names } else { format!(", most often {names}") };
    writeln!(out, "pairs of operation and dtype: {own} ran on the backend, {lacking} fell back{example}")
}

fn write_totals(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let passed = || report.cases.iter().filter(|case| case.outcome == Outcome::Passed);
    let notes = [
        (passed().filter(|case| case.remarks.simulated).count(), "ran on simulated devices or clocks"),
        (passed().filter(|case| case.remarks.compiled == Some(true)).count(), "were really compiled"),
        (passed().filter(|case| case.remarks.compiled == Some(false)).count(), "ran with nothing compiled"),
        (passed().filter(|case| !case.allowances.is_empty()).count(), "had a stated allowance"),
    ];
    let notes = notes.iter().filter(|(count, _)| *count > 0).map(|(count, note)| format!("{count} {note}")).join("; ");
    if !notes.is_empty() {
        writeln!(out, "{FAINT}of the passes, {notes}{FAINT:#}")?;
    }
    for problem in report.problems() {
        writeln!(out, "{BAD}{}{BAD:#}", printable(&problem))?;
    }
    let mut counts = report.counts();
    for outcome in [Outcome::Passed, Outcome::Failed] {
        counts.entry(outcome).or_default();
    }
    let counts = counts.iter().map(|(outcome, count)| format!("{count} {outcome}")).join(", ");
    let style = if report.is_success() { GOOD } else { BAD };
    let backend = printable(&report.backend.to_string());
    writeln!(out, "{style}{counts}{style:#} of {} cases on {backend} in {:.2} s", report.selected, report.seconds)
}
