//! The `tenspec` command.

/// Cases make many small arrays, and large ones are reused without fresh page faults.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    tenspec::runner::cli::main()
}
