use super::*;
use crate::backend::{Condition, Devices, Effect, Rule, Ruling};
use crate::engine::program::Program;
use crate::spec::{self, Kind, Machine};
use crate::value::Array;

/// Runs `source` with `x`, which is three float32 ones.
fn needs_of(source: &str, profile: &Profile) -> Needs {
    let arguments = [Array::from_vec(&[3], vec![1_f32; 3]).into()];
    let mut recorder = Recorder::new(profile, &arguments);
    let result = Program::parse(source, &["x"]).unwrap().run(&arguments, &mut recorder);
    let mut needs = Needs::new(Kind::Fallback, &Machine::default());
    recorder.finish(&result, &mut needs);
    needs
}

fn touches(condition: Condition, source: &str) -> bool {
    let rule = Rule { name: "rule".into(), reason: "reason".into(), when: vec![condition], effect: Effect::Skip };
    let mut profile = Profile { rules: vec![rule], ..Profile::default() };
    resolve_names(&mut profile).unwrap();
    profile.rules[0].touches(&needs_of(source, &profile))
}

#[test]
fn each_need_shows_in_one_program_and_not_in_its_neighbour() {
    use Need::*;
    for (need, with, without) in [
        (DefaultFloat, "np.ones(2)", "np.ones(2, dtype=np.float64) + np.float64(1)"),
        (DefaultInteger, "np.argmax(x)", "x.astype(np.int64) + 1"),
        (WideValue, "np.array([100000]) * 100000", "np.array([100000]) * 0.1"),
        (WideValue, "np.array([16777217.0])", "np.array([16777216.0, np.nan, np.inf])"),
        (MixedDtypes, "x + np.ones(3)", "np.where(x > 0, x, x)"),
        (MixedKinds, "x + np.arange(3)", "x + np.ones(3, dtype=complex)"),
        (MixedKinds, "np.concatenate([x, x > 0])", "np.take(x, np.arange(2))"),
        (MixedSigns, "np.int8(1) + np.uint8(1)", "np.int8(1) + np.int16(1)"),
        (PromotingScalar, "np.arange(3) * 0.5", "x * 2"),
        (OversizedScalar, "np.uint8(1) < -1", "np.uint8(1) < 255"),
        (IntegerToFloat, "np.sin(np.arange(3))", "np.arange(3).astype(np.float32)"),
        (WidenedAccumulator, "np.sum(x > 0)", "np.argmax(x > 0)"),
        (Operator, "abs(x)", "np.abs(Tensor(x[1:])).sum()"),
        (DtypeAsText, "np.ones(1, 'int8')", "np.ones(1, np.int8)"),
        (Mutation, "x += 1", "x = x + 1"),
        (Mutation, "np.add(x, x, out=x)", "np.add(x, x)"),
        (ArgumentMutation, "x[1:][0] = 2", "x.copy()[0] = 2"),
        (Aliasing, "y = x.copy()\ny[1:][0] = 2\nreturn y", "y = x.copy()\ny[0] = 2\nreturn y[1:]"),
        (Aliasing, "x[1:][0] = 2", "x[1] = 2"),
        (Aliasing, "np.atleast_2d(1, x)[1][0] = 2", "np.atleast_2d(1, x)[0][0] = 2"),
        (ReversedTarget, "np.flip(x)[0] = 2", "x[:] = np.flip(x)"),
        (ReversedTarget, "y = np.flip(x)\nx[0] = 2\nreturn y", "y = x[:]\nx[0] = 2\nreturn y, np.flip(x + 1)"),
        (OverlappingAssignment, "x[1:] = x[:-1]", "x[1:] += x[:-1]\nx[:1] = x[1:2]"),
        (UnsortedEdges, "np.split(x, [2, 1])", "np.split(x, [1, 1, 2]), np.split(x, 3)"),
        (UnsortedEdges, "np.digitize(x, [2, 1])", "np.digitize(x, [1, 2])"),
        (HighRankBroadcast, "x + np.ones((1,) * 6)", "x + np.ones((1,) * 5), np.ones((1,) * 6) + 1"),
        (MixedRanks, "x + x[None]", "x + x[:1] + 1"),
        (WideScalar, "np.quantile(x, [0.1])", "np.quantile(x, [0.5]) + np.nan"),
        (NoAxes, "np.sum(x, ())", "np.sum(x, (0,)), np.zeros(())"),
        (NegativeAxis, "np.transpose(x, (-1,))", "np.transpose(x, (0,)), np.roll(x, -1)"),
        (LongInteger, "np.sin(np.int32(2**24 + 1))", "np.sin(np.int32(2**24)), x * 1e30"),
        (HugeInteger, "np.array([[2**63]])", "np.array([2**63 - 1]).astype(np.uint64) * 2"),
        (IntegerToFloat, "np.hypot(3, [4])", "np.hypot(3, [4.0])"),
        (MixedKinds, "x + [1]", "x + 1, x + [0.5]"),
        (DefaultFloat, "np.sin([0.5])", "np.sin(x)"),
        (ScalarNotArray, "x[0].fill(2)", "x.fill(2)"),
        (HashedTensor, "return {x: 1}", "return {[]: 1}"),
        (Quirk, "np.sum(x[0], axis=0)", "np.sum(x, axis=0), np.expand_dims(x[0], axis=0)"),
        (Quirk, "np.hanning(-1)", "np.hanning(0), np.tri(2, k=-1)"),
        (Quirk, "np.fft.fftn(x, axes=(0, 0))", "np.fft.fftn(x, axes=(0,))"),
        (Quirk, "np.maximum.accumulate(x, axis=None)", "np.maximum.accumulate(x)"),
        (Quirk, "np.roll(x, (1, 2))", "np.roll(x, (1, 2), (0, 0))"),
        (Quirk, "np.pad(np.eye(2), ((1,), (2,)))", "np.pad(np.eye(2), ((1, 2),))"),
        (Quirk, "np.take_along_axis([1], np.array([0]), 0)", "x[9]"),
        (ReadOnlyTarget, "np.broadcast_to(x, (2, 3))[0] = 2", "x[0] = np.broadcast_to(x, (2, 3))[0, 0]"),
        (OverwrittenElement, "s = x[0]\nx[0] = 2\nreturn s", "s = x[0]\nx[1] = 2\nreturn s"),
        (OverwrittenElement, "x[0] = 2\nx[0], x[1] = x[1], x[0]", "x[0] = x[0] + x[1]\nreturn x[0]"),
        (NarrowScalar, "return [np.sum(x)]", "return np.argmax(x), x - np.sum(x)"),
        (ReboundScalar, "s = x[0]\ns += 1", "s = 1\ns += 1"),
        (ScalarNotArray, "isinstance(x[0], float)", "isinstance(x, float)"),
        (AssignedShape, "x.shape = (3, 1)", "x.reshape(3, 1)"),
        (DataDependentShape, "x[x > 0]", "x[x > 0] = 1"),
        (DataDependentShape, "np.nonzero(x)", "np.where(x > 0, x, 0)"),
        (DataDependentShape, "np.zeros(np.argmax(x))", "np.zeros(x.shape)"),
        (DataDependentBranch, "return 1 if x[0] else 2", "return 1 if x.ndim else 2"),
        (ArrayToPython, "float(x[0])", "len(x)"),
        (ArrayToPython, "x.tolist()", "x.size"),
        (NegativeStep, "x[None, ::-1]", "x[-1::2]"),
        (MaskIndex, "x[[True, False, True]]", "x[[1, 0, 1]]"),
        (ArrayIndex, "x[[1, 0, 1]]", "x[1]"),
        (MixedIndex, "x[None, [0]]", "np.ones((2, 2))[[0], 1]"),
        (NewAxis, "x[None]", "x[...]"),
        (PartialIndex, "np.ones((2, 2))[0]", "np.ones((2, 2))[0, ...], x[0]"),
        (ClippedSlice, "np.ones((9, 2))[..., :3]", "np.ones((9, 2))[:3, ...], x[-3:3]"),
        (ListOperand, "x[[0]]", "x[0,]"),
        (DtypeAsPythonType, "np.ones(1, dtype=float)", "np.ones(1, dtype=np.float64)"),
        (ArrayLength, "len(x)", "len([x])"),
        (Subnormal, "x * 1e-20 * 1e-20", "x * 1e-20"),
        (NonFinite, "x + np.inf", "x / 0"),
        (NegativeZero, "x * -0.0", "x * 0.0"),
        (Empty, "np.sum(x[:0])", "np.sum(x[:1])"),
        (ZeroDimensional, "np.sin(x[0])", "np.sin(x)"),
        (ListOperand, "np.sum([1, 2])", "np.stack([x, x]), np.meshgrid(x, x)"),
        (ScalarOperand, "x + 1", "np.sum(x, 0)"),
        (NoArrayOperand, "np.add(1, 2)", "np.add(x, 2), np.zeros(2)"),
        (IntegerDivisionByZero, "5 % np.arange(2)", "x // 0, np.arange(2) // 5"),
        (OversizedShift, "np.int8(1) << 8", "np.int8(1) >> 7"),
        (CrossedBounds, "np.clip(x, 2, x)", "np.clip(x, 1, x), np.clip(x, 2, None)"),
        (OneTriangle, "np.linalg.eigh(np.tri(2))", "np.linalg.eigh(np.array([[1, 2j], [-2j, 1]]))"),
        (NumericMask, "np.where(x, 1, 2)", "np.where(x > 0, x, 2)"),
        (IndexOutOfRange, "x[3]", "x[0, 0]"),
        (DepartsFromStandard, "x // -np.inf", "x // 2"),
        (Error, "raise ValueError()", "return 1"),
    ] {
        let shows = |source| touches(Condition { needs: vec![need], ..Condition::default() }, source);
        assert_eq!((shows(with), shows(without)), (true, false), "{need}: {with:?} and {without:?}");
    }
}

