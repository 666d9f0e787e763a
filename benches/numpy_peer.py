"""NumPy's side of `cargo bench --bench operations`: runs each request and answers with the seconds it took."""

import functools
import json
import sys
import textwrap
import time

import numpy as np


@functools.cache
def function(body, parameters=()):
    namespace = {"np": np}
    exec(f"def timed({', '.join(parameters)}):\n{textwrap.indent(body, '    ')}", namespace)
    return namespace["timed"]


def main():
    inputs = ()
    for request in map(json.loads, sys.stdin):
        if "setup" in request:
            inputs = function(request["setup"])()
            print(0, flush=True)
            continue
        timed = function(request["body"], tuple(request["parameters"]))
        start = time.perf_counter()
        timed(*inputs, request["repeats"])
        print(time.perf_counter() - start, flush=True)


if __name__ == "__main__":
    main()
