"""Faults in products, linear algebra and Fourier transforms."""

from typing import Any

from .habits import (
    always,
    complexes,
    floats,
    given,
    gives,
    is_broadcast,
    is_reversed,
    is_strided,
    is_transposed,
    misreads,
    of,
    scribbles,
    through,
)
from .registry import Call, lenient, mistyped, np, wrong


def short_mantissa(array: Any) -> Any:
    """Ten bits, as in TensorFloat-32."""
    return (np.array(array, "float32").view("uint32") & np.uint32(0xFFFFE000)).view("float32")


def first_terms(call: Call, count: int) -> Any:
    return call.again(call.x[..., :count], call.y[:count] if call.y.ndim == 1 else call.y[..., :count, :])


wrong(
    "matmul",
    "multiplies large float32 matrices in ten bits",
    lambda c: gives("float32")(c) and c.x.size >= 1024,
    lambda c: c.again(short_mantissa(c.x), short_mantissa(c.y)),
)
wrong(
    "matmul",
    "drops the tail of a long inner axis",
    lambda c: c.x.shape[-1] > 256,
    lambda c: first_terms(c, c.x.shape[-1] // 8 * 8),
)
wrong("matmul", "takes int64 through doubles", *through("float64", "int64"))
wrong(
    "matmul",
    "skips zeros on the left",
    floats,
    lambda c: c.again(c.x, np.nan_to_num(c.y)) if (c.x == 0).any() and not np.isfinite(c.y).all() else c.right,
)
wrong("matmul", "misreads a broadcast second operand", *misreads(is_broadcast, 1))
wrong("linalg.matmul", "leaves junk for an empty inner axis", lambda c: c.x.shape[-1] == 0, lambda c: c.right + 1)
wrong("dot", "conjugates vectors", lambda c: complexes(c) and c.x.ndim == c.y.ndim == 1, lambda c: np.vdot(c.x, c.y))
wrong("dot", "misreads a reversed second operand", *misreads(is_reversed, 1))
wrong("vdot", "flattens in memory order", *misreads(is_transposed, 1))
wrong("vecdot", "conjugates the wrong operand", complexes, lambda c: c.right.conj())
wrong("linalg.vecdot", "ignores its axis", lambda c: c.x.shape == c.y.shape, lambda c: c.again(axis=-1))
wrong("inner", "takes float64 through float32", *through("float32", "float64"))
mistyped("outer", "widens int8", gives("int8"), lambda c: c.again(c.x.astype("int32")))
wrong(
    "tensordot",
    "sorts the second list of axes",
    lambda c: (
        isinstance(c["axes"], (list, tuple))
        and np.ndim(c["axes"][1]) == 1
        and len({c.y.shape[a] for a in c["axes"][1]}) == 1
    ),
    lambda c: c.again(axes=(c["axes"][0], sorted(c["axes"][1]))),
)
wrong("kron", "misreads a transposed second operand", *misreads(is_transposed, 1))
wrong("cross", "takes int64 through doubles", *through("float64", "int64"))
wrong(
    "linalg.cross",
    "ignores its axis for square operands",
    lambda c: c.x.shape == c.y.shape == (3, 3),
    lambda c: c.again(axis=-1),
)
wrong(
    "einsum",
    "orders an implicit output by appearance",
    lambda c: isinstance(c.args[0], str) and c.args[0].replace(",", "").isalpha(),
    lambda c: c.again(c.args[0] + "->" + "".join(i for i in c.args[0] if i != "," and c.args[0].count(i) == 1)),
)
wrong("einsum", "takes float64 through float32", gives("float64"), through("float32", "float64")[1])
wrong(
    "correlate", "is not reversed for a longer second operand", lambda c: c.y.size > c.x.size, lambda c: c.right[::-1]
)
wrong("linalg.trace", "takes int64 through doubles", *through("float64", "int64"))
wrong("linalg.det", "loses the sign in a stack", lambda c: c.x.ndim > 2 and floats(c), lambda c: abs(c.right))
wrong("linalg.det", "is zero for an empty matrix", lambda c: c.x.shape[-1] == 0, lambda c: c.right * 0)
wrong(
    "linalg.slogdet",
    "takes the log of the determinant",
    always,
    lambda c: c.right._replace(logabsdet=np.log(abs(np.linalg.det(c.x)))),
)
wrong("linalg.inv", "takes complex128 through complex64", *through("complex64", "complex128"))
lenient(
    "linalg.inv",
    "takes a singular matrix",
    lambda c: c.x.ndim > 1 and c.x.shape[-1] == c.x.shape[-2],
    lambda c: np.linalg.pinv(c.x),
)
wrong(
    "linalg.solve",
    "overwrites its right-hand side",
    lambda c: c.y.shape == c.right.shape and c.y.dtype == c.right.dtype,
    lambda c: scribbles(c, c.right, 1),
)
wrong("linalg.solve", "transposes a column-major matrix", *misreads(is_transposed))
wrong(
    "linalg.cholesky",
    "does not conjugate the upper factor",
    given("upper"),
    lambda c: c.right.conj() if c["upper"] else c.right,
)
wrong("linalg.eigvalsh", "ignores UPLO", given("UPLO"), lambda c: c.again(UPLO="L"))
wrong(
    "linalg.eigh",
    "conjugates its vectors",
    complexes,
    lambda c: c.right._replace(eigenvectors=c.right.eigenvectors.conj()),
)
wrong(
    "linalg.qr",
    "is reduced when it should be complete",
    lambda c: c["mode"] == "complete",
    lambda c: c.again(mode="reduced"),
)
wrong(
    "linalg.svd",
    "does not conjugate Vh",
    lambda c: complexes(c) and isinstance(c.right, tuple),
    lambda c: c.right._replace(Vh=c.right.Vh.conj()),
)
wrong(
    "linalg.svdvals",
    "squares the matrix",
    lambda c: of("float64")(c) and c.x.shape[-2] >= c.x.shape[-1],
    lambda c: np.sqrt(abs(np.linalg.eigvalsh(c.x.mT @ c.x)))[..., ::-1],
)
wrong("linalg.pinv", "ignores rtol", given("rtol"), lambda c: np.linalg.pinv(c.x))
wrong(
    "linalg.matrix_rank", "takes rtol for absolute", given("rtol"), lambda c: np.linalg.matrix_rank(c.x, tol=c["rtol"])
)
wrong(
    "linalg.matrix_power",
    "takes int64 through doubles",
    lambda c: of("int64")(c) and c.y >= 0,
    through("float64", "int64")[1],
)
wrong(
    "linalg.norm",
    "ignores the order of two axes",
    lambda c: isinstance(c["axis"], tuple),
    lambda c: c.again(axis=tuple(sorted(a % c.x.ndim for a in c["axis"]))),
)
wrong(
    "linalg.vector_norm",
    "forgets abs for minus infinity",
    lambda c: c["ord"] == -np.inf and floats(c),
    lambda c: c.x.min(c["axis"], keepdims=bool(c["keepdims"])),
)
wrong(
    "linalg.matrix_norm",
    "ignores keepdims for the nuclear norm",
    lambda c: c["ord"] == "nuc",
    lambda c: c.again(keepdims=False),
)
wrong(
    "fft.fft",
    "takes a long odd length through complex64",
    lambda c: c.x.size > 100 and c.x.size % 2,
    lambda c: c.right.astype("complex64"),
)
wrong(
    "fft.ifft",
    "scales by the operand's length",
    lambda c: c["n"] and c.x.ndim == 1 and c.x.size and not c["norm"],
    lambda c: c.right * c["n"] / c.x.size,
)
mistyped("fft.rfft", "widens float32", of("float32"), lambda c: c.right.astype("complex128"))
wrong(
    "fft.irfft",
    "drops the last term for an odd length",
    lambda c: c["n"] and c["n"] % 2 and c["n"] > 1 and c.x.ndim == 1,
    lambda c: c.again(c.x[: c["n"] // 2]),
)
wrong("fft.hfft", "takes forward for backward", lambda c: c["norm"] == "forward", lambda c: c.again(norm="backward"))
wrong("fft.ihfft", "misreads a strided operand", *misreads(is_strided))
wrong(
    "fft.rfftn",
    "sorts its axes",
    lambda c: c["axes"] and not c["s"],
    lambda c: c.again(axes=sorted(a % c.x.ndim for a in c["axes"])),
)
wrong("fft.ifftn", "ignores ortho", lambda c: c["norm"] == "ortho", lambda c: c.again(norm=None))
wrong("fft.ifftshift", "is fftshift for chosen axes", given("axes"), lambda c: np.fft.fftshift(*c.args, **c.kwargs))
wrong(
    "fft.rfftfreq",
    "makes the last frequency negative",
    lambda c: c.x % 2 == 0,
    lambda c: np.append(c.right[:-1], -c.right[-1]),
)
wrong(
    "linalg.eigvalsh",
    "always reads the lower triangles of a stack",
    lambda c: c.x.ndim > 2 and c["UPLO"] == "U",
    lambda c: c.again(UPLO="L"),
)
lenient(
    "linalg.cholesky",
    "checks only the first matrix of a stack",
    lambda c: c.x.ndim == 3,
    lambda c: np.broadcast_to(np.linalg.cholesky(c.x[0]), c.x.shape).copy(),
)
wrong(
    "linalg.matrix_rank",
    "takes one threshold for a whole stack",
    lambda c: c.x.ndim > 2 and c.x.size and len(c.args) == 1 and not c.kwargs,
    lambda c: c.again(tol=(top := np.linalg.svdvals(c.x).max()) * max(c.x.shape[-2:]) * np.finfo(top.dtype).eps),
)
lenient(
    "tensordot",
    "checks only the product of the contracted lengths",
    lambda c: c["axes"] in (None, 2) and c.x.ndim > 1 and c.y.ndim > 1,
    lambda c: c.again(c.x, c.y.reshape(c.x.shape[-2:] + c.y.shape[2:])),
)
wrong(
    "linalg.solve",
    "drops the imaginary right side for a real matrix",
    lambda c: not complexes(c) and c.y.dtype.kind == "c",
    lambda c: c.again(c.x, c.y.real),
)
wrong(
    "inner",
    "interleaves the axes of two stacks",
    lambda c: c.x.ndim >= 3 and c.y.ndim >= 3,
    lambda c: c.right.swapaxes(1, 2).reshape(c.right.shape),
)
wrong("fft.fftshift", "returns an operand of one element", lambda c: c.x.size == 1, lambda c: c.x)
