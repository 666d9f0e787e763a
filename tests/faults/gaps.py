"""Lists the pairings of a parameter and a kind of argument that the fuzzer reaches and the suite does not.

A fault that shows only in such a pairing would survive the suite.
"""

import argparse
import os
import subprocess
import sys
import tempfile
from itertools import groupby
from pathlib import Path

HERE = Path(__file__).resolve().parent


def pairings(tenspec: str, *command: str) -> set[tuple[str, ...]]:
    """Those that one command meets, each as a function, a parameter and a trait."""
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        options = ["--backend", str(HERE / "tracing.yaml"), "--python", sys.executable, "--timeout", "60"]
        environment = os.environ | {"TENSPEC_TRACE": str(trace)}
        ended = subprocess.run(
            [tenspec, *command, *options], cwd=folder, env=environment, capture_output=True, text=True
        )
        if ended.returncode not in (0, 1):
            sys.exit(ended.stderr)
        return {tuple(line.split("\t")) for line in trace.read_text().splitlines()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tenspec", type=os.path.abspath, help="the binary")
    parser.add_argument("--count", default="30000", help="how many programs the fuzzer makes")
    options = parser.parse_args()
    reachable = pairings(options.tenspec, "fuzz", "--count", options.count)
    gaps = reachable - pairings(options.tenspec, "run", str(HERE.parents[1] / "specs/fallback"))
    for (function, parameter), group in groupby(sorted(gaps), lambda pairing: pairing[:2]):
        print(f"{function}({parameter}): {', '.join(pairing[2] for pairing in group)}")
    print(f"The suite has {len(reachable) - len(gaps)} of {len(reachable)} pairings.")


if __name__ == "__main__":
    main()
