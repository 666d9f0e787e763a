//! What a worker's faults cost, and what becomes of its processes.

use std::collections::HashSet;
use std::process::{Command, Stdio};
use std::time::Instant;

use tenspec::backend::Backend;
use tenspec::value::{Array, C128};

use super::*;

pub fn mock_folder(more: &str) -> TempDir {
    let manifest = format!("command: [sh, worker.sh]\n{more}");
    folder_with(&[("worker.sh", include_str!("worker.sh")), ("backend.yaml", &manifest)])
}

fn run_all(backend: &ProcessBackend, sources: &[&str]) -> Vec<String> {
    backend.run_all(&sources.iter().map(|source| program(source)).collect::<Vec<_>>()).iter().map(told).collect()
}

fn wait_until(what: &str, holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENT, "still waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The ids of the hung worker and of its child, once it has written them.
fn hung_processes(folder: &Path) -> Vec<String> {
    let read = || std::fs::read_to_string(folder.join("hung")).unwrap_or_default();
    wait_until("the worker hangs", || read().ends_with('\n'));
    read().split_whitespace().map(String::from).collect()
}

fn wait_until_gone(processes: &[String]) {
    let is_zombie = |id| std::fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| stat.contains(") Z "));
    let exists = |id| Command::new("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap().status.success();
    wait_until("the worker and its child are gone", || processes.iter().all(|id| is_zombie(id) || !exists(id)));
}

#[test]
fn a_reply_may_repeat_the_one_before_it_if_there_is_one() {
    let folder = mock_folder("");
    let endings = run_all(&start_in(folder.path(), &options()).unwrap(), &["again", "one", "again", "none", "again"]);
    assert_has(&endings[0], &["crashed", "no reply before it"]);
    assert_eq!(endings[1..], ["1", "1", "null", "null"]);
}

#[test]
fn an_array_may_come_as_an_attachment_and_be_repeated() {
    let folder = mock_folder("");
    let endings = run_all(&start_in(folder.path(), &options()).unwrap(), &["attached", "again", "none"]);
    let array = "{$array: [10, 123], dtype: uint8}";
    assert_eq!(endings, [array, array, "null"]);
}

#[test]
fn each_fault_costs_exactly_one_case() {
    let folder = mock_folder("");
    let backend = start_in(folder.path(), &options()).unwrap();
    for (fault, parts) in [
        ("exit", &["ended without a reply", "3", "stderr:", "last words"][..]),
        ("segfault", &["SIGSEGV"]),
        ("orphan", &["ended without a reply", "4"]),
        ("poison", &["the device is lost"]),
        ("garbage", &["malformed reply", "not json"]),
        ("cut", &["ended without a reply"]),
        ("late", &["expected the reply to request", "77"]),
        ("both", &["exactly one of"]),
        ("neither", &["exactly one of"]),
        ("misspelt", &["unknown field `changed_input`"]),
        ("free", &["`$any` is no result"]),
        ("again and", &["unknown field `as_before`"]),
        ("short", &["malformed reply"]),
        ("detached", &["the number of an attachment"]),
    ] {
        let endings = run_all(&backend, &["pid", fault, "pid", "none"]);
        assert!(endings[1].starts_with("crashed: "), "{fault}: {endings:?}");
        assert_has(&endings[1], parts);
        let [before, after] = [&endings[0], &endings[2]].map(|id| id.parse::<u32>().unwrap());
        assert_ne!(before, after, "{fault} must cost the worker its life");
        assert_eq!(endings[3], "null");
    }
}

#[test]
fn a_hang_costs_one_case_and_leaves_no_process() {
    let folder = mock_folder("");
    let backend = start_in(folder.path(), &ProcessOptions { timeout: Duration::from_secs(2), ..options() }).unwrap();
    let endings = run_all(&backend, &["one", "hang", "one"]);
    assert_has(&endings[1], &["timed out: ", "2 s", "still thinking"]);
    assert_eq!([&endings[0], &endings[2]], ["1", "1"]);
    wait_until_gone(&hung_processes(folder.path()));
}

#[test]
fn a_worker_that_cannot_restart_crashes_the_remaining_cases() {
    let folder = mock_folder("");
    let endings = run_all(&start_in(folder.path(), &options()).unwrap(), &["break", "one", "one", "one", "one"]);
    endings[1..].iter().for_each(|ending| assert_has(ending, &["crashed: a new worker could not start", "9"]));
}

#[test]
fn values_survive_both_ways_however_long() {
    let folder = mock_folder("");
    let values = [
        Value::Float(f64::NAN),
        Value::Float(-0.0),
        Value::Int(u64::MAX.into()),
        Value::Int(-(1 << 100)),
        Value::Complex(C128::new(-0.0, f64::INFINITY)),
        Array::from_vec(&[2], vec![i64::MIN, (1 << 53) + 1]).into(),
        // Together, several times what a pipe holds.
        Array::from_vec(&[12_000], (0..12_000).map(f64::from).collect()).into(),
        Array::from_vec(&[12_000], vec![-0.0_f64; 12_000]).into(),
    ];
    let tasks = values.each_ref().map(|value| program_with("echo", &[], x(value.clone(), Layout::Contiguous)));
    for (sent, seen) in values.iter().zip(start_in(folder.path(), &options()).unwrap().run_all(&tasks)) {
        assert!(matches!(&seen.ending, Ending::Returned(value) if value.is_identical(sent)), "{sent:?}: {seen:?}");
    }
}

#[test]
fn workers_are_long_lived_and_at_most_as_many_as_jobs() {
    let folder = mock_folder("");
    let backend = start_in(folder.path(), &ProcessOptions { jobs: 2, ..options() }).unwrap();
    let workers: HashSet<String> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..6).map(|_| scope.spawn(|| run_all(&backend, &["pid"; 20]))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    });
    assert!(workers.len() <= 2 && workers.iter().all(|id| id.parse::<u32>().is_ok()), "{workers:?}");
}

