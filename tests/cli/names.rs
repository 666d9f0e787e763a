//! The manual's list of names is the operation table.

use std::fmt::Write;

use itertools::Itertools;
use tenspec::engine::ops::{self, Accuracy, Op, Passing, Takes};

const PAGE: &str = "docs/names.md";
const INTRODUCTION: &str = "\
# Names

Every function, method and attribute that a [program](language.md) can use. A name with a leading dot belongs to arrays;
the others follow `np.`. Optional parameters are in brackets, and struck ones are refused by name. The last column is
the operation's [allowance](tolerances.md).

This page is generated from the operation table: `TENSPEC_WRITE_NAMES=1 cargo test --test cli names`.

| Name | Also | Parameters | Allowance |
|---|---|---|---|
";

fn row(op: &Op) -> String {
    let parameter = |param: &ops::Param| match (param.takes, param.passing, param.is_required) {
        (Takes::Refused, ..) => format!("~~{}~~", param.name),
        (_, Passing::Rest, _) => format!("\\*{}", param.name),
        (.., true) => param.name.into(),
        (.., false) => format!("[{}]", param.name),
    };
    let allowance = match op.accuracy {
        _ if op.forwards() => "as the function that it stands for".into(),
        Accuracy::Exact => "exact".into(),
        Accuracy::Rounded { .. } => "rounded".into(),
        Accuracy::Ulps { real, complex: 0.0 } => format!("{real} ULPs"),
        Accuracy::Ulps { real, complex } => format!("{real} ULPs, {complex} if complex"),
        _ => String::from("from the input"),
    };
    let aliases = op.aliases.iter().map(|alias| format!("`{alias}`")).join(" ");
    format!("| `{}` | {aliases} | {} | {allowance} |", op.name, op.params.iter().map(parameter).join(" "))
}

#[test]
fn the_page_of_names_is_up_to_date() {
    let mut page = String::from(INTRODUCTION);
    for op in
        ops::all().filter(|op| op.name != "scalar_type").sorted_by_key(|op| (op.name.starts_with(['.', '[']), op.name))
    {
        writeln!(page, "{}", row(op)).unwrap();
    }
    if std::env::var_os("TENSPEC_WRITE_NAMES").is_some() {
        std::fs::write(PAGE, &page).unwrap();
    }
    assert!(
        std::fs::read_to_string(PAGE).unwrap().lines().eq(page.lines()),
        "regenerate {PAGE} as its introduction says"
    );
}
