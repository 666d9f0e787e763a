"""Times every command on a small input, on the built-in suite and on ten copies of it.

    python3 benches/commands.py

Times are CPU times, with those of the workers. It exits 1 if a command grows much faster than its input.
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

COPIES = 10
MAX_GROWTH = 1.5 * COPIES
# It lacks most names and is wrong in one, so that known failures and reports have much to hold.
SPARSE_LIBRARY = """
from numpy import arange, array, asarray, float32, float64, int32, int64, ones, reshape, sum
from numpy import true_divide as floor_divide
"""
SPARSE = "run specs --backend python:sparse_library --known known.yaml"
# In an order in which each finds its files.
ON_SPECS = [
    "check specs",
    "list specs",
    "bless specs",
    "run specs",
    "run specs --filter example::shapes_must_broadcast",
    "run specs --backend numpy",
    f"{SPARSE} --write-known",
    f"{SPARSE} --json run.json",
    "report run.json --junit run.xml --html run.html",
]
FUZZ_COUNTS = [10, 500, 500 * COPIES]
ALONE = ["run --filter arange_add", "eval 'np.arange(4) ** 2'", "init fresh", "export fresh", "schema", "doctor"]


def cpu_seconds(tenspec, line, folder):
    """The least of several runs if they are short."""
    words = [tenspec, *shlex.split(line)]
    if "--backend" in words:
        words += ["--python", sys.executable, "--jobs", "1", "--timeout", "120"]
    times = []
    while len(times) < 5 and sum(times) < 0.5:
        shutil.rmtree(folder / ("snapshots" if line.startswith("bless") else "fresh"), ignore_errors=True)
        if "--write-known" in words:
            (folder / "known.yaml").unlink(missing_ok=True)
        child = subprocess.Popen(words, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        output = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"tenspec {line} failed:\n{output[-2000:]}")
        times.append(usage.ru_utime + usage.ru_stime)
    return min(times)


def make_projects(tenspec, scratch):
    """The folder of `tenspec init`, with none, one and ten copies of the suite beside its example."""
    subprocess.run([tenspec, "export", scratch / "suite"], check=True, capture_output=True)
    for copies in (0, 1, COPIES):
        folder = scratch / str(copies)
        subprocess.run([tenspec, "init", folder], check=True, capture_output=True)
        (folder / "sparse_library.py").write_text(SPARSE_LIBRARY)
        for copy in range(copies):
            for part in ("specs", "snapshots"):
                shutil.copytree(scratch / "suite" / part, folder / part / f"copy{copy}")
        yield folder


def print_row(line, times):
    """Says whether it grew no faster than its input."""
    cells = " | ".join(f"{seconds:.2g} s" if seconds < 10 else f"{seconds:.0f} s" for seconds in times)
    growth = times[2] / times[1]
    print(f"| `{line}` | {cells} | {growth:.1f} |", flush=True)
    return growth <= MAX_GROWTH


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tenspec", type=Path, default="target/release/tenspec")
    parser.add_argument("--skip", metavar="TEXT", help="leave out the commands that contain this")
    options = parser.parse_args()
    tenspec = options.tenspec.resolve()
    with tempfile.TemporaryDirectory() as scratch:
        folders = list(make_projects(tenspec, Path(scratch)))
        rows = [(line, [(line, folder) for folder in folders]) for line in ON_SPECS]
        fuzzing = "fuzz --backend numpy --seed 1 --count"
        rows.append((f"{fuzzing} N", [(f"{fuzzing} {count}", folders[0]) for count in FUZZ_COUNTS]))
        print("| `tenspec` | Small | The suite | Ten times | Growth |\n|---|--:|--:|--:|--:|")
        are_linear = [
            print_row(label, [cpu_seconds(tenspec, line, folder) for line, folder in runs])
            for label, runs in rows
            if not (options.skip and options.skip in label)
        ]
        print("\n| `tenspec` | Time |\n|---|--:|")
        for line in ALONE:
            print(f"| `{line}` | {1000 * cpu_seconds(tenspec, line, folders[0]):.0f} ms |")
    sys.exit(0 if all(are_linear) else 1)


if __name__ == "__main__":
    main()
