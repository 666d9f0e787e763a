"""Measures the reference's real functions against mpmath, and exits 1 if one misses its limit.

    python tests/accuracy/check_ulps.py [--tenspec target/debug/tenspec] [--long] [FUNCTION ...]

It prints the largest error of each function in each dtype, in ULPs, as a Markdown table.
"""

import argparse
import json
import math
import random
import struct
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import mpmath
from mpmath import mpf

mpmath.mp.prec = 256

QUICK_SAMPLES = 500
LONG_SAMPLES = 20_000
# So many pairs of doubles fit into one program.
BATCH = 1000


@dataclass(frozen=True)
class Format:
    """A floating-point dtype."""

    name: str
    digits: int
    max_exponent: int

    @property
    def min_exponent(self) -> int:
        """The smallest subnormal number is two to this power."""
        return 3 - self.max_exponent - self.digits

    @property
    def largest(self) -> float:
        return math.ldexp(1 - 2.0**-self.digits, self.max_exponent)

    def ulp(self, x: float) -> float:
        exponent = math.frexp(min(abs(x), self.largest))[1] - self.digits if x else self.min_exponent
        return math.ldexp(1, max(exponent, self.min_exponent))

    def nearest(self, x: float) -> float:
        """The nearest finite number other than zero. The specs cover zeros and infinities."""
        size = min(abs(x), self.largest)
        return math.copysign(max(round(size / self.ulp(size)), 1) * self.ulp(size), x)

    def error(self, result: float, truth: Any) -> float:
        """The distance in ULPs. Infinity counts as the number after the largest."""
        is_undefined = not isinstance(truth, mpf) or mpmath.isnan(truth)
        if is_undefined or math.isnan(result):
            return 0.0 if is_undefined and math.isnan(result) else math.inf
        end = mpmath.ldexp(1, self.max_exponent)
        result, truth = (max(-end, min(end, x)) for x in (mpf(result), truth))
        return float(abs(result - truth) / self.ulp(float(truth)))


FORMATS = [
    Format("float16", 11, 16),
    Format("bfloat16", 8, 128),
    Format("float32", 24, 128),
    Format("float64", 53, 1024),
]


def exp(x: Any) -> Any:
    """Far outside every dtype's range the value no longer matters, and mpmath is slow."""
    return mpmath.exp(max(-2000, min(2000, x)))


def power(x: Any, y: Any) -> Any:
    sign = 1 if x > 0 or y % 2 == 0 else -1 if y % 2 == 1 else mpmath.nan
    return sign * exp(y * mpmath.log(abs(x)))


def log_of_sum(x: Any, y: Any, log_of_base: Any) -> Any:
    if x == y:
        return x + mpmath.ln2 / log_of_base
    return max(x, y) + mpmath.log1p(exp(-abs(x - y) * log_of_base)) / log_of_base


@dataclass(frozen=True)
class Function:
    """A function of the reference, with its true value."""

    name: str
    truth: Callable[..., Any]
    limit: float = 1
    operands: int = 1
    # For these dtypes NumPy's result has another dtype.
    widens: tuple[str, ...] = ()


FUNCTIONS = [
    Function("sqrt", mpmath.sqrt),
    Function("cbrt", lambda x: mpmath.sign(x) * mpmath.cbrt(abs(x))),
    Function("hypot", mpmath.hypot, operands=2),
    Function("power", power, operands=2),
    Function("float_power", power, operands=2, widens=("float16", "float32")),
    Function("reciprocal", lambda x: 1 / x),
    Function("exp", exp),
    Function("exp2", lambda x: exp(x * mpmath.ln2)),
    Function("expm1", lambda x: mpmath.expm1(x) if abs(x) < 1 else exp(x) - 1),
    Function("log", mpmath.log),
    Function("log2", lambda x: mpmath.log(x, 2)),
    Function("log10", mpmath.log10),
    Function("log1p", mpmath.log1p),
    Function("logaddexp", lambda x, y: log_of_sum(x, y, 1), operands=2),
    Function("logaddexp2", lambda x, y: log_of_sum(x, y, mpmath.ln2), operands=2),
    Function("sin", mpmath.sin),
    Function("cos", mpmath.cos),
    Function("tan", mpmath.tan),
    Function("arcsin", mpmath.asin),
    Function("arccos", mpmath.acos),
    Function("arctan", mpmath.atan),
    Function("arctan2", mpmath.atan2, operands=2),
    Function("sinh", mpmath.sinh, limit=2),
    Function("cosh", mpmath.cosh, limit=2),
    Function("tanh", mpmath.tanh, limit=2),
    Function("arcsinh", mpmath.asinh, limit=2),
    Function("arccosh", mpmath.acosh, limit=2),
    Function("arctanh", mpmath.atanh, limit=2),
    Function("deg2rad", mpmath.radians),
    Function("rad2deg", mpmath.degrees),
    Function("radians", mpmath.radians, widens=("bfloat16",)),
    Function("degrees", mpmath.degrees, widens=("bfloat16",)),
    Function("sinc", mpmath.sincpi),
    Function("i0", lambda x: mpmath.besseli(0, min(abs(x), 800)), widens=("bfloat16",)),
]


