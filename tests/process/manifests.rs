//! Reading manifests, and saying why a backend cannot start.

use tenspec::backend::Backend;

use super::protocol::mock_folder;
use super::*;

fn refusal(manifest: &str) -> String {
    start_in(folder_with(&[("backend.yaml", manifest)]).path(), &options()).unwrap_err().to_string()
}

#[test]
fn a_backend_that_cannot_start_says_why_and_what_to_install() {
    let missing = refusal("command: [./no-such-worker]\ninstall: make worker");
    assert_has(&missing, &["cannot start", "no-such-worker", "to install: make worker"]);
    assert_has(&refusal("command: [sh, -c, 'echo no libfoo >&2; exit 127']"), &["127", "no libfoo"]);
    assert_has(&refusal("command: [sleep, '600']\nstart_timeout: 0.1"), &["no reply within 0.1 s"]);
    let says = |reply| refusal(&format!("command: [echo, '{reply}']"));
    assert_has(&says(r#"{"id":0,"protocol":2,"novelty":1}"#), &["speaks protocol 2"]);
    assert_has(&says(r#"{"id":0,"protocol":1,"cannot_start":"no licence"}"#), &["no licence"]);

    let without_python = ProcessOptions { python: "./no-such-python".into(), ..options() };
    let error = process::start("torch", &without_python).unwrap_err().to_string();
    assert_has(&error, &["./no-such-python -m pip install torch", "--python"]);
}

#[test]
fn a_bare_word_is_never_a_manifest() {
    assert_has(&process::start("src", &options()).unwrap_err().to_string(), &["unknown backend `src`", "numpy"]);
}

#[test]
fn a_wrong_manifest_is_refused_with_its_cause() {
    assert_has(&refusal("command: [x]\nprofil: {}"), &["backend.yaml:2", "profil"]);
    assert_has(&refusal("env: {}"), &["needs `extends`"]);
    assert_has(&refusal("extends: trch"), &["cannot extend `trch`", "torch"]);
    let rule = |when| format!("profile: {{rules: [{{name: a, reason: b, effect: skip, when: [{when}]}}]}}");
    for (more, cause) in [
        (rule("{operations: [matmull]}"), "rule `a`: unknown operation `matmull`; did you mean `matmul`?"),
        (rule("{needs: [error], unless: [{arguments: [nonsense]}]}"), "unknown argument `nonsense`"),
        (rule("{arguments: [mode=warp]}"), "unknown form `warp`"),
        (rule("{needs: [mutaton]}"), "mutaton"),
        (rule("{}"), "empty condition"),
        ("profile: {loosenings: [{operations: [nonsense], ulps: 4, reason: b}]}".into(), "unknown operation"),
        ("profile: {remove_rules: [absent]}".into(), "no rule `absent`"),
    ] {
        assert_has(&start_in(mock_folder(&more).path(), &options()).unwrap_err().to_string(), &[cause]);
    }
}

#[test]
fn every_shipped_manifest_has_a_valid_profile() {
    for name in process::shipped_names() {
        if let Err(error) = start_in(mock_folder(&format!("extends: {name}")).path(), &options()) {
            panic!("{name}: {error}");
        }
    }
}

#[test]
fn the_manuals_manifest_overrides_and_removes_rules() {
    let folder = mock_folder(example(include_str!("../../docs/profiles.md"), "yaml"));
    let profile = start_in(folder.path(), &options()).unwrap().describe();
    let reasons =
        |name| profile.rules.iter().filter(|rule| rule.name == name).map(|rule| &rule.reason).collect::<Vec<_>>();
    assert_eq!((profile.name.as_str(), profile.version.as_str()), ("jax-on-my-chip", "1.0"));
    assert_eq!(reasons("immutable-arrays").len(), 1, "inherited");
    assert_eq!(reasons("flushed-subnormals").len(), 0, "removed");
    assert_eq!(reasons("undefined-input"), ["indices are clamped"], "overridden");
    assert_eq!(reasons("no-complex-linalg").len(), 1, "added");
    assert_eq!(profile.loosenings.last().unwrap().reason, "a rational approximation");
    assert_eq!(profile.extra_names, ["polyval"]);
}