#[test]
fn all_keys_of_a_condition_bind_the_same_operation() {
    for (condition, with, without) in [
        ("{operations: [add], dtypes: [uint32]}", "np.uint32(1) + 1", "np.uint32(1) * 2, x + 1"),
        ("{operations: [arccos]}", "np.acos(x)", "np.cos(x)"),
        ("{operations: ['linalg.*']}", "np.linalg.norm(x)", "np.sum(x)"),
        ("{operations: [astype]}", "x.astype(int)", "np.array(x, dtype=int)"),
        ("{spellings: [.std]}", "x.std()", "np.std(x)"),
        ("{operations: [std], arguments: [ddof]}", "x.std(ddof=1)", "x.std(), x.var(ddof=1)"),
        ("{arguments: [mode=wrap]}", "np.pad(x, 1, 'wrap')", "np.pad(x, 1, 'edge')"),
        ("{arguments: [axis=negative, a=2d]}", "np.sum(x, -1)", "np.sum(x, 0)"),
        ("{operands: [bool]}", "np.any(x > 0)", "x > 0"),
        ("{operations: [vsplit], errors: [ValueError]}", "np.vsplit(x, 1)", "np.split(x, 2)"),
        ("{operations: [append], arguments: [values=list]}", "np.append(x, [1])", "np.append(x, x)"),
        ("{operations: [append], needs: [mixed_dtypes]}", "np.append(x, x > 0)", "np.concatenate([x, x > 0])"),
        ("{operations: [reshape], arguments: [shape=tuple]}", "x.reshape(3, 1)", "x.reshape(3)"),
        ("{needs: [mixed_kinds]}", "np.result_type(np.int8, x)", "np.result_type(np.float16, x)"),
        ("{operations: [log], after: [exp]}", "y = np.exp(x)\n-x\nnp.log(y)", "np.log(x), np.log(np.exp(x) + 1)"),
        ("{errors: [LookupError]}", "x[9]", "x.reshape(9)"),
        ("{needs: [list_operand], unless: [{operations: [asarray]}]}", "np.sin([1])", "np.asarray([1])"),
    ] {
        let meets = |source| touches(spec::from_yaml(condition.as_bytes()).unwrap(), source);
        assert_eq!((meets(with), meets(without)), (true, false), "{condition}");
    }
}