#[test]
fn machine_env_gets_a_fresh_process_with_its_start_up_warnings() {
    let folder = mock_folder("env: {CUDA_VISIBLE_DEVICES: all}");
    let hidden = |source| {
        let env = [("CUDA_VISIBLE_DEVICES".into(), "-1".into())].into();
        Task { machine: Machine { env, ..Machine::default() }, ..program(source) }
    };
    let tasks = [program("visible"), hidden("visible"), program("visible"), hidden("pid"), hidden("pid")];
    let seen = start_in(folder.path(), &options()).unwrap().run_all(&tasks);
    assert_has(&told(&seen[1]), &["-1"]);
    assert!(told(&seen[0]).contains("all") && told(&seen[2]).contains("all"));
    assert_ne!(told(&seen[3]), told(&seen[4]));
    assert_eq!((seen[0].warnings.len(), &seen[1].warnings[..]), (0, &["loading".to_owned()][..]));
}

#[test]
fn a_backend_can_ask_for_a_worker_per_machine() {
    let with_cpus = |cpus| Task { machine: Machine { cpus, ..Machine::default() }, ..program("pid") };
    for (setting, workers) in [("", 1), ("worker_per_machine: true", 2)] {
        let folder = mock_folder(setting);
        let seen = start_in(folder.path(), &options()).unwrap().run_all(&[1, 2, 1, 2].map(with_cpus));
        assert_eq!(seen.iter().map(told).collect::<HashSet<_>>().len(), workers);
    }
}

/// Runs `test` again in a process of its own, with a mock's folder in the variable `MOCK`.
fn rerun(test: &str, folder: &Path) -> std::process::Child {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", test]).env("MOCK", folder).stdout(Stdio::null()).spawn().unwrap()
}

#[test]
fn stop_all_kills_every_process_and_starts_no_other() {
    let Some(folder) = std::env::var_os("MOCK") else {
        let folder = mock_folder("");
        let mut host = rerun("protocol::stop_all_kills_every_process_and_starts_no_other", folder.path());
        assert!(host.wait().unwrap().success() && folder.path().join("hung").exists());
        return;
    };
    let backend = start_in(folder.as_ref(), &options()).unwrap();
    std::thread::scope(|scope| {
        let run = scope.spawn(|| run_all(&backend, &["hang", "one"]));
        let processes = hung_processes(folder.as_ref());
        process::stop_all();
        wait_until_gone(&processes);
        assert_has(&run.join().unwrap()[1], &["crashed: ", "interrupted"]);
    });
}

#[test]
fn no_process_outlives_a_host_that_is_killed() {
    if let Some(folder) = std::env::var_os("MOCK") {
        start_in(folder.as_ref(), &options()).unwrap().run(&program("hang"));
        return;
    }
    let folder = mock_folder("");
    let mut host = rerun("protocol::no_process_outlives_a_host_that_is_killed", folder.path());
    let processes = hung_processes(folder.path());
    host.kill().unwrap();
    host.wait().unwrap();
    wait_until_gone(&processes);
}

#[test]
fn the_manuals_exchange_is_what_goes_over_the_wire() {
    let exchange = example(include_str!("../../docs/protocol.md"), "text");
    let side =
        |mark| exchange.lines().filter_map(|line| line.strip_prefix(mark)).map(|line| format!("{line}\n")).collect();
    let (requests, replies): (String, String) = (side("> "), side("< "));
    let replay = r#"while read -r line; do printf '%s\n' "$line" >> requests; read -r line <&3; printf '%s\n' "$line"; done 3< replies"#;
    let folder =
        folder_with(&[("replay.sh", replay), ("replies", &replies), ("backend.yaml", "command: [sh, replay.sh]")]);
    let backend = start_in(folder.path(), &options()).unwrap();
    let seen = backend.run_all(&[
        program_with("return np.sum(x)", &["sum"], x(Array::from_vec(&[2], vec![1_f32, 2.0]), Layout::Strided)),
        program("return 1 // 0"),
    ]);
    assert_eq!(std::fs::read_to_string(folder.path().join("requests")).unwrap(), requests);
    assert_eq!(backend.describe().name, "mylib");
    std::assert_matches!(&seen[0].ending, Ending::Returned(sum) if sum.is_identical(&Array::scalar(3_f32).into()));
    assert_has(&told(&seen[1]), &["raised: ZeroDivisionError"]);
}
