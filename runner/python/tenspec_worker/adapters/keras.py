"""Keras, on whichever backend `KERAS_BACKEND` names, with 64-bit dtypes kept where a program asks for them."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from types import ModuleType
from typing import Any

import keras
import numpy

from ..adapter import PROGRAM_FILE, Adapter
from ..endings import Json, Unsupported, innermost_file
from ..host import DTYPES, Host
from ..placement import Placing

# Keras names a dtype by a string, and has no constants.
PLAIN_NAMES = {name: name for name in [*DTYPES, "bfloat16"] if name != "S1"} | {
    "bool_": "bool",
    "e": math.e,
    "inf": math.inf,
    "nan": math.nan,
    "newaxis": None,
    "pi": math.pi,
}


def unique(
    x: Any, *, return_index: Any = False, return_inverse: Any = False, return_counts: Any = False, axis: Any = None
) -> Any:
    """Keras has `sorted` where NumPy has its first flag, so these can be passed only by name."""
    return keras.ops.unique(x, True, return_index, return_inverse, return_counts, axis)


def numpy_namespace() -> ModuleType:
    """`keras.ops`, with NumPy's names for what it has under others."""
    np, linalg = ModuleType("np"), ModuleType("np.linalg")
    vars(linalg).update(vars(keras.ops.linalg), slogdet=keras.ops.slogdet)
    vars(np).update(vars(keras.ops) | PLAIN_NAMES, asarray=keras.ops.convert_to_tensor, astype=keras.ops.cast)
    vars(np).update(linalg=linalg, unique=unique)
    # It gives the dtype of a tensor, where NumPy's makes a dtype.
    del np.dtype
    return np


class Keras(Adapter):
    name = f"keras-{keras.backend.backend()}"
    version = keras.__version__
    np = numpy_namespace()
    has_own_signatures = True

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        keras.config.set_x64_mode("explicit_x64")
        imports = [
            "import os",
            f"os.environ.update(KERAS_BACKEND={keras.backend.backend()!r}, KERAS_X64_MODE='explicit_x64')",
            "from keras import ops as np",
        ]
        respelt = {"np.asarray": "np.convert_to_tensor", "np.astype": "np.cast", "np.linalg.slogdet": "np.slogdet"}
        plain = {
            f"np.{name}": f"float('{value}')" if isinstance(value, float) else repr(value)
            for name, value in PLAIN_NAMES.items()
        }
        self.reproducer = {"imports": "\n".join(imports), "definitions": respelt | plain}

    def from_numpy(self, values: Host) -> Any:
        """JAX keeps 64 bits only where the dtype is named."""
        return keras.ops.convert_to_tensor(values, dtype=values.dtype.name)

    def to_numpy(self, array: Any) -> Host:
        return numpy.asarray(keras.ops.convert_to_numpy(array))

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        try:
            return function(*arguments)
        except AttributeError as error:
            # Where NumPy names the parts of a result, Keras promises only a tuple.
            if type(error.obj) is tuple and innermost_file(error).startswith(PROGRAM_FILE):
                raise Unsupported(f".{error.name}") from None
            raise

    def scalar(self, array: Any) -> Any:
        return array

    def dtype_name(self, value: Any) -> str | None:
        with suppress(ValueError, TypeError):
            return str(keras.backend.standardize_dtype(value))
        return None


class KerasPlacing(Placing):
    """Keras's scope and operations. The subclass for each backend says where its tensors are."""

    np = keras.ops

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        scope: AbstractContextManager[Any] = keras.device(name)
        return scope

    def as_tensor(self, data: Any, **options: Any) -> Any:
        return keras.ops.convert_to_tensor(data, **options)

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        return keras.random.uniform(shape, seed=0, **options)

    def dtype_name(self, tensor: Any) -> str:
        return str(keras.backend.standardize_dtype(tensor.dtype))
