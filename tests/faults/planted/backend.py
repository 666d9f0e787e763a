"""The adapter: real NumPy and the fault-free primitives, with the fault that `TENSPEC_FAULT` names, if any."""

import os
from collections.abc import Callable
from operator import attrgetter
from typing import Any

from tenspec_worker.adapters.module import NumPy
from tenspec_worker.devices import STAND_INS
from tenspec_worker.endings import Json, Unsupported, innermost_file, summary

from .containers import Batches
from .placement import Scopes
from .registry import FAULTS, Call, DeviceFault, ProgramFault, np
from .timing import Benchmark

# How a case ends in which a fault's own code went wrong. It is not a catch.
BROKEN = "the fault itself raised"


def faulty(real: Any, fault: ProgramFault) -> Callable[..., Any]:
    def function(*args: Any, **kwargs: Any) -> Any:
        if fault.dropped in kwargs:
            fault.was_reached = True
            del kwargs[fault.dropped]
        if "out" in kwargs or (isinstance(real, np.ufunc) and (kwargs or len(args) > real.nin)):
            return real(*args, **kwargs)
        call = Call(real, args, kwargs)
        fault.was_reached = True
        try:
            call.right = real(*args, **kwargs)
        except Exception as refusal:
            try:
                if fault.accepts_bad_input and fault.when(call):
                    return fault.answer(call)
            except Exception:
                raise refusal from None
            raise
        try:
            if fault.accepts_bad_input or not fault.when(call):
                return call.right
            return like(call.right, fault.answer(call), fault.keeps_dtype)
        except Exception as error:
            raise Unsupported(f"{BROKEN} {summary(error)}") from None

    return function


def like(right: Any, answer: Any, keeps_dtype: bool) -> Any:
    """`answer` as an array or a scalar, as `right` is."""
    if not isinstance(right, (np.ndarray, np.generic)):
        return answer
    answer = np.asarray(answer).astype(right.dtype, copy=False) if keeps_dtype else np.asarray(answer)
    return answer[()] if isinstance(right, np.generic) else answer


class Namespace:
    """Stands for a module or a function, with `change` applied to each attribute that is read."""

    def __init__(self, real: Any, change: Callable[[str, Any], Any], path: str = "") -> None:
        self.real_, self.change_, self.path_ = real, change, path

    def __getattr__(self, name: str) -> Any:
        value, path = getattr(self.real_, name), self.path_ + name
        if callable(value) and not isinstance(value, type):
            changed = self.change_(path, value)
            if isinstance(value, np.ufunc) and name in ("maximum", "minimum"):
                changed = Accumulating(changed, self.change_(f"{path}.accumulate", value.accumulate))
            value = changed
        elif name in ("linalg", "fft", "random"):
            value = Namespace(value, self.change_, f"{path}.")
        setattr(self, name, value)
        return value


class Accumulating:
    def __init__(self, function: Any, accumulate: Any) -> None:
        self.function, self.accumulate = function, accumulate

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.function(*args, **kwargs)


class Array(np.ndarray):  # type: ignore[misc]
    """NumPy's array, in a class whose methods can be replaced."""

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return array[()] if return_scalar else array if isinstance(array, Array) else array.view(Array)


def on_own_arrays(function: Any) -> Callable[..., Any]:
    """`function` sees plain arrays, and the program gets `Array`s."""

    def wrapper(*args: Any, **kwargs: Any) -> Any:
        plain = [argument.view(np.ndarray) if type(argument) is Array else argument for argument in args]
        result = function(*plain, **kwargs)
        for argument, passed in zip(args, plain, strict=True):
            if result is passed:
                return argument
        return result.view(Array) if type(result) is np.ndarray else result

    return wrapper


class Planted(NumPy):
    kinds = ("fallback", "placement", "containers", "timing")
    stand_in_cpus = stand_in_gpus = STAND_INS

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        name = os.environ.get("TENSPEC_FAULT")
        self.fault = fault = FAULTS[name] if name else None
        # The fault-free run takes the longer way too, which shows that the wrappers alone fail nothing.
        self.has_own_arrays = fault is None or fault.target.startswith(".")
        if self.has_own_arrays:
            self.np_for_programs = Namespace(np, lambda path, real: on_own_arrays(real))
        if not isinstance(fault, ProgramFault):
            return
        if self.has_own_arrays:
            setattr(Array, fault.target[1:], on_own_arrays(faulty(getattr(np.ndarray, fault.target[1:]), fault)))
        else:
            replaced = faulty(attrgetter(fault.target)(np), fault)
            self.np_for_programs = Namespace(np, lambda path, real: replaced if path == fault.target else real)

    def from_numpy(self, values: Any) -> Any:
        return values.view(Array) if self.has_own_arrays else values

    def call(self, function: Any, arguments: list[Any], remarks: dict[str, Json]) -> Any:
        if not isinstance(self.fault, ProgramFault):
            return function(*arguments)
        self.fault.was_reached = False
        result = function(*arguments)
        if not self.fault.was_reached:
            # Spares the case its runs in the other layouts.
            raise Unsupported("the case does not reach the fault")
        return result

    def is_refusal(self, error: Exception) -> bool:
        is_ours = os.path.dirname(innermost_file(error)) == os.path.dirname(__file__)
        if (
            isinstance(self.fault, DeviceFault)
            and is_ours
            and not isinstance(error, (ValueError, RuntimeError, AssertionError))
        ):
            raise Unsupported(f"{BROKEN} {summary(error)}")
        return bool(super().is_refusal(error))

    def primitives(self, right: type, machine: Json) -> Any:
        members = self.fault.members if isinstance(self.fault, DeviceFault) else {}
        return type(right.__name__, (right,), members)(self, machine)

    def placing(self, machine: Json) -> Any:
        return self.primitives(Scopes, machine)

    def converting(self, machine: Json) -> Any:
        return self.primitives(Batches, machine)

    def timer(self, machine: Json) -> Any:
        return self.primitives(Benchmark, machine)
