"""Keras on PyTorch."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import keras
import torch

from ..adapter import Adapter
from ..devices import STAND_INS, Device
from ..endings import Json, Unsupported
from ..placement import Placing
from .keras import Keras, KerasPlacing
from .torch_devices import OnTorchTensors, count_gpus, device_from

# The module that keeps Keras's default and current device. Its name changes between versions.
CORE = sys.modules[keras.src.backend.device_scope.__module__]


class KerasTorch(Keras):
    kinds = ("fallback", "placement")
    stand_in_gpus = STAND_INS

    def gpus(self) -> int:
        return count_gpus()

    def placing(self, machine: Json) -> Placing:
        return KerasTorchPlacing(self, machine)


class KerasTorchPlacing(KerasPlacing, OnTorchTensors):
    def __init__(self, adapter: Adapter, machine: Json) -> None:
        super().__init__(adapter, machine)
        # Where variables are set, they hide every GPU: a rule skips the other cases.
        self.has_stand_ins &= not self.has_environment
        self.fake_gpus = self.wanted["gpu"] if self.has_stand_ins else 0

    @contextmanager
    def on_thread(self) -> Iterator[None]:
        """Keras chose its default as it loaded. This is its choice on the case's machine."""
        default = "cuda" if self.has_stand_ins else "cpu" if self.hides_all_gpus else CORE.DEFAULT_DEVICE
        with mock.patch.object(CORE, "DEFAULT_DEVICE", default), super().on_thread():
            yield

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        if self.has_stand_ins and self.current().kind == "gpu":
            raise Unsupported("a seeded generator on a stand-in GPU")
        return super().random(shape, **options)

    def current(self) -> Device:
        return device_from(torch.device(CORE.get_device()))