def draw(rng: random.Random, dtype: Format) -> float:
    """A number from the whole range, the everyday range, or a place where functions are hard."""
    sign, top = rng.choice([-1, 1]), dtype.max_exponent
    match rng.randrange(7):
        case 0 | 1:
            x = math.ldexp(rng.uniform(0.5, 1), rng.randint(dtype.min_exponent, top))
        case 2:
            x = rng.random()
        case 3:
            x = 2 ** rng.uniform(-6, 10)
        case 4:
            x = rng.choice([0.5, 1, 1, 2]) + rng.choice([-1, 1]) * 2 ** -rng.uniform(0, dtype.digits + 1)
        case 5:
            x = round(2 ** rng.uniform(0, 31)) * math.pi / 2
        case _:
            # Where exponentials overflow and underflow.
            x = rng.choice([1, math.log(2)]) * rng.choice(
                [top + rng.uniform(-4, 8), rng.uniform(top, -dtype.min_exponent)]
            )
    return dtype.nearest(sign * x)


def draw_pair(rng: random.Random, dtype: Format) -> tuple[float, float]:
    """Two numbers, which are often related so that a result is in range or cancels."""
    x, y = draw(rng, dtype), draw(rng, dtype)
    match rng.randrange(6):
        case 0:
            y = x * rng.uniform(-3, 3)
        case 1 | 4 if abs(x) != 1:
            y = rng.uniform(dtype.min_exponent, dtype.max_exponent) / math.log2(abs(x))
        case 2:
            y = rng.randint(-12, 12)
        case 3:
            base, share = rng.choice([2, math.e]), rng.uniform(0.001, 0.999)
            # The powers add up to nearly 1, or to as near as the dtype allows, even if one of them is subnormal.
            x = dtype.nearest(rng.choice([math.log(share, base), -(2 ** rng.uniform(dtype.min_exponent, 0))]))
            miss = rng.choice([0, rng.uniform(-2, 2) * 2 ** -rng.uniform(0, dtype.digits)])
            y = float(mpmath.log(-mpmath.expm1(x * mpmath.log(base)), base)) + miss
    return dtype.nearest(x), dtype.nearest(y)


def evaluate(tenspec: str, function: Function, dtype: Format, points: list[tuple[float, ...]]) -> Iterator[float]:
    """The reference's results, which travel as the bits of doubles."""
    for start in range(0, len(points), BATCH):
        columns = zip(*points[start : start + BATCH], strict=True)
        operands = ", ".join(f"np.array({list(column)}).astype('{dtype.name}')" for column in columns)
        program = f"return np.{function.name}({operands}).astype(np.float64).view(np.int64).tolist()"
        output = subprocess.run([tenspec, "eval", "-"], input=program, stdout=subprocess.PIPE, text=True, check=True)
        yield from (struct.unpack("d", struct.pack("q", bits))[0] for bits in json.loads(output.stdout))


def worst_error(tenspec: str, function: Function, dtype: Format, samples: int) -> tuple[float, tuple[float, ...]]:
    """The largest error found, and the arguments that gave it."""
    rng = random.Random(f"{function.name} {dtype.name}")
    drawn = (draw_pair(rng, dtype) if function.operands == 2 else (draw(rng, dtype),) for _ in range(samples))
    points: list[tuple[float, ...]] = sorted(set(drawn))
    results = zip(evaluate(tenspec, function, dtype, points), points, strict=True)
    return max((dtype.error(result, function.truth(*map(mpf, point))), point) for result, point in results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tenspec", default="target/debug/tenspec", help="the binary to measure")
    parser.add_argument("--long", action="store_true", help=f"draw {LONG_SAMPLES} samples, not {QUICK_SAMPLES}")
    parser.add_argument("names", nargs="*", metavar="FUNCTION", help="measure only these")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - {function.name for function in FUNCTIONS}:
        parser.error(f"no such function: {', '.join(sorted(unknown))}")
    samples = LONG_SAMPLES if arguments.long else QUICK_SAMPLES

    print("| Function | Limit | " + " | ".join(dtype.name for dtype in FORMATS) + " |")
    print("|---" * (len(FORMATS) + 2) + "|")
    misses = []
    for function in FUNCTIONS:
        if arguments.names and function.name not in arguments.names:
            continue
        cells = dict.fromkeys(FORMATS, "")
        for dtype in (dtype for dtype in FORMATS if dtype.name not in function.widens):
            error, point = worst_error(arguments.tenspec, function, dtype, samples)
            cells[dtype] = f"{error:.2f}"
            if error > function.limit:
                misses.append(f"{function.name}{point} in {dtype.name} is off by {error:.3g} ULPs")
        print(f"| `{function.name}` | {function.limit} | " + " | ".join(cells.values()) + " |", flush=True)
    for miss in misses:
        print(miss, file=sys.stderr)
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
