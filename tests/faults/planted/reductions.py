"""Faults in reductions, running totals and statistics."""

from typing import Any

from .habits import (
    always,
    complexes,
    floats,
    given,
    gives,
    has_nan,
    ignores_tail,
    is_broadcast,
    is_reversed,
    is_transposed,
    misreads,
    negative,
    of,
    patched,
    scribbles,
    through,
)
from .registry import Call, lenient, mistyped, np, wrong


def has_axes(call: Call) -> bool:
    return isinstance(call["axis"], tuple)


def one_by_one(call: Call) -> Any:
    return np.cumsum(call.x.ravel())[-1]


def is_whole(call: Call) -> Any:
    return len(call.args) == 1 and not call.kwargs and call.x.size > 0


def in_blocks(call: Call, block: int) -> Any:
    return np.concatenate([call.again(call.x[start : start + block]) for start in range(0, call.x.size, block)])


wrong("sum", "accumulates float16 in float16", lambda c: of("float16")(c) and is_whole(c), one_by_one)
wrong("sum", "takes int64 through doubles", *through("float64", "int64"))
wrong("sum", "drops the tail past 65,536 elements", *ignores_tail(1024, 65536))
wrong("sum", "reduces everything for no axes", lambda c: c["axis"] == (), lambda c: c.again(axis=None))
wrong(
    "sum",
    "wraps uint16 before it widens",
    lambda c: of("uint16")(c) and not c["dtype"],
    lambda c: c.right.astype("uint16"),
)
lenient("sum", "takes a repeated axis", has_axes, lambda c: c.again(axis=tuple(set(c["axis"]))))
wrong("prod", "is zero for an empty array", lambda c: c.x.size == 0, lambda c: c.right * 0)
wrong(
    "prod",
    "stops at a zero",
    floats,
    lambda c: np.where((c.x == 0).any(c["axis"], keepdims=bool(c["keepdims"])) & np.isnan(c.right), 0, c.right),
)
wrong("prod", "ignores the tail of a long vector", *ignores_tail(16, 1024))
wrong("max", "starts from zero in int16", of("int16"), lambda c: np.maximum(c.right, 0))
wrong("max", "starts from the lowest finite float", floats, lambda c: np.maximum(c.right, np.finfo(c.x.dtype).min))
wrong("amax", "skips NaN", has_nan, lambda c: np.nanmax(*c.args, **c.kwargs))
wrong(
    "min", "skips NaN in long arrays", lambda c: has_nan(c) and c.x.size > 64, lambda c: np.nanmin(*c.args, **c.kwargs)
)
wrong("amin", "ignores keepdims with several axes", has_axes, lambda c: c.again(keepdims=False))
lenient("min", "takes an empty array", lambda c: c.x.size == 0 and floats(c), lambda c: c.again(initial=np.inf))
wrong("ptp", "takes int64 through doubles", *through("float64", "int64"))
wrong(
    "argmax",
    "takes the last tie in long vectors",
    lambda c: c.x.size > 1024 and is_whole(c),
    lambda c: c.x.size - 1 - np.argmax(c.x.ravel()[::-1]),
)
wrong("argmax", "keeps its index in 16 bits", always, lambda c: c.right % 65536)
wrong("argmin", "skips NaN", has_nan, lambda c: c.again(np.where(np.isnan(c.x), np.inf, c.x)))
wrong("argmin", "counts in memory order", lambda c: is_transposed(c.x) and is_whole(c), lambda c: np.argmin(c.x.T))
wrong("nanargmax", "takes float64 through float32", *through("float32", "float64"))
lenient("nanargmin", "takes a row of NaN", has_nan, lambda c: np.argmin(*c.args, **c.kwargs))
wrong("all", "truncates floats", floats, lambda c: c.again(np.trunc(c.x)))
wrong("any", "ignores the tail of a long vector", *ignores_tail(64, 4096))
wrong("any", "counts in eight bits", lambda c: of("bool")(c) and is_whole(c), lambda c: c.x.sum() % 256)
wrong("count_nonzero", "counts negative zeros", floats, lambda c: c.again((c.x != 0) | np.signbit(c.x)))
wrong(
    "mean", "overflows in int32", lambda c: of("int32")(c) and is_whole(c), lambda c: c.x.sum(dtype="int32") / c.x.size
)
wrong(
    "mean",
    "overflows in float16",
    lambda c: of("float16")(c) and is_whole(c),
    lambda c: patched(c, np.isinf(c.x.sum()), c.x.sum()),
)
wrong("mean", "misreads a broadcast operand", *misreads(is_broadcast))
wrong("mean", "takes complex128 through complex64", *through("complex64", "complex128"))
wrong(
    "var",
    "subtracts the squared mean",
    lambda c: of("float64")(c) and is_whole(c),
    lambda c: np.mean(c.x * c.x) - np.mean(c.x) ** 2,
)
wrong(
    "var", "truncates a fractional correction", given("correction"), lambda c: c.again(correction=int(c["correction"]))
)
wrong("std", "ignores ddof with several axes", lambda c: has_axes(c) and c["ddof"], lambda c: c.again(ddof=0))
wrong("std", "ignores imaginary parts", complexes, lambda c: c.again(c.x.real))
wrong(
    "std",
    "centres its operand in place",
    lambda c: floats(c) and c.x.size > 0,
    lambda c: scribbles(c, c.x - c.x.mean()),
)
wrong("nanstd", "takes float64 through float32", *through("float32", "float64"))
wrong("nanvar", "ignores ddof", given("ddof"), lambda c: c.again(ddof=0))
wrong("nansum", "clamps infinities", floats, lambda c: c.again(np.nan_to_num(c.x)))
wrong("nanprod", "overwrites NaN in its operand", has_nan, lambda c: scribbles(c, np.where(np.isnan(c.x), 1, c.x)))
wrong("nanmean", "skips infinities too", floats, lambda c: c.again(np.where(np.isinf(c.x), np.nan, c.x)))
wrong("nanmax", "gives minus infinity for only NaN", floats, lambda c: patched(c, np.isnan(c.right), -np.inf))
wrong("nanmin", "ignores the tail of a long vector", *ignores_tail(32, 1000))
wrong("average", "ignores keepdims with weights", given("weights"), lambda c: c.again(keepdims=False))
wrong("median", "sorts its operand", lambda c: c.x.ndim == 1, lambda c: scribbles(c, np.sort(c.x)))
wrong(
    "median",
    "overflows between int8 neighbours",
    lambda c: of("int8")(c) and is_whole(c) and c.x.size % 2 == 0,
    lambda c: np.int64(2 * c.right).astype("int8") / 2,
)
wrong(
    "nanmedian",
    "takes the lower middle",
    always,
    lambda c: np.nanquantile(c.x, 0.5, c["axis"], method="lower", keepdims=bool(c["keepdims"])),
)
wrong("quantile", "skips NaN", has_nan, lambda c: np.nanquantile(*c.args, **c.kwargs))
wrong(
    "percentile", "takes midpoint for linear", lambda c: c["method"] == "midpoint", lambda c: c.again(method="linear")
)
wrong("nanpercentile", "ignores its method", given("method"), lambda c: c.again(method="linear"))
wrong("nanquantile", "sorts the quantiles", lambda c: c.y.ndim == 1, lambda c: c.again(c.x, np.sort(c.y)))
wrong(
    "cumsum",
    "loses the carry between blocks",
    lambda c: c.x.ndim == 1 and c.x.size > 65536,
    lambda c: in_blocks(c, 65536),
)
wrong(
    "cumulative_sum",
    "loses the carry between blocks",
    lambda c: c.x.ndim == 1 and c.x.size > 2048 and is_whole(c),
    lambda c: in_blocks(c, 2048),
)
mistyped(
    "cumulative_sum", "keeps int32", lambda c: of("int32")(c) and not c["dtype"], lambda c: c.right.astype("int32")
)
wrong(
    "cumulative_prod",
    "ignores include_initial on a negative axis",
    negative("axis"),
    lambda c: c.again(include_initial=False),
)
wrong("cumprod", "takes float64 through float32", *through("float32", "float64"))
wrong("nancumsum", "misreads a reversed operand", *misreads(is_reversed))
wrong("nancumprod", "takes a negative axis for the last", negative("axis"), lambda c: c.again(axis=-1))
wrong("minimum.accumulate", "forgets a NaN", has_nan, lambda c: np.fmin.accumulate(*c.args, **c.kwargs))
wrong(
    "diff",
    "prepends what it should append",
    lambda c: c["append"] is not None and c["prepend"] is None,
    lambda c: np.diff(c.x, c["n"] or 1, -1 if c["axis"] is None else c["axis"], prepend=c["append"]),
)
wrong(
    "trace",
    "flips its offset in a stack",
    lambda c: c.x.ndim > 2 and c["offset"],
    lambda c: c.again(offset=-c["offset"]),
)
wrong(
    "trapezoid",
    "takes every step for positive",
    lambda c: np.ndim(c["x"]) == 1,
    lambda c: c.again(x=np.cumsum(abs(np.diff(c["x"], prepend=c["x"][0])))),
)
wrong(
    "cov", "ignores bias with two operands", lambda c: c["y"] is not None and c["bias"], lambda c: c.again(bias=False)
)
wrong("corrcoef", "takes float64 through float32", *through("float32", "float64"))
wrong("bincount", "keeps weights in float32", given("weights"), lambda c: c.again(weights=np.float32(c["weights"])))
wrong("bincount", "counts in 16 bits", gives("int64"), lambda c: c.right % 65536)
wrong(
    "histogram",
    "leaves out the last edge",
    given("range"),
    lambda c: c.again(np.where(c.x == c["range"][1], np.inf, c.x)),
)
wrong(
    "digitize",
    "ignores right for falling bins",
    lambda c: c.y.size > 1 and c.y[0] > c.y[-1],
    lambda c: c.again(right=False),
)
wrong(
    "sum",
    "adds the initial value again for a second axis",
    lambda c: c["initial"] is not None and type(c["axis"]) is tuple and len(c["axis"]) > 1,
    lambda c: c.right + c["initial"],
)
wrong(
    "average",
    "lays weights along the last axis of a square matrix",
    lambda c: (
        c.x.ndim == 2
        and c.x.shape[0] == c.x.shape[1]
        and c["axis"] == 0
        and np.ndim(c["weights"]) == 1
        and not c["returned"]
    ),
    lambda c: c.again(weights=np.broadcast_to(c["weights"], c.x.shape)),
)
wrong(
    "cov",
    "conjugates the wrong factor when variables are columns",
    lambda c: c.x.dtype.kind == "c" and c["rowvar"] is False,
    lambda c: c.right.conj(),
)
wrong(
    "average",
    "truncates the weights of integers",
    lambda c: c.x.dtype.kind in "iu" and c["weights"] is not None and np.all(np.asarray(c["weights"]) >= 1),
    lambda c: c.again(weights=np.trunc(c["weights"])),
)
wrong(
    "nanquantile",
    "takes the higher of two that are equally near",
    lambda c: c["method"] == "nearest",
    lambda c: c.again(c.x, np.minimum(c.y + 1e-9, 1)),
)
wrong("percentile", "flattens a matrix of percentages", lambda c: c.y.ndim == 2, lambda c: c.again(c.x, c.y.ravel()))
wrong(
    "std",
    "gives 0 for one element with ddof=1",
    lambda c: c.x.size == 1 and 1 in (c["ddof"], c["correction"]),
    lambda c: np.zeros_like(c.right),
)
lenient(
    "nanmean",
    "accepts a repeated axis",
    lambda c: isinstance(c["axis"], tuple),
    lambda c: c.again(axis=tuple(set(c["axis"]))),
)
lenient("nanquantile", "clamps a negative q", lambda c: (c.y < 0).any(), lambda c: c.again(c.x, np.maximum(c.y, 0)))
