"""Keras on TensorFlow, which can split the CPU into several real devices."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import tensorflow
from tensorflow.python.eager import context

from ..devices import HOST_DEVICES, Device, device_of
from ..endings import Json
from ..placement import Placing
from ..values import Codec
from .keras import Keras, KerasPlacing


class ShapeCodec(Codec):
    """TensorFlow has a class of its own for the tuple that `.shape` gives."""

    def encode_other(self, value: Any) -> Json:
        return super().encode_other(tuple(value) if isinstance(value, tensorflow.TensorShape) else value)


class KerasTensorFlow(Keras):
    kinds = ("fallback", "placement")
    cpus = HOST_DEVICES

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.codec = ShapeCodec(self)
        parts = [tensorflow.config.LogicalDeviceConfiguration()] * self.cpus
        tensorflow.config.set_logical_device_configuration(tensorflow.config.list_physical_devices("CPU")[0], parts)

    def gpus(self) -> int:
        return len(tensorflow.config.list_physical_devices("GPU"))

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        # TensorFlow caches Python scalars by equality, so an earlier case's -0.0 would stand in for 0.0.
        context.context()._clear_caches()
        return super().call(function, arguments, remarks)

    def placing(self, machine: Json) -> Placing:
        return KerasTensorFlowPlacing(self, machine)


def device_from(name: str) -> Device:
    spec = tensorflow.DeviceSpec.from_string(name)
    return device_of(spec.device_type, spec.device_index)


class KerasTensorFlowPlacing(KerasPlacing):
    def on_thread(self) -> AbstractContextManager[Any]:
        return self.scope("cpu:0") if self.hides_all_gpus else super().on_thread()

    def current(self) -> Device:
        """Outside all scopes TensorFlow names no device, and prefers the first GPU."""
        return device_from(context.context().device_name or ("GPU:0" if self.present["gpu"] else "CPU:0"))

    def locate(self, tensor: Any) -> Device:
        return device_from(tensor.device)
