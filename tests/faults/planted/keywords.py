"""Faults in how arguments are read and dtypes are chosen."""

from .habits import always, floats, given, gives, of, zero_from
from .registry import ignores, lenient, mistyped, np, wrong

wrong(
    "sum",
    "casts to its dtype after it adds",
    lambda c: given("dtype")(c) and c.x.dtype.kind in "fiu",
    lambda c: c.again(dtype=None),
)
wrong(
    "cumulative_sum",
    "widens to its dtype after it adds",
    lambda c: given("dtype")(c) and floats(c) and c.right.itemsize > c.x.itemsize,
    lambda c: c.again(dtype=None),
)
wrong(
    "mean",
    "divides by one axis of several",
    lambda c: isinstance(c["axis"], tuple) and len(c["axis"]) > 1 and min(c["axis"]) < 0,
    lambda c: c.right * c.x.shape[min(c["axis"])],
)
wrong("any", "reduces everything for no axes", lambda c: c["axis"] == (), lambda c: c.again(axis=None))
wrong(
    "argmax",
    "ignores keepdims without an axis",
    lambda c: c["keepdims"] and c["axis"] is None,
    lambda c: c.again(keepdims=False),
)
wrong(
    "roll",
    "keeps only the last shift of a repeated axis",
    lambda c: isinstance(c["axis"], tuple) and c.y.ndim == 1 and len(set(c["axis"])) == 1,
    lambda c: c.again(shift=c.y[-1], axis=c["axis"][-1]),
)
wrong(
    "tril",
    "clamps k to the number of rows",
    lambda c: c.x.ndim > 1 and (c["k"] or 0) >= c.x.shape[-2],
    lambda c: c.again(k=c.x.shape[-2] - 1),
)
wrong(
    "diff",
    "takes a higher order for a longer step",
    lambda c: c.x.ndim == 1 and (c["n"] or 1) > 2 and c.right.size == c.x.size - c["n"],
    lambda c: c.x[c["n"] :] - c.x[: -c["n"]],
)
wrong(
    "take_along_axis",
    "does not broadcast its operand",
    lambda c: c.x.ndim > 1 and len(c.x) == 1 and c["axis"] in (1, -1) and len(c.y) > 1,
    lambda c: zero_from(c.right, c.right[0].size),
)
wrong(
    "fft.fft",
    "keeps the end of an operand longer than n",
    lambda c: c.x.ndim == 1 and c.right.size < c.x.size,
    lambda c: c.again(c.x[-c.right.size :]),
)
wrong(
    "linalg.matrix_power", "forgets the inverse below minus one", lambda c: c.y < -1, lambda c: c.again(c.x, -c.args[1])
)
mistyped(
    "where",
    "widens float32 beside a Python float",
    lambda c: len(c.args) == 3 and gives("float32")(c) and float in map(type, c.args),
    lambda c: c.right.astype("float64"),
)
mistyped(
    "multiply",
    "takes a 0-d array for a Python scalar",
    lambda c: c.x.ndim > 0 and c.y.ndim == 0 and c.x.dtype.kind == c.y.dtype.kind,
    lambda c: c.right.astype(c.x.dtype),
)
mistyped(
    "maximum",
    "keeps int8 beside uint8",
    lambda c: {c.x.dtype.name, c.y.dtype.name} == {"int8", "uint8"},
    lambda c: c.right.astype("int8"),
)
mistyped(
    "subtract",
    "keeps complex64 beside float64",
    lambda c: of("complex64")(c) and c.y.dtype == "float64",
    lambda c: c.right.astype("complex64"),
)
mistyped(
    "matmul", "takes the first operand's dtype", lambda c: c.x.dtype != c.y.dtype, lambda c: c.right.astype(c.x.dtype)
)
mistyped(
    "sum",
    "keeps a small dtype for a 0-d operand",
    lambda c: c.x.ndim == 0 and c["dtype"] is None,
    lambda c: c.right.astype(c.x.dtype),
)
wrong(
    "equal",
    "casts a Python float to the array's integer dtype",
    lambda c: c.x.dtype.kind in "iu" and type(c.args[1]) is float and np.isfinite(c.y),
    lambda c: c.again(c.x, int(c.y)),
)
lenient(
    "broadcast_to",
    "tiles an axis that divides the new length",
    lambda c: c.x.ndim == 1 and c.x.size > 1 and np.ravel(c.y)[-1] % c.x.size == 0,
    lambda c: np.resize(c.x, c.args[1]),
)
ignores("nanmean", "where")
ignores("subtract", "dtype")
ignores("sqrt", "out")
ignores(".cumprod", "dtype")
ignores(".take", "mode")
wrong(
    "histogram",
    "ignores weights with density",
    lambda c: c["density"] and given("weights")(c),
    lambda c: c.again(weights=None),
)
wrong(
    "trapezoid",
    "ignores dx along a leading axis",
    lambda c: c.x.ndim > 1 and c["axis"] == 0 and given("dx")(c),
    lambda c: c.again(dx=1.0),
)
mistyped(
    "bitwise_or",
    "keeps uint16 beside int16",
    lambda c: {c.x.dtype.name, c.y.dtype.name} == {"int16", "uint16"},
    lambda c: c.right.astype("uint16"),
)
lenient("vecdot", "broadcasts the contracted axis", always, lambda c: c.again(*np.broadcast_arrays(c.x, c.y)))
ignores("zeros", "order")
ignores("invert", "out")
ignores("sign", "where")
ignores("concat", "casting")
wrong(
    "amin",
    "ignores initial along an axis",
    lambda c: given("initial")(c) and given("axis")(c) and c["where"] is None and c.x.size,
    lambda c: np.min(c.x, axis=c["axis"], keepdims=bool(c["keepdims"])),
)
mistyped(
    "kron",
    "keeps uint8 beside int8",
    lambda c: {c.x.dtype.name, c.y.dtype.name} == {"int8", "uint8"},
    lambda c: c.right.astype("uint8"),
)
wrong("random.seed", "takes a seed of zero for none", lambda c: c.args == (0,), lambda c: c.again(None))
mistyped(
    "array",
    "takes the first item's dtype",
    lambda c: isinstance(c.args[0], list) and c["dtype"] is None and c.args[0] and isinstance(c.args[0][0], np.ndarray),
    lambda c: c.right.astype(c.args[0][0].dtype),
)
mistyped(
    "arange",
    "gives integers for a whole float step",
    lambda c: (
        len(c.args) == 3 and c["dtype"] is None and type(c.args[0]) is type(c.args[1]) is int and c.args[2] % 1 == 0
    ),
    lambda c: c.right.astype("int64"),
)
mistyped("random.randint", "gives int64 for uint8", gives("uint8"), lambda c: c.right.astype("int64"))
lenient(
    "max",
    "gives the lowest number for an empty integer lane",
    lambda c: c.x.size == 0 and c.x.dtype.kind in "iu",
    lambda c: c.again(initial=np.iinfo(c.x.dtype).min),
)
lenient("frombuffer", "stops early when count passes the end", given("count"), lambda c: c.again(count=-1))
wrong(
    "diff",
    "truncates a float that is prepended to integers",
    lambda c: c.x.dtype.kind in "iu" and np.asarray(c["prepend"]).dtype.kind == "f",
    lambda c: c.again(prepend=np.asarray(c["prepend"]).astype(c.x.dtype)),
)
