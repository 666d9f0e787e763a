"""NumPy arrays, through which all values travel, to and from their JSON form."""

from binascii import a2b_base64
from importlib import import_module
from importlib.util import find_spec
from typing import Any

import numpy

from .channel import LEAST_ATTACHED
from .endings import Failed, Json, Unsupported

Host = numpy.ndarray[Any, numpy.dtype[Any]]

_NAMES = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 float32 float64 complex64 complex128 S1"
DTYPES: dict[str, numpy.dtype[Any]] = {name: numpy.dtype(name) for name in _NAMES.split()}
DTYPE_NAMES = {dtype: name for name, dtype in DTYPES.items()}
HAS_ML_DTYPES = find_spec("ml_dtypes") is not None


def load_bfloat16() -> None:
    """Teaches NumPy the dtype and its name. Put off until needed, since it takes ten times as long as NumPy."""
    if HAS_ML_DTYPES and "bfloat16" not in DTYPES:
        DTYPES["bfloat16"] = numpy.dtype(import_module("ml_dtypes").bfloat16)
        DTYPE_NAMES[DTYPES["bfloat16"]] = "bfloat16"


def dtype_named(name: str) -> numpy.dtype[Any]:
    if name not in DTYPES:
        load_bfloat16()
    if name not in DTYPES:
        raise Unsupported(f"{name} needs the package ml_dtypes")
    return DTYPES[name]


def name_of(dtype: numpy.dtype[Any]) -> str:
    if dtype not in DTYPE_NAMES and dtype.name == "bfloat16":
        load_bfloat16()
    if dtype not in DTYPE_NAMES:
        raise Failed(f"the result has the dtype {dtype}, which the reference never gives")
    return DTYPE_NAMES[dtype]


def decode(data: str, form: Json) -> Host:
    """A read-only array from its `form`, whose `data` is base64 unless the channel has added `bytes`."""
    # The same form comes again for each layout of a case.
    if "bytes" not in form:
        form["bytes"] = a2b_base64(data)
    return numpy.ndarray(form["shape"], dtype_named(form["dtype"]), form["bytes"])


def encode(array: Host, key: str = "$array") -> dict[str, Json]:
    """The channel spells the bytes, and only if they are sent."""
    encoding = "base64" if array.nbytes < LEAST_ATTACHED else "attached"
    return {key: array.tobytes(), "encoding": encoding, "dtype": name_of(array.dtype), "shape": array.shape}
