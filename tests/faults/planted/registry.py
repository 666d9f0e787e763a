"""What a fault is, and the ways to declare one."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy

# Untyped, since a fault is handed whatever a program passes.
np: Any = numpy


class Call:
    """One call into NumPy. `x` and `y` are its first two operands as arrays, and `right` is NumPy's answer."""

    def __init__(self, real: Any, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        self.real, self.args, self.kwargs = real, args, kwargs
        self.right: Any = None

    @cached_property
    def x(self) -> Any:
        return np.asarray(self.args[0])

    @cached_property
    def y(self) -> Any:
        return np.asarray(self.args[1])

    def __getitem__(self, name: str) -> Any:
        """The argument of that name, or None if it was not given."""
        if name in self.kwargs:
            return self.kwargs[name]
        return inspect.signature(self.real).bind(*self.args, **self.kwargs).arguments.get(name)

    def again(self, *operands: Any, **changes: Any) -> Any:
        """NumPy's answer with other leading operands, or other values for some arguments."""
        args = (*operands, *self.args[len(operands) :])
        if changes.keys() <= self.kwargs.keys():
            return self.real(*args, **self.kwargs | changes)
        bound = inspect.signature(self.real).bind(*args, **self.kwargs)
        bound.arguments.update(changes)
        return self.real(*bound.args, **bound.kwargs)


Rule = Callable[[Call], Any]


@dataclass
class Fault:
    kind: str
    # A function such as `linalg.det`, a method such as `.sum`, or the class of a kind's primitives.
    target: str
    description: str


@dataclass
class ProgramFault(Fault):
    when: Rule
    answer: Rule
    keeps_dtype: bool = True
    accepts_bad_input: bool = False
    # A keyword argument that never reaches NumPy.
    dropped: str = ""
    # The program that is running has called the target.
    was_reached: bool = False


@dataclass
class DeviceFault(Fault):
    members: dict[str, Any] = field(default_factory=dict)


FAULTS: dict[str, Fault] = {}


def register(fault: Fault) -> None:
    name = f"{fault.target} {fault.description}"
    assert name not in FAULTS, name
    FAULTS[name] = fault


def wrong(target: str, description: str, when: Rule, answer: Rule) -> None:
    """A wrong answer in the right dtype, so that nothing but the fault gives it away."""
    register(ProgramFault("fallback", target, description, when, answer))


def mistyped(target: str, description: str, when: Rule, answer: Rule) -> None:
    """An answer in the wrong dtype."""
    register(ProgramFault("fallback", target, description, when, answer, keeps_dtype=False))


def lenient(target: str, description: str, when: Rule, answer: Rule) -> None:
    """An answer where NumPy raises."""
    register(ProgramFault("fallback", target, description, when, answer, accepts_bad_input=True))


def ignores(target: str, keyword: str) -> None:
    """A keyword argument that is accepted and has no effect."""
    register(ProgramFault("fallback", target, f"ignores {keyword}", lambda c: False, lambda c: None, dropped=keyword))


def overrides(kind: str) -> Callable[..., None]:
    """Declares faults that replace members of the fault-free primitives of `kind`."""
    return lambda description, **members: register(DeviceFault(kind, kind, description, members))
