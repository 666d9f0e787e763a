//! A generated program as a tree that can be cut down, and its text.

use itertools::Itertools;

use super::data::Data;
use crate::engine::ops::{Name, Passing, Takes};
use crate::spec::{Body, Case, Fallback, Machine, Source};

/// A position in [`Sketch::definitions`].
pub(super) type Variable = usize;

/// An argument.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    /// Python that reads no variable.
    Text(String),
    Variable(Variable),
    /// One of the arrays in a variable that holds several.
    Item(Variable, usize),
    List(Vec<Term>),
    Tuple(Vec<Term>),
}

impl Term {
    pub fn text(text: impl ToString) -> Term {
        Term::Text(text.to_string())
    }

    pub fn variable(&self) -> Option<Variable> {
        match *self {
            Term::Variable(variable) | Term::Item(variable, _) => Some(variable),
            _ => None,
        }
    }

    pub fn leaves(&self) -> Vec<&Term> {
        match self {
            Term::List(items) | Term::Tuple(items) => items.iter().flat_map(Term::leaves).collect(),
            _ => vec![self],
        }
    }

    pub fn leaves_mut(&mut self) -> Vec<&mut Term> {
        match self {
            Term::List(items) | Term::Tuple(items) => items.iter_mut().flat_map(Term::leaves_mut).collect(),
            _ => vec![self],
        }
    }
}

