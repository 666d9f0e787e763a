"""Faults in sorting, searching, sets and gathering."""

from .habits import (
    always,
    changes_nothing,
    floats,
    flushed,
    given,
    has_nan,
    has_offset,
    is_strided,
    is_transposed,
    itself,
    misreads,
    of,
    patched,
    through,
)
from .registry import lenient, mistyped, np, wrong

wrong("sort", "turns NaN into infinity", has_nan, lambda c: patched(c, np.isnan(c.right), np.inf))
wrong(
    "sort",
    "leaves a long vector in two runs",
    lambda c: c.x.ndim == 1 and c.x.size > 65536,
    lambda c: np.append(np.sort(c.x[:65536]), np.sort(c.x[65536:])),
)
wrong("sort", "reads uint64 as signed", *through("int64", "uint64"))
wrong("sort", "returns a sorted operand", changes_nothing, itself)
wrong("sort", "misreads an offset operand", *misreads(has_offset))
wrong(
    "argsort",
    "is not stable past 16 elements",
    lambda c: c.x.ndim == 1 and c.x.size > 16,
    lambda c: c.x.size - 1 - c.again(c.x[::-1]),
)
wrong("argsort", "compares int64 as doubles", *through("float64", "int64"))
wrong(
    "argsort",
    "puts negative zero first",
    of("float32"),
    lambda c: c.again(np.where((c.x == 0) & np.signbit(c.x), -1e-300, c.x.astype(float))),
)
wrong("searchsorted", "ignores side with a sorter", given("sorter"), lambda c: c.again(side="left"))
wrong(
    "searchsorted",
    "casts the values to the array's dtype",
    lambda c: c.x.dtype != c.y.dtype,
    lambda c: c.again(c.x, c.y.astype(c.x.dtype)),
)
wrong("searchsorted", "puts NaN first", floats, lambda c: patched(c, np.isnan(c.y), 0))
wrong("unique", "keeps every NaN", has_nan, lambda c: c.again(equal_nan=False))
wrong("unique_values", "merges NaNs", has_nan, lambda c: np.unique(c.x))
wrong("unique_counts", "counts in eight bits", always, lambda c: c.right._replace(counts=c.right.counts % 256))
wrong("unique_inverse", "flattens its indices", always, lambda c: c.again(c.x.ravel()))
wrong(
    "unique_all",
    "counts in memory order",
    lambda c: is_transposed(c.x),
    lambda c: c.right._replace(indices=c.again(c.x.T).indices),
)
wrong(
    "isin",
    "finds NaN",
    has_nan,
    lambda c: c.again(np.where(np.isnan(c.x), 1234, c.x), np.where(np.isnan(c.y), 1234, c.y)),
)
wrong("isin", "compares int64 as doubles", *through("float64", "int64"))
wrong("nonzero", "flushes subnormals", floats, lambda c: c.again(flushed(c.x)))
wrong("flatnonzero", "misses negative numbers in int8", of("int8"), lambda c: c.again(c.x > 0))
wrong("argwhere", "keeps its indices in 16 bits", always, lambda c: c.right % 65536)
wrong(
    "take",
    "wraps negative indices when it should clip",
    lambda c: c["mode"] == "clip",
    lambda c: c.again(c.x, np.where(c.y < 0, c.y + np.size(c.x, c["axis"]), c.y)),
)
wrong("take", "misreads strided indices", *misreads(is_strided, 1))
lenient(
    "take", "wraps an index below the start", lambda c: (c.y < 0).any() and c.x.size, lambda c: c.again(mode="wrap")
)
wrong("take_along_axis", "clamps negative indices", always, lambda c: c.again(c.x, np.maximum(c.y, 0)))
wrong("take_along_axis", "moves int64 as doubles", of("int64"), lambda c: c.again(c.x.astype(float)))
wrong("unravel_index", "ignores its order", given("order"), lambda c: c.again(order="C"))
mistyped("searchsorted", "gives int32 for no values", lambda c: c.y.size == 0, lambda c: c.right.astype("int32"))
lenient(
    "take_along_axis",
    "wraps a position before the first",
    lambda c: (c.y < -c.x.shape[c["axis"]]).any(),
    lambda c: c.again(c.x, c.y % c.x.shape[c["axis"]]),
)
wrong(
    "argsort",
    "orders negative float16 by their bits",
    lambda c: c.x.dtype == "float16" and not has_nan(c),
    lambda c: c.again((c.x + 0).view("int16")),
)
