"""Placement on PyTorch. Where GPUs are missing, torch's own fake tensors stand in."""

from contextlib import AbstractContextManager, nullcontext
from functools import cache, cached_property
from typing import Any
from unittest import mock

import torch
from torch._subclasses.fake_tensor import FakeTensorMode, unset_fake_temporarily

from ..adapter import Adapter
from ..devices import Device, device_of, parse
from ..endings import Json, Unsupported
from ..placement import Placing


@cache
def count_gpus() -> int:
    return int(torch.cuda.device_count()) if torch.cuda.is_available() else 0


def native_name(name: Any) -> Any:
    """Torch's spelling of a well-formed name. Any other is left for torch to refuse."""
    is_known = parse(name) or (isinstance(name, str) and name.lower() == "meta")
    return name.lower().replace("gpu", "cuda") if is_known else name


def device_from(device: Any) -> Device:
    return device_of(device.type, device.index)


def dtype_name(tensor: Any) -> str:
    return str(tensor.dtype).removeprefix("torch.")


class OnTorchTensors(Placing):
    """What all libraries on torch's tensors share."""

    def __init__(self, adapter: Adapter, machine: Json) -> None:
        super().__init__(adapter, machine)
        self.fake_gpus = 0

    @cached_property
    def fake_mode(self) -> Any:
        return FakeTensorMode(allow_non_fake_inputs=True)

    def on_thread(self) -> AbstractContextManager[Any]:
        return self.fake_mode if self.fake_gpus else nullcontext()

    def checked(self, tensor: Any) -> Any:
        """A fake tensor takes any index, so the driver's refusal is made here."""
        if self.fake_gpus and tensor.is_cuda and tensor.device.index not in range(self.fake_gpus):
            raise RuntimeError("invalid device ordinal")
        return tensor

    def create(self, using: str, shape: tuple[int, ...], **options: Any) -> Any:
        return self.checked(super().create(using, shape, **options))

    def convert(self, tensor: Any) -> Any:
        return self.checked(super().convert(tensor))

    def locate(self, tensor: Any) -> Device:
        return device_from(tensor.device)

    def dtype_name(self, tensor: Any) -> str:
        return dtype_name(tensor)


class TorchPlacing(OnTorchTensors):
    np = torch
    has_compiled = False

    def __init__(self, adapter: Adapter, machine: Json) -> None:
        super().__init__(adapter, machine)
        # The real driver would apply the variables to other GPUs than the case's.
        self.has_stand_ins |= self.has_environment and self.wanted["gpu"] > 0
        self.fake_gpus = len(self.visible_gpus()) if self.has_stand_ins else 0

    def visible_gpus(self) -> list[int]:
        """Torch's own reading of the variables, over the GPUs of the case's machine."""
        uuids = [f"GPU-{position:02x}5a1e7c-0000-4000-8000-000000000000" for position in range(self.wanted["gpu"])]
        with mock.patch.multiple(torch.cuda, _raw_device_count_nvml=uuids.__len__, _raw_device_uuid_nvml=uuids.copy):
            return [torch.cuda._get_nvml_device_index(gpu) for gpu in range(torch.cuda._device_count_nvml())]

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        scope: AbstractContextManager[Any] = torch.device(native_name(name))
        return scope

    def current(self) -> Device:
        return device_from(torch.get_default_device())

    def as_tensor(self, data: Any, **options: Any) -> Any:
        return torch.as_tensor(data, **options)

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        return torch.rand(shape, **options)

    def dtype(self, name: str) -> Any:
        if not hasattr(torch, name):
            raise Unsupported(f"torch.{name}")
        return getattr(torch, name)

    def create_on(self, name: str, using: str, shape: tuple[int, ...], **options: Any) -> Any:
        return self.create(using, shape, device=native_name(name), **options)

    def compiled(self, function: Any) -> Any:
        if not self.has_compiled:
            # What earlier cases compiled counts towards a limit on recompiling.
            torch.compiler.reset()
        self.has_compiled = True
        return torch.compile(function, backend="aot_eager", fullgraph=True)

    def move(self, tensor: Any, name: str) -> Any:
        moved = self.checked(tensor.to(native_name(name)))
        if self.fake_gpus and tensor.is_meta and not moved.is_meta:
            # A fake tensor needs no data, so a real one is asked in its place.
            with unset_fake_temporarily():
                torch.empty(min(tensor.numel(), 1), device="meta").to("cpu")
        return moved
