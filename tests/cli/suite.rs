//! The shipped suite leaves no operation out, and a filter no case.

use itertools::Itertools;
use tenspec::engine::ops;
use tenspec::runner::suite::{Entry, Selection, Suite};
use tenspec::spec::Body;

/// Operations that are written as syntax, and have no name to look for.
const UNNAMED: [&str; 3] = ["[]", "[]=", "scalar_type"];

#[test]
fn every_spelling_of_every_operation_is_in_some_program() {
    let suite = Suite::load(&[], &Default::default()).unwrap();
    let programs = suite.entries().filter_map(|entry| match &entry.case.body {
        Body::Fallback(fallback) => Some(&*fallback.program.text),
        _ => None,
    });
    let words: Vec<&str> = programs
        .flat_map(|text| text.split(|c: char| !(c.is_alphanumeric() || c == '_' || c == '.')))
        .unique()
        .collect();
    let is_used = |spelling: &str| {
        words.iter().any(|word| match word.strip_prefix("np.") {
            Some(function) => function == spelling,
            None => spelling.strip_prefix('.').is_some_and(|method| word.split('.').skip(1).contains(&method)),
        })
    };
    let spellings = ops::names().map(|name| name.spelling);
    let unused = spellings.filter(|spelling| !UNNAMED.contains(spelling) && !is_used(spelling));
    assert_eq!(unused.collect_vec(), [""; 0]);
}

#[test]
fn a_filter_finds_the_same_cases_in_the_files_that_it_loads_as_in_all() {
    let whole = Suite::load(&[], &Selection::default()).unwrap();
    // In a name, a file's id, a generated label, and across the parts of an id.
    for filter in ["arange_add", "timing/", "[int8,uint8]", "basics:", ":arange_add"] {
        let selection = Selection { filter: Some(filter.into()), shard: None };
        let part = Suite::load(&[], &selection).unwrap();
        let ids = |suite| selection.of(suite).iter().map(Entry::id).collect_vec();
        assert!(!ids(&whole).is_empty(), "{filter}");
        assert_eq!(ids(&part), ids(&whole), "{filter}");
        assert_eq!(selection.fingerprint(&part), selection.fingerprint(&whole), "{filter}");
    }
}
