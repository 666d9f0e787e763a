//! The `tenspec` command, run as a user would.
#![cfg(feature = "runner")]

#[path = "../common/mod.rs"]
mod common;

mod known;
mod limits;
mod manual;
mod reports;
mod reproducers;
mod names;
mod running;
mod snapshots;
mod starting;
