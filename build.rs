//! Release builds embed the suite, so they must notice a new file. Debug builds read it from disk.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=specs");
        println!("cargo::rerun-if-changed=snapshots");
    }
}
