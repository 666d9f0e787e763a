//! How many small operations a second lockstep checks, in process and over the protocol.
//!
//! The worker needs `python3` with NumPy on PATH.

use std::time::Instant;

use tenspec::backend::operations::{Applied, Operation, Operations, Refusal};
use tenspec::backend::{Backend, Ending, Profile};
use tenspec::engine::reference::Prepared;
use tenspec::runner::{Lockstep, process};
use tenspec::value::Array;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Three operations a round, one of them with a Python scalar that has to be uploaded.
const ROUNDS: usize = 10_000;

struct Vectors;

impl Operations for Vectors {
    type Tensor = (Vec<usize>, Vec<f32>);

    fn describe(&self) -> Profile {
        Profile::default()
    }

    fn upload(&self, array: &Array) -> Applied<Self::Tensor> {
        Ok((array.shape().into(), array.values()?.into_vec()))
    }

    fn apply(&self, operation: &Operation<Self::Tensor>) -> Applied<Self::Tensor> {
        let values = match (operation.name, operation.operands.as_slice()) {
            ("negative", [(_, a)]) => a.iter().map(|a| -a).collect(),
            ("add", [(_, a), (_, b)]) => a.iter().zip(b).map(|(a, b)| a + b).collect(),
            ("multiply", [(_, a), (_, b)]) => a.iter().map(|a| a * b[0]).collect(),
            (name, _) => return Err(Refusal::lacks(name)),
        };
        Ok((operation.shape()?.into(), values))
    }

    fn download(&self, (shape, values): &Self::Tensor) -> Applied<Array> {
        Ok(Array::from_vec(shape, values.clone()))
    }
}

fn report(place: &str, backend: &dyn Backend) {
    let program = format!("y = x\nfor _ in range({ROUNDS}):\n  y = -(y + x) * 0.5\nreturn y");
    let spec = format!(
        "kind: fallback\ncases: [{{name: a, given: 'x = np.arange(8, dtype=np.float32)', program: {program:?}}}]"
    );
    let task = Prepared::from_case(&tenspec::spec::load(spec.as_bytes()).unwrap().cases[0], &[]).unwrap().task;
    let seconds = (0..3).map(|_| {
        let start = Instant::now();
        let ending = backend.run(&task).ending;
        std::assert_matches!(ending, Ending::Returned(_));
        start.elapsed().as_secs_f64()
    });
    println!("{place}: {:.0} operations a second", (3 * ROUNDS) as f64 / seconds.fold(f64::INFINITY, f64::min));
}

fn main() {
    report("in process", &Lockstep::new(Vectors));
    let folder = tempfile::tempdir().unwrap();
    let (manifest, worker) =
        (folder.path().join("worker.yaml"), std::path::absolute("tests/process/operations_worker.py").unwrap());
    std::fs::write(&manifest, format!("command: [python3, {worker:?}]")).unwrap();
    report("over the protocol", &process::start(&manifest.to_string_lossy(), &Default::default()).unwrap());
}
