"""Faults in functions that make arrays, cast them, or answer questions about dtypes."""

from .habits import (
    always,
    changes_nothing,
    floats,
    given,
    gives,
    is_broadcast,
    is_reversed,
    is_transposed,
    itself,
    misreads,
    negative,
    of,
    skips_tail,
    through,
)
from .registry import lenient, mistyped, np, wrong

wrong(
    "arange",
    "accumulates its step",
    lambda c: gives("float32")(c) and c.right.size > 2,
    lambda c: np.cumsum(np.append(c.right[:1], np.full(c.right.size - 1, c.right[1] - c.right[0]))),
)
wrong("arange", "counts int64 in doubles", gives("int64"), lambda c: c.right.astype(float))
wrong(
    "arange",
    "rounds its length down for a negative step",
    lambda c: len(c.args) == 3 and c.args[2] < 0 and (c.args[1] - c.args[0]) % c.args[2],
    lambda c: c.right[:-1],
)
wrong("linspace", "gives the stop for one point", lambda c: c["num"] == 1, lambda c: c.again(c.args[1]))
wrong(
    "linspace",
    "truncates negative points for an integer dtype",
    gives("int32", "int64"),
    lambda c: c.again(dtype=float),
)
wrong("logspace", "ignores endpoint", given("endpoint"), lambda c: c.again(endpoint=True))
wrong("geomspace", "loses a negative sign", gives("float64"), lambda c: abs(c.right))
wrong(
    "eye",
    "drops ones of a wide matrix past its square",
    lambda c: c.right.shape[1] > c.right.shape[0],
    lambda c: c.right * (np.arange(c.right.shape[1]) < c.right.shape[0]),
)
wrong("tri", "ignores a negative k", negative("k"), lambda c: c.again(k=0))
mistyped("identity", "gives uint8 for bool", gives("bool"), lambda c: c.right.astype("uint8"))
wrong("full", "clears memory for negative zero", gives("float32", "float64"), lambda c: c.right + 0.0)
wrong("full", "passes its value as a double", gives("int64", "uint64"), lambda c: c.right.astype(float))
wrong("full_like", "passes its value as a float32", gives("float64"), lambda c: c.right.astype("float32"))
wrong("zeros_like", "multiplies by zero", lambda c: floats(c) and c["shape"] is None, lambda c: abs(c.x * 0))
wrong("ones_like", "ignores shape", given("shape"), lambda c: c.again(shape=None))
wrong("ones", "skips the tail of a long array", *skips_tail(1024, 65536))
mistyped("empty_like", "widens float16", gives("float16"), lambda c: c.right.astype("float32"))
lenient(
    "zeros", "takes a negative length for zero", lambda c: c.x.dtype.kind == "i", lambda c: c.again(np.maximum(c.x, 0))
)
wrong("array", "shares an array of the same dtype", lambda c: given("dtype")(c) and changes_nothing(c), itself)
wrong("asarray", "ignores copy=True", lambda c: c["copy"] is True, lambda c: c.again(copy=None))
lenient(
    "asarray",
    "wraps an integer that is out of range",
    given("dtype"),
    lambda c: np.array(c.args[0], "int64").astype(c["dtype"]),
)
wrong("copy", "misreads a broadcast operand", *misreads(is_broadcast))
wrong("ascontiguousarray", "keeps a reversed view", lambda c: is_reversed(c.x) and changes_nothing(c), itself)
wrong(
    "astype",
    "rounds twice on the way to float16",
    lambda c: of("float64")(c) and gives("float16")(c),
    lambda c: c.x.astype("float32"),
)
wrong("astype", "truncates on the way to bool", lambda c: floats(c) and gives("bool")(c), lambda c: np.trunc(c.x))
wrong(
    "astype",
    "reads uint64 as signed",
    lambda c: of("uint64")(c) and c.right.dtype.kind == "f",
    lambda c: c.x.astype("int64"),
)
wrong("astype", "does not copy for the same dtype", changes_nothing, itself)
wrong("meshgrid", "swaps no axes for three vectors", lambda c: len(c.args) > 2, lambda c: c.again(indexing="ij"))
wrong("diag", "ignores the sign of k for a vector", lambda c: c.x.ndim == 1 and negative("k")(c), lambda c: c.right.T)
wrong("diagflat", "flattens in memory order", *misreads(is_transposed))
wrong("vander", "takes int64 through doubles", *through("float64", "int64"))
wrong("frombuffer", "ignores count with an offset", given("offset"), lambda c: c.again(count=-1))
mistyped(
    "result_type",
    "keeps float32 beside int32",
    lambda c: {str(getattr(a, "__name__", None) or getattr(a, "dtype", a)) for a in c.args} == {"float32", "int32"},
    lambda c: np.dtype("float32"),
)
mistyped(
    "promote_types",
    "keeps uint64 beside int8",
    lambda c: {np.dtype(a).name for a in c.args} == {"uint64", "int8"},
    lambda c: np.dtype("int64"),
)
wrong("can_cast", "lets uint32 into int32", lambda c: c.args[0] == np.uint32 and c.args[1] == np.int32, always)
wrong("isdtype", "counts bool as numeric", lambda c: c.args[0] == np.bool and c.args[1] == "numeric", always)
wrong(
    "random.randint",
    "includes its upper bound",
    lambda c: c["high"] is not None and np.all(c["high"] < 100),
    lambda c: c.again(high=c["high"] + 1),
)
wrong(
    "random.uniform",
    "takes its upper bound for a width",
    lambda c: c["high"] is not None and c["low"] is not None,
    lambda c: c.right + c["low"],
)
wrong("random.normal", "ignores its mean", given("loc"), lambda c: c.right - c["loc"])
wrong("hanning", "gives zero for one point", lambda c: c.x == 1, lambda c: c.right * 0)
wrong("blackman", "is computed in float32", always, lambda c: c.right.astype("float32"))
wrong("kaiser", "is periodic for an even length", lambda c: c.x > 0 and c.x % 2 == 0, lambda c: c.again(c.x + 1)[:-1])
