"""Fault-free timing primitives, and faults in them."""

import math
from typing import Any

from tenspec_worker.timing import Measured, Probe, Timer

from .machine import Machine
from .registry import np, overrides

# As in CuPy, some limits pass this check and fail only when they are compared.
TYPES: dict[str, Any] = {
    "args": tuple,
    "kwargs": dict,
    "n_repeat": int,
    "name": str,
    "n_warmup": int,
    "max_duration": (int, float, list, type(None)),
    "devices": tuple,
}


class Benchmark(Machine, Timer):
    types = TYPES
    default_warmup, default_repeat = 10, 10_000

    def settings(self, function: Any, arguments: dict[str, Any]) -> dict[str, Any]:
        settings: dict[str, Any] = {
            "args": (),
            "kwargs": {},
            "n_repeat": self.default_repeat,
            "n_warmup": self.default_warmup,
            "max_duration": math.inf,
        } | arguments
        if settings.get("name") is None:
            settings["name"] = getattr(function, "__name__", "")
        if settings.get("devices") is None:
            settings["devices"] = self.default_devices()
        if not callable(function):
            raise ValueError("`func` cannot be called")
        for name, kind in self.types.items():
            if not isinstance(settings[name], kind):
                raise ValueError(f"`{name}` has the wrong type")
        if any(gpu not in range(len(self.visible)) for gpu in settings["devices"]):
            raise ValueError("there is no such GPU")
        return settings

    def default_devices(self) -> tuple[int, ...]:
        return (self.gpu,) if self.visible else ()

    def repeat(self, function: Any, arguments: dict[str, Any], current_gpu: int, probe: Probe) -> Any:
        self.gpu, self.probe, self.function = current_gpu, probe, function
        self.given = self.settings(function, arguments)
        self.devices = self.given["devices"]
        self.warm_up()
        self.settle()
        samples: list[list[float]] = []
        total = 0.0
        while len(samples) < self.given["n_repeat"]:
            self.record()
            start = probe.now()
            self.call()
            stop = probe.now()
            self.record()
            self.wait()
            gpu_times = [self.elapsed(gpu) for gpu in self.devices]
            end = probe.now()
            samples.append([self.cpu_time(start, stop, end), *gpu_times])
            total = self.spent(total, start, stop, end)
            if self.is_over(total):
                break
        times = self.table(samples)
        text = self.format(self.given["name"], times, self.devices, show_gpu=True)
        return Measured(self.given["name"], times[0], times[1:], text, self.gpu_afterwards())

    def call(self) -> None:
        self.function(*self.given["args"], **self.given["kwargs"])

    def warm_up(self) -> None:
        for _ in range(self.given["n_warmup"]):
            self.call()

    def settle(self) -> None:
        for gpu in self.devices:
            self.probe.recorded(gpu)
            self.probe.waited(gpu)

    def record(self) -> None:
        for gpu in self.devices:
            self.probe.recorded(gpu)

    def wait(self) -> None:
        for gpu in self.devices:
            self.probe.waited(gpu)

    def elapsed(self, gpu: int) -> Any:
        return (self.probe.elapsed_ms(gpu) or 0.0) * 1e-3

    def cpu_time(self, start: float, stop: float, end: float) -> float:
        return stop - start

    def spent(self, total: float, start: float, stop: float, end: float) -> float:
        return total + (end - start)

    def is_over(self, total: float) -> Any:
        return total > self.given["max_duration"]

    def table(self, samples: list[list[float]]) -> Any:
        return np.array(samples).reshape(len(samples), 1 + len(self.devices)).T.copy()

    def gpu_afterwards(self) -> int:
        return self.gpu

    def format(self, name: str, times: Any, devices: Any, **options: bool) -> str:
        assert len(times) == 1 + len(devices), "each device needs a row"
        labels = ["CPU", *self.labels(devices)] if options.get("show_gpu") else ["CPU"]
        parts = [self.part(label, np.array(row, float) * 1e6) for label, row in zip(labels, times, strict=False)]
        return f"{self.heading(name)}:{' '.join(parts)}"

    def labels(self, devices: Any) -> list[str]:
        return [f"GPU-{gpu}" for gpu in devices]

    def heading(self, name: str) -> str:
        return name.ljust(20)

    def part(self, label: str, times: Any) -> str:
        assert times.size, "there are no samples"
        text = f"    {label}: {self.mean(times):9.3f} us"
        if self.shows_spread(times):
            text += f"   +/- {self.deviation(times):6.3f} (min: {times.min():9.3f} / max: {times.max():9.3f}) us"
        return text

    def mean(self, times: Any) -> Any:
        return times.mean()

    def shows_spread(self, times: Any) -> Any:
        return times.size > 1

    def deviation(self, times: Any) -> Any:
        return times.std()


