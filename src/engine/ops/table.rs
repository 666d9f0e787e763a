//! Finding an operation by any of its names.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Call, Op, Plain, argument, elementwise, is_varied, linear, reduction, structure};
use crate::value::{Array, Error, Result, Value};

/// One spelling of an operation.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    /// The operation's name or one of its aliases.
    pub spelling: &'static str,
    /// The operation.
    pub op: &'static Op,
}

/// Every operation, family by family.
pub fn all() -> impl Iterator<Item = &'static Op> {
    [structure::FAMILIES, elementwise::FAMILIES, reduction::FAMILIES, linear::FAMILIES]
        .into_iter()
        .flatten()
        .copied()
        .flatten()
}

/// Every spelling of every operation.
pub fn names() -> impl Iterator<Item = Name> {
    all().flat_map(|op| std::iter::once(&op.name).chain(op.aliases).map(move |spelling| Name { spelling, op }))
}

/// Finds `sum`, `linalg.det`, `.reshape` and the like.
pub fn lookup(spelling: &str) -> Option<Name> {
    static BY_SPELLING: LazyLock<FxHashMap<&str, Name>> =
        LazyLock::new(|| names().map(|name| (name.spelling, name)).collect());
    BY_SPELLING.get(spelling).copied()
}

/// As [`lookup`], with a refusal for an unknown name.
pub(super) fn find(spelling: &str) -> Result<Name> {
    lookup(spelling).ok_or_else(|| Error::unsupported(format!("np.{spelling}")))
}

/// Runs the named operation on positional arguments.
///
/// # Errors
/// What NumPy would raise, or a refusal if there is no such operation.
pub fn call(spelling: &str, arguments: impl IntoIterator<Item = Value>) -> Result<Value> {
    let mut call = Call::unbound(find(spelling)?);
    arguments.into_iter().for_each(|argument| call.supply(|| argument));
    call.settle(&[], |_, _| {})?;
    call.run()
}

impl Call {
    /// Binds arguments to the named operation.
    ///
    /// # Errors
    /// As [`Call::bind`], or a refusal if there is no such operation.
    pub fn named<'k>(
        spelling: &str,
        positional: impl IntoIterator<Item = Value>,
        keywords: impl IntoIterator<Item = (&'k str, Value)>,
    ) -> Result<Call> {
        Call::bind(find(spelling)?, positional, keywords)
    }
}

/// Runs an operation on arrays, as a step of another. A [`Rounding`](super::Rounding) moves its result too.
pub(super) fn apply<const N: usize>(name: &str, arrays: [&Array; N]) -> Result<Array> {
    if !is_varied()
        && let Some(result) = lookup(name).and_then(|name| name.op.quick_result(&arrays.map(Plain::Array)))
    {
        return Ok(result);
    }
    match call(name, arrays.map(|array| array.clone().into()))? {
        Value::Array(result) => Ok(result),
        other => argument::array(&other),
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    #[test]
    fn no_spelling_stands_twice() {
        assert_eq!(super::names().map(|name| name.spelling).duplicates().collect_vec(), [""; 0]);
    }
}