/// How a step is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Syntax {
    /// By its name: a function, a method, an attribute or a subscript.
    Named,
    Operator(&'static str),
    /// An augmented assignment with this operator.
    InPlace(&'static str),
    Builtin(&'static str),
}

#[derive(Clone, Debug)]
pub(super) struct Passed {
    /// The position of its parameter.
    pub slot: usize,
    pub is_keyword: bool,
    pub term: Term,
}

/// One operation of a program.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub name: Name,
    /// The name in the table of what it comes to: `reshape` for `.reshape`.
    pub operation: &'static str,
    pub syntax: Syntax,
    pub arguments: Vec<Passed>,
    /// The field that is read from its result.
    pub field: Option<&'static str>,
}

impl Step {
    /// Whether it is there for what it writes, and defines no variable.
    pub fn is_statement(&self) -> bool {
        self.name.op.mutates || matches!(self.syntax, Syntax::InPlace(_))
    }

    pub fn writes(&self) -> bool {
        self.is_statement() || self.arguments.iter().any(|passed| self.name.op.params[passed.slot].takes == Takes::Out)
    }

    /// The same step without the argument at `position`, if that can be left out.
    pub fn without_argument(&self, position: usize) -> Option<Step> {
        let param = &self.name.op.params[self.arguments[position].slot];
        let shifts_none =
            param.passing == Passing::Rest || self.arguments.get(position + 1).is_none_or(|next| next.is_keyword);
        (position > 0 && !param.is_required && shifts_none).then(|| {
            let mut shorter = self.clone();
            shorter.arguments.remove(position);
            shorter
        })
    }

    pub fn reads(&self) -> impl Iterator<Item = Variable> {
        self.arguments.iter().flat_map(|passed| passed.term.leaves()).filter_map(Term::variable)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Definition {
    Input(Data),
    Step(Step),
    Dropped,
}

/// A program with its inputs.
#[derive(Clone, Debug, Default)]
pub(super) struct Sketch {
    pub definitions: Vec<Definition>,
    pub returned: Vec<Variable>,
    /// These are written where they are used, and not as statements.
    pub inlined: Vec<Variable>,
}

impl Sketch {
    pub fn define(&mut self, definition: Definition) -> Variable {
        self.definitions.push(definition);
        self.definitions.len() - 1
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = (Variable, &Step)> {
        self.definitions.iter().enumerate().filter_map(|(variable, definition)| match definition {
            Definition::Step(step) => Some((variable, step)),
            _ => None,
        })
    }

    /// The inputs that are used.
    pub fn inputs(&self) -> Vec<(Variable, &Data)> {
        let data = |variable: Variable| match &self.definitions[variable] {
            Definition::Input(data) => Some((variable, data)),
            _ => None,
        };
        self.uses().sorted().dedup().filter_map(data).collect()
    }

    /// Each variable, as often as it is read.
    pub fn uses(&self) -> impl Iterator<Item = Variable> {
        self.steps().flat_map(|(_, step)| step.reads()).chain(self.returned.iter().copied())
    }

    /// The same program without the steps after `last`, returning the result of each step.
    pub fn up_to(&self, last: Variable) -> Sketch {
        let mut prefix = self.clone();
        prefix.definitions[last + 1..]
            .iter_mut()
            .filter(|definition| matches!(definition, Definition::Step(_)))
            .for_each(|step| *step = Definition::Dropped);
        prefix.returned = prefix.results();
        prefix
    }

    /// The variables that its steps define.
    pub fn results(&self) -> Vec<Variable> {
        self.steps().filter(|(_, step)| !step.is_statement()).map(|(variable, _)| variable).collect()
    }

    /// The names of [`Sketch::results`] when nothing is inlined.
    pub fn result_names(&self) -> impl Iterator<Item = String> {
        (0..self.results().len()).map(|rank| name(RESULT_LETTERS, rank))
    }

    pub fn text(&self) -> Text {
        let writer = Writer::new(self);
        let is_named = |variable: &Variable| !self.inlined.contains(variable);
        let inputs = self.inputs().into_iter().map(|(variable, _)| variable).filter(is_named).collect_vec();
        let mut program = self
            .steps()
            .map(|(variable, _)| variable)
            .filter(is_named)
            .map(|step| writer.statement(step))
            .collect_vec();
        match (self.returned.as_slice(), self.steps().next_back()) {
            ([], _) => {}
            (&[only], Some((last, step))) if only == last => {
                program.pop();
                program.push(format!("return {}", writer.step(step)));
            }
            (all, _) => program.push(format!("return {}", all.iter().map(|&each| writer.variable(each)).join(", "))),
        }
        Text { parameters: inputs.iter().map(|&input| writer.names[input].clone()).collect(), program }
    }

    /// The statements of `given`.
    pub fn given(&self) -> Vec<String> {
        let writer = Writer::new(self);
        let inputs = self.inputs().into_iter().filter(|(variable, _)| !self.inlined.contains(variable));
        inputs.map(|(variable, _)| writer.statement(variable)).collect()
    }

    /// A case that states nothing, so that only the reference judges it.
    pub fn case(&self) -> Case {
        let source = |lines: Vec<String>| Source { text: lines.join("\n").into(), line: 1 };
        let given = Some(self.given()).filter(|given| !given.is_empty()).map(source);
        Case {
            name: "generated".into(),
            line: 1,
            machine: Machine::default(),
            body: Body::Fallback(Fallback { bindings: Vec::new(), given, program: source(self.text().program) }),
            expectation: Default::default(),
        }
    }
}

/// The function under test.
pub(super) struct Text {
    /// The names of its inputs, in order.
    pub parameters: Vec<String>,
    /// Its statements.
    pub program: Vec<String>,
}

const INPUT_LETTERS: &str = "abcdefgh";
const RESULT_LETTERS: &str = "xyzuvw";

fn name(letters: &str, rank: usize) -> String {
    letters.get(rank..=rank).map_or_else(|| format!("{}{rank}", &letters[..1]), Into::into)
}

struct Writer<'s> {
    sketch: &'s Sketch,
    names: Vec<String>,
}

impl<'s> Writer<'s> {
    fn new(sketch: &'s Sketch) -> Self {
        let mut names = vec![String::new(); sketch.definitions.len()];
        let inputs = sketch.inputs().into_iter().map(|(variable, _)| variable).collect();
        for (variables, letters) in [(inputs, INPUT_LETTERS), (sketch.results(), RESULT_LETTERS)] {
            let named = Vec::into_iter(variables).filter(|variable| !sketch.inlined.contains(variable));
            for (rank, variable) in named.enumerate() {
                names[variable] = name(letters, rank);
            }
        }
        Self { sketch, names }
    }

    fn statement(&self, variable: Variable) -> String {
        match &self.sketch.definitions[variable] {
            Definition::Step(step) if step.is_statement() => self.step(step),
            _ => format!("{} = {}", self.names[variable], self.definition(variable)),
        }
    }

    fn definition(&self, variable: Variable) -> String {
        match &self.sketch.definitions[variable] {
            Definition::Input(data) => data.text(),
            Definition::Step(step) => self.step(step),
            Definition::Dropped => "None".into(),
        }
    }

    fn variable(&self, variable: Variable) -> String {
        match &self.sketch.definitions[variable] {
            _ if !self.sketch.inlined.contains(&variable) => self.names[variable].clone(),
            Definition::Step(step @ Step { syntax: Syntax::Operator(_), .. }) => format!("({})", self.step(step)),
            _ => self.definition(variable),
        }
    }

    fn terms(&self, items: &[Term]) -> String {
        items.iter().map(|item| self.term(item)).join(", ")
    }

    fn term(&self, term: &Term) -> String {
        match term {
            Term::Text(text) => text.clone(),
            Term::Variable(variable) => self.variable(*variable),
            Term::Item(variable, position) => format!("{}[{position}]", self.variable(*variable)),
            Term::List(items) => format!("[{}]", self.terms(items)),
            Term::Tuple(items) => format!("({}{})", self.terms(items), if items.len() == 1 { "," } else { "" }),
        }
    }

    fn step(&self, step: &Step) -> String {
        let passed = |passed: &Passed| match &passed.term {
            Term::Tuple(items) if step.name.op.name.starts_with('[') && passed.slot == 1 && items.len() > 1 => {
                self.terms(items)
            }
            term if passed.is_keyword => format!("{}={}", step.name.op.params[passed.slot].name, self.term(term)),
            term => self.term(term),
        };
        let arguments = step.arguments.iter().map(passed).collect_vec();
        let call = match (step.syntax, step.name.spelling, arguments.as_slice()) {
            (Syntax::Operator(symbol), _, [only]) => format!("{symbol}{only}"),
            (Syntax::Operator("**"), _, [left, right]) if left.starts_with('-') => format!("({left}) ** {right}"),
            (Syntax::Operator(symbol), _, [left, right]) => format!("{left} {symbol} {right}"),
            (Syntax::InPlace(symbol), _, [left, right]) => format!("{left} {symbol}= {right}"),
            (Syntax::Builtin(function), _, all) => format!("{function}({})", all.join(", ")),
            (_, "[]", [array, index]) => format!("{array}[{index}]"),
            (_, "[]=", [array, index, value]) => format!("{array}[{index}] = {value}"),
            (_, "scalar_type", [value, dtype]) => format!("{dtype}({value})"),
            (_, attribute, [array]) if step.name.op.is_attribute => format!("{array}{attribute}"),
            (_, method, [array, rest @ ..]) if method.starts_with('.') => {
                format!("{array}{method}({})", rest.join(", "))
            }
            (_, function, all) => format!("np.{function}({})", all.join(", ")),
        };
        step.field.map_or_else(|| call.clone(), |field| format!("{call}.{field}"))
    }
}
