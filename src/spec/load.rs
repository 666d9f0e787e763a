//! Reading a spec file.

use std::collections::HashMap;
use std::sync::Arc;

use super::each::{Each, is_printable};
use super::fallback::Programs;
use super::fields::{self, Fields, check_keys, required};
use super::keys::Key;
use super::substitute::{Allowance, Scope, has_references};
use super::yaml::{self, Data, Fault, Lines, Node};
use super::{Body, Case, Kind, SpecError, SpecFile};

const MAX_CASES: usize = 500_000;
const MAX_NAME_BYTES: usize = 256;

/// Reads the bytes of a spec file.
///
/// ```
/// let file = tenspec::spec::load(b"{kind: fallback, cases: [{name: doubles, each: {n: [1, 2]}, program: return 2 * n}]}")?;
/// assert_eq!(file.cases[1].name, "doubles[2]");
/// # Ok::<(), tenspec::spec::SpecError>(())
/// ```
///
/// # Errors
/// Anything that is not a valid spec within the limits. Programs are not parsed here.
pub fn load(bytes: &[u8]) -> Result<SpecFile, SpecError> {
    yaml::read(bytes, read_file)
}

/// Reads any other YAML file with the same care for encodings, limits and positions.
///
/// An enum is written as the name of its variant, or as `{name: content}`.
///
/// # Errors
/// As [`load`].
pub fn from_yaml<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, SpecError> {
    yaml::read(bytes, |root, _| root.read())
}

fn read_file(root: &Node<'_>, lines: &Lines<'_>) -> Result<SpecFile, Fault> {
    if matches!(root.data, Data::Null) {
        return Err(root.fault("the file is empty; a spec needs `kind` and `cases`"));
    }
    check_keys(root, &["kind", "cases"])?;
    let kind = required(root, "kind")?.read().map_err(|fault| fault.within("kind"))?;
    let list = required(root, "cases")?;
    let nodes = list.items().map_err(|fault| fault.within("cases"))?;
    if nodes.is_empty() {
        return Err(list.fault("the file has no cases"));
    }
    // Everything is counted before anything is expanded, so that too many cases are refused at once.
    let (mut templates, mut count) = (Vec::with_capacity(nodes.len()), 0);
    for node in nodes {
        let template = Template::read(node, kind)?;
        count += template.each.count();
        if count > MAX_CASES {
            return Err(node.fault("a file may have at most 500,000 cases, counting the expansions of `each`"));
        }
        templates.push(template);
    }
    let (mut cases, allowance) = (Vec::with_capacity(count), Allowance::new());
    for template in &templates {
        template.expand(kind, lines, &allowance, &mut cases)?;
    }
    check_unique_names(&cases, &templates)?;
    Ok(SpecFile { kind, cases })
}

fn check_unique_names(cases: &[Case], templates: &[Template<'_>]) -> Result<(), Fault> {
    let mut first_lines = HashMap::with_capacity(cases.len());
    let origins = templates.iter().flat_map(|template| std::iter::repeat_n(template.node, template.each.count()));
    for (case, origin) in cases.iter().zip(origins) {
        if let Some(line) = first_lines.insert(&case.name, case.line) {
            let message = format!("duplicate case name `{}`, first used on line {line}", case.name);
            return Err(required(origin, Key::Name.name())?.fault(message));
        }
    }
    Ok(())
}

/// A case as it was written.
struct Template<'n> {
    node: &'n Node<'n>,
    name: &'n str,
    each: Each<'n>,
}

impl<'n> Template<'n> {
    fn read(node: &'n Node<'n>, kind: Kind) -> Result<Self, Fault> {
        Key::check(node, kind)?;
        let name_node = required(node, Key::Name.name())?;
        let name = name_node.text().map_err(|fault| fault.within("name"))?;
        if !is_printable(name) || name.contains("::") || name.len() > MAX_NAME_BYTES {
            let rule = format!("a name of one visible line, at most {MAX_NAME_BYTES} bytes long and without `::`");
            return Err(name_node.mistyped(&rule));
        }
        let each = node.entry(Key::Each.name()).map(|(_, each)| Each::read(each)).transpose();
        Ok(Self { node, name, each: each.map_err(|fault| fault.within("each"))?.unwrap_or_default() })
    }

    /// Whether the expansions may differ in any of `keys`. What does not differ is read once and shared.
    fn varies(&self, keys: &[Key]) -> bool {
        let mut values = keys.iter().filter_map(|key| self.node.entry(key.name()));
        self.each.count() > 1 && values.any(|(_, value)| has_references(value))
    }

    fn expand(&self, kind: Kind, lines: &Lines<'_>, allowance: &Allowance, cases: &mut Vec<Case>) -> Result<(), Fault> {
        let line = self.node.entry(Key::Name.name()).and_then(|(key, _)| lines.of_key(key)).unwrap_or(1);
        let in_case = |name: &str, fault: Fault| fault.within(format!("case `{name}`"));
        let programs = (kind == Kind::Fallback).then(|| Programs::read(self.node, lines));
        let mut programs = programs.transpose().map_err(|fault| in_case(self.name, fault))?;
        let (body_varies, expectation_varies) = (self.varies(&fields::BODY), self.varies(&fields::EXPECTATION));
        let mut read_parts = |fields: Fields<'_>, first: Option<&Case>| {
            let body = match (&mut programs, first) {
                (Some(programs), _) => Body::Fallback(programs.bind(fields.scope)?),
                (_, Some(first)) if !body_varies => first.body.clone(),
                _ if kind == Kind::Placement => fields.placement()?,
                _ if kind == Kind::Containers => fields.containers()?,
                _ => fields.timing()?,
            };
            let expectation = match first {
                Some(first) if !expectation_varies => Arc::clone(&first.expectation),
                _ => Arc::new(fields.expectation()?),
            };
            Ok((fields.machine()?, body, expectation))
        };
        let start = cases.len();
        for expansion in self.each.expansions().map_err(|fault| fault.within("each"))? {
            let name = [self.name, &expansion.suffix].concat();
            allowance.spend(name.len(), self.node)?;
            let fields = Fields { case: self.node, scope: Scope { variables: &expansion.variables, allowance } };
            let (machine, body, expectation) =
                read_parts(fields, cases.get(start)).map_err(|fault| in_case(&name, fault))?;
            cases.push(Case { name, line, machine, body, expectation });
        }
        Ok(())
    }
}
