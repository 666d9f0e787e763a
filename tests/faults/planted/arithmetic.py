"""Faults in exact elementwise functions: arithmetic, bits, comparisons, rounding and selection."""

from .habits import (
    always,
    changes_nothing,
    complexes,
    floats,
    flushed,
    given,
    gives,
    has_nan,
    has_offset,
    integers,
    is_broadcast,
    is_reversed,
    is_strided,
    is_transposed,
    itself,
    longer,
    misreads,
    negative,
    of,
    patched,
    scribbles,
    skips_tail,
    through,
)
from .registry import lenient, mistyped, np, wrong

wrong("add", "saturates int8", gives("int8"), lambda c: np.clip(c.x.astype(int) + c.y, -128, 127))
wrong("add", "is exclusive for booleans", gives("bool"), lambda c: c.x ^ c.y)
wrong("add", "skips the tail past 65,536 elements", *skips_tail(256, 65536))
wrong("subtract", "misreads a reversed second operand", *misreads(is_reversed, 1))
wrong("subtract", "takes uint64 through doubles", *through("float64", "uint64"))
lenient("subtract", "takes booleans", of("bool"), lambda c: c.x ^ c.y)
wrong("multiply", "flushes subnormal results", gives("float32"), lambda c: flushed(c.right))
wrong(
    "multiply",
    "folds a Python zero",
    lambda c: type(c.args[1]) in (int, float) and c.y == 0,
    lambda c: np.zeros_like(c.right),
)
mistyped(
    "multiply",
    "widens float16 by a Python float",
    lambda c: of("float16")(c) and type(c.args[1]) is float,
    lambda c: c.right.astype("float32"),
)
wrong(
    "divide",
    "multiplies by a scalar's reciprocal",
    lambda c: floats(c) and c.y.ndim == 0,
    lambda c: c.x * (1 / c.y.astype(c.right.dtype)),
)
wrong("divide", "overflows for large complex numbers", complexes, lambda c: c.x * c.y.conj() / (c.y * c.y.conj()).real)
wrong("true_divide", "takes int32 through float32", *through("float32", "int32"))
wrong(
    "floor_divide",
    "floors the rounded quotient",
    gives("float64"),
    lambda c: patched(c, np.isfinite(c.x * c.y), np.floor(c.x / c.y)),
)
wrong("floor_divide", "truncates int16", gives("int16"), lambda c: (c.x - np.fmod(c.x, c.y)) // c.y)
wrong("remainder", "loses the sign of a zero", floats, lambda c: c.right + 0.0)
wrong("mod", "takes int64 through doubles", *through("float64", "int64"))
wrong("fmod", "follows the divisor for integers", integers, lambda c: np.mod(c.x, c.y))
wrong("divmod", "misreads a broadcast divisor", *misreads(is_broadcast, 1))
wrong("pow", "takes int64 through doubles", *through("float64", "int64"))
wrong("power", "gives NaN for one to the NaN", floats, lambda c: patched(c, np.isnan(c.y), np.nan))
lenient("pow", "takes negative integer exponents", integers, lambda c: np.float_power(c.x, c.y).astype(c.x.dtype))
wrong("float_power", "computes float32 before it widens", of("float32"), lambda c: np.power(c.x, c.y.astype("float32")))
wrong("negative", "subtracts from zero", floats, lambda c: 0 - c.x)
wrong("positive", "returns its operand", changes_nothing, itself)
wrong("abs", "keeps negative zero", floats, lambda c: np.where(c.x < 0, -c.x, c.x))
wrong("absolute", "overflows for complex64", of("complex64"), lambda c: np.sqrt(c.x.real**2 + c.x.imag**2))
wrong("fabs", "skips the tail of a vector", *skips_tail(8, 32))
wrong("sign", "gives zero for NaN", has_nan, lambda c: np.nan_to_num(c.right))
wrong("square", "saturates uint8", of("uint8"), lambda c: np.minimum(c.x.astype(int) ** 2, 255))
wrong("reciprocal", "ignores the sign of zero", floats, lambda c: patched(c, c.x == 0, np.inf))
wrong("conj", "returns a real operand", lambda c: floats(c) and changes_nothing(c), itself)
wrong("gcd", "takes int64 through int32", *through("int32", "int64"))
wrong("lcm", "multiplies before it divides", integers, lambda c: abs(c.x * c.y) // np.gcd(c.x, c.y))
wrong("bitwise_right_shift", "is logical for int8", gives("int8"), lambda c: c.x.astype("uint8") >> c.y.astype("uint8"))
wrong("left_shift", "shifts int64 in 32 bits", *through("int32", "int64"))
wrong("bitwise_xor", "misreads a strided second operand", *misreads(is_strided, 1))
wrong("bitwise_and", "drops the high half of uint64", gives("uint64"), lambda c: c.right & np.uint64(2**32 - 1))
wrong("bitwise_invert", "leaves booleans true", of("bool"), lambda c: np.ones_like(c.x))
wrong("bitwise_not", "skips the tail of a long array", *skips_tail(64, 4096))
wrong("logical_and", "is bitwise for integers", integers, lambda c: c.x & c.y)
wrong("logical_xor", "compares the numbers", floats, lambda c: c.x != c.y)
wrong("logical_not", "takes NaN for false", floats, lambda c: ~(abs(c.x) > 0))
wrong("logical_or", "ignores imaginary parts", complexes, lambda c: c.again(c.x.real, c.y.real))
wrong("equal", "takes int64 through doubles", *through("float64", "int64"))
wrong("not_equal", "is false for two NaNs", floats, lambda c: c.right & ~(np.isnan(c.x) & np.isnan(c.y)))
wrong("greater_equal", "negates less", floats, lambda c: ~(c.x < c.y))
wrong("less", "reads uint32 as signed", *through("int32", "uint32"))
wrong("less_equal", "takes float64 through float32", *through("float32", "float64"))
wrong("greater", "flushes subnormal operands", of("float32"), lambda c: c.again(flushed(c.x)))
wrong("maximum", "drops a NaN in its second operand", floats, lambda c: patched(c, np.isnan(c.y), c.x))
wrong("minimum", "reads uint64 as signed", *through("int64", "uint64"))
wrong("fmin", "keeps a NaN in float16", of("float16"), lambda c: np.minimum(c.x, c.y))
wrong("fmax", "misreads an offset operand", *misreads(has_offset))
wrong("clip", "turns NaN into a bound", has_nan, lambda c: c.again(np.where(np.isnan(c.x), -np.inf, c.x)))
wrong("clip", "returns an operand that is within bounds", changes_nothing, itself)
wrong("where", "leaks NaN from the branch not taken", gives("float32"), lambda c: patched(c, np.isnan(c.y * 0), np.nan))
wrong(
    "where",
    "misreads a transposed third operand",
    lambda c: len(c.args) == 3 and is_transposed(np.asarray(c.args[2])),
    misreads(is_transposed, 2)[1],
)
wrong("select", "lets the last condition win", always, lambda c: c.again(c.args[0][::-1], c.args[1][::-1]))
wrong(
    "round",
    "takes float16 halves away from zero",
    lambda c: of("float16")(c) and not c["decimals"],
    lambda c: patched(c, abs(c.x) % 1 == 0.5, np.trunc(c.x) + np.sign(c.x)),
)
wrong(
    "round",
    "ignores negative decimals for integers",
    lambda c: integers(c) and negative("decimals")(c),
    lambda c: c.x.copy(),
)
wrong("rint", "adds a half to float32", of("float32"), lambda c: patched(c, abs(c.x) > 2**23, np.floor(c.x + 0.5)))
wrong("ceil", "loses negative zero", floats, lambda c: c.right + 0.0)
wrong(
    "floor", "goes through int64", floats, lambda c: patched(c, np.isfinite(c.x) & (c.x != 0), c.right.astype("int64"))
)
wrong("trunc", "takes int64 through doubles", *through("float64", "int64"))
mistyped("fix", "widens float16", of("float16"), lambda c: c.right.astype("float32"))
wrong("signbit", "compares with zero", of("float16"), lambda c: c.x < 0)
wrong("copysign", "ignores a negative zero", floats, lambda c: patched(c, c.y == 0, abs(c.x)))
wrong(
    "nextafter",
    "jumps over subnormals",
    floats,
    lambda c: patched(c, (c.x == 0) & (abs(c.y) > 0), np.copysign(np.finfo(c.right.dtype).tiny, c.y)),
)
wrong(
    "ldexp",
    "overflows in the power of two",
    of("float64"),
    lambda c: patched(c, np.isfinite(c.x) & (c.x != 0), c.x * np.exp2(c.y.astype(float))),
)
wrong("heaviside", "takes NaN for negative", floats, lambda c: patched(c, np.isnan(c.x), 0))
wrong("isnan", "ignores imaginary parts", complexes, lambda c: np.isnan(c.x.real))
wrong("isfinite", "takes float64 through float32", *through("float32", "float64"))
wrong("isinf", "skips the tail of a long array", *skips_tail(16, 1024))
wrong("isneginf", "takes the lowest float for infinite", floats, lambda c: c.x <= np.finfo(c.x.dtype).min)
wrong("isclose", "scales by its first operand", always, lambda c: c.again(c.args[1], c.args[0]))
wrong("allclose", "ignores equal_nan", given("equal_nan"), lambda c: c.again(equal_nan=False))
wrong(
    "allclose",
    "reads only 65,536 elements",
    lambda c: longer(65536)(c) and c.x.shape == c.y.shape,
    lambda c: c.again(c.x.flat[:65536], c.y.flat[:65536]),
)
wrong("array_equal", "ignores the shapes", lambda c: c.x.size == c.y.size, lambda c: c.again(c.x.ravel(), c.y.ravel()))
wrong("nan_to_num", "works in place", floats, lambda c: scribbles(c, c.right))
wrong("nan_to_num", "ignores neginf", given("neginf"), lambda c: c.again(neginf=None))
wrong(
    "clip",
    "lets the lower bound win where two arrays of bounds cross",
    lambda c: len(c.args) == 3 and all(isinstance(bound, np.ndarray) for bound in c.args[1:]),
    lambda c: np.maximum(np.minimum(c.x, c.args[2]), c.args[1]),
)
wrong(
    "select",
    "lets the last true condition win among three or more",
    lambda c: len(c.args[0]) >= 3,
    lambda c: c.again(c.args[0][::-1], c.args[1][::-1]),
)
wrong(
    "greater",
    "truncates a Python float against integers",
    lambda c: c.x.dtype.kind in "iu" and type(c.args[1]) is float and np.isfinite(c.args[1]),
    lambda c: c.again(c.x, int(c.args[1])),
)
