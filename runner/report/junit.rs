//! JUnit XML, for CI systems. It has a failure or an error exactly when a run was no success.

use std::io;

use quick_xml::Writer;
use quick_xml::events::{BytesDecl, BytesText, Event};

use super::terminal::{explanation, printable};
use super::{CaseReport, Report};
use crate::runner::examine::Outcome;

type Xml = Writer<Vec<u8>>;

/// The element inside a `testcase` that did not pass.
#[derive(Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Mark {
    Failure,
    Error,
    Skipped,
}

impl Mark {
    fn of(case: &CaseReport) -> Option<Self> {
        match case.outcome {
            Outcome::Crashed | Outcome::TimedOut => Some(Self::Error),
            _ if case.is_unexpected() => Some(Self::Failure),
            Outcome::Passed => None,
            _ => Some(Self::Skipped),
        }
    }
}

/// One `testsuite` for each run.
pub(super) fn document(runs: &[Report]) -> io::Result<Vec<u8>> {
    let mut xml = Writer::new_with_indent(Vec::new(), ' ', 2);
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    element(&mut xml, "testsuites", &totals("tenspec", runs))
        .write_inner_content(|xml| runs.iter().try_for_each(|run| write_run(xml, run)))?;
    Ok([xml.into_inner().as_slice(), b"\n"].concat())
}

/// Values lose the characters that XML forbids, even as references, to visible escapes.
fn element<'x>(
    xml: &'x mut Xml,
    name: &'static str,
    attributes: &[(&str, String)],
) -> quick_xml::ElementWriter<'x, Vec<u8>> {
    attributes
        .iter()
        .fold(xml.create_element(name), |element, (key, value)| element.with_attribute((*key, &*printable(value))))
}

fn totals(name: &str, runs: &[Report]) -> [(&'static str, String); 6] {
    let cases = || runs.iter().flat_map(|run| &run.cases);
    let marked = |mark| cases().filter(|case| Mark::of(case) == Some(mark)).count();
    let problems: usize = runs.iter().map(|run| run.problems().len()).sum();
    [
        ("name", name.into()),
        ("tests", (cases().count() + problems).to_string()),
        ("failures", (marked(Mark::Failure) + problems).to_string()),
        ("errors", marked(Mark::Error).to_string()),
        ("skipped", marked(Mark::Skipped).to_string()),
        ("time", format!("{:.3}", runs.iter().map(|run| run.seconds).sum::<f64>())),
    ]
}

fn write_run(xml: &mut Xml, run: &Report) -> io::Result<()> {
    let backend = &run.backend.name;
    element(xml, "testsuite", &totals(&run.backend.to_string(), std::slice::from_ref(run))).write_inner_content(
        |xml| {
            run.cases.iter().try_for_each(|case| write_case(xml, backend, case))?;
            run.problems().into_iter().try_for_each(|problem| {
                element(xml, "testcase", &[("name", problem.clone()), ("classname", format!("{backend}.run"))])
                    .write_inner_content(|xml| element(xml, "failure", &[("message", problem)]).write_empty().map(drop))
                    .map(drop)
            })
        },
    )?;
    Ok(())
}

fn write_case(xml: &mut Xml, backend: &str, case: &CaseReport) -> io::Result<()> {
    let file_id = case.id.split("::").next().unwrap_or_default();
    let attributes = [
        ("name", case.id.clone()),
        ("classname", format!("{backend}.{file_id}")),
        ("file", case.file.clone()),
        ("line", case.line.to_string()),
    ];
    let testcase = element(xml, "testcase", &attributes);
    let Some(mark) = Mark::of(case) else { return testcase.write_empty().map(drop) };
    testcase.write_inner_content(|xml| {
        if mark == Mark::Skipped {
            return element(xml, mark.into(), &[("message", case.reason_for_skip())]).write_empty().map(drop);
        }
        let message = case.surprise.as_ref().unwrap_or(&case.message).lines().next().unwrap_or_default();
        let sort = case.fault.map_or_else(|| case.outcome.to_string(), |fault| fault.to_string());
        element(xml, mark.into(), &[("message", message.into()), ("type", sort)])
            .write_text_content(BytesText::new(&explanation(case)))
            .map(drop)
    })?;
    Ok(())
}
