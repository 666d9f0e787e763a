"""Times whole processes on many small programs: tenspec, pytest and a bare Python loop.

    python3 benches/cases.py                 the reference and --backend numpy, beside pytest
    python3 benches/cases.py --framework jax tenspec's overhead over a bare loop on torch or jax

Every program is different, and each side reads its cases from a file and checks every result.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

CASES_PER_FILE = 1000
TEMPLATES = [
    "x = np.arange({n}, dtype=np.{dtype})\nreturn x * {a} + {b}",
    "x = np.array([{a}, {b}, {c}], dtype=np.{dtype})\ny = np.ones(3, dtype=np.{dtype})\nreturn np.maximum(x - y, {c})",
    "x = np.reshape(np.arange({n} * 2, dtype=np.{dtype}), (2, {n}))\nreturn np.max(x + {a}, axis=0) - {b}",
    "x = np.array([{c}, {a}, {b}, {n}], dtype=np.{dtype})\nreturn np.sort(x)[1:]",
    "x = np.full((2, 2), {a}, dtype=np.{dtype})\nreturn np.matmul(x, x.T + {b})",
    "x = np.arange({n}, dtype=np.{dtype}) + {a}\nreturn np.where(x > {b}, x, -x)",
    "x = np.array([{a}, {b}], dtype=np.{dtype})\nreturn np.concatenate([x, np.abs(x - {c})])",
]
CHECK = """
import json, textwrap
import numpy
{binding}

CASES = json.load(open("cases.json"))

def check(program, expected):
    namespace = {{"np": np}}
    exec("def case():\\n" + textwrap.indent(program, " "), namespace)
    assert numpy.array_equal({read}, expected)
"""
UNDER_PYTEST = """
import pytest

@pytest.mark.parametrize("case", CASES)
def test_case(case):
    check(*case)
"""
BARE_LOOP = "\nfor case in CASES:\n    check(*case)\n"
BINDINGS = {
    "numpy": {"binding": "np = numpy", "read": "namespace['case']()"},
    "torch": {"binding": "import torch._numpy as np", "read": "namespace['case']().tensor.numpy()"},
    "jax": {
        "binding": "import jax, jax.numpy as np; jax.config.update('jax_enable_x64', True)",
        "read": "numpy.asarray(namespace['case']())",
    },
}


def make_cases(count, seed):
    rng = random.Random(seed)
    for _ in range(count):
        a, b, c = (rng.randint(-999, 999) for _ in range(3))
        dtype = rng.choice(["int32", "int64", "float32", "float64"])
        program = rng.choice(TEMPLATES).format(a=a, b=b, c=c, n=rng.randint(2, 6), dtype=dtype)
        namespace = {"np": np}
        exec("def case():\n " + program.replace("\n", "\n "), namespace)
        yield program, namespace["case"]().tolist()


def write_project(folder, cases, library):
    (folder / "specs").mkdir(parents=True)
    for start in range(0, len(cases), CASES_PER_FILE):
        lines = ["kind: fallback", "cases:"]
        for index, (program, expected) in enumerate(cases[start : start + CASES_PER_FILE]):
            body = program.replace("\n", "\n      ")
            lines.append(f"  - name: case_{index}\n    program: |\n      {body}\n    expect: {expected}")
        (folder / "specs" / f"part_{start}.yaml").write_text("\n".join(lines) + "\n")
    (folder / "cases.json").write_text(json.dumps(cases))
    check = CHECK.format(**BINDINGS[library])
    (folder / "test_cases.py").write_text(check + UNDER_PYTEST)
    (folder / "bare_loop.py").write_text(check + BARE_LOOP)


def measure(label, command, folder, count, runs):
    """Prints and returns the least wall time of several runs, all of which must succeed."""
    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENBLAS_")}
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        child = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True)
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        times.append(time.perf_counter() - start)
        if status != 0 or (output and f"{count} passed" not in output):
            sys.exit(f"{label} did not pass every case:\n{output[-2000:]}")
    seconds = min(times)
    print(f"| {label} | {count:,} | {seconds:.3f} s | {count / seconds:,.0f} | {usage.ru_maxrss / 1024:,.0f} MiB |")
    return seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tenspec", type=Path, default="target/release/tenspec")
    parser.add_argument("--framework", choices=["torch", "jax"])
    parser.add_argument("--count", type=int, default=20_000)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    tenspec, count = [options.tenspec.resolve(), "run", "specs"], options.count
    library = options.framework or "numpy"
    through_python = [*tenspec, "--backend", library, "--python", sys.executable]
    print("| Process | Cases | Time | Cases a second | Peak memory |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        cases = list(make_cases(count, options.seed))
        write_project(small, cases, library)
        bare = measure(f"bare loop on {library}", [sys.executable, "bare_loop.py"], small, count, 2)
        if options.framework:
            alone = measure(f"tenspec, --backend {library} --jobs 1", [*through_python, "--jobs", "1"], small, count, 2)
            print(f"\nOverhead over the bare loop: {alone / bare - 1:.0%}")
            return
        pytest = measure(
            "pytest on numpy", [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"], small, count, 1
        )
        backend = measure("tenspec, --backend numpy", through_python, small, count, 3)
        reference = measure("tenspec, reference", tenspec, small, count, 5)
        write_project(large, cases * 10, library)
        tenfold = measure("tenspec, reference", tenspec, large, 10 * count, 3)
    print(f"\nAgainst pytest: the reference {pytest / reference:.0f}x, through NumPy {pytest / backend:.1f}x.")
    print(f"Ten times the cases take {tenfold / reference:.1f} times as long.")


if __name__ == "__main__":
    main()
