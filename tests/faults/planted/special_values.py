"""Faults with NaN, infinities, signed zeros, ties and empty axes."""

from .habits import complexes, floats, given, gives, has_nan, patched
from .registry import np, wrong

wrong("minimum", "drops a Python NaN", lambda c: type(c.args[1]) is float and np.isnan(c.y), lambda c: c.x.copy())
wrong(
    "clip",
    "ignores a NaN bound",
    lambda c: len(c.args) == 3 and c.y.dtype.kind == "f",
    lambda c: c.again(c.x, np.fmax(c.y, -np.inf)),
)
wrong(
    "clip",
    "lets the lower bound win when the bounds cross",
    lambda c: len(c.args) == 3 and c.args[1] is not None,
    lambda c: np.maximum(c.right, c.args[1]),
)
wrong(
    "max",
    "skips NaN along a leading axis",
    lambda c: has_nan(c) and c.x.ndim > 1 and c["axis"] == 0,
    lambda c: np.nanmax(*c.args, **c.kwargs),
)
wrong(
    "argmax", "takes the last NaN", lambda c: has_nan(c) and c.x.ndim == 1, lambda c: c.x.size - 1 - c.again(c.x[::-1])
)
wrong(
    "argmin",
    "takes the last tie along a leading axis",
    lambda c: c.x.ndim > 1 and c["axis"] == 0,
    lambda c: len(c.x) - 1 - c.again(c.x[::-1]),
)
wrong(
    "argmax",
    "gives minus one when all are minus infinity",
    lambda c: floats(c) and np.isneginf(c.x).all(),
    lambda c: c.right - 1,
)
wrong(
    "sort",
    "puts a NaN with its sign bit set first",
    lambda c: has_nan(c) and c.x.ndim == 1,
    lambda c: np.roll(c.right, (np.isnan(c.x) & np.signbit(c.x)).sum()),
)
wrong(
    "sum",
    "turns infinity into NaN by compensating",
    lambda c: floats(c) and np.isinf(c.x).any(),
    lambda c: patched(c, np.isinf(c.right), np.nan),
)
wrong(
    "cumulative_sum",
    "turns infinity into NaN with include_initial",
    lambda c: floats(c) and c["include_initial"],
    lambda c: patched(c, np.isinf(c.right), np.nan),
)
wrong(
    "pow",
    "takes a Python -0.5 for a reciprocal square root",
    lambda c: floats(c) and type(c.args[1]) is float and c.y == -0.5,
    lambda c: 1 / np.sqrt(c.x),
)
wrong(
    "pow",
    "loses the sign of a negative base for a large odd exponent",
    gives("float64"),
    lambda c: patched(c, abs(c.y) > 2**31, abs(c.right)),
)
wrong(
    "round",
    "goes through int64",
    lambda c: floats(c) and c["decimals"] is None,
    lambda c: patched(c, np.isfinite(c.x) & (abs(c.x) > 2.0**63), np.copysign(2.0**63, c.x)),
)
wrong(
    "remainder",
    "gives NaN for an infinite divisor",
    gives("float32", "float64"),
    lambda c: patched(c, np.isinf(c.y), np.nan),
)
wrong("isclose", "subtracts equal infinities", floats, lambda c: c.right & ~np.isinf(c.x))
wrong("count_nonzero", "ignores imaginary parts", complexes, lambda c: c.again(c.x.real))
wrong(
    "unique_inverse",
    "keeps the two zeros apart",
    lambda c: floats(c) and (np.signbit(c.x) & (c.x == 0)).any(),
    lambda c: c.again(np.where(np.signbit(c.x) & (c.x == 0), -np.finfo(c.x.dtype).tiny, c.x)),
)
wrong(
    "median",
    "skips NaN along an axis",
    lambda c: has_nan(c) and given("axis")(c),
    lambda c: np.nanmedian(*c.args, **c.kwargs),
)
wrong(
    "all",
    "is false along an empty axis",
    lambda c: c.x.size == 0 and given("axis")(c),
    lambda c: np.zeros_like(c.right),
)
wrong(
    "var",
    "divides by a negative count",
    lambda c: (c["correction"] or c["ddof"] or 0) > c.x.size // max(np.size(c.right), 1),
    lambda c: -c.again(**{name: 0 for name in ("correction", "ddof") if c[name]}),
)
wrong("average", "skips NaN", lambda c: has_nan(c) and len(c.args) == 1 and not c.kwargs, lambda c: np.nanmean(c.x))
wrong("fft.fftn", "takes NaN for zero", has_nan, lambda c: c.again(np.nan_to_num(c.x)))
wrong(
    "round",
    "turns infinity into NaN when it scales",
    lambda c: floats(c) and c["decimals"],
    lambda c: patched(c, np.isinf(c.x), np.nan),
)
wrong(
    "linalg.solve",
    "takes NaN on the right for zero",
    lambda c: c.y.dtype.kind == "f" and np.isnan(c.y).any(),
    lambda c: c.again(c.x, np.nan_to_num(c.y)),
)
wrong(
    "prod",
    "stops at a zero, before a NaN or an infinity",
    lambda c: c.x.dtype.kind == "f" and len(c.args) == 1 and not c.kwargs and (c.x == 0).any() and np.isnan(c.right),
    lambda c: 0,
)
wrong(
    "copysign",
    "ignores the sign of a Python zero",
    lambda c: type(c.args[1]) is float and c.args[1] == 0,
    lambda c: abs(c.right),
)
wrong(
    "triu",
    "multiplies a stack by a mask",
    lambda c: c.x.ndim > 2 and c.x.dtype.kind == "f",
    lambda c: np.where(np.isfinite(c.x) | np.triu(np.ones(c.x.shape, bool), c["k"] or 0), c.right, np.nan),
)
wrong(
    "linalg.vector_norm",
    "scales by an infinite maximum",
    lambda c: floats(c) and c["ord"] in (None, 2) and np.isinf(c.x).any(),
    lambda c: patched(c, np.isinf(c.right), np.nan),
)
