//! A case without its expectations.

use std::sync::Arc;

use itertools::Itertools;

use super::Layout;
use crate::spec::{Machine, containers, placement, timing};
use crate::value::{Array, Value};

/// What a backend is asked to do.
#[derive(Clone, Debug)]
pub struct Task {
    /// The devices to do it with.
    pub machine: Machine,
    /// The work.
    pub work: Work,
}

/// The work of a task.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "one variant for each kind")]
pub enum Work {
    Fallback(ProgramTask),
    Placement(Arc<placement::Placement>),
    Containers(Arc<containers::Conversion>),
    Timing(Arc<timing::Timing>),
}

/// A function to call.
#[derive(Clone, Debug)]
pub struct ProgramTask {
    /// Its body, which the reference's parser has accepted.
    pub source: Arc<str>,
    /// The variables of `each` and `given` that it reads.
    pub arguments: Vec<Argument>,
    /// The names after `np.` that it mentions. A library that lacks one cannot run it.
    pub names: Vec<String>,
}

/// One argument of a program.
#[derive(Clone, Debug)]
pub struct Argument {
    /// The variable's name.
    pub name: String,
    /// Its value. A backend works on its own copy, never on these arrays.
    pub value: Value,
    /// How the arrays in that copy must lie in memory.
    pub layout: Layout,
}

impl Argument {
    /// Whether an array that it is or holds has other elements in `now`, its value after the program.
    ///
    /// Assigning `.shape` or changing the length of a Python list is the program's own business.
    pub fn was_written_to(&self, now: &Value) -> bool {
        fn differs(before: &Value, now: &Value) -> bool {
            let Some(before) = before.as_array() else {
                let pairs = || before.children().zip(now.children());
                return before.children().count() == now.children().count()
                    && pairs().any(|(before, now)| differs(before, now));
            };
            let is_intact = |now: &Array| {
                now.has_same_bits(before)
                    || now
                        .reshape(before.shape())
                        .is_ok_and(|now| Value::Array(now).is_identical(&before.clone().into()))
            };
            !now.as_array().is_some_and(is_intact)
        }
        differs(&self.value, now)
    }

    fn is_affected_by(&self, layout: Layout) -> bool {
        let mut is_affected = false;
        self.value.for_each_array(&mut |array| is_affected = is_affected || layout.affects(array));
        is_affected
    }
}

impl Task {
    /// The same task in each of `layouts` that changes one of its arrays, then with layouts mixed.
    pub fn in_other_layouts(&self, layouts: &[Layout]) -> Vec<Task> {
        let Work::Fallback(work) = &self.work else { return Vec::new() };
        let effective = |argument: &Argument, layout: Layout| {
            if layouts.contains(&layout) && argument.is_affected_by(layout) { layout } else { Layout::Contiguous }
        };
        let mut plans: Vec<Vec<Layout>> = layouts
            .iter()
            .map(|&layout| work.arguments.iter().map(|argument| effective(argument, layout)).collect())
            .collect();
        // An offset affects every array that any layout does.
        let arrays = || work.arguments.iter().positions(|argument| argument.is_affected_by(Layout::Offset));
        // Kernels go wrong when operands disagree, so each gets a turn at being the odd one.
        for odd in arrays().take(3).filter(|_| arrays().count() > 1) {
            let choices = [Layout::Transposed, Layout::Strided, Layout::Offset]
                .map(|layout| effective(&work.arguments[odd], layout));
            let mut plan = vec![Layout::Contiguous; work.arguments.len()];
            plan[odd] = choices.into_iter().find(|&layout| layout != Layout::Contiguous).unwrap_or_default();
            plans.push(plan);
        }
        let with_plan = |plan: Vec<Layout>| {
            let arguments = work
                .arguments
                .iter()
                .zip(plan)
                .map(|(argument, layout)| Argument { layout, ..argument.clone() })
                .collect();
            Task {
                machine: self.machine.clone(),
                work: Work::Fallback(ProgramTask { arguments, source: work.source.clone(), names: work.names.clone() }),
            }
        };
        plans
            .into_iter()
            .filter(|plan| plan.iter().any(|&layout| layout != Layout::Contiguous))
            .unique()
            .map(with_plan)
            .collect()
    }

    /// The arguments of its program; none for the other kinds.
    pub fn arguments(&self) -> &[Argument] {
        match &self.work {
            Work::Fallback(work) => &work.arguments,
            _ => &[],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts_are_mixed_for_a_backend_that_takes_no_offset() {
        use Layout::{Contiguous, Strided};
        let vector = |name: &str| Argument {
            name: name.into(),
            value: Array::from_vec(&[2], vec![1_i64, 2]).into(),
            layout: Contiguous,
        };
        let arguments = vec![vector("a"), vector("b")];
        let work = Work::Fallback(ProgramTask { source: "return a + b".into(), arguments, names: Vec::new() });
        let tasks = Task { machine: Machine::default(), work }.in_other_layouts(&[Strided]);
        let layouts = |task: &Task| task.arguments().iter().map(|argument| argument.layout).collect_vec();
        assert_eq!(
            tasks.iter().map(layouts).collect_vec(),
            [[Strided, Strided], [Strided, Contiguous], [Contiguous, Strided]]
        );
    }
}
