"""An argument in each memory layout: the memory is laid out on the host, and the library takes the view."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy

from .host import Host

if TYPE_CHECKING:
    from .adapter import Adapter


def transposed(adapter: "Adapter", values: Host) -> Any:
    permute = getattr(adapter.np, "permute_dims", None) or adapter.np.transpose
    return permute(adapter.from_numpy(values.T.copy()), tuple(reversed(range(values.ndim))))


def among_ones(adapter: "Adapter", values: Host, shape: tuple[int, ...], view: Any) -> Any:
    base = numpy.empty(shape, values.dtype)
    base.fill(b"" if values.dtype.kind == "S" else 1)
    base[view] = values
    return adapter.from_numpy(base)[view]


def strided(adapter: "Adapter", values: Host) -> Any:
    return among_ones(adapter, values, (*values.shape[:-1], 2 * values.shape[-1]), numpy.s_[..., ::2])


def offset(adapter: "Adapter", values: Host) -> Any:
    return among_ones(adapter, values, (1 + values.shape[0], *values.shape[1:]), numpy.s_[1:, ...])


def cropped(adapter: "Adapter", values: Host) -> Any:
    return among_ones(adapter, values, (*values.shape[:-1], values.shape[-1] + 1), numpy.s_[..., :-1])


def permuted(adapter: "Adapter", values: Host) -> Any:
    if sum(length > 1 for length in values.shape) < 3:
        return adapter.from_numpy(values.copy())
    return adapter.np.moveaxis(adapter.from_numpy(numpy.moveaxis(values, 0, -1).copy()), -1, 0)


def backwards(adapter: "Adapter", values: Host) -> Any:
    view = (numpy.s_[::-1],) * values.ndim
    return adapter.from_numpy(values[view].copy())[view]


def broadcast(adapter: "Adapter", values: Host) -> Any:
    core = values
    for axis in range(values.ndim):
        first = core.take([0], axis)
        if numpy.broadcast_to(first, core.shape).tobytes() == core.tobytes():
            core = first
    if core.shape == values.shape:
        return adapter.from_numpy(values.copy())
    return adapter.np.broadcast_to(adapter.from_numpy(core), values.shape)


ARRANGERS: dict[str, Callable[["Adapter", Host], Any]] = {
    "transposed": transposed,
    "strided": strided,
    "offset": offset,
    "cropped": cropped,
    "permuted": permuted,
    "reversed": backwards,
    "broadcast": broadcast,
}

# The library needs one of these names for the layout.
NAMES = {"transposed": ("permute_dims", "transpose"), "permuted": ("moveaxis",), "broadcast": ("broadcast_to",)}


def available(adapter: "Adapter") -> list[str]:
    return [layout for layout in ARRANGERS if layout not in NAMES or any(map(adapter.has, NAMES[layout]))]


def arrange(adapter: "Adapter", values: Host, layout: str) -> Any:
    """The library's own copy of `values`. A 0-d or empty one is always contiguous."""
    if layout == "contiguous" or values.ndim == 0 or values.size == 0:
        return adapter.from_numpy(values.copy())
    return ARRANGERS[layout](adapter, values)
