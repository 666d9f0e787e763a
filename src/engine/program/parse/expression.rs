//! Lowering expressions.

use std::sync::Arc;

use itertools::Itertools;
use ruff_python_ast::{self as ast, Expr as Node};
use ruff_text_size::Ranged;
use smallvec::SmallVec;

use super::statement::Body;
use super::{Lowering, Result};
use crate::engine::ops::structure::Part;
use crate::engine::program::MAX_NESTING;
use crate::engine::program::names::{ATTRIBUTES, Global, NUMPY};
use crate::engine::program::tree::{Clause, Collection, Comprehension, Expr, Invocation, Item};
use crate::value::{C128, Value};

impl<'a> Lowering<'a> {
    pub(super) fn expression(&mut self, node: &'a Node) -> Result<Expr> {
        self.nested(node, |this| this.lower(node))
    }

    pub(super) fn optional(&mut self, node: Option<&'a Node>) -> Result<Option<Expr>> {
        node.map(|node| self.expression(node)).transpose()
    }

    pub(super) fn expression_or_none(&mut self, node: Option<&'a Node>) -> Result<Expr> {
        Ok(self.optional(node)?.unwrap_or(Expr::Literal(Value::None)))
    }

    pub(super) fn pair(&mut self, first: &'a Node, second: &'a Node) -> Result<Box<[Expr; 2]>> {
        Ok(Box::new([self.expression(first)?, self.expression(second)?]))
    }

