//! Judging a whole observation: its ending, warnings and inputs.

use itertools::Itertools;

use super::free::with_free_parts;
use super::{Fault, Matching, Mismatch, Rerun, Variation, compare};
use crate::backend::{Argument, Ending, Observation, Profile, Raised};
use crate::spec::{Expectation, Kind, Raises};
use crate::value::Value;

/// The reference's run of a case, which everything else is measured by.
pub struct Standard<'a> {
    /// The kind of case.
    pub kind: Kind,
    /// What the case expects.
    pub expectation: &'a Expectation,
    /// What its program was given.
    pub arguments: &'a [Argument],
    /// What the reference did.
    pub observation: &'a Observation,
    /// Whether it made any free choice.
    pub made_free_choices: bool,
    /// Runs it again in another way.
    pub rerun: &'a dyn Fn(Variation) -> Rerun<Observation>,
}

impl Standard<'_> {
    /// Whether other free choices can end that way, as `inv` of a nearly singular matrix may raise or not.
    fn may_choose(&self, ends_so: fn(&Ending) -> bool) -> bool {
        let can_end_so =
            |seed| matches!((self.rerun)(Variation::Choices(seed)), Rerun::Gave(varied) if ends_so(&varied.ending));
        self.made_free_choices && super::latitude::CHOICES.into_iter().any(can_end_so)
    }

    fn compare_result(&self, ours: &Value, other: &Value, matching: Matching) -> Result<(), Mismatch> {
        let rerun = |variation| {
            (self.rerun)(variation).and_then(|varied| match varied.ending {
                Ending::Returned(value) => Some(value),
                _ => None,
            })
        };
        compare(ours, other, matching, self.expectation.tolerance.as_ref(), &rerun)
    }
}

/// Holds the reference's run against what the case states.
///
/// # Errors
/// The first thing that is not as stated. An error that the case does not expect is one.
pub fn against_expectation(standard: &Standard) -> Result<(), Mismatch> {
    let Standard { expectation, observation, .. } = standard;
    match (result_of(observation)?, &expectation.raises) {
        (Ok(value), None) => {
            if let Some(expected) = &expectation.value {
                standard.compare_result(value, expected, Matching::Expectation(standard.kind))?;
            }
            check_identity(expectation.same_object, observation)?;
        }
        (Ok(value), Some(raises)) => return Err(not_refused(value, raises.class)),
        (Err(raised), Some(raises)) => check_error(raised, raises, true, true)?,
        (Err(raised), None) => return Err(unexpected(raised)),
    }
    if let Some((name, now)) = observation.changed_inputs.first().filter(|_| standard.kind == Kind::Containers) {
        return Err(changed(name, now));
    }
    check_warning(expectation, observation, true)
}

/// Holds a backend's observation against the reference's.
///
/// # Errors
/// The first difference that neither an allowance nor the profile explains.
pub fn against_reference(
    standard: &Standard,
    got: &Observation,
    profile: &Profile,
    ignores_dtype: bool,
) -> Result<(), Mismatch> {
    let Standard { expectation, observation, .. } = standard;
    let matching = Matching::Backend { kind: standard.kind, ignores_dtype };
    let ours = result_of(observation).map_err(|mismatch| Mismatch { fault: Fault::Reference, ..mismatch })?;
    match (ours, result_of(got)?) {
        (Ok(ours), Ok(theirs)) => {
            standard.compare_result(&with_free_parts(ours, expectation.value.as_ref()), theirs, matching)?;
            check_identity(expectation.same_object, got)?;
            check_inputs(standard, got, matching)?;
        }
        (Ok(_), Err(_)) if standard.may_choose(|ending| matches!(ending, Ending::Raised(_))) => {}
        (Err(_), Ok(_))
            if expectation.raises.is_none() && standard.may_choose(|ending| matches!(ending, Ending::Returned(_))) => {}
        (Ok(_), Err(raised)) => return Err(unexpected(raised)),
        (Err(ours), Ok(theirs)) => return Err(not_refused(theirs, ours)),
        (Err(ours), Err(theirs)) => {
            let unstated = || Some(Raises { class: ours.classes.first()?.parse().ok()?, pattern: None });
            if let Some(raises) = expectation.raises.clone().or_else(unstated) {
                check_error(theirs, &raises, profile.error_classes, profile.wording)?;
            }
            if standard.kind == Kind::Containers {
                check_inputs(standard, got, matching)?;
            }
        }
    }
    check_warning(expectation, got, profile.wording)
}

