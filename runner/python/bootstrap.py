"""Run with `python -c`: takes over the standard streams, then serves the embedded package.

Arguments: `adapter MODULE:CLASS` or `module MODULE`, then any folders to look for it in.
The first line of input is a JSON object with the source of each file of `tenspec_worker`.
"""

import sys

# `-c` puts the current folder first, where a stray json.py or numpy.py would win.
sys.path[:] = [folder for folder in sys.path if folder]

import contextlib
import io
import json
import os
from importlib.machinery import ModuleSpec
from types import ModuleType


class EmbeddedPackage:
    """Finds and loads modules whose source is in memory."""

    def __init__(self, files: "dict[str, str]") -> None:
        self.paths = {path[:-3].replace("/__init__", "").replace("/", "."): path for path in files}
        self.files = files

    def find_spec(self, name: str, path: object = None, target: object = None) -> "ModuleSpec | None":
        if name not in self.paths:
            return None
        return ModuleSpec(name, self, is_package=self.paths[name].endswith("/__init__.py"))  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        name = module.__name__
        exec(compile(self.get_source(name), "<embedded>/" + self.paths[name], "exec"), vars(module))

    def get_source(self, name: str) -> str:
        return self.files[self.paths[name]]


def take_channel() -> "tuple[io.BufferedReader, io.BufferedWriter]":
    """Moves the protocol to descriptors of its own. Stdout then leads to stderr, even for native code."""
    requests, replies = open(os.dup(0), "rb", 1 << 16), open(os.dup(1), "wb")  # noqa: SIM115
    if sys.platform == "linux":
        import fcntl

        # Long arrays would otherwise make both sides take turns at every 64 KiB.
        with contextlib.suppress(OSError):
            for pipe in requests, replies:
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, 1 << 19)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout.flush()
    sys.stdout = sys.stderr
    # Ends any line that a start-up file left open.
    replies.write(b"\n")
    return requests, replies  # type: ignore[return-value]


def main() -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("tenspec needs Python 3.10 or later, and this is " + sys.version.split()[0])
    requests, replies = take_channel()
    sys.meta_path.insert(0, EmbeddedPackage(json.loads(requests.readline())))
    from tenspec_worker.worker import serve

    sort, target, *folders = sys.argv[1:]
    del sys.argv[1:]
    serve(requests, replies, sort, target, [*folders, os.getcwd()])


if __name__ == "__main__":
    main()
