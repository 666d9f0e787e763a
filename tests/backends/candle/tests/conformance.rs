//! tenspec's whole suite on candle, one trial for each case.

fn main() -> std::process::ExitCode {
    tenspec::runner::Harness::operations(tenspec_candle::Candle).known("known.yaml").run()
}
