//! The Python worker and the shipped manifests, which are built into the binary.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use rust_embed::Embed;

use super::connection::Launch;

/// Workers already run side by side, so BLAS gets one thread unless one of these is set.
const THREAD_VARIABLES: [&str; 4] =
    ["OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "BLIS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"];

/// Without these, glibc hands each long array back to the system, and the next one pays for fresh pages.
const HEAP_VARIABLES: [(&str, usize); 2] = [("MALLOC_MMAP_THRESHOLD_", 32 << 20), ("MALLOC_TRIM_THRESHOLD_", 64 << 20)];

#[derive(Embed)]
#[folder = "runner/python"]
struct Files;

/// The names of the shipped adapters, in alphabetical order.
pub fn shipped_names() -> Vec<String> {
    let name = |path: Cow<str>| Some(path.strip_prefix("manifests/")?.strip_suffix(".yaml")?.to_owned());
    itertools::sorted(Files::iter().filter_map(name)).collect()
}

/// The manifest of the shipped adapter `name`.
pub(super) fn manifest(name: &str) -> Option<Cow<'static, [u8]>> {
    let is_shipped = shipped_names().iter().any(|shipped| shipped == name);
    is_shipped.then(|| Files::get(&format!("manifests/{name}.yaml"))).flatten().map(|file| file.data)
}

fn text(path: &str) -> String {
    Files::get(path).map(|file| String::from_utf8_lossy(&file.data).into_owned()).unwrap_or_default()
}

/// Starts the worker on a `module` or an `adapter`, looked for in `folder` and the current one.
///
/// The package reaches Python as the first line of its input, so no file is written anywhere.
pub(super) fn launch(interpreter: &Path, sort: &str, target: &str, folder: Option<&Path>) -> Launch {
    let is_source = |path: &Cow<str>| path.starts_with("tenspec_worker/") && path.ends_with(".py");
    let sources: BTreeMap<_, _> = Files::iter().filter(is_source).map(|path| (path.to_string(), text(&path))).collect();
    let mut arguments = vec!["-c".into(), text("bootstrap.py").into(), sort.into(), target.into()];
    arguments.extend(folder.map(Into::into));
    let is_chosen = THREAD_VARIABLES.iter().chain(&["OMP_NUM_THREADS"]).any(|name| std::env::var_os(name).is_some());
    let pinned = THREAD_VARIABLES.iter().filter(|_| !is_chosen).map(|name| (name.to_string(), "1".into()));
    let unset = HEAP_VARIABLES.iter().filter(|(name, _)| std::env::var_os(name).is_none());
    let environment = pinned.chain(unset.map(|(name, bytes)| (name.to_string(), bytes.to_string()))).collect();
    let preamble = format!("{}\n", serde_json::json!(sources)).into_bytes();
    Launch { environment, preamble, ..Launch::new(interpreter.into(), arguments) }
}
