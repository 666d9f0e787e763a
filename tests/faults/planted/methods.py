"""Faults in the methods, operators and subscripts of arrays."""

from typing import Any

from .habits import (
    changes_nothing,
    copied,
    floats,
    flushed,
    given,
    gives,
    has_nan,
    has_offset,
    ignores_tail,
    integers,
    is_broadcast,
    is_reversed,
    is_strided,
    is_transposed,
    itself,
    misreads,
    of,
    through,
    zero_from,
)
from .registry import Call, lenient, mistyped, np, wrong


def index(call: Call) -> Any:
    return call.args[1]


def by_array(call: Call) -> Any:
    return isinstance(index(call), np.ndarray) and index(call).dtype.kind in "iu"


def by_mask(call: Call) -> Any:
    return isinstance(index(call), np.ndarray) and index(call).dtype == bool


def by_slice(call: Call) -> Any:
    return isinstance(index(call), slice)


wrong(".__getitem__", "copies for a negative step", lambda c: by_slice(c) and (index(c).step or 1) < 0, copied)
wrong(
    ".__getitem__",
    "starts a long backward step at the wrong end",
    lambda c: by_slice(c) and (index(c).step or 1) < -1 and index(c).start is index(c).stop is None,
    lambda c: c.x[:: -index(c).step][::-1],
)
wrong(
    ".__getitem__",
    "is a view for a mask that is all true",
    lambda c: by_mask(c) and c.y.ndim == 1 and c.y.all(),
    lambda c: c.x[:],
)
wrong(
    ".__getitem__",
    "reads a transposed mask in memory order",
    lambda c: by_mask(c) and is_transposed(c.y) and c.x.shape == c.y.shape,
    lambda c: c.x.T[c.y.T],
)
wrong(
    ".__getitem__",
    "reads uint8 indices as signed",
    lambda c: by_array(c) and c.y.dtype == "uint8",
    lambda c: c.x[c.y.astype("int8")],
)
wrong(
    ".__getitem__",
    "gathers only 65,536 elements",
    lambda c: by_array(c) and c.y.size > 65536,
    lambda c: zero_from(c.right, 65536),
)
lenient(
    ".__getitem__",
    "clamps an index array",
    lambda c: by_array(c) and c.x.size and c.x.ndim,
    lambda c: c.x.take(c.y, 0, mode="clip"),
)
lenient(
    ".__getitem__",
    "takes a short mask",
    lambda c: by_mask(c) and c.y.ndim == 1 and c.y.size < len(c.x),
    lambda c: c.x[np.flatnonzero(c.y)],
)
wrong(
    ".__setitem__",
    "lets the first of two writes win",
    lambda c: by_array(c) and c.y.ndim == 1 and np.shape(c.args[2]) == c.y.shape != np.unique(c.y).shape,
    lambda c: c.again(c.x, c.y[::-1], c.args[2][::-1]),
)
wrong(
    ".__setitem__",
    "rounds a float into integers",
    lambda c: c.x.dtype.kind == "i" and np.asarray(c.args[2]).dtype.kind == "f",
    lambda c: c.again(c.x, index(c), np.rint(c.args[2])),
)
wrong(
    ".__iadd__",
    "leaves a strided view unwritten",
    lambda c: is_strided(c.x) and c.x.dtype.kind in "iu",
    lambda c: (c.x.copy(), np.subtract(c.x, c.args[1], out=c.x))[0],
)
lenient(
    ".__imul__",
    "truncates a float factor",
    lambda c: c.x.dtype.kind == "i" and c.y.dtype.kind == "f",
    lambda c: np.multiply(c.x, c.y, out=c.x, casting="unsafe"),
)
wrong(
    ".__add__",
    "returns its operand for a Python zero",
    lambda c: type(index(c)) is int and index(c) == 0 and changes_nothing(c),
    itself,
)
wrong(".__rsub__", "negates the difference", floats, lambda c: -(c.x - c.args[1]))
wrong(".__rfloordiv__", "truncates", integers, lambda c: np.trunc(c.y / c.x))
wrong(
    ".__mod__",
    "follows the dividend for a Python integer",
    lambda c: floats(c) and type(index(c)) is int,
    lambda c: np.fmod(c.x, index(c)),
)
mistyped(".__truediv__", "gives float32 for int8", of("int8"), lambda c: c.right.astype("float32"))
wrong(
    ".__lt__",
    "wraps a Python integer",
    lambda c: of("uint8")(c) and type(index(c)) is int,
    lambda c: c.x < c.y.astype("uint8"),
)
wrong(".__matmul__", "misreads an offset second operand", *misreads(has_offset, 1))
wrong(".__neg__", "saturates the lowest integer", of("int32"), lambda c: np.minimum(-c.x.astype(int), 2**31 - 1))
wrong(".flatten", "is a view", lambda c: len(c.args) == 1 and not c.kwargs, lambda c: c.x.ravel())
wrong(".copy", "shares a 0-d array", lambda c: c.x.ndim == 0, itself)
wrong(".astype", "floors negative floats", lambda c: floats(c) and gives("int16", "int8")(c), lambda c: np.floor(c.x))
wrong(".std", "ignores ddof", given("ddof"), lambda c: c.again(ddof=0))
wrong(".max", "skips NaN", has_nan, lambda c: np.nanmax(*c.args, **c.kwargs))
wrong(".sum", "ignores the tail of a long vector", *ignores_tail(16, 4096))
wrong(".cumsum", "takes int64 through doubles", *through("float64", "int64"))
wrong(".argmin", "ignores keepdims", given("keepdims"), lambda c: c.again(keepdims=False))
wrong(
    ".tolist",
    "passes int64 as doubles",
    lambda c: of("int64")(c) and c.x.ndim == 1,
    lambda c: [int(float(n)) for n in c.right],
)
wrong(".item", "reads uint64 as signed", *through("int64", "uint64"))
wrong(".repeat", "misreads a reversed operand", *misreads(is_reversed))
wrong(
    ".__pow__",
    "takes the reciprocal of the root for -0.5",
    lambda c: c.x.dtype.kind == "f" and type(c.args[1]) is float and c.args[1] == -0.5,
    lambda c: 1 / np.sqrt(c.x),
)
wrong(
    ".__floordiv__",
    "floors a rounded float32 quotient",
    gives("float32"),
    lambda c: np.where(np.isfinite(c.right) & np.isfinite(c.y), np.floor(c.x / c.args[1]), c.right),
)
wrong(
    ".__mod__",
    "masks by a negative power of two as if it were positive",
    lambda c: c.x.dtype.kind == "i" and type(c.args[1]) is int and c.args[1] < -1 and c.args[1].bit_count() == 1,
    lambda c: c.x & (-c.args[1] - 1),
)
wrong(
    ".__matmul__",
    "swaps a square matrix and its own transpose",
    lambda c: (
        c.x.ndim == 2
        and c.x.shape == c.y.shape
        and c.x.ctypes.data == c.y.ctypes.data
        and c.x.strides == c.y.strides[::-1]
    ),
    lambda c: c.y @ c.x,
)
wrong(
    ".__eq__",
    "compares int32 with float32 in float32",
    lambda c: {str(getattr(operand, "dtype", "")) for operand in c.args} == {"int32", "float32"},
    lambda c: c.x.astype("float32") == c.y.astype("float32"),
)
wrong(
    ".mean",
    "adds int32 in int32",
    lambda c: of("int32")(c) and len(c.args) == 1 and c.kwargs.keys() <= {"axis"} and c.x.size,
    lambda c: c.x.sum(dtype="int32", **c.kwargs) / (c.x.size // c.right.size),
)
wrong(
    ".astype",
    "saturates int64 to int16",
    lambda c: of("int64")(c) and gives("int16")(c),
    lambda c: np.clip(c.x, -32768, 32767),
)
wrong(
    ".copy",
    "keeps one row for the repeated rows of a broadcast array",
    lambda c: is_broadcast(c.x) and len(c.args) == 1 and not c.kwargs,
    lambda c: np.lib.stride_tricks.as_strided(
        c.right, strides=[new if old else 0 for new, old in zip(c.right.strides, c.x.strides, strict=True)]
    ),
)
lenient(
    ".__iadd__",
    "takes a float32 array into integers",
    lambda c: c.x.dtype.kind == "i" and getattr(c.args[1], "dtype", "") == "float32",
    lambda c: np.add(c.x, c.y, out=c.x, casting="unsafe"),
)
wrong(
    ".astype",
    "flushes what is subnormal in float16",
    lambda c: c.right.dtype == np.float16 and c.x.dtype != np.float16,
    lambda c: flushed(c.right),
)
wrong(
    ".argmin",
    "gives the last tie when it keeps the axis",
    lambda c: c.kwargs.get("keepdims") and c.kwargs.get("axis") is not None,
    lambda c: c.x.shape[c["axis"]] - 1 - c.again(np.flip(c.x, c["axis"])),
)
wrong(
    ".__rfloordiv__",
    "truncates for a Python float on the left",
    lambda c: type(c.args[1]) is float,
    lambda c: np.trunc(c.args[1] / c.x),
)
