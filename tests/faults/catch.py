"""Runs the suite on each faulty backend and prints the share that it catches.

Exits 1 if that is below 95%, or if the fault-free backend does not pass every case.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "runner/python"))

from planted.backend import BROKEN  # noqa: E402
from planted.registry import FAULTS, Fault  # noqa: E402

TARGET = 0.95


def run(tenspec: str, files: list[Path], text: str = "", fault: str = "") -> Any:
    """The cases of one run's report."""
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        options = [
            "--backend",
            str(HERE / "planted.yaml"),
            "--python",
            sys.executable,
            "--jobs",
            "1",
            "--timeout",
            "60",
        ]
        command = [tenspec, "run", *map(str, files), *options, "--filter", text, "--json", str(report)]
        ended = subprocess.run(command, env=os.environ | {"TENSPEC_FAULT": fault}, capture_output=True, text=True)
        if ended.returncode not in (0, 1):
            sys.exit(f"tenspec could not run `{fault}`:\n{ended.stderr}")
        return json.loads(report.read_text())["cases"] if report.exists() else []


def selections(fault: Fault, texts: dict[Path, str]) -> list[tuple[list[Path], str]]:
    """Files and filters that together hold every case that can reach the fault, the likeliest first."""
    files = [file for file, text in texts.items() if f"kind: {fault.kind}" in text]
    if fault.kind != "fallback":
        # A case with an environment costs a process of its own.
        costly = [file for file in files if "env:" in texts[file]]
        return [([file for file in files if file not in costly], ""), *(([file], "") for file in costly)]
    if fault.target.startswith(".__"):
        return [(files, "indexing/" if "item" in fault.target else "operators::"), (files, "sweeps/"), (files, "")]
    # A program can reach a function or a method only by its name, which is usually in the case's id.
    mention = re.compile(re.escape(fault.target if fault.target[0] == "." else f"np.{fault.target}") + r"\b")
    files = [file for file in files if mention.search(texts[file])]
    return [(files, fault.target.rpartition(".")[2]), (files, "")] if files else []


def hunt(tenspec: str, name: str, texts: dict[Path, str]) -> tuple[bool, str]:
    """Whether a case fails with this fault, and which."""
    note = ""
    for files, text in selections(FAULTS[name], texts):
        for case in run(tenspec, files, text, name):
            if case["outcome"] == "failed" and not case["message"].startswith("not sent"):
                return True, f"{case['id']}: {case['message'].splitlines()[0][:150]}"
            if BROKEN in case["message"]:
                note = f"{case['id']}: {case['message']}"
    return False, note


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tenspec", help="the binary; a release build is several times quicker")
    parser.add_argument("only", nargs="*", help="run only the faults whose name contains one of these texts")
    parser.add_argument("--specs", type=Path, default=HERE.parents[1] / "specs", help="the suite's folder")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="how many faults run at once")
    options = parser.parse_args()
    texts = {file: file.read_text() for file in sorted(options.specs.rglob("*.yaml"))}
    names = [name for name in FAULTS if any(text in name for text in options.only or [""])]
    if not names:
        parser.error("no fault has such a name")

    if not options.only:
        cases = run(options.tenspec, [options.specs])
        alarms = [f"{case['id']}: {case['message']}" for case in cases if case["outcome"] != "passed"]
        print(*alarms, f"The fault-free backend passes {len(cases) - len(alarms)} of {len(cases)} cases.", sep="\n")
        if alarms:
            return 1

    caught: Counter[str] = Counter()
    with ThreadPoolExecutor(options.jobs) as pool:
        hunts = pool.map(lambda name: hunt(options.tenspec, name, texts), names)
        for name, (is_caught, note) in zip(names, hunts, strict=True):
            caught[FAULTS[name].kind] += is_caught
            print(f"{'caught  ' if is_caught else 'SURVIVED'} {name}{note and '  <- '}{note}", flush=True)
    for kind, count in Counter(FAULTS[name].kind for name in names).items():
        print(f"{kind:<11}{caught[kind]:>4} of {count}")
    print(f"Caught {caught.total()} of {len(names)}: {caught.total() / len(names):.1%}")
    return int(caught.total() < TARGET * len(names))


if __name__ == "__main__":
    sys.exit(main())
