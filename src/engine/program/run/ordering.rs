//! `sorted`, `min` and `max`.

use super::Machine;
use super::call::{Arguments, misuse};
use super::limits;
use super::object::Object;
use crate::engine::program::tree::CmpOp;
use crate::value::{Element, Error, Result};

impl Machine<'_> {
    /// `key(item)`, or the item itself if `key` is `None`.
    pub(super) fn keyed(&mut self, key: &Object, item: &Object) -> Result<Object> {
        if key.is_none() { Ok(item.clone()) } else { self.call(key, Arguments::of([item.clone()])) }
    }

    fn holds(&mut self, comparison: CmpOp, left: &Object, right: &Object) -> Result<bool> {
        limits::spend(2)?;
        let verdict = self.compare(comparison, left, right)?;
        self.truth(&verdict)
    }

    /// The first item that no later one `beats`.
    pub(super) fn extreme(&mut self, name: &str, beats: CmpOp, mut arguments: Arguments) -> Result<Object> {
        let (key, default) = (arguments.keyword("key").unwrap_or_default(), arguments.keyword("default"));
        let candidates = arguments.finish(name)?;
        let cursor = match &candidates[..] {
            // With a key, a tie would show the order of a set.
            [iterable] if key.is_none() => iterable.in_any_order().iterate()?,
            [iterable] => iterable.iterate()?,
            [_, ..] if default.is_none() => Object::tuple(candidates.into_vec()).iterate()?,
            _ => return Err(misuse(name, "takes one iterable, or several values and no default")),
        };
        let mut best: Option<(Object, Object)> = None;
        while let Some(item) = self.next(&cursor)? {
            let rank = self.keyed(&key, &item)?;
            if best.as_ref().map_or(Ok(true), |(best_rank, _)| self.holds(beats, &rank, best_rank))? {
                best = Some((rank, item));
            }
        }
        best.map(|(_, item)| item).or(default).ok_or_else(|| Error::value(format!("{name}() arg is an empty sequence")))
    }

    /// A stable sort, also in reverse.
    pub(super) fn sorted(
        &mut self,
        items: Vec<Object>,
        key: Option<Object>,
        reverse: Option<Object>,
    ) -> Result<Vec<Object>> {
        let is_reversed = reverse.map_or(Ok(0), |reverse| self.index(&reverse))? != 0;
        limits::afford::<[Object; 3]>(items.len())?;
        let key = key.unwrap_or_default();
        let ranks = items.iter().map(|item| self.keyed(&key, item)).collect::<Result<Vec<_>>>()?;
        if ranks.len() > 1 && ranks.iter().any(is_unordered) {
            return Err(Error::unsupported("sorting NaNs or sets, whose order depends on the algorithm"));
        }
        let mut order: Vec<usize> = (0..items.len()).collect();
        self.merge_sort(&mut order, &ranks, is_reversed)?;
        Ok(order.into_iter().map(|position| items[position].clone()).collect())
    }

    /// The standard library's sorts cannot take a comparison that fails.
    fn merge_sort(&mut self, order: &mut [usize], ranks: &[Object], is_reversed: bool) -> Result<()> {
        if order.len() < 2 {
            return Ok(());
        }
        let middle = order.len() / 2;
        self.merge_sort(&mut order[..middle], ranks, is_reversed)?;
        self.merge_sort(&mut order[middle..], ranks, is_reversed)?;
        let (mut next, mut right) = (0, middle);
        let overtakes = if is_reversed { CmpOp::Gt } else { CmpOp::Lt };
        for left in Vec::from(&order[..middle]) {
            while right < order.len() && self.holds(overtakes, &ranks[order[right]], &ranks[left])? {
                order[next] = order[right];
                (next, right) = (next + 1, right + 1);
            }
            order[next] = left;
            next += 1;
        }
        Ok(())
    }
}

fn is_unordered(rank: &Object) -> bool {
    match rank {
        Object::Float(x) => x.is_nan(),
        Object::Array(array) => array.get().number_at(0).is_some_and(|x| f64::from_number(x).is_nan()),
        _ => matches!(rank, Object::Set(_)),
    }
}
