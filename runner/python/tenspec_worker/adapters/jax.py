"""JAX with 64-bit dtypes switched on: eager, and under `jax.jit`."""

from collections.abc import Callable
from typing import Any

import jax
import jax.numpy

from ..adapter import Adapter
from ..containers import Converting
from ..devices import HOST_DEVICES
from ..endings import Json
from ..placement import Placing
from .jax_devices import JaxConverting, JaxPlacing, count_gpus

# JAX keeps every executable that it has ever compiled, and compiling one again costs as much as 50 cases.
MAX_EXECUTABLES = 1000
CASES_BETWEEN_COUNTS = 100


class Jax(Adapter):
    name = "jax"
    version = jax.__version__
    np = jax.numpy
    has_own_signatures = True
    kinds = ("fallback", "placement", "containers")
    cpus = HOST_DEVICES

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        jax.config.update("jax_enable_x64", True)
        self.reproducer = {"imports": 'import jax\nimport jax.numpy as np\njax.config.update("jax_enable_x64", True)'}
        self.cases_run = 0

    def gpus(self) -> int:
        return count_gpus()

    def placing(self, machine: Json) -> Placing:
        return JaxPlacing(self, machine)

    def converting(self, machine: Json) -> Converting:
        return JaxConverting(self, machine)

    def scalar(self, array: Any) -> Any:
        return array

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        self.cases_run += 1
        is_time_to_count = self.cases_run % CASES_BETWEEN_COUNTS == 0
        if is_time_to_count and len(jax.devices()[0].client.live_executables()) > MAX_EXECUTABLES:
            jax.clear_caches()
        result = function(*arguments)
        # Work is asynchronous, and its errors belong to the program.
        jax.block_until_ready(arrays_in(result))
        return result

    def is_refusal(self, error: Exception) -> bool:
        is_internal = isinstance(error, jax.errors.JaxRuntimeError) and str(error).startswith(("INTERNAL", "RESOURCE"))
        return super().is_refusal(error) and not is_internal


class JaxJit(Jax):
    """Arrays are traced. Python values stay what they are, as arguments and in the result."""

    name = "jax-jit"

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.reproducer["compiler"] = "jax.jit"

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        outlines = []

        def traced(inputs: list[Any]) -> list[Any]:
            outlines.append(function(*with_arrays(arguments, inputs)))
            return arrays_in(outlines[0])

        def compiled() -> Any:
            outputs = jax.jit(traced)(arrays_in(arguments))
            remarks["compiled"] = bool(outputs)
            return with_arrays(outlines[0], outputs)

        remarks["compiled"] = False
        return super().call(compiled, [], remarks)


def replace_arrays(value: Any, replace: Callable[[Any], Any]) -> Any:
    """Unlike `jax.tree.map`, it keeps the order of a dict and takes keys that cannot be sorted."""
    if isinstance(value, dict):
        return {key: replace_arrays(item, replace) for key, item in value.items()}
    if isinstance(value, (list, tuple)):
        return getattr(value, "_make", type(value))([replace_arrays(item, replace) for item in value])
    return replace(value) if isinstance(value, jax.Array) else value


def arrays_in(value: Any) -> list[Any]:
    arrays: list[Any] = []
    replace_arrays(value, arrays.append)
    return arrays


def with_arrays(value: Any, arrays: list[Any]) -> Any:
    remaining = iter(arrays)
    return replace_arrays(value, lambda _: next(remaining))
