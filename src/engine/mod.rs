//! The reference engine: NumPy's operations, a Python interpreter, devices, containers and a timer.

pub mod needs;
pub mod ops;
pub mod program;
