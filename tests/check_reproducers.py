"""Checks, without tenspec, that what we call a library's faults really shows.

    python tests/check_reproducers.py report.json docs/faults/jax.md

For a JSON report, each known failure's script must end otherwise on the library than on NumPy, and in the way listed.
For a page, each block must fail; with KERAS_BACKEND set, each block that names this backend.
"""

import json
import linecache
import multiprocessing
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy

ON_NUMPY = "import numpy\nimport numpy as np\nfrom collections import namedtuple\nTensor = np.array\n"
WITH_BFLOAT16 = "import ml_dtypes\nnp.bfloat16 = ml_dtypes.bfloat16\n"
# Whether the library raises, and whether NumPy does.
RAISES = {"raised": (True, False), "not_refused": (False, True)}

# Gives an account of what happened, and whether the fault showed.
Check = Callable[[], tuple[str, bool]]


def plain(value: Any) -> Any:
    """Equal for equal results, whichever library gave them."""
    if isinstance(value, (list, tuple)):
        return isinstance(value, list), [plain(item) for item in value]
    if isinstance(value, type) or "dtype" in type(value).__name__.lower():
        return getattr(value, "name", None) or getattr(value, "__name__", repr(value))
    if not hasattr(value, "shape") and not isinstance(value, (int, float, complex)):
        return repr(value)
    value = getattr(value, "tensor", value)
    if not hasattr(value, "tolist"):
        value = numpy.asarray(value)
    return str(value.dtype).removeprefix("torch.").lower(), tuple(value.shape), repr(value.tolist())


def run(script: str) -> list[Any] | Exception:
    """All that the script would print, or its error. Compilers need it in a module and a file of its own."""
    warnings.simplefilter("ignore")
    name, printed = f"script_{len(sys.modules)}", []
    script = script.replace("print(repr(", "print((")
    linecache.cache[f"{name}.py"] = (len(script), None, script.splitlines(keepends=True), f"{name}.py")
    module = sys.modules[name] = ModuleType(name)
    vars(module)["print"] = lambda *values: printed.append(plain(values))
    if "torch._dynamo" in sys.modules:
        sys.modules["torch"].compiler.reset()
    try:
        exec(compile(script, f"{name}.py", "exec"), vars(module))
    except Exception as error:
        return error
    return printed


def on_numpy(script: str) -> str:
    body = re.sub(r"print\(repr\(.*?\(program\)\(", "print(repr(program(", script[script.index("\ndef ") :])
    return ON_NUMPY + (WITH_BFLOAT16 if "bfloat16" in body else "") + body


def check_case(case: Any, script: str) -> tuple[str, bool]:
    got, expected = run(script), run(on_numpy(script))
    raises = isinstance(got, Exception), isinstance(expected, Exception)
    if "no refusal" in case["message"]:
        shows = raises[0] and type(got).__name__ in case["message"]
    else:
        shows = raises == RAISES.get(case["fault"], (False, False)) and got != expected
    return f"{case['id']}: {got!r:.200} on the library, {expected!r:.200} on NumPy", shows


def check_block(title: str, script: str, outcome: str) -> tuple[str, bool]:
    got = run(script)
    return f"{title}: {got!r:.200}", isinstance(got, Exception if "raises" in outcome else AssertionError)


def report_checks(path: Path) -> Iterator[Check]:
    for case in json.loads(path.read_text())["cases"]:
        if case["outcome"] == "known" and (script := case.get("evidence", {}).get("reproducer")):
            yield partial(check_case, case, script)


def page_checks(path: Path) -> Iterator[Check]:
    backend = os.environ.get("KERAS_BACKEND", "")
    for title, script, outcome in re.findall(
        r"# ([^\n]*)\n\n```python\n(.*?)```\n\n(.*?)(?=\n#|\Z)", path.read_text(), re.S
    ):
        if backend in outcome.lower():
            yield partial(
                check_block, title, re.sub(r'KERAS_BACKEND="\w+"', f'KERAS_BACKEND="{backend}"', script), outcome
            )


def settle(check: Check) -> tuple[str, bool]:
    """Earlier scripts leave caches and settings behind, so a fault that does not show gets a process of its own."""
    account, shows = check()
    if shows:
        return account, shows
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(check)


def main() -> None:
    if not sys.argv[1:]:
        sys.exit(__doc__)
    all_show = True
    for path in map(Path, sys.argv[1:]):
        results = list(map(settle, report_checks(path) if path.suffix == ".json" else page_checks(path)))
        unshown = [account for account, shows in results if not shows]
        print(*unshown, f"{path}: {len(results) - len(unshown)} of {len(results)} show", sep="\n")
        all_show &= bool(results) and not unshown
    sys.exit(not all_show)


if __name__ == "__main__":
    main()
