"""Any module that can stand in for NumPy, and the two shipped ones that need nothing more."""

import importlib
from typing import Any

import numpy

from ..adapter import Adapter
from ..endings import Json
from ..host import Host


class ModuleAdapter(Adapter):
    """`python:MODULE`, which is held to all that NumPy does."""

    def __init__(self, machine: Json, module: Any, name: str) -> None:
        super().__init__(machine)
        self.np, self.name = module, name
        self.version = getattr(module, "__version__", "")
        self.reproducer = {"imports": f"import {getattr(module, '__name__', name)} as np"}

    def profile(self) -> dict[str, Json]:
        return {**super().profile(), "error_classes": True}


class NumPy(ModuleAdapter):
    def __init__(self, machine: Json) -> None:
        super().__init__(machine, numpy, "numpy")

    def from_numpy(self, values: Host) -> Any:
        return values

    def check_health(self) -> None:
        """NumPy has no device to poison."""


class ArrayApiStrict(ModuleAdapter):
    has_own_signatures = True

    def __init__(self, machine: Json) -> None:
        super().__init__(machine, importlib.import_module("array_api_strict"), "array-api-strict")

    def to_numpy(self, array: Any) -> Host:
        return numpy.from_dlpack(array)
