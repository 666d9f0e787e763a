"""An adapter that is real NumPy, and notes which kinds of argument each function and method is called with."""

import inspect
import os
from collections.abc import Callable, Iterator
from typing import Any

from tenspec_worker.adapters.module import NumPy
from tenspec_worker.endings import Json

from .backend import Array, Namespace, on_own_arrays
from .registry import np

METHOD_NAMES = """
    all any argmax argmin argsort astype clip conj copy cumprod cumsum diagonal dot fill flatten item max mean min
    nonzero prod ravel repeat reshape round sort squeeze std sum swapaxes take tolist trace transpose var
"""
# Every ufunc shares one implementation of these.
NOT_TRACED = ("out", "where", "subok", "casting", "order")


def traits_of_values(x: Any) -> Iterator[tuple[str, Any]]:
    if x.dtype.kind in "iu":
        yield "an extreme", x.max() == np.iinfo(x.dtype).max or x.min() == np.iinfo(x.dtype).min != 0
        yield "more digits than a double", x.max() > 2**53 or x.min() < -(2**53)
    if x.dtype.kind in "if":
        yield "a negative", (x < 0).any()
    if x.dtype.kind == "f":
        size = np.abs(x[np.isfinite(x)])
        yield "NaN", np.isnan(x).any()
        yield "infinity", np.isinf(x).any()
        yield "-0", np.signbit(x[x == 0]).any()
        yield "a subnormal", ((size > 0) & (size < np.finfo(x.dtype).tiny)).any()
        yield "a huge number", (size > np.sqrt(np.finfo(x.dtype).max)).any()


def traits_of_array(x: Any) -> Iterator[str]:
    yield f"{min(x.ndim, 4)} axes"
    if x.size == 0:
        yield "empty"
        return
    yield str(x.dtype)
    if x.size > 1024:
        yield "long"
    if not x.flags.c_contiguous:
        yield "not contiguous"
    yield from (trait for trait, holds in traits_of_values(x) if holds)


def traits(value: Any) -> Iterator[str]:
    if isinstance(value, np.ndarray):
        yield from traits_of_array(np.asarray(value))
    elif isinstance(value, (list, tuple)) and value and all(isinstance(item, np.ndarray) for item in value):
        for item in value:
            yield from traits(item)
    elif isinstance(value, bool):
        yield str(value)
    elif isinstance(value, int):
        yield "a negative int" if value < 0 else "an int" if value else "0"
    elif isinstance(value, (float, complex, tuple)) and not isinstance(value, np.generic):
        yield f"a {type(value).__name__}"


def pairings(real: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> Iterator[str]:
    try:
        named = inspect.signature(real).bind(*args, **kwargs).arguments
    except (TypeError, ValueError):
        named = {str(position): value for position, value in enumerate(args)} | kwargs
    for name, value in named.items():
        if name not in NOT_TRACED:
            yield from (f"{name}\t{trait}" for trait in traits(value))


class Tracing(NumPy):
    """Appends a line to the file `TENSPEC_TRACE` for each new pairing: the function, its parameter, and the trait."""

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.seen: set[str] = set()
        self.np_for_programs = Namespace(np, lambda path, real: on_own_arrays(self.traced(path, real)))
        for name in METHOD_NAMES.split():
            setattr(Array, name, on_own_arrays(self.traced(f".{name}", getattr(np.ndarray, name))))

    def from_numpy(self, values: Any) -> Any:
        return values.view(Array)

    def traced(self, path: str, real: Any) -> Callable[..., Any]:
        def function(*args: Any, **kwargs: Any) -> Any:
            new = {f"{path}\t{pairing}\n" for pairing in pairings(real, args, kwargs)} - self.seen
            result = real(*args, **kwargs)
            if new:
                self.seen |= new
                with open(os.environ["TENSPEC_TRACE"], "a") as trace:
                    trace.writelines(new)
            return result

        return function