fault = overrides("timing")

fault("does not wait for the GPU", wait=lambda s: None)
fault("waits only for the first GPU", wait=lambda s: [s.probe.waited(gpu) for gpu in s.devices[:1]])
fault("does not wait after the warm-up", settle=lambda s: s.record())
fault("always warms up once", warm_up=lambda s: Benchmark.warm_up(s) if s.given["n_warmup"] else s.call())
fault(
    "warms up without the keywords",
    warm_up=lambda s: [s.function(*s.given["args"]) for _ in range(s.given["n_warmup"])],
)
fault("warms up five times by default", default_warmup=5)
fault("takes 1,000 samples by default", default_repeat=1000)
fault("counts the wait as CPU time", cpu_time=lambda s, start, stop, end: end - start)
fault("leaves the wait out of the limit", spent=lambda s, total, start, stop, end: total + (stop - start))
fault("stops at exactly the limit", is_over=lambda s, total: total >= s.given["max_duration"])
fault("takes a limit of zero for none", is_over=lambda s, total: 0 < s.given["max_duration"] < total)
fault("keeps samples in float32", table=lambda s, samples: Benchmark.table(s, samples).astype("float32").astype(float))
fault("sorts the samples", table=lambda s, samples: np.sort(Benchmark.table(s, samples)))
fault("times the first GPU for all", elapsed=lambda s, gpu: Benchmark.elapsed(s, s.devices[0]))
fault("times GPU 0 by default", default_devices=lambda s: (0,) if s.visible else ())
fault("stays on the last GPU", gpu_afterwards=lambda s: (s.gpu, *s.devices)[-1])
fault(
    "takes an empty name for none",
    settings=lambda s, f, given: Benchmark.settings(s, f, given | {"name": None} if given.get("name") == "" else given),
)
fault("takes a float for n_repeat", types=TYPES | {"n_repeat": (int, float)})
fault("prints the sample deviation", deviation=lambda s, times: times.std(ddof=1))
fault("prints a deviation that cancels", deviation=lambda s, times: abs(np.mean(times**2) - times.mean() ** 2) ** 0.5)
fault("prints the median", mean=lambda s, times: np.median(times))
fault("hides the spread of equal samples", shows_spread=lambda s, times: np.ptp(times) > 0)
fault("numbers GPUs by position", labels=lambda s, devices: Benchmark.labels(s, range(len(devices))))
fault("cuts a long name", heading=lambda s, name: name[:20].ljust(20))
fault("pads a name by its bytes", heading=lambda s, name: name.encode().ljust(20).decode())
fault("warms up once per GPU", warm_up=lambda s: [s.call() for _ in range(s.given["n_warmup"] * (len(s.devices) or 1))])
fault(
    "warms up at most ten times for each sample",
    warm_up=lambda s: [s.call() for _ in range(min(s.given["n_warmup"], 10 * max(s.given["n_repeat"], 1)))],
)
fault(
    "drops keywords that are None",
    call=lambda s: s.function(*s.given["args"], **{k: v for k, v in s.given["kwargs"].items() if v is not None}),
)
fault(
    "lifts the default count when there is a limit",
    settings=lambda s, f, given: Benchmark.settings(
        s, f, {"n_repeat": 20_000} | given if "max_duration" in given else given
    ),
)
fault(
    "leaves out the row of an idle GPU",
    part=lambda s, label, times: (
        "" if label != "CPU" and times.size and not times.any() else Benchmark.part(s, label, times)
    ),
)
fault(
    "prints only the last part of a dotted name", heading=lambda s, name: Benchmark.heading(s, name.rpartition(".")[2])
)