    fn triple(&mut self, [first, second, third]: [Option<&'a Node>; 3]) -> Result<Box<[Expr; 3]>> {
        Ok(Box::new([
            self.expression_or_none(first)?,
            self.expression_or_none(second)?,
            self.expression_or_none(third)?,
        ]))
    }

    fn expressions(&mut self, nodes: &'a [Node]) -> Result<Vec<Expr>> {
        nodes.iter().map(|node| self.expression(node)).collect()
    }

    fn lower(&mut self, node: &'a Node) -> Result<Expr> {
        Ok(match node {
            Node::Name(name) => self.name(name)?,
            Node::Attribute(attribute) => self.attribute(attribute)?,
            Node::Call(call) => self.call(call)?,
            Node::List(list) => Expr::Display(Collection::List, self.items(&list.elts)?),
            Node::Tuple(tuple) => Expr::Display(Collection::Tuple, self.items(&tuple.elts)?),
            Node::Set(set) => Expr::Display(Collection::Set, self.items(&set.elts)?),
            Node::Dict(dict) => {
                let entries = dict.items.iter();
                let entries =
                    entries.map(|entry| Ok((self.optional(entry.key.as_ref())?, self.expression(&entry.value)?)));
                Expr::Dict(entries.collect::<Result<_>>()?)
            }
            Node::Slice(slice) => {
                Expr::Slice(self.triple([&slice.lower, &slice.upper, &slice.step].map(Option::as_deref))?)
            }
            Node::Subscript(item) => Expr::Subscript(self.subscript(item)?),
            Node::UnaryOp(unary) => match (unary.op, self.expression(&unary.operand)?) {
                (ast::UnaryOp::USub, Expr::Literal(Value::Int(x @ 0..))) => Expr::Literal(Value::Int(-x)),
                (operator, operand) => Expr::Unary(operator, Box::new(operand)),
            },
            Node::BinOp(binary) => Expr::Binary(binary.op, self.pair(&binary.left, &binary.right)?),
            Node::BoolOp(logical) => Expr::Logical(logical.op, self.expressions(&logical.values)?),
            Node::Compare(chain) => {
                let first = Box::new(self.expression(chain.first_operand())?);
                Expr::Compare(first, chain.ops.iter().copied().zip(self.expressions(chain.comparators())?).collect())
            }
            Node::If(choice) => {
                Expr::Conditional(self.triple([&*choice.test, &*choice.body, &*choice.orelse].map(Some))?)
            }
            Node::Lambda(lambda) => {
                self.function("<lambda>", lambda.parameters.as_deref(), Body::Lambda(&lambda.body))?
            }
            Node::ListComp(list) => self.comprehension(Some(Collection::List), &list.generators, None, &list.elt)?,
            Node::SetComp(set) => self.comprehension(Some(Collection::Set), &set.generators, None, &set.elt)?,
            Node::DictComp(ast::ExprDictComp { key: Some(key), value, generators, .. }) => {
                self.comprehension(Some(Collection::Dict), generators, Some(key), value)?
            }
            Node::Generator(generator) => self.comprehension(None, &generator.generators, None, &generator.elt)?,
            _ => Expr::Literal(self.literal(node)?),
        })
    }

    fn literal(&self, node: &Node) -> Result<Value> {
        let refused = match node {
            Node::NoneLiteral(_) => return Ok(Value::None),
            Node::EllipsisLiteral(_) => return Ok(Value::Ellipsis),
            Node::BooleanLiteral(truth) => return Ok(Value::Bool(truth.value)),
            Node::NumberLiteral(number) => return self.number(number),
            Node::BytesLiteral(bytes) => return Ok(Value::Bytes(bytes.value.bytes().collect())),
            // The parser puts the replacement character where Python keeps a lone surrogate.
            Node::StringLiteral(text) if text.value.to_str().contains(char::REPLACEMENT_CHARACTER) => "surrogates",
            Node::StringLiteral(text) => return Ok(Value::Str(text.value.to_str().to_owned())),
            Node::FString(_) | Node::TString(_) => "f-strings",
            Node::Named(_) => "`:=`",
            Node::Yield(_) | Node::YieldFrom(_) => "`yield`",
            Node::Await(_) => "`await`",
            Node::Starred(_) => "a starred expression here",
            _ => "this expression",
        };
        Err(self.refuse(node, refused))
    }

    /// The container and the index.
    pub(super) fn subscript(&mut self, item: &'a ast::ExprSubscript) -> Result<Box<[Expr; 2]>> {
        let mut pair = self.pair(&item.value, &item.slice)?;
        let parts = match &pair[1] {
            Expr::Display(Collection::Tuple, items) => {
                items.iter().map(|item| fixed_part(&item.value).filter(|_| !item.is_starred)).collect()
            }
            // A lone integer is as quick to read, and more often meant for a list.
            Expr::Literal(Value::Int(_)) => None,
            only => fixed_part(only).map(|part| [part].into()),
        };
        if let Some(parts) = parts {
            pair[1] = Expr::FixedIndex(parts, Box::new(std::mem::replace(&mut pair[1], Expr::Literal(Value::None))));
        }
        Ok(pair)
    }

    fn number(&self, node: &ast::ExprNumberLiteral) -> Result<Value> {
        match &node.value {
            ast::Number::Float(x) => Ok(Value::Float(*x)),
            ast::Number::Complex { real, imag } => Ok(Value::Complex(C128::new(*real, *imag))),
            ast::Number::Int(x) => {
                let x = x.as_u64().map(i128::from).or_else(|| long_integer(&self.source[node.range()]));
                x.map(Value::Int).ok_or_else(|| self.error(node, "limit exceeded: integers have at most 128 bits"))
            }
        }
    }

    fn items(&mut self, nodes: &'a [Node]) -> Result<Vec<Item>> {
        let item = |node: &'a Node| match node {
            Node::Starred(starred) => Ok(Item { value: self.expression(&starred.value)?, is_starred: true }),
            _ => Ok(Item { value: self.expression(node)?, is_starred: false }),
        };
        nodes.iter().map(item).collect()
    }

    fn call(&mut self, node: &'a ast::ExprCall) -> Result<Expr> {
        let (callee, positional) = (self.expression(&node.func)?, self.items(&node.arguments.args)?);
        let names = node.arguments.keywords.iter().filter_map(|keyword| keyword.arg.as_ref());
        names.clone().try_for_each(|name| self.check_identifier(name.as_str(), name.range))?;
        if node.arguments.keywords.len() > 1
            && let Some(repeated) = names.map(ast::Identifier::as_str).duplicates().next()
        {
            return Err(self.error(node, format!("syntax error: keyword argument repeated: {repeated}")));
        }
        let keywords = node.arguments.keywords.iter();
        let keywords = keywords
            .map(|keyword| {
                Ok((keyword.arg.as_ref().map(|name| name.as_str().into()), self.expression(&keyword.value)?))
            })
            .collect::<Result<_>>()?;
        Ok(Expr::Call(Box::new(Invocation { callee, positional, keywords })))
    }

