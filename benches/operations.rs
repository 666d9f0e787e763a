//! Times each family of operations beside NumPy.
//!
//! `cargo bench --bench operations -- [TEXT...]` times the families that the texts name, and each other text as an
//! expression, at the `SIZES` in the environment if any. NumPy comes from `python3` on PATH.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tenspec::engine::program::{Direct, Program};
use tenspec::value::{Value, budget};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const SIZES: [usize; 3] = [8, 10_000, 4_000_000];
const VARIABLES: [&str; 16] =
    ["n", "x", "y", "f", "g", "e", "i", "j", "mask", "z", "positions", "m", "h", "w", "s", "t"];
const BUDGET: Duration = Duration::from_millis(60);

/// Python that makes [`VARIABLES`]. The values come from a hash, so both sides get the same ones.
fn setup(n: usize, is_strided: bool) -> String {
    let (step, transpose) = if is_strided { (2, ".T") } else { (1, "") };
    format!(
        "n = {n}
side = max(3, int(n ** 0.5))
def noise(count, seed):
    k = (np.arange(count, dtype=np.uint64) + seed * count) * 11400714819323198485
    k = (k ^ (k >> 30)) * 13787848793156543929
    return ((k ^ (k >> 27)) >> 11) / 2.0 ** 53
u, v = noise(n * {step}, 1), noise(n * {step}, 2)
x, y = (0.1 + 0.8 * u)[::{step}], (0.1 + 0.8 * v)[::{step}]
f, g = (0.1 + 0.8 * u).astype(np.float32)[::{step}], (0.1 + 0.8 * v).astype(np.float32)[::{step}]
i, j = (1 + 1000 * u).astype(np.int64)[::{step}], (1 + 1000 * v).astype(np.int64)[::{step}]
mask, z, positions = (u < v)[::{step}], (u + 1j * v)[::{step}], (n * v).astype(np.int64)[::{step}]
m = (noise(side * side, 3) - 0.5).reshape(side, side)
m, h = m{transpose}, m.astype(np.float32){transpose}
e, w, s, t = u.astype(np.float16)[::{step}], u.copy()[::{step}], x[0], y[0]
return {}",
        VARIABLES.join(", ")
    )
}

/// A loop around `expression`, so that calling the program costs neither side anything.
fn looped(expression: &str) -> String {
    format!("for _ in range(repeats):\n    {expression}")
}

/// The least time for one evaluation on each side, over batches that fill [`BUDGET`].
/// The sides take turns, so that a busy spell of the machine slows both.
fn least_seconds(mut sides: [&mut dyn FnMut(usize) -> f64; 2]) -> [f64; 2] {
    let first = sides.each_mut().map(|batch| batch(1));
    let repeats = first.map(|seconds| ((1e-3 / seconds) as usize).clamp(1, 2_000));
    let (start, mut least, mut turns) = (Instant::now(), first, 0);
    while turns < 3 || start.elapsed() < BUDGET {
        for side in (0..2).filter(|&side| first[side] < 0.5) {
            least[side] = least[side].min(sides[side](repeats[side]) / repeats[side] as f64);
        }
        turns += 1;
    }
    least
}

/// Starts NumPy, and gives a function that sends it a request and reads the seconds that it took.
fn numpy() -> impl FnMut(serde_json::Value) -> f64 {
    let mut command = Command::new("python3");
    // Some machines pin OpenBLAS to old kernels, which would flatter us.
    command.arg("benches/numpy_peer.py").env_remove("OPENBLAS_CORETYPE").env_remove("OPENBLAS_L2_SIZE");
    #[allow(clippy::zombie_processes, reason = "it exits when this process closes its input")]
    let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().expect("python3 is on PATH");
    let (mut requests, mut replies) = (child.stdin.unwrap(), BufReader::new(child.stdout.unwrap()).lines());
    move |request| {
        requests.write_all(format!("{request}\n").as_bytes()).unwrap();
        replies.next().expect("NumPy answers").unwrap().parse().unwrap()
    }
}

fn geometric_mean(ratios: &[f64]) -> f64 {
    (ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp()
}

fn size_text(n: usize) -> String {
    match n {
        _ if n.is_multiple_of(1_000_000) => format!("{} million", n / 1_000_000),
        1_000..1_000_000 => format!("{},{:03}", n / 1_000, n % 1_000),
        _ => n.to_string(),
    }
}

fn main() {
    let filters: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    let sizes = std::env::var("SIZES")
        .map_or(SIZES.into(), |sizes| sizes.split(',').map(|size| size.parse().unwrap()).collect::<Vec<usize>>());
    let Ok(Value::Dict(families)) = tenspec::spec::from_yaml(&std::fs::read("benches/operations.yaml").unwrap()) else {
        panic!("benches/operations.yaml maps families to expressions");
    };
    let text = |value: &Value| tenspec::engine::ops::argument::text(value).unwrap().to_owned();
    let listed =
        |(family, expressions): &(Value, Value)| (text(family), expressions.children().map(text).collect(), Vec::new());
    let mut table: Vec<(String, Vec<String>, Vec<f64>)> = families.entries.iter().map(listed).collect();
    if !filters.is_empty() {
        let others: Vec<_> =
            filters.iter().filter(|filter| table.iter().all(|(family, ..)| family != *filter)).cloned().collect();
        table.retain(|(family, ..)| filters.contains(family));
        table.extend((!others.is_empty()).then(|| ("other".to_owned(), others, Vec::new())));
    }

    let (mut numpy, mut headings) = (numpy(), Vec::new());
    let parameters = [&VARIABLES[..], &["repeats"]].concat();
    for (n, is_strided) in sizes.into_iter().flat_map(|n| [(n, false), (n, true)]) {
        let heading = format!("{}{}", size_text(n), if is_strided { " strided" } else { "" });
        numpy(serde_json::json!({"setup": setup(n, is_strided)}));
        let inputs = Program::parse(&setup(n, is_strided), &[]).unwrap().run(&[], &mut Direct).unwrap();
        for (_, expressions, means) in &mut table {
            let ratios = expressions.iter().map(|expression| {
                let program = Program::parse(&looped(expression), &parameters).unwrap();
                let mut ours = |repeats: usize| {
                    let arguments: Vec<Value> = inputs.children().cloned().chain([repeats.into()]).collect();
                    let start = Instant::now();
                    budget::within(Duration::MAX, || program.run(&arguments, &mut Direct)).unwrap();
                    start.elapsed().as_secs_f64()
                };
                let mut theirs = |repeats| {
                    numpy(serde_json::json!({"body": looped(expression), "parameters": parameters, "repeats": repeats}))
                };
                let [ours, theirs] = least_seconds([&mut ours, &mut theirs]);
                eprintln!(
                    "{heading:>17} {expression:<50} {:>12.3} us  NumPy {:>12.3} us  {:>6.2}x",
                    ours * 1e6,
                    theirs * 1e6,
                    theirs / ours
                );
                theirs / ours
            });
            means.push(geometric_mean(&ratios.collect::<Vec<_>>()));
        }
        headings.push(heading);
    }

    let row = |name: &str, cells: Vec<String>| println!("| {name} | {} |", cells.join(" | "));
    row("Family", headings.clone());
    println!("|---|{}", "--:|".repeat(headings.len()));
    table.iter().for_each(|(family, _, means)| row(family, means.iter().map(|mean| format!("{mean:.2}")).collect()));
    let overall = |column: usize| geometric_mean(&table.iter().map(|(.., means)| means[column]).collect::<Vec<_>>());
    row("**geometric mean**", (0..headings.len()).map(|column| format!("**{:.2}**", overall(column))).collect());
}
