"""NumPy arrays, through which all values travel, to and from their JSON form."""

from binascii import a2b_base64, b2a_base64
from typing import Any

import numpy

from .endings import Failed, Json, Unsupported

Host = numpy.ndarray[Any, numpy.dtype[Any]]

_NAMES = "bool int8 uint8 int16 uint16 int32 uint32 int64 uint64 float16 float32 float64 complex64 complex128 S1"
DTYPES: dict[str, numpy.dtype[Any]] = {name: numpy.dtype(name) for name in _NAMES.split()}
try:
    import ml_dtypes

    DTYPES["bfloat16"] = numpy.dtype(ml_dtypes.bfloat16)
except ImportError:
    pass
DTYPE_NAMES = {dtype: name for name, dtype in DTYPES.items()}


def dtype_named(name: str) -> numpy.dtype[Any]:
    if name not in DTYPES:
        raise Unsupported(f"{name} needs the package ml_dtypes")
    return DTYPES[name]


def name_of(dtype: numpy.dtype[Any]) -> str:
    if dtype not in DTYPE_NAMES:
        raise Failed(f"the result has the dtype {dtype}, which the reference never gives")
    return DTYPE_NAMES[dtype]


def decode(data: str, form: Json) -> Host:
    """A fresh, writable array from the base64 `data` and the other keys of its `form`."""
    return numpy.ndarray(form["shape"], dtype_named(form["dtype"]), a2b_base64(data)).copy()


def encode(array: Host, key: str = "$array") -> dict[str, Json]:
    data = b2a_base64(array.tobytes(), newline=False).decode()
    return {key: data, "encoding": "base64", "dtype": name_of(array.dtype), "shape": array.shape}
