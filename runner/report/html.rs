//! One self-contained page. The reports travel in it as data, and its script shows them as text.

use std::io;

use serde::Serialize;

use super::Report;

/// They are joined into one script, which has no use for their imports of each other.
const MODULES: [&str; 4] = [
    include_str!("page/parts.js"),
    include_str!("page/heat.js"),
    include_str!("page/cases.js"),
    include_str!("page/page.js"),
];

fn after_imports(module: &str) -> &str {
    module.rsplit_once(".js\";").map_or(module, |(_, code)| code)
}

#[derive(Serialize)]
struct Run<'r> {
    #[serde(flatten)]
    report: &'r Report,
    success: bool,
    problems: Vec<String>,
}

pub(super) fn document(runs: &[Report]) -> io::Result<Vec<u8>> {
    let run = |report| Run { report, success: Report::is_success(report), problems: Report::problems(report) };
    // With no `<` left, nothing in the data can end the script element that holds it.
    let data = serde_json::to_string(&runs.iter().map(run).collect::<Vec<_>>())?.replace('<', "\\u003c");
    let page = format!(
        include_str!("page/page.html"),
        style = concat!(include_str!("page/page.css"), include_str!("page/tables.css"), include_str!("page/cases.css")),
        data = data,
        script = MODULES.map(after_imports).concat(),
    );
    Ok(page.into_bytes())
}
