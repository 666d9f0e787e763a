//! Python's scoping rules: which names are variables, and whose.

use indexmap::IndexSet;
use ruff_python_ast::{self as ast, Stmt};
use ruff_text_size::{Ranged, TextRange};
use rustc_hash::FxBuildHasher;

use super::{Lowering, Result};
use crate::engine::program::names::GLOBALS;
use crate::engine::program::tree::{Expr, Variable};

/// The variables of one function or comprehension.
#[derive(Default)]
pub(super) struct Scope<'a> {
    slots: IndexSet<&'a str, FxBuildHasher>,
    /// The names declared `nonlocal`.
    borrowed: IndexSet<&'a str, FxBuildHasher>,
    /// Where its names start in the program's list.
    first_name: usize,
    /// How many loops enclose the statement being lowered.
    pub loops: usize,
}

impl<'a> Lowering<'a> {
    pub(super) fn scope(&mut self) -> &mut Scope<'a> {
        self.scopes.last_mut().expect("the top-level scope is never left")
    }

    fn enter(&mut self) {
        self.scopes.push(Scope { first_name: self.program.variable_names.len(), ..Scope::default() });
    }

    /// Closes the innermost scope and gives its number of slots.
    pub(super) fn leave(&mut self) -> usize {
        self.scopes.pop().map_or(0, |scope| scope.slots.len())
    }

    /// Opens a scope with the parameters and every name that `body` binds.
    pub(super) fn enter_function(
        &mut self,
        parameters: impl Iterator<Item = (&'a str, TextRange)>,
        body: &'a [Stmt],
    ) -> Result<()> {
        self.enter();
        let body = self.declare_nonlocals(body)?;
        for (name, range) in parameters {
            if !self.declare(name, range)? {
                return Err(self.error(&range, format!("syntax error: `{name}` is declared twice")));
            }
        }
        self.declare_block(body)
    }

    pub(super) fn enter_comprehension(&mut self, clauses: &'a [ast::Comprehension]) -> Result<()> {
        self.enter();
        clauses.iter().try_for_each(|clause| self.declare_target(&clause.target))
    }

    /// Takes the `nonlocal` statements that open `body`, and gives the rest.
    fn declare_nonlocals(&mut self, body: &'a [Stmt]) -> Result<&'a [Stmt]> {
        let is_preamble = |statement: &&Stmt| match statement {
            Stmt::Expr(docstring) => docstring.value.is_string_literal_expr(),
            other => other.is_nonlocal_stmt(),
        };
        let (preamble, rest) = body.split_at(body.iter().take_while(is_preamble).count());
        for name in preamble.iter().filter_map(Stmt::as_nonlocal_stmt).flat_map(|statement| &statement.names) {
            self.check_identifier(name.as_str(), name.range)?;
            if self.find(name.as_str()).is_none() {
                return Err(self.error(name, format!("syntax error: no binding for nonlocal `{name}`")));
            }
            self.scope().borrowed.insert(name.as_str());
        }
        Ok(rest)
    }

    /// Says whether the name is new.
    fn declare(&mut self, name: &'a str, range: TextRange) -> Result<bool> {
        self.check_identifier(name, range)?;
        if name == "np" {
            return Err(self.error(&range, "`np` cannot be assigned"));
        }
        let scope = self.scope();
        let is_new = !scope.borrowed.contains(name) && scope.slots.insert(name);
        if is_new {
            self.program.variable_names.push(name.into());
        }
        Ok(is_new)
    }

    fn declare_block(&mut self, block: &'a [Stmt]) -> Result<()> {
        block.iter().try_for_each(|statement| self.nested(statement, |this| this.declare_statement(statement)))
    }

    fn declare_statement(&mut self, statement: &'a Stmt) -> Result<()> {
        match statement {
            Stmt::FunctionDef(function) => self.declare(function.name.as_str(), function.name.range).map(drop),
            Stmt::Assign(ast::StmtAssign { targets, .. }) | Stmt::Delete(ast::StmtDelete { targets, .. }) => {
                targets.iter().try_for_each(|target| self.declare_target(target))
            }
            Stmt::AugAssign(assignment) => self.declare_target(&assignment.target),
            Stmt::For(ast::StmtFor { target, body, orelse, .. }) => {
                self.declare_target(target)?;
                self.declare_block(body)?;
                self.declare_block(orelse)
            }
            Stmt::While(ast::StmtWhile { body, orelse, .. }) => {
                self.declare_block(body)?;
                self.declare_block(orelse)
            }
            Stmt::If(ast::StmtIf { body, elif_else_clauses, .. }) => {
                self.declare_block(body)?;
                elif_else_clauses.iter().try_for_each(|clause| self.declare_block(&clause.body))
            }
            Stmt::Nonlocal(_) => Err(self.refuse(statement, "`nonlocal` except at the start of a function")),
            _ => Ok(()),
        }
    }

    fn declare_target(&mut self, target: &'a ast::Expr) -> Result<()> {
        match target {
            ast::Expr::Name(name) => self.declare(name.id.as_str(), name.range()).map(drop),
            ast::Expr::Starred(starred) => self.nested(target, |this| this.declare_target(&starred.value)),
            ast::Expr::Tuple(ast::ExprTuple { elts, .. }) | ast::Expr::List(ast::ExprList { elts, .. }) => {
                self.nested(target, |this| elts.iter().try_for_each(|target| this.declare_target(target)))
            }
            _ => Ok(()),
        }
    }

    /// `name` is already NFKC-normalised, so a look-alike shows only in the source at `range`.
    pub(super) fn check_identifier(&self, name: &str, range: TextRange) -> Result<()> {
        if !self.source[range].is_ascii() {
            return Err(self.refuse(&range, "names that are not ASCII"));
        }
        if name.starts_with('_') && name != "_" {
            return Err(self.refuse(&range, &format!("`{name}`: a name may not start with an underscore")));
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<Variable> {
        self.scopes.iter().rev().enumerate().find_map(|(hops, scope)| {
            scope.slots.get_index_of(name).map(|slot| Variable { hops, slot, name: scope.first_name + slot })
        })
    }

    /// The variable behind a name that its scope has declared.
    pub(super) fn bound(&mut self, name: &str) -> Variable {
        let variable = self.find(name).expect("a scope declares its targets before they are lowered");
        if let Some(usage) = self.program.parameters.get_mut(variable.name) {
            usage.is_assigned = true;
        }
        variable
    }

    pub(super) fn mark_read(&mut self, variable: Variable) {
        if let Some(usage) = self.program.parameters.get_mut(variable.name) {
            usage.is_read = true;
        }
    }

    /// Resolves a name that is read.
    pub(super) fn name(&mut self, node: &ast::ExprName) -> Result<Expr> {
        let name = node.id.as_str();
        self.check_identifier(name, node.range())?;
        if let Some(variable) = self.find(name) {
            self.mark_read(variable);
            return Ok(Expr::Variable(variable));
        }
        if name == "np" {
            return Err(self.error(node, "`np` may only start a full name, such as `np.sum`"));
        }
        GLOBALS.get(name).map(|global| Expr::Global(*global)).ok_or_else(|| {
            let variables = self.scopes.iter().flat_map(|scope| &scope.slots).copied();
            self.unknown(node, "", name, &mut variables.chain(GLOBALS.keys().map(|name| &**name)).chain(["np"]))
        })
    }
}
