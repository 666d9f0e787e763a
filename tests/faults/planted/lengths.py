"""Faults that need a long axis, many axes or many operands."""

from .habits import always, floats, has_nan, ignores_tail, longer, patched, skips_tail, zero_from
from .registry import np, wrong

wrong(
    "sum",
    "drops the last rows of a tall matrix",
    lambda c: c.x.ndim == 2 and c["axis"] == 0 and len(c.x) > 1024,
    lambda c: c.again(c.x[: len(c.x) // 256 * 256]),
)
wrong(
    "mean",
    "averages the means of unequal blocks",
    lambda c: c.x.ndim == 1 and c.x.size > 4096,
    lambda c: np.reshape(np.mean([c.again(c.x[i : i + 4096]) for i in range(0, c.x.size, 4096)]), np.shape(c.right)),
)
wrong(
    "var",
    "merges blocks without the spread of their means",
    lambda c: c.x.ndim == 1 and c.x.size > 4096,
    lambda c: c.again(np.concat([part - part.mean() for part in np.array_split(c.x, 2)])),
)
wrong(
    "max",
    "ignores the tail of long rows",
    lambda c: c.x.ndim == 2 and c["axis"] in (1, -1) and c.x.shape[1] > 1024,
    lambda c: c.again(c.x[:, : c.x.shape[1] // 32 * 32]),
)
wrong("argmin", "forgets the start of its block", lambda c: c.x.size > 32768, lambda c: c.right % 32768)
wrong(
    "argmax",
    "misses a NaN past the first block",
    lambda c: floats(c) and c.x.ndim == 1 and c.x.size > 1024,
    lambda c: c.again(np.append(c.x[:1024], np.fmax(c.x[1024:], -np.inf))),
)
wrong("all", "ignores the tail of a long vector", *ignores_tail(64, 1024))
wrong("count_nonzero", "counts in 16 bits", always, lambda c: c.right % 65536)
wrong(
    "cumulative_prod",
    "loses the carry between blocks",
    lambda c: c.x.ndim == 1 and c.x.size > 2048,
    lambda c: np.append(c.again(c.x[:2048]), np.cumprod(c.x[2048:])),
)
wrong(
    "cumsum",
    "loses the carry down a tall matrix",
    lambda c: c.x.ndim == 2 and c["axis"] == 0 and len(c.x) > 1024,
    lambda c: np.concat([c.again(c.x[:1024]), c.again(c.x[1024:])]),
)
wrong(
    "sort",
    "leaves long rows in two runs",
    lambda c: c.x.ndim == 2 and c["axis"] in (None, 1, -1) and c.right.shape[-1] > 2048,
    lambda c: np.concat([c.again(c.x[:, :2048]), c.again(c.x[:, 2048:])], axis=-1),
)
wrong(
    "argsort",
    "is not stable past 4,096 elements",
    lambda c: c.x.ndim == 1 and c.x.size > 4096,
    lambda c: c.x.size - 1 - c.again(c.x[::-1]),
)
wrong(
    "sort",
    "puts NaN first in long vectors",
    lambda c: has_nan(c) and c.x.ndim == 1 and c.x.size > 256,
    lambda c: np.roll(c.right, np.isnan(c.x).sum()),
)
wrong("searchsorted", "keeps its index in 16 bits", always, lambda c: c.right % 65536)
wrong(
    "unique_values",
    "keeps repeats from different blocks",
    longer(4096),
    lambda c: np.append(c.again(c.x.ravel()[:4096]), c.again(c.x.ravel()[4096:])),
)
wrong(
    "isin",
    "tests only the first 1,024 candidates",
    lambda c: c.y.size > 1024,
    lambda c: c.again(c.x, c.y.ravel()[:1024]),
)
wrong(
    "where",
    "skips the tail of a long result",
    lambda c: len(c.args) == 3 and c.right.size > 4096,
    lambda c: zero_from(c.right, c.right.size // 16 * 16),
)
wrong("tanh", "skips the tail of a long array", *skips_tail(8, 32768))
wrong(
    "diff",
    "is zero at the seams of blocks",
    lambda c: c.right.ndim == 1 and c.right.size > 1024,
    lambda c: patched(c, np.arange(c.right.size) % 1024 == 1023, 0),
)
wrong(
    "permute_dims",
    "leaves the edge tiles of a large matrix unwritten",
    lambda c: c.x.ndim == 2 and min(c.x.shape) > 32,
    lambda c: patched(c, np.arange(c.right.shape[1]) >= c.right.shape[1] // 32 * 32, 0),
)
wrong(
    "matmul",
    "leaves the last columns of a wide result unwritten",
    lambda c: c.right.ndim >= 2 and c.right.shape[-1] > 64,
    lambda c: patched(c, np.arange(c.right.shape[-1]) >= c.right.shape[-1] // 16 * 16, 0),
)
wrong(
    "concat",
    "joins only the first 64 operands",
    lambda c: len(c.args[0]) > 64,
    lambda c: c.again([part if i < 64 else np.zeros_like(part) for i, part in enumerate(c.args[0])]),
)
wrong(
    "multiply",
    "broadcasts only five axes",
    lambda c: c.x.ndim > 5 and c.y.ndim > 0 and c.x.shape != c.y.shape,
    lambda c: np.broadcast_to(c.right[:1], c.right.shape).copy(),
)
wrong(
    "vecdot",
    "drops the tail of a long axis",
    lambda c: c.x.shape[-1] > 256,
    lambda c: c.again(*[a[..., : a.shape[-1] // 8 * 8] for a in (c.x, c.y)]),
)
wrong(
    "array",
    "copies only 256 items of a list",
    lambda c: isinstance(c.args[0], (list, range)) and c.right.size > 256,
    lambda c: zero_from(c.right, 256),
)
wrong(
    "deg2rad",
    "skips the last of a whole number of blocks",
    lambda c: c.x.size > 256 and c.x.size % 256 == 0,
    lambda c: zero_from(c.right, c.x.size - 256),
)
wrong(".swapaxes", "leaves the edge tiles of a large matrix unwritten", *skips_tail(32, 1024))
wrong(
    "minimum.accumulate",
    "starts afresh in each block",
    lambda c: c.x.ndim == 1 and c.x.size > 4096,
    lambda c: np.concat([c.again(c.x[i : i + 4096]) for i in range(0, c.x.size, 4096)]),
)
wrong(
    "argmin",
    "keeps a 16-bit index along an axis",
    lambda c: c.x.ndim > 1 and c["axis"] is not None,
    lambda c: c.right % 65536,
)
wrong(
    "sort",
    "pads a lane of more than 16 with the largest finite value",
    lambda c: floats(c) and np.isinf(c.x).any() and c.x.ndim and c.x.shape[-1] > 16,
    lambda c: np.minimum(c.right, np.finfo(c.x.dtype).max),
)
wrong(
    "nanmean",
    "reads a long float32 operand as float16",
    lambda c: c.x.dtype == "float32" and c.x.size > 256,
    lambda c: c.again(c.x.astype("float16").astype("float32")),
)
