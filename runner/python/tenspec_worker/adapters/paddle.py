"""Placement on Paddle. Its GPU build falls back to the CPU, with a warning, as it loads."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

import paddle

from ..adapter import Adapter
from ..devices import Device, parse
from ..endings import Json, Unsupported
from ..placement import Placing


class Paddle(Adapter):
    name = "paddle"
    version = paddle.__version__
    kinds = ("placement",)

    def gpus(self) -> int:
        return 0 if DEFAULT_DEVICE == "cpu" else int(paddle.device.cuda.device_count())

    def profile(self) -> dict[str, Json]:
        profile = super().profile()
        if not paddle.is_compiled_with_cuda():
            reason = "this build expects no GPU, so it has no fallback to warn of"
            profile["rules"] = [
                {"name": "cpu-build", "reason": reason, "when": [{"needs": ["warning"]}], "effect": "skip"}
            ]
        return profile

    def placing(self, machine: Json) -> Placing:
        return PaddlePlacing(self, machine)

    def check_health(self) -> None:
        paddle.ones([1]).numpy()


DEFAULT_DEVICE = paddle.get_device()


def native_name(name: Any) -> Any:
    """Paddle's spelling of a well-formed name. Any other is left for Paddle to refuse."""
    device = parse(name)
    return name if device is None else "cpu" if device == Device("cpu") else str(device)


def device_from(name: str) -> Device:
    device = parse(name)
    if device is None:
        raise Unsupported(f"the device {name}")
    return device


@contextmanager
def setting_device(name: Any) -> Iterator[None]:
    """The scope of versions that have no `device_guard`."""
    before = paddle.get_device()
    paddle.set_device(name)
    try:
        yield
    finally:
        paddle.set_device(before)


class PaddlePlacing(Placing):
    np = paddle

    def on_thread(self) -> AbstractContextManager[Any]:
        return self.scope("cpu") if self.hides_all_gpus else super().on_thread()

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        scope: AbstractContextManager[Any] = getattr(paddle.device, "device_guard", setting_device)(native_name(name))
        return scope

    def current(self) -> Device:
        return device_from(paddle.get_device())

    def locate(self, tensor: Any) -> Device:
        return Device("gpu", tensor.place.gpu_device_id()) if tensor.place.is_gpu_place() else Device("cpu")

    def as_tensor(self, data: Any, **options: Any) -> Any:
        return paddle.to_tensor(data, **options)

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        return paddle.rand(shape, **options)

    def dtype_name(self, tensor: Any) -> str:
        return str(tensor.dtype).removeprefix("paddle.")

    def move(self, tensor: Any, name: str) -> Any:
        return paddle.to_tensor(tensor, place=native_name(name))

    def is_simulated(self) -> bool:
        """The fallback is the real one, even with no GPU to hide."""
        return False
