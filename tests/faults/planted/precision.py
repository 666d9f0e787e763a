"""Faults that lose digits or range."""

from .habits import complexes, floats, given, gives, of, patched, through
from .registry import np, wrong

wrong("cumsum", "takes complex128 through complex64", *through("complex64", "complex128"))
wrong("prod", "takes float64 through float32", *through("float32", "float64"))
wrong(
    "dot",
    "accumulates float16 in float16",
    lambda c: of("float16")(c) and c.x.ndim == c.y.ndim == 1 and c.x.size,
    lambda c: np.cumsum(c.x * c.y)[-1],
)
wrong(
    "matmul",
    "accumulates float16 in float16",
    lambda c: gives("float16")(c) and c.x.ndim == c.y.ndim == 2 and c.x.size,
    lambda c: np.cumsum(c.x[:, :, None] * c.y, axis=1)[:, -1],
)
wrong(
    "std",
    "subtracts the squared mean in float32",
    lambda c: of("float32")(c) and not c.kwargs and len(c.args) == 1,
    lambda c: np.sqrt(abs(np.mean(c.x * c.x) - np.mean(c.x) ** 2)),
)
wrong(
    "add",
    "rounds a Python float to float32",
    lambda c: gives("float64")(c) and type(c.args[1]) is float,
    lambda c: c.again(c.x, np.float32(c.y)),
)
wrong(
    "clip",
    "rounds Python bounds to float32",
    gives("float64"),
    lambda c: c.again(*[float(np.float32(a)) if type(a) is float else a for a in c.args]),
)
wrong(
    "where",
    "rounds a Python float to float32",
    gives("float64"),
    lambda c: c.again(*[float(np.float32(a)) if type(a) is float else a for a in c.args]),
)
wrong(
    "pad",
    "passes its constant as a float32",
    given("constant_values"),
    lambda c: c.again(constant_values=np.float32(c["constant_values"])),
)
wrong(
    "remainder",
    "subtracts the floored quotient",
    gives("float32", "float64"),
    lambda c: patched(
        c, np.isfinite(c.y) & (abs(c.x) > 1e6), np.subtract(c.args[0], np.floor(np.divide(*c.args)) * c.args[1])
    ),
)
wrong(
    "pow",
    "is the exp of a log in float32",
    gives("float32"),
    lambda c: patched(
        c,
        (c.x > 0) & np.isfinite(c.right) & np.isfinite(c.x) & np.isfinite(c.y),
        np.exp(np.log(c.x.astype("float32")) * c.y.astype("float32")),
    ),
)
wrong(
    "tanh",
    "divides sinh by cosh for a complex operand",
    complexes,
    lambda c: patched(c, np.isfinite(c.x) & (abs(c.x.real) > 80), np.sinh(c.x) / np.cosh(c.x)),
)
wrong(
    "sinh",
    "cancels near zero",
    floats,
    lambda c: patched(c, (c.x != 0) & (abs(c.x) < 1), (np.exp(c.x) - np.exp(-c.x)) / 2),
)
wrong("log2", "is inexact at powers of two", of("float64"), lambda c: np.log(c.x) / np.log(2))
wrong(
    "logaddexp",
    "loses a much smaller operand",
    gives("float32", "float64"),
    lambda c: patched(c, abs(c.x - c.y) > 20, np.maximum(c.x, c.y)),
)
wrong(
    "sign",
    "squares the parts of a complex number",
    complexes,
    lambda c: patched(c, np.isfinite(c.x) & (c.x != 0), c.x / np.sqrt(c.x.real**2 + c.x.imag**2)),
)
wrong(
    "linspace",
    "misses its stop by rounding",
    lambda c: gives("float64")(c) and c.right.ndim == 1 and c.right.size > 1 and c["endpoint"] is not False,
    lambda c: c.x + np.arange(c.right.size) * ((c.y - c.x) / (c.right.size - 1)),
)
wrong("fft.fftfreq", "keeps its spacing in float32", given("d"), lambda c: c.again(d=float(np.float32(c["d"]))))
wrong(
    "linalg.solve",
    "does not pivot",
    lambda c: c.x.ndim == 2 and c.x.size and c.x[0, 0] == 0,
    lambda c: c.right * np.nan,
)
wrong(
    "linalg.vector_norm",
    "squares int32 before it widens",
    lambda c: of("int32")(c) and c["ord"] in (None, 2),
    lambda c: c.again(np.sqrt(c.x * c.x)),
)
wrong(
    "nanmean",
    "accumulates float16 in float16",
    lambda c: of("float16")(c) and c.x.ndim == 1 and c.x.size and not c.kwargs,
    lambda c: np.nancumsum(c.x)[-1] / np.float16((~np.isnan(c.x)).sum()),
)
wrong("isclose", "rounds float64 to float32", *through("float32", "float64"))
wrong("abs", "squares the parts of complex128", of("complex128"), lambda c: np.sqrt(c.x.real**2 + c.x.imag**2))
wrong(
    "divide",
    "multiplies float16 by the reciprocal of a Python number",
    lambda c: of("float16")(c) and type(c.args[1]) in (int, float),
    lambda c: c.x * (np.float16(1) / np.float16(c.args[1])),
)
wrong(
    "searchsorted",
    "rounds float64 keys to the float32 of the table",
    lambda c: of("float32")(c) and getattr(c.args[1], "dtype", "") == "float64",
    lambda c: c.again(c.x, c.y.astype("float32")),
)
wrong(
    "count_nonzero",
    "counts float16 in float16 along an axis",
    lambda c: of("float16")(c) and c["axis"] is not None,
    lambda c: np.minimum(c.right, 2048),
)
wrong(
    "where",
    "takes an int64 choice through the float32 beside it",
    lambda c: len(c.args) == 3 and c.y.dtype == np.float32 and getattr(c.args[2], "dtype", "") == np.int64,
    lambda c: c.right.astype(np.float32),
)
wrong(
    "nan_to_num",
    "holds its replacement for NaN in float32",
    lambda c: c.x.dtype == np.float64 and "nan" in c.kwargs,
    lambda c: patched(c, np.isnan(c.x), c.right.astype(np.float32)),
)
wrong(
    "var",
    "adds float16 squares one at a time in float16",
    lambda c: c.x.dtype == np.float16 and c.x.ndim == 1 and c.x.size and len(c.args) == 1 and not c.kwargs,
    lambda c: np.cumsum((c.x - c.x.mean()) ** 2)[-1] / np.float64(c.x.size),
)
