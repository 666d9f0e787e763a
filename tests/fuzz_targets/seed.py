"""Writes a corpus for each fuzz target, from the shipped specs and manifests, into the folder named."""

import itertools
import json
import re
import sys
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

DTYPE = re.compile(r"u?int\d+|b?float\d+|complex\d+")
OPERANDS = itertools.cycle(["as_given", "cast", "cast_and_broadcast"])
ABILITIES = {
    "kinds": ["fallback", "placement", "containers", "timing"],
    "layouts": ["strided", "broadcast"],
    "devices": {"cpus": 8, "gpus": 8},
}


def program_of(case: dict[str, Any]) -> str:
    """The case as one function body, with the first value of each variable."""
    lines = []
    for names, (row, *_) in case.get("each", {}).items():
        for name, value in zip(names.split(","), row if "," in names else [row], strict=True):
            is_function = isinstance(value, str) and value.startswith("np.")
            lines.append(f"{name.strip()} = {value if is_function else repr(value)}")
    return "\n".join([*lines, case.get("given", ""), case["program"]])


def transcript(case_id: str, welcome: dict[str, Any], *replies: dict[str, Any]) -> str:
    lines = [{"protocol": 1, **welcome}, *replies]
    return "\n".join([case_id, *(json.dumps({"id": 0, **line}, separators=(",", ":")) for line in lines)])


def transcripts(case_id: str, case: dict[str, Any]) -> Iterator[str]:
    """What a worker of whole cases, and one of single operations, might well reply."""
    ending = {"returned": case.get("expect", case.get("input"))}
    if "raises" in case:
        ending = {"raised": {"classes": ["ValueError", "Exception"], "message": "refused"}}
    yield transcript(case_id, {"profile": ABILITIES}, ending)
    if "program" in case:
        dtype = DTYPE.search(program_of(case))
        array = {"$array": case.get("expect", 1), "dtype": dtype.group() if dtype else "float64"}
        reply = ending if "raises" in case else {"returned": array}
        yield transcript(case_id, {"operands": next(OPERANDS)}, reply, {"unsupported": "lacks it"})


def seeds() -> Iterator[tuple[str, str]]:
    for path in sorted(Path("specs").rglob("*.yaml")):
        spec = yaml.safe_load(path.read_bytes())
        for case in spec["cases"]:
            yield "spec_loader", yaml.safe_dump({**spec, "cases": [case]}, default_flow_style=None, sort_keys=False)
            if "program" in case:
                yield "interpreter", program_of(case)
            case_id = f"{path.relative_to('specs').with_suffix('')}::{case['name']}"
            yield from (("protocol_reader", text) for text in transcripts(case_id, case))
    # The rules of real profiles, and the keys that the replies above leave out.
    full = {
        "returned": {"$array": "AACAPwAAAEA=", "encoding": "base64", "dtype": "float32", "shape": [2]},
        "warnings": ["overflow"],
        "changed_inputs": {"x": [1], "a": {"$array": [1], "dtype": "int8"}},
        "same_object": True,
        "remarks": {"compiled": True, "operations": [{"name": "sum", "dtype": "int8", "fault": "value"}]},
    }
    for path in sorted(Path("runner/python/manifests").glob("*.yaml")):
        profile = yaml.safe_load(path.read_bytes()).get("profile", {})
        for key in profile.keys() & {"rules", "loosenings"}:
            for item in profile[key]:
                yield "protocol_reader", transcript("fallback/basics", {"profile": {key: [item]}}, full)


for target, text in seeds():
    folder = Path(sys.argv[1], target)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"seed-{zlib.crc32(text.encode()):08x}").write_bytes(text.encode())
