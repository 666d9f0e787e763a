"""CuPy: its real timer anywhere, and programs and placement where there is a GPU."""

import time
from contextlib import AbstractContextManager, ExitStack, suppress
from functools import cache
from typing import Any
from unittest import mock

import cupy
import numpy
from cupy_backends.cuda.api import runtime
from cupyx.profiler import benchmark
from cupyx.profiler._time import _PerfCaseResult

from ..adapter import Adapter
from ..devices import STAND_INS, Device, parse
from ..endings import Json, Unsupported
from ..host import Host
from ..placement import Placing
from ..timing import Measured, Probe, Timer

perf_counter = time.perf_counter


class CuPy(Adapter):
    name = "cupy"
    version = cupy.__version__
    np = cupy
    has_own_signatures = True
    stand_in_gpus = STAND_INS

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.reproducer = {"imports": "import cupy as np"}
        self.kinds = ("fallback", "placement", "timing") if self.gpus() else ("timing",)

    def gpus(self) -> int:
        return count_gpus()

    def to_numpy(self, array: Any) -> Host:
        return numpy.asarray(cupy.asnumpy(array))

    def placing(self, machine: Json) -> Placing:
        placing = CuPyPlacing(self, machine)
        if placing.has_stand_ins or placing.hides_all_gpus:
            raise Unsupported("CuPy places arrays only on real GPUs")
        return placing

    def timer(self, machine: Json) -> Timer:
        return CuPyTimer(self, machine)


@cache
def count_gpus() -> int:
    with suppress(runtime.CUDARuntimeError):
        return int(runtime.getDeviceCount())
    return 0


class CuPyPlacing(Placing):
    np = cupy

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        device = parse(name)
        if not device or device.kind != "gpu":
            raise Unsupported("CuPy knows only GPUs, by their numbers")
        scope: AbstractContextManager[Any] = cupy.cuda.Device(device.number)
        return scope

    def current(self) -> Device:
        return Device("gpu", runtime.getDevice())

    def locate(self, tensor: Any) -> Device:
        return Device("gpu", tensor.device.id)

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        return cupy.random.random(shape, **options)


class StandInRuntime:
    """The calls that the timer makes into CUDA. These GPUs have no queue, so they reach an event at once."""

    def __init__(self, gpus: int) -> None:
        self.gpus, self.current = gpus, 0

    def set_device(self, gpu: int) -> None:
        if gpu not in range(self.gpus):
            raise RuntimeError("invalid device ordinal")
        self.current = gpu

    def patches(self) -> dict[str, Any]:
        class Event:
            def record(self) -> None:
                self.time = perf_counter()

            def synchronize(self) -> None:
                pass

        return {
            "cupy_backends.cuda.api.runtime.getDevice": lambda: self.current,
            "cupy_backends.cuda.api.runtime.setDevice": self.set_device,
            "cupy.cuda.get_device_id": lambda: self.current,
            "cupy.cuda.stream.Event": Event,
            "cupy.cuda.get_elapsed_time": lambda start, end: (end.time - start.time) * 1e3,
        }


def watching(probe: Probe) -> dict[str, Any]:
    """Patches that report to `probe`, around whichever events are in place."""
    make_event, measure = cupy.cuda.stream.Event, cupy.cuda.get_elapsed_time

    class Event:
        def __init__(self) -> None:
            self.event, self.gpu = make_event(), runtime.getDevice()

        def record(self) -> None:
            if runtime.getDevice() != self.gpu:
                raise RuntimeError("an event must be recorded on the GPU that it was made on")
            probe.recorded(self.gpu)
            self.event.record()

        def synchronize(self) -> None:
            probe.waited(self.gpu)
            self.event.synchronize()

    def elapsed(start: Event, end: Event) -> float:
        if start.gpu != end.gpu:
            raise RuntimeError("both events must be of one GPU")
        measured: float = measure(start.event, end.event)
        scripted = probe.elapsed_ms(end.gpu)
        # The sign shows events that were passed the wrong way round.
        return measured if scripted is None else -scripted if measured < 0 else scripted

    return {"cupy.cuda.stream.Event": Event, "cupy.cuda.get_elapsed_time": elapsed, "time.perf_counter": probe.now}


class CuPyTimer(Timer):
    def repeat(self, function: Any, arguments: dict[str, Any], current_gpu: int, probe: Probe) -> Measured:
        with ExitStack() as stack:

            def patch(patches: dict[str, Any]) -> None:
                for name, replacement in patches.items():
                    stack.enter_context(mock.patch(name, replacement))

            if self.has_stand_ins or not self.wanted["gpu"]:
                patch(StandInRuntime(self.wanted["gpu"]).patches())
            if self.wanted["gpu"]:
                stack.callback(runtime.setDevice, runtime.getDevice())
                runtime.setDevice(current_gpu)
            patch(watching(probe))
            result = benchmark(function, **arguments)
            return Measured(result.name, result.cpu_times, result.gpu_times, str(result), runtime.getDevice())

    def format(self, name: str, times: list[list[float]], devices: list[int], **options: bool) -> str:
        return str(_PerfCaseResult(name, numpy.array(times, "float64"), tuple(devices)).to_str(**options))
