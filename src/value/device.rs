//! Where a tensor lives.

use std::fmt;

/// A device, displayed as `cpu:N`, `gpu:N` or `meta`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Device {
    /// A host device.
    Cpu(usize),
    /// A GPU, numbered among the visible ones.
    Gpu(usize),
    /// Holds shapes and dtypes but no values.
    Meta,
}

impl Default for Device {
    fn default() -> Self {
        Self::Cpu(0)
    }
}

impl fmt::Display for Device {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cpu(index) => write!(f, "cpu:{index}"),
            Self::Gpu(index) => write!(f, "gpu:{index}"),
            Self::Meta => f.write_str("meta"),
        }
    }
}

impl std::str::FromStr for Device {
    type Err = super::Error;

    /// Names are case-insensitive, `cuda` means `gpu`, and a missing index means 0.
    fn from_str(name: &str) -> super::Result<Self> {
        let lower = name.to_ascii_lowercase();
        let (kind, digits) = lower.split_once(':').unwrap_or((&lower, "0"));
        let index = digits.parse::<usize>().ok().filter(|index| index.to_string() == digits);
        match (kind, index) {
            ("cpu", Some(index)) => Ok(Self::Cpu(index)),
            ("gpu" | "cuda", Some(index)) => Ok(Self::Gpu(index)),
            _ if lower == "meta" => Ok(Self::Meta),
            _ => Err(super::Error::value(format!(
                "invalid device name '{name}': expected cpu, cpu:N, gpu, gpu:N or meta"
            ))),
        }
    }
}
