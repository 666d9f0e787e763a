//! A program as the interpreter walks it: variables are slots, and names are table entries.

use std::sync::Arc;

pub(super) use ruff_python_ast::{BoolOp, CmpOp, Operator, UnaryOp};

use super::names::{Attribute, Global};
use crate::engine::ops::structure::Part;
use crate::value::Value;

/// Where a variable lives.
#[derive(Clone, Copy, Debug)]
pub(super) struct Variable {
    /// How many scopes out from the current one.
    pub hops: usize,
    pub slot: usize,
    /// Its position in the program's list of names, for messages.
    pub name: usize,
}

#[derive(Debug)]
// A plain tag is quicker to branch on than one packed into a field.
#[repr(u8)]
pub(super) enum Statement {
    Evaluate(Expr),
    Assign(Vec<Target>, Expr),
    Augment(Target, Operator, Expr),
    Delete(Vec<Target>),
    Return(Expr),
    If { branches: Vec<(Expr, Vec<Statement>)>, otherwise: Vec<Statement> },
    While { test: Expr, body: Vec<Statement>, otherwise: Vec<Statement> },
    For { target: Target, iterable: Expr, body: Vec<Statement>, otherwise: Vec<Statement> },
    Assert(Expr, Option<Expr>),
    Raise(Expr),
    Break,
    Continue,
    Pass,
}

/// What stands on the left of `=`.
#[derive(Debug)]
pub(super) enum Target {
    Variable(Variable),
    /// A container and an index.
    Item(Box<[Expr; 2]>),
    Shape(Box<Expr>),
    /// `a, *b, c`, with the position of the star.
    Unpack(Vec<Target>, Option<usize>),
}

#[derive(Debug)]
#[repr(u8)]
pub(super) enum Expr {
    Literal(Value),
    Global(Global),
    /// A name after `np.` that only a manifest allows.
    Foreign(Box<str>),
    Variable(Variable),
    Display(Collection, Vec<Item>),
    /// An entry without a key is `**mapping`.
    Dict(Vec<(Option<Expr>, Expr)>),
    Slice(Box<[Expr; 3]>),
    Unary(UnaryOp, Box<Expr>),
    Binary(Operator, Box<[Expr; 2]>),
    Logical(BoolOp, Vec<Expr>),
    Compare(Box<Expr>, Vec<(CmpOp, Expr)>),
    /// The test and the two answers.
    Conditional(Box<[Expr; 3]>),
    Attribute(Box<Expr>, &'static Attribute),
    Subscript(Box<[Expr; 2]>),
    /// An index made only of constants: as an array takes it, and as it was written.
    FixedIndex(Box<[Part]>, Box<Expr>),
    Call(Box<Invocation>),
    Function(Arc<Function>),
    /// Without a collection to fill, it is a generator.
    Comprehension(Option<Collection>, Arc<Comprehension>),
}

/// What a display or a comprehension builds. The items of a dict are pairs.
#[derive(Clone, Copy, Debug)]
pub(super) enum Collection {
    List,
    Tuple,
    Set,
    Dict,
}

/// An element of a display, or a positional argument.
#[derive(Debug)]
pub(super) struct Item {
    pub value: Expr,
    pub is_starred: bool,
}

#[derive(Debug)]
pub(super) struct Invocation {
    pub callee: Expr,
    pub positional: Vec<Item>,
    /// One without a name is `**mapping`.
    pub keywords: Vec<(Option<Arc<str>>, Expr)>,
}

/// A `def` or a `lambda`. Its first slots are the named parameters, then `*args` and `**kwargs`.
#[derive(Debug)]
pub(super) struct Function {
    pub name: Box<str>,
    /// The named parameters with their defaults.
    pub parameters: Vec<(Box<str>, Option<Expr>)>,
    /// How many stand before `/`.
    pub positional_only: usize,
    /// How many stand before `*`.
    pub positional: usize,
    pub collects_positional: bool,
    pub collects_keywords: bool,
    pub slots: usize,
    pub body: Vec<Statement>,
}

/// The first clause's iterable belongs to the enclosing scope, and all else to a new one.
#[derive(Debug)]
pub(super) struct Comprehension {
    pub clauses: Vec<Clause>,
    pub element: Expr,
    pub slots: usize,
}

/// `for target in iterable if condition ...`.
#[derive(Debug)]
pub(super) struct Clause {
    pub target: Target,
    pub iterable: Expr,
    pub conditions: Vec<Expr>,
}
