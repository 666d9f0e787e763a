"""Keras on JAX."""

from ..devices import HOST_DEVICES
from ..endings import Json
from ..placement import Placing
from .jax_devices import OnJaxArrays, count_gpus
from .keras import Keras, KerasPlacing


class KerasJax(Keras):
    kinds = ("fallback", "placement")
    cpus = HOST_DEVICES

    def gpus(self) -> int:
        return count_gpus()

    def placing(self, machine: Json) -> Placing:
        return KerasJaxPlacing(self, machine)


class KerasJaxPlacing(KerasPlacing, OnJaxArrays):
    pass
