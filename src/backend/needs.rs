//! What the reference run showed a case to depend on. A profile's rules are matched against it.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::spec::{Kind, Machine};
use crate::value::{DType, ErrorClass};

/// Something that an operation or a case relies on, and on which libraries differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display, strum::VariantArray)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Need {
    /// A float64 or complex128 result that no operand or `dtype` argument asked for.
    DefaultFloat,
    /// An int64 or uint64 result that no operand or `dtype` argument asked for.
    DefaultInteger,
    /// A 64-bit operand or result with a value that the 32-bit dtype of its kind cannot hold.
    WideValue,
    /// Array operands of different dtypes.
    MixedDtypes,
    /// Array operands from more than one of: boolean, integer, floating point.
    MixedKinds,
    /// Signed and unsigned array operands.
    MixedSigns,
    /// A Python scalar of a higher kind than the array operands, as in `integers * 0.5`.
    PromotingScalar,
    /// A Python integer that the dtype of the array operands cannot hold.
    OversizedScalar,
    /// A floating-point result from boolean or integer operands.
    IntegerToFloat,
    /// A sum or product of booleans or narrow integers that comes out wider.
    WidenedAccumulator,
    /// An operation written as an operator or a Python builtin, such as `a + b` or `abs(a)`.
    Operator,
    /// A dtype given as a string.
    DtypeAsText,
    /// A Python type given as a dtype, as in `dtype=float`.
    DtypeAsPythonType,
    /// `len` of an array.
    ArrayLength,
    /// A write into an array.
    Mutation,
    /// A write into one of the program's arguments.
    ArgumentMutation,
    /// A write into one array that is then seen through another.
    Aliasing,
    /// A write into a view that runs backwards, or into its memory before it is used again.
    ReversedTarget,
    /// An assignment whose source overlaps its target in part.
    OverlappingAssignment,
    /// A write into a read-only view.
    ReadOnlyTarget,
    /// An element is read, overwritten, and then used with its old value.
    OverwrittenElement,
    /// The program returns a NumPy scalar of a dtype that no Python number has.
    NarrowScalar,
    /// An augmented assignment that rebinds a NumPy scalar, and would change an array.
    ReboundScalar,
    /// A NumPy scalar where a 0-d array acts otherwise, as in `isinstance(s, float)`.
    ScalarNotArray,
    /// An assignment to `.shape`.
    AssignedShape,
    /// A result whose shape depends on the values in an array.
    DataDependentShape,
    /// An array's truth value steers the program.
    DataDependentBranch,
    /// An array becomes a Python value, as by `int(a)` or `a.tolist()`.
    ArrayToPython,
    /// A slice with a negative step.
    NegativeStep,
    /// A subscript with a boolean array or list.
    MaskIndex,
    /// A subscript with an integer array or list.
    ArrayIndex,
    /// A subscript with a mask beside anything, or an index array beside a slice, `None` or `...`.
    MixedIndex,
    /// A subscript with `None`.
    NewAxis,
    /// A subscript without `...` that leaves out trailing axes.
    PartialIndex,
    /// A slice with a bound past either end of its axis.
    ClippedSlice,
    /// A subnormal operand or result.
    Subnormal,
    /// An infinite or NaN operand.
    NonFinite,
    /// An operand that is minus zero.
    NegativeZero,
    /// An operand with no elements.
    Empty,
    /// An array operand with no axes.
    ZeroDimensional,
    /// A list, tuple or range where an array is taken.
    ListOperand,
    /// A Python number where an array is taken.
    ScalarOperand,
    /// None of the operands is an array.
    NoArrayOperand,
    /// An integer quotient or remainder with a divisor of zero.
    IntegerDivisionByZero,
    /// A shift by a negative count, or by the dtype's width or more.
    OversizedShift,
    /// A `clip` whose lower bound lies above its upper bound.
    CrossedBounds,
    /// Positions to split at, or edges of bins, that do not rise.
    UnsortedEdges,
    /// Operands of different shapes, one of which has more than five axes.
    HighRankBroadcast,
    /// Array operands with different numbers of axes.
    MixedRanks,
    /// An empty tuple of axes.
    NoAxes,
    /// A negative axis, alone or among others.
    NegativeAxis,
    /// An integer operand that float32 cannot hold.
    LongInteger,
    /// A Python integer among the operands that int64 cannot hold.
    HugeInteger,
    /// A Python number in any argument that 32 bits cannot hold exactly.
    WideScalar,
    /// NumPy takes or refuses the call only by accident, as it does `axis=0` for a 0-d array.
    Quirk,
    /// A matrix that is not Hermitian, of which only one triangle is read.
    OneTriangle,
    /// Numbers where booleans are taken, as in the condition of `where`.
    NumericMask,
    /// An index past the end of its axis.
    IndexOutOfRange,
    /// The Array API standard gives another answer than NumPy.
    DepartsFromStandard,
    /// The reference raises.
    Error,
    /// The case sets `machine.env`.
    Environment,
    /// The case expects a warning.
    Warning,
    /// It sets `HIP_VISIBLE_DEVICES` or `ROCR_VISIBLE_DEVICES`.
    AmdEnvironment,
    /// It lists the visible GPUs, or what `machine.env` leaves visible depends on which are installed.
    InstalledGpus,
    /// Its machine has a visible GPU.
    VisibleGpu,
    /// Outside all scopes, the current device is a GPU.
    DefaultGpu,
    /// The meta device.
    MetaDevice,
    /// A GPU that is named `cuda`.
    CudaName,
    /// A CPU that the machine does not have.
    MissingCpu,
    /// A GPU that the machine does not have.
    MissingGpu,
    /// A well-formed device name of some other kind, such as `tpu:0`.
    UnknownDeviceKind,
    /// A device name that is not a word with an optional `:N`.
    MalformedDeviceName,
    /// A scope of something that is neither a string nor None.
    DeviceNotText,
    /// A scope of None.
    ScopeOfNone,
    /// A scope without an index, inside one whose index is not 0.
    BareNameInScope,
    /// A thread uses the default device while another is in a scope.
    ThreadInScope,
    /// A `convert` step changes the device.
    ConvertMoves,
    /// A `move` step.
    ExplicitMove,
    /// An operand is not on the current device.
    OperandElsewhere,
    /// So too, and the outcome rests on an operand whose device no step named.
    UnpinnedOperand,
    /// A plain or default dict whose keys are not strings in sorted order.
    InsertionOrder,
    /// A dataclass.
    Dataclass,
    /// An object with a `to` method.
    ToMethod,
    /// A tensor is a dict's key or a set's item.
    HashedTensor,
    /// The input is a tensor that is on the target device already.
    AlreadyThere,
    /// The timer takes its default device on a machine without a GPU.
    TimesWithoutGpu,
}

