"""Writes a corpus for each fuzz target, from the shipped specs and the manual, into the folder named."""

import json
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml


def program_of(case: dict[str, Any]) -> str:
    """The case as one function body, with the first value of each variable."""
    lines = []
    for name, (value, *_) in case.get("each", {}).items():
        is_function = isinstance(value, str) and value.startswith("np.")
        lines.append(f"{name} = {value if is_function else repr(value)}")
    return "\n".join([*lines, case.get("given", ""), case["program"]])


def seeds() -> Iterator[tuple[str, str]]:
    for path in sorted(Path("specs").rglob("*.yaml")):
        spec = yaml.safe_load(path.read_bytes())
        for case in spec["cases"]:
            yield "spec_loader", yaml.safe_dump({**spec, "cases": [case]}, default_flow_style=None, sort_keys=False)
            if "program" in case:
                yield "interpreter", program_of(case)
            for key in case.keys() & {"input", "expect"}:
                yield "protocol_reader", json.dumps({"id": 0, "returned": case[key]})
    for line in Path("docs/protocol.md").read_text(encoding="utf-8").splitlines():
        if line.startswith("< "):
            yield "protocol_reader", line[2:]
        elif line.startswith("> "):
            for argument in json.loads(line[2:]).get("run", {}).get("work", {}).get("arguments", []):
                yield "protocol_reader", json.dumps({"id": 0, "returned": argument["value"]})


for target, text in seeds():
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"seed-{zlib.crc32(text.encode()):08x}").write_bytes(text.encode())
