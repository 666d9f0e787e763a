//! The four kinds of case, and the only place that reads YAML.

mod case;
pub mod containers;
mod each;
mod fallback;
mod fields;
mod keys;
mod load;
mod machine;
pub mod placement;
mod schema;
mod substitute;
pub mod timing;
mod yaml;

pub use case::{Body, Case, Expectation, Fallback, Kind, Raises, Source, SpecFile, Tolerance};
pub use load::{from_yaml, load};
pub use machine::Machine;
pub use schema::schema;
pub use yaml::{MAX_FILE_BYTES, SpecError};

/// For `deserialize_with`: tells a key whose value is `null` from one that is left out.
fn present<'de, D: serde::Deserializer<'de>, T: serde::Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}
