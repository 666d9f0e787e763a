//! The four kinds of case, and the only place that reads YAML.

mod case;
pub mod containers;
mod load;
mod machine;
pub mod placement;
pub mod timing;

pub use case::{Body, Case, Expectation, Fallback, Kind, Raises, Source, SpecFile, Tolerance};
pub use load::{SpecError, from_yaml, load};
pub use machine::Machine;

/// For `deserialize_with`: tells a key whose value is `null` from one that is left out.
fn present<'de, D: serde::Deserializer<'de>, T: serde::Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