/// A result or an ordinary refusal; anything else is a failure whatever was expected.
fn result_of(observation: &Observation) -> Result<Result<&Value, &Raised>, Mismatch> {
    match &observation.ending {
        Ending::Returned(value) => Ok(Ok(value)),
        Ending::Raised(raised) => Ok(Err(raised)),
        Ending::Unsupported(why) => Err(Mismatch::new(Fault::Unsupported, why)),
        Ending::Failed(why) => Err(Mismatch::new(Fault::Value, why)),
        Ending::Crashed(why) => Err(Mismatch::new(Fault::Crashed, why)),
        Ending::TimedOut(why) => Err(Mismatch::new(Fault::TimedOut, why)),
    }
}

fn unexpected(raised: &Raised) -> Mismatch {
    Mismatch::new(Fault::Raised, format!("raised {raised}"))
}

fn not_refused(value: &Value, expected: impl std::fmt::Display) -> Mismatch {
    Mismatch::new(Fault::NotRefused, format!("got {}, expected {expected}", value.brief()))
}

fn changed(name: &str, now: &Value) -> Mismatch {
    Mismatch::new(Fault::Mutation, format!("changed its input: {name} is now {}", now.brief()))
}

fn check_error(raised: &Raised, raises: &Raises, class_binds: bool, wording_binds: bool) -> Result<(), Mismatch> {
    let wrong =
        |expected: String| Err(Mismatch::new(Fault::WrongError, format!("raised {raised}\nexpected {expected}")));
    match &raises.pattern {
        _ if class_binds && !raised.is_a(raises.class) => wrong(raises.class.to_string()),
        Some(pattern) if wording_binds && !pattern.is_match(&raised.message) => {
            wrong(format!("a message that matches /{pattern}/"))
        }
        _ => Ok(()),
    }
}

fn check_warning(expectation: &Expectation, observation: &Observation, wording_binds: bool) -> Result<(), Mismatch> {
    match &expectation.warns {
        Some(text) if !observation.warnings.iter().any(|warning| !wording_binds || warning.contains(text)) => {
            Err(Mismatch::new(
                Fault::Warning,
                format!("got warnings {:?}, expected one with {text:?}", observation.warnings),
            ))
        }
        _ => Ok(()),
    }
}

fn check_identity(expected: Option<bool>, observation: &Observation) -> Result<(), Mismatch> {
    match (expected, observation.same_object) {
        (Some(true), false) => Err(Mismatch::new(Fault::Structure, "got a new object, expected the very input")),
        (Some(false), true) => Err(Mismatch::new(Fault::Structure, "got the very input, expected a new object")),
        _ => Ok(()),
    }
}

/// An input that one side left alone is compared as it was given, since a write can change nothing.
fn check_inputs(standard: &Standard, got: &Observation, matching: Matching) -> Result<(), Mismatch> {
    fn written<'a>(observation: &'a Observation, name: &str) -> Option<&'a Value> {
        observation.changed_inputs.iter().find(|(changed, _)| changed == name).map(|(_, value)| value)
    }
    let names = got.changed_inputs.iter().chain(&standard.observation.changed_inputs).map(|(name, _)| name);
    for name in names.unique() {
        let given = standard.arguments.iter().find(|argument| argument.name == *name).map(|argument| &argument.value);
        let (ours, theirs) = (written(standard.observation, name), written(got, name));
        let rerun =
            |variation| (standard.rerun)(variation).and_then(|varied| written(&varied, name).or(given).cloned());
        let compared = ours.or(given).zip(theirs.or(given));
        let tolerance = standard.expectation.tolerance.as_ref();
        let message =
            match (compared.map(|(ours, theirs)| compare(ours, theirs, matching, tolerance, &rerun)), ours, theirs) {
                (Some(Ok(())), ..) | (_, None, None) => continue,
                (_, Some(ours), None) => format!("left its input {name} unchanged, expected {}", ours.brief()),
                (Some(Err(mismatch)), Some(_), _) => format!("in its input {name}: {mismatch}"),
                (_, _, Some(now)) => return Err(changed(name, now)),
            };
        return Err(Mismatch::new(Fault::Mutation, message));
    }
    Ok(())
}
