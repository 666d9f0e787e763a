"""Device names, and the hiding of devices that a case's machine does not have."""

import re
from typing import TYPE_CHECKING, NamedTuple

from .endings import Json

if TYPE_CHECKING:
    from .adapter import Adapter

# The host devices of a library that can split the CPU, and the stand-ins of one that has them.
HOST_DEVICES = 4
STAND_INS = 64

NAME = re.compile(r"(cpu|gpu|cuda)(?::(0|[1-9][0-9]*))?", re.IGNORECASE)


class Device(NamedTuple):
    """`kind` is `cpu`, `gpu` or `meta`."""

    kind: str
    number: int = 0

    def __str__(self) -> str:
        return self.kind if self.kind == "meta" else f"{self.kind}:{self.number}"


def device_of(kind: str, number: int | None) -> Device:
    """From a library's own words for it."""
    kind = kind.lower()
    return Device("gpu" if kind in ("cuda", "rocm") else kind, number or 0)


def parse(name: object) -> Device | None:
    """The CPU or GPU that `name` names, if it is well formed."""
    found = NAME.fullmatch(name) if isinstance(name, str) else None
    return device_of(found[1], int(found[2] or 0)) if found else None


class OnMachine:
    """A library as one case sees it."""

    def __init__(self, adapter: "Adapter", machine: Json) -> None:
        self.adapter = adapter
        self.wanted = {"cpu": machine["cpus"], "gpu": machine["gpus"]}
        self.has_environment = bool(machine.get("env"))
        self.present = {"cpu": adapter.cpus, "gpu": adapter.gpus()}
        self.has_stand_ins = any(self.wanted[kind] > self.present[kind] for kind in self.wanted)
        self.hides_all_gpus = self.wanted["gpu"] == 0 < self.present["gpu"]

    def hide_extras(self, name: Json) -> Json:
        """Renumbers a device that only the real machine has to one past its last, for the library to refuse."""
        device = parse(name)
        if device and self.wanted[device.kind] <= device.number < self.present[device.kind]:
            return f"{name.partition(':')[0]}:{self.present[device.kind]}"
        return name

    def is_simulated(self) -> bool:
        """Whether a stand-in takes the place of a real device."""
        return self.has_stand_ins
