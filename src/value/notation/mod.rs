//! The one notation for values in specs, snapshots, the protocol and reports.
//!
//! Plain YAML or JSON is a plain Python value; anything else is a mapping with one `$` key.
//! `Deserialize` reads every spelling, `Serialize` writes the one that suits JSON, and `Display`
//! writes one line of flow YAML.

mod array;
mod attachment;
mod forms;
mod identical;
mod number;
mod read;
mod text;
mod write;

#[cfg(feature = "runner")]
pub(crate) use attachment::with_attachments;
pub use number::shortest as shortest_decimal;

/// How deep lists and mappings may nest.
pub const MAX_DEPTH: usize = 100;

/// The `$` key that says what a mapping stands for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumString, strum::IntoStaticStr, strum::VariantNames,
)]
#[allow(missing_docs, reason = "each variant is the type of that name")]
pub enum Form {
    #[strum(serialize = "$array")]
    Array,
    #[strum(serialize = "$tensor")]
    Tensor,
    #[strum(serialize = "$tuple")]
    Tuple,
    #[strum(serialize = "$set")]
    Set,
    #[strum(serialize = "$bytes")]
    Bytes,
    #[strum(serialize = "$complex")]
    Complex,
    #[strum(serialize = "$float")]
    Float,
    #[strum(serialize = "$int")]
    Int,
    #[strum(serialize = "$dict")]
    Dict,
    #[strum(serialize = "$ordereddict")]
    OrderedDict,
    #[strum(serialize = "$defaultdict")]
    DefaultDict,
    #[strum(serialize = "$namedtuple")]
    NamedTuple,
    #[strum(serialize = "$dataclass")]
    Dataclass,
    #[strum(serialize = "$object")]
    Object,
    #[strum(serialize = "$range")]
    Range,
    #[strum(serialize = "$slice")]
    Slice,
    #[strum(serialize = "$ellipsis")]
    Ellipsis,
    #[strum(serialize = "$dtype")]
    DType,
    #[strum(serialize = "$any")]
    Any,
}

impl Form {
    /// The keys that may stand beside this one.
    pub fn options(self) -> &'static [&'static str] {
        match self {
            Form::Array => &["dtype", "shape", "encoding", "scalar"],
            Form::Tensor => &["dtype", "shape", "encoding", "scalar", "device"],
            Form::DefaultDict => &["factory"],
            Form::Dataclass => &["frozen", "no_init"],
            Form::Object => &["to"],
            _ => &[],
        }
    }
}

/// What was read, or why the data is not a value, for people.
type Parsed<T> = Result<T, String>;

fn expected(what: &str, found: &super::Value) -> String {
    format!("expected {what}, found {}", found.brief())
}
