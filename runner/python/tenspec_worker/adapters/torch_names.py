"""The names that `torch._numpy` lacks and torch itself has.

They are kept as source text, so that a reproducer shows exactly what ran. Each passes its arguments on and leaves
the answer alone; an argument that torch's function has no counterpart for is left out, and is thereby unsupported.
"""

IMPORTS = """\
import torch
import torch._numpy as np
from torch._numpy._normalizations import normalize_array_like as tensor, normalize_dtype, wrap_tensors as wrap
np.ndarray.mT = property(lambda self: wrap(self.tensor.mT))"""

# NumPy 2's spellings of functions that the layer has under another name.
SPELLINGS = {
    "acos": "arccos",
    "acosh": "arccosh",
    "asin": "arcsin",
    "asinh": "arcsinh",
    "atan": "arctan",
    "atan2": "arctan2",
    "atanh": "arctanh",
    "bitwise_invert": "invert",
    "bitwise_left_shift": "left_shift",
    "bitwise_right_shift": "right_shift",
    "bool": "bool_",
    "concat": "concatenate",
    "permute_dims": "transpose",
    "pow": "power",
}

# The parameters of each NumPy function, and the call of torch that does its work.
REDUCTION = "a, axis=None, dtype=None, *, keepdims=False"
SCAN = "x, /, *, axis=None, dtype=None"
SCAN_AXIS = "axis if np.ndim(x) > 1 else axis or 0"
QUANTILE = "a, q, axis=None, *, method='linear', keepdims=False"
FRACTIONS = "tensor(q).to(tensor(a).dtype)"
VECDOT = ("x1, x2, /, *, axis=-1", "torch.linalg.vecdot(tensor(x1), tensor(x2), dim=axis)")
MATRIX_TRANSPOSE = ("x, /", "tensor(x).mT")
NATIVE = {
    "astype": ("x, dtype, /, *, copy=True", "tensor(x).to(normalize_dtype(dtype), copy=copy)"),
    "cumulative_prod": (SCAN, f"torch.cumprod(tensor(x), {SCAN_AXIS}, dtype=normalize_dtype(dtype))"),
    "cumulative_sum": (SCAN, f"torch.cumsum(tensor(x), {SCAN_AXIS}, dtype=normalize_dtype(dtype))"),
    "isin": (
        "x1, x2, *, assume_unique=False, invert=False",
        "torch.isin(tensor(x1), tensor(x2), assume_unique=assume_unique, invert=invert)",
    ),
    "linalg.cross": ("x1, x2, /, *, axis=-1", "torch.linalg.cross(tensor(x1), tensor(x2), dim=axis)"),
    "linalg.diagonal": ("x, /, *, offset=0", "torch.linalg.diagonal(tensor(x), offset=offset)"),
    "linalg.matmul": ("x1, x2, /", "torch.linalg.matmul(tensor(x1), tensor(x2))"),
    "linalg.matrix_norm": (
        "x, /, *, keepdims=False, ord='fro'",
        "torch.linalg.matrix_norm(tensor(x), ord, keepdim=keepdims)",
    ),
    "linalg.matrix_transpose": MATRIX_TRANSPOSE,
    "linalg.outer": ("x1, x2, /", "torch.outer(tensor(x1), tensor(x2))"),
    "linalg.svdvals": ("x, /", "torch.linalg.svdvals(tensor(x))"),
    "linalg.tensordot": ("x1, x2, /, *, axes=2", "np.tensordot(x1, x2, axes)"),
    "linalg.trace": ("x, /, *, offset=0, dtype=None", "np.trace(x, offset, -2, -1, dtype)"),
    "linalg.vecdot": VECDOT,
    "linalg.vector_norm": (
        "x, /, *, axis=None, keepdims=False, ord=2",
        "torch.linalg.vector_norm(tensor(x), ord, axis, keepdims)",
    ),
    "matrix_transpose": MATRIX_TRANSPOSE,
    "maximum.accumulate": ("array, axis=0", "torch.cummax(tensor(array), axis).values"),
    "minimum.accumulate": ("array, axis=0", "torch.cummin(tensor(array), axis).values"),
    "nanmean": (REDUCTION, "torch.nanmean(tensor(a), axis, keepdims, dtype=normalize_dtype(dtype))"),
    "nanquantile": (QUANTILE, f"torch.nanquantile(tensor(a), {FRACTIONS}, axis, keepdims, interpolation=method)"),
    "nansum": (REDUCTION, "torch.nansum(tensor(a), axis, keepdims, dtype=normalize_dtype(dtype))"),
    "trapezoid": (
        "y, x=None, dx=1.0, axis=-1",
        "torch.trapezoid(tensor(y), dim=axis, **{'dx': dx} if x is None else {'x': tensor(x)})",
    ),
    "unique_values": ("x, /", "torch.unique(tensor(x))"),
    "unravel_index": ("indices, shape", "torch.unravel_index(tensor(indices), shape)"),
    "unstack": ("x, /, *, axis=0", "torch.unbind(tensor(x), axis)"),
    "vecdot": VECDOT,
}

# An expression for each name, to be read after `IMPORTS`.
DEFINITIONS = {
    **{f"np.{new}": f"np.{old}" for new, old in SPELLINGS.items()},
    **{f"np.{name}": f"lambda {parameters}: wrap({call})" for name, (parameters, call) in NATIVE.items()},
}
