//! Drawing what selects elements: subscripts, positions and the subscripts of `einsum`.

use itertools::Itertools;

use super::Draw;
use super::numbers::Flavour;
use crate::runner::fuzz::data::Data;
use crate::runner::fuzz::sketch::Term;
use crate::value::{Array, DType, Dims};

const EINSUMS: [&str; 18] = [
    "i->",
    "ij->ji",
    "ij->i",
    "ii",
    "ii->i",
    "...i->...",
    "ijk->kj",
    "i,i",
    "i,j",
    "ij,j",
    "ij,ij->i",
    "ij,jk",
    "ij,kj->ik",
    "bij,bjk->bik",
    "...i,...i->...",
    ",ij",
    "i,ij,j",
    "ij,jk,kl->il",
];

impl Draw<'_> {
    pub(super) fn subscript(&mut self) -> Term {
        let shape = self.subject_shape();
        let mut axes = &shape[..];
        let (mut items, mut has_ellipsis) = (Vec::new(), false);
        // Index arrays have to broadcast together.
        let count = self.length().min(4);
        while items.is_empty()
            || (items.len() < 6 && self.chance(if axes.is_empty() && !self.is_wild { 0.0 } else { 0.65 }))
        {
            let length = axes.first().copied().unwrap_or(1);
            let (item, used) = match self.rng.u8(..20) {
                0 | 1 => (Term::text("None"), 0),
                2 | 3 if !has_ellipsis || self.is_wild => {
                    has_ellipsis = true;
                    (Term::text("..."), self.below(axes.len() + 1))
                }
                4 if self.chance(0.2) => (Term::text(self.pick(&["True", "False"])), 0),
                _ if axes.is_empty() && !self.is_wild => (Term::Tuple(Vec::new()), 0),
                4..=7 => (Term::text(self.position(length)), 1),
                8 | 9 => {
                    let rank = 1 + self.below(axes.len().min(2));
                    let shape = if self.is_wild { self.vector_shape() } else { axes[..rank].into() };
                    (self.fresh(DType::Bool, &shape, Flavour::Small, 0.2), rank)
                }
                10..=12 => {
                    let shape = self.pick(&[vec![count], vec![count], vec![2, count], vec![2, 1], vec![]]);
                    (self.positions(&shape, length), 1)
                }
                _ => (Term::Text(self.slice(length)), 1),
            };
            items.push(item);
            axes = &axes[used.min(axes.len())..];
        }
        if items.len() == 1 { items.remove(0) } else { Term::Tuple(items) }
    }

    fn position(&mut self, length: usize) -> i64 {
        let reach = length.max(1) as i64 + if self.is_wild { 2 } else { 0 };
        if self.chance(0.3) { self.rng.i64(-reach..0) } else { self.rng.i64(0..reach) }
    }

    fn slice(&mut self, length: usize) -> String {
        let [start, stop] =
            [(); 2].map(|()| if self.chance(0.35) { self.position(length + 2).to_string() } else { String::new() });
        let step = if self.is_wild && self.chance(0.2) {
            ":0"
        } else {
            self.pick(&["", "", "", ":2", ":-1", ":-1", ":-2", ":3"])
        };
        format!("{start}:{stop}{step}")
    }

    fn positions(&mut self, shape: &[usize], length: usize) -> Term {
        let usual = self.pick(&[
            DType::Int64,
            DType::Int64,
            DType::Int32,
            DType::Int32,
            DType::Int16,
            DType::UInt8,
            DType::UInt32,
        ]);
        let dtype = if self.is_wild && self.chance(0.3) { self.dtype() } else { usual };
        let is_signed = dtype.integer_range().is_none_or(|(low, _)| low < 0);
        let drawn = (0..shape.iter().product::<usize>()).map(|_| self.position(length));
        let array = Array::from_vec(shape, drawn.map(|at| if is_signed { at } else { at.max(-at - 1) }).collect());
        self.input(array.astype(dtype).map(Data::Listed), 0.25)
    }

    /// Positions for `take` and its relatives.
    pub(super) fn indices(&mut self) -> Term {
        let subject = self.subject_shape();
        let mut shape: Dims = if self.name.op.name == "take" { self.shape() } else { subject.clone() };
        let axis = self.below(subject.len());
        if let Some(length) = shape.get_mut(axis) {
            *length = self.length();
        }
        shape.iter_mut().filter(|length| **length > 9).for_each(|length| *length = 1);
        let beyond = if self.name.op.name == "take" && self.chance(0.3) { 5 } else { 0 };
        self.positions(&shape, subject.get(axis).copied().unwrap_or(1) + beyond)
    }

    pub(super) fn einsum(&mut self) -> Vec<Term> {
        let formula = self.pick(&EINSUMS);
        let letters = formula.chars().unique().collect_vec();
        let lengths = letters.iter().map(|_| self.length().min(4)).collect_vec();
        let length = |letter| letters.iter().position(|&own| own == letter).map_or(1, |at| lengths[at]);
        let mut terms = vec![Term::Text(format!("'{formula}'"))];
        for operand in formula.split("->").next().unwrap_or_default().split(',') {
            let shape: Dims = operand.replace("...", ".").chars().map(length).collect();
            terms.push(self.array(&shape, 0.0));
        }
        terms
    }
}