#[test]
fn the_strongest_effect_wins_and_the_lenient_ones_combine() {
    let rules = "
        - {name: promotes, reason: a, effect: ignore_dtype, when: [{needs: [mixed_kinds]}]}
        - {name: standard, reason: b, effect: accept_standard, when: [{needs: [departs_from_standard]}]}
        - {name: immutable, reason: c, effect: skip, when: [{needs: [mutation]}]}
        - {name: no-half, reason: d, effect: unsupported, when: [{dtypes: [float16]}]}";
    let profile = Profile { rules: spec::from_yaml(rules.as_bytes()).unwrap(), ..Profile::default() };
    let ruling = |source| profile.ruling(&needs_of(source, &profile));
    let [promotes, standard] = [0, 1].map(|position| Some(&profile.rules[position]));
    assert_eq!(ruling("x + x"), Ruling::Judge { ignore_dtype: None, accept_standard: None });
    assert_eq!(
        ruling("(x + np.arange(3)) // np.inf"),
        Ruling::Judge { ignore_dtype: promotes, accept_standard: standard }
    );
    assert_eq!(ruling("x += np.arange(3)"), Ruling::Skip { rule: "immutable", reason: "c".into() });
    assert_eq!(ruling("x += np.float16(1)"), Ruling::Unsupported { reason: "no-half: d".into() });
}

