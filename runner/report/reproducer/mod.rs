//! A failed program as a Python script that needs only the library and NumPy.

mod literal;

use itertools::Itertools;

use super::terminal::printable;
use crate::backend::{Argument, Ending, Fault, Recipe};
use crate::runner::examine::Verdict;
use crate::spec::{Body, Case, Fallback};
use crate::value::{Value, shape_text};
use literal::{expression, length, plain};

/// A value of more elements comes from the case's `given` text, or is abbreviated in a comment.
const MAX_SHORT: usize = 64;
/// Nobody pastes more elements than this into a bug report.
const MAX_SPELT_OUT: usize = 10_000;

/// The script for a fallback case whose program was run. Without a `recipe` it runs on NumPy.
pub(super) fn script(case: &Case, verdict: &Verdict, recipe: Option<&Recipe>) -> Option<String> {
    let Body::Fallback(fallback) = &case.body else { return None };
    let arguments = verdict.task.as_ref()?.arguments();
    let is_built = |argument: &Argument| fallback.given.is_some() && length(&argument.value) > MAX_SHORT;
    let value_of = |argument: &Argument| match is_built(argument) {
        true => expression(&argument.value, argument.layout, Some(&argument.name)),
        false if length(&argument.value) > MAX_SPELT_OUT => None,
        false => expression(&argument.value, argument.layout, None),
    };
    let (mut paragraphs, mut lines) = (Vec::new(), Vec::new());
    let built = arguments.iter().filter(|argument| is_built(argument)).map(|argument| &argument.name).join(", ");
    if !built.is_empty() {
        paragraphs.push(given(fallback, &built)?);
        lines.push(format!("{built} = given(numpy)"));
    }

    // A compiler traces what is passed, so all but the arrays are defaults.
    let (arrays, others): (Vec<_>, Vec<_>) = arguments.iter().partition(|argument| argument.value.has_array());
    let assignments = |arguments: &[&Argument], sign: &str| -> Option<Vec<String>> {
        arguments.iter().map(|argument| Some(format!("{}{sign}{}", argument.name, value_of(argument)?))).collect()
    };
    let names = arrays.iter().map(|argument| argument.name.clone()).collect_vec();
    let parameters = names.iter().cloned().chain(assignments(&others, "=")?).join(", ");
    paragraphs.push(format!("def program({parameters}):\n{}", indented(&fallback.program.text)));

    lines.extend(assignments(&arrays, " = ")?);
    let compiler = recipe.and_then(|recipe| recipe.compiler.as_ref());
    let function = compiler.map_or("program".into(), |compiler| format!("{compiler}(program)"));
    lines.push(format!("print(repr({function}({})))", names.join(", ")));
    if verdict.fault == Some(Fault::Mutation) {
        lines.push(format!("print(\"inputs afterwards:\", {})", names.join(", ")));
    }
    // A compiler may take a global variable for the parameter of the same name, as MindSpore's does.
    let call = lines.join("\n");
    paragraphs.push(if compiler.is_some() { format!("def main():\n{}\n\nmain()", indented(&call)) } else { call });

    let code = paragraphs.join("\n\n");
    let note = (recipe.is_none() && verdict.expected.is_some())
        .then(|| "this runs on NumPy; make the same calls in the library under test".to_owned());
    let comments = expected(case, verdict).map(|text| format!("expected: {text}")).into_iter();
    let comments = comments.chain([format!("tenspec: {}", verdict.message)]).chain(note);
    let comments = comments.map(|text| format!("# {}\n", printable(text.lines().next().unwrap_or_default()))).join("");
    Some(format!("{}\n\n{code}\n{comments}", header(&code, recipe)))
}

/// The case's own text for the inputs called `names`, run on NumPy as it was on the reference.
fn given(fallback: &Fallback, names: &str) -> Option<String> {
    let text = &fallback.given.as_ref()?.text;
    let mut lines = Vec::new();
    for (name, value) in &fallback.bindings {
        if mentions(text, name) || mentions(names, name) {
            lines.push(format!(
                "{name} = {}",
                Some(value).filter(|value| length(value) <= MAX_SPELT_OUT).and_then(plain)?
            ));
        }
    }
    lines.extend(mentions(text, "np.random").then(|| "# NumPy draws other numbers than tenspec did.".into()));
    lines.extend(mentions(text, "Tensor").then(|| "Tensor = np.array".into()));
    lines.extend([text.trim_end().into(), format!("return {names}")]);
    Some(format!("def given(np):\n{}", indented(&lines.join("\n"))))
}

/// The imports and definitions that `code` needs.
fn header(code: &str, recipe: Option<&Recipe>) -> String {
    let imports = [
        (code.contains("namedtuple("), "from collections import namedtuple"),
        (code.contains("bfloat16"), "import ml_dtypes"),
        (mentions(code, "numpy"), "import numpy"),
        (true, recipe.map_or("import numpy as np", |recipe| recipe.imports.trim())),
    ];
    let mut definitions = recipe.map(|recipe| recipe.definitions.clone()).unwrap_or_default();
    definitions.entry("Tensor".into()).or_insert("np.array".into());
    let used = definitions.iter().filter(|(name, _)| mentions(code, name));
    let imports = imports.into_iter().filter(|(is_needed, _)| *is_needed).map(|(_, line)| line.to_owned());
    imports.chain(used.map(|(name, value)| format!("{name} = {value}"))).join("\n")
}

/// What the reference gave or, where the reference itself is under test, what the case states.
fn expected(case: &Case, verdict: &Verdict) -> Option<String> {
    let described = |value: &Value| {
        let in_full = (length(value) <= MAX_SHORT).then(|| plain(value)).flatten();
        in_full.unwrap_or_else(|| match value.as_array() {
            Some(array) => format!("{}, {} of shape {}", value.brief(), array.dtype(), shape_text(array.shape())),
            None => value.brief(),
        })
    };
    match verdict.expected.as_deref() {
        Some(Ending::Returned(value)) => Some(described(value)),
        Some(Ending::Raised(error)) => Some(format!("an error, such as {error}")),
        _ => {
            let raises = case.expectation.raises.as_ref().map(|raises| raises.class.to_string());
            case.expectation.value.as_ref().map(described).or(raises)
        }
    }
}

/// Whether `code` has the dotted `name`, alone or with attributes after it.
fn mentions(code: &str, name: &str) -> bool {
    let mut words = code.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '.');
    words.any(|word| word.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('.')))
}

fn indented(code: &str) -> String {
    code.trim_end().lines().map(|line| if line.is_empty() { String::new() } else { format!("    {line}") }).join("\n")
}
