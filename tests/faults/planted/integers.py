"""Faults at the ends of the integer ranges, and with mixed signs."""

from .habits import floats, gives, integers, of, through
from .registry import np, wrong

wrong("maximum", "takes int64 through doubles", *through("float64", "int64"))
wrong("clip", "takes int64 through doubles", *through("float64", "int64"))
wrong("argmax", "compares int32 as float32", *through("float32", "int32"))
wrong(
    "sort",
    "compares int32 by subtraction",
    lambda c: of("int32")(c) and c.x.ndim == 1 and c.x.size,
    lambda c: np.sort(c.x - c.x[0]) + c.x[0],
)
wrong("argsort", "reads uint8 as signed", *through("int8", "uint8"))
wrong(
    "argmin", "negates its operand", lambda c: c.x.dtype.kind == "i", lambda c: np.argmax(-c.x, *c.args[1:], **c.kwargs)
)
wrong("unique_counts", "compares int64 as doubles", of("int64"), lambda c: c.again(c.x.astype(float).astype("int64")))
wrong(
    "floor_divide",
    "takes int32 through float32",
    lambda c: gives("int32")(c) and c.y.all(),
    lambda c: np.floor(c.x.astype("float32") / c.y.astype("float32")),
)
wrong(
    "remainder",
    "overflows when it adds the divisor",
    gives("int8", "int16", "int32"),
    lambda c: np.fmod(np.fmod(*c.args) + c.args[1], c.args[1]),
)
wrong(
    "floor_divide",
    "rounds an exact negative quotient down",
    lambda c: integers(c) and gives("int64")(c),
    lambda c: c.right - ((c.x > 0) & (c.y < 0) & (c.x % c.y == 0)),
)
wrong("abs", "takes int64 through doubles", *through("float64", "int64"))
wrong("sign", "reads only the low half of int64", *through("int32", "int64"))
wrong(
    "any",
    "reads only the low byte of an integer",
    lambda c: c.x.dtype.kind in "iu",
    lambda c: c.again(c.x.astype("uint8")),
)
wrong(
    "astype",
    "reads only the low half of int64 on the way to bool",
    lambda c: of("int64")(c) and gives("bool")(c),
    lambda c: c.again(c.x.astype("int32")),
)
wrong(
    "astype",
    "takes floats to int64 through int32",
    lambda c: floats(c) and gives("int64")(c),
    lambda c: c.x.astype("int32"),
)
wrong(
    "bitwise_left_shift",
    "takes its count modulo the width",
    integers,
    lambda c: c.again(c.x, (c.y % (8 * c.right.itemsize)).astype(c.right.dtype)),
)
wrong(
    "less",
    "compares int32 and uint32 as unsigned",
    lambda c: c.x.dtype == "int32" and c.y.dtype == "uint32",
    lambda c: c.again(c.x.astype("uint32")),
)
wrong("diff", "takes int64 through doubles", *through("float64", "int64"))
wrong(
    "prod",
    "wraps int32 before it widens",
    lambda c: of("int32")(c) and gives("int64")(c),
    lambda c: c.right.astype("int32"),
)
wrong("tensordot", "takes int32 through float32", *through("float32", "int32"))
wrong(
    "take",
    "reads int8 indices as unsigned on a long axis",
    lambda c: c.y.dtype == "int8" and c.x.ndim == 1 and c.x.size > 255,
    lambda c: c.again(c.x, c.y.astype("uint8")),
)
wrong(
    ".sort", "reads uint32 as signed", lambda c: of("uint32")(c) and c.x.ndim == 1, lambda c: c.x.view("int32").sort()
)
wrong(
    "matmul",
    "multiplies larger int32 matrices in float32",
    lambda c: gives("int32")(c) and c.x.ndim == 2 == c.y.ndim and min(*c.x.shape, *c.y.shape) >= 16,
    lambda c: c.x.astype("float32") @ c.y.astype("float32"),
)
wrong(
    "arange",
    "steps through large integers in float64",
    lambda c: (
        len(c.args) == 3 and all(type(n) is int for n in c.args) and gives("int64")(c) and max(map(abs, c.args)) > 2**53
    ),
    lambda c: np.arange(*map(float, c.args)),
)
wrong(
    "unique",
    "orders rows of signed integers as unsigned",
    lambda c: c.x.dtype.kind == "i" and len(c.args) == 1 and c.kwargs.keys() == {"axis"} and c["axis"] is not None,
    lambda c: c.again(c.x.astype("uint64")),
)
wrong(
    "repeat",
    "adds up uint8 counts in uint8",
    lambda c: getattr(c["repeats"], "dtype", "") == "uint8" and c.right.ndim == 1,
    lambda c: c.right[: c.right.size % 256],
)
wrong(
    "trace", "adds int16 in int16", lambda c: of("int16")(c) and c["dtype"] is None, lambda c: c.right.astype("int16")
)
wrong("left_shift", "masks a uint64 count", gives("uint64"), lambda c: c.again(c.args[0], c.y.astype("uint64") & 63))
