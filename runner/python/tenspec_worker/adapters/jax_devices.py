"""Placement and containers on JAX, which can split the CPU into several real devices."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache
from typing import Any

import jax
import jax.numpy

from ..containers import Converting
from ..devices import HOST_DEVICES, Device, device_of, parse
from ..endings import Unsupported
from ..host import Host
from ..placement import Placing

# It can only be set before JAX first looks for devices.
jax.config.update("jax_num_cpu_devices", HOST_DEVICES)


@cache
def count_gpus() -> int:
    with suppress(RuntimeError):
        return len(jax.devices("gpu"))
    return 0


def native_device(name: Any) -> Any:
    device = parse(name)
    if device is None:
        raise Unsupported("JAX takes device objects, not names")
    return jax.devices(device.kind)[device.number]


def device_from(device: Any) -> Device:
    return device_of(device.platform, jax.devices(device.platform).index(device))


class OnJaxArrays(Placing):
    """What all libraries on JAX's arrays share."""

    @contextmanager
    def on_thread(self) -> Iterator[None]:
        with jax.default_device(jax.devices("cpu")[0] if self.hides_all_gpus else None):
            yield

    def current(self) -> Device:
        return device_from(jax.config.jax_default_device or jax.devices()[0])

    def locate(self, tensor: Any) -> Device:
        return device_from(tensor.device)


class JaxPlacing(OnJaxArrays):
    np = jax.numpy

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        scope: AbstractContextManager[Any] = jax.default_device(native_device(name))
        return scope

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        return jax.random.uniform(jax.random.key(0), shape, **options)

    def create_on(self, name: str, using: str, shape: tuple[int, ...], **options: Any) -> Any:
        """Committed to the device, unlike an array that is made in a scope."""
        return self.move(super().create_on(name, using, shape, **options), name)

    def compiled(self, function: Any) -> Any:
        return jax.jit(function)

    def move(self, tensor: Any, name: str) -> Any:
        return jax.device_put(tensor, native_device(name))


class JaxConverting(Converting):
    """`jax.tree.map`, with a function that touches only arrays."""

    def tensor(self, values: Host, device: Device) -> Any:
        return jax.device_put(values, native_device(str(device)))

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, jax.Array)

    def locate(self, tensor: Any) -> Device:
        return device_from(tensor.device)

    def to_device(self, batch: Any, name: str) -> Any:
        device = native_device(name)
        return jax.tree.map(lambda leaf: jax.device_put(leaf, device) if self.is_tensor(leaf) else leaf, batch)

    def to_scalars(self, batch: Any) -> Any:
        return jax.tree.map(lambda leaf: leaf.item() if self.is_tensor(leaf) else leaf, batch)

    def is_simulated(self) -> bool:
        """Host devices past the first are the one CPU, split."""
        return bool(self.wanted["cpu"] > 1)
