//! Holding the names in a profile against the operation table.

use itertools::Itertools;
use strum::VariantNames;
use wildmatch::WildMatch;

use super::form;
use crate::backend::{Condition, Profile};
use crate::engine::ops::{self, Name};
use crate::value::unknown_name;

/// Replaces the aliases and patterns such as `linalg.*` in a profile by the table's own names.
///
/// # Errors
/// What is wrong with the first rule or loosening that names an unknown operation or argument,
/// gives no reason, has an empty condition or shares its name with another.
pub fn resolve_names(profile: &mut Profile) -> Result<(), String> {
    if let Some(name) = profile.rules.iter().map(|rule| &rule.name).duplicates().next() {
        return Err(format!("two rules are named `{name}`"));
    }
    for rule in &mut profile.rules {
        let complain = |problem: String| format!("rule `{}`: {problem}", rule.name);
        if rule.reason.trim().is_empty() || rule.when.is_empty() {
            return Err(complain("it needs a reason and at least one condition".into()));
        }
        rule.when.iter_mut().try_for_each(resolve_condition).map_err(complain)?;
    }
    for loosening in &mut profile.loosenings {
        if loosening.reason.trim().is_empty() || !(0.0..f64::INFINITY).contains(&loosening.ulps) {
            return Err("a loosening needs a reason and a finite number of ULPs that is not negative".into());
        }
        let found = find(&loosening.operations).map_err(|problem| format!("loosening: {problem}"))?;
        loosening.operations = operation_names(&found);
    }
    Ok(())
}

fn resolve_condition(condition: &mut Condition) -> Result<(), String> {
    if *condition == Condition::default() {
        return Err("an empty condition would be met by every case".into());
    }
    condition.operations = operation_names(&find(&condition.operations)?);
    // A method may be a row of its own, which hands its work to yet another operation.
    let method = |name: &String| Some(ops::lookup(&format!(".{name}"))?.spelling.to_owned());
    condition.operations.extend(condition.operations.iter().filter_map(method).collect_vec());
    condition.after = operation_names(&find(&condition.after)?);
    condition.spellings = find(&condition.spellings)?.iter().map(|name| name.spelling.to_owned()).collect();
    condition.arguments.iter().try_for_each(|pattern| check_argument(pattern))?;
    condition.unless.iter_mut().try_for_each(resolve_condition)
}

fn check_argument(pattern: &str) -> Result<(), String> {
    let (name, form) = pattern.split_once('=').map_or((pattern, None), |(name, form)| (name, Some(form)));
    let parameters = || ops::all().flat_map(|op| op.params);
    if parameters().all(|param| param.name != name) {
        return Err(unknown_name("argument", name, parameters().map(|param| param.name).unique()));
    }
    let choices = parameters().filter(|param| param.name == name).flat_map(form::choices);
    let forms = form::Form::VARIANTS.iter().chain(choices).copied().unique().collect_vec();
    form.filter(|form| !forms.contains(form)).map_or(Ok(()), |form| Err(unknown_name("form", form, forms)))
}

fn operation_names(names: &[Name]) -> Vec<String> {
    names.iter().map(|name| name.op.name).unique().map(str::to_owned).collect()
}

fn find(patterns: &[String]) -> Result<Vec<Name>, String> {
    let mut found = Vec::new();
    for pattern in patterns {
        let before = found.len();
        match ops::lookup(pattern) {
            Some(name) => found.push(name),
            None => {
                let matcher = WildMatch::new(pattern);
                found.extend(ops::names().filter(|name| matcher.matches(name.spelling)));
            }
        }
        if found.len() == before {
            return Err(unknown_name("operation", pattern, ops::names().map(|name| name.spelling)));
        }
    }
    Ok(found)
}
