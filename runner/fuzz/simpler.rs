//! The ways to make a program simpler, boldest first.

use std::time::Duration;

use itertools::Itertools;

use super::data::{Data, Formula, MAX_LISTED};
use super::sketch::{Definition, Sketch, Step, Term, Variable};
use super::trial::{Ending, State, Trial};
use crate::value::{Array, C128, Dims, Result};

/// Gives programs that are each simpler in one respect. None touches which operation comes last.
pub(super) type Pass = fn(&Sketch, Duration) -> Vec<Sketch>;

pub(super) const PASSES: [Pass; 6] =
    [fewer_steps, fewer_results, fewer_arguments, smaller_inputs, plainer_elements, listed];

fn edited(sketch: &Sketch, edit: impl FnOnce(&mut Sketch) -> Option<()>) -> Option<Sketch> {
    let mut copy = sketch.clone();
    edit(&mut copy).map(|()| copy)
}

fn state_after(sketch: &Sketch, step: Variable, timeout: Duration) -> Option<State> {
    match Trial::new(&sketch.up_to(step), timeout)?.usual() {
        (Ending::Returned(state), ..) => Some(state),
        _ => None,
    }
}

/// Drops the steps `gone`, and makes an input of each of their results, and of `stale`, that is still read.
fn cut(sketch: &mut Sketch, gone: &[Variable], stale: impl Fn(Variable) -> bool, state: &State) -> Option<()> {
    gone.iter().for_each(|&step| sketch.definitions[step] = Definition::Dropped);
    sketch.returned.retain(|variable| !gone.contains(variable));
    let first_new = sketch.definitions.len();
    let mut inputs: Vec<(Term, Data)> = Vec::new();
    for definition in &mut sketch.definitions {
        let Definition::Step(step) = definition else { continue };
        for term in step.arguments.iter_mut().flat_map(|passed| passed.term.leaves_mut()) {
            let value = match *term {
                Term::Variable(variable) if gone.contains(&variable) || stale(variable) => &state[variable],
                Term::Item(variable, position) if gone.contains(&variable) => {
                    state[variable].children().nth(position)?
                }
                _ => continue,
            };
            if !inputs.iter().any(|(own, _)| own == term) {
                inputs.push((term.clone(), Data::like(value.as_array()?).ok()?));
            }
            *term = Term::Variable(first_new + inputs.iter().position(|(own, _)| own == term)?);
        }
    }
    sketch.definitions.extend(inputs.into_iter().map(|(_, data)| Definition::Input(data)));
    Some(())
}

/// The last step alone, then all but one.
fn fewer_steps(sketch: &Sketch, timeout: Duration) -> Vec<Sketch> {
    let earlier = sketch.steps().map(|(variable, _)| variable).dropping_back(1).collect_vec();
    let alone = edited(sketch, |copy| {
        let state = state_after(sketch, *earlier.last()?, timeout)?;
        let was_written = |variable: Variable| match (&sketch.definitions[variable], state[variable].as_array()) {
            (Definition::Input(data), Some(now)) => data.array().is_ok_and(|before| !before.has_same_bits(now)),
            _ => false,
        };
        cut(copy, &earlier, was_written, &state)
    });
    let without =
        |&step: &Variable| edited(sketch, |copy| cut(copy, &[step], |_| false, &state_after(sketch, step, timeout)?));
    alone.into_iter().chain(earlier.iter().filter_map(without)).collect()
}

fn fewer_results(sketch: &Sketch, _: Duration) -> Vec<Sketch> {
    let last = sketch.steps().next_back().map(|(variable, _)| variable);
    let droppable = sketch.returned.iter().filter(|&&variable| Some(variable) != last);
    let without = |variable| sketch.returned.iter().copied().filter(|&kept| kept != variable).collect();
    droppable.map(|&variable| Sketch { returned: without(variable), ..sketch.clone() }).collect()
}

/// The same step with one item fewer in the list or tuple at `position`, in each way.
fn without_an_item(step: &Step, position: usize) -> impl Iterator<Item = Step> {
    (0..).map_while(move |item| {
        let mut shorter = step.clone();
        let (Term::List(items) | Term::Tuple(items)) = &mut shorter.arguments[position].term else { return None };
        (items.len() > item.max(1)).then(|| items.remove(item))?;
        Some(shorter)
    })
}

fn fewer_arguments(sketch: &Sketch, _: Duration) -> Vec<Sketch> {
    let mut simpler = Vec::new();
    for (variable, step) in sketch.steps() {
        for shorter in (0..step.arguments.len())
            .flat_map(|at| step.without_argument(at).into_iter().chain(without_an_item(step, at)))
        {
            let mut copy = sketch.clone();
            copy.definitions[variable] = Definition::Step(shorter);
            simpler.push(copy);
        }
    }
    simpler
}

/// Changes all inputs at once, which keeps their shapes in step, and then each alone.
fn with_inputs_changed(sketch: &Sketch, change: &dyn Fn(&Data) -> Option<Data>) -> Vec<Sketch> {
    let changed =
        sketch.inputs().into_iter().filter_map(|(variable, data)| Some((variable, change(data)?))).collect_vec();
    let with = |changed: &[(Variable, Data)]| {
        let mut copy = sketch.clone();
        changed.iter().for_each(|(variable, data)| copy.definitions[*variable] = Definition::Input(data.clone()));
        copy
    };
    (changed.len() > 1).then(|| with(&changed)).into_iter().chain(changed.chunks(1).map(with)).collect()
}

