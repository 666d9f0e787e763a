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