    fn attribute(&mut self, node: &'a ast::ExprAttribute) -> Result<Expr> {
        let name = node.attr.as_str();
        self.check_identifier(name, node.attr.range)?;
        if let Some(path) = self.numpy_path(node)? {
            if let Some((&known, &global)) = NUMPY.get_key_value(&*path) {
                if !self.program.numpy_names.contains(&known) {
                    self.program.numpy_names.push(known);
                }
                return Ok(Expr::Global(global));
            }
            if self.extra_numpy_names.contains(&&*path) {
                return Ok(Expr::Foreign(path.into()));
            }
            let owner = path.rsplit_once('.').and_then(|(owner, _)| NUMPY.get(owner));
            if !matches!(owner, Some(Global::Float(_))) {
                return Err(self.unknown(node, "np.", &path, &mut NUMPY.keys().copied()));
            }
        }
        let owner = Box::new(self.expression(&node.value)?);
        match ATTRIBUTES.get(name) {
            Some(attribute) => Ok(Expr::Attribute(owner, attribute)),
            None => Err(self.unknown(&node.attr, ".", name, &mut ATTRIBUTES.keys().copied())),
        }
    }

    /// For `np.linalg.det`, gives `linalg.det`; for an attribute of anything else, `None`.
    fn numpy_path(&self, node: &ast::ExprAttribute) -> Result<Option<String>> {
        let chain = std::iter::successors(Some(node), |link| link.value.as_attribute_expr());
        let chain: SmallVec<_, 3> = chain.take(MAX_NESTING).collect();
        match chain.last().and_then(|first| first.value.as_name_expr()) {
            Some(root) if &self.source[root.range()] == "np" => {
                chain.iter().try_for_each(|link| self.check_identifier(link.attr.as_str(), link.attr.range))?;
                Ok(Some(chain.iter().rev().map(|link| link.attr.as_str()).collect::<SmallVec<_, 3>>().join(".")))
            }
            _ => Ok(None),
        }
    }

    fn comprehension(
        &mut self,
        collection: Option<Collection>,
        nodes: &'a [ast::Comprehension],
        key: Option<&'a Node>,
        value: &'a Node,
    ) -> Result<Expr> {
        if nodes.len() > MAX_NESTING {
            return Err(self.too_deep(value));
        }
        let mut outermost = self.optional(nodes.first().map(|first| &first.iter))?;
        self.enter_comprehension(nodes)?;
        let mut clauses = Vec::with_capacity(nodes.len());
        for node in nodes {
            if node.is_async {
                return Err(self.refuse(node, "`async`"));
            }
            let iterable = outermost.take().map_or_else(|| self.expression(&node.iter), Ok)?;
            clauses.push(Clause {
                target: self.target(&node.target)?,
                iterable,
                conditions: self.expressions(&node.ifs)?,
            });
        }
        let element = match key {
            Some(key) => {
                let entry = self.pair(key, value)?.map(|value| Item { value, is_starred: false });
                Expr::Display(Collection::Tuple, entry.into())
            }
            None => self.expression(value)?,
        };
        Ok(Expr::Comprehension(collection, Arc::new(Comprehension { clauses, element, slots: self.leave() })))
    }
}

/// The value of an integer literal in any base, if it fits.
fn long_integer(literal: &str) -> Option<i128> {
    let digits = literal.replace('_', "").to_ascii_lowercase();
    let prefixed = [("0x", 16), ("0o", 8), ("0b", 2), ("", 10)];
    let (digits, radix) =
        prefixed.into_iter().find_map(|(prefix, radix)| Some((digits.strip_prefix(prefix)?, radix)))?;
    i128::from_str_radix(digits, radix).ok()
}

fn fixed_part(part: &Expr) -> Option<Part> {
    let bound = |bound: &Expr| match bound {
        Expr::Literal(Value::None) | Expr::Global(Global::None) => Some(None),
        Expr::Literal(Value::Int(x)) => (*x).try_into().ok().map(Some),
        _ => None,
    };
    Some(match part {
        Expr::Literal(Value::Ellipsis) => Part::Ellipsis,
        Expr::Slice(bounds) => Part::Slice([bound(&bounds[0])?, bound(&bounds[1])?, bound(&bounds[2])?]),
        _ => bound(part)?.map_or(Part::NewAxis, Part::Position),
    })
}
