//! The examples of the manual are real.

use std::fs;
use std::path::PathBuf;

use crate::common::Project;

fn pages() -> impl Iterator<Item = (PathBuf, String)> {
    let docs = fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages =
        docs.filter(|path| path.extension().is_some_and(|extension| extension == "md")).chain(["README.md".into()]);
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
}

fn blocks<'p>(page: &'p str, language: &'p str) -> impl Iterator<Item = &'p str> {
    page.split("```").skip(1).step_by(2).filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn every_complete_spec_in_the_manual_passes() {
    let project = Project::with(&[]);
    for (path, page) in pages() {
        let is_spec = |block: &&str| {
            block.lines().find(|line| !line.starts_with('#')).is_some_and(|line| line.starts_with("kind:"))
        };
        for (index, spec) in blocks(&page, "yaml").filter(is_spec).enumerate() {
            project.write(&format!("specs/{}_{index}.yaml", path.file_stem().unwrap().display()), spec);
        }
    }
    project.tenspec("bless").exits(0);
}

#[test]
fn the_known_failures_example_loads() {
    let page = fs::read_to_string("docs/known-failures.md").unwrap();
    let project = Project::with(&[("known.yaml", blocks(&page, "yaml").next().unwrap())]);
    project.tenspec("run --filter fallback/basics:: --known known.yaml").exits(0);
}

#[test]
fn every_case_that_the_coverage_page_names_is_in_the_suite() {
    let suite = tenspec::runner::suite::Suite::load(&[], &Default::default()).unwrap();
    let ids: Vec<String> = suite.entries().map(|entry| entry.id()).collect();
    let page = fs::read_to_string("docs/coverage.md").unwrap();
    let named: Vec<&str> = page.split('`').skip(1).step_by(2).filter(|code| code.contains("::")).collect();
    assert!(named.len() >= 52);
    for name in named {
        assert!(ids.iter().any(|id| id == name || id.starts_with(&format!("{name}["))), "no case {name}");
    }
}

/// What GitHub makes of a heading, for links to it.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase();
    words.replace(' ', "-").replace(|c: char| !c.is_alphanumeric() && c != '-' && c != '_', "")
}

#[test]
fn every_link_leads_to_a_file_and_its_heading() {
    for (path, page) in pages() {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http") && link.contains(['.', '#']) && !link.contains(' ')) {
            let (file, section) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { path.clone() } else { path.with_file_name(file) };
            let has_section = || {
                fs::read_to_string(&target)
                    .unwrap()
                    .lines()
                    .any(|line| line.starts_with('#') && anchor(line) == section)
            };
            assert!(target.exists() && (section.is_empty() || has_section()), "{} links to {link}", path.display());
        }
    }
}

/// A NumPy whose integer division truncates.
const TRUNCATING: &str = "import numpy
from numpy import *
def floor_divide(a, b):
    return numpy.trunc(a / b).astype(a.dtype) if a.dtype.kind == 'i' else a // b";

#[test]
#[ignore = "needs Python with NumPy"]
fn the_failure_in_the_readme_and_the_reproducer_in_the_manual_are_real_output() {
    let [readme, reports] = ["README.md", "docs/reports.md"].map(|path| fs::read_to_string(path).unwrap());
    let spec = blocks(&readme, "yaml").next().unwrap();
    Project::with(&[("specs/division.yaml", spec), ("mylib.py", TRUNCATING)])
        .tenspec("run specs --backend python:mylib")
        .exits(1)
        .says(blocks(&readme, "text").next().unwrap())
        .says(blocks(&reports, "python").next().unwrap());
}
