//! `tenspec fuzz`.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use itertools::Itertools;

use super::backend::{BackendArguments, seconds};
use super::run::rerun_command;
use super::{Refusal, Status, print, progress};
use crate::backend::{Backend, Profile};
use crate::engine::reference::Reference;
use crate::runner::files;
use crate::runner::fuzz::{Bound, Finding, Fuzzer, KnownCauses, Summary};
use crate::runner::known::KnownFailures;
use crate::runner::report::terminal::{self, BAD, GOOD, printable};
use crate::runner::report::{BackendInfo, CaseReport};
use crate::runner::suite::{Selection, Suite};

const DEFAULT_COUNT: usize = 10_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  tenspec fuzz --backend numpy --seconds 60
  tenspec fuzz --backend torch --only floor_divide,remainder --known known/torch.yaml")]
pub(super) struct Arguments {
    #[command(flatten)]
    backend: BackendArguments,
    /// The same seed gives the same programs
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Stop once this many programs have been judged [default: 10000]
    #[arg(long, value_name = "N", conflicts_with = "seconds")]
    count: Option<NonZeroUsize>,
    /// Stop after this long
    #[arg(long, value_name = "S", value_parser = seconds)]
    seconds: Option<Duration>,
    /// Use only these names, such as sum,linalg.det,.reshape,[]
    #[arg(long, value_name = "NAME,NAME", value_delimiter = ',')]
    only: Vec<String>,
    /// Write a spec file here for each finding
    #[arg(long, value_name = "FOLDER", default_value = "fuzz-findings")]
    out: PathBuf,
    /// Count, and do not shrink, failures of the kind and operation of a case listed in this file
    #[arg(long, value_name = "FILE")]
    known: Option<PathBuf>,
}

pub(super) fn main(arguments: &Arguments) -> Result<Status, Refusal> {
    let (start, limits) = (Instant::now(), &arguments.backend.limits);
    if arguments.out.exists() && !arguments.out.is_dir() {
        return Err(Refusal::new(format_args!("--out: {} is not a folder", arguments.out.display())));
    }
    let known = known_causes(arguments)?;
    let interrupted = progress::watch_for_interrupt();
    let reference = || Box::new(Reference { timeout: limits.timeout() }) as Box<dyn Backend>;
    let backend = arguments.backend.start()?.unwrap_or_else(reference);
    let count = arguments.count.map_or(DEFAULT_COUNT, NonZeroUsize::get);
    let length = arguments.seconds.map_or(count as u64, |time| time.as_secs());
    let bar = progress::bar(length, "{wide_bar} {msg}, {eta} left");
    let show = |summary: &Summary| {
        bar.set_message(format!("{} programs, {} findings", summary.judged, summary.findings.len()));
        bar.set_position(arguments.seconds.map_or(summary.judged as u64, |_| start.elapsed().as_secs()));
    };

    let mut fuzzer = Fuzzer::new(&*backend);
    if !arguments.only.is_empty() {
        fuzzer = fuzzer.only(&arguments.only).map_err(Refusal::new)?;
    }
    (fuzzer.seed, fuzzer.timeout, fuzzer.jobs) = (arguments.seed, limits.timeout(), limits.jobs());
    (fuzzer.known, fuzzer.interrupted, fuzzer.progress) = (known, interrupted, &show);
    let summary = fuzzer.run(arguments.seconds.map_or(Bound::Programs(count), Bound::Time));
    bar.finish_and_clear();

    let profile = backend.describe();
    let reports: Vec<CaseReport> =
        summary.findings.iter().map(|finding| save(finding, &profile, arguments)).try_collect()?;
    let title = printable(&BackendInfo::of(&profile).to_string());
    let is_success = summary.findings.is_empty() && summary.judged > summary.known;
    print(|out| {
        for (finding, report) in summary.findings.iter().zip(&reports) {
            let (id, file, count) = (printable(&report.id), printable(&report.file), finding.programs);
            writeln!(out, "{BAD}FAIL{BAD:#} {id}   {file}   programs: {count}\n{}", terminal::explanation(report))?;
        }
        write_coverage(&summary, out)?;
        let style = if is_success { GOOD } else { BAD };
        let Summary { judged, known, findings, .. } = &summary;
        let (seed, time) = (arguments.seed, start.elapsed().as_secs_f64());
        let counts = format!("{} new failures, {known} known", findings.len());
        writeln!(out, "{style}{counts}{style:#} in {judged} programs on {title} with seed {seed} in {time:.1} s")
    })?;
    Ok(if interrupted.load(Relaxed) { Status::Interrupted } else { Status::of(is_success) })
}

/// The listed cases are looked up in the built-in suite and among earlier findings.
fn known_causes(arguments: &Arguments) -> Result<KnownCauses, Refusal> {
    let mut causes = KnownCauses::default();
    let Some(known) = arguments.known.as_deref().map(KnownFailures::load).transpose()? else { return Ok(causes) };
    let has_findings = arguments.out.read_dir().is_ok_and(|mut entries| entries.next().is_some());
    for paths in [&[], std::slice::from_ref(&arguments.out)].into_iter().take(1 + usize::from(has_findings)) {
        causes.add(&known, &Suite::load(paths, &Selection::default())?, arguments.backend.limits.timeout());
    }
    Ok(causes)
}

/// Writes the spec, and loads it again as `tenspec run` would.
fn save(finding: &Finding, profile: &Profile, arguments: &Arguments) -> Result<CaseReport, Refusal> {
    let path = arguments.out.join(format!("{}_{}.yaml", finding.name, arguments.seed));
    files::replace(&path, finding.spec.as_bytes())?;
    let suite = Suite::load(&[path], &Selection::default())?;
    let entry = suite.entries().next().ok_or_else(|| Refusal::new("a finding's spec has no case"))?;
    Ok(CaseReport::new(&entry, finding.verdict.clone(), profile, &|entry| {
        rerun_command(entry, arguments.backend.words())
    }))
}

fn write_coverage(summary: &Summary, out: &mut dyn Write) -> io::Result<()> {
    const MAX_LISTED: usize = 60;
    let unexercised = summary.unexercised.iter().copied().collect_vec();
    for (what, names) in [("not supported", &summary.unsupported), ("never called validly", &unexercised)] {
        if !names.is_empty() {
            let more = if names.len() > MAX_LISTED { " ..." } else { "" };
            writeln!(out, "{what} ({} names): {}{more}", names.len(), names.iter().take(MAX_LISTED).join(" "))?;
        }
    }
    if summary.judged == 0 {
        return writeln!(out, "{BAD}no program was judged{BAD:#}");
    }
    let Summary { steps, left_out, .. } = summary;
    let raised = 100.0 * summary.raised as f64 / summary.judged as f64;
    writeln!(
        out,
        "{steps} operations; {raised:.1}% of the programs raised on both sides; {left_out} more were not supported"
    )
}
