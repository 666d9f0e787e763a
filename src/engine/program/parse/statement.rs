//! Lowering statements, assignment targets and function definitions.

use std::sync::Arc;

use itertools::Itertools;
use ruff_python_ast::{self as ast, Stmt};

use super::{Lowering, Result};
use crate::engine::program::MAX_NESTING;
use crate::engine::program::tree::{Expr, Function, Statement, Target};

/// CPython's compiler refuses more.
const MAX_NESTED_LOOPS: usize = 20;
const MAX_TARGETS_BEFORE_STAR: usize = 255;

/// What follows a function's parameters.
pub(super) enum Body<'a> {
    Def(&'a [Stmt]),
    Lambda(&'a ast::Expr),
}

impl<'a> Lowering<'a> {
    pub(super) fn block(&mut self, block: &'a [Stmt]) -> Result<Vec<Statement>> {
        block.iter().map(|statement| self.nested(statement, |this| this.statement(statement))).collect()
    }

    fn statement(&mut self, node: &'a Stmt) -> Result<Statement> {
        Ok(match node {
            Stmt::Expr(node) => Statement::Evaluate(self.expression(&node.value)?),
            Stmt::Assign(node) => Statement::Assign(self.targets(&node.targets)?, self.expression(&node.value)?),
            Stmt::AugAssign(node) => {
                let target = self.target(&node.target)?;
                if let Target::Variable(variable) = target {
                    self.mark_read(variable);
                }
                Statement::Augment(target, node.op, self.expression(&node.value)?)
            }
            Stmt::Delete(ast::StmtDelete { targets, .. }) => {
                let targets = self.targets(targets)?;
                if !targets.iter().all(can_be_deleted) {
                    return Err(self.refuse(node, "`del` on anything but variables and items"));
                }
                Statement::Delete(targets)
            }
            Stmt::Return(node) => Statement::Return(self.expression_or_none(node.value.as_deref())?),
            Stmt::If(node) => self.branches(node)?,
            Stmt::While(ast::StmtWhile { test, body, orelse, .. }) => Statement::While {
                test: self.expression(test)?,
                body: self.loop_body(node, body)?,
                otherwise: self.block(orelse)?,
            },
            Stmt::For(ast::StmtFor { is_async: false, target, iter, body, orelse, .. }) => Statement::For {
                target: self.target(target)?,
                iterable: self.expression(iter)?,
                body: self.loop_body(node, body)?,
                otherwise: self.block(orelse)?,
            },
            Stmt::Assert(node) => Statement::Assert(self.expression(&node.test)?, self.optional(node.msg.as_deref())?),
            Stmt::Raise(ast::StmtRaise { exc: Some(error), cause: None, .. }) => {
                Statement::Raise(self.expression(error)?)
            }
            Stmt::Break(_) | Stmt::Continue(_) if self.scope().loops == 0 => {
                return Err(self.error(node, "syntax error: `break` or `continue` outside a loop"));
            }
            Stmt::Break(_) => Statement::Break,
            Stmt::Continue(_) => Statement::Continue,
            Stmt::Pass(_) | Stmt::Nonlocal(_) => Statement::Pass,
            Stmt::FunctionDef(def) if !def.is_async && def.decorator_list.is_empty() && def.returns.is_none() => {
                let function = self.function(def.name.as_str(), Some(&def.parameters), Body::Def(&def.body))?;
                Statement::Assign(vec![Target::Variable(self.bound(def.name.as_str()))], function)
            }
            _ => return Err(self.refuse(node, construct_name(node))),
        })
    }

    fn branches(&mut self, node: &'a ast::StmtIf) -> Result<Statement> {
        // To CPython each `elif` is one more level.
        if node.elif_else_clauses.len() > MAX_NESTING {
            return Err(self.too_deep(node));
        }
        let mut branches = vec![(self.expression(&node.test)?, self.block(&node.body)?)];
        let mut otherwise = Vec::new();
        for clause in &node.elif_else_clauses {
            match &clause.test {
                Some(test) => branches.push((self.expression(test)?, self.block(&clause.body)?)),
                None => otherwise = self.block(&clause.body)?,
            }
        }
        Ok(Statement::If { branches, otherwise })
    }

    fn loop_body(&mut self, node: &Stmt, body: &'a [Stmt]) -> Result<Vec<Statement>> {
        if self.scope().loops == MAX_NESTED_LOOPS {
            return Err(self.error(node, "syntax error: too many statically nested blocks"));
        }
        self.scope().loops += 1;
        let body = self.block(body)?;
        self.scope().loops -= 1;
        Ok(body)
    }

    fn targets(&mut self, nodes: &'a [ast::Expr]) -> Result<Vec<Target>> {
        nodes.iter().map(|node| self.target(node)).collect()
    }

    pub(super) fn target(&mut self, node: &'a ast::Expr) -> Result<Target> {
        Ok(match node {
            ast::Expr::Name(name) => Target::Variable(self.bound(name.id.as_str())),
            ast::Expr::Subscript(item) => Target::Item(self.subscript(item)?),
            ast::Expr::Attribute(attribute) if &self.source[attribute.attr.range] == "shape" => {
                Target::Shape(Box::new(self.expression(&attribute.value)?))
            }
            ast::Expr::Attribute(_) => {
                return Err(self.error(node, "`.shape` is the only attribute that can be assigned"));
            }
            ast::Expr::Tuple(ast::ExprTuple { elts, .. }) | ast::Expr::List(ast::ExprList { elts, .. }) => {
                let star = match elts.iter().positions(ast::Expr::is_starred_expr).at_most_one() {
                    Ok(star) if star <= Some(MAX_TARGETS_BEFORE_STAR) => star,
                    _ => return Err(self.error(node, "syntax error: too many targets with or before a star")),
                };
                let parts = elts.iter().map(|part| part.as_starred_expr().map_or(part, |starred| &starred.value));
                Target::Unpack(self.nested(node, |this| parts.map(|part| this.target(part)).collect())?, star)
            }
            _ => return Err(self.error(node, "syntax error: this cannot be assigned to")),
        })
    }

    pub(super) fn function(
        &mut self,
        name: &str,
        signature: Option<&'a ast::Parameters>,
        body: Body<'a>,
    ) -> Result<Expr> {
        let named = || signature.into_iter().flat_map(ast::Parameters::iter_non_variadic_params);
        let parameters = named()
            .map(|named| Ok((named.parameter.name.as_str().into(), self.optional(named.default.as_deref())?)))
            .collect::<Result<_>>()?;
        let collectors = signature.map_or([None, None], |all| [all.vararg.as_deref(), all.kwarg.as_deref()]);
        let all = || named().map(|named| &named.parameter).chain(collectors.into_iter().flatten());
        if let Some(annotated) = all().find(|parameter| parameter.annotation.is_some()) {
            return Err(self.refuse(annotated, "annotations"));
        }
        let names = all().map(|parameter| (parameter.name.as_str(), parameter.name.range));
        let body = match body {
            Body::Def(block) => {
                self.enter_function(names, block)?;
                self.block(block)?
            }
            Body::Lambda(result) => {
                self.enter_function(names, &[])?;
                vec![Statement::Return(self.expression(result)?)]
            }
        };
        Ok(Expr::Function(Arc::new(Function {
            name: name.into(),
            parameters,
            positional_only: signature.map_or(0, |all| all.posonlyargs.len()),
            positional: signature.map_or(0, |all| all.posonlyargs.len() + all.args.len()),
            collects_positional: collectors[0].is_some(),
            collects_keywords: collectors[1].is_some(),
            slots: self.leave(),
            body,
        })))
    }
}

fn can_be_deleted(target: &Target) -> bool {
    match target {
        Target::Variable(_) | Target::Item(_) => true,
        Target::Unpack(parts, star) => star.is_none() && parts.iter().all(can_be_deleted),
        Target::Shape(_) => false,
    }
}

fn construct_name(refused: &Stmt) -> &'static str {
    match refused {
        Stmt::Import(_) | Stmt::ImportFrom(_) => "`import`",
        Stmt::ClassDef(_) => "`class`",
        Stmt::With(_) => "`with`",
        Stmt::Try(_) => "`try`",
        Stmt::Match(_) => "`match`",
        Stmt::Global(_) => "`global`",
        Stmt::Raise(_) => "a bare `raise` or `raise ... from`",
        Stmt::For(_) | Stmt::FunctionDef(ast::StmtFunctionDef { is_async: true, .. }) => "`async`",
        Stmt::FunctionDef(def) if !def.decorator_list.is_empty() => "decorators",
        Stmt::FunctionDef(_) | Stmt::AnnAssign(_) => "annotations",
        _ => "this statement",
    }
}
