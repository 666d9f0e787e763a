//! The shipped suite on the reference: one trial for each case.

fn main() -> std::process::ExitCode {
    tenspec::runner::Harness::reference().specs("specs").require_snapshots().run()
}
