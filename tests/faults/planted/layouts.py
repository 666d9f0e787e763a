"""Faults that depend on how an operand lies in memory, or on what a result shares with it."""

from .habits import (
    changes_nothing,
    complexes,
    copied,
    given,
    has_offset,
    has_row_gaps,
    integers,
    is_broadcast,
    is_permuted,
    is_reversed,
    is_strided,
    is_transposed,
    itself,
    misreads,
    raw,
    scribbles,
)
from .registry import np, wrong

wrong(
    "multiply",
    "misreads two operands that are both transposed",
    lambda c: is_transposed(c.x) and is_transposed(c.y),
    lambda c: c.right.ravel("F").reshape(c.right.shape),
)
wrong("where", "misreads an offset condition", *misreads(has_offset))
wrong(
    "clip",
    "misreads a strided lower bound",
    lambda c: len(c.args) > 1 and is_strided(c.y),
    lambda c: c.again(c.x, raw(c.y)),
)
wrong("searchsorted", "misreads strided values", *misreads(is_strided, 1))
wrong("repeat", "misreads reversed counts", *misreads(is_reversed, 1))
wrong("cumulative_sum", "misreads a broadcast operand", *misreads(is_broadcast))
wrong(
    "roll", "flattens in memory order", lambda c: is_transposed(c.x) and c["axis"] is None, lambda c: c.again(c.x.T).T
)
wrong("take", "flattens in memory order", lambda c: is_transposed(c.x) and c["axis"] is None, lambda c: c.again(c.x.T))
wrong(
    "nonzero",
    "lists a transposed operand in memory order",
    lambda c: is_transposed(c.x),
    lambda c: c.again(c.x.T)[::-1],
)
wrong(
    "triu",
    "masks the other triangle of a transposed operand",
    lambda c: is_transposed(c.x) and c.x.ndim == 2,
    lambda c: c.again(c.x.T).T,
)
wrong("linalg.diagonal", "misreads an offset operand", *misreads(has_offset))
wrong("sum", "takes permuted axes for contiguous ones", *misreads(is_permuted))
wrong("exp", "takes permuted axes for contiguous ones", *misreads(is_permuted))
wrong("matmul", "ignores the gap between rows", *misreads(has_row_gaps))
wrong("max", "ignores the gap between rows", *misreads(has_row_gaps))
wrong(
    "astype",
    "misreads a strided operand when it narrows",
    lambda c: is_strided(c.x) and c.right.itemsize < c.x.itemsize,
    lambda c: c.again(raw(c.x)),
)
wrong(
    "add",
    "takes a column for a row when the result is square",
    lambda c: c.x.ndim == 2 and c.x.shape[0] == c.x.shape[1] and c.y.shape == (len(c.x), 1),
    lambda c: c.again(c.x, c.y.T),
)
wrong(
    "matmul",
    "pairs stacks that broadcast both ways wrongly",
    lambda c: c.x.ndim == c.y.ndim == 4 and c.x.shape[1] == c.y.shape[0] == 1,
    lambda c: c.right.swapaxes(0, 1).reshape(c.right.shape),
)
wrong("flip", "copies when given an axis", given("axis"), copied)
wrong("expand_dims", "copies a strided operand", lambda c: is_strided(c.x), copied)
wrong("reshape", "copies every operand that is not contiguous", lambda c: not c.x.flags.forc, copied)
wrong(
    "stack",
    "is a view of a lone operand",
    lambda c: len(c.args[0]) == 1 and c.right.dtype == c.x.dtype,
    lambda c: np.expand_dims(c.args[0][0], c["axis"] or 0),
)
wrong("repeat", "returns its operand for a count of one", changes_nothing, itself)
wrong("pad", "returns its operand for a width of zero", changes_nothing, itself)
wrong("floor", "returns an integer operand", lambda c: integers(c) and changes_nothing(c), itself)
wrong(
    "where",
    "returns an operand when the condition is all true",
    lambda c: len(c.args) == 3 and c.x.all() and c.y.shape == c.right.shape and c.y.dtype == c.right.dtype,
    lambda c: c.y,
)
wrong(
    "take",
    "wraps negative indices in place",
    lambda c: (c.y < 0).any(),
    lambda c: scribbles(c, c.y % np.size(c.x, c["axis"]), 1),
)
wrong("fft.irfft", "overwrites its operand", complexes, lambda c: scribbles(c, 0))
wrong(
    "linalg.cholesky",
    "factorises a column-major operand in place",
    lambda c: is_transposed(c.x),
    lambda c: scribbles(c, c.right),
)
wrong(
    "average",
    "misreads reversed weights",
    lambda c: isinstance(c["weights"], np.ndarray) and is_reversed(c["weights"]),
    lambda c: c.again(weights=raw(c["weights"])),
)
wrong("moveaxis", "copies when it moves several axes", lambda c: c.y.size > 1, copied)
wrong("transpose", "copies a reversed operand", lambda c: is_reversed(c.x), copied)
wrong("linalg.vecdot", "conjugates its first operand in place", complexes, lambda c: scribbles(c, np.conj(c.x)))
wrong(
    "full",
    "returns a fill value of the right shape",
    lambda c: isinstance(c.args[1], np.ndarray) and c.y.shape == c.right.shape and c.y.dtype == c.right.dtype,
    lambda c: c.y,
)
wrong(
    "left_shift", "returns its operand for an array of zero counts", lambda c: c.y.ndim and changes_nothing(c), itself
)
