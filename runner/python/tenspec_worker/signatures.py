"""Telling an argument that a function does not have from one that it refuses."""

import inspect
from collections.abc import Callable
from types import ModuleType
from typing import Any

from .endings import Unsupported


class SignatureChecked:
    """A library's namespace, in which a call that its function's own signature does not admit is unsupported."""

    def __init__(self, namespace: Any, path: str = "np") -> None:
        self._namespace = namespace
        self._path = path

    def __getattr__(self, name: str) -> Any:
        member, path = getattr(self._namespace, name), f"{self._path}.{name}"
        if isinstance(member, ModuleType):
            member = SignatureChecked(member, path)
        elif inspect.isfunction(inspect.unwrap(member)) and not isinstance(member, type):
            member = checked(member, path)
        setattr(self, name, member)
        return member


def checked(function: Callable[..., Any], path: str) -> Callable[..., Any]:
    def call(*arguments: Any, **keywords: Any) -> Any:
        try:
            return function(*arguments, **keywords)
        except TypeError:
            signature = inspect.signature(function)
            try:
                signature.bind(*arguments, **keywords)
            except TypeError as mismatch:
                raise Unsupported(f"{path} with these arguments: {mismatch}") from None
            raise

    # Such as the `accumulate` of `maximum`.
    vars(call).update(getattr(function, "__dict__", {}))
    return call
