"""Imaginary devices, and tensors that claim to be on them."""

import re
import warnings
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from tenspec_worker.devices import Device, OnMachine, parse
from tenspec_worker.endings import Json

CPU, META = Device("cpu"), Device("meta")


@dataclass(eq=False)
class Tensor:
    values: Any
    device: Any

    @property
    def shape(self) -> Any:
        return self.values.shape

    @property
    def dtype(self) -> Any:
        return self.values.dtype


class Machine(OnMachine):
    """The devices that a case asks for, less the GPUs that its environment hides."""

    def __init__(self, adapter: Any, machine: Json) -> None:
        super().__init__(adapter, machine)
        self.visible = list(range(machine["gpus"]))
        lists = self.lists(machine.get("env", {}))
        for text in lists:
            self.visible = self.select(text)
        if lists and not self.visible:
            self.warn()

    def lists(self, env: dict[str, str]) -> list[str]:
        texts = env.get("ROCR_VISIBLE_DEVICES"), env.get("HIP_VISIBLE_DEVICES", env.get("CUDA_VISIBLE_DEVICES"))
        return [text for text in texts if text is not None]

    def select(self, text: str) -> list[int]:
        read = self.read_uuid if text.startswith("GPU-") else self.read_index
        named = self.valid([read(entry) for entry in text.split(",")])
        return [self.visible[index] for index in takewhile(lambda i: i < len(self.visible), self.once(named))]

    def valid(self, named: list[int]) -> list[int]:
        return list(takewhile(lambda index: index >= 0, named))

    def once(self, named: list[int]) -> list[int]:
        return named if len(set(named)) == len(named) else []

    def read_index(self, entry: str) -> int:
        found = re.match(r"\s*[+-]?[0-9]+", entry)
        return int(found[0]) if found else -1

    def read_uuid(self, entry: str) -> int:
        matches = self.matching(entry)
        return matches[0] if len(matches) == 1 else -1

    def matching(self, prefix: str) -> list[int]:
        uuids = [f"GPU-{position:02x}5a1e7c-0000-4000-8000-000000000000" for position in self.visible]
        return [index for index, uuid in enumerate(uuids) if prefix.startswith("GPU-") and uuid.startswith(prefix)]

    def warn(self) -> None:
        warnings.warn("No GPU is visible, so the CPU device will be used by default", stacklevel=1)

    def read_name(self, name: Any) -> Any:
        return META if isinstance(name, str) and name.lower() == "meta" else parse(name)

    def exists(self, device: Any) -> Any:
        return device.number < {"cpu": self.wanted["cpu"], "gpu": len(self.visible), "meta": 1}[device.kind]

    def missing(self, device: Any) -> Any:
        raise ValueError(f"there is no {device}")

    def device(self, name: Any) -> Any:
        device = self.read_name(name)
        if device is None:
            raise ValueError(f"{name!r} names no device")
        return device if self.exists(device) else self.missing(device)

    def copy_to(self, tensor: Tensor, device: Any) -> Tensor:
        if tensor.device == META != device:
            raise NotImplementedError("a meta tensor has no data")
        return tensor if tensor.device == device else Tensor(tensor.values, device)

    def locate(self, tensor: Tensor) -> Any:
        return tensor.device

    def is_simulated(self) -> bool:
        return True