/// A set of [`Need`]s.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct NeedSet(u128);

const _: () = assert!(<Need as strum::VariantArray>::VARIANTS.len() <= u128::BITS as usize);

impl NeedSet {
    /// Adds `need` if it `holds`.
    pub fn add_if(&mut self, need: Need, holds: bool) {
        self.0 |= u128::from(holds) << need as u32;
    }

    /// Adds every need of `other`.
    pub fn extend(&mut self, other: NeedSet) {
        self.0 |= other.0;
    }

    /// Whether `need` is in the set.
    pub fn contains(self, need: Need) -> bool {
        self.0 >> need as u32 & 1 == 1
    }
}

impl FromIterator<Need> for NeedSet {
    fn from_iter<I: IntoIterator<Item = Need>>(needs: I) -> Self {
        Self(needs.into_iter().fold(0, |bits, need| bits | 1 << need as u32))
    }
}

/// One way in which a case used an operation. The case as a whole is a `Usage` too, without names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Usage {
    /// The operation's name in the table.
    pub operation: &'static str,
    /// The name that the program used.
    pub spelling: &'static str,
    /// The parameters for which it gave an argument, each with the argument's form, such as `list` or `2d`.
    pub arguments: SmallVec<(&'static str, &'static str), 4>,
    /// The operations that made its array operands.
    pub sources: SmallVec<&'static str, 2>,
    /// The dtypes of its array operands, each once.
    pub operands: SmallVec<DType, 4>,
    /// The dtypes of its results and of its `dtype` argument, each once.
    pub results: SmallVec<DType, 4>,
    /// What it relied on.
    pub needs: NeedSet,
    /// The class of the error that it ended in.
    pub error: Option<ErrorClass>,
}

impl Usage {
    /// Records that it ended in an error of `class`.
    pub fn raised(&mut self, class: ErrorClass) {
        self.error = Some(class);
        self.needs.add_if(Need::Error, true);
    }
}

/// All that one case depends on.
#[derive(Clone, Debug)]
pub struct Needs {
    /// The kind of case.
    pub kind: Kind,
    /// The number of host devices in its machine.
    pub cpus: usize,
    /// The number of GPUs in its machine.
    pub gpus: usize,
    /// Its inputs, its result, its error, and whatever belongs to no single operation.
    pub whole: Usage,
    /// Each different use of an operation, in order of appearance.
    pub operations: Vec<Usage>,
}

impl Needs {
    /// What is known before the case has run.
    pub fn new(kind: Kind, machine: &Machine) -> Self {
        let mut whole = Usage::default();
        whole.needs.add_if(Need::Environment, !machine.env.is_empty());
        Self { kind, cpus: machine.cpus, gpus: machine.gpus, whole, operations: Vec::new() }
    }

    /// Records a need of the case as a whole.
    pub fn note(&mut self, need: Need) {
        self.whole.needs.add_if(need, true);
    }

    /// Every use of an operation, then the case as a whole.
    pub fn usages(&self) -> impl Iterator<Item = &Usage> {
        self.operations.iter().chain([&self.whole])
    }
}
