"""What tenspec needs to know of a library."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from operator import attrgetter
from typing import Any

import numpy

from . import host, layouts
from .containers import Converting
from .endings import Json, Stage, Unsupported, innermost_file
from .host import Host
from .placement import Placing
from .signatures import SignatureChecked
from .timing import Timer
from .values import Codec

# How the file name of every program starts.
PROGRAM_FILE = "<tenspec>/program"


class Adapter:
    """A library that is much like NumPy needs only `name`, `version` and `np`."""

    name = ""
    version = ""
    # What programs see as `np`.
    np: Any = None
    # The kinds of case that it runs.
    kinds: tuple[str, ...] = ("fallback",)
    # Its JIT reads the text of a function, or caches by file name.
    reads_source = False
    # It does not claim all of NumPy's arguments, so one that a function's signature lacks is unsupported.
    has_own_signatures = False
    # How a reproducer runs a program on it: `imports`, and perhaps `definitions` and a `compiler`.
    reproducer: Json = None
    # The host devices that it has, and the devices that it can stand in for.
    cpus = 1
    stand_in_cpus = stand_in_gpus = 0

    def __init__(self, machine: Json) -> None:
        """`machine` has the `cpus`, `gpus` and `env` that this process was started for."""
        self.machine = machine
        self.codec = Codec(self)
        self.refusal_block = Stage("an error that is no refusal", self.is_refusal)
        self.known_names: dict[str, bool] = {}

    def profile(self) -> dict[str, Json]:
        """The part of the profile that depends on what is installed. The manifest has the rest."""
        profile: dict[str, Json] = {"name": self.name, "version": str(self.version), "kinds": self.kinds}
        profile["devices"] = {"cpus": max(self.cpus, self.stand_in_cpus), "gpus": max(self.gpus(), self.stand_in_gpus)}
        if "fallback" in self.kinds:
            profile["layouts"], profile["reproducer"] = layouts.available(self), self.reproducer
            if not (host.HAS_ML_DTYPES and self.has_bfloat16()):
                reason = "the library has no bfloat16" if host.HAS_ML_DTYPES else "ml_dtypes is not installed"
                when = [{"dtypes": ["bfloat16"]}]
                profile["rules"] = [{"name": "no-bfloat16", "reason": reason, "when": when, "effect": "unsupported"}]
        return profile

    def gpus(self) -> int:
        """The number of real GPUs that it can use."""
        return 0

    def placing(self, machine: Json) -> Placing:
        """Its primitives for one placement case."""
        raise Unsupported("runs no placement cases")

    def converting(self, machine: Json) -> Converting:
        """Its primitives for one containers case."""
        raise Unsupported("runs no containers cases")

    def timer(self, machine: Json) -> Timer:
        """Its primitives for one timing case."""
        raise Unsupported("runs no timing cases")

    def has_bfloat16(self) -> bool:
        """Whether it has a bfloat16 of its own, or NumPy's arrays, which take that of ml_dtypes."""
        return self.has("bfloat16") or isinstance(self.sample_array(), numpy.ndarray)

    def sample_array(self) -> Any:
        """A small array to look at; `None` if the library cannot make even that."""
        with suppress(Exception):
            return self.from_numpy(numpy.ones((1, 1), "float32"))
        return None

    def has(self, name: str) -> bool:
        """Whether the library has a name such as `sum` or `linalg.det`, or its arrays one such as `.sum`."""
        if name not in self.known_names:
            owner = self.sample_array() if name.startswith(".") else self.np
            try:
                attrgetter(name.removeprefix("."))(owner)
                self.known_names[name] = True
            except Exception as error:
                # Any other error will meet the program too, and be judged.
                self.known_names[name] = not isinstance(error, AttributeError)
        return self.known_names[name]

    @cached_property
    def np_for_programs(self) -> Any:
        return SignatureChecked(self.np) if self.has_own_signatures else self.np

    def lookup(self, name: str) -> Any:
        """`np.NAME`."""
        if not self.has(name):
            raise Unsupported(f"np.{name}")
        return attrgetter(name)(self.np)

    def from_numpy(self, values: Host) -> Any:
        """The library's array of contiguous `values`, whose memory it may keep."""
        return self.lookup("array" if self.has("array") and not self.has("asarray") else "asarray")(values)

    def to_numpy(self, array: Any) -> Host:
        """The values of one of the library's arrays or tensors, in their own dtype."""
        if hasattr(array, "__array__") or hasattr(array, "__array_interface__"):
            return numpy.asarray(array)
        if hasattr(array, "__dlpack__"):
            return numpy.from_dlpack(array)
        dtype = host.dtype_named(self.dtype_name(array.dtype) or str(array.dtype))
        return numpy.array(array.tolist(), dtype).reshape(tuple(array.shape))

    def is_array(self, value: Any) -> bool:
        """Whether `value` is one of the library's arrays or tensors."""
        return not isinstance(value, type) and hasattr(value, "dtype") and hasattr(value, "shape")

    def scalar(self, array: Any) -> Any:
        """What stands for a NumPy scalar, given a 0-d array."""
        return array[()]

    def tensor(self, *arguments: Any, **keywords: Any) -> Any:
        """What programs see as `Tensor`. It makes a copy."""
        if self.has("array"):
            return self.np.array(*arguments, **keywords)
        return self.lookup("asarray")(*arguments, **{"copy": True, **keywords})

    def dtype(self, name: str) -> Any:
        """The library's dtype of that name."""
        if name == "bool" and not self.has(name):
            return self.lookup("bool_")
        if name in ("bfloat16", "S1") and not self.has(name):
            return host.dtype_named(name) if name == "S1" else host.dtype_named(name).type
        return self.lookup(name)

    def dtype_name(self, value: Any) -> str | None:
        """The name of `value`, if it is a dtype."""
        if isinstance(value, numpy.dtype):
            return host.name_of(value)
        for name in host.DTYPES:
            with suppress(Unsupported):
                if (self.dtype(name) == value) is True:
                    return name
        return host.name_of(numpy.dtype(value)) if value in (bool, int, float, complex) else None

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        """Runs a program to its end. An adapter that compiles it first sets `remarks["compiled"]`."""
        return function(*arguments)

    def refusals(self) -> Stage:
        """A `with` block around calls into the library, outside which no error counts as its refusal."""
        return self.refusal_block

    def is_refusal(self, error: Exception) -> bool:
        """Whether `error` is the library's ordinary way to say no."""
        if isinstance(error, NameError):
            return innermost_file(error).startswith(PROGRAM_FILE)
        return not isinstance(error, (MemoryError, RecursionError, SystemError, ImportError))

    def check_health(self) -> None:
        """Raises if the library or its device no longer works. Called after every error."""
        if "fallback" in self.kinds:
            ones = self.from_numpy(numpy.ones(1, "float32"))
            self.to_numpy(ones + ones)
