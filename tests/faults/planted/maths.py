"""Faults in elementwise maths: textbook formulas, narrow precision and special values."""

from typing import Any

from .habits import complexes, floats, flushed, is_strided, misreads, of, patched, skips_tail, through
from .registry import Rule, mistyped, np, wrong


def formula(function: Any) -> Rule:
    """A textbook formula for ordinary operands. Zeros, infinities and NaN stay right."""
    return lambda c: patched(c, np.isfinite(c.x) & (c.x != 0), function(*map(np.asarray, c.args)))


wrong("expm1", "subtracts one from exp in float32", of("float32"), formula(lambda x: np.exp(x) - 1))
wrong("expm1", "subtracts one from a complex exp", complexes, formula(lambda x: np.exp(x) - 1))
wrong("log1p", "adds one first", of("float64"), formula(lambda x: np.log(1 + x)))
wrong(
    "exp",
    "clamps float32 near overflow",
    of("float32"),
    formula(lambda x: np.exp(np.where((x > 88) & (x < 88.73), 88, x))),
)
wrong("exp", "flushes subnormal results", of("float64"), lambda c: flushed(c.right))
wrong("exp2", "scales the exponent by log 2", of("float64"), formula(lambda x: np.exp(x * np.log(2))))
wrong("log", "flushes subnormal operands", of("float32"), lambda c: c.again(flushed(c.x)))
wrong("log", "ignores the side of the branch cut", complexes, lambda c: c.again(c.x + 0))
wrong("log2", "takes float64 through float32", *through("float32", "float64"))
wrong("log10", "is off by a part in 10**13", of("float64"), lambda c: c.right * (1 + 1e-13))
wrong("sqrt", "loses negative zero", floats, lambda c: c.right + 0.0)
wrong("sqrt", "takes complex128 through complex64", *through("complex64", "complex128"))
wrong("cbrt", "is a power of a third", of("float64"), formula(lambda x: np.sign(x) * abs(x) ** (1 / 3)))
wrong(
    "hypot",
    "underflows",
    lambda c: c.x.dtype == c.y.dtype == "float32",
    lambda c: patched(c, c.right < 1, np.sqrt(c.x * c.x + c.y * c.y)),
)
wrong("hypot", "prefers NaN to infinity", floats, lambda c: patched(c, np.isnan(c.x) | np.isnan(c.y), np.nan))
wrong(
    "sin",
    "reduces large arguments naively",
    of("float64"),
    lambda c: patched(c, abs(c.x) > 1e6, np.sin(c.x % (2 * np.pi))),
)
wrong(
    "cos",
    "is less accurate in long arrays",
    lambda c: of("float32")(c) and c.x.size > 4096,
    lambda c: c.right * (1 + 1e-5),
)
wrong("tan", "misreads a strided operand", *misreads(is_strided))
mistyped("sin", "gives float64 for int16", of("int16"), lambda c: np.sin(c.x.astype(float)))
wrong("sinh", "overflows early", of("float64"), lambda c: patched(c, abs(c.x) > 20, (np.exp(c.x) - np.exp(-c.x)) / 2))
wrong("cosh", "overflows early", of("float32"), formula(lambda x: (np.exp(x) + np.exp(-x)) / 2))
wrong(
    "tanh",
    "gives NaN for large operands",
    floats,
    lambda c: patched(c, np.isfinite(c.x) & np.isinf(np.exp(2 * c.x)), np.nan),
)
wrong(
    "asinh",
    "cancels for negative operands",
    floats,
    lambda c: patched(c, (c.x < -1) & (c.x > -1e4), np.log(c.x + np.sqrt(c.x * c.x + 1))),
)
wrong("arcsinh", "overflows in the square", of("float64"), lambda c: patched(c, abs(c.x) > 1e155, c.x * np.inf))
wrong(
    "acosh",
    "cancels near one",
    of("float64"),
    lambda c: patched(c, (c.x > 1) & (c.x < 2), np.log(c.x + np.sqrt(c.x * c.x - 1))),
)
wrong("arctanh", "cancels near zero", of("float32"), formula(lambda x: np.log((1 + x) / (1 - x)) / 2))
wrong("acos", "clamps its operand", floats, lambda c: c.again(np.clip(c.x, -1, 1)))
wrong("arccos", "subtracts arcsin from a right angle", of("float64"), formula(lambda x: np.pi / 2 - np.arcsin(x)))
wrong("arcsin", "takes complex128 through complex64", *through("complex64", "complex128"))
wrong("atan", "skips the tail of a long array", *skips_tail(32, 10000))
wrong("atan2", "ignores the sign of a zero abscissa", floats, lambda c: c.again(c.x, c.y + 0))
wrong("arctan2", "gives NaN for two infinities", floats, lambda c: patched(c, np.isinf(c.x) & np.isinf(c.y), np.nan))
wrong("logaddexp", "gives NaN for equal infinities", floats, lambda c: patched(c, np.isinf(c.x) & (c.x == c.y), np.nan))
wrong("logaddexp2", "overflows", floats, lambda c: patched(c, c.right > 64, np.log2(np.exp2(c.x) + np.exp2(c.y))))
wrong("deg2rad", "has a float32 constant", of("float64"), lambda c: c.x * float(np.float32(np.pi / 180)))
wrong("degrees", "multiplies before it divides", of("float16"), lambda c: patched(c, np.isinf(c.x * 180), c.x * 180))
wrong("sinc", "gives NaN at zero in float32", of("float32"), lambda c: patched(c, c.x == 0, np.nan))
wrong("i0", "is wrong for large negative operands", floats, lambda c: c.again(np.maximum(c.x, -8)))
wrong("angle", "ignores deg for real operands", floats, lambda c: c.again(deg=False))
