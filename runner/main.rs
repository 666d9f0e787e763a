//! The `tenspec` command.

fn main() {}
