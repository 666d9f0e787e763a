"""Lightning's `move_data_to_device` and `convert_tensors_to_scalars`."""

from typing import Any

import lightning
import numpy
import torch
from lightning.fabric.utilities.apply_func import convert_tensors_to_scalars, move_data_to_device

from ..adapter import Adapter
from ..containers import Converting
from ..devices import STAND_INS, Device
from ..endings import Json
from ..host import Host, dtype_named
from .torch_devices import count_gpus, device_from, dtype_name, native_name


class Lightning(Adapter):
    name = "lightning"
    version = lightning.__version__
    kinds = ("containers",)
    stand_in_cpus = stand_in_gpus = STAND_INS

    def gpus(self) -> int:
        return count_gpus()

    def converting(self, machine: Json) -> Converting:
        return LightningConverting(self, machine)


class StandIn(torch.Tensor):  # type: ignore[misc]
    """A CPU tensor that claims another device, and tells its `library` of each copy."""

    __torch_function__ = torch._C._disabled_torch_function_impl
    library: "LightningConverting"
    place: Device

    @property
    def device(self) -> Any:
        return torch.device(native_name(str(self.place)))

    def to(self, device: Any, non_blocking: bool = False) -> Any:
        target = device_from(torch.device(device))
        if target == self.place:
            return self
        self.library.host_copies += non_blocking and (self.place.kind, target.kind) == ("gpu", "cpu")
        return self.library.put(self.as_subclass(torch.Tensor).clone(), target)


class LightningConverting(Converting):
    host_copies = 0

    def put(self, tensor: Any, device: Device) -> Any:
        if not self.has_stand_ins or device.kind == "meta":
            return tensor.to(native_name(str(device)) if device.kind != "cpu" else "cpu")
        if device.number >= self.wanted[device.kind]:
            raise RuntimeError("invalid device ordinal")
        stand_in = tensor.as_subclass(StandIn)
        stand_in.library, stand_in.place = self, device
        return stand_in

    def tensor(self, values: Host, device: Device) -> Any:
        dtype = getattr(torch, values.dtype.name)
        if device.kind == "meta":
            return torch.empty(values.shape, dtype=dtype, device="meta")
        # NumPy and torch exchange no bfloat16, but every one is a float32.
        return self.put(
            torch.from_numpy(values.astype("float32") if dtype == torch.bfloat16 else values).to(dtype), device
        )

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, torch.Tensor)

    def locate(self, tensor: Any) -> Device:
        return device_from(tensor.device)

    def describe(self, tensor: Any) -> Host:
        tensor, dtype = tensor.as_subclass(torch.Tensor), dtype_named(dtype_name(tensor))
        if tensor.is_meta:
            return numpy.broadcast_to(numpy.zeros((), dtype), tensor.shape)
        return numpy.asarray((tensor.float() if tensor.dtype == torch.bfloat16 else tensor).numpy(force=True), dtype)

    def to_device(self, batch: Any, name: str) -> Any:
        return move_data_to_device(batch, native_name(name))

    def to_scalars(self, batch: Any) -> Any:
        return convert_tensors_to_scalars(batch)

    def start_tracing(self) -> None:
        """Only a stand-in can tell how it was asked to move."""
        self.has_stand_ins = True

    def unfinished_host_copies(self) -> int:
        return self.host_copies

    def device_given(self, device: Any) -> Device:
        return device_from(torch.device(device))
