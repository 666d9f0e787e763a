//! The reference against output recorded from real libraries, which lies outside the repository.

use serde::Deserialize;
use tenspec::engine::timer::Timings;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RecordedText {
    name: String,
    devices: Vec<usize>,
    times: Vec<Vec<f64>>,
    show_gpu: bool,
    text: String,
}

#[test]
#[ignore = "needs ../shared/cases/timing-format.jsonl"]
fn timing_format_matches_recorded_cupy_output() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/cases/timing-format.jsonl");
    let recorded = std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    assert_ne!(recorded.lines().count(), 0, "{path} is empty");
    for (number, line) in (1..).zip(recorded.lines()) {
        let row: RecordedText = serde_json::from_str(line).unwrap();
        let timings = Timings::new(row.name, row.times, row.devices).unwrap();
        assert_eq!(timings.to_text(row.show_gpu), row.text, "line {number}");
    }
}