fn reshaped(data: &Data, shape: Dims, view: impl FnOnce(Array) -> Array) -> Option<Data> {
    match data {
        Data::Listed(array) => view(array.clone()).copy().ok().map(Data::Listed),
        Data::Formula(formula) => Some(Data::Formula(Formula { shape, ..formula.clone() })),
    }
}

/// Keeps `count` items from `start` of each axis of `length`, or of the `only` one.
fn shortened(data: &Data, length: usize, only: Option<usize>, [start, count]: [usize; 2]) -> Option<Data> {
    let axes = data.shape().iter().positions(|&own| own == length).filter(|&axis| only.is_none_or(|only| only == axis));
    let axes = Some(axes.collect_vec()).filter(|axes| !axes.is_empty())?;
    let mut shape = Dims::from(data.shape());
    axes.iter().for_each(|&axis| shape[axis] = count);
    reshaped(data, shape, |array| axes.iter().fold(array, |array, &axis| array.slice_axis(axis, start, count, 1)))
}

fn without_axis(data: &Data, axis: usize) -> Option<Data> {
    let mut shape = Dims::from(data.shape());
    (shape.len() > 1 && *shape.get(axis)? > 0).then(|| shape.remove(axis))?;
    reshaped(data, shape, |array| array.index_axis(axis, 0))
}

fn smaller_inputs(sketch: &Sketch, _: Duration) -> Vec<Sketch> {
    let shapes = sketch.inputs().into_iter().map(|(_, data)| data.shape()).collect_vec();
    let mut simpler = Vec::new();
    for &length in shapes.iter().copied().flatten().filter(|&&length| length > 1).sorted().rev().dedup() {
        let is_repeated = shapes.iter().any(|shape| shape.iter().filter(|&&own| own == length).count() > 1);
        let counts = [length.div_ceil(2), length - length.div_ceil(8), length - 1].into_iter().dedup();
        let parts = counts.flat_map(|count| [[0, count], [length - count, count]]).collect_vec();
        for only in [None, Some(0), Some(1), Some(2)].into_iter().take(if is_repeated { 4 } else { 1 }) {
            for &part in &parts {
                simpler.extend(with_inputs_changed(sketch, &|data| shortened(data, length, only, part)));
            }
        }
    }
    for axis in 0..shapes.iter().map(|shape| shape.len()).max().unwrap_or(0) {
        simpler.extend(with_inputs_changed(sketch, &|data| without_axis(data, axis)));
    }
    simpler
}

/// Sets the element at `position` to `number`, unless it is as plain already.
fn with_element(array: &Array, position: usize, number: f64) -> Result<Option<Data>> {
    let is_plain = |x: &C128| x.im.to_bits() == 0 && [0.0, 1.0, 2.0].map(f64::to_bits).contains(&x.re.to_bits());
    if array.values::<C128>()?.get(position).is_none_or(is_plain) {
        return Ok(None);
    }
    let copy = array.copy()?.into_array();
    copy.flat()?.slice_axis(0, position, 1, 1).assign(&Array::scalar(number))?;
    Ok(Some(Data::Listed(if array.is_scalar() { copy.into_scalar() } else { copy })))
}

fn plainer_elements(sketch: &Sketch, _: Duration) -> Vec<Sketch> {
    const MAX_ELEMENTS: usize = 6;
    let change = |(position, number): (usize, f64)| {
        with_inputs_changed(sketch, &|data| match data {
            Data::Listed(array) if array.size() <= MAX_ELEMENTS => with_element(array, position, number).ok()?,
            _ => None,
        })
    };
    (0..MAX_ELEMENTS).cartesian_product([1.0, 2.0]).flat_map(change).collect()
}

/// Writes out a formula that has become short.
fn listed(sketch: &Sketch, _: Duration) -> Vec<Sketch> {
    with_inputs_changed(sketch, &|data| match data {
        Data::Formula(formula) if formula.shape.iter().product::<usize>() <= MAX_LISTED => {
            data.array().ok().map(Data::Listed)
        }
        _ => None,
    })
}

/// Writes a variable that is read once where it is read, as long as there are too many statements.
pub(super) fn fewer_statements(sketch: &Sketch, _: Duration) -> Vec<Sketch> {
    const FEW: usize = 3;
    if sketch.given().len() + sketch.text().program.len() <= FEW {
        return Vec::new();
    }
    let is_written = |variable| {
        sketch.steps().any(|(_, step)| step.is_statement() && step.arguments[0].term == Term::Variable(variable))
    };
    let uses = sketch.uses().counts();
    let inputs = sketch.inputs().into_iter().rev().map(|(variable, _)| variable);
    (sketch.results().into_iter().chain(inputs))
        .filter(|variable| uses.get(variable) == Some(&1) && !is_written(*variable))
        .filter(|variable| !sketch.inlined.contains(variable) && !sketch.returned.contains(variable))
        .map(|variable| Sketch { inlined: [&sketch.inlined[..], &[variable]].concat(), ..sketch.clone() })
        .collect()
}
