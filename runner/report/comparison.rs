//! Several backends side by side, at a terminal.

use std::io::{self, Write};

use indexmap::IndexMap;
use itertools::Itertools;
use strum::VariantArray;

use super::Report;
use super::terminal::{BAD, GOOD, printable};
use crate::runner::examine::Outcome;

const MAX_CASES: usize = 25;

/// Writes a column for each run: its outcomes on the cases that are wrong on any, and its totals.
///
/// # Errors
/// Those of `out`.
pub fn write(runs: &[Report], is_verbose: bool, out: &mut dyn Write) -> io::Result<()> {
    let titles = runs.iter().map(|run| printable(&run.backend.to_string())).collect_vec();
    let widths = titles.iter().map(|title| title.chars().count().clamp("unsupported".len(), 60)).collect_vec();
    let row = |cells: Vec<String>, label: &str| {
        let cells = cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:>width$}")).join("  ");
        format!("{cells}  {}", printable(label)).trim_end().to_owned()
    };
    writeln!(out, "{}", row(titles.clone(), ""))?;

    let wrong = wrong_somewhere(runs);
    let shown = if is_verbose { wrong.len() } else { wrong.len().min(MAX_CASES) };
    for (id, outcomes) in &wrong[..shown] {
        let cells = outcomes.iter().map(|outcome| outcome.map_or("not run".into(), |outcome| outcome.to_string()));
        writeln!(out, "{}", row(cells.collect(), id))?;
    }
    if shown < wrong.len() {
        writeln!(out, "and {} more (--verbose shows them all)", wrong.len() - shown)?;
    }
    if shown > 0 {
        writeln!(out)?;
    }
    let counts = runs.iter().map(Report::counts).collect_vec();
    for outcome in Outcome::VARIANTS.iter().filter(|outcome| counts.iter().any(|counts| counts.contains_key(outcome))) {
        let cells = counts.iter().map(|counts| counts.get(outcome).unwrap_or(&0).to_string());
        writeln!(out, "{}", row(cells.collect(), &outcome.to_string()))?;
    }
    for (run, title) in runs.iter().zip(&titles) {
        let unexpected = run.cases.iter().filter(|case| case.is_unexpected()).count();
        let faults = (unexpected > 0).then(|| format!("{unexpected} unexpected")).into_iter().chain(run.problems());
        match printable(&faults.collect_vec().join("; ")) {
            faults if faults.is_empty() => writeln!(out, "{GOOD}{title}{GOOD:#}: all as expected")?,
            faults => writeln!(out, "{BAD}{title}{BAD:#}: {faults}")?,
        }
    }
    Ok(())
}

/// Each run's outcome, for the cases that are unexpected or known to fail on at least one.
fn wrong_somewhere(runs: &[Report]) -> IndexMap<&str, Vec<Option<Outcome>>> {
    let cases = runs.iter().flat_map(|run| &run.cases);
    let wrong = cases.filter(|case| case.is_unexpected() || case.outcome == Outcome::Known);
    let mut rows: IndexMap<_, _> = wrong.map(|case| (case.id.as_str(), vec![None; runs.len()])).collect();
    for (column, run) in runs.iter().enumerate() {
        for case in &run.cases {
            if let Some(row) = rows.get_mut(case.id.as_str()) {
                row[column] = Some(case.outcome);
            }
        }
    }
    rows
}
