"""Timing cases: the primitives that a library supplies, and the probe that watches its timer."""

import itertools
from collections.abc import Callable, Iterable, Iterator
from time import perf_counter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy

from .data import DataCodec
from .devices import OnMachine
from .endings import Json, Reply, Stage

if TYPE_CHECKING:
    from .adapter import Adapter

FUNCTION_NAME = "work"
CLOCK_READS_PER_SAMPLE = 3

READING = Stage("cannot read the result")


class Measured(NamedTuple):
    """What a library's timer gave. Times are in seconds."""

    name: str
    cpu_times: Any
    gpu_times: Any
    # The result as the library prints it, GPUs included.
    text: str
    # The GPU that is current afterwards.
    current_gpu: int | None


class Probe:
    """Stands for the timed function and the clock, and hears of GPU events."""

    def __init__(self, clock: list[float] | None, gpu_elapsed_ms: Any, fails_on_call: int | None) -> None:
        self.clock = itertools.cycle(clock) if clock else None
        self.series: dict[str | None, Iterator[float]] = {
            gpu: itertools.cycle(readings)
            for gpu, readings in (
                gpu_elapsed_ms if isinstance(gpu_elapsed_ms, dict) else {None: gpu_elapsed_ms}
            ).items()
            if readings
        }
        self.fails_on_call = fails_on_call
        self.calls = self.clock_reads = 0
        self.measured_a_gpu = False
        self.first_call: Json = None
        self.last_call: Json = None
        self.samples: list[list[str]] = [[]]

    def function(self, name: str) -> Callable[..., None]:
        def timed(*args: Any, **kwargs: Any) -> None:
            self.calls += 1
            self.samples[-1].append("call")
            self.last_call = {"args": list(args), "kwargs": kwargs}
            self.first_call = self.first_call or self.last_call
            if self.calls == self.fails_on_call:
                raise RuntimeError("the timed function failed")

        timed.__name__ = name
        return timed

    def now(self) -> float:
        """The host clock, in seconds."""
        self.clock_reads += 1
        self.samples[-1].append("clock")
        if self.clock_reads % CLOCK_READS_PER_SAMPLE == 0:
            self.samples.append([])
        return next(self.clock) if self.clock else perf_counter()

    def recorded(self, gpu: int) -> None:
        self.samples[-1].append(f"record {gpu}")

    def waited(self, gpu: int) -> None:
        self.samples[-1].append(f"wait {gpu}")

    def elapsed_ms(self, gpu: int) -> float | None:
        """The next time between two events of a GPU, or None if the case wants it measured."""
        readings = self.series.get(str(gpu)) or self.series.get(None)
        self.measured_a_gpu |= readings is None
        return next(readings) if readings else None

    def report(self, repeat: Json, measured: Measured) -> dict[str, Any]:
        """Scripted times are lists. Measured ones are arrays, of which only the shape is certain."""
        cpu_times, gpu_times = numpy.asarray(measured.cpu_times), numpy.asarray(measured.gpu_times)
        report = {
            "name": measured.name,
            "calls": self.calls,
            "cpu_times": cpu_times.tolist() if self.clock else cpu_times,
            "gpu_times": gpu_times if self.measured_a_gpu else gpu_times.tolist(),
            "order": counted(", ".join(counted(sample)) for sample in self.samples if sample),
        }
        if self.clock and not self.measured_a_gpu:
            report["text"] = measured.text
        if "args" in repeat or "kwargs" in repeat:
            report |= {"first_call": self.first_call, "last_call": self.last_call}
        if "current_gpu" in repeat:
            report["current_gpu"] = measured.current_gpu
        return report


def counted(texts: Iterable[str]) -> list[str]:
    """Each run of equal texts, once, with its length."""
    runs = [(len(list(run)), text) for text, run in itertools.groupby(texts)]
    return [text if count == 1 else f"{count} x ({text})" for count, text in runs]


class Timer(OnMachine):
    """What a library supplies."""

    def repeat(self, function: Any, arguments: dict[str, Any], current_gpu: int, probe: Probe) -> Measured:
        """Times `function` with the library's timer, whose clock and GPU events report to `probe`."""
        raise NotImplementedError

    def format(self, name: str, times: list[list[float]], devices: list[int], **options: bool) -> str:
        """The library's text for a result. The one option is `show_gpu`."""
        raise NotImplementedError


def run(adapter: "Adapter", work: Json, machine: Json, reply: Reply) -> None:
    timer, codec = adapter.timer(machine), DataCodec(adapter)
    work = codec.decode(work)
    if "format" in work:
        with adapter.refusals():
            reply["returned"] = timer.format(**work["format"])
        return

    arguments = dict(work["repeat"])
    probe = Probe(work["clock"], work["gpu_elapsed_ms"], arguments.pop("fails_on_call", None))
    function, current_gpu = arguments.pop("function", FUNCTION_NAME), arguments.pop("current_gpu", 0)
    reply["remarks"] = {"simulated": timer.is_simulated() or bool(work["clock"])}
    with adapter.refusals():
        measured = timer.repeat(
            probe.function(function) if isinstance(function, str) else function, arguments, current_gpu, probe
        )
    with READING:
        reply["returned"] = codec.encode(probe.report(work["repeat"], measured))
