//! The `tenspec` command, run as a user would.
#![cfg(feature = "runner")]

#[path = "../common/mod.rs"]
mod common;

mod known;
mod limits;
mod manual;
mod names;
mod reports;
mod reproducers;
mod running;
mod snapshots;
mod starting;
mod suite;
