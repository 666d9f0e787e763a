//! From text to a tree, refusing all that is outside the subset or that CPython would not compile.

mod expression;
mod scope;
mod statement;

use ruff_python_ast::PythonVersion;
use ruff_python_ast::token::{TokenKind, Tokens};
use ruff_python_parser::{Mode, ParseOptions};
use ruff_text_size::{Ranged, TextRange};

use super::{MAX_NESTING, MAX_SOURCE_BYTES, Program, ProgramError, Usage};
use crate::value::nearest_name;
use scope::Scope;

type Result<T> = std::result::Result<T, ProgramError>;

/// Dropping ruff's tree recurses, and each byte of source can add a level.
const STACK_PER_SOURCE_BYTE: usize = 1 << 10;

pub(super) fn program(source: &str, parameters: &[&str], extra_numpy_names: &[&str]) -> Result<Program> {
    let lowering = Lowering {
        source,
        extra_numpy_names,
        scopes: Vec::new(),
        depth: 0,
        program: Program {
            body: Vec::new(),
            variable_names: Vec::new(),
            top_level_count: 0,
            parameters: vec![Usage::default(); parameters.len()],
            numpy_names: Vec::new(),
        },
    };
    lowering.check_text()?;
    let stack = (source.len() + 128) * STACK_PER_SOURCE_BYTE;
    stacker::maybe_grow(stack, 2 * stack, || lowering.finish(parameters))
}

/// A program on its way from ruff's tree to ours.
struct Lowering<'a> {
    source: &'a str,
    extra_numpy_names: &'a [&'a str],
    scopes: Vec<Scope<'a>>,
    depth: usize,
    program: Program,
}

impl Lowering<'_> {
    fn check_text(&self) -> Result<()> {
        if self.source.len() > MAX_SOURCE_BYTES {
            return Err(self.error_at(0, "limit exceeded: a program may be at most 64 KiB long"));
        }
        // Tools disagree on whether these end a line, so one could hide code in a comment.
        let is_ambiguous = |&(at, character): &(usize, char)| match character {
            '\n' | '\t' => false,
            '\r' => !self.source[at..].starts_with("\r\n"),
            _ => character.is_control() || matches!(character, '\u{2028}' | '\u{2029}' | '\u{feff}'),
        };
        match self.source.char_indices().find(is_ambiguous) {
            Some((at, character)) => Err(self.error_at(at, format!("the character {character:?} is not allowed"))),
            None => Ok(()),
        }
    }

    fn finish(self, parameters: &[&str]) -> Result<Program> {
        let options = ParseOptions::from(Mode::Module).with_target_version(PythonVersion::PY310);
        let parsed = ruff_python_parser::parse_unchecked(self.source, options);
        self.check_brackets(parsed.tokens())?;
        if let Some(error) = parsed.errors().first() {
            return Err(self.error(&error.location, format!("syntax error: {}", error.error)));
        }
        if let Some(error) = parsed.unsupported_syntax_errors().first() {
            return Err(self.error(error, format!("syntax error: {error}")));
        }
        let body = parsed.syntax().as_module().map_or(&[][..], |module| &module.body);
        // The scopes borrow names from the tree, which lives less long than the source.
        let mut lowering: Lowering<'_> = self;
        lowering.enter_function(parameters.iter().map(|name| (*name, TextRange::default())), body)?;
        lowering.program.top_level_count = lowering.program.variable_names.len();
        lowering.program.body = lowering.block(body)?;
        Ok(lowering.program)
    }

    /// Redundant parentheses leave no trace in the tree.
    fn check_brackets(&self, tokens: &Tokens) -> Result<()> {
        let mut depth = 0_usize;
        for token in tokens.iter() {
            match token.kind() {
                TokenKind::Lpar | TokenKind::Lsqb | TokenKind::Lbrace => depth += 1,
                TokenKind::Rpar | TokenKind::Rsqb | TokenKind::Rbrace => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_NESTING {
                return Err(self.too_deep(token));
            }
        }
        Ok(())
    }

    /// Runs `lower` one level further down.
    fn nested<T>(&mut self, node: &dyn Ranged, lower: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth > MAX_NESTING {
            return Err(self.too_deep(node));
        }
        self.depth += 1;
        let lowered = stacker::maybe_grow(96 << 10, 1 << 20, || lower(self));
        self.depth -= 1;
        lowered
    }

    fn too_deep(&self, node: &dyn Ranged) -> ProgramError {
        self.error(node, format!("limit exceeded: a program may nest at most {MAX_NESTING} deep"))
    }

    fn error_at(&self, offset: usize, message: impl Into<String>) -> ProgramError {
        let before = &self.source.as_bytes()[..offset.min(self.source.trim_end().len())];
        let line = 1 + before.iter().filter(|&&byte| byte == b'\n').count();
        ProgramError { line, message: message.into(), is_unknown_name: false }
    }

    fn error(&self, node: &dyn Ranged, message: impl Into<String>) -> ProgramError {
        self.error_at(node.start().to_usize(), message)
    }

    fn refuse(&self, node: &dyn Ranged, construct: &str) -> ProgramError {
        self.error(node, format!("programs cannot use {construct}"))
    }

    /// The error for `name`, which is shown after `prefix` and is not among `known`.
    fn unknown(
        &self,
        node: &dyn Ranged,
        prefix: &str,
        name: &str,
        known: &mut dyn Iterator<Item = &str>,
    ) -> ProgramError {
        let nearest = nearest_name(name, known);
        let hint = nearest.map(|nearest| format!("; did you mean `{prefix}{nearest}`?")).unwrap_or_default();
        ProgramError { is_unknown_name: true, ..self.error(node, format!("unknown name `{prefix}{name}`{hint}")) }
    }
}