#[test]
fn a_case_needs_its_kind_and_its_devices() {
    let profile = Profile { devices: Devices { cpus: 2, gpus: 1 }, ..Profile::default() };
    let ruling = |kind, cpus, gpus| profile.ruling(&Needs::new(kind, &Machine { cpus, gpus, ..Machine::default() }));
    std::assert_matches!(ruling(Kind::Fallback, 2, 1), Ruling::Judge { .. });
    std::assert_matches!(ruling(Kind::Fallback, 3, 1), Ruling::Skip { .. });
    std::assert_matches!(ruling(Kind::Fallback, 1, 2), Ruling::Skip { .. });
    std::assert_matches!(ruling(Kind::Timing, 1, 0), Ruling::Unsupported { .. });
}

#[test]
fn the_standard_changes_only_its_special_cases() {
    let result =
        |source: &str| Program::parse(&format!("return {source}"), &[]).unwrap().run(&[], &mut Standard).unwrap();
    for (source, expected) in [
        ("np.array([np.inf, -1, 7]) // np.array([2, np.inf, 2])", "np.array([np.inf, -0.0, 3])"),
        ("np.float32(1) // -np.inf", "np.float32(-0.0)"),
        ("np.expm1(np.array([complex(np.inf, 0), complex(-np.inf, np.nan)]))", "np.array([complex(np.inf, 0), -1])"),
        ("np.tanh(np.array([complex(np.inf, 2)]))", "np.array([1 + 0j])"),
    ] {
        assert_eq!(result(source).to_string(), result(expected).to_string(), "{source}");
    }
}

#[test]
fn the_standard_is_undone_only_where_it_was_followed() {
    let pair = |items: [f64; 3]| Value::Tuple(vec![Value::Int(1), Array::from_vec(&[3], items.to_vec()).into()]);
    let mut got = pair([f64::INFINITY, -1.0, 0.0]);
    Standard::undo(&mut got, &pair([f64::INFINITY, -0.0, -0.0]), &pair([f64::NAN, -1.0, -1.0]));
    assert!(got.is_identical(&pair([f64::NAN, -1.0, 0.0])), "{got}");
}

#[test]
fn the_manual_lists_every_need() {
    let manual = include_str!("../../../docs/profiles.md");
    let missing: Vec<_> = Need::VARIANTS.iter().filter(|need| !manual.contains(&format!("`{need}`"))).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
