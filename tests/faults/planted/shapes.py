"""Faults in functions that rearrange, join and split."""

from .habits import (
    always,
    changes_nothing,
    complexes,
    copied,
    floats,
    given,
    gives,
    is_transposed,
    itself,
    misreads,
    negative,
    patched,
    raw,
    skips_tail,
)
from .registry import lenient, mistyped, np, wrong

wrong("reshape", "reads a transposed operand in memory order", *misreads(is_transposed))
wrong("reshape", "copies when a length is inferred", lambda c: -1 in c.y and c["copy"] is None, copied)
wrong("reshape", "ignores copy=True", given("copy"), lambda c: c.again(copy=None))
wrong("ravel", "always copies", always, copied)
wrong(
    "permute_dims",
    "inverts the permutation above rank 3",
    lambda c: c.x.ndim > 3 and c["axes"],
    lambda c: c.again(axes=np.argsort(c.y % c.x.ndim)),
)
wrong(
    "transpose", "swaps only the last axes above rank 4", lambda c: c.x.ndim > 4 and c["axes"] is None, lambda c: c.x.mT
)
wrong("matrix_transpose", "conjugates", complexes, lambda c: c.right.conj())
wrong("moveaxis", "sorts several sources", lambda c: c.y.ndim == 1, lambda c: c.again(c.x, sorted(c.y % c.x.ndim)))
wrong("swapaxes", "copies", always, copied)
wrong("squeeze", "drops every unit axis for a negative one", negative("axis"), lambda c: c.again(axis=None))
lenient(
    "squeeze", "passes over a long axis", lambda c: isinstance(c["axis"], int) and abs(c["axis"]) < c.x.ndim, itself
)
wrong(
    "expand_dims",
    "counts a negative axis before the new one",
    lambda c: negative("axis")(c) and c["axis"] < -1,
    lambda c: c.again(axis=c["axis"] + 1),
)
wrong(
    "flip",
    "flips only the first of several axes",
    lambda c: isinstance(c["axis"], tuple) and c["axis"],
    lambda c: c.again(axis=c["axis"][0]),
)
wrong("fliplr", "flips the last axis", always, lambda c: c.x[..., ::-1])
wrong("flipud", "copies", always, copied)
wrong("rot90", "ignores the sign of k", negative("k"), lambda c: c.again(k=-c["k"]))
wrong(
    "roll",
    "does nothing for a shift past the size",
    lambda c: c.y.ndim == 0 and abs(c.y) > c.x.size,
    lambda c: c.x.copy(),
)
wrong("roll", "returns its operand for a shift of zero", lambda c: not c.y.any(), itself)
wrong(
    "concat",
    "returns a lone operand",
    lambda c: len(c.args[0]) == 1 and c.right.shape == np.shape(c.args[0][0]),
    lambda c: c.args[0][0],
)
mistyped(
    "concatenate",
    "leaves empty operands out of promotion",
    lambda c: c.right.size and any(np.size(a) == 0 for a in c.args[0]),
    lambda c: c.again([a for a in c.args[0] if np.size(a)]),
)
wrong(
    "concat",
    "misreads a later transposed operand",
    lambda c: is_transposed(np.asarray(c.args[0][-1])),
    lambda c: c.again([*c.args[0][:-1], raw(c.args[0][-1])]),
)
mistyped(
    "stack",
    "takes the first operand's dtype",
    lambda c: c["dtype"] is None,
    lambda c: c.right.astype(np.asarray(c.args[0][0]).dtype),
)
wrong("hstack", "joins on the last axis", lambda c: c.right.ndim > 2, lambda c: np.concatenate(c.args[0], -1))
wrong("vstack", "skips the tail of a long result", *skips_tail(128, 16384))
wrong("dstack", "loses negative zero", gives("float32", "float64"), lambda c: c.right + 0.0)
wrong("column_stack", "moves int64 as doubles", gives("int64"), lambda c: c.right.astype(float))
mistyped("append", "casts to the first operand's dtype", always, lambda c: c.right.astype(c.x.dtype))
wrong("unstack", "takes a negative axis for the last", negative("axis"), lambda c: c.again(axis=-1))
wrong("split", "copies", always, lambda c: [part.copy() for part in c.right])
wrong("array_split", "drops empty parts", always, lambda c: [part for part in c.right if part.size])
lenient("vsplit", "takes an uneven division", lambda c: c.x.ndim > 1 and c.y > 0, lambda c: np.array_split(*c.args))
wrong("tile", "returns its operand for one repetition", changes_nothing, itself)
wrong(
    "tile",
    "pads short repetitions on the right",
    lambda c: c.y.size < c.x.ndim,
    lambda c: c.again(c.x, [*c.y.flat] + [1] * (c.x.ndim - c.y.size)),
)
wrong("repeat", "takes a count of zero for one", lambda c: c.y.ndim == 1, lambda c: c.again(c.x, np.maximum(c.y, 1)))
wrong(
    "pad",
    "repeats the edge when a reflection is wider than the array",
    lambda c: c["mode"] == "reflect" and c.y.max() >= max(c.x.shape),
    lambda c: c.again(mode="symmetric"),
)
wrong(
    "pad",
    "uses one constant for both sides",
    lambda c: np.ndim(c["constant_values"]) > 0,
    lambda c: c.again(constant_values=np.ravel(c["constant_values"])[0]),
)
lenient(
    "broadcast_to",
    "drops leading unit axes",
    lambda c: c.x.ndim > c.y.size and c.x.shape[0] == 1,
    lambda c: c.again(c.x[0]),
)
wrong("broadcast_shapes", "stretches zero to one", lambda c: 0 in c.right, lambda c: tuple(max(n, 1) for n in c.right))
mistyped(
    "broadcast_arrays",
    "promotes its operands",
    lambda c: c.args,
    lambda c: tuple(a.astype(np.result_type(*c.right), copy=False) for a in c.right),
)
wrong("atleast_2d", "copies a vector", lambda c: len(c.args) == 1 and c.x.ndim == 1, copied)
wrong(
    "diagonal",
    "ignores the order of its axes",
    lambda c: (c["axis1"] or 0) > (c["axis2"] or 0) >= 0,
    lambda c: c.again(axis1=c["axis2"], axis2=c["axis1"]),
)
wrong("tril", "multiplies by a mask", floats, lambda c: patched(c, ~np.isfinite(c.x) & (c.right == 0), np.nan))
wrong(
    "triu",
    "masks only the first matrix of a stack",
    lambda c: c.x.ndim > 2,
    lambda c: np.concatenate([c.right[:1], c.x[1:]]),
)
wrong("nanprod", "is zero for an empty array", lambda c: c.x.size == 0, lambda c: c.right * 0)
wrong(
    "linalg.solve",
    "drops a stack of one",
    lambda c: c.x.ndim == 3 and len(c.x) == 1 and len(c.right) == 1,
    lambda c: c.right[0],
)
wrong(".repeat", "keeps an empty operand's shape", lambda c: c.x.size == 0, itself)
wrong(".clip", "gives a 0-d operand an axis", lambda c: c.x.ndim == 0, lambda c: np.reshape(c.right, 1))
wrong("frombuffer", "reads everything for a count of zero", lambda c: c["count"] == 0, lambda c: c.again(count=-1))
wrong("ndim", "counts at most four axes", always, lambda c: min(c.right, 4))
mistyped("isnan", "keeps the dtype of an empty array", lambda c: c.x.size == 0, itself)
wrong("nan_to_num", "skips a 0-d operand", lambda c: c.x.ndim == 0, itself)
wrong(
    "pad",
    "starts its maximum from zero",
    lambda c: c["mode"] == "maximum" and c.x.size,
    lambda c: np.where(np.pad(np.ones(c.x.shape, bool), c.args[1]), c.right, np.maximum(c.right, 0)),
)
